"""A short cut under ASGI for what rooms send: frames go straight to the transport, one write for all that are due.

Through ASGI each frame costs a task's wake-up and a system call, which together outweigh the rest of a move.
Under any other server the socket route falls back to plain ASGI.
"""

import struct

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.http11 import Request

from app.rooms.audience import MOST_BACKLOG_BYTES, Feed

EXTENSION = "tortuga.wire"
FINAL_TEXT_FRAME = 0x81

_SHORT, _MEDIUM, _LONG = (struct.Struct(layout).pack for layout in ("!BB", "!BBH", "!BBQ"))


class Wire(WebSocketsSansIOProtocol):
    """uvicorn's own protocol, which still does the handshake, the reading, the pings and the closing."""

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            self.scope["extensions"][EXTENSION] = {"wire": self}

    def send_receive_event_to_app(self) -> None:
        """uvicorn stops reading at every frame, at two system calls a time. Stop only once one is left waiting."""
        first = self.queue.empty() and not self.read_paused
        self.read_paused |= first
        super().send_receive_event_to_app()
        self.read_paused &= not first


_due: dict[Wire, list[bytes]] = {}
"""What this turn of the event loop has sent."""


class WiredFeed(Feed):
    def __init__(self, wire: Wire, player_id: str | None, build: str, *, wants_presence: bool) -> None:
        super().__init__(player_id, build, wants_presence=wants_presence)
        self._wire = wire

    def send_encoded(self, frame: bytes) -> None:
        if not _due:
            self._wire.loop.call_soon(_flush_all)
        _due.setdefault(self._wire, []).extend((_header(len(frame)), frame))


def _flush_all() -> None:
    due = _due.copy()
    _due.clear()
    for wire, frames in due.items():
        transport = wire.transport
        if wire.close_sent or transport.is_closing():
            continue
        if transport.get_write_buffer_size() > MOST_BACKLOG_BYTES:
            transport.abort()  # Closing would wait for the reader that has stopped reading.
        else:
            transport.write(b"".join(frames))


def _header(length: int) -> bytes:
    """RFC 6455, section 5.2. A server's frames are not masked."""
    if length < 126:
        return _SHORT(FINAL_TEXT_FRAME, length)
    return _MEDIUM(FINAL_TEXT_FRAME, 126, length) if length < 65_536 else _LONG(FINAL_TEXT_FRAME, 127, length)
