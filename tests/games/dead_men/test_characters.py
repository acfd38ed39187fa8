import pytest

from tests.games.dead_men.position import Position

SKELETONS_MOVE = "both_3"


@pytest.mark.rule("DM-089")
def test_flynn_fights_fire_in_adjacent_rooms_as_often_as_he_pays():
    game = Position()
    game.fires(A=1, B=3, C=2)
    flynn = game.pirate("flynn", at="A")

    assert game.places(flynn, "fight_fire") == {"A", "B"}
    game.choose(flynn, "fight_fire", place="B")
    game.choose(flynn, "fight_fire", place="B")

    assert (game.each("fire"), game.tokens) == ({"A": 1, "B": 1, "C": 2}, 3)


@pytest.mark.rule("DM-089")
def test_flynn_reaches_every_adjacent_room():
    game = Position()
    game.fires(A=1, C=2)

    assert game.places(game.pirate("flynn", at="B"), "fight_fire") == {"A", "C"}


@pytest.mark.rule("DM-090")
def test_jade_eliminates_up_to_two_deckhands_from_one_room_or_two():
    game = Position()
    game.room("A", deckhands=1)
    game.room("B", deckhands=4)
    game.room("C", deckhands=2)
    jade = game.pirate("jade", at="A")

    offers = {("".join(option["places"]), option["count"]) for option in game.offered(jade, "eliminate")}
    assert offers == {("A", 1), ("B", 1), ("AB", 2), ("B", 2)}
    game.choose(jade, "eliminate", places=["A", "B"])
    game.choose(jade, "eliminate", count=2)

    assert (game.each("deckhands"), game.state.supply, game.tokens) == ({"A": 0, "B": 1, "C": 2}, 24, 3)


@pytest.mark.rule("DM-090")
def test_jade_eliminates_two_with_the_dagger_too():
    game = Position()
    game.room("B", deckhands=2)
    jade = game.pirate("jade", at="A", item="dagger")

    game.choose(jade, "eliminate", count=2, item="dagger")

    assert (game["B"].deckhands, game.tokens) == (0, 5)


@pytest.mark.rule("DM-091")
@pytest.mark.parametrize(("carrying", "gains"), [([], [2, 0]), (["treasure"], [2, 2])])
def test_white_beard_tires_one_less_on_each_walk(carrying, gains):
    game = Position()
    game.fires(B=3, C=3)
    white_beard = game.pirate("white_beard", at="A", carrying=carrying)

    game.walk(white_beard, "B")
    game.walk(white_beard, "C")

    assert game.listed("moved", "gained") == gains


@pytest.mark.rule("DM-091")
@pytest.mark.parametrize(("fires", "gains"), [({"B": 2, "C": 3}, [1, 3]), ({"C": 1}, [0, 2]), ({}, [0, 1])])
def test_white_beard_tires_one_less_on_a_whole_run_off_the_first_point(fires, gains):
    game = Position()
    game.fires(**fires)
    white_beard = game.pirate("white_beard", at="A")

    game.choose(white_beard, "run")

    assert (game.listed("moved", "gained"), white_beard.fatigue) == (gains, sum(gains))


@pytest.mark.rule("DM-091")
def test_white_beard_endures_a_retreat_and_a_rising_fire_but_not_a_lost_battle():
    game = Position()
    game.put("B", "guard_8")
    game.fires(C=2)
    white_beard = game.pirate("white_beard", at="A")
    game.script_dice(5)

    game.walk(white_beard, "B")
    assert white_beard.fatigue == 3
    game.choose(white_beard, "retreat", place="C")
    assert white_beard.fatigue == 4
    game.revenge("red_2")
    assert (game["C"].fire, white_beard.fatigue) == (3, 4)
    game.fires(C=0)
    game.revenge("red_0")
    assert (game["C"].fire, white_beard.fatigue) == (1, 4)


@pytest.mark.rule("DM-092")
def test_gus_sends_each_skeleton_away_and_keeps_his_treasure():
    game = Position()
    game.put("B", "skeleton_3")
    game.put("B", "skeleton_5")
    game.room("B", deckhands=2)
    gus = game.pirate("gus", at="A", carrying=["treasure"])

    assert game.option(gus, "walk", place="B").odds is None
    game.walk(gus, "B")
    game.choose(gus, "repel", place="C")
    game.choose(gus, "repel", place="A")

    assert game.listed("skeleton.moved", "strength", "place") == [(3, "C"), (5, "A")]
    assert (gus.looting, game["B"].deckhands, game.told("battle.rolled")) == (True, 2, [])


@pytest.mark.rule("DM-092")
def test_gus_protects_his_room_on_any_turn():
    game = Position()
    game.put("C", "skeleton_3")
    _, gus = game.pirate(at="B"), game.pirate("gus", at="B")

    game.revenge(SKELETONS_MOVE)
    assert game.asked == [(gus.seat, "scare")]
    game.choose(gus, "repel", place="A")

    assert (game.lying_in("A"), game.told("battle.rolled")) == (["skeleton"], [])


@pytest.mark.rule("DM-072", "DM-092")
def test_a_skeleton_that_flees_from_gus_battles_whoever_it_runs_into():
    game = Position()
    game.put("B", "skeleton_3")
    gus, _ = game.pirate("gus", at="A"), game.pirate(at="C")
    game.script_dice(6)

    game.walk(gus, "B")
    game.choose(gus, "repel", place="C")

    assert game.listed("battle.won", "pirate") == ["mary"]


@pytest.mark.rule("DM-092")
def test_gus_runs_through_skeletons():
    game = Position()
    game.put("B", "skeleton_3")
    gus = game.pirate("gus", at="A")

    game.choose(gus, "run", place="C")
    game.choose(gus, "repel", place="A")

    assert (game.where(gus), game.lying_in("A"), game.tokens) == ("C", ["skeleton"], 4)


@pytest.mark.rule("DM-092")
def test_gus_does_not_scare_a_guard():
    game = Position()
    game.put("B", "guard_6")
    game.put("B", "skeleton_3")
    gus = game.pirate("gus", at="A")
    game.script_dice(6)

    assert not game.offered(gus, "run")
    game.walk(gus, "B")
    game.choose(gus, "repel", place="C")

    assert game.listed("battle.rolled", "kind") == ["guard"]


@pytest.mark.rule("DM-092")
def test_gus_battles_a_skeleton_that_has_nowhere_to_go():
    game = Position("A")
    game.put("A", "skeleton_3")
    gus = game.pirate("gus")
    game.script_dice(3)

    assert game.option(gus, "walk").odds == 4 / 6
    game.walk(gus, "A")

    assert game.lying_in("A") == ["cutlass"]


@pytest.mark.rule("DM-093")
def test_titian_resolves_one_of_two_cards_and_the_other_goes_back_on_top():
    game = Position()
    game.fires(A=2, C=5)
    _, titian = game.pirate(), game.pirate("titian")
    game.state.turn.seat = titian.seat
    game.deck("red_5", "red_2")

    game.end_turn()
    assert game.view()["revenge"]["choices"] == ["red_5", "red_2"]
    game.choose(titian, "card", card="red_2")
    revenge = game.view()["revenge"]
    assert (revenge["discards"], revenge["next"], revenge["fives"]) == (["red_2"], "red_5", 0)
    assert game.each("fire") == {"A": 3, "B": 0, "C": 5}

    game.end_turn()
    assert (game.listed("revenge.card", "card"), game.view()["revenge"]["next"]) == (["red_2", "red_5"], None)


@pytest.mark.rule("DM-093", "DM-043")
def test_the_card_that_titian_puts_back_is_shuffled_in_after_a_third_five():
    game = Position()
    titian = game.pirate("titian")
    game.state.revenge.discards = ["both_5", "both_5"]
    game.deck("red_2", "red_5")

    game.end_turn()
    game.choose(titian, "card", card="red_5")

    assert (game.view()["revenge"]["next"], game.view()["revenge"]["deck"]) == (None, 16)


@pytest.mark.rule("DM-094")
def test_lydia_has_six_tokens_and_may_pass_them_all():
    game = Position()
    game.pirate()
    game.pirate("lydia")

    game.end_turn()
    assert game.tokens == 6 + 5
    game.end_turn()
    assert game.tokens == 5 + 6


@pytest.mark.rule("DM-095")
def test_carl_loots_without_extra_fatigue_but_with_the_same_limits():
    game = Position()
    game.fires(C=2, B=3, A=1)
    carl = game.pirate("carl", at="C", carrying=["treasure"])

    game.walk(carl, "B")
    game.walk(carl, "A")

    assert (carl.fatigue, game.verbs(carl)) == (1, {"walk", "rest", "swap", "drop", "end_turn"})


@pytest.mark.rule("DM-092")
def test_gus_scares_nothing_out_of_a_room_that_he_has_left():
    game = Position()
    game.put("B", "guard_8")
    game.put("B", "skeleton_5")
    gus, mary = game.pirate("gus", at="A"), game.pirate(at="C")
    game.script_dice(4, 3, 6, 4, 3)

    game.walk(gus, "B")
    game.choose(gus, "repel", place="C")
    game.choose(gus, "fighter", seat=gus.seat)
    game.choose(gus, "retreat", place="C")
    game.choose(mary, "retreat", place="A")

    assert (game.lying_in("B"), game.asked) == (["guard", "skeleton"], [(0, "action")])


@pytest.mark.rule("DM-092")
def test_a_retreat_to_gus_promises_no_battle_with_the_skeleton_that_he_is_about_to_scare():
    game = Position("A-B-C-D")
    game.put("A", "skeleton_5")
    game.put("D", "skeleton_3")
    anne, _ = game.pirate(at="B"), game.pirate("gus", at="C")
    game.script_dice(4, 3)

    game.revenge(SKELETONS_MOVE)

    assert game.option(anne, "retreat", place="C").odds is None


@pytest.mark.rule("DM-089", "DM-090")
def test_flynn_and_jade_lend_their_powers_to_nobody():
    game = Position(seats=3)
    game.room("B", fire=2, deckhands=2)
    anne, *_ = game.pirate(at="A"), game.pirate("flynn", at="A"), game.pirate("jade", at="A")

    assert (game.offered(anne, "fight_fire"), game.option(anne, "eliminate")["count"]) == ([], 1)


@pytest.mark.rule("DM-091")
@pytest.mark.parametrize("card", ["red_0", "red_5"], ids=["card", "blast"])
def test_white_beard_alone_endures_a_rising_fire_on_a_friends_turn(card):
    game = Position()
    game.fires(C=5)
    anne, white_beard = game.pirate(at="B"), game.pirate("white_beard", at="B")

    game.revenge(card)

    assert (anne.fatigue, white_beard.fatigue) == (1, 0)


@pytest.mark.rule("DM-092")
def test_gus_sends_no_skeleton_into_an_exploded_room_and_battles_a_guard_empty_handed():
    game = Position()
    game.room("C", exploded=True)
    game.put("B", "skeleton_3")
    game.put("B", "guard_6")
    gus = game.pirate("gus", at="A", carrying=["treasure"])
    game.script_dice(6)

    game.walk(gus, "B")

    assert (game.lying_in("A"), game.lying_in("B"), gus.looting) == (["skeleton"], ["treasure"] * 2, False)


@pytest.mark.rule("DM-093")
def test_titian_shows_both_cards_to_all_and_may_take_the_first():
    game = Position()
    titian = game.pirate("titian")
    game.deck("red_1", "red_2", "red_3")

    game.end_turn()
    assert [event["cards"] for event in game.told("revenge.foreseen", to=[1])] == [["red_1", "red_2"]]
    game.choose(titian, "card", card="red_1")
    assert (game.listed("revenge.card", "card"), game.state.revenge.deck[:2]) == (["red_1"], ["red_2", "red_3"])
