"""Setting a scenario up."""

from collections import Counter
from itertools import combinations

import pytest

from app.games.skull_and_shackles import CONTENT, GAME
from app.games.skull_and_shackles.outfitting import is_legal
from app.games.skull_and_shackles.setup import build_location, draw_first_hand, story_stack
from tests.games.skull_and_shackles.position import (
    PLACES,
    deck,
    do,
    must,
    mustered,
    plain_content,
    position,
    room,
    under_way,
)

CARDS = CONTENT.cards


@pytest.mark.rule("SS-001")
def test_a_party_is_one_to_six_different_characters_each_a_separate_player():
    assert list(GAME.seats) == [1, 2, 3, 4, 5, 6]
    game = room(2)
    assert game.asked == [(0, "character"), (1, "character")] and len(game.offered(0)) == 11
    game.choose(1, "character", character="lem")
    assert not game.offered(0, character="lem")

    game = position("anne", "mary", hands=[["prayer"], ["prayer"]], holders=["me", "me"]).meet("pebble")
    game.play(0, "prayer")
    game.play(1, "prayer")
    assert game.pool == "3d6"
    game.choose(0, "decline")
    game.end_turn()
    assert game.asked == [(1, "turn")] and len(game.state.blessings) == 9


@pytest.mark.rule("SS-002")
def test_a_new_deck_is_all_basic_and_matches_the_card_list_exactly():
    game = mustered(room(1), "valeros")
    assert not game.offered(0, "fetch")
    game.choose(0, "drop", card="mace")
    offered = [CARDS[option["card"]] for option in game.offered(0, "fetch")]
    assert len(offered) > 5 and all(card.type == "weapon" and "basic" in card.traits for card in offered)
    assert "done" not in game.verbs(0) and game.prompt(0).barred[0].reason.params == {"types": ["weapon"]}

    boxed = game.state.box["rapier"]
    game.choose(0, "fetch", card="rapier")
    assert game.state.box["rapier"] == boxed - 1 and not game.offered(0, "fetch")
    game.choose(0, "done")
    assert "rapier" in game.state.sheets[0].deck and is_legal(CONTENT, game.state.sheets[0])


@pytest.mark.rule("SS-003")
@pytest.mark.parametrize("character", CONTENT.characters)
def test_a_suggested_deck_loads_in_one_action(character):
    game, suggested = mustered(room(1), character), CONTENT.characters[character].suggested
    sheet = game.state.sheets[0]
    assert len(suggested) == 15 and all("basic" in CARDS[card].traits for card in suggested)
    assert Counter(sheet.deck) == Counter(suggested)
    for card in suggested[:3]:
        game.choose(0, "drop", card=card)
    game.choose(0, "suggest")
    assert Counter(sheet.deck) == Counter(suggested)


@pytest.mark.rule("SS-003")
def test_the_box_holds_any_six_suggested_decks():
    for six in combinations(CONTENT.characters.values(), 6):
        needed = Counter(card for character in six for card in character.suggested)
        assert all(count <= CARDS[card].copies for card, count in needed.items())


@pytest.mark.rule("SS-004")
def test_characters_trade_freely_and_sail_only_with_legal_decks():
    game = mustered(room(2), "valeros", "lem").by_default("voyage")
    game.choose(0, "trade")
    game.choose(0, "drop", card="mace")
    game.choose(1, "drop", card="dagger")
    assert "done" not in game.verbs(0) | game.verbs(1)
    game.choose(0, "take", card="dagger")
    game.choose(0, "done")
    assert game.asked == [(1, "deck")]
    game.choose(1, "take", card="mace")
    game.choose(1, "done")
    valeros, lem = game.state.sheets
    assert game.asked == [(0, "voyage")] and "dagger" in valeros.deck and "mace" in lem.deck


@pytest.mark.rule("SS-005")
def test_the_powers_of_every_story_card_apply_at_set_up_and_in_play():
    assert GAME.campaign.options().adventure == "all" and GAME.options().scenario == "island_hopping"
    assert GAME.campaign.options("tempest_rising").adventure in CONTENT.adventures

    def counting(amount):
        return [must("setup", do("count", amount=amount)), must("modify_check", do("add", amount=amount))]

    content = plain_content(scenario={"powers": counting(1)}, adventure=counting(10), path=counting(100))
    assert under_way(room(1, "trial", content=content)).state.counter == 111
    game = position(scenario={"powers": counting(1)}, adventure=counting(2), path=counting(4), cards={}).meet("ogre")
    assert game.pool == "1d6+7"


@pytest.mark.rule("SS-006", "SS-007", "SS-009")
@pytest.mark.parametrize("seats", [1, 3, 6])
def test_locations_are_dealt_for_the_size_of_the_party_and_the_blessings_are_always_thirty(seats):
    game = room(seats).by_default("start")
    scenario = CONTENT.scenarios["island_hopping"]
    assert list(game.state.places) == [each for row in scenario.locations[:seats] for each in row]
    assert len(game.state.places) == seats + 2
    for place in game.state.places.values():
        dealt = Counter(CARDS[card].type for card in place.deck.cards if not CARDS[card].subtype)
        assert dealt == Counter(CONTENT.locations[place.id].cards) and not any(place.deck.seen)
    blessings = game.state.blessings
    assert [CARDS[card].type for card in blessings.cards] == ["blessing"] * 30 and not any(blessings.seen)
    other = room(seats, seed="other").by_default("start")
    assert sorted(other["shark_island"].deck.cards) != sorted(game["shark_island"].deck.cards)
    assert sorted(other.state.blessings.cards) != sorted(blessings.cards)


@pytest.mark.rule("SS-008", "SS-150")
def test_each_location_gets_one_of_the_villains_and_henchmen_from_the_top_of_the_list():
    stack = story_stack(CONTENT.scenarios["island_hopping"], 5)
    assert stack == ["adaro_barbarian", "enemy_ship", *["hammerhead_shark"] * 3]
    hideouts, depths = set(), set()
    for seed in "abcdef":
        game = under_way(room(3, "press_ganged", seed=seed))
        dealt = {
            place.id: [card for card in place.deck.cards if CARDS[card].subtype] for place in game.state.places.values()
        }
        assert sorted(dealt.values()) == [
            ["aretta_bansion"],
            ["fipps_chumlett"],
            ["jaundiced_jape"],
            ["maheem"],
            ["master_scourge"],
        ]
        assert game.state.box["owlbear_hartshorn"] and game.state.box["slippery_syl_lonegan"]
        hideout = next(place for place, cards in dealt.items() if cards == ["master_scourge"])
        hideouts.add(hideout)
        depths.add(game[hideout].deck.cards.index("master_scourge"))
    assert len(hideouts) > 1 and len(depths) > 1


@pytest.mark.rule("SS-010")
def test_the_party_picks_a_ship_of_its_fleet_and_stashes_one_plunder_card():
    game = room(1).by_default("voyage")
    assert game.state.log.fleet == ["merchantman"] and not game.offered(0, "ship")

    game = room(1)
    game.state.log.fleet.append("smugglers_sloop")
    game.by_default("voyage").choose(0, "ship", card="smugglers_sloop")
    ship = under_way(game, plunder_roll=3).view()["ship"]
    assert (ship["id"], ship["wrecked"], ship["plunder"]) == ("smugglers_sloop", False, ["armor"])
    assert (game.state.box["smugglers_sloop"], game.state.box["merchantman"]) == (0, 1)


@pytest.mark.rule("SS-011")
def test_characters_start_where_they_like_unless_the_ship_is_anchored():
    game = room(3).by_default("start")
    assert game.asked == [(0, "start"), (1, "start"), (2, "start")] and len(game.offered(0)) == 5
    game.script_dice(1)
    for seat, location in enumerate(["coast", "coast", "tempest_cay"]):
        game.choose(seat, "start", location=location)
    assert [hero.location for hero in game.heroes] == ["coast", "coast", "tempest_cay"]

    game = under_way(room(2, "trial", content=plain_content(scenario={"anchor": PLACES[1]})))
    assert [hero.location for hero in game.heroes] == ["cove", "cove"] and not game.told("placed")


def first_hand(character, cards, monkeypatch):
    """The deck is left in this order, and what is set aside comes back in the order that it was drawn."""
    game = position(character)
    game.state.phase, game.state.turn.number, game.state.turn.step = "placing", 0, "start"
    game.heroes[0].deck = deck(*cards)
    monkeypatch.setattr(game.dice, "shuffle", lambda pile: None)
    game.script_dice(1)
    return game, game.heroes[0]


@pytest.mark.rule("SS-012")
def test_a_first_hand_without_the_favored_type_is_set_aside_and_redrawn(monkeypatch):
    game, seltyiel = first_hand("seltyiel", ["sword", *["pebble"] * 4, "bolt", *["shell"] * 6], monkeypatch)
    assert [option["type"] for option in game.offered(0)] == ["weapon", "spell"]
    game.choose(0, "favored", type="spell")
    assert seltyiel.hand == ["bolt", *["shell"] * 4] and len(game.told("redraw")) == 1
    assert Counter(seltyiel.deck.cards) == {"sword": 1, "pebble": 4, "shell": 2} and not any(seltyiel.deck.seen)


@pytest.mark.rule("SS-012")
def test_a_deck_that_runs_short_is_drawn_out_before_the_cards_set_aside_return(monkeypatch):
    game, seltyiel = first_hand("seltyiel", [*["pebble"] * 5, "shell", "bolt"], monkeypatch)
    assert game.asked == [(0, "turn")], "a type that the deck lacks cannot be named"
    assert seltyiel.hand == ["shell", "bolt", "pebble", "pebble", "pebble"] and seltyiel.deck.cards == ["pebble"] * 2


@pytest.mark.rule("SS-165", "SS-119")
@pytest.mark.parametrize(("scenario", "decks"), [("island_hopping", {0}), ("tidewater_rock", {0, 1, 2})])
def test_any_scenario_can_be_played_alone_with_the_decks_up_to_its_adventure(scenario, decks):
    assert GAME.read_options({"scenario": scenario}, 2).scenario == scenario
    game = room(2, scenario).start()
    assert {CARDS[card].deck for card in game.state.box} == decks
    with pytest.raises(ValueError, match="atlantis"):
        GAME.read_options({"scenario": "atlantis"}, 2)


@pytest.mark.rule("SS-165")
def test_a_late_scenario_starts_with_the_feats_and_decks_that_play_would_have_given():
    game = mustered(room(2, "the_last_cyclopes"), "valeros", "lem")
    assert game.prompt(0).default == ["suggest"]
    game.by_default("voyage")
    for sheet in game.state.sheets:
        feats = [sum(ticked.values()) for ticked in (sheet.skill_feats, sheet.power_feats, sheet.card_feats)]
        assert sheet.role and feats == [3, 4, 3] and len(sheet.deck) == 18 and is_legal(CONTENT, sheet)
        assert sum("basic" not in CARDS[card].traits for card in sheet.deck) >= 9
    assert any(CARDS[card].loot for sheet in game.state.sheets for card in sheet.deck)
    assert [CARDS[ship].ship_class for ship in game.state.log.fleet] == [0, 1, 2, 3]
    assert game.state.ship.id == game.state.log.fleet[-1]


@pytest.mark.rule("SS-012")
def test_the_cards_set_aside_are_shuffled_in_among_those_never_drawn():
    tops = set()
    for seed in range(20):
        game = position(seed=str(seed))
        anne = game.heroes[0]
        anne.favored, anne.deck = "weapon", deck(*["pebble"] * 4, *["sword"] * 4, *["shell"] * 4)
        draw_first_hand(game.match.table, anne)
        tops.add(anne.deck.cards[0])
    assert tops == {"pebble", "shell"}


@pytest.mark.rule("SS-004")
@pytest.mark.parametrize(("verdict", "holder"), [("grant", 1), ("refuse", 2)])
def test_a_card_claimed_from_another_persons_deck_waits_for_the_hosts_word(verdict, holder):
    game = mustered(room(3), "oloch", "valeros", "lem").by_default("voyage")
    sheets = game.state.sheets
    sheets[2].deck[sheets[2].deck.index("dagger")] = "cutlass_plus_1"
    game.choose(0, "trade")
    game.choose(1, "drop", card="mace")
    game.choose(1, "claim", card="cutlass_plus_1")
    assert "cutlass_plus_1" in sheets[2].deck
    game.choose(0, verdict)
    assert [sheet.seat for sheet in sheets if "cutlass_plus_1" in sheet.deck] == [holder]


@pytest.mark.rule("SS-007")
def test_a_location_deck_is_shuffled_and_not_left_sorted_by_type():
    tops = set()
    for seed in range(12):
        game = position(
            locations={"cave": {"cards": {"monster": 1, "item": 1}}}, box={"rat": 1, "shell": 1}, seed=str(seed)
        )
        build_location(game.match.table, "cave")
        tops.add(game["cave"].deck.cards[0])
    assert tops == {"rat", "shell"}


@pytest.mark.rule("SS-165")
def test_the_finds_of_a_late_start_come_only_from_the_decks_of_the_scenarios_skipped():
    game = mustered(room(4, "whispers_in_port_peril"), "valeros", "lem", "feiya", "oloch").start()
    assert {CARDS[card].deck for card in game.state.spoils} == {0, 1, 2}
