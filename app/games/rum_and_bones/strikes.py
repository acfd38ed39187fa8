"""Where hits go: deckhands, bosuns, heroes, then the objective (RB-016 to RB-019)."""

from itertools import product
from math import ceil

from app.engine import Message, Option, Prompt, Rule
from app.games.rum_and_bones import coins, phrases, powers, prizes, prowess, wounds, zones
from app.games.rum_and_bones.blows import Blow, Strike
from app.games.rum_and_bones.board import Zone
from app.games.rum_and_bones.state import Hero, Position, Side, Table


def land(table: Table, strike: Strike, hits: int) -> Rule[None]:
    enemy = table.state.enemy_of(strike.side)
    hits -= _kill_crew(table, strike, enemy, hits)
    wounded: list[Hero] = []
    if hits and enemy.heroes_in(strike.zone):
        hits = yield from _hit_heroes(table, strike, enemy.heroes_in(strike.zone), hits, wounded)
    if hits and not enemy.heroes_in(strike.zone):
        yield from _hit_prize(table, strike, enemy, hits * strike.damage)
    for hero in wounded:
        yield from wounds.let_retaliate(table, hero, strike.zone, strike.culprit)


def _kill_crew(table: Table, strike: Strike, enemy: Side, hits: int) -> int:
    """RB-023, RB-029: one hit each, whatever its damage."""
    dead = enemy.crew_in(strike.zone).first(hits)
    if dead.size:
        left = enemy.crew[strike.zone] - dead
        enemy.set_crew(strike.zone, left)
        figures = phrases.crew(dead)
        table.tell("crew.killed", "RB-017", side=enemy.index, zone=strike.zone, crew=dead, left=left, figures=figures)
        if strike.attack and strike.culprit:
            coins.gain(table, strike.culprit, dead.size, "RB-029")
    return dead.size


def _hit_heroes(table: Table, strike: Strike, heroes: list[Hero], hits: int, wounded: list[Hero]) -> Rule[int]:
    """Return the hits that are left over, and add to `wounded` those who took damage and stand."""
    shares = yield from _share(table, strike, heroes, hits)
    marked = yield from _mark(table, strike, heroes, shares)
    # Hits to spare go with each blow in turn: a hero who is saved and stays is still a target for them (RB-019).
    spare = hits - sum(shares)
    for hero, share in zip(heroes, shares, strict=True):
        if hero.zone != strike.zone:
            spare += share
        elif share:
            blow = Blow((share + spare) * strike.damage, strike.culprit, plunders=strike.attack is not None)
            taken = yield from wounds.strike(table, hero, blow)
            if taken.damage or hero.deployed:
                spare = taken.excess // strike.damage
            if taken.damage and hero.deployed:
                wounded.append(hero)
            if hero.id in marked and strike.culprit and strike.attack and strike.attack.on_hit:
                yield from powers.on_hit(table, strike.culprit, strike.attack.on_hit, hero)
    return spare


def _share(table: Table, strike: Strike, heroes: list[Hero], hits: int) -> Rule[list[int]]:
    """RB-018, RB-019: every way to place all the hits, with none on a hero who is already down."""
    fatal = [ceil(prowess.hp_left(table, hero) / strike.damage) for hero in heroes]
    total = min(hits, sum(fatal))
    ways = [way for way in product(*(range(min(most, total), -1, -1) for most in fatal)) if sum(way) == total]
    options = [_share_option(heroes, way, fatal) for way in ways]
    deadliest = max(ways, key=lambda way: sum((share / most) ** 2 for share, most in zip(way, fatal, strict=True)))
    params = {"zone": strike.zone, "hits": total, "damage": strike.damage}
    default = [options[ways.index(deadliest)].id]
    answer = yield from table.ask(Prompt(_sharer(strike), "share", options, params, default=default))
    return list(answer.option["hits"])


def _share_option(heroes: list[Hero], way: tuple[int, ...], fatal: list[int]) -> Option:
    parts = [
        Message("share.fatal" if hits == most else "share", {"hero": hero.id, "hits": hits})
        for hero, hits, most in zip(heroes, way, fatal, strict=True)
        if hits
    ]
    return Option("share", hits=list(way)).showing(heroes=[hero.id for hero in heroes], parts=parts)


def _mark(table: Table, strike: Strike, heroes: list[Hero], shares: list[int]) -> Rule[list[str]]:
    """RB-018: who suffers the attack's effect. Crew take the plain dice, so that special ones reach the heroes."""
    on_hit = strike.attack.on_hit if strike.attack else None
    room = {hero.id: share for hero, share in zip(heroes, shares, strict=True) if share}
    if on_hit is None or on_hit.face is None or strike.special_hits >= sum(shares):
        return list(room)
    marked: list[str] = []
    for _ in range(strike.special_hits):
        options = [Option("mark", hero=hero).at(hero=hero) for hero in room if marked.count(hero) < room[hero]]
        choice = yield from table.choose(_sharer(strike), "mark", options, face=on_hit.face, skill=strike.skill)
        marked.append(choice["hero"])
    return marked


def _sharer(strike: Strike) -> int:
    return strike.culprit.player if strike.culprit else strike.side.leader


def _hit_prize(table: Table, strike: Strike, enemy: Side, damage: int) -> Rule[None]:
    if creature := zones.creature_in(table.state, strike.zone):
        yield from prizes.damage_creature(table, strike.side, creature, strike.zone, damage)
    elif (objective := zones.objective_in(table, enemy, strike.zone)) and not strike.spares_objectives:
        yield from prizes.damage_objective(table, strike.side, objective, damage)


def hits_to_clear(position: Position, side: Side, zone: Zone) -> int:
    """How many plain hits would leave no enemy of `side` in the zone."""
    enemy = position.state.enemy_of(side)
    figures = enemy.crew_in(zone).size + sum(prowess.hp_left(position, hero) for hero in enemy.heroes_in(zone))
    prize = zones.prize_in(position, side, zone)
    return figures + (prizes.hp_left(position, side, prize) if prize else 0)
