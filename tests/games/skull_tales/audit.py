"""What the five checks need to know of Skull Tales."""

from collections import Counter

from app.games.skull_tales.adventure.board import ROOF_ROOM, board_of
from app.games.skull_tales.adventure.figures import chapter_of, on_board
from app.games.skull_tales.adventure.traits import stats
from app.games.skull_tales.state import Snapshot
from tests.games.skull_tales.port import audit as port_audit
from tests.games.skull_tales.voyage import audit as voyage_audit

OPTIONS = [{}, {"difficulty": "cabin_boy", "roof_brawls": True}, {"difficulty": "admiral"}]


def check_invariants(state, content):
    port_audit.check_invariants(state, content)
    voyage_audit.check_invariants(state, content)
    adventure, world = state.adventure, Snapshot(state, content)
    if adventure.stage == "set_up":
        return
    _check_cards(state, content)
    faces = adventure.corpse_pool + [corpse.face for corpse in adventure.corpses]
    assert Counter(faces) == Counter(content.box.corpses)
    tiles = [tile.id for tile in adventure.tiles] + [tile for pile in adventure.piles.values() for tile in pile]
    assert len(set(tiles)) == len(tiles)

    board = board_of(world)
    for square, count in Counter(figure.square for figure in on_board(world)).items():
        assert square in board.adjacent and count <= (ROOF_ROOM if board.is_roof(square) else 1), (
            f"{count} figures on {square}"
        )
    for kind, count in Counter(enemy.type for enemy in adventure.enemies if not enemy.foe).items():
        assert count <= content.enemies[kind].figures
    assert sum(character.role != "zombie" for character in adventure.characters) <= 5
    for character in adventure.characters:
        values = stats(world, character)
        assert min(character.coins, character.prestige, character.damage, character.destiny) >= 0
        assert character.destiny <= values["destiny"]
        assert character.role == "pirate" or character.prestige == 0
        assert set(character.hands.values()) <= {card.id for card in character.cards}
        assert character.captor is None or character.square is None
    if adventure.turn:
        assert min(adventure.turn.ap, adventure.turn.actions, adventure.turn.points) >= 0
    assert adventure.flag > 0 or adventure.ending
    assert set(adventure.achieved) <= chapter_of(world).objectives.keys()


def _check_cards(state, content):
    adventure = state.adventure
    piles = [
        kind
        for name, pile in [*adventure.decks.items(), *adventure.discards.items()]
        if name != "events"
        for kind in pile
    ]
    cards = [card for character in adventure.characters for card in character.cards]
    cards += [item.card for item in adventure.ground]
    assert len({card.id for card in cards}) == len(cards)
    found = Counter(piles + [card.kind for card in cards if not card.starting])
    found += Counter(kind for seat in state.log.benched for kind in state.registres[seat].equipment)
    found += Counter(kind for seat in state.log.benched for kind in state.registres[seat].legendary)
    for kind, card in content.cards.items():
        if kind in content.tariff.staples and not adventure.ending:
            assert found[kind] >= card.copies, f"{found[kind]} copies of {kind}"
        elif card.deck == "objective":
            assert found[kind] <= 1
        elif not card.exclusive and not adventure.ending:
            assert found[kind] == card.copies, f"{found[kind]} copies of {kind}"
    events = Counter(adventure.decks["events"] + adventure.discards.get("events", []))
    assert events == {kind: card.copies for kind, card in content.events.items()}


def _unseen_cards(state, content, seat):
    return [
        card
        for character in state.adventure.characters
        for card in character.cards
        if character.seat != seat and content.cards[card.kind].deck == "search"
    ]


def redeal(state, content, seat, chance):
    port_audit.redeal(state, content, seat, chance)
    voyage_audit.redeal(state, content, seat, chance)
    adventure = state.adventure
    if adventure.stage == "set_up":
        return
    # A kept Search card is never a bad one, nor a legendary one.
    deck = adventure.decks["search"]
    for card in _unseen_cards(state, content, seat) if adventure.ending is None else ():
        good = [
            index
            for index, kind in enumerate(deck)
            if content.cards[kind].deck == "search" and not content.cards[kind].bad
        ]
        if good:
            index = chance.choice(good)
            card.kind, deck[index] = deck[index], card.kind
            card.id = f"{card.kind}.{card.id.partition('.')[2]}"
    for pile in [*adventure.decks.values(), *adventure.piles.values()]:
        chance.shuffle(pile)
    faces = adventure.corpse_pool + [corpse.face for corpse in adventure.corpses]
    chance.shuffle(faces)
    for corpse in adventure.corpses:
        corpse.face = faces.pop()
    adventure.corpse_pool = faces


def secrets(state, content, seat):
    return port_audit.secrets(state, content, seat) + _hidden_cards(state, content, seat)


def _hidden_cards(state, content, seat):
    """The kinds of which every copy is face down, or kept by another seat."""
    adventure = state.adventure
    if adventure.stage == "set_up":
        return []
    kept = [card.kind for card in _unseen_cards(state, content, seat)]
    # Its own seat may have peeked at a deck or handed a card over, so only a spectator is held to the decks.
    hidden = Counter(kept + adventure.decks["search"]) if seat is None else Counter()
    return [
        kind
        for kind, count in hidden.items()
        if count == content.cards[kind].copies and content.cards[kind].deck == "search"
    ]
