"""Laying out a scenario: the ship and the seating, the locations, where everyone starts, and the first hands."""

from __future__ import annotations

from app.engine import Option, Prompt, Rule
from app.games.skull_and_shackles import box, conditions, party, piles, ships
from app.games.skull_and_shackles.schema.cards import Scenario
from app.games.skull_and_shackles.schema.words import Filter
from app.games.skull_and_shackles.sheets import printed
from app.games.skull_and_shackles.state import Deck, Hero, Place, Table, Turn

BLESSINGS = 30


def plan_voyage(table: Table) -> Rule[str]:
    """SS-004, SS-010, SS-013: the lead picks the ship and the seating for the party. Returns the verb chosen."""
    state = table.state
    options = [Option("sail").showing(card=state.ship.id)]
    options += [Option("ship", card=ship).at(card=ship) for ship in state.log.fleet if ship != state.ship.id]
    options += [party.hero_option(state, "first", seat) for seat in state.order[1:]]
    crew = [state.sheets[seat].character for seat in state.order]
    choice = yield from table.propose(party.lead(table), "voyage", [*options, Option("trade")], heroes=crew)
    if choice.verb == "ship":
        state.ship.id = choice["card"]
    elif choice.verb == "first":
        state.order.insert(0, state.order.pop(state.order.index(choice["seat"])))
    return choice.verb


def lay_out(table: Table) -> None:
    """SS-006 to SS-009."""
    state = table.state
    assert state.scenario is not None
    scenario = table.content.scenarios[state.scenario]
    table.tell("scenario", "SS-005", scenario=state.scenario)
    state.turn, state.gains = Turn(state.order[0], number=0), []
    for seat in state.order:
        sheet = state.sheets[seat]
        state.heroes[seat] = Hero(seat, Deck(sheet.deck, [False] * len(sheet.deck)), location=scenario.anchor)
        sheet.deck = []
    box.take(state, state.ship.id)
    state.ship.anchor, state.villains = scenario.anchor, len(scenario.villains)
    for locations in scenario.locations[: len(state.order)]:
        for location in locations:
            build_location(table, location)
    stack = [card if card and box.take(state, card) else None for card in story_stack(scenario, len(state.places))]
    table.shuffle(stack)
    for place, card in zip(state.places.values(), stack, strict=True):
        place.suspect = bool(scenario.villains)
        if card:
            piles.put_at_location(table, place, card, seen=False)
    _deal(table, state.blessings, {"blessing": BLESSINGS}, [])


def story_stack(scenario: Scenario, locations: int) -> list[str | None]:
    """SS-008: the villains, the henchmen from the top of the list, then copies of the last henchman."""
    last = scenario.henchmen[-1] if scenario.henchmen else None
    return [*scenario.villains, *scenario.henchmen, *[last] * locations][:locations]


def build_location(table: Table, location: str) -> None:
    """SS-007, SS-083."""
    place = table.state.places[location] = Place(location)
    _deal(table, place.deck, dict(table.content.locations[location].cards.items()), conditions.kept_out(table))


def _deal(table: Table, deck: Deck, counts: dict[str, int], kept_out: list[Filter]) -> None:
    for kind, count in counts.items():
        for card in box.deal_several(table, box.of_type(kind), count, kept_out):
            deck.put(card, 0, seen=False)
    piles.shuffle(table, deck)


def place(table: Table) -> Rule[bool]:
    """SS-011, SS-012: all at once, people before bots, each pick a step of its own. True once all have picked."""
    state, prompts = table.state, []
    for hero in state.living:
        if hero.location is None:
            places = list(state.places)
            options = [Option("start", location=location).at(location=location) for location in places]
            prompts.append(Prompt(hero.seat, "start", options, default=[options[state.order.index(hero.seat)].id]))
        elif hero.favored is None and (kinds := _favored_types(table, hero)):
            options = [Option("favored", type=kind) for kind in kinds]
            prompts.append(Prompt(hero.seat, "favored", options, default=[options[0].id]))
    if not prompts:
        return True
    answer = yield from table.ask(*([prompt for prompt in prompts if not table.seating.is_bot(prompt.seat)] or prompts))
    hero = state.heroes[answer.seat]
    if answer.kind == "favored":
        hero.favored = answer.option["type"]
    else:
        hero.location = answer.option["location"]
        party.tell(table, "placed", "SS-011", hero.seat, location=hero.location)
    return False


def _favored_types(table: Table, hero: Hero) -> list[str]:
    """Only a type that the deck holds can be named."""
    held = {table.content.cards[card].type for card in hero.deck.cards}
    return [kind for kind in printed(table.content, table.state.sheets[hero.seat]).favored if kind in held]


def cast_off(table: Table) -> Rule[None]:
    """SS-010, SS-012: the first plunder card and the first hands."""
    state = table.state
    yield from ships.stash(table, state.turn.seat, answered=False)
    for hero in state.living:
        piles.shuffle(table, hero.deck)
        draw_first_hand(table, hero)
    state.turn.number = 1


def draw_first_hand(table: Table, hero: Hero) -> None:
    """SS-012: a hand without the favored type is set aside, and what is set aside ends up shuffled into the deck."""
    deck, size = hero.deck, min(conditions.hand_size(table, hero.seat), len(hero.deck))
    aside: list[str] = []
    table.reveal()
    while True:
        hand = [deck.take() for _ in range(min(size, len(deck)))]
        if len(hand) < size:
            _shuffle_back(table, deck, aside)
            hand += [deck.take() for _ in range(size - len(hand))]
        if hero.favored is None or any(table.content.cards[card].type == hero.favored for card in hand):
            break
        aside += hand
        party.tell(table, "redraw", "SS-012", hero.seat, type=hero.favored)
    if aside:
        _shuffle_back(table, deck, aside)
    hero.hand = hand
    party.tell(table, "drew", "SS-012", hero.seat, cards=hand)


def _shuffle_back(table: Table, deck: Deck, aside: list[str]) -> None:
    while aside:
        deck.put(aside.pop(), 0, seen=False)
    piles.shuffle(table, deck)
