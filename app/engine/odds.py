"""Exact chances of counting successes. A list of chances starts with that of none."""

from collections.abc import Iterable
from math import comb

from app.engine.table import check_dice


def binomial(dice: int, hit: float, miss: float) -> list[float]:
    """The weight of each number of hits. Given one die's chances these are chances; given its faces, exact counts."""
    check_dice(dice)
    return [comb(dice, hits) * hit**hits * miss ** (dice - hits) for hits in range(dice + 1)]


def expected(chances: Iterable[float]) -> float:
    """The mean number of hits."""
    return sum(hits * chance for hits, chance in enumerate(chances))
