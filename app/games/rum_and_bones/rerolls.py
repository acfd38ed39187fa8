"""Rolling the dice of a hero's attack again (RB-021, RB-022, RB-098)."""

from app.engine import Option, Prompt, Rule
from app.games.rum_and_bones.content import Attack
from app.games.rum_and_bones.state import Hero, Roll, Table
from app.games.rum_and_bones.throws import Throw, arithmetic
from app.games.rum_and_bones.vocabulary import Reroll


class _Allowance:
    """One effect's re-rolls, which cover so many dice, so many times each."""

    def __init__(self, reroll: Reroll) -> None:
        self.reroll = reroll
        self.used: dict[int, int] = {}

    def covers(self, die: int) -> bool:
        return self.used[die] < self.reroll.times if die in self.used else len(self.used) < self.reroll.dice


def offer(table: Table, hero: Hero, attack: Attack, throw: Throw, dice: Roll) -> Rule[None]:
    allowances = [_Allowance(reroll) for reroll in throw.rerolls]
    free = list(range(throw.dice)) if throw.reroll_misses else []
    while True:
        # RB-098: re-rolling a miss for nothing can do no harm, so nobody is asked.
        if misses := [die for die in free if not throw.hits(dice.faces[die])]:
            free = [die for die in free if die not in misses]
            _roll_again(table, throw, dice, misses, "RB-098")
        open_dice = [die for die in range(throw.dice) if any(allowance.covers(die) for allowance in allowances)]
        if not any(_could_improve(table, hero, attack, throw, dice, die) for die in open_dice):
            return
        choice = yield from _pick_die(table, hero, throw, dice, open_dice)
        if choice.verb == "keep":
            return
        die = choice["die"]
        covering = [allowance for allowance in allowances if allowance.covers(die)]
        allowance = max(covering, key=lambda allowance: (die in allowance.used, allowance.reroll.times))
        allowance.used[die] = allowance.used.get(die, 0) + 1
        _roll_again(table, throw, dice, [die], "RB-021")


def _could_improve(table: Table, hero: Hero, attack: Attack, throw: Throw, dice: Roll, die: int) -> bool:
    """A miss could hit, and a hit could show the face that does more to a hero."""
    if not throw.hits(dice.faces[die]):
        return throw.chance > 0
    wanted = attack.on_hit.face if attack.on_hit else None
    return wanted not in (None, dice.faces[die]) and bool(table.state.sides[1 - hero.side].heroes_in(dice.zone))


def _pick_die(table: Table, hero: Hero, throw: Throw, dice: Roll, open_dice: list[int]) -> Rule[Option]:
    options = [Option("reroll", die=die).showing(face=dice.faces[die], number=die + 1).at(die=die) for die in open_dice]
    keep = Option("keep")
    best = next((option for option in options if not throw.hits(option["face"])), keep)
    if table.setting(hero.player, "reroll") == "misses":
        return best
    params = {"hero": hero.id, "faces": list(dice.faces), "hits": sum(map(throw.hits, dice.faces))}
    answer = yield from table.ask(Prompt(hero.player, "reroll", [*options, keep], params, default=[best.id]))
    return answer.option


def _roll_again(table: Table, throw: Throw, dice: Roll, which: list[int], rule: str) -> None:
    was = [dice.faces[die] for die in which]
    for die in which:
        dice.faces[die] = table.roll()
    now = [dice.faces[die] for die in which]
    result = arithmetic(dice.zone, throw, dice.faces)
    table.tell("attack.rerolled", rule, hero=dice.hero, dice=which, was=was, now=now, **result)
