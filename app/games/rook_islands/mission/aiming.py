"""Whether an attack is legal, and with which die, damage and cover. Nothing here changes anything."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from app.engine import Option
from app.games.rook_islands import dice
from app.games.rook_islands.belongings import Arm
from app.games.rook_islands.hexes import Hex, distance, neighbours
from app.games.rook_islands.mission import effects, harm, tiles
from app.games.rook_islands.mission.blows import Blow
from app.games.rook_islands.mission.scene import Scene, hostile
from app.games.rook_islands.mission.state import Hero, Unit
from app.games.rook_islands.mission.terrain import PERCHES
from app.games.rook_islands.schema.effects import Effect, Ignite, KnockOut, for_team
from app.games.rook_islands.schema.gear import Band, Mode, ModeKind

SINGLE = Mode("single")


class Aimer:
    """A unit with one weapon in one mode: all that does not depend on the target."""

    def __init__(
        self,
        scene: Scene,
        unit: Unit,
        arm: Arm,
        kind: ModeKind = "single",
        *,
        zip_line: bool = False,
        boosted: bool = True,
    ) -> None:
        content = scene.content
        self.scene, self.unit, self.arm, self.zip_line = scene, unit, arm, zip_line
        self.weapon = weapon = content.weapons[arm.card]
        self.mode = mode = next((mode for mode in weapon.modes if mode.kind == kind), SINGLE)
        self.melee = weapon.melee and mode.kind != "throw"
        self.perks = perks = scene.perks(unit)
        fitted = [content.attachments[card] for card in arm.attachments]
        active = [card for card in arm.attachments if content.attachments[card].mode in (None, mode.kind)]
        self.bands = [*weapon.bands, *(band for each in fitted for band in each.bands)]
        self.on_hit: list[Effect] = [*weapon.on_hit, *(effect for each in fitted for effect in each.on_hit)]
        self.ignores_cover = bool(
            zip_line or weapon.ignore_cover or perks.get("ignore_cover") or any(each.ignore_cover for each in fitted)
        )
        self.counts_rounds = arm.rounds is not None and isinstance(unit, Hero)

        switches = unit.switches if boosted and isinstance(unit, Hero) else ()
        self.lucky = "lucky_bullet" in switches and not weapon.melee and bool(perks.get("lucky_bullet"))
        self.sweet = perks.get("sweet_spot", 0) if "sweet_spot" in switches and self.melee else 0
        self.reckless = bool(self.sweet and perks.get("reckless"))
        twice = "double_strike" in switches and self.melee and weapon.blade and not self.reckless
        self.twice = twice and bool(perks.get("double_strike"))
        overloads = {"spread": perks.get("spread_overload", 0), "full_auto": perks.get("auto_overload", 0)}
        spare_round = self.counts_rounds and (arm.rounds or 0) > 1
        self.overload = overloads.get(mode.kind, 0) if "overload" in switches and spare_round else 0

        machine_gun = weapon.family == "machine_gun"
        self.full_mp = max(0, weapon.mp + sum(each.mp for each in fitted))
        self.discount = perks.get("machine_gun_discount", 0) * machine_gun
        self.more_targets = mode.targets + sum(each.targets for each in fitted)
        self.more_targets += perks.get("machine_gun_targets", 0) * machine_gun

        self.base = mode.die or weapon.die
        self.steps = {
            f"gear.{card}": by * active.count(card) for card in active if (by := content.attachments[card].improve)
        }
        if weapon.alone and len(unit.kit.hands) == 1:
            self.steps["note.alone"] = weapon.alone
        if zip_line:
            self.steps["note.zip_line"] = -1
        self.printed = for_team(weapon.damage, scene.state.team) if mode.damage is None else mode.damage
        self.bonuses = {
            f"gear.{card}": by * active.count(card) for card in active if (by := content.attachments[card].damage)
        }
        """What adds to the printed damage, by the key that names it."""
        if self.sweet:
            self.bonuses["note.sweet_spot"] = self.printed * (self.sweet - 1)
        bow = weapon.family == "bow"
        for source, edge in scene.sources(unit):
            if steps := edge.get("improve", 0) + edge.get("bow_improve", 0) * bow:
                self.steps[source] = self.steps.get(source, 0) + steps
            more = edge.get("damage", 0) + edge.get("bow_damage", 0) * bow + edge.get("melee_damage", 0) * self.melee
            if more and not (self.reckless and source.startswith("talent.")):
                self.bonuses[source] = self.bonuses.get(source, 0) + more
        self.damage = self.printed + sum(self.bonuses.values())

    def mp(self, extra_targets: int = 0) -> int:
        """RI-053, RI-103: for the whole attack."""
        return max(0, self.full_mp + extra_targets - self.discount)

    @property
    def loaded(self) -> bool:
        return not self.counts_rounds or bool(self.arm.rounds)

    def at(self, spot: Hex, origin: Hex | None = None, *, beside: "Shot | None" = None) -> "Shot | None":
        """RI-044, RI-045: None if it is illegal. A Spread's further target is as far as the first one, `beside` it."""
        terrain, origin = self.scene.terrain, origin or self.unit.hex
        ranged = self._by_range(distance(origin, beside.spot if beside else spot))
        if ranged is None or spot == self.unit.hex or not self._has_line(origin, spot):
            return None
        target = self.scene.standing.get(spot)
        theirs = self.scene.perks(target) if target else {}
        extras = ranged[1], self.extra_against(target), 0 if beside else self.overload
        exposed = theirs.get("exposed") and self.scene.run.stage == "enemies"
        open_shot = self.melee or self.ignores_cover or self.lucky or exposed
        covers = [] if open_shot else terrain.cover(origin, spot)
        if not target and spot in covers and terrain.tiles.get(spot) in PERCHES:
            covers.remove(spot)  # It shelters its occupant, not itself.
        steps = {**self.steps, "note.range": ranged[0]} if ranged[0] else self.steps
        return Shot(self, origin, spot, target, steps, max(0, self.damage + sum(extras)), extras, covers)

    def extra_against(self, unit: Unit | None) -> int:
        """RI-078, RI-090: the damage that depends on who is hit."""
        if unit is None:
            return 0
        taken = self.scene.perks(unit).get("melee_taken", 0) if self.melee else 0
        return taken + self.perks.get("animal_damage", 0) * unit.animal

    def in_reach(self, origin: Hex, spot: Hex) -> bool:
        return self._has_line(origin, spot) and self._by_range(distance(origin, spot)) is not None

    def _has_line(self, origin: Hex, spot: Hex) -> bool:
        terrain = self.scene.terrain
        if self.melee and not terrain.within_reach(origin, spot):
            return False
        return origin != spot and terrain.sees(origin, spot)

    def _by_range(self, true_range: int) -> tuple[int, int] | None:
        """Steps and damage. RI-102: Steady Aim takes whichever shift of the thresholds is best."""
        weapon = self.weapon
        most = self.mode.max_range or weapon.max_range
        play = self.perks.get("steady_aim", 0) if weapon.family == "sniper_rifle" else 0
        if not play:
            return _banded(self.bands, true_range) if weapon.min_range <= true_range <= (most or true_range) else None
        ranges = range(max(true_range - play, weapon.min_range), min(true_range + play, most or true_range + play) + 1)
        return max((_banded(self.bands, each) for each in ranges), default=None)

    def blow(self) -> Blow:
        knock_out = any(isinstance(effect, KnockOut) for effect in self.on_hit)
        return Blow(self.weapon.cause, self.unit, self.arm.card, self.melee, self.zip_line, knock_out)

    def shots(self, spots: Iterable[Hex]) -> list["Shot"]:
        if self.melee:
            near = self.scene.terrain.around(self.unit.hex)
            spots = [spot for spot in spots if spot in near]
        return [shot for spot in spots if (shot := self.at(spot))]


def _banded(bands: Sequence[Band], reach: int) -> tuple[int, int]:
    if not bands:
        return 0, 0
    inside = [band for band in bands if band.least <= reach <= (band.most or reach)]
    return sum(band.improve for band in inside), sum(band.damage for band in inside)


@dataclass(slots=True)
class Shot:
    """One attack die at one hex, in melee or at range."""

    aimer: Aimer
    origin: Hex
    spot: Hex
    target: Unit | None
    steps: dict[str, int]
    damage: int
    extras: tuple[int, int, int]
    """The part of the damage that comes from the range, from who is hit, and from an overload."""
    covers: list[Hex]
    worse: int = 0
    """Full Auto's own steps down."""

    @property
    def die(self) -> str:
        """RI-048, RI-049, RI-053."""
        if self.aimer.base is None or self.aimer.sweet:
            return "hit"
        die = dice.shifted(self.aimer.base, sum(self.steps.values()))
        return dice.shifted(die, -min(self.worse, max(0, dice.FACES[die] - dice.BLACK))) if self.worse else die

    @property
    def odds(self) -> float:
        return 1.0 if self.aimer.lucky else dice.odds(self.die) * (0.5 if self.covers else 1)

    @property
    def bonuses(self) -> dict[str, int]:
        """All that makes its damage differ from the printed one. What is left over is Knife Artist's (RI-121)."""
        named = dict(zip(("note.range", "note.against", "note.overload"), self.extras, strict=True))
        named["note.double_strike"] = self.damage - max(0, self.aimer.damage + sum(self.extras))
        return {source: more for source, more in (self.aimer.bonuses | named).items() if more}

    def damage_to(self, unit: Unit | None) -> int:
        """If it hits another unit than its target, or a tile."""
        return max(0, self.damage - self.aimer.extra_against(self.target) + self.aimer.extra_against(unit))

    def bystanders(self) -> list["Shot"]:
        """RI-051, RI-052: at each unit adjacent to the target, but for the shooter and a tower's occupant (RI-132)."""
        aimer = self.aimer
        scene = aimer.scene
        spots = [spot for spot in neighbours(self.spot) if spot in scene.standing and not scene.terrain.in_tower(spot)]
        return [shot for spot in spots if (shot := aimer.at(spot, self.origin, beside=self))]

    def scattered(self) -> list[Unit]:
        """RI-051: sight does not matter to these."""
        scene = self.aimer.scene
        units = [scene.standing.get(spot) for spot in neighbours(self.spot) if not scene.terrain.in_tower(spot)]
        return [unit for unit in units if unit and unit is not self.aimer.unit]

    def rounds(self, bystanders: int = 0) -> int:
        """RI-043, RI-052, RI-099."""
        aimer = self.aimer
        if not aimer.counts_rounds:
            return 0
        discount = aimer.perks.get("spread_discount", 0) if aimer.mode.kind == "spread" else 0
        return max(1, 1 + bystanders - discount) + bool(aimer.overload)

    def option(self) -> Option:
        aimer, target = self.aimer, self.target
        scene, kind = aimer.scene, aimer.mode.kind
        near = [shot.target for shot in self.bystanders() if shot.target] if kind == "spread" else []
        shown: dict[str, Any] = {
            "card": aimer.arm.card,
            "hex": self.spot,
            "die": self.die,
            "damage": harm.after_armour(scene.perks(target), self.damage) if target else self.damage,
            "rounds": min(self.rounds(len(near)), aimer.arm.rounds or 0),
            "mp": aimer.mp(),
        }
        near += self.scattered() if kind == "scatter" else []
        if others := [unit.id for unit in (*near, *self._caught()) if unit is not target]:
            shown["affected"] = list(dict.fromkeys(others))
        if self.covers:
            shown["cover"] = self.covers
        if aimer.zip_line:
            shown["from"] = self.origin
        option = Option("attack", weapon=aimer.arm.id, target=target.id if target else self.spot, mode=kind)
        option.showing(**shown).with_odds(self.odds)
        if target:
            return option.at(unit=target.id)
        if tile := scene.terrain.tiles.get(self.spot):
            return option.showing(tile=tile).labelled("option.attack.tile").at(hex=self.spot)
        return option.labelled("option.attack.hex").at(hex=self.spot)

    def _caught(self) -> list[Unit]:
        """By the weapon's On hit effects, or by the tile that it sets off."""
        aimer = self.aimer
        scene, units = aimer.scene, []
        for effect in filter(is_wide, aimer.on_hit):
            units += effects.affected(scene, effect, effects.Use("", "", self.spot, self.target, aimer.unit))
        tile = None if self.target else scene.terrain.tiles.get(self.spot)
        if tile in ("barrel", "palm", "pillar"):
            spots = tiles.area(scene, self.spot, 1) if tile == "barrel" else neighbours(self.spot)
            units += [scene.standing[spot] for spot in spots if spot in scene.standing]
        return units


def is_wide(effect: Effect) -> bool:
    return effect.radius > 0 or isinstance(effect, Ignite)


def modes_of(scene: Scene, arm: Arm) -> list[ModeKind]:
    """A weapon printed on a board has no token to land with, so it is never thrown."""
    kinds = [mode.kind for mode in scene.content.weapons[arm.card].modes]
    return ["single", *(kind for kind in kinds if kind != "single" and not (kind == "throw" and arm.printed))]


def foes_of(scene: Scene, unit: Unit) -> list[Hex]:
    return [spot for spot, other in scene.standing.items() if hostile(unit, other)]


def likely_targets(scene: Scene, unit: Unit, *, with_tiles: bool = True) -> list[Hex]:
    """Foes, and tiles that react: what is offered without asking for the full list."""
    captives = [other.hex for other in scene.run.others if other.status == "caged"]
    reacting = [
        spot
        for spot, tile in scene.terrain.tiles.items()
        if with_tiles and tile in tiles.REACTIVE and spot not in scene.standing and (tile != "cage" or spot in captives)
    ]
    return foes_of(scene, unit) + reacting


def zone_arm(scene: Scene, enemy: Unit) -> Arm | None:
    """RI-028. A mounted gun replaces its own weapons (RI-129), unless it cannot fire so close."""
    content = scene.content
    at_gun = scene.terrain.tiles.get(enemy.hex) == "gun" and content.weapons[content.basics.mounted_gun].min_range == 1
    if at_gun:
        return scene.arms(enemy)[0]
    if weapon := content.units[enemy.board].zoc_weapon:
        return Arm(f"{enemy.id}.{weapon}", weapon, held=True, printed=True)
    return next(iter(enemy.kit.hands), None)


def zone_of_control(scene: Scene, enemy: Unit) -> Sequence[Hex]:
    """RI-028, RI-029, RI-132: the adjacent hexes on which a human enemy could make its free attack."""
    terrain = scene.terrain
    if enemy.side != "enemy" or enemy.kind != "human" or not enemy.standing or terrain.in_tower(enemy.hex):
        return ()
    arm = zone_arm(scene, enemy)
    weapon = scene.content.weapons[arm.card] if arm else None
    if weapon is None or weapon.min_range > 1:
        return ()
    if weapon.melee:
        return [spot for spot in terrain.around(enemy.hex) if spot not in terrain.walls and not terrain.in_tower(spot)]
    near = (spot for spot in neighbours(enemy.hex) if spot in terrain.layout.ground and spot not in terrain.walls)
    return [spot for spot in near if terrain.sees(enemy.hex, spot)]


def controlled(scene: Scene) -> dict[Hex, list[Unit]]:
    """Each hex in a zone of control, with its enemies in chain order."""
    if scene.controlled is None:
        scene.controlled = {}
        for enemy in scene.enemies:
            for spot in zone_of_control(scene, enemy):
                scene.controlled.setdefault(spot, []).append(enemy)
    return scene.controlled
