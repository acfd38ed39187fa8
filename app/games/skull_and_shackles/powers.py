"""Something happens, and powers answer: first those that must, then those that anyone chooses to use."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from app.engine import Option, Prompt, Rule
from app.games.skull_and_shackles import (
    asking,
    conditions,
    costs,
    effects,
    feasible,
    labels,
    offers,
    party,
    sources,
    standing,
)
from app.games.skull_and_shackles.moments import Moment, Use
from app.games.skull_and_shackles.schema import effects as fx
from app.games.skull_and_shackles.state import Span, Table

ORDER_FREE = frozenset(
    {fx.If, fx.AllowClose, fx.AllowSeize, fx.ExploreAgain, fx.Count, fx.Defeat, fx.Undefeat, fx.LeaveFaceup}
    | {fx.Add, fx.Reduce, fx.Increase, fx.ChangeDamage, fx.Instead}
)
"""Words whose order among simultaneous powers is fixed, or changes nothing."""
UNANNOUNCED = frozenset({fx.If, fx.AllowClose, fx.AllowSeize, fx.Instead})
RULE_FOR = {
    "setup": "SS-005",
    "turn_start": "SS-014",
    "turn_end": "SS-021",
    "after_play": "SS-029",
    "after_act": "SS-049",
    "after_roll": "SS-067",
    "damage": "SS-071",
    "structural": "SS-106",
    **dict.fromkeys(("leave", "enter"), "SS-016"),
    **dict.fromkeys(("encountered", "before_act", "defeated", "undefeated", "acquired", "not_acquired"), "SS-042"),
    **dict.fromkeys(("before_closing", "on_closing"), "SS-089"),
}
"""The rule that says when a mandatory power applies, for the log."""


def _never() -> bool:
    return False


def happen(table: Table, moment: Moment, settled: Callable[[], bool] = _never) -> Rule[None]:
    """`settled` says when there is nothing left to answer, such as damage brought to 0."""
    if table.state.heroes[moment.seat].dead and moment.when != "turn_end":
        return
    in_force = sources.in_force(table, moment, moment.when)
    changed = bool(in_force) and (yield from mandatory(table, in_force))
    if offers.candidates(table, moment, moment.when, None if changed else in_force):
        yield from window(table, moment, settled)


def _precedence(use: Use) -> int:
    """Damage takes its type, then grows, then shrinks."""
    words = use.power.words
    return 0 if fx.ChangeDamage in words else 2 if fx.Reduce in words else 1


def mandatory(table: Table, in_force: Sequence[Use], once_in: Span | None = None) -> Rule[bool]:
    """SS-040: each ends before the next starts, in an order that the active player picks. True if any applied.

    A moment that can come up again gives `once_in`, where those that have applied are noted.
    """
    applied = once_in.powers if once_in else []
    musts = (use for use in in_force if use.power.mode == "must" and (use.actor, use.source, use.key) not in applied)
    waiting = sorted(musts, key=_precedence)
    any_applied = False
    while due := [use for use in waiting if _is_due(table, use)]:
        use = yield from _next_power(table, due)
        waiting.remove(use)
        applied.append((use.actor, use.source, use.key))
        if not use.power.words <= UNANNOUNCED:
            party.tell(
                table,
                "power",
                RULE_FOR.get(use.power.when, "SS-040"),
                use.actor,
                source=use.source,
                power=use.key,
                name=labels.title(use),
            )
        yield from carry_out(table, use)
        any_applied = True
    return any_applied


def _is_due(table: Table, use: Use) -> bool:
    if use.power.limit == "turn" and (use.actor, use.source, use.key) in table.state.turn.once:
        return False
    return conditions.applies(table, use) and feasible.can_do(table, use.power.do, offers.as_actor(use))


def _next_power(table: Table, due: list[Use]) -> Rule[Use]:
    first_of_each: dict[tuple[str, int], Use] = {}
    for use in due:
        if not use.power.words <= ORDER_FREE:
            first_of_each.setdefault((use.source, use.you), use)
    if len(first_of_each) < 2 or due[0].power.words <= ORDER_FREE or not asking.asks_for_order(table):
        return due[0]
    options = {
        Option("power", source=use.source, power=use.key, seat=use.you)
        .showing(name=labels.title(use))
        .at(**offers.target_of(use.source, use.key, use.you)): use
        for use in first_of_each.values()
    }
    return options[(yield from table.propose(party.decider(table.state), "next_power", list(options)))]


def carry_out(table: Table, use: Use) -> Rule[None]:
    """Do what a power says, once it is paid for. Every power that is not a standing one passes through here."""
    if use.power.limit == "turn":
        table.state.turn.once.append((use.actor, use.source, use.key))
    acting = offers.as_actor(use)
    yield from effects.run(table, use.power.do, acting)
    if use.power.extra and use.play and use.play.extra:
        yield from effects.run(table, use.power.extra.do, acting)


def window(
    table: Table, moment: Moment, settled: Callable[[], bool] = _never, besides: Callable[[], list[Use]] = list
) -> Rule[None]:
    """Everyone with a legal play is asked at once, until all have passed. `besides` adds powers of another timing.

    A seat that has passed is asked again only if another's play gives her a new one.
    """
    state = table.state
    span = moment.span or Span(typed=bool(state.encounters) or moment.harm is not None)
    limits, passed = offers.Limits(table), set[tuple[int, str]]()
    while not settled():
        optional = offers.candidates(table, moment, moment.when) + besides()
        refusals = offers.Refusals()
        legal = [use for use in limits.offers(optional, span, refusals) if standing.answer(state, use) != "never"]
        seats = dict.fromkeys(use.actor for use in legal if (use.actor, standing.key(use)) not in passed)
        legal = [use for use in legal if use.actor in seats]
        if not legal:
            return
        if always := [use for use in legal if standing.applies_itself(state, use)]:
            yield from play(table, always[0], span)
            continue
        meanings: dict[Option, Use] = {}
        prompts = [_react(table, moment, seat, legal, meanings) for seat in seats]
        for prompt in prompts:
            if not table.seating.is_bot(prompt.seat):
                prompt.barred = offers.barred_for(table, prompt.seat, legal, refusals)
        answer = yield from table.ask(*prompts)
        choice = answer.option
        if choice.verb == "pass":
            passed.update((use.actor, standing.key(use)) for use in legal if use.actor == answer.seat)
        elif choice.verb == "play":
            yield from play(table, meanings[choice], span)
        else:
            standing.give(state, meanings[choice], choice.verb)


def _react(table: Table, moment: Moment, seat: int, legal: list[Use], meanings: dict[Option, Use]) -> Prompt:
    own = [use for use in legal if use.actor == seat]
    plays = {offers.option_for(use, label="option.use"): use for use in own}
    plays = {option: plays[option] for option in {option.id: option for option in plays}.values()}
    once_for_all = standing.options(table.state, own)
    meanings |= plays | once_for_all
    params = {
        **party.named(table.state, moment.seat),
        "when": moment.when,
        "card": moment.card,
        "amount": moment.harm.amount if moment.harm else moment.check.shortfall if moment.check else 0,
        "about": labels.occasion(moment, table.state.sheets[moment.seat].character),
    }
    return Prompt(seat, "react", [*plays, Option("pass"), *once_for_all], params, default=[_advice(moment, plays)])


def _advice(moment: Moment, plays: dict[Option, Use]) -> str:
    """Take what costs nothing, save an evasion or a move, which are matters of taste."""
    for option, use in plays.items():
        if not offers.cards_spent(use) and moment.when != "evasion" and fx.Move not in use.power.words:
            return option.id
    return "pass"


def announce(table: Table, use: Use, span: Span) -> None:
    """A play is final: it counts against the limits, and everyone is told."""
    offers.count_in(table, span, use)
    card = use.this.card if use.this and use.is_card_play else None
    if card and table.state.encounter:
        table.state.encounter.played.append((use.actor, card))
    name = labels.title(use)
    party.tell(table, "played", "SS-029", use.actor, source=use.source, power=use.key, card=card, name=name)


def play(table: Table, use: Use, span: Span) -> Rule[None]:
    """Play a card or use a power, outside the building of a dice pool."""
    announce(table, use, span)
    yield from costs.pay(table, [use], span)
    yield from carry_out(table, use)
    if use.is_card_play and use.this:
        yield from mandatory(table, list(sources.paragraphs(table, use.moment, use.power.when, use.this)))
    if use.moment.afterwards is None:
        yield from after_playing(table, [use])
    else:
        use.moment.afterwards.append(use)


def after_playing(table: Table, uses: Sequence[Use]) -> Rule[None]:
    """SS-029, SS-030, SS-050: after-playing text, then recharge checks, once the check or the effect is over."""
    for use in uses:
        check = use.moment.check
        if use.is_card_play and use.this:
            yield from happen(table, Moment("after_play", use.actor, use.this, check=check, played=[use.this]))
            yield from costs.stop_waiting(table, use.this, check)
        elif kind := use.power.counts_as:
            yield from happen(table, Moment("after_play", use.actor, check=check, counts_as=kind))
