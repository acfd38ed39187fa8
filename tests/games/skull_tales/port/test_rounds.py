"""Time ashore: picking places, taking turns, event cards, destiny and gifts."""

import pytest

from app.games.skull_tales.registre import Debt
from tests.games.skull_tales.port.harbour import arriving, ashore


def _go(game, *places):
    for seat, place in enumerate(places):
        game.choose(seat, "go", place=place) if place else game.choose(seat, "aboard")


@pytest.mark.rule("SC-016")
def test_each_pirate_has_10_tu_and_picks_in_secret():
    game = arriving("sea_dog", "surgeon", crew_loot=24)
    assert [game.start().stay(seat).time for seat in (0, 1)] == [10, 10]
    game.port.decks["docks"].clear()
    seen, told = game.view(1), len(game.events)

    game.choose(0, "go", place="docks")
    assert (game.view(1), len(game.events), game.asked) == (seen, told, [(1, "port.place")])
    game.choose(1, "aboard")

    assert (game.stay(0).place, game.stay(0).time, game.stay(1).aboard, game.stay(1).time) == ("docks", 9, True, 0)
    game.choose(0, "done")
    assert game.asked == [(0, "port.place")]


@pytest.mark.rule("SC-016")
def test_staying_is_free_an_errand_is_done_once_and_all_go_aboard_after_four_rounds():
    game = ashore("sea_dog")
    _go(game, "chapel")
    game.choose(0, "charity")
    # With nothing left to do there, each round ends by itself.
    _go(game, "chapel")
    _go(game, "chapel")
    assert game.stay().time == 8
    _go(game, "docks")
    game.do(0, "haul", 1, 1, 1)
    assert (game.barred(0, errand="haul"), game.stay().time) == (["done"], 5)

    game.choose(0, "done")

    assert (game.asked, game.stay().aboard, game.stay().time) == ([(0, "port.mission")], True, 0)


@pytest.mark.rule("SC-016")
def test_an_errand_needs_its_time_its_coins_and_its_place():
    game = ashore("sea_dog", at="tavern", coins=5)
    game.stay().time = 1

    assert game.verbs(0) == {"gamble", "done"}
    assert (game.barred(0, errand="tales"), game.barred(0, errand="round")) == (["time"], ["coins"])


@pytest.mark.rule("SC-016")
def test_the_last_tu_pays_for_a_walk():
    game = ashore("sea_dog")
    game.stay().time = 1

    assert len(game.offered(0, "go")) == 5


@pytest.mark.rule("SC-017")
def test_places_act_at_once_and_each_in_precedence():
    game = ashore("sea_dog", "surgeon", "cook", "witch", "gunner")
    for seat, fame in enumerate((50, 9, 3, 7, 7)):
        game.write(seat, fame=fame)
    _go(game, "tavern", "tavern", "tavern", "docks", "docks")
    assert game.asked == [(0, "port.act"), (3, "port.act")]

    game.do(0, "gamble", 6, 6, stake=2)
    assert game.asked == [(0, "port.pot"), (3, "port.act")]
    game.choose(3, "done")
    game.choose(0, "cash")
    game.choose(0, "done")

    assert sorted(game.asked) == [(2, "port.act"), (4, "port.act")]


@pytest.mark.rule("SC-018")
def test_only_a_first_visit_draws_a_card():
    game = ashore("sea_dog", coins=0)
    game.event("docks", {"then": {"coins": 4}})
    game.stack("docks", "test", "test")
    game.stack("tavern", "ballad")

    for place in ("docks", "docks", "tavern", "docks"):
        _go(game, place)
        game.choose(0, "done")

    assert [each["card"] for each in game.told("port.event")] == ["test", "ballad"]
    assert (game.lines(0, "coins"), game.earned()) == ([("port_event.test", 4)], 1)


@pytest.mark.rule("SC-018")
@pytest.mark.parametrize(("dice", "prestige", "damage"), [((1, 1, 5), 2, 0), ((4, 4, 4), 0, 1)])
def test_a_card_offers_the_ways_that_can_be_paid_for_and_tests_a_trait(dice, prestige, damage):
    game = ashore("sea_dog", at="docks", coins=3)
    test = {"trait": "str", "difficulty": 4, "passed": {"prestige": 2}, "failed": {"damage": 1}}
    everything = {"trust": 1, "standing": 1, "debt": 6, "morale": -1, "crew_loot": 5, "time": 1, "destiny": -1}
    game.event("docks", {"pay": 4}, {"pay": 3, "spend": 2, "then": everything, "test": test}, {})
    assert game.barred(0, way=0) == ["coins"]

    game.do(0, "way", *dice, way=1)

    dog = game.sheets[0]
    assert (dog.coins, game.stay().time, game.earned(), dog.damage) == (0, 9, prestige, damage)
    assert (dog.trust, dog.standing["docks"], dog.debts, dog.destiny) == (3, 1, [Debt(6, "loan")], 1)
    assert (game.log.morale, game.log.crew_loot) == (4, 105)


@pytest.mark.rule("SC-018")
def test_a_permanent_card_goes_on_the_registre_and_works_from_then_on():
    game = ashore("sea_dog", at="docks")
    game.stack("docks", "stevedores_back")

    game.do(0, "haul", 3, 3, 2)

    assert (game.sheets[0].permanents, game.sheets[0].coins) == (["stevedores_back"], 56)
    later = arriving("sea_dog", crew_loot=20)
    later.write(0, permanents=["short_cuts", "patroness"])
    assert (later.start().stay().time, later.sheets[0].coins) == (11, 6 + 5 + 3)
    assert "short_cuts" not in later.port.decks["market"] and "merchants_eye" in later.port.decks["market"]


@pytest.mark.rule("SC-083", "SC-084")
def test_a_loss_takes_no_more_than_there_is_and_never_the_last_life():
    game = ashore("sea_dog", "cook", at=["docks", "tavern"], coins=2, crew_loot=3)
    game.write(0, damage=4)
    game.stay().time = 1
    game.event("docks", {"then": {"coins": -8, "damage": 2, "time": -2, "crew_loot": -9, "groups": 3}})

    game.start()

    assert (game.sheets[0].damage, game.stats()["life"]) == (5, 6)
    assert (game.sheets[0].coins, game.stay().time, game.log.crew_loot, game.ship.groups) == (0, 0, 0, 4)


@pytest.mark.rule("SC-019")
def test_standing_sets_the_cost_of_the_walk_and_lasts_between_ports():
    game = arriving("sea_dog", crew_loot=17)
    game.sheets[0].standing |= {"docks": -1, "tavern": 1}

    costs = {option["place"]: option["time"] for option in game.offered(0, "go")}

    assert costs == {"docks": 2, "market": 1, "chapel": 1, "boudoir": 1, "tavern": 0}


@pytest.mark.rule("SC-019", "SC-016")
def test_standing_stops_at_one_and_a_place_out_of_reach_is_barred():
    game = ashore("sea_dog")
    game.sheets[0].standing |= {"docks": -1, "tavern": 1}
    game.stay().time = 1
    game.event("tavern", {"then": {"standing": 1}})
    assert game.barred(0, place="docks") == ["time"]

    _go(game, "tavern")

    assert (game.sheets[0].standing["tavern"], game.stay().time) == (1, 1)


@pytest.mark.rule("SC-019")
def test_pirates_at_one_place_trade_for_free_by_consent():
    game = ashore("sea_dog", "surgeon", "cook", at=["docks", "docks", "tavern"])
    dog, surgeon = game.write(0, equipment=["sword"]), game.sheets[1]
    assert [(option["to"], option["kind"]) for option in game.offered(0, "gift_card")] == [(1, "sword")]

    game.choose(0, "gift_card")
    assert sorted(game.asked) == [(1, "parley.answer"), (2, "port.act")]
    game.choose(1, "accept")
    game.choose(0, "gift_coins", coins=10)
    game.choose(1, "decline")
    game.choose(0, "done")
    game.choose(1, "gift_coins", coins=5)
    game.choose(0, "accept")

    assert (dog.equipment, surgeon.equipment, dog.coins, surgeon.coins) == ([], ["sword"], 55, 45)
    assert (game.stay(0).time, game.stay(1).time) == (10, 10)


@pytest.mark.rule("SC-020")
@pytest.mark.parametrize("place", ["docks", "market", "chapel", "boudoir", "tavern"])
def test_rest_heals_two_anywhere_again_and_again(place):
    game = ashore("sea_dog", at=place)
    dog = game.write(0, damage=3)

    game.choose(0, "rest")
    assert (dog.damage, game.stay().time) == (1, 9)
    game.choose(0, "rest")

    assert (dog.damage, game.stay().time, game.barred(0, errand="rest")) == (0, 8, ["unhurt"])


@pytest.mark.rule("SC-004")
def test_one_destiny_a_round_adds_one_to_each_die_or_heals_one_and_buys_no_action():
    game = ashore("sea_dog", at="docks", coins=0)
    dog = game.write(0, damage=2)
    game.set(0, "destiny", "always")
    assert game.verbs(0) == {"haul", "refit", "rest", "mend", "done"}

    game.do(0, "haul", 3, 3, 2)
    game.choose(0, "tempt_fate")
    assert (dog.coins, dog.destiny) == (6, 1) and "mend" not in game.verbs(0)
    game.do(0, "refit", 4, 4)
    assert game.asked == [(0, "port.act")]

    game.choose(0, "done")
    _go(game, "docks")
    game.choose(0, "mend")
    assert (dog.damage, dog.destiny, game.stay().time) == (1, 0, 6)


@pytest.mark.rule("SC-004")
def test_a_six_is_no_critical_and_destiny_is_only_offered_when_it_matters():
    game = ashore("sea_dog", at="docks")
    game.set(0, "destiny", "always")
    game.event("docks", {"test": {"trait": "melee", "difficulty": 7, "passed": {"coins": 5}, "failed": {"coins": -5}}})
    game.script_dice(6, 6, 6)

    assert (game.asked, game.sheets[0].coins) == ([(0, "port.act")], 45)
