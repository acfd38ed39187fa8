"""The nouns of the effect vocabulary: who, where, when, how much, which cards, and on what condition.

A power is read from the side of **you**. On a character or a boon that is its owner, on the party's ship the
commander, and on a face-up card whoever left it there. On any other card it is the character to whom the event
happens. **Them** is always the character to whom the event happens. **This** is the card that bears the power.
**That** is the card that the event is about: the one encountered, checked against, dealing damage, played, moved or
examined. **Here** is the location that bears the power or holds the encounter, else the one where you stand.
"""

import re
from functools import cache, cached_property
from typing import Annotated, Any, Literal, NamedTuple, get_args

from msgspec import Meta, field

from app.engine import Strict

Ability = Literal["str", "dex", "con", "int", "wis", "cha"]
Skill = Literal[
    Ability,
    "melee",
    "ranged",
    "acrobatics",
    "disable",
    "stealth",
    "fortitude",
    "arcane",
    "divine",
    "craft",
    "knowledge",
    "perception",
    "survival",
    "diplomacy",
]
Sides = Literal[4, 6, 8, 10, 12]
Proficiency = Literal["light_armors", "heavy_armors", "weapons"]

BoonType = Literal["weapon", "spell", "armor", "item", "ally", "blessing"]
CardType = Literal[BoonType, "monster", "barrier", "henchman", "villain", "ship"]
Kind = Literal[CardType, "boon", "bane"]
"""A henchman or a villain is also of its subtype, monster or barrier."""

ABILITIES: tuple[Ability, ...] = get_args(Ability)
SKILLS: tuple[Skill, ...] = get_args(Skill)
BOON_TYPES: tuple[BoonType, ...] = get_args(BoonType)

DamageType = Literal["combat", "ranged_combat", "acid", "cold", "electricity", "fire", "mental", "poison"]
Purpose = Literal["acquire", "defeat", "recharge", "close", "repair", "other"]

Who = Literal["you", "them", "any", "other", "local", "other_local", "distant", "aboard", "commander", "active"]
"""`local` includes you. On a location `you` is anyone there, and on a story card anyone at all."""
Where = Literal["any", "other", "open", "other_open", "occupied"]
Quantifier = Literal["chosen", "each", "random"]

Timing = Literal[
    "always",
    "setup",
    "anytime",
    "turn_start",
    "move_step",
    "first_exploration",
    "explore_step",
    "turn_end",
    "before_reset",
    "enter",
    "leave",
    "villain_found",
    "encountered",
    "evasion",
    "before_act",
    "after_act",
    "defeated",
    "undefeated",
    "acquired",
    "not_acquired",
    "evaded",
    "left_faceup",
    "set_skill",
    "modify_check",
    "after_roll",
    "check_passed",
    "check_failed",
    "damage",
    "structural",
    "after_play",
    "would_move",
    "moved",
    "before_closing",
    "on_closing",
    "stashed",
]
"""
- `always`: no event. The power holds while its card is in force; it takes only the standing effects.
- `setup`: once, when hands are drawn; it happens to the first player.
- `anytime`: between the steps and explorations of anyone's turn.
- `move_step`: as the move step begins, even a declined one.
- `first_exploration`: in place of the free exploration. `explore_step`: after it, between explorations.
- `villain_found`: before temporary closing.
- `defeated`, `undefeated`, `not_acquired`, `evaded`: before that card is put away, so moving it replaces the usual
  fate. `acquired`: once it is in the hand. All but `evaded` still see the last check.
- `set_skill`: sets the check's skill or dice; one power at most does. `modify_check`: anything else before the roll.
- `after_roll`: `must` powers apply to any roll; the others are offered only on a failure.
- `damage`: about to be dealt to them. `structural`: about to be dealt to the ship on their account, so a power that
  works on anyone's turn says `who = "any"`.
- `after_play`: they played that card, and its check with any damage (else its own effect) is over.
- `would_move`, `moved`: that card of theirs is about to go, or went, where a verb says. Never during a reset.
"""

Verb = Literal["reveal", "display", "discard", "recharge", "bury", "banish", "shuffle_in", "put_on_top"]
"""What a character does with a card. `shuffle_in` and `put_on_top` mean her own deck."""
Destination = Literal[Verb, "hand", "location", "location_top", "location_bottom", "blessings", "blessings_discard"]
"""`location` and `blessings` shuffle the card into the deck here, or into the blessings deck."""
Pile = Literal["hand", "deck", "discards", "buried", "displayed", "location", "blessings", "box"]
"""`displayed`, when cards are picked from it, holds those displayed to pay for another power.

SS-014, SS-038: the blessings discard pile is not among them, so no card can take a flipped blessing."""

Dice = Annotated[str, Meta(pattern=r"^[1-9]\d?d(4|6|8|10|12)(\+[1-9]\d?)?$")]
"""`1d4`, `2d6+1`."""
Quantity = Literal[
    "adventure",
    "that_deck",
    "paid_deck",
    "characters",
    "local_characters",
    "closed_locations",
    "plunder",
    "counter",
    "discarded_at_reset",
]
"""`that_deck` and `paid_deck` are the deck numbers (B is 0) of that card and of the card paid."""


class Formula(Strict, frozen=True):
    """`base`, plus `each` for every `per`, plus your whole `skill`, plus the bare `die` of one of your skills."""

    base: int | Dice = 0
    each: int | Dice = 1
    per: Quantity | None = None
    skill: Skill | None = None
    die: Skill | None = None


Amount = int | Dice | Formula


class Roll(NamedTuple):
    """Dice, by their sides, and what is added to them."""

    dice: tuple[int, ...] = ()
    plus: int = 0


@cache
def roll_of(notation: int | str) -> Roll:
    if isinstance(notation, int):
        return Roll((), notation)
    count, sides, *plus = map(int, re.split(r"[d+]", notation))
    return Roll((sides,) * count, sum(plus))


class Filter(Strict, frozen=True, omit_defaults=True):
    """Cards that pass every part given. `{}` is any card."""

    types: tuple[Kind, ...] = ()
    """Of any of these types."""
    traits: tuple[str, ...] = ()
    """With any of these traits."""
    without: tuple[str, ...] = ()
    """With none of these traits, and of none of these types."""
    ids: tuple[str, ...] = ()
    either: tuple["Filter", ...] = ()
    """Passing any of these."""


class Condition(Strict, frozen=True, omit_defaults=True, dict=True):
    """Holds if every part given does. A list asks for any of its items, and `false` for the opposite of `true`."""

    card: Filter | None = None
    """That card is such: for a check, the card that it is against; for damage, the card dealing it."""
    summoned: bool | None = None
    """The card being encountered was summoned."""
    this_in: tuple[Pile, ...] | None = None
    that_in: tuple[Pile, ...] | None = None
    during: tuple[Literal["before_act", "after_act", "move_step"], ...] | None = None

    combat: bool | None = None
    """The check is a combat check. This part and the next eight fail when there is no check."""
    traits: tuple[str, ...] | None = None
    """The check has the trait. Its skill, and the one that this derives from, are among its traits."""
    purpose: tuple[Purpose, ...] | None = None
    against: Filter | None = None
    """The check is against such a card, for an event that is about another card."""
    roller: Who | None = None
    """Who makes the check, for an event that happens to someone else, such as playing a card on it."""
    played: Filter | None = None
    """Someone played such a card on the check."""
    set_by: Filter | None = None
    """Such a card set the check's skill."""
    fails_by_at_most: int | None = None
    die_at_least: int | None = None
    """One of the dice rolled shows this much."""
    you_played: Filter | None = None
    """You played such a card during this encounter."""

    damage: tuple[DamageType, ...] | None = None
    verb: tuple[Verb, ...] | None = None
    """For `would_move` and `moved`: what is done with that card."""
    for_its_power: bool | None = None
    """For `would_move` and `moved`: that card was played, and is not paying for something else."""
    paid: Filter | None = None
    """The card paid for this power is such. Only inside `do`, like the next."""
    paid_by: tuple[Verb, ...] | None = None

    has_skill: tuple[Skill, ...] | None = None
    proficient: Proficiency | None = None
    holds: Filter | None = None
    """Your hand holds such a card."""
    alone: bool | None = None
    own_turn: bool | None = None
    commanding: bool | None = None
    aboard: bool | None = None
    at: tuple[str, ...] | None = None
    """Here is one of these locations."""
    open: bool | None = None
    """Here is not permanently closed."""

    wrecked: bool | None = None
    top_blessing_matches: bool | None = None
    """The top of the blessings discard pile has this card's name."""
    adventure_at_least: int | None = None
    characters_at_most: int | None = None
    """The party set out with no more than so many."""
    characters_at_least: int | None = None
    """The party set out with so many, or more."""
    counter_at_least: Amount | None = None
    plunder_at_least: Amount | None = None
    all_closed: bool | None = None
    villains_banished: bool | None = None
    """Every villain of the scenario was defeated with nowhere to go."""

    any_of: tuple["Condition", ...] | None = field(default=None, name="any")
    unless: "Condition | None" = field(default=None, name="not")

    @cached_property
    def parts(self) -> tuple[tuple[str, Any], ...]:
        """The parts given, by field name."""
        return tuple((name, value) for name in self.__struct_fields__ if (value := getattr(self, name)) is not None)


class Way(Strict, frozen=True):
    """One way to pass a check: any of `skills` against `difficulty`. `combat` stands alone in its list."""

    skills: tuple[Literal[Skill, "combat"], ...]
    difficulty: int | Formula


Ways = tuple[Way, ...]
"""One check: this way, or that one."""


class Cost(Strict, frozen=True):
    """Do one of the verbs `by` to `card`: this one, that one, `count` such cards of your hand, or a deck's top card.

    `top_of_deck` is your own deck's; `top_blessing` is the blessings deck's, and can only be discarded.
    """

    by: tuple[Verb, ...]
    card: Literal["this", "that", "top_of_deck", "top_blessing"] | Filter = "this"
    count: Annotated[int, Meta(ge=1, le=3)] = 1
