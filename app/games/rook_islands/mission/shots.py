"""Resolving an attack that has been declared, in each of its modes."""

from collections.abc import Sequence

from app.engine import Message, Option, Prompt, Rule
from app.games.rook_islands import dice
from app.games.rook_islands.belongings import Arm
from app.games.rook_islands.hexes import Hex, distance, touched, within
from app.games.rook_islands.mission import aiming, effects, ending, harm, luck, pushing, tiles
from app.games.rook_islands.mission.blows import Blow
from app.games.rook_islands.mission.perks import use_talent
from app.games.rook_islands.mission.scene import hostile, look
from app.games.rook_islands.mission.state import Hero, Token, Unit
from app.games.rook_islands.state import Table

BURST_RANGE = 2
PASS = "pass"


def resolve(table: Table, shot: "aiming.Shot", *, stray: bool = False, bonus: int = 0) -> Rule[None]:
    aimer = shot.aimer
    if isinstance(hero := aimer.unit, Hero):
        if aimer.lucky:
            use_talent(table, hero, "lucky_bullet", "RI-096")
        if aimer.sweet:
            use_talent(table, hero, "sweet_spot", "RI-105")
        if aimer.reckless:
            harm.afflict(table, hero, "block")
    if aimer.mode.kind == "spread":
        yield from _spread(table, shot)
    else:
        yield from _fire(table, shot, stray=stray, bonus=bonus)
    if aimer.mode.kind == "throw":
        land(table, aimer.unit, aimer.arm, shot.spot)
    yield from ending.settle(table)
    if aimer.mode.kind == "full_auto":
        yield from _burst(table, shot)


def pick(
    table: Table, unit: Unit, kind: str, shots: Sequence["aiming.Shot"], *, may_pass: bool = True
) -> Rule["aiming.Shot | None"]:
    """A follow-up question to the seat that plays the unit."""
    if not shots:
        return None
    options = [shot.option() for shot in shots] + [Option(PASS).labelled(f"option.{kind}.pass")] * may_pass
    choice = yield from table.choose(pushing.seat_for(table, unit), kind, options, unit=unit.id)
    return None if choice.verb == PASS else shots[options.index(choice)]


def _announce(table: Table, shot: "aiming.Shot", rounds: int) -> None:
    aimer, target = shot.aimer, shot.target
    if aimer.arm.rounds is not None:
        aimer.arm.rounds -= rounds
    tile = table.state.run.board.tiles.get(shot.spot)
    what = Message(f"unit.{target.id}" if target else f"tile.{tile or 'none'}")
    table.tell(
        "attack", "RI-043", unit=aimer.unit.id, card=aimer.arm.card, mode=aimer.mode.kind, hex=shot.spot,
        target=target.id if target else None, what=what, melee=aimer.melee, rounds=aimer.arm.rounds,
        **{"from": shot.origin},
    )  # fmt: skip


def _imperilled(shot: "aiming.Shot") -> Unit | None:
    return shot.target if shot.target and shot.damage >= shot.target.hp else None


def _roll(table: Table, shot: "aiming.Shot") -> Rule[bool]:
    aimer = shot.aimer
    steps = {**shot.steps, "mode.full_auto": -shot.worse}
    if aimer.lucky:  # RI-096: the shot hits, and its die decides only the On hit effects.
        table.tell("sure", "RI-096", purpose="attack", unit=aimer.unit.id, success=True)
        hopes, fears = (aimer.unit, shot.target) if aimer.on_hit else (None, None)
        return (
            yield from luck.roll(
                table, shot.die, "on_hit", "RI-096", unit=aimer.unit, spot=shot.spot, hopes=hopes, fears=fears,
                base=aimer.base, steps=steps,
            )
        )  # fmt: skip
    return (
        yield from luck.roll(
            table, shot.die, "attack", "RI-048", unit=aimer.unit, spot=shot.spot, hopes=aimer.unit, fears=shot.target,
            imperils=_imperilled(shot), base=aimer.base, steps=steps,
        )
    )  # fmt: skip


def _fire(table: Table, shot: "aiming.Shot", *, stray: bool = False, bonus: int = 0) -> Rule[None]:
    """One die at one target. `stray` is RI-097's, and `bonus` RI-121's."""
    aimer = shot.aimer
    _announce(table, shot, shot.rounds())
    success = yield from _roll(table, shot)
    if not (success or aimer.lucky):
        yield from _go_astray(table, shot, stray)
    elif not (yield from saved_by_cover(table, shot, aimer.blow())):
        if bonus and (yield from luck.roll(table, "red", "bonus", "RI-121", unit=aimer.unit, hopes=aimer.unit)):
            shot.damage += bonus
        yield from _strike(table, shot, with_effects=success)


def saved_by_cover(table: Table, shot: "aiming.Shot", blow: Blow) -> Rule[bool]:
    """RI-047. The cover is that of the moment of the shot, though a Spread may have broken it since."""
    unit, terrain = shot.aimer.unit, shot.aimer.scene.terrain
    if not shot.covers or not (
        yield from luck.roll(
            table, "blue", "cover", "RI-047", unit=shot.target, spot=shot.spot, hopes=shot.target, fears=unit,
            imperils=_imperilled(shot),
        )
    ):  # fmt: skip
        return False

    def tile_at(spot: Hex) -> str:
        tile = terrain.tiles.get(spot)
        return tile if tile and (spot != shot.spot or tile in ("gun", "tower")) else "palisade"

    cover = shot.covers[0]
    if unit.played and any(tile_at(spot) in tiles.REACTIVE for spot in shot.covers):
        options = [Option("cover", hex=spot).showing(tile=tile_at(spot)).at(hex=spot) for spot in shot.covers]
        cover = (yield from table.choose(pushing.seat_for(table, unit), "cover", options))["hex"]
    table.tell("covered", "RI-047", hex=cover, tile=tile_at(cover))
    if tile_at(cover) != "palisade":
        yield from tiles.hit(table, cover, shot.damage_to(None), blow)
    return True


def _strike(table: Table, shot: "aiming.Shot", *, with_effects: bool) -> Rule[None]:
    """RI-050."""
    aimer = shot.aimer
    shares = [(shot.target, shot.damage)]
    if bonuses := shot.bonuses:
        table.tell("damage", "RI-050", printed=aimer.printed, notes=dice.notes(bonuses), total=shot.damage)
    if aimer.mode.kind == "scatter" and aimer.unit.played:
        shares = yield from _scatter(table, shot)
    if with_effects and aimer.on_hit:
        use = effects.Use(f"gear.{aimer.arm.card}", "RI-050", shot.spot, shot.target, aimer.unit, aimer.zip_line)
        yield from effects.apply(table, aimer.on_hit, use)
    for unit, amount in shares:
        if unit:
            yield from harm.hurt(table, unit, amount, aimer.blow(), "RI-050")
        else:
            yield from tiles.hit(table, shot.spot, amount, aimer.blow())


def _scatter(table: Table, shot: "aiming.Shot") -> Rule[list[tuple[Unit | None, int]]]:
    """RI-051. None stands for the tile or hex aimed at."""
    takers = {unit.id if unit else shot.spot: unit for unit in (shot.target, *shot.scattered())}
    shares, left = [], shot.damage_to(None)
    while left:
        options = [
            Option("share", target=name, amount=amount).at(unit=name)
            if unit
            else Option("share", target=name, amount=amount).labelled("option.share.hex").at(hex=name)
            for name, unit in takers.items()
            for amount in range(left, 0 if len(takers) > 1 else left - 1, -1)
        ]
        seat = pushing.seat_for(table, shot.aimer.unit)
        choice = yield from table.propose(seat, "scatter", options, left=left)
        taker = takers.pop(choice["target"])
        shares.append((taker, choice["amount"] + shot.aimer.extra_against(taker)))
        left -= choice["amount"]
    return shares


def _go_astray(table: Table, shot: "aiming.Shot", stray: bool) -> Rule[None]:
    """RI-055, RI-097."""
    aimer, scene = shot.aimer, look(table)
    shooter = aimer.unit
    victim = None
    if stray:
        others = [
            unit
            for spot, unit in scene.standing.items()
            if unit is not shooter and spot != shot.spot and scene.terrain.grid.same_zone(shot.spot, spot)
        ]
        victim = min(others, key=lambda unit: (distance(shot.spot, unit.hex), -unit.hp), default=None)
    elif table.state.journal.friendly_fire and isinstance(shooter, Hero) and not aimer.melee:
        in_the_way = [scene.standing[spot] for spot in touched(shot.origin, shot.spot) if spot in scene.standing]
        victim = next((unit for unit in in_the_way if unit.side != "enemy" and unit is not shooter), None)
    if victim:
        rule = "RI-097" if stray else "RI-055"
        table.tell("stray", rule, target=victim.id)
        yield from harm.hurt(table, victim, shot.damage_to(victim), aimer.blow(), rule)


def _spread(table: Table, shot: "aiming.Shot") -> Rule[None]:
    """RI-052."""
    aimer, others = shot.aimer, shot.bystanders()
    afforded = max(n for n in range(len(others) + 1) if shot.rounds(n) <= (aimer.arm.rounds or 0))
    if afforded < len(others):
        options = [Option("include", unit=each.target.id).at(unit=each.target.id) for each in others if each.target]
        prompt = Prompt(pushing.seat_for(table, aimer.unit), "spread", options, {"count": afforded}, afforded, afforded)
        picked = (yield from table.ask(prompt)).options if afforded else []
        others = [each for each, option in zip(others, options, strict=True) if option in picked]
    _announce(table, shot, shot.rounds(len(others)))
    success = yield from _roll(table, shot)
    if not (success or aimer.lucky):
        yield from _go_astray(table, shot, stray=False)
        return
    for each in (shot, *others):
        if (each.target is None or each.target.standing) and not (yield from saved_by_cover(table, each, aimer.blow())):
            yield from _strike(table, each, with_effects=success)


def _burst(table: Table, first: "aiming.Shot") -> Rule[None]:
    """RI-053, RI-100."""
    unit, arm, fired = first.aimer.unit, first.aimer.arm, [first]
    for extra in range(1, first.aimer.more_targets + 1):
        scene = look(table)
        aimer = aiming.Aimer(scene, unit, arm, "full_auto", zip_line=first.aimer.zip_line, boosted=False)
        price = aimer.mp(extra) - aimer.mp(extra - 1)
        if not (unit.standing and aimer.loaded and unit.mp >= price):
            return
        shots = []
        for spot in within(fired[-1].spot, BURST_RANGE):
            other = scene.standing.get(spot)
            again = any(each.target is other if other else each.spot == spot for each in fired)
            wanted = other or scene.terrain.tiles.get(spot) in tiles.REACTIVE
            if wanted and not again and (shot := aimer.at(spot, first.origin)):
                shot.worse = max(0, extra - aimer.perks.get("auto_steady", 0))
                shots.append(shot)
        if unit.played:
            shot = yield from pick(table, unit, "burst", shots)
        else:
            shot = next((each for each in shots if each.target and hostile(unit, each.target)), None)
        if shot is None:
            return
        unit.mp -= price
        fired.append(shot)
        yield from _fire(table, shot)
        yield from ending.settle(table)


def land(table: Table, thrower: Unit, arm: Arm, spot: Hex) -> None:
    """RI-054."""
    run, scene = table.state.run, look(table)
    if arm not in thrower.kit.weapons or thrower.status == "gone":
        return
    thrower.kit.weapons.remove(arm)
    arm.held = False
    spots = [] if spot in scene.terrain.gaps else scene.nearest(spot, scene.terrain.floor.__contains__)
    if spots:
        run.tokens.append(Token("weapon", spots[0], arm.card, True, arm))
        table.tell("token", "RI-054", hex=spots[0], token="weapon", card=arm.card)
    else:
        run.mislaid.append(arm)
        table.tell("token.gone", "RI-054", hex=spot, token="weapon")
