"""The turn."""

import pytest

from app.games.skull_and_shackles.sheets import Sheet
from app.games.skull_and_shackles.state import Faceup
from tests.games.skull_and_shackles.position import (
    GODS,
    card,
    deck,
    do,
    may,
    monster,
    must,
    mustered,
    play,
    position,
    room,
    summon,
    under_way,
)

COUNT = do("count")


@pytest.mark.rule("SS-013")
def test_the_party_chooses_the_seating_and_turns_go_round_in_it():
    game = mustered(room(3), "valeros", "lirianne", "oloch").by_default("voyage")
    game.choose(0, "first", seat=1)
    game.choose(0, "first", seat=2)
    under_way(game)
    for _ in range(3):
        game.end_turn()
    assert [turn["seat"] for turn in game.told("turn")] == [2, 1, 0, 2]


@pytest.mark.rule("SS-013")
def test_a_later_step_passes_the_earlier_ones_which_still_occur():
    game = position(
        "anne", "mary", hands=[["pebble"]], at=["bay", "bay"], scenario={"powers": [must("move_step", COUNT)]}
    )
    game["bay"].deck = deck("pebble")
    assert game.verbs(0) == {"give", "move", "explore", "end"}
    game.choose(0, "explore")
    assert game.state.counter == 1
    game.choose(0, "decline")
    assert game.verbs(0) == {"close", "end"}
    game.end_turn()
    game.end_turn()
    assert game.state.counter == 2


@pytest.mark.rule("SS-014")
def test_the_turn_opens_with_a_flip_and_then_start_of_turn_effects():
    game = position(locations={"bay": {"powers": [must("turn_start", COUNT)]}})
    game.state.blessings = deck("prayer", GODS)
    game.end_turn()
    assert game.state.blessings_discard == [GODS, "prayer"] and game.state.blessings.cards == [GODS]
    assert game.log[-3:] == ["turn", "power", "counter"]
    assert "prayer" not in game.heroes[0].hand and not game.told("encounter")


@pytest.mark.rule("SS-015")
def test_only_the_active_character_gives_and_only_one_card_to_a_local_friend():
    game = position("anne", "mary", "jack", hands=[["pebble", "shell"], ["sword"]], at=["bay", "bay", "cove"])
    anne, mary, _ = game.heroes
    assert {option.id for option in game.offered(0, "give")} == {"give:pebble:1", "give:shell:1"}
    assert not game.offered(1)
    game.choose(0, "give", card="shell")
    assert (anne.hand, mary.hand) == (["pebble"], ["sword", "shell"]) and not game.offered(0, "give")

    game = position("anne", "mary", "jack", hands=[["pebble", "shell"]])
    game.choose(0, "give", card="shell", seat=1)
    assert not game.offered(0, "give"), "nor one to each friend"


@pytest.mark.rule("SS-016")
def test_moving_fires_leaving_then_entering_effects_and_staying_fires_neither():
    sides = {"powers": [must("leave", do("count", amount=1)), must("enter", do("count", amount=10))]}
    game = position(locations={"bay": sides, "cove": sides})
    game["reef"].closed = True
    game.end_turn()
    assert not game.told("counter") and [option["location"] for option in game.offered(0, "move")] == ["cove", "reef"]
    game.choose(0, "move", location="cove")
    assert [each["amount"] for each in game.told("counter")] == [1, 10]
    assert game.heroes[0].location == "cove" and not game.offered(0, "move")

    game = position("anne", "mary", locations={"bay": sides, "cove": sides})
    game.choose(0, "move", location="cove")
    game.choose(1, "follow")
    assert [each["amount"] for each in game.told("counter")] == [1, 1, 10, 10]


@pytest.mark.rule("SS-017")
def test_the_free_exploration_comes_first_and_meets_the_top_card():
    game = position(hands=[["prayer"]])
    game["bay"].deck, game["cove"].deck = deck("shell", "rat"), deck()
    assert not game.plays(0) and game.barred(0, card="prayer") == "free_first"
    game.choose(0, "explore")
    assert game.state.encounter.card == "shell"
    game.choose(0, "decline")
    assert "explore" not in game.verbs(0) and game.barred(0, deck="bay") == "explored"
    game.end_turn()
    game.choose(0, "move", location="cove")
    assert "explore" not in game.verbs(0) and game.barred(0, deck="cove") == "empty"


@pytest.mark.rule("SS-018")
def test_cards_give_any_number_of_explorations_one_after_another_on_ones_own_turn():
    game = position("anne", "mary", hands=[["prayer"] * 2, ["prayer"]]).meet("shell")
    for _ in range(2):
        assert not game.plays(0, explores=True)
        game.choose(0, "decline")
        assert not game.offered(1)
        game.play(0, "prayer")
    assert len(game.told("explored")) == 3


@pytest.mark.rule("SS-019")
def test_all_grants_of_one_exploration_make_one_more_taken_next_or_lost():
    def acquired_cutlass():
        spellblade = Sheet(0, "seltyiel", "spellblade", power_feats={"hunger": 1})
        game = position(spellblade, hands=[["salve"]], places=("coast", "bay")).meet("cutlass_plus_1")
        game.roll(8)
        assert game.verbs(0) == {"explore", "forgo", "end"}
        return game

    game = acquired_cutlass()
    game.choose(0, "explore")
    game.choose(0, "decline")
    assert "explore" not in game.verbs(0)

    game = acquired_cutlass()
    game.choose(0, "forgo")
    assert game.verbs(0) == {"play", "end"}


@pytest.mark.rule("SS-020")
def test_one_attempt_to_close_an_open_location_that_holds_no_card():
    game = position()
    assert not game.offered(0, "close") and game.barred(0, location="bay") == "cards_left"
    game["cove"].deck, game["cove"].faceup = deck(), [Faceup("gate", 0, True)]
    game["bay"].deck = game["reef"].deck = deck()
    game["reef"].closed = True
    for location in ("cove", "reef"):
        game.choose(0, "move", location=location)
        assert not game.offered(0, "close")
        game.end_turn()
    game.choose(0, "move", location="bay")
    game.choose(0, "close")
    game.roll(3)
    assert game.verbs(0) == {"end"}


@pytest.mark.rule("SS-021")
def test_end_of_turn_effects_and_plays_come_before_the_reset_of_her_hand_alone():
    cards = {"nightcap": card("item", play("turn_end", "discard", COUNT))}
    rule = {"powers": [must("turn_end", do("count", amount=10))]}
    game = position("anne", "mary", hands=[["nightcap", "salve"], ["pebble"]], cards=cards, scenario=rule)
    anne, mary = game.heroes
    assert game.playable(0) == {"salve"}
    game.choose(0, "end")
    assert game.state.counter == 10 and game.playable(0) == {"nightcap", "salve"}
    game.play(0, "nightcap")
    game.play(0, "salve")
    game.pick(0)
    assert game.state.counter == 11 and anne.hand == ["feather"] * 4 and mary.hand == ["pebble"]


@pytest.mark.rule("SS-022")
def test_a_turn_cut_short_puts_cards_away_unresolved_and_keeps_only_mandatory_effects():
    cards = {
        "caller": monster(4, must("before_act", summon("siren")), must("undefeated", COUNT), must("defeated", COUNT)),
        "siren": monster(4, must("before_act", do("end_turn"))),
        "nightcap": card("item", play("turn_end", "discard", COUNT)),
    }
    rule = {"powers": [must("turn_end", do("count", amount=10)), may("turn_end", COUNT)]}
    game = position(hands=[["nightcap", "salve"]], cards=cards, scenario=rule, box={"siren": 1}).meet("caller")
    assert game.asked == [(0, "reset")] and game.state.counter == 10
    assert "caller" in game["bay"].deck.cards and "siren" not in game["bay"].deck.cards and game.state.box["siren"] == 1
    assert not {"defeated", "undefeated"} & set(game.log) and not game.state.encounters
    game.pick(0)
    assert len(game.heroes[0].hand) == 4 and game.state.turn.number == 2


@pytest.mark.rule("SS-023")
def test_a_reset_discards_at_will_and_down_to_hand_size_then_draws_with_no_power_usable():
    watchful = {
        "anne": {"powers": {"mourn": must("moved", COUNT), "keep": may("would_move", do("instead", by=["bury"]))}}
    }
    game = position(hands=[["salve", "pebble", "pebble", "shell", "sword", "vest"]], characters=watchful)
    anne = game.heroes[0]
    game.choose(0, "end")
    assert (game.prompt(0).min, game.prompt(0).max, game.verbs(0)) == (2, 6, {"card"})
    game.pick(0, "pebble", "pebble", "shell")
    assert anne.hand == ["salve", "sword", "vest", "feather"] and anne.discards == ["pebble", "pebble", "shell"]
    assert game.state.counter == 0 and game.asked == [(0, "turn")]


@pytest.mark.rule("SS-018", "SS-038")
def test_no_card_makes_a_character_explore_on_anothers_turn():
    order = play("explore_step", "discard", do("for_characters", who="other", then=[do("explore")]), COUNT)
    game = position("anne", "mary", hands=[["whistle"]], cards={"whistle": card("item", order)}).meet("shell")
    game.choose(0, "decline")
    game.play(0, "whistle")
    assert game.state.counter == 1 and [each["seat"] for each in game.told("explored")] == [0]


@pytest.mark.rule("SS-019")
def test_a_grant_is_lost_when_its_exploration_took_the_last_card():
    game = position(scenario={"powers": [must("defeated", do("explore_again"))]})
    game["bay"].deck = deck()
    game.meet("rat").roll(6)
    assert game.verbs(0) == {"close", "end"}


@pytest.mark.rule("SS-014")
def test_nothing_of_the_turn_comes_before_its_flip():
    game = position(scenario={"powers": [must("turn_start", COUNT)]})
    game.end_turn()
    assert [key for key in game.log if key in ("turn", "counter")] == ["turn", "counter"]
