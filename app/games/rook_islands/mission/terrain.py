"""The map as it stands: where one can walk, what one can see, and what gives cover. It knows no standing unit."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from app.games.rook_islands.content import Content
from app.games.rook_islands.hexes import SIDES, Hex, axial, beyond, crosses_side, edge, neighbours, touched
from app.games.rook_islands.layout import Layout, TileKind, read_layout
from app.games.rook_islands.mission.state import Board, Way

WALKABLE: frozenset[TileKind] = frozenset({"amanita", "nest", "spawn", "bridge", "exit", "rubble"})
WALLS: frozenset[TileKind] = frozenset({"vine", "door", "gateway"})
PERCHES: dict[TileKind | None, int] = {"gun": 1, "tower": 2}
"""RI-129, RI-131: the MP to get in, or out."""
JUMP, ZIP, GATE = 3, 1, 2


class Leg(NamedTuple):
    to: Hex
    cost: int
    way: Way
    over: Hex | None = None


class Grid:
    """A layout with one bit for each hex, so that a whole front of hexes moves in one shift."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        columns = [axial(spot)[0] for spot in layout.ground]
        left, width = min(columns), max(columns) - min(columns) + 2
        self.bit = {spot: 1 << (axial(spot)[1] * width + axial(spot)[0] - left) for spot in layout.ground}
        self.hex_of = {bit: spot for spot, bit in self.bit.items()}
        self.adjacent = {
            spot: tuple(other for other in neighbours(spot) if self._open(spot, other)) for spot in layout.ground
        }
        self.beside = {spot: self.mask(near) for spot, near in self.adjacent.items()}
        self.ways = [
            (self.mask(spot for spot, near in self.adjacent.items() if neighbours(spot)[way] in near), dq + dr * width)
            for way, (dq, dr) in enumerate(SIDES.values())
        ]
        """For each side: the hexes that can be left by it, and the shift that does so."""
        self.floor = frozenset(spot for spot, ground in layout.ground.items() if ground in ("floor", "crop"))
        self.crops = tuple(spot for spot, ground in layout.ground.items() if ground == "crop")
        self.walls = frozenset(spot for spot, ground in layout.ground.items() if ground == "wall")
        self.gaps = frozenset(layout.ground.keys() - self.floor - self.walls)
        self.fenced = frozenset(spot for side in layout.palisades for spot in side)

    def _open(self, spot: Hex, other: Hex) -> bool:
        layout = self.layout
        return other in layout.ground and edge(spot, other) not in layout.palisades and self.same_zone(spot, other)

    def same_zone(self, one: Hex, other: Hex) -> bool:
        zones = self.layout.zones
        return one not in zones or other not in zones or zones[one] == zones[other]

    def mask(self, spots: Iterable[Hex]) -> int:
        bits = 0
        for spot in spots:
            bits |= self.bit[spot]
        return bits


class Terrain:
    def __init__(
        self,
        grid: Grid,
        tiles: dict[Hex, TileKind],
        hazards: Iterable[Hex],
        sunk: frozenset[Hex],
        bodies: frozenset[Hex],
        zip_lines: tuple[tuple[Hex, Hex], ...],
    ) -> None:
        self.grid, self.layout, self.tiles, self.sunk, self.zip_lines = grid, grid.layout, tiles, sunk, zip_lines
        self.bodies = bodies
        walkable = {spot for spot, tile in tiles.items() if tile in WALKABLE}
        self.walls = (grid.walls - sunk) | {spot for spot, tile in tiles.items() if tile in WALLS}
        self.covers = frozenset(tiles.keys() - walkable - self.walls)
        self.gaps = (grid.gaps | sunk) - walkable
        self.floor = ((grid.floor - sunk - tiles.keys()) | walkable) - bodies
        amanitas = (spot for spot, tile in tiles.items() if tile == "amanita")
        self.jumpable = self.covers.union(self.gaps, bodies, hazards, amanitas)
        self.floor_bits, self.jumpable_bits = grid.mask(self.floor), grid.mask(self.jumpable)
        self.gateside = tuple(
            near
            for spot, tile in tiles.items()
            if tile == "gateway"
            for near in neighbours(spot)
            if near in self.layout.zones and near not in self.walls
        )
        self._legs: dict[Hex, tuple[Leg, ...]] = {}

    def gap(self, spot: Hex) -> str:
        """What one falls into there."""
        return "acid" if spot in self.sunk else self.layout.ground[spot]

    def around(self, spot: Hex) -> tuple[Hex, ...]:
        """The adjacent hexes, but for those behind a palisade (RI-144) or in another zone."""
        return self.grid.adjacent[spot]

    def adjacent(self, one: Hex, other: Hex) -> bool:
        return other in self.grid.adjacent[one]

    def in_tower(self, spot: Hex) -> bool:
        return self.tiles.get(spot) == "tower"

    def within_reach(self, one: Hex, other: Hex) -> bool:
        """For a blow in melee or a takedown (RI-132)."""
        return self.adjacent(one, other) and not self.in_tower(one) and not self.in_tower(other)

    def sees(self, start: Hex, end: Hex) -> bool:
        """RI-045, RI-139, RI-200."""
        if end in self.walls and self.tiles.get(end) != "vine":
            return False
        return self.walls.isdisjoint(touched(start, end)) and self.grid.same_zone(start, end)

    def cover(self, start: Hex, end: Hex) -> list[Hex]:
        """RI-046: what shelters a unit on `end` from a shot. `end` itself stands for a tower, a gun or a palisade."""
        if self.in_tower(start):
            return []
        near = neighbours(end)
        found = [spot for spot in touched(start, end)[-3:] if spot in self.covers and spot in near]
        if self.tiles.get(end) in PERCHES or self._behind_palisade(start, end):
            found.append(end)
        return found

    def _behind_palisade(self, start: Hex, end: Hex) -> bool:
        return end in self.grid.fenced and any(
            edge(end, near) in self.layout.palisades and crosses_side(start, end, near) for near in neighbours(end)
        )

    def legs(self, spot: Hex) -> tuple[Leg, ...]:
        """Every way to leave a hex, if nobody stands in the way."""
        if spot not in self._legs:
            self._legs[spot] = tuple(self._find_legs(spot))
        return self._legs[spot]

    def _find_legs(self, spot: Hex) -> Iterable[Leg]:
        leaving = PERCHES.get(self.tiles.get(spot), 0)
        for near in self.around(spot):
            if near in self.floor:
                yield Leg(near, leaving or 1, "climb" if leaving else "step")
            elif self.tiles.get(near) in PERCHES and near not in self.bodies and not leaving:
                yield Leg(near, PERCHES[self.tiles[near]], "climb")
        for start, end in self.zip_lines:
            if start == spot and end in self.floor:
                yield Leg(end, ZIP, "zip")
        if leaving:
            return
        for over in self.around(spot):
            if over in self.jumpable:
                for far in beyond(spot, over):
                    if far in self.floor and self.adjacent(over, far):
                        yield Leg(far, JUMP, "jump", over)
        if spot in self.gateside:
            for far in self.gateside:
                if far in self.floor and not self.grid.same_zone(spot, far):
                    yield Leg(far, GATE, "gate")


@lru_cache(maxsize=64)
def grid_of(content: Content, mission: str) -> Grid:
    plan = content.missions[mission]
    return Grid(read_layout(content.maps[plan.map], plan.overlay))


def terrain_of(content: Content, mission: str, board: Board, bodies: Iterable[Hex] = ()) -> Terrain:
    """Shared by every position in which the map is the same."""
    return _terrain(
        grid_of(content, mission),
        tuple(board.tiles.items()),
        (*board.fire, *board.mines, *board.ink),
        frozenset(board.sunk),
        frozenset(bodies),
        tuple(board.zip_lines),
    )


@lru_cache(maxsize=96)
def _terrain(
    grid: Grid,
    tiles: tuple[tuple[Hex, TileKind], ...],
    hazards: tuple[Hex, ...],
    sunk: frozenset[Hex],
    bodies: frozenset[Hex],
    zip_lines: tuple[tuple[Hex, Hex], ...],
) -> Terrain:
    return Terrain(grid, dict(tiles), hazards, sunk, bodies, zip_lines)
