"""Explore: a new room joins the ship, with a token from the bag."""

from app.engine import Option, Rule
from app.games.dead_men import ship
from app.games.dead_men.bag import draw_token
from app.games.dead_men.content import Tile
from app.games.dead_men.sealing import seal_cut_off_rooms
from app.games.dead_men.state import Exit, Keg, Room, State, Table


def reveal_tile(table: Table) -> None:
    state = table.state
    state.tile = table.draw(state.stack)
    table.tell("tile.revealed", "DM-008", **state.active.who, place=state.tile, left=len(state.stack))


def place_tile(table: Table) -> Rule[None]:
    """DM-008, DM-012, DM-015: the tile in hand must go somewhere, or the game is lost."""
    state = table.state
    place = state.tile
    assert place is not None
    rooms = placements(state, place, table.content.tiles[place])
    if not rooms:
        table.tell("tile.unplaceable", "DM-015", place=place)
        table.end("lost", "unplaceable_tile")

    options = [placement_option(state, room) for room in rooms]
    then = "last" if not state.stack else "another" if state.turn.tiles_to_place > 1 else None
    choice = yield from table.choose(state.turn.seat, "place", options, place=place, then=then)
    room = rooms[options.index(choice)]
    state.rooms[room.id], state.tile = room, None
    printed = {"colour": room.colour, "doors": room.doors, "fire": room.fire, "keg": room.keg}
    table.tell(
        "tile.placed", "DM-012", **state.active.who, **room.where, **printed, x=room.x, y=room.y, rotation=room.rotation
    )

    draw_token(table, room)
    if not state.stack:
        yield from moor_dinghy(table, room)
    seal_cut_off_rooms(table)


def placements(state: State, place: str, tile: Tile) -> list[Room]:
    """Each room that the tile could become. Rotations that come to the same thing count once."""
    rooms: list[Room] = []
    for x, y in ship.growing_cells(state, ship.intact_rooms(state)):
        seen = []
        for rotation in range(4):
            doors = ship.turned_doors(tile.doors, rotation)
            keg = Keg(tile.keg.fire, ship.turned(tile.keg.door, rotation)) if tile.keg else None
            if (doors, keg) not in seen and fits(state, x, y, doors):
                seen.append((doors, keg))
                rooms.append(Room(ship.cell_id(x, y), x, y, place, tile.colour, doors, rotation, tile.fire, keg))
    return rooms


def fits(state: State, x: int, y: int, doors: str) -> bool:
    """DM-009: each edge shared with an intact room is door to door or wall to wall."""
    for side in ship.CLOCKWISE:
        neighbour = ship.intact_room_at(state, *ship.cell_beyond(x, y, side))
        if neighbour and (side in doors) != (ship.OPPOSITE[side] in neighbour.doors):
            return False
    return True


def placement_option(state: State, room: Room) -> Option:
    """Its words go by a room that it would join, since the board shows no coordinates."""
    door, beside = next((door, other) for door in room.doors if (other := ship.room_beyond(state, room, door)))
    option = Option("place", room=room.id, rotation=room.rotation).at(cell=room.id)
    option.showing(beside=beside.place, side=ship.OPPOSITE[door], sides=list(room.doors))
    return option.showing(x=room.x, y=room.y, doors=room.doors, keg_door=room.keg.door if room.keg else None)


def moor_dinghy(table: Table, room: Room) -> Rule[None]:
    """DM-016: an open door of the last tile becomes a second exit."""
    state = table.state
    options = [
        Option("dinghy", door=door).at(cell=ship.cell_id(x, y)).showing(x=x, y=y)
        for door, (x, y) in ship.open_doors(state, room).items()
    ]
    if not options:
        table.tell("dinghy.none", "DM-016")
        return
    choice = yield from table.choose(state.turn.seat, "dinghy", options)
    state.exits.append(Exit("dinghy", room.id, choice["door"]))
    table.tell("dinghy.placed", "DM-016", **room.where, **choice.params)
