"""Every kind of card, as it is printed."""

from functools import cached_property
from typing import Annotated, Any, Literal

from msgspec import Meta, field, structs

from app.engine import Origin, Strict, Text
from app.games.skull_and_shackles.schema.effects import Effects, Summon
from app.games.skull_and_shackles.schema.powers import Power, Powers
from app.games.skull_and_shackles.schema.words import (
    BOON_TYPES,
    Ability,
    BoonType,
    CardType,
    Condition,
    Cost,
    Filter,
    Formula,
    Proficiency,
    Sides,
    Skill,
    Way,
    Ways,
)

DeckNumber = Annotated[int, Meta(ge=0)]
"""Deck B is 0."""
FeatKind = Literal["skill", "power", "card"]
BASIC = "basic"


class Named(Strict, frozen=True, kw_only=True):
    name: Text
    origin: Origin
    flavour: Text | None = None
    picture: str | None = None
    tint: str | None = None
    """Which of the client's drawings it bears, and in what colour."""
    """On a story card, the briefing."""


class Card(Named, frozen=True, kw_only=True, dict=True):
    """A boon, a bane or a ship."""

    type: CardType
    subtype: Literal["monster", "barrier"] | None = None
    """What a henchman or a villain also is."""
    loot: bool = False
    deck: DeckNumber = 0
    copies: Annotated[int, Meta(ge=1)] = 1
    traits: tuple[str, ...] = ()
    check: Ways = ()
    """To acquire or to defeat. Empty is "none"."""
    then: tuple[Ways, ...] = ()
    """The checks that follow."""
    powers: Powers = ()
    """A boon's when it is played; a bane's or a ship's while it is encountered."""
    footers: tuple[str, ...] = ()
    """Shared paragraphs that follow `powers`."""
    displayed: Powers = ()
    """In force while a boon is displayed for its own power, or a bane lies face up."""
    met: Powers = ()
    """A boon's while it is encountered."""
    recharge: Way | None = None
    """Discarded for its own power, it is recharged if this check succeeds. A spell needs one of the skills."""
    ship_class: int | None = None
    repair: Ways = ()
    commanding: Powers = ()
    """A ship's while it is intact and commanded."""
    wrecked: Powers = ()
    """A ship's while it is wrecked and commanded."""

    @property
    def is_boon(self) -> bool:
        return self.type in BOON_TYPES

    @cached_property
    def kinds(self) -> frozenset[str]:
        family = "boon" if self.is_boon else None if self.type == "ship" else "bane"
        return frozenset(kind for kind in (self.type, self.subtype, family) if kind)

    @cached_property
    def labels(self) -> frozenset[str]:
        """Its types and its traits."""
        return self.kinds.union(self.traits)


class Footer(Strict, frozen=True):
    """Paragraphs that many cards share: a firearm's misfire, a Veteran's difficulty."""

    powers: Powers


class Task(Strict, frozen=True):
    """One way to close a location: pass a check, pay a cost, beat a summoned card, or undergo effects. Give one."""

    check: Ways = ()
    cost: Cost | None = None
    summon: Summon | None = None
    do: Effects = ()

    def in_adventure(self, number: int) -> "Task":
        """As it reads at the table, where the adventure's number is known."""

        def settled(way: Way) -> Way:
            match way.difficulty:
                case Formula(base=int(base), each=int(each), per="adventure", skill=None, die=None):
                    return Way(way.skills, base + each * number)
            return way

        return structs.replace(self, check=tuple(map(settled, self.check)))


class Location(Named, frozen=True, kw_only=True):
    deck: DeckNumber = 0
    cards: dict[Literal["monster", "barrier", BoonType], int]
    powers: Powers = ()
    """At This Location, with any `before_closing` power."""
    to_close: tuple[Task, ...] = ()
    """Any one of these. With none, closing is automatic."""
    when_closed: Powers = ()
    """The closed side, with any `on_closing` power."""


class Patch(Strict, frozen=True):
    """A change to a named power: `set` a value, `extend` a list, or with neither, switch the power on.

    Paths use the TOML's keys: `{ power = "inspire", set = "do.0.amount", to = "1d4+1" }`,
    `{ power = "hex", extend = "if.card.types", to = ["barrier"] }`.
    """

    power: str
    set: str | None = None
    extend: str | None = None
    to: Any = None


class Feat(Strict, frozen=True):
    """One power box."""

    hand_size: int | None = None
    proficiency: Proficiency | None = None
    patches: tuple[Patch, ...] = ()
    label: Text | None = None
    """A few words beside the box. By default, those that it changes in the power's text."""


class Derived(Strict, frozen=True):
    base: Ability
    plus: int


class Character(Named, frozen=True, kw_only=True):
    calling: Text
    """Oracle, swashbuckler."""
    gender: Literal["f", "m"]
    dice: dict[Ability, Sides]
    skill_feats: dict[Ability, int]
    """How many boxes each has."""
    derived: dict[Skill, Derived]
    hand_size: int
    proficiencies: tuple[Proficiency, ...] = ()
    favored: tuple[BoonType, ...]
    card_list: dict[BoonType, int]
    card_feats: dict[BoonType, int]
    powers: dict[str, Power]
    power_feats: dict[str, tuple[Feat, ...]]
    """Rows of boxes, each ticked from the left."""
    suggested: tuple[str, ...]
    """The suggested deck, with an id repeated for each copy."""


class Role(Named, frozen=True, kw_only=True):
    """What a role adds to its character. A row that the character also has goes on after her boxes."""

    character: str
    powers: dict[str, Power] = field(default_factory=dict)
    power_feats: dict[str, tuple[Feat, ...]]


class Reward(Strict, frozen=True):
    role: bool = False
    feats: tuple[FeatKind, ...] = ()
    boons: tuple[Filter, ...] = ()
    """Each character gets a random card of the box for each."""
    loot: tuple[str, ...] = ()
    ship_class: int | None = None
    """The party ticks a ship of this class on its fleet card."""


class Story(Named, frozen=True, kw_only=True):
    powers: Powers = ()
    reward: Reward = field(default_factory=Reward)


class Scenario(Story, frozen=True, kw_only=True):
    villains: tuple[str, ...] = ()
    henchmen: tuple[str, ...] = ()
    locations: Annotated[tuple[tuple[str, ...], ...], Meta(min_length=6, max_length=6)]
    """Those for one character, then those added for the second, and so on."""
    anchor: str | None = None
    goal: Condition = Condition(villains_banished=True)
    """The party wins as soon as it holds."""
    counter: Text | None = None
    """What the scenario's counter counts."""


class Adventure(Story, frozen=True, kw_only=True):
    number: DeckNumber
    """The introduction is adventure 0."""
    scenarios: tuple[str, ...]


class AdventurePath(Story, frozen=True, kw_only=True):
    first_ship: str
