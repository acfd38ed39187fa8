"""What is worked out from a pack for its pages. It is made in a thread, since wording a whole game takes a while."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Hashable

from app.web.assets import Asset

KEPT = 48


class PackAssets:
    def __init__(self) -> None:
        self._made: OrderedDict[Hashable, Asset] = OrderedDict()
        self._turn = asyncio.Lock()

    async def get(self, key: Hashable, media_type: str, make: Callable[[], bytes]) -> Asset:
        if key not in self._made:
            async with self._turn:
                if key not in self._made:
                    self._made[key] = Asset(await asyncio.to_thread(make), media_type)
        self._made.move_to_end(key)
        if len(self._made) > KEPT:
            self._made.popitem(last=False)
        return self._made[key]
