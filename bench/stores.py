"""The databases that the servers write to, all thrown away afterwards."""

import asyncio
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Self, TypeVar

from sqlalchemy import Connection, func, select

from app.settings import Settings
from app.store.opening import open_database
from app.store.tables import moves
from bench.meters import children_cpu_seconds
from tests.support.postgres import Cluster, scratch_database, sql

T = TypeVar("T")


@dataclass(frozen=True)
class Postgres:
    """A cluster with Postgres's default settings, so every commit is synced to disk."""

    cluster: Cluster

    @contextmanager
    def database(self) -> Iterator[str]:
        with scratch_database(self.cluster.url) as url:
            yield url

    def cpu_seconds(self) -> float:
        return children_cpu_seconds(self.cluster.pid)

    @property
    def version(self) -> str:
        return str(sql(self.cluster.url, "SHOW server_version")[0][0].split()[0])


@dataclass(frozen=True)
class Store:
    """Where one Tortuga keeps its rooms: Postgres if there is a URL, else SQLite."""

    data_dir: Path
    url: str | None

    @classmethod
    @contextmanager
    def new(cls, url: str | None) -> Iterator[Self]:
        with tempfile.TemporaryDirectory(prefix="tortuga-bench-") as folder:
            yield cls(Path(folder), url)

    def run(self, work: Callable[[Connection], T]) -> T:
        async def opened() -> T:
            database = open_database(Settings(data_dir=self.data_dir, DATABASE_URL=self.url))  # type: ignore[call-arg]
            try:
                return await database.alone(work)
            finally:
                await database.close()

        return asyncio.run(opened())

    def check_holds(self, shown: int) -> None:
        """The server has been killed by now, so whatever it showed without committing is missing."""
        stored = self.run(lambda connection: connection.scalar(select(func.count()).where(moves.c.type == "answer")))
        if stored != shown:
            raise RuntimeError(f"{shown} moves were shown, and {stored} stored.")
