"""Creating a room, joining it and sitting down."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from app.rooms.crew import sit
from app.store import people
from app.store.rooms import RoomRecord, list_rooms
from app.web import answers, bodies
from app.web.answers import answer
from app.web.identity import Anyone, Caller, Founder, Player, room_inviting, room_seen_by
from app.web.listings import preview, room_listing
from app.web.problems import documented
from app.web.server import Here

router = APIRouter(prefix="/rooms", tags=["rooms"], responses=documented(401, 403, 404))


async def seen_room(room_id: str, server: Here, caller: Anyone) -> RoomRecord:
    return await room_seen_by(server, room_id, caller)


SeenRoom = Annotated[RoomRecord, Depends(seen_room)]


@router.post("", status_code=201, response_model=answers.Room)
async def create_room(body: bodies.NewRoom, host: Founder, server: Here) -> Response:
    """All its seats are free, and the caller is its host."""
    pace = body.pace or "normal"
    room = await server.harbour.create(host, body.game, body.seats, body.options or {}, body.seed, pace, body.pack)
    return answer(room_listing(room), 201)


@router.get("", response_model=list[answers.Room])
async def list_own_rooms(player: Player, server: Here) -> Response:
    """The latest move first."""
    return answer([room_listing(room) for room in await list_rooms(server.database, player.id)])


@router.get("/{room_id}", response_model=answers.Room)
async def read_room(room: SeenRoom, caller: Anyone) -> Response:
    return answer(room_listing(room, member=caller.person is not None))


@router.post("/{room_id}/preview", response_model=answers.Preview)
async def preview_room(room_id: str, body: bodies.Invitation, request: Request, server: Here) -> Response:
    """What an invite leads to. It needs no token."""
    return answer(await preview(server, await room_inviting(server, room_id, body.invite), request.cookies))


@router.post("/{room_id}/join", response_model=answers.Room)
async def join_room(room_id: str, body: bodies.Invitation, player: Player, server: Here) -> Response:
    """The caller becomes a member, and watches until seated. Joining twice changes nothing."""
    room = await room_inviting(server, room_id, body.invite)
    await people.add_member(server.database, room.crew.id, player.id)
    return answer(room_listing(room))


@router.put("/{room_id}/seats/{seat}", response_model=answers.Room, responses=documented(409))
async def change_seat(seat: int, body: bodies.SeatChange, player: Player, room: SeenRoom, server: Here) -> Response:
    """A member takes free seats and gives up its own; any other change is the host's. It works in mid-game."""
    await (await server.harbour.enter(room)).shuffle(player, sit(player, seat, body.holder))
    return answer(room_listing(await room_seen_by(server, room.id, Caller(player))))


@router.post("/{room_id}/start", response_model=answers.Room, responses=documented(409))
async def start_room(player: Player, room: SeenRoom, server: Here) -> Response:
    """Host only, once every seat is held. Starting twice changes nothing."""
    await (await server.harbour.enter(room)).start(player)
    return answer(room_listing(await room_seen_by(server, room.id, Caller(player))))
