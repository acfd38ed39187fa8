"""Running out: drawing and dying, resetting a hand, and the blessings deck."""

from app.engine import Prompt, Rule
from app.games.skull_and_shackles import asking, conditions, party, piles
from app.games.skull_and_shackles.moments import Spot
from app.games.skull_and_shackles.state import Hero, ScenarioOver, Table, TurnCut
from app.games.skull_and_shackles.worth import worth


def draw(table: Table, hero: Hero, count: int) -> None:
    """SS-074: drawing the last card is safe, and needing one more is death."""
    if count > len(hero.deck):
        die(table, hero)
    elif count > 0:
        table.reveal()
        cards = [hero.deck.take() for _ in range(count)]
        hero.hand += cards
        party.tell(table, "drew", "SS-027", hero.seat, cards=cards)


def die(table: Table, hero: Hero) -> None:
    """SS-075, SS-115."""
    state = table.state
    table.reveal()
    hero.buried += sorted(hero.give_up_cards())
    hero.dead, hero.location = True, None
    for place in state.places.values():
        for faceup in place.faceup:
            faceup.let_go(hero.seat)
    party.tell(table, "died", "SS-074", hero.seat)
    if not state.living:
        raise ScenarioOver("lost", "dead")
    if hero.seat == state.turn.seat:
        cut_turn(table)


def cut_turn(table: Table) -> None:
    turn = table.state.turn
    if not turn.cut_short and turn.step != "reset":
        turn.cut_short = True
        table.tell("turn_cut", "SS-022")
        raise TurnCut


def revive(table: Table, hero: Hero, cards: int, location: str | None) -> None:
    """SS-075: her turns come round again."""
    size = conditions.hand_size(table, hero.seat)
    hero.dead, hero.location = False, location
    for _ in range(min(cards, len(hero.buried))):
        card = table.pick(hero.buried)
        hero.buried.remove(card)
        hero.deck.put(card, 0, seen=False)
    piles.shuffle(table, hero.deck)
    party.tell(table, "revived", "SS-075", hero.seat)
    draw(table, hero, min(size, len(hero.deck)))


def take_blessings(table: Table, count: int) -> list[str]:
    """SS-114: the party loses when more cards must leave the blessings deck than it holds."""
    deck = table.state.blessings
    if count > len(deck):
        raise ScenarioOver("lost", "time")
    return [deck.take() for _ in range(count)]


def lose_time(table: Table, count: int) -> None:
    table.state.blessings_discard += take_blessings(table, count)
    table.reveal()
    table.tell("time_lost", "SS-108", count=count, left=len(table.state.blessings))


def reset(table: Table, hero: Hero) -> Rule[None]:
    """SS-023: discard at will and down to the hand size, then draw up to it, as one pick."""
    held = len(hero.hand)
    sizes = [conditions.hand_size(table, hero.seat, count) for count in range(held + 1)]
    to_draw = [size - (held - count) for count, size in enumerate(sizes)]
    least = next(count for count, draws in enumerate(to_draw) if draws >= 0)
    while True:
        cards = yield from _pick_discards(table, hero, least, sizes)
        survives = to_draw[len(cards)] <= len(hero.deck)
        if survives or to_draw[least] > len(hero.deck):
            break
        if not (yield from asking.agrees(table, hero.seat, "fatal_reset", "rethink", "accept")):
            break
    for card in cards:
        spot = Spot(card, "hand", hero.seat)
        piles.lift(table.state, spot)
        piles.put(table, spot, "discard", hero.seat, None)
        party.tell(table, "card", "SS-023", hero.seat, card=card, origin="hand", to="discard", location=None)
    draw(table, hero, to_draw[len(cards)])


def _pick_discards(table: Table, hero: Hero, least: int, sizes: list[int]) -> Rule[list[str]]:
    options = asking.card_options(hero.hand, seat=hero.seat)
    sheet = table.state.sheets[hero.seat]
    worst = sorted(options, key=lambda option: worth(table.content, sheet, option["card"]))[:least]
    params = {"hand_size": sizes[0], "deck": len(hero.deck), "bonus": sizes[1] - sizes[0] if hero.hand else 0}
    prompt = Prompt(hero.seat, "reset", options, params, least, len(options), [option.id for option in worst])
    return [option["card"] for option in (yield from table.ask(prompt)).options]
