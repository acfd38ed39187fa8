"""Where a fault is, in the terms of the person who wrote the file: the item, the key and the line."""

import re
from collections.abc import Iterator
from typing import Any

from msgspec.inspect import DictType

from app.packs.draft import Draft
from app.packs.faults import Fault, Path, printable
from app.packs.files import Source
from app.packs.shapes import kinds_of


def item_of(draft: Draft | None, path: Path) -> Path:
    holds_items = draft and path and isinstance(kinds_of(draft.game).get(str(path[0])), DictType)
    return path[: 2 if holds_items else 1]


def place(fault: Fault, draft: Draft | None, sources: list[Source]) -> None:
    item = item_of(draft, fault.path)
    source = next((each for each in sources if each.name == fault.file), None) or (draft and draft.homes.get(item))
    steps = fault.path[len(item) :] + ((fault.params["key"],) if fault.code == "missing_key" else ())
    key = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in steps).removeprefix(".")
    fault.item, fault.key = printable(".".join(map(str, item))) or None, printable(key) or None
    if not source and len(sources) == 1:
        fault.file = printable(sources[0].name)  # The item is a built-in one, that the pack upsets.
    elif source:
        fault.file = printable(source.name)
        fault.line = fault.line or _line(source.text, item, fault.path[len(item) :], fault.params.get("value"))
    fault.path = ()


def _line(text: str, item: Path, steps: Path, value: object) -> int | None:
    """The parser keeps no places, so this follows the keys down the text. It stops at the last that it finds."""
    if not item:
        return None
    names = [rf"[\"']?{re.escape(str(name))}[\"']?" for name in item]
    dotted = r"\s*\.\s*".join(names)
    starts = (rf"^[ \t]*\[*[ \t]*{dotted}[ \t]*[].=]", rf"^[ \t]*{names[-1]}[ \t]*[.=]")
    found = next(filter(None, (re.search(start, text, re.MULTILINE | re.IGNORECASE) for start in starts)), None)
    if found is None:
        return None
    at = found.start()
    following = re.compile(rf"^[ \t]*\[+(?![ \t]*{dotted}[ \t]*[].])[ \t]*[A-Za-z]", re.MULTILINE | re.IGNORECASE)
    end = after.start() if (after := following.search(text, found.end())) else len(text)
    clues = [rf"(?<![\w-]){re.escape(step)}[\"']?[ \t]*[].=]" for step in steps if isinstance(step, str)]
    if steps and value is not None:
        clues.append(rf"(?<![\w-]){re.escape(str(value))}(?![\w-])")
    for clue in clues:
        if later := re.compile(clue, re.IGNORECASE).search(text, at, end):
            at = later.start()
    return text.count("\n", 0, at) + 1


def paths_to(name: str, data: Any, path: Path = ()) -> Iterator[Path]:
    """Where a name stands in an item, as a value or as a key."""
    if isinstance(data, dict | list):
        for step, value in data.items() if isinstance(data, dict) else enumerate(data):
            if step == name:
                yield (*path, step)
            elif step not in ("en", "fr"):
                yield from paths_to(name, value, (*path, step))
    elif str(data) == name:
        yield path
