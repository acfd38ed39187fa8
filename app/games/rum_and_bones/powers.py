"""Carrying out the effects of skills and Tide cards."""

from msgspec.structs import replace

from app.engine import Rule
from app.engine.phrasing import signed
from app.games.rum_and_bones import (
    aiming,
    attacks,
    coins,
    creatures,
    gun,
    lanes,
    movement,
    phrases,
    strikes,
    tide,
    wounds,
)
from app.games.rum_and_bones import vocabulary as do
from app.games.rum_and_bones.aiming import Use
from app.games.rum_and_bones.blows import Blow, Strike
from app.games.rum_and_bones.board import Zone
from app.games.rum_and_bones.content import SEA_DRAGON, OnHit
from app.games.rum_and_bones.state import Crew, Hero, Table
from app.games.rum_and_bones.throws import Throw


def resolve(table: Table, power: do.Power, use: Use) -> Rule[None]:
    for effect in power.effects:
        if isinstance(effect, do.OnHero):
            for hero in aiming.affected(table, effect, use):
                # What befell one hero may have taken the next off the board.
                if hero.deployed:
                    yield from _on_hero(table, effect, hero, use)
        elif use.zone:
            yield from _on_zone(table, effect, power, use.zone, use)
        else:
            _on_side(table, effect, use)


def on_hit(table: Table, attacker: Hero, extra: OnHit, victim: Hero) -> Rule[None]:
    yield from resolve(table, do.Power(effects=extra.effects), replace(Use.by_hero(table, attacker), hero=victim))


def follow_up(table: Table, hero: Hero, skill: str, power: do.Power) -> Rule[None]:
    """What an attack does once its hits have landed, however few."""
    use = Use.by_hero(table, hero)
    if options := aiming.options(table, power, use, "pick"):
        choice = yield from table.choose(hero.player, "aim", options, skill=skill, text=phrases.follow_up(skill))
        yield from resolve(table, power, aiming.aimed(table, use, choice))


def _on_hero(table: Table, effect: do.HeroEffect, hero: Hero, use: Use) -> Rule[None]:
    user = use.user if use.user and use.user.deployed else None
    match effect:
        case do.Hurt(amount=amount):
            yield from wounds.hurt(table, hero, Blow(amount, use.culprit))
        case do.Heal(amount=amount):
            wounds.heal(table, hero, amount, use.rule)
        case do.Inflict(conditions=conditions):
            wounds.inflict(table, hero, conditions)
        case do.Cleanse():
            wounds.cleanse(table, hero)
        case do.GainCoins(amount=amount):
            coins.gain(table, hero, amount, use.rule)
        case do.LoseCoins(amount=amount):
            coins.lose(table, hero, amount, use.rule)
        case do.Steal(amount=amount) if user:
            coins.take(table, user, hero, amount, use.rule)
        case do.Grant(boost=boost):
            hero.boosts.append(boost)
            table.tell("hero.boosted", use.rule, hero=hero.id, boost=boost, gains=phrases.gains(boost))
        case do.Push(zones=distance) | do.Pull(zones=distance) if user:
            movement.force(table, hero, user.at, distance, use.rule, away=isinstance(effect, do.Push))
        case do.Overboard():
            wounds.send_overboard(table, hero)
        case do.Prevent(amount=amount) if use.trigger:
            prevented = min(amount, use.trigger.damage)
            use.trigger.damage -= prevented
            table.tell("hero.shielded", use.rule, hero=hero.id, amount=prevented)
        case do.Modify(by=by) if use.trigger:
            use.trigger.modifier += by
            table.tell("roll.modified", "RB-020", hero=hero.id, by=by, signed=signed(by))


def _on_zone(table: Table, effect: do.BoardEffect, power: do.Power, zone: Zone, use: Use) -> Rule[None]:
    side = use.side
    strike = Strike(side, zone, spares_objectives=power.target != "enemy_zone", culprit=use.culprit)
    match effect:
        case do.Blast(hits=hits):
            foes = phrases.foes(table, side, zone)
            table.tell("attack.blast", use.rule, side=side.index, zone=zone, hits=hits, foes=foes)
            yield from strikes.land(table, strike, hits)
        case do.Volley(dice=dice, hit_on=hit_on):
            yield from attacks.roll(table, strike, Throw(dice, hit_on), "attack.card", use.rule, side=side.index)
        case do.FireGun():
            yield from gun.fire(table, side, zone)
        case do.Sweep(amount=amount):
            wounds.sweep_crew(table, table.state.enemy_of(side), zone, amount)
        case do.Muster(deckhands=deckhands, bosuns=bosuns):
            lanes.add_crew(table, side, {zone: Crew(deckhands, bosuns)}, use.rule)
        case do.Advance() if zone in side.crew:
            lanes.advance(table, side, [zone])
        case do.CrewAttack() if zone in side.crew:
            yield from lanes.attack_with(table, side, zone)
        case do.SummonDragon():
            creatures.surface(table, SEA_DRAGON, [zone], "RB-076")
        case do.Draw():
            _on_side(table, effect, use)


def _on_side(table: Table, effect: do.BoardEffect, use: Use) -> None:
    side = use.side
    # A seat without a hand draws for the lead, who holds the side's only one.
    hand = side.hand_of(use.seat) or side.hands[0]
    match effect:
        case do.Muster(deckhands=deckhands, bosuns=bosuns):
            points = table.content.board.deploy_points[side.index]
            lanes.add_crew(table, side, dict.fromkeys(points, Crew(deckhands, bosuns)), use.rule)
        case do.Draw(amount=amount):
            tide.draw(table, side, hand, amount)
        case do.TakeBack() if use.taken:
            tide.take_back(table, side, hand, *use.taken)
