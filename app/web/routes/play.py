"""Looking at a game and playing it."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response

from app.engine.table import NAME_SETTING
from app.rooms import history, requests
from app.rooms.refusal import Refusal
from app.rooms.room import Room
from app.web import answers, bodies
from app.web.answers import answer, encode
from app.web.assets import JSON, Asset
from app.web.bodies import LARGEST_SEQ
from app.web.identity import Anyone, Player
from app.web.problems import documented
from app.web.routes.rooms import SeenRoom
from app.web.server import Here

router = APIRouter(prefix="/rooms/{room_id}", tags=["play"], responses=documented(401, 403, 404))

MOST_EVENTS = 1_000


async def _live(room: SeenRoom, server: Here) -> Room:
    return await server.harbour.enter(room)


LiveRoom = Annotated[Room, Depends(_live)]


@router.get("/state", response_model=answers.State, responses={304: {"description": "The ETag still holds."}})
async def read_state(
    request: Request,
    caller: Anyone,
    record: SeenRoom,
    room: LiveRoom,
    server: Here,
    at: Annotated[int | None, Query(ge=0, description="An earlier seq; that State has no prompts.")] = None,
) -> Response:
    if at is None:
        state = room.scene.state(caller.id)
    else:
        state = await history.state_at(server.database, record, room.game, caller.id, at)
    return Asset(encode(state), JSON).response(request, "private, no-cache", compress=False)


@router.post("/moves", response_model=answers.Done, responses=documented(409))
async def make_move(body: bodies.NewMove, player: Player, room: LiveRoom) -> Response:
    """Answers once the move is durable. Any `min` to `max` distinct options of the prompt are a legal choice."""
    return answer({"seq": await room.move(player, body.prompt, body.choice, body.key)})


@router.get("/hint", response_model=answers.Hint, responses=documented(409))
async def read_hint(prompt: str, player: Player, room: LiveRoom) -> Response:
    """What the standard bot would answer to one of the caller's prompts. It changes nothing."""
    return answer({"choice": await room.hint(player, prompt)})


@router.post("/undo", response_model=answers.Done, responses=documented(409))
async def undo(body: bodies.Undo, player: Player, room: LiveRoom) -> Response:
    """Free if nothing was revealed and nobody else has moved since. Otherwise every person seated must agree."""
    return answer({"seq": await room.undo(player, body.key, body.to, ask=body.ask)})


@router.post("/undo/consent", response_model=answers.Done, responses=documented(409))
async def consent_to_undo(body: bodies.Consent, player: Player, room: LiveRoom) -> Response:
    """A refusal or any move closes the request."""
    return answer({"seq": await room.consent(player, body.to, accept=body.accept)})


@router.get("/events", response_model=answers.Events)
async def read_events(
    request: Request,
    caller: Anyone,
    room: SeenRoom,
    server: Here,
    after: Annotated[int, Query(ge=-1, le=LARGEST_SEQ)] = 0,
    before: Annotated[int | None, Query(ge=0, le=LARGEST_SEQ, description="Page backwards instead.")] = None,
    limit: Annotated[int, Query(ge=1, description=f"More than {MOST_EVENTS} counts as that.")] = 200,
) -> Response:
    """A page never splits a seq. Undone events stay, followed by an `undo` event."""
    limit = min(limit, MOST_EVENTS)
    if before is None:
        page = await history.events_after(server.database, room, caller.id, after, limit)
    else:
        page = await history.events_before(server.database, room, caller.id, before, limit)
    return Asset(encode(page), JSON).response(request, "no-store")


@router.get("/chart", response_model=answers.Chart)
async def read_chart(record: SeenRoom, room: LiveRoom, server: Here) -> Response:
    """How the game has gone: its public gauges at up to 60 moments. Undone moves are left out."""
    return answer(await history.chart(server.database, record, room.game))


@router.put("/seats/{seat}/settings", response_model=answers.Done, responses=documented(409))
async def change_settings(seat: int, body: bodies.NewSettings, player: Player, room: LiveRoom) -> Response:
    """Set standing answers for one of the caller's seats."""
    requests.check_settings(room.game, body.settings)
    return answer({"seq": await room.change_settings(player, seat, body.settings)})


@router.put("/seats/{seat}/name", response_model=answers.Done, responses=documented(409))
async def name_character(seat: int, body: bodies.Named, player: Player, room: LiveRoom) -> Response:
    """Name the character of one of the caller's seats, in a game that has `renames`."""
    if room.game.rename is None:
        raise Refusal("invalid_request", f"The characters of {room.game.title} keep their own names.")
    return answer({"seq": await room.change_settings(player, seat, {NAME_SETTING: body.name})})
