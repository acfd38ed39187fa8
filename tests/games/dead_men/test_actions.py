import pytest

from tests.games.dead_men.position import Position

CROSSROADS = """
      D
      |
    B-C-E-G
    | |
    A F
"""
CROSS = """
    D-E
    |
    A-B-C
"""


@pytest.mark.rule("DM-018")
def test_a_pirate_spends_five_tokens_in_any_order_and_his_actions_end_with_the_last():
    game = Position()
    anne = game.pirate(at="A", fatigue=9)

    for left, verb in zip((5, 4, 3, 2, 1), ("rest", "boost", "rest", "rest", "boost"), strict=True):
        assert game.tokens == left and "end_turn" in game.verbs(anne)
        game.choose(anne, verb)

    assert (anne.fatigue, anne.track, game.asked, game.tokens) == (3, 2, [(1, "action")], 5)


@pytest.mark.rule("DM-018", "DM-026", "DM-039")
def test_actions_stay_open_without_tokens_while_something_is_free():
    game = Position()
    anne = game.pirate(at="A", fatigue=3, carrying=["grog_4"])
    game.state.turn.actions = 0

    assert game.verbs(anne) == {"drink", "drop", "end_turn"}
    assert game.barred(anne)["walk"] == "barred.no_tokens"


@pytest.mark.rule("DM-018", "DM-019", "DM-111")
def test_jade_spends_three_tokens_and_flynn_has_seven():
    game = Position()
    jade, flynn = game.pirate("jade"), game.pirate("flynn")

    for _ in range(3):
        game.choose(jade, "boost")
    game.end_turn()

    shown = game.view()["pirates"][flynn.seat]
    assert (game.tokens, shown["actions"], shown["passed"]) == (7, 5, 2)


@pytest.mark.rule("DM-019")
@pytest.mark.parametrize(("spent", "passed_on"), [(0, 5), (2, 5), (3, 4)])
def test_passed_tokens_are_spent_first_and_never_passed_on(spent, passed_on):
    game = Position(seats=3)
    game.state.turn.passed = 2

    for _ in range(spent):
        game.choose(0, "boost")
    game.end_turn()

    assert game.tokens == 5 + passed_on


@pytest.mark.rule("DM-018", "DM-019")
def test_passed_tokens_last_one_turn():
    game = Position()
    anne = game.pirate(fatigue=12)
    game.end_turn()
    assert game.tokens == 10

    game.end_turn()
    for _ in range(6):
        game.choose(anne, "rest")
    for _ in range(4):
        game.choose(anne, "boost")

    assert (game.asked, game.tokens) == ([(1, "action")], 5)


@pytest.mark.rule("DM-020")
def test_a_walk_goes_through_a_door_past_other_pirates_but_not_through_a_wall():
    game = Position(CROSS)
    anne, _ = game.pirate(), game.pirate(at="B")

    assert game.places(anne, "walk") == {"A"}
    game.walk(anne, "A")
    assert game.places(anne, "walk") == {"B", "D", "boat"}
    game.walk(anne, "B")
    assert (game.where(anne), game.tokens, game.places(anne, "walk")) == ("B", 3, {"A", "C"})


@pytest.mark.rule("DM-020")
def test_no_walk_leads_into_an_exploded_room():
    game = Position()
    game.room("C", exploded=True)

    assert game.places(game.pirate(at="B"), "walk") == {"A"}


@pytest.mark.rule("DM-021")
def test_a_run_is_two_steps_for_one_action_each_with_its_fatigue_and_two_more():
    game = Position(CROSS)
    game.fires(A=1, B=3, C=4)
    anne = game.pirate(at="A")

    assert {(run["via_place"], run["place"]) for run in game.offered(anne, "run")} == {("B", "C"), ("D", "E")}
    assert game.option(anne, "run", place="C")["fatigue"] == 5
    game.choose(anne, "run", place="C")

    assert game.listed("moved", "place", "gained") == [("B", 2), ("C", 3)]
    assert (game.where(anne), anne.fatigue, game.tokens) == ("C", 5, 4)


@pytest.mark.rule("DM-021", "DM-032")
def test_a_cooler_room_takes_nothing_off_the_fatigue_of_a_run():
    game = Position()
    game.fires(A=4, B=1, C=2)
    anne = game.pirate(at="A")

    game.choose(anne, "run", place="C")

    assert anne.fatigue == 1 + 2


@pytest.mark.rule("DM-021")
@pytest.mark.parametrize(("fatigue", "runs"), [(5, {"C"}), (6, set())])
def test_the_second_step_of_a_run_is_tested_at_the_fatigue_of_the_first(fatigue, runs):
    game = Position()
    game.fires(B=3, C=4)
    anne = game.pirate(at="A", fatigue=fatigue)

    assert game.places(anne, "run") == runs


@pytest.mark.rule("DM-021")
def test_no_run_starts_with_a_step_that_is_too_hot_or_fatal():
    game = Position(CROSS)
    game.fires(B=2, D=1)
    anne = game.pirate(at="A", fatigue=15)

    assert game.places(anne, "walk") == {"D", "boat"}
    assert not game.offered(anne, "run")


@pytest.mark.rule("DM-021")
def test_no_run_goes_through_a_room_that_he_could_not_walk_into():
    game = Position(CROSS)
    game.fires(A=4, B=5, D=4)

    assert game.places(game.pirate(at="A", fatigue=5), "run") == {"E"}


@pytest.mark.rule("DM-021")
def test_no_run_from_the_boat_ends_back_in_it():
    assert Position().places(0, "run") == {"B"}


@pytest.mark.rule("DM-022")
@pytest.mark.parametrize("enemy", ["skeleton_3", "guard_6", "fromm"])
def test_only_the_second_step_of_a_run_may_meet_an_enemy(enemy):
    game = Position(CROSS)
    game.put("D", enemy)
    game.put("C", enemy)
    anne = game.pirate(at="A")
    game.script_dice(6)

    assert game.places(anne, "run") == {"C"}
    game.choose(anne, "run", place="C")
    assert game.listed("battle.won", "place") == ["C"]


@pytest.mark.rule("DM-022")
def test_only_the_second_step_of_a_run_may_leave_the_ship():
    game = Position()
    game.dinghy("C")
    anne, mary = game.pirate(at="B", fatigue=4), game.pirate(at="A")

    game.choose(anne, "run", place="boat")

    assert (anne.room, anne.fatigue) == (None, 3)
    assert {run["via_place"] for run in game.offered(mary, "run")} == {"B"}


@pytest.mark.rule("DM-023")
def test_fighting_fire_lowers_his_own_room_down_to_nothing():
    game = Position()
    game.fires(A=2, B=3)
    anne = game.pirate(at="A")

    game.choose(anne, "fight_fire")
    assert (game["A"].fire, game.tokens) == (1, 4)
    game.choose(anne, "fight_fire")

    assert game.each("fire") == {"A": 0, "B": 3, "C": 0}
    assert game.barred(anne)["fight_fire"] == "barred.fight_fire"


@pytest.mark.rule("DM-024")
def test_eliminating_returns_one_deckhand_from_his_room_or_an_adjacent_one():
    game = Position(CROSS)
    for letter in "ABCDE":
        game.room(letter, deckhands=2)
    anne = game.pirate(at="B")

    assert sorted(option["places"] for option in game.offered(anne, "eliminate")) == [["A"], ["B"], ["C"]]
    game.choose(anne, "eliminate", places=["C"])
    assert (game["C"].deckhands, game.state.supply, game.tokens) == (1, 21, 4)
    game.choose(anne, "eliminate", places=["B"])
    assert (game["B"].deckhands, game.state.supply, game.tokens) == (1, 22, 3)


@pytest.mark.rule("DM-025")
def test_a_pirate_picks_up_any_number_of_cutlasses_and_grogs_but_one_treasure():
    game = Position()
    for name in ("cutlass", "cutlass", "grog_4", "treasure", "treasure"):
        game.put("A", name)
    game.put("B", "grog_5")
    anne = game.pirate(at="A", carrying=["grog_5"])

    for kind in ("cutlass", "cutlass", "grog", "treasure"):
        game.choose(anne, "pick_up", kind=kind)

    assert [token.kind for token in anne.tokens] == ["grog", "cutlass", "cutlass", "grog", "treasure"]
    assert (game.lying_in("A"), game.tokens) == (["treasure"], 1)
    assert not game.offered(anne, "pick_up")


@pytest.mark.rule("DM-026")
def test_dropping_is_free_and_the_only_way_to_hand_a_token_over():
    game = Position()
    anne, mary = game.pirate(at="B", carrying=["treasure", "cutlass", "grog_5"], track=1), game.pirate(at="B")

    for kind in ("grog", "cutlass", "treasure"):
        game.choose(anne, "drop", kind=kind)
    assert (game.lying_in("B"), game.tokens, mary.tokens) == (["grog", "cutlass", "treasure"], 5, [])

    game.end_turn()
    game.choose(mary, "pick_up", kind="grog", value=5)
    assert game.view()["pirates"][1]["grogs"] == [5]


@pytest.mark.rule("DM-026", "DM-039")
def test_nothing_is_dropped_or_drunk_in_battle_or_out_of_turn():
    game = Position()
    game.put("B", "guard_8")
    anne, mary = game.pirate(at="A", carrying=["grog_4"]), game.pirate(at="A", fatigue=4, carrying=["grog_4"])
    game.script_dice(1)

    game.walk(anne, "B")

    assert (game.verbs(anne), game.verbs(mary)) == ({"fight", "retreat"}, set())


@pytest.mark.rule("DM-027")
def test_resting_takes_away_two_fatigue_down_to_nothing():
    game = Position()
    anne = game.pirate(at="A", fatigue=3)

    game.choose(anne, "rest")
    game.choose(anne, "rest")

    assert (game.listed("rested", "fatigue"), anne.fatigue, game.tokens) == ([1, 0], 0, 3)
    assert not game.offered(anne, "rest")


@pytest.mark.rule("DM-028")
def test_boosting_raises_the_track_up_to_four():
    game = Position()
    anne = game.pirate(at="A", track=2)

    game.choose(anne, "boost")
    game.choose(anne, "boost")

    assert (game.listed("track.raised", "track"), anne.track, game.tokens) == ([3, 4], 4, 3)
    assert not game.offered(anne, "boost")


@pytest.mark.rule("DM-029")
def test_swapping_puts_his_item_on_the_table_and_takes_another():
    game = Position()
    anne = game.pirate(at="A", item="pistol")

    game.choose(anne, "swap", take="sword")

    assert (anne.item, game.tokens) == ("sword", 4)
    assert "pistol" in game.state.spare_items and "sword" not in game.state.spare_items


@pytest.mark.rule("DM-029", "DM-030")
@pytest.mark.parametrize("far_off", ["A", None])
def test_a_pirate_whose_item_is_taken_picks_one_from_the_table_at_once(far_off):
    game = Position(seats=3)
    anne, mary = game.pirate(at="C", item="pistol"), game.pirate(at=far_off, item="sword")
    game.pirate(item="rum")

    game.choose(anne, "swap", take="sword")
    assert game.asked == [(1, "replace_item")]
    assert {option["item"] for option in game.offered(mary)} == {"pistol", "compass", "dagger", "bucket", "blanket"}

    game.choose(mary, "take", item="pistol")
    assert (anne.item, mary.item, game.asked, game.tokens) == ("sword", "pistol", [(0, "action")], 4)
    game.end_turn()
    assert game.tokens == 5 + 4


@pytest.mark.rule("DM-031")
def test_each_item_works_once_a_turn_however_it_is_swapped():
    game = Position()
    anne = game.pirate(at="A", item="rum", fatigue=8)

    game.choose(anne, "rest", item="rum")
    game.choose(anne, "swap", take="compass")
    game.choose(anne, "walk", place="B", item="compass")
    game.choose(anne, "swap", take="rum")
    assert (game.tokens, game.option(anne, "rest")["cost"]) == (3, 1)

    game.end_turn()
    game.end_turn()
    assert game.option(anne, "rest")["cost"] == 0


@pytest.mark.rule("DM-018")
@pytest.mark.parametrize("verb", ["walk", "run", "fight_fire", "eliminate", "pick_up", "rest", "boost", "swap"])
def test_every_action_costs_one_token_and_may_be_repeated(verb):
    game = Position()
    game.room("C", fire=2, deckhands=1)
    game.room("B", deckhands=1)
    game.put("C", "cutlass")
    game.put("C", "cutlass")
    anne = game.pirate(at="C", fatigue=4)

    for left in (4, 3):
        game.answer(anne, [game.offered(anne, verb)[0].id])
        assert (game.asked, game.tokens) == ([(0, "action")], left)


@pytest.mark.rule("DM-024")
def test_there_is_nothing_to_eliminate_in_an_empty_room_or_two_rooms_away():
    game = Position()
    game.room("C", deckhands=1)

    assert not game.offered(game.pirate(at="A"), "eliminate")


@pytest.mark.rule("DM-029", "DM-030")
def test_any_item_but_his_own_can_be_taken_and_the_one_not_picked_back_stays_on_the_table():
    game = Position(seats=3)
    anne, mary = game.pirate(at="A", item="pistol"), game.pirate(at="A", item="sword")
    game.pirate(item="rum")
    table = {"compass", "dagger", "bucket", "blanket"}
    assert {option["take"] for option in game.offered(anne, "swap")} == table | {"sword", "rum"}

    game.choose(anne, "swap", take="sword")
    game.choose(mary, "take", item="dagger")

    assert (mary.item, set(game.view()["spare_items"])) == ("dagger", table - {"dagger"} | {"pistol"})


@pytest.mark.rule("DM-031")
@pytest.mark.parametrize("item", ["rum", "compass", "dagger", "bucket", "blanket"])
def test_a_spent_item_stays_spent_when_taken_back_from_a_friend(item):
    game = Position()
    game.room("C", fire=4)
    game.room("B", fire=4, deckhands=2)
    anne, mary = game.pirate(at="C", item=item, fatigue=4), game.pirate(item="sword")

    game.answer(anne, [game.offered(anne, item=item)[0].id])
    for wanted, left in (("sword", item), (item, "sword")):
        game.choose(anne, "swap", take=wanted)
        game.choose(mary, "take", item=left)

    assert anne.item == item and not game.offered(anne, item=item)


@pytest.mark.parametrize(
    ("verb", "pirate", "reached"),
    [
        pytest.param("walk", {}, "BDEF", marks=pytest.mark.rule("DM-020")),
        pytest.param("run", {}, "AG", marks=pytest.mark.rule("DM-021")),
        pytest.param("eliminate", {}, "BCDEF", marks=pytest.mark.rule("DM-024")),
        pytest.param("fight_fire", {"character": "flynn"}, "BCDEF", marks=pytest.mark.rule("DM-089")),
        pytest.param("fight_fire", {"item": "bucket"}, "BCDEF", marks=pytest.mark.rule("DM-101")),
        pytest.param("eliminate", {"item": "dagger"}, "BCDEF", marks=pytest.mark.rule("DM-100")),
    ],
)
def test_an_action_reaches_through_each_of_four_doors(verb, pirate, reached):
    game = Position(CROSSROADS)
    for letter in "ABCDEFG":
        game.room(letter, fire=1, deckhands=1)
    anne = game.pirate(at="C", **pirate)

    assert {option.params.get("place") or option["places"][0] for option in game.offered(anne, verb)} == set(reached)
