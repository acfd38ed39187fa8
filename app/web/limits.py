"""How much one caller may ask for. Every figure is far above what six friends behind one address need."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import accumulate

from app.rooms.refusal import Refusal

BODY_BYTES = 64 * 1024
IMPORT_BYTES = 4 * 1024 * 1024
FRAME_BYTES = 64 * 1024
POINT_BYTES = 1024
NESTING = 32
SOCKETS_PER_ADDRESS = 200
SOCKETS_PER_ROOM = 100
OPEN_ROOMS_PER_HOST = 200
PACKS_PER_PLAYER = 200
HELLO_SECONDS = 10
ADDRESSES_REMEMBERED = 10_000

_NOT_BRACKETS = bytes(byte for byte in range(256) if byte not in b"[]{}")


def check_nesting(document: bytes) -> None:
    """Before any parser recurses into it."""
    if document.count(b"[") + document.count(b"{") <= NESTING:
        return
    outside_strings = b"".join(document.replace(b"\\\\", b"").replace(b'\\"', b"").split(b'"')[::2])
    depths = accumulate(1 if bracket in b"[{" else -1 for bracket in outside_strings.translate(None, _NOT_BRACKETS))
    if any(depth > NESTING for depth in depths):
        raise Refusal("invalid_request", f"The JSON is nested more than {NESTING} deep.")


class Allowance:
    """A token bucket for each address."""

    def __init__(self, what: str, *, burst: int, per_second: float) -> None:
        self._what = what
        self._burst = burst
        self._per_second = per_second
        self._buckets: dict[str, tuple[float, float]] = {}

    def spend(self, address: str) -> None:
        now = time.monotonic()
        left, then = self._buckets.pop(address, (self._burst, now))
        left = min(self._burst, left + (now - then) * self._per_second)
        self._buckets[address] = (left - 1 if left >= 1 else left, now)
        if len(self._buckets) > ADDRESSES_REMEMBERED:
            del self._buckets[next(iter(self._buckets))]  # The one heard from longest ago.
        if left < 1:
            raise Refusal("rate_limited", f"Too many {self._what} from your address. Wait a little and try again.")


class Limits:
    """The limits that TORTUGA_RATE_LIMITS=off lifts. Those on size always hold."""

    def __init__(self, *, on: bool) -> None:
        self.on = on
        self._requests = Allowance("requests", burst=1_000, per_second=100)
        self._creations = Allowance("new players, packs, rooms and campaigns", burst=120, per_second=0.1)
        self._sockets: Counter[str] = Counter()

    def request(self, address: str) -> None:
        if self.on:
            self._requests.spend(address)

    def creation(self, address: str) -> None:
        if self.on:
            self._creations.spend(address)

    def check_count(self, count: int, most: int, what: str) -> None:
        if self.on and count >= most:
            raise Refusal("rate_limited", f"There can be at most {most} {what}.")

    @contextmanager
    def socket(self, address: str) -> Iterator[None]:
        self.request(address)
        self.check_count(self._sockets[address], SOCKETS_PER_ADDRESS, "sockets from one address")
        self._sockets[address] += 1
        try:
            yield
        finally:
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]
