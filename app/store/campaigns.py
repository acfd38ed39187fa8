"""Campaigns as they are stored, with every save and every revision of every sheet."""

from typing import Any

import msgspec
from msgspec import Struct
from sqlalchemy import Executable, func, insert, select, update

from app.store.database import Database
from app.store.people import CREW_COLUMNS, has_member, insert_with_crew, record_with_crew
from app.store.rooms import Gathering, Seats
from app.store.tables import campaigns, crews, now, players, saves, sheets


class CampaignRecord(Gathering, frozen=True, kw_only=True):
    name: str
    imported_history: list[dict[str, Any]] = msgspec.field(default_factory=list)
    exports: list[dict[str, Any]] = msgspec.field(default_factory=list)
    seats_taken: Seats = ()
    revision: int = 0
    edits: int = 0
    # These three are those of the latest save.
    chapter: int = 0
    outcome: dict[str, Any] | None = None
    updated_at: int = 0


class SaveRecord(Struct, frozen=True, kw_only=True):
    chapter: int
    outcome: dict[str, Any] | None
    state_version: int
    state: dict[str, Any]
    sheet_version: int
    sheets: list[dict[str, Any]]


_IS_LATEST = (saves.c.campaign_id == campaigns.c.id) & (saves.c.revision == campaigns.c.revision)
_CAMPAIGNS = select(
    campaigns, *CREW_COLUMNS, saves.c.chapter, saves.c.outcome, saves.c.at.label("updated_at")
).select_from(campaigns.join(crews).join(players).join(saves, _IS_LATEST))


async def find_campaign(database: Database, campaign_id: str) -> CampaignRecord | None:
    row = await database.row(_CAMPAIGNS.where(campaigns.c.id == campaign_id))
    return record_with_crew(row, CampaignRecord) if row else None


async def list_campaigns(database: Database, player_id: str | None = None) -> list[CampaignRecord]:
    query = _CAMPAIGNS if player_id is None else _CAMPAIGNS.where(has_member(player_id))
    return [record_with_crew(row, CampaignRecord) for row in await database.rows(query.order_by(saves.c.at.desc()))]


async def list_campaign_ids(database: Database) -> list[str]:
    return [row.id for row in await database.rows(select(campaigns.c.id).order_by(campaigns.c.created_at))]


async def read_save(database: Database, campaign_id: str, revision: int) -> SaveRecord:
    (save,) = await database.rows(select(saves).filter_by(campaign_id=campaign_id, revision=revision))
    query = select(sheets).filter_by(campaign_id=campaign_id, revision=revision).order_by(sheets.c.seat)
    rows = await database.rows(query)
    return SaveRecord(
        chapter=save.chapter,
        outcome=save.outcome,
        state_version=save.version,
        state=_in_key_order(save.state),
        sheet_version=rows[0].version,
        sheets=[_in_key_order(row.sheet) for row in rows],
    )


def _in_key_order(document: dict[str, Any]) -> Any:
    """JSONB reorders keys and SQLite does not. Sorting makes a seeded campaign play alike on both."""
    return msgspec.to_builtins(document, order="sorted")


async def last_revision_outside(database: Database, campaign_id: str, room_id: str) -> int:
    query = select(func.max(saves.c.revision)).filter_by(campaign_id=campaign_id)
    return int((await database.rows(query.where(saves.c.room_id.is_distinct_from(room_id))))[0][0])


def insert_campaign(campaign: CampaignRecord) -> Executable:
    return insert_with_crew(campaigns, campaign)


def update_campaign(campaign_id: str, *, unedited_since: int | None = None, **values: object) -> Executable:
    """With `unedited_since`, the write is a Conflict if the campaign has changed since it had that many edits."""
    statement = update(campaigns).where(campaigns.c.id == campaign_id)
    if unedited_since is not None:
        statement = statement.where(campaigns.c.edits == unedited_since)
    return statement.values(edits=campaigns.c.edits + 1, **msgspec.to_builtins(values))


def insert_save(campaign_id: str, room_id: str | None, save: SaveRecord) -> list[Executable]:
    this = campaigns.c.id == campaign_id
    key = {"campaign_id": campaign_id, "revision": select(campaigns.c.revision).where(this).scalar_subquery()}
    return [
        update(campaigns).where(this).values(revision=campaigns.c.revision + 1, edits=campaigns.c.edits + 1),
        insert(saves).values(
            **key,
            room_id=room_id,
            chapter=save.chapter,
            outcome=save.outcome,
            version=save.state_version,
            state=save.state,
            at=now(),
        ),
        *(
            insert(sheets).values(**key, seat=seat, version=save.sheet_version, sheet=sheet)
            for seat, sheet in enumerate(save.sheets)
        ),
    ]
