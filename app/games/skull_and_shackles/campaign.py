"""How rooms chain into a campaign: the log and the sheets go in, and come out written in."""

from collections import Counter
from typing import Any, get_args

from app.engine import Save
from app.engine.saves import all_known, require
from app.games.skull_and_shackles.box import box_between_scenarios
from app.games.skull_and_shackles.content import Content
from app.games.skull_and_shackles.options import WHOLE_CAMPAIGN
from app.games.skull_and_shackles.outfitting import gaps
from app.games.skull_and_shackles.schema.cards import FeatKind
from app.games.skull_and_shackles.sheets import MOST_CHARACTERS, Log, Sheet, boxes, next_scenario, scenarios_of
from app.games.skull_and_shackles.sources import is_source
from app.games.skull_and_shackles.state import Ship, State


def begin(content: Content, options: Any, seats: int) -> Save:
    log = Log([content.campaign.first_ship], only=None if options.adventure == WHOLE_CAMPAIGN else options.adventure)
    return Save(log, [Sheet(seat) for seat in range(seats)], chapter=1)


def chapter_of(content: Content, log: Log) -> int:
    scenarios, coming = scenarios_of(content, log), next_scenario(content, log)
    return scenarios.index(coming) + 1 if coming else len(scenarios)


def _room(content: Content, log: Log, sheets: list[Sheet]) -> State:
    order = [sheet.seat for sheet in sheets if not sheet.benched]
    return State(log, sheets, Ship(log.fleet[-1]), order=order, box=box_between_scenarios(content, log, sheets))


def next_room(content: Content, save: Save) -> State:
    """SS-128."""
    save = save.copy()
    if next_scenario(content, save.state) is None:
        raise ValueError("Every scenario of this campaign has been won.")
    state = _room(content, save.state, save.sheets)
    state.in_campaign = True
    return state


def single_room(content: Content, options: Any, seats: int) -> State:
    state = _room(content, Log([content.campaign.first_ship]), [Sheet(seat) for seat in range(seats)])
    state.scenario = options.scenario
    return state


def add_seat(_: Content, save: Save) -> None:
    """SS-124: her player makes a character when the next room opens."""
    save.sheets.append(Sheet(len(save.sheets)))


def bench(content: Content, save: Save, seat: int, sits_out: bool) -> None:
    """SS-124: her deck is a record while she sits out. On her return she takes the cards that are still in the box."""
    sheet: Sheet = save.sheets[seat]
    if sheet.benched and not sits_out:
        in_box = Counter(box_between_scenarios(content, save.state, save.sheets))
        sheet.deck = sorted((Counter(sheet.deck) & in_box).elements())
    sheet.benched = sits_out


def benched(save: Save) -> list[int]:
    return [sheet.seat for sheet in save.sheets if sheet.benched]


def check(content: Content, save: Save) -> None:
    """Refuse a save that could not be played, naming the cause."""
    log: Log = save.state
    sheets: list[Sheet] = save.sheets
    _check_log(content, log)
    chapter = chapter_of(content, log)
    require(save.chapter == chapter, f"the log is at chapter {chapter}, the campaign at {save.chapter}")
    require(1 <= len(sheets) <= MOST_CHARACTERS, f"a party has 1 to {MOST_CHARACTERS} characters, not {len(sheets)}")
    require(len(benched(save)) < len(sheets), "somebody has to play")
    for seat, sheet in enumerate(sheets):
        require(sheet.seat == seat, f"sheet {seat + 1} says that it belongs to seat {sheet.seat}")
        _check_sheet(content, log, sheet)
    for character, count in Counter(sheet.character for sheet in sheets if sheet.character).items():
        require(count == 1, f"{count} seats play {character!r}")
    for card, left in box_between_scenarios(content, log, sheets).items():
        require(left >= 0, f"the party has more copies of {card!r} than the box ever held")


def _check_log(content: Content, log: Log) -> None:
    all_known("the log", "adventure", filter(None, [log.only]), content.adventures)
    all_known("the log", "scenario", log.won, content.scenarios)
    last = max(adventure.number for adventure in content.adventures.values())
    first = max((content.adventure_of(scenario).number for scenario in log.won), default=0)
    require(first <= log.opened <= last, f"the log: the highest deck in the box must be from {first} to {last}")
    require(log.fleet, "the log: the fleet has no ship")
    ships = [name for name, card in content.cards.items() if card.type == "ship" and card.deck <= log.opened]
    all_known("the log", "ship in the box", log.fleet, ships)
    require(len(set(log.fleet)) == len(log.fleet), "the log: a ship is ticked twice")


def _check_sheet(content: Content, log: Log, sheet: Sheet) -> None:
    where = f"sheet {sheet.seat + 1}"
    all_known(where, "character", [each.character for each in sheet.fallen], content.characters)
    all_known(where, "scenario", [*sheet.won, *(each.scenario for each in sheet.fallen)], content.scenarios)
    if sheet.character is None:
        blank = Sheet(sheet.seat, benched=sheet.benched, fallen=sheet.fallen)
        require(sheet == blank, f"{where} has entries but no character")
        return
    all_known(where, "character", [sheet.character], content.characters)
    roles = [name for name, role in content.roles.items() if role.character == sheet.character]
    all_known(where, f"role of {sheet.character}", filter(None, [sheet.role]), roles)
    for kind in get_args(FeatKind):
        rows = boxes(content, sheet, kind)
        all_known(where, f"row of {kind} feats", sheet.ticked(kind), rows)
        for row, count in sheet.ticked(kind).items():
            require(0 <= count <= rows[row], f"{where}: the {kind} row {row!r} has {rows[row]} boxes, not {count}")
    boons = [name for name, card in content.cards.items() if card.is_boon and card.deck <= log.opened]
    all_known(where, "boon in the box", sheet.deck, boons)
    for kind, gap in gaps(content, sheet).items():
        require(gap >= 0, f"{where}: the deck has {-gap} {kind} too many for its card list")
    for key in sheet.standing:
        source, _, power = key.partition("|")
        require(power and is_source(content, source), f"{where}: there is no power called {key!r}")
