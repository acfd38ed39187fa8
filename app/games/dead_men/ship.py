"""The shape of the ship: cells, doors, and which rooms they join."""

from collections.abc import Iterable
from functools import cache
from typing import cast

from app.engine.grids import regions, steps_from
from app.games.dead_men.content import Door
from app.games.dead_men.state import Exit, Pirate, Room, State

CLOCKWISE: tuple[Door, ...] = ("N", "E", "S", "W")
OFFSETS = {"N": (0, 1), "E": (1, 0), "S": (0, -1), "W": (-1, 0)}
OPPOSITE = {"N": "S", "E": "W", "S": "N", "W": "E"}
DOORS_IN_SCAN_ORDER = "SWEN"


def cell_id(x: int, y: int) -> str:
    return f"{x},{y}"


def cell_beyond(x: int, y: int, door: str) -> tuple[int, int]:
    dx, dy = OFFSETS[door]
    return x + dx, y + dy


@cache
def _id_beyond(x: int, y: int, door: str) -> str:
    return cell_id(*cell_beyond(x, y, door))


def turned(door: str, quarters: int) -> Door:
    return CLOCKWISE[(CLOCKWISE.index(cast(Door, door)) + quarters) % 4]


@cache
def turned_doors(doors: str, quarters: int) -> str:
    return "".join(door for door in CLOCKWISE if turned(door, -quarters) in doors)


def intact_rooms(state: State) -> list[Room]:
    """In scan order: lowest y first, then lowest x."""
    return sorted((room for room in state.rooms.values() if not room.exploded), key=lambda room: (room.y, room.x))


def intact_room_at(state: State, x: int, y: int) -> Room | None:
    room = state.rooms.get(cell_id(x, y))
    return None if room is None or room.exploded else room


def room_beyond(state: State, room: Room, door: str) -> Room | None:
    """The intact room that this side of `room` joins door to door, if any."""
    if door not in room.doors:
        return None
    other = state.rooms.get(_id_beyond(room.x, room.y, door))
    return other if other and not other.exploded and OPPOSITE[door] in other.doors else None


def adjacent(state: State, room: Room) -> list[Room]:
    """In scan order."""
    return [other for door in DOORS_IN_SCAN_ORDER if (other := room_beyond(state, room, door))]


def open_doors(state: State, room: Room) -> dict[Door, tuple[int, int]]:
    """The doors that face an empty cell, with that cell."""
    cells = {door: cell_beyond(room.x, room.y, door) for door in CLOCKWISE if door in room.doors}
    return {door: cell for door, cell in cells.items() if cell_id(*cell) not in state.rooms}


def growing_cells(state: State, rooms: Iterable[Room]) -> list[tuple[int, int]]:
    """The empty cells that a door of these rooms faces, in scan order. DM-010: none is below the start tile."""
    cells = {(x, y) for room in rooms for x, y in open_doors(state, room).values() if y >= 0}
    return sorted(cells, key=lambda cell: cell[::-1])


def usable_exits(state: State) -> list[Exit]:
    """DM-017."""
    return [way_out for way_out in state.exits if not state.rooms[way_out.room].exploded]


def rooms_next_to(state: State, pirate: Pirate) -> list[Room]:
    """DM-038: off the ship, the room at each exit counts as adjacent."""
    if room := state.room_of(pirate):
        return adjacent(state, room)
    return [state.rooms[way_out.room] for way_out in usable_exits(state)]


def distances(state: State, sources: Iterable[Room]) -> dict[str, int]:
    """Steps from the nearest source to each room that doors lead to."""
    return steps_from((room.id for room in sources), lambda cell: _joined(state, cell))


def connected_groups(state: State) -> list[list[Room]]:
    """Each in scan order."""
    rooms = intact_rooms(state)
    groups = regions((room.id for room in rooms), lambda cell: _joined(state, cell))
    return [[room for room in rooms if room.id in group] for group in groups]


def _joined(state: State, cell: str) -> list[str]:
    return [other.id for other in adjacent(state, state.rooms[cell])]
