"""Explore (ST-106 to ST-110) and Open (ST-062, ST-188)."""

from functools import lru_cache

from msgspec import structs

from app.engine import Option, Rule
from app.engine.grids import regions
from app.games.skull_tales.adventure import movement, powers, spawning, story
from app.games.skull_tales.adventure.arbiter import choose_square
from app.games.skull_tales.adventure.board import Board, Exit, board_of, cell_of, door_id, exit_id, square_at
from app.games.skull_tales.adventure.figures import chapter_of, conscious, in_play, square_of, tile_of, who
from app.games.skull_tales.adventure.flag import advance_flag
from app.games.skull_tales.adventure.menu import Action, Menu, pay
from app.games.skull_tales.adventure.places import doors_at
from app.games.skull_tales.adventure.state import Character, DoorState, PlacedTile, Square
from app.games.skull_tales.adventure.tile_view import tile_view
from app.games.skull_tales.schema.tiles import OPPOSITE, Side, beyond, lay_out
from app.games.skull_tales.state import Table, World

EXPLORE_COST = 1
OPEN_COST = 1


def pile_for(world: World, square: Square) -> list[str]:
    """The markers that the exits of this square's tile draw from."""
    return world.state.adventure.piles.get(story.lead_of(world, board_of(world).tile_of[square]), [])


def open_exits(world: World) -> list[Exit]:
    dead_ends = world.state.adventure.dead_ends
    return [
        way
        for way in board_of(world).exits
        if way.faces == "nothing" and exit_id(way.square, way.side) not in dead_ends
    ]


@lru_cache(maxsize=64)
def _joined_tiles(board: Board) -> list[tuple[str, ...]]:
    joined: dict[str, list[str]] = {tile: [] for tile in board.layouts}
    for way in board.exits:
        if way.faces == "exit":
            joined[board.tile_of[way.square]].append(board.tile_of[square_at(beyond(cell_of(way.square), way.side))])
    return list(regions(joined, joined.__getitem__))


def _tiles_within_reach(world: World) -> set[str]:
    occupied = {tile_of(world, character) for character in world.state.adventure.characters}
    return {tile for tiles in _joined_tiles(board_of(world)) if not occupied.isdisjoint(tiles) for tile in tiles}


def is_stuck(world: World) -> bool:
    """ST-200. A tile that the story has yet to shuffle in only needs an exit to be left for it."""
    adventure, board = world.state.adventure, board_of(world)
    missing = [tile for tile in chapter_of(world).required if tile not in board.layouts]
    if not missing or not adventure.characters:
        return False
    reachable = _tiles_within_reach(world)
    exits = [way for way in open_exits(world) if board.tile_of[way.square] in reachable]
    if all(any(tile in pile for pile in adventure.piles.values()) for tile in missing):
        exits = [way for way in exits if pile_for(world, way.square)]
    return not exits


def placements(world: World, tile: str, square: Square, side: Side) -> list[PlacedTile]:
    """ST-107: every way to face an exit with one of the tile's own, without overlap."""
    sheet, laid = world.content.tiles[tile], board_of(world).layouts.values()
    x, y = beyond(cell_of(square), side)
    found = [
        PlacedTile(tile, x - cell[0], y - cell[1], turns)
        for turns in range(4)
        for cell, own_side in lay_out(sheet, turns=turns).exits
        if own_side == OPPOSITE[side]
    ]
    upright = {turns: lay_out(sheet, turns=turns) for turns in range(4)}
    return [
        each
        for each in found
        if not any(upright[each.turns]._replace(x=each.x, y=each.y).overlaps(old) for old in laid)
    ]


def _distinct(world: World, fits: list[PlacedTile]) -> list[PlacedTile]:
    """One of each placement that looks the same, unless the chapter tells the tile's squares apart."""
    if any(place.tile == fits[0].id and place.squares for place in chapter_of(world).places.values()):
        return fits
    looks: dict[object, PlacedTile] = {}
    for each in fits:
        layout = lay_out(world.content.tiles[each.id], each.x, each.y, each.turns)
        looks.setdefault((*layout.signs.items(), layout.walls, layout.doors, layout.exits), each)
    return list(looks.values())


def lay_tile(table: Table, placed: PlacedTile, rule: str) -> None:
    adventure, sheet = table.state.adventure, table.content.tiles[placed.id]
    adventure.tiles.append(placed)
    adventure.doors |= {door_id(door): "closed" for door in lay_out(sheet, placed.x, placed.y, placed.turns).doors}
    chapter, board = chapter_of(table), board_of(table)
    locked = (*chapter.locked, *(gate.at for gate in chapter.gates.values()))
    starts: tuple[tuple[DoorState, tuple[str, ...]], ...] = (("open", chapter.open), ("locked", locked))
    for state, places in starts:
        for place in places:
            doors = [door for door in doors_at(table, place) if board.tile_of[board.doors[door][0]] == placed.id]
            adventure.doors |= dict.fromkeys(doors, state)
    table.tell("tile.laid", rule, tile=placed.id, layout=tile_view(table.content, placed))


def flood_oldest_tile(table: Table) -> None:
    tiles = table.state.adventure.tiles
    for index, tile in enumerate(tiles):
        if not tile.flooded:
            tiles[index] = structs.replace(tile, flooded=True)
            table.tell("tile.flooded", "ST-005", tile=tile.id)
            return


def offer(menu: Menu) -> None:
    table = menu.table
    for way in open_exits(table):
        if way.square == menu.square:
            option = Option("explore", side=way.side).at(square=way.square, side=way.side)
            menu.offer(option, EXPLORE_COST, None if pile_for(table, way.square) else "no_markers", menu.held)
    for door, sides in menu.board.doors.items():
        state = table.state.adventure.doors[door]
        if menu.square in sides and state != "open":
            menu.offer(Option("open", door=door).at(door=door), OPEN_COST, "locked" if state == "locked" else None)


def _explore(table: Table, explorer: Character, option: Option) -> Rule[None]:
    adventure, square, side = table.state.adventure, square_of(table, explorer), option["side"]
    pay(table, explorer, option)
    table.tell("explores", "ST-106", **who(explorer))
    advance_flag(table, "ST-106", "why.explore")
    pile = pile_for(table, square)
    tile = table.draw(pile)
    fits = placements(table, tile, square, side)
    if not fits:
        pile.append(tile)
        table.shuffle(pile)
        adventure.dead_ends.append(exit_id(square, side))
        table.tell("tile.dead_end", "ST-109", square=square, side=side)
        return

    adventure.drawn_tile, fits = tile, _distinct(table, fits)
    options = [
        Option("lay", x=each.x, y=each.y, turns=each.turns).showing(number=number, ghost=tile_view(table.content, each))
        for number, each in enumerate(fits, 1)
    ]
    chosen = yield from table.propose(explorer.seat, "lay_tile", options, tile=tile)
    adventure.drawn_tile = None
    adventure.explored += 1
    lay_tile(table, fits[options.index(chosen)], "ST-107")
    yield from _step_in(table, explorer, square_at(beyond(cell_of(square), side)))


def _step_in(table: Table, explorer: Character, entry: Square) -> Rule[None]:
    """ST-107, ST-110: the explorer first, then the episode, then the enemies."""
    board = board_of(table)
    if (yield from movement.leave_square(table, explorer)):
        steps = board.steps[square_of(table, explorer)]
        ways_in = [onto for onto, _ in steps if board.tile_of[onto] == board.tile_of[entry]]
        square = yield from choose_square(table, explorer.seat, "step_in", ways_in, explorer)
        movement.relocate(table, explorer, [square], "explore", "ST-107")
    yield from story.fire(table, "tile_revealed", explorer, square=entry)
    yield from spawning.open_area(table, entry, explorer)
    for character in conscious(table):
        yield from powers.set_off(table, character, "tile_revealed")
    if in_play(table, explorer):
        yield from movement.arrive(table, explorer)


def set_door(table: Table, door: str, state: DoorState, opener: Character | None) -> Rule[None]:
    """ST-111, ST-191: opening a door discovers what lies behind it, unless that is a street."""
    doors = table.state.adventure.doors
    if doors[door] == state:
        return
    doors[door] = state
    if opener and state == "open":
        table.tell("door", "ST-062", door=door, state=state, how="by_hand", **who(opener))
    else:
        table.tell("door", "ST-062", door=door, state=state, how=state)
    if state == "open":
        sides = board_of(table).doors[door]
        beyond_door = sides[0] if opener and opener.square == sides[1] else sides[1]
        yield from story.fire(table, "door_opened", opener, square=beyond_door)
        for square in sides:
            area = board_of(table).area_of[square]
            if area.room or table.content.tiles[area.tile].setting != "town":
                yield from spawning.open_area(table, square, opener)


def _open(table: Table, character: Character, option: Option) -> Rule[None]:
    pay(table, character, option)
    yield from set_door(table, option["door"], "open", character)


ACTIONS: dict[str, Action] = {"explore": _explore, "open": _open}
