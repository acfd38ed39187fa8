"""Whom a scripted unit goes for."""

from collections.abc import Callable, Sequence
from functools import lru_cache

from app.games.rook_islands.hexes import Hex, distance
from app.games.rook_islands.mission.paths import rings
from app.games.rook_islands.mission.perks import max_hp
from app.games.rook_islands.mission.scene import Scene, hostile
from app.games.rook_islands.mission.state import Hero, Unit
from app.games.rook_islands.mission.terrain import JUMP, Terrain
from app.games.rook_islands.schema.units import Criterion, Target
from app.games.rook_islands.state import Table


def is_melee(scene: Scene, unit: Unit) -> bool:
    """By its main weapon."""
    return all(scene.content.weapons[arm.card].melee for arm in scene.arms(unit)[:1])


def can_leap(scene: Scene, unit: Unit) -> bool:
    return scene.agile(unit) and unit.base_mp + scene.perks(unit).get("max_mp", 0) >= JUMP


def candidates(scene: Scene, unit: Unit) -> list[Unit]:
    """RI-065, RI-087, RI-133, RI-200."""
    terrain = scene.terrain
    found = [
        other
        for spot, other in scene.standing.items()
        if hostile(unit, other)
        and terrain.grid.same_zone(unit.hex, spot)
        and not (unit.animal and scene.perks(other).get("repellent"))
    ]
    perched = [other for other in found if terrain.in_tower(other.hex)]
    if not perched:
        return found
    if all(scene.content.weapons[arm.card].melee for arm in scene.arms(unit)):
        return [other for other in found if other not in perched]
    engaged = any(
        distance(unit.hex, other.hex) == 1 and (other.side == "character" or other.kind == "wild")
        for other in found
        if other not in perched
    )
    return found if engaged else [other for other in perched if other.side == "character"] or found


def preferred(scene: Scene, unit: Unit, criteria: Sequence[Criterion], among: list[Unit]) -> list[Unit]:
    """RI-067: those still tied when only chance is left."""
    for criterion in criteria:
        if len(among) > 1:
            among = (
                _nearest(scene, unit, among) if criterion == "nearest" else _best(among, _score(scene, unit, criterion))
            )
    return _best(among, lambda other: (other.hp, max_hp(scene.content, other))) if len(among) > 1 else among


def choose(table: Table, tied: Sequence[Unit]) -> Unit | None:
    return table.pick(tied) if len(tied) > 1 else next(iter(tied), None)


def forecast(scene: Scene, unit: Unit) -> list[Unit]:
    """Whom it would pick if it acted now."""
    step = next((step for step in scene.content.units[unit.board].script if isinstance(step, Target)), None)
    return preferred(scene, unit, step.by, candidates(scene, unit)) if step else []


def _best(units: list[Unit], score: Callable[[Unit], int | tuple[int, int]]) -> list[Unit]:
    scores = [score(unit) for unit in units]
    least = min(scores)
    return [unit for unit, each in zip(units, scores, strict=True) if each == least]


def _nearest(scene: Scene, unit: Unit, among: list[Unit]) -> list[Unit]:
    """RI-066."""
    if is_melee(scene, unit):
        spots = tuple(other.hex for other in among)
        if found := _first_reached(scene.terrain, unit.hex, spots, tuple(scene.standing), can_leap(scene, unit)):
            return [other for other in among if other.hex in found]
    return _best(among, lambda other: distance(unit.hex, other.hex))


@lru_cache(maxsize=256)
def _first_reached(
    terrain: Terrain, start: Hex, spots: tuple[Hex, ...], occupied: tuple[Hex, ...], agile: bool
) -> tuple[Hex, ...]:
    """Those that take the fewest MP to get beside. Every view asks, though most actions move nobody."""
    beside = [terrain.grid.beside[spot] for spot in spots]
    for _, ring in rings(terrain, [start], occupied, agile=agile):
        if found := [spot for spot, hexes in zip(spots, beside, strict=True) if ring & hexes]:
            return tuple(found)
    return ()


def _score(scene: Scene, unit: Unit, criterion: Criterion) -> Callable[[Unit], int]:
    """The lowest wins."""
    terrain = scene.terrain
    scores: dict[Criterion, Callable[[Unit], int]] = {
        "farthest": lambda other: -distance(unit.hex, other.hex),
        "weakest": lambda other: other.hp,
        "strongest": lambda other: -other.hp,
        "in_sight": lambda other: not terrain.sees(unit.hex, other.hex),
        "exposed": lambda other: not terrain.sees(unit.hex, other.hex) or bool(terrain.cover(unit.hex, other.hex)),
        "bleeding": lambda other: not other.bleeding,
        "maddest": lambda other: -other.madness if isinstance(other, Hero) else 1,
        "most_ink": lambda other: -other.ink if isinstance(other, Hero) else 1,
        "least_ink": lambda other: other.ink if isinstance(other, Hero) else 99,
        "carrier": lambda other: not other.prize,
        "character": lambda other: other.side != "character",
        "ally": lambda other: other.side not in ("controlled", "autonomous"),
        "wild": lambda other: other.kind != "wild",
    }
    return scores[criterion]
