"""How many AP it takes a character to get somewhere, figures aside."""

from functools import lru_cache

from app.games.skull_tales.adventure.board import Board
from app.games.skull_tales.adventure.jumping import JUMP_COST
from app.games.skull_tales.adventure.movement import CLIMB_COST
from app.games.skull_tales.adventure.paths import WATER_COST
from app.games.skull_tales.adventure.state import Square
from app.games.skull_tales.bot import weights

UNREACHABLE = 999


class Walks(dict[Square, int]):
    """From each square to the nearest of some goals."""

    def __missing__(self, square: Square) -> int:
        return UNREACHABLE


def leap_cost(difficulty: int) -> int:
    return JUMP_COST + weights.LEAP * difficulty**2


@lru_cache(maxsize=32)
def _ways_in(board: Board) -> dict[Square, list[tuple[Square, int]]]:
    """For each square, those from which one step, Climb or Jump leads to it, and at what cost."""
    ways: dict[Square, list[tuple[Square, int]]] = {square: [] for square in board.steps}
    for square, steps in board.steps.items():
        cost = WATER_COST if board.terrain[square] == "water" else 1
        for onto, _ in steps:
            ways[onto].append((square, cost))
        for onto in board.climbs[square]:
            ways[onto].append((square, CLIMB_COST))
        for chasm in board.brinks[square]:
            for onto in board.far_side(square, chasm):
                ways[onto].append((square, leap_cost(board.chasms[chasm])))
    return ways


def _spread(board: Board, goals: frozenset[Square], limit: int) -> Walks:
    """Costs are small whole numbers, so a list of squares for each distance does the work of a heap."""
    ways = _ways_in(board)
    found = dict.fromkeys(goals & ways.keys(), 0)
    rings = {0: list(found)}
    while rings:
        far = min(rings)
        for square in rings.pop(far):
            for other, cost in ways[square]:
                if (further := far + cost) < found.get(other, limit):
                    found[other] = further
                    rings.setdefault(further, []).append(other)
    return Walks(found)


@lru_cache(maxsize=512)
def walks_to(board: Board, goals: frozenset[Square]) -> Walks:
    return _spread(board, goals, UNREACHABLE)


@lru_cache(maxsize=128)
def within(board: Board, goals: frozenset[Square], ap: int) -> Walks:
    """Only as far as so many AP from the goals."""
    return _spread(board, goals, ap + 1)


@lru_cache(maxsize=256)
def in_span(board: Board, square: Square, span: int) -> frozenset[Square]:
    """The squares at most so many steps away, through anything."""
    offsets = range(-span, span + 1)
    cells = {(x + dx, y + dy) for x, y in board.cells[square] for dx in offsets for dy in offsets}
    return frozenset([board.square_of[cell] for cell in cells & board.square_of.keys()])
