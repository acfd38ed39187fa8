"""Steps: where a pirate may go, what it costs him, and leaving the ship."""

from typing import Literal

from app.engine import Message, Option
from app.games.dead_men import ship
from app.games.dead_men.content import CarryLightly, Content
from app.games.dead_men.deckhands import SWARM
from app.games.dead_men.ending import check_victory
from app.games.dead_men.fatigue import after_breather, die_if_exhausted, is_fatal, too_hot_from
from app.games.dead_men.odds import enemies_facing, odds_against, risk_against
from app.games.dead_men.powers import endurance, powers
from app.games.dead_men.state import Exit, Pirate, Room, State, Table

Destination = Room | Exit
Gait = Literal["walk", "run", "retreat"]

RUN_FATIGUE = 2
RULES = {"walk": "DM-020", "run": "DM-021", "retreat": "DM-070"}


def destinations(state: State, origin: Room | None) -> list[Destination]:
    """DM-020: what lies one step from a room, or from the boats."""
    if origin is None:
        return [state.rooms[way_out.room] for way_out in ship.usable_exits(state)]
    return [*ship.adjacent(state, origin), *(way_out for way_out in state.exits if way_out.room == origin.id)]


def destination(state: State, name: str) -> Destination:
    return state.rooms.get(name) or next(way_out for way_out in state.exits if way_out.id == name)


def obstacle(to: Destination, fatigue: int) -> Message | None:
    """Why a pirate with this fatigue cannot step there, if he cannot."""
    if isinstance(to, Exit):
        return None
    if to.deckhands >= SWARM:  # DM-059
        return Message("barred.swarm_ahead", {"deckhands": to.deckhands})
    if to.fire >= too_hot_from(fatigue):  # DM-034
        return Message("barred.too_hot_ahead", {"fatigue": fatigue, "fire": too_hot_from(fatigue)})
    return None


def heat(content: Content, pirate: Pirate, origin: Room | None, to: Destination) -> int:
    """DM-032: the rise in fire. DM-079: the whole fire for a looter, unless he carries lightly (DM-095)."""
    if isinstance(to, Exit):
        return 0
    if origin is None or (pirate.looting and not powers(content, pirate, CarryLightly)):
        return to.fire
    return max(0, to.fire - origin.fire)


def step_fatigue(content: Content, pirate: Pirate, origin: Room | None, to: Destination) -> int:
    return max(0, heat(content, pirate, origin, to) - endurance(content, pirate, "move"))


def run_fatigue(content: Content, pirate: Pirate, origin: Room | None, via: Room, to: Destination) -> tuple[int, int]:
    """DM-021: the fatigue of each step. DM-091: endurance counts once, off the first points gained."""
    whole = heat(content, pirate, origin, via) + heat(content, pirate, via, to) + RUN_FATIGUE
    first = step_fatigue(content, pirate, origin, via)
    return first, max(0, whole - endurance(content, pirate, "move")) - first


def previewed(table: Table, option: Option, pirate: Pirate, to: Destination, gained: int) -> Option:
    """Add to a move what it will cost, and the odds of the battle that it leads to."""
    fatigue = pirate.fatigue + gained
    fatal = is_fatal(fatigue)
    leaves = isinstance(to, Exit) and not fatal
    enemies = enemies_facing(table.state, table.content, pirate, to) if isinstance(to, Room) and not fatal else []
    option.at(room=to.id).showing(
        place=to.where["place"],
        fatigue=gained,
        fatigue_after=after_breather(fatigue) if leaves else fatigue,
        fatal=fatal,
        leaves=leaves,
        delivers=leaves and pirate.looting,
        enemies=len(enemies),
        enemy=enemies[0].kind if enemies else None,
        strength=enemies[0].strength if enemies else 0,
        risk=risk_against(table.content, pirate, enemies[0], fatigue) if enemies else 0,
    )
    return option.with_odds(odds_against(table.content, pirate, enemies[0])) if enemies else option


def take_step(table: Table, pirate: Pirate, to: Destination, gained: int, how: Gait, item: str | None = None) -> None:
    """DM-036: a fatal step kills him where he arrives, before any breather or battle."""
    origin = pirate.room or _boat_at(table.state, to.id)
    if isinstance(to, Room):
        pirate.room = to.id
    else:
        pirate.room, pirate.exit = None, to.id
    pirate.fatigue += gained
    cost = {"gained": gained, "fatigue": pirate.fatigue, "item": item}
    table.tell("moved", RULES[how], **pirate.who, how=how, origin=origin, **to.where, **cost)
    die_if_exhausted(table, pirate)
    if isinstance(to, Exit) and not pirate.dead:
        leave_ship(table, pirate)


def _boat_at(state: State, room: str) -> str:
    return next(way_out.id for way_out in state.exits if way_out.room == room)


def leave_ship(table: Table, pirate: Pirate) -> None:
    """DM-080: his treasure is safe for good. DM-037: he takes a breather."""
    state = table.state
    for treasure in pirate.carried("treasure"):
        pirate.tokens.remove(treasure)
        state.removed.append(treasure)
        state.delivered += 1
        table.tell(
            "treasure.delivered", "DM-080", **pirate.who, delivered=state.delivered, needed=state.treasures_needed
        )
        if state.delivered == state.treasures_needed and any(other.room for other in state.pirates):
            table.tell("treasure.enough", "DM-087")
    was, pirate.fatigue = pirate.fatigue, after_breather(pirate.fatigue)
    table.tell("breather", "DM-037", **pirate.who, was=was, fatigue=pirate.fatigue)
    check_victory(table)
