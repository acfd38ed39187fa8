"""A room's WebSocket: a hello, then patches one way and moves the other."""

import asyncio
import logging
from contextlib import suppress
from typing import Any, TypeVar

import msgspec
from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from app.engine.views import Json
from app.rooms.audience import Feed
from app.rooms.company import Pointed
from app.rooms.refusal import Refusal
from app.rooms.room import Room
from app.store.errors import Conflict, Unavailable
from app.web import limits, wire
from app.web.answers import encode
from app.web.guard import address_of
from app.web.identity import COOKIE, Caller, check_origin, identify, room_seen_by
from app.web.problems import refusal_fields, refusal_for
from app.web.server import Here, Server

log = logging.getLogger(__name__)

router = APIRouter()

T = TypeVar("T")

REFUSED, TRY_AGAIN = 1008, 1013
CLOSE_SECONDS = 2

_decode_frame = msgspec.json.Decoder(dict[str, Any]).decode


class Hello(msgspec.Struct):
    token: str | None = None
    presence: bool = False


class Move(msgspec.Struct):
    prompt: str
    choice: list[str]
    key: str


class Point(msgspec.Struct):
    target: Json | None
    plan: bool = False


@router.websocket("/rooms/{room_id}/ws")
async def follow_room(socket: WebSocket, room_id: str, server: Here) -> None:
    await socket.accept()
    # Starlette raises RuntimeError for a send to a socket that has gone.
    with suppress(WebSocketDisconnect, RuntimeError, TimeoutError):
        code = TRY_AGAIN
        try:
            with server.limits.socket(address_of(socket.scope)):
                caller, hello = await _greet(socket, server)
                room = await server.harbour.enter(await room_seen_by(server, room_id, caller))
                server.limits.check_count(len(room.feeds), limits.SOCKETS_PER_ROOM, "sockets in one room")
                await _converse(socket, server, room, caller, _feed_for(socket, server, caller, hello))
        except (Refusal, Unavailable) as error:
            await socket.send_text(encode(_error_frame(error, None)).decode())
            code = REFUSED if isinstance(error, Refusal) else TRY_AGAIN
        await asyncio.wait_for(socket.close(code), CLOSE_SECONDS)


async def _greet(socket: WebSocket, server: Server) -> tuple[Caller, Hello]:
    try:
        frame = await asyncio.wait_for(_next_frame(socket), limits.HELLO_SECONDS)
    except TimeoutError:
        raise Refusal("invalid_request", f"No hello came within {limits.HELLO_SECONDS} seconds.") from None
    if frame.get("type") != "hello":
        raise Refusal("invalid_request", 'The first frame must be {"type": "hello"}.')
    hello = _read(frame, Hello)
    token = hello.token
    if token is None and COOKIE in socket.cookies:
        check_origin(socket, server.settings)
        token = socket.cookies[COOKIE]
    return await identify(server, token), hello


def _feed_for(socket: WebSocket, server: Server, caller: Caller, hello: Hello) -> Feed:
    if offered := socket.scope.get("extensions", {}).get(wire.EXTENSION):
        return wire.WiredFeed(offered["wire"], caller.id, server.assets.build, wants_presence=hello.presence)
    return Feed(caller.id, server.assets.build, wants_presence=hello.presence)


async def _converse(socket: WebSocket, server: Server, room: Room, caller: Caller, feed: Feed) -> None:
    room.attach(feed)
    answering = asyncio.Lock()
    work = [_listen(socket, server, room, caller, feed, answering), feed.dropped.wait()]
    if not isinstance(feed, wire.WiredFeed):
        work.append(_send(socket, feed))
    tasks = [asyncio.create_task(job) for job in work]
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        room.detach(feed)
        # If this socket goes during a commit, the others must still be shown the move.
        async with answering:
            for task in tasks:
                task.cancel()
        await asyncio.wait(tasks)


async def _send(socket: WebSocket, feed: Feed) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):
        while True:
            for frame in await feed.next_frames():
                await socket.send_text(frame.decode())


async def _listen(
    socket: WebSocket, server: Server, room: Room, caller: Caller, feed: Feed, answering: asyncio.Lock
) -> None:
    address = address_of(socket.scope)
    while True:
        frame: Json = {}
        try:
            frame = await _next_frame(socket)
            server.limits.request(address)
            match frame.get("type"):
                case "move":
                    move = _read(frame, Move)
                    async with answering:
                        seq = await room.move(caller.player, move.prompt, move.choice, move.key)
                    feed.send({"type": "ack", "key": move.key, "seq": seq})
                case "point":
                    server.harbour.pass_on(room.id, _pointed(_read(frame, Point), caller))
                case "ping":
                    feed.send({"type": "pong"})
                case other:
                    known = "After the hello, a frame's type is move, point or ping"
                    raise Refusal("invalid_request", f"{known}, not {other!r}.")
        except WebSocketDisconnect:
            return
        except Exception as error:
            if not isinstance(error, Refusal | Unavailable | Conflict):
                log.exception("a frame could not be handled", extra={"room": room.id})
            feed.send(_error_frame(error, frame.get("key")))
            await asyncio.sleep(0)  # A flood of bad frames must not keep the other sockets waiting.


def _pointed(point: Point, caller: Caller) -> Pointed:
    if len(encode(point.target)) > limits.POINT_BYTES:
        raise Refusal("too_large", f"What is pointed at takes {limits.POINT_BYTES} bytes at most.")
    return Pointed(caller.player, point.target, point.plan)


async def _next_frame(socket: WebSocket) -> Json:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    if message.get("text") is None:
        raise Refusal("invalid_request", "Frames are JSON text, not binary.")
    text = message["text"].encode()
    limits.check_nesting(text)
    try:
        return _decode_frame(text)
    except msgspec.DecodeError as error:
        raise Refusal("invalid_request", f"A frame must be a JSON object: {error}.") from None


def _read(frame: Json, shape: type[T]) -> T:
    try:
        return msgspec.convert(frame, shape)
    except msgspec.ValidationError as error:
        raise Refusal("invalid_request", f"{error}.") from None


def _error_frame(error: Exception, key: object) -> Json:
    frame = {"type": "error", **refusal_fields(refusal_for(error))}
    return frame | {"key": key} if isinstance(key, str) else frame
