"""The revenge cards, and the fire that they raise."""

import pytest

from tests.games.dead_men.position import STAR, Position, new_game


@pytest.mark.rule("DM-040")
def test_revenge_resolves_the_top_card_fire_first_and_discards_it():
    game = Position()
    game.room("A", trapdoor=True)
    game.fires(B=1)
    game.deck("red_1", "red_2")

    game.end_turn()

    assert game.happened[-4:] == ["revenge.card", "fire.rose", "deckhands.added", "turn"]
    assert (game.view()["revenge"]["discards"], game.state.revenge.deck[0]) == (["red_1"], "red_2")


@pytest.mark.rule("DM-040")
@pytest.mark.parametrize(("card", "effect"), [("red_2", "deckhands.spread"), ("both_2", "skeleton.moved")])
def test_the_fire_comes_before_a_spread_and_before_the_skeletons(card, effect):
    game = Position("A-B-C-D")
    game.room("C", fire=2, trapdoor=True, deckhands=1)
    game.put("D", "skeleton_3")
    game.pirate(at="A")

    game.revenge(card)

    assert game.happened[-3:] == ["fire.rose", effect, "turn"]


@pytest.mark.rule("DM-041")
@pytest.mark.parametrize(
    ("card", "risen"), [("red_2", ["A", "F", "C"]), ("yellow_2", ["B"]), ("both_2", ["A", "F", "B", "C"])]
)
def test_rooms_of_the_cards_colour_and_number_rise_once_in_scan_order(card, risen):
    game = Position(STAR)
    game.fires(A=2, F=2, C=2, E=3, D=1)
    game.room("B", colour="yellow", fire=2)
    before = game.each("fire")

    game.revenge(card)

    assert game.listed("fire.rose", "place") == risen
    assert game.each("fire") == {letter: fire + (letter in risen) for letter, fire in before.items()}


@pytest.mark.rule("DM-041")
@pytest.mark.parametrize(("before", "after"), [(1, 3), (2, 3)])
def test_a_room_is_tested_only_after_the_blasts_before_it(before, after):
    game = Position()
    game.room("A", fire=2, keg=(3, "E"))
    game.fires(B=before)

    game.revenge("red_2")

    assert game["B"].fire == after


@pytest.mark.rule("DM-041")
def test_a_room_already_visited_is_not_tested_again():
    game = Position()
    game.fires(A=1)
    game.room("B", fire=2, keg=(3, "W"))

    game.revenge("red_2")

    assert game["A"].fire == 2


@pytest.mark.rule("DM-042")
def test_a_blank_die_lights_the_rooms_of_its_colour_that_have_no_fire():
    game = Position()
    game.room("B", colour="yellow")
    game.fires(C=1)

    game.revenge("red_0")

    assert game.each("fire") == {"A": 1, "B": 0, "C": 1}


@pytest.mark.rule("DM-041", "DM-042")
def test_a_room_that_the_card_has_just_blown_up_does_not_catch_fire_again():
    game = Position()
    game.room("A", keg=(1, "E"))
    game.fires(B=5)
    game.dinghy("C")

    game.revenge("red_0")

    assert game.listed("fire.rose", "place") == ["A", "B", "A", "C"]


@pytest.mark.rule("DM-043")
def test_the_third_five_is_resolved_and_then_all_the_cards_are_shuffled():
    game = Position()
    rest = new_game().state.revenge.deck
    top = ["yellow_5", "yellow_3", "both_5", "red_5"]
    for card in top:
        rest.remove(card)
    game.state.revenge.deck = top + rest

    for _ in range(3):
        game.end_turn()
    assert (game.view()["revenge"]["fives"], game.view()["revenge"]["deck"]) == (2, 16)

    game.fires(C=5)
    game.end_turn()
    revenge = game.view()["revenge"]
    assert game["C"].exploded
    assert (revenge["fives"], revenge["deck"], revenge["discards"]) == (0, 19, [])
    assert game.state.revenge.deck not in (rest + top, top + rest, (rest + top)[::-1])


@pytest.mark.rule("DM-042")
@pytest.mark.parametrize(("card", "lit"), [("yellow_0", ["B"]), ("both_0", ["A", "B", "C"])])
def test_a_blank_die_may_be_yellow_or_of_both_colours(card, lit):
    game = Position()
    game.room("B", colour="yellow")

    game.revenge(card)

    assert game.each("fire") == {letter: int(letter in lit) for letter in "ABC"}


@pytest.mark.rule("DM-043")
def test_only_fives_count_and_it_takes_three_more_to_shuffle_again():
    game = Position()
    shuffles = []

    for card in ("red_5", "both_5", "red_4", "yellow_5", "red_5", "both_5", "both_5"):
        game.revenge(card)
        shuffles.append(len(game.told("revenge.shuffled")))

    assert shuffles == [0, 0, 0, 1, 1, 1, 2]
