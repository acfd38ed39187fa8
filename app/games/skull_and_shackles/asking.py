"""The small questions that many rules put: which cards, which character, which location, yes or no."""

from collections.abc import Sequence
from typing import Any

from app.engine import Message, Option, Prompt, Rule
from app.games.skull_and_shackles import party
from app.games.skull_and_shackles.state import Hero, Table
from app.games.skull_and_shackles.worth import worth


def agrees(table: Table, seat: int, kind: str, yes: str, no: str, /, **params: Any) -> Rule[bool]:
    choice = yield from table.propose(seat, kind, [Option(yes), Option(no)], **params)
    return choice.verb == yes


def card_options(cards: Sequence[str], /, **target: Any) -> list[Option]:
    """Copies of a card are told apart by their number."""
    numbered = [(card, cards[:at].count(card)) for at, card in enumerate(cards)]
    return [Option("card", card=card, copy=copy).at(card=card, copy=copy, **target) for card, copy in numbered]


def pick_cards(
    table: Table,
    seat: int,
    kind: str,
    cards: Sequence[str],
    least: int,
    most: int,
    /,
    *,
    gaining: bool = False,
    **params: Any,
) -> Rule[list[str]]:
    """SS-039: as many as there are, if there are too few. The default gains the best, or gives up the worst."""
    least, most = min(least, len(cards)), min(most, len(cards))
    if most == 0 or (least == most and len(set(cards)) <= 1):
        return list(cards[:least])
    options = card_options(cards, seat=seat, zone=params.get("zone", "hand"))
    sheet = table.state.sheets[seat]
    ranked = sorted(options, key=lambda option: worth(table.content, sheet, option["card"]), reverse=gaining)
    default = [option.id for option in ranked[: most if gaining else least]]
    answer = yield from table.ask(Prompt(seat, kind, options, params, min=least, max=most, default=default))
    return [option["card"] for option in answer.options]


def pick_hero(table: Table, seat: int, heroes: Sequence[Hero], name: Message) -> Rule[Hero]:
    options = [party.hero_option(table.state, "hero", hero.seat) for hero in heroes]
    choice = yield from table.propose(seat, "hero", options, name=name)
    return table.state.heroes[choice["seat"]]


def pick_location(table: Table, seat: int, locations: Sequence[str], name: Message) -> Rule[str]:
    options = [Option("location", location=location).at(location=location) for location in locations]
    choice = yield from table.propose(seat, "location", options, name=name)
    return str(choice["location"])


def asks_for_order(table: Table) -> bool:
    return table.setting(party.decider(table.state), "order") == "ask"


def next_hero(table: Table, heroes: Sequence[Hero]) -> Rule[Hero]:
    """SS-040: the active player orders what is simultaneous."""
    if not asks_for_order(table):
        return heroes[0]
    options = [party.hero_option(table.state, "hero", hero.seat) for hero in heroes]
    choice = yield from table.propose(party.decider(table.state), "next_hero", options)
    return table.state.heroes[choice["seat"]]
