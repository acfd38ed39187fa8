"""What SQLite and Postgres have in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

import asyncpg
from sqlalchemy import Connection, Executable, Row
from sqlalchemy.exc import DBAPIError, IntegrityError
from sqlalchemy.exc import TimeoutError as PoolTimeout
from sqlalchemy.ext.asyncio import AsyncEngine

from app.store.errors import Conflict, Unavailable
from app.store.writer import Write, Writer

T = TypeVar("T")
AnyRow = Row[*tuple[Any, ...]]
Moved = Callable[[str, int], None]
"""Takes a room and a seq."""
Relayed = Callable[[str, str], None]
"""Takes a room and a notice."""

DRIVER_ERRORS = (
    DBAPIError,
    PoolTimeout,
    OSError,
    asyncpg.PostgresError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
)


@contextmanager
def plain_errors() -> Iterator[None]:
    """Say what went wrong without the statement's values, which hold tokens and secrets."""
    try:
        yield
    except (IntegrityError, asyncpg.IntegrityConstraintViolationError) as error:
        raise Conflict from error
    except DRIVER_ERRORS as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        raise Unavailable(str(cause).partition("\n")[0] or type(cause).__name__) from error


class Database(ABC):
    shared = False
    """Whether several server processes may use it."""

    def __init__(self, reader: AsyncEngine, label: str) -> None:
        self.label = label
        self._reader = reader
        self._writer = Writer(self._commit_batch)

    async def rows(self, query: Executable, **values: Any) -> Sequence[AnyRow]:
        try:
            return await self._read(query, values)
        except Unavailable as error:
            if isinstance(error.__cause__, TimeoutError | PoolTimeout):
                raise
            return await self._read(query, values)  # Pooled connections do not outlive a restart of the database.

    async def row(self, query: Executable, **values: Any) -> AnyRow | None:
        return next(iter(await self.rows(query, **values)), None)

    async def _read(self, query: Executable, values: dict[str, Any]) -> Sequence[AnyRow]:
        with plain_errors():
            async with self._reader.connect() as connection:
                return (await connection.execute(query, values)).all()

    async def commit(self, *statements: Executable, moves: Sequence[dict[str, Any]] = ()) -> None:
        """Return once all of it is durable. Raises Conflict or Unavailable."""
        await self._writer.submit(statements, moves)

    async def listen(self, moved: Moved, relayed: Relayed) -> None:  # noqa: B027 (only Postgres has news)
        """Until cancelled, hear of the moves that other processes commit and the notices that they relay."""

    def relay(self, room_id: str, notice: str) -> None:  # noqa: B027
        """Pass a short notice on to the other processes. It may be lost."""

    async def close(self) -> None:
        await self._writer.idle()
        await self._reader.dispose()

    @abstractmethod
    async def _commit_batch(self, batch: Sequence[Write]) -> None: ...

    @abstractmethod
    async def alone(self, work: Callable[[Connection], T]) -> T:
        """Run `work` in one transaction, schema changes included, while no other process does the same."""

    @abstractmethod
    async def at_one_moment(self, work: Callable[[Connection], T]) -> T:
        """Run `work` on a snapshot that holds up no writer."""
