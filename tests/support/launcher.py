"""Real `tortuga` processes, forked from one that has done the imports: they are most of the cost of a start."""

import asyncio
import atexit
import gc
import importlib
import json
import os
import runpy
import subprocess
import sys
import tempfile
import threading
import time
import traceback
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parents[2]
PRELOADED = [
    *("app.cli", "app.web.app", "app.web.wire", "tests.support.toy", "sqlalchemy.dialects.postgresql.asyncpg"),
    *("uvicorn.lifespan.on", "uvicorn.loops.auto", "uvicorn.protocols.http.auto", "websockets.server"),
]

_asking = threading.Lock()


class Forked:
    """The part of `subprocess.Popen` that the tests use. The process leads a group of its own."""

    def __init__(self, module, arguments, env, *, stdin=os.devnull, stdout, stderr):
        streams = [str(path) for path in (stdin, stdout, stderr)]
        self.pid = _ask(start={"module": module, "arguments": arguments, "env": env, "streams": streams})
        self.returncode = None

    def poll(self):
        if self.returncode is None:
            self.returncode = _ask(poll=self.pid)
        return self.returncode

    def wait(self):
        while self.poll() is None:
            time.sleep(0.01)
        return self.returncode


@cache
def _launcher():
    env = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    launcher = subprocess.Popen([sys.executable, "-m", __name__], cwd=ROOT, env=env, **pipes)
    atexit.register(launcher.communicate)
    return launcher


def _ask(**request):
    with _asking:
        launcher = _launcher()
        print(json.dumps(request), file=launcher.stdin, flush=True)
        return json.loads(launcher.stdout.readline())


def _serve():
    for module in PRELOADED:
        importlib.import_module(module)
    _share_assets()
    asyncio.run(_rehearse())
    gc.freeze()
    for line in sys.stdin:
        request = json.loads(line)
        if "poll" in request:
            ended, status = os.waitpid(request["poll"], os.WNOHANG)
            answer = os.waitstatus_to_exitcode(status) if ended else None
        elif (answer := os.fork()) == 0:
            os._exit(_run(**request["start"]))
        print(json.dumps(answer), flush=True)


def _share_assets():
    """Reading the client's files and wording the games is half of a start, and nearly always gives the same."""
    from app import bundled
    from app.games import GAMES
    from app.web import app
    from app.web.assets import Assets
    from tests.support.toy import DIG

    made = {(bundled.STATIC, *games): Assets(games) for games in (dict(GAMES), GAMES | {DIG.id: DIG})}
    app.Assets = lambda games: made.get((bundled.STATIC, *games)) or Assets(games)


async def _rehearse():
    """A first start also pays for late imports and the libraries' caches, and a fork inherits those too."""
    from app.settings import Settings
    from app.store.migrate import migrate
    from app.store.opening import open_database
    from app.web.app import create_app

    with tempfile.TemporaryDirectory() as folder:
        settings = Settings.model_construct(data_dir=Path(folder))
        database = open_database(settings)
        await migrate(database, settings.data_dir)
        await database.close()
        create_app(settings)


def _run(module, arguments, env, streams):
    os.setsid()
    for number, path in enumerate(streams):
        os.dup2(os.open(path, os.O_WRONLY | os.O_APPEND | os.O_CREAT if number else os.O_RDONLY), number)
    os.environ.clear()
    os.environ.update(env)
    sys.argv = [module, *arguments]
    try:
        runpy.run_module(module, run_name="__main__")
    except SystemExit as stop:
        return stop.code or 0
    except BaseException:
        traceback.print_exc()
        return 1
    finally:
        sys.stdout.flush()
        sys.stderr.flush()
    return 0


if __name__ == "__main__":
    _serve()
