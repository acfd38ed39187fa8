"""What the rules pass about while something is being resolved. None of it is stored."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from app.games.skull_and_shackles.schema.powers import Power
from app.games.skull_and_shackles.state import Check, Encounter, Harm, Play, Span


@dataclass(slots=True, eq=False)
class Spot:
    """One card, followed from pile to pile.

    `pile` is one of a hero's (`seat`), `location` or `faceup` (`location`), `blessings`, `blessings_discard`, `box`,
    `table` (`encounter`), or `gone`.
    """

    card: str
    pile: str
    seat: int | None = None
    location: str | None = None
    at: int = 0
    """Where it was last seen in a deck."""
    encounter: Encounter | None = None


def on_table(encounter: Encounter) -> Spot:
    return Spot(encounter.card, "table", location=encounter.location, encounter=encounter)


@dataclass(slots=True, eq=False)
class Moment:
    """An event that powers may answer. It happens to `seat`, and is about `that` card."""

    when: str
    seat: int
    that: Spot | None = None
    location: str | None = None
    """Where it happens, if that may not be where the character stands."""
    check: Check | None = None
    harm: Harm | None = None
    played: Sequence[Spot] = ()
    """The boons whose mandatory paragraphs apply."""
    span: Span | None = None
    afterwards: list[Use] | None = None
    """Collects the cards played, when their after-playing text has to wait for the end of a check or of damage."""
    verb: str = ""
    for_its_power: bool = False
    discarded: int = 0
    counts_as: str | None = None
    """The type of card that a power counted as playing."""

    @property
    def card(self) -> str | None:
        return self.that.card if self.that else None


@dataclass(slots=True, eq=False)
class Use:
    """A power at a moment, with its pronouns bound."""

    source: str
    key: str
    power: Power
    moment: Moment
    you: int
    this: Spot | None = None
    here: str | None = None
    rank: int = 0
    """SS-037: in a conflict, the higher one has the last word."""
    play: Play | None = None
    paid: list[Spot] = field(default_factory=list)
    tallied: bool = False
    """Its words about the check are already counted in the pool."""

    @property
    def actor(self) -> int:
        return self.moment.seat if self.power.theirs else self.you

    @property
    def is_card_play(self) -> bool:
        return self.power.mode == "play"


NO_POWER = Power("always", ())


def reading(seat: int, source: str, that: Spot | None = None, here: str | None = None) -> Use:
    """A point of view from which to read what a card prints outside its powers: a check, a task, a goal."""
    return Use(source, "", NO_POWER, Moment("always", seat, that), seat, here=here)
