"""Rooms as they are stored."""

from collections.abc import Collection
from typing import Any, Literal

import msgspec
from msgspec import UNSET, Struct, UnsetType
from sqlalchemy import Executable, bindparam, delete, func, select, update

from app.store.database import Database
from app.store.people import CREW_COLUMNS, Crew, Person, has_member, insert_with_crew, record_with_crew
from app.store.tables import crews, moves, players, rooms

Status = Literal["lobby", "playing", "finished"]
Pace = Literal["normal", "instant"]


class Seat(Struct, frozen=True):
    seat: int
    holder: Person | None = None
    bot: bool = False
    benched: bool | UnsetType = UNSET
    """True while it sits out a campaign's rooms."""
    lender: Person | UnsetType = UNSET
    """Whose seat it is, while a friend or a bot plays it."""

    @property
    def owner(self) -> Person | None:
        return self.lender or self.holder

    def returned(self) -> "Seat":
        return Seat(self.seat, self.lender, benched=self.benched) if self.lender else self

    @property
    def free(self) -> bool:
        return self.holder is None and not self.bot


Seats = tuple[Seat, ...]


class Gathering(Struct, frozen=True, kw_only=True):
    """What a room and a campaign both are: a crew, seated at a game."""

    id: str
    crew: Crew
    game: str
    options: dict[str, Any]
    seed: str
    seeded: bool
    pace: Pace
    seats: Seats
    created_at: int
    pack: str | None = None


class RoomRecord(Gathering, frozen=True, kw_only=True):
    status: Status = "lobby"
    outcome: dict[str, Any] | None = None
    campaign_id: str | None = None
    number: int | None = None
    chapter: int | None = None
    # These four are those of the latest move.
    seq: int = 0
    waiting: int = 0
    undo: str = "{}"
    """JSON: what can be undone, and any request to."""
    updated_at: int = 0


_others = moves.alias()
# Not max(): a plan that Postgres made while the table was small would work that out from every move of the room.
_LAST_SEQ = select(_others.c.seq).order_by(_others.c.seq.desc()).limit(1)
_HEAD = _LAST_SEQ.where(_others.c.room_id == rooms.c.id).correlate(rooms).scalar_subquery()
_IS_LATEST = (moves.c.room_id == rooms.c.id) & (moves.c.seq == _HEAD)
_COLUMNS = select(rooms, *CREW_COLUMNS, moves.c.seq, moves.c.waiting, moves.c.undo, moves.c.at.label("updated_at"))
_WITH_HOST = rooms.join(crews).join(players)
_ROOMS = _COLUMNS.select_from(_WITH_HOST.join(moves, _IS_LATEST))
# Not correlated: until it has statistics, Postgres would read the room's whole log to join it with _HEAD.
_ITS_HEAD = _LAST_SEQ.where(_others.c.room_id == bindparam("room")).scalar_subquery()
_ONE_ROOM = _COLUMNS.select_from(_WITH_HOST.join(moves, moves.c.room_id == rooms.c.id)).where(
    rooms.c.id == bindparam("room"), moves.c.seq == _ITS_HEAD
)


async def find_room(database: Database, room_id: str) -> RoomRecord | None:
    row = await database.row(_ONE_ROOM, room=room_id)
    return record_with_crew(row, RoomRecord) if row else None


async def list_rooms(database: Database, player_id: str | None = None) -> list[RoomRecord]:
    """A player's rooms, or all of them; the latest move first."""
    query = _ROOMS if player_id is None else _ROOMS.where(has_member(player_id))
    return [record_with_crew(row, RoomRecord) for row in await database.rows(query.order_by(moves.c.at.desc()))]


async def list_room_ids(database: Database) -> list[str]:
    return [row.id for row in await database.rows(select(rooms.c.id).order_by(rooms.c.created_at))]


async def rooms_of_campaigns(database: Database, campaign_ids: Collection[str]) -> list[RoomRecord]:
    query = _ROOMS.where(rooms.c.campaign_id.in_(campaign_ids)).order_by(rooms.c.number)
    return [record_with_crew(row, RoomRecord) for row in await database.rows(query)]


async def rooms_of_crew(database: Database, crew_id: str) -> list[str]:
    return [row.id for row in await database.rows(select(rooms.c.id).filter_by(crew_id=crew_id))]


async def latest_seqs(database: Database, room_ids: Collection[str]) -> dict[str, int]:
    return {row[0]: row[1] for row in await database.rows(select(rooms.c.id, _HEAD).where(rooms.c.id.in_(room_ids)))}


async def rooms_awaiting_bots(database: Database) -> list[str]:
    query = select(rooms.c.id).join_from(rooms, moves, _IS_LATEST).where(rooms.c.status == "playing", moves.c.bots_due)
    return [row.id for row in await database.rows(query)]


async def count_open_rooms(database: Database, host_id: str) -> int:
    query = select(func.count()).select_from(rooms.join(crews)).where(crews.c.host_id == host_id)
    return int((await database.rows(query.where(rooms.c.status != "finished")))[0][0])


def insert_room(room: RoomRecord) -> Executable:
    return insert_with_crew(rooms, room)


def update_room(room_id: str, seats: Seats, status: Status, outcome: object) -> Executable:
    values = msgspec.to_builtins({"seats": seats, "status": status, "outcome": outcome})
    return update(rooms).where(rooms.c.id == room_id).values(values)


def delete_crew(crew_id: str) -> Executable:
    """Its room, or its campaign with every room, goes with it."""
    return delete(crews).where(crews.c.id == crew_id)
