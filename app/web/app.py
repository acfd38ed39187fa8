"""The FastAPI application."""

import gc
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from importlib.metadata import version

import msgspec
from fastapi import FastAPI

from app import logs, metrics
from app.campaigns.portable import Export
from app.engine.game import AnyGame
from app.games import GAMES
from app.rooms.harbour import Harbour
from app.settings import Settings
from app.store.opening import open_database
from app.web import pages, socket
from app.web.assets import Assets
from app.web.guard import Guard
from app.web.limits import Limits
from app.web.problems import Problem, answer_errors_as_problems, documented
from app.web.routes import campaigns, chat, crew, games, locales, me, packs, play, players, rooms
from app.web.server import Server

COLLECTOR_THRESHOLDS = (10_000, 3, 3)


def create_app(settings: Settings, registry: Mapping[str, AnyGame] = GAMES) -> FastAPI:
    """The database must be migrated already."""
    database = open_database(settings)
    harbour = Harbour(database, registry, settings.webhook_hosts)
    server = Server(settings, database, harbour, Assets(registry), Limits(on=settings.rate_limits))
    if settings.metrics:
        metrics.enable()

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        _spare_the_collector()
        server.harbour.open()
        yield
        await server.harbour.close()
        await database.close()

    app = FastAPI(
        title="Tortuga",
        summary="Pirate board games for remote friends.",
        version=version("tortuga"),
        root_path=settings.path_prefix,
        lifespan=lifespan,
        # FastAPI's own pages load their scripts from another site.
        docs_url=None,
        redoc_url=None,
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.server = server
    app.add_middleware(Guard, rates=server.limits)
    answer_errors_as_problems(app)

    # Each is included directly: FastAPI builds a route again for every router that it passes through.
    for routes in (players, me, games, locales, packs, rooms, play, chat, campaigns, crew, socket):
        app.include_router(routes.router, prefix="/api/v1", responses=documented(413, 422, 429, 500, 503))
    app.include_router(pages.router)
    _describe_the_rest(app)
    return app


def _spare_the_collector() -> None:
    """Code and content live for ever, so no collection need walk them. A move's own garbage has few cycles."""
    gc.freeze()
    gc.set_threshold(*COLLECTOR_THRESHOLDS)


def _describe_the_rest(app: FastAPI) -> None:
    """Add the schemas that routes name by reference, when the document is first asked for."""
    generate = app.openapi

    def openapi() -> dict[str, object]:
        document = generate()
        _, exports = msgspec.json.schema_components([Export], ref_template="#/components/schemas/{name}")
        schemas = document["components"]["schemas"]
        schemas.update(exports | schemas, Problem=Problem.model_json_schema())
        return document

    app.openapi = openapi  # type: ignore[method-assign]


def from_environment() -> FastAPI:
    """What each worker process calls."""
    settings = Settings()
    logs.configure(settings.log_format)
    return create_app(settings)
