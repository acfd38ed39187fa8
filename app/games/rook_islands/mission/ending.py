"""After each thing that happens: conditional events, then the win or the loss."""

from app.engine import Rule
from app.games.rook_islands.mission import effects, escape, objectives
from app.games.rook_islands.mission.perks import perk
from app.games.rook_islands.state import Table


class MissionOver(Exception):
    """Unwinds the rules, since a mission ends at the instant."""

    def __init__(self, lost_by: str | None) -> None:
        self.lost_by = lost_by


def settle(table: Table) -> Rule[None]:
    """RI-012, RI-018, RI-020."""
    run = table.state.run
    while run.due:
        yield from effects.mission_event(table, run.due.pop(0), "RI-012")
    objectives.review(table)
    if run.tallies[0].met:
        raise MissionOver(None)
    if run.doomed:
        raise MissionOver("objective_lost")
    if not any(hero.standing for hero in run.heroes):
        raise MissionOver("objective_lost" if any(hero.status == "exited" for hero in run.heroes) else "all_down")
    if _out_of_reach(table) or escape.is_cut_off(table.state, table.content):
        raise MissionOver("objective_lost")


def _out_of_reach(table: Table) -> bool:
    """RI-173, RI-189."""
    run, mission = table.state.run, table.content.missions[table.state.mission]
    main = mission.objectives[0]
    needs_exit = main.goal == "all_exited" or (main.of is not None and main.of.what == "exited")
    if needs_exit and "exit" not in run.board.tiles.values():
        return True
    if mission.prize and not (
        any(token.kind == "prize" for token in run.tokens) or any(unit.prize and unit.standing for unit in run.units)
    ):
        return True
    return main.goal == "all_exited" and any(
        hero.status == "gone" or (hero.status == "down" and not perk(table.content, hero, "second_wind"))
        for hero in run.heroes
    )
