"""The attacks on offer, and those that a move would allow."""

from collections.abc import Callable
from functools import cached_property

from app.engine import Option
from app.games.rook_islands.belongings import Arm
from app.games.rook_islands.bot import weights
from app.games.rook_islands.bot.arms import ignites, punch
from app.games.rook_islands.bot.errands import is_quarry
from app.games.rook_islands.bot.outlook import Line, lines
from app.games.rook_islands.bot.worth import Worth
from app.games.rook_islands.hexes import Hex, distance
from app.games.rook_islands.inventory import capacity
from app.games.rook_islands.mission.aiming import Aimer
from app.games.rook_islands.mission.attacks import why_not

TOUCHY = ("barrel", "palm", "pillar")
"""Tiles that hurt whoever stands beside them."""
NEXT_TARGET = 0.6
"""What the second target of a burst is worth, against the first."""


def _of_hit(worth: Worth, arm: Arm, spot: Hex, damage: int, *, moving: bool = False) -> float:
    outlook = worth.outlook
    weapon, unit = outlook.content.weapons[arm.card], outlook.scene.standing.get(spot)
    if unit:
        hit = worth.of_harm(unit, damage, weapon.cause, arm.card)
    else:
        hit = worth.of_tile(spot, damage, outlook.me if moving else None)
    hit += worth.of_effects(weapon.on_hit, spot) if weapon.on_hit else 0
    if ignites(weapon) and arm.rounds is not None and arm.rounds <= len(worth.fields):
        hit -= weights.FIELD_LIT / 2  # The fuel is needed for the fields.
    return hit


def of_attack(worth: Worth, option: Option) -> float:
    outlook = worth.outlook
    arm = outlook.me.kit.arm(option["weapon"]) or Arm(option["weapon"], option["card"])
    spot, damage, mode = option["hex"], option["damage"], option["mode"]
    target = outlook.scene.standing.get(spot)
    # The option's damage has been through the target's armour already.
    armour = outlook.scene.perks(target).get("armour", 0) if target else 0
    hit = _of_hit(worth, arm, spot, damage + armour)
    others = [outlook.units[name] for name in option.params.get("affected", ())]
    if mode == "spread":
        hit += sum(worth.of_harm(unit, damage) for unit in others)
    elif mode == "scatter" and target and damage > target.hp:
        hit += max((worth.of_harm(unit, damage - target.hp) for unit in others if unit.side == "enemy"), default=0)
    total: float = hit * (option.odds or 0)
    if mode == "full_auto" and outlook.prompt.kind != "burst" and outlook.me.mp > option["mp"] and arm.rounds != 1:
        near = [enemy for enemy in outlook.enemies if enemy is not target and distance(enemy.hex, spot) <= 2]
        seen = [worth.of_harm(enemy, damage) for enemy in near if outlook.terrain.sees(outlook.me.hex, enemy.hex)]
        total += max(seen, default=0) * (option.odds or 0) * NEXT_TARGET
    if mode == "throw":
        total -= weights.OWN_WEAPON
    fuss: int = option["rounds"] + (mode != "single")
    return total - weights.TRIFLE / 10 * fuss


def best_attack(worth: Worth) -> tuple[float, Option | None]:
    rated = [(of_attack(worth, option), option) for option in worth.outlook.offered("attack")]
    return max(rated, key=lambda each: each[0], default=(0.0, None))


def of_reloading(worth: Worth, spot: Hex) -> float:
    outlook, total = worth.outlook, 0.0
    if outlook.hero is None or {"attack", "reload"} & set(outlook.hero.used):
        return 0
    for arm in outlook.me.kit.hands:
        weapon, full = outlook.content.weapons[arm.card], capacity(outlook.content, arm)
        if full is None or arm.rounds == full or weapon.reload == "never":
            continue
        if weapon.reload == "at_supply":
            at_hand = any(distance(spot, supply) <= 1 for supply in outlook.terrain.layout.marked("supply"))
            total += weights.FIELD_LIT / 2 * (at_hand and (arm.rounds or 0) < len(worth.fields))
        elif not arm.rounds and outlook.turns_left > 1:
            total += punch(outlook.content, arm) * weights.PER_DAMAGE * 1.3
        else:
            total += weights.ROUND_OF_AMMUNITION * (full - (arm.rounds or 0)) + weights.TRIFLE
    return total


class Prospect:
    """What one weapon could do from any hex."""

    def __init__(self, worth: Worth, aimer: Aimer, marks: list[Hex]) -> None:
        self.worth, self.aimer, self.mp, terrain = worth, aimer, aimer.mp(), worth.outlook.scenery
        self.marks = [(mark, lines(terrain, mark, False), dict[Line, float]()) for mark in marks]

    def best(self, origin: Hex) -> float:
        best, melee, terrain = 0.0, self.aimer.melee, self.worth.outlook.terrain
        near = terrain.around(origin)
        for mark, seen, known in self.marks:
            if melee and not (mark in near and terrain.within_reach(origin, mark)):
                continue
            if (line := seen[origin]) is None:
                continue
            if line not in known:
                known[line] = self._rate(origin, mark, line[0])
            best = max(best, known[line])
        return best

    def _rate(self, origin: Hex, mark: Hex, reach: int) -> float:
        shot, tile = self.aimer.at(mark, origin), self.worth.outlook.terrain.tiles.get(mark)
        if shot is None or (reach == 1 and (tile in TOUCHY or ignites(self.aimer.weapon))):
            return 0
        return _of_hit(self.worth, self.aimer.arm, mark, shot.damage, moving=True) * shot.odds


class Prospects:
    """What all the weapons that `suit` could do from any hex."""

    def __init__(self, worth: Worth, suit: Callable[[Aimer], bool] = lambda aimer: not why_not(aimer)) -> None:
        self.worth = worth
        self.each = [Prospect(worth, aimer, self._marks(aimer)) for aimer in worth.outlook.aimers if suit(aimer)]

    @cached_property
    def _common_marks(self) -> list[Hex]:
        worth, outlook = self.worth, self.worth.outlook
        here = outlook.me.hex
        enemies = sorted(outlook.enemies, key=lambda enemy: distance(here, enemy.hex) - 4 * is_quarry(outlook, enemy))
        tiles = [spot for spot in outlook.tiles(*TOUCHY, "cage", "vine") if worth.of_tile(spot, 2, outlook.me) > 0]
        return [enemy.hex for enemy in enemies[: weights.MARKS_WEIGHED]] + tiles

    def _marks(self, aimer: Aimer) -> list[Hex]:
        here, mp = self.worth.outlook.me.hex, self.worth.outlook.me.mp
        crops = [spot for patch in self.worth.fields for spot in patch] if ignites(aimer.weapon) else []
        reach = 1 if aimer.melee else aimer.weapon.max_range
        return [mark for mark in self._common_marks + crops if reach is None or distance(here, mark) <= mp + reach + 1]

    def at(self, origin: Hex, mp_left: int) -> float:
        return sum([prospect.best(origin) for prospect in self.each if prospect.marks and prospect.mp <= mp_left])
