"""A room from start to finish: the muster, then each phase of one chapter, with a save and a parley after it."""

from app.engine import Outcome, Rule, Save
from app.games.skull_tales import muster, parley, pursuits, scoring
from app.games.skull_tales.adventure import flow as adventure
from app.games.skull_tales.adventure.ending import ending_of
from app.games.skull_tales.adventure.figures import chapter_of
from app.games.skull_tales.books import bank_prestige, make_captain
from app.games.skull_tales.logbook import Phase, Purser, Ship
from app.games.skull_tales.port import flow as port
from app.games.skull_tales.port.state import Port
from app.games.skull_tales.shelving import shelve, whole_books
from app.games.skull_tales.state import State, Table
from app.games.skull_tales.voyage import flow as voyage
from app.games.skull_tales.voyage.state import Voyage

PHASES = {"port": port.step, "voyage": voyage.step}


def step(table: Table) -> Rule[None]:
    state = table.state
    match state.phase:
        case "muster":
            if (yield from muster.step(table)):
                _begin_phase(table)
        case "port" | "voyage":
            if (yield from PHASES[state.phase](table)):
                _end_phase(table)
        case "adventure":
            if (yield from adventure.step(table)):
                _end_adventure(table)
        case "parley" if state.parleying:
            yield from _parley(table)
        case "parley" if state.adventure.ending is None:
            _begin_phase(table)
        case _:
            _close(table)


def _begin_phase(table: Table) -> None:
    state = table.state
    if state.phase == "parley":
        shelve(state)
    state.phase, state.port, state.voyage = state.log.phase, Port(), Voyage()
    if state.log.captain is None and state.phase != "adventure":
        # Only when the host has benched everyone who had a pirate.
        make_captain(table, state.seats[0], "bench")


def _end_phase(table: Table) -> None:
    """SC-001, SC-003, ST-004."""
    state, order = table.state, chapter_of(table).phases
    bank_prestige(table)
    later: tuple[Phase, ...] = ("voyage", "adventure") if state.phase == "port" else ("adventure",)
    state.log.phase = next((phase for phase in later if phase in order), "adventure")
    table.tell("saved", "SC-001", phase=state.phase)
    state.phase, state.parleying = "parley", state.seats
    table.save_campaign(whole_books(state))


def _end_adventure(table: Table) -> None:
    state = table.state
    state.phase = "parley"
    if not (state.in_campaign and ending_of(table).goes_on):
        return
    pursuits.settle_mission(table)
    bank_prestige(table)
    if scoring.is_last_chapter(table):
        scoring.count_up(table)
    else:
        table.tell("saved", "SC-001", phase="adventure")
        state.parleying = state.seats
        table.save_campaign(_next_save(table))


def _parley(table: Table) -> Rule[None]:
    """The phase's own save came before this parley, so each gift is saved too."""
    if (yield from parley.step(table)):
        table.save_campaign(_next_save(table) if table.state.adventure.ending else whole_books(table.state))


def _close(table: Table) -> None:
    state, ending = table.state, ending_of(table)
    state.phase = "closing"
    if state.in_campaign:
        save = _next_save(table)
        table.save_campaign(save)
        if save.outcome:
            table.end(save.outcome.result, save.outcome.reason, save.outcome.winners)
    if ending.result == "failed":
        table.end("lost", ending.reason)
    table.end("won", ending.result, state.seats)


def _next_save(table: Table) -> Save:
    """The room goes on showing the chapter that it played, so the page is turned on a copy."""
    save, ending = whole_books(table.state), ending_of(table)
    log = save.state
    if not ending.goes_on:
        log.attempt += 1
    elif log.scores:
        # SC-081.
        legends = [score.seat for score in log.scores if score.rank == 1]
        failed = ending.result == "failed"
        save.outcome = Outcome("lost" if failed else "won", legends, "campaign.lost" if failed else "campaign.won")
    else:
        if log.ship is None:
            # SC-007.
            log.ship = Ship()
            Purser(log).note("chapter", "ship", item=log.ship.type)
        save.chapter = log.chapter = log.chapter + 1
        following = table.content.chapter_numbered(log.chapter)
        log.phase = table.content.chapters[following].phases[0] if following else "port"
        log.attempt, log.flag_change = 1, 0
    return save


def rename(state: State, seat: int, name: str) -> None:
    """An undo gives the name again, and must not hand a retired pirate's to the newcomer."""
    retired = [each.name for each in state.adventure.retirements if each.seat == seat]
    if name in retired:
        return
    registre = state.registres[seat]
    if not retired or state.phase != "adventure":
        registre.name = name
        if registre.captain and state.log.captains:
            state.log.captains[-1].name = name
    for character in state.adventure.characters:
        if character.seat == seat and character.role == "pirate":
            character.name = name
