"""The party's ship: Structural damage, repairs, seizing another, and plunder."""

from __future__ import annotations

from app.engine import Option, Prompt, Rule
from app.games.skull_and_shackles import asking, box, checks, conditions, costs, goal, hands, labels, party, powers
from app.games.skull_and_shackles.moments import Moment, Spot, Use, reading
from app.games.skull_and_shackles.offers import without
from app.games.skull_and_shackles.schema.effects import ShiftPlunder
from app.games.skull_and_shackles.schema.words import BoonType, Filter
from app.games.skull_and_shackles.state import Encounter, Harm, Hero, Table
from app.games.skull_and_shackles.worth import worth

PLUNDER_TABLE: tuple[BoonType, ...] = ("weapon", "spell", "armor", "item", "ally")


def deal_structural(table: Table, moment: Moment) -> Rule[None]:
    """SS-106 to SS-108."""
    state, harm = table.state, moment.harm
    assert harm is not None
    if harm.amount <= 0:
        return
    state.harms.append(harm)
    played: list[Use] = []
    if moment.afterwards is None:
        moment.afterwards = played
    table.tell("structural", "SS-106", amount=harm.amount, name=labels.name_of(harm.source))
    yield from powers.happen(table, moment, settled=lambda: harm.amount <= 0)
    if harm.amount > 0 and not harm.irreducible:
        yield from _pledge(table, harm)
    state.harms.pop()
    for seat, card in harm.pledged:
        yield from costs.send(table, Spot(card, "hand", seat), "discard", seat, span=moment.span)
    left = harm.amount - len(harm.pledged)
    if left > 0 and state.ship.wrecked:
        hands.lose_time(table, left)
    elif left > 0:
        state.ship.wrecked = True
        table.tell("wrecked", "SS-107")
    yield from powers.after_playing(table, played)


def _pledge(table: Table, harm: Harm) -> Rule[None]:
    """Seats pledge discards against a running total, and the active one confirms. A bot waits for the others first."""
    state, last_word = table.state, party.decider(table.state)
    passed = {seat for seat in state.order if seat != last_word and table.setting(seat, "pledge") == "own_turn"}
    while True:
        if not harm.pledged and _is_beyond_saving(table, harm, passed):
            return
        covered = len(harm.pledged) >= harm.amount
        others = [hero for hero in state.living if hero.seat != last_word and hero.hand and hero.seat not in passed]
        prompts = [_pledge_prompt(table, harm, hero, "pass") for hero in others if not covered]
        if not (prompts and table.seating.is_bot(last_word)):
            prompts.insert(0, _pledge_prompt(table, harm, state.heroes[last_word], "confirm"))
            prompts[0].always_ask = len(prompts) > 1
        if covered:
            regrets = [
                _pledge_prompt(table, harm, hero, None) for hero in others if not table.seating.is_bot(hero.seat)
            ]
            prompts += [prompt for prompt in regrets if prompt.options]
        answer = yield from table.ask(*prompts)
        match answer.option.verb:
            case "confirm":
                return
            case "pass":
                passed.add(answer.seat)
            case "pledge":
                harm.pledged.append((answer.seat, answer.option["card"]))
            case _:
                harm.pledged.remove((answer.seat, answer.option["card"]))


def _is_beyond_saving(table: Table, harm: Harm, passed: set[int]) -> bool:
    """SS-107: an intact ship is wrecked by any damage left, so too few cards would be discarded for nothing."""
    state = table.state
    cards = sum(len(hero.hand) for hero in state.living if hero.seat not in passed)
    if state.ship.wrecked or not 0 < cards < harm.amount:
        return False
    table.tell("beyond_saving", "SS-107", amount=harm.amount, count=cards)
    return True


def _pledge_prompt(table: Table, harm: Harm, hero: Hero, closer: str | None) -> Prompt:
    seat, left = hero.seat, harm.amount - len(harm.pledged)
    pledged = [card for giver, card in harm.pledged if giver == seat]
    spare = sorted(
        set(without(hero.hand, pledged)), key=lambda card: (worth(table.content, table.state.sheets[seat], card), card)
    )
    options = [Option(closer)] if closer else []
    options += [Option("pledge", card=card).at(card=card, seat=seat) for card in spare if left]
    options += [Option("unpledge", card=card).at(card=card, seat=seat) for card in dict.fromkeys(pledged)]
    params = {"amount": harm.amount, "left": left}
    return Prompt(seat, "pledge", options, params, default=[closer] if closer else None, optional=closer is None)


def repair_reading(table: Table, seat: int) -> Use:
    """SS-068: that card is the ship, since its repair is a check against it."""
    ship = table.state.ship.id
    return reading(seat, f"wrecked:{ship}", Spot(ship, "gone"))


def try_repair(table: Table, seat: int) -> Rule[None]:
    """SS-109."""
    ways, use = table.content.cards[table.state.ship.id].repair, repair_reading(table, seat)
    check = yield from checks.make(table, ways, "repair", use, use.moment.that)
    if check.passed:
        repair(table)


def repair(table: Table) -> None:
    table.state.ship.wrecked = False
    table.tell("repaired", "SS-109")


def offer_to_seize(table: Table, encounter: Encounter) -> Rule[None]:
    """SS-105: the new ship is intact, takes over the plunder and the anchor, and is not ticked on the fleet card."""
    state, ship = table.state, table.state.ship
    if encounter.copy or not (
        yield from asking.agrees(table, encounter.seat, "seize", "seize", "pass", card=encounter.card)
    ):
        return
    box.put_back(state, ship.id)
    ship.id, ship.wrecked, encounter.held = encounter.card, False, False
    party.tell(table, "seized", "SS-105", encounter.seat, card=ship.id)


def roll_for_plunder(table: Table, seat: int) -> Rule[Filter]:
    """SS-112: a weapon, a spell, an armor, an item, an ally, or on a 6 her choice."""
    face = table.roll(6)
    party.tell(table, "plunder_roll", "SS-112", seat, dice=[{"sides": 6, "value": face}], total=face)
    shifts = any(conditions.standing(table, ShiftPlunder, Moment("always", seat)))
    faces = [face, face - 1, face + 1] if shifts else [face]
    kinds = PLUNDER_TABLE if 6 in faces else [PLUNDER_TABLE[each - 1] for each in faces if each > 0]
    choice = yield from table.propose(seat, "plunder", [Option("type", type=kind) for kind in kinds])
    return Filter(types=(choice["type"],))


def stash(table: Table, seat: int, *, answered: bool = True) -> Rule[None]:
    """SS-110, SS-112: unseen, under an intact ship."""
    ship = table.state.ship
    if ship.wrecked:
        return
    wanted = yield from roll_for_plunder(table, seat)
    if card := box.deal(table, wanted):
        ship.plunder.append(card)
        party.tell(table, "stashed", "SS-112", seat, type=wanted.types[0])
        goal.check(table)
        if answered:
            yield from powers.happen(table, Moment("stashed", seat))


def lose_plunder(table: Table) -> None:
    """SS-111: a random card is shown and banished."""
    plunder = table.state.ship.plunder
    if plunder:
        table.reveal()
        card = plunder.pop(table.pick(range(len(plunder))))
        box.put_back(table.state, card)
        table.tell("plunder_lost", "SS-111", card=card)
