import pytest

from tests.games.dead_men.position import Position

SKELETONS_MOVE = "both_3"


def attack(enemy, *dice, **pirate):
    """A pirate walks from A into B, where the enemy waits."""
    game = Position()
    game.put("B", enemy)
    attacker = game.pirate(at="A", **pirate)
    game.script_dice(*dice)
    game.walk(attacker, "B")
    return game, attacker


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


@pytest.mark.rule("DM-069")
@pytest.mark.parametrize("die", [1, 2])
def test_on_one_or_two_the_skeleton_goes_where_he_chooses(die):
    game, anne = attack("skeleton_5", 4, die)
    assert (game.verbs(anne), game.places(anne, "repel")) == ({"repel"}, {"A", "C"})

    game.choose(anne, "repel", place="C")

    assert (game.where(anne), game.lying_in("B"), game.lying_in("C")) == ("B", [], ["skeleton"])


@pytest.mark.rule("DM-069")
def test_neither_fire_nor_deckhands_keep_a_skeleton_from_being_driven_in():
    game = Position()
    game.put("B", "skeleton_5")
    game.room("C", fire=5, deckhands=3)
    anne = game.pirate(at="A", fatigue=9)
    game.script_dice(4, 1)

    game.walk(anne, "B")

    assert game.places(anne, "repel") == {"A", "C"}


@pytest.mark.rule("DM-069")
@pytest.mark.parametrize("die", [3, 4])
def test_on_three_or_four_he_retreats(die):
    game, anne = attack("skeleton_5", 4, die)
    assert game.verbs(anne) == {"retreat"}

    game.choose(anne, "retreat", place="C")

    assert (game.where(anne), game.lying_in("B")) == ("C", ["skeleton"])


@pytest.mark.rule("DM-069")
def test_on_five_he_battles_again():
    game, _ = attack("skeleton_5", 4, 5, 5)

    assert (game.listed("battle.rolled", "die"), game.lying_in("B")) == ([4, 5], ["cutlass"])


@pytest.mark.rule("DM-069", "DM-071")
def test_on_six_he_chooses():
    game, anne = attack("skeleton_5", 4, 6, 6)
    assert game.verbs(anne) == {"repel", "retreat", "fight"}

    game.choose(anne, "fight")

    assert game.lying_in("B") == ["cutlass"]


@pytest.mark.rule("DM-070")
def test_a_retreat_is_a_free_legal_step_with_its_fatigue_and_never_off_the_ship():
    game = Position("""
          D
          |
        B-A-C
    """)
    game.put("A", "guard_8")
    game.fires(A=1, B=1, C=3, D=4)
    anne = game.pirate(at="B", fatigue=6)
    game.script_dice(5)

    game.walk(anne, "A")
    assert (anne.fatigue, game.places(anne, "retreat")) == (9, {"B", "C"})
    game.choose(anne, "retreat", place="C")

    assert (game.where(anne), anne.fatigue, game.tokens) == ("C", 11, 4)


@pytest.mark.rule("DM-070", "DM-036")
def test_a_retreat_can_kill_of_fatigue_before_any_battle_there():
    game = Position()
    game.put("B", "guard_8")
    game.put("C", "skeleton_3")
    game.fires(C=1)
    anne = game.pirate(at="A", fatigue=13)
    game.script_dice(6)

    game.walk(anne, "B")
    game.choose(anne, "retreat", place="C")

    assert (anne.dead, game.listed("battle.rolled", "place")) == (True, ["B"])


@pytest.mark.rule("DM-071")
def test_a_retreat_that_cannot_be_made_is_rolled_again_and_not_offered_on_a_six():
    game = Position()
    game.put("B", "skeleton_5")
    game.room("C", deckhands=3)
    anne = game.pirate(at="A", fatigue=4)
    game.fires(A=5)
    game.script_dice(4, 3, 4, 6)

    game.walk(anne, "B")

    assert game.listed("battle.table", "die", "possible") == [(3, False), (4, False), (6, True)]
    assert game.verbs(anne) == {"repel", "fight"}


@pytest.mark.rule("DM-071")
def test_a_skeleton_with_nowhere_to_go_is_rolled_for_again():
    game = Position("A")
    game.put("A", "skeleton_5")
    game.script_dice(4, 1, 6, 5)

    game.walk(0, "A")

    assert game.listed("battle.table", "die", "possible") == [(1, False), (6, True)]
    assert game.lying_in("A") == ["cutlass"]


@pytest.mark.rule("DM-072")
@pytest.mark.parametrize(("enemy", "odds"), [("skeleton_3", 4 / 6), ("guard_6", 1 / 6)])
def test_retreating_into_an_enemy_starts_a_battle(enemy, odds):
    game = Position()
    game.put("B", "guard_8")
    game.put("C", enemy)
    anne = game.pirate(at="A")
    game.script_dice(6, 6)

    game.walk(anne, "B")
    assert game.option(anne, "retreat", place="C").odds == odds
    game.choose(anne, "retreat", place="C")

    assert game.listed("battle.won", "place") == ["C"]


@pytest.mark.rule("DM-072")
def test_a_skeleton_sent_to_a_friend_battles_him_at_once():
    game = Position()
    game.put("B", "skeleton_5")
    anne, _ = game.pirate(at="A"), game.pirate(at="C")
    game.script_dice(4, 1, 5)

    game.walk(anne, "B")
    game.choose(anne, "repel", place="C")

    assert (game.listed("battle.won", "pirate"), game.asked) == (["mary"], [(0, "action")])


@pytest.mark.rule("DM-073")
def test_after_losing_to_a_guard_he_retreats_or_battles_again_however_hot_the_room():
    game = Position()
    game.fires(A=4, B=4)
    game.put("B", "guard_8")
    anne = game.pirate(at="A", fatigue=7)
    game.script_dice(6, 6)

    game.walk(anne, "B")
    assert game.view()["pirates"][0]["overheated"]
    game.choose(anne, "fight")
    game.choose(anne, "retreat", place="C")

    assert (game.listed("battle.lost", "by"), game.told("battle.table")) == ([2, 2], [])
    assert (game.where(anne), anne.fatigue) == ("C", 11)


@pytest.mark.rule("DM-073")
def test_with_no_retreat_he_must_battle_the_guard_again():
    game = Position("A")
    game.put("A", "guard_6")
    game.script_dice(5, 4, 6)

    game.walk(0, "A")

    assert (game.listed("battle.rolled", "die"), game.lying_in("A")) == ([5, 4, 6], ["treasure"])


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


@pytest.mark.rule("DM-069", "DM-074")
def test_choosing_to_battle_again_on_a_six_means_the_same_skeleton():
    game = Position()
    game.put("B", "skeleton_3")
    game.put("B", "skeleton_5")
    anne = game.pirate(at="A")
    game.script_dice(4, 6, 5, 3)

    game.walk(anne, "B")
    game.choose(anne, "enemy", strength=5)
    game.choose(anne, "fight")

    assert game.listed("battle.rolled", "strength") == [5, 5, 3]


@pytest.mark.rule("DM-075", "DM-115")
@pytest.mark.parametrize(("verb", "total", "fatigue", "track"), [("use_track", 6, 1, 0), ("keep_track", 4, 3, 2)])
def test_carl_sees_his_die_and_then_uses_all_of_his_track_or_none(verb, total, fatigue, track):
    game, carl = attack("guard_7", 3, character="carl", item="sword", track=2)

    battle = game.view()["battle"]
    assert game.verbs(carl) == {"use_track", "keep_track"}
    assert (battle["die"], battle["bonus"], battle["track"], battle["track_used"]) == (3, 1, 2, None)
    shown = battle["with_track" if verb == "use_track" else "without_track"]
    assert shown == {"total": total, "won": False, "fatigue": fatigue, "fatal": False}
    game.choose(carl, verb)

    assert (game.listed("battle.lost", "total"), carl.fatigue, carl.track) == ([total], fatigue, track)


@pytest.mark.rule("DM-075")
def test_winning_with_the_track_resets_it_too():
    game, anne = attack("guard_6", 5, track=4)

    game.choose(anne, "use_track")

    assert (game.listed("battle.won", "total"), game.lying_in("B"), anne.track) == ([9], ["treasure"], 0)


@pytest.mark.rule("DM-075")
@pytest.mark.parametrize(
    ("standing", "die", "fatigue", "used"),
    [
        ("always", 1, 0, True),
        ("never", 5, 0, False),
        ("decisive", 5, 0, True),
        ("decisive", 1, 0, False),
        ("decisive", 1, 11, True),
    ],
)
def test_a_standing_answer_uses_or_keeps_the_track_unasked(standing, die, fatigue, used):
    game = Position()
    anne = game.pirate(at="A", track=2, fatigue=fatigue)
    game.put("B", "guard_6")
    game.set(0, "track", standing)
    game.script_dice(die)

    game.walk(anne, "B")

    assert (0, "track") not in game.asked and not anne.dead
    assert (bool(game.told("battle.track")), anne.track) == (used, 0 if used else 2)


@pytest.mark.rule("DM-075")
def test_a_roll_that_wins_alone_keeps_the_track_unasked():
    game, anne = attack("guard_6", 6, track=4)

    assert (game.asked, anne.track) == ([(0, "action")], 4)


@pytest.mark.rule("DM-076")
@pytest.mark.parametrize(("cutlasses", "floor"), [(1, 1), (3, 3)])
def test_cutlasses_raise_the_floor_that_the_track_resets_to(cutlasses, floor):
    game, anne = attack("guard_6", 2, track=4, carrying=["grog_4", *["cutlass"] * cutlasses])

    game.choose(anne, "use_track")

    assert anne.track == floor


@pytest.mark.rule("DM-076")
def test_a_track_at_its_floor_is_used_unasked_and_five_cutlasses_count_as_four():
    game, anne = attack("guard_6", 2, track=4, carrying=["cutlass"] * 5)

    assert (game.listed("battle.won", "total"), anne.track) == ([6], 4)


@pytest.mark.rule("DM-076")
def test_dropping_a_cutlass_lowers_the_floor_but_not_the_marker():
    game = Position()
    game.put("B", "guard_6")
    anne = game.pirate(at="A", track=2, carrying=["cutlass"] * 2)
    game.script_dice(4)

    game.choose(anne, "drop", kind="cutlass")
    assert anne.track == 2
    game.walk(anne, "B")
    game.choose(anne, "use_track")

    assert anne.track == 1


@pytest.mark.rule("DM-077")
@pytest.mark.parametrize(("cutlasses", "before", "after"), [(0, 0, 1), (0, 1, 1), (1, 3, 3), (3, 3, 4), (4, 4, 4)])
def test_a_new_cutlass_raises_the_marker_only_up_to_its_floor(cutlasses, before, after):
    game = Position()
    game.put("A", "cutlass")
    anne = game.pirate(at="A", track=before, carrying=["cutlass"] * cutlasses)

    game.choose(anne, "pick_up")

    assert anne.track == after


@pytest.mark.rule("DM-116")
def test_titians_second_cutlass_keeps_his_track_at_two():
    game = Position()
    game.put("A", "cutlass")
    game.put("B", "guard_6")
    titian = game.pirate("titian", at="A", track=1, carrying=["cutlass"])
    game.script_dice(4)

    game.choose(titian, "pick_up")
    assert titian.track == 2
    game.walk(titian, "B")

    assert (game.listed("battle.track", "added"), titian.track) == ([2], 2)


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


@pytest.mark.rule("DM-067", "DM-068")
@pytest.mark.parametrize(("verb", "fatigue"), [("use_track", 1), ("keep_track", 3)])
def test_one_short_is_a_loss_and_the_track_counts_only_if_used(verb, fatigue):
    game, anne = attack("guard_8", 4, item="sword", track=2)

    game.choose(anne, verb)

    assert (game.lying_in("B"), anne.fatigue) == (["guard"], fatigue)


@pytest.mark.rule("DM-069")
@pytest.mark.parametrize(("verb", "pirate_in", "skeleton_in"), [("repel", "B", "C"), ("retreat", "C", "B")])
def test_on_six_he_may_drive_it_off_or_retreat(verb, pirate_in, skeleton_in):
    game, anne = attack("skeleton_5", 4, 6)

    game.choose(anne, verb, place="C")

    assert (game.where(anne), game.lying_in(skeleton_in)) == (pirate_in, ["skeleton"])


@pytest.mark.rule("DM-069", "DM-074")
def test_on_five_he_cannot_turn_to_another_skeleton():
    game = Position()
    game.put("B", "skeleton_3")
    game.put("B", "skeleton_5")
    anne = game.pirate(at="A")
    game.script_dice(4, 5, 5, 3)

    game.walk(anne, "B")
    game.choose(anne, "enemy", strength=5)

    assert game.listed("battle.rolled", "strength") == [5, 5, 3]


@pytest.mark.rule("DM-068", "DM-073")
@pytest.mark.parametrize("fatigue", [0, 15], ids=["retreats", "dies"])
def test_no_battle_stays_on_show_once_the_loser_is_gone(fatigue):
    game, anne = attack("guard_6", 5, fatigue=fatigue)

    if not anne.dead:
        game.choose(anne, "retreat", place="A")

    assert (game.lying_in("B"), game.view()["battle"]) == (["guard"], None)


@pytest.mark.rule("DM-069", "DM-070", "DM-092")
@pytest.mark.parametrize(("character", "verb"), [(None, "repel"), (None, "retreat"), ("gus", "repel")])
def test_any_of_four_doors_will_do_for_a_skeleton_or_a_retreat(character, verb):
    game = Position("""
          D
          |
        B-C-E
        | |
        A F
    """)
    game.put("C", "skeleton_5")
    pirate = game.pirate(character, at="B")
    game.script_dice(4, 6)

    game.walk(pirate, "C")

    assert game.places(pirate, verb) == set("BDEF")


@pytest.mark.rule("DM-066", "DM-072")
def test_a_skeleton_sent_to_two_friends_battles_the_one_whom_the_active_seat_picks():
    game = Position(seats=3)
    game.put("B", "skeleton_5")
    anne, _, jack = game.pirate(at="A"), game.pirate(at="C"), game.pirate(at="C")
    game.script_dice(4, 1, 5)

    game.walk(anne, "B")
    game.choose(anne, "repel", place="C")
    game.choose(anne, "fighter", seat=jack.seat)

    assert (game.listed("battle.won", "pirate"), game.asked) == (["jack"], [(0, "action")])


@pytest.mark.rule("DM-064")
def test_a_battle_out_of_turn_costs_nobody_a_token():
    game = Position()
    game.put("C", "skeleton_3")
    game.pirate()
    game.pirate(at="B")
    game.script_dice(6)

    game.revenge(SKELETONS_MOVE)

    assert (game.listed("battle.won", "pirate"), game.tokens) == (["mary"], 5 + 5)


@pytest.mark.rule("DM-073")
def test_hemmed_in_by_fire_and_deckhands_he_must_battle_the_guard_again():
    game = Position()
    game.put("B", "guard_6")
    game.fires(A=5)
    game.room("C", deckhands=3)
    anne = game.pirate(at="A", fatigue=4)
    game.script_dice(5, 6)

    game.walk(anne, "B")

    assert (game.where(anne), game.lying_in("B"), game.asked) == ("B", ["treasure"], [(0, "action")])
