"""How many MP it takes to get anywhere, hazards and zones of control aside."""

from collections.abc import Iterable, Iterator
from itertools import count

from app.games.rook_islands.hexes import Hex
from app.games.rook_islands.mission.terrain import GATE, JUMP, ZIP, Terrain


def rings(
    terrain: Terrain,
    starts: Iterable[Hex],
    occupied: Iterable[Hex] = (),
    *,
    agile: bool = True,
    backward: bool = False,
    gates: bool = False,
) -> Iterator[tuple[int, int]]:
    """Each cost, rising, with the hexes first reached at that cost as a mask of `terrain.grid`.

    `backward` measures the way to `starts` instead, which differs only by the zip lines.
    """
    grid = terrain.grid
    taken = grid.mask(occupied)
    free, jumpable = terrain.floor_bits & ~taken, terrain.jumpable_bits & ~taken if agile else 0
    links = [(*(line[::-1] if backward else line), ZIP) for line in terrain.zip_lines if agile]
    if gates:
        links += [(a, b, GATE) for a in terrain.gateside for b in terrain.gateside if not grid.same_zone(a, b)]
    ways, pending, seen = grid.ways, {0: grid.mask(starts)}, 0
    for cost in count():
        if not pending:
            return
        ring = pending.pop(cost, 0) & ~seen
        if not ring:
            continue
        seen |= ring
        yield cost, ring
        stepped = jumped = 0
        for way, (exits, shift) in enumerate(ways):
            near = (ring & exits) << shift if shift > 0 else (ring & exits) >> -shift
            stepped |= near
            if over := near & jumpable:
                for exits, shift in (ways[way - 1], ways[way], ways[way - 5]):
                    jumped |= (over & exits) << shift if shift > 0 else (over & exits) >> -shift
        linked = [(price, grid.bit[end]) for start, end, price in links if ring & grid.bit[start]]
        for price, reached in ((1, stepped), (JUMP, jumped), *linked):
            if reached := reached & free & ~seen:
                pending[cost + price] = pending.get(cost + price, 0) | reached


def distances(
    terrain: Terrain,
    starts: Iterable[Hex],
    occupied: Iterable[Hex] = (),
    *,
    agile: bool = True,
    backward: bool = False,
    gates: bool = False,
) -> dict[Hex, int]:
    """`rings`, hex by hex."""
    found = {}
    for cost, ring in rings(terrain, starts, occupied, agile=agile, backward=backward, gates=gates):
        while ring:
            lowest = ring & -ring
            found[terrain.grid.hex_of[lowest]] = cost
            ring ^= lowest
    return found
