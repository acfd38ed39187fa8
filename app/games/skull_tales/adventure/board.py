"""The tiles on the table as one map: what is adjacent to what, and how far. Figures are not its concern."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

from app.engine.grids import regions, steps_from
from app.games.skull_tales.adventure.state import DoorState, PlacedTile, Square
from app.games.skull_tales.content import Content
from app.games.skull_tales.schema.tiles import (
    OPPOSITE,
    SIDES,
    TERRAINS,
    Cell,
    Edge,
    Layout,
    Side,
    Terrain,
    beyond,
    edge,
    lay_out,
)
from app.games.skull_tales.state import World

ROOF_ROOM = 4
HEIGHTS = {"high": 1, "roof": 2}
DIAGONALS = ((-1, -1), (1, -1), (-1, 1), (1, 1))

Step = tuple[Square, tuple[Square, ...]]
"""A square one step away, and the two that a diagonal step passes between."""


def square_at(cell: Cell) -> Square:
    return f"{cell[0]},{cell[1]}"


@lru_cache(maxsize=8192)
def cell_of(square: Square) -> Cell:
    x, y = square.split(",")
    return int(x), int(y)


def in_reading_order(squares: Iterable[Square]) -> list[Square]:
    return sorted(squares, key=lambda square: cell_of(square)[::-1])


def door_id(line: Edge) -> str:
    return f"{square_at(line[0])}/{square_at(line[1])}"


def exit_id(square: Square, side: Side) -> str:
    return f"{square}/{side}"


class Exit(NamedTuple):
    square: Square
    side: Side
    faces: Literal["nothing", "exit", "edge"]


class Area(NamedTuple):
    id: Square
    tile: str
    squares: tuple[Square, ...]
    room: bool
    building: str | None


class Board:
    """Never changed once built: a new tile or an opened door makes another board."""

    def __init__(self, content: Content, tiles: Sequence[PlacedTile], open_doors: Sequence[str]) -> None:
        self.tiles = tiles
        self.layouts = {tile.id: lay_out(content.tiles[tile.id], tile.x, tile.y, tile.turns) for tile in tiles}
        self.square_of: dict[Cell, Square] = {}
        self.cells: dict[Square, tuple[Cell, ...]] = {}
        self.terrain: dict[Square, Terrain] = {}
        self.tile_of: dict[Square, str] = {}
        self.areas: list[Area] = []
        self.area_of: dict[Square, Area] = {}
        self.chasms: dict[Square, int] = {}
        self.doors: dict[str, tuple[Square, Square]] = {}
        self.exits: list[Exit] = []
        self.linked: set[Edge] = set()
        """Lines with no wall, closed door, closed edge or obstacle; heights aside."""
        for tile in tiles:
            self._add_squares(tile, self.layouts[tile.id])
        for layout in self.layouts.values():
            self._add_lines(layout, open_doors)
        self._join_tiles()
        self._links = self.linked | {(other, one) for one, other in self.linked}
        self.height = {square: HEIGHTS.get(terrain, 0) for square, terrain in self.terrain.items()}

        standable = [square for square, terrain in self.terrain.items() if terrain not in ("obstacle", "chasm")]
        self.adjacent: dict[Square, list[Square]] = {square: [] for square in standable}
        """For every square on which a figure can stand. A roof is adjacent to itself (ST-192)."""
        self.steps: dict[Square, list[Step]] = {square: [] for square in standable}
        self.climbs: dict[Square, list[Square]] = {square: [] for square in standable}
        self.brinks: dict[Square, list[Square]] = {square: [] for square in [*standable, *self.chasms]}
        """The chasms beside a square, and the squares beside a chasm."""
        self.roofs = [square for square in standable if self.terrain[square] == "roof"]
        if len(tiles) == 1:
            for square in standable:
                self._add_neighbours(square)
        else:
            self._borrow_neighbours(content, open_doors)
        self._distances: dict[Square, dict[Square, int]] = {}
        self._shortcuts = [square for square, cells in self.cells.items() if len(cells) > 1]
        self._shortcut_ranges: dict[Square, list[int]] = {}

    def _add_squares(self, tile: PlacedTile, layout: Layout) -> None:
        signs = layout.signs

        def merged(cell: Cell) -> Iterator[Cell]:
            if TERRAINS[signs[cell]] in ("roof", "chasm"):
                yield from (other for side in SIDES if signs.get(other := beyond(cell, side)) == signs[cell])

        for cells in regions(signs, merged):
            square, terrain = square_at(cells[0]), TERRAINS[signs[cells[0]]]
            self.square_of |= dict.fromkeys(cells, square)
            self.cells[square] = cells
            self.terrain[square] = "water" if tile.flooded and terrain == "floor" else terrain
            self.tile_of[square] = tile.id
            if terrain == "chasm":
                self.chasms[square] = int(signs[cells[0]])
        for drawn in layout.areas:
            squares = tuple(dict.fromkeys(self.square_of[cell] for cell in drawn.cells))
            area = Area(square_at(drawn.cells[0]), tile.id, squares, drawn.room, drawn.building)
            self.areas.append(area)
            self.area_of |= dict.fromkeys(squares, area)

    def _add_lines(self, layout: Layout, open_doors: Sequence[str]) -> None:
        cut = {*layout.walls, *(door for door in layout.doors if door_id(door) not in open_doors)}
        for (x, y), sign in layout.signs.items():
            for other in ((x + 1, y), (x, y + 1)):
                if "#" not in (sign, layout.signs.get(other, "#")) and ((x, y), other) not in cut:
                    self.linked.add(((x, y), other))
        self.doors |= {door_id(door): (self.square_of[door[0]], self.square_of[door[1]]) for door in layout.doors}

    def _join_tiles(self) -> None:
        """ST-108: facing exits connect, and an exit that faces a closed edge leads nowhere."""
        exits = [way for layout in self.layouts.values() for way in layout.exits]
        for cell, side in exits:
            facing = beyond(cell, side)
            if (facing, OPPOSITE[side]) in exits:
                self.linked.add(edge(cell, facing))
                self.exits.append(Exit(square_at(cell), side, "exit"))
            else:
                self.exits.append(Exit(square_at(cell), side, "edge" if facing in self.square_of else "nothing"))

    def _borrow_neighbours(self, content: Content, open_doors: Sequence[str]) -> None:
        """A tile is as it would be alone, but for the squares around the exits that join it to another."""
        for tile in self.tiles:
            own_doors = tuple([door for line in self.layouts[tile.id].doors if (door := door_id(line)) in open_doors])
            alone = board_for(content, (tile,), own_doors)
            self.adjacent |= alone.adjacent
            self.steps |= alone.steps
            self.climbs |= alone.climbs
            self.brinks |= alone.brinks
        joints = [cell_of(way.square) for way in self.exits if way.faces == "exit"]
        around = {self.square_of.get((x + dx, y + dy)) for x, y in joints for dx, dy in ((0, 0), *SIDES.values())}
        for square in around:
            if square in self.adjacent:
                self.adjacent[square], self.steps[square], self.climbs[square] = [], [], []
                self._add_neighbours(square)

    def _add_neighbours(self, square: Square) -> None:
        if self.terrain[square] == "roof":
            self.adjacent[square].append(square)
        for cell in self.cells[square]:
            for dx, dy in SIDES.values():
                if (cell, other := (cell[0] + dx, cell[1] + dy)) in self._links and self.square_of[other] != square:
                    self._add_side(square, self.square_of[other])
        if self.terrain[square] != "roof":
            for dx, dy in DIAGONALS:
                self._add_diagonal(square, dx, dy)

    def _add_side(self, square: Square, other: Square) -> None:
        if other in self.chasms:
            self._add_brink(square, other)
        elif self.height[other] == self.height[square]:
            self.adjacent[square].append(other)
            self.steps[square].append((other, ()))
        elif other not in self.climbs[square]:
            self.climbs[square].append(other)

    def _add_diagonal(self, square: Square, dx: int, dy: int) -> None:
        """ST-045, ST-046: one way round the corner makes the squares adjacent, and a step needs both."""
        x, y = cell = self.cells[square][0]
        if (x + dx, y + dy) not in self.square_of:
            return
        ways = [self.square_of[way] for way in self.ways_round(cell, (x + dx, y + dy))]
        ways = [way for way in ways if way in self.chasms or self.height[way] == self.height[square]]
        if not ways:
            return
        other = self.square_of[x + dx, y + dy]
        if other in self.chasms:
            self._add_brink(square, other)
        elif self.height[other] == self.height[square]:
            self.adjacent[square].append(other)
            if len(ways) == 2:
                self.steps[square].append((other, tuple(ways)))

    def _add_brink(self, square: Square, chasm: Square) -> None:
        if chasm not in self.brinks[square] and self.tile_of[chasm] == self.tile_of[square]:
            self.brinks[square].append(chasm)
            self.brinks[chasm].append(square)

    def ways_round(self, cell: Cell, diagonal: Cell) -> list[Cell]:
        """Of the two cells between diagonal ones, those linked to both."""
        links = self._links
        return [
            way
            for way in ((diagonal[0], cell[1]), (cell[0], diagonal[1]))
            if (cell, way) in links and (way, diagonal) in links
        ]

    def is_roof(self, square: Square) -> bool:
        return self.terrain[square] == "roof"

    def on_edge(self, square: Square) -> bool:
        layout, (x, y) = self.layouts[self.tile_of[square]], cell_of(square)
        return x - layout.x in (0, layout.width - 1) or y - layout.y in (0, layout.height - 1)

    def far_side(self, square: Square, chasm: Square) -> list[Square]:
        """Where a Jump from `square` may land: on another bank or, round the end of a chasm, straight across it."""
        banks = regions([square, *self.brinks[chasm]], lambda at: self.adjacent[at] + self.climbs[at])
        near = next(banks)
        return [other for other in self.brinks[chasm] if other not in near or self._spans(square, other, chasm)]

    def _spans(self, one: Square, other: Square, chasm: Square) -> bool:
        (x1, y1), (x2, y2) = cell_of(one), cell_of(other)
        middle_xs, middle_ys = {(x1 + x2) // 2, (x1 + x2 + 1) // 2}, {(y1 + y2) // 2, (y1 + y2 + 1) // 2}
        return all((x, y) in self.cells[chasm] for x in middle_xs for y in middle_ys)

    @cached_property
    def trails(self) -> dict[Square, list[Step]]:
        """The steps open to an enemy, which climbs freely and crosses a chasm as one square (ST-129, ST-196)."""
        return {
            square: self.steps.get(square, []) + [(other, ()) for other in self.climbs.get(square, []) + brinks]
            for square, brinks in self.brinks.items()
        }

    @cached_property
    def beelines(self) -> dict[Square, list[Step]]:
        """The steps open to an Unstoppable enemy."""
        offsets = (*SIDES.values(), *DIAGONALS)
        lines: dict[Square, list[Step]] = {}
        for square, cells in self.cells.items():
            around = dict.fromkeys(self.square_of.get((x + dx, y + dy)) for x, y in cells for dx, dy in offsets)
            lines[square] = [(other, ()) for other in around if other and other != square]
        return lines

    def distances(self, origin: Square) -> Mapping[Square, int]:
        """Steps along the trails from `origin` to everywhere that it leads, nearest first."""
        if origin not in self._distances:
            self._distances[origin] = steps_from([origin], lambda square: [other for other, _ in self.trails[square]])
        return self._distances[origin]

    def span(self, one: Square, other: Square) -> int:
        """Steps between the nearest cells of two squares, through anything."""
        return _span(self.cells[one], self.cells[other])

    def range(self, one: Square, other: Square) -> int:
        """ST-072: a chasm or a roof on the way counts as one square."""
        if not self._shortcuts:
            return self.span(one, other)
        via = (sum(legs) for legs in zip(self._to_shortcuts(one), self._to_shortcuts(other), strict=True))
        return min(self.span(one, other), *via)

    def _to_shortcuts(self, origin: Square) -> list[int]:
        if origin not in self._shortcut_ranges:
            left = {shortcut: self.span(origin, shortcut) for shortcut in self._shortcuts}
            found = {}
            while left:
                nearest = min(left, key=left.__getitem__)
                found[nearest] = left.pop(nearest)
                left = {other: min(far, found[nearest] + self.span(nearest, other)) for other, far in left.items()}
            self._shortcut_ranges[origin] = [found[shortcut] for shortcut in self._shortcuts]
        return self._shortcut_ranges[origin]

    def neighbouring_tiles(self, tile: str) -> list[str]:
        """The tiles whose edge touches this one's."""
        mine = self.layouts[tile]
        wider = mine._replace(x=mine.x - 1, width=mine.width + 2)
        taller = mine._replace(y=mine.y - 1, height=mine.height + 2)
        return [
            other
            for other, layout in self.layouts.items()
            if other != tile and (wider.overlaps(layout) or taller.overlaps(layout))
        ]


@lru_cache(maxsize=16384)
def _span(ones: tuple[Cell, ...], others: tuple[Cell, ...]) -> int:
    return min(max(abs(x - i), abs(y - j)) for x, y in ones for i, j in others)


@lru_cache(maxsize=256)
def board_for(content: Content, tiles: tuple[PlacedTile, ...], open_doors: tuple[str, ...]) -> Board:
    return Board(content, tiles, open_doors)


_latest: list[tuple[Content, list[PlacedTile], dict[str, DoorState], Board]] = []
"""A move asks for the board some hundred times, and comparing with the last is far quicker than hashing."""


def board_of(world: World) -> Board:
    adventure = world.state.adventure
    for content, tiles, doors, board in _latest:
        if content is world.content and tiles == adventure.tiles and doors == adventure.doors:
            return board
    open_doors = tuple([door for door, state in adventure.doors.items() if state == "open"])
    board = board_for(world.content, tuple(adventure.tiles), open_doors)
    _latest[:] = [(world.content, list(adventure.tiles), dict(adventure.doors), board)]
    return board
