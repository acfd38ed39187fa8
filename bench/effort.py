"""How long the benchmark measures."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Effort:
    runs: int
    headline_runs: int
    warm_up: float
    seconds: float
    games: int
    """Of each real game, played at once."""
    samples: int


FULL = Effort(runs=2, headline_runs=5, warm_up=2, seconds=3, games=16, samples=60)
QUICK = Effort(runs=1, headline_runs=1, warm_up=1.5, seconds=2, games=4, samples=20)
