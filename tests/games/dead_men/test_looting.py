import pytest

from tests.games.dead_men.position import Position


@pytest.mark.rule("DM-078")
def test_a_looter_only_walks_rests_and_swaps_until_he_drops_the_treasure():
    game = Position()
    game.room("A", fire=1, deckhands=1)
    game.put("A", "cutlass")
    anne = game.pirate(at="A", fatigue=2, carrying=["treasure", "grog_4"])

    assert game.verbs(anne) == {"walk", "rest", "swap", "drink", "drop", "end_turn"}
    assert game.barred(anne) == dict.fromkeys(("run", "fight_fire", "eliminate", "pick_up", "boost"), "barred.looting")

    game.choose(anne, "drop", kind="treasure")
    assert {"run", "fight_fire", "eliminate", "pick_up", "boost"} <= game.verbs(anne)


@pytest.mark.rule("DM-078", "DM-035", "DM-060")
@pytest.mark.parametrize(("room", "verbs"), [({"fire": 4}, {"walk", "rest"}), ({"deckhands": 3}, {"walk"})])
def test_a_looter_in_trouble_is_bound_by_both_limits(room, verbs):
    game = Position()
    game.room("B", **room)
    anne = game.pirate(at="B", fatigue=9, carrying=["treasure"])

    assert game.verbs(anne) == verbs | {"drop", "end_turn"}


@pytest.mark.rule("DM-079")
def test_a_looter_tires_by_the_whole_fire_of_each_room():
    game = Position()
    game.fires(C=1, B=3, A=3)
    anne = game.pirate(at="C", carrying=["treasure"])

    game.walk(anne, "B")
    game.walk(anne, "A")

    assert game.listed("moved", "gained") == [3, 3] and anne.fatigue == 6


@pytest.mark.rule("DM-079", "DM-080")
def test_a_cutlass_or_a_grog_is_no_loot_to_tire_under_or_to_deliver():
    game = Position()
    game.fires(B=3, A=3)
    anne = game.pirate(at="B", track=1, carrying=["cutlass", "grog_4"])

    game.walk(anne, "A")
    assert anne.fatigue == 0
    game.walk(anne, "boat")

    assert (game.state.delivered, len(anne.tokens)) == (0, 2)


@pytest.mark.rule("DM-117")
def test_jade_loots_from_fire_four_into_fire_three():
    game = Position()
    game.fires(B=4, A=3)
    game.put("B", "treasure")
    jade = game.pirate("jade", at="B")

    game.choose(jade, "pick_up")
    game.walk(jade, "A")

    assert jade.fatigue == 3


@pytest.mark.rule("DM-080", "DM-118")
def test_jade_delivers_with_her_third_action_and_halves_her_fatigue_once():
    game = Position()
    jade, _ = game.pirate("jade", at="C", fatigue=13, carrying=["treasure"]), game.pirate("flynn")

    game.walk(jade, "B")
    game.walk(jade, "A")
    leaving = game.option(jade, "walk", place="boat")
    assert (leaving["delivers"], leaving["fatigue_after"]) == (True, 6)
    game.walk(jade, "boat")

    assert (game.view()["treasures"]["delivered"], jade.looting, jade.fatigue) == (1, False, 6)
    assert (game.asked, game.tokens) == ([(1, "action")], 7)


@pytest.mark.rule("DM-079", "DM-080")
def test_a_looter_tires_in_a_cooler_room_too_and_delivers_by_the_dinghy_for_good():
    game = Position()
    game.dinghy("C")
    game.fires(B=4, C=3)
    anne = game.pirate(at="B", fatigue=4, carrying=["treasure"])

    game.walk(anne, "C")
    assert anne.fatigue == 7
    game.walk(anne, "dinghy")
    assert (game.state.delivered, anne.fatigue, anne.tokens, game.lying_in("C")) == (1, 3, [], [])


@pytest.mark.rule("DM-080")
def test_a_second_delivery_adds_to_the_first():
    game = Position()

    for pirate in [game.pirate(at="A", carrying=["treasure"]) for _ in range(2)]:
        game.walk(pirate, "boat")

    assert game.view()["treasures"]["delivered"] == 2
