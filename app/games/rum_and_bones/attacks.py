"""Rolling attacks: plain ones, and a hero's with its coins, reactions and re-rolls."""

from typing import Any

from msgspec.structs import replace

from app.engine import Option, Prompt, Rule
from app.games.rum_and_bones import coins, phrases, powers, prowess, reactions, strikes, zones
from app.games.rum_and_bones.blows import Strike
from app.games.rum_and_bones.board import Zone
from app.games.rum_and_bones.content import Attack
from app.games.rum_and_bones.state import Hero, Roll, Table, Trigger
from app.games.rum_and_bones.throws import Throw, hero_throw, with_preview
from app.games.rum_and_bones.vocabulary import Reroll


def roll(table: Table, strike: Strike, throw: Throw, event: str, rule: str, /, **attacker: Any) -> Rule[None]:
    """An attack that nobody can modify or re-roll: by crew, a gun, a card or a creature."""
    faces = [table.roll() for _ in range(throw.dice)]
    foes = phrases.foes(table, strike.side, strike.zone)
    table.tell(event, rule, **attacker, foes=foes, **_arithmetic(strike.zone, throw, faces))
    yield from strikes.land(table, strike, sum(map(throw.hits, faces)))


def _arithmetic(zone: Zone, throw: Throw, faces: list[int]) -> dict[str, Any]:
    return {
        "zone": zone,
        "faces": faces,
        "hit_on": throw.hit_on,
        "modifier": throw.modifier,
        "adjustment": phrases.adjustment(throw.modifier),
        "hits": sum(map(throw.hits, faces)),
    }


def hero_attack(table: Table, hero: Hero, skill: str, attack: Attack, zone: Zone) -> Rule[None]:
    state, side = table.state, table.state.side_of(hero)
    foes = phrases.foes(table, side, zone)
    table.tell("attack.declared", "RB-013", hero=hero.id, skill=skill, origin=hero.at, zone=zone, foes=foes)
    coins.pay(table, hero, attack.cost)
    bought = yield from _buy_dice(table, hero, skill, attack, zone)

    declared = Trigger("attack", hero.id, zone)
    yield from reactions.answer(table, declared)
    if not hero.deployed or zone not in zones.targets(table, side, hero.at, attack.range):
        table.tell("attack.foiled", "RB-013", hero=hero.id)
        return

    throw = hero_throw(table, hero, attack, zone, bought=bought)
    throw = replace(throw, modifier=throw.modifier + declared.modifier)
    faces = [table.roll() for _ in range(throw.dice)]
    table.tell("attack.rolled", "RB-015", hero=hero.id, **_arithmetic(zone, throw, faces))
    state.roll = Roll(hero.id, skill, zone, throw.hit_on, throw.modifier, faces)
    yield from _reroll(table, hero, attack, throw, state.roll)
    state.roll = None

    hitting = [face for face in faces if throw.hits(face)]
    special = hitting.count(attack.on_hit.face) if attack.on_hit and attack.on_hit.face else 0
    strike = Strike(side, zone, culprit=hero, skill=skill, attack=attack, special_hits=special)
    yield from strikes.land(table, strike, len(hitting))
    if attack.then and (hero.deployed or attack.then.range is None):
        yield from powers.follow_up(table, hero, skill, attack.then)


def _buy_dice(table: Table, hero: Hero, skill: str, attack: Attack, zone: Zone) -> Rule[int]:
    """RB-097, RB-067."""
    options = [
        with_preview(Option("buy", coins=count), hero_throw(table, hero, attack, zone, bought=count))
        for count in range(min(attack.dice_for_coins, prowess.spendable(hero)) + 1)
    ]
    choice = yield from table.choose(hero.player, "buy_dice", options, hero=hero.id, skill=skill, zone=zone)
    bought: int = choice["coins"]
    coins.pay(table, hero, bought)
    return bought


class _Allowance:
    """RB-021, RB-022: one effect's re-rolls, which cover so many dice, so many times each."""

    def __init__(self, reroll: Reroll) -> None:
        self.reroll = reroll
        self.used: dict[int, int] = {}

    def covers(self, die: int) -> bool:
        return self.used[die] < self.reroll.times if die in self.used else len(self.used) < self.reroll.dice


def _reroll(table: Table, hero: Hero, attack: Attack, throw: Throw, dice: Roll) -> Rule[None]:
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
    arithmetic = _arithmetic(dice.zone, throw, dice.faces)
    table.tell("attack.rerolled", rule, hero=dice.hero, dice=which, was=was, now=now, **arithmetic)
