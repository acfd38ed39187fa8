"""Group commit: writes that arrive while one batch is being committed share the next."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Sequence
from operator import itemgetter
from typing import Any

from msgspec import Struct
from sqlalchemy import Connection, Executable, insert

from app.store.errors import Conflict, Unavailable
from app.store.tables import moves

_INSERT_MOVES = insert(moves)
_in_order = itemgetter(*moves.columns.keys())


class Write(Struct):
    """All of it lands, or none. Each statement must touch a row: one that does not has lost a race."""

    statements: Sequence[Executable]
    moves: Sequence[dict[str, Any]]
    done: asyncio.Future[None]


def append_moves(placeholders: Iterable[str]) -> str:
    """The SQL that takes the rows of `plain_moves`."""
    columns = ", ".join(f'"{column.name}"' for column in moves.columns)
    return f"INSERT INTO moves ({columns}) VALUES ({', '.join(placeholders)})"


def plain_moves(batch: Sequence[Write]) -> list[tuple[Any, ...]] | None:
    """The rows of a batch that holds nothing else, as most do. They can go to the driver as they are."""
    if any(write.statements for write in batch):
        return None
    return [_in_order(row) for write in batch for row in write.moves]


def execute(connection: Connection, batch: Sequence[Write]) -> None:
    for write in batch:
        for statement in write.statements:
            if connection.execute(statement).rowcount == 0:
                raise Conflict
    if rows := [row for write in batch for row in write.moves]:
        connection.execute(_INSERT_MOVES, rows)


class Writer:
    def __init__(self, commit_batch: Callable[[Sequence[Write]], Awaitable[None]]) -> None:
        self._commit_batch = commit_batch
        self._waiting: list[Write] = []
        self._task: asyncio.Task[None] | None = None

    def submit(self, statements: Sequence[Executable], rows: Sequence[dict[str, Any]]) -> asyncio.Future[None]:
        write = Write(statements, rows, asyncio.get_running_loop().create_future())
        self._waiting.append(write)
        if self._task is None:
            self._task = asyncio.create_task(self._drain())
        return write.done

    async def idle(self) -> None:
        if self._task:
            await self._task

    async def _drain(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting, []
                if await self._attempt(batch) is None:
                    for write in batch:
                        _settle(write, None)
                else:
                    await self._one_by_one(batch)
        finally:
            self._task = None

    async def _one_by_one(self, batch: list[Write]) -> None:
        """One room's bad write must not refuse the others'. Unique keys make trying again safe."""
        outage: Exception | None = None
        for write in batch:
            error = outage or await self._attempt([write])
            if isinstance(error, Unavailable) and isinstance(error.__cause__, TimeoutError):
                outage = error  # Do not wait that long again for each of the rest.
            _settle(write, error)

    async def _attempt(self, batch: list[Write]) -> Exception | None:
        try:
            await self._commit_batch(batch)
        except Exception as error:
            return error
        return None


def _settle(write: Write, error: Exception | None) -> None:
    if write.done.done():
        return
    if error:
        write.done.set_exception(error)
    else:
        write.done.set_result(None)
