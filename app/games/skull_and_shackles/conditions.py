"""Reading a position: whether a condition holds, what an amount comes to, and the standing effects."""

from collections.abc import Iterator
from typing import Any, TypeVar

from app.games.skull_and_shackles import party, sources
from app.games.skull_and_shackles.moments import Moment, Spot, Use, on_table
from app.games.skull_and_shackles.schema.effects import Forbid, GainSkill, HandSize, Immune, KeepOut, Word
from app.games.skull_and_shackles.schema.words import Amount, Condition, Filter, Formula, Quantity, Roll, roll_of
from app.games.skull_and_shackles.sheets import lineage, skill_of, talents_of
from app.games.skull_and_shackles.state import Check, Position

W = TypeVar("W", bound=Word)
Form = tuple[int, int, tuple[str, ...]]
"""A skill's die, its modifier, and the traits that it gives a check."""

ABOUT_THE_CHECK = {
    "combat",
    "traits",
    "purpose",
    "against",
    "roller",
    "played",
    "set_by",
    "fails_by_at_most",
    "die_at_least",
}
AS_CARDS_SAY = {"faceup": "location", "lent": "displayed"}


def here_of(position: Position, use: Use) -> str | None:
    return use.here or position.state.heroes[use.you].location


def applies(position: Position, use: Use) -> bool:
    return use.power.condition is None or holds(position, use.power.condition, use)


def holds(position: Position, condition: Condition, use: Use) -> bool:
    check = use.moment.check
    for part, wanted in condition.parts:
        if part not in ABOUT_THE_CHECK:
            if not _holds(position, part, wanted, use):
                return False
        elif check is None or not _holds_of_check(position, part, wanted, use, check):
            return False
    return True


def cards_played(check: Check) -> Iterator[tuple[int, str, str]]:
    """The seat, the card and its power, for each card played on a check."""
    for play in check.staged:
        kind, _, card = play.source.partition(":")
        if kind == "card":
            yield play.seat, card, play.power


def _holds_of_check(position: Position, part: str, wanted: Any, use: Use, check: Check) -> bool:
    state, content = position.state, position.content
    match part:
        case "combat":
            return bool(check.pool.combat == wanted)
        case "traits":
            return any(trait in check.pool.traits for trait in wanted)
        case "purpose":
            return check.purpose in wanted
        case "against":
            return _is_such(position, check.against, wanted)
        case "roller":
            return party.is_meant(state, wanted, use.you, here_of(position, use), state.heroes[check.seat])
        case "played":
            powers = (sources.power_named(content, state.sheets[p.seat], p.source, p.power) for p in check.staged)
            return any(content.matches(card, wanted) for _, card, _ in cards_played(check)) or any(
                _passes_for(power.counts_as, wanted) for power in powers
            )
        case "set_by":
            return any(
                content.matches(card, wanted)
                and sources.power_named(content, state.sheets[seat], f"card:{card}", power).when == "set_skill"
                for seat, card, power in cards_played(check)
            )
        case "fails_by_at_most":
            return bool(0 < check.shortfall <= wanted)
    return any(face >= wanted for face in check.faces)


def _holds(position: Position, part: str, wanted: Any, use: Use) -> bool:
    state, content, moment = position.state, position.content, use.moment
    match part:
        case "card":
            return _is_such(position, moment.card, wanted) or _passes_for(moment.counts_as, wanted)
        case "any_of":
            return any(holds(position, each, use) for each in wanted)
        case "unless":
            return not holds(position, wanted, use)
        case "verb":
            return moment.verb in wanted
        case "damage":
            return moment.harm is not None and moment.harm.type in wanted
        case "this_in":
            return _lies_in(position, use.this, wanted)
        case "that_in":
            return _lies_in(position, moment.that, wanted)
        case "during":
            step = state.encounter.step if state.encounter else f"{state.turn.step}_step"
            return step in wanted
        case "you_played":
            staged = [(seat, card) for seat, card, _ in cards_played(moment.check)] if moment.check else []
            played = staged + (state.encounter.played if state.encounter else [])
            return any(seat == use.you and content.matches(card, wanted) for seat, card in played)
        case "paid":
            return any(content.matches(spot.card, wanted) for spot in use.paid)
        case "paid_by":
            return use.play is not None and use.play.verb in wanted
        case "has_skill":
            return any(has_skill(position, use.you, skill, moment) for skill in wanted)
        case "proficient":
            return wanted in talents_of(content, state.sheets[use.you]).proficiencies
        case "holds":
            return any(content.matches(card, wanted) for card in state.heroes[use.you].hand)
        case "at":
            return here_of(position, use) in wanted
        case "adventure_at_least":
            return bool(party.adventure_number(position) >= wanted)
        case "characters_at_most":
            return bool(len(state.order) <= wanted)
        case "characters_at_least":
            return bool(len(state.order) >= wanted)
        case "counter_at_least":
            return state.counter >= fixed(position, wanted, use)
        case "plunder_at_least":
            return len(state.ship.plunder) >= fixed(position, wanted, use)
    return bool(_is_true(position, part, use) == wanted)


def _is_true(position: Position, part: str, use: Use) -> bool:
    state = position.state
    hero = state.heroes[use.you]
    match part:
        case "for_its_power":
            return use.moment.for_its_power
        case "summoned":
            return state.encounter is not None and state.encounter.summoned
        case "alone":
            return len(party.locals_of(state, hero.location)) == 1
        case "own_turn":
            return state.turn.seat == use.you
        case "commanding":
            return party.commander(state) == use.you
        case "aboard":
            return party.is_aboard(state, hero)
        case "open":
            return (here := here_of(position, use)) is not None and not state.places[here].closed
        case "wrecked":
            return state.ship.wrecked
        case "top_blessing_matches":
            return use.this is not None and state.blessings_discard[-1:] == [use.this.card]
        case "all_closed":
            return all(place.closed for place in state.places.values())
        case "villains_banished":
            return state.villains == 0
    raise ValueError(f"no rule reads the condition {part!r}")


def _is_such(position: Position, card: str | None, wanted: Filter) -> bool:
    return card is not None and position.content.matches(card, wanted)


def _passes_for(kind: str | None, wanted: Filter) -> bool:
    """SS-030: a power that counts as a card has its type, and no name or trait."""
    return kind in wanted.types and not (wanted.traits or wanted.ids or wanted.either)


def _lies_in(position: Position, spot: Spot | None, piles: tuple[str, ...]) -> bool:
    if spot is None or AS_CARDS_SAY.get(spot.pile, spot.pile) not in piles:
        return False
    return spot.pile != "hand" or spot.seat is None or spot.card in position.state.heroes[spot.seat].hand


# Amounts


def amount_of(position: Position, amount: Amount, use: Use) -> Roll:
    if not isinstance(amount, Formula):
        return roll_of(amount)
    dice, plus = roll_of(amount.base)
    if amount.per:
        times, each = _quantity(position, amount.per, use), roll_of(amount.each)
        dice, plus = dice + each.dice * times, plus + each.plus * times
    if amount.skill:
        die, modifier, _ = skill_at(position, use.you, amount.skill, use.moment)
        dice, plus = (*dice, die), plus + modifier
    if amount.die:
        dice = (*dice, skill_at(position, use.you, amount.die, use.moment)[0])
    return Roll(dice, plus)


def fixed(position: Position, amount: Amount, use: Use) -> int:
    """An amount that has no dice."""
    return amount if isinstance(amount, int) else amount_of(position, amount, use).plus


def _quantity(position: Position, quantity: Quantity, use: Use) -> int:
    state, cards = position.state, position.content.cards
    match quantity:
        case "adventure":
            return party.adventure_number(position)
        case "that_deck":
            return cards[use.moment.card].deck if use.moment.card else 0
        case "paid_deck":
            return sum(cards[spot.card].deck for spot in use.paid)
        case "characters":
            return len(state.order)
        case "local_characters":
            return len(party.locals_of(state, here_of(position, use)))
        case "closed_locations":
            return sum(place.closed for place in state.places.values())
        case "plunder":
            return len(state.ship.plunder)
        case "counter":
            return state.counter
        case "discarded_at_reset":
            return use.moment.discarded


# Standing effects


def standing(position: Position, word: type[W], moment: Moment) -> Iterator[tuple[W, Use]]:
    """The `always` effects of one kind that reach the moment's character."""
    for use in sources.in_force(position, moment, word):
        if applies(position, use):
            yield from ((effect, use) for effect in use.power.do if isinstance(effect, word))


def now(position: Position, seat: int) -> Moment:
    """No event in particular. That card is the one being encountered, if any."""
    encounter = position.state.encounter
    return Moment("always", seat, on_table(encounter) if encounter else None)


def is_forbidden(position: Position, seat: int, action: str) -> bool:
    """SS-038: a prohibition beats every permission."""
    return any(action in forbid.actions for forbid, _ in standing(position, Forbid, now(position, seat)))


def forbidden_cards(position: Position, seat: int) -> list[Filter]:
    found = standing(position, Forbid, now(position, seat))
    return [forbid.cards for forbid, _ in found if forbid.cards is not None]


def kept_out(position: Position) -> list[Filter]:
    """SS-038: the cards that no location deck is dealt, at set-up or later."""
    return [word.cards for word, _ in standing(position, KeepOut, Moment("always", position.state.turn.seat))]


def immunities(position: Position) -> frozenset[str]:
    """SS-045: those of the card being encountered at this moment."""
    encounter = position.state.encounter
    if encounter is None:
        return frozenset()
    found = standing(position, Immune, now(position, encounter.seat))
    return frozenset(trait for immune, _ in found for trait in immune.traits)


def hand_size(position: Position, seat: int, discarded: int = 0) -> int:
    size = talents_of(position.content, position.state.sheets[seat]).hand_size
    for change, use in standing(position, HandSize, Moment("always", seat, discarded=discarded)):
        size += fixed(position, change.amount, use)
    return max(1, size)


def gained_skills(position: Position, seat: int, moment: Moment) -> list[GainSkill]:
    asked = Moment("always", seat, moment.that, check=moment.check)
    return [gain for gain, _ in standing(position, GainSkill, asked)]


def has_skill(position: Position, seat: int, skill: str, moment: Moment) -> bool:
    if lineage(position.content, position.state.sheets[seat], skill):
        return True
    return any(gain.skill == skill for gain in gained_skills(position, seat, moment))


def skill_at(position: Position, seat: int, skill: str, moment: Moment) -> Form:
    return best_form(position, seat, skill, gained_skills(position, seat, moment))


def best_form(position: Position, seat: int, skill: str, gains: list[GainSkill]) -> Form:
    """SS-062: a skill as printed, or as a power grants it."""
    content, sheet = position.content, position.state.sheets[seat]
    forms = []
    for base, bonus in [(skill, 0), *((gain.base, gain.plus) for gain in gains if gain.skill == skill)]:
        die, plus = skill_of(content, sheet, base)
        ability = lineage(content, sheet, base)
        forms.append((die, plus + bonus, tuple(dict.fromkeys((skill, base, ability[0] if ability else base)))))
    return max(reversed(forms), key=lambda form: form[0] + 2 * form[1])
