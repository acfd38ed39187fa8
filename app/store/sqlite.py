"""SQLite, the default: one process, WAL, and a full sync at each commit."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

from sqlalchemy import URL, Connection, create_engine, event
from sqlalchemy.ext.asyncio import create_async_engine

from app.store.database import Database, plain_errors
from app.store.errors import Conflict
from app.store.tables import moves
from app.store.writer import Write, append_moves, execute, plain_moves

T = TypeVar("T")

APPEND_MOVES = append_moves("?" for _ in moves.columns)


class Sqlite(Database):
    """Writes skip aiosqlite: one hop to a thread per batch costs half as much as one per statement."""

    def __init__(self, path: Path) -> None:
        url = URL.create("sqlite+aiosqlite", database=str(path))
        super().__init__(create_async_engine(url, hide_parameters=True), f"SQLite at {path}")
        self._engine = create_engine(url.set(drivername="sqlite"), hide_parameters=True)
        self._thread = ThreadPoolExecutor(1, "sqlite-writer")
        self._held: Connection | None = None
        event.listen(self._engine, "connect", _configure)

    async def _commit_batch(self, batch: Sequence[Write]) -> None:
        if rows := plain_moves(batch):
            await self._in_thread(lambda connection: connection.exec_driver_sql(APPEND_MOVES, rows), "BEGIN IMMEDIATE")
        else:
            await self._in_thread(lambda connection: execute(connection, batch), "BEGIN IMMEDIATE")

    async def alone(self, work: Callable[[Connection], T]) -> T:
        """Foreign keys are checked at the end only: to alter a table SQLite drops it, and that would cascade."""

        def checked(connection: Connection) -> T:
            result = work(connection)
            if connection.exec_driver_sql("PRAGMA foreign_key_check").first():
                raise Conflict
            return result

        try:
            return await self._in_thread(checked, "PRAGMA foreign_keys=OFF", "BEGIN IMMEDIATE")
        finally:
            await self._in_thread(lambda _: None, "PRAGMA foreign_keys=ON")

    async def at_one_moment(self, work: Callable[[Connection], T]) -> T:
        return await self._in_thread(work, "BEGIN")

    async def _in_thread(self, work: Callable[[Connection], T], *opening: str) -> T:
        def transaction() -> T:
            self._held = self._held or self._engine.connect()
            with self._held.begin():
                for statement in opening:
                    self._held.exec_driver_sql(statement)
                return work(self._held)

        with plain_errors():
            return await asyncio.get_running_loop().run_in_executor(self._thread, transaction)

    async def close(self) -> None:
        await super().close()
        if self._held:
            await asyncio.get_running_loop().run_in_executor(self._thread, self._held.close)
        self._engine.dispose()
        self._thread.shutdown()


def _configure(connection: Any, _: object) -> None:
    # Left to itself, Python's driver would run schema changes outside any transaction.
    connection.isolation_level = None
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")
