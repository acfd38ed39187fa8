"""Losing and regaining HP, statuses, and what becomes of a unit at 0."""

from app.engine import Message, Rule
from app.games.rook_islands.hexes import Hex
from app.games.rook_islands.mission import luck, stress
from app.games.rook_islands.mission.blows import Blow
from app.games.rook_islands.mission.objectives import Deed, note
from app.games.rook_islands.mission.perks import max_hp, max_mp, perk, perks_of, use_talent
from app.games.rook_islands.mission.scene import look
from app.games.rook_islands.mission.state import OFF_MAP, Boon, Hero, Token, Unit
from app.games.rook_islands.schema.effects import Perks
from app.games.rook_islands.state import Table


def after_armour(perks: Perks, amount: int) -> int:
    return max(min(amount, 1), amount - perks.get("armour", 0))


def hurt(table: Table, unit: Unit, amount: int, blow: Blow, rule: str) -> Rule[None]:
    if amount <= 0 or unit.status not in ("standing", "caged"):
        return
    perks = perks_of(table.content, unit)
    if blow.cause == "fire" and perks.get("fireproof"):
        table.tell("unharmed", "RI-088", unit=unit.id)
        return
    if blow.weapon and (softened := after_armour(perks, amount)) < amount:
        table.tell("armour", rule, unit=unit.id, dealt=amount, stopped=amount - softened, amount=softened)
        amount = softened
    if blow.melee and isinstance(unit, Hero) and perks.get("brace") and (yield from _brace(table, unit, amount, blow)):
        return
    absorbed = min(unit.shield, amount)
    unit.shield -= absorbed
    unit.hp = max(0, unit.hp - amount + absorbed)
    if absorbed:
        table.tell("shielded", "RI-193", unit=unit.id, amount=absorbed, shield=unit.shield)
    table.tell(
        "hurt", rule, unit=unit.id, hex=unit.hex, amount=amount, hp=unit.hp, shield=unit.shield, cause=blow.cause,
        by=blow.by_id,
    )  # fmt: skip
    if amount == absorbed:
        return
    note(table, Deed("wounded", unit.hex, unit, blow))
    if unit.hp == 0:
        yield from _fall(table, unit, blow, "RI-057" if isinstance(unit, Hero) else "RI-056", body=True)
    elif isinstance(unit, Hero):
        stress.strike(table, unit)


def _brace(table: Table, hero: Hero, amount: int, blow: Blow) -> Rule[bool]:
    """RI-111. A Hothead has no blue die to roll (RI-081)."""
    if table.state.run.stage != "enemies" or perk(table.content, hero, "exposed"):
        return False
    asked = table.setting(hero.seat, "steel_abs") == "ask"
    if asked and not (yield from luck.agrees(table, hero, "steel_abs", True, amount=amount)):
        return False
    riposte = perk(table.content, hero, "brace_damage")
    use_talent(table, hero, "brace", "RI-111")
    peril = hero if amount >= hero.hp else None
    if not (
        yield from luck.roll(table, "blue", "brace", "RI-111", unit=hero, spot=hero.hex, hopes=hero, imperils=peril)
    ):
        return False
    table.tell("unharmed", "RI-111", unit=hero.id)
    if blow.by:
        yield from hurt(table, blow.by, riposte, Blow("talent", hero), "RI-111")
    return True


def kill(table: Table, unit: Unit, blow: Blow, rule: str, into: str | None = None) -> Rule[None]:
    """Outright, leaving no body. One that lay there already is swept away."""
    if unit.status == "down":
        table.tell("swept", rule, unit=unit.id, hex=unit.hex)
        _remove(table, unit)
    elif unit.status in ("standing", "caged"):
        unit.hp = unit.shield = 0
        note(table, Deed("wounded", unit.hex, unit, blow))
        yield from _fall(table, unit, blow, rule, body=False, into=into)


def _fall(table: Table, unit: Unit, blow: Blow, rule: str, *, body: bool, into: str | None = None) -> Rule[None]:
    """RI-056, RI-057."""
    run, spot = table.state.run, unit.hex
    knocked_out = body and blow.knock_out and unit.side == "enemy" and unit.standing
    if isinstance(unit, Hero):
        table.tell("down", rule, unit=unit.id, hex=spot, body=body)
        unit.falls, unit.just_fell, unit.draft = unit.falls + 1, True, None
    elif knocked_out:
        table.tell("knocked_out", rule, unit=unit.id, hex=spot, by=blow.by_id)
    else:
        table.tell("killed", rule, unit=unit.id, hex=spot, cause=blow.cause, by=blow.by_id, animal=unit.animal)
    unit.status = "down"
    if not (knocked_out or (body and isinstance(unit, Hero))):
        _remove(table, unit)

    note(table, Deed("defeated", spot, unit, blow, into))
    if not knocked_out:
        note(table, Deed("killed", spot, unit, blow, into))
        _credit(table, unit, blow)
    if unit.side == "enemy":
        run.defeated += 1
        run.just_defeated.append(unit.board)
        if not knocked_out and table.content.missions[table.state.mission].requeue:
            run.queue.append(unit.board)
    _let_go(table, unit, spot, lost=into is not None)
    if body and isinstance(unit, Hero) and perk(table.content, unit, "second_wind"):  # noqa: SIM102
        if (yield from luck.agrees(table, unit, "second_wind", True, hp=max_hp(table.content, unit) // 2)):
            second_wind(table, unit)


def _remove(table: Table, unit: Unit) -> None:
    run = table.state.run
    unit.status, unit.hex = "gone", OFF_MAP
    if not isinstance(unit, Hero):
        run.others = [other for other in run.others if other is not unit]
        run.mislaid += [arm for arm in unit.kit.weapons if not arm.printed]
        run.left_behind += unit.kit.items + unit.kit.holders


def _credit(table: Table, victim: Unit, blow: Blow) -> None:
    """RI-072, RI-083."""
    killer = blow.by
    if not (isinstance(killer, Hero) and blow.own) or isinstance(victim, Hero):
        return
    if victim.side == "enemy" and victim.kind == "human":
        amount = 2 if blow.cause == "takedown" else 1
        killer.haul.madness += amount
        table.tell("madness", "RI-072", unit=killer.id, amount=amount, total=killer.haul.madness)
    if xp := perk(table.content, killer, "kill_xp"):
        killer.haul.xp += xp
        table.tell("xp", "RI-083", unit=killer.id, amount=xp)


def _let_go(table: Table, unit: Unit, spot: Hex, *, lost: bool) -> None:
    """RI-189, RI-207."""
    prize = table.content.missions[table.state.mission].prize if unit.prize else None
    trick, unit.prize, unit.holds_trick = unit.holds_trick, False, None
    if lost or not (prize or trick):
        return
    for place in look(table).nearest(spot)[:1]:
        token = Token("prize", place, prize, True) if prize else Token("trick", place, trick or "", True)
        table.state.run.tokens.append(token)
        table.tell("token", "RI-189" if prize else "RI-207", hex=place, token=token.kind, card=token.card)


def second_wind(table: Table, hero: Hero) -> None:
    """RI-110."""
    use_talent(table, hero, "second_wind", "RI-110")
    hero.status, hero.hp = "standing", max(1, max_hp(table.content, hero) // 2)
    table.tell("revived", "RI-110", unit=hero.id, hp=hero.hp)


def heal(table: Table, unit: Unit, amount: int | None, rule: str) -> None:
    """RI-042: never above the maximum."""
    missing = max_hp(table.content, unit) - unit.hp
    gained = missing if amount is None else min(amount, missing)
    if gained > 0 and unit.standing:
        unit.hp += gained
        table.tell("healed", rule, unit=unit.id, hex=unit.hex, amount=gained, hp=unit.hp)


def gain_mp(table: Table, unit: Unit, amount: int, rule: str) -> None:
    if amount:
        unit.mp = max(0, unit.mp + amount)
        table.tell("mp", rule, unit=unit.id, amount=amount, change=f"{amount:+}", mp=unit.mp)


def afflict(table: Table, unit: Unit, status: str) -> None:
    """RI-058, RI-059, RI-116."""
    if not unit.standing:
        return
    if perk(table.content, unit, "steadfast"):
        table.tell("steadfast", "RI-116", unit=unit.id, status=status)
        return
    unit.bleeding |= status == "bleed"
    unit.block_next |= status == "block"
    table.tell("status", "RI-059" if status == "bleed" else "RI-058", unit=unit.id, status=status, on=True)


def cure(table: Table, unit: Unit, rule: str) -> None:
    for status, had in (("bleed", unit.bleeding), ("block", unit.blocked or unit.block_next)):
        if had:
            table.tell("status", rule, unit=unit.id, status=status, on=False)
    unit.bleeding = unit.blocked = unit.block_next = False


def grant(table: Table, unit: Unit, boon: Boon, rule: str) -> None:
    """A new maximum moves this turn's MP with it (RI-079)."""
    mp_before = max_mp(table.content, unit)
    unit.boons.append(boon)
    table.tell("boon", rule, unit=unit.id, source=Message(boon.source))
    gain_mp(table, unit, max_mp(table.content, unit) - mp_before, rule)
    unit.hp = min(unit.hp + max(0, boon.perks.get("max_hp", 0)), max_hp(table.content, unit))


def stain(table: Table, hero: Hero) -> None:
    """RI-195."""
    hero.ink += 1
    table.tell("ink", "RI-195", unit=hero.id, total=hero.ink)
    for penalty in table.content.missions[table.state.mission].ink:
        if penalty.tokens == hero.ink:
            grant(table, hero, Boon("token.ink", dict(penalty.perks)), "RI-195")
