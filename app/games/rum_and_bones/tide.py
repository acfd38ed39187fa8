"""Tide cards: playing them, and step 8.

Who is asked, and whether a prompt is skipped, never depends on what a hand holds: only on its size, which is public.
"""

from collections.abc import Sequence

from app.engine import Option, Prompt, Rule
from app.engine.decks import shuffle_back
from app.games.rum_and_bones import aiming, creatures, powers
from app.games.rum_and_bones.aiming import Use
from app.games.rum_and_bones.content import TideCard
from app.games.rum_and_bones.state import Card, Hand, Pile, Position, Side, Table, Trigger
from app.games.rum_and_bones.vocabulary import Moment


def ask_or_play(table: Table, prompt: Prompt) -> Rule[Option | None]:
    """Ask a prompt of the active side, with its playable cards beside it. None means that a card was played instead."""
    if prompt.forced:
        return prompt.options[0]
    side = table.state.acting
    moments: tuple[Moment, ...] = ("your_turn", "activation") if table.state.activation else ("your_turn",)
    asides = []
    for hand in side.hands:
        playable = plays(table, side, hand.seat, moments)
        if hand.seat == prompt.seat:
            prompt.options = [*prompt.options, *playable]
        elif playable:
            # Optional prompts are listed nowhere but on their own seat's screen.
            asides.append(Prompt(hand.seat, "aside", playable, optional=True))
    answer = yield from table.ask(prompt, *asides)
    if answer.option.verb != "play":
        return answer.option
    yield from play(table, side, answer.seat, answer.option)
    return None


def plays(
    table: Table, side: Side, seat: int, moments: Sequence[Moment], trigger: Trigger | None = None
) -> list[Option]:
    """RB-079: an option for each card of this seat whose condition is met, and each thing that it could target."""
    options: list[Option] = []
    for name in dict.fromkeys(card.id for card in _unspent(side, seat)):
        card = table.content.cards[name]
        if card.when in moments:
            options += aiming.options(table, card, use_of(table, side, seat, card, trigger), "play", card=name)
    return options


def _unspent(side: Side, seat: int) -> list[Card]:
    """RB-107: each copy is played at most once per turn."""
    hand = side.hand_of(seat)
    return [card for card in hand.cards if card not in side.played] if hand else []


def use_of(position: Position, side: Side, seat: int, card: TideCard, trigger: Trigger | None) -> Use:
    activation = position.state.activation
    user = position.state.hero(activation.hero) if activation and card.when == "activation" else None
    return Use(side, seat, user, trigger)


def play(table: Table, side: Side, seat: int, option: Option, trigger: Trigger | None = None) -> Rule[None]:
    """RB-079, RB-080, RB-107: shown, resolved, and only then put away."""
    copy = next(card for card in _unspent(side, seat) if card.id == option["card"])
    card = table.content.cards[copy.id]
    next(hand for hand in side.hands if hand.seat == seat).cards.remove(copy)
    side.resolving.append(copy)
    side.played.append(copy)
    table.reveal()
    table.tell("card.played", "RB-079", side=side.index, seat=seat, card=copy.id)

    yield from powers.resolve(table, card, aiming.aimed(table, use_of(table, side, seat, card, trigger), option))

    side.resolving.remove(copy)
    side.pile("pool" if card.symbols else "discards").append(copy)
    if card.symbols:
        table.tell("card.pooled", "RB-080", side=side.index, card=copy.id, symbols=creatures.symbols(table))


def refill_hands(table: Table, side: Side) -> Rule[None]:
    """RB-078, RB-081: teammates discard at the same time, then draw in turn."""
    answers = yield from table.ask_all([_discard_prompt(hand) for hand in side.hands])
    for hand, answer in zip(side.hands, answers, strict=True):
        if cards := [Card(option["card"], option["copy"]) for option in answer.options]:
            hand.cards = [card for card in hand.cards if card not in cards]
            side.discards += cards
            table.reveal()
            table.tell("cards.discarded", "RB-081", side=side.index, seat=hand.seat, cards=[card.id for card in cards])
    for hand in side.hands:
        draw(table, side, hand, hand.limit)


def _discard_prompt(hand: Hand) -> Prompt:
    options = [Option("discard", card=card.id, copy=card.copy).at(card=card.id, copy=card.copy) for card in hand.cards]
    return Prompt(hand.seat, "discard", options, {"limit": hand.limit}, min=0, max=len(options), default=[])


def draw(table: Table, side: Side, hand: Hand, count: int) -> None:
    """RB-082, RB-106: drawing stops at the hand's limit, or when the deck and the discards have both run out."""
    drawn: list[Card] = []
    for _ in range(min(count, hand.limit - len(hand.cards))):
        if not side.deck and side.discards:
            shuffle_back(table, side.deck, side.discards)
            table.tell("deck.shuffled", "RB-082", side=side.index, count=len(side.deck))
        if side.deck:
            drawn.append(table.draw(side.deck))
    if drawn:
        hand.cards += drawn
        table.tell("cards.drawn", "RB-078", side=side.index, seat=hand.seat, count=len(drawn))
        table.whisper(side.seats, "cards.seen", "RB-078", seat=hand.seat, cards=[card.id for card in drawn])


def take_back(table: Table, side: Side, hand: Hand, name: str, pile: Pile) -> None:
    """RB-083, RB-106. Of two copies, he takes one that could still be played this turn."""
    if len(hand.cards) < hand.limit:
        copy = min((card for card in side.pile(pile) if card.id == name), key=side.played.__contains__)
        side.pile(pile).remove(copy)
        hand.cards.append(copy)
        table.tell("card.taken", "RB-083", side=side.index, seat=hand.seat, card=name, pile=pile)
