"""From a pack's files to its tidied items: the header, the kinds, the ids, and `based_on`."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path as FilePath
from typing import Any

from msgspec.inspect import DictType, IntType, StrType, StructType, VarTupleType

from app.engine.content import read_toml
from app.engine.formats import current_version
from app.engine.game import AnyGame
from app.engine.proofreading import PackRules, closest
from app.packs import limits
from app.packs.faults import Fault, Faulty, Path, fault
from app.packs.files import Source
from app.packs.pack import Ids, Pack, current_items
from app.packs.reader import Reader, Unusable, keyword, listed
from app.packs.shapes import BASED_ON, HEADER, ID, ORIGIN, REMOVE, item_shape, kinds_of, rules_of

HEADER_KEYS = ("game", "name", "description", "format")
SCHEMA_LINE = re.compile(r"^\s*#:schema .*?([a-z-]+)(?:\.schema\.json|/schema)\s*$", re.MULTILINE)
_NO_RULES = PackRules(faults=lambda _: [])


@dataclass
class Draft:
    """A pack as far as it could be read."""

    game: AnyGame
    name: str
    description: str = ""
    items: dict[str, dict[str, Any]] = field(default_factory=dict)
    remove: Ids = field(default_factory=dict)
    homes: dict[Path, Source] = field(default_factory=dict)
    """Where each item was written."""
    left_out: list[Path] = field(default_factory=list)

    @property
    def pack(self) -> Pack:
        items = {kind: self.items[kind] for kind in kinds_of(self.game) if self.items.get(kind)}
        remove = {kind: sorted(set(keys)) for kind, keys in sorted(self.remove.items()) if keys}
        version = current_version(rules_of(self.game).upgrades)
        return Pack(self.game.id, version, self.name, self.description, items, remove)


def content_folder(game: AnyGame) -> FilePath:
    return game.locales.parent / "content"


_built_in = cache(read_toml)


def read_draft(sources: Sequence[Source], games: Mapping[str, AnyGame], faults: list[Fault]) -> Draft:
    """Raises Faulty if nothing can be read without knowing more."""
    header, home = _header(sources, faults)
    known = [game.id for game in games.values() if game.packs]
    named = header.get("game") or next((hint[1] for each in sources if (hint := SCHEMA_LINE.search(each.text))), "")
    meant = next((each for each in known if _letters(named) in (_letters(each), _letters(games[each].title))), None)
    if meant is None:
        if named or all(source.data is not None for source in sources):
            guess = closest(str(named), known)
            faults.append(fault("no_game", (HEADER, "game"), file=home.name, known=listed(known), closest=guess))
        raise Faulty(faults)
    game = games[meant]
    draft = Draft(game, game.title, homes={(HEADER,): home})
    reader = Reader(rules_of(game), faults)
    written_in = _read_header(draft, header, reader)
    if written_in > (most := current_version(rules_of(game).upgrades)):
        raise Faulty([fault("newer_format", (HEADER, "format"), file=home.name, value=written_in, most=most)])
    for source in sources:
        before = len(faults)
        tables = {key: value for key, value in (source.data or {}).items() if not keyword(key, [HEADER])}
        _read_tables(draft, source, current_items(game, tables, written_in), reader)
        for each in faults[before:]:
            each.file = source.name
    draft.left_out = reader.left_out
    return draft


def _letters(name: object) -> str:
    return re.sub(r"[\W_]", "", str(name).lower())


def _header(sources: Sequence[Source], faults: list[Fault]) -> tuple[dict[str, Any], Source]:
    """Several files may have one, so that each can also be a pack by itself. The first counts."""
    headers = []
    for source in sources:
        for key, table in (source.data or {}).items():
            if keyword(key, [HEADER]) and isinstance(table, dict):
                own: list[Fault] = []
                headers.append((Reader(_NO_RULES, own).keys(table, HEADER_KEYS, (HEADER,)), source))
                for each in own:
                    each.file = source.name
                faults += own
    games = [(str(header["game"]), source) for header, source in headers if "game" in header]
    faults += (
        fault("other_game", (HEADER, "game"), file=source.name, value=game, first=games[0][0])
        for game, source in games
        if _letters(game) != _letters(games[0][0])
    )
    return headers[0] if headers else ({}, sources[0])


def _read_header(draft: Draft, header: dict[str, Any], reader: Reader) -> int:
    """Return the format that the pack is written in."""
    with suppress(Unusable):
        draft.name = " ".join(reader.text(header.get("name", draft.name), (HEADER, "name"), limits.NAME).split())
    with suppress(Unusable):
        if header.get("description", "") != "":
            draft.description = reader.text(header["description"], (HEADER, "description")).strip()
    with suppress(Unusable):
        return int(reader.read(header.get("format", 1), IntType(ge=1), (HEADER, "format")))
    return 1


def _read_tables(draft: Draft, source: Source, tables: dict[str, Any], reader: Reader) -> None:
    kinds = kinds_of(draft.game)
    for kind, table in reader.keys(tables, [*kinds, REMOVE], (), "unknown_kind").items():
        if not isinstance(table, dict):
            with suppress(Unusable):
                reader.read(table, DictType(StrType(), StrType()), (kind,))
        elif kind == REMOVE:
            draft.homes.setdefault((REMOVE,), source)
            _read_removals(draft, table, reader)
        elif not isinstance(kinds[kind], DictType):
            if item := _read_item(draft, source, table, (kind,), reader):
                draft.items[kind] = item
        elif (count := len(table) + len(draft.items.get(kind, ()))) > limits.ITEMS_PER_KIND:
            reader.note("wrong_length", (kind,), length=count, least=0, most=limits.ITEMS_PER_KIND)
        else:
            for key, typed in table.items():
                if item := _read_item(draft, source, typed, (kind, key), reader):
                    draft.items.setdefault(kind, {})[key] = item


def _read_removals(draft: Draft, table: dict[str, Any], reader: Reader) -> None:
    kinds = [kind for kind, shape in kinds_of(draft.game).items() if isinstance(shape, DictType)]
    ids = VarTupleType(StrType(), max_length=limits.ITEMS_PER_KIND)
    for kind, typed in reader.keys(table, kinds, (REMOVE,), "unknown_kind").items():
        known = getattr(draft.game.content, kind)
        with suppress(Unusable):
            for key in reader.read(typed, ids, (REMOVE, kind)):
                if key not in known:
                    reader.note("not_built_in", (REMOVE, kind), value=key, closest=_id_meant(key, known))
                elif key in rules_of(draft.game).called_for.get(kind, ()):
                    reader.note("called_for", (REMOVE, kind), value=key)
                else:
                    draft.remove.setdefault(kind, []).append(key)


def _id_meant(typed: str, items: Mapping[str, Any]) -> str | None:
    names = ((key, getattr(item, "name", None)) for key, item in items.items())
    named = (key for key, name in names if name and _letters(typed) in (_letters(name.en), _letters(name.fr)))
    return next(named, None) or closest(typed, items)


def _read_item(draft: Draft, source: Source, typed: Any, path: Path, reader: Reader) -> dict[str, Any] | None:
    kind, key = str(path[0]), str(path[-1])
    shape = item_shape(kinds_of(draft.game)[kind])
    if path in draft.homes:
        reader.note("defined_twice", path, value=key)
        return None
    draft.homes[path] = source
    is_id = len(key) <= limits.WORD and re.fullmatch(ID, key)
    if not is_id:
        reader.bad_id(key, path)
    elif key == "constructor":  # Every object of a browser has one.
        reader.note("reserved_id", path, value=key)
    with suppress(Unusable):
        whole = _completed(draft.game, typed, shape, path, reader) if isinstance(typed, dict) else typed
        item: dict[str, Any] = reader.read(whole, shape, path)
        if is_id:
            return item
    reader.left_out.append(path)
    return None


def _completed(game: AnyGame, typed: dict[str, Any], shape: StructType, path: Path, reader: Reader) -> dict[str, Any]:
    """With the keys of the item that it is `based_on`, and an origin."""
    keys = [field.encode_name for field in shape.fields]
    if "name" not in keys and set(keys) == {"en", "fr"}:
        return typed
    item: dict[str, Any] = reader.keys(typed, [*keys, BASED_ON], path)
    built_in = _built_in(content_folder(game))
    kind, own = str(path[0]), str(path[-1])
    models = built_in.get(kind, {}) if len(path) > 1 else {kind: built_in[kind]}
    origin = "original"
    if BASED_ON in item:
        name = reader.read(item.pop(BASED_ON), StrType(), (*path, BASED_ON))
        if name not in models:
            raise reader.note("not_built_in", (*path, BASED_ON), value=name, closest=closest(name, models))
        origin = "original" if models[name].get(ORIGIN, "original") == "original" else "adapted"
        item = {key: value for key, value in models[name].items() if key != ORIGIN} | item
    if ORIGIN in keys:
        item.setdefault(ORIGIN, origin)
    missing = [field.encode_name for field in shape.fields if field.required and field.encode_name not in item]
    if missing and own in models:
        reader.note("incomplete_item", path, keys=", ".join(missing), value=own)
        item = {key: models[own][key] for key in missing} | item
        reader.left_out.append((*path, missing[0]))
    return item
