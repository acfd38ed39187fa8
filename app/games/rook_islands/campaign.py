"""How rooms chain into a campaign, and what a save must satisfy to be played."""

from collections import Counter
from collections.abc import Iterable, Mapping

from app.engine import Field, FieldValue, Message, Save
from app.engine.saves import all_known, require
from app.games.rook_islands import inventory
from app.games.rook_islands.belongings import Arm, Journal, Kit, Sheet, Stash
from app.games.rook_islands.content import Content
from app.games.rook_islands.growth import well_rooted
from app.games.rook_islands.options import CampaignOptions, Options
from app.games.rook_islands.state import State

MOST = 999_999


def blank_sheet(seat: int) -> Sheet:
    return Sheet(seat, Kit())


def _first_save(mission: int, options: CampaignOptions | Options, seats: int) -> Save:
    journal = Journal(mission, Stash(), options.friendly_fire, options.team_choices)
    return Save(journal, [blank_sheet(seat) for seat in range(seats)], mission)


def begin(_: Content, options: CampaignOptions, seats: int) -> Save:
    return _first_save(0 if options.tutorial else 1, options, seats)


def next_room(content: Content, save: Save) -> State:
    save = save.copy()
    journal: Journal = save.state
    mission = content.mission_id(journal.mission)
    if mission is None:
        raise ValueError(f"There is no mission {journal.mission}.")
    playing = [sheet.seat for sheet in save.sheets if sheet.seat not in journal.benched]
    return State(journal, save.sheets, mission, playing, in_campaign=True)


def single_room(content: Content, options: Options, seats: int) -> State:
    state = next_room(content, _first_save(options.mission, options, seats))
    state.in_campaign = False
    return state


# The host's corrections


def add_seat(_: Content, save: Save) -> None:
    save.sheets.append(blank_sheet(len(save.sheets)))


def bench(_: Content, save: Save, seat: int, benched: bool) -> None:
    save.state.benched = sorted({*save.state.benched, seat} if benched else {*save.state.benched} - {seat})


def benched(save: Save) -> list[int]:
    return list(save.state.benched)


def correctable(content: Content, sheet: Sheet) -> dict[str, Field]:
    if sheet.character is None:
        return {}

    def named(family: str, ids: Iterable[str]) -> dict[str, Message]:
        return {each: Message(f"{family}.{each}") for each in ids}

    return {
        "xp": Field(Message("field.xp"), sheet.xp, maximum=MOST),
        "madness": Field(Message("field.madness"), sheet.madness, maximum=MOST),
        "talents": Field(Message("field.talents"), list(sheet.talents), choices=named("talent", content.talents)),
        "items": Field(Message("field.items"), list(sheet.kit.items), choices=named("gear", content.items)),
        "holders": Field(Message("field.holders"), list(sheet.kit.holders), choices=named("gear", content.holders)),
    }


def correct(_: Content, save: Save, seat: int, changes: Mapping[str, FieldValue], note: str) -> None:
    sheet = save.sheets[seat]
    for name, value in changes.items():
        setattr(sheet.kit if name in ("items", "holders") else sheet, name, value)
    sheet.notes.append(note)


# Checking a save


def _once(things: Iterable[str], what: str) -> None:
    for thing, count in Counter(things).items():
        require(count == 1, f"the team has the {what} {thing!r} {count} times")


def check(content: Content, save: Save) -> None:
    """Refuse a save that could not be played, naming the cause."""
    journal: Journal = save.state
    sheets: list[Sheet] = save.sheets
    stash = journal.stash
    require(content.mission_id(journal.mission), f"the journal: there is no mission {journal.mission}")
    require(
        journal.mission == save.chapter, f"the journal is at mission {journal.mission}, the campaign at {save.chapter}"
    )
    require(1 <= journal.attempt <= MOST, "the journal: attempts count from 1")
    require(set(journal.benched) < set(range(len(sheets))), "the journal: only its own seats, and not all, may sit out")
    require(0 <= stash.money <= MOST and 0 <= stash.hides <= MOST, f"the stash: money and hides run from 0 to {MOST}")
    all_known("the stash", "leaf", stash.leaves, content.leaves)
    for colour, count in stash.leaves.items():
        most = content.leaves[colour].copies
        require(0 <= count <= most, f"the stash: {colour} leaves run from 0 to {most}")
    all_known("the stash", "card", stash.cards, {*content.attachments, *content.items, *content.holders})
    for arm in stash.weapons:
        _check_weapon(content, "the stash", arm)
        require(not arm.held, f"the stash: {arm.id} cannot be in anyone's hand")
    for seat, sheet in enumerate(sheets):
        require(sheet.seat == seat, f"sheet {seat + 1} says that it belongs to seat {sheet.seat}")
        _check_sheet(content, sheet)
        require(journal.mission or not sheet.character, f"sheet {seat + 1}: the tutorial is for new characters")
    _once((sheet.character for sheet in sheets if sheet.character), "character")
    _once((talent for sheet in sheets for talent in sheet.talents), "talent")
    _once((arm.id for arm in inventory.all_arms(sheets, stash)), "weapon")
    for card, count in inventory.owned(sheets, stash).items():
        require(count <= content.gear(card).copies, f"the team has more copies of {card!r} than there are")


def _check_sheet(content: Content, sheet: Sheet) -> None:
    where, kit = f"sheet {sheet.seat + 1}", sheet.kit
    if sheet.character is None:
        require(sheet == blank_sheet(sheet.seat), f"{where} has entries but no character")
        return
    all_known(where, "character", [sheet.character], content.characters)
    require(0 <= sheet.xp <= MOST and 0 <= sheet.madness <= MOST, f"{where}: XP and madness run from 0 to {MOST}")
    all_known(where, "talent", sheet.talents, content.talents)
    require(well_rooted(content, sheet.talents), f"{where}: each talent needs one of the level below in its tree")
    all_known(where, "item", kit.items, content.items)
    all_known(where, "bag or holster", kit.holders, content.holders)
    require(kit.lent is None, f"{where}: nothing is on loan between missions")
    for arm in kit.weapons:
        _check_weapon(content, where, arm)
    require(inventory.within_limits(content, kit), f"{where}: the gear does not fit in the hands, bag and holsters")


def _check_weapon(content: Content, where: str, arm: Arm) -> None:
    all_known(where, "weapon", [arm.card], content.weapons)
    card, _, number = arm.id.rpartition(".")
    require(
        card == arm.card and number.isdecimal(), f"{where}: a {arm.card} has an id like {arm.card}.1, not {arm.id!r}"
    )
    require(arm == Arm(arm.id, arm.card, arm.attachments, arm.held), f"{where}: {arm.id} is still as in a mission")
    bare = Arm(arm.id, arm.card)
    for attachment in arm.attachments:
        require(inventory.accepts(content, bare, attachment), f"{where}: {arm.id} cannot take {attachment!r}")
        bare.attachments.append(attachment)
