"""docs/content.md and the page of each game keep up with the schemas."""

import re

import pytest
from msgspec import inspect

from app.games import GAMES
from app.packs.notes import class_note
from app.packs.shapes import kinds_of
from tests.packs.support import EXAMPLE, checked, written
from tests.support.server import ROOT

HOW = "run python -m scripts.content_reference"


def shapes_in(shape, seen):
    if isinstance(shape, inspect.StructType):
        if shape.cls in seen:
            return
        seen.add(shape.cls)
    yield shape
    inner = [field.type for field in getattr(shape, "fields", ())]
    inner += [*getattr(shape, "types", ()), *getattr(shape, "item_types", ())]
    inner += [getattr(shape, name) for name in ("item_type", "key_type", "value_type") if hasattr(shape, name)]
    for each in inner:
        yield from shapes_in(each, seen)


def examples_in(page):
    return re.findall(r"```toml\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL)


@pytest.mark.parametrize("game_id", GAMES)
def test_every_verb_trigger_and_key_is_documented(game_id):
    page = (ROOT / f"docs/content/{game_id}.md").read_text()
    kinds, seen = kinds_of(GAMES[game_id]), set()
    shapes = [shape for kind in kinds.values() for shape in shapes_in(kind, seen)]
    tables = [shape for shape in shapes if isinstance(shape, inspect.StructType)]

    words = {field.encode_name for table in tables for field in table.fields} | {table.tag for table in tables}
    words |= {word for shape in shapes if isinstance(shape, inspect.LiteralType) for word in shape.values}
    words -= {None, "en", "fr", "published", "adapted", "original"}

    assert [word for word in words if f"`{word}`" not in page] == [], HOW
    assert [kind for kind in kinds if f"`[{kind}" not in page] == [], HOW
    assert [table.tag for table in tables if table.tag and not class_note(table.cls)] == [], "give it a docstring"


@pytest.mark.parametrize("game_id", GAMES)
def test_the_example_of_a_games_page_is_sound(game_id):
    for example in examples_in(f"content/{game_id}.md"):
        assert checked(written(game_id, example)).changes.adds


def test_the_walk_through_quotes_the_example_pack():
    *quoted, amendment = examples_in("content.md")

    assert quoted and [block for block in quoted if block not in EXAMPLE.read_text()] == []
    assert checked(amendment, proofread=False).changes.replaces == {"cards": ["sword"]}
