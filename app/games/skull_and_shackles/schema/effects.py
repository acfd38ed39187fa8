"""The verbs of the effect vocabulary. In TOML, `do` names the word."""

import re
from collections.abc import Iterator
from typing import Literal, Union

from msgspec import field

from app.engine import Strict
from app.engine.effects import nested
from app.games.skull_and_shackles.schema.words import (
    Ability,
    Amount,
    Condition,
    Cost,
    DamageType,
    Destination,
    Dice,
    Filter,
    Pile,
    Quantifier,
    Sides,
    Skill,
    Verb,
    Ways,
    Where,
    Who,
)

ANY_CARD = Filter()


def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Word(Strict, frozen=True, tag_field="do", tag=_snake_case):
    """An effect. `UseSkill` is written `{ do = "use_skill", ... }`."""


# Checks. Before the roll, any other word in the same power waits until the plays are final.


class UseSkill(Word, frozen=True):
    """`set_skill`: use one of these skills, plus an amount. A card that does so gives the check its traits."""

    skills: tuple[Skill, ...]
    plus: Amount = 0


class UseDice(Word, frozen=True):
    """`set_skill`: roll exactly these dice, or take exactly this result, in place of a skill."""

    amount: int | Dice


class Add(Word, frozen=True):
    """Add to the check. After the roll, the dice added are rolled at once."""

    amount: Amount


class AddDice(Word, frozen=True):
    """Add dice of the size being rolled for the skill."""

    count: int = 1


class ReplaceDie(Word, frozen=True):
    """Roll a die of this size, or the die of this ability of the roller's, in place of the skill's."""

    die: Sides | Ability


class BlessingDie(Word, frozen=True):
    """The dice that your blessings add to the check have this size."""

    sides: Sides


class AddTrait(Word, frozen=True):
    """The check gains `all` these traits, `one_of` those as the player picks, and, with `of_paid`, the card paid's."""

    all: tuple[str, ...] = ()
    one_of: tuple[str, ...] = ()
    of_paid: bool = False


class Harder(Word, frozen=True):
    """Raise the check's difficulty. Dice in the amount are not allowed."""

    amount: Amount


class Easier(Word, frozen=True):
    """Lower the check's difficulty. Dice in the amount are not allowed."""

    amount: Amount


class Reroll(Word, frozen=True):
    """`after_roll`: roll up to `count` dice of your choice again, or all of them, and keep the new result."""

    count: int | Literal["all"] = 1


class Succeed(Word, frozen=True):
    """The check succeeds whatever the dice."""


class RechargeCheck(Word, frozen=True):
    """Try the recharge check of one such card in your discard pile; success recharges it."""

    filter: Filter = ANY_CARD


# Encounters


class Evade(Word, frozen=True):
    """`evasion`: evade the card. You pick among `to`: shuffled back, left on top, or into a random open location."""

    to: tuple[Literal["back", "top", "random_open"], ...] = ("back",)


class Defeat(Word, frozen=True):
    """The card being encountered is defeated with no further check. Played on a check, that check succeeds."""


class Undefeat(Word, frozen=True):
    """The card being encountered is undefeated, whatever its checks gave. Use it no later than `after_act`."""


class Summon(Word, frozen=True):
    """You summon and encounter a random such card, or with `plunder` a boon of a type rolled on the plunder table.

    Then `won` if you defeated or acquired it, else `lost`. In both, that card is the summoned one.
    """

    card: Filter = ANY_CARD
    plunder: bool = False
    won: "Effects" = ()
    lost: "Effects" = ()


class Encounter(Word, frozen=True):
    """Inside `examine`: you encounter that card. It is no exploration."""


class LeaveFaceup(Word, frozen=True):
    """`undefeated`: the card stays face up on its deck, with its `displayed` powers, until defeated or moved."""

    first_exploration: bool = True
    """It claims the first exploration of each turn there, and is then skipped. Otherwise it is met every time."""


class AllowClose(Word, frozen=True):
    """`defeated`: you may then try to close the location that the card came from."""


class AllowSeize(Word, frozen=True):
    """`defeated`: you may then seize that ship."""


class Explore(Word, frozen=True):
    """`explore_step`: explore your location."""


class ExploreAgain(Word, frozen=True):
    """In your explore step, once you have explored: you may explore once more, next."""


# Damage


class Damage(Word, frozen=True):
    """You are dealt damage."""

    amount: Amount
    type: DamageType = "combat"


class Structural(Word, frozen=True):
    """The party's ship is dealt Structural damage."""

    amount: Amount


class Reduce(Word, frozen=True):
    """`damage`, `structural`: lower it, or bring it to 0. The power's condition names the types."""

    amount: int | Literal["all"]


class Increase(Word, frozen=True):
    """`damage`, `structural`: raise it."""

    amount: Amount


class ChangeDamage(Word, frozen=True):
    """`damage`: it is of another `type`, or cannot be reduced, or buries the cards that it would discard."""

    type: DamageType | None = None
    irreducible: bool = False
    buries: bool = False


# Cards


class Draw(Word, frozen=True):
    """Draw from your deck."""

    count: Amount = 1


class MoveCards(Word, frozen=True):
    """Send cards from a pile (yours, or the deck here), or this, that or the card paid, to a destination.

    A `chosen` card of a deck is searched for: the deck is shown, then shuffled. Cards of the box are always random.
    `up_to` lets you choose fewer.
    """

    to: Destination
    zone: Literal[Pile, "this", "that", "paid"] = "hand"
    filter: Filter = ANY_CARD
    pick: Literal["chosen", "random", "top", "all"] = "chosen"
    count: Amount = 1
    up_to: bool = False


class Examine(Word, frozen=True):
    """Look at the top `count` cards of one of `decks`, or with `until` at its cards down to the first such one.

    `then` is done for each examined card that passes `filter`: it is that card, and the deck's owner is them.
    With `reorder` you put the rest back in any order.
    """

    decks: tuple[Literal["here", "any_location", "blessings", "own", "any_character"], ...] = ("here",)
    count: int = 1
    until: bool = False
    filter: Filter = ANY_CARD
    then: "Effects" = ()
    reorder: bool = False


class Shuffle(Word, frozen=True):
    """Shuffle the deck here, or your own."""

    deck: Literal["here", "own"] = "here"


class CopyTopBlessing(Word, frozen=True):
    """Alone in an `always` power to `play`: use any power of the top blessings discard, if it has another name."""


class Instead(Word, frozen=True):
    """`would_move`: do one of these verbs to that card instead."""

    by: tuple[Verb, ...]


class Substitute(Word, frozen=True):
    """`would_move`: another card of your hand goes in that card's place."""


# The world


class Move(Word, frozen=True):
    """You move to another location."""

    to: Where = "other"
    pick: Literal["chosen", "random"] = "chosen"


class EndTurn(Word, frozen=True):
    """The turn ends at once."""


class BuildLocation(Word, frozen=True):
    """Summon and build a location, unless it is in play. In `then`, here is the new location."""

    location: str
    then: "Effects" = ()


class Stash(Word, frozen=True):
    """You roll on the plunder table and stash, `count` times."""

    count: int = 1


class PlunderTo(Word, frozen=True):
    """You roll on the plunder table, and the card goes to a hand or a deck without being stashed."""

    to: Literal["hand", "shuffle_in", "location"] = "hand"


class LosePlunder(Word, frozen=True):
    """Random plunder cards are shown and banished."""

    count: int = 1


class Repair(Word, frozen=True):
    """The party's ship is intact again."""


class Revive(Word, frozen=True):
    """A dead character you choose shuffles `cards` random buried cards into her deck, joins you and draws a hand."""

    cards: int = 10


class Count(Word, frozen=True):
    """Add to the scenario's counter, which never goes below 0."""

    amount: int = 1


class Win(Word, frozen=True):
    """The party wins the scenario."""


class Lose(Word, frozen=True):
    """The party loses the scenario."""


# Standing effects, for `always`. The power's `who` says whom they reach.


class GainSkill(Word, frozen=True):
    """Have `skill`, equal to `base` plus a bonus. A condition on the check or on that card narrows it."""

    skill: Skill
    base: Skill
    plus: int = 0


class HandSize(Word, frozen=True):
    """Change the hand size."""

    amount: Amount


class Immune(Word, frozen=True):
    """While that card is encountered, nobody plays a card with these traits or adds them to a check."""

    traits: tuple[str, ...]


class Forbid(Word, frozen=True):
    """Bar these `actions`, and playing such `cards`."""

    actions: tuple[Literal["move", "explore", "evade", "close"], ...] = ()
    cards: Filter | None = None


class KeepOut(Word, frozen=True):
    """Such cards are not dealt into location decks."""

    cards: Filter


class PickSummoned(Word, frozen=True):
    """When summoning such a card at random, draw `among` of them and pick one."""

    cards: Filter
    among: int


class ShiftPlunder(Word, frozen=True):
    """Rolls on the plunder table may be read 1 higher or lower."""


class ReceiveFreely(Word, frozen=True):
    """A give step may pass you any number of cards."""


# Control


class If(Word, frozen=True):
    """`then` if the condition holds, else `otherwise`."""

    condition: Condition = field(name="if")
    then: "Effects" = ()
    otherwise: "Effects" = ()


class May(Word, frozen=True):
    """You may pay `cost`, if there is one, to do `then`; if you do not, `otherwise`."""

    then: "Effects" = ()
    cost: Cost | None = None
    otherwise: "Effects" = ()


class ChooseOne(Word, frozen=True):
    """You pick one of the branches that can do something."""

    of: "tuple[Effects, ...]"


class Check(Word, frozen=True):
    """You make a check, against this card if it is one. Failing it deals no damage of itself."""

    check: Ways
    passed: "Effects" = ()
    failed: "Effects" = ()


class Row(Strict, frozen=True):
    up_to: int
    then: "Effects"


class RollDie(Word, frozen=True):
    """Roll a die and do the first row whose `up_to` is at least the result, if any."""

    sides: Sides
    rows: tuple[Row, ...]


class ForCharacters(Word, frozen=True):
    """Each such character, or one whom you choose, or a random one, does `then`, in which she is you."""

    who: Who
    then: "Effects"
    pick: Quantifier = "each"


class AtLocations(Word, frozen=True):
    """At each such location, or one that you choose, or a random one, do `then`, in which it is here."""

    where: Where
    then: "Effects"
    pick: Quantifier = "chosen"


Effect = Union[  # noqa: UP007 (one word a line)
    UseSkill,
    UseDice,
    Add,
    AddDice,
    ReplaceDie,
    BlessingDie,
    AddTrait,
    Harder,
    Easier,
    Reroll,
    Succeed,
    RechargeCheck,
    Evade,
    Defeat,
    Undefeat,
    Summon,
    Encounter,
    LeaveFaceup,
    AllowClose,
    AllowSeize,
    Explore,
    ExploreAgain,
    Damage,
    Structural,
    Reduce,
    Increase,
    ChangeDamage,
    Draw,
    MoveCards,
    Examine,
    Shuffle,
    CopyTopBlessing,
    Instead,
    Substitute,
    Move,
    EndTurn,
    BuildLocation,
    Stash,
    PlunderTo,
    LosePlunder,
    Repair,
    Revive,
    Count,
    Win,
    Lose,
    GainSkill,
    HandSize,
    Immune,
    Forbid,
    KeepOut,
    PickSummoned,
    ShiftPlunder,
    ReceiveFreely,
    If,
    May,
    ChooseOne,
    Check,
    RollDie,
    ForCharacters,
    AtLocations,
]
Effects = tuple[Effect, ...]


def branches(effect: Effect) -> tuple[Effects, ...]:
    """The lists of effects that stand directly inside an effect."""
    match effect:
        case If() | May():
            return effect.then, effect.otherwise
        case Examine() | BuildLocation() | ForCharacters() | AtLocations():
            return (effect.then,)
        case Summon():
            return effect.won, effect.lost
        case Check():
            return effect.passed, effect.failed
        case ChooseOne():
            return effect.of
        case RollDie():
            return tuple(row.then for row in effect.rows)
    return ()


def walk(effects: Effects) -> Iterator[Effect]:
    """Every effect, nested ones included."""
    return nested(effects, branches)
