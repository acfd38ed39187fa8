"""The one executor: what each word of the vocabulary does. Standing words are read in `conditions`."""

from __future__ import annotations

from dataclasses import replace

from app.engine import Option, Rule
from app.games.skull_and_shackles import (
    asking,
    checks,
    conditions,
    costs,
    damage,
    encounters,
    feasible,
    goal,
    handling,
    hands,
    labels,
    movement,
    party,
    piles,
    pool,
    setup,
    ships,
)
from app.games.skull_and_shackles.moments import Moment, Spot, Use
from app.games.skull_and_shackles.schema import effects as fx
from app.games.skull_and_shackles.state import Harm, Hero, ScenarioOver, Span, Table

INTERACTIVE = (fx.Summon, fx.Check)
"""With these, the order in which characters act can matter: each may spend cards to help the next."""


def run(table: Table, effects: fx.Effects, use: Use) -> Rule[None]:
    """SS-039: an instruction that cannot be followed is ignored."""
    for effect in effects:
        if table.state.heroes[use.you].dead and _needs_her(effect):
            continue
        if isinstance(effect, pool.POOL_WORDS):
            checks.amend(table, effect, use)
        elif isinstance(effect, fx.If):
            holds = conditions.holds(table, effect.condition, use)
            yield from run(table, effect.then if holds else effect.otherwise, use)
        elif feasible.can_do(table, (effect,), use):
            yield from _do(table, effect, replace(use, tallied=False) if use.tallied else use)


def _needs_her(effect: fx.Effect) -> bool:
    """SS-075: the dead neither act nor choose, but a card goes on doing what does not concern them."""
    match effect:
        case fx.ForCharacters() | fx.AtLocations():
            return effect.pick == "chosen"
        case fx.MoveCards():
            return (effect.zone, effect.to) not in (("this", "banish"), ("blessings", "blessings_discard"))
    return not isinstance(effect, fx.If | fx.RollDie | fx.Structural | fx.LosePlunder | fx.Count | fx.Win | fx.Lose)


def _do(table: Table, effect: fx.Effect, use: Use) -> Rule[None]:
    state, moment = table.state, use.moment
    hero, here = state.heroes[use.you], conditions.here_of(table, use)
    match effect:
        case fx.Reroll():
            yield from checks.reroll(table, effect.count, use)
        case fx.RechargeCheck():
            yield from _recharge_a_discard(table, effect, use)
        case fx.Summon():
            if outcome := (yield from encounters.summon(table, hero, effect)):
                won, spot = outcome
                about = replace(moment, that=spot)
                yield from run(table, effect.won if won else effect.lost, replace(use, moment=about))
        case fx.Encounter() if moment.that:
            state.examined = []
            yield from encounters.encounter_examined(table, hero, moment.that)
        case fx.Explore():
            yield from encounters.explore(table, hero)
        case fx.ExploreAgain():
            state.turn.again = True
        case fx.Damage():
            yield from damage.deal(table, _harmful(table, "damage", effect, use))
        case fx.Structural():
            yield from ships.deal_structural(table, _harmful(table, "structural", effect, use))
        case fx.Reduce() | fx.Increase() | fx.ChangeDamage():
            _change_harm(table, effect, use)
        case fx.Draw():
            hands.draw(table, hero, checks.roll_amount(table, effect.count, use))
        case fx.MoveCards():
            yield from handling.move_cards(table, effect, use)
        case fx.Examine():
            yield from handling.examine(table, effect, use)
        case fx.Shuffle():
            own = effect.deck == "own"
            handling.shuffle(table, Spot("", "deck", hero.seat) if own else Spot("", "location", location=here))
        case fx.Instead():
            options = [Option("verb", verb=verb) for verb in effect.by if verb != moment.verb]
            moment.verb = (yield from table.propose(use.you, "instead", options, card=moment.card))["verb"]
        case fx.Substitute():
            yield from _substitute(table, use)
        case fx.Evade() | fx.Defeat() | fx.Undefeat() | fx.LeaveFaceup() | fx.AllowClose() | fx.AllowSeize():
            yield from _steer_encounter(table, effect, use)
        case fx.May() | fx.ChooseOne() | fx.Check() | fx.RollDie() | fx.ForCharacters() | fx.AtLocations():
            yield from _branch(table, effect, use)
        case _:
            yield from _change_world(table, effect, use)


def _recharge_a_discard(table: Table, effect: fx.RechargeCheck, use: Use) -> Rule[None]:
    cards = feasible.rechargeable(table, effect.filter, use)
    (card,) = yield from handling.pick_for(table, use, cards, "discards", "recharge")
    spot = Spot(card, "discards", use.you)
    if (yield from checks.to_recharge(table, use.you, spot)):
        yield from costs.send(table, spot, "recharge", use.you)


def _substitute(table: Table, use: Use) -> Rule[None]:
    moment, spared = use.moment, use.moment.that
    (card,) = yield from handling.pick_for(table, use, feasible.substitutes(table, use), "hand", moment.verb)
    if spared and spared.pile == "waiting":
        piles.lift(table.state, spared)
        piles.put(table, spared, "hand", use.you, None)
    moment.that = Spot(card, "hand", use.you)


def _harmful(table: Table, when: str, effect: fx.Damage | fx.Structural, use: Use) -> Moment:
    kind = effect.type if isinstance(effect, fx.Damage) else "structural"
    amount = checks.roll_amount(table, effect.amount, use)
    seat = party.decider(table.state) if table.state.heroes[use.you].dead else use.you
    harm = Harm(seat, amount, kind, use.source, use.this.card if use.this else None)
    return Moment(when, seat, use.this, harm=harm, span=Span())


def _change_harm(table: Table, effect: fx.Reduce | fx.Increase | fx.ChangeDamage, use: Use) -> None:
    harm = use.moment.harm
    if harm is None:
        return
    match effect:
        case fx.Reduce():
            harm.amount = 0 if effect.amount == "all" else max(0, harm.amount - effect.amount)
            table.tell("reduced", "SS-071", amount=harm.amount)
        case fx.Increase():
            harm.amount += checks.roll_amount(table, effect.amount, use)
        case fx.ChangeDamage():
            harm.type = effect.type if effect.type and harm.type != "structural" else harm.type
            harm.irreducible |= effect.irreducible
            harm.buries |= effect.buries


def _steer_encounter(table: Table, effect: fx.Effect, use: Use) -> Rule[None]:
    met = table.state.encounter
    if met is None:
        return
    match effect:
        case fx.Evade():
            met.result = "evaded"
            if not met.summoned:
                options = [Option("to", to=to) for to in effect.to]
                met.evade_to = (yield from table.propose(use.you, "evade_to", options, card=met.card))["to"]
        case fx.Defeat():
            met.result = "defeated"
            if use.moment.when == "after_roll":
                checks.amend(table, effect, use)
        case fx.Undefeat() if met.step != "resolve":
            met.result = "undefeated"
        case fx.LeaveFaceup():
            yield from encounters.leave_faceup(table, met, effect.first_exploration)
        case fx.AllowClose():
            met.may_close = True
        case fx.AllowSeize():
            met.may_seize = True


def _change_world(table: Table, effect: fx.Effect, use: Use) -> Rule[None]:
    state, name = table.state, labels.name_of(use.source)
    hero = state.heroes[use.you]
    match effect:
        case fx.Move():
            places = feasible.destinations(table, hero.seat, effect.to)
            at_random = effect.pick == "random"
            to = table.pick(places) if at_random else (yield from asking.pick_location(table, hero.seat, places, name))
            yield from movement.move(table, hero, to)
        case fx.EndTurn():
            hands.cut_turn(table)
        case fx.BuildLocation() if effect.location not in state.places:
            setup.build_location(table, effect.location)
            table.tell("built", "SS-083", location=effect.location)
            yield from run(table, effect.then, replace(use, here=effect.location))
        case fx.Stash():
            for _ in range(effect.count):
                yield from ships.stash(table, hero.seat, answered=use.moment.when != "stashed")
        case fx.PlunderTo():
            wanted = yield from ships.roll_for_plunder(table, hero.seat)
            handling.add_from_box(table, wanted, effect.to, hero.seat, conditions.here_of(table, use))
        case fx.LosePlunder():
            for _ in range(effect.count):
                ships.lose_plunder(table)
        case fx.Repair():
            ships.repair(table)
        case fx.Revive():
            dead = [each for each in state.heroes.values() if each.dead]
            hands.revive(
                table, (yield from asking.pick_hero(table, hero.seat, dead, name)), effect.cards, hero.location
            )
        case fx.Count():
            state.counter = max(0, state.counter + effect.amount)
            table.tell("counter", "SS-005", amount=effect.amount, total=state.counter)
            goal.check(table)
        case fx.Win():
            raise ScenarioOver("won", "scenario")
        case fx.Lose():
            raise ScenarioOver("lost", "story")


def _branch(table: Table, effect: fx.Effect, use: Use) -> Rule[None]:
    name = labels.name_of(use.source)
    match effect:
        case fx.May():
            yield from _may(table, effect, use)
        case fx.ChooseOne():
            options = [
                Option("branch", index=index).showing(text=labels.effects_label(branch))
                for index, branch in enumerate(effect.of)
                if feasible.can_do(table, branch, use)
            ]
            choice = yield from table.propose(use.you, "branch", options, name=name)
            yield from run(table, effect.of[choice["index"]], use)
        case fx.Check():
            check = yield from checks.make(table, effect.check, "other", use, _caller(use))
            yield from run(table, effect.passed if check.passed else effect.failed, use)
        case fx.RollDie():
            face = checks.roll_amount(table, f"1d{effect.sides}", use)
            yield from run(table, next((row.then for row in effect.rows if face <= row.up_to), ()), use)
        case fx.ForCharacters():
            yield from _for_characters(table, effect, use)
        case fx.AtLocations():
            places = feasible.locations(table, effect.where, conditions.here_of(table, use))
            if effect.pick == "chosen":
                useful = [place for place in places if feasible.can_do(table, effect.then, replace(use, here=place))]
                places = [(yield from asking.pick_location(table, use.you, useful, name))]
            for place in [table.pick(places)] if effect.pick == "random" else places:
                yield from run(table, effect.then, replace(use, here=place))


def _caller(use: Use) -> Spot | None:
    """SS-068: the card that a check is against when this power calls for it. The party's ship is one."""
    kind, _, name = use.source.partition(":")
    return Spot(name, "gone") if kind in ("ship", "wrecked") else use.this


def _may(table: Table, effect: fx.May, use: Use) -> Rule[None]:
    if feasible.may_be_done(table, effect, use):
        options = costs.payment_options(table, effect.cost, use) if effect.cost else [Option("accept")]
        about = {"name": labels.name_of(use.source), "text": labels.effects_label((effect,)), "card": use.moment.card}
        choice = yield from table.propose(use.you, "may", [*options, Option("pass")], **about)
        if choice.verb != "pass":
            use = replace(use)
            if effect.cost:
                yield from costs.pay_as_chosen(table, effect.cost, use, choice)
            yield from run(table, effect.then, use)
            return
    yield from run(table, effect.otherwise, use)


def _for_characters(table: Table, effect: fx.ForCharacters, use: Use) -> Rule[None]:
    """SS-041, SS-079: one after another, each with her own rolls and her own summoned card."""
    heroes: list[Hero] = feasible.characters(table, effect.who, use)
    if effect.pick == "chosen":
        useful = [hero for hero in heroes if feasible.can_do(table, effect.then, replace(use, you=hero.seat))]
        heroes = [(yield from asking.pick_hero(table, use.you, useful, labels.name_of(use.source)))]
    elif effect.pick == "random":
        heroes = [table.pick(heroes)]
    order_matters = any(isinstance(word, INTERACTIVE) for word in fx.walk(effect.then))
    while heroes := [hero for hero in heroes if not hero.dead]:
        hero = (yield from asking.next_hero(table, heroes)) if order_matters else heroes[0]
        heroes.remove(hero)
        yield from run(table, effect.then, replace(use, you=hero.seat))
