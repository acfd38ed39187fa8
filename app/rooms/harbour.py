"""The rooms of this process: loaded on demand, kept up to date, and let go when idle."""

import asyncio
import logging
import secrets
import time
from collections.abc import Coroutine, Mapping, Sequence
from contextlib import suppress
from typing import Any

import msgspec
from msgspec.structs import replace

from app import metrics
from app.engine.game import AnyGame
from app.engine.record import Change
from app.engine.views import plain
from app.packs.shelf import Shelf
from app.rooms.alerts import Alerts
from app.rooms.company import Notice, read_notice
from app.rooms.entry import Entry
from app.rooms.position import Position
from app.rooms.refusal import Refusal
from app.rooms.right_of_way import RightOfWay
from app.rooms.room import Room
from app.rooms.seats import free_seats
from app.rooms.undo import Undoable
from app.store.database import Database
from app.store.errors import Unavailable
from app.store.people import Person, new_crew, new_id
from app.store.rooms import Pace, RoomRecord, find_room, insert_room, latest_seqs, rooms_awaiting_bots
from app.store.tables import now

log = logging.getLogger(__name__)

IDLE_SECONDS = 120.0
MOST_IDLE_ROOMS = 100
ROUND_SECONDS = 2.0
ROUNDS_BETWEEN_BOT_SEARCHES = 30
ROOMS_PER_QUERY = 500


def secret_seed() -> str:
    return secrets.token_hex(16)


def creation(room: RoomRecord) -> Entry:
    return Entry("created", Position(0, room.seats, Undoable(), None), Change([], None), room.crew.host.id)


class Harbour:
    def __init__(self, database: Database, games: Mapping[str, AnyGame], webhook_hosts: Sequence[str] = ()) -> None:
        self.database = database
        self.games = games
        self.shelf = Shelf(database)
        self.alerts = Alerts(database, webhook_hosts)
        self.rooms: dict[str, Room] = {}
        self._right_of_way = RightOfWay()
        self._tasks: set[asyncio.Task[None]] = set()

    def game(self, game_id: str) -> AnyGame:
        if game_id not in self.games:
            known = ", ".join(self.games)
            raise Refusal("invalid_request", f"There is no game {game_id!r}; the games are: {known}.")
        return self.games[game_id]

    async def game_with(self, game_id: str, pack_id: str | None) -> AnyGame:
        """The game of a room or a campaign, which has the content of its pack."""
        if pack_id is None:
            return self.game(game_id)
        try:
            return await self.shelf.open(self.game(game_id), pack_id)
        except (ValueError, LookupError) as error:
            raise Refusal("rule_fault", f"The pack {pack_id} cannot be opened: {error}.") from error

    async def chosen_game(self, game_id: str, pack_id: str | None) -> AnyGame:
        """The same, for a pack that a request names."""
        game = self.game(game_id)
        if pack_id is not None:
            pack = await self.shelf.find(pack_id)
            if pack is None:
                raise Refusal("invalid_request", "There is no such pack on this server. Upload it first.")
            if pack.game != game.id:
                raise Refusal("invalid_request", f"That pack is for {pack.game}, not {game.id}.")
        return await self.game_with(game_id, pack_id)

    async def create(
        self,
        host: Person,
        game_id: str,
        seats: int,
        options: Mapping[str, Any],
        seed: str | None,
        pace: Pace,
        pack: str | None = None,
    ) -> RoomRecord:
        game = await self.chosen_game(game_id, pack)
        try:
            chosen = game.read_options(options, seats)
        except ValueError as error:
            raise Refusal("invalid_request", str(error)) from None
        crew, statements = new_crew(host)
        room = RoomRecord(
            id=new_id(),
            crew=crew,
            game=game_id,
            pack=pack,
            options=plain(chosen),
            seed=secret_seed() if seed is None else seed,
            seeded=seed is not None,
            pace=pace,
            seats=free_seats(seats),
            created_at=now(),
        )
        row = creation(room).row(room.id)
        await self.database.commit(*statements, insert_room(room), moves=[row])
        return replace(room, updated_at=row["at"])

    async def enter(self, record: RoomRecord) -> Room:
        """The live room, at least as far on as `record`."""
        if record.id not in self.rooms:
            if record.game not in self.games:
                raise Refusal("not_found", f"This server does not have the game {record.game!r}.")
            game = await self.game_with(record.game, record.pack)
            if record.id not in self.rooms:  # Another request may have come in meanwhile.
                self.rooms[record.id] = Room(self.database, record, game, self.alerts, self._right_of_way)
        room = self.rooms[record.id]
        room.used_at = time.monotonic()
        await room.catch_up(record.seq)
        return room

    def pass_on(self, room_id: str, notice: Notice) -> None:
        """To the room's sockets, in every process."""
        self.database.relay(room_id, msgspec.json.encode(notice).decode())
        if room := self.rooms.get(room_id):
            room.company.hear(notice)

    def forget(self, room_id: str) -> None:
        if room := self.rooms.pop(room_id, None):
            room.close()

    def open(self) -> None:
        self._spawn(self.database.listen(self._moved_elsewhere, self._relayed))
        self._spawn(self._keep_watch())

    async def close(self) -> None:
        for room in self.rooms.values():
            room.close()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        await self.alerts.close()

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def _moved_elsewhere(self, room_id: str, seq: int) -> None:
        async def catch_up(room: Room) -> None:
            with suppress(Refusal, Unavailable):
                await room.catch_up(seq)

        if (room := self.rooms.get(room_id)) and room.in_use and room.behind(seq):
            self._spawn(catch_up(room))

    def _relayed(self, room_id: str, notice: str) -> None:
        if room := self.rooms.get(room_id):
            room.company.hear(read_notice(notice))

    async def _keep_watch(self) -> None:
        rounds = 0
        while True:
            try:
                # Again and again where the database is shared: a process may die while its bots are to move.
                if rounds == 0 or (self.database.shared and rounds % ROUNDS_BETWEEN_BOT_SEARCHES == 0):
                    await self._wake_bots()
                await self.make_round()
                rounds += 1
            except Unavailable as error:
                log.warning("the database does not answer", extra={"cause": str(error)})
            except Exception:
                log.exception("the round of the rooms failed")
            await asyncio.sleep(ROUND_SECONDS)

    async def _wake_bots(self) -> None:
        for room_id in await rooms_awaiting_bots(self.database):
            with suppress(Refusal, ValueError):  # One bad room never stops the rest.
                if room_id not in self.rooms and (record := await find_room(self.database, room_id)):
                    await self.enter(record)

    async def make_round(self) -> None:
        """Drop idle and deleted rooms, and catch up on any move that this process did not hear of."""
        for room in self.rooms.values():
            room.company.keep_up()
        idle = sorted((room for room in self.rooms.values() if not room.in_use), key=lambda room: -room.used_at)
        for fresher, room in enumerate(idle):
            if fresher >= MOST_IDLE_ROOMS or time.monotonic() - room.used_at > IDLE_SECONDS:
                del self.rooms[room.id]
        metrics.counted(len(self.rooms), sum(len(room.feeds) for room in self.rooms.values()))
        busy = [room.id for room in self.rooms.values() if room.in_use]
        for start in range(0, len(busy), ROOMS_PER_QUERY):
            ids = busy[start : start + ROOMS_PER_QUERY]
            seqs = await latest_seqs(self.database, ids)
            for room_id in ids:
                if room_id in seqs:
                    self._moved_elsewhere(room_id, seqs[room_id])
                else:
                    self.forget(room_id)
