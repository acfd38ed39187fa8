"""The sea: its tiles, weather and enemies, the work aboard, and the Voyage events."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Annotated, Literal

from msgspec import Meta, field

from app.engine import Strict, Text
from app.engine.effects import nested
from app.games.skull_tales.schema.effects import Difficulty, Positive, Trait
from app.games.skull_tales.schema.sea_gifts import SeaGift
from app.games.skull_tales.schema.sheets import Face, Item, Natural

TILE_SIDE = 8
WATER, SHOAL = ".", "~"

Stance = Literal["passive", "neutral", "hostile"]
Colours = Literal["merchant", "pirate", "navy", "horror"]
Duty = Literal["lookout", "charts", "helm", "rigging", "guns", "deck", "rail", "forecastle", "cabins"]


class SeaTile(Item, frozen=True, kw_only=True):
    map: str
    """8 rows of 8 squares: `.` water, `~` a shoal, and for land the letter of its island."""
    islands: dict[str, Text]

    @property
    def rows(self) -> list[list[str]]:
        return [line.split() for line in self.map.strip().splitlines()]


class Weather(Item, frozen=True, kw_only=True):
    faces: tuple[Face, ...]
    first_day: bool = False
    speed: int = 0
    enemy_speed: int = 0
    sight: Positive | None = None
    """How far sails are made out and guns carry, if less than usual."""
    boarding: bool = True
    impacts: Natural = 0
    """Taken at dusk, unless the helm succeeded."""


class Station(Item, frozen=True, kw_only=True):
    """Stations are rolled in the order in which they are written."""

    duty: Duty
    trait: Trait | None = None
    difficulty: Difficulty = 4
    groups: bool = False
    most: Positive | None = None
    """Successes beyond these add nothing."""

    @property
    def pooled(self) -> bool:
        """The others are for pirates only, each on its own account."""
        return self.duty not in ("forecastle", "cabins")


class BoardingAction(Item, frozen=True, kw_only=True):
    does: Literal["hits", "rally", "pillage", "cut", "repair"]
    amount: Positive = 1
    """Hits, coins or repairs per success; the dice of a rallied group; the successes that cut the lines."""
    trait: Trait | None = None
    dice: int = 0
    """Added to the trait's."""
    difficulty: Difficulty = 4
    exposed: bool = False
    pirates_only: bool = False
    trust: int = 0
    """A gain needs a success; a loss does not."""
    once_else: str | None = None
    """Only one character takes it, once a boarding. Others who picked it take this action."""


class Prize(Strict, frozen=True):
    cargo: dict[str, Positive] = field(default_factory=dict)
    coins: Natural = 0
    cannons: Natural = 0


class SeaEnemy(Item, frozen=True, kw_only=True):
    colours: Colours
    copies: Positive = 1
    stance: Stance
    speed: Natural
    defence: Face
    hull: Positive
    guns: Natural
    range: Positive = 2
    parties: Natural
    """0 for one that neither boards nor is boarded."""
    prize: Prize = Prize()
    prestige: Natural
    crosses_land: bool = False
    from_chapter: Positive = 1


class Upgrade(Item, frozen=True, kw_only=True):
    price: Positive
    at_sea: tuple[SeaGift, ...]


class Shot(Item, frozen=True, kw_only=True):
    price: Positive
    does: Literal["cripple", "sweep"]
    per_party: Positive = 2
    """For `sweep`: the successes that remove a party."""


# Voyage events


class SeaEffect(Strict, frozen=True, kw_only=True, tag_field="do", tag=str.lower):
    pass


class Change(SeaEffect, frozen=True):
    """Add to one of the ship's figures; a negative amount takes away."""

    what: Literal["morale", "dirt", "impacts", "crew_loot", "groups", "tired", "bearings"]
    by: int


class Cargo(SeaEffect, frozen=True):
    """Gain or lose goods."""

    by: int
    good: str | None = None
    """Without one, a loss of the Captain's choice."""


class Forecast(SeaEffect, frozen=True):
    """Set tomorrow's weather."""

    weather: str


class Sail(SeaEffect, frozen=True):
    """A marker of these colours, or else the next one, is placed 3 or 4 squares away."""

    colours: Colours | None = None
    distance: Literal[3, 4] = 3
    shown: bool = False
    ahead: bool = True
    """On the side away from Tortuga if there is room; otherwise on the side towards it."""


class Drift(SeaEffect, frozen=True):
    """The ship is carried away from Tortuga or, by a negative number of squares, back towards it."""

    squares: int


Hands = Literal["captain", "each_pirate", "one_character", "least_trusted", "most_damaged", "tested"]


class Befall(SeaEffect, frozen=True):
    """Characters gain or lose this much."""

    who: Hands
    what: Literal["damage", "trust", "coins", "prestige"]
    by: int


class Trial(SeaEffect, frozen=True):
    """The Captain rolls or, by default, the character on duty who has most of the trait."""

    trait: Trait
    difficulty: Difficulty = 4
    captain: bool = False
    passed: SeaEffects = ()
    failed: SeaEffects = ()


class Watch(SeaEffect, frozen=True):
    """What follows depends on whether a station had a success today."""

    station: str
    kept: SeaEffects = ()
    missed: SeaEffects = ()


class Headcount(SeaEffect, frozen=True):
    """What follows only befalls a crew of at least so many pirates."""

    pirates: Positive
    effects: SeaEffects


class Course(Strict, frozen=True):
    """One answer to a dilemma. It is barred unless the cargo and the crew loot of its `cost` are there."""

    label: Text
    cost: tuple[Change | Cargo, ...] = ()
    effects: SeaEffects = ()


class Dilemma(SeaEffect, frozen=True):
    """One of these courses is chosen."""

    between: Annotated[tuple[Course, ...], Meta(min_length=2)]


AnySeaEffect = Change | Cargo | Forecast | Sail | Drift | Befall | Trial | Watch | Headcount | Dilemma
SeaEffects = tuple[AnySeaEffect, ...]


class VoyageEvent(Item, frozen=True, kw_only=True):
    sort: Literal["sail", "dilemma", "crew", "hazard", "luck"]
    copies: Positive = 1
    effects: SeaEffects


def branches(effect: AnySeaEffect) -> list[SeaEffects]:
    match effect:
        case Trial():
            return [effect.passed, effect.failed]
        case Watch():
            return [effect.kept, effect.missed]
        case Headcount():
            return [effect.effects]
        case Dilemma():
            return [(*course.cost, *course.effects) for course in effect.between]
    return []


def flatten(effects: Iterable[AnySeaEffect]) -> Iterator[AnySeaEffect]:
    return nested(effects, branches)
