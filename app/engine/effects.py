"""Effects that hold other effects. What each one does is its game's affair."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

E = TypeVar("E")


def nested(effects: Iterable[E], branches: Callable[[E], Iterable[Iterable[E]]]) -> Iterator[E]:
    """Every effect in reading order, those inside others included. `branches` gives the lists directly inside one."""
    for effect in effects:
        yield effect
        for branch in branches(effect):
            yield from nested(branch, branches)
