"""A crew's chat. It is for members: a watch token neither reads nor writes it."""

from typing import Annotated

from fastapi import APIRouter, Query, Response

from app.rooms.company import Said, chat_view
from app.rooms.refusal import Refusal
from app.store import chat
from app.store.people import Crew, Person
from app.store.rooms import rooms_of_campaigns
from app.web import answers, bodies
from app.web.answers import answer
from app.web.identity import Player
from app.web.problems import documented
from app.web.routes.campaigns import SeenCampaign
from app.web.routes.play import LiveRoom
from app.web.routes.rooms import SeenRoom
from app.web.server import Here, Server

router = APIRouter(tags=["chat"], responses=documented(401, 403, 404))

PAGE = 100
Before = Annotated[str | None, Query(pattern="^[0-9a-f]{24}$", description="A line's id.")]


async def _page(server: Server, crew: Crew, reader: Person, before: str | None) -> Response:
    return answer(list(map(chat_view, await chat.lines_before(server.database, crew.id, reader.id, before, PAGE))))


@router.get("/rooms/{room_id}/chat", response_model=list[answers.ChatLine])
async def read_chat(player: Player, room: SeenRoom, server: Here, before: Before = None) -> Response:
    """The latest 100 lines that the caller may read, the oldest first. A campaign's rooms share one chat."""
    return await _page(server, room.crew, player, before)


@router.post("/rooms/{room_id}/chat", status_code=201, response_model=answers.ChatLine)
async def say(body: bodies.Saying, player: Player, record: SeenRoom, room: LiveRoom, server: Here) -> Response:
    """With `team`, only those who now hold a seat on the caller's side can ever read it."""
    team = await room.team_of(player) if body.team else None
    line = await chat.add_line(server.database, record.crew.id, player, body.text, team)
    server.harbour.pass_on(room.id, Said(line))
    return answer(chat_view(line), 201)


@router.get("/campaigns/{campaign_id}/chat", response_model=list[answers.ChatLine])
async def read_campaign_chat(player: Player, record: SeenCampaign, server: Here, before: Before = None) -> Response:
    """The chat of its rooms, which also goes on before and between them."""
    return await _page(server, record.crew, player, before)


@router.post("/campaigns/{campaign_id}/chat", status_code=201, response_model=answers.ChatLine)
async def say_in_campaign(body: bodies.Saying, player: Player, record: SeenCampaign, server: Here) -> Response:
    """Whoever is in its latest room hears it at once."""
    if body.team:
        raise Refusal("invalid_request", "Only a room has teams: send a `team` line to the room's chat.")
    line = await chat.add_line(server.database, record.crew.id, player, body.text, None)
    for room in (await rooms_of_campaigns(server.database, [record.id]))[-1:]:
        server.harbour.pass_on(room.id, Said(line))
    return answer(chat_view(line), 201)
