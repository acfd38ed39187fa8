"""Where to stand: nearer the errand's goal, out of danger, and by a way that costs little."""

from functools import cached_property

from app.engine import Option
from app.games.rook_islands.bot import weights
from app.games.rook_islands.bot.danger import cost_of_harm
from app.games.rook_islands.bot.outlook import UNREACHABLE, walks_to
from app.games.rook_islands.bot.worth import Worth
from app.games.rook_islands.hexes import Hex, distance, neighbours
from app.games.rook_islands.mission.pushing import under_landing

PACE = 0.85
"""The share of its MP that a unit really turns into progress."""


class Ground:
    def __init__(self, worth: Worth) -> None:
        self.worth, self.outlook, self.errand = worth, worth.outlook, worth.errand
        self.exits = self.outlook.tiles("exit")
        self.doorstep = self.outlook.beside(*self.exits) if not self.errand.leaves else ()
        self.company = [friend.hex for friend in self.outlook.friends if friend.played]

    def remoteness(self, spot: Hex) -> int:
        errand = self.errand
        if not errand.goals:
            return 0
        return max(0, (self._walks.get(spot) or self.outlook.walk(errand.goals, spot)) - errand.near_enough)

    @cached_property
    def _walks(self) -> dict[Hex, int]:
        return walks_to(self.outlook.terrain, self.errand.goals, self.outlook.fire)

    @cached_property
    def haste(self) -> float:
        """The share of the time left that the errand needs."""
        me, way = self.outlook.me, self.remoteness(self.outlook.me.hex)
        needed = (way if way < UNREACHABLE - self.errand.near_enough else 0) + self.errand.further
        return min(1.5, needed / (PACE * max(me.base_mp, 3) * self._turns_to_come() + max(me.mp, 1)))

    def _turns_to_come(self) -> int:
        """Once the ground starts to sink, there is no counting on the rounds that are left."""
        outlook = self.outlook
        sinking = (number - outlook.run.round for number in outlook.sinking)
        return max(0, min([outlook.turns_left - 1, *sinking]))

    @cached_property
    def pull(self) -> float:
        return self.errand.pull + weights.PULL_OF_THE_CLOCK * self.haste**2

    @cached_property
    def tokens(self) -> dict[Hex, float]:
        outlook = self.outlook
        if outlook.hero is None:
            return {}
        lacks_a_blade = not any(outlook.content.weapons[arm.card].blade for arm in outlook.me.kit.weapons)
        found = {}
        for token in outlook.seen.tokens:
            if token.kind == "prize":
                found[token.hex] = weights.FIELD_LIT
            elif token.kind == "weapon" and lacks_a_blade:
                found[token.hex] = weights.OWN_WEAPON
            elif token.kind in ("loot", "leaf") and token.card is None:
                found[token.hex] = weights.TOKEN
        return found

    def standing_on(self, spot: Hex) -> float:
        if spot in self.exits:
            return self._leaving()
        total = -self.pull * self.remoteness(spot) - self.worth.danger.at(spot)
        if self.company:
            apart = min([distance(spot, friend) for friend in self.company])
            total -= weights.STRAYING * max(0, apart - weights.ARMS_LENGTH)
        if spot in self.doorstep:
            total -= weights.IN_THE_WAY
        return total + self._opening_from(spot)

    def _leaving(self) -> float:
        """Nobody but an errand's runner leaves, and the last character never does while an ally has to."""
        return weights.FIELD_LIT if self.errand.leaves else -2 * weights.DEADLY

    def _opening_from(self, spot: Hex) -> float:
        return weights.TOKEN * (not self.errand.opens.keys().isdisjoint(neighbours(spot)))

    def going(self, move: Option) -> float:
        """What is gained and lost on the way."""
        outlook, shown = self.outlook, move.params
        total: float = -weights.TRIFLE / 5 * shown["cost"]
        if damage := shown.get("damage", 0) + weights.FREE_ATTACK * len(shown.get("attacks", ())):
            total -= cost_of_harm(outlook, outlook.me, damage) + weights.DEADLY * (
                shown.get("damage", 0) >= outlook.me.hp
            )
        for spot in shown.get("hazards", ()):
            total -= weights.BRIDGE if outlook.terrain.tiles.get(spot) == "bridge" else weights.HAZARD
        if not self.tokens.keys().isdisjoint(shown["path"]):
            total += sum(self.tokens.get(spot, 0) for spot in shown["path"])
        if "ways" in shown and shown["ways"].get(shown["hex"]) == "zip":
            total += self._landing(shown["hex"])
        return total

    def _landing(self, end: Hex) -> float:
        outlook, total = self.outlook, 0.0
        for unit in under_landing(outlook.scene, outlook.me, end):
            ways = outlook.beside(unit.hex)
            if unit.side == "enemy":
                falls = any(near in outlook.terrain.gaps for near in ways)
            else:
                falls = not any(outlook.scene.is_free(near) and near != end for near in ways)
            total += self.worth.of_harm(unit, 99 if falls else 1, "push")
        return total
