"""What the schema of a game's content allows a pack, for the reader, the JSON Schema and the manual alike."""

from functools import cache
from typing import Any

from msgspec import inspect
from msgspec.inspect import DictType, IntType, NoneType, StructType, Type, UnionType

from app.engine.game import AnyGame
from app.engine.proofreading import PackRules
from app.packs import limits

HEADER, REMOVE, BASED_ON, ORIGIN = "pack", "remove", "based_on", "origin"
ID = r"^[a-z0-9][a-z0-9_-]*$"


def rules_of(game: AnyGame) -> PackRules:
    assert game.packs is not None
    return game.packs


def kinds_of(game: AnyGame) -> dict[str, Type]:
    """The tables of a pack. Most hold items by id; a few, such as a board, are one item."""
    content: Any = type(game.content)
    return _kinds(content)


@cache
def _kinds(content: type[Any]) -> dict[str, Type]:
    shape = inspect.type_info(content)
    assert isinstance(shape, StructType)
    return {field.name: field.type for field in shape.fields}


def item_shape(kind: Type) -> StructType:
    shape = kind.value_type if isinstance(kind, DictType) else kind
    assert isinstance(shape, StructType)
    return shape


def alternatives(shape: Type) -> list[Type]:
    """TOML has no null, so an optional value is simply left out."""
    if isinstance(shape, UnionType):
        return [each for member in shape.types for each in alternatives(member)]
    return [] if isinstance(shape, NoneType) else [shape]


def is_drawing(rules: PackRules, key: str) -> bool:
    return key in rules.drawings


def range_of(rules: PackRules, key: str, shape: IntType) -> tuple[int, int]:
    """`key` is `Class.name`. The game's figures never widen the schema's."""
    usual = (limits.NUMBERS[0] if shape.ge is None else shape.ge, limits.NUMBERS[1] if shape.le is None else shape.le)
    least, most = rules.ranges.get(key) or rules.ranges.get(key.partition(".")[2]) or usual
    return (least if shape.ge is None else max(least, shape.ge), most if shape.le is None else min(most, shape.le))
