"""The servers under test: each a fresh process on a core of its own."""

import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from bench.meters import cpu_seconds, resident_kb
from bench.stores import Store
from tests.support.server import environment, free_port

ROOT = Path(__file__).parents[1]
NODE = ROOT / "bench" / "node"
SERVER_CORE, GENERATOR_CORE = min(os.sched_getaffinity(0)), max(os.sched_getaffinity(0))
START_SECONDS = 120


def pinned_to(core: int) -> Callable[[], None]:
    return lambda: os.sched_setaffinity(0, {core})


@dataclass(frozen=True)
class Server:
    url: str
    pid: int

    @property
    def cpu_seconds(self) -> float:
        return cpu_seconds(self.pid)

    @property
    def resident_kb(self) -> int:
        return resident_kb(self.pid)


@contextmanager
def tortuga(store: Store) -> Iterator[Server]:
    """`tortuga serve` as a host runs it, but for the rate limits."""
    port = free_port()
    command = [sys.executable, "-m", "bench.reference", "serve", "--port", str(port)]
    with _running(command, port, environment(store.data_dir, store.url)) as server:
        yield server


@contextmanager
def peer(name: str, database_url: str | None = None) -> Iterator[Server]:
    port = free_port()
    command = ["node", str(NODE / "servers" / f"{name}.js"), str(port), *filter(None, [database_url])]
    with _running(command, port, {**os.environ, "NODE_ENV": "production"}) as server:
        yield server


@contextmanager
def _running(command: Sequence[str], port: int, env: dict[str, str]) -> Iterator[Server]:
    with tempfile.TemporaryFile("w+") as log:
        process = subprocess.Popen(
            command, cwd=ROOT, env=env, stdout=log, stderr=log, preexec_fn=pinned_to(SERVER_CORE)
        )
        try:
            _wait_for(process, port)
            yield Server(f"http://127.0.0.1:{port}", process.pid)
        except Exception as error:
            log.seek(0)
            error.add_note(f"The server's last words:\n{log.read()[-3000:]}")
            raise
        finally:
            process.kill()
            process.wait()


def _wait_for(process: subprocess.Popen[bytes], port: int) -> None:
    """Until it answers a request, whatever the answer."""
    deadline = time.monotonic() + START_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        with suppress(OSError), socket.create_connection(("127.0.0.1", port), START_SECONDS) as probe:
            probe.sendall(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n")
            if probe.recv(1):
                return
        time.sleep(0.01)
    raise RuntimeError("The server did not start.")
