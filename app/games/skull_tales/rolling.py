"""What a roll is, ashore and at sea: each die that beats the difficulty is a success (ST-008)."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any, Generic, Protocol, Self, TypeVar

from app.games.skull_tales.state import Table


class AnyPool(Protocol):
    @property
    def dice(self) -> int: ...
    @property
    def difficulty(self) -> int: ...
    @property
    def modifier(self) -> int: ...


P = TypeVar("P", bound=AnyPool)


@dataclass(frozen=True)
class PlainRoll(Generic[P]):
    pool: P
    faces: tuple[int, ...]
    fated: bool = False

    @classmethod
    def cast(cls, table: Table, pool: P) -> Self:
        return cls(pool, tuple(table.roll() for _ in range(pool.dice)))

    def with_destiny(self) -> Self:
        """ST-019: +1 on every die."""
        return replace(self, fated=True)

    @property
    def modifier(self) -> int:
        return self.pool.modifier + self.fated

    @property
    def values(self) -> list[int]:
        modifier = self.modifier
        return [face + modifier for face in self.faces]

    @property
    def hits(self) -> list[bool]:
        return [value > self.pool.difficulty for value in self.values]

    @property
    def successes(self) -> int:
        return sum(self.hits)

    def result(self) -> dict[str, Any]:
        """As the log and the dice tray show it."""
        return {
            "modifier": self.modifier,
            "faces": list(self.faces),
            "values": self.values,
            "hits": self.hits,
            "successes": self.successes,
        }
