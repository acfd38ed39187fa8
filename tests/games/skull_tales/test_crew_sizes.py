"""What the chapters keep for crews of some sizes alone."""

import pytest

from tests.games.skull_tales.heroes import Heroes
from tests.games.skull_tales.walkthroughs import begin_the_vigil, deduce, down_to_the_bell, letters, ready_for_the_vigil


def rolls(game, trait):
    return sum(each["trait"] == trait for each in game.told("test"))


@pytest.mark.parametrize(("seats", "targets"), [(2, 1), (3, 1), (4, 4)])
def test_the_picket_fires_on_one_pirate_of_a_small_party_and_on_each_of_four(seats, targets):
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


@pytest.mark.parametrize(("seats", "rounds"), [(1, [3, 4, 6]), (2, [4, 4, 6]), (3, [4, 5, 7]), (5, [4, 5, 6])])
def test_the_pyres_timers_go_by_the_size_of_the_crew(seats, rounds):
    counters = Heroes(3, seats).counters

    assert [counters[name] for name in ("widow", "pilot", "doctor")] == rounds


@pytest.mark.parametrize(("seats", "targets"), [(1, 0), (2, 2), (3, 3), (4, 0)])
def test_the_racks_fall_on_two_or_three_pirates(seats, targets):
    game = Heroes(4, seats)

    while not game.place("tide_cellar"):
        game.explore()

    assert (rolls(game, "agi"), "racks" in game.journal) == (targets, targets > 0)


@pytest.mark.parametrize(("seats", "spaces", "altar"), [(3, 2, 3), (4, 1, 2), (5, 1, 1)])
def test_a_large_crew_begins_the_vigil_sooner_and_with_a_frailer_altar(seats, spaces, altar):
    game = Heroes(6, seats)
    ready_for_the_vigil(game)
    flag = game.adventure.flag

    game.do("light_candle")

    assert (flag - game.adventure.flag, game.counters["altar"]) == (spaces, altar)


@pytest.mark.parametrize(("seats", "targets"), [(1, 0), (2, 2), (3, 0)])
def test_the_statue_falls_on_two_pirates_in_the_second_hour(seats, targets):
    game = Heroes(6, seats)
    begin_the_vigil(game)
    game.wait()
    before = rolls(game, "agi")

    game.wait()

    assert (rolls(game, "agi") - before, "falling_saint" in game.journal) == (targets, targets > 0)


@pytest.mark.parametrize(("seats", "bribe", "grenade"), [(1, 15, False), (2, 30, False), (3, 30, True)])
def test_a_lone_captain_is_bought_cheaply_and_three_pirates_are_a_riot(seats, bribe, grenade):
    game = Heroes(7, seats)
    game.do(f"accuse_{deduce(game)}")
    assert (letters(game) == [["small_bribe"]]) == (seats == 1)

    game.wait(4)
    game.defeat("major_thrale")
    game.loot("major_thrale")

    assert [each["amount"] for each in game.told("gained") if each["amount"] >= 15] == [bribe]
    assert ("grenade" in game.journal) == grenade


@pytest.mark.parametrize(("seats", "spaces"), [(3, 2), (4, 1)])
def test_each_pirate_who_lingers_among_the_drowned_costs_less_in_a_large_crew(seats, spaces):
    game = Heroes(8, seats)
    game.dice.roll = lambda sides: 2
    flag = game.adventure.flag

    game.explore()

    assert flag - game.adventure.flag == 1 + spaces * seats


@pytest.mark.parametrize(("seats", "dice"), [(1, 2), (2, 1)])
def test_the_bell_lends_a_lone_captain_a_defence_die(seats, dice):
    game = Heroes(8, seats)
    game.explore()
    game.hero().hands.clear()  # with a blade, a hero already rolls as many dice as the rules allow

    game.wait(3)

    defences = [each for each in game.told("roll") if (each["figure"], each["for"]) == ("pirate-0", "defence")]
    assert defences[-1]["dice"] == dice


@pytest.mark.parametrize(("seats", "targets"), [(2, 0), (3, 3)])
def test_the_gargoyles_fall_on_three_pirates(seats, targets):
    game = Heroes(8, seats)

    down_to_the_bell(game)

    assert (rolls(game, "agi"), "gargoyles" in game.journal) == (targets, targets > 0)
