"""Several seats deciding at once (RI-014): whose prompts are open, taking back "done", and duels."""

from collections.abc import Callable, Sequence

from app.engine import Answer, Option, Prompt, Rule
from app.games.rook_islands import dice
from app.games.rook_islands.state import State, Table

OPEN_FLOOR = ("act", "camp", "explore", "resume")
"""The prompts from which a person may also hurry the bots or call a duel."""


def begin(state: State) -> None:
    """Nobody is done yet."""
    state.done, state.staying, state.duel, state.bots_first = [], [], [], False


def ask(
    table: Table, awaited: Sequence[int], menu: Callable[[int], Prompt], asides: Sequence[Prompt] = ()
) -> Rule[Answer | None]:
    """Take the first answer to the `menu` of any awaited seat, or to an aside. None if it concerned the table."""
    state = table.state
    people = [seat for seat in awaited if not table.seating.is_bot(seat)]
    bots_wait = bool(people) and not state.bots_first and all(table.setting(seat, "bots") == "after" for seat in people)
    # Bots answer one at a time, so only the next one's menu is worth building.
    next_bot = [] if bots_wait else [seat for seat in awaited if seat not in people][:1]
    prompts = [menu(seat) for seat in sorted(people + next_bot)]
    prompts += [_resume(seat) for seat in state.done if seat not in state.staying]
    for prompt in prompts:
        if not table.seating.is_bot(prompt.seat) and not prompt.forced and prompt.kind in OPEN_FLOOR:
            hurry = [Option("bots_first")] * (bots_wait and len(people) < len(awaited))
            prompt.options = [*prompt.options, *hurry, *_duel_options(table, prompt.seat)]
    answer = yield from table.ask(*prompts, *asides)
    return None if _about_the_table(table, answer.seat, answer.option.verb) else answer


def _resume(seat: int) -> Prompt:
    # Without `stay`, seats that answer at random would hardly ever all be done at once.
    return Prompt(seat, "resume", [Option("resume"), Option("stay")], optional=True)


def _duel_options(table: Table, seat: int) -> list[Option]:
    duel = table.state.duel
    if seat in duel:
        return [Option("duel_leave"), *[Option("duel_roll")] * (len(duel) > 1)]
    return [Option("duel").showing(started=bool(duel))] if len(table.seating.people) > 1 else []


def _about_the_table(table: Table, seat: int, verb: str) -> bool:
    state = table.state
    match verb:
        case "resume":
            state.done.remove(seat)
            table.tell("resumed", "RI-014", unit=state.character(seat))
        case "stay":
            state.staying.append(seat)
        case "bots_first":
            state.bots_first = True
            table.tell("bots_first", "RI-014", seat=seat)
        case "duel":
            state.duel.append(seat)
            table.tell("duel.joined", "RI-017", seat=seat)
        case "duel_leave":
            state.duel.remove(seat)
            table.tell("duel.left", "RI-017", seat=seat)
        case "duel_roll":
            _duel(table)
        case _:
            return False
    return True


def _duel(table: Table) -> None:
    """RI-017: those who miss drop out, unless all do."""
    state = table.state
    sides, state.duel = sorted(state.duel), []
    while len(sides) > 1:
        hits = [seat for seat in sides if dice.throw(table, "orange", "duel", "RI-017", state.character(seat))[0]]
        sides = hits or sides
    table.tell("duel.won", "RI-017", seat=sides[0])


def team_choice(table: Table, unit: str, spots: Sequence[str]) -> Rule[str]:
    """A hex that the book leaves to the team: the first, unless the table has the lead seat choose."""
    if table.state.journal.team_choices == "fixed":
        return spots[0]
    options = [Option("place", hex=spot).at(hex=spot) for spot in spots]
    picked: str = (yield from table.propose(lead(table), "team_choice", options, unit=unit))["hex"]
    return picked


def lead(table: Table) -> int:
    """The first playing seat held by a person."""
    playing = table.state.playing
    return next((seat for seat in playing if not table.seating.is_bot(seat)), playing[0])
