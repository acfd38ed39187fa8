"""Reads what a person typed against the shape that it should have, and notes every fault rather than the first.

What comes out is tidy: keywords in their own letter case, keys in the schema's order, text in both languages. A faulty
value is guessed at or left out, so that the rest of its item can still be proofread.
"""

import re
import unicodedata
from collections.abc import Collection, Iterable, Sequence
from typing import Any

import msgspec
from msgspec.inspect import (
    AnyType,
    BoolType,
    DictType,
    IntType,
    LiteralType,
    StrType,
    StructType,
    TupleType,
    Type,
    VarTupleType,
)

from app.engine import LANGUAGES, Text
from app.engine.proofreading import PackRules, closest
from app.packs import limits
from app.packs.faults import Code, Fault, Path, fault
from app.packs.shapes import ID, alternatives, is_drawing, range_of

WORD = re.compile(r"[A-Za-z0-9_.,+-]*")
KEY = re.compile(r"[A-Za-z0-9_-]+")
WHOLE_NUMBER = re.compile(r"\s*[+-]?[0-9]{1,9}\s*")
DICE = re.compile(r"([0-9]+)d[0-9]+(\+[0-9]+)?")
CONTROL = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
EXAMPLES = ("2d6+1", "NESW")
"""Of the patterns in the games' schemas."""
CHOICES_LISTED = 16
UNTYPED = (BoolType(), IntType(), StrType(), VarTupleType(AnyType()), DictType(StrType(), AnyType()))
SORTS: dict[type[Type], str] = {
    BoolType: "boolean", IntType: "number", StrType: "text", LiteralType: "word", VarTupleType: "list",
    TupleType: "list", DictType: "table", StructType: "table",
}  # fmt: skip


class Unusable(Exception):
    """The fault is noted; whatever holds the value must do without it."""


def keyword(typed: str, known: Iterable[str]) -> str | None:
    """The word meant, whatever its letter case and spacing."""
    folded = _folded(typed)
    return next((word for word in known if word.lower() == folded), None)


def _folded(typed: str) -> str:
    return re.sub(r"[\s-]+", "_", unicodedata.normalize("NFKC", typed).strip().lower())


def listed(words: Collection[object]) -> str:
    shown = sorted(map(str, words))
    return ", ".join(shown[:CHOICES_LISTED]) + ", …" * (len(shown) > CHOICES_LISTED)


class Reader:
    def __init__(self, rules: PackRules, faults: list[Fault]) -> None:
        self._rules = rules
        self._faults = faults
        self.left_out: list[Path] = []

    def note(self, code: Code, path: Path, /, **params: Any) -> Unusable:
        self._faults.append(fault(code, path, **params))
        return Unusable()

    def read(self, value: Any, shape: Type, path: Path, key: str = "") -> Any:
        """`key` is `Class.name` of the key that holds the value. Raises Unusable."""
        if len(path) > limits.NESTING:
            raise self.note("too_deep", path, most=limits.NESTING)
        shapes: Sequence[Type] = UNTYPED if isinstance(shape, AnyType) else alternatives(shape)
        words = [word for each in shapes if isinstance(each, LiteralType) for word in each.values]
        value = _as_meant(value, shapes, words)
        if words and type(value) in map(type, words):
            return self.word(value, words, path)
        if isinstance(value, dict) and (tables := [each for each in shapes if isinstance(each, StructType)]):
            return self._table(value, tables, path)
        for each in shapes:
            match value, each:
                case bool(), BoolType():
                    return value
                case int(), IntType() if not isinstance(value, bool):
                    return self._number(value, each, path, key)
                case str(), StrType():
                    return self._string(value, each, path, key)
                case str(), StructType() if each.cls is Text:
                    return dict.fromkeys(LANGUAGES, self.text(value, path))
                case list(), VarTupleType() | TupleType():
                    return self._list(value, each, path, key)
                case dict(), DictType():
                    return self._entries(value, each, path, key)
        if len(shapes) == 1 and isinstance(shapes[0], VarTupleType):
            return self._list([value], shapes[0], path, key)
        sorts = ("text" if getattr(each, "cls", None) is Text else SORTS[type(each)] for each in shapes)
        raise self.note("wrong_type", path, found=_sort_of(value), expected=list(dict.fromkeys(sorts)))

    def word(self, typed: Any, words: Collection[Any], path: Path, code: Code = "unknown_word") -> Any:
        if typed in words:
            return typed
        spelt = [word for word in words if isinstance(word, str)]
        if meant := keyword(str(typed), spelt):
            return meant
        guess = closest(str(typed), spelt)
        unusable = self.note(code, path, value=str(typed), known=listed(words), closest=guess)
        if guess is None:
            raise unusable
        self.left_out.append(path)
        return guess

    def text(self, value: Any, path: Path, longest: int = limits.TEXT) -> str:
        if not isinstance(value, str):
            raise self.note("wrong_type", path, found=_sort_of(value), expected=["text"])
        if control := CONTROL.search(value):
            raise self.note("control_character", path, character=f"U+{ord(control[0]):04X}")
        lines = unicodedata.normalize("NFC", value).split("\n")
        text = "\n".join(line.rstrip() for line in lines) if len(lines) > 1 else lines[0].strip()
        if len(text) > longest:
            raise self.note("too_long", path, most=longest, length=len(text))
        if not text.strip():
            raise self.note("no_text", path)
        return text

    def keys(self, table: dict[str, Any], known: Collection[str], path: Path, code: Code = "unknown_key") -> Any:
        """The table under the keys that were meant."""
        found: dict[str, Any] = {}
        for typed, value in table.items():
            meant = typed if typed in known else keyword(typed, known)
            if meant is None:
                meant = closest(typed, [key for key in known if key not in table and key not in found])
                guess = meant or closest(typed, known)
                self.note(code, (*path, typed), value=typed, known=listed(known), closest=guess)
                self.left_out += [] if meant else [(*path, typed)]
            elif meant in found:
                self.note("defined_twice", (*path, typed), value=meant)
            if meant:
                found.setdefault(meant, value)
        return found

    def _number(self, value: int, shape: IntType, path: Path, key: str) -> int:
        least, most = range_of(self._rules, key, shape)
        if not least <= value <= most:
            self.note("out_of_range", path, value=str(value) if abs(value) < 10**20 else "…", least=least, most=most)
        return min(max(value, least), most)

    def _string(self, value: str, shape: StrType, path: Path, key: str) -> str:
        if is_drawing(self._rules, key):
            return value and self.text(value, path, limits.DRAWING)
        word = value.strip()
        if key in self._rules.keywords and not re.fullmatch(ID, word):
            word = _folded(word)
        if pattern := shape.pattern:
            bare = "".join(word.split())
            spellings = (bare, bare.lower(), f"1{bare.lower()}", "".join(sorted(bare.upper(), key=pattern.find)))
            word = next((each for each in spellings if re.search(pattern, each)), "")
            if not word:
                example = next((each for each in EXAMPLES if re.search(pattern, each)), pattern)
                raise self.note("bad_form", path, value=value, example=example)
        if len(word) > limits.WORD or not WORD.fullmatch(word):
            raise self.bad_id(word, path)
        if (dice := DICE.fullmatch(word)) and int(dice[1]) > limits.DICE:
            raise self.note("too_many_dice", path, value=word, most=limits.DICE)
        return word

    def bad_id(self, typed: str, path: Path) -> Unusable:
        plain = unicodedata.normalize("NFKD", typed).encode("ascii", "ignore").decode().lower()
        meant = "_".join(re.findall(r"[a-z0-9]+", plain))[: limits.WORD]
        return self.note("bad_id", path, value=typed, most=limits.WORD, closest=meant or None)

    def _length(self, length: int, least: int | None, most: int | None, path: Path) -> None:
        least, most = least or 0, most or limits.ENTRIES
        if not least <= length <= most:
            raise self.note(
                "wrong_count" if least == most else "wrong_length", path, length=length, least=least, most=most
            )

    def _list(self, values: list[Any], shape: VarTupleType | TupleType, path: Path, key: str) -> list[Any]:
        if isinstance(shape, TupleType):
            shapes, least, most = shape.item_types, len(shape.item_types), len(shape.item_types)
        else:
            shapes, least, most = (shape.item_type,) * len(values), shape.min_length or 0, shape.max_length or 0
        self._length(len(values), least, most, path)
        return list(self._each(zip(range(len(values)), values, shapes, strict=True), least, path, key).values())

    def _entries(self, table: dict[str, Any], shape: DictType, path: Path, key: str) -> dict[Any, Any]:
        self._length(len(table), shape.min_length, shape.max_length, path)
        if isinstance(shape.key_type, LiteralType):
            table = self.keys(table, [str(word) for word in shape.key_type.values], path)
        for name in (bad := [name for name in table if len(name) > limits.WORD or not KEY.fullmatch(name)]):
            self.bad_id(name, (*path, name))
            self.left_out.append((*path, name))
        entries = ((name, value, shape.value_type) for name, value in table.items() if name not in bad)
        return self._each(entries, shape.min_length or 0, path, key)

    def _each(self, entries: Iterable[tuple[Any, Any, Type]], least: int, path: Path, key: str) -> dict[Any, Any]:
        found = {}
        for name, value, shape in entries:
            try:
                found[name] = self.read(value, shape, (*path, name), key)
            except Unusable:
                self.left_out.append((*path, name))
        if len(found) < least:
            raise Unusable
        return found

    def _table(self, table: dict[str, Any], shapes: list[StructType], path: Path) -> dict[str, Any]:
        shape, tag = shapes[0], shapes[0].tag_field
        if shape.cls is Text:
            return self._both_languages(table, path)
        if tag is None:
            return self._fields(table, shape, path)
        by_tag = {each.tag: each for each in shapes}
        typed = next((key for key in table if keyword(key, [tag])), None)
        if typed is None and len(shapes) > 1:
            # A misspelt `do` still stands before a known verb.
            typed = next((key for key, value in table.items() if isinstance(value, str) and value in by_tag), None)
            if typed is None:
                raise self.note("missing_key", path, key=tag)
            self.note("unknown_key", (*path, typed), value=typed, known=tag, closest=tag)
        if typed is not None:
            shape = by_tag[self.word(str(table[typed]), by_tag, (*path, typed), "unknown_effect")]
        return {tag: shape.tag, **self._fields({key: table[key] for key in table if key != typed}, shape, path)}

    def _both_languages(self, table: dict[str, Any], path: Path) -> dict[str, str]:
        given = self.keys(table, LANGUAGES, path)
        texts = {language: self.text(given[language], (*path, language)) for language in given if given[language] != ""}
        if not texts:
            raise self.note("no_text", path)
        return {language: texts.get(language) or next(iter(texts.values())) for language in LANGUAGES}

    def _fields(self, table: dict[str, Any], shape: StructType, path: Path) -> dict[str, Any]:
        left_out = len(self.left_out)
        given = self.keys(table, [field.encode_name for field in shape.fields], path)
        found, usable = {}, True
        for field in shape.fields:
            name = field.encode_name
            try:
                if name in given:
                    found[name] = self.read(given[name], field.type, (*path, name), f"{shape.cls.__name__}.{name}")
                elif field.required:
                    raise self.note("missing_key", path, key=name)
            except Unusable:
                self.left_out.append((*path, name))
                usable &= not field.required
        if not usable:
            raise Unusable
        if hasattr(shape.cls, "__post_init__"):
            try:
                msgspec.convert(found, shape.cls)
            except (ValueError, LookupError) as error:
                if len(self.left_out) > left_out:
                    raise Unusable from None  # It may only follow from a fault that is already noted.
                raise self.note("rule", path, text=str(error)) from None
        return found


def _as_meant(value: Any, shapes: Sequence[Type], words: Sequence[Any]) -> Any:
    """`"3"` and `3.0` for a number, and `"True"` for a switch."""
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if isinstance(value, str) and shapes is not UNTYPED:
        counts = any(isinstance(each, IntType) for each in shapes) or any(isinstance(word, int) for word in words)
        if counts and WHOLE_NUMBER.fullmatch(value):
            return int(value)
        if any(isinstance(each, BoolType) for each in shapes) and (switch := keyword(value, ("true", "false"))):
            return switch == "true"
    return value


def _sort_of(value: object) -> str:
    sorts = {bool: "boolean", int: "number", float: "fraction", str: "text", list: "list", dict: "table"}
    return sorts.get(type(value), "date")
