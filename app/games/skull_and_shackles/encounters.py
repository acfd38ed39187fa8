"""Meeting a card: by exploring, by summoning it, or because a power says so."""

from __future__ import annotations

from app.engine import Option, Rule
from app.games.skull_and_shackles import (
    asking,
    box,
    checks,
    closing,
    conditions,
    costs,
    feasible,
    party,
    piles,
    powers,
    ships,
    villains,
)
from app.games.skull_and_shackles.moments import Moment, Spot, on_table, reading
from app.games.skull_and_shackles.schema import effects as fx
from app.games.skull_and_shackles.schema.words import Filter
from app.games.skull_and_shackles.state import Check, Encounter, EncounterStep, Faceup, Hero, Span, Table, TurnCut

RULE_OF = {
    "defeated": "SS-047",
    "undefeated": "SS-047",
    "acquired": "SS-046",
    "not_acquired": "SS-046",
    "evaded": "SS-044",
}


def explore(table: Table, hero: Hero) -> Rule[None]:
    """SS-017, SS-053: face-up cards come first, one for each exploration, in the order that she picks."""
    state, turn = table.state, table.state.turn
    place = party.place_of(state, hero)
    turn.exploring, turn.again = True, False
    turn.explored += 1
    party.tell(table, "explored", "SS-017", hero.seat, location=place.id)
    if waiting := {faceup.card: faceup for faceup in place.faceup if not faceup.skipped}:
        options = [Option("meet", card=card).at(card=card) for card in waiting]
        faceup = waiting[(yield from table.propose(hero.seat, "faceup", options))["card"]]
        place.faceup.remove(faceup)
        met = Encounter(faceup.card, hero.seat, place.id, faceup=faceup)
    else:
        table.reveal()
        met = Encounter(place.deck.take(), hero.seat, place.id)
    yield from encounter(table, met)
    turn.exploring, turn.span = False, Span(typed=False)
    turn.again = turn.again and feasible.can_explore(table, hero.seat)


def encounter_examined(table: Table, hero: Hero, spot: Spot) -> Rule[None]:
    """SS-076: this is no exploration."""
    state = table.state
    if spot.location is None or spot.pile not in ("location", "faceup") or not piles.is_there(state, spot):
        return
    lying = (each for each in state.places[spot.location].faceup if each.card == spot.card and spot.pile == "faceup")
    met = Encounter(spot.card, hero.seat, spot.location, faceup=next(lying, None))
    piles.lift(state, spot)
    yield from encounter(table, met)


def summon(table: Table, hero: Hero, effect: fx.Summon) -> Rule[tuple[bool, Spot] | None]:
    """SS-078 to SS-081: whether she defeated or acquired the card, and where it went. None if there was none."""
    state = table.state
    if hero.location is None or (state.encounter and state.encounter.summoned):
        return None
    wanted = (yield from ships.roll_for_plunder(table, hero.seat)) if effect.plunder else effect.card
    card = yield from _draw_to_summon(table, hero.seat, wanted)
    if card is None and not wanted.ids:
        return None
    met = Encounter(card or wanted.ids[0], hero.seat, hero.location, summoned=True, copy=card is None)
    spot = yield from encounter(table, met)
    return met.result in ("defeated", "acquired"), spot


def _draw_to_summon(table: Table, seat: int, wanted: Filter) -> Rule[str | None]:
    first = box.turn_up(table, wanted)
    if first is None or len(wanted.ids) == 1:
        return first
    picks = conditions.standing(table, fx.PickSummoned, Moment("always", seat))
    among = max((pick.among for pick, _ in picks if table.content.matches(first, pick.cards)), default=1)
    drawn = [first, *filter(None, [box.turn_up(table, wanted) for _ in range(among - 1)])]
    box.put_back(table.state, *drawn)
    options = [Option("summon", card=card).at(card=card) for card in dict.fromkeys(drawn)]
    card = str((yield from table.propose(seat, "summon", options))["card"])
    box.take(table.state, card)
    return card


def encounter(table: Table, met: Encounter) -> Rule[Spot]:
    """SS-042. Returns where the card went."""
    state, spot = table.state, on_table(met)
    state.encounters.append(met)
    party.tell(table, "encounter", "SS-042", met.seat, card=met.card, location=met.location, summoned=met.summoned)
    try:
        yield from _meet(table, met, spot)
    except TurnCut:
        # SS-022: unless it was already being resolved, it is neither defeated nor undefeated.
        met.result = met.result if met.step == "resolve" else None
        yield from _put_away(table, met, spot)
        raise
    yield from _put_away(table, met, spot)
    hero = state.heroes[met.seat]
    if met.may_close and not met.summoned and hero.location == met.location:
        yield from closing.offer(table, hero)
    return spot


def _meet(table: Table, met: Encounter, spot: Spot) -> Rule[None]:
    state = table.state
    kind = table.content.cards[met.card].type
    if kind == "ship" and party.commander(state) != met.seat:
        party.tell(table, "no_commander", "SS-101", met.seat, card=met.card)
        costs.lay(table, spot, "banish", met.seat)
        return
    if kind == "villain" and not met.summoned:
        yield from villains.found(table, met)
    if kind == "barrier" and len(state.order) == 1 and not (met.summoned or met.faceup):
        yield from _offer_swap(table, met, spot)

    def interrupted() -> bool:
        return met.result == "evaded" or not met.held or state.heroes[met.seat].dead

    last_check: Check | None = None
    steps: tuple[EncounterStep, ...] = ("encountered", "evasion", "before_act", "check", "after_act")
    for step in steps:
        if interrupted():
            break
        met.step = step
        if step == "check":
            last_check = yield from _take_checks(table, met, spot)
        else:
            yield from powers.happen(table, Moment(step, met.seat, spot, check=last_check), settled=interrupted)
    if met.result == "evaded" or not interrupted():
        yield from _resolve(table, met, spot, last_check)
    else:
        met.result = None


def _take_checks(table: Table, met: Encounter, spot: Spot) -> Rule[Check | None]:
    """SS-058: every check is made, in order, even after a failure. SS-120: loot needs none."""
    state, card = table.state, table.content.cards[met.card]
    stages = (card.check, *card.then) if card.check and not card.loot else ()
    check, took_one = None, False
    for number, ways in enumerate(stages, 1):
        if met.result == "defeated" or not met.held or state.heroes[met.seat].dead:
            break
        roller = met.seat if number == len(stages) and not took_one else (yield from _who_rolls(table, met, number))
        took_one |= roller == met.seat
        use = reading(roller, f"card:{met.card}", spot, met.location)
        check = yield from checks.make(table, ways, "acquire" if card.is_boon else "defeat", use, spot)
        met.passed.append(bool(check.passed))
    return check


def _who_rolls(table: Table, met: Encounter, number: int) -> Rule[int]:
    """SS-059: of successive checks, a willing local character may make any but one."""
    state = table.state
    others = [hero.seat for hero in party.locals_of(state, met.location) if hero.seat != met.seat]
    while True:
        options = [Option("myself"), *(party.hero_option(state, "offer", seat) for seat in others)]
        choice = yield from table.propose(met.seat, "who_rolls", options, card=met.card, number=number)
        if choice.verb == "myself":
            return met.seat
        seat: int = choice["seat"]
        about = {**party.named(state, met.seat), "card": met.card, "number": number}
        if table.seating.same_person(seat, met.seat):
            return seat
        if (yield from asking.agrees(table, seat, "take_check", "accept", "refuse", **about)):
            return seat
        others.remove(seat)


def _resolve(table: Table, met: Encounter, spot: Spot, last_check: Check | None) -> Rule[None]:
    """SS-046 to SS-048: a card whose check is "none" is not overcome unless a power says so."""
    card = table.content.cards[met.card]
    met.step = "resolve"
    if met.result != "evaded":
        overcome = met.result == "defeated" if met.result else card.loot or (bool(met.passed) and all(met.passed))
        met.result = (
            ("acquired" if overcome else "not_acquired") if card.is_boon else "defeated" if overcome else "undefeated"
        )
    party.tell(table, met.result, RULE_OF[met.result], met.seat, card=met.card, location=met.location)
    if met.result == "acquired":
        piles.lift(table.state, spot)
        piles.put(table, spot, "hand", met.seat, None)
    if met.result == "defeated" and card.type == "ship":
        yield from ships.stash(table, met.seat)
    yield from powers.happen(table, Moment(met.result, met.seat, spot, check=last_check))
    if met.may_seize and met.held and card.type == "ship":
        yield from ships.offer_to_seize(table, met)


def _put_away(table: Table, met: Encounter, spot: Spot) -> Rule[None]:
    """The card's usual fate, unless a power has already moved it."""
    state, kind = table.state, table.content.cards[met.card].type
    if met.held and kind == "villain" and not met.summoned and met.result in ("defeated", "undefeated"):
        yield from villains.flee(table, met)
    elif met.held and (met.summoned or (met.result in ("defeated", "not_acquired") and kind != "ship")):
        piles.lift(state, spot)
        piles.put(table, spot, "banish", met.seat, None)
    elif met.held:
        _put_back(table, met, spot)
    state.encounters.pop()
    if kind == "villain" and not met.summoned:
        villains.reopen(table)


def _put_back(table: Table, met: Encounter, spot: Spot) -> None:
    """SS-044, SS-047, SS-052."""
    state = table.state
    place = state.places[met.location]
    piles.lift(state, spot)
    if met.faceup:
        faceup, met.faceup = met.faceup, None
        faceup.skipped = faceup.first_exploration
        place.faceup.append(faceup)
        return
    if met.evade_to == "random_open":
        place = state.places[table.pick(feasible.locations(table, "open", None) or [place.id])]
    to = "location_top" if met.evade_to == "top" else "location"
    piles.put(table, spot, to, met.seat, place.id)
    party.tell(table, "card", "SS-044", met.seat, card=met.card, origin="table", to=to, location=place.id)


def leave_faceup(table: Table, met: Encounter, first_exploration: bool) -> Rule[None]:
    """SS-052, SS-053."""
    met.held = False
    earlier = [seat for seat in met.faceup.victims if seat != met.seat] if met.faceup else []
    faceup = Faceup(met.card, met.seat, first_exploration, skipped=first_exploration, earlier_victims=earlier)
    table.state.places[met.location].faceup.append(faceup)
    table.tell("faceup", "SS-052", card=met.card, location=met.location)
    yield from powers.happen(table, Moment("left_faceup", met.seat, Spot(met.card, "faceup", None, met.location)))


def _can_beat(table: Table, seat: int, barrier: str) -> bool:
    """The barrier is tried on as if she were encountering it, so that its own powers count."""
    state, card = table.state, table.content.cards[barrier]
    tried = Encounter(barrier, seat, state.encounters[-1].location, step="check")
    state.encounters.append(tried)
    use = reading(seat, f"card:{barrier}", on_table(tried))
    beaten = all(
        ways and checks.unaided_odds(table, ways, "defeat", use, use.moment.that) for ways in (card.check, *card.then)
    )
    state.encounters.pop()
    return beaten


def _offer_swap(table: Table, met: Encounter, spot: Spot) -> Rule[None]:
    """SS-129: a lone character need not be held for good by a barrier that she cannot beat."""
    state, cards = table.state, table.content.cards
    words = [word for power in cards[met.card].displayed for word in power.do]
    holds_her = any(isinstance(word, fx.Forbid) and "move" in word.actions for word in words)
    if not holds_her or _can_beat(table, met.seat, met.card):
        return
    alike = [name for name, card in cards.items() if card.type == "barrier" and card.deck == cards[met.card].deck]
    beatable = tuple(name for name in alike if _can_beat(table, met.seat, name))
    if not beatable or not (yield from asking.agrees(table, met.seat, "swap", "swap", "pass", card=met.card)):
        return
    if card := box.turn_up(table, Filter(ids=beatable)):
        state.removed.append(met.card)
        met.card = spot.card = card
        party.tell(table, "swapped", "SS-129", met.seat, card=card)
