"""Where two rules meet."""

from itertools import product

import pytest

from app.games.skull_and_shackles.sheets import Sheet
from app.games.skull_and_shackles.state import Faceup
from tests.games.skull_and_shackles.position import (
    CLOSES,
    card,
    deck,
    do,
    monster,
    must,
    mustered,
    play,
    position,
    room,
    summon,
    way,
)

COUNT = do("count")


def duelist(*hand):
    return position(Sheet(0, "jirelle", "duelist", power_feats={"riposte": 1}), hands=[hand])


@pytest.mark.rule("SS-067", "SS-035")
@pytest.mark.parametrize(("rolled", "rerolled", "total"), [((2, 1), (8, 4), 15), ((8, 1, 1), (9,), 13)])
def test_a_mandatory_power_on_the_dice_sees_a_reroll_and_applies_once(rolled, rerolled, total):
    game = duelist("cutlass").meet("adaro_barbarian")
    game.play(0, "cutlass")
    game.roll(*rolled)
    game.play(0, "panache")
    game.script_dice(*rerolled)
    game.choose(0, "die", index=0)
    assert game.told("rerolled")[-1]["total"] == total
    assert [each["power"] for each in game.told("power")].count("riposte") == 1


def test_the_odds_count_a_bonus_that_a_high_die_brings_by_itself():
    game = duelist("cutlass").meet("adaro_barbarian")
    game.play(0, "cutlass")
    throws = list(product(range(1, 11), range(1, 7), range(1, 5)))
    wins = sum(d10 + d6 + 2 + d4 * (d10 >= 8) >= 15 for d10, d6, d4 in throws)
    assert game.pool == "1d10+1d6+2" and game.check.pool.odds == pytest.approx(wins / len(throws))


@pytest.mark.rule("SS-052", "SS-099")
def test_a_barrier_keeps_its_first_victim_when_a_second_fails_against_it():
    game = position("anne", "mary", "jack").meet("submerged_spikes")
    game.roll(1)
    game.end_turn()
    game.choose(1, "explore")
    game.roll(1)
    assert not game.offered(1, "move")
    game.end_turn()
    game.choose(2, "move", location="cove")
    assert game.asked == [(2, "turn")], "neither is asked to follow"
    game.end_turn()
    assert game.asked == [(0, "turn")] and not game.offered(0, "move")
    game.choose(0, "explore")
    game.roll(6)
    game.end_turn()
    assert game.offered(1, "move")


@pytest.mark.rule("SS-038", "SS-084")
@pytest.mark.parametrize(("to", "added"), [("location", ["rat"]), ("hand", ["dire_rat", "rat"])])
def test_what_the_campaign_keeps_out_of_location_decks_is_not_added_to_them_later(to, added):
    add = do("move_cards", zone="box", filter={"types": ["monster"]}, count=2, to=to)
    game = position(
        hands=[["bait"]],
        cards={"bait": card("item", play("anytime", "discard", add))},
        path=[must("always", do("keep_out", cards={"traits": ["basic"]}))],
        box={"dire_rat": 1, "rat": 1},
    )
    game.play(0, "bait")
    assert sorted({*game["bay"].deck.cards, *game.heroes[0].hand} - {"pebble"}) == added


@pytest.mark.rule("SS-038", "SS-093")
def test_a_card_that_forbids_closing_keeps_a_defeated_villains_location_open():
    game = position(places=("bay",))
    game["bay"].faceup = [Faceup("fire_in_the_hold", 0, True, skipped=True)]
    game.meet("boss").roll(6)
    assert not game.outcome and not game["bay"].closed
    assert sorted(game["bay"].deck.cards) == ["boss", "pebble", "pebble"] and game["bay"].faceup


@pytest.mark.rule("SS-037", "SS-097")
def test_a_card_may_banish_a_villain_which_wins_nothing():
    cast_out = play("anytime", "discard", do("examine", then=[do("move_cards", zone="that", to="banish")]))
    game = position(hands=[["curse"]], cards={"curse": card("item", cast_out)})
    game["bay"].deck = deck("boss")
    game.play(0, "curse")
    assert game.state.box == {"boss": 1} and not game["bay"].count and not game.outcome


@pytest.mark.rule("SS-068", "SS-109")
def test_the_checks_that_the_partys_ship_calls_for_are_against_it():
    leaky = card(
        "ship", repair=[way(4, "craft")], wrecked=[must("turn_end", do("check", check=[way(4, "con")], failed=[COUNT]))]
    )
    game = position(hands=[["blessing_of_besmara"]], cards={"tub": leaky})
    game.state.ship.wrecked = True
    for verb in ("repair", "end"):
        game.choose(0, verb)
        assert game.check.against == "tub" and len(game.plays(0, "blessing_of_besmara")) == 2
        game.roll(1)


@pytest.mark.rule("SS-046")
def test_declining_a_boon_is_failing_its_check():
    game = position(scenario={"powers": [must("check_failed", COUNT, if_={"purpose": ["acquire"]})]}).meet("shell")
    game.choose(0, "decline")
    assert game.state.counter == 1


def marauder(*hand, **more):
    return position(Sheet(0, "seltyiel", "marauder", power_feats={"spoils": 1}), hands=[hand], **more)


@pytest.mark.rule("SS-035")
@pytest.mark.parametrize("harm", ["damage", "structural"])
def test_a_power_that_answers_a_discard_serves_once_however_many_cards_the_damage_takes(harm):
    storm = card("barrier", must("before_act", do(harm, amount=2)), check=[])
    game = marauder("cutlass", "cutlass", cards={"storm": storm}).meet("storm")
    if harm == "structural":
        for verb in ("pledge", "pledge", "confirm"):
            game.choose(0, verb)
    game.play(0, "spoils")
    assert game.asked == [(0, "turn")] and game.heroes[0].hand == ["feather"]


@pytest.mark.rule("SS-035")
def test_a_power_that_answers_a_discard_serves_once_in_a_check_with_its_damage():
    game = marauder("cutlass", "swab").meet("ogre")
    game.play(0, "cutlass", extra="discard")
    game.roll(1, 1, 1)
    game.play(0, "spoils")
    assert game.asked == [(0, "turn")] and sorted(game.heroes[0].discards) == ["cutlass", "feather", "swab"]


@pytest.mark.rule("SS-067")
def test_a_seat_that_passed_is_asked_again_for_a_play_that_has_since_become_legal():
    game = position("anne", "mary", hands=[["jinx_eater", "buckler"], ["blessing_of_milani"]]).meet("ogre")
    game.roll(4)
    game.choose(0, "pass")
    game.play(1, "blessing_of_milani", 4)
    assert game.playable(0) == {"jinx_eater", "buckler"}
    game.play(0, "jinx_eater")
    assert game.told("defeated")


@pytest.mark.rule("SS-021", "SS-032")
def test_a_raised_hand_is_waited_for_between_the_end_of_turn_effects_and_the_reset():
    burn = {"powers": [must("turn_end", do("damage", amount=1))]}
    game = position(
        "anne", "mary", hands=[["shell", "pebble", "pebble", "pebble"], ["potion_of_healing"]], scenario=burn
    )
    anne = game.heroes[0]
    anne.deck = deck()
    game.choose(0, "end")
    game.set(1, "hand", "raised")
    game.pick(0, "shell")
    assert game.asked == [(1, "interject")]
    game.play(1, "potion_of_healing", 1)
    game.pick(0)
    assert not anne.dead and len(anne.hand) == 4


@pytest.mark.rule("SS-022", "SS-075")
def test_dying_of_one_end_of_turn_effect_leaves_the_others_to_apply_once():
    rule = {"powers": [must("turn_end", COUNT, do("draw", count=11)), must("turn_end", do("count", amount=10))]}
    game = position("anne", "mary", scenario=rule)
    game.choose(0, "end")
    assert game.heroes[0].dead and game.state.counter == 11 and game.asked == [(1, "turn")]


@pytest.mark.rule("SS-089", "SS-097")
def test_closing_the_last_location_wins_even_if_its_closer_dies_of_it():
    bay = {"to_close": [], "when_closed": [must("on_closing", do("draw"))]}
    game = position("anne", "mary", places=("bay",), locations={"bay": bay}, scenario={"goal": {"all_closed": True}})
    game["bay"].deck, game.heroes[0].deck = deck(), deck()
    game.choose(0, "close")
    assert game.heroes[0].dead and game.outcome.result == "won"


@pytest.mark.rule("SS-004")
def test_a_person_can_trade_for_a_basic_card_that_a_bot_holds():
    game = mustered(room(2, holders=["me", None]), "valeros", "lem").by_default("voyage")
    game.choose(0, "trade")
    game.choose(1, "done")
    game.choose(0, "drop", card="mace")
    game.choose(0, "claim", card="dagger")
    valeros, lem = game.state.sheets
    assert "dagger" in valeros.deck and "mace" in lem.deck


@pytest.mark.rule("SS-091", "SS-087", "SS-045")
def test_a_summoning_to_close_temporarily_is_free_of_the_villains_powers():
    boss = monster(4, must("always", do("immune", traits=["fire"])), type="villain", subtype="monster")
    game = position(
        "anne",
        "mary",
        hands=[["bolt"], ["bolt"]],
        at=["bay", "cove"],
        places=("bay", "cove"),
        cards={"boss": boss},
        locations={"cove": {"to_close": [{"summon": summon("thug")}]}},
    )
    game.meet("boss").choose(1, "close")
    game.play(1, "bolt")
    game.roll(4, 4, 4)
    assert game["cove"].guarded and not game["cove"].closed and game.barred(0, card="bolt") == "immune"
    game.roll(6)
    assert game.outcome.result == "won"


@pytest.mark.rule("SS-059", "SS-096", "SS-034")
def test_a_villain_failed_by_a_friend_on_one_check_is_undefeated_and_each_check_has_its_own_limits():
    boss = monster(4, then=[[way(4)]], type="villain", subtype="monster")
    game = position("anne", "mary", hands=[["prayer", "prayer"], ["shell"]], cards={"boss": boss}).meet("boss")
    game.choose(0, "offer")
    game.choose(1, "accept")
    game.play(0, "prayer")
    game.roll(1, 1)
    game.play(0, "prayer")
    game.roll(6, 6)
    assert game.heroes[1].discards == ["shell"] and not game["bay"].closed and len(game.state.blessings) == 8


@pytest.mark.rule("SS-022", "SS-092")
def test_a_turn_cut_short_by_a_villain_shuffles_it_back_and_reopens_the_locations():
    boss = monster(4, must("before_act", do("end_turn")), type="villain", subtype="monster")
    game = position("anne", "mary", at=["bay", "cove"], cards={"boss": boss}).meet("boss")
    game.choose(1, "close")
    game.roll(6)
    assert "boss" in game["bay"].deck.cards and not game["cove"].guarded and not game.told("escaped")
    assert game.asked == [(1, "turn")] and len(game.state.blessings) == 9


@pytest.mark.rule("SS-050", "SS-058")
def test_a_helpers_spell_gets_her_own_recharge_check_between_two_checks_to_defeat():
    cards = {"twins": monster(4, then=[[way(5)]])}
    game = position("anne", "alahazra", hands=[[], ["aid"]], at=["bay", "cove"], cards=cards).meet("twins")
    game.play(1, "aid")
    game.roll(3, 3, 6)
    made = [(each["seat"], each["purpose"], each["total"]) for each in game.told("check")]
    assert made == [(0, "defeat", 6), (1, "recharge", 8)] and game.heroes[1].deck.cards[-1] == "aid"
    assert game.check.pool.difficulty == 5


@pytest.mark.rule("SS-085", "SS-059")
def test_the_right_to_close_stays_with_whoever_encountered_the_henchman():
    pair = monster(4, CLOSES, then=[[way(4)]], type="henchman", subtype="monster")
    game = position("anne", "mary", cards={"pair": pair}).meet("pair")
    game.choose(0, "myself")
    game.roll(6)
    game.choose(0, "offer")
    game.choose(1, "accept")
    game.roll(6)
    assert game.asked == [(0, "close")]


@pytest.mark.rule("SS-096", "SS-092")
def test_an_undefeated_villain_takes_no_blessing_for_a_location_closed_temporarily():
    game = position("anne", "mary", at=["bay", "cove"]).meet("boss")
    game.choose(1, "close")
    game.roll(6)
    game.roll(1)
    assert [place.count for place in game.state.places.values()] == [3, 2, 3] and len(game.state.blessings) == 9
    assert not game["cove"].guarded


@pytest.mark.rule("SS-108", "SS-114")
@pytest.mark.parametrize(("amount", "lost"), [(10, False), (11, True)])
def test_structural_damage_to_a_wreck_loses_only_past_the_last_blessing(amount, lost):
    game = position(cards={"storm": card("barrier", must("before_act", do("structural", amount=amount)), check=[])})
    game.state.ship.wrecked, game.state.ship.plunder = True, ["shell"]
    game.meet("storm")
    assert (game.outcome and game.outcome.reason) == ("time" if lost else None)
    assert game.state.ship.plunder == ["shell"]


@pytest.mark.rule("SS-070")
def test_a_barrier_deals_what_it_prints_and_not_the_shortfall_even_in_combat():
    game = position().meet("tavern_brawl")
    game.choose(0, "skill", skill="str")
    game.roll(1)
    assert [each["amount"] for each in game.told("damage")] == [1]


@pytest.mark.rule("SS-141", "SS-039")
def test_oloch_heals_only_in_place_of_an_exploration_that_he_could_make():
    game = position("oloch", hands=[["vest"]])
    game.heroes[0].discards, game["cove"].deck = ["shell"], deck()
    assert game.plays(0, "field_prayer")
    game.choose(0, "move", location="cove")
    assert not game.plays(0, "field_prayer")


@pytest.mark.rule("SS-074", "SS-023", "SS-075")
@pytest.mark.parametrize(("left", "dies"), [(4, False), (3, True)])
def test_a_reset_may_draw_the_last_card_and_kills_for_one_more(left, dies):
    game = position("anne", "mary")
    game.heroes[0].deck = deck(*["shell"] * left)
    game.end_turn()
    assert game.heroes[0].dead == dies and game.asked == [(1, "turn")] and len(game.state.blessings) == 9


@pytest.mark.rule("SS-075", "SS-052")
def test_a_barrier_does_not_hold_a_victim_who_has_died_and_been_revived():
    game = position("anne", "mary", hands=[[], ["bell_of_the_deathknell"]], at=["bay", "cove"])
    game.heroes[0].deck = deck("shell")
    game["bay"].faceup = [Faceup("becalmed", 0, True, skipped=True)]
    game.meet("submerged_spikes").roll(1)
    game.end_turn()
    game.play(1, "bell_of_the_deathknell")
    game.end_turn()
    game.choose(0, "move", location="bay")
    game.choose(1, "stay")
    assert game.view()["heroes"]["0"]["hand_size"] == 3, "what the face-up cards do to anyone there goes on"


@pytest.mark.rule("SS-084")
def test_a_monster_swapped_after_it_has_moved_her_is_replaced_in_its_own_deck():
    hexer = Sheet(0, "feiya", "hexer", power_feats={"polymorph": 1})
    game = position(hexer, places=("bay", "cove"), box={"rat": 1}).meet("siren")
    game.roll(1)
    game.play(0, "polymorph")
    assert game.heroes[0].location == "cove" and (game["bay"].count, game["cove"].count) == (3, 2)
