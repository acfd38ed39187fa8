"""Uploading packs, listing them and taking them home."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response

from app.engine.views import Json
from app.packs.writing import pack_files, zipped
from app.rooms.refusal import Refusal
from app.store.packs import PackRecord, count_packs, let_go_of_pack, list_packs
from app.web import answers
from app.web.answers import answer, moment
from app.web.downloads import saved_as
from app.web.identity import Founder, Player
from app.web.limits import PACKS_PER_PLAYER
from app.web.problems import documented
from app.web.server import Here

router = APIRouter(prefix="/packs", tags=["packs"], responses=documented(401, 403, 404))

ZIP = "application/zip"
_FILE = {"schema": {"type": "string", "format": "binary"}}
A_ZIP = {"content": {ZIP: _FILE}}


async def stored_pack(pack_id: str, server: Here) -> PackRecord:
    pack = await server.harbour.shelf.find(pack_id)
    if pack is None:
        raise Refusal("not_found", "There is no such pack on this server.")
    return pack


StoredPack = Annotated[PackRecord, Depends(stored_pack)]


def _listing(pack: PackRecord) -> Json:
    about = {"id": pack.id, "game": pack.game, "name": pack.name, "description": pack.description}
    return about | {"created_at": moment(pack.created_at), **pack.changes}


@router.post(
    "",
    status_code=201,
    response_model=answers.Pack,
    openapi_extra={"requestBody": {"required": True, "content": {"application/octet-stream": _FILE}}},
)
async def upload_pack(
    request: Request,
    player: Founder,
    server: Here,
    filename: Annotated[str, Query(max_length=255, description="What faults call the file.")] = "pack.toml",
) -> Response:
    """The body is one TOML file or a zip. A refusal lists every fault under `faults`, and stores nothing."""
    held = await count_packs(server.database, player.id)
    server.limits.check_count(held, PACKS_PER_PLAYER, "packs on one player's list")
    checked = await server.examiner.check_upload(await request.body(), filename)
    return answer(_listing(await stored_pack(await server.harbour.shelf.keep(checked, player.id), server)), 201)


@router.get("", response_model=list[answers.Pack])
async def list_own_packs(player: Player, server: Here) -> Response:
    """Those that the caller uploaded, or imported with a campaign; the latest first."""
    return answer([_listing(pack) for pack in await list_packs(server.database, player.id)])


@router.get("/{pack_id}", response_model=answers.Pack)
async def read_pack(pack: StoredPack) -> Response:
    """It needs no token: whoever has the id may read the pack and play with it."""
    return answer(_listing(pack))


@router.get("/{pack_id}/file", response_class=Response, responses={200: A_ZIP})
async def download_pack(record: StoredPack, request: Request, server: Here) -> Response:
    """Its items as one TOML file, beside the JSON Schema. Uploading it gives the same id."""
    game, pack = server.harbour.game(record.game), await server.harbour.shelf.read(record.id)
    asset = await server.pack_assets.get(("file", record.id), ZIP, lambda: zipped(pack_files(game, pack)))
    response = asset.response(request, compress=False)
    response.headers.update(saved_as(record.name, ".zip"))
    return response


@router.delete("/{pack_id}", response_model=answers.Deleted)
async def remove_pack(player: Player, pack: StoredPack, server: Here) -> Response:
    """Take it off the caller's list. Rooms and campaigns keep it."""
    if not await let_go_of_pack(server.database, pack.id, player.id):
        raise Refusal("not_found", "This pack is not on your list.")
    return answer({"deleted": pack.id})
