"""Messages and events travel as a key with parameters; templates turn them into sentences.

A template has two kinds of placeholder:

- `{name}` is the parameter itself. A nested message is worded, and a list is joined with "and".
- `{name:family}` looks up `family.<value>`. A number with no key of its own takes `family.one` or `family.other`.
  The template found gets the same parameters, plus the value as `n`. The family `seat` names a seat's holder.

The browser words messages by the same rules.
"""

import json
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from msgspec import Struct, to_builtins

LANGUAGES = ("en", "fr")
PLACEHOLDER = re.compile(r"\{(\w+)(?::([\w.-]+))?\}")
SEAT_FAMILY = "seat"
AND = {"en": " and ", "fr": " et "}
OR = {"en": " or ", "fr": " ou "}

Params = dict[str, Any]

_SCALARS = frozenset([str, int, float, bool, type(None)])
_SEQUENCES = (list, tuple)


class Message(Struct):
    key: str
    params: Params = {}


class Event(Struct, omit_defaults=True):
    """Something that happened. `seats` lists who may see it; None means everyone."""

    key: str
    params: Params
    rule: str | None = None
    seats: tuple[int, ...] | None = None

    def shown_to(self, seats: tuple[int, ...]) -> bool:
        return self.seats is None or any(seat in self.seats for seat in seats)


def qualify(game: str, message: Message) -> Message:
    """Rules use short keys; outside the game they carry its id."""
    return Message(f"{game}.{message.key}", qualify_params(game, message.params))


def qualify_params(game: str, params: Params) -> Params:
    return {name: value if type(value) in _SCALARS else _qualify_value(game, value) for name, value in params.items()}


def _qualify_value(game: str, value: object) -> object:
    """Also a copy, so that an event still says what was true when it was told."""
    if isinstance(value, Message):
        return qualify(game, value)
    if isinstance(value, _SEQUENCES):
        return [item if type(item) in _SCALARS else _qualify_value(game, item) for item in value]
    return to_builtins(value, str_keys=True)


def qualify_templates(game: str, templates: Mapping[str, str]) -> dict[str, str]:
    def placeholder(found: re.Match[str]) -> str:
        name, family = found.groups()
        return found[0] if family in (None, SEAT_FAMILY) else f"{{{name}:{game}.{family}}}"

    return {f"{game}.{key}": PLACEHOLDER.sub(placeholder, template) for key, template in templates.items()}


def read_templates(folder: Path, language: str) -> dict[str, str]:
    """Merge `en.json` with any `<topic>.en.json` beside it."""
    templates: dict[str, str] = {}
    for path in sorted([*folder.glob(f"{language}.json"), *folder.glob(f"*.{language}.json")]):
        more = json.loads(path.read_text(encoding="utf-8"))
        if twice := sorted(templates.keys() & more.keys()):
            raise ValueError(f"{path.name} defines again: {', '.join(twice)}")
        templates |= more
    return templates


def _listed(parts: list[str], conjunction: str) -> str:
    return conjunction.join([", ".join(parts[:-1]), parts[-1]]) if len(parts) > 1 else "".join(parts)


class Wording:
    """Words messages in one language. A missing key or parameter raises KeyError."""

    def __init__(self, language: str, templates: Mapping[str, str]) -> None:
        self.language = language
        self.templates = templates

    def say(self, key: str, /, **params: Any) -> str:
        return PLACEHOLDER.sub(lambda found: self._word(params[found[1]], found[2], params), self.templates[key])

    def join(self, parts: list[str]) -> str:
        return _listed(parts, AND[self.language])

    def either(self, parts: Iterable[object]) -> str:
        return _listed([str(part) for part in parts], OR[self.language])

    def _word(self, value: Any, family: str | None, params: Params) -> str:
        if isinstance(value, list | tuple):
            return self.join([self._word(item, family, params) for item in value])
        if isinstance(value, Message):
            return self.say(value.key, **value.params)
        if isinstance(value, dict):
            return self.say(value["key"], **value["params"])
        if family is None:
            return str(value)
        if family == SEAT_FAMILY:
            return f"#{value + 1}"
        return self.say(self._member(family, value), **{**params, "n": value})

    def _member(self, family: str, value: object) -> str:
        if value is None or isinstance(value, bool):
            return f"{family}.{str(value).lower()}"
        if f"{family}.{value}" in self.templates or not isinstance(value, int):
            return f"{family}.{value}"
        singular = abs(value) == 1 or (self.language == "fr" and value == 0)
        return f"{family}.one" if singular else f"{family}.other"
