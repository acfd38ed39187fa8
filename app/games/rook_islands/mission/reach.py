"""The moves offered to a unit. Most actions leave the other seats' moves as they were, so a table remembers them."""

from collections.abc import Hashable
from typing import NamedTuple
from weakref import WeakKeyDictionary

from app.engine import Option
from app.games.rook_islands.hexes import Hex
from app.games.rook_islands.mission import routes
from app.games.rook_islands.mission.scene import Scene
from app.games.rook_islands.mission.state import Unit
from app.games.rook_islands.state import Table

Offer = tuple[str, "routes.Route", str | None]
"""A verb, its route, and the tile at its end: all that a move's option is made from."""


class Reach(NamedTuple):
    surroundings: Hashable
    routes: "dict[Hex, list[routes.Route]]"
    options: dict[Offer, Option]


_remembered: WeakKeyDictionary[Table, dict[str, Reach]] = WeakKeyDictionary()


def reach_of(table: Table, scene: Scene, unit: Unit) -> Reach:
    """`move` takes the safest route to a hex, and `rush` the cheapest, if that is another."""
    mover, memory = routes.Mover(scene, unit), _remembered.setdefault(table, {})
    surroundings, last = mover.surroundings(unit.mp), memory.get(unit.id)
    if last and last.surroundings == surroundings:
        return last
    found, tiles, known = mover.routes(unit.mp), scene.terrain.tiles, last.options if last else {}
    offers: list[Offer] = []
    for spot, ways in found.items():
        if spot != unit.hex:
            offers.append(("move", ways[-1], tiles.get(spot)))
            if len(ways) > 1:
                offers.append(("rush", ways[0], tiles.get(spot)))
    options = {offer: known.get(offer) or _option(unit, *offer) for offer in offers}
    memory[unit.id] = Reach(surroundings, found, options)
    return memory[unit.id]


def forget(table: Table) -> None:
    """To free the memory: what is remembered is never stale."""
    _remembered.pop(table, None)


def _option(unit: Unit, verb: str, route: "routes.Route", tile: str | None) -> Option:
    option = Option(verb, unit=unit.id, hex=route.hex).at(hex=route.hex)
    return option.showing(cost=route.cost, **routes.preview(route.path, route.incidents, tile))
