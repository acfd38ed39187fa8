"""What the chapters keep for crews of some sizes alone."""

import pytest

from tests.games.skull_tales.heroes import Heroes
from tests.games.skull_tales.test_drowned_bell import deduce, letters


def rolls(game, trait):
    return sum(each["trait"] == trait for each in game.told("test"))


@pytest.mark.parametrize(("seats", "targets"), [(2, 1), (3, 3)])
def test_the_picket_fires_on_one_of_two_pirates_and_on_each_of_three(seats, targets):
    game = Heroes(1, seats)
    for seat in range(1, seats):
        game.hero(seat).square = f"{seat},4"  # out of the doorway
    game.wait()
    while not game.foe("lieutenant_harrow"):
        game.explore()
    game.defeat("lieutenant_harrow")
    game.loot("lieutenant_harrow")
    before = rolls(game, "agi")

    while not game.place("boat"):
        game.explore()

    assert rolls(game, "agi") - before == targets


@pytest.mark.parametrize(("seats", "rounds"), [(1, [3, 4, 6]), (2, [4, 4, 6]), (3, [4, 5, 7])])
def test_the_pyres_wait_longer_for_a_larger_crew(seats, rounds):
    counters = Heroes(3, seats).counters

    assert [counters[name] for name in ("widow", "pilot", "doctor")] == rounds


@pytest.mark.parametrize(("seats", "targets"), [(1, 0), (2, 2), (3, 3)])
def test_the_racks_fall_on_two_or_three_pirates(seats, targets):
    game = Heroes(4, seats)

    while not game.place("tide_cellar"):
        game.explore()

    assert (rolls(game, "agi"), "racks" in game.journal) == (targets, targets > 0)


@pytest.mark.parametrize(("seats", "bribe", "grenade"), [(1, 15, False), (2, 40, False), (3, 40, True)])
def test_a_lone_captain_is_bought_cheaply_and_three_pirates_are_a_riot(seats, bribe, grenade):
    game = Heroes(7, seats)
    game.do(f"accuse_{deduce(game)}")
    assert (letters(game) == [["small_bribe"]]) == (seats == 1)

    game.wait(4)
    game.defeat("major_thrale")
    game.loot("major_thrale")

    assert [each["amount"] for each in game.told("gained") if each["amount"] >= 15] == [bribe]
    assert ("grenade" in game.journal) == grenade
