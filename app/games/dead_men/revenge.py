"""Revenge: the ship strikes back with a card."""

from app.engine import Option, Rule
from app.engine.decks import shuffle_back
from app.games.dead_men import deckhands
from app.games.dead_men.content import Content, Foresee
from app.games.dead_men.fire import spread_fire
from app.games.dead_men.powers import powers
from app.games.dead_men.sealing import seal_cut_off_rooms
from app.games.dead_men.skeletons import move_skeletons
from app.games.dead_men.state import Revenge, Table

EXPLOSION_CARDS_PER_SHUFFLE = 3


def draw_card(table: Table) -> None:
    """DM-040: the top card. DM-093: a pirate who foresees shows more."""
    pirate, revenge = table.state.active, table.state.revenge
    count = max((power.cards for power in powers(table.content, pirate, Foresee)), default=1)
    revenge.drawn = [table.draw(revenge.deck) for _ in revenge.deck[:count]]
    revenge.known = max(0, revenge.known - len(revenge.drawn))
    if len(revenge.drawn) > 1:
        table.tell("revenge.foreseen", "DM-093", **pirate.who, cards=revenge.drawn)


def pick_card(table: Table) -> Rule[None]:
    """DM-093: the card that he does not pick goes back on top."""
    pirate, revenge = table.state.active, table.state.revenge
    options = [Option("card", card=card).at(card=card) for card in dict.fromkeys(revenge.drawn)]
    choice = yield from table.choose(pirate.seat, "card", options, pirate=pirate.character)
    others, revenge.drawn = revenge.drawn, [choice["card"]]
    others.remove(choice["card"])
    if others:
        revenge.deck[:0] = others
        revenge.known += len(others)
        table.tell("revenge.put_back", "DM-093", **pirate.who, cards=others)


def resolve_card(table: Table) -> Rule[None]:
    """DM-040: its fire, then its deckhands or skeletons."""
    (name,) = table.state.revenge.drawn
    card = table.content.cards[name]
    table.tell("revenge.card", "DM-040", card=name, colours=card.colours, fire=card.fire, effect=card.effect)
    spread_fire(table, card)
    seal_cut_off_rooms(table)
    match card.effect:
        case "add":
            deckhands.add(table)
        case "spread":
            deckhands.spread(table)
        case "skeletons":
            yield from move_skeletons(table)
    discard(table)


def discard(table: Table) -> None:
    """DM-043: the third explosion card brings the whole deck back."""
    revenge = table.state.revenge
    revenge.discards.append(revenge.drawn.pop())
    if explosion_cards_seen(table.content, revenge) == EXPLOSION_CARDS_PER_SHUFFLE:
        shuffle_back(table, revenge.deck, revenge.discards)
        revenge.known = 0
        table.tell("revenge.shuffled", "DM-043")


def explosion_cards_seen(content: Content, revenge: Revenge) -> int:
    return sum(content.cards[card].is_explosion for card in revenge.discards)
