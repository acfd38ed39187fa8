import pytest

from tests.games.dead_men.position import Position, new_game

ADD, SPREAD = "yellow_1", "yellow_2"


@pytest.mark.rule("DM-054")
def test_add_puts_one_more_deckhand_in_each_trapdoor_room_without_limit():
    game = Position()
    game.room("A", trapdoor=True)
    game.room("B", deckhands=1)
    game.room("C", trapdoor=True, deckhands=7)

    game.revenge(ADD)

    assert (game.each("deckhands"), game.state.supply) == ({"A": 1, "B": 1, "C": 8}, 18)


@pytest.mark.rule("DM-055")
def test_spread_adds_to_the_adjacent_rooms_that_hold_fewer_and_moves_nobody():
    game = Position("""
        F E
          |
        A-B-C-D
    """)
    game.room("B", trapdoor=True, deckhands=2)
    game.room("A", deckhands=1)
    game.room("E", deckhands=2)
    assert game.view()["deckhands"]["next_spread"] == 2

    game.revenge(SPREAD)

    assert game.each("deckhands") == {"A": 2, "B": 2, "C": 1, "D": 0, "E": 2, "F": 0}
    assert game.state.supply == 18


@pytest.mark.rule("DM-055")
@pytest.mark.parametrize(("first", "second", "between"), [(1, 1, 1), (2, 1, 1), (1, 2, 2), (0, 0, 0)])
def test_each_trapdoor_spreads_in_scan_order_on_the_counts_of_that_moment(first, second, between):
    game = Position()
    game.room("A", trapdoor=True, deckhands=first)
    game.room("C", trapdoor=True, deckhands=second)

    game.revenge(SPREAD)

    assert game["B"].deckhands == between


@pytest.mark.rule("DM-056")
def test_spread_never_adds_to_a_trapdoor_room_nor_starts_from_a_plain_one():
    game = Position("A-B-C-D")
    game.room("A", trapdoor=True, deckhands=3)
    game.room("B", trapdoor=True, deckhands=1)
    game.room("C", deckhands=4)

    game.revenge(SPREAD)

    assert game.each("deckhands") == {"A": 3, "B": 1, "C": 4, "D": 0}


@pytest.mark.rule("DM-057")
@pytest.mark.parametrize("card", [ADD, SPREAD])
@pytest.mark.parametrize(("supply", "ending"), [(2, None), (1, ("lost", "overrun"))])
def test_the_last_deckhand_is_safe_and_one_more_loses(card, supply, ending):
    game = Position("A-B-C-D")
    game.room("A", trapdoor=True, deckhands=1)
    game.room("D", trapdoor=True, deckhands=1)
    game.state.supply = supply
    assert game.view()["deckhands"]["at_risk"] == bool(ending)

    game.revenge(card)

    assert (game.state.supply, game.ending) == (0, ending)


@pytest.mark.rule("DM-057")
def test_a_new_trapdoor_with_an_empty_supply_loses():
    game = Position("A")
    game.room("A", open_doors="N")
    game.state.supply = 0
    game.explore("galley", "mess", bag=["trapdoor"])

    assert game.ending == ("lost", "overrun")


@pytest.mark.rule("DM-058")
def test_two_deckhands_stop_a_pick_up_and_one_does_nothing():
    game = Position()
    game.room("B", deckhands=2)
    for name in ("treasure", "cutlass", "grog_4"):
        game.put("B", name)
    anne = game.pirate(at="A")

    game.walk(anne, "B")
    assert game.barred(anne)["pick_up"] == "barred.crowded" and not game.offered(anne, "pick_up")

    game.choose(anne, "eliminate")
    assert len(game.offered(anne, "pick_up")) == 3


@pytest.mark.rule("DM-058")
def test_more_than_two_deckhands_stop_a_pick_up_until_one_is_left():
    game = Position()
    game.room("A", deckhands=3)
    game.put("A", "cutlass")
    anne = game.pirate(at="A")

    for _ in range(2):
        assert not game.offered(anne, "pick_up")
        game.choose(anne, "eliminate")

    assert game.offered(anne, "pick_up")


@pytest.mark.rule("DM-059")
@pytest.mark.parametrize(("swarmed", "walks", "runs"), [("B", {"boat"}, set()), ("C", {"boat", "B"}, set())])
def test_nobody_walks_or_runs_in_among_three_deckhands(swarmed, walks, runs):
    game = Position()
    game.room(swarmed, deckhands=3)
    anne = game.pirate(at="A")

    assert (game.places(anne, "walk"), game.places(anne, "run")) == (walks, runs)


@pytest.mark.rule("DM-059", "DM-060")
@pytest.mark.parametrize(("deckhands", "swarm"), [(2, False), (3, True), (4, True)])
def test_a_swarm_is_three_deckhands_or_more(deckhands, swarm):
    game = Position()
    game.room("A", deckhands=deckhands)
    game.room("B", deckhands=deckhands)
    anne = game.pirate(at="A")

    assert ("B" not in game.places(anne, "walk"), "boost" not in game.verbs(anne)) == (swarm, swarm)


@pytest.mark.rule("DM-059")
def test_nobody_retreats_in_among_three_deckhands():
    game = Position()
    game.room("C", deckhands=3)
    game.put("B", "guard_8")
    anne = game.pirate(at="A")
    game.script_dice(5)

    game.walk(anne, "B")

    assert game.places(anne, "retreat") == {"A"}


@pytest.mark.rule("DM-060")
def test_among_three_deckhands_he_can_only_eliminate_there_or_leave():
    game = Position()
    game.room("A", deckhands=3, fire=1)
    game.room("B", deckhands=1)
    anne = game.pirate(at="A", fatigue=2, carrying=["grog_4"])

    assert game.verbs(anne) == {"eliminate", "walk", "run", "drink", "drop", "end_turn"}
    assert game.barred(anne)["rest"] == "barred.swarmed"
    assert game.option(anne, "eliminate")["places"] == ["A"]

    game.choose(anne, "eliminate")
    assert {"rest", "fight_fire", "boost", "swap"} <= game.verbs(anne)


@pytest.mark.rule("DM-060")
def test_swarmed_in_too_hot_a_room_he_may_use_both_lists():
    game = Position()
    game.room("A", deckhands=3, fire=4)
    anne = game.pirate(at="A", fatigue=9)

    assert game.verbs(anne) == {"eliminate", "fight_fire", "rest", "walk", "run", "end_turn"}


@pytest.mark.rule("DM-103")
def test_the_deckhands_variant_shrinks_the_supply():
    assert [new_game(fewer_deckhands=fewer).view()["deckhands"]["supply"] for fewer in (1, 15)] == [28, 14]
    with pytest.raises(ValueError, match="fewer_deckhands"):
        new_game(fewer_deckhands=16)


@pytest.mark.rule("DM-054", "DM-057")
def test_an_exploded_trapdoor_adds_nobody_so_an_empty_supply_is_safe():
    game = Position()
    game.room("C", trapdoor=True, exploded=True)
    game.state.supply = 0

    game.revenge(ADD)

    assert (game["C"].deckhands, game.ending) == (0, None)


@pytest.mark.rule("DM-055")
def test_a_spread_adds_one_however_many_more_the_trapdoor_holds_and_stops_at_walls_and_wreckage():
    game = Position("""
        D-E
        |
        A-B-C
    """)
    game.room("B", trapdoor=True, deckhands=5)
    game.room("C", exploded=True)

    game.revenge(SPREAD)

    assert [game[letter].deckhands for letter in "ABCDE"] == [1, 5, 0, 0, 0]


@pytest.mark.rule("DM-059")
def test_nobody_boards_among_three_deckhands():
    game = Position()
    game.room("A", deckhands=3)

    assert not {"walk", "run"} & game.verbs(0)


@pytest.mark.rule("DM-055")
def test_the_second_trapdoor_counts_what_the_first_added_to_each_of_its_neighbours():
    game = Position("A-B-C-D")
    game.room("B", trapdoor=True, deckhands=2)
    game.room("C", deckhands=1)
    game.room("D", trapdoor=True, deckhands=2)

    game.revenge(SPREAD)

    assert game.each("deckhands") == {"A": 1, "B": 2, "C": 2, "D": 2}


@pytest.mark.rule("DM-055")
def test_the_lower_trapdoor_spreads_first_even_if_it_lies_further_east():
    game = Position("""
        C
        |
        A-B
    """)
    game.room("B", trapdoor=True, deckhands=1)
    game.room("C", trapdoor=True, deckhands=2)

    game.revenge(SPREAD)

    assert game["A"].deckhands == 2
