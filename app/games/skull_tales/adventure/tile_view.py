"""A tile as it is drawn: already turned, and in the table's coordinates."""

from functools import lru_cache

from msgspec import Struct

from app.games.skull_tales.adventure.board import board_for, square_at
from app.games.skull_tales.adventure.state import PlacedTile, Square
from app.games.skull_tales.content import Content
from app.games.skull_tales.schema.tiles import SIDES, Cell, Edge, Side, beyond, edge

Segment = tuple[int, int, int, int]


class ExitView(Struct, frozen=True):
    square: Square
    side: Side
    segment: Segment


class RoofView(Struct, frozen=True):
    square: Square
    cells: list[Square]


class ChasmView(RoofView, frozen=True):
    difficulty: int


class AreaView(Struct, frozen=True):
    id: Square
    room: bool
    building: str | None
    cells: list[Square]


class TileView(Struct, frozen=True):
    id: str
    setting: str
    x: int
    y: int
    width: int
    height: int
    turns: int
    flooded: bool
    rows: list[str]
    walls: list[Segment]
    border: list[Segment]
    ledges: list[Segment]
    doors: list[Segment]
    exits: list[ExitView]
    roofs: list[RoofView]
    chasms: list[ChasmView]
    areas: list[AreaView]

    @property
    def placed(self) -> PlacedTile:
        return PlacedTile(self.id, self.x, self.y, self.turns, self.flooded)


def segment_of(line: Edge) -> Segment:
    (first_x, _), (x, y) = line
    return (x, y, x + 1, y) if first_x == x else (x, y, x, y + 1)


def side_of(cell: Cell, side: Side) -> Segment:
    return segment_of(edge(cell, beyond(cell, side)))


@lru_cache(maxsize=512)
def tile_view(content: Content, placed: PlacedTile) -> TileView:
    board = board_for(content, (placed,), ())
    layout = board.layouts[placed.id]
    signs = {"floor": ".", "water": "~"}

    def sign(cell: Cell) -> str:
        return signs.get(board.terrain[board.square_of[cell]], layout.signs[cell])

    def is_ledge(line: Edge) -> bool:
        one, other = (board.square_of[cell] for cell in line)
        return other in board.climbs.get(one, ())

    def cells(square: Square) -> list[Square]:
        return [square_at(cell) for cell in board.cells[square]]

    outer = [(cell, side) for cell in layout.signs for side in SIDES if beyond(cell, side) not in layout.signs]
    return TileView(
        id=placed.id,
        setting=content.tiles[placed.id].setting,
        x=placed.x,
        y=placed.y,
        width=layout.width,
        height=layout.height,
        turns=placed.turns,
        flooded=placed.flooded,
        rows=["".join(sign((placed.x + x, placed.y + y)) for x in range(layout.width)) for y in range(layout.height)],
        walls=[segment_of(wall) for wall in layout.walls],
        border=[side_of(*way) for way in outer if way not in layout.exits],
        ledges=[segment_of(line) for line in sorted(board.linked) if is_ledge(line)],
        doors=[segment_of(door) for door in layout.doors],
        exits=[ExitView(square_at(cell), side, side_of(cell, side)) for cell, side in layout.exits],
        roofs=[RoofView(square, cells(square)) for square in board.cells if board.is_roof(square)],
        chasms=[ChasmView(square, cells(square), difficulty) for square, difficulty in board.chasms.items()],
        areas=[
            AreaView(square_at(area.cells[0]), area.room, area.building, [square_at(cell) for cell in area.cells])
            for area in layout.areas
        ],
    )
