"""Closing a location."""

from __future__ import annotations

from app.engine import Option, Rule
from app.games.skull_and_shackles import (
    box,
    checks,
    conditions,
    costs,
    effects,
    encounters,
    feasible,
    goal,
    labels,
    party,
    piles,
    powers,
)
from app.games.skull_and_shackles.moments import Moment, Use, reading
from app.games.skull_and_shackles.state import Deck, Hero, Place, Table

AUTOMATIC = -1


def _reading(hero: Hero) -> Use:
    return reading(hero.seat, f"location:{hero.location}", here=hero.location)


def attempts(table: Table, hero: Hero) -> list[Option]:
    """SS-039, SS-086: the requirements of her location that she could meet in full."""
    place = party.place_of(table.state, hero)
    if place.closed or conditions.is_forbidden(table, hero.seat, "close"):
        return []
    tasks, use, options = table.content.locations[place.id].to_close, _reading(hero), []
    for number, task in enumerate(tasks):
        if task.cost is None or feasible.payments(table, task.cost, use, hero.hand):
            text = labels.task_label(table.content, place.id, number, party.adventure_number(table))
            option = Option("close", task=number).showing(text=text)
            options.append(
                option.with_odds(checks.unaided_odds(table, task.check, "close", use)) if task.check else option
            )
    if not tasks:
        options.append(Option("close", task=AUTOMATIC).labelled("option.close_freely").with_odds(1.0))
    return [option.showing(location=place.id).at(location=place.id) for option in options]


def meet_requirement(table: Table, hero: Hero, number: int) -> Rule[bool]:
    """SS-086, SS-087: she is committed to one task, with no fallback."""
    place, use = party.place_of(table.state, hero), _reading(hero)
    if number == AUTOMATIC:
        return True
    task, met = table.content.locations[place.id].to_close[number], True
    if task.check:
        met = bool((yield from checks.make(table, task.check, "close", use)).passed)
    elif task.cost:
        met = yield from costs.pay_in_full(table, task.cost, use, labels.name_of(use.source))
    elif task.summon:
        outcome = yield from encounters.summon(table, hero, task.summon)
        met = outcome is not None and outcome[0]
    else:
        yield from effects.run(table, task.do, use)
    if not met:
        party.tell(table, "not_closed", "SS-086", hero.seat, location=place.id)
    return met and not hero.dead


def offer(table: Table, hero: Hero) -> Rule[None]:
    """SS-085: right after defeating a henchman that says so."""
    if options := attempts(table, hero):
        choice = yield from table.propose(hero.seat, "close", [*options, Option("pass")], location=hero.location)
        if choice.verb == "close":
            yield from attempt(table, hero, choice["task"])


def attempt(table: Table, hero: Hero, task: int) -> Rule[None]:
    place = party.place_of(table.state, hero)
    if (yield from meet_requirement(table, hero, task)):
        yield from close(table, place, hero.seat)


def close(table: Table, place: Place, seat: int) -> Rule[bool]:
    """SS-088, SS-089: False if a villain in the deck keeps it open."""
    table.reveal()
    if _holds_villain(table, place):
        _banish_all_but_villains(table, place)
        table.tell("villain_inside", "SS-088", location=place.id)
        return False
    was_open = not place.closed
    if was_open:
        yield from powers.happen(table, Moment("before_closing", seat, location=place.id))
    _banish_all_but_villains(table, place)
    place.suspect = False
    if was_open:
        place.closed, place.guarded = True, False
        party.tell(table, "closed", "SS-089", seat, location=place.id)
        yield from powers.happen(table, Moment("on_closing", seat, location=place.id))
        goal.check(table)
    return True


def _holds_villain(table: Table, place: Place) -> bool:
    cards = [*place.deck.cards, *(faceup.card for faceup in place.faceup)]
    return any(table.content.cards[card].type == "villain" for card in cards)


def _banish_all_but_villains(table: Table, place: Place) -> None:
    cards = [*place.deck.cards, *(faceup.card for faceup in place.faceup)]
    villains = [card for card in cards if table.content.cards[card].type == "villain"]
    box.put_back(table.state, *(card for card in cards if card not in villains))
    place.deck, place.faceup = Deck(villains, [True] * len(villains)), []
    piles.shuffle(table, place.deck)
