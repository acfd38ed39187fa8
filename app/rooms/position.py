"""A room as of one seq, and the one way to get there from what is stored."""

from typing import Any

import msgspec

from app.engine import Event, Prompt
from app.engine.bots import concerns_bots
from app.engine.game import AnyGame
from app.engine.match import Diverged, Match
from app.engine.record import Change, Input, Played, fingerprint
from app.rooms.undo import Undoable
from app.store.database import Database
from app.store.moves import since_checkpoint
from app.store.rooms import RoomRecord, Seats, Status

decode_events = msgspec.json.Decoder(list[Event]).decode
_decode_input = msgspec.json.Decoder(Input).decode
_decode_undoable = msgspec.json.Decoder(Undoable).decode


class Position(msgspec.Struct, frozen=True):
    seq: int
    seats: Seats
    undoable: Undoable
    match: Match[Any, Any] | None
    """None in the lobby."""

    @property
    def status(self) -> Status:
        if self.match is None:
            return "lobby"
        return "finished" if self.match.outcome else "playing"

    @property
    def due(self) -> list[Prompt]:
        """The prompts that the server answers. They wait during an undo request, which any move would close."""
        if self.match is None or self.undoable.request:
            return []
        return [
            prompt
            for prompt in self.match.prompts
            if (concerns_bots(prompt) if self.seats[prompt.seat].bot else prompt.automatic)
        ]


async def restore(database: Database, room: RoomRecord, game: AnyGame, seq: int) -> tuple[Position, Change | None]:
    """Take the last stored state and play the few inputs after it. It serves loading, undo, history and recovery.

    If the rules no longer play the unfinished step as it was stored, that step starts again and its Change comes too.
    """
    rows = await since_checkpoint(database, room.id, seq)
    undoable = _decode_undoable(rows[-1].undo)
    checkpoint = rows[0].checkpoint
    if checkpoint is None:
        return Position(seq, room.seats, undoable, None), None
    later = [
        Played(row.seq, _decode_input(row.input), fingerprint(decode_events(row.events)))
        for row in rows[1:]
        if row.input
    ]
    try:
        return Position(seq, room.seats, undoable, Match.restore(game, room.seed, checkpoint, later)), None
    except Diverged:
        match, change = Match.restart_step(game, room.seed, checkpoint, later, room.seq + 1)
        return Position(seq, room.seats, undoable, match), change
