from typing import Annotated, Any, Literal

import msgspec
from fastapi import APIRouter, Query, Request, Response

from app.engine import LANGUAGES
from app.engine.game import AnyGame
from app.engine.views import Json
from app.rooms.refusal import Refusal
from app.web import answers
from app.web.answers import encode
from app.web.assets import JSON, Asset
from app.web.problems import documented
from app.web.server import Here, Server

router = APIRouter(tags=["games"])


@router.get("/games", response_model=list[answers.Game])
async def list_games(request: Request, server: Here) -> Response:
    return Asset(encode([_listing(game) for game in server.harbour.games.values()]), JSON).response(request)


@router.get("/games/{game_id}/content", response_model=dict[str, list[answers.ContentItem]], responses=documented(404))
async def read_content(game_id: str, request: Request, server: Here, lang: Literal["en", "fr"] = "en") -> Response:
    """Cards, tiles and sheets with their text, by kind."""
    return server.assets.catalogue(_game(server, game_id), lang).response(request)


@router.get("/games/{game_id}/rules", response_model=dict[str, str], responses=documented(404))
async def read_rules(game_id: str, request: Request, server: Here) -> Response:
    """The text of each numbered rule that events cite, in English."""
    return server.assets.rules(_game(server, game_id)).response(request)


@router.get("/locales/{lang}", response_model=dict[str, str], responses=documented(404))
async def read_locale(
    lang: str,
    request: Request,
    server: Here,
    game: Annotated[str | None, Query(description="Leave out what only other games' tables need.")] = None,
    shell: Annotated[bool, Query(description="With false and a game, send that game's own keys alone.")] = True,
) -> Response:
    """A flat map from message key to template."""
    if lang not in LANGUAGES:
        raise Refusal("not_found", f"There is no language {lang!r}; the languages are: {', '.join(LANGUAGES)}.")
    if game and not shell:
        return server.assets.own_words(_game(server, game), lang).response(request)
    return server.assets.locale(lang, _game(server, game).id if game else game).response(request)


def _game(server: Server, game_id: str) -> AnyGame:
    try:
        return server.harbour.game(game_id)
    except Refusal as refusal:
        raise Refusal("not_found", refusal.detail) from None


def _listing(game: AnyGame) -> Json:
    return {
        "id": game.id,
        "title": game.title,
        "seats": {"min": game.seats[0], "max": game.seats[-1]},
        "usual_seats": game.usual_seats,
        "campaign": game.campaign is not None,
        "options": _schema(game.options),
        "campaign_options": _schema(game.campaign.options) if game.campaign else None,
        "settings": dict(game.settings),
        "renames": game.rename is not None,
        "corrections": bool(game.campaign and game.campaign.correct),
        "teams": game.teammates is not None,
        "roster": bool(game.campaign and game.campaign.bench),
    }


def _schema(options: type[msgspec.Struct]) -> Json:
    """One flat object with no `$ref`, and its choices in the order that the game gives them."""
    schema: dict[str, Any] = msgspec.json.schema(options)["$defs"][options.__name__]
    for field in msgspec.structs.fields(options):
        if "enum" in schema["properties"][field.name]:
            schema["properties"][field.name]["enum"] = list(field.type.__args__)
    return schema
