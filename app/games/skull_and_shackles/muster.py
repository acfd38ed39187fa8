"""Who sails, and where to: the scenario, and a character for each seat that has none."""

from app.engine import Option, Prompt, Rule
from app.games.skull_and_shackles import box, party
from app.games.skull_and_shackles.sheets import next_scenario, scenarios_of
from app.games.skull_and_shackles.state import Table


def chart(table: Table) -> Rule[None]:
    """SS-118, SS-119: the next scenario, or one already won."""
    state, content, log = table.state, table.content, table.state.log
    if state.scenario is None:
        unlocked = [next_scenario(content, log), *(each for each in scenarios_of(content, log) if each in log.won)]
        options = [
            Option("scenario", scenario=each).showing(replay=each in log.won).at(scenario=each)
            for each in unlocked
            if each
        ]
        state.scenario = (yield from table.propose(party.lead(table), "chart", options))["scenario"]
    box.open_deck(table, party.adventure_number(table))


def enlist(table: Table) -> Rule[bool]:
    """SS-001: all at once, people before bots, and all different. True once everyone has a character."""
    state = table.state
    taken = {sheet.character for sheet in state.sheets}
    options = [
        Option("character", character=name).at(character=name) for name in table.content.characters if name not in taken
    ]
    waiting = [seat for seat in state.order if state.sheets[seat].character is None]
    if not waiting:
        return True
    waiting = [seat for seat in waiting if not table.seating.is_bot(seat)] or waiting
    answer = yield from table.ask(
        *(
            Prompt(seat, "character", options, default=[options[at % len(options)].id])
            for at, seat in enumerate(waiting)
        )
    )
    state.sheets[answer.seat].character = answer.option["character"]
    party.tell(table, "chosen", "SS-001", answer.seat)
    return False
