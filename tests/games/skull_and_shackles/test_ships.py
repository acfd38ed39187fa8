"""Ships, Structural damage and plunder."""

import pytest

from app.games.skull_and_shackles.state import Faceup
from tests.games.skull_and_shackles.position import (
    GODS,
    card,
    deck,
    do,
    may,
    monster,
    must,
    play,
    position,
    summon,
    way,
)

COUNT = do("count")
ONE_OF_EACH = {"sword": 1, "bolt": 1, "vest": 1, "shell": 1, "swab": 1}
SIGHTING = {"lookout_post": card("barrier", must("before_act", summon("raider")), check=[])}
TWO_SIDES = {
    "tub": card(
        "ship",
        commanding=[must("modify_check", do("add", amount=1), who="any")],
        wrecked=[must("modify_check", do("add", amount=2), who="any")],
        repair=[way(4, "craft")],
    )
}


def squall(amount):
    return {"storm": card("barrier", must("before_act", do("structural", amount=amount)), check=[])}


@pytest.mark.rule("SS-098")
@pytest.mark.parametrize(("wrecked", "pool"), [(False, "1d6+1"), (True, "1d6+2")])
def test_the_active_character_commands_wherever_she_is_with_the_side_showing(wrecked, pool):
    game = position("anne", "mary", "jack", at=["bay", "bay", "cove"], cards=TWO_SIDES)
    game.state.ship.wrecked = wrecked
    assert (game.view()["ship"]["commander"], game.view()["ship"]["aboard"]) == (0, [0, 1])
    game.end_turn()
    game.end_turn()
    assert (game.view()["ship"]["commander"], game.view()["ship"]["aboard"]) == (2, [2])
    assert game.meet("ogre").pool == pool


@pytest.mark.rule("SS-099")
@pytest.mark.parametrize("moved_by_a_card", [False, True])
def test_those_aboard_may_move_with_the_commander_unless_held(moved_by_a_card):
    cards = {
        "net": card("barrier", displayed=[must("always", do("forbid", actions=["move"]))]),
        "gust": card("item", play("anytime", "discard", do("move"))),
    }
    game = position("anne", "mary", "jack", "oloch", "lem", hands=[["gust"]], at=["bay"] * 4 + ["reef"], cards=cards)
    game["bay"].faceup = [Faceup("net", 3, True)]
    if moved_by_a_card:
        game.play(0, "gust")
    game.choose(0, "location" if moved_by_a_card else "move", location="cove")
    assert game.asked == [(1, "follow"), (2, "follow")]
    game.choose(2, "stay")
    game.choose(1, "follow")
    assert [hero.location for hero in game.heroes] == ["cove", "cove", "bay", "bay", "reef"]


@pytest.mark.rule("SS-100", "SS-098")
def test_an_anchored_ship_stays_and_is_commanded_only_from_its_anchor():
    game = position("anne", "mary", cards=TWO_SIDES)
    game.state.ship.anchor = "bay"
    assert game.view()["ship"]["commander"] == 0
    game.choose(0, "move", location="cove")
    ship = game.view()["ship"]
    assert (ship["anchor"], ship["commander"], ship["aboard"]) == ("bay", None, [1]) and game.asked == [(0, "turn")]
    assert game.meet("ogre").pool == "1d6"


@pytest.mark.rule("SS-101")
def test_a_ship_met_by_a_character_who_is_not_commanding_is_banished_unfought():
    cards = {
        "hail": card(
            "barrier",
            must("before_act", do("for_characters", who="other", then=[summon("raider", won=[COUNT])])),
            check=[],
        ),
        "raider": card("ship", must("encountered", COUNT), must("undefeated", COUNT)),
    }
    game = position("anne", "mary", cards=cards, box={"raider": 1, "sword": 1}).meet("hail")
    assert game.told("no_commander")[0]["seat"] == 1 and game.state.box == {"raider": 1, "sword": 1}
    assert game.state.counter == 0 and not game.told("check") and not game.state.ship.plunder


@pytest.mark.rule("SS-102")
@pytest.mark.parametrize("faces", [(6, 1), (5,)])
def test_a_ship_is_neither_boon_nor_bane_and_goes_back_where_it_came_from(faces):
    cards = SIGHTING | {"raider": card("ship", must("encountered", COUNT), check=[way(6, "wis")])}
    rule = {"powers": [must("modify_check", do("add", amount=3), if_={"card": {"types": ["boon", "bane"]}})]}
    game = position(
        cards=cards,
        scenario=rule,
        box={"raider": 1},
        characters={"anne": {"powers": {"flee": may("evasion", do("evade"), if_={"summoned": True})}}},
    )
    game.meet("lookout_post")
    assert game.state.counter == 1 and game.playable(0) == {"flee"}
    game.choose(0, "pass")
    assert game.pool == "1d6" and "decline" not in game.verbs(0)
    game.roll(*faces)
    assert game.state.box == {"raider": 1}

    game = position().meet("raider")
    game.roll(*faces)
    assert "raider" in game["bay"].deck.cards


@pytest.mark.rule("SS-103", "SS-110")
@pytest.mark.parametrize("wrecked", [False, True])
def test_defeating_a_ship_stashes_plunder_only_under_an_intact_ship(wrecked):
    game = position(cards=SIGHTING, box=ONE_OF_EACH)
    game.state.ship.wrecked = wrecked
    game.meet("lookout_post").roll(6, 1)
    assert game.state.ship.plunder == ([] if wrecked else ["sword"])


@pytest.mark.rule("SS-104")
def test_failing_against_a_ship_harms_the_ship_and_not_the_character():
    game = position(hands=[["shell"] * 4], cards=SIGHTING).meet("lookout_post")
    game.roll(2)
    assert game.view()["damage"]["amount"] == 4 and game.view()["damage"]["type"] == "structural"
    game.choose(0, "confirm")
    assert game.state.ship.wrecked and game.heroes[0].hand == ["shell"] * 4 and not game.told("damage")


@pytest.mark.rule("SS-105")
@pytest.mark.parametrize("wrecked", [False, True])
def test_a_seized_ship_is_intact_takes_plunder_and_anchor_and_is_not_ticked(wrecked):
    game = position(
        cards=SIGHTING, box={"raider": 1, "sword": 1}, scenario={"powers": [must("defeated", do("allow_seize"))]}
    )
    ship = game.state.ship
    ship.wrecked, ship.anchor, ship.plunder = wrecked, "bay", ["shell"]
    game.meet("lookout_post").roll(6, 1)
    game.choose(0, "seize")
    assert (ship.id, ship.wrecked, ship.anchor, ship.plunder) == (
        "raider",
        False,
        "bay",
        ["shell"] + ["sword"] * (not wrecked),
    )
    assert (game.state.box["tub"], game.state.box["raider"], game.state.log.fleet) == (1, 0, ["tub"])

    game = position(cards=SIGHTING, box={"raider": 1}).meet("lookout_post")
    game.roll(6, 1)
    assert game.asked == [(0, "turn")] and game.state.ship.id == "tub"


@pytest.mark.rule("SS-106")
def test_structural_damage_meets_cards_in_play_then_plays_then_anyones_discards():
    cards = squall(4) | {"plank": card("item", play("structural", "discard", do("reduce", amount=2), who="any"))}
    cards["cloak"] = card("armor", play("damage", "discard", do("reduce", amount="all"), who="any"))
    hands = [["cloak", "shell"], ["plank", "pebble", "pebble", "shell"]]
    game = position("anne", "mary", hands=hands, at=["tempest_cay", "bay"], places=("tempest_cay", "bay"), cards=cards)
    anne, mary = game.meet("storm").heroes
    assert game.asked == [(1, "react")] and game.view()["damage"]["amount"] == 5
    game.play(1, "plank")
    assert game.asked == [(0, "pledge"), (1, "pledge")]
    for seat, name in ((1, "pebble"), (0, "shell"), (1, "pebble")):
        game.choose(seat, "pledge", card=name)
    assert not game.offered(0, "pledge") and not game.offered(1, "pledge")
    game.choose(1, "unpledge", card="pebble")
    game.choose(1, "pledge", card="shell")
    game.choose(0, "confirm")
    assert (anne.discards, mary.discards, game.state.ship.wrecked) == (["shell"], ["plank", "pebble", "shell"], False)

    game = position(hands=[["plank"]], cards=cards).meet("ogre")
    game.roll(1)
    assert not game.state.ship.wrecked and not game.told("played")


@pytest.mark.rule("SS-107")
@pytest.mark.parametrize("amount", [1, 9])
def test_any_structural_damage_wrecks_an_intact_ship_and_does_nothing_more(amount):
    game = position(cards=squall(amount))
    game.state.ship.plunder = ["shell"]
    game.meet("storm")
    assert game.state.ship.wrecked and len(game.state.blessings) == 10 and game.state.ship.plunder == ["shell"]


@pytest.mark.rule("SS-108")
def test_structural_damage_to_a_wrecked_ship_discards_blessings():
    game = position(hands=[["shell"]], cards=squall(3))
    game.state.ship.wrecked, game.state.blessings = True, deck("prayer", "blessing_of_gorum", GODS)
    game.meet("storm").choose(0, "pledge")
    game.choose(0, "confirm")
    assert game.state.blessings_discard == [GODS, "prayer", "blessing_of_gorum"] and game.state.blessings.cards == [
        GODS
    ]


@pytest.mark.rule("SS-109")
@pytest.mark.parametrize("face", [4, 3])
def test_the_commander_may_try_one_repair_as_her_move_step_starts_and_then_move(face):
    assert not position().offered(0, "repair")
    game = position("anne", "mary", hands=[["shell"]])
    game.state.ship.wrecked = True
    assert game.offered(0, "repair")[0].odds == 0.25
    game.choose(0, "repair")
    game.roll(face)
    assert game.state.ship.wrecked == (face < 4) and game.verbs(0) == {"move", "explore", "end"}

    game = position()
    game.state.ship.wrecked = True
    game.choose(0, "move", location="cove")
    assert not game.offered(0, "repair")

    game = position(at=["cove"])
    game.state.ship.wrecked, game.state.ship.anchor = True, "bay"
    assert not game.offered(0, "repair")


@pytest.mark.rule("SS-110")
def test_a_wrecked_ship_carries_nobody_along():
    game = position("anne", "mary")
    game.state.ship.wrecked = True
    game.choose(0, "move", location="cove")
    assert game.asked == [(0, "turn")] and game.heroes[1].location == "bay"


@pytest.mark.rule("SS-111")
def test_a_wrecked_ship_loses_a_random_plunder_card_at_the_end_of_every_turn():
    first_lost = set()
    for seed in "abcdef":
        game = position("anne", "mary", seed=seed)
        ship = game.state.ship
        ship.plunder = ["sword", "vest", "bolt"]
        game.end_turn()
        assert len(ship.plunder) == 3
        ship.wrecked = True
        game.end_turn()
        game.end_turn()
        lost = [each["card"] for each in game.told("plunder_lost")]
        assert (
            sorted(lost + ship.plunder) == ["bolt", "sword", "vest"]
            and game.state.box == dict.fromkeys(lost, 1)
            and len(lost) == 2
        )
        first_lost.add(lost[0])
    assert len(first_lost) > 1


@pytest.mark.rule("SS-112")
@pytest.mark.parametrize(("face", "name"), [*enumerate(ONE_OF_EACH, 1), (6, "vest")])
def test_the_plunder_table_gives_the_type_of_a_card_that_stays_unseen(face, name):
    game = position(cards={"chest": monster(4, must("defeated", do("stash")))}, box=ONE_OF_EACH).meet("chest")
    game.roll(6, face)
    if face == 6:
        assert [option["type"] for option in game.offered(0)] == ["weapon", "spell", "armor", "item", "ally"]
        game.choose(0, "type", type="armor")
    assert game.state.ship.plunder == [name] and game.state.box[name] == 0 and not game.plays(0)
    assert f"'{name}'" not in str([game.view(0), game.events])


@pytest.mark.rule("SS-113")
@pytest.mark.parametrize("to", ["hand", "shuffle_in"])
def test_plunder_for_a_hand_or_a_deck_is_not_stashed_so_a_wreck_does_not_stop_it(to):
    game = position(cards={"chest": monster(4, must("defeated", do("plunder_to", to=to)))}, box=ONE_OF_EACH)
    game.state.ship.wrecked = True
    game.meet("chest").roll(6, 2)
    anne = game.heroes[0]
    assert "bolt" in (anne.hand if to == "hand" else anne.deck.cards) and not game.state.ship.plunder


@pytest.mark.rule("SS-111", "SS-040")
@pytest.mark.parametrize(("wrecked", "effect"), [(True, do("repair")), (False, do("structural", amount=1))])
def test_a_repair_or_a_wreck_at_the_end_of_the_turn_costs_no_plunder_that_turn(wrecked, effect):
    game = position(scenario={"powers": [must("turn_end", effect)]})
    ship = game.state.ship
    ship.wrecked, ship.plunder = wrecked, ["shell"]
    game.end_turn()
    assert (ship.wrecked, ship.plunder) == (not wrecked, ["shell"])


@pytest.mark.rule("SS-099")
def test_nobody_moves_along_with_a_character_who_is_not_commanding():
    gust = card("item", play("anytime", "discard", do("move")))
    game = position("anne", "mary", "jack", hands=[[], ["gust"]], cards={"gust": gust}, places=("bay", "cove"))
    game.play(1, "gust")
    assert game.asked == [(0, "turn")] and [hero.location for hero in game.heroes] == ["bay", "cove", "bay"]


@pytest.mark.rule("SS-103")
def test_an_undefeated_ship_gives_no_plunder_even_if_the_partys_stays_intact():
    game = position("jirelle", box={"sword": 1}).meet("raider")
    game.roll(5)
    assert game.told("undefeated") and not game.state.ship.wrecked and not game.state.ship.plunder


@pytest.mark.rule("SS-106")
def test_structural_damage_grows_before_it_shrinks():
    storm = card("barrier", must("before_act", do("structural", amount=1)))
    hull = card("ship", commanding=[must("structural", do("reduce", amount=2))])
    game = position(cards={"storm": storm, "tub": hull}, places=("tempest_cay",)).meet("storm")
    assert game.check.against == "storm" and not game.state.ship.wrecked
