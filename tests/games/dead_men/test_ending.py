import pytest

from tests.games.dead_men.position import Position

WON = ("won", "escaped")


@pytest.mark.rule("DM-084")
def test_the_game_is_won_when_the_last_pirate_leaves_with_enough_delivered():
    game = Position(seats=3)
    game.state.delivered = 3
    anne, _, jack = game.pirate(at="A", carrying=["treasure"]), game.pirate(), game.pirate(at="A")

    game.walk(anne, "boat")
    assert (game.ending, game.asked) == (None, [(1, "action")])
    game.end_turn()
    game.walk(jack, "boat")

    assert (game.ending, game.outcome.winners, len(game.told("revenge.card"))) == (WON, [0, 1, 2], 2)


@pytest.mark.rule("DM-084")
def test_leaving_with_too_little_wins_nothing():
    game = Position()
    game.state.delivered = 2

    game.walk(game.pirate(at="A", carrying=["treasure"]), "boat")

    assert game.ending is None


@pytest.mark.parametrize(("before", "friend_at", "told"), [(2, "C", 0), (3, "C", 1), (3, None, 0), (4, "C", 0)])
def test_those_still_aboard_are_told_once_that_there_is_enough_treasure(before, friend_at, told):
    game = Position()
    game.state.delivered = before
    anne, _ = game.pirate(at="A", carrying=["treasure"]), game.pirate(at=friend_at)

    game.walk(anne, "boat")

    assert len(game.told("treasure.enough")) == told


@pytest.mark.rule("DM-084")
def test_a_treasure_more_than_needed_wins_too():
    game = Position()
    game.state.delivered = 4

    game.walk(game.pirate(at="A", carrying=["treasure"]), "boat")

    assert (game.state.delivered, game.ending) == (5, WON)


def last_treasure_leaves(game):
    game.state.delivered = game.state.treasures_needed - 1
    game.walk(game.pirate(at="A", carrying=["treasure"]), "boat")


@pytest.mark.rule("DM-085")
@pytest.mark.parametrize(
    ("seats", "difficulty", "ending"),
    [(4, "admiral", None), (5, "admiral", None), (3, "admiral", WON), (4, "buccaneer", WON)],
)
def test_a_large_crew_at_admiral_cannot_leave_a_skeleton_aboard(seats, difficulty, ending):
    game = Position(seats=seats, difficulty=difficulty)
    game.put("C", "skeleton_3")

    last_treasure_leaves(game)

    assert game.ending == ending


@pytest.mark.rule("DM-085")
@pytest.mark.parametrize(("bag", "ending"), [(["skeleton_3_grog"], None), (["trapdoor"], WON)])
def test_a_large_crew_at_admiral_cannot_leave_a_skeleton_in_the_bag(bag, ending):
    game = Position(seats=4, difficulty="admiral")
    game.state.bag = bag
    game.put("C", "guard_6")

    last_treasure_leaves(game)

    assert game.ending == ending


@pytest.mark.rule("DM-085", "DM-109")
@pytest.mark.parametrize("enemy", ["skeleton_3", "fromm"])
@pytest.mark.parametrize("fires", [{"C": 5}, {"B": 5}], ids=["blown up", "sealed in"])
def test_an_explosion_that_takes_the_last_enemy_wins_the_game(enemy, fires):
    game = Position(seats=4, difficulty="admiral", captain_fromm=True)
    game.put("C", enemy)
    game.fires(**fires)

    last_treasure_leaves(game)
    assert game.ending is None
    game.revenge("red_5")

    assert game.ending == WON


@pytest.mark.rule("DM-109")
def test_the_game_is_not_won_until_captain_fromm_is_back_in_the_bag():
    game = Position(captain_fromm=True)
    game.put("B", "fromm")

    last_treasure_leaves(game)
    assert game.ending is None

    game.script_dice(6)
    game.choose(1, "run", place="B")
    game.choose(1, "run", place="boat")
    assert (game.ending, game.state.bag) == (WON, ["fromm"])


@pytest.mark.rule("DM-086", "DM-119")
@pytest.mark.parametrize(("difficulty", "spare"), [("scurvy_dog", 2), ("buccaneer", 1), ("admiral", 0)])
def test_the_game_is_lost_as_soon_as_too_few_treasures_are_left(difficulty, spare):
    game = Position("A-B-C-D", seats=3, difficulty=difficulty)

    for letter in "DCB"[: spare + 1]:
        assert game.ending is None
        game.room(letter, fire=5)
        game.put(letter, "guard_6")
        game.revenge("red_5")

    assert (game.ending, game.state.destroyed) == (("lost", "treasures_lost"), spare + 1)


@pytest.mark.rule("DM-086")
@pytest.mark.parametrize(("lost", "ending"), [(2, None), (3, ("lost", "treasures_lost"))])
def test_each_treasure_of_a_room_counts_and_those_delivered_are_not_missed(lost, ending):
    game = Position()
    game.state.delivered = 3
    game.fires(C=5)
    for _ in range(lost):
        game.put("C", "treasure")

    game.revenge("red_5")

    assert game.ending == ending


@pytest.mark.rule("DM-086")
@pytest.mark.parametrize(("lost", "ending"), [(1, None), (2, ("lost", "treasures_lost"))])
def test_a_large_crew_can_spare_one_treasure_fewer(lost, ending):
    game = Position(seats=4)
    game.fires(C=5)
    for _ in range(lost):
        game.put("C", "guard_6")

    game.revenge("red_5")

    assert game.ending == ending


@pytest.mark.rule("DM-084", "DM-085")
@pytest.mark.parametrize(("delivered", "ending"), [(4, None), (5, WON)])
def test_a_large_crew_at_admiral_needs_every_treasure_even_with_no_skeleton_left(delivered, ending):
    game = Position(seats=4, difficulty="admiral")
    game.state.delivered, game.state.bag = delivered, ["fromm"]
    game.put("C", "cutlass")

    game.walk(game.pirate(at="A", carrying=["treasure"]), "boat")

    assert game.ending == ending


@pytest.mark.rule("DM-084", "DM-109")
def test_the_explosion_that_takes_captain_fromm_wins_before_its_blast_can_sink_the_ship():
    game = Position(captain_fromm=True, starting_explosions=5)
    game.room("B", fire=2, keg=(3, "W"))
    game.fires(C=5)
    game.put("C", "fromm")

    last_treasure_leaves(game)
    game.revenge("red_5")

    assert (game.ending, game.state.explosions) == (WON, 6)
