"""Undo, and the consent that it needs once something has been revealed or someone else has moved."""

from dataclasses import dataclass

from msgspec.structs import replace

from app.engine import Event
from app.engine.game import AnyGame
from app.engine.record import Change
from app.rooms.entry import Entry
from app.rooms.position import Position, restore
from app.rooms.refusal import Refusal
from app.rooms.seats import people_seated
from app.rooms.undo import UndoRequest
from app.store.database import Database
from app.store.moves import more_than_own_moves_since
from app.store.people import Person
from app.store.rooms import RoomRecord


@dataclass(slots=True, frozen=True)
class Rewinding:
    database: Database
    room: RoomRecord
    game: AnyGame
    now: Position

    async def undo(self, player: Person, to: int | None, *, ask: bool) -> Entry:
        self._check_seated(player)
        to = self._target(player, to)
        if not await self._needs_consent(player, to):
            return await self._rewind(player.id, to, consented=False)
        if not ask:
            raise Refusal(
                "needs_consent",
                "Something was revealed or someone else has moved since. Send `ask: true` to ask the table.",
            )
        others = tuple(other for other in people_seated(self.now.seats) if other != player.id)
        asked = Event("room.undo_asked", {"name": player.name, "to": to})
        return await self._await(UndoRequest(player.id, to, others), player, [asked])

    async def consent(self, player: Person, to: int | None, *, accept: bool) -> Entry | None:
        self._check_seated(player)
        request = self.now.undoable.request
        if request is None:
            raise Refusal("no_undo_request", "Nobody is asking to undo; the request may have just been closed.")
        if to not in (None, request.to):
            raise Refusal("no_undo_request", f"The request is now to go back to {request.to}, not {to}.")
        if not accept:
            closed = "room.undo_withdrawn" if player.id == request.by else "room.undo_refused"
            return self._request_entry(None, player, [Event(closed, {"name": player.name})])
        if player.id not in request.waiting:
            return None
        others = tuple(other for other in request.waiting if other != player.id)
        return await self._await(UndoRequest(request.by, request.to, others), player, [])

    def _check_seated(self, player: Person) -> None:
        if player.id not in people_seated(self.now.seats):
            raise Refusal("not_your_seat", "Only those who hold a seat have a say in an undo.")

    def _target(self, player: Person, to: int | None) -> int:
        now = self.now
        if now.status != "playing":
            raise Refusal("cannot_undo", "The game is over." if now.match else "The game has not started.")
        if to is None and (to := now.undoable.before.get(player.id)) is None:
            raise Refusal("cannot_undo", "You have made no move since the start or the last campaign save.")
        if to < now.undoable.floor:
            raise Refusal("cannot_undo", f"No undo goes past {now.undoable.floor}, the start or a campaign save.")
        if to >= now.seq:
            raise Refusal("cannot_undo", f"`to` must be before the current seq, {now.seq}.")
        return to

    async def _needs_consent(self, player: Person, to: int) -> bool:
        undoable = self.now.undoable
        if to == undoable.before.get(player.id):
            return undoable.free_for != player.id
        return await more_than_own_moves_since(self.database, self.room.id, to, player.id)

    async def _await(self, request: UndoRequest, player: Person, events: list[Event]) -> Entry:
        if request.waiting:
            return self._request_entry(request, player, events)
        return replace(await self._rewind(request.by, request.to, consented=True), player_id=player.id)

    def _request_entry(self, request: UndoRequest | None, player: Person, events: list[Event]) -> Entry:
        after = replace(self.now, seq=self.now.seq + 1, undoable=self.now.undoable.asking(request))
        return Entry("undo_request", after, Change(events, None), player.id)

    async def _rewind(self, by: str, to: int, *, consented: bool) -> Entry:
        now, seq = self.now, self.now.seq + 1
        then, restarted = await restore(self.database, self.room, self.game, to)
        assert now.match is not None and then.match is not None
        checkpoint = then.match.land_undo(seq, now.match)
        name = next(seat.holder.name for seat in now.seats if seat.holder and seat.holder.id == by)
        events = [Event("undo", {"name": name, "to": to})]
        if restarted:
            events += [Event("room.step_restarted", {}), *restarted.events]
        after = Position(seq, now.seats, then.undoable.asking(None), then.match)
        return Entry("undo", after, Change(events, checkpoint, consented, restarted.save if restarted else None), by)
