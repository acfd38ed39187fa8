"""Who stands where, and what each figure is called."""

from collections.abc import Iterable
from typing import Any

from app.engine import Message, Option
from app.games.skull_tales.adventure.board import ROOF_ROOM, board_of, in_reading_order
from app.games.skull_tales.adventure.state import Character, Corpse, Enemy, Figure, Square
from app.games.skull_tales.schema.chapters import Chapter
from app.games.skull_tales.state import World


def chapter_of(world: World) -> Chapter:
    return world.content.chapters[world.state.adventure.chapter]


def name_of(figure: Figure | Corpse) -> Message:
    if isinstance(figure, Enemy | Corpse):
        if figure.foe:
            return Message(f"foe.{figure.foe}")
        return Message("name.enemy", {"type": figure.type, "number": figure.number})
    assert isinstance(figure, Character)
    return Message("name", {"name": figure.name}) if figure.name else Message(f"ally.{figure.type}")


def who(figure: Figure | Corpse) -> dict[str, Any]:
    """The parameters by which a message names its subject."""
    return {"figure": figure.id, "who": name_of(figure)}


def whom(figure: Figure | Corpse) -> dict[str, Any]:
    return {"target": figure.id, "whom": name_of(figure)}


def aimed_at(verb: str, figure: Figure, **meaning: Any) -> Option:
    return Option(verb, target=figure.id, **meaning).at(figure=figure.id).showing(whom=name_of(figure))


def square_options(squares: Iterable[Square]) -> list[Option]:
    return [Option("square", square=square).at(square=square) for square in in_reading_order(squares)]


def figure_with(world: World, figure_id: str) -> Figure:
    adventure = world.state.adventure
    return next(figure for figure in (*adventure.characters, *adventure.enemies) if figure.id == figure_id)


def character_with(world: World, figure_id: str) -> Character:
    return next(character for character in world.state.adventure.characters if character.id == figure_id)


def enemy_with(world: World, figure_id: str) -> Enemy:
    return next(enemy for enemy in world.state.adventure.enemies if enemy.id == figure_id)


def pirates(world: World) -> list[Character]:
    return [character for character in world.state.adventure.characters if character.role == "pirate"]


def pirate_of(world: World, seat: int) -> Character | None:
    """None between a retirement and the newcomer's arrival."""
    return next((pirate for pirate in pirates(world) if pirate.seat == seat), None)


def party(world: World) -> list[Character]:
    """The pirates and allies: the zombie does not count (ST-178)."""
    return [character for character in world.state.adventure.characters if character.role != "zombie"]


def conscious(world: World) -> list[Character]:
    return [character for character in world.state.adventure.characters if not character.ko]


def in_play(world: World, figure: Figure) -> bool:
    adventure = world.state.adventure
    return any(other is figure for other in (*adventure.characters, *adventure.enemies))


def is_up(world: World, figure: Figure) -> bool:
    """Neither defeated, removed nor KO."""
    return in_play(world, figure) and not (isinstance(figure, Character) and figure.ko)


def on_board(world: World) -> list[Figure]:
    adventure = world.state.adventure
    return [figure for figure in (*adventure.characters, *adventure.enemies) if figure.square]


def square_of(world: World, figure: Figure) -> Square:
    """A captive is wherever its captor is."""
    if isinstance(figure, Character) and figure.captor:
        figure = enemy_with(world, figure.captor)
    assert figure.square is not None, f"{figure.id} is not on the board"
    return figure.square


def tile_of(world: World, figure: Figure) -> str:
    return board_of(world).tile_of[square_of(world, figure)]


def full_squares(world: World, but: Figure | None = None) -> set[Square]:
    """Where no figure can stop."""
    adventure, roofs = world.state.adventure, board_of(world).roofs
    taken = [each.square for each in (*adventure.characters, *adventure.enemies) if each.square and each is not but]
    return set(taken).difference([roof for roof in roofs if taken.count(roof) < ROOF_ROOM] if roofs else ())


def empty_among(world: World, squares: Iterable[Square]) -> list[Square]:
    if not squares:
        return []
    board, full = board_of(world), full_squares(world)
    return [square for square in squares if square in board.adjacent and square not in full]


def nearest_empty(world: World, origin: Square, *, beside: bool = False) -> list[Square]:
    """ST-232: `origin` unless `beside`, else the empty squares adjacent to it, else the nearest off the roofs."""
    board = board_of(world)
    if found := (not beside and empty_among(world, [origin])) or empty_among(world, board.adjacent[origin]):
        return found
    distances = board.distances(origin)
    if found := [square for square in empty_among(world, distances) if square != origin and not board.is_roof(square)]:
        return [square for square in found if distances[square] == distances[found[0]]]
    # Everything on this side of the doors is taken.
    return [
        min(empty_among(world, board.adjacent), key=lambda square: (board.is_roof(square), board.span(origin, square)))
    ]


def within_reach(world: World, figure: Figure) -> list[Square]:
    """Its own square and the adjacent ones."""
    square = square_of(world, figure)
    return list(dict.fromkeys([square, *board_of(world).adjacent[square]]))


def is_alert(enemy: Enemy) -> bool:
    return not (enemy.stunned or enemy.prone or enemy.hidden)


def visible_enemies(world: World) -> list[Enemy]:
    return [enemy for enemy in world.state.adventure.enemies if not enemy.hidden]


def enemies_beside(world: World, figure: Figure) -> list[Enemy]:
    around, enemies = board_of(world).adjacent[square_of(world, figure)], world.state.adventure.enemies
    return [enemy for enemy in enemies if enemy.square in around and enemy is not figure and not enemy.hidden]


def alert_beside(world: World, character: Character) -> list[Enemy]:
    return [enemy for enemy in enemies_beside(world, character) if is_alert(enemy)]


def characters_beside(world: World, figure: Figure) -> list[Character]:
    """KO ones included, hidden ones not."""
    around = board_of(world).adjacent[square_of(world, figure)]
    characters = world.state.adventure.characters
    return [other for other in characters if other.square in around and other is not figure and not other.hidden]


def targets(world: World) -> list[Character]:
    """The characters that enemies take notice of (ST-127, ST-142, ST-156)."""
    return [character for character in conscious(world) if character.square and not character.hidden]


def engagers(world: World, character: Character) -> list[Enemy]:
    """ST-049, ST-057: the enemies that hold a character where it stands or, if it runs, strike it as it leaves."""
    adventure = world.state.adventure
    if character.hidden or character.ko or not character.square or not adventure.enemies:
        return []
    turn = adventure.turn
    slipped = turn.slipped if turn and turn.character == character.id else []
    return [enemy for enemy in alert_beside(world, character) if enemy.id not in slipped]
