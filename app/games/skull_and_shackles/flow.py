"""A room from start to finish: the muster, the scenario, the rewards and the save."""

from app.engine import Outcome, Rule, Save
from app.games.skull_and_shackles import box, decks, muster, rewards, setup, turn
from app.games.skull_and_shackles.campaign import chapter_of
from app.games.skull_and_shackles.outfitting import Outfitter
from app.games.skull_and_shackles.sheets import next_scenario
from app.games.skull_and_shackles.state import ScenarioOver, Table, Yard


def step(table: Table) -> Rule[None]:
    state = table.state
    match state.phase:
        case "playing":
            try:
                yield from turn.step(table)
            except ScenarioOver as over:
                _end_scenario(table, over)
        case "chart":
            yield from muster.chart(table)
            state.phase = "muster"
        case "muster":
            if (yield from muster.enlist(table)):
                _equip(table)
        case "rewards":
            if (yield from rewards.choose(table)):
                _open_decks(table)
        case "decks":
            if (yield from decks.step(table)):
                state.phase = "over" if state.result else "voyage"
        case "voyage":
            yield from _voyage(table)
        case "placing":
            if (yield from setup.place(table)):
                yield from setup.cast_off(table)
                state.phase = "playing"
        case "over":
            _close(table)


def _equip(table: Table) -> None:
    """Decks are built before the scenario only for a character who is new, or back with gaps."""
    state = table.state
    late = not state.log.begun and state.scenario != next(iter(table.content.story))
    state.log.begun = True
    if late:
        outfitter = Outfitter(table, Yard())
        for seat in state.order:
            for card in table.content.characters[state.sheets[seat].character or ""].suggested:
                outfitter.fetch(state.sheets[seat], card)
        rewards.catch_up(table)
        state.phase = "rewards"
    elif decks.all_legal(table):
        state.phase = "voyage"
    else:
        _open_decks(table)


def _open_decks(table: Table) -> None:
    decks.open_yard(table)
    table.state.phase = "decks"


def _voyage(table: Table) -> Rule[None]:
    verb = yield from setup.plan_voyage(table)
    if verb == "trade":
        _open_decks(table)
    elif verb == "sail":
        setup.lay_out(table)
        table.state.phase = "placing"


def _end_scenario(table: Table, over: ScenarioOver) -> None:
    """SS-097, SS-114: at once, with no end step."""
    state = table.state
    state.result, state.reason = over.result, over.reason
    table.tell(over.result, {"scenario": "SS-097", "time": "SS-114"}.get(over.reason, "SS-115"), reason=over.reason)
    box.put_back(state, *(met.card for met in state.encounters if met.held and not met.copy))
    for pile in (state.encounters, state.checks, state.harms, state.examined):
        pile.clear()
    state.phase = "over"
    if state.in_campaign and state.scenario:
        if state.scenario not in state.log.won:
            state.log.losses = 0 if over.result == "won" else state.log.losses + 1
        rewards.clear_table(table)
        if over.result == "won":
            rewards.grant(table, state.scenario)
        state.phase = "rewards"


def _close(table: Table) -> None:
    state, content = table.state, table.content
    assert state.result is not None
    if state.in_campaign:
        finished = next_scenario(content, state.log) is None
        outcome = Outcome("won", list(table.seats), "campaign") if finished else None
        table.save_campaign(Save(state.log, state.sheets, chapter_of(content, state.log), outcome))
    table.end(state.result, state.reason)
