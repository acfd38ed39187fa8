"""The round (RI-011): event phase, players' turn, enemy turn. One step is one action, or one enemy's script."""

from collections.abc import Sequence

from app.engine import Rule
from app.games.rook_islands import together
from app.games.rook_islands.mission import (
    actions,
    arrivals,
    effects,
    ending,
    enemies,
    harm,
    menu,
    reach,
    set_up,
    stress,
)
from app.games.rook_islands.mission.blows import Blow
from app.games.rook_islands.mission.perks import max_hp, max_mp, perks_of, talent_with, use_talent
from app.games.rook_islands.mission.scene import look
from app.games.rook_islands.mission.state import Boon, Hero, Unit
from app.games.rook_islands.schema.effects import Lash, for_team
from app.games.rook_islands.state import Table


def step(table: Table) -> Rule[None]:
    match table.state.run.stage:
        case "start":
            yield from set_up.choose_starts(table)
        case "events":
            yield from _event_phase(table)
            yield from _open_players_turn(table)
        case "players":
            yield from _players_turn(table)
        case "enemies":
            yield from _enemy_turn(table)


def last_round(table: Table) -> int:
    return for_team(table.content.missions[table.state.mission].last_round, table.state.team)


def _event_phase(table: Table) -> Rule[None]:
    """RI-011."""
    state, run = table.state, table.state.run
    run.round += 1
    table.tell("round", "RI-011", round=run.round, last=last_round(table))
    events = [each for each in enumerate(table.content.missions[state.mission].events) if state.team in each[1].teams]
    yield from _resolve(table, [index for index, event in events if run.round in event.rounds])
    yield from _anecdote(table)
    stress.turn_cards(table)
    yield from _resolve(table, [index for index, event in events if event.every and run.round % event.every == 0])


def _resolve(table: Table, events: Sequence[int]) -> Rule[None]:
    for index in events:
        yield from effects.mission_event(table, index, "RI-011")
        yield from ending.settle(table)


def _anecdote(table: Table) -> Rule[None]:
    """RI-071."""
    run, cards = table.state.run, table.content.anecdotes
    if not (anecdote := run.anecdote) or not anecdote.when:
        return
    if not cards[table.draw(anecdote.when)].now:
        table.tell("anecdote.quiet", "RI-071")
        return
    run.anecdote, spot = None, effects.anecdote_hexes(look(table))[anecdote.where]
    table.tell("anecdote", "RI-071", what=anecdote.what, place=cards[anecdote.where].place, hex=spot)
    yield from effects.apply(
        table, cards[anecdote.what].effects, effects.Use(f"anecdote.{anecdote.what}", "RI-071", spot)
    )
    yield from ending.settle(table)


def _open_players_turn(table: Table) -> Rule[None]:
    """RI-013, RI-076, RI-112."""
    run, content = table.state.run, table.content
    together.begin(table.state)
    run.stage, run.guns_used, run.commander = "players", [], None
    table.tell("players_turn", "RI-013")
    for arm in [token.arm for token in run.tokens if token.arm] + [a for unit in run.units for a in unit.kit.weapons]:
        arm.used = False
    for unit in run.units:
        if unit.played:
            unit.blocked, unit.block_next, unit.mp = unit.block_next, False, max_mp(content, unit)
    for hero in run.heroes:
        hero.used, hero.too_late, hero.vanished, hero.just_fell = [], [], False, False
        hero.spent = [talent for talent in hero.spent if content.talents[talent].limit == "mission"]
        if hero.standing and hero.hp <= stress.SHAKEN:
            _rage(table, hero)
    yield from _start_stress(table)


def _start_stress(table: Table) -> Rule[None]:
    """RI-076. Instability comes last, so that it meets the others' effects."""
    cards = table.content.stress_effects
    stressed = [(hero, key) for hero in table.state.run.heroes if (key := stress.effect_on(table.content, hero))]
    stressed.sort(key=lambda each: any(isinstance(effect, Lash) for effect in cards[each[1]].effects))
    for hero, key in stressed:
        if hero.standing:
            yield from effects.apply(table, cards[key].effects, effects.on_itself(hero, f"stress.{key}", "RI-076"))


def _rage(table: Table, hero: Hero) -> None:
    perks = perks_of(table.content, hero)
    if perks.get("rage_mp"):
        source = f"talent.{talent_with(table.content, hero, 'rage_mp')}"
        use_talent(table, hero, "rage_mp", "RI-112")
        harm.gain_mp(table, hero, perks["rage_mp"], "RI-112")
        if perks.get("rage_damage"):
            hero.boons.append(Boon(source, {"melee_damage": perks["rage_damage"]}, table.state.run.round))


def _players_turn(table: Table) -> Rule[None]:
    """RI-014."""
    state, run = table.state, table.state.run
    state.done = [seat for seat in state.done if run.hero(seat).standing]
    if awaited := [hero.seat for hero in run.heroes if hero.standing and hero.seat not in state.done]:
        menus = menu.Menus(table)
        if answer := (yield from together.ask(table, awaited, menus.prompt, menus.asides())):
            run.commander = answer.seat
            yield from actions.carry_out(table, run.hero(answer.seat), answer.option)
            yield from ending.settle(table)
        return
    for hero in run.heroes:
        hero.draft, hero.commands, hero.switches = None, None, []
        if hero.standing and hero.hex in run.board.ink:
            harm.stain(table, hero)
    run.offers, run.commander = [], None
    reach.forget(table)
    yield from _wear(table, [unit for unit in run.units if unit.side != "enemy"])
    for unit in run.units:
        if unit.played:
            enemies.unblock(table, unit)
    together.begin(state)
    run.stage, run.passed = "enemies", None
    table.tell("enemy_turn", "RI-062")


def _wear(table: Table, side: Sequence[Unit]) -> Rule[None]:
    """RI-059, RI-061: at the end of that side's turn."""
    for unit in side:
        if unit.hex in table.state.run.board.fire:
            yield from harm.hurt(table, unit, 1, Blow("fire"), "RI-061")
        perks = perks_of(table.content, unit)
        yield from harm.hurt(table, unit, unit.bleeding + perks.get("wither", 0), Blow("bleed"), "RI-059")
        harm.heal(table, unit, perks.get("regenerate", 0), "RI-064")
    yield from ending.settle(table)


def _enemy_turn(table: Table) -> Rule[None]:
    """RI-062."""
    run, content = table.state.run, table.content
    for unit in run.others:
        place = arrivals.chain_place(content, unit)
        if unit.standing and not unit.played and (run.passed is None or place > run.passed):
            run.passed, run.acting = place, unit.id
            yield from enemies.activate(table, unit)
            run.acting = None
            return
    yield from _wear(table, [unit for unit in run.others if unit.side == "enemy"])
    if run.round >= last_round(table):
        raise ending.MissionOver("out_of_time")
    for unit in run.units:
        unit.boons = [boon for boon in unit.boons if boon.until is None or boon.until > run.round]
        unit.hp = min(unit.hp, max_hp(content, unit))
    run.stage = "events"
