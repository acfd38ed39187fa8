"""Rolling attacks: plain ones, and a hero's with its coins, reactions and re-rolls."""

from typing import Any

from msgspec.structs import replace

from app.engine import Option, Rule
from app.games.rum_and_bones import coins, phrases, powers, prowess, reactions, rerolls, strikes, zones
from app.games.rum_and_bones.blows import Strike
from app.games.rum_and_bones.board import Zone
from app.games.rum_and_bones.content import Attack
from app.games.rum_and_bones.state import Hero, Roll, Table, Trigger
from app.games.rum_and_bones.throws import Throw, arithmetic, hero_throw, with_preview


def roll(table: Table, strike: Strike, throw: Throw, event: str, rule: str, /, **attacker: Any) -> Rule[None]:
    """An attack that nobody can modify or re-roll: by crew, a gun, a card or a creature."""
    faces = [table.roll() for _ in range(throw.dice)]
    foes = phrases.foes(table, strike.side, strike.zone)
    table.tell(event, rule, **attacker, foes=foes, **arithmetic(strike.zone, throw, faces))
    yield from strikes.land(table, strike, sum(map(throw.hits, faces)))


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
    table.tell("attack.rolled", "RB-015", hero=hero.id, **arithmetic(zone, throw, faces))
    state.roll = Roll(hero.id, skill, zone, throw.hit_on, throw.modifier, faces)
    yield from rerolls.offer(table, hero, attack, throw, state.roll)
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
