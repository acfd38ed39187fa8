"""Tile layouts, drawn as text: squares stand in the odd rows and columns, and the lines between them in the rest.

Squares: `.` floor, `~` water, `#` obstacle, `^` high ground, `R` roof, `2` to `5` a chasm of that number. A letter of
`BUILDINGS` is floor, and names the room around it.
Lines: `|` or `-` wall, `D` door, `:` where two streets meet, and on the border `E` for an exit.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from app.engine.grids import regions
from app.games.skull_tales.schema.sheets import Item, Setting

Cell = tuple[int, int]
Edge = tuple[Cell, Cell]
"""The line between two cells, the upper or left one first."""
Side = Literal["north", "east", "south", "west"]
Terrain = Literal["floor", "water", "obstacle", "high", "roof", "chasm"]

SIDES: dict[Side, Cell] = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
OPPOSITE: dict[Side, Side] = {"north": "south", "east": "west", "south": "north", "west": "east"}
BUILDINGS = {"C": "church", "B": "barracks", "T": "tavern", "I": "indies_company", "M": "merchant", "S": "store"}
PLAIN_ROOM = "H"
TERRAINS: dict[str, Terrain] = {
    ".": "floor", "~": "water", "#": "obstacle", "^": "high", "R": "roof",
    **dict.fromkeys("2345", "chasm"), **dict.fromkeys([*BUILDINGS, PLAIN_ROOM], "floor"),
}  # fmt: skip


class Tile(Item, frozen=True, kw_only=True):
    setting: Setting
    map: str


class Area(NamedTuple):
    """A room, a street, or all of a plain tile: what spawns as one (ST-191)."""

    cells: tuple[Cell, ...]
    room: bool
    building: str | None


class Layout(NamedTuple):
    """A tile as it lies on the table."""

    x: int
    y: int
    width: int
    height: int
    signs: dict[Cell, str]
    walls: tuple[Edge, ...]
    doors: tuple[Edge, ...]
    exits: tuple[tuple[Cell, Side], ...]
    areas: tuple[Area, ...]

    def overlaps(self, other: Layout) -> bool:
        return (
            self.x < other.x + other.width
            and other.x < self.x + self.width
            and self.y < other.y + other.height
            and other.y < self.y + self.height
        )


def edge(one: Cell, other: Cell) -> Edge:
    return (one, other) if one < other else (other, one)


def beyond(cell: Cell, side: Side) -> Cell:
    dx, dy = SIDES[side]
    return cell[0] + dx, cell[1] + dy


def _drawing(tile: Tile, turns: int) -> list[str]:
    rows = [row.strip() for row in tile.map.strip().splitlines()]
    if len(rows) < 3 or len(rows) % 2 == 0 or len(rows[0]) % 2 == 0:
        raise ValueError("a map has an odd number of rows and of columns, 3 at least")
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise ValueError(f"row {number} of the map is {len(row)} characters long, not {len(rows[0])}")
    for _ in range(turns):
        rows = ["".join(column) for column in zip(*reversed(rows), strict=True)]
    return rows


@lru_cache(maxsize=1024)
def lay_out(tile: Tile, x: int = 0, y: int = 0, turns: int = 0) -> Layout:
    """Turn a tile clockwise and put its top left square at (x, y). A faulty map raises ValueError."""
    rows = _drawing(tile, turns)
    width, height = len(rows[0]) // 2, len(rows) // 2
    signs = {(x + i, y + j): rows[2 * j + 1][2 * i + 1] for j in range(height) for i in range(width)}
    if unknown := sorted(set(signs.values()) - TERRAINS.keys()):
        raise ValueError(f"a square cannot be {unknown[0]!r}")

    lines: dict[Edge, str] = {}
    exits = []
    for cell in signs:
        for side, (dx, dy) in SIDES.items():
            sign = rows[2 * (cell[1] - y) + 1 + dy][2 * (cell[0] - x) + 1 + dx]
            inner = beyond(cell, side) in signs
            if sign not in (" |-D:" if inner else "|-E"):
                raise ValueError(f"the {side} side of square {cell[0] - x},{cell[1] - y} cannot be {sign!r}")
            if sign == "E":
                exits.append((cell, side))
            elif inner and sign != " ":
                lines[edge(cell, beyond(cell, side))] = sign

    def joined(cell: Cell) -> Iterator[Cell]:
        return (other for side in SIDES if edge(cell, other := beyond(cell, side)) not in lines)

    areas = []
    for cells in regions((cell for cell, sign in signs.items() if sign != "#"), joined):
        letter = next((signs[cell] for cell in cells if signs[cell] in (*BUILDINGS, PLAIN_ROOM)), None)
        areas.append(Area(cells, room=letter is not None, building=BUILDINGS.get(letter or "")))
    walls = tuple(line for line, sign in lines.items() if sign in "|-")
    doors = tuple(line for line, sign in lines.items() if sign == "D")
    return Layout(x, y, width, height, signs, walls, doors, tuple(exits), tuple(areas))


def turned(tile: Tile, cell: Cell, turns: int) -> Cell:
    """Where a square of the map as drawn ends up, counted from the top left of the turned tile."""
    layout = lay_out(tile)
    (x, y), width, height = cell, layout.width, layout.height
    for _ in range(turns):
        x, y, width, height = height - 1 - y, x, height, width
    return x, y
