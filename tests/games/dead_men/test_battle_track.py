"""The battle track, and the cutlasses that raise its floor."""

import pytest

from tests.games.dead_men.position import Position, attack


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


@pytest.mark.rule("DM-067", "DM-068")
@pytest.mark.parametrize(("verb", "fatigue"), [("use_track", 1), ("keep_track", 3)])
def test_one_short_is_a_loss_and_the_track_counts_only_if_used(verb, fatigue):
    game, anne = attack("guard_8", 4, item="sword", track=2)

    game.choose(anne, verb)

    assert (game.lying_in("B"), anne.fatigue) == (["guard"], fatigue)
