"""Dice at sea: no criticals, and one destiny a day (SC-004)."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from app.engine import Message, Option, Prompt, Rule
from app.engine.phrasing import signed
from app.games.skull_tales.adventure import odds
from app.games.skull_tales.adventure.dice import MOST_DICE
from app.games.skull_tales.books import quill_of
from app.games.skull_tales.rolling import PlainRoll
from app.games.skull_tales.schema.effects import Trait
from app.games.skull_tales.schema.sea_gifts import SeaGift
from app.games.skull_tales.state import Table, World
from app.games.skull_tales.voyage.sailors import gifts, heal, who
from app.games.skull_tales.voyage.state import Sailor, Throw

Bonus = tuple[str, int]
"""What goes on each die, with the template of its name."""


class Pool(NamedTuple):
    """Dice about to be rolled. `purpose` is the template that says what for."""

    purpose: str
    dice: int
    difficulty: int
    bonuses: tuple[Bonus, ...] = ()

    @property
    def modifier(self) -> int:
        return sum(amount for _, amount in self.bonuses)

    @property
    def faces(self) -> int:
        return odds.faces_above(self.difficulty, self.modifier)

    @property
    def chance(self) -> float:
        return odds.at_least(1, self.dice, self.faces)

    def shown(self) -> dict[str, Any]:
        return {"dice": self.dice, "difficulty": self.difficulty, "modifier": self.modifier}


class Roll(PlainRoll[Pool]):
    def shown(self) -> dict[str, Any]:
        modifiers = [
            Message("modifier", {"label": Message(source), "signed": signed(amount)})
            for source, amount in self.pool.bonuses
        ]
        return self.pool.shown() | {
            "purpose": Message(self.pool.purpose),
            "modifiers": modifiers,
            "reasons": len(modifiers),
            **self.result(),
        }


def plain_pool(purpose: str, dice: int, difficulty: int, bonuses: Sequence[Bonus] = ()) -> Pool:
    """ST-011."""
    return Pool(purpose, min(dice, MOST_DICE), difficulty, tuple(bonuses))


def best_bonus(given: list[tuple[str, SeaGift]]) -> list[Bonus]:
    """ST-012, ST-013: the best bonus alone, and every penalty."""
    ranked = sorted(((source, gift.amount) for source, gift in given), key=lambda bonus: -bonus[1])
    return [bonus for index, bonus in enumerate(ranked) if index == 0 or bonus[1] < 0]


def pool_of(
    world: World, sailor: Sailor, purpose: str, trait: Trait | None, difficulty: int, *, on: str = "", dice: int = 0
) -> Pool:
    """`on` is the station or the boarding action. Charisma is added to one die (ST-010)."""
    bonuses = best_bonus([each for each in gifts(world, sailor, "result") if on in each[1].on])
    if trait == "cha":
        return plain_pool(purpose, 1, difficulty, [("stat.cha", sailor.stats["cha"]), *bonuses])
    return plain_pool(purpose, max(1, dice + (sailor.stats[trait] if trait else 0)), difficulty, bonuses)


def throw(table: Table, roller: str, name: Message, pool: Pool, rule: str) -> Roll:
    """A public roll by a character, a crew group or an enemy."""
    roll = Roll.cast(table, pool)
    table.tell("sea.roll", rule, roller=roller, who=name, **roll.shown())
    return roll


def throw_for(table: Table, sailor: Sailor, pool: Pool, rule: str) -> Roll:
    return throw(table, sailor.id, who(table, sailor)["who"], pool, rule)


def throw_in_secret(table: Table, sailor: Sailor, pool: Pool, rule: str) -> Roll:
    roll = Roll.cast(table, pool)
    table.whisper([sailor.seat], "sea.roll.secret", rule, **who(table, sailor), **roll.shown())
    return roll


def leave_on_table(table: Table, roller: str, roll: Roll) -> None:
    table.state.voyage.throws[roller] = Throw(list(roll.faces), roll.hits)


def can_spend_destiny(world: World, sailor: Sailor) -> bool:
    has_some = sailor.role == "pirate" and world.state.registres[sailor.seat].destiny > 0
    return has_some and not sailor.destiny_spent and not sailor.ko


def spend_destiny(table: Table, pirate: Sailor) -> None:
    quill = quill_of(table, pirate.seat)
    quill.add("sea.destiny", "destiny", -1)
    pirate.destiny_spent = True
    table.tell("sea.destiny.spent", "SC-004", **who(table, pirate), total=quill.registre.destiny)


def mending(world: World, sailor: Sailor) -> list[Option]:
    return [Option("sea_mend")] if sailor.damage and can_spend_destiny(world, sailor) else []


def mend(table: Table, pirate: Sailor) -> None:
    spend_destiny(table, pirate)
    heal(table, pirate, 1, "SC-004")


def is_tempted(table: Table, sailor: Sailor, *, grave: bool) -> bool:
    """Whether to offer destiny. A `grave` roll decides a KO or the captaincy."""
    wish = table.setting(sailor.seat, "sea_destiny")
    return can_spend_destiny(table, sailor) and (wish == "always" or (wish == "grave" and grave))


def destiny_prompt(world: World, pirate: Sailor, kind: str, **params: Any) -> Prompt:
    params |= who(world, pirate) | {"left": world.state.registres[pirate.seat].destiny}
    return Prompt(pirate.seat, kind, [Option("spend"), Option("keep")], params, default=["keep"])


def tempt_fate(
    table: Table, rolled: Sequence[tuple[Sailor, Roll]], outcome: Callable[[int], object] = int, *, grave: bool = False
) -> Rule[dict[str, Roll]]:
    """Offer +1 on each die, all at once, to the pirates for whom it changes the `outcome` of their successes."""
    rolls = {sailor.id: roll for sailor, roll in rolled}
    tempted = [
        (sailor, roll, improved)
        for sailor, roll in sorted(rolled, key=lambda each: each[0].seat)
        if outcome((improved := roll.with_destiny()).successes) != outcome(roll.successes)
        and is_tempted(table, sailor, grave=grave)
    ]
    answers = yield from table.ask_all(
        [
            destiny_prompt(table, pirate, "sea.destiny", **roll.shown(), improved=improved.successes, grave=grave)
            for pirate, roll, improved in tempted
        ]
    )
    for (pirate, _, improved), answer in zip(tempted, answers, strict=True):
        if answer.option.verb == "spend":
            spend_destiny(table, pirate)
            table.tell("sea.destiny.roll", "SC-004", roller=pirate.id, **who(table, pirate), **improved.shown())
            rolls[pirate.id] = improved
    return rolls


def passes(table: Table, sailor: Sailor, pool: Pool, rule: str, *, grave: bool = False) -> Rule[bool]:
    rolls = yield from tempt_fate(table, [(sailor, throw_for(table, sailor, pool, rule))], bool, grave=grave)
    return rolls[sailor.id].successes > 0
