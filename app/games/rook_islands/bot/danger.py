"""What it costs to end the turn on a hex: the enemy's next turn, and the ground itself."""

from functools import cached_property

from app.games.rook_islands.bot import weights
from app.games.rook_islands.bot.arms import expected
from app.games.rook_islands.bot.outlook import UNREACHABLE, Outlook, lines, walks_from
from app.games.rook_islands.hexes import Hex, distance
from app.games.rook_islands.mission.aiming import Aimer
from app.games.rook_islands.mission.scene import hostile
from app.games.rook_islands.mission.state import Unit
from app.games.rook_islands.schema.units import Attack, Move


def is_vital(outlook: Outlook, unit: Unit) -> bool:
    if outlook.goal.goal == "all_exited":
        return unit.side == "character"
    if outlook.goal.goal == "crops_burnt":
        return any(arm.lent for arm in unit.kit.weapons)
    return unit.prize or any(happening.unit == unit.board for happening in outlook.mission.lost_if)


def cost_of_harm(outlook: Outlook, friend: Unit, damage: float, bad_luck: float = 1) -> float:
    """Each HP is dearer when few are left, and the last one most of all, which `bad_luck` brings nearer."""
    cost = damage * (weights.HP + weights.HP_WHEN_FEW / max(friend.hp, 1))
    cost += weights.DOWN * min(1.0, damage * bad_luck / max(friend.hp, 1)) ** 3
    return cost * (weights.VITAL if is_vital(outlook, friend) else 1)


class Threat:
    """One enemy, as its board says that it will act. It is taken to go for whoever is nearest."""

    def __init__(self, outlook: Outlook, enemy: Unit) -> None:
        scene, terrain = outlook.scene, outlook.terrain
        self.enemy, self.terrain = enemy, terrain
        script = outlook.content.units[enemy.board].script
        before_striking = script[: next((at for at, step in enumerate(script) if isinstance(step, Attack)), 0)]
        stays = enemy.blocked or enemy.hex not in terrain.floor
        self.mp = enemy.base_mp if not stays and any(isinstance(step, Move) for step in before_striking) else 0
        self.aimer = Aimer(scene, enemy, scene.arms(enemy)[0])
        self.menace = expected(self.aimer, max(self.aimer.weapon.min_range, 1 if self.mp else 3))
        self.lines = lines(outlook.scenery, enemy.hex, True)
        self.walks = walks_from(terrain, enemy.hex, scene.agile(enemy)) if self.mp or self.aimer.melee else {}
        rivals = [spot for spot, unit in scene.standing.items() if hostile(enemy, unit) and unit is not outlook.me]
        self.sweeps = any(isinstance(step, Attack) and step.sweep and not step.when for step in script)
        self.rival = min((self.remoteness(spot) for spot in rivals), default=UNREACHABLE)
        self.rival_in_reach = self.rival <= self.mp + 1 or not self.aimer.melee
        self._by_range: dict[int, float] = {}

    def remoteness(self, spot: Hex) -> int:
        if self.aimer.melee:
            return self.walks.get(spot, UNREACHABLE)
        line = self.lines[spot]
        return line[0] if line else distance(self.enemy.hex, spot)

    def at(self, spot: Hex) -> float:
        """The damage to expect there."""
        away = self.remoteness(spot)
        if away > self.rival + self.sweeps:
            return 0
        share = weights.SHARED_RISK if self.rival_in_reach and not self.sweeps else 1
        if self.aimer.melee:
            return self.menace * share if away <= self.mp + 1 else 0
        line, reach = self.lines[spot], max(1, away - self.mp)
        if line is None and self.walks.get(spot, UNREACHABLE) > self.mp + 3:
            return 0
        if reach not in self._by_range:
            self._by_range[reach] = expected(self.aimer, reach)
        sheltered = line is not None and line[1] and not self.aimer.ignores_cover and (reach > 1 or not self.mp)
        return self._by_range[reach] * (0.5 if sheltered else 1) * (share if away == self.rival else 1)


class Danger:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        self.threats = [Threat(outlook, enemy) for enemy in outlook.enemies]

    @cached_property
    def ground(self) -> dict[Hex, float]:
        outlook = self.outlook
        me, board = outlook.me, outlook.run.board
        found = dict.fromkeys(outlook.beside(*outlook.tiles("barrel", "pillar")), weights.BY_A_BARREL)
        if outlook.hero:
            found |= dict.fromkeys(board.ink, weights.INK * (1 + outlook.hero.ink / 3))
        if not outlook.scene.perks(me).get("fireproof"):
            found |= dict.fromkeys(board.fire, cost_of_harm(outlook, me, 1))
        found |= dict.fromkeys(outlook.tiles("bridge"), weights.DEADLY)
        sinking = outlook.sinking.get(outlook.run.round + 1, ())
        areas = outlook.terrain.layout.areas if sinking else {}
        return found | {spot: weights.DEADLY for spot, area in areas.items() if area in sinking}

    def incoming(self, spot: Hex) -> float:
        return sum([threat.at(spot) for threat in self._in_zone(spot)])

    def _in_zone(self, spot: Hex) -> list[Threat]:
        grid = self.outlook.terrain.grid
        if not grid.layout.zones:
            return self.threats
        return [threat for threat in self.threats if grid.same_zone(spot, threat.enemy.hex)]

    def at(self, spot: Hex) -> float:
        damage = self.incoming(spot)
        return self.ground.get(spot, 0) + (
            cost_of_harm(self.outlook, self.outlook.me, damage, weights.BAD_LUCK) if damage else 0
        )
