"""What the shape of the content cannot say: that the ship holds together, and that no pile runs out."""

from app.engine.proofreading import Faults, twice
from app.games.dead_men.content import Content
from app.games.dead_men.options import TREASURES_FOR_LARGE_CREW
from app.games.dead_men.revenge import EXPLOSION_CARDS_PER_SHUFFLE
from app.games.dead_men.ship import OPPOSITE, cell_beyond, cell_id


def faults_in(content: Content) -> list[str]:
    return [*_start_rooms(content), *_piles(content)]


def _start_rooms(content: Content) -> Faults:
    rooms = {(room.x, room.y): room for room in content.start_rooms.values()}
    cells = ((f"start_rooms.{key}", cell_id(room.x, room.y)) for key, room in content.start_rooms.items())
    yield from twice("the cell", cells)
    yield from twice("the id", ((f"tiles.{key}", key) for key in (*content.start_rooms, *content.tiles)))
    moorings = [(key, room, room.boat) for key, room in content.start_rooms.items() if room.boat]
    if len(moorings) != 1:
        yield f"start_rooms: {len(moorings)} rooms have a `boat` (to mend it, give it to exactly one)"
        return
    ((key, first, door),) = moorings
    if door not in first.doors or cell_beyond(first.x, first.y, door)[1] >= 0:
        yield (
            f"start_rooms.{key}.boat: the boat waits south of the ship "
            '(to mend it, give `boat = "S"` to a room at y = 0 that has a south door)'
        )
    reached = [first]
    for room in reached:
        for side in room.doors:
            other = rooms.get(cell_beyond(room.x, room.y, side))
            if other and OPPOSITE[side] in other.doors and other not in reached:
                reached.append(other)
    for key, room in content.start_rooms.items():
        if room not in reached:
            yield f"start_rooms.{key}.doors: it cannot be reached from the boat (to mend it, join it door to door)"
    beyond = [cell_beyond(room.x, room.y, side) for room in reached for side in room.doors]
    if not any(cell not in rooms and cell[1] >= 0 for cell in beyond):
        yield "start_rooms: no door is left for the first tile (to mend it, open one to the north, east or west)"


def _piles(content: Content) -> Faults:
    for key, tile in content.tiles.items():
        if tile.keg and tile.keg.fire <= tile.fire:
            yield f"tiles.{key}.keg: it blows when the fire rises to it (to mend it, put it above the room's `fire`)"
    if len(content.items) < len(content.characters):
        yield (
            f"items: there are {len(content.items)} for {len(content.characters)} characters, who each come with one "
            "(to mend it, add an item for each character that you add)"
        )
    tokens = sum(token.copies for token in content.tokens.values() if token.front != "captain")
    if tokens < len(content.tiles):
        yield (
            f"tokens: the bag holds {tokens} for {len(content.tiles)} tiles, which each draw one "
            "(to mend it, add a token or a copy for each tile that you add)"
        )
    if content.treasures < (needed := max(TREASURES_FOR_LARGE_CREW.values())):
        yield f"tokens: {content.treasures} have a treasure, and a crew may need {needed} (to mend it, add guards)"
    if sum(card.copies for card in content.cards.values() if card.is_explosion) < EXPLOSION_CARDS_PER_SHUFFLE:
        yield (
            "cards: the deck would run out before it is shuffled "
            f"(to mend it, have at least {EXPLOSION_CARDS_PER_SHUFFLE} cards with `fire = 5`)"
        )
