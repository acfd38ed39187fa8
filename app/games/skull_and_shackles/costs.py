"""Paying for powers, and sending a character's card somewhere with every power that has a say in it."""

from __future__ import annotations

from collections.abc import Sequence

from app.engine import Message, Option, Rule
from app.games.skull_and_shackles import checks, feasible, hands, labels, party, piles, powers
from app.games.skull_and_shackles.moments import Moment, Spot, Use
from app.games.skull_and_shackles.schema.words import Cost, Filter
from app.games.skull_and_shackles.state import Check, Span, Table
from app.games.skull_and_shackles.worth import worth

ANSWERED_VERBS = ("discard", "recharge", "bury", "banish", "shuffle_in", "put_on_top")


def send(
    table: Table,
    spot: Spot,
    to: str,
    seat: int,
    *,
    location: str | None = None,
    for_its_power: bool = False,
    check: Check | None = None,
    span: Span | None = None,
) -> Rule[None]:
    """Move a card in the open. For a character's own, `would_move` powers have a say, and `moved` ones answer.

    SS-035: an optional answer serves once in `span`, however many cards move.
    """
    state = table.state
    if not piles.may_go(table, spot, to):
        return
    hers = spot.seat == seat and spot.pile in (*piles.HERO_PILES, "deck")
    if not hers or to not in ANSWERED_VERBS:
        lay(table, spot, to, seat, location)
        return
    played = [spot] if for_its_power else []
    moment = Moment("would_move", seat, spot, check=check, played=played, verb=to, for_its_power=for_its_power)
    yield from powers.happen(table, moment, settled=lambda: moment.that is not spot)
    moved = moment.that
    if moved and piles.is_there(state, moved):
        lay(table, moved, moment.verb, seat, location)
        own = for_its_power and moved is spot
        yield from powers.happen(
            table, Moment("moved", seat, moved, check=check, span=span, verb=moment.verb, for_its_power=own)
        )


def lay(table: Table, spot: Spot, to: str, seat: int, location: str | None = None) -> None:
    """Move a card in the open, with no power answering."""
    origin = spot.pile
    if to != "reveal":
        piles.lift(table.state, spot)
        piles.put(table, spot, to, seat, location)
    shown = "display" if to == "lent" else to
    party.tell(table, "card", "SS-026", seat, card=spot.card, origin=origin, to=shown, location=location)


def pay(table: Table, uses: Sequence[Use], span: Span) -> Rule[None]:
    """Pay for plays that become final together. Their cards all leave the hand before any power can claim one."""
    debts = [(use, cost, verb, spots) for use in uses for cost, verb, spots in _debts(use)]
    for use, _, verb, spots in debts:
        for spot in spots:
            if spot.pile == "hand" and verb != "reveal" and piles.is_there(table.state, spot):
                piles.lift(table.state, spot)
                piles.put(table, spot, "waiting", use.actor, None)
    for use, cost, verb, spots in debts:
        yield from _settle(table, use, cost, verb, spots, span)


def _debts(use: Use) -> list[tuple[Cost, str, list[Spot]]]:
    power, play = use.power, use.play
    assert play is not None
    debts = [(power.cost, play.verb, use.paid[: len(play.paid)])] if power.cost else []
    if power.extra and play.extra:
        debts.append((power.extra.cost, play.extra, use.paid[len(play.paid) :]))
    return [(cost, verb, _owed(cost, use, paid)) for cost, verb, paid in debts]


def _owed(cost: Cost, use: Use, paid: list[Spot]) -> list[Spot]:
    named = use.this if cost.card == "this" else use.moment.that if cost.card == "that" else None
    return [named] if named else paid


def _settle(table: Table, use: Use, cost: Cost, verb: str, spots: list[Spot], span: Span | None = None) -> Rule[None]:
    seat, check = use.actor, use.moment.check
    if cost.card == "top_blessing":
        hands.lose_time(table, cost.count)
        return
    if cost.card == "top_of_deck":
        deck = table.state.heroes[seat].deck
        spots = [Spot(card, "deck", seat) for card in table.peek(deck.cards, cost.count)]
        use.paid += spots
    for spot in spots:
        if cost.card != "this":
            # SS-028: a card spent on another power is not played.
            yield from send(table, spot, "lent" if verb == "display" else verb, seat, check=check, span=span)
        elif verb != "reveal" and not _waits(table, spot, verb, use):
            yield from send(table, spot, verb, seat, for_its_power=True, check=check, span=span)


def _waits(table: Table, spot: Spot, verb: str, use: Use) -> bool:
    """For its recharge check, or, however it was paid for, to be banished as a spell that she cannot cast."""
    if not use.is_card_play or table.content.cards[spot.card].recharge is None:
        return False
    return verb == "discard" or (verb != "display" and not feasible.can_try_recharge(table, use.actor, spot.card))


def stop_waiting(table: Table, spot: Spot, played_on: Check | None = None) -> Rule[None]:
    """SS-050, SS-051: the recharge check of a card that was discarded for its power."""
    seat = spot.seat
    if seat is None or spot.pile != "waiting" or not piles.is_there(table.state, spot):
        return
    fate = "discard"
    if feasible.can_try_recharge(table, seat, spot.card):
        fate = "recharge" if (yield from checks.to_recharge(table, seat, spot)) else "discard"
    elif table.content.cards[spot.card].recharge:
        fate = "banish"
    yield from send(table, spot, fate, seat, for_its_power=True, check=played_on)


def payment_options(table: Table, cost: Cost, use: Use) -> list[Option]:
    """The cheapest first."""
    seat, sheet = use.you, table.state.sheets[use.you]
    ways = feasible.payments(table, cost, use, table.state.heroes[seat].hand)
    options = []
    for verb, cards in sorted(ways, key=lambda way: sum(worth(table.content, sheet, card) for card in way[1])):
        named = cards or [spot.card for spot in _owed(cost, use, [])]
        what = [Message(f"card.{card}") for card in named] or labels.cost_label(cost)
        option = Option("pay", verb=verb, cards=cards).showing(what=what)
        options.append(option.at(card=cards[0], seat=seat) if len(cards) == 1 else option)
    return options


def pay_as_chosen(table: Table, cost: Cost, use: Use, choice: Option) -> Rule[None]:
    """Pay a cost that is no part of a play: that of a `may` effect, or of closing."""
    paid = [Spot(card, "hand", use.you) for card in choice["cards"]] if isinstance(cost.card, Filter) else []
    use.paid = paid
    yield from _settle(table, use, cost, choice["verb"], _owed(cost, use, paid))


def pay_in_full(table: Table, cost: Cost, use: Use, name: Message) -> Rule[bool]:
    options = payment_options(table, cost, use)
    if options:
        yield from pay_as_chosen(table, cost, use, (yield from table.propose(use.you, "pay", options, name=name)))
    return bool(options)
