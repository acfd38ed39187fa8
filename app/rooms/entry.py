"""One line of a room's log, on its way to the database."""

from hashlib import blake2b
from typing import Any, Self

import msgspec
from msgspec import Struct
from sqlalchemy import Executable

from app.engine.game import AnyGame
from app.engine.record import Change, Input
from app.rooms import saves
from app.rooms.crew import Muster
from app.rooms.position import Position
from app.store.campaigns import insert_save, update_campaign
from app.store.moves import Move, MoveType
from app.store.rooms import RoomRecord, update_room
from app.store.tables import now

_encode = msgspec.json.Encoder().encode


class Receipt(Struct, frozen=True):
    """What recognises a request that is sent again. Digests, so that a key may be any string."""

    key: bytes
    request: bytes

    @classmethod
    def of(cls, player_id: str, key: str, *request: object) -> Self:
        return cls(
            blake2b(f"{player_id}:{key}".encode(errors="surrogatepass"), digest_size=16).digest(),
            blake2b(ascii(request).encode(), digest_size=8).digest(),
        )


class Entry(Struct, frozen=True):
    type: MoveType
    position: Position
    """Where it leaves the room."""
    change: Change
    player_id: str | None = None
    input: Input | None = None
    muster: Muster | None = None

    def row(self, room_id: str, receipt: Receipt | None = None) -> dict[str, Any]:
        position, change = self.position, self.change
        move = Move(
            room_id=room_id,
            seq=position.seq,
            type=self.type,
            player_id=self.player_id,
            key=receipt.key if receipt else None,
            request=receipt.request if receipt else None,
            input=_encode(self.input).decode() if self.input else None,
            events=_encode(change.events).decode(),
            checkpoint=change.checkpoint,
            revealed=change.revealed,
            undo=_encode(position.undoable).decode(),
            waiting=sum([1 << seat for seat in position.match.waiting]) if position.match else 0,
            bots_due=bool(position.due),
            at=now(),
        )
        return msgspec.structs.asdict(move)

    def statements(self, room: RoomRecord, game: AnyGame) -> list[Executable]:
        """What must land in the same transaction as the row. For most moves, nothing."""
        position = self.position
        statements = list(self.muster.statements) if self.muster else []
        if self.type in ("seat", "start") or position.status == "finished":
            outcome = position.match.outcome if position.match else None
            statements.append(update_room(room.id, position.seats, position.status, outcome))
        if room.campaign_id and self.type == "seat":
            statements.append(update_campaign(room.campaign_id, seats=position.seats))
        if room.campaign_id and game.campaign and self.change.save:
            statements += insert_save(room.campaign_id, room.id, saves.to_record(game.campaign, self.change.save))
        return statements
