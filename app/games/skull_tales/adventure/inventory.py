"""Cards carried, the item limit, and what is in each hand (ST-023, ST-026 to ST-032)."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec import msgpack, structs

from app.engine import Message, Option, Prompt, Rule
from app.games.skull_tales.adventure.figures import square_of, who
from app.games.skull_tales.adventure.state import Card, Character, GroundItem, Square
from app.games.skull_tales.adventure.traits import has_hook, may_use
from app.games.skull_tales.content import Content
from app.games.skull_tales.memo import remembered
from app.games.skull_tales.registre import Hand, Registre
from app.games.skull_tales.schema.sheets import CardSheet
from app.games.skull_tales.state import Table, World

HALF_SLOTS = 6
SIZES = {"full": 2, "half": 1, "none": 0}
OTHER_HAND: dict[Hand, Hand] = {"left": "right", "right": "left"}


def new_card(world: World, kind: str, *, starting: bool = False) -> Card:
    adventure = world.state.adventure
    adventure.serial += 1
    return Card(f"{kind}.{adventure.serial}", kind, starting)


def card_sheet(world: World, card: Card) -> CardSheet:
    return world.content.cards[card.kind]


def card_with(character: Character, card_id: str) -> Card:
    return next(card for card in character.cards if card.id == card_id)


def card_option(verb: str, card: Card, **meaning: object) -> Option:
    return Option(verb, card=card.id, **meaning).at(card=card.id).showing(kind=card.kind)


def is_secret(world: World, card: Card) -> bool:
    return card_sheet(world, card).deck == "search"


def of_decks(world: World, character: Character, *decks: str) -> list[Card]:
    """Starting equipment aside."""
    return [card for card in character.cards if not card.starting and card_sheet(world, card).deck in decks]


def is_loaded(world: World, card: Card) -> bool | None:
    """None for what is no firearm."""
    weapon = card_sheet(world, card).weapon
    return card.fired < weapon.shots if weapon and weapon.shots else None


def half_slots(sheet: CardSheet) -> int:
    """ST-027."""
    return 0 if sheet.worn or sheet.deck == "search" else SIZES[sheet.size]


def burden(world: World, cards: Iterable[Card]) -> int:
    return sum(half_slots(card_sheet(world, card)) for card in cards if not card.starting)


def has_room(content: Content, registre: Registre, kind: str) -> bool:
    """Whether a pirate between adventures could carry one more card."""
    carried = [*registre.equipment, *registre.legendary, kind]
    return sum(half_slots(content.cards[each]) for each in carried) <= HALF_SLOTS


def take_away(character: Character, card: Card) -> None:
    character.cards.remove(card)
    character.hands = {hand: held for hand, held in character.hands.items() if held != card.id}


def discard(world: World, card: Card) -> None:
    """Starting equipment needs no pile: it returns with its owner (ST-204)."""
    if not card.starting:
        world.state.adventure.discards.setdefault(card_sheet(world, card).deck, []).append(card.kind)


def lose_card(table: Table, character: Character, card: Card, rule: str | None) -> None:
    table.reveal()
    take_away(character, card)
    discard(table, card)
    table.tell("card.lost", rule, **who(character), card=card.kind)


def put_down(table: Table, character: Character, card: Card, square: Square, rule: str) -> None:
    take_away(character, card)
    table.state.adventure.ground.append(GroundItem(square, card))
    table.tell("card.dropped", rule, **who(character), card=card.kind, id=card.id, square=square)


def leave_prompt(world: World, character: Character, kind: str, cards: Iterable[Card]) -> Prompt:
    bulky = [card for card in cards if not card.starting and half_slots(card_sheet(world, card))]
    cheapest = min(bulky, key=lambda card: (card_sheet(world, card).deck != "equipment", card_sheet(world, card).price))
    options = [card_option("leave", card) for card in bulky]
    return Prompt(character.seat, kind, options, who(character), default=[f"leave:{cheapest.id}"])


def shed_excess(table: Table, character: Character) -> Rule[None]:
    """ST-028."""
    while burden(table, character.cards) > HALF_SLOTS:
        answer = yield from table.ask(leave_prompt(table, character, "overload", character.cards))
        put_down(table, character, card_with(character, answer.option["card"]), square_of(table, character), "ST-028")
    if cumbersome := _cumbersome(table, character):
        take_in_hand(character, Grip(cumbersome, cumbersome))


def receive(table: Table, character: Character, card: Card) -> Rule[None]:
    character.cards.append(card)
    yield from shed_excess(table, character)


# Hands


class Grip(NamedTuple):
    strong: Card | None
    weak: Card | None


def hands_left(pirate: Character) -> list[Hand]:
    """The strong hand first."""
    hands = (pirate.strong_hand, OTHER_HAND[pirate.strong_hand])
    return [hand for hand in hands if f"{hand}_hand" not in pirate.injuries]


def grip_of(pirate: Character) -> Grip:
    strong, weak = (pirate.hands.get(hand) for hand in (pirate.strong_hand, OTHER_HAND[pirate.strong_hand]))
    return Grip(card_with(pirate, strong) if strong else None, card_with(pirate, weak) if weak else None)


def _cumbersome(world: World, character: Character) -> Card | None:
    """An objective that needs two hands cannot be put away."""
    carried = of_decks(world, character, "objective") if character.role == "pirate" else []
    return next((card for card in carried if card_sheet(world, card).hands == 2), None)


def grips(world: World, pirate: Character) -> list[Grip]:
    """Every way to fill the hands, the most warlike first. ST-181: a lost hand holds nothing."""
    if cumbersome := _cumbersome(world, pirate):
        return [Grip(cumbersome, cumbersome)]
    usable = [card for card in pirate.cards if pirate.role == "pirate" and may_use(pirate, card_sheet(world, card))]
    small = [None, *(card for card in usable if card_sheet(world, card).hands == 1)]
    hands = hands_left(pirate)
    found = [
        Grip(strong, weak)
        for strong in (small if pirate.strong_hand in hands else [None])
        for weak in (small if OTHER_HAND[pirate.strong_hand] in hands else [None])
        if strong is None or strong is not weak
    ]
    if len(hands) == 2 or has_hook(world, pirate):
        found += [Grip(card, card) for card in usable if card_sheet(world, card).hands == 2]
    return sorted(found, key=lambda grip: -_worth(world, grip))


@remembered(by=lambda world, pirate: (world.content, msgpack.encode(structs.replace(pirate, square=None))))
def has_other_grips(world: World, pirate: Character) -> bool:
    return len(grips(world, pirate)) > 1


def _worth(world: World, grip: Grip) -> int:
    """Only to suggest a grip: a blade in the strong hand, then a gun, then anything."""
    worth = 0
    for card, melee_weight, ranged_weight in ((grip.strong, 6, 3), (grip.weak, 2, 3)):
        if card:
            weapon = card_sheet(world, card).weapon
            worth += max(weapon.melee * melee_weight, weapon.ranged * ranged_weight) if weapon else 1
    return worth


def take_in_hand(pirate: Character, grip: Grip) -> None:
    cards = {pirate.strong_hand: grip.strong, OTHER_HAND[pirate.strong_hand]: grip.weak}
    pirate.hands = {hand: card.id for hand in hands_left(pirate) if (card := cards[hand])}


def _grip_option(grip: Grip) -> Option:
    strong, weak = (Message(f"card.{card.kind}" if card else "nothing") for card in grip)
    option = Option(
        "grip", strong=grip.strong.id if grip.strong else "none", weak=grip.weak.id if grip.weak else "none"
    )
    option.showing(in_strong=strong, in_weak=weak)
    return option.labelled("option.grip.both") if grip.strong and grip.strong is grip.weak else option


def hands_prompt(pirate: Character, choices: Iterable[Grip]) -> Prompt:
    options = [_grip_option(grip) for grip in choices]
    return Prompt(pirate.seat, "hands", options, who(pirate), default=[options[0].id])


def apply_grip(table: Table, pirate: Character, option: Option) -> None:
    strong, weak = (None if option[hand] == "none" else card_with(pirate, option[hand]) for hand in ("strong", "weak"))
    before = pirate.hands
    take_in_hand(pirate, Grip(strong, weak))
    if pirate.hands != before:
        held = [card_with(pirate, card).kind for card in dict.fromkeys(pirate.hands.values())]
        table.tell("hands" if held else "hands.empty", "ST-090", **who(pirate), cards=held)


def fill_hands(table: Table, character: Character, choices: Sequence[Grip] | None = None) -> Rule[None]:
    answer = yield from table.ask(hands_prompt(character, choices or grips(table, character)))
    apply_grip(table, character, answer.option)
