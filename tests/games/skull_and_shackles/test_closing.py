"""Closing locations, and cornering the villain."""

import pytest

from app.games.skull_and_shackles.state import Faceup
from tests.games.skull_and_shackles.position import (
    CLOSES,
    GODS,
    card,
    deck,
    do,
    monster,
    must,
    play,
    position,
    summon,
    way,
)

COUNT = do("count")
WATCHED = {
    "powers": [must("before_closing", do("count", amount=1))],
    "when_closed": [must("on_closing", do("count", amount=10))],
}


@pytest.mark.rule("SS-085")
def test_a_henchman_that_says_so_lets_its_victor_try_to_close_and_explore_on():
    game = position("anne", "mary", hands=[["prayer"]]).meet("thug")
    game.roll(6)
    assert game.asked == [(0, "close")] and game.verbs(0) == {"close", "pass"}
    game.choose(0, "close")
    game.roll(1)
    assert game.state.turn.step == "explore" and game.plays(0, explores=True)

    for name, face in (("thug", 1), ("loner", 6)):
        game = position(cards={"loner": monster(4, type="henchman", subtype="monster")}).meet(name)
        game.roll(face)
        assert game.asked == [(0, "turn")]


@pytest.mark.rule("SS-085", "SS-020")
def test_a_failed_closing_after_the_last_henchman_leaves_the_close_steps_attempt():
    game = position()
    game["bay"].deck = deck()
    game.meet("thug").roll(6)
    game.choose(0, "close")
    game.roll(1)
    game.choose(0, "close")
    game.roll(6)
    assert game["bay"].closed


def closing(tasks, hand=(), **more):
    game = position(hands=[hand], locations={"bay": {"to_close": tasks}}, **more).meet("thug")
    game.by_default("check").roll(6)
    return game


@pytest.mark.rule("SS-086")
def test_she_commits_to_one_requirement_and_a_failure_changes_nothing():
    tasks = [{"check": [way(4, "wis")]}, {"cost": {"by": ["banish"], "card": {}}}]
    game = closing(tasks, ["shell"])
    assert [(option.id, option.odds) for option in game.offered(0, "close")] == [("close:0", 0.5), ("close:1", None)]
    game.choose(0, "close", task=0)
    game.roll(3)
    assert game.asked == [(0, "turn")] and game["bay"].deck.cards == ["pebble"] * 2 and game.heroes[0].hand == ["shell"]

    game = closing(tasks, ["shell"])
    game.choose(0, "close", task=1)
    assert game["bay"].closed and game.state.box["shell"] == 1

    game = closing(tasks)
    assert [option["task"] for option in game.offered(0, "close")] == [0], "she has no card to banish"

    game = closing([])
    game.choose(0, "close")
    assert game["bay"].closed


@pytest.mark.rule("SS-087")
@pytest.mark.parametrize("name", ["rat", "shell"])
@pytest.mark.parametrize(("answer", "closed"), [(6, True), (1, False), ("smoke", False)])
def test_summon_and_defeat_or_acquire_needs_just_that(name, answer, closed):
    game = closing([{"summon": summon(name)}], ["smoke"], box={name: 1})
    game.choose(0, "close")
    if answer == "smoke":
        game.play(0, "smoke")
    else:
        game.choose(0, "pass")
        game.roll(answer)
    assert game["bay"].closed == closed


@pytest.mark.rule("SS-088")
def test_a_villain_in_the_deck_keeps_it_open_and_is_left_alone_there():
    game = position(locations={"bay": WATCHED})
    game["bay"].deck = deck("shell", "boss", "rat")
    game.meet("thug").roll(6)
    game.choose(0, "close")
    game.roll(6)
    assert game["bay"].deck.cards == ["boss"] and not game["bay"].closed and game.state.counter == 0
    assert game.state.box == {"thug": 1, "shell": 1, "rat": 1}
    assert [place["suspect"] for place in game.view()["locations"]] == [True, False, False]


@pytest.mark.rule("SS-089")
def test_closing_runs_before_closing_effects_banishes_the_deck_closes_then_runs_on_closing_effects():
    take_top = do("move_cards", zone="location", pick="top", to="hand")
    sides = {"powers": [must("before_closing", take_top)], "when_closed": [must("on_closing", take_top, COUNT)]}
    game = position(locations={"bay": sides})
    game["bay"].deck, game["bay"].faceup = deck("shell", "sword", "rat"), [Faceup("gate", 0, True, skipped=True)]
    game.meet("thug").roll(6)
    game.choose(0, "close")
    game.roll(6)
    assert game.heroes[0].hand == ["shell"] and game.state.box == {"thug": 1, "sword": 1, "rat": 1, "gate": 1}
    assert not game["bay"].count
    assert game.log.index("card") < game.log.index("closed") < game.log.index("counter")
    game.end_turn()
    assert game["bay"].closed


@pytest.mark.rule("SS-090")
def test_a_closed_location_keeps_only_its_closed_side_and_can_be_visited_and_explored():
    sides = {
        "powers": [must("modify_check", do("add", amount=1))],
        "when_closed": [must("modify_check", do("add", amount=2))],
    }
    game = position(locations={"cove": sides})
    game["cove"].closed = True
    game.choose(0, "move", location="cove")
    game.choose(0, "explore")
    assert game.pool == "1d6+2"
    game.roll(6)
    game.end_turn()
    assert game.heroes[0].location == "cove"


@pytest.mark.rule("SS-091")
def test_before_anything_else_each_character_at_another_open_location_may_try_once():
    cards = {"boss": monster(4, must("encountered", COUNT), type="villain", subtype="monster")}
    crew = ("anne", "mary", "jack", "lem", "oloch", "lini")
    at = ["bay", "cove", "cove", "cove", "reef", "bay"]
    game = position(*crew, at=at, cards=cards)
    game["reef"].closed = True
    game.meet("boss")
    assert game.asked == [(1, "guard"), (2, "guard"), (3, "guard")] and game.state.counter == 0
    for seat in (1, 2, 3):
        game.choose(seat, "close")
    game.choose(0, "hero", seat=2)
    game.roll(1)
    assert [option["seat"] for option in game.offered(0, "hero")] == [1, 3] and not game["cove"].guarded
    game.choose(0, "hero", seat=1)
    game.roll(6)
    assert game["cove"].guarded and game.asked == [(0, "check")] and game.state.counter == 1


@pytest.mark.rule("SS-092")
def test_temporary_closing_only_bars_the_escape_and_ends_with_the_encounter():
    cove = WATCHED | {"powers": [*WATCHED["powers"], must("modify_check", do("add", amount=1), who="any")]}
    game = position("anne", "mary", at=["bay", "cove"], locations={"cove": cove}).meet("boss")
    game.choose(1, "close")
    game.roll(6)
    assert game["cove"].guarded and game["cove"].deck.cards == ["pebble"] * 2 and not any(game["cove"].deck.seen)
    assert game.state.counter == 0 and game.pool == "1d6+1"
    game.roll(6)
    assert "boss" in game["reef"].deck.cards and not game["cove"].guarded and not game["cove"].closed


@pytest.mark.rule("SS-092")
def test_an_evaded_villain_is_shuffled_back_and_does_not_escape():
    game = position(hands=[["smoke"]]).meet("boss")
    game.play(0, "smoke")
    assert [place.count for place in game.state.places.values()] == [3, 2, 2] and len(game.state.blessings) == 10
    assert [place["suspect"] for place in game.view()["locations"]] == [True, False, False]


@pytest.mark.rule("SS-093", "SS-095")
def test_a_defeated_villain_closes_its_location_and_hides_among_blessings_from_the_box():
    refuges, depths = set(), set()
    for seed in "abcdefgh":
        game = position(locations={"bay": WATCHED}, box={"prayer": 5}, seed=seed).meet("boss")
        game.roll(6)
        assert (
            game["bay"].closed and not game["bay"].count and game.state.counter == 11 and len(game.told("check")) == 1
        )
        added = {name: [each for each in game[name].deck.cards if each != "pebble"] for name in ("cove", "reef")}
        assert sorted(added.values()) == [["boss"], ["prayer"]] and game.state.box["prayer"] == 4
        assert len(game.state.blessings) == 10
        assert [(place["suspect"], place["known"]) for place in game.view()["locations"]] == [
            (False, []),
            (True, []),
            (True, []),
        ]
        refuge = next(name for name in added if added[name] == ["boss"])
        refuges.add(refuge)
        depths.add(game[refuge].deck.cards.index("boss"))
    assert len(refuges) == 2 and len(depths) > 1


@pytest.mark.rule("SS-094")
def test_another_villain_in_the_deck_leaves_it_closed_only_for_the_escape():
    cards = {"rival": monster(4, type="villain", subtype="monster")}
    game = position(cards=cards, locations={"bay": WATCHED}, places=("bay", "cove"))
    game.state.villains, game["bay"].deck = 2, deck("shell", "rival")
    game.meet("boss").roll(6)
    assert game["bay"].deck.cards == ["rival"] and "boss" in game["cove"].deck.cards and game.state.box == {"shell": 1}
    assert not game["bay"].closed and not game["bay"].guarded and game.state.counter == 0
    assert game.told("escaped")[0]["locations"] == ["cove"]


@pytest.mark.rule("SS-096")
def test_an_undefeated_villain_may_stay_and_takes_its_blessings_from_the_blessings_deck():
    game = position(box={"prayer": 5})
    game.state.blessings = deck("blessing_of_gorum", "blessing_of_abadar", GODS)
    game.meet("boss").roll(1)
    added = [each for place in game.state.places.values() for each in place.deck.cards if each != "pebble"]
    assert sorted(added) == ["blessing_of_abadar", "blessing_of_gorum", "boss"]
    assert [place.count for place in game.state.places.values()] == [3, 3, 3] and "gorum" not in str(game.view())
    assert game.state.blessings.cards == game.state.blessings_discard == [GODS] and game.state.box == {"prayer": 5}


@pytest.mark.rule("SS-096")
def test_an_undefeated_villain_at_a_closed_location_goes_back_there():
    game = position(places=("bay",))
    game["bay"].closed = True
    game.meet("boss").roll(1)
    assert "boss" in game["bay"].deck.cards and not game.outcome


@pytest.mark.rule("SS-097")
def test_a_defeated_villain_with_nowhere_to_go_wins_at_once():
    game = position("anne", "mary", at=["bay", "cove"], scenario={"powers": [must("turn_end", COUNT)]})
    game["reef"].closed, game.heroes[0].deck = True, deck()
    game.meet("boss").choose(1, "close")
    game.roll(6)
    game.roll(6)
    assert (game.outcome.result, game.outcome.winners) == ("won", [0, 1]) and game.state.removed == ["boss"]
    assert game.state.counter == 0 and not game.heroes[0].dead


@pytest.mark.rule("SS-097")
def test_the_scenario_may_ask_for_more_than_one_villain_or_for_something_else():
    game = position(places=("bay",), scenario={"villains": ["boss", "boss"]})
    game.state.villains = 2
    game.meet("boss").roll(6)
    assert not game.outcome and game.view()["goal"]["progress"] == [{"kind": "villains", "have": 1, "need": 2}]

    goal = {"villains_banished": True, "counter_at_least": 1}
    game = position(
        hands=[["flag"]],
        places=("bay",),
        scenario={"goal": goal},
        cards={"flag": card("item", must("anytime", COUNT, mode="play"))},
    )
    game.meet("boss").roll(6)
    assert not game.outcome
    game.play(0, "flag")
    assert game.outcome.result == "won"


@pytest.mark.rule("SS-085")
def test_a_henchman_does_not_let_her_close_the_location_that_it_sent_her_to():
    kite = monster(4, CLOSES, must("after_act", do("move")), type="henchman", subtype="monster")
    game = position(cards={"kite": kite}, places=("bay", "cove")).meet("kite")
    game.roll(6)
    assert game.heroes[0].location == "cove" and game.asked == [(0, "turn")]


@pytest.mark.rule("SS-092")
@pytest.mark.parametrize("seed", "abcd")
def test_a_villain_sent_to_an_open_location_does_not_go_to_one_closed_temporarily(seed):
    scare = card("item", play("evasion", "discard", do("evade", to=["random_open"])))
    game = position(
        "anne", "mary", hands=[["scare"]], at=["bay", "cove"], places=("bay", "cove"), cards={"scare": scare}, seed=seed
    )
    game.meet("boss").choose(1, "close")
    game.roll(6)
    game.play(0, "scare")
    assert "boss" in game["bay"].deck.cards
