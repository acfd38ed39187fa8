"""The games, their content and their rules."""

from typing import Annotated, Any, Literal

import msgspec
from fastapi import APIRouter, Query, Request, Response

from app.engine.game import AnyGame
from app.engine.views import Json
from app.packs.json_schema import json_schema
from app.packs.writing import built_in_files, zipped
from app.rooms.refusal import Refusal
from app.web import answers
from app.web.answers import answer, encode
from app.web.assets import JSON, Asset
from app.web.downloads import saved_as
from app.web.parts import cut_into_parts, part_names
from app.web.problems import documented
from app.web.routes.packs import A_ZIP, ZIP, stored_pack
from app.web.server import Here, Server

router = APIRouter(tags=["games"])

PackId = Annotated[str | None, Query(description="As it is with this pack.")]


@router.get("/games", response_model=list[answers.Game])
async def list_games(request: Request, server: Here) -> Response:
    return Asset(encode([_listing(game) for game in server.harbour.games.values()]), JSON).response(request)


@router.get("/games/{game_id}", response_model=answers.Game, responses=documented(404))
async def read_game(game_id: str, server: Here, pack: PackId = None) -> Response:
    """With a pack, the options offer its chapters, scenarios or missions."""
    return answer(_listing(await game_with(server, game_id, pack)))


@router.get("/games/{game_id}/schema", response_model=dict[str, Any], responses=documented(404))
async def read_pack_schema(game_id: str, request: Request, server: Here) -> Response:
    """The JSON Schema of a pack's files, for TOML editors."""
    game = _game_with_packs(server, game_id)
    asset = await server.pack_assets.get(("schema", game.id), JSON, lambda: encode(json_schema(game)))
    return asset.response(request)


@router.get("/games/{game_id}/pack", response_class=Response, responses={200: A_ZIP} | documented(404))
async def export_built_in_pack(game_id: str, request: Request, server: Here) -> Response:
    """The built-in content as a pack to edit, as `tortuga pack export` writes it."""
    game = _game_with_packs(server, game_id)
    asset = await server.pack_assets.get(("file", game.id), ZIP, lambda: zipped(built_in_files(game)))
    response = asset.response(request, compress=False)
    response.headers.update(saved_as(f"{game.id} pack", ".zip"))
    return response


@router.get("/games/{game_id}/content", response_model=dict[str, list[answers.ContentItem]], responses=documented(404))
async def read_content(
    game_id: str, request: Request, server: Here, lang: Literal["en", "fr"] = "en", pack: PackId = None
) -> Response:
    """Cards, tiles and sheets with their text, by kind."""
    game = await game_with(server, game_id, pack)
    if not pack:
        return server.assets.catalogue(game, lang).response(request)

    def catalogue() -> bytes:
        return encode(game.catalogue(game.content, game.wording(lang)))

    return (await server.pack_assets.get(("content", pack, lang), JSON, catalogue)).response(request)


@router.get("/games/{game_id}/parts/{name}", response_model=answers.Part, responses=documented(404))
async def read_part(
    game_id: str, name: str, request: Request, server: Here, lang: Literal["en", "fr"] = "en", pack: PackId = None
) -> Response:
    """Some of a game's templates and content. Every game has `core`, which is all that is in no other part."""
    game = await game_with(server, game_id, pack)
    if name not in (names := part_names(game)):
        raise Refusal("not_found", f"{game.title} has no part {name!r}; its parts are: {', '.join(names)}.")
    if not pack:
        return server.assets.part(game, lang, name).response(request)

    def part() -> bytes:
        return encode(cut_into_parts(game, lang)[name])

    return (await server.pack_assets.get(("part", pack, lang, name), JSON, part)).response(request)


@router.get("/games/{game_id}/rules", response_model=dict[str, str], responses=documented(404))
async def read_rules(game_id: str, request: Request, server: Here, lang: Literal["en", "fr"] = "en") -> Response:
    """The text of each numbered rule that events cite."""
    return server.assets.rules(game_called(server, game_id), lang).response(request)


@router.get("/games/{game_id}/rules/headings", response_model=list[answers.RuleSection], responses=documented(404))
async def read_rule_headings(
    game_id: str, request: Request, server: Here, lang: Literal["en", "fr"] = "en"
) -> Response:
    """The sections that the numbered rules fall into, in reading order."""
    return server.assets.rule_headings(game_called(server, game_id), lang).response(request)


def game_called(server: Server, game_id: str) -> AnyGame:
    try:
        return server.harbour.game(game_id)
    except Refusal as refusal:
        raise Refusal("not_found", refusal.detail) from None


async def game_with(server: Server, game_id: str, pack_id: str | None) -> AnyGame:
    game = game_called(server, game_id)
    if pack_id and (await stored_pack(pack_id, server)).game != game.id:
        raise Refusal("not_found", f"That pack is not for {game.id}.")
    return await server.harbour.game_with(game.id, pack_id or None)


def _game_with_packs(server: Server, game_id: str) -> AnyGame:
    game = game_called(server, game_id)
    if game.packs is None:
        raise Refusal("not_found", f"{game.title} takes no packs.")
    return game


def _listing(game: AnyGame) -> Json:
    return {
        "id": game.id,
        "title": game.title,
        "seats": {"min": game.seats[0], "max": game.seats[-1]},
        "usual_seats": game.usual_seats,
        "campaign": game.campaign is not None,
        "options": _schema(game.options),
        "campaign_options": _schema(game.campaign.options) if game.campaign else None,
        "settings": {name: {"choices": each.choices, "default": each.default} for name, each in game.settings.items()},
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
