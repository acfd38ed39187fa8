"""Who battles whom, the roll, and the odds that are shown."""

import pytest

from tests.games.dead_men.position import Position, attack

SKELETONS_MOVE = "both_3"


@pytest.mark.rule("DM-064")
def test_a_battle_comes_at_once_costs_nothing_and_leaves_no_other_choice():
    game, anne = attack("guard_6", 5, 6)

    assert game.verbs(anne) == {"fight", "retreat"}
    game.choose(anne, "fight")

    assert (game.asked, game.tokens) == ([(0, "action")], 4)


@pytest.mark.rule("DM-065")
@pytest.mark.parametrize(("enemy", "loot"), [("skeleton_3", "cutlass"), ("guard_6", "treasure")])
def test_a_looter_drops_only_his_treasure_before_the_battle_and_pays_to_take_it_back(enemy, loot):
    game, anne = attack(enemy, 6, carrying=["treasure", "grog_4"])

    assert game.happened.index("dropped") < game.happened.index("battle.rolled")
    assert ([token.kind for token in anne.tokens], game.lying_in("B")) == (["grog"], [loot, "treasure"])

    game.choose(anne, "pick_up", kind="treasure")
    assert (anne.looting, game.tokens) == (True, 3)


@pytest.mark.rule("DM-064", "DM-066")
@pytest.mark.parametrize(("fatigue", "dice"), [(0, (1, 3, 6)), (15, (1, 6))], ids=["retreats", "dies"])
def test_the_active_seat_picks_who_battles_and_another_steps_in(fatigue, dice):
    game = Position("A-B", seats=3)
    game.put("B", "skeleton_4")
    _, mary, jack = game.pirate(), game.pirate(at="A", carrying=["treasure"]), game.pirate(at="A", fatigue=fatigue)
    game.script_dice(*dice)

    game.revenge(SKELETONS_MOVE)
    assert game.asked == [(0, "fighter")] and mary.looting
    game.choose(0, "fighter", seat=jack.seat)

    assert game.listed("battle.rolled", "pirate") == ["jack", "mary"]
    assert game.listed("battle.won", "pirate") == ["mary"]


@pytest.mark.rule("DM-067")
@pytest.mark.parametrize(
    ("enemy", "die", "left"),
    [("skeleton_4_cutlass", 4, ("cutlass", 0)), ("skeleton_4_grog", 6, ("grog", 5)), ("guard_6", 6, ("treasure", 0))],
)
def test_matching_the_enemys_strength_flips_it_and_leaves_it_in_the_room(enemy, die, left):
    game, anne = attack(enemy, die)

    assert [(token.kind, token.value) for token in game["B"].tokens] == [left]
    assert (anne.tokens, anne.fatigue, game.view()["battle"]) == ([], 0, None)


@pytest.mark.rule("DM-067")
def test_strength_is_the_die_the_item_and_the_track():
    game, anne = attack("guard_8", 4, item="sword", track=3)

    game.choose(anne, "use_track")

    assert game.listed("battle.won", "total") == [8]


@pytest.mark.rule("DM-068")
@pytest.mark.parametrize(("enemy", "die", "fatigue"), [("skeleton_5", 2, 4), ("guard_8", 1, 8)])
def test_losing_tires_by_the_difference(enemy, die, fatigue):
    game, anne = attack(enemy, die, 6, fatigue=1)

    assert (anne.fatigue, len(game["B"].enemies)) == (fatigue, 1)


@pytest.mark.rule("DM-068")
@pytest.mark.parametrize("enemy", ["skeleton_5", "guard_6"])
def test_nothing_more_is_rolled_after_a_fatal_loss(enemy):
    game, anne = attack(enemy, 1, fatigue=12)

    assert (anne.dead, game.told("battle.table"), game.asked) == (True, [], [(1, "action")])


@pytest.mark.rule("DM-074")
def test_he_picks_each_skeleton_in_turn_and_meets_the_guard_last():
    game = Position()
    for name in ("guard_6", "skeleton_3", "skeleton_4", "skeleton_5"):
        game.put("B", name)
    anne = game.pirate(at="A")

    game.walk(anne, "B")
    assert {option["strength"]: option.odds for option in game.offered(anne)} == {3: 4 / 6, 4: 3 / 6, 5: 2 / 6}
    game.script_dice(4, 5, 5)
    game.choose(anne, "enemy", strength=5)
    game.script_dice(3, 1)
    game.choose(anne, "enemy", strength=4)
    game.script_dice(3, 6)
    game.choose(anne, "repel", place="C")

    assert game.listed("battle.rolled", "strength") == [5, 5, 4, 3, 6]
    assert game.asked == [(0, "action")]


@pytest.mark.rule("DM-074")
def test_he_is_not_asked_to_pick_between_skeletons_that_look_alike():
    game = Position()
    for name in ("skeleton_4_grog", "skeleton_4_cutlass", "fromm"):
        game.put("B", name)
    anne = game.pirate(at="A")
    game.script_dice(6, 6, 6)

    game.walk(anne, "B")
    assert [option["kind"] for option in game.offered(anne)] == ["skeleton", "captain"]
    game.choose(anne, "enemy", kind="captain")

    assert (game.lying_in("B"), game.asked) == (["grog", "cutlass"], [(0, "action")])


@pytest.mark.parametrize("track", [0, 2, 4])
@pytest.mark.parametrize("enemies", [["guard_8"], ["guard_6"], ["skeleton_3"], ["guard_7", "skeleton_5"]])
def test_the_odds_on_a_step_are_the_share_of_dice_that_win_the_first_roll(enemies, track):
    wins = 0
    for die in range(1, 7):
        game = Position()
        for name in enemies:
            game.put("B", name)
        anne = game.pirate(at="A", item="sword", track=track)
        odds = game.option(anne, "walk", place="B").odds
        game.script_dice(die, 6)
        game.walk(anne, "B")
        if game.offered(anne, "use_track") and len(game.told("battle.rolled")) == 1:
            game.choose(anne, "use_track")
        wins += not game.told("battle.lost")
    assert odds == wins / 6


@pytest.mark.parametrize(("fatigue", "track", "deadly"), [(7, 0, 0), (8, 0, 1), (11, 0, 4), (11, 2, 2)])
def test_the_risk_on_a_step_is_the_share_of_dice_that_kill_on_the_first_roll(fatigue, track, deadly):
    deaths = 0
    for die in range(1, 7):
        game = Position()
        game.put("B", "guard_8")
        game.fires(B=2)
        game.set(0, "track", "always")
        anne = game.pirate(at="A", item="sword", fatigue=fatigue, track=track)
        assert game.option(anne, "walk", place="B")["risk"] == deadly / 6
        game.script_dice(die)
        game.walk(anne, "B")
        deaths += anne.dead
    assert deaths == deadly


def test_battling_again_shows_its_risk_at_the_fatigue_of_the_loss():
    game, anne = attack("guard_8", 2, fatigue=5)

    assert game.option(anne, "fight")["risk"] == 3 / 6


@pytest.mark.rule("DM-063", "DM-066", "DM-075")
def test_out_of_turn_the_active_seat_picks_the_fighter_and_the_fighter_decides_the_rest():
    game = Position(seats=3)
    game.put("C", "skeleton_4")
    game.put("C", "skeleton_5")
    game.put("A", "guard_8")
    game.pirate(at="B")
    mary = game.pirate(at="B", track=1)
    game.state.turn.seat = 2
    game.script_dice(3, 1, 3, 6, 6)
    game.revenge(SKELETONS_MOVE)

    for seat, kind, verb, params in [
        (2, "fighter", "fighter", {"seat": mary.seat}),
        (1, "enemy", "enemy", {"strength": 5}),
        (1, "track", "use_track", {}),
        (1, "repel", "repel", {"place": "C"}),
        (1, "any_result", "retreat", {"place": "A"}),
        (1, "guard", "retreat", {"place": "B"}),
    ]:
        assert game.asked == [(seat, kind)]
        game.choose(seat, verb, **params)
    assert game.asked == [(2, "fighter")]


@pytest.mark.rule("DM-069", "DM-073", "DM-074")
def test_a_pirate_attacked_on_a_friends_turn_makes_his_own_choices():
    game = Position()
    game.put("C", "skeleton_4")
    game.put("C", "skeleton_5")
    game.put("A", "guard_8")
    _, mary = game.pirate(), game.pirate(at="B")
    game.script_dice(4, 3, 6)
    game.revenge(SKELETONS_MOVE)

    game.choose(mary, "enemy", strength=5)
    game.choose(mary, "retreat", place="A")

    assert game.asked == [(mary.seat, "guard")]


@pytest.mark.rule("DM-064")
@pytest.mark.parametrize(("start", "verb"), [("B", "walk"), ("A", "run")])
def test_he_battles_every_enemy_in_the_room_and_resumes_with_the_tokens_passed_to_him(start, verb):
    game = Position()
    game.put("C", "skeleton_3")
    game.put("C", "guard_6")
    anne = game.pirate(at=start)
    game.state.turn.passed = 3
    game.script_dice(6, 6)

    game.choose(anne, verb, place="C")

    assert (game.lying_in("C"), game.asked, game.tokens) == (["cutlass", "treasure"], [(0, "action")], 7)


@pytest.mark.rule("DM-065")
def test_a_looter_attacked_out_of_turn_drops_his_treasure_and_his_friend_keeps_hers():
    game = Position("A-B")
    game.put("B", "skeleton_3")
    anne, mary = game.pirate(at="A", carrying=["treasure"]), game.pirate(at="A", carrying=["treasure"])
    game.script_dice(6)

    game.revenge(SKELETONS_MOVE)
    game.choose(0, "fighter", seat=mary.seat)

    assert (anne.looting, mary.looting, game.lying_in("A")) == (True, False, ["cutlass", "treasure"])


@pytest.mark.rule("DM-068", "DM-073")
@pytest.mark.parametrize("fatigue", [0, 15], ids=["retreats", "dies"])
def test_no_battle_stays_on_show_once_the_loser_is_gone(fatigue):
    game, anne = attack("guard_6", 5, fatigue=fatigue)

    if not anne.dead:
        game.choose(anne, "retreat", place="A")

    assert (game.lying_in("B"), game.view()["battle"]) == (["guard"], None)


@pytest.mark.rule("DM-064")
def test_a_battle_out_of_turn_costs_nobody_a_token():
    game = Position()
    game.put("C", "skeleton_3")
    game.pirate()
    game.pirate(at="B")
    game.script_dice(6)

    game.revenge(SKELETONS_MOVE)

    assert (game.listed("battle.won", "pirate"), game.tokens) == (["mary"], 5 + 5)
