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
        encoded = _encode(frame)
        if self._backlog > MOST_BACKLOG_BYTES:
            self.dropped.set()
        else:
            self._frames.append(encoded)
            self._backlog += len(encoded)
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
    shared, own = new.shared_patch(old), new.own_patches(old)
    public = _heard(told, ())
    whispered = len(told) != 1 or len(told[0][1]) > len(public)
    for feed in feeds:
        operations = shared + own[feed.player_id] if feed.player_id in own else shared
        events = _heard(told, seats_of(new.seats, feed.player_id)) if whispered else public
        feed.send({"type": "patch", "seq": new.seq, "ops": operations, "events": events})


def _heard(told: Told, seats: tuple[int, ...]) -> list[Json]:
    heard = []
    for seq, events in told:
        heard += events_view(seq, events, seats)
    return heard
