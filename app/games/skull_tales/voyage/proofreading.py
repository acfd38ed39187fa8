"""What the shape of the sea's content cannot say: that names lead somewhere, and that every chart can be sailed."""

from collections.abc import Iterator
from itertools import permutations
from typing import get_args

from app.engine.proofreading import Faults, unknown
from app.games.skull_tales.content import Content
from app.games.skull_tales.schema import voyage as do
from app.games.skull_tales.voyage.chart import CORNERS, GOAL_DISTANCES, TILES, distance
from app.games.skull_tales.voyage.set_up import MARKED_ISLANDS
from app.games.skull_tales.voyage.ship import PROVISION, RUM, WOOD
from app.games.skull_tales.voyage.state import Square

MOST_TILES = 12
"""Every way of laying them is tried."""


def faults_in(content: Content) -> list[str]:
    faults = [fault for key, tile in content.sea_tiles.items() for fault in _tile(f"sea_tiles.{key}.map", tile)]
    if not TILES <= len(content.sea_tiles) <= MOST_TILES:
        faults.append(f"sea_tiles: the sea needs {TILES} tiles, drawn from at most {MOST_TILES}")
    if not faults:
        faults += _far_islands(content)
    faults += _tables(content)
    for key, card in content.voyage_events.items():
        faults += _event(content, f"voyage_events.{key}", card)
    return faults


def _land(tile: do.SeaTile) -> Iterator[tuple[str, Square]]:
    for y, row in enumerate(tile.rows):
        yield from ((mark, (x, y)) for x, mark in enumerate(row) if mark not in (do.WATER, do.SHOAL))


def _tile(where: str, tile: do.SeaTile) -> Faults:
    rows, last = tile.rows, do.TILE_SIDE - 1
    if [len(row) for row in rows] != [do.TILE_SIDE] * do.TILE_SIDE:
        yield f"{where}: the map must be {do.TILE_SIDE} rows of {do.TILE_SIDE} squares"
        return
    land = list(_land(tile))
    if {letter for letter, _ in land} != tile.islands.keys():
        yield f"{where}: the map's letters and the names under `islands` differ"
    if any(min(square) == 0 or max(square) == last for _, square in land):
        yield f"{where}: land on the tile's edge could join another tile's"
    if any(one != other and distance(here, there) == 1 for one, here in land for other, there in land):
        yield f"{where}: two islands touch"
    if any(rows[y][x] != do.WATER for x in (0, last) for y in (0, last)):
        yield f"{where}: its corners must be open water, since any may be Tortuga"


def _far_islands(content: Content) -> Faults:
    def count(tile: do.SeaTile, index: int, home: Square) -> int:
        nearest: dict[str, int] = {}
        for letter, (x, y) in _land(tile):
            away = distance(home, (x + index % 2 * do.TILE_SIDE, y + index // 2 * do.TILE_SIDE))
            nearest[letter] = min(away, nearest.get(letter, away))
        return sum(away in GOAL_DISTANCES for away in nearest.values())

    for home in CORNERS:
        far = {key: [count(tile, index, home) for index in range(TILES)] for key, tile in content.sea_tiles.items()}
        for tiles in permutations(far, TILES):
            if sum(far[key][index] for index, key in enumerate(tiles)) < MARKED_ISLANDS:
                yield f"sea_tiles: laid as {', '.join(tiles)}, too few islands lie far enough from the corner {home}"
                return


def _tables(content: Content) -> Faults:
    if sorted(face for weather in content.weathers.values() for face in weather.faces) != [1, 2, 3, 4, 5, 6]:
        yield "weathers: each face of the die must have one weather"
    if sum(weather.first_day for weather in content.weathers.values()) != 1:
        yield "weathers: exactly one is the first day's"
    if sorted(station.duty for station in content.stations.values()) != sorted(get_args(do.Duty)):
        yield "stations: each duty must have one station"
    for key, station in content.stations.items():
        if (station.trait is None) != (station.duty == "cabins"):
            yield f"stations.{key}: every station but the cabins rolls a trait"
    yield from unknown("goods", "good", (PROVISION, WOOD, RUM), content.goods)
    for key, action in content.boarding_actions.items():
        yield from unknown(f"boarding_actions.{key}", "boarding action", [action.once_else], content.boarding_actions)
    for key, enemy in content.sea_enemies.items():
        yield from unknown(f"sea_enemies.{key}", "good", enemy.prize.cargo, content.goods)
    posts = [*content.stations, *content.boarding_actions]
    for kind, items in (("skills", content.skills), ("permanents", content.permanents)):
        for key, item in items.items():
            named = [post for gift in item.at_sea for post in gift.on]
            yield from unknown(f"{kind}.{key}", "station or boarding action", named, posts)


def _event(content: Content, where: str, card: do.VoyageEvent) -> Faults:
    effects = list(do.flatten(card.effects))
    dilemmas = [effect for effect in effects if isinstance(effect, do.Dilemma)]
    if len(dilemmas) > 1 or any(dilemma not in card.effects for dilemma in dilemmas):
        yield f"{where}: a card has one dilemma at most, outside any other effect"
    if any(all(course.cost for course in dilemma.between) for dilemma in dilemmas):
        yield f"{where}: one answer to a dilemma must cost nothing"
    for effect in effects:
        match effect:
            case do.Cargo(by, None) if by > 0:
                yield f"{where}: cargo that is gained must name its good"
            case do.Cargo(_, good):
                yield from unknown(where, "good", [good], content.goods)
            case do.Forecast(weather):
                yield from unknown(where, "weather", [weather], content.weathers)
            case do.Watch(station):
                yield from unknown(where, "station", [station], content.stations)
