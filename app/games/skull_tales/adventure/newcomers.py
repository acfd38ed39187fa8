"""A pirate enters the adventure: from its Registre, or in place of one who has retired (ST-021, ST-022, ST-185)."""

from app.engine import Option, Prompt, Rule
from app.games.skull_tales.adventure import effects
from app.games.skull_tales.adventure.arbiter import choose_square, settle_square
from app.games.skull_tales.adventure.board import board_of, in_reading_order
from app.games.skull_tales.adventure.figures import chapter_of, nearest_empty, party, pirate_of, tile_of, who
from app.games.skull_tales.adventure.inventory import fill_hands, new_card
from app.games.skull_tales.adventure.places import squares_of
from app.games.skull_tales.adventure.state import Character, Square
from app.games.skull_tales.crew import as_character
from app.games.skull_tales.muster import pick_prompt, type_picked
from app.games.skull_tales.registre import Registre
from app.games.skull_tales.state import Table, World


def pirate_from(world: World, registre: Registre) -> Character:
    pirate = as_character(world.content, registre)
    pirate.cards = [new_card(world, card.kind, starting=card.starting) for card in pirate.cards]
    return pirate


def strong_hand_prompt(pirate: Character) -> Prompt:
    options = [Option("strong_hand", hand=hand) for hand in ("right", "left")]
    return Prompt(pirate.seat, "strong_hand", options, who(pirate), default=[options[0].id])


def _way_in(world: World) -> list[Square]:
    """The exits nearest the start, on the occupied tile nearest the start."""
    board = board_of(world)
    start = [
        square for square in in_reading_order(squares_of(world, chapter_of(world).start)) if square in board.adjacent
    ]
    distances = board.distances(start[0])

    def distance(square: Square) -> tuple[bool, int]:
        return square not in distances, distances.get(square) or board.range(start[0], square)

    occupied = [tile_of(world, character) for character in party(world)]
    if not occupied:
        return start[:1]
    tile = board.tile_of[min((square for square in board.adjacent if board.tile_of[square] in occupied), key=distance)]
    squares = [way.square for way in board.exits if board.tile_of[way.square] == tile]
    squares = squares or [square for square in board.adjacent if board.tile_of[square] == tile]
    nearest = min(map(distance, squares))
    return list(dict.fromkeys(square for square in squares if distance(square) == nearest))


def welcome(table: Table, *, on_board: bool) -> Rule[None]:
    """ST-184: each seat without a pirate makes one, of any free type. At the very end it needs no square."""
    adventure = table.state.adventure
    for seat in table.state.seats:
        if pirate_of(table, seat):
            continue
        taken = [character.type for character in adventure.characters]
        taken += [
            ally.type
            for registre in table.state.registres
            for ally in registre.allies
            if ally.type not in adventure.allies_lost
        ]
        free = [kind for kind in table.content.pirates if kind not in taken]
        kind = type_picked(table, (yield from table.ask(pick_prompt(seat, free))).option["pirate"], free)
        sheet = table.content.pirates[kind]
        pirate = pirate_from(table, Registre(seat, sheet.known_as, kind, destiny=sheet.destiny))
        pirate.newcomer = True
        # It has the id of the pirate that it replaces, but none of its past.
        adventure.used_up = [handle for handle in adventure.used_up if not handle.startswith(f"{pirate.id}/")]
        if adventure.last_offender == pirate.id:
            adventure.last_offender = None
        pirate.strong_hand = (yield from table.ask(strong_hand_prompt(pirate))).option["hand"]
        table.tell("newcomer", "ST-184", **who(pirate), type=kind, seat=seat)
        if on_board:
            gate = yield from settle_square(table, "tie.square", _way_in(table), pirate)
            pirate.square = yield from choose_square(table, seat, "arrive", nearest_empty(table, gate), pirate)
        adventure.characters.append(pirate)
        if on_board:
            effects.tell_placed(table, pirate, "ST-185")
            yield from fill_hands(table, pirate)
