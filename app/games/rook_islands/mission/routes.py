"""The ways in which a unit can move from where it stands, with what each costs and risks."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any

from msgspec import Struct

from app.games.rook_islands.hexes import Hex, disc, distance, neighbours
from app.games.rook_islands.mission import aiming, pushing
from app.games.rook_islands.mission.scene import Scene, hostile
from app.games.rook_islands.mission.state import Stride, Unit, Way
from app.games.rook_islands.mission.terrain import Leg

# Risks are in tenths of an HP. Enemies weigh only damage (RI-068); the team's default paths avoid trouble of any kind.
FIRE, MINE, AMANITA = 10, 30, 5
FREE_ATTACK, FRIEND_STRUCK, INK, NEST, BRIDGE = 15, 10, 4, 3, 1
UNREACHED = 10_000


class Incident(Struct, frozen=True, gc=False):
    """A leg that is more than a safe step."""

    to: Hex
    way: Way
    burn: int | None
    """The damage on entering a hazard, which may be 0."""
    careful: tuple[str, ...]
    attacks: tuple[str, ...]


class Route(Struct, frozen=True, gc=False):
    hex: Hex
    cost: int
    risk: int
    path: tuple[Hex, ...] = ()
    incidents: tuple[Incident, ...] = ()
    way: Way = "step"
    """Of its last leg."""

    def strides(self) -> list[Stride]:
        eventful = {each.to: Stride(each.to, each.way, [*each.careful], [*each.attacks]) for each in self.incidents}
        return [eventful.get(spot) or Stride(spot) for spot in self.path]


def preview(path: Sequence[Hex], incidents: Iterable[Incident], last_tile: str | None) -> dict[str, Any]:
    """What a seat is shown of a path. Empty parts are left out, since there is a path for every hex in reach."""
    shown: dict[str, Any] = {"path": list(path)}
    for each in incidents:
        if each.way != "step":
            shown.setdefault("ways", {})[each.to] = each.way
        if each.burn is not None:
            shown.setdefault("hazards", []).append(each.to)
        if each.burn:
            shown["damage"] = shown.get("damage", 0) + each.burn
        if each.attacks:
            shown.setdefault("attacks", []).extend(each.attacks)
        if each.careful:
            shown.setdefault("careful", []).extend(each.careful)
    if last_tile in ("exit", "bridge"):
        shown["confirm"] = last_tile
    return shown


class Mover:
    """One unit's view of the map."""

    def __init__(self, scene: Scene, unit: Unit) -> None:
        self.scene, self.unit, self.terrain = scene, unit, scene.terrain
        self.others = scene.standing.keys() - {unit.hex}
        self.agile = scene.agile(unit)
        self.zones = aiming.controlled(scene) if unit.played and not scene.perks(unit).get("ignore_zones") else {}

    def legs(self, spot: Hex) -> Iterator[Leg]:
        return filter(self._allows, self.terrain.legs(spot))

    def _allows(self, leg: Leg) -> bool:
        """RI-024, RI-025, RI-069, RI-134, RI-200."""
        if leg.to in self.others:
            return leg.way == "zip" and self.agile and pushing.can_land(self.scene, leg.to)
        if leg.way in ("jump", "zip"):
            return self.agile and leg.over not in self.others
        return self.unit.played or (leg.way != "gate" and leg.to in self.terrain.floor)

    def provoked(self, start: Hex, end: Hex) -> tuple[str, ...]:
        """RI-028, RI-029: the enemies whose zone this leg leaves, in chain order."""
        return tuple(enemy.id for enemy in self.zones.get(start, ()) if end not in neighbours(enemy.hex))

    def ends_here(self, spot: Hex, way: Way) -> bool:
        """No move is declared beyond the Exit, or beyond a landing that will shift other units."""
        if way == "zip" and pushing.under_landing(self.scene, self.unit, spot):
            return True
        return self.terrain.tiles.get(spot) == "exit" and self.unit.side != "enemy"

    @cached_property
    def risks(self) -> dict[Hex, int]:
        board, unit = self.scene.run.board, self.unit
        found = {} if self.scene.perks(unit).get("fireproof") else dict.fromkeys(board.fire, FIRE)
        more = [(spot, MINE) for spot in board.mines] + [(spot, INK) for spot in board.ink if unit.side == "character"]
        for spot, tile in board.tiles.items():
            if tile == "amanita":
                more.append((spot, AMANITA))
            elif tile == "bridge" and unit.played:
                more.append((spot, BRIDGE))
            elif tile == "nest" and unit.played:
                more += [(near, NEST) for near in (spot, *neighbours(spot))]
        for spot, risk in more:
            found[spot] = found.get(spot, 0) + risk
        return found

    def _burn(self, spot: Hex) -> int | None:
        if spot not in self.risks:
            return None
        board = self.scene.run.board
        burns = spot in board.fire and not self.scene.perks(self.unit).get("fireproof")
        return (FIRE * burns + MINE * (spot in board.mines)) // 10

    def surroundings(self, mp: int) -> Hashable:
        """All that `routes` depends on. Units out of reach do not count, unless a zip line or a gate leads to them."""
        terrain, unit = self.terrain, self.unit
        leaps = (*(start for start, _ in terrain.zip_lines), *terrain.gateside)
        far = any(distance(unit.hex, spot) < mp for spot in leaps)
        near = terrain.layout.ground.keys() if far else disc(unit.hex, mp)
        units = tuple(
            (spot, each.side, each.hp + each.shield == 1) for spot, each in self.scene.standing.items() if spot in near
        )
        zones = tuple((spot, foe.id, foe.hex) for spot, foes in self.zones.items() if spot in near for foe in foes)
        return terrain, unit.hex, unit.side, self.agile, mp, units, zones, tuple(self.risks.items())

    def routes(self, mp: int) -> dict[Hex, list[Route]]:
        """For each hex in reach, its own included: the cheapest route, then each dearer one that is safer."""
        risks, zones, others, start = self.risks, self.zones, self.others, self.unit.hex
        found: dict[Hex, list[Route]] = {}
        safest = dict.fromkeys(self.terrain.layout.ground, UNREACHED)
        by_cost: list[dict[Hex, Route]] = [{start: Route(start, 0, 0)}, *({} for _ in range(mp))]
        for cost, reached in enumerate(by_cost):
            kept = [route for spot, route in reached.items() if route.risk < safest[spot]]
            for route in kept:
                found.setdefault(route.hex, []).append(route)
                safest[route.hex] = route.risk
            for route in kept if cost < mp else ():
                spot, so_far = route.hex, route.risk
                if cost and self.ends_here(spot, route.way):
                    continue
                for leg in self.terrain.legs(spot):
                    to = leg.to
                    if safest[to] <= so_far or (due := cost + leg.cost) > mp:
                        continue
                    risk, rival = so_far + risks.get(to, 0), by_cost[due].get(to)
                    if risk >= safest[to] or (rival and rival.risk <= risk):
                        continue
                    if leg.way == "step" and risk == so_far and spot not in zones and to not in others:
                        by_cost[due][to] = Route(to, due, risk, (*route.path, to), route.incidents)
                    elif self._allows(leg):
                        self._extend(route, leg, risk, by_cost)
        return found

    def _extend(self, route: Route, leg: Leg, risk: int, by_cost: list[dict[Hex, Route]]) -> None:
        """RI-030: one more route for each number of free attacks that the MP left can buy off."""
        to, cost, way = leg.to, route.cost + leg.cost, leg.way
        risk += self._landing_risk(to) if way == "zip" else 0
        foes = self.provoked(route.hex, to) if route.hex in self.zones else ()
        for paid, reached in enumerate(by_cost[cost : cost + len(foes) + 1]):
            total = risk + FREE_ATTACK * (len(foes) - paid)
            if to not in reached or total < reached[to].risk:
                incidents = route.incidents
                if way != "step" or foes or to in self.risks:
                    incidents += (Incident(to, way, self._burn(to), foes[:paid], foes[paid:]),)
                reached[to] = Route(to, cost + paid, total, (*route.path, to), incidents, way)

    def _landing_risk(self, end: Hex) -> int:
        struck = pushing.under_landing(self.scene, self.unit, end)
        return FRIEND_STRUCK * sum(not hostile(self.unit, unit) for unit in struck)

    def price(self, start: Hex, stride: Stride) -> int | None:
        """None if the stride can no longer be made as it was declared."""
        leg = next((leg for leg in self.legs(start) if (leg.to, leg.way) == (stride.to, stride.way)), None)
        foes = self.provoked(start, stride.to)
        if leg is None or not {*stride.careful, *stride.attacks}.issuperset(foes):
            return None
        return leg.cost + sum(foe in stride.careful for foe in foes)

    def preview(self, strides: Sequence[Stride]) -> dict[str, Any]:
        path = [stride.to for stride in strides]
        incidents = [Incident(s.to, s.way, self._burn(s.to), tuple(s.careful), tuple(s.attacks)) for s in strides]
        return preview(path, incidents, self.terrain.tiles.get(path[-1]) if path else None)
