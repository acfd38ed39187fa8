"""A unit's next action in the players' turn: the first of these concerns that calls for one."""

from collections.abc import Sequence

from app.engine import Option
from app.games.rook_islands.belongings import Arm
from app.games.rook_islands.bot import weights
from app.games.rook_islands.bot.arms import ignites, punch
from app.games.rook_islands.bot.danger import is_vital
from app.games.rook_islands.bot.moving import Ground
from app.games.rook_islands.bot.outlook import Outlook
from app.games.rook_islands.bot.powers import best_power
from app.games.rook_islands.bot.striking import Prospects, best_attack, of_reloading
from app.games.rook_islands.bot.worth import Worth
from app.games.rook_islands.hexes import distance
from app.games.rook_islands.inventory import legal_grips
from app.games.rook_islands.mission.actions import BANDAGE_HEALS

STRONG_TARGET = 4


def choose_action(outlook: Outlook) -> Option:
    if revival := outlook.first("second_wind"):
        return revival
    if outlook.me.standing:
        ground = Ground(Worth(outlook))
        for concern in (_bandage, _open, _change_weapons, best_power, _fight_or_move):
            if option := concern(ground):
                return option
    return _hand_over(outlook) or outlook.first("done") or outlook.prompt.options[-1]


def _hand_over(outlook: Outlook) -> Option | None:
    """With its own character done, a seat plays each ally that nobody has played yet, in chain order."""
    allies = [unit for unit in outlook.run.others if unit.side == "controlled"]
    later = allies[allies.index(outlook.me) + 1 :] if outlook.me in allies else allies
    fresh = [ally.id for ally in later if ally.mp == ally.base_mp and not any(arm.used for arm in ally.kit.hands)]
    return next((option for option in outlook.offered("command") if option["unit"] in fresh), None)


def _bandage(ground: Ground) -> Option | None:
    outlook = ground.outlook
    heals = BANDAGE_HEALS + outlook.scene.perks(outlook.me).get("bandage_heal", 0)

    def need(option: Option) -> float:
        patient = outlook.units[option["target"]]
        stuck = patient is outlook.me and patient.blocked and ground.errand.pull >= weights.PULL_OF_A_RACE
        spare = patient is outlook.me or outlook.me.bandages > 1 or patient.hp <= 2 or is_vital(outlook, patient)
        return (ground.worth.of_healing(patient, heals, cures=True) + stuck * ground.haste**2 * 3) * spare

    best = max(outlook.offered("bandage"), key=need, default=None)
    return best if best and need(best) >= weights.WORTH_A_CARD * 0.8 else None


def _open(ground: Ground) -> Option | None:
    return next((option for option in ground.outlook.offered("open") if option["hex"] in ground.errand.opens), None)


def of_grip(worth: Worth, grip: Sequence[Arm]) -> float:
    """At the range of the nearest enemy, now and after walking up to it."""
    outlook, me = worth.outlook, worth.outlook.me
    away = min((distance(me.hex, enemy.hex) for enemy in outlook.near_enemies), default=6)
    closest = away if me.blocked else max(1, away - me.mp)
    crops = min((distance(me.hex, spot) for patch in worth.fields for spot in patch), default=None)
    total = 0.0
    for arm in grip:
        weapon = outlook.content.weapons[arm.card]
        if ignites(weapon) and crops is not None:
            total += weights.FIELD_LIT * (not arm.rounds or crops <= me.mp + (weapon.max_range or 0))
            continue
        loaded = 1 if arm.rounds != 0 else 0.6 if weapon.reload == "freely" else 0
        total += loaded * punch(outlook.content, arm, (closest, closest, closest, away, 4), alone=len(grip) == 1)
    return total


def _change_weapons(ground: Ground) -> Option | None:
    outlook, kit = ground.outlook, ground.outlook.me.kit
    if not outlook.offered("swap") or all(arm.held for arm in kit.weapons):
        return None
    best = max((of_grip(ground.worth, grip) for grip in legal_grips(outlook.content, kit, kit.weapons)), default=0)
    return outlook.first("swap") if best > of_grip(ground.worth, kit.hands) + weights.BETTER_GRIP else None


def _fight_or_move(ground: Ground) -> Option | None:
    """Strike from here and then take the best ground, or move first to where the weapons do better."""
    worth, outlook, me = ground.worth, ground.outlook, ground.outlook.me
    if not outlook.offered("move", "attack", "reload", "takedown"):
        return None
    prospects = Prospects(worth)
    staying = ground.standing_on(me.hex)
    reloading = of_reloading(worth, me.hex) if outlook.offered("reload") else 0
    from_here = max(prospects.at(me.hex, me.mp), reloading)
    moves: list[tuple[float, float, Option | None]] = [(staying, 0.0, None)]
    for option in outlook.offered("move", "rush"):
        spot = option["hex"]
        deeds = 0 if spot in ground.exits else prospects.at(spot, me.mp - option["cost"])
        moves.append((ground.standing_on(spot) + ground.going(option), deeds, option))
    best_place, _, retreat = max(moves, key=lambda each: each[0])
    place, deeds, move = max(moves, key=lambda each: each[0] + each[1])
    if move and deeds and place + deeds > best_place + from_here + weights.TRIFLE:
        return move

    gain, attack = best_attack(worth)
    if reloading > max(gain, prospects.at(me.hex, me.mp), weights.TRIFLE) and (not deeds or reloading > deeds):
        return outlook.first("reload")
    if attack and gain > weights.TRIFLE:
        return _boost(outlook, attack) or attack
    return _takedown(worth, best_place - staying) or (retreat if best_place > staying + weights.TRIFLE else None)


def _switch_on(outlook: Outlook, name: str) -> Option | None:
    return None if name in outlook.character.switches else outlook.first("switch", name=name)


def _boost(outlook: Outlook, attack: Option) -> Option | None:
    target, weapon = outlook.units.get(attack["target"]), outlook.content.weapons[attack["card"]]
    if target is None:
        return None
    if weapon.melee and attack["mode"] != "throw":
        strong = target.hp >= max(STRONG_TARGET, 2 * attack["damage"]) and attack["damage"] > 1
        return (_switch_on(outlook, "sweet_spot") if strong else None) or (
            _switch_on(outlook, "double_strike") if weapon.blade else None
        )
    long_shot = (attack.odds or 0) <= 0.5 and attack["damage"] >= min(target.hp, 3)
    return _switch_on(outlook, "lucky_bullet") if long_shot else None


def _takedown(worth: Worth, to_beat: float) -> Option | None:
    """It ends the turn's movement, so it comes last. Animals, which strike back, are left alone."""
    outlook = worth.outlook

    def gain(option: Option) -> float:
        target = outlook.units[option["target"]]
        return (option.odds or 0) * worth.of_harm(target, target.hp, "takedown") * (target.kind == "human")

    best = max(outlook.offered("takedown"), key=gain, default=None)
    if best is None or gain(best) <= to_beat:
        return None
    return _switch_on(outlook, "sneak") or best
