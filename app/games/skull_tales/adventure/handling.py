"""Change Equipment, Pick Up and Drop (ST-090, ST-092, ST-094)."""

from app.engine import Option, Rule
from app.games.skull_tales.adventure import story
from app.games.skull_tales.adventure.figures import square_options, who, within_reach
from app.games.skull_tales.adventure.inventory import (
    Grip,
    card_option,
    card_with,
    fill_hands,
    grip_of,
    grips,
    has_other_grips,
    is_secret,
    put_down,
    receive,
)
from app.games.skull_tales.adventure.menu import Action, Menu, pay
from app.games.skull_tales.adventure.state import Card, Character
from app.games.skull_tales.state import Table

HANDLING_COST = 1


def offer(menu: Menu) -> None:
    table, character = menu.table, menu.character
    if menu.is_pirate and menu.allows("equip", HANDLING_COST) and has_other_grips(table, character):
        menu.offer(Option("equip"), HANDLING_COST)
    reach = within_reach(table, character)
    for item in table.state.adventure.ground:
        if item.square in reach:
            menu.offer(card_option("pick_up", item.card).at(card=item.card.id, square=item.square), HANDLING_COST)
    if menu.payment("drop", HANDLING_COST):
        for card in character.cards:
            if not is_secret(table, card):
                menu.offer(card_option("drop", card), HANDLING_COST)


def _equip(table: Table, pirate: Character, option: Option) -> Rule[None]:
    pay(table, pirate, option)
    yield from fill_hands(table, pirate)


def _grips_with(table: Table, character: Character, card: Card) -> list[Grip]:
    """A card just picked up may go in hand for free, or stay in the pack, but nothing else may move."""
    now = grip_of(character)
    choices = [
        grip
        for grip in grips(table, character)
        if grip == now
        or (card in grip and grip.strong in (now.strong, card, None) and grip.weak in (now.weak, card, None))
    ]
    return choices if any(card in grip for grip in choices) else []


def _pick_up(table: Table, character: Character, option: Option) -> Rule[None]:
    pay(table, character, option)
    ground = table.state.adventure.ground
    item = next(item for item in ground if item.card.id == option["card"])
    ground.remove(item)
    card = item.card
    table.tell("card.picked", "ST-092", **who(character), card=card.kind, id=card.id, square=item.square)
    yield from receive(table, character, card)
    if taken := _grips_with(table, character, card):
        yield from fill_hands(table, character, taken)
    yield from story.note_object(table, character, card)


def _drop(table: Table, character: Character, option: Option) -> Rule[None]:
    pay(table, character, option)
    own, *around = within_reach(table, character)
    options = square_options([own]) + square_options(around)
    where = yield from table.propose(character.seat, "drop_where", options, kind=option["kind"])
    put_down(table, character, card_with(character, option["card"]), where["square"], "ST-094")


ACTIONS: dict[str, Action] = {"equip": _equip, "pick_up": _pick_up, "drop": _drop}
