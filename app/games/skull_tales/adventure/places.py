"""Where the places that a chapter names have come to lie."""

from functools import lru_cache

from app.games.skull_tales.adventure.board import Board, board_of, cell_of
from app.games.skull_tales.adventure.figures import chapter_of
from app.games.skull_tales.adventure.state import Square
from app.games.skull_tales.content import Content
from app.games.skull_tales.schema.chapters import Chapter, Place
from app.games.skull_tales.schema.tiles import turned
from app.games.skull_tales.state import World


@lru_cache(maxsize=2048)
def locate(content: Content, chapter: Chapter, board: Board, name: str) -> frozenset[Square]:
    """A place has no squares until its tile is on the table."""
    place = chapter.places.get(name) or Place(name)
    placed = next((tile for tile in board.tiles if tile.id == place.tile), None)
    if placed is None:
        return frozenset()
    if not place.squares:
        return frozenset(square for square, tile in board.tile_of.items() if tile == place.tile)
    cells = (turned(content.tiles[place.tile], cell_of(square), placed.turns) for square in place.squares)
    squares = [board.square_of[placed.x + x, placed.y + y] for x, y in cells]
    return frozenset(at for square in squares for at in (board.area_of[square].squares if place.room else [square]))


def squares_of(world: World, name: str) -> frozenset[Square]:
    return locate(world.content, chapter_of(world), board_of(world), name)


@lru_cache(maxsize=256)
def _doors_beside(board: Board, squares: frozenset[Square]) -> list[str]:
    return [door for door, sides in board.doors.items() if not squares.isdisjoint(sides)]


def doors_at(world: World, place: str) -> list[str]:
    return _doors_beside(board_of(world), squares_of(world, place))
