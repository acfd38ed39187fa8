"""`tortuga serve`."""

import os
import socket
import tempfile
from contextlib import suppress
from functools import partial
from typing import Annotated

import typer
import uvicorn
from uvicorn.supervisors import Multiprocess

from app.cli.setup import read_settings, stop, with_database
from app.metrics import MULTIPROCESS_FOLDER
from app.settings import Settings
from app.store.database import Database
from app.store.errors import SetupError
from app.store.migrate import migrate
from app.store.opening import writable_folder
from app.web.limits import FRAME_BYTES

HEARTBEAT_SECONDS = 20


def serve(
    host: Annotated[str, typer.Option(help="0.0.0.0 lets other machines in.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535)] = 8000,
    workers: Annotated[int, typer.Option(min=1, help="More than one needs Postgres.")] = 1,
) -> None:
    """Migrate the database, print the address to open, and serve."""
    settings = read_settings()
    label = with_database(settings, partial(_prepare, settings, workers))
    listener = _listen(host, port)
    typer.echo(f"Tortuga is at {_address(settings, host, listener.getsockname()[1])}/ ({label})")
    run_server("app.web.app:from_environment", listener, workers)


def run_server(factory: str, listener: socket.socket, workers: int) -> None:
    config = uvicorn.Config(
        factory,
        factory=True,
        workers=workers,
        log_config=None,
        access_log=False,
        server_header=False,
        ws="app.web.wire:Wire",
        ws_max_size=FRAME_BYTES,
        ws_ping_interval=HEARTBEAT_SECONDS,
        ws_ping_timeout=HEARTBEAT_SECONDS,
        ws_per_message_deflate=False,  # Patches are small; deflating them would add half again to a move's cost.
        timeout_keep_alive=75,  # Longer than a proxy's own, so that it never reuses a connection as we close it.
        timeout_graceful_shutdown=5,
        timeout_worker_healthcheck=30,
    )
    with suppress(KeyboardInterrupt):
        if workers == 1:
            uvicorn.Server(config).run([listener])
            return
        with tempfile.TemporaryDirectory(prefix="tortuga-metrics-") as shared:
            os.environ.setdefault(MULTIPROCESS_FOLDER, shared)
            Multiprocess(config, sockets=[listener]).run()


async def _prepare(settings: Settings, workers: int, database: Database) -> str:
    if workers > 1 and not database.shared:
        raise SetupError("Several workers need Postgres. Set DATABASE_URL, or leave out --workers.")
    writable_folder(settings.data_dir)
    await migrate(database, settings.data_dir)
    return database.label


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        stop(f"Cannot listen on {host}:{port}: {error.strerror}. Choose another --host or --port.")
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    listener.set_inheritable(True)
    return listener


def _address(settings: Settings, host: str, port: int) -> str:
    if settings.public_url:
        return settings.public_url
    name = "localhost" if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
    return f"http://{name}:{port}"
