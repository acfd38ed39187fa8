"""Exact chances for a pool of dice."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate, zip_longest

from app.engine.table import check_dice


@lru_cache(maxsize=4096)
def _ways(dice: tuple[int, ...]) -> tuple[int, ...]:
    """How many throws give each total, from 0."""
    check_dice(len(dice))
    if not dice:
        return (1,)
    sides, below = dice[-1], [0, *accumulate(_ways(dice[:-1]))]
    most = len(below) - 1
    return tuple(below[min(total, most)] - below[max(total - sides, 0)] for total in range(most + sides))


def chance(dice: Iterable[int], needed: int) -> float:
    """That these dice, given by their sides, add up to `needed` or more."""
    return _chance(tuple(dice), needed)


@lru_cache(maxsize=8192)
def _chance(dice: tuple[int, ...], needed: int) -> float:
    ways = _ways(tuple(sorted(dice)))
    return sum(ways[max(needed, 0) :]) / sum(ways)


def chance_with_bonus(dice: Sequence[int], needed: int, high: int, bonus_dice: Sequence[int], plus: int) -> float:
    """The same, when a bonus is added to any throw in which a die shows `high` or more."""
    every, low = _ways(tuple(sorted(dice))), _ways(tuple(sorted(min(sides, high - 1) for sides in dice)))
    wins = sum(
        plain * (total >= needed) + (throws - plain) * chance(bonus_dice, needed - total - plus)
        for total, (throws, plain) in enumerate(zip_longest(every, low, fillvalue=0))
    )
    return wins / sum(every)
