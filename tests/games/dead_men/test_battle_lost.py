"""What follows a lost roll: retreating, driving a skeleton off, battling again."""

import pytest

from tests.games.dead_men.position import Position, attack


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
