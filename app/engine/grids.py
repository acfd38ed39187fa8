"""Searches over any board whose steps all cost the same. The order of `neighbours` settles ties."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import TypeVar

Cell = TypeVar("Cell", bound=Hashable)
Neighbours = Callable[[Cell], Iterable[Cell]]


def steps_from(sources: Iterable[Cell], neighbours: Neighbours[Cell]) -> dict[Cell, int]:
    """Steps from the nearest source to each cell that can be reached, nearest first."""
    steps = dict.fromkeys(sources, 0)
    queue = list(steps)
    for cell in queue:
        further = steps[cell] + 1
        for other in neighbours(cell):
            if other not in steps:
                steps[other] = further
                queue.append(other)
    return steps


def shortest_paths(start: Cell, neighbours: Neighbours[Cell], longest: int) -> dict[Cell, tuple[Cell, ...]]:
    """A shortest path to each cell within `longest` steps, nearest first. No path holds `start`, whose own is empty."""
    paths: dict[Cell, tuple[Cell, ...]] = {start: ()}
    queue = [start]
    for cell in queue:
        path = paths[cell]
        if len(path) >= longest:
            break
        for other in neighbours(cell):
            if other not in paths:
                paths[other] = (*path, other)
                queue.append(other)
    return paths


def regions(members: Iterable[Cell], neighbours: Neighbours[Cell]) -> Iterator[tuple[Cell, ...]]:
    """Split `members` into connected groups, each starting with its earliest member. Other cells join nothing."""
    left = dict.fromkeys(members)
    while left:
        group = [next(iter(left))]
        del left[group[0]]
        for member in group:
            for other in neighbours(member):
                if other in left:
                    del left[other]
                    group.append(other)
        yield tuple(group)
