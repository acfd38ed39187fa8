"""Tests, contests and the destiny that bends them (ST-008 to ST-019)."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from app.engine import Message, Option, Prompt, Rule
from app.engine.phrasing import signed
from app.games.skull_tales.adventure import odds
from app.games.skull_tales.adventure.figures import who
from app.games.skull_tales.adventure.state import Card, Character, Figure
from app.games.skull_tales.adventure.traits import bonuses, stat, total
from app.games.skull_tales.rolling import PlainRoll
from app.games.skull_tales.schema.effects import Occasion, Trait
from app.games.skull_tales.state import Table, World

MOST_DICE = 5
COMBAT = ("melee", "ranged", "unarmed", "defence")


class Modifier(NamedTuple):
    source: str
    amount: int


class Pool(NamedTuple):
    """Dice about to be rolled."""

    occasion: Occasion
    dice: int
    difficulty: int
    modifiers: tuple[Modifier, ...] = ()

    @property
    def best_bonus(self) -> Modifier | None:
        return max((each for each in self.modifiers if each.amount > 0), key=lambda each: each.amount, default=None)

    @property
    def modifier(self) -> int:
        """ST-012, ST-013: the best bonus alone, and every penalty."""
        best = self.best_bonus
        return (best.amount if best else 0) + sum(each.amount for each in self.modifiers if each.amount < 0)

    @property
    def faces(self) -> int:
        return odds.faces_above(self.difficulty, self.modifier, six_is_critical=self.occasion in COMBAT)

    def chance(self, needed: int = 1) -> float:
        return odds.at_least(needed, self.dice, self.faces)

    def shown(self) -> dict[str, Any]:
        best = self.best_bonus
        modifiers = [_worded(each, counted=each.amount < 0 or each is best) for each in self.modifiers]
        return {"dice": self.dice, "difficulty": self.difficulty, "modifier": self.modifier, "modifiers": modifiers}


def _worded(modifier: Modifier, *, counted: bool) -> Message:
    params = {
        "label": Message(modifier.source),
        "amount": modifier.amount,
        "signed": signed(modifier.amount),
        "counted": counted,
    }
    return Message("modifier" if counted else "modifier.spare", params)


class Roll(PlainRoll[Pool]):
    @property
    def hits(self) -> list[bool]:
        """ST-014: in combat a natural 6 succeeds whatever the penalties."""
        combat = self.pool.occasion in COMBAT
        return [hit or (combat and face == 6) for face, hit in zip(self.faces, super().hits, strict=True)]

    @property
    def criticals(self) -> int:
        return self.faces.count(6) if self.pool.occasion in COMBAT else 0

    @property
    def landed(self) -> odds.Landed:
        return self.successes - self.criticals, self.criticals

    def shown(self) -> dict[str, Any]:
        return self.pool.shown() | {
            "for": self.pool.occasion,
            "reasons": len(self.pool.modifiers),
            **self.result(),
            "criticals": self.criticals,
        }


def gather(
    world: World,
    figure: Figure,
    occasion: Occasion,
    dice: int,
    difficulty: int,
    *,
    modifiers: Sequence[Modifier] = (),
    weapon: Card | None = None,
    against: Figure | None = None,
) -> Pool:
    """Add what the figure's cards and skills give to a roll."""
    found = bonuses(world, figure, occasion, weapon, against)
    own = [Modifier(source, bonus.amount) for source, bonus in found if bonus.add == "result"]
    return Pool(occasion, min(MOST_DICE, max(1, dice + total(found, "dice"))), difficulty, (*own, *modifiers))


def trait_pool(
    world: World, figure: Figure, occasion: Occasion, trait: Trait, difficulty: int, modifiers: Sequence[Modifier] = ()
) -> Pool:
    return gather(world, figure, occasion, stat(world, figure, trait), difficulty, modifiers=modifiers)


def throw(table: Table, figure: Figure, pool: Pool, rule: str) -> Roll:
    roll = Roll.cast(table, pool)
    table.tell("roll", rule, **who(figure), **roll.shown())
    return roll


def can_spend_destiny(figure: Figure) -> bool:
    """ST-016."""
    return isinstance(figure, Character) and figure.destiny > 0 and not figure.destiny_spent and not figure.ko


def spend_destiny(table: Table, pirate: Character) -> None:
    pirate.destiny -= 1
    pirate.destiny_spent = True
    table.tell("destiny.spent", "ST-016", **who(pirate), total=pirate.destiny)


def tempt_fate(
    table: Table, figure: Figure, roll: Roll, outcome: Callable[[Roll], object], *, perilous: bool = False
) -> Rule[Roll]:
    """ST-019: offer +1 on every die, if that changes the outcome. `perilous` says that the roll would KO the pirate."""
    improved = roll.with_destiny()
    if not (isinstance(figure, Character) and can_spend_destiny(figure)) or outcome(improved) == outcome(roll):
        return roll
    wish = table.setting(figure.seat, "destiny")
    if wish == "never" or (wish == "ko" and not perilous):
        return roll
    params = {**who(figure), "roll": roll.pool.occasion, "successes": roll.successes, "improved": improved.successes}
    options = [Option("spend"), Option("keep")]
    default = ["spend" if perilous else "keep"]
    answer = yield from table.ask(
        Prompt(figure.seat, "destiny", options, params | {"ko": perilous, "left": figure.destiny}, default=default)
    )
    if answer.option.verb == "keep":
        return roll
    spend_destiny(table, figure)
    table.tell("destiny.roll", "ST-019", **who(figure), **improved.shown())
    return improved


def take_test(
    table: Table, figure: Figure, pool: Pool, rule: str, *, needed: int = 1, perilous: bool = False
) -> Rule[Roll]:
    """ST-008."""
    roll = throw(table, figure, pool, rule)
    return (yield from tempt_fate(table, figure, roll, lambda rolled: rolled.successes >= needed, perilous=perilous))


class Contest(NamedTuple):
    """ST-009: each side rolls its trait against the other's, and the initiator needs more successes."""

    initiator: Figure
    opponent: Figure
    pool: Pool
    opposing: Pool

    @property
    def chance(self) -> float:
        return odds.more_successes(self.pool.dice, self.pool.faces, self.opposing.dice, self.opposing.faces)


def contest(
    world: World, occasion: Occasion, initiator: Figure, opponent: Figure, traits: tuple[Trait, Trait] = ("str", "str")
) -> Contest:
    own, theirs = stat(world, initiator, traits[0]), stat(world, opponent, traits[1])
    pool, opposing = gather(world, initiator, occasion, own, theirs), gather(world, opponent, occasion, theirs, own)
    return Contest(initiator, opponent, pool, opposing)


def win_contest(table: Table, sides: Contest, rule: str, *, peril_to: Figure | None = None) -> Rule[bool]:
    initiator, opponent = sides.initiator, sides.opponent
    mine, theirs = throw(table, initiator, sides.pool, rule), throw(table, opponent, sides.opposing, rule)

    def answer(roll: Roll) -> Rule[Roll]:
        return tempt_fate(
            table, initiator, roll, lambda rolled: rolled.successes > theirs.successes, perilous=peril_to is initiator
        )

    mine = yield from answer(mine)
    theirs = yield from tempt_fate(
        table, opponent, theirs, lambda rolled: mine.successes > rolled.successes, perilous=peril_to is opponent
    )
    if theirs.fated:
        mine = yield from answer(mine)
    return mine.successes > theirs.successes


def roll_charisma(table: Table, figure: Figure) -> int:
    """ST-010."""
    face, charisma = table.roll(), stat(table, figure, "cha")
    table.tell("roll.charisma", "ST-010", **who(figure), face=face, charisma=charisma, total=face + charisma)
    return face + charisma


def charisma_contest(table: Table, rivals: Sequence[Character]) -> Character:
    while len(rivals) > 1:
        totals = [roll_charisma(table, rival) for rival in rivals]
        rivals = [rival for rival, rolled in zip(rivals, totals, strict=True) if rolled == max(totals)]
    return rivals[0]
