"""What an ability, a reaction or a Tide card would be worth, effect by effect."""

from msgspec.structs import replace

from app.games.rum_and_bones import aiming, gun, lanes, prowess, zones
from app.games.rum_and_bones import vocabulary as do
from app.games.rum_and_bones.aiming import Use
from app.games.rum_and_bones.board import Zone
from app.games.rum_and_bones.bot import ground, worth
from app.games.rum_and_bones.state import CREW_RANGE, MOST_COINS, Hero, Position, Trigger
from app.games.rum_and_bones.throws import Throw, average, chance_to_roll, hero_throw

CONDITIONS: dict[do.Condition, float] = {"blind": 1.3, "stun": 2.0, "slow": 0.8, "silence": 0.5, "bleed": 1.8}
ACTION = 2.4
HIT = 1.3
CARD = 1.0
DUNKING = 0.5
"""Per step that a hero sent overboard has to walk again."""


def appraise(position: Position, power: do.Power, use: Use) -> float:
    total = 0.0
    for effect in power.effects:
        if isinstance(effect, do.OnHero):
            for hero in aiming.affected(position, effect, use):
                good = _for_hero(position, effect, hero, use)
                total += good if hero.side == use.side.index else -good
        elif use.zone:
            total += _on_zone(position, effect, power, use.zone, use)
        else:
            total += _on_side(position, effect, use)
    return total


def _for_hero(position: Position, effect: do.HeroEffect, hero: Hero, use: Use) -> float:
    """To the side of the hero whom it befalls."""
    falling = use.trigger if use.trigger and use.trigger.kind == "fall" and use.trigger.hero == hero.id else None
    match effect:
        case do.Hurt(amount=amount):
            return -worth.harm(position, hero, amount)
        case do.Heal(amount=amount):
            urgency = 0.5 + hero.damage / prowess.hp(position, hero)
            return worth.HERO_DAMAGE * urgency * min(amount, hero.damage)
        case do.Inflict(conditions=conditions):
            return -sum(_burden(position, hero, each) for each in conditions if each not in hero.conditions)
        case do.Cleanse() if not falling:
            return sum(_burden(position, hero, each) for each in hero.conditions)
        case do.GainCoins(amount=amount) if not falling:
            return worth.COIN * min(amount, MOST_COINS - hero.coins) * (1.2 if not hero.activated else 1)
        case do.LoseCoins(amount=amount) if not falling:
            return -worth.COIN * min(amount, hero.coins)
        case do.Steal(amount=amount):
            return -2 * worth.COIN * min(amount, hero.coins)
        case do.Grant(boost=boost):
            return _of_boost(position, hero, boost)
        case do.Push(zones=distance):
            return -0.3 * distance
        case do.Overboard():
            return worth.KNOCKOUT if falling else -_dunking(position, hero, use.trigger)
        case do.Prevent(amount=amount) if falling:
            return worth.knockout(hero) * 0.7 if falling.damage - amount < prowess.hp_left(position, hero) else 0
        case do.Modify(by=by) if use.trigger:
            return _of_modifier(position, hero, use.trigger, by)
    return 0.0


def _burden(position: Position, hero: Hero, condition: do.Condition) -> float:
    if condition == "silence":
        return CONDITIONS[condition] * min(hero.coins, 4) / 2
    if condition == "bleed" and prowess.hp_left(position, hero) <= prowess.ACTIONS:
        return CONDITIONS[condition] + worth.KNOCKOUT / 2
    return CONDITIONS[condition]


def _dunking(position: Position, hero: Hero, trigger: Trigger | None) -> float:
    board = position.content.board
    zone = trigger.zone if trigger and trigger.kind == "rig" and trigger.zone else hero.at
    return worth.COIN * hero.coins + DUNKING * min(
        board.ranges[zone][point] for point in board.deploy_points[hero.side]
    )


def _of_modifier(position: Position, hero: Hero, trigger: Trigger, by: int) -> float:
    if trigger.kind == "rig" and trigger.zone:
        need = prowess.rigging_need(position, hero, trigger.zone) - trigger.modifier
        return (chance_to_roll(need - by) - chance_to_roll(need)) * (ACTION + _dunking(position, hero, trigger))
    return by * ground.main_attack(position, hero).dice / 6


def _of_boost(position: Position, hero: Hero, boost: do.Boost) -> float:
    """Nothing to a hero who has finished, and little to one with no enemy near."""
    activation = position.state.activation
    if activation and activation.hero == hero.id:
        actions = prowess.actions_left(position, hero, activation)
    else:
        actions = 0 if hero.activated or position.state.phase != "heroes" else prowess.ACTIONS
    attack, ranges = ground.main_attack(position, hero), position.content.board.ranges[hero.at]
    nearest = min((ranges[zone] for zone in zones.attackable(position, position.state.side_of(hero))), default=0)
    walking = min(actions, max(0, nearest - attack.range + 1) // prowess.STEPS_PER_MOVE)
    boosted = replace(hero, boosts=[*hero.boosts, boost])
    more_hits = average(hero_throw(position, boosted, attack, hero.at)) - average(
        hero_throw(position, hero, attack, hero.at)
    )
    haste = (boost.steps + boost.first_move_steps + boost.rigging / 2) * 0.6 * walking
    return HIT * more_hits * (actions - walking) + haste + ACTION * boost.actions


def _on_zone(position: Position, effect: do.BoardEffect, power: do.Power, zone: Zone, use: Use) -> float:
    side, enemy = use.side, position.state.enemy_of(use.side)
    ladder = worth.Ladder(position, side, zone, spares_objectives=power.target != "enemy_zone")
    match effect:
        case do.Blast(hits=hits):
            return ladder.of_hits(hits)
        case do.Volley(dice=dice, hit_on=hit_on):
            return ladder.of_throw(Throw(dice, hit_on))
        case do.FireGun():
            return ladder.of_throw(gun.salvo(position.content))
        case do.Sweep(amount=amount):
            return ladder.of_hits(min(amount, ladder.crew))
        case do.Muster():
            return _of_muster(position, effect, use, [zone])
        case do.Advance():
            return 0.25 * side.crew_in(zone).size if lanes.next_zone(position, side, zone) else 0
        case do.CrewAttack():
            throw, targets = lanes.throw_of(side.crew_in(zone)), zones.targets(position, side, zone, CREW_RANGE)
            return max(worth.Ladder(position, side, target).of_throw(throw) for target in targets)
        case do.SummonDragon():
            drowned = [(each.crew_in(zone).size + 3 * len(each.heroes_in(zone))) for each in (enemy, side)]
            return 1 + drowned[0] - drowned[1]
    return _on_side(position, effect, use)


def _on_side(position: Position, effect: do.BoardEffect, use: Use) -> float:
    match effect:
        case do.Muster():
            return _of_muster(position, effect, use, position.content.board.deploy_points[use.side.index])
        case do.Draw():
            return CARD
        case do.TakeBack() if use.taken:
            card = position.content.cards[use.taken[0]]
            return 0 if _is_dead(position, card, use) else CARD * (1 + card.symbols) / 2
    return 0.0


def _of_muster(position: Position, effect: do.Muster, use: Use, where: list[Zone]) -> float:
    """Crew are worth most where the enemy would most like them dead."""
    supply, enemy = use.side.supply, position.state.enemy_of(use.side)
    figures = min(effect.deckhands * len(where), supply.deckhands) + min(effect.bosuns * len(where), supply.bosuns)
    engaged = any(zones.targets(position, use.side, zone, CREW_RANGE) for zone in where)
    return figures * (worth.crew_worth(position, enemy, where[0]) + 0.2 * engaged)


def _is_dead(position: Position, card: do.Power, use: Use) -> bool:
    """It calls on a gun or a dragon that is gone."""
    needs = tuple(effect for effect in card.effects if isinstance(effect, do.FireGun | do.SummonDragon))
    return not aiming.is_possible(position, do.Power(effects=needs), use)
