"""A pack as it is stored, and the game that it makes.

Only what the pack says is stored, and it is laid over the built-in content of the day. It was checked when it came,
and is not checked again, so stricter checks never shut it out.
"""

import dataclasses
from collections.abc import Callable, Iterable, Mapping
from hashlib import blake2b
from typing import Any

import msgspec
from msgspec import Struct, structs

from app.engine import Catalogue, Wording
from app.engine.formats import NewerFormat, current_version
from app.engine.game import AnyGame
from app.packs.budget import budgeted
from app.packs.shapes import rules_of

ID_PATTERN = r"[0-9a-f]{32}"
INERT_BRACE = "{\u2060"
"""With a word joiner, which is not shown, a brace opens no placeholder for any client."""

Ids = dict[str, list[str]]
"""By kind."""


class Pack(Struct, frozen=True, forbid_unknown_fields=True):
    game: str
    format: int
    name: str
    description: str
    items: dict[str, dict[str, Any]]
    """Tidied TOML, by kind."""
    remove: Ids

    @property
    def document(self) -> str:
        return msgspec.json.encode(self).decode()

    @property
    def id(self) -> str:
        return blake2b(self.document.encode(), digest_size=16).hexdigest()


read_document = msgspec.json.Decoder(Pack).decode


class Changes(Struct, frozen=True):
    """An item that is the same as the built-in one is in none of these."""

    adds: Ids
    replaces: Ids
    removes: Ids

    @property
    def touched(self) -> list[tuple[str, str]]:
        return [(kind, key) for ids in (self.adds, self.replaces) for kind, keys in ids.items() for key in keys]


def current_items(game: AnyGame, items: dict[str, Any], written_in: int) -> dict[str, Any]:
    upgrades = rules_of(game).upgrades
    if written_in > current_version(upgrades):
        raise NewerFormat(f"its pack has the format {written_in}; this Tortuga reads up to {current_version(upgrades)}")
    for upgrade in upgrades[written_in - 1 :]:
        items = upgrade(items)
    return items


def content_with(game: AnyGame, items: Mapping[str, Any], remove: Mapping[str, Iterable[str]]) -> Any:
    """An item that is replaced keeps its place, and new ones come last."""
    kinds = structs.asdict(game.content)
    for field in structs.fields(game.content):
        kind, built_in = field.name, kinds[field.name]
        if isinstance(built_in, dict):
            shape: Any = field.type
            own = {key: msgspec.convert(item, _item_type(shape)) for key, item in items.get(kind, {}).items()}
            gone = set(remove.get(kind, ()))
            kinds[kind] = {key: item for key, item in built_in.items() if key not in gone} | own
        elif kind in items:
            kinds[kind] = msgspec.convert(items[kind], field.type)
    return type(game.content)(**kinds)


def _item_type(kind: Any) -> Any:
    return (kind.__origin__ if hasattr(kind, "__metadata__") else kind).__args__[1]


def overtaken(game: AnyGame, items: Mapping[str, Any]) -> Ids:
    """Built-in chapters and the like that took, in a later release, a number that the pack already had."""
    found = {}
    for kind in rules_of(game).numbered:
        own = items.get(kind, {})
        taken = {item["number"] for item in own.values()}
        built_in = getattr(game.content, kind).items()
        found[kind] = [key for key, item in built_in if key not in own and item.number in taken]
    return found


def game_with(game: AnyGame, pack: Pack) -> AnyGame:
    """Raises ValueError if this release cannot read it."""
    items = current_items(game, msgspec.to_builtins(pack.items), pack.format)
    late = overtaken(game, items)
    remove = {kind: [*pack.remove.get(kind, ()), *late.get(kind, ())] for kind in (*pack.remove, *late)}
    return playing(game, content_with(game, items, remove))


def playing(game: AnyGame, content: object) -> AnyGame:
    """The game with content that is not ours: its moves are budgeted, and its text is never a template."""

    def names(content: object, wording: Wording) -> dict[str, str]:
        found = game.names(content, wording).items()
        return {key: text.replace(INERT_BRACE, "{").replace("{", INERT_BRACE) for key, text in found}

    def catalogue(content: object, wording: Wording) -> Catalogue:
        written = msgspec.json.encode(game.catalogue(content, wording)).replace(INERT_BRACE.encode(), b"{")
        return msgspec.json.decode(written, type=Catalogue)

    refit: Callable[[AnyGame], AnyGame] = rules_of(game).refit
    return refit(dataclasses.replace(game, content=content, step=budgeted(game.step), names=names, catalogue=catalogue))


def changes_of(built_in: Any, content: Any) -> Changes:
    changes = Changes({}, {}, {})
    for kind, old in structs.asdict(built_in).items():
        new = getattr(content, kind)
        if not isinstance(old, dict):
            old, new = {kind: old}, {kind: new}
        adds = [key for key in new if key not in old]
        replaces = [key for key in new if key in old and not _same(old[key], new[key])]
        removes = [key for key in old if key not in new]
        for ids, keys in ((changes.adds, adds), (changes.replaces, replaces), (changes.removes, removes)):
            if keys:
                ids[kind] = keys
    return changes


def _same(one: object, other: object) -> bool:
    """Some items compare by identity."""
    return one is other or msgspec.json.encode(one) == msgspec.json.encode(other)
