"""Set-up: the ship, the piles and the crew."""

from app.engine.decks import every_copy
from app.games.dead_men.content import Content
from app.games.dead_men.options import Options
from app.games.dead_men.ship import cell_id
from app.games.dead_men.state import Exit, Pirate, Room, State, Table

DECKHANDS = 30


def new_state(content: Content, options: Options, seats: int) -> State:
    """DM-002 to DM-004 with their variants (DM-103, DM-105, DM-107), before anything is rolled or shuffled."""
    state = State(
        options,
        seats,
        spare_characters=list(content.characters),
        spare_items=list(content.items),
        stack=list(content.tiles),
        bag=[
            piece
            for piece in every_copy(content.tokens)
            if options.captain_fromm or content.tokens[piece].front != "captain"
        ],
        supply=DECKHANDS - options.fewer_deckhands,
        deckhands_removed=options.fewer_deckhands,
        explosions=options.starting_explosions,
    )
    state.revenge.deck = every_copy(content.cards)
    for place, printed in sorted(content.start_rooms.items(), key=lambda entry: (entry[1].y, entry[1].x)):
        room = Room(cell_id(printed.x, printed.y), printed.x, printed.y, place, printed.colour, printed.doors)
        state.rooms[room.id] = room
        if printed.boat:
            state.exits.append(Exit("boat", room.id, printed.boat))
        if printed.trapdoor:
            room.trapdoor, room.deckhands = True, 1
            state.supply -= 1
    return state


def set_up(table: Table) -> None:
    state = table.state
    for pile in (state.revenge.deck, state.stack, state.bag):
        table.shuffle(pile)
    for room in state.rooms.values():
        light_start_room(table, room)
    for seat in table.seats:
        pirate = recruit(table, seat)
        state.pirates.append(pirate)
        table.tell("setup.pirate", "DM-001", **pirate.who, item=pirate.item)
    table.tell("setup.goal", "DM-005", needed=state.treasures_needed, difficulty=state.options.difficulty)
    if state.options.must_defeat_skeletons(state.seats):
        table.tell("setup.skeletons", "DM-085")
    if state.options.captain_fromm:
        table.tell("setup.captain", "DM-109")


def light_start_room(table: Table, room: Room) -> None:
    """DM-002: one die, rolled again on a 6."""
    rolls = [table.roll(6)]
    while rolls[-1] == 6:
        rolls.append(table.roll(6))
    room.fire = rolls[-1]
    table.tell("setup.fire", "DM-002", **room.where, fire=room.fire, rolls=rolls)


def recruit(table: Table, seat: int) -> Pirate:
    """DM-001, DM-081: a random character with a random item, in the boat."""
    state = table.state
    character, item = table.pick(state.spare_characters), table.pick(state.spare_items)
    state.spare_characters.remove(character)
    state.spare_items.remove(item)
    return Pirate(seat, character, item)


def first_seat(table: Table) -> int:
    """DM-006: the character who comes first in the alphabet."""
    return min(table.state.pirates, key=lambda pirate: table.content.characters[pirate.character].name.en).seat
