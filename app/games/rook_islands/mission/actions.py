"""Carrying out what a seat picks in the players' turn."""

from app.engine import Option, Rule
from app.games.rook_islands import inventory
from app.games.rook_islands.mission import (
    aiming,
    attacks,
    drafts,
    effects,
    harm,
    menu,
    movement,
    pickups,
    powers,
    reach,
    routes,
    takedowns,
    tiles,
    trading,
)
from app.games.rook_islands.mission.perks import perk
from app.games.rook_islands.mission.scene import look
from app.games.rook_islands.mission.state import Aiming, AimingPower, Hero, Plan, Stride, Swapping, Trade, Unit
from app.games.rook_islands.state import Table

BANDAGE_HEALS = 2


def carry_out(table: Table, hero: Hero, option: Option) -> Rule[None]:
    if option.verb in ("accept", "decline"):
        trading.answer(table, option["unit"], accepted=option.verb == "accept")
        return
    unit, draft = menu.played_unit(table.state.run, hero), hero.draft
    hero.draft = None
    match option.verb, draft:
        case (("step" | "careful" | "back"), Plan() as plan):
            hero.draft = _replan(table, unit, plan, option)
        case "go", Plan() as plan:
            yield from movement.walk(table, unit, drafts.sound_part(routes.Mover(look(table), unit), plan)[0])
        case "at", AimingPower(item):
            yield from powers.use(table, hero, item, option["hex"])
        case (("give" | "ask" | "keep" | "in_hand"), Trade() as trade):
            trading.amend(trade, option)
            hero.draft = trade
        case "propose", Trade() as trade:
            trading.propose(table, hero, trade)
        case _:
            yield from _act(table, hero, unit, option)


def _act(table: Table, hero: Hero, unit: Unit, option: Option) -> Rule[None]:
    match option.verb:
        case "move" | "rush":
            found = reach.reach_of(table, look(table), unit).routes[option["hex"]]
            yield from movement.walk(table, unit, found[-1 if option.verb == "move" else 0].strides())
        case "attack":
            scene = look(table)
            arm = next(arm for arm in scene.arms(unit) if arm.id == option["weapon"])
            for shot in aiming.Aimer(scene, unit, arm, option["mode"]).shots([option["hex"]]):
                yield from attacks.attack(table, shot)
        case "takedown" | "throw_takedown":
            found_prey = takedowns.possible(look(table), hero)
            yield from takedowns.attempt(
                table, hero, next(each for each in found_prey if each.option().id == option.id)
            )
        case "item" | "impulse":
            item = option.params.get("card")
            if powers.power_of(table.content, hero, item).aim:
                hero.draft = AimingPower(item)
            else:
                yield from powers.use(table, hero, item, hero.hex)
        case "talent":
            yield from powers.use_talent(table, hero, option["talent"])
        case "pick_up":
            yield from pickups.pick_up(table, hero)
        case "open":
            hero.mp -= menu.OPEN_MP
            yield from (tiles.open_door if option["tile"] == "door" else tiles.open_cage)(table, option["hex"])
        case _:
            _act_at_once(table, hero, unit, option)


def _act_at_once(table: Table, hero: Hero, unit: Unit, option: Option) -> None:
    """Those that can lead to no further question."""
    match option.verb:
        case "plan":
            hero.draft = Plan(unit.hex)
        case "aim":
            hero.draft = Aiming(option["weapon"], option["mode"])
        case "swap":
            hero.draft = Swapping()
        case "trade":
            hero.draft = Trade(hero.id, option["unit"])
        case "withdraw":
            trading.answer(table, hero.id, accepted=False)
        case "command":
            hero.commands = None if option["unit"] == hero.id else option["unit"]
        case "switch":
            name = option["name"]
            hero.switches = [each for each in hero.switches if each != name] if option["on"] else [*hero.switches, name]
        case "hold":
            _swap(table, hero, option["weapons"], option["dropped"])
        case "reload":
            hero.used.append("reload")
            table.tell("reloaded", "RI-036", unit=hero.id)
            effects.refill(table, hero, "RI-036", at_supply=menu.at_supply(look(table), hero))
        case "bandage":
            _bandage(table, hero, option["target"])
        case "discard":
            powers.discard(table, hero, option["card"])
            table.tell("discarded", "RI-005", unit=hero.id, card=option["card"])
        case "second_wind":
            harm.second_wind(table, hero)
        case "done":
            table.state.done.append(hero.seat)
            table.tell("done", "RI-014", unit=hero.id)


def _replan(table: Table, unit: Unit, plan: Plan, option: Option) -> Plan:
    mover = routes.Mover(look(table), unit)
    strides, spot, _ = drafts.sound_part(mover, plan)
    if option.verb == "back":
        strides.pop()
    elif option.verb == "step":
        strides.append(Stride(option["hex"], option["way"], attacks=list(mover.provoked(spot, option["hex"]))))
    else:
        last = strides[-1]
        was, now = (last.careful, last.attacks) if option["on"] else (last.attacks, last.careful)
        was.remove(option["unit"])
        now.append(option["unit"])
    return Plan(plan.start, strides)


def _swap(table: Table, hero: Hero, held: list[str], dropped: list[str]) -> None:
    """RI-034."""
    kit = hero.kit
    hero.used.append("swap")
    inventory.hold(kit, held)
    for arm in [arm for arm in kit.weapons if arm.id in dropped]:
        kit.weapons.remove(arm)
        table.state.run.mislaid.append(arm)
        table.tell("dropped", "RI-034", unit=hero.id, card=arm.card)
    table.tell("swapped", "RI-034", unit=hero.id, cards=[arm.card for arm in kit.hands], armed=bool(held))


def _bandage(table: Table, hero: Hero, target: str) -> None:
    """RI-042, RI-109."""
    patient = table.state.run.unit(target) or hero
    hero.used.append("bandage")
    hero.bandages -= 1
    table.tell("bandage", "RI-042", unit=hero.id, target=target, own=patient is hero)
    harm.heal(table, patient, BANDAGE_HEALS + perk(table.content, hero, "bandage_heal"), "RI-042")
    harm.cure(table, patient, "RI-042")
