"""Write the reference at the end of each page of docs/content/ from the schemas: python -m scripts.content_reference"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

from msgspec import inspect
from msgspec.inspect import Field, StructType, Type

from app.engine import Text
from app.engine.game import AnyGame
from app.games import GAMES
from app.packs.notes import class_note, key_note, module_notes
from app.packs.shapes import ORIGIN, alternatives, item_shape, kinds_of, range_of, rules_of

PAGES = Path(__file__).parent.parent / "docs/content"
HEADING = "## Reference\n"
INTRO = """\
`python -m scripts.content_reference` writes what follows from the game's schema. A key in bold is required, and a value
in brackets is the default. Most items also take `origin`, and all take `based_on`."""
FEW_WORDS = 4


def cell(note: str) -> str:
    return " ".join(note.split()).replace("|", "\\|")


def link(title: str) -> str:
    return f"[{title}](#{title.lower().replace(' ', '-').replace('`', '')})"


def words(values: Any) -> str:
    return ", ".join(f"`{value}`" for value in values)


def table(headings: tuple[str, ...], rows: list[tuple[str, ...]]) -> str:
    lines = [f"| {' | '.join(row)} |" for row in (headings, *rows)]
    return "\n".join([lines[0], "|---" * len(headings) + "|", *lines[1:]])


class Reference:
    def __init__(self, game: AnyGame) -> None:
        self.game = game
        self.titles: dict[type[Any], str] = {}
        self.tables: list[StructType] = []
        self.families: dict[str, list[StructType]] = {}
        self.word_lists: dict[str, tuple[tuple[Any, ...], str]] = {}
        package = type(game.content).__module__.rpartition(".")[0]
        modules = [name for name in sys.modules if re.fullmatch(rf"{package}\.(schema\.\w+|content|vocabulary)", name)]
        self.aliases: dict[frozenset[Any], tuple[str, tuple[Any, ...], str]] = {}
        for module in sorted(modules):
            for name, alias in vars(sys.modules[module]).items():
                if get_origin(alias) is Literal and name != "Origin":
                    note = next(filter(None, (module_notes(each).get(name) for each in modules)), "")
                    self.aliases.setdefault(frozenset(get_args(alias)), (name, get_args(alias), note))

    def text(self) -> str:
        kinds: list[tuple[str, ...]] = [
            (f"`[{kind}{'.ID' * isinstance(shape, inspect.DictType)}]`", self.takes(item_shape(shape), ""))
            for kind, shape in kinds_of(self.game).items()
        ]
        tables = []
        families: dict[str, str] = {}
        # Describing one shape meets others.
        while len(tables) < len(self.tables) or len(families) < len(self.families):
            tables += [self.keys(shape) for shape in self.tables[len(tables) :]]
            families |= {title: self.verbs(title) for title in list(self.families) if title not in families}
        lists = [
            f"### {title}\n\n{words(values)}\n\n{note}".strip() for title, (values, note) in self.word_lists.items()
        ]
        return "\n\n".join([INTRO, table(("Table", "Holds"), kinds), *families.values(), *tables, *lists]) + "\n"

    def takes(self, shape: Type, key: str) -> str:
        shapes = alternatives(shape)
        if tagged := [each for each in shapes if isinstance(each, StructType) and each.tag_field]:
            return self.family(tagged)
        return " or ".join(self.one(each, key) for each in shapes)

    def one(self, shape: Type, key: str) -> str:
        match shape:
            case inspect.BoolType():
                return "true or false"
            case inspect.IntType():
                return "{} to {}".format(*range_of(rules_of(self.game), key, shape))
            case inspect.StrType(pattern=str(pattern)):
                return "dice" if "d(" in pattern else f"`{pattern.strip('^$').replace('?', '')}`, or some of them"
            case inspect.StrType():
                return "plain text" if key in rules_of(self.game).drawings else "id"
            case inspect.LiteralType(values=values):
                name, ordered, note = self.aliases.get(frozenset(values), ("", values, ""))
                if not name or (len(values) <= FEW_WORDS and not note):
                    return words(ordered)
                self.word_lists[f"{name} words"] = ordered, note
                return link(f"{name} words")
            case inspect.VarTupleType():
                return f"list of {self.takes(shape.item_type, key)}"
            case inspect.TupleType():
                return f"list of {len(shape.item_types)}, each {self.takes(shape.item_types[0], key)}"
            case inspect.DictType():
                return f"{self.takes(shape.value_type, key)} by {self.takes(shape.key_type, '')}"
            case StructType() if shape.cls is Text:
                return "text"
            case StructType():
                if shape.cls not in self.titles:
                    name, module = shape.cls.__name__, shape.cls.__module__.rpartition(".")[2]
                    self.titles[shape.cls] = f"{name} of {module}" if name in self.titles.values() else name
                    self.tables.append(shape)
                return link(self.titles[shape.cls])
        return "any value"

    def family(self, shapes: list[StructType]) -> str:
        """Those that share their tag's key and their module have one table."""
        sort = {"do": "Effects", "does": "Powers", "check": "Checks", "step": "Steps", "kind": "Skills"}
        title = sort.get(str(shapes[0].tag_field), f"By {shapes[0].tag_field}")
        title += " at sea" if shapes[0].cls.__module__.endswith("voyage") else ""
        known = self.families.setdefault(title, [])
        if new := [shape for shape in shapes if all(shape.cls is not each.cls for each in known)]:
            known += new
        whole = len(shapes) > 2
        return link(title) + ("" if whole else f" ({words(shape.tag for shape in shapes)})")

    def described(self, shape: StructType) -> Iterator[tuple[Field, str, str, str]]:
        for field in shape.fields:
            if field.encode_name != ORIGIN:
                name = f"**`{field.encode_name}`**" if field.required else f"`{field.encode_name}`"
                takes = self.takes(field.type, f"{shape.cls.__name__}.{field.encode_name}")
                shown = field.default is True or (type(field.default) in (int, str) and field.default != "")
                default = f" [{str(field.default).lower()}]" if shown else ""
                yield field, name, takes + default, cell(key_note(shape.cls, field.name))

    def keys(self, shape: StructType) -> str:
        rows = [row[1:] for row in self.described(shape)]
        parts = (f"### {self.titles[shape.cls]}", class_note(shape.cls), table(("Key", "Takes", "Notes"), rows))
        return "\n\n".join(filter(None, parts))

    def verbs(self, title: str) -> str:
        shapes = self.families[title]
        described = [list(self.described(shape)) for shape in shapes]
        everyones = [row for row in described[0] if all(row[1] in [each[1] for each in rows] for rows in described)]
        rows = []
        for shape, keys in zip(shapes, described, strict=True):
            own = [row for row in keys if row[1] not in [each[1] for each in everyones]]
            notes = [
                cell(class_note(shape.cls)),
                *(f"`{field.encode_name}`: {note}" for field, _, _, note in own if note),
            ]
            listed = "; ".join(f"{name} {takes}" for _, name, takes, _ in own)
            rows.append((f"`{shape.tag}`", " ".join(filter(None, notes)), listed))
        parts = [f"### {title}", table((f"`{shapes[0].tag_field}`", "Does", "Keys"), rows)]
        if everyones:
            parts += ["Each also takes:", table(("Key", "Takes", "Notes"), [row[1:] for row in everyones])]
        return "\n\n".join(parts)


def page_of(game: AnyGame) -> str:
    by_hand = (PAGES / f"{game.id}.md").read_text(encoding="utf-8").partition(HEADING)[0]
    return f"{by_hand}{HEADING}\n{Reference(game).text()}"


if __name__ == "__main__":
    for each in GAMES.values():
        (PAGES / f"{each.id}.md").write_text(page_of(each), encoding="utf-8")
