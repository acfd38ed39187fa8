"""The packs that this process has opened. A pack never changes, so processes have nothing to tell each other."""

import re
from collections import OrderedDict

import msgspec

from app.engine.game import AnyGame
from app.packs.checking import Checked
from app.packs.pack import ID_PATTERN, Pack, game_with, read_document
from app.store.database import Database
from app.store.packs import PackRecord, find_pack, keep_pack, read_pack_document
from app.store.tables import now

KEPT_OPEN = 16


class Shelf:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._open: OrderedDict[str, AnyGame] = OrderedDict()

    async def find(self, pack_id: str) -> PackRecord | None:
        return await find_pack(self._database, pack_id) if re.fullmatch(ID_PATTERN, pack_id) else None

    async def read(self, pack_id: str) -> Pack:
        document = await read_pack_document(self._database, pack_id)
        if document is None:
            raise LookupError(f"the pack {pack_id} is not stored")
        return read_document(document)

    async def open(self, game: AnyGame, pack_id: str) -> AnyGame:
        """Raises ValueError if this release cannot read the pack."""
        if pack_id not in self._open:
            self._open.setdefault(pack_id, game_with(game, await self.read(pack_id)))
        self._open.move_to_end(pack_id)
        if len(self._open) > KEPT_OPEN:
            self._open.popitem(last=False)  # A live room keeps its own game.
        return self._open[pack_id]

    async def keep(self, checked: Checked, player_id: str) -> str:
        """Store a pack, put it on a player's list, and return its id."""
        pack, changes = checked.pack, msgspec.to_builtins(checked.changes)
        record = PackRecord(pack.id, pack.game, pack.name, pack.description, changes, now())
        await keep_pack(self._database, record, pack.document, player_id)
        return record.id
