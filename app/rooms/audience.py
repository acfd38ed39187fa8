"""Fan-out to the sockets of a room. Sending only queues, so a slow socket never delays the others."""

import asyncio
from collections.abc import Sequence

import msgspec

from app.engine import Event
from app.engine.views import Json, events_view
from app.rooms.scene import Scene
from app.rooms.seats import seats_of

MOST_BACKLOG_BYTES = 2_000_000

_encode = msgspec.json.Encoder().encode

Told = Sequence[tuple[int, list[Event]]]
"""Events, with the seq of the move that told them."""


class Feed:
    """The frames that wait for one socket. One that falls too far behind is dropped, and reconnects."""

    def __init__(self, player_id: str | None, build: str, *, wants_presence: bool = False) -> None:
        self.player_id = player_id
        self.wants_presence = wants_presence
        self.build = build
        self.dropped = asyncio.Event()
        self._frames: list[bytes] = []
        self._backlog = 0
        self._ready = asyncio.Event()

    def send(self, frame: Json) -> None:
        self.send_encoded(_encode(frame))

    def send_encoded(self, frame: bytes) -> None:
        if self._backlog > MOST_BACKLOG_BYTES:
            self.dropped.set()
        else:
            self._frames.append(frame)
            self._backlog += len(frame)
            self._ready.set()

    async def next_frames(self) -> list[bytes]:
        await self._ready.wait()
        self._ready.clear()
        frames, self._frames, self._backlog = self._frames, [], 0
        return frames

    def show(self, scene: Scene, events: list[Json]) -> None:
        state = scene.state(self.player_id)
        self.send({"type": "state", "seq": scene.seq, "state": state, "events": events, "build": self.build})


def show_change(feeds: Sequence[Feed], old: Scene, new: Scene, told: Told) -> None:
    if not feeds:
        return
    if not new.can_patch(old):
        for feed in feeds:
            feed.show(new, _heard(told, seats_of(new.seats, feed.player_id)))
        return
    # Spliced by hand, so that what everyone gets is encoded once. `[1:-1]` strips a list of its brackets.
    opening = b'{"type":"patch","seq":%d,"ops":[%b' % (new.seq, _encode(new.shared_patch(old))[1:-1])
    own, public = new.own_patches(old), _heard(told, ())
    whispered = len(told) != 1 or len(told[0][1]) > len(public)
    events = _encode(public)
    for feed in feeds:
        if whispered:
            events = _encode(_heard(told, seats_of(new.seats, feed.player_id)))
        if operations := own.get(feed.player_id):
            feed.send_encoded(b'%b,%b],"events":%b}' % (opening, _encode(operations)[1:-1], events))
        else:
            feed.send_encoded(b'%b],"events":%b}' % (opening, events))


def _heard(told: Told, seats: tuple[int, ...]) -> list[Json]:
    heard = []
    for seq, events in told:
        heard += events_view(seq, events, seats)
    return heard
