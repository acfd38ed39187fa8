"""Line of sight (ST-073 to ST-080), in whole numbers, so that touching a corner is exact."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from app.games.skull_tales.adventure.board import Board, board_of, cell_of
from app.games.skull_tales.adventure.figures import on_board, square_of
from app.games.skull_tales.adventure.state import Character, Enemy, Figure, Square
from app.games.skull_tales.schema.tiles import Cell, edge
from app.games.skull_tales.state import World


class Line(NamedTuple):
    """A segment that no terrain blocks, and the squares that it passes through between its two ends."""

    segment: tuple[float, float, float, float]
    through: tuple[Square, ...]


class Shot(NamedTuple):
    segment: tuple[float, float, float, float]
    hindered_by: list[Character]
    """Nearest the shooter first."""


@lru_cache(maxsize=4096)
def _cells_crossed(dx: int, dy: int) -> tuple[Cell, ...]:
    """From the point (0, 0) to the centre of cell (dx, dy). Two diagonal cells in a row mean a corner was touched."""
    across, down = abs(2 * dx + 1), abs(2 * dy + 1)
    step_x, step_y = (1 if dx >= 0 else -1), (1 if dy >= 0 else -1)
    x, y = min(0, step_x), min(0, step_y)
    cells, columns, rows = [(x, y)], 1, 1
    while (x, y) != (dx, dy):
        next_column, next_row = columns * down, rows * across
        if next_column <= next_row:
            x, columns = x + step_x, columns + 1
        if next_row <= next_column:
            y, rows = y + step_y, rows + 1
        cells.append((x, y))
    return tuple(cells)


def _corners(cells: tuple[Cell, ...]) -> list[tuple[Cell, Cell]]:
    """Each corner point of a square, with the cell that it belongs to."""
    (left, top), (right, bottom) = min(cells), max(cells)
    return [((x + i, y + j), (x, y)) for j, y in enumerate((top, bottom)) for i, x in enumerate((left, right))]


def _may_start_into(board: Board, own: Cell, first: Cell) -> bool:
    """ST-074."""
    if own[0] != first[0] and own[1] != first[1]:
        return bool(board.ways_round(own, first))
    return own == first or edge(own, first) in board.linked


def _is_clear(board: Board, cells: list[Cell], height: int) -> bool:
    touched = list(cells)
    for cell, following in pairwise(cells):
        if cell[0] != following[0] and cell[1] != following[1]:
            beside = board.ways_round(cell, following)
            if len(beside) < 2:
                return False
            touched += beside
        elif edge(cell, following) not in board.linked:
            return False
    return all(board.height[board.square_of[cell]] <= height for cell in touched)


@lru_cache(maxsize=4096)
def clear_lines(board: Board, origin: Square, target: Square) -> list[Line]:
    height = board.height[origin]
    if board.height[target] > height:
        return []
    between_roofs = board.is_roof(target)
    x, y = cell_of(target)
    lines = []
    for (corner_x, corner_y), own in _corners(board.cells[origin]):
        cells = [(corner_x + i, corner_y + j) for i, j in _cells_crossed(x - corner_x, y - corner_y)]
        if between_roofs or (_may_start_into(board, own, cells[0]) and _is_clear(board, cells, height)):
            crossed = dict.fromkeys(board.square_of[cell] for cell in cells if cell in board.square_of)
            through = tuple(
                square
                for square in crossed
                if square not in (origin, target) and board.height[square] >= board.height[target]
            )
            lines.append(Line((corner_x, corner_y, x + 0.5, y + 0.5), through))
    return lines


def _in_the_way(figure: Figure) -> bool:
    """ST-079."""
    return not (figure.prone or figure.hidden or (isinstance(figure, Character) and figure.ko))


def shot(world: World, looker: Figure, target: Square, origin: Square | None = None) -> Shot | None:
    """The best line from a figure, or from where it might stand, to a square. None if it has no sight."""
    lines = clear_lines(board_of(world), origin or square_of(world, looker), target)
    if not lines:
        return None
    others = [figure for figure in on_board(world) if figure is not looker and _in_the_way(figure)]
    characters = [figure for figure in others if isinstance(figure, Character)]
    if isinstance(looker, Enemy):
        blocked, hindering = {character.square for character in characters}, []
    else:
        blocked, hindering = {figure.square for figure in others if isinstance(figure, Enemy)}, characters
    shots = [
        Shot(line.segment, [friend for square in line.through for friend in hindering if friend.square == square])
        for line in lines
        if blocked.isdisjoint(line.through)
    ]
    return min(shots, key=lambda found: len(found.hindered_by), default=None)


def sees(world: World, looker: Figure, target: Square) -> bool:
    return shot(world, looker, target) is not None
