"""A real server process, on a port of its own, that a test may kill and start again."""

import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

from tests.support.launcher import ROOT, Forked

START_SECONDS = 120


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def environment(data_dir, database_url=None, **more):
    """The caller's own Tortuga settings never reach a test. Bytecode is kept, since tests start many servers."""
    dropped = ("TORTUGA_", "DATABASE_URL", "PYTHONDONTWRITEBYTECODE")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(dropped)}
    ours = {"TORTUGA_DATA_DIR": str(data_dir), "TORTUGA_RATE_LIMITS": "off", "DATABASE_URL": database_url or ""}
    return kept | ours | {"TORTUGA_WEBHOOK_HOSTS": "alerts.invalid"} | more


def wait_until(condition, what, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting until {what}"
        time.sleep(0.02)
    return result


class ServerProcess:
    def __init__(self, data_dir, database_url=None, *, module="app", arguments=(), cwd=ROOT, **env):
        self.data_dir = Path(data_dir)
        self.data_dir.mkdir(parents=True, exist_ok=True)
        self.database_url = database_url
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.env = environment(data_dir, database_url, **env)
        self._module = module
        self._cwd = cwd
        self._arguments = list(arguments)
        self._log = self.data_dir / f"server-{self.port}.log"
        self.process = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()

    @property
    def log(self):
        return self._log.read_text()

    def start(self):
        arguments = ["serve", "--port", str(self.port), *self._arguments]
        self._log.touch()
        # Another copy of the code, or workers, must do their own imports.
        if self._cwd == ROOT and not self._arguments:
            self.process = Forked(self._module, arguments, self.env, stdout=self._log, stderr=self._log)
        else:
            with self._log.open("a") as log:
                command = [sys.executable, "-m", self._module, *arguments]
                self.process = subprocess.Popen(
                    command, env=self.env, cwd=self._cwd, stdout=log, stderr=log, start_new_session=True
                )
        try:
            wait_until(self._answers, "the server answers", START_SECONDS)
        except BaseException:
            self.kill()
            raise
        return self

    def _answers(self):
        assert self.process.poll() is None, f"the server stopped:\n{self.log}"
        # Not httpx, whose client costs more to make than the wait between two tries.
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=START_SECONDS)) as connection:
            try:
                connection.request("GET", "/healthz")
                return connection.getresponse().status == 200
            except OSError:
                return False

    def kill(self):
        """As a power cut would: no handler runs, in the server or in its workers."""
        if self.process and self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()

    def restart(self):
        self.kill()
        self.start()

    def run(self, *arguments, typed="", check=False, timeout=300):
        """Another `tortuga` command, with this server's settings."""
        arguments = list(map(str, arguments))
        with tempfile.TemporaryDirectory() as folder:
            stdin, stdout, stderr = (Path(folder) / name for name in ("in", "out", "err"))
            stdin.write_text(typed)
            process = Forked(self._module, arguments, self.env, stdin=stdin, stdout=stdout, stderr=stderr)
            try:
                wait_until(lambda: process.poll() is not None, f"{arguments} ends", timeout)
            finally:
                if process.poll() is None:
                    os.killpg(process.pid, signal.SIGKILL)
            done = subprocess.CompletedProcess(arguments, process.wait(), stdout.read_text(), stderr.read_text())
        assert not (check and done.returncode), done.stderr
        return done
