"""A campaign as one JSON document, to keep or to carry to another server. It holds no token, seed or player."""

import json
from collections.abc import Awaitable, Callable
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from app.campaigns import chapters
from app.campaigns.campaign import Campaign, campaign_rules
from app.engine import Event, Outcome, Save
from app.engine.formats import NewerFormat
from app.engine.game import AnyGame, convert_options
from app.engine.views import Json, plain
from app.packs.checking import Checked
from app.packs.files import ZIP_MAGIC
from app.packs.pack import game_with
from app.rooms import saves
from app.rooms.harbour import Harbour
from app.rooms.names import clean_name
from app.rooms.refusal import Refusal
from app.store.campaigns import SaveRecord, last_revision_outside, update_campaign
from app.store.people import Person
from app.store.rooms import Pace
from app.store.tables import now

FORMAT = "tortuga-campaign"
VERSION = 1
EXPORTS_REMEMBERED = 20

Small = Annotated[int, Meta(ge=0, le=10_000)]
Version = Annotated[int, Meta(ge=1)]


class ExportedChapter(Struct, forbid_unknown_fields=True):
    chapter: Small
    outcome: Outcome


class ExportedPack(Struct, forbid_unknown_fields=True):
    id: str
    document: str
    """JSON, kept as text so that no tool reorders its keys."""


CheckPack = Callable[[str, str], Awaitable[Checked]]
"""Takes the document and the id of a pack. Raises Faulty."""


class Export(Struct, forbid_unknown_fields=True, omit_defaults=True):
    format: str
    version: Version
    game: str
    name: str
    options: Json
    pace: Pace
    chapter: Small
    outcome: Outcome | None
    history: list[ExportedChapter]
    state_version: Version
    state: Json
    sheet_version: Version
    sheets: list[Json]
    pack: ExportedPack | None = None
    """Left out if there is none, so that the export also opens on a server that knows no packs."""


async def export(harbour: Harbour, campaign: Campaign, player: Person) -> Export:
    """As of the last finished room. It shows the host every secret on the sheets, so the crew is told."""
    record, open_room = campaign.record, campaign.open_room
    if player != record.crew.host:
        raise Refusal("host_only", "Only the host can export the campaign.")
    exports = [*record.exports, {"name": player.name, "at": now()}][-EXPORTS_REMEMBERED:]
    await harbour.database.commit(update_campaign(record.id, exports=exports))
    if open_room:
        await (await harbour.enter(open_room)).announce(Event("room.campaign_exported", {"name": player.name}))
        revision = await last_revision_outside(harbour.database, record.id, open_room.id)
        campaign = await Campaign.load(harbour, record, revision)
    pack = await harbour.shelf.read(record.pack) if record.pack else None
    document = {
        "format": FORMAT,
        "version": VERSION,
        "pack": pack and {"id": record.pack, "document": pack.document},
        "game": record.game,
        "name": record.name,
        "options": record.options,
        "pace": record.pace,
        "history": [{"chapter": past["chapter"], "outcome": past["outcome"]} for past in campaign.history],
        **plain(saves.to_record(campaign.rules, campaign.save)),
    }
    return msgspec.convert(document, Export)


async def import_campaign(harbour: Harbour, host: Person, file: bytes, check_pack: CheckPack) -> str:
    document = None
    try:
        document = _read(file)
        if document.game not in harbour.games:
            raise _refusal("unknown_game", f"This export is of {document.game!r}, a game that this server lacks.")
        game = harbour.game(document.game)
        name = clean_name(document.name)
        checked = await check_pack(document.pack.document, document.pack.id) if document.pack else None
        if checked:
            if checked.pack.game != game.id:
                raise ValueError(f"its pack is for {checked.pack.game}, not {game.id}")
            game = game_with(game, checked.pack)
        options = plain(convert_options(document.options, campaign_rules(game).options))
        save = _playable_save(game, document)
    except NewerFormat as error:
        raise _refusal("newer", f"This export comes from a newer version of Tortuga: {error}.") from None
    except RecursionError:
        raise _refusal("not_an_export", "This export is malformed: it is nested too deep.") from None
    except (ValueError, OverflowError) as error:
        raise _refusal("unplayable" if document else "not_an_export", f"This export is malformed: {error}") from None
    history, pace = plain(document.history), document.pace
    pack = await harbour.shelf.keep(checked, host.id) if checked else None
    return await chapters.store_new(harbour, host, game, name, options, save, pace=pace, pack=pack, history=history)


def _refusal(reason: str, detail: str) -> Refusal:
    return Refusal("invalid_request", detail, {"key": f"import.{reason}", "params": {}})


def _read(file: bytes) -> Export:
    if not file.strip():
        raise ValueError("the file is empty")
    if file.startswith(ZIP_MAGIC):
        raise ValueError("it is a zip; unpack it, and import the .json file inside")
    try:
        text = file.decode(json.detect_encoding(file))  # UTF-8 or UTF-16, with or without a byte-order mark.
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise ValueError(f"line {line} is not UTF-8, and may be Windows-1252; save the file as UTF-8") from None
    try:
        document = json.loads(text)
    except json.JSONDecodeError as error:
        raise ValueError(f"it is not valid JSON ({error})") from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise ValueError(f'it is not a campaign export, which starts with "format": "{FORMAT}"')
    if isinstance(version := document.get("version"), int) and version > VERSION:
        raise NewerFormat(f"its format is {version}; this Tortuga reads up to {VERSION}")
    _check_storable(document)
    return msgspec.convert(document, Export)


def _check_storable(value: Any, path: str = "$") -> None:
    if isinstance(value, dict):
        for key, item in value.items():
            _check_storable(key, path)
            _check_storable(item, f"{path}.{key}")
    elif isinstance(value, list):
        for index, item in enumerate(value):
            _check_storable(item, f"{path}[{index}]")
    elif isinstance(value, str) and ("\0" in value or value.encode(errors="replace").decode() != value):
        raise ValueError(f"the text at `{path}` holds a character that cannot be stored")
    elif isinstance(value, int | float) and not abs(value) < 2**53:
        raise ValueError(f"the number at `{path}` is too large")


def _playable_save(game: AnyGame, document: Export) -> Save:
    rules = campaign_rules(game)
    game.check_seats(len(document.sheets))
    save = saves.from_record(rules, msgspec.convert(plain(document), SaveRecord))
    rules.check(game.content, save)
    try:
        rules.view(save.state, game.content)
        for sheet in save.sheets:
            rules.sheet_view(sheet, game.content, True)
    except LookupError as error:
        raise ValueError(f"it names something that {game.title} does not have: {error}") from None
    return save
