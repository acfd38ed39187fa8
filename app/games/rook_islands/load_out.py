"""Between missions, gear moves freely between the stash and the characters (RI-007)."""

from collections.abc import Iterator
from copy import copy

from app.engine import Barred, Message, Option
from app.games.rook_islands import inventory
from app.games.rook_islands.belongings import Arm, Kit, Sheet, Stash
from app.games.rook_islands.content import Content
from app.games.rook_islands.state import State, Table


def _take(content: Content, kit: Kit, stash: Stash, thing: str) -> bool:
    """Whether the kit is still within its limits. A bag or holster takes the place of the one of its kind."""
    if arm := next((arm for arm in stash.weapons if arm.id == thing), None):
        stash.weapons.remove(arm)
        kit.weapons.append(arm)
        return inventory.rearm(content, kit, arm)
    stash.cards.remove(thing)
    if thing in content.items:
        kit.items.append(thing)
    else:
        if old := inventory.holder_of(content, kit, content.holders[thing].kind):
            kit.holders.remove(old)
            stash.cards.append(old)
        kit.holders.append(thing)
    return inventory.within_limits(content, kit)


def _store(content: Content, kit: Kit, stash: Stash, thing: str) -> bool:
    if arm := kit.arm(thing):
        inventory.put_away(kit, stash, arm)
        return inventory.rearm(content, kit)
    (kit.items if thing in content.items else kit.holders).remove(thing)
    stash.cards.append(thing)
    return inventory.within_limits(content, kit)


def choices(state: State, content: Content, sheet: Sheet) -> Iterator[Option | Barred]:
    kit, stash = sheet.kit, state.journal.stash
    spare = {arm.id: arm.card for arm in stash.weapons} | {c: c for c in stash.cards if c not in content.attachments}
    own = {arm.id: arm.card for arm in kit.weapons if not arm.lent} | {c: c for c in kit.items + kit.holders}
    for verb, things, move, otherwise in (("take", spare, _take, "no_room"), ("store", own, _store, "not_empty")):
        for thing, card in things.items():
            trial = Stash(weapons=[copy(arm) for arm in stash.weapons], cards=list(stash.cards))
            if move(content, inventory.copied(kit), trial, thing):
                yield Option(verb, thing=thing).showing(card=card).at(thing=thing)
            else:
                yield Barred(
                    Message(f"option.{verb}", {"card": card}), Message(f"barred.{otherwise}"), {"thing": thing}
                )
    for grip in inventory.legal_grips(content, kit, kit.weapons):
        if grip and list(grip) != kit.hands:
            yield Option("hold", weapons=[arm.id for arm in grip]).showing(cards=[arm.card for arm in grip])
    for arm in (*kit.weapons, *stash.weapons):
        for card in dict.fromkeys(stash.cards):
            if inventory.accepts(content, arm, card):
                yield Option("attach", card=card, weapon=arm.id).showing(onto=arm.card).at(weapon=arm.id)
        for card in dict.fromkeys(arm.attachments):
            yield Option("detach", card=card, weapon=arm.id).showing(onto=arm.card).at(weapon=arm.id)
    for card in dict.fromkeys(stash.cards):
        arms = (*kit.weapons, *stash.weapons)
        if card in content.attachments and not any(inventory.accepts(content, arm, card) for arm in arms):
            yield Barred(Message("option.attach.barred", {"card": card}), Message("barred.no_mount"), {"thing": card})
    if (loan := lent_weapon(state, content)) and not any(arm.lent and arm.card == loan for arm in kit.weapons):
        yield Option("borrow").showing(card=loan)


def carry_out(table: Table, sheet: Sheet, option: Option) -> None:
    content, kit, stash = table.content, sheet.kit, table.state.journal.stash
    match option.verb:
        case "take":
            _take(content, kit, stash, option["thing"])
            table.tell("took", "RI-007", unit=sheet.character, card=option["card"])
        case "store":
            _store(content, kit, stash, option["thing"])
            table.tell("stored", "RI-007", unit=sheet.character, card=option["card"])
        case "hold":
            inventory.hold(kit, option["weapons"])
            table.tell("held", "RI-006", unit=sheet.character, cards=option["cards"])
        case "borrow":
            _borrow(table, sheet)
        case _:
            arm = next(arm for arm in (*kit.weapons, *stash.weapons) if arm.id == option["weapon"])
            was, now = (stash.cards, arm.attachments) if option.verb == "attach" else (arm.attachments, stash.cards)
            was.remove(option["card"])
            now.append(option["card"])
            table.tell(f"{option.verb}ed", "RI-008", unit=sheet.character, card=option["card"], weapon=arm.card)


# What a mission hands out (RI-236)


def lent_weapon(state: State, content: Content) -> str | None:
    loan = content.missions[state.mission].loan
    return loan.weapons[0] if loan else None


def unclaimed_loan(state: State, content: Content) -> str | None:
    card = lent_weapon(state, content)
    arms = inventory.all_arms(state.sheets, state.journal.stash)
    return None if any(arm.lent and arm.card == card for arm in arms) else card


def hand_out_gifts(table: Table) -> None:
    """RI-176."""
    state, content = table.state, table.content
    if card := content.missions[state.mission].gift:
        for seat in state.playing:
            if inventory.owned(state.sheets, state.journal.stash)[card] < content.weapons[card].copies:
                _hand(table, state.sheets[seat], card)
                table.tell("given", "RI-176", unit=state.character(seat), card=card)


def _borrow(table: Table, sheet: Sheet) -> None:
    """RI-182: from whoever had it."""
    state, content = table.state, table.content
    loan = content.missions[state.mission].loan
    assert loan is not None
    for other in state.sheets:
        take_back(
            content, other.kit, state.journal.stash, [arm for arm in other.kit.weapons if arm.card in loan.weapons]
        )
    for holder in loan.holders:
        if not inventory.holder_of(content, sheet.kit, content.holders[holder].kind):
            sheet.kit.lent = holder
    _hand(table, sheet, loan.weapons[0])
    table.tell("lent", "RI-182", unit=sheet.character, card=loan.weapons[0])


def _hand(table: Table, sheet: Sheet, card: str) -> None:
    stash = table.state.journal.stash
    arm = inventory.new_arm(table.state.sheets, stash, card)
    arm.lent = True
    sheet.kit.weapons.append(arm)
    inventory.shed(table.content, sheet.kit, stash, arm)


def take_back(content: Content, kit: Kit, stash: Stash, arms: list[Arm]) -> None:
    """Those of these weapons that were lent, with any lent holster. Their attachments are the team's."""
    lent = [arm for arm in arms if arm.lent]
    for arm in lent:
        kit.weapons.remove(arm)
        stash.cards += arm.attachments
    if lent or kit.lent:
        kit.lent = None
        inventory.shed(content, kit, stash)
