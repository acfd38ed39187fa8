"""A power: when its effects happen, to whom, and at what cost."""

import zlib
from functools import cached_property
from typing import Literal

from msgspec import field, json

from app.engine import Strict, Text
from app.games.skull_and_shackles.schema.effects import Effects, Word, walk
from app.games.skull_and_shackles.schema.words import BoonType, Condition, Cost, Timing, Who


def digest(data: object) -> str:
    """A short name for a power or for effects, which changes whenever they do."""
    return f"{zlib.crc32(json.encode(data)):08x}"


class Extra(Strict, frozen=True):
    """A second, optional part of the same play: "you may also discard it to add 1d6"."""

    cost: Cost
    do: Effects


class Power(Strict, frozen=True, dict=True):
    """`when` something happens to `who`, and `if` the condition holds, pay `cost` and `do` the effects.

    - `play`: a boon's power, chosen from the hand. Using it is playing the card.
    - `may`: an optional power of any card in force.
    - `must`: applies itself, and has no cost. Among a boon's `powers` it applies only when the boon is played.
    """

    when: Timing
    do: Effects
    mode: Literal["play", "may", "must"] = "must"
    who: Who = "you"
    condition: Condition | None = field(default=None, name="if")
    cost: Cost | None = None
    extra: Extra | None = None
    counts_as: BoonType | None = None
    """Using it counts as playing a card of this type."""
    limit: Literal["step", "turn", "none"] = "step"
    """Once per check or step, once per turn, or as often as its cost is paid ("any number of cards")."""
    theirs: bool = False
    """They decide, pay and act as you, though `who` and `if` are still read from the owner's side."""
    off: bool = False
    """A character's or role's power that waits for a feat to switch it on."""
    name: Text | None = None
    """What a character's or role's power is called."""

    @cached_property
    def digest(self) -> str:
        return digest(self)

    @cached_property
    def words(self) -> frozenset[type[Word]]:
        return frozenset(map(type, walk(self.do + (self.extra.do if self.extra else ()))))


Powers = tuple[Power, ...]
