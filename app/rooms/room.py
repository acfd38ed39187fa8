"""A room in memory. It puts requests in order, and shows each only once it is committed."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Sequence
from functools import partial

import msgspec

from app import metrics
from app.engine import Event
from app.engine.game import AnyGame
from app.engine.match import opened_at
from app.rooms import requests
from app.rooms.alerts import Alerts, Waits, waits_in
from app.rooms.audience import Feed, show_change
from app.rooms.autopilot import Autopilot, advice
from app.rooms.company import Company
from app.rooms.crew import Shuffle
from app.rooms.entry import Entry, Receipt
from app.rooms.position import Position, decode_events, restore
from app.rooms.refusal import Refusal
from app.rooms.rewinding import Rewinding
from app.rooms.right_of_way import RightOfWay
from app.rooms.scene import Scene
from app.rooms.seats import people_seated, seats_of
from app.store.database import Database
from app.store.errors import Conflict, Unavailable
from app.store.moves import events_between, move_with_key
from app.store.people import Person
from app.store.rooms import RoomRecord, find_room, latest_seqs

log = logging.getLogger(__name__)

MOST_RACES = 20

Request = Callable[[Position], Entry | Awaitable[Entry | None] | None]


class Room:
    def __init__(
        self,
        database: Database,
        record: RoomRecord,
        game: AnyGame,
        alerts: Alerts,
        right_of_way: RightOfWay | None = None,
    ) -> None:
        self.id = record.id
        self.game = game
        self.company = Company(lambda notice: database.relay(record.id, msgspec.json.encode(notice).decode()))
        self.feeds = self.company.feeds
        self.used_at = time.monotonic()
        self._database = database
        self._record = record
        self._alerts = alerts
        self._right_of_way = right_of_way or RightOfWay()
        self._waits: Waits = {}
        self._lock = asyncio.Lock()
        self._scene: Scene | None = None
        self._position: Position | None = None
        """None whenever memory may differ from the database. The next request then restores it."""
        self._autopilot = Autopilot(self._carry_out, self._right_of_way, instant=record.pace == "instant")

    # Looking

    @property
    def scene(self) -> Scene:
        assert self._scene is not None, "catch_up comes first"
        return self._scene

    @property
    def in_use(self) -> bool:
        return bool(self.feeds) or self._autopilot.busy or self._lock.locked()

    def behind(self, seq: int) -> bool:
        return self._scene is None or self._scene.seq < seq

    async def catch_up(self, seq: int) -> None:
        """Load the room if it has not reached `seq`, as when another process has moved."""
        if self.behind(seq):
            async with self._lock:
                if self.behind(seq):
                    await self._restore()

    def attach(self, feed: Feed) -> None:
        feed.show(self.scene, [])
        self.company.join(feed)

    def detach(self, feed: Feed) -> None:
        self.company.leave(feed)
        self.used_at = time.monotonic()

    def close(self) -> None:
        self._autopilot.stop()
        for feed in self.feeds:
            feed.dropped.set()

    async def hint(self, player: Person, prompt_id: str) -> list[str]:
        async with self._lock:
            now = self._position or await self._restore()
            prompt = requests.own_prompt(now, player, prompt_id)
            assert now.match is not None
            return advice(now.match, prompt)

    async def team_of(self, player: Person) -> list[str]:
        """The people who hold a seat on the player's side."""
        async with self._lock:
            now = self._position or await self._restore()
            own, sides = seats_of(now.seats, player.id), self.game.teammates
            seats = {seat for mine in own for seat in sides(now.match.state, mine)} if sides and now.match else set()
            if not seats:
                raise Refusal("invalid_request", "You are on no team at this table.")
            return people_seated(tuple(now.seats[seat] for seat in sorted(seats)))

    # Asking. Each returns the seq that shows the result.

    async def shuffle(self, player: Person, shuffle: Shuffle) -> int:
        return await self._carry_out(lambda now: requests.muster(now, self._record, player, shuffle))

    async def start(self, player: Person) -> int:
        return await self._carry_out(lambda now: requests.start(now, self._record, self.game, player))

    async def move(self, player: Person, prompt_id: str, choice: list[str], key: str) -> int:
        self._right_of_way.person_moved_at = time.monotonic()
        return await self._carry_out(
            lambda now: requests.answer(now, requests.own_prompt(now, player, prompt_id), choice, player.id),
            Receipt.of(player.id, key, "move", prompt_id, choice),
        )

    async def change_settings(self, player: Person, seat: int, settings: dict[str, str]) -> int:
        return await self._carry_out(lambda now: requests.change_settings(now, player, seat, settings))

    async def undo(self, player: Person, key: str, to: int | None, *, ask: bool) -> int:
        return await self._carry_out(
            lambda now: self._rewinding(now).undo(player, to, ask=ask), Receipt.of(player.id, key, "undo", to, ask)
        )

    async def consent(self, player: Person, to: int | None, *, accept: bool) -> int:
        return await self._carry_out(lambda now: self._rewinding(now).consent(player, to, accept=accept))

    async def announce(self, event: Event) -> int:
        return await self._carry_out(lambda now: requests.announce(now, event))

    def _rewinding(self, now: Position) -> Rewinding:
        return Rewinding(self._database, msgspec.structs.replace(self._record, seq=now.seq), self.game, now)

    # The write path

    async def _carry_out(self, request: Request, receipt: Receipt | None = None) -> int:
        """A move that goes through reads nothing: the unique keys say if its seq or its key was taken."""
        self.used_at = time.monotonic()
        async with self._lock:
            for _ in range(MOST_RACES):
                now = self._position or await self._restore()
                try:
                    return await self._attempt(now, request, receipt)
                except Conflict:
                    await self._restore()
                    if receipt and (seq := await self._already_done(receipt)) is not None:
                        return seq
                except Refusal as refusal:
                    if refusal.code != "rule_fault" and await self._overtaken(now):
                        self._position = None
                    elif receipt and (seq := await self._already_done(receipt)) is not None:
                        return seq
                    else:
                        raise
        raise Unavailable("other servers kept moving first")

    async def _attempt(self, now: Position, request: Request, receipt: Receipt | None) -> int:
        self._position = None
        try:
            planned = request(now)
            entry = planned if planned is None or isinstance(planned, Entry) else await planned
            if entry is None:
                self._position = now
                return now.seq
            # Drawn before the commit, so that a state which cannot be shown is never stored.
            crew = entry.muster.crew if entry.muster else self._record.crew
            scene = Scene(entry.position, crew.host.id, self._scene)
            statements, row = entry.statements(self._record, self.game), entry.row(self.id, receipt)
        except Refusal:
            self._position = now
            raise
        except Unavailable:
            raise
        except Exception as error:
            raise self._fault(now.seq, error) from error
        started = time.perf_counter()
        await self._database.commit(*statements, moves=[row])
        metrics.committed(self.game.id, time.perf_counter() - started)
        if entry.muster:
            self._record = msgspec.structs.replace(self._record, crew=crew)
        waited = self._waits
        self._show(entry.position, scene, [(scene.seq, entry.change.events)])
        self._alert(waited, entry)
        return scene.seq

    def _alert(self, waited: Waits, entry: Entry) -> None:
        """A wait begins with a new prompt for someone who had none. One that was only held comes back with its id."""
        for person, prompts in self._waits.items():
            if person in waited or person.id == entry.player_id or not self._alerts.may_reach(person):
                continue
            if entry.type == "seat" or entry.position.seq in map(opened_at, prompts):
                present = person.id in self.company.present
                stands = partial(self._still_waits, person, prompts)
                self._alerts.tell(person, self.game.title, self.id, present=present, stands=stands)

    def _still_waits(self, person: Person, prompts: set[str]) -> bool:
        return bool(prompts & self._waits.get(person, set()))

    def _fault(self, seq: int, error: Exception) -> Refusal:
        """The room, the seq and the answer are what repeats it. The seed stays out of the log."""
        answer = "; ".join(getattr(error, "__notes__", []))
        log.error("a rule failed", exc_info=error, extra={"room": self.id, "seq": seq, "answer": answer})
        metrics.faulted(self.game.id)
        cause = "A fault in the pack or in the rules" if self._record.pack else "A bug in the game's rules"
        return Refusal("rule_fault", f"{cause} refused this. Nothing has changed; try another move.")

    async def _overtaken(self, now: Position) -> bool:
        return (await latest_seqs(self._database, [self.id])).get(self.id) != now.seq

    async def _already_done(self, receipt: Receipt) -> int | None:
        found = await move_with_key(self._database, self.id, receipt.key)
        if found is None:
            return None
        seq, request = found
        if request != receipt.request:
            raise Refusal("key_reused", "This key was already used for another request. Give each its own.")
        if self.behind(seq):
            await self._restore()
        return seq

    async def _restore(self) -> Position:
        while True:
            self._position = None
            record = await find_room(self._database, self.id)
            if record is None:
                self.close()
                raise Refusal("not_found", "This room has been deleted.")
            self._record = record
            try:
                return await self._restore_to(record)
            except Conflict:
                continue  # Another process restarted the step first.
            except Unavailable:
                raise
            except Exception as error:
                log.exception("a room cannot be opened", extra={"room": self.id, "seq": record.seq})
                raise Refusal("rule_fault", f"This room cannot be opened: {type(error).__name__}.") from error

    async def _restore_to(self, record: RoomRecord) -> Position:
        position, restarted = await restore(self._database, record, self.game, record.seq)
        if restarted:
            entry = requests.restart_step(position, restarted)
            position = entry.position
            await self._database.commit(*entry.statements(record, self.game), moves=[entry.row(self.id)])
            log.warning("the rules changed, so a step was started again", extra={"room": self.id, "seq": record.seq})
        seen = self._scene.seq if self._scene else position.seq
        missed = await events_between(self._database, self.id, seen + 1, position.seq) if seen < position.seq else []
        told = [(seq, decode_events(events)) for seq, events in missed]
        self._show(position, Scene(position, record.crew.host.id), told)
        return position

    def _show(self, position: Position, scene: Scene, told: Sequence[tuple[int, list[Event]]]) -> None:
        old, self._scene, self._position = self._scene, scene, position
        self._waits = waits_in(position)
        if old and old.seq != scene.seq:
            show_change(self.feeds, old, scene, told)
        self._autopilot.notice(position, told[-1][1] if told else [])
