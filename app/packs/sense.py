"""Whether a pack makes sense with the rest of its game: the game's own proofreading, told as a pack's faults."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import asdict, astuple

from app.engine.messages import Wording, read_templates
from app.engine.proofreading import closest
from app.packs.draft import Draft
from app.packs.faults import Fault, Path, fault
from app.packs.files import Source
from app.packs.places import item_of, paths_to
from app.packs.reader import listed
from app.packs.shapes import REMOVE, kinds_of, rules_of

SENTENCE = re.compile(r"(?:(?P<where>[\w.-]+): )?(?P<text>.*?)(?: \(to mend it, (?P<fix>.*)\))?", re.DOTALL)
UNKNOWN = re.compile(r"there is no (?P<what>.+?) '(?P<value>[^']*)'(?: \(did you mean '(?P<closest>.+)'\?\))?")
QUOTED = re.compile(r"'([\w,.+-]+)'|`([\w-]+)`")


def proofread(draft: Draft, content: Any, sources: Sequence[Source]) -> Iterator[Fault]:
    """But for what only follows from a part that could not be read."""
    rules = rules_of(draft.game)
    for kind, fewest in rules.fewest.items():
        if len(getattr(content, kind)) < fewest:
            yield fault("too_few", (REMOVE, kind), least=fewest)
            return
    unread = {str(path[-1]).lower() for path in draft.left_out}
    unread.update(word for source in sources if source.data is None for word in re.findall(r"[\w-]+", source.text))
    ids = {key for items in astuple(content) if isinstance(items, dict) for key in items}
    damaged = {item_of(draft, path) for path in draft.left_out}
    faults = [_as_fault(draft, sentence) for sentence in rules.faults(content)]
    misspelt = {each.params["value"] for each in faults if each.code == "unknown_id"}
    for found in faults:
        if found.code == "unknown_id":
            follows = found.params["value"].lower() in unread or found.params.get("closest") in misspelt - ids
        else:
            item = item_of(draft, found.path)
            follows = item in damaged or (bool(unread) and item not in draft.homes)
        if not follows:
            yield found


def unknown_art(draft: Draft, content: Any) -> Iterator[Fault]:
    """A pack brings no pictures, so it can only borrow the game's."""
    for key, spares in rules_of(draft.game).pictured.items():
        known = {*_values_of(key, draft.game.content).values(), *spares}
        for path, value in _values_of(key, content).items():
            if value not in known:
                yield fault(
                    "unknown_word", path, value=value, known=listed(known), closest=closest(value, sorted(known))
                )


def _values_of(key: str, content: Any) -> dict[Path, str]:
    items: dict[Path, Any] = {}
    for kind, held in asdict(content).items():
        items |= {(kind, name): item for name, item in held.items()} if isinstance(held, dict) else {(kind,): held}
    return {(*path, key): value for path, item in items.items() if (value := getattr(item, key, None))}


def _as_fault(draft: Draft, sentence: str) -> Fault:
    parts = SENTENCE.fullmatch(sentence)
    assert parts is not None
    path: Path = tuple((parts["where"] or "").split("."))
    text = parts["text"]
    if path[0] not in kinds_of(draft.game):
        path, text = (), sentence
    if unknown := UNKNOWN.fullmatch(text):
        what, value, near = unknown.groups()
        return fault("unknown_id", _nearer(draft, path, [value]), what=what, value=value, closest=near)
    names = [quoted or ticked for quoted, ticked in QUOTED.findall(text)]
    return fault("rule", _nearer(draft, path, names), text=text, fix=parts["fix"])


def _nearer(draft: Draft, path: Path, names: Sequence[str]) -> Path:
    """On from the item, to the key that holds one of the names."""
    data: Any = draft.items
    for step in path:
        data = data.get(step) if isinstance(data, dict) else None
    return path + next((found for name in names for found in paths_to(name, data)), ())


def reserved_ids(draft: Draft, wording: Wording) -> Iterator[Fault]:
    """New ids whose names would take the place of the game's own sentences."""
    for key, template in read_templates(draft.game.locales, wording.language).items():
        if wording.templates[key] != template:
            new = (
                path for path in draft.homes if path[1:] and path[1] not in getattr(draft.game.content, str(path[0]))
            )
            yield from (fault("reserved_id", path, value=path[1]) for path in new if path[1] in key.split("."))
