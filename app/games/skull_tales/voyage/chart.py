"""The sea's geometry (SC-044). It is pure, so one chart serves every voyage with the same tiles."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache, lru_cache

from app.engine.grids import shortest_paths, steps_from
from app.games.skull_tales.content import Content
from app.games.skull_tales.schema.voyage import SHOAL, TILE_SIDE, WATER
from app.games.skull_tales.voyage.state import Square

TILES = 4
SIDE = 2 * TILE_SIDE
CORNERS: tuple[Square, ...] = ((0, 0), (SIDE - 1, 0), (0, SIDE - 1), (SIDE - 1, SIDE - 1))
HEADINGS: tuple[Square, ...] = ((0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1))
GOAL_DISTANCES = range(12, 16)
Path = tuple[Square, ...]


def distance(one: Square, other: Square) -> int:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


def crow_flies(one: Square, other: Square) -> int:
    """The square of the true distance, to tell apart squares that are as many moves away."""
    return (one[0] - other[0]) ** 2 + (one[1] - other[1]) ** 2


def on_edge(square: Square) -> bool:
    return min(square) == 0 or max(square) == SIDE - 1


def square_name(square: Square) -> str:
    return f"{chr(ord('A') + square[0])}{square[1] + 1}"


@cache
def around(square: Square) -> Path:
    steps = ((square[0] + dx, square[1] + dy) for dx, dy in HEADINGS)
    return tuple(step for step in steps if min(step) >= 0 and max(step) < SIDE)


@cache
def _crossed(dx: int, dy: int) -> Path:
    """The squares through whose inside a line from one centre to another passes, its ends aside."""
    return tuple(
        (x, y)
        for x in range(min(0, dx), max(0, dx) + 1)
        for y in range(min(0, dy), max(0, dy) + 1)
        if (x, y) not in ((0, 0), (dx, dy)) and 2 * abs(x * dy - y * dx) < abs(dx) + abs(dy)
    )


class Chart:
    def __init__(self, content: Content, tiles: Sequence[str]) -> None:
        self.islands: dict[str, list[Square]] = {}
        """By `<tile>.<letter>`."""
        self.shoals: set[Square] = set()
        self.afloat: list[Square] = []
        for index, tile in enumerate(tiles):
            for row, marks in enumerate(content.sea_tiles[tile].rows):
                for column, mark in enumerate(marks):
                    square = (index % 2 * TILE_SIDE + column, index // 2 * TILE_SIDE + row)
                    if mark == SHOAL:
                        self.shoals.add(square)
                    if mark in (WATER, SHOAL):
                        self.afloat.append(square)
                    else:
                        self.islands.setdefault(f"{tile}.{mark}", []).append(square)
        self.land = {square: island for island, squares in self.islands.items() for square in squares}
        self._passages: dict[str, dict[Square, int]] = {}

    def far_islands(self, home: Square) -> list[str]:
        return [
            island
            for island, squares in self.islands.items()
            if min(distance(home, square) for square in squares) in GOAL_DISTANCES
        ]

    def islands_beside(self, square: Square) -> list[str]:
        return list(dict.fromkeys(self.land[near] for near in around(square) if near in self.land))

    def in_line(self, one: Square, other: Square) -> bool:
        """No land lies between them."""
        return not any((one[0] + x, one[1] + y) in self.land for x, y in _crossed(other[0] - one[0], other[1] - one[1]))

    def routes(
        self, start: Square, speed: int, taken: Collection[Square], *, over_land: bool = False
    ) -> dict[Square, Path]:
        """A shortest path to each square within reach, turning freely."""
        closed = {*taken} if over_land else {*taken, *self.land}
        return shortest_paths(start, lambda square: [step for step in around(square) if step not in closed], speed)

    def straight_routes(self, start: Square, speed: int, taken: Collection[Square]) -> Iterator[Path]:
        for dx, dy in HEADINGS:
            path: Path = ()
            square = start
            while len(path) < speed:
                step = (square[0] + dx, square[1] + dy)
                if step not in around(square) or step in taken or step in self.land:
                    break
                path, square = (*path, step), step
                yield path

    def passage(self, island: str) -> dict[Square, int]:
        """How many steps each square is from a landing on this island."""
        if island not in self._passages:
            shore = [square for square in self.afloat if island in self.islands_beside(square)]
            self._passages[island] = self.steps_from(shore)
        return self._passages[island]

    def steps_from(self, squares: Sequence[Square], *, over_land: bool = False) -> dict[Square, int]:
        closed: Collection[Square] = () if over_land else self.land
        return steps_from(squares, lambda square: [step for step in around(square) if step not in closed])


@lru_cache(maxsize=64)
def chart_of(content: Content, tiles: tuple[str, ...]) -> Chart:
    return Chart(content, tiles)
