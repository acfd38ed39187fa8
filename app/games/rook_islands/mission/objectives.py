"""Objectives and conditional events, which both watch what happens."""

from typing import NamedTuple

from app.engine import Message
from app.games.rook_islands.content import Content
from app.games.rook_islands.hexes import Hex
from app.games.rook_islands.mission.blows import Blow
from app.games.rook_islands.mission.state import Hero, Tally, Unit
from app.games.rook_islands.mission.terrain import grid_of
from app.games.rook_islands.schema.missions import Happening, Objective
from app.games.rook_islands.state import State, Table


class Deed(NamedTuple):
    what: str
    spot: Hex
    unit: Unit | None = None
    blow: Blow | None = None
    into: str | None = None


class Progress(NamedTuple):
    reached: int
    needed: int
    failed: bool = False

    @property
    def met(self) -> bool:
        return self.reached >= self.needed and not self.failed


def note(table: Table, deed: Deed) -> None:
    state = table.state
    run, mission = state.run, table.content.missions[state.mission]
    for index, (objective, tally) in enumerate(zip(mission.objectives, run.tallies, strict=True)):
        # RI-056: a knocked-out enemy can no longer be killed, so it has to count for a main objective.
        seen = deed._replace(what="killed") if index == 0 and _stands_for_a_kill(objective, deed) else deed
        if objective.of and not tally.met and _matches(table, objective.of, seen):
            _count(table, index, objective, tally, deed)
    for index, event in enumerate(mission.events):
        if event.when and state.team in event.teams and index not in run.happened and _matches(table, event.when, deed):
            run.happened.append(index)
            run.due.append(index)
    run.doomed |= any(_matches(table, pattern, deed) for pattern in mission.lost_if)


def _stands_for_a_kill(objective: Objective, deed: Deed) -> bool:
    body = deed.unit is not None and deed.unit.side == "enemy" and deed.unit.status == "down"
    return body and deed.what == "defeated" and objective.of is not None and objective.of.what == "killed"


def _matches(table: Table, pattern: Happening, deed: Deed) -> bool:
    if pattern.what != deed.what:
        return False
    layout, blow = grid_of(table.content, table.state.mission).layout, deed.blow
    return (
        _is(deed.unit, pattern.unit)
        and _is(blow.by if blow else None, pattern.by)
        and (not pattern.cause or (blow is not None and blow.cause in pattern.cause))
        and (not pattern.weapon or (blow is not None and blow.weapon == pattern.weapon))
        and (not pattern.zip_line or (blow is not None and blow.zip_line))
        and pattern.into in (None, deed.into)
        and (pattern.at in (None, layout.areas.get(deed.spot)) or deed.spot in layout.places.get(pattern.at or "", ()))
    )


def _is(unit: Unit | None, word: str | None) -> bool:
    if word is None or unit is None:
        return word is None
    return (
        word in (unit.board, unit.side)
        or (word == "team" and unit.side != "enemy")
        or (word == "carrier" and unit.prize)
    )


def _count(table: Table, index: int, objective: Objective, tally: Tally, deed: Deed) -> None:
    state = table.state
    if objective.each:
        zones = grid_of(table.content, state.mission).layout.zones
        by = deed.blow.by if deed.blow else None
        which = zones.get(deed.spot) if objective.each == "zone" else by.id if isinstance(by, Hero) else None
        if tally.round != state.run.round:
            tally.round, tally.seen = state.run.round, []
        if which is None or which in tally.seen:
            return
        tally.seen.append(which)
    tally.count = len(tally.seen) if objective.each else tally.count + 1
    now = progress(state, table.content, index)
    if not now.met:
        table.tell(
            "progress", "RI-018", index=index, objective=_name(state, index), count=now.reached, needed=now.needed
        )


def _name(state: State, index: int) -> Message:
    return Message(f"objective.{state.mission}.{index}")


def progress(state: State, content: Content, index: int) -> Progress:
    run, mission = state.run, content.missions[state.mission]
    objective, tally = mission.objectives[index], run.tallies[index]
    left = [unit for unit in run.others if unit.side == "enemy" and unit.status != "down"]
    match objective.goal:
        case "all_defeated":
            return Progress(run.defeated, run.defeated + len(left))
        case "all_exited":
            return Progress(sum(hero.status == "exited" for hero in run.heroes), len(run.heroes))
        case "crops_burnt":
            crops = grid_of(content, state.mission).crops
            return Progress(len(set(run.board.fire).intersection(crops)), len(crops))
        case "ink":
            return Progress(min(max(hero.ink for hero in run.heroes), objective.times), objective.times)
        case "alive":
            alive = any(unit.board == objective.unit for unit in left)
            return Progress(int(alive), 1, failed=not alive)
        case "last_defeated":
            last = tally.met or (not left and objective.unit in run.just_defeated)
            return Progress(int(last), 1, failed=not last and all(unit.board != objective.unit for unit in left))
    if objective.each:
        needed = state.team if objective.each == "character" else len(content.maps[mission.map].zones)
        return Progress(tally.count if tally.met or tally.round == run.round else 0, needed)
    amanitas = objective.of is not None and objective.of.what == "triggered"
    buried = amanitas and tally.count + list(run.board.tiles.values()).count("amanita") < objective.times
    return Progress(min(tally.count, objective.times), objective.times, failed=buried)


def review(table: Table) -> None:
    """Mark what has just been met. A unit that must be alive at the win is looked for only then."""
    state = table.state
    tallies = state.run.tallies
    for index, objective in enumerate(table.content.missions[state.mission].objectives):
        if index == 0 and state.run.doomed:
            continue
        waits = objective.goal == "alive" and not tallies[0].met
        if not tallies[index].met and not waits and progress(state, table.content, index).met:
            tallies[index].met = True
            table.tell("objective", "RI-018", index=index, objective=_name(state, index))
    state.run.just_defeated = []
