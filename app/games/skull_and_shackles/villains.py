"""Cornering the villain: temporary closing, and its escape."""

from __future__ import annotations

from app.engine import Option, Prompt, Rule
from app.games.skull_and_shackles import asking, box, closing, conditions, goal, hands, party, piles, powers
from app.games.skull_and_shackles.moments import Moment, on_table
from app.games.skull_and_shackles.schema.words import Filter
from app.games.skull_and_shackles.state import Encounter, Hero, Table, TurnCut

BLESSING = Filter(types=("blessing",))


def found(table: Table, met: Encounter) -> Rule[None]:
    """SS-091: all say at once whether they will try; attempts then run one at a time, while they are needed."""
    state = table.state
    if state.villains == 1:
        for place in state.places.values():
            place.suspect = False
    yield from powers.happen(table, Moment("villain_found", met.seat, on_table(met)))
    prompts = [
        _guard_prompt(table, hero, options)
        for hero in state.living
        if _could_guard(table, hero, met) and (options := closing.attempts(table, hero))
    ]
    answers = yield from table.ask_all(prompts)
    tasks = {answer.seat: answer.option for answer in answers if answer.option.verb == "close"}
    while waiting := [
        hero
        for hero in state.living
        if hero.seat in tasks and hero.location == tasks[hero.seat]["location"] and _could_guard(table, hero, met)
    ]:
        hero = yield from asking.next_hero(table, waiting)
        place = party.place_of(state, hero)
        if (yield from closing.meet_requirement(table, hero, tasks.pop(hero.seat)["task"])):
            place.guarded = True
            party.tell(table, "guarded", "SS-091", hero.seat, location=place.id)


def _guard_prompt(table: Table, hero: Hero, attempts: list[Option]) -> Prompt:
    """A standing order takes only a check, which spends no card, and only one that she could pass unaided."""
    options, best = [*attempts, Option("pass")], max(attempts, key=lambda option: option.odds or 0.0)
    if best.odds and table.setting(hero.seat, "guard") == "always":
        options = [best]
    return Prompt(hero.seat, "guard", options, {"location": hero.location}, default=[options[0].id])


def _could_guard(table: Table, hero: Hero, met: Encounter) -> bool:
    if hero.dead or hero.location == met.location or hero.seat == met.seat:
        return False
    place = party.place_of(table.state, hero)
    return not (place.closed or place.guarded)


def reopen(table: Table) -> None:
    """SS-092."""
    if guarded := [place for place in table.state.places.values() if place.guarded]:
        for place in guarded:
            place.guarded = False
        table.tell("reopened", "SS-092", locations=[place.id for place in guarded])


def flee(table: Table, met: Encounter) -> Rule[None]:
    """SS-093, SS-094: defeating it closes its location, unless another villain is there or a card forbids it."""
    place = table.state.places[met.location]
    if met.result == "defeated" and not conditions.is_forbidden(table, met.seat, "close"):
        try:
            closed = yield from closing.close(table, place, met.seat)
        except TurnCut:
            _escape(table, met)
            raise
        place.guarded = not closed and not place.closed
    _escape(table, met)


def _escape(table: Table, met: Encounter) -> None:
    """SS-095 to SS-097."""
    state, defeated = table.state, met.result == "defeated"
    refuges = [
        place
        for place in state.places.values()
        if not (place.closed or place.guarded) or (place.id == met.location and not defeated)
    ]
    if not refuges:
        met.held = False
        state.removed.append(met.card)
        state.villains -= 1
        table.tell("cornered", "SS-097", card=met.card)
        goal.check(table)
        return
    count = len(refuges) - 1
    decoys = [box.deal(table, BLESSING) for _ in range(count)] if defeated else hands.take_blessings(table, count)
    met.held = False
    cards = [met.card, *decoys]
    table.shuffle(cards)
    for place, card in zip(refuges, cards, strict=True):
        place.suspect = True
        if card:
            piles.put_at_location(table, place, card, seen=not count)
    table.tell("escaped", "SS-095" if defeated else "SS-096", card=met.card, locations=[place.id for place in refuges])
