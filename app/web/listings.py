"""Rooms and campaigns as the API describes them."""

import msgspec

from app.campaigns.campaign import Campaign
from app.engine.views import Json
from app.rooms.undo import Undoable, UndoRequest
from app.store import people
from app.store.campaigns import CampaignRecord
from app.store.rooms import RoomRecord
from app.web.answers import moment
from app.web.identity import COOKIE
from app.web.server import Server


def _gathering(record: RoomRecord | CampaignRecord, *, member: bool) -> Json:
    return {
        "id": record.id,
        "game": record.game,
        "pack": record.pack,
        "host": record.crew.host.id,
        "seats": record.seats,
        **({"invite": record.crew.invite} if member else {}),
        "watch": record.crew.watch,
        "seeded": record.seeded,
        "options": record.options,
        "pace": record.pace,
        "outcome": record.outcome,
        "created_at": moment(record.created_at),
        "updated_at": moment(record.updated_at),
    }


def _waiting(room: RoomRecord) -> list[int]:
    return [seat for seat in range(len(room.seats)) if room.waiting >> seat & 1]


def _undo(room: RoomRecord) -> UndoRequest | None:
    return msgspec.json.decode(room.undo, type=Undoable).request


def room_listing(room: RoomRecord, *, member: bool = True) -> Json:
    return _gathering(room, member=member) | {
        "status": room.status,
        "seq": room.seq,
        "waiting": _waiting(room),
        "undo": _undo(room),
        "campaign": room.campaign_id,
        "chapter": room.chapter,
    }


def campaign_listing(campaign: Campaign, *, member: bool = True) -> Json:
    record, room = campaign.record, campaign.open_room
    return _gathering(record, member=member) | {
        "name": record.name,
        "status": _status(record),
        "chapter": record.chapter,
        "history": campaign.history,
        "room": room.id if room else None,
        "waiting": _waiting(room) if room else [],
        "undo": _undo(room) if room else None,
        "can_continue": campaign.can_continue,
        "revision": record.revision,
        "view": campaign.view(),
        "seats_taken": record.seats_taken,
        "exports": [{"name": export["name"], "at": moment(export["at"])} for export in record.exports],
    }


def _status(campaign: CampaignRecord) -> str:
    return "finished" if campaign.outcome else "playing"


async def preview(server: Server, record: RoomRecord | CampaignRecord, cookies: dict[str, str]) -> Json:
    """What an invited guest sees before typing a name."""
    guest = await people.player_with(server.database, cookies.get(COOKIE, ""))
    return {
        "id": record.id,
        "game": record.game,
        "pack": record.pack,
        "name": record.name if isinstance(record, CampaignRecord) else None,
        "status": _status(record) if isinstance(record, CampaignRecord) else record.status,
        "host": record.crew.host,
        "seats": record.seats,
        "member": guest is not None and await people.is_member(server.database, record.crew.id, guest.id),
    }
