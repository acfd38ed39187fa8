"""A pack as files that people edit: the built-in content, or a stored pack."""

import io
import json
import re
import zipfile
from collections.abc import Iterator, Mapping
from typing import Any

from app.engine.formats import current_version
from app.engine.game import AnyGame
from app.packs.draft import content_folder
from app.packs.json_schema import json_schema
from app.packs.pack import Pack
from app.packs.shapes import HEADER, REMOVE, rules_of

WIDTH = 120
MAIN_FILE = "pack.toml"


def built_in_files(game: AnyGame) -> dict[str, str]:
    folder = content_folder(game)
    files = {path.relative_to(folder).as_posix(): path.read_text("utf-8") for path in sorted(folder.rglob("*.toml"))}
    blank = Pack(game.id, current_version(rules_of(game).upgrades), f"My {game.title}", "", {}, {})
    note = "# Keep only what you change: whatever you delete from these files stays as it is in the game.\n\n"
    return _with_schema(game, {MAIN_FILE: note + pack_text(blank), **files})


def pack_files(game: AnyGame, pack: Pack) -> dict[str, str]:
    return _with_schema(game, {MAIN_FILE: pack_text(pack)})


def _with_schema(game: AnyGame, files: Mapping[str, str]) -> dict[str, str]:
    schema = f"{game.id}.schema.json"
    marked = {name: f"#:schema {'../' * name.count('/') or './'}{schema}\n\n{text}" for name, text in files.items()}
    return marked | {schema: json.dumps(json_schema(game), indent=1, ensure_ascii=False) + "\n"}


def zipped(files: Mapping[str, str]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, text in files.items():
            entry = zipfile.ZipInfo(name)  # With no date, so the same files give the same bytes.
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, text, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def pack_text(pack: Pack) -> str:
    """TOML that reads back as the same pack."""
    header = {"game": pack.game, "name": pack.name, "description": pack.description, "format": pack.format}
    tables: dict[str, Mapping[str, Any]] = {HEADER: header, REMOVE: pack.remove, **pack.items}
    return "\n\n".join(text for kind, table in tables.items() if table for text in _tables(_key(kind), table, 1)) + "\n"


def _tables(name: str, table: Mapping[str, Any], depth: int) -> Iterator[str]:
    """Entries keep their order, so once one has a table of its own, so must the tables after it."""
    keys = list(table)
    only_tables = all(isinstance(value, dict) for value in table.values())
    if only_tables and table and (depth == 1 or len(inline(table)) > WIDTH):
        for key in keys:
            yield from _tables(f"{name}.{_key(key)}", table[key], depth + 1)
        return
    # The others are an item's own keys, whose order the reader restores.
    apart = [key for key in keys if isinstance(table[key], dict) and len(inline(table[key])) > WIDTH]
    yield "\n".join([f"[{name}]", *(f"{_key(key)} = {_spread(table[key])}" for key in keys if key not in apart)])
    for key in apart:
        yield from _tables(f"{name}.{_key(key)}", table[key], depth + 1)


def _spread(value: Any) -> str:
    if isinstance(value, str) and "\n" in value and "'''" not in value and not value.endswith("'"):
        return f"'''\n{value}'''"
    if isinstance(value, list) and len(inline(value)) > WIDTH:
        return "[\n" + "".join(f"  {inline(each)},\n" for each in value) + "]"
    return inline(value)


def inline(value: Any) -> str:
    if isinstance(value, dict):
        return (
            "{ " + ", ".join(f"{_key(key)} = {inline(each)}" for key, each in value.items()) + " }" if value else "{}"
        )
    if isinstance(value, list):
        return f"[{', '.join(map(inline, value))}]"
    return json.dumps(value, ensure_ascii=False)


def _key(key: str) -> str:
    return key if re.fullmatch(r"[A-Za-z0-9_-]+", key) else inline(key)
