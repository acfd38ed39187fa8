"""The effects that pick cards out of piles: moving them, searching for them and examining them."""

from __future__ import annotations

from dataclasses import replace

from app.engine import Message, Option, Rule
from app.games.skull_and_shackles import (
    asking,
    box,
    checks,
    conditions,
    costs,
    effects,
    feasible,
    hands,
    labels,
    party,
    piles,
)
from app.games.skull_and_shackles.moments import Spot, Use
from app.games.skull_and_shackles.schema import effects as fx
from app.games.skull_and_shackles.schema.words import Filter
from app.games.skull_and_shackles.state import Deck, ScenarioOver, Table

UNSEEN_AT = (*piles.INTO_LOCATION, *piles.INTO_OWN_DECK, "blessings")


def move_cards(table: Table, effect: fx.MoveCards, use: Use) -> Rule[None]:
    here = conditions.here_of(table, use)
    match effect.zone:
        case "this" | "that" | "paid":
            for spot in feasible.named_spots(effect, use):
                yield from _move_named(table, spot, effect, use)
        case "box":
            # The card being met may have moved her, and what is added on its account still goes to its deck.
            met = use.moment.that and use.moment.that.encounter
            here = met.location if met and not use.here else here
            for _ in range(checks.roll_amount(table, effect.count, use)):
                add_from_box(table, effect.filter, effect.to, use.you, here)
        case "deck" | "location" | "blessings":
            yield from _move_from_deck(table, effect, use, Spot("", effect.zone, use.you, here))
        case _:
            cards = feasible.face_up_cards(table, effect.zone, effect.filter, use.you)
            pile = feasible.FACE_UP_ZONES[effect.zone]
            for card in (yield from _pick(table, cards[::-1] if effect.pick == "top" else cards, effect, use)):
                yield from costs.send(table, Spot(card, pile, use.you), effect.to, use.you, location=here)


def _move_named(table: Table, spot: Spot, effect: fx.MoveCards, use: Use) -> Rule[None]:
    card = table.content.cards[spot.card]
    if not piles.may_go(table, spot, effect.to):
        return
    own = effect.zone == "this" and card.is_boon and spot.pile != "table"
    if own and effect.to == "discard" and card.recharge and spot.pile == "displayed":
        piles.lift(table.state, spot)
        piles.put(table, spot, "waiting", use.you, None)
        yield from costs.stop_waiting(table, spot)
        return
    here = use.here or spot.location or conditions.here_of(table, use)
    yield from costs.send(table, spot, effect.to, use.you, location=here, for_its_power=own, check=use.moment.check)


def add_from_box(table: Table, wanted: Filter, to: str, seat: int, location: str | None) -> None:
    """SS-084, SS-113: a card that goes into a deck is not seen."""
    card = box.turn_up(table, wanted, conditions.kept_out(table) if to in piles.INTO_LOCATION else ())
    if card is None:
        return
    piles.put(table, Spot(card, "gone"), to, seat, location, seen=len(wanted.ids) == 1)
    if to in UNSEEN_AT and len(wanted.ids) != 1:
        party.tell(table, "added", "SS-084", seat, count=1, to=to, location=location)
    else:
        party.tell(table, "card", "SS-084", seat, card=card, origin="box", to=to, location=location)


def _pick(table: Table, cards: list[str], effect: fx.MoveCards, use: Use) -> Rule[list[str]]:
    if effect.pick == "all" or not cards:
        return cards
    count = checks.roll_amount(table, effect.count, use)
    if effect.pick == "top":
        return cards[:count]
    if effect.pick == "random":
        left = list(cards)
        return [left.pop(table.pick(range(len(left)))) for _ in range(min(count, len(cards)))]
    return (yield from pick_for(table, use, cards, effect.zone, effect.to, count, up_to=effect.up_to))


def pick_for(
    table: Table, use: Use, cards: list[str], zone: str, to: str, count: int = 1, *, up_to: bool = False
) -> Rule[list[str]]:
    """She chooses which of `cards`, in one of her piles, a power sends somewhere."""
    gaining = zone != "hand" and to in ("hand", *piles.INTO_OWN_DECK)
    about = {"zone": zone, "to": to, "name": labels.title(use), "count": count}
    return (
        yield from asking.pick_cards(
            table, use.you, "cards", cards, 0 if up_to else count, count, gaining=gaining, **about
        )
    )


def _deck(table: Table, top: Spot) -> Deck:
    deck = piles.deck_at(table.state, top)
    assert deck is not None
    return deck


def _move_from_deck(table: Table, effect: fx.MoveCards, use: Use, top: Spot) -> Rule[None]:
    """SS-074, SS-077, SS-114: a search shows the deck and shuffles it; a forced removal may be the end."""
    state, deck = table.state, _deck(table, top)
    table.reveal()
    cards = [card for card in deck.cards if table.content.matches(card, effect.filter)]
    searching = effect.pick == "chosen"
    if searching:
        cards.sort()
        state.examined = sorted(deck.cards)
        _tell_examined(table, use.you, top, state.examined, "SS-077")
    elif effect.pick != "all" and effect.filter == fx.ANY_CARD:
        count = checks.roll_amount(table, effect.count, use)
        if count > len(deck) and top.pile == "blessings":
            raise ScenarioOver("lost", "time")
        if count > len(deck) and top.pile == "deck":
            hands.die(table, state.heroes[use.you])
            return
        effect = fx.MoveCards(effect.to, effect.zone, pick=effect.pick, count=count)
    picked = yield from _pick(table, cards, effect, use)
    state.examined = []
    for card in picked:
        if card in deck.cards:
            at = deck.cards.index(card)
            deck.seen[at] = True
            yield from costs.send(table, replace(top, card=card, at=at), effect.to, use.you, location=top.location)
    if searching:
        shuffle(table, top)


def deck_name(table: Table, top: Spot) -> Message:
    hero = table.state.sheets[top.seat].character if top.pile == "deck" and top.seat is not None else None
    return Message(f"deck.{top.pile}", {"location": top.location, "hero": hero})


def shuffle(table: Table, top: Spot) -> None:
    piles.shuffle(table, _deck(table, top))
    table.tell("shuffled", "SS-077", deck=deck_name(table, top))


def _tell_examined(table: Table, seat: int, top: Spot, cards: list[str], rule: str) -> None:
    location = top.location if top.pile == "location" else None
    party.tell(table, "examined", rule, seat, cards=cards, deck=deck_name(table, top), location=location)


def _deck_option(table: Table, top: Spot) -> Option:
    if top.pile == "location":
        return Option("location", location=top.location).at(deck=top.location)
    return (
        Option("blessings").at(blessings=True) if top.seat is None else party.hero_option(table.state, "hero", top.seat)
    )


def examine(table: Table, effect: fx.Examine, use: Use) -> Rule[None]:
    """SS-052, SS-076: the cards are shown and stay in their order. A face-up card is the top card."""
    state, content = table.state, table.content
    decks = {_deck_option(table, top): top for top in feasible.decks_to_examine(table, effect, use)}
    if not decks:
        return
    top = decks[(yield from table.propose(use.you, "deck_to_examine", list(decks)))]
    deck = _deck(table, top)
    faceups = state.places[top.location].faceup if top.location else []
    spots = [replace(top, card=faceup.card, pile="faceup") for faceup in faceups]
    spots += [replace(top, card=card, at=at) for at, card in enumerate(deck.cards)]
    wanted = [content.matches(spot.card, effect.filter) for spot in spots]
    spots = spots[: (wanted.index(True) + 1 if any(wanted) else None) if effect.until else effect.count]
    table.reveal()
    for spot in spots[len(faceups) :]:
        deck.seen[spot.at] = True
    _tell_examined(table, use.you, top, [spot.card for spot in spots], "SS-076")
    for spot, is_wanted in zip(spots, wanted, strict=False):
        if is_wanted and effect.then:
            state.examined = [each.card for each in spots]
            about = replace(use.moment, seat=use.you if top.seat is None else top.seat, that=spot)
            yield from effects.run(table, effect.then, replace(use, moment=about, here=top.location or use.here))
    state.examined = []
    if effect.reorder:
        yield from _reorder(table, use.you, deck, sum(spot.pile == top.pile for spot in spots))


def _reorder(table: Table, seat: int, deck: Deck, count: int) -> Rule[None]:
    if not all(deck.seen[:count]):
        return
    for at in range(min(count, len(deck)) - 1):
        left = deck.cards[at:count]
        table.state.examined = left
        choice = yield from table.propose(seat, "reorder", asking.card_options(list(dict.fromkeys(left))))
        deck.put(deck.take(at + left.index(choice["card"])), at, seen=True)
    table.state.examined = []
