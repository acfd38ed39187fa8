"""Postgres, which several server processes may share."""

import asyncio
import secrets
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar
from urllib.parse import parse_qsl, urlencode, urlsplit

import asyncpg
from sqlalchemy import Connection, NullPool, text
from sqlalchemy.ext.asyncio import create_async_engine

from app.store.database import DRIVER_ERRORS, Database, Moved, Relayed, plain_errors
from app.store.errors import SetupError
from app.store.tables import moves
from app.store.writer import Write, append_moves, execute, plain_moves

T = TypeVar("T")

CHANNEL = "tortuga_moves"
RELAY_CHANNEL = "tortuga_notices"
MOST_UNRELAYED = 2_000
SCHEMA_LOCK = 0x70727467
CONNECT_SECONDS = 5
STATEMENT_SECONDS = 10
ANNOUNCE_EVERY_SECONDS = 0.01
ROOMS_PER_NOTICE = 200  # A notice holds 8,000 bytes.

APPEND_MOVES = append_moves(f"${number + 1}" for number in range(len(moves.columns)))


def _read_url(url: str) -> tuple[str, float]:
    """asyncpg reads `sslmode` and most of libpq's parameters, but would send these to the server as settings."""
    address, _, query = url.partition("?")
    parameters = dict(parse_qsl(query))
    try:
        for host in urlsplit(url).netloc.rpartition("@")[2].split(","):
            urlsplit(f"//{host}").port  # noqa: B018 (reading it checks it)
        timeout = float(parameters.pop("connect_timeout", 0)) or CONNECT_SECONDS
    except ValueError:
        # The message would quote the URL, and so the password.
        raise SetupError(
            "DATABASE_URL cannot be read. In its password, write / as %2F, ? as %3F and # as %23."
        ) from None
    if parameters.pop("channel_binding", None) == "require":
        raise SetupError("DATABASE_URL: the driver cannot do channel_binding=require. Use sslmode=verify-full instead.")
    kept = urlencode({name: value for name, value in parameters.items() if not name.startswith("keepalives")})
    return f"{address}?{kept}" if kept else address, timeout


class Postgres(Database):
    shared = True

    def __init__(self, url: str, password: str | None = None) -> None:
        dsn, timeout = _read_url(url)
        connect = partial(asyncpg.connect, dsn, password=password, timeout=timeout)
        self._connect = partial(connect, command_timeout=STATEMENT_SECONDS)
        engine = partial(create_async_engine, "postgresql+asyncpg://", hide_parameters=True)
        parts = urlsplit(url)
        super().__init__(
            engine(async_creator=self._connect, isolation_level="AUTOCOMMIT", pool_timeout=STATEMENT_SECONDS),
            f"Postgres at {parts.netloc.rpartition('@')[2]}{parts.path}",
        )
        self._transactions = engine(async_creator=self._connect, pool_size=1)
        self._long_work = engine(async_creator=connect, poolclass=NullPool)
        self._held: asyncpg.Connection[asyncpg.Record] | None = None
        self._name = secrets.token_hex(4)
        self._unannounced: dict[str, int] = {}
        self._unrelayed: deque[str] = deque(maxlen=MOST_UNRELAYED)
        self._news = asyncio.Event()

    async def _commit_batch(self, batch: Sequence[Write]) -> None:
        with plain_errors():
            if rows := plain_moves(batch):
                await self._append(rows)
            else:
                async with self._transactions.begin() as connection:
                    await connection.run_sync(execute, batch)
        self._unannounced |= {row["room_id"]: row["seq"] for write in batch for row in write.moves}
        self._news.set()

    async def _append(self, rows: Sequence[tuple[Any, ...]]) -> None:
        """asyncpg's `executemany` is atomic, so plain moves need neither BEGIN nor COMMIT: one round trip."""
        self._held = self._held or await self._connect()
        try:
            await self._held.executemany(APPEND_MOVES, rows)
        except BaseException as error:
            if not isinstance(error, asyncpg.IntegrityConstraintViolationError):
                broken, self._held = self._held, None
                broken.terminate()
            raise

    async def alone(self, work: Callable[[Connection], T]) -> T:
        with plain_errors():
            async with self._long_work.begin() as connection:
                await connection.execute(text("SELECT pg_advisory_xact_lock(:lock)"), {"lock": SCHEMA_LOCK})
                return await connection.run_sync(work)

    async def at_one_moment(self, work: Callable[[Connection], T]) -> T:
        with plain_errors():
            async with self._long_work.execution_options(isolation_level="REPEATABLE READ").begin() as connection:
                return await connection.run_sync(work)

    def relay(self, room_id: str, notice: str) -> None:
        self._unrelayed.append(f"{self._name} {room_id} {notice}")
        self._news.set()

    async def listen(self, moved: Moved, relayed: Relayed) -> None:
        """Notices only make other processes quick. One that is lost delays a move and nothing worse."""

        def heard(_connection: object, _pid: int, _channel: str, notice: object) -> None:
            sender, *rooms = str(notice).split()
            for room, _, seq in (room.partition(":") for room in rooms if sender != self._name):
                moved(room, int(seq))

        def overheard(_connection: object, _pid: int, _channel: str, notice: object) -> None:
            sender, room, relayed_text = str(notice).split(" ", 2)
            if sender != self._name:
                relayed(room, relayed_text)

        while True:
            with suppress(*DRIVER_ERRORS):
                connection = await self._connect()
                try:
                    connection.add_termination_listener(lambda _: self._news.set())
                    await connection.add_listener(CHANNEL, heard)
                    await connection.add_listener(RELAY_CHANNEL, overheard)
                    await self._announce(connection)
                finally:
                    connection.terminate()
            await asyncio.sleep(1)

    async def _announce(self, connection: Any) -> None:
        while not connection.is_closed():
            await self._news.wait()
            self._news.clear()
            rooms = [f"{room}:{seq}" for room, seq in self._unannounced.items()]
            self._unannounced.clear()
            for start in range(0, len(rooms), ROOMS_PER_NOTICE):
                notice = " ".join([self._name, *rooms[start : start + ROOMS_PER_NOTICE]])
                await connection.execute("SELECT pg_notify($1, $2)", CHANNEL, notice)
            for _ in range(len(self._unrelayed)):
                await connection.execute("SELECT pg_notify($1, $2)", RELAY_CHANNEL, self._unrelayed.popleft())
            await asyncio.sleep(ANNOUNCE_EVERY_SECONDS)

    async def close(self) -> None:
        await self._writer.idle()
        if self._held:
            self._held.terminate()
        await self._transactions.dispose()
        await super().close()
