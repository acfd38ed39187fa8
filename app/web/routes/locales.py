"""The templates that word messages."""

from typing import Annotated, Literal

import msgspec
from fastapi import APIRouter, Query, Request, Response

from app.engine import LANGUAGES
from app.rooms.refusal import Refusal
from app.web.answers import encode
from app.web.assets import JSON
from app.web.problems import documented
from app.web.routes.games import PackId, game_called, game_with
from app.web.routes.packs import stored_pack
from app.web.server import Here

router = APIRouter(tags=["games"])


@router.get("/locales/{lang}", response_model=dict[str, str], responses=documented(404))
async def read_locale(
    lang: str,
    request: Request,
    server: Here,
    game: Annotated[str | None, Query(description="Leave out what only other games' tables need.")] = None,
    pack: PackId = None,
    shell: Annotated[bool, Query(description="With false and a game, send that game's own keys alone.")] = True,
) -> Response:
    """A flat map from message key to template."""
    if lang not in LANGUAGES:
        raise Refusal("not_found", f"There is no language {lang!r}; the languages are: {', '.join(LANGUAGES)}.")
    if game and not shell:
        usual = server.assets.own_words(game_called(server, game), lang)
    else:
        usual = server.assets.locale(lang, game_called(server, game).id if game else game)
    if not pack:
        return usual.response(request)
    packed = await game_with(server, game or (await stored_pack(pack, server)).game, pack)

    def locale() -> bytes:
        return encode(msgspec.json.decode(usual.body) | packed.templates(lang))

    return (await server.pack_assets.get(("locale", pack, usual.etag), JSON, locale)).response(request)


@router.get("/locales/{lang}/library", response_model=dict[str, str])
async def read_library_words(lang: Literal["en", "fr"], request: Request, server: Here) -> Response:
    """The templates of the compendium and of a pack's faults, which a locale asked for with `game` leaves out."""
    return server.assets.library[lang].response(request)
