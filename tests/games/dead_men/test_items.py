import pytest

from tests.games.dead_men.position import Position

LOOTING_OR_NOT = pytest.mark.parametrize("carrying", [[], ["treasure"]], ids=["empty-handed", "looting"])


@pytest.mark.rule("DM-096")
@LOOTING_OR_NOT
def test_rum_gives_one_free_rest(carrying):
    game = Position()
    anne = game.pirate(at="A", item="rum", fatigue=6, carrying=carrying)

    game.choose(anne, "rest")
    assert (anne.fatigue, game.tokens, game.view()["pirates"][0]["item_used"]) == (4, 5, True)
    game.choose(anne, "rest")
    assert (anne.fatigue, game.tokens) == (2, 4)


@pytest.mark.rule("DM-097")
@LOOTING_OR_NOT
def test_the_compass_gives_one_free_walk_with_its_fatigue(carrying):
    game = Position()
    game.fires(B=2)
    anne = game.pirate(at="A", item="compass", carrying=carrying)

    game.walk(anne, "B")
    assert (anne.fatigue, game.tokens) == (2, 5)
    game.walk(anne, "C")
    assert game.tokens == 4


@pytest.mark.rule("DM-097")
def test_the_compass_does_not_run_and_still_works_with_no_token_left():
    game = Position()
    anne = game.pirate(at="A", item="compass")
    game.state.turn.actions = 1

    game.choose(anne, "run")

    assert (game.tokens, game.verbs(anne)) == (0, {"walk", "end_turn"})


@pytest.mark.rule("DM-096", "DM-097", "DM-100")
@pytest.mark.parametrize(("item", "verb"), [("rum", "rest"), ("compass", "walk"), ("dagger", "eliminate")])
def test_a_free_action_comes_back_each_turn(item, verb):
    game = Position()
    game.room("B", deckhands=2)
    anne = game.pirate(at="C", item=item, fatigue=4)

    game.choose(anne, verb)
    assert not game.offered(anne, item=item)
    game.end_turn()
    game.end_turn()

    assert game.offered(anne, verb, item=item, cost=0)


def pistol_fight(enemies, *dice, **pirate):
    game = Position()
    for name in enemies:
        game.put("B", name)
    anne = game.pirate(at="A", item="pistol", **pirate)
    game.script_dice(*dice)
    game.walk(anne, "B")
    return game, anne


@pytest.mark.rule("DM-098")
@pytest.mark.parametrize(("before", "after"), [(0, 2), (3, 4), (4, 4)])
def test_the_pistol_raises_the_track_after_each_win(before, after):
    _, anne = pistol_fight(["skeleton_3", "guard_6"], 6, 6, track=before)

    assert anne.track == after


@pytest.mark.rule("DM-098")
def test_the_pistol_counts_after_the_reset():
    game, anne = pistol_fight(["guard_6"], 3, track=3, carrying=["cutlass"])

    game.choose(anne, "use_track")

    assert anne.track == 2


@pytest.mark.rule("DM-098")
def test_the_pistol_gives_nothing_in_an_encounter_entered_with_a_treasure():
    game, anne = pistol_fight(["skeleton_3", "guard_6"], 6, 6, 6, carrying=["treasure"])
    assert anne.track == 0

    game.put("C", "skeleton_3")
    game.walk(anne, "C")
    assert anne.track == 1


@pytest.mark.rule("DM-098")
def test_the_pistol_gives_nothing_for_a_loss_and_works_again_in_the_room_he_retreats_to():
    game = Position()
    game.put("B", "guard_8")
    game.put("C", "skeleton_3")
    anne = game.pirate(at="A", item="pistol", carrying=["treasure"])
    game.script_dice(6, 6, 6)

    game.walk(anne, "B")
    game.choose(anne, "retreat", place="C")
    assert anne.track == 1
    game.walk(anne, "B")
    game.choose(anne, "keep_track")

    assert anne.track == 1


@pytest.mark.rule("DM-099")
def test_the_sword_adds_one_to_every_battle():
    game = Position()
    game.put("B", "skeleton_3")
    game.put("B", "guard_6")
    anne = game.pirate(at="A", item="sword")
    game.script_dice(2, 5)

    game.walk(anne, "B")

    assert (game.listed("battle.won", "total"), anne.item) == ([3, 6], "sword")


@pytest.mark.rule("DM-098", "DM-099")
@pytest.mark.parametrize(
    ("active", "fighting", "total", "track"), [("sword", "pistol", 3, 1), ("pistol", "sword", 4, 0)]
)
def test_on_a_friends_turn_it_is_the_fighters_own_item_that_counts(active, fighting, total, track):
    game = Position()
    game.put("C", "skeleton_3")
    _, mary = game.pirate(item=active), game.pirate(at="B", item=fighting)
    game.script_dice(3)

    game.revenge("both_3")

    assert (game.listed("battle.won", "total"), mary.track) == ([total], track)


@pytest.mark.rule("DM-100")
def test_the_dagger_gives_one_free_eliminate():
    game = Position()
    game.room("B", deckhands=3)
    anne = game.pirate(at="A", item="dagger")

    game.choose(anne, "eliminate")
    assert (game["B"].deckhands, game.tokens) == (2, 5)
    game.choose(anne, "eliminate")
    assert (game["B"].deckhands, game.tokens) == (1, 4)


@pytest.mark.rule("DM-101")
def test_the_bucket_reaches_an_adjacent_room_once_a_turn_for_an_action():
    game = Position()
    game.fires(A=1, B=3, C=3)
    anne = game.pirate(at="A", item="bucket")

    assert game.places(anne, "fight_fire", item="bucket") == {"B"}
    game.choose(anne, "fight_fire", place="B")

    assert (game["B"].fire, game.tokens, game.places(anne, "fight_fire")) == (2, 4, {"A"})


@pytest.mark.rule("DM-101", "DM-035")
def test_the_bucket_reaches_nothing_from_too_hot_a_room():
    game = Position()
    game.fires(A=4, B=3)

    assert game.places(game.pirate(at="A", item="bucket", fatigue=9), "fight_fire") == {"A"}


@pytest.mark.rule("DM-102")
@pytest.mark.parametrize(("before", "after"), [(5, 3), (1, 0)])
def test_the_blanket_lowers_his_own_fire_by_two_once_a_turn_for_an_action(before, after):
    game = Position()
    game.fires(A=before, B=3)
    flynn = game.pirate("flynn", at="A", item="blanket")

    assert game.places(flynn, "fight_fire", item="blanket") == {"A"}
    game.choose(flynn, "fight_fire", item="blanket")

    assert (game["A"].fire, game.tokens) == (after, 4)
    assert not game.offered(flynn, "fight_fire", item="blanket")


@pytest.mark.rule("DM-102")
def test_the_blanket_counts_as_fighting_fire_in_too_hot_a_room():
    game = Position()
    game.fires(A=4)
    anne = game.pirate(at="A", item="blanket", fatigue=9)

    game.choose(anne, "fight_fire", item="blanket")

    assert game["A"].fire == 2


@pytest.mark.rule("DM-100", "DM-101", "DM-102")
@pytest.mark.parametrize("item", ["dagger", "bucket", "blanket"])
def test_a_looter_cannot_use_the_dagger_the_bucket_or_the_blanket(item):
    game = Position()
    game.room("A", fire=2, deckhands=1)
    game.fires(B=2)
    anne = game.pirate(at="A", item=item, carrying=["treasure"])

    assert not game.offered(anne, item=item)
    game.choose(anne, "drop")
    assert game.offered(anne, item=item)


@pytest.mark.rule("DM-096", "DM-097", "DM-100")
@pytest.mark.parametrize(("item", "verb"), [("rum", "rest"), ("compass", "walk"), ("dagger", "eliminate")])
@pytest.mark.parametrize("holder", [0, 1])
def test_an_item_frees_its_own_action_alone_and_only_for_its_holder(item, verb, holder):
    game = Position()
    game.room("B", fire=1, deckhands=1)
    for seat in (0, 1):
        game.pirate(at="B", fatigue=4, item=item if seat == holder else None)

    assert {option.verb for option in game.offered(0, cost=0)} - {"end_turn"} == (set() if holder else {verb})


@pytest.mark.rule("DM-101", "DM-102")
@pytest.mark.parametrize("item", ["bucket", "blanket"])
def test_the_bucket_and_the_blanket_outlast_a_plain_fight_and_come_back_each_turn(item):
    game = Position()
    game.fires(A=5, B=5)
    anne = game.pirate(at="A", item=item)

    game.choose(anne, "fight_fire", item=None)
    assert game["A"].fire == 4
    game.choose(anne, "fight_fire", item=item)
    game.end_turn()
    game.end_turn()
    assert game.option(anne, "fight_fire", item=item)["cost"] == 1


@pytest.mark.rule("DM-099")
def test_the_sword_outlasts_a_lost_battle():
    game = Position()
    game.put("B", "guard_6")
    anne = game.pirate(at="A", item="sword")
    game.script_dice(4, 5)

    game.walk(anne, "B")
    game.choose(anne, "fight")

    assert (game.listed("battle.rolled", "total"), anne.item) == ([5, 6], "sword")
