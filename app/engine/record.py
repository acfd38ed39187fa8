"""What a match leaves behind for each move: enough to rebuild it exactly."""

import sys
import zlib

import msgspec
from msgspec import Struct

from app.engine.game import Save
from app.engine.messages import Event
from app.engine.table import Outcome, Seating

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

Settings = list[dict[str, str]]


class Answered(Struct, tag="answer"):
    seat: int
    kind: str
    choice: list[str]


class Reseated(Struct, tag="seating"):
    seating: Seating


class SettingsChanged(Struct, tag="settings"):
    seat: int
    settings: dict[str, str]


class Rewound(Struct, tag="rewound"):
    """An undo landed here. It takes back moves, but not who sits where or their settings."""

    seating: Seating
    settings: Settings
    still_open: list[str] = []
    """The prompts open just before the undo. One that was open here too keeps its id."""


Input = Answered | Reseated | SettingsChanged | Rewound


class Played(Struct):
    """An input of the unfinished step, with the `fingerprint` of the events that it gave."""

    seq: int
    input: Input
    told: int


class Checkpoint(Struct):
    """A match between two steps, when no generator is alive."""

    seq: int
    version: int
    state: msgspec.Raw
    thrown: int
    seating: Seating
    settings: Settings
    prompt_ids: dict[str, str]
    outcome: Outcome | None = None
    told: int = 0
    """The `fingerprint` of what the next step told before its first prompt."""
    since: list[Played] = []
    """Only after an undo into the middle of a step: the inputs that lead there."""
    withdrawn: dict[str, list[str]] = {}
    """The options that each open prompt has lost: answering with one is late, not illegal."""


class Change(Struct):
    """What one input did."""

    events: list[Event]
    checkpoint: bytes | None
    revealed: bool = False
    save: Save | None = None


_ZSTD_MAGIC = b"\x28\xb5\x2f\xfd"

_decoder = msgspec.msgpack.Decoder(Checkpoint)
_compressor = zstd.ZstdCompressor(level=1)


def pack(checkpoint: Checkpoint) -> bytes:
    return _compressor.compress(msgspec.msgpack.encode(checkpoint), zstd.ZstdCompressor.FLUSH_FRAME)


def unpack(stored: bytes) -> Checkpoint:
    """Older rows are in zlib."""
    return _decoder.decode(zstd.decompress(stored) if stored.startswith(_ZSTD_MAGIC) else zlib.decompress(stored))


def fingerprint(events: list[Event]) -> int:
    return zlib.crc32(msgspec.json.encode(events))
