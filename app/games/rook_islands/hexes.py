"""Hex geometry, exact and cached. A hex is its axial coordinates spelt `"q,r"`, which is also how clients name it."""

from functools import lru_cache

from app.games.rook_islands.schema.maps import Side

Hex = str
Edge = tuple[Hex, Hex]
"""The side between two hexes, the lesser first."""
Point = tuple[int, int]

SIDES: dict[Side, Point] = {"e": (1, 0), "ne": (1, -1), "nw": (0, -1), "w": (-1, 0), "sw": (-1, 1), "se": (0, 1)}
# Stretched so that every centre and corner has whole coordinates, which changes nothing about what touches what.
CORNERS = ((1, 1), (1, -1), (0, -2), (-1, -1), (-1, 1), (0, 2))


@lru_cache(maxsize=4096)
def hex_at(q: int, r: int) -> Hex:
    return f"{q},{r}"


@lru_cache(maxsize=4096)
def axial(spot: Hex) -> Point:
    q, r = spot.split(",")
    return int(q), int(r)


def reading_order(spot: Hex) -> Point:
    """The fixed order that settles ties."""
    q, r = axial(spot)
    return r, q


@lru_cache(maxsize=4096)
def neighbours(spot: Hex) -> tuple[Hex, ...]:
    """In the order of `SIDES`."""
    q, r = axial(spot)
    return tuple(hex_at(q + dq, r + dr) for dq, dr in SIDES.values())


def beside(spot: Hex, side: Side) -> Hex:
    return neighbours(spot)[list(SIDES).index(side)]


def edge(one: Hex, other: Hex) -> Edge:
    return (one, other) if one < other else (other, one)


@lru_cache(maxsize=32768)
def distance(one: Hex, other: Hex) -> int:
    (q, r), (other_q, other_r) = axial(one), axial(other)
    dq, dr = q - other_q, r - other_r
    return (abs(dq) + abs(dr) + abs(dq + dr)) // 2


def crow_flight(one: Hex, other: Hex) -> int:
    """The square of the true distance between centres. Among hexes at one range, it is largest straight ahead."""
    (q, r), (other_q, other_r) = axial(one), axial(other)
    dq, dr = q - other_q, r - other_r
    return dq * dq + dq * dr + dr * dr


@lru_cache(maxsize=4096)
def within(centre: Hex, radius: int) -> tuple[Hex, ...]:
    """Nearest first, then in reading order."""
    q, r = axial(centre)
    span = range(-radius, radius + 1)
    spots = [hex_at(q + dq, r + dr) for dr in span for dq in span if abs(dq + dr) <= radius]
    return tuple(sorted(spots, key=lambda spot: distance(centre, spot)))


@lru_cache(maxsize=1024)
def disc(centre: Hex, radius: int) -> frozenset[Hex]:
    return frozenset(within(centre, radius))


def beyond(start: Hex, over: Hex) -> tuple[Hex, ...]:
    """The three hexes on the far side of a neighbour, the one straight ahead first."""
    way, around = neighbours(start).index(over), neighbours(over)
    return around[way], around[way - 1], around[(way + 1) % 6]


@lru_cache(maxsize=32768)
def touched(start: Hex, end: Hex) -> tuple[Hex, ...]:
    """RI-045: the hexes between two centres that the segment touches, even along a side or at a corner."""
    (q, r), (end_q, end_r) = axial(start), axial(end)
    return tuple([hex_at(q + dq, r + dr) for dq, dr in _touched_from_origin(end_q - q, end_r - r)])


@lru_cache(maxsize=4096)
def _touched_from_origin(q: int, r: int) -> tuple[Point, ...]:
    x, y = _centre(q, r)
    found = []
    for row in range(min(0, r) - 1, max(0, r) + 2):
        for column in range(min(0, q) - 1, max(0, q) + 2):
            centre_x, centre_y = _centre(column, row)
            sides = [x * (centre_y + dy) - y * (centre_x + dx) for dx, dy in CORNERS]
            along = 3 * x * centre_x + y * centre_y
            if min(sides) <= 0 <= max(sides) and 0 < along < 3 * x * x + y * y:
                found.append((along, (column, row)))
    return tuple(spot for _, spot in sorted(found))


def crosses_side(start: Hex, end: Hex, neighbour: Hex) -> bool:
    """Whether the segment touches the side that its last hex shares with `neighbour`, corners included."""
    (x, y), (start_x, start_y) = _centre(*axial(end)), _centre(*axial(start))
    way = neighbours(end).index(neighbour)
    (ax, ay), (bx, by) = CORNERS[way], CORNERS[(way + 1) % 6]
    dx, dy = start_x - x, start_y - y
    return ax * dy - ay * dx <= 0 and dx * by - dy * bx <= 0


@lru_cache(maxsize=256)
def cable(start: Hex, end: Hex) -> tuple[Hex, ...]:
    """The hexes under a zip line, both ends included."""
    return (start, *touched(start, end), end)


def _centre(q: int, r: int) -> Point:
    return 2 * q + r, 3 * r
