"""Packs as they are stored, and whose list each is on."""

from contextlib import suppress
from typing import Any

import msgspec
from msgspec import Struct
from sqlalchemy import delete, func, insert, select

from app.store.database import Database
from app.store.errors import Conflict
from app.store.tables import now, pack_holders, packs


class PackRecord(Struct, frozen=True):
    id: str
    game: str
    name: str
    description: str
    changes: dict[str, Any]
    created_at: int


_PACKS = select(*(column for column in packs.columns if column.name != "document"))


def _record(row: Any) -> PackRecord:
    return PackRecord(**{str(name): value for name, value in row._mapping.items()})


async def find_pack(database: Database, pack_id: str) -> PackRecord | None:
    row = await database.row(_PACKS.where(packs.c.id == pack_id))
    return _record(row) if row else None


async def read_pack_document(database: Database, pack_id: str) -> str | None:
    row = await database.row(select(packs.c.document).filter_by(id=pack_id))
    return row.document if row else None


async def list_packs(database: Database, player_id: str | None = None) -> list[PackRecord]:
    """A player's packs, or all of them; the latest first."""
    query = _PACKS.order_by(packs.c.created_at.desc())
    if player_id is not None:
        query = _PACKS.join(pack_holders).filter_by(player_id=player_id).order_by(pack_holders.c.at.desc())
    return [_record(row) for row in await database.rows(query)]


async def count_packs(database: Database, player_id: str) -> int:
    return int(
        (await database.rows(select(func.count()).select_from(pack_holders).filter_by(player_id=player_id)))[0][0]
    )


async def keep_pack(database: Database, pack: PackRecord, document: str, player_id: str) -> None:
    """The same id is the same content, so a row that is already there is as good as ours."""
    holding = insert(pack_holders).values(player_id=player_id, pack_id=pack.id, at=now())
    try:
        await database.commit(insert(packs).values(**msgspec.structs.asdict(pack), document=document), holding)
    except Conflict:
        with suppress(Conflict):
            await database.commit(holding)


async def let_go_of_pack(database: Database, pack_id: str, player_id: str) -> bool:
    """Return whether it was on the player's list. Foreign keys keep it while a list, a room or a campaign has it."""
    try:
        await database.commit(delete(pack_holders).filter_by(pack_id=pack_id, player_id=player_id))
    except Conflict:
        return False
    with suppress(Conflict):
        await database.commit(delete(packs).filter_by(id=pack_id))
    return True
