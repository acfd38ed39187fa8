"""The effects that only a chapter may have."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from msgspec import structs

from app.engine import Rule
from app.games.skull_tales.adventure import effects, exploring, harm, movement, spawning, story
from app.games.skull_tales.adventure.arbiter import settle_square
from app.games.skull_tales.adventure.board import board_of, in_reading_order
from app.games.skull_tales.adventure.checks import all_hold
from app.games.skull_tales.adventure.figures import (
    chapter_of,
    empty_among,
    is_up,
    nearest_empty,
    pirate_of,
    square_of,
    who,
)
from app.games.skull_tales.adventure.flag import AdventureOver, advance_flag
from app.games.skull_tales.adventure.inventory import new_card
from app.games.skull_tales.adventure.places import doors_at, squares_of
from app.games.skull_tales.adventure.scenes import Scene
from app.games.skull_tales.adventure.state import Character, Enemy, Figure, GroundItem, PlacedTile, Square
from app.games.skull_tales.schema import effects as do
from app.games.skull_tales.schema.sheets import SPECIAL_SETTINGS
from app.games.skull_tales.schema.tiles import lay_out
from app.games.skull_tales.state import Table


def resolve(table: Table, effect: do.Story, scene: Scene) -> Rule[None]:
    adventure = table.state.adventure
    you = scene.you if isinstance(scene.you, Character) else None
    match effect:
        case do.Read(secret=False):
            story.read(table, effect.episode)
        case do.Read() if you:
            story.read(table, effect.episode, only_to=you.seat)
        case do.If():
            # A check may look at a secret counter.
            table.reveal()
            branch = effect.then if all_hold(table, effect.checks, you) else effect.otherwise
            yield from effects.resolve(table, branch, scene)
        case do.Count():
            yield from _count(table, effect, you)
        case do.Deal():
            order = list(effect.counters)
            table.shuffle(order)
            adventure.counters |= {counter: rank for rank, counter in enumerate(order, 1)}
        case do.Spawn():
            yield from _spawn(table, effect.bands, you)
        case do.Patrol() if _standable(table, effect.at):
            bands = [structs.replace(band, at=effect.at) for band in spawning.roll_bands(table)]
            yield from _spawn(table, bands, None)
        case do.Send():
            for figure in [enemy for enemy in adventure.enemies if enemy.foe == effect.foe] if effect.foe else [you]:
                if figure:
                    yield from send(table, figure, effect.to)
        case do.Lure():
            adventure.lure, adventure.second_lure = effect.to, effect.otherwise
        case do.Markers():
            pile = adventure.piles.setdefault(effect.pile, [])
            known = [tile.id for tile in adventure.tiles] + [tile for each in adventure.piles.values() for tile in each]
            pile += [tile for tile in effect.tiles if tile not in known]
            table.shuffle(pile)
        case do.Link(tile=None):
            adventure.leads = {story.EVERY_TILE: effect.pile}
        case do.Link(tile=str(tile)):
            adventure.leads[tile] = effect.pile
        case do.Lay():
            yield from _lay(table, effect, you)
        case do.Doors():
            for door in doors_at(table, effect.at):
                yield from exploring.set_door(table, door, effect.to, you)
        case do.Flood():
            exploring.flood_oldest_tile(table)
        case do.Award(at=str(place)):
            _leave_object(table, effect.objective, place)
        case do.Award() if you and is_up(table, you):
            yield from story.award(table, you, effect.objective)
        case do.Appoint() if you:
            adventure.roles[effect.role] = you.seat
        case do.Role() if effect.role in adventure.roles:
            table.reveal()
            yield from effects.resolve(
                table, effect.effects, replace(scene, you=pirate_of(table, adventure.roles[effect.role]))
            )
        case do.Remember() if effect.story not in adventure.story:
            adventure.story.append(effect.story)
        case do.Note() if effect.note not in adventure.notes:
            adventure.notes.append(effect.note)
            yield from story.fire(table, "note", you, about=(effect.note,))
        case do.End() if adventure.ending is None:
            raise AdventureOver("story")


def _count(table: Table, effect: do.Count, you: Character | None) -> Rule[None]:
    counters, counter = table.state.adventure.counters, chapter_of(table).counters[effect.counter]
    before = counters[effect.counter]
    start = table.roll(effect.roll) if effect.roll else before if effect.to is None else effect.to
    times = 1
    if effect.per_enemy_at:
        times = sum(enemy.square in squares_of(table, effect.per_enemy_at) for enemy in table.state.adventure.enemies)
    value = max(0, start + effect.add * times)
    counters[effect.counter] = value = min(value, counter.out_of or value)
    if value != before:
        if counter.name and table.state.adventure.round and all_hold(table, counter.shown_if):
            table.tell(
                "counter.changed",
                "ST-005",
                counter=effect.counter,
                name=story.worded(table, "counter", effect.counter),
                before=before,
                value=value,
            )
        yield from story.fire(table, "count", you, about=(effect.counter,))


def _standable(table: Table, place: str) -> list[Square]:
    return in_reading_order(square for square in squares_of(table, place) if square in board_of(table).adjacent)


def _spawn(table: Table, bands: Sequence[do.Band], you: Character | None) -> Rule[None]:
    """Bands with no place come to your area as if it had just been revealed."""
    places = [square for band in bands if band.at for square in _standable(table, band.at)]
    origin = square_of(table, you) if you else places[0] if places else None
    if origin:
        bands = [band for band in bands if band.at is None or _standable(table, band.at)]
        yield from spawning.spawn_in(table, bands, board_of(table).area_of[origin], origin, you)


def send(table: Table, figure: Figure, place: str | None) -> Rule[None]:
    if place is None and isinstance(figure, Enemy):
        yield from harm.remove_enemy(table, figure)
        table.tell("left", "ST-005", **who(figure), why="fled")
        yield from story.fire(table, "fled", about=(figure.foe, figure.type))
    elif place and figure.square and (squares := _standable(table, place)):
        free = empty_among(table, squares) or nearest_empty(table, squares[0])
        square = yield from settle_square(table, "tie.square", free, figure)
        movement.relocate(table, figure, [square], "jump" if board_of(table).is_roof(square) else "shifted", "ST-005")
        yield from movement.arrive(table, figure)


def _lay(table: Table, effect: do.Lay, you: Character | None) -> Rule[None]:
    laid, sheet, x = board_of(table).layouts, table.content.tiles[effect.tile], effect.x
    if effect.tile in laid:
        return
    while any(lay_out(sheet, x, effect.y, effect.turns).overlaps(layout) for layout in laid.values()):
        x += 1
    for pile in table.state.adventure.piles.values():
        pile[:] = [tile for tile in pile if tile != effect.tile]
    exploring.lay_tile(table, PlacedTile(effect.tile, x, effect.y, effect.turns), "ST-005")
    if sheet.setting in ("town", *SPECIAL_SETTINGS):
        advance_flag(table, "ST-190", f"tile.{effect.tile}")
    yield from story.fire(table, "tile_revealed", you, square=_standable(table, effect.tile)[0])


def _leave_object(table: Table, objective: str, place: str) -> None:
    kind, squares = chapter_of(table).objectives[objective].card, _standable(table, place)
    if kind and squares:
        card = new_card(table, kind)
        table.state.adventure.ground.append(GroundItem(squares[0], card))
        table.tell("card.appears", "ST-005", card=kind, id=card.id, square=squares[0])
