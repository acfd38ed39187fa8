"""What a blow or an effect is worth, wherever it comes from."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from app.games.rook_islands.bot import weights
from app.games.rook_islands.bot.danger import Danger, Threat, cost_of_harm
from app.games.rook_islands.bot.errands import errand_of, is_quarry, unlit_fields
from app.games.rook_islands.bot.outlook import Outlook
from app.games.rook_islands.hexes import Hex, distance, within
from app.games.rook_islands.mission import effects, harm
from app.games.rook_islands.mission.state import Unit
from app.games.rook_islands.schema import effects as do

BARREL_BLAST = 2


class Worth:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        self.fields = unlit_fields(outlook)
        self.errand = errand_of(outlook, self.fields)

    @cached_property
    def danger(self) -> Danger:
        return Danger(self.outlook)

    @cached_property
    def threats(self) -> dict[str, Threat]:
        return {threat.enemy.id: threat for threat in self.danger.threats}

    @cached_property
    def bounties(self) -> dict[str, float]:
        """What it is worth to be rid of each enemy."""
        outlook, found = self.outlook, {}
        team = [outlook.me, *outlook.friends]
        for name, threat in self.threats.items():
            enemy = threat.enemy
            away = min(threat.remoteness(unit.hex) for unit in team)
            bounty = weights.BOUNTY + weights.BOUNTY_PER_MENACE * threat.menace
            if enemy.kind == "wild" and threat.rival < away:
                bounty = 0
            elif threat.aimer.melee and away > 2 * threat.mp + 1:
                bounty *= weights.FAR_AWAY
            bounty *= weights.IN_PASSING if self.errand.leaves else 1
            life, per_hp = enemy.hp + enemy.shield, weights.BOUNTY_PER_HP
            if is_quarry(outlook, enemy):
                haste = life / (weights.DAMAGE_A_TURN * len(team) * outlook.turns_left)
                per_hp = weights.QUARRY_PER_HP + weights.QUARRY_IN_HASTE * min(haste, 1.5)
            found[name] = bounty + per_hp * life
        return found

    def of_harm(self, unit: Unit, damage: int, cause: do.Cause = "weapon", weapon: str | None = None) -> float:
        """A blow that takes more of what an enemy has left is worth more, which is what focuses the team's fire."""
        if unit.side != "enemy":
            return -cost_of_harm(self.outlook, unit, min(damage, unit.hp))
        if cause == "weapon":
            damage = harm.after_armour(self.outlook.scene.perks(unit), damage)
        life = unit.hp + unit.shield
        share = 1 if damage >= life else damage / life * (1 - weights.FOR_THE_KILL)
        return self.bounties[unit.id] * share + self._side_objectives(unit, damage >= life, cause, weapon)

    def _side_objectives(self, enemy: Unit, kills: bool, cause: do.Cause, weapon: str | None) -> float:
        total = 0.0
        for objective in self.outlook.side_objectives:
            of = objective.of
            if of is None or of.into or of.zip_line or of.by not in (None, "character", "team"):
                spared = objective.unit == enemy.board and len(self.threats) > 1
                total -= weights.SIDE_OBJECTIVE / 2 * (spared and kills)
                continue
            total += weights.SIDE_OBJECTIVE * (
                (of.what == "wounded" or (kills and of.what in ("killed", "defeated")))
                and not objective.each
                and of.unit in (None, "enemy", enemy.board)
                and (not of.cause or cause in of.cause)
                and of.weapon in (None, weapon)
            )
        return total

    def _of_area(self, spots: Iterable[Hex], damage: int, cause: do.Cause, but: Unit | None = None) -> float:
        standing = self.outlook.scene.standing
        units = (standing[spot] for spot in spots if spot in standing)
        return sum(self.of_harm(unit, damage, cause) for unit in units if unit is not but)

    def _of_fire(self, centre: Hex) -> float:
        """Fire next to a field is enough, since it spreads; the nearer its middle, the sooner."""
        lit = [[distance(centre, spot) for spot in patch] for patch in self.fields]
        return sum(
            weights.FIELD_LIT - max(ranges) * (1 if max(ranges) > self.outlook.turns_left else 0.5)
            for ranges in lit
            if min(ranges) <= 2
        )

    def of_tile(self, spot: Hex, damage: int, but: Unit | None = None) -> float:
        """Of hitting it. `but` is a unit that will have moved away."""
        outlook = self.outlook
        tile, around = outlook.terrain.tiles.get(spot), within(spot, 1)
        if spot in self.errand.opens and tile != "door":
            return self.errand.opens[spot]
        if tile == "barrel":
            return self._of_area(around, BARREL_BLAST, "blast", but) + self._of_fire(spot)
        if tile == "palm":
            return self._of_area(around, 1, "coconut", but)
        if tile == "pillar":
            left = outlook.seen.strength["pillar"] - outlook.run.board.damage.get(spot, 0)
            crushed = self._of_area(around, 99, "rubble", but)
            # Enemies move on, so a pillar is only chipped when the team can finish it this turn.
            return crushed * (
                1 if damage >= left else damage / left / 2 if left <= damage + 2 * len(outlook.friends) else 0
            )
        return self._of_loosing(spot) if tile == "cage" else 0

    def _of_loosing(self, cage: Hex) -> float:
        """A beast is let out when pirates are clearly nearer to it than the team."""
        outlook = self.outlook
        captive = outlook.run.on(cage)
        if captive is None or captive.kind != "wild":
            return 0
        pirates = sorted(distance(cage, enemy.hex) for enemy in outlook.enemies if enemy.kind != "wild")
        ours = min(distance(cage, unit.hex) for unit in (outlook.me, *outlook.friends))
        return weights.BEAST_LOOSED if len(pirates) > 1 and pirates[1] + 1 < ours else 0

    def of_effects(self, listed: Sequence[do.Effect], spot: Hex) -> float:
        """Of those that harm, heal or hinder, aimed at a hex."""
        scene, me = self.outlook.scene, self.outlook.me
        use, total = effects.Use("", "", spot, scene.standing.get(spot), me), 0.0
        for effect in listed:
            if isinstance(effect, do.Ignite):
                total += self._of_fire(use.centre(effect))
            total += sum(self._on_unit(effect, unit) for unit in effects.affected(scene, effect, use))
        return total

    def _on_unit(self, effect: do.Effect, unit: Unit) -> float:
        outlook, threat = self.outlook, self.threats.get(unit.id)
        match effect:
            case do.Damage():
                return self.of_harm(unit, effect.amount, effect.cause)
            case do.Ignite():
                return self.of_harm(unit, effect.amount, "fire") * 1.3
            case do.Bleed():
                return 0 if unit.bleeding else self.of_harm(unit, 1, "bleed")
            case do.Heal() if not threat:
                return self.of_healing(unit, effect.amount or unit.base_hp, cures=effect.cure)
            case do.Push() if threat:
                gaps, away = outlook.terrain.gaps, distance(outlook.me.hex, unit.hex)
                brink = any(near in gaps and distance(outlook.me.hex, near) > away for near in outlook.beside(unit.hex))
                return self.of_harm(unit, 99, "push") if brink else 0
            case do.Lure() if threat:
                # A shooter is drawn out of its cover, to where a blade can reach it.
                drawn = not threat.mp and 1 < distance(outlook.me.hex, unit.hex) <= min(effect.mp + 1, 4)
                return weights.WORTH_A_CARD * drawn * any(each.melee and not each.arm.used for each in outlook.aimers)
        return 0

    def of_healing(self, friend: Unit, amount: int, *, cures: bool) -> float:
        """HP that would be wasted count against it, unless the friend is in a bad way."""
        healed = min(amount, friend.base_hp - friend.hp)
        wasted = (amount - healed) / 2 if friend.hp > 3 and amount < friend.base_hp else 0
        return max(0.0, cost_of_harm(self.outlook, friend, healed * 0.7) - wasted) + 3 * (cures and friend.bleeding)
