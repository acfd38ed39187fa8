from collections import Counter
from itertools import pairwise

import pytest

from app.games.dead_men import GAME
from tests.games.dead_men.position import Position, new_game, play_quietly

CONTENT = GAME.content


@pytest.mark.rule("DM-001")
@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_each_seat_starts_fresh_in_the_boat_with_its_own_character_and_item(seats):
    view = new_game(seats).view()

    pirates = view["pirates"]
    assert len({pirate["character"] for pirate in pirates}) == seats
    assert sorted([pirate["item"] for pirate in pirates] + view["spare_items"]) == sorted(CONTENT.items)
    assert [(pirate["fatigue"], pirate["track"], pirate["room"]) for pirate in pirates] == [(0, 0, None)] * seats


@pytest.mark.rule("DM-001")
def test_characters_and_items_are_dealt_at_random():
    dealt = [new_game(seed=str(seed)).start().state.pirates[0] for seed in range(60)]

    assert {pirate.character for pirate in dealt} == set(CONTENT.characters)
    assert {pirate.item for pirate in dealt} == set(CONTENT.items)


@pytest.mark.rule("DM-001")
@pytest.mark.parametrize("seats", [1, 6])
def test_a_game_takes_two_to_five_seats(seats):
    with pytest.raises(ValueError, match="takes 2 to 5 seats"):
        new_game(seats)


@pytest.mark.rule("DM-002")
def test_start_rooms_get_one_die_each_in_scan_order_and_a_six_is_rolled_again():
    view = new_game(dice=(2, 6, 6, 5, 1, 6, 4)).view()

    assert [(room["id"], room["colour"], room["doors"], room["fire"]) for room in view["rooms"]] == [
        ("-1,0", "red", "NEW", 2),
        ("0,0", "yellow", "NESW", 5),
        ("1,0", "red", "NEW", 1),
        ("0,1", "yellow", "NESW", 4),
    ]
    assert view["exits"] == [{"id": "boat", "room": "0,0", "door": "S", "x": 0, "y": -1, "usable": True}]


@pytest.mark.rule("DM-003")
def test_the_ship_starts_with_one_deckhand_on_its_trapdoor_and_nothing_else():
    view = new_game().view()

    assert [(room["id"], room["deckhands"]) for room in view["rooms"] if room["trapdoor"]] == [("0,1", 1)]
    assert sum(room["deckhands"] for room in view["rooms"]) == 1
    assert (view["deckhands"]["supply"], view["explosions"]["count"]) == (29, 0)
    assert not any(room["tokens"] for room in view["rooms"])


@pytest.mark.rule("DM-004")
def test_cards_tiles_and_tokens_are_each_shuffled():
    states = [new_game(seed=seed).start().state for seed in ("one", "two")]
    first, second = ([state.revenge.deck, [state.tile, *state.stack], state.bag] for state in states)

    assert [len(pile) for pile in first] == [19, 20, 20]
    for pile, other in zip(first, second, strict=True):
        assert pile != other and sorted(pile) == sorted(other)


@pytest.mark.rule("DM-004")
def test_the_tiles_have_the_published_figures():
    tiles = [f"{t.colour[0]}{t.fire} {t.doors} {t.keg.fire if t.keg else '-'}" for t in CONTENT.tiles.values()]

    assert ", ".join(tiles) == (
        "r3 NESW 5, r4 NESW -, y4 NESW -, y2 S 4, y4 ES -, y1 SW 3, y2 ES -, r3 SW 5, r1 ESW 3, y1 ESW -, "
        "r2 ESW 4, r3 E -, y0 NSW 2, y3 ESW -, r4 NES -, r4 NEW -, r2 EW -, r0 NSW 2, y2 NSW -, y3 EW -"
    )
    assert {tile.keg.door for tile in CONTENT.tiles.values() if tile.keg} == {"S"}


@pytest.mark.rule("DM-004")
def test_the_cards_and_the_bag_have_the_published_figures():
    state = new_game().start().state
    cards = sorted((CONTENT.cards[name] for name in state.revenge.deck), key=lambda card: card.fire)

    def row(*colours):
        return " ".join(f"{card.fire}:{card.effect}" for card in cards if card.colours == colours)

    assert row("red") == row("yellow") == "0:add 1:add 2:spread 3:spread 4:spread 5:None"
    assert row("red", "yellow") == "0:skeletons 1:skeletons 2:skeletons 3:skeletons 4:add 5:None 5:None"
    assert Counter((t.front, *t.strengths, t.back, t.value) for t in map(CONTENT.tokens.get, state.bag)) == {
        **{("guard", strength, "treasure", 0): 2 for strength in (6, 7, 8)},
        ("skeleton", 3, "cutlass", 0): 1,
        ("skeleton", 3, "grog", 4): 2,
        ("skeleton", 4, "cutlass", 0): 2,
        ("skeleton", 4, "grog", 5): 1,
        ("skeleton", 5, "cutlass", 0): 2,
        ("trapdoor", None, 0): 6,
    }


@pytest.mark.rule("DM-005")
@pytest.mark.parametrize(("seats", "needed"), [(2, [4, 5, 6]), (3, [4, 5, 6]), (4, [5, 6, 6]), (5, [5, 6, 6])])
def test_the_goal_grows_with_the_difficulty_and_the_crew(seats, needed):
    games = [new_game(seats), new_game(seats, difficulty="buccaneer"), new_game(seats, difficulty="admiral")]

    assert [game.view()["treasures"]["needed"] for game in games] == needed


@pytest.mark.rule("DM-006")
@pytest.mark.parametrize("seed", "abcdefgh")
def test_the_first_character_in_the_alphabet_starts_and_play_goes_in_seat_order(seed):
    alphabet = ["gus", "carl", "flynn", "titian", "jade", "lydia", "white_beard"]
    game = new_game(3, seed=seed).start()
    first = min(game.state.pirates, key=lambda pirate: alphabet.index(pirate.character)).seat

    play_quietly(game, until=lambda: game.state.turn.number == 4)

    assert [turn["seat"] for turn in game.told("turn")] == [(first + turn) % 3 for turn in range(4)]


@pytest.mark.rule("DM-007")
@pytest.mark.parametrize("at", ["A", None])
def test_a_turn_is_explore_actions_revenge_aboard_or_in_the_boat(at):
    game = Position("A")
    game.room("A", open_doors="NE")
    anne = game.pirate(at=at)
    game.explore("galley", "mess")

    assert (game.view()["turn"]["phase"], game.asked) == ("explore", [(0, "place")])
    game.choose(anne, "place", room="0,1")
    assert (game.view()["turn"]["phase"], game.asked) == ("actions", [(0, "action")])
    assert not game.told("revenge.card")
    game.end_turn()
    assert (len(game.told("revenge.card")), game.asked) == (1, [(1, "place")])


@pytest.mark.rule("DM-006")
@pytest.mark.parametrize(
    ("earlier", "later"), list(pairwise(["gus", "carl", "flynn", "titian", "jade", "lydia", "white_beard"]))
)
def test_each_character_starts_ahead_of_the_next_in_the_alphabet(earlier, later):
    game = new_game(2)
    game.state.spare_characters = [later, earlier]
    ((seat, _),) = game.asked

    assert game.state.pirates[seat].character == earlier
