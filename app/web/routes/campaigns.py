import logging
from typing import Annotated

import msgspec
from fastapi import APIRouter, Depends, Query, Request, Response

from app.campaigns import amendments, chapters, crew, portable
from app.campaigns.campaign import Campaign
from app.engine.views import field_view
from app.rooms.crew import sit
from app.rooms.refusal import Refusal
from app.store import people
from app.store.campaigns import CampaignRecord, list_campaigns
from app.web import answers, bodies
from app.web.answers import answer, encode
from app.web.downloads import saved_as
from app.web.identity import Anyone, Founder, Player, campaign_inviting, campaign_seen_by
from app.web.listings import campaign_listing, preview, room_listing
from app.web.problems import documented
from app.web.server import Here, Server

log = logging.getLogger(__name__)

router = APIRouter(prefix="/campaigns", tags=["campaigns"], responses=documented(401, 403, 404))

_EXPORT = {"content": {"application/json": {"schema": {"$ref": "#/components/schemas/Export"}}}}


async def seen_campaign(campaign_id: str, server: Here, caller: Anyone) -> CampaignRecord:
    return await campaign_seen_by(server, campaign_id, caller)


SeenCampaign = Annotated[CampaignRecord, Depends(seen_campaign)]


async def _as_it_stands(server: Server, campaign_id: str, status: int = 200) -> Response:
    return answer(campaign_listing(await chapters.load(server.harbour, campaign_id)), status)


@router.post("", status_code=201, response_model=answers.Campaign)
async def create_campaign(body: bodies.NewCampaign, host: Founder, server: Here) -> Response:
    options, pace = body.options or {}, body.pace or "normal"
    campaign_id = await chapters.found(
        server.harbour, host, body.game, body.seats, body.name, options, body.seed, pace, body.pack
    )
    return await _as_it_stands(server, campaign_id, 201)


@router.post(
    "/import",
    status_code=201,
    response_model=answers.Campaign,
    openapi_extra={"requestBody": _EXPORT | {"required": True}},
)
async def import_campaign(request: Request, host: Founder, server: Here) -> Response:
    """A new campaign from an export, with the caller as its host and all its seats free."""
    imported = await portable.import_campaign(server.harbour, host, await request.body(), server.examiner.check_carried)
    return await _as_it_stands(server, imported, 201)


@router.get("", response_model=list[answers.Campaign])
async def list_own_campaigns(player: Player, server: Here) -> Response:
    """One that cannot be opened is left out, so that it never hides the rest; `tortuga doctor` names it."""
    listings = []
    for record in await list_campaigns(server.database, player.id):
        try:
            listings.append(campaign_listing(await Campaign.load(server.harbour, record)))
        except (Refusal, ValueError, LookupError):
            log.exception("a campaign cannot be opened", extra={"campaign": record.id})
    return answer(listings)


@router.get("/{campaign_id}", response_model=answers.Campaign)
async def read_campaign(record: SeenCampaign, caller: Anyone, server: Here) -> Response:
    return answer(campaign_listing(await Campaign.load(server.harbour, record), member=caller.person is not None))


@router.post("/{campaign_id}/preview", response_model=answers.Preview)
async def preview_campaign(campaign_id: str, body: bodies.Invitation, request: Request, server: Here) -> Response:
    """What an invite leads to. It needs no token."""
    return answer(await preview(server, await campaign_inviting(server, campaign_id, body.invite), request.cookies))


@router.post("/{campaign_id}/join", response_model=answers.Campaign)
async def join_campaign(campaign_id: str, body: bodies.Invitation, player: Player, server: Here) -> Response:
    """The caller becomes a member of the campaign and of all its rooms."""
    record = await campaign_inviting(server, campaign_id, body.invite)
    await people.add_member(server.database, record.crew.id, player.id)
    return await _as_it_stands(server, record.id)


@router.put("/{campaign_id}/seats/{seat}", response_model=answers.Campaign)
async def change_campaign_seat(
    seat: int, body: bodies.SeatChange, player: Player, record: SeenCampaign, server: Here
) -> Response:
    """As for a room. The seat keeps its sheet, and the open room follows."""
    await crew.carry_out(server.harbour, record, player, sit(player, seat, body.holder))
    return await _as_it_stands(server, record.id)


@router.post("/{campaign_id}/seats", response_model=answers.Campaign, responses=documented(409))
async def add_campaign_seat(player: Player, record: SeenCampaign, server: Here) -> Response:
    """Host only, between two rooms, where the game has `roster`. The new seat is free and its sheet blank."""
    await amendments.add_seat(server.harbour, record.id, player)
    return await _as_it_stands(server, record.id)


@router.put("/{campaign_id}/seats/{seat}/bench", response_model=answers.Campaign, responses=documented(409))
async def bench_campaign_seat(
    seat: int, body: bodies.Bench, player: Player, record: SeenCampaign, server: Here
) -> Response:
    """Host only, between two rooms, where the game has `roster`. A benched seat keeps its holder and its sheet."""
    await amendments.bench(server.harbour, record.id, player, seat, body.benched)
    return await _as_it_stands(server, record.id)


@router.post("/{campaign_id}/rooms", response_model=answers.Room, responses=documented(409))
async def continue_campaign(_: Player, record: SeenCampaign, server: Here) -> Response:
    """The open room, else the next chapter's, already started."""
    room = await chapters.next_room(server.harbour, record.id)
    await server.harbour.enter(room)  # Wakes its bots.
    return answer(room_listing(room))


@router.get("/{campaign_id}/sheets", response_model=list[answers.Sheet])
async def read_sheets(
    record: SeenCampaign,
    caller: Anyone,
    server: Here,
    revision: Annotated[int | None, Query(ge=1, description="By default, the latest.")] = None,
) -> Response:
    """One per seat, without other seats' secrets."""
    revision = revision or record.revision
    if revision > record.revision:
        raise Refusal("not_found", f"There is no revision {revision}; the latest is {record.revision}.")
    return answer((await Campaign.load(server.harbour, record, revision)).sheets(caller.id, revision))


@router.get("/{campaign_id}/sheets/{seat}/fields", response_model=list[answers.SheetField])
async def read_sheet_fields(seat: int, player: Player, record: SeenCampaign, server: Here) -> Response:
    """Host only, where the game has `corrections`: what may be corrected on this sheet."""
    fields = amendments.correctable(await Campaign.load(server.harbour, record), player, seat)
    return answer([{"name": name} | field_view(record.game, field) for name, field in fields.items()])


@router.post("/{campaign_id}/sheets/{seat}/corrections", response_model=answers.Campaign, responses=documented(409))
async def correct_sheet(
    seat: int, body: bodies.Correction, player: Player, record: SeenCampaign, server: Here
) -> Response:
    """Host only, between two rooms. It makes a new revision, and shows on the sheet with its note."""
    await amendments.correct(server.harbour, record.id, player, seat, body.changes, body.note or "")
    return await _as_it_stands(server, record.id)


@router.get("/{campaign_id}/export", response_class=Response, responses={200: _EXPORT})
async def export_campaign(player: Player, record: SeenCampaign, server: Here) -> Response:
    """Host only, and announced. It is as of the last finished room, and holds no token or seed."""
    document = await portable.export(server.harbour, await Campaign.load(server.harbour, record), player)
    headers = {"Cache-Control": "no-store"} | saved_as(
        f"{record.name} {record.game} chapter {document.chapter}", ".json"
    )
    return Response(msgspec.json.format(encode(document), indent=1), 200, headers, "application/json")
