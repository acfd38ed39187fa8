"""Exact chances. A die is described by how many of its six faces succeed."""

from functools import cache
from math import comb

from app.engine.odds import binomial
from app.engine.table import check_dice

Landed = tuple[int, int]
"""Normal hits, and criticals."""


@cache
def faces_above(difficulty: int, modifier: int, *, six_is_critical: bool = False) -> int:
    """The faces that succeed, leaving out a critical 6."""
    return sum(face + modifier > difficulty for face in range(1, 6 if six_is_critical else 7))


@cache
def successes(dice: int, faces: int) -> tuple[float, ...]:
    """The chance of each number of successes."""
    return tuple(ways / 6**dice for ways in binomial(dice, faces, 6 - faces))


def at_least(needed: int, dice: int, faces: int) -> float:
    return min(1.0, sum(successes(dice, faces)[needed:]))


def more_successes(dice: int, faces: int, other_dice: int, other_faces: int) -> float:
    theirs = successes(other_dice, other_faces)
    return sum(chance * at_least(count + 1, dice, faces) for count, chance in enumerate(theirs))


def uncancelled(attack: Landed, defence: Landed) -> Landed:
    """ST-064: only a critical cancels a critical; spare ones cancel normal hits."""
    spare = max(0, defence[1] - attack[1])
    return max(0, attack[0] - defence[0] - spare), max(0, attack[1] - defence[1])


def _combat_rolls(dice: int, faces: int) -> dict[Landed, int]:
    return {
        (hits, sixes): comb(dice, sixes) * comb(dice - sixes, hits) * faces**hits * (5 - faces) ** (dice - sixes - hits)
        for sixes in range(dice + 1)
        for hits in range(dice - sixes + 1)
    }


@cache
def landing(dice: int, faces: int, defence_dice: int, defence_faces: int) -> tuple[tuple[Landed, float], ...]:
    """The chance of each result of an attack."""
    check_dice(max(dice, defence_dice, dice * defence_dice // 10))  # The cost is the square of their product.
    ways: dict[Landed, int] = {}
    for attack, attacks in _combat_rolls(dice, faces).items():
        for defence, defences in _combat_rolls(defence_dice, defence_faces).items():
            landed = uncancelled(attack, defence)
            ways[landed] = ways.get(landed, 0) + attacks * defences
    return tuple((landed, count / 6 ** (dice + defence_dice)) for landed, count in ways.items() if count)
