"""Between two phases, pirates may give each other coins and equipment (ST-007). Nothing else can be given."""

from collections.abc import Iterable
from typing import Any

from app.engine import Message, Option, Prompt, Rule
from app.games.skull_tales.adventure.inventory import has_room
from app.games.skull_tales.books import quill_of
from app.games.skull_tales.crew import can_spare
from app.games.skull_tales.registre import Listed, Registre
from app.games.skull_tales.state import Table, World

PURSES = (1, 5, 10)


def gifts(world: World, giver: Registre, seats: Iterable[int]) -> list[Option]:
    content, options = world.content, []
    takers = [world.state.registres[seat] for seat in seats if seat != giver.seat]
    cards = dict.fromkeys(giver.equipment + giver.legendary if takers else ())
    kinds = [kind for kind in cards if can_spare(content, giver, kind)]
    for taker in takers:
        found = [Option("gift_coins", to=taker.seat, coins=coins) for coins in PURSES if coins <= giver.coins]
        found += [Option("gift_card", to=taker.seat, kind=kind) for kind in kinds if has_room(content, taker, kind)]
        options += [gift.at(seat=taker.seat).showing(name=taker.name) for gift in found]
    return options


def _terms(world: World, giver: int, taker: int, coins: int, card: str | None) -> dict[str, Any]:
    return {
        "giver": world.state.registres[giver].name,
        "taker": world.state.registres[taker].name,
        "gift": Message(f"card.{card}") if card else Message("some_coins", {"coins": coins}),
    }


def answer_prompt(world: World, giver: int, taker: int, coins: int, card: str | None) -> Prompt:
    replies = [Option("accept"), Option("decline")]
    return Prompt(taker, "parley.answer", replies, _terms(world, giver, taker, coins, card), default=["accept"])


def hand_over(table: Table, giver: int, taker: int, coins: int, card: str | None, *, accepted: bool, rule: str) -> None:
    table.tell("gift" if accepted else "gift.declined", rule, **_terms(table, giver, taker, coins, card))
    if accepted and card:
        field: Listed = "legendary" if card in table.state.registres[giver].legendary else "equipment"
        quill_of(table, giver).lose("gift", field, card)
        quill_of(table, taker).gain("gift", field, card)
    elif accepted:
        quill_of(table, giver).add("gift", "coins", -coins)
        quill_of(table, taker).add("gift", "coins", coins)


def _prompt(world: World, seat: int) -> Prompt:
    options = [Option("sign"), *gifts(world, world.state.registres[seat], world.state.seats)]
    if world.state.adventure.ending is None:
        options[0].labelled("option.sign.on").showing(phase=world.state.log.phase)
        return Prompt(seat, "parley.between", options, default=["sign"])
    return Prompt(seat, "parley", options, default=["sign"])


def step(table: Table) -> Rule[bool]:
    """One gift, or one pirate's word that it is done. Return whether anything changed hands."""
    state = table.state
    answer = yield from table.ask(*(_prompt(table, seat) for seat in state.parleying))
    option = answer.option
    if option.verb == "sign":
        state.parleying.remove(answer.seat)
        return False
    gift = (answer.seat, option["to"], option.params.get("coins", 0), option.params.get("kind"))
    reply = yield from table.ask(answer_prompt(table, *gift))
    accepted = reply.option.verb == "accept"
    hand_over(table, *gift, accepted=accepted, rule="ST-007")
    return accepted
