"""Which cards and optional powers may be played at a moment, in which ways, and why the others may not."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from msgspec.structs import asdict

from app.engine import Barred, Message, Option
from app.games.skull_and_shackles import conditions, feasible, labels, sources
from app.games.skull_and_shackles.moments import Moment, Spot, Use
from app.games.skull_and_shackles.schema.effects import AddTrait, Explore, walk
from app.games.skull_and_shackles.schema.powers import Power
from app.games.skull_and_shackles.schema.words import Filter
from app.games.skull_and_shackles.state import Play, Position, Span
from app.games.skull_and_shackles.worth import worth

Refusals = dict[tuple[int, str, str], str]
"""Why a power is not on offer, by seat, source and power."""


def candidates(
    position: Position, moment: Moment, cue: str, in_force: Iterable[Use] | None = None, seat: int | None = None
) -> list[Use]:
    """The optional powers with this timing, anyone's or one seat's. SS-022: none once the turn is cut short."""
    state = position.state
    if state.turn.cut_short:
        return []
    found = sources.in_force(position, moment, cue) if in_force is None else in_force
    uses = list(sources.in_hands(position, moment, cue, seat))
    for use in found:
        if use.power.mode == "may" and seat in (None, use.actor) and not state.heroes[use.actor].dead:
            uses.append(use)
    return uses


class Limits:
    """What bars a play whatever its cost: immunities and prohibitions, which last as long as a window does."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.immune = conditions.immunities(position)
        self._forbidden: dict[int, list[Filter]] = {}

    def obstacle(self, use: Use, span: Span) -> str | None:
        """Why this power cannot be used now, as the end of a `barred.` key."""
        position, power, seat = self.position, use.power, use.actor
        name = (seat, use.source, use.key)
        if not conditions.applies(position, use):
            return "not_now"
        if span.typed and (kind := type_played(position, use)) and (seat, kind) in span.types:
            return "type_limit"
        if use.is_card_play and use.this:
            card = use.this.card
            if span.revealed.count((seat, card)) >= position.state.heroes[seat].hand.count(card):
                return "used"
            if not self.immune.isdisjoint(position.content.cards[card].traits):
                return "immune"
            if seat not in self._forbidden:
                self._forbidden[seat] = conditions.forbidden_cards(position, seat)
            if any(position.content.matches(card, barred) for barred in self._forbidden[seat]):
                return "forbidden"
        elif power.limit != "none" and name in span.powers:
            return "used"
        if power.limit == "turn" and name in position.state.turn.once:
            return "used"
        return None if not power.do or feasible.can_do(position, power.do, as_actor(use)) else "no_effect"

    def plays(self, use: Use, hand: list[str]) -> list[Play]:
        """Each way to pay for a power out of `hand`, less those that add a trait to which the card is immune."""
        position, power = self.position, use.power
        if use.is_card_play and use.this:
            if use.this.card not in hand:
                return []
            hand = without(hand, [use.this.card])
        plays = []
        for verb, paid in feasible.payments(position, power.cost, use, hand) if power.cost else [("", ())]:
            extras: list[tuple[str, tuple[str, ...]]] = [("", ())]
            if power.extra:
                extras += feasible.payments(position, power.extra.cost, use, without(hand, paid))
            for extra, extra_paid in extras:
                for choice in self._choices(power, paid + extra_paid, with_extra=bool(extra)):
                    plays.append(Play(use.actor, use.source, use.key, verb, paid, extra, extra_paid, choice))
        return plays

    def _choices(self, power: Power, paid: tuple[str, ...], *, with_extra: bool) -> list[str]:
        """SS-045: the traits that may be picked; none if the power must add one that is barred."""
        choices = [""]
        if AddTrait not in power.words:
            return choices
        for effect in walk(power.do + (power.extra.do if power.extra and with_extra else ())):
            if isinstance(effect, AddTrait):
                of_paid = [trait for card in paid for trait in self.position.content.cards[card].traits]
                if not self.immune.isdisjoint([*effect.all, *(of_paid if effect.of_paid else ())]):
                    return []
                choices = [trait for trait in effect.one_of if trait not in self.immune] if effect.one_of else choices
        return choices

    def offers(self, uses: Iterable[Use], span: Span, refusals: Refusals | None = None) -> Iterator[Use]:
        """The legal plays among these powers, each bound to one way of paying."""
        for use in uses:
            reason = self.obstacle(use, span)
            plays = [] if reason else self.plays(use, self.position.state.heroes[use.actor].hand)
            if refusals is not None and not plays:
                refusals[use.actor, use.source, use.key] = reason or "cost"
            for play in plays:
                yield bind(use, play)


def without(hand: Iterable[str], cards: Iterable[str]) -> list[str]:
    left = list(hand)
    for card in cards:
        if card in left:
            left.remove(card)
    return left


def as_actor(use: Use) -> Use:
    return replace(use, you=use.actor) if use.power.theirs else use


def bind(use: Use, play: Play) -> Use:
    this = Spot(use.this.card, "hand", use.this.seat) if use.this and use.is_card_play else use.this
    paid = [Spot(card, "hand", play.seat) for card in play.paid + play.extra_paid]
    return Use(use.source, use.key, use.power, use.moment, use.you, this, use.here, use.rank, play, paid)


def type_played(position: Position, use: Use) -> str | None:
    """SS-030, SS-034: only the printed type counts, or the one that a power counts as."""
    if use.is_card_play and use.this:
        return position.content.cards[use.this.card].type
    return use.power.counts_as


def count_in(position: Position, span: Span, use: Use) -> None:
    """SS-024, SS-034, SS-035: note a play against the limits of its check or step."""
    seat, play = use.actor, use.play
    if kind := type_played(position, use):
        span.types.append((seat, kind))
    if not use.is_card_play:
        span.powers.append((seat, use.source, use.key))
    elif use.this and play and not spends_itself(use):
        span.revealed.append((seat, use.this.card))


def spends_itself(use: Use) -> bool:
    power, play = use.power, use.play
    assert play is not None
    costs = ((power.cost, play.verb), (power.extra.cost if power.extra else None, play.extra))
    return any(cost and cost.card == "this" and verb not in ("", "reveal") for cost, verb in costs)


def cards_spent(use: Use) -> list[str]:
    """The cards that leave the hand for a play."""
    play = use.play
    assert play is not None
    spent = [use.this.card] if use.is_card_play and use.this and spends_itself(use) else []
    return [*spent, *(play.paid if play.verb != "reveal" else ()), *(play.extra_paid if play.extra != "reveal" else ())]


def price(position: Position, use: Use) -> float:
    sheet = position.state.sheets[use.actor]
    return sum(worth(position.content, sheet, card) for card in cards_spent(use))


def target_of(source: str, power: str, seat: int) -> dict[str, object]:
    kind, _, name = source.partition(":")
    match kind:
        case "card" | "displayed" | "met":
            return {"card": name, "seat": seat}
        case "character":
            return {"power": power, "seat": seat}
        case "location" | "closed":
            return {"location": name}
        case "ship" | "wrecked":
            return {"ship": True}
    return {"story": True}


def option_for(use: Use, verb: str = "play", label: str = "option.play") -> Option:
    play = use.play
    assert play is not None
    parts = (
        play.source,
        play.power,
        play.verb,
        "+".join(play.paid),
        play.extra,
        "+".join(play.extra_paid),
        play.choice,
    )
    option = Option(verb).labelled(label).at(**target_of(play.source, play.power, play.seat))
    option.id = ":".join((verb, *parts)).rstrip(":")
    card = use.this.card if use.this else None
    return option.showing(
        **asdict(play),
        card=card,
        explores=Explore in use.power.words,
        name=labels.title(use),
        text=labels.power_label(use),
        how=labels.how(use),
    )


def barred_for(position: Position, seat: int, offered: Iterable[Use], refusals: Refusals) -> list[Barred]:
    """Why each card of her hand that is not on offer is not, and likewise her powers that have this timing."""
    usable = {(use.source, "" if use.is_card_play else use.key) for use in offered if use.actor == seat}
    reasons = {(f"card:{card}", ""): "not_now" for card in position.state.heroes[seat].hand}
    for (holder, source, power), reason in refusals.items():
        name = (source, "" if source.startswith("card:") else power)
        if holder == seat and reasons.get(name, "not_now") == "not_now":
            reasons[name] = reason
    return [
        Barred(labels.name_of(source), Message(f"barred.{reason}"), target_of(source, power, seat))
        for (source, power), reason in reasons.items()
        if (source, power) not in usable
    ]
