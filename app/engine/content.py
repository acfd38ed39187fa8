"""Cards, tiles and sheets are TOML, checked strictly as they load."""

import tomllib
from pathlib import Path
from typing import Any, Literal, TypeVar

import msgspec
from msgspec import Struct

T = TypeVar("T")

Origin = Literal["published", "adapted", "original"]
"""Whose figures an item has: the publisher's, some of the publisher's, or ours."""


class ContentError(ValueError):
    pass


class Strict(Struct, frozen=True, forbid_unknown_fields=True):
    """Base of content and of a game's options: unchanging, and a misspelt key is an error."""


class Text(Strict, frozen=True):
    en: str
    fr: str

    def __getitem__(self, language: str) -> str:
        return self.fr if language == "fr" else self.en


def read_toml(folder: Path) -> dict[str, Any]:
    """Read every TOML file under `folder` as one document, whose top tables are the kinds and whose keys are ids.

    `[items.sword]` in any file fills `["items"]["sword"]`, so files are split for the reader alone.
    """
    document: dict[str, Any] = {}
    for path in sorted(folder.rglob("*.toml")):
        try:
            kinds = tomllib.loads(path.read_text(encoding="utf-8"))
        except tomllib.TOMLDecodeError as error:
            raise ContentError(f"{path.name}: {error}") from error
        for kind, items in kinds.items():
            if not isinstance(items, dict):
                raise ContentError(f"{path.name}: `{kind}` stands outside any table")
            if twice := sorted(document.setdefault(kind, {}).keys() & items.keys()):
                raise ContentError(f"{path.name} defines again: {', '.join(f'{kind}.{item}' for item in twice)}")
            document[kind] |= items
    return document


def load_toml(folder: Path, shape: type[T]) -> T:
    document = read_toml(folder)
    try:
        return msgspec.convert(document, shape)
    except msgspec.ValidationError as error:
        raise ContentError(f"{folder.parent.name}: {error}{_culprit(document, shape)}") from error


def _culprit(document: dict[str, Any], shape: type[Any]) -> str:
    """msgspec writes `[...]` for a dict's key, so find the item at fault by converting each alone."""
    for field in msgspec.structs.fields(shape):
        if getattr(field.type, "__origin__", None) is not dict:
            continue
        for item, fields in document.get(field.name, {}).items():
            try:
                msgspec.convert({item: fields}, field.type)
            except msgspec.ValidationError:
                return f" (in {field.name}.{item})"
    return ""
