"""Telling a player, through their webhook, that a table waits for them. Nothing here holds up a move.

Only the process that commits a move sends its alerts, and nothing is kept, so a restart never repeats one.
"""

import asyncio
import logging
import re
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

import httpx

from app.rooms.position import Position
from app.rooms.refusal import Refusal
from app.settings import WEBHOOK_HOSTS
from app.store.database import Database
from app.store.errors import Unavailable
from app.store.people import Person
from app.store.webhooks import Webhook, find_webhook, store_webhook

log = logging.getLogger(__name__)

TIMEOUT_SECONDS = 10
GRACE_SECONDS = 60.0
"""A player who has the table open is told only if the wait lasts this long."""
REMEMBERED_SECONDS = 30
MOST_REMEMBERED = 10_000
MOST_PENDING = 1_000

SENTENCES = {
    "en": {
        "wait": "{name}, it is your move in {title}.",
        "test": "{name}, Tortuga’s alerts will arrive here.",
        "refused": "it answered {status}",
        "unreachable": "it could not be reached ({cause})",
    },
    "fr": {
        "wait": "{name}, à vous de jouer dans {title}.",
        "test": "{name}, les alertes de Tortuga arriveront ici.",
        "refused": "le service a répondu {status}",
        "unreachable": "le service est injoignable ({cause})",
    },
}

Waits = dict[Person, set[str]]


def waits_in(position: Position) -> Waits:
    """The ids of what each person has to answer: prompts, and an undo. The server's own answers are no wait."""
    waits: Waits = {}
    for prompt in position.match.prompts if position.match else ():
        if (holder := position.seats[prompt.seat].holder) and not (prompt.optional or prompt.automatic):
            waits.setdefault(holder, set()).add(prompt.id)
    if request := position.undoable.request:
        # Like a prompt's, an id ends with the seq that shows it. The first stays while others give their consent.
        for holder in {seat.holder for seat in position.seats if seat.holder and seat.holder.id in request.waiting}:
            waits.setdefault(holder, set()).update((f"undo.{request.to}", f"undo.{position.seq}"))
    return waits


def request_for(webhook: Webhook, sentence: str, link: str) -> dict[str, Any]:
    """Each service's own format, in which a name is only ever text."""
    path = httpx.URL(webhook.url).path
    if "/api/webhooks/" in path:
        plain = re.sub(r"[\\*_~`|<>\[\]()#:@-]", r"\\\g<0>", sentence)
        return {"json": {"content": f"{plain} <{link}>", "allowed_mentions": {"parse": []}}}
    if path.startswith("/services/"):
        plain = sentence.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
        return {"json": {"text": f"{plain} {link}", "mrkdwn": False}}
    return {"content": f"{sentence} {link}".encode(), "headers": {"Title": "Tortuga", "Click": link}}


class Alerts:
    def __init__(self, database: Database, hosts: Sequence[str]) -> None:
        self.hosts = hosts
        self._database = database
        self._known: dict[str, tuple[float, Webhook | None]] = {}
        self._pending: set[asyncio.Task[None]] = set()
        self._client: httpx.AsyncClient | None = None

    def check(self, url: str) -> None:
        """The public services are reached by HTTPS on its own port; a host's own server, however it is listed."""
        try:
            address = httpx.URL(url)
        except httpx.InvalidURL as error:
            raise Refusal("invalid_request", f"That is not a web address: {error}") from None
        if address.scheme not in ("http", "https") or address.userinfo:
            raise Refusal("invalid_request", "A webhook's address starts with https:// and holds no user name.")
        if address.host not in self.hosts and f"{address.host}:{address.port}" not in self.hosts:
            listed = ", ".join(self.hosts) or "nowhere"
            raise Refusal("invalid_request", f"This server sends alerts only to: {listed} (TORTUGA_WEBHOOK_HOSTS).")
        if address.host in WEBHOOK_HOSTS and (address.scheme, address.port) != ("https", None):
            raise Refusal("invalid_request", f"The address must start with https://{address.host}/.")

    async def choose(self, player: Person, webhook: Webhook | None) -> None:
        if webhook:
            self.check(webhook.url)
        await store_webhook(self._database, player.id, webhook)
        self._known.pop(player.id, None)

    async def try_out(self, player: Person) -> str | None:
        """Send a test alert, and say what went wrong if anything did."""
        webhook = await find_webhook(self._database, player.id)
        if webhook is None:
            raise Refusal("not_found", "You have no webhook.")
        return await self._send(webhook, SENTENCES[webhook.language]["test"].format(name=player.name), webhook.home)

    def may_reach(self, player: Person) -> bool:
        until, known = self._known.get(player.id, (0, None))
        return bool(known) or until < time.monotonic()

    def tell(self, player: Person, title: str, room_id: str, *, present: bool, stands: Callable[[], bool]) -> None:
        """`stands` says whether the player is still waited for."""

        async def alert() -> None:
            with suppress(Unavailable):
                if (webhook := await self._webhook_of(player)) is None:
                    return
                await asyncio.sleep(GRACE_SECONDS if present else 0)
                if present and not stands():
                    return
                sentence = SENTENCES[webhook.language]["wait"].format(name=player.name, title=title)
                if fault := await self._send(webhook, sentence, f"{webhook.home}#/room/{room_id}"):
                    log.warning("an alert was not delivered", extra={"player": player.id, "cause": fault})

        if self.may_reach(player) and len(self._pending) < MOST_PENDING:
            task = asyncio.create_task(alert())
            self._pending.add(task)
            task.add_done_callback(self._pending.discard)

    async def close(self) -> None:
        for task in self._pending:
            task.cancel()
        await asyncio.gather(*self._pending, return_exceptions=True)
        if self._client:
            await self._client.aclose()

    async def _webhook_of(self, player: Person) -> Webhook | None:
        """Most players have none. Remembering that for a while keeps a read out of each turn."""
        webhook = await find_webhook(self._database, player.id)
        if len(self._known) >= MOST_REMEMBERED:
            self._known.clear()
        self._known[player.id] = (time.monotonic() + REMEMBERED_SECONDS, webhook)
        return webhook

    async def _send(self, webhook: Webhook, sentence: str, link: str) -> str | None:
        """The address is a secret, so no fault repeats it."""
        words = SENTENCES[webhook.language]
        try:
            self.check(webhook.url)
            self._client = self._client or await asyncio.to_thread(httpx.AsyncClient, trust_env=False)
            request = request_for(webhook, sentence, link)
            async with asyncio.timeout(TIMEOUT_SECONDS), self._client.stream("POST", webhook.url, **request) as answer:
                return None if answer.is_success else words["refused"].format(status=answer.status_code)
        except Refusal as refusal:
            return refusal.detail
        except (httpx.HTTPError, TimeoutError) as error:
            return words["unreachable"].format(cause=type(error).__name__)
