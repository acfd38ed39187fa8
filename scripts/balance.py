"""The statistics and the Markdown tables that the balance scripts share."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import sqrt
from statistics import mean

Z_95 = 1.96


def wilson(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share."""
    middle, scale = wins + Z_95**2 / 2, games + Z_95**2
    spread = Z_95 * sqrt(wins * (games - wins) / games + Z_95**2 / 4)
    return max(0.0, (middle - spread) / scale), (middle + spread) / scale


def interval(wins: int, games: int) -> str:
    low, high = wilson(wins, games)
    return f"{low * 100:.0f}-{high:.0%}"


def win_cells(wins: int, games: int) -> list[str]:
    """The games played, the share won and its interval."""
    return [str(games), f"{wins / games:.0%}", interval(wins, games)]


def tallied(reasons: Iterable[str]) -> str:
    """The commonest first."""
    return ", ".join(f"{reason} {count}" for reason, count in Counter(reasons).most_common()) or "-"


def thinking_time(seconds: Iterable[float]) -> str:
    """From the bot's CPU time for each decision."""
    times = sorted(1000 * each for each in seconds)
    usual, slow = mean(times), times[len(times) * 99 // 100]
    return f"{len(times)} decisions: mean {usual:.1f} ms of CPU, 99th percentile {slow:.1f}, worst {times[-1]:.0f}"


def print_row(cells: Iterable[object]) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def print_headings(headings: Sequence[str]) -> None:
    print_row(headings)
    print("|---" * len(headings) + "|")
