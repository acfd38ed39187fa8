"""Postgres for tests: the server of TEST_DATABASE_URL, else a throwaway cluster."""

import asyncio
import os
import secrets
import shutil
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import asyncpg
import pytest

from tests.support.server import free_port

HOW_TO_GET_IT = "no Postgres: install it (apt install postgresql, brew install postgresql) or set TEST_DATABASE_URL"


def find_binaries():
    on_path = shutil.which("initdb")
    found = [Path(on_path)] if on_path else sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    return found[-1].parent if found else None


def sql(url, statement, *values):
    async def run():
        connection = await asyncpg.connect(url)
        try:
            return await connection.fetch(statement, *values)
        finally:
            await connection.close()

    # In a thread, since Playwright keeps an event loop running in this one.
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, run()).result()


@contextmanager
def scratch_database(server_url):
    name = f"tortuga_test_{secrets.token_hex(6)}"
    sql(server_url, f"CREATE DATABASE {name}")
    try:
        yield urlsplit(server_url)._replace(path=f"/{name}").geturl()
    finally:
        sql(server_url, f"DROP DATABASE {name} WITH (FORCE)")


class Cluster:
    def __init__(self, password=None):
        self._binaries = find_binaries()
        if self._binaries is None:
            pytest.skip("this needs a Postgres of its own: install it (apt install postgresql)")
        self._password = password
        self._folder = Path(tempfile.mkdtemp(prefix="tortuga-postgres-"))
        self._port = free_port()
        self.url = f"postgresql://tortuga@127.0.0.1:{self._port}/postgres"
        # Postgres refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self._folder, self._user)

    def __enter__(self):
        access = ["--auth=trust"]
        if self._password:
            (self._folder / "password").write_text(self._password)
            access = ["--auth=scram-sha-256", "--pwfile=password"]
        self._run("initdb", "--username=tortuga", *access, "--encoding=UTF8", "--locale=C", "--no-sync")
        self.start()
        return self

    def __exit__(self, *_):
        if (self._folder / "data/postmaster.pid").exists():
            self.crash()
        shutil.rmtree(self._folder)

    @property
    def pid(self):
        return int((self._folder / "data/postmaster.pid").read_text().split()[0])

    def start(self):
        options = f"-p {self._port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''"
        self._run("pg_ctl", "start", "--wait", "--timeout=120", "-l", self._folder / "log", "-o", options)

    def crash(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def _run(self, program, *arguments):
        command = [self._binaries / program, "-D", self._folder / "data", *arguments]
        done = subprocess.run(command, user=self._user, cwd=self._folder, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
