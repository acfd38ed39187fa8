"""Battles against skeletons and guards."""

from typing import Literal

from msgspec import structs

from app.engine import Option, Prompt, Rule
from app.games.dead_men import ship
from app.games.dead_men.bag import flip
from app.games.dead_men.content import BoostAfterWin
from app.games.dead_men.fatigue import die_if_exhausted
from app.games.dead_men.movement import obstacle, previewed, step_fatigue, take_step
from app.games.dead_men.odds import in_battle_order, odds_against, result_of, risk_against
from app.games.dead_men.powers import powers, scares_skeletons, strength_bonus
from app.games.dead_men.state import MOST_TRACK, Battle, Pirate, Room, Table, Token

DEFEAT_TABLE = {1: "repel", 2: "repel", 3: "retreat", 4: "retreat", 5: "again", 6: "choose"}
"""DM-069: the die rolled after losing to a skeleton."""
SHIFT_RULES = {"hunt": "DM-061", "repelled": "DM-069", "scared": "DM-092"}


def encounter(table: Table, room: Room) -> Rule[None]:
    """DM-064, DM-066: pirates battle at once, one after another, until none shares the room with an enemy."""
    while room.enemies and table.state.pirates_in(room):
        if scarer := skeleton_scarer(table, room):
            yield from scare_skeleton(table, scarer, room)
        else:
            fighter = yield from choose_fighter(table, room)
            yield from battle_on(table, fighter, room)


def skeleton_scarer(table: Table, room: Room) -> Pirate | None:
    """DM-092: the pirate from whom this room's skeletons flee, so that nobody battles them."""
    present = table.state.pirates_in(room) if room.skeletons else []
    return next((pirate for pirate in present if scares_skeletons(table.state, table.content, pirate, room)), None)


def scare_skeleton(table: Table, pirate: Pirate, room: Room) -> Rule[None]:
    skeleton, options = room.skeletons[0], repel_options(table, room)
    choice = yield from table.choose(pirate.seat, "scare", options, pirate=pirate.character, **skeleton.as_enemy)
    yield from send_skeleton(table, skeleton, room, table.state.rooms[choice["room"]], "scared")


def choose_fighter(table: Table, room: Room) -> Rule[Pirate]:
    state = table.state
    first_enemy = in_battle_order(room.enemies)[0]
    options = [
        Option("fighter", seat=pirate.seat)
        .at(pirate=pirate.seat)
        .showing(pirate=pirate.character, risk=risk_against(table.content, pirate, first_enemy, pirate.fatigue))
        .with_odds(odds_against(table.content, pirate, first_enemy))
        for pirate in state.pirates_in(room)
    ]
    choice = yield from table.choose(state.turn.seat, "fighter", options, place=room.place)
    return next(pirate for pirate in state.pirates if pirate.seat == choice["seat"])


def battle_on(table: Table, pirate: Pirate, room: Room) -> Rule[None]:
    """DM-065: he drops his treasure. DM-074: he battles the skeletons, then the guard, while he stays in the room."""
    for treasure in pirate.carried("treasure"):
        pirate.tokens.remove(treasure)
        room.tokens.append(treasure)
        pirate.dropped_treasure = True
        table.tell("dropped", "DM-065", **pirate.who, **room.where, **treasure.as_loot)

    while pirate.room == room.id and room.enemies:
        enemies = unlike(room.skeletons or room.enemies)
        options = [against(table, Option("enemy", token=enemy.id), pirate, enemy) for enemy in enemies]
        choice = yield from table.choose(pirate.seat, "enemy", options, pirate=pirate.character)
        enemy = next(enemy for enemy in room.enemies if enemy.id == choice["token"])
        yield from fight(table, pirate, enemy, room)
    pirate.dropped_treasure = False


def unlike(enemies: list[Token]) -> list[Token]:
    """Their backs are hidden, so there is nothing to choose between two with the same face."""
    faces = [(enemy.kind, enemy.strength) for enemy in enemies]
    return [enemies[faces.index(face)] for face in dict.fromkeys(faces)]


def fight(table: Table, pirate: Pirate, enemy: Token, room: Room) -> Rule[None]:
    """Roll against one enemy until it is beaten, one of the two leaves the room, or the pirate dies."""
    while not (yield from roll_against(table, pirate, enemy, room)) and not pirate.dead:
        after_loss = after_losing_to_skeleton if enemy.is_skeleton else after_losing_to_guard
        choice = yield from after_loss(table, pirate, enemy, room)
        table.state.battle = None
        match choice.verb:
            case "repel":
                yield from send_skeleton(table, enemy, room, table.state.rooms[choice["room"]], "repelled")
                return
            case "retreat":
                yield from retreat(table, pirate, table.state.rooms[choice["room"]], choice["fatigue"])
                return


def roll_against(table: Table, pirate: Pirate, enemy: Token, room: Room) -> Rule[bool]:
    """DM-067, DM-068: one die, the item's bonus and perhaps the track. Return whether he wins."""
    state, content = table.state, table.content
    die, bonus = table.roll(6), strength_bonus(content, pirate)
    battle = Battle(pirate.seat, room.id, enemy.id, enemy.strength, die, bonus, pirate.track, pirate.fatigue)
    state.battle = battle
    both = pirate.who | enemy.as_enemy
    table.tell("battle.rolled", "DM-067", **both, **room.where, die=die, bonus=bonus, total=die + bonus)

    battle.track_used = yield from offer_battle_track(table, pirate, battle)
    result = result_of(content, pirate, battle, battle.track_used)
    if battle.track_used:
        pirate.track = pirate.track_floor
        table.tell("battle.track", "DM-075", **pirate.who, added=battle.track, total=result.total, track=pirate.track)

    if result.won or result.fatal:
        state.battle = None
    if result.won:
        table.tell("battle.won", "DM-067", **both, **room.where, total=result.total)
        flip(table, room, enemy)
        reward_win(table, pirate)
    else:
        pirate.fatigue += result.fatigue
        table.tell("battle.lost", "DM-068", **both, total=result.total, by=result.fatigue, fatigue=pirate.fatigue)
        die_if_exhausted(table, pirate)
    return result.won


def offer_battle_track(table: Table, pirate: Pirate, battle: Battle) -> Rule[bool]:
    """DM-075: all of it or none, once the die is seen. He is asked only when there is something to weigh."""
    kept, used = (result_of(table.content, pirate, battle, with_track) for with_track in (False, True))
    if kept.won or pirate.track == 0:
        return False
    if pirate.track == pirate.track_floor:
        return True
    decisive = used.won or (kept.fatal and not used.fatal)
    if (standing := table.setting(pirate.seat, "track")) != "ask":
        return standing == "always" or (standing == "decisive" and decisive)
    # Offered even when it cannot win the battle: a narrower loss costs less fatigue.
    options = [
        Option("use_track").showing(track=pirate.track, strength=battle.strength, **structs.asdict(used)),
        Option("keep_track").showing(track=pirate.track, strength=battle.strength, **structs.asdict(kept)),
    ]
    params = {"pirate": pirate.character, "die": battle.die, "total": kept.total, "strength": battle.strength}
    default = ["use_track"] if used.won or kept.fatal else None
    answer = yield from table.ask(Prompt(pirate.seat, "track", options, params, default=default))
    return answer.option.verb == "use_track"


def reward_win(table: Table, pirate: Pirate) -> None:
    """DM-098: not in an encounter that he came to with a treasure."""
    gain = sum(power.track for power in powers(table.content, pirate, BoostAfterWin))
    if gain and not pirate.dropped_treasure and pirate.track < MOST_TRACK:
        pirate.track = min(pirate.track + gain, MOST_TRACK)
        table.tell("track.raised", "DM-098", **pirate.who, track=pirate.track, cause="win")


def after_losing_to_skeleton(table: Table, pirate: Pirate, skeleton: Token, room: Room) -> Rule[Option]:
    """DM-069: a die says what follows. DM-071: what cannot be done is rolled again."""
    repel, flee = repel_options(table, room), retreat_options(table, pirate, room)
    again = [against(table, Option("fight"), pirate, skeleton)]
    allowed = {"repel": repel, "retreat": flee, "again": again, "choose": [*repel, *flee, *again]}
    while True:
        die = table.roll(6)
        result = DEFEAT_TABLE[die]
        options = allowed[result]
        rule = "DM-069" if options else "DM-071"
        table.tell("battle.table", rule, **pirate.who, die=die, result=result, possible=bool(options))
        if options:
            kind = "any_result" if result == "choose" else result
            return (yield from table.choose(pirate.seat, kind, options, pirate=pirate.character, kind=skeleton.kind))


def after_losing_to_guard(table: Table, pirate: Pirate, guard: Token, room: Room) -> Rule[Option]:
    """DM-073: he battles again, however hot the room is, or retreats."""
    options = [against(table, Option("fight"), pirate, guard), *retreat_options(table, pirate, room)]
    return (yield from table.choose(pirate.seat, "guard", options, pirate=pirate.character, kind=guard.kind))


def against(table: Table, option: Option, pirate: Pirate, enemy: Token) -> Option:
    """Add to a choice of battle its enemy, the odds of winning the roll, and the risk of dying of it."""
    option.at(token=enemy.id).showing(**enemy.as_enemy, risk=risk_against(table.content, pirate, enemy, pirate.fatigue))
    return option.with_odds(odds_against(table.content, pirate, enemy))


def repel_options(table: Table, room: Room) -> list[Option]:
    return [
        Option("repel", room=to.id).at(room=to.id).showing(place=to.place) for to in ship.adjacent(table.state, room)
    ]


def retreat_options(table: Table, pirate: Pirate, room: Room) -> list[Option]:
    """DM-070: any adjacent room that he may enter, never off the ship."""
    return [
        previewed(table, Option("retreat", room=to.id), pirate, to, step_fatigue(table.content, pirate, room, to))
        for to in ship.adjacent(table.state, room)
        if not obstacle(to, pirate.fatigue)
    ]


def retreat(table: Table, pirate: Pirate, to: Room, gained: int) -> Rule[None]:
    """DM-070. DM-072: an enemy there means another battle."""
    pirate.dropped_treasure = False
    take_step(table, pirate, to, gained, "retreat")
    if not pirate.dead:
        yield from encounter(table, to)


def send_skeleton(
    table: Table, skeleton: Token, origin: Room, to: Room, cause: Literal["repelled", "scared"]
) -> Rule[None]:
    """DM-072: whoever is there battles it at once."""
    shift_skeleton(table, skeleton, origin, to, cause)
    yield from encounter(table, to)


def shift_skeleton(
    table: Table, skeleton: Token, origin: Room, to: Room, cause: Literal["hunt", "repelled", "scared"]
) -> None:
    origin.tokens.remove(skeleton)
    to.tokens.append(skeleton)
    table.tell("skeleton.moved", SHIFT_RULES[cause], **skeleton.as_enemy, origin=origin.id, **to.where, cause=cause)
