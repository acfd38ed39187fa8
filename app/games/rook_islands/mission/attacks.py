"""Who may attack, and every occasion on which a unit does."""

from app.engine import Message, Rule
from app.games.rook_islands.belongings import Arm
from app.games.rook_islands.hexes import Hex, cable, distance
from app.games.rook_islands.mission import aiming, pushing, shots, targeting
from app.games.rook_islands.mission.perks import perk, use_talent
from app.games.rook_islands.mission.scene import look
from app.games.rook_islands.mission.state import Hero, Unit
from app.games.rook_islands.state import Table


def why_not(aimer: "aiming.Aimer") -> Message | None:
    """Why this weapon cannot make the turn's attack."""
    unit, arm = aimer.unit, aimer.arm
    if arm.used:
        return Message("barred.weapon_used")
    if isinstance(unit, Hero):
        if "reload" in unit.used:
            return Message("barred.reloaded")
        if unit.vanished:
            return Message("barred.vanished")
        if arm.id in unit.too_late:
            return Message("barred.received")
    if not aimer.loaded:
        return Message("barred.empty")
    return Message("barred.mp", {"mp": aimer.mp()}) if aimer.mp() > unit.mp else None


def attack(table: Table, shot: "aiming.Shot") -> Rule[None]:
    """RI-043: the weapon's attack for the turn."""
    aimer = shot.aimer
    unit = aimer.unit
    _spend(table, aimer)
    if isinstance(unit, Hero) and aimer.twice:
        yield from _strike_twice(table, unit, shot)
    else:
        yield from shots.resolve(table, shot)
    if isinstance(unit, Hero) and aimer.weapon.family == "pistol":
        yield from _quick_trigger(table, unit, shot)


def _spend(table: Table, aimer: "aiming.Aimer") -> None:
    unit, run = aimer.unit, table.state.run
    unit.mp -= aimer.mp()
    aimer.arm.used = True
    if run.board.tiles.get(unit.hex) == "gun":
        run.guns_used.append(unit.hex)
    if isinstance(unit, Hero) and "attack" not in unit.used:
        unit.used.append("attack")


def _strike_twice(table: Table, hero: Hero, first: "aiming.Shot") -> Rule[None]:
    """RI-121."""
    bonus = perk(table.content, hero, "double_strike_damage")
    use_talent(table, hero, "double_strike", "RI-121")
    yield from shots.resolve(table, first, bonus=bonus)
    second = aiming.Aimer(look(table), hero, first.aimer.arm, boosted=False).at(first.spot)
    if hero.standing and second and second.target is first.target:
        yield from shots.resolve(table, second)


def _quick_trigger(table: Table, hero: Hero, first: "aiming.Shot") -> Rule[None]:
    """RI-097."""
    scene = look(table)
    aimer = aiming.Aimer(scene, hero, first.aimer.arm, zip_line=first.aimer.zip_line)
    down = aimer.perks.get("quick_trigger")
    if not (down and hero.standing and aimer.loaded) or table.setting(hero.seat, "quick_trigger") == "never":
        return
    aimer.steps["note.quick_trigger"] = -down
    offered = [shot for spot in aiming.likely_targets(scene, hero) if (shot := aimer.at(spot, first.origin))]
    if shot := (yield from shots.pick(table, hero, "quick_trigger", offered)):
        use_talent(table, hero, "quick_trigger", "RI-097")
        yield from shots.resolve(table, shot, stray=bool(aimer.perks.get("stray_bullet")))


def shoot_from_cable(table: Table, hero: Hero, end: Hex) -> Rule[None]:
    """RI-026: each target is offered from the hex of the cable that gives the best shot."""
    start = hero.hex
    while hero.standing:
        scene, offered = look(table), []
        origins = [spot for spot in cable(start, end) if spot not in scene.terrain.walls]
        for arm in hero.kit.hands:
            weapon = table.content.weapons[arm.card]
            for mode in aiming.modes_of(scene, arm) if weapon.hands == 1 and not weapon.melee else ():
                aimer = aiming.Aimer(scene, hero, arm, mode, zip_line=True)
                for spot in () if why_not(aimer) else aiming.likely_targets(scene, hero, with_tiles=mode == "single"):
                    if found := [shot for origin in origins if (shot := aimer.at(spot, origin))]:
                        offered.append(max(found, key=lambda s: (s.odds, s.damage, -distance(s.origin, s.spot))))
        if not (shot := (yield from shots.pick(table, hero, "zip_shot", offered))):
            return
        yield from attack(table, shot)


def free_attack(table: Table, enemy: Unit, mover: Unit) -> Rule[None]:
    """RI-028."""
    scene = look(table)
    if mover.hex in aiming.zone_of_control(scene, enemy):
        yield from strike_back(table, enemy, aiming.zone_arm(scene, enemy), mover, "RI-028")


def strike_back(table: Table, unit: Unit, arm: Arm | None, target: Unit, rule: str) -> Rule[None]:
    if arm and (shot := aiming.Aimer(look(table), unit, arm).at(target.hex)):
        table.tell("free_attack", rule, unit=unit.id, target=target.id)
        yield from shots.resolve(table, shot)


def frenzy(table: Table, unit: Unit) -> Rule[None]:
    """RI-137: an Amanita's free attack."""
    scene = look(table)
    if isinstance(unit, Hero) and unit.vanished and scene.run.stage == "players":
        return  # RI-117
    aimers = [aiming.Aimer(scene, unit, arm, boosted=False) for arm in scene.arms(unit)]
    if unit.played:
        spots = aiming.likely_targets(scene, unit)
        offered = [shot for aimer in aimers if aimer.loaded for shot in aimer.shots(spots)]
        if shot := (yield from _frenzied_shot(table, unit, offered)):
            yield from shots.resolve(table, shot)
        return
    reached = [other for other in targeting.candidates(scene, unit) if any(each.at(other.hex) for each in aimers)]
    if target := targeting.choose(table, targeting.preferred(scene, unit, ("nearest",), reached)):
        yield from strike_back(table, unit, next(each.arm for each in aimers if each.at(target.hex)), target, "RI-137")


def _frenzied_shot(table: Table, unit: Unit, offered: list["aiming.Shot"]) -> Rule["aiming.Shot | None"]:
    """Unasked, it is the most damaging attack on an enemy that has no effect on anyone else."""
    setting = table.setting(pushing.seat_for(table, unit), "frenzy")
    if setting == "ask":
        return (yield from shots.pick(table, unit, "frenzy", offered))
    safe = [shot for shot in offered if shot.target and not any(map(aiming.is_wide, shot.aimer.on_hit))]
    return max(safe, key=lambda shot: shot.odds * shot.damage, default=None) if setting == "always" else None


def lash_out(table: Table, hero: Hero) -> Rule[None]:
    """RI-080."""
    scene = look(table)
    aimers = [aiming.Aimer(scene, hero, arm, boosted=False) for arm in scene.arms(hero)]
    loaded = [aimer for aimer in aimers if aimer.loaded]
    dearest = max((aimer.weapon.price or 0 for aimer in loaded), default=0)
    usable = [aimer for aimer in loaded if (aimer.weapon.price or 0) == dearest and not why_not(aimer)]
    offered = [shot for aimer in usable for shot in _nearest(hero, aimer.shots(scene.standing))]
    if shot := (yield from shots.pick(table, hero, "lash", offered, may_pass=False)):
        yield from attack(table, shot)


def _nearest(unit: Unit, offered: list["aiming.Shot"]) -> list["aiming.Shot"]:
    least = min((distance(unit.hex, shot.spot) for shot in offered), default=0)
    return [shot for shot in offered if distance(unit.hex, shot.spot) == least]


def borrow(table: Table, hero: Hero, victim: Unit) -> Rule[None]:
    """RI-101."""
    scene = look(table)
    perks = scene.perks(hero)
    gun = next((arm for arm in victim.kit.weapons if not table.content.weapons[arm.card].melee), None)
    if not (gun and perks.get("borrow") and hero.standing) or hero.vanished:
        return
    legal = aiming.Aimer(scene, hero, gun, boosted=False).shots(enemy.hex for enemy in scene.enemies)
    nearest = _nearest(hero, legal)
    offered = [
        shot for shot in legal if shot in nearest or distance(hero.hex, shot.spot) <= perks.get("borrow_range", 0)
    ]
    if shot := (yield from shots.pick(table, hero, "borrow", offered)):
        use_talent(table, hero, "borrow", "RI-101")
        yield from shots.resolve(table, shot)
