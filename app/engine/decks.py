"""Making and restocking piles. A pile is a list whose first item is its top; `Table.draw` takes from it."""

from collections.abc import Mapping
from typing import Any, Protocol, TypeVar

from app.engine.table import Table

T = TypeVar("T")


class Printed(Protocol):
    @property
    def copies(self) -> int: ...


def every_copy(cards: Mapping[str, Printed]) -> list[str]:
    """Each id as many times as its card is printed, unshuffled."""
    return [key for key, card in cards.items() for _ in range(card.copies)]


def shuffle_back(table: Table[Any, Any], deck: list[T], discards: list[T]) -> None:
    """The discards join what is left of the deck, and the whole is shuffled."""
    deck += discards
    discards.clear()
    table.shuffle(deck)
