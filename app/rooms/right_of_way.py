"""People's moves come before those of bots that play at full speed with nobody at the table.

One process does one thing at a time, so a person's move waits for whatever bots' moves are ahead of it.
"""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

LULL_SECONDS = 0.02
"""No person has moved for this long: bots may go."""
PATIENCE_SECONDS = 0.25
"""However busy people are, one bot moves this often."""


class RightOfWay:
    def __init__(self) -> None:
        self.person_moved_at = 0.0
        self._turn = asyncio.Lock()

    @asynccontextmanager
    async def bots_turn(self) -> AsyncIterator[None]:
        """One such bot at a time, in the order in which they came."""
        async with self._turn:
            deadline = time.monotonic() + PATIENCE_SECONDS
            while (wait := min(self.person_moved_at + LULL_SECONDS, deadline) - time.monotonic()) > 0:  # noqa: ASYNC110
                await asyncio.sleep(wait)
            yield
