"""Swinging across, and going overboard."""

import pytest

from app.games.rum_and_bones.vocabulary import Boost, Reroll
from tests.games.rum_and_bones.position import DEVILS, WELLSPORT, position


@pytest.mark.rule("RB-057")
def test_a_rig_reaches_any_legal_zone_of_the_other_ship_and_no_gangplank():
    game = position()
    pale = game.active_hero("pale", "d4")
    game.crew(DEVILS, "c7", 1)
    game.hero("tom", "d6")
    game.hero("mags", "e6")

    ship = {f"{column}{row}" for column in "abcdefghijk" for row in "6789"}
    assert game.zones(pale, "rig") == ship - {"a9", "k9", "c9", "f9", "i9", "c7", "d6"}
    assert game.offered(pale, "rig", zone="k8")[0].odds == 0


@pytest.mark.rule("RB-057", "RB-104")
@pytest.mark.parametrize(("zone", "rows"), [("d4", "6789"), ("d6", "1234"), ("d3", ""), ("d7", ""), ("c5", "")])
def test_a_rig_starts_from_either_rail_and_goes_to_the_ship_opposite(zone, rows):
    game = position()

    assert {landing[1] for landing in game.zones(game.active_hero("pale", zone), "rig")} == set(rows)


@pytest.mark.rule("RB-058", "RB-105")
@pytest.mark.parametrize(
    ("zone", "face", "lands"), [("d8", 4, True), ("d8", 3, False), ("b8", 6, True), ("b8", 5, False)]
)
def test_a_rig_lands_on_a_roll_of_at_least_its_range(zone, face, lands):
    game = position(until="kraken")
    pale = game.active_hero("pale", "d4")
    assert game.offered(pale, "rig", zone=zone)[0].odds == pytest.approx({"d8": 3 / 6, "b8": 1 / 6}[zone])

    game.rig(pale, zone, face)

    assert (pale.status, pale.zone) == (("deployed", zone) if lands else ("overboard", None))


@pytest.mark.rule("RB-058")
@pytest.mark.parametrize(
    ("fields", "face", "status"),
    [
        ({"conditions": ["blind"]}, 4, "deployed"),
        ({"boosts": [Boost(modifier=2, reroll=Reroll(), reroll_misses=True)]}, 3, "overboard"),
    ],
)
def test_attack_modifiers_and_rerolls_leave_the_rigging_test_alone(fields, face, status):
    game = position(until="kraken")
    pale = game.active_hero("pale", "d4", **fields)

    game.rig(pale, "d8", face)

    assert pale.status == status and "reroll" not in game.verbs(0)


@pytest.mark.rule("RB-059")
def test_one_move_may_be_a_step_then_a_rig():
    game = position()
    pale = game.active_hero("pale", "d3")

    game.choose(pale, "move", zone="d4")
    game.rig(pale, "d7", 3)

    assert (pale.zone, game.asked, game.actions_left()) == ("d7", [(0, "act")], 2)


@pytest.mark.rule("RB-059")
def test_one_move_may_be_a_rig_then_a_step():
    game = position()
    pale = game.active_hero("pale", "d4")

    game.rig(pale, "d7", 3)
    assert game.zones(pale, "move") == {"d6", "c7", "e7", "d8"} and "rig" not in game.verbs(pale)
    game.choose(pale, "move", zone="d8")

    assert (pale.zone, game.asked, game.actions_left()) == ("d8", [(0, "act")], 2)


@pytest.mark.rule("RB-059")
def test_one_move_may_be_two_rigs_each_with_its_own_test():
    game = position()
    pale = game.active_hero("pale", "d4")

    game.rig(pale, "e6", 3)
    assert {zone[1] for zone in game.zones(pale, "rig")} == set("1234")
    game.rig(pale, "g4", 4)

    assert [test["range"] for test in game.told("rig.landed")] == [3, 4]
    assert (pale.zone, game.asked, game.actions_left()) == ("g4", [(0, "act")], 2)


@pytest.mark.rule("RB-059")
def test_two_steps_to_the_rail_leave_none_for_a_rig():
    game = position()
    pale = game.active_hero("pale", "d2")

    game.choose(pale, "move", zone="d4")

    assert game.asked == [(0, "act")]


@pytest.mark.rule("RB-060", "RB-061")
def test_a_failed_rig_ends_the_activation_overboard_with_damage_but_no_coins_conditions_or_token():
    game = position()
    pale = game.active_hero("pale", "d4", coins=5, damage=4, conditions=["blind", "bleed"])
    game.hero("mags", "c3")

    game.rig(pale, "d6", 1)

    assert (pale.status, pale.zone, pale.damage, pale.death_token) == ("overboard", None, 4, None)
    assert (pale.coins, pale.conditions) == (0, [])
    assert game.view()["activation"]["hero"] == "mags.0"


@pytest.mark.rule("RB-061")
def test_a_hero_thrown_overboard_fares_the_same_and_his_coins_go_to_nobody():
    game = position()
    pete = game.active_hero("pete", "d4", coins=3)
    porter = game.hero("porter", "e4", coins=2, damage=4, conditions=["slow"])

    game.choose(pete, "use", hero=porter.id)

    assert (porter.status, porter.zone, porter.damage, porter.death_token) == ("overboard", None, 4, None)
    assert (porter.coins, porter.conditions, pete.coins) == (0, [], 0)


@pytest.mark.rule("RB-062")
def test_crew_sent_overboard_return_to_the_supply_and_give_no_coins():
    game = position()
    porter = game.active_hero("porter", "c6", coins=1)
    game.crew(WELLSPORT, "c5", 2, 1)

    game.choose(porter, "use", zone="c5")

    assert game.view()["sides"][WELLSPORT]["supply"] == {"deckhands": 24, "bosuns": 6}
    assert porter.coins == 0


@pytest.mark.rule("RB-057", "RB-058")
def test_a_devil_rigs_for_one_step_of_a_move_and_lands_on_a_roll_above_the_range():
    game = position()
    tom = game.active_hero("tom", "d6")
    assert {"c1", "d1", "c2"} & game.zones(tom, "rig") == {"d1", "c2"}

    game.rig(tom, "d4", 6)

    assert (tom.zone, game.view()["activation"]["steps_left"], game.actions_left()) == ("d4", 1, 2)


@pytest.mark.rule("RB-059", "RB-060")
def test_the_second_rig_of_a_move_can_fail():
    game = position(until="kraken")
    pale = game.active_hero("pale", "d4")

    game.rig(pale, "d6", 6)
    game.rig(pale, "d4", 1)

    assert game.paused and pale.status == "overboard"


@pytest.mark.rule("RB-061", "RB-062", "RB-076")
@pytest.mark.parametrize("side", [WELLSPORT, DEVILS])
def test_the_dragon_throws_friend_or_foe_overboard_like_anything_else(side):
    game = position()
    pale = game.active_hero("pale", "a3")
    swimmers = [game.hero(card, "c5", side=side, coins=2, damage=4, conditions=["slow"]) for card in ("tane", "odile")]
    game.crew(side, "c5", 5, 2)
    game.deal(0, "call-of-the-deep")

    game.choose(pale, "play", zone="c5")
    for hero in swimmers:
        assert (hero.status, hero.damage, hero.coins, hero.conditions, hero.death_token) == (
            "overboard",
            4,
            0,
            [],
            None,
        )

    assert (game.view()["sides"][side]["supply"], pale.coins) == ({"deckhands": 24, "bosuns": 6}, 0)
