"""Drawing from the Search, equipment and legendary decks."""

from app.engine import Rule
from app.engine.decks import shuffle_back
from app.games.skull_tales.adventure import effects
from app.games.skull_tales.adventure.figures import who
from app.games.skull_tales.adventure.gains import gain_coins
from app.games.skull_tales.adventure.inventory import new_card, receive
from app.games.skull_tales.adventure.scenes import Scene, text_of
from app.games.skull_tales.adventure.state import Character
from app.games.skull_tales.schema.effects import Deck
from app.games.skull_tales.state import Table


def draw_card(table: Table, character: Character, deck: Deck, kind: str | None = None) -> Rule[None]:
    """Draw the top card, or take the one named. What has run out is worth 1 coin."""
    pile = table.state.adventure.decks[deck]
    if not pile or (kind and kind not in pile):
        table.reveal()
        table.tell("deck.empty", "ST-031", **who(character))
        gain_coins(table, character, 1, "ST-031")
        return
    if kind:
        pile.insert(0, pile.pop(pile.index(kind)))
    kind = table.draw(pile)
    sheet = table.content.cards[kind]

    if sheet.bad:
        table.state.adventure.discards.setdefault(sheet.deck, []).append(kind)
        table.tell("card.bad", "ST-087", **who(character), card=kind, text=text_of(f"card.{kind}"))
        for power in sheet.powers:
            yield from effects.resolve(table, power.effects, Scene(f"card.{kind}", you=character))
        return
    if sheet.deck == "search":
        table.whisper([character.seat], "card.found", "ST-087", **who(character), card=kind)
        others = [seat for seat in table.seats if seat != character.seat]
        table.whisper(others, "card.secret", "ST-087", **who(character))
    else:
        table.tell("card.found", "ST-026", **who(character), card=kind)
    yield from receive(table, character, new_card(table, kind))


def shuffle_search_deck(table: Table) -> None:
    """ST-032."""
    adventure = table.state.adventure
    shuffle_back(table, adventure.decks["search"], adventure.discards.pop("legendary", []))
    table.tell("deck.shuffled", "ST-032")
