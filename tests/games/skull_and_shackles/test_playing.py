"""Playing cards and using powers."""

import pytest

from app.games.skull_and_shackles.sheets import Sheet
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
WIZARD = {"anne": {"derived": {"arcane": {"base": "int", "plus": 2}}}}


@pytest.mark.rule("SS-024")
def test_a_revealed_card_stays_in_hand_and_serves_once_per_check_or_step():
    cards = {"twins": monster(10, then=[[way(10)]]), "bell": card("ally", play("anytime", "reveal", COUNT))}
    game = position(hands=[["charm", "bell"]], cards=cards)
    game["cove"].deck = deck("twins")
    game.play(0, "bell")
    assert not game.plays(0, "bell") and game.barred(0, card="bell") == "used"
    game.choose(0, "move", location="cove")
    game.play(0, "bell")
    game.choose(0, "explore")
    game.play(0, "charm")
    assert game.pool == "1d6+1" and not game.plays(0, "charm")
    game.heroes[0].hand += ["pebble"] * 3
    game.roll(6)
    game.pick(0, *["pebble"] * 3)
    assert game.heroes[0].hand == ["charm", "bell"] and game.plays(0, "charm")
    assert [each["card"] for each in game.told("played")] == ["bell", "bell", "charm"]


@pytest.mark.rule("SS-025")
def test_a_displayed_card_is_in_no_pile_and_its_power_lasts_until_it_leaves():
    lasting = [must("modify_check", do("add", amount=2)), must("turn_end", do("move_cards", zone="this", to="discard"))]
    game = position(hands=[["banner"]], cards={"banner": card("item", play("anytime", "display"), displayed=lasting)})
    anne = game.heroes[0]
    game.play(0, "banner")
    assert anne.displayed == ["banner"] and "banner" not in anne.hand + anne.deck.cards + anne.discards
    assert game.meet("shell").pool == "1d6+2"
    game.choose(0, "decline")
    game.end_turn()
    assert (anne.displayed, anne.discards) == ([], ["banner"]) and game.meet("shell").pool == "1d6"


@pytest.mark.rule("SS-026")
def test_discard_recharge_bury_and_banish_each_have_their_place():
    verbs = ("discard", "recharge", "bury", "banish")
    cards = {verb: card("ally", play("anytime", verb, COUNT)) for verb in verbs}
    cards["hire"] = card(
        "item", play("anytime", "reveal", do("move_cards", zone="box", filter={"types": ["ally"]}, to="hand"))
    )
    game = position(hands=[[*verbs, "hire"]], cards=cards)
    anne = game.heroes[0]
    anne.discards = ["pebble"]
    for verb in verbs:
        game.play(0, verb)
    assert (anne.discards, anne.deck.cards[-1], anne.buried) == (["pebble", "discard"], "recharge", ["bury"])
    assert game.state.box == {"banish": 1} and anne.hand == ["hire"]
    game.play(0, "hire")
    assert anne.hand == ["hire", "banish"]


@pytest.mark.rule("SS-027")
def test_actions_take_from_the_hand_and_drawing_from_ones_own_deck():
    cards = {"trade": card("item", play("anytime", "banish", do("move_cards", to="bury"), do("draw")))}
    game = position("anne", "mary", hands=[["trade", "pebble", "shell"], ["sword"]], cards=cards)
    anne, mary = game.heroes
    anne.deck, anne.discards = deck("vest", "feather"), ["charm"]
    game.play(0, "trade")
    assert [option["card"] for option in game.offered(0)] == ["pebble", "shell"]
    game.pick(0, "pebble")
    assert (anne.hand, anne.buried, anne.deck.cards, len(mary.deck)) == (["shell", "vest"], ["pebble"], ["feather"], 10)


@pytest.mark.rule("SS-028")
def test_a_card_spent_on_something_else_is_not_played():
    burn = may("modify_check", do("add", amount=1), cost={"by": ["discard"], "card": {}})
    anne = {"anne": WIZARD["anne"] | {"powers": {"burn": burn}}}
    cards = {"dud": card("spell", must("after_play", COUNT), recharge=way(2, "arcane"))}
    game = position(hands=[["dud", "dud", "bolt"]], cards=cards, characters=anne).meet("ogre")
    game.play(0, "burn", paid=("dud",))
    game.play(0, "bolt")
    game.roll(6, 4, 4, 1)
    assert game.heroes[0].discards == ["dud", "bolt"] and game.state.counter == 0

    game = position(hands=[["dud"]], cards=cards, characters=WIZARD).meet("rat")
    game.roll(3)
    assert game.heroes[0].discards == ["dud"] and game.state.counter == 0 and len(game.told("check")) == 1


@pytest.mark.rule("SS-029")
def test_playing_a_card_uses_one_power_and_all_its_other_paragraphs():
    relic = card(
        "item",
        play("modify_check", "reveal", do("add", amount=1)),
        play("modify_check", "reveal", do("add", amount="1d4")),
        must("modify_check", do("harder", amount=2)),
        must("after_play", COUNT),
    )
    game = position(hands=[["relic"]], cards={"relic": relic}).meet("shell")
    assert len(game.plays(0, "relic")) == 2 and game.check.pool.difficulty == 4
    game.play(0, "relic", power="1")
    assert (game.pool, game.check.pool.difficulty, game.plays(0)) == ("1d6+1d4", 6, [])
    game.roll(3, 3)
    assert game.state.counter == 1 and game.asked == [(0, "turn")]


@pytest.mark.rule("SS-030")
def test_a_power_that_counts_as_a_spell_uses_the_limit_and_fires_triggers():
    anne = {"anne": {"powers": {"chant": may("modify_check", do("add", amount=1), counts_as="spell")}}}
    rule = {"powers": [must("after_play", COUNT, if_={"card": {"types": ["spell"]}})]}
    game = position(hands=[["bolt", "blessing_of_pharasma"]], characters=anne, scenario=rule).meet("rat")
    assert len(game.plays(0, "blessing_of_pharasma")) == 1
    game.play(0, "chant")
    assert game.barred(0, card="bolt") == "type_limit" and len(game.plays(0, "blessing_of_pharasma")) == 2
    game.roll(6)
    assert game.state.counter == 1


@pytest.mark.rule("SS-031")
def test_a_power_is_legal_only_where_it_applies_whatever_the_card_list():
    cards = {"glass": card("item", play("anytime", "reveal", do("examine")))}
    game = position(hands=[["vest", "smoke", "glass", "sword"]], cards=cards)
    game["cove"].deck = deck()
    assert game.playable(0) == {"glass"}
    game.choose(0, "move", location="cove")
    assert not game.plays(0) and game.barred(0, card="glass") == "no_effect"

    game = position("alahazra", hands=[["sword"]]).meet("longsword")
    assert not game.plays(0)
    game = position("alahazra", hands=[["sword"]]).meet("rat")
    assert game.view()["sheets"][0]["card_list"]["weapon"] == 0 and game.playable(0) == {"sword"}


@pytest.mark.rule("SS-032")
def test_an_untimed_power_serves_on_anyones_turn_but_only_in_the_gaps():
    game = position("anne", "mary", hands=[["salve", "pebble", "smoke"], ["salve", "salve"]])
    game.play(1, "salve")
    assert game.heroes[1].hand == ["salve", "feather"] and game.asked == [(0, "turn")]
    game.meet("rat")
    for answer in (lambda: game.choose(0, "pass"), lambda: game.roll(3), lambda: game.pick(0, "pebble")):
        assert not game.plays(0, "salve") and not game.plays(1, "salve")
        answer()
    assert game.plays(0, "salve") and game.plays(1, "salve")
    game.choose(0, "end")
    assert game.asked == [(0, "reset")] and not game.plays(0) and not game.plays(1)


@pytest.mark.rule("SS-033")
def test_your_check_is_the_owners_and_a_check_is_anyones_anywhere():
    game = position("anne", "mary", hands=[["charm"], ["charm", "prayer"]], at=["bay", "reef"]).meet("ogre")
    assert (game.playable(0), game.playable(1)) == ({"charm"}, {"prayer"})


@pytest.mark.rule("SS-034")
def test_each_character_plays_one_card_of_each_printed_type_per_check_or_step():
    cards = {"knife": card("weapon", play("modify_check", "reveal", do("add", amount=1)))}
    cards["ward"] = card("item", play("before_act", "discard", COUNT))
    hands = [["prayer", GODS, "buckler_gun", "knife", "ward", "ward", "charm"], ["prayer"]]
    game = position("anne", "mary", hands=hands, cards=cards).meet("ogre")
    game.play(0, "ward")
    assert game.asked == [(0, "check")] and game.state.counter == 1
    for seat, name in ((0, "prayer"), (1, "prayer"), (0, "buckler_gun"), (0, "knife"), (0, "charm")):
        game.play(seat, name)
    assert not game.plays(0) and game.barred(0, card=GODS) == "type_limit"


@pytest.mark.rule("SS-035")
def test_a_power_serves_once_per_check_or_step_and_again_after_each_exploration():
    anne = {"anne": {"powers": {"hum": may("anytime", COUNT), "strain": may("modify_check", do("add", amount=1))}}}
    game = position(hands=[["prayer"]], characters=anne)
    game.choose(0, "move", location="cove")
    for explore in (lambda: game.choose(0, "explore"), lambda: game.play(0, "prayer")):
        game.play(0, "hum")
        assert not game.plays(0, "hum")
        explore()
        game.play(0, "strain")
        assert not game.plays(0, "strain")
        game.roll(1)
    assert game.plays(0, "hum")


@pytest.mark.rule("SS-036")
def test_everyone_sees_hands_and_piles_and_nobody_sees_a_deck():
    game = position("anne", "mary", hands=[["sword", "salve"]])
    anne = game.heroes[0]
    anne.deck, anne.discards, anne.buried, anne.displayed = (
        deck("shell", "bolt", "vest"),
        ["prayer", "charm"],
        ["smoke"],
        ["pebble"],
    )
    game["bay"].deck = deck("ogre", "rat")
    game.play(0, "salve")
    assert game.view(0) == game.view(1) == game.view()
    seen = game.view(1)["heroes"]["0"]
    piles = [seen[pile] for pile in ("hand", "discards", "buried", "displayed", "deck")]
    assert piles == [["sword", "shell"], ["prayer", "charm", "salve"], ["smoke"], ["pebble"], 2]
    assert not any(f"'{name}'" in str(game.view(0)) for name in ("bolt", "vest", "ogre"))
    assert anne.deck.cards == ["bolt", "vest"]


@pytest.mark.rule("SS-037")
@pytest.mark.parametrize("top", range(7))
def test_conflicting_cards_rank_from_the_campaign_down_and_any_card_beats_the_rules(top):
    types = ["acid", "cold", "electricity", "fire", "mental", "poison", "ranged_combat"]
    says = [[must("damage", do("change_damage", type=kind))] * (rank <= top) for rank, kind in enumerate(types)]
    game = position(
        cards={"imp": monster(4, *says[0]), "tub": card("ship", commanding=says[2])},
        characters={"anne": {"powers": dict(zip(["quirk"], says[1], strict=False))}},
        locations={"bay": {"powers": says[3]}},
        scenario={"powers": says[4]},
        adventure=says[5],
        path=says[6],
    )
    game.meet("imp").roll(1)
    assert game.told("damage")[0]["type"] == types[top]


@pytest.mark.rule("SS-038")
def test_a_prohibition_beats_a_permission_of_any_rank():
    cards = {"leech": monster(4, must("always", do("forbid", actions=["evade"], cards={"types": ["weapon"]})))}
    game = position(hands=[["smoke", "sword"]], cards=cards, path=[may("evasion", do("evade"))]).meet("leech")
    assert game.asked == [(0, "check")] and game.barred(0, card="sword") == "forbidden"


@pytest.mark.rule("SS-038")
def test_no_card_overrides_the_four_absolute_rules():
    grab = may("turn_start", do("move_cards", zone="blessings_discard", pick="top", to="hand"))
    with pytest.raises(ValueError, match="blessings_discard"):
        position(path=[grab])

    game = position(
        "anne",
        "mary",
        hands=[[], ["whistle"]],
        cards={"whistle": card("item", play("anytime", "discard", do("explore")))},
    )
    assert not game.plays(1)

    game = position(path=[must("modify_check", do("add", amount=-9))]).meet("rat")
    game.roll(2)
    assert game.told("check")[0]["total"] == 0

    game = position(
        path=[must("before_act", summon("thug")), must("defeated", do("allow_close"), if_={"summoned": True})]
    )
    game.meet("shell").roll(6)
    assert game.check.against == "shell" and not game["bay"].closed


@pytest.mark.rule("SS-039")
def test_the_impossible_is_ignored_too_many_cards_means_all_and_costs_are_paid_in_full():
    greedy = must(
        "before_act", do("move_cards", zone="discards", to="bury"), do("move_cards", count=3, to="recharge"), COUNT
    )
    two_cards = {"by": ["discard"], "card": {}, "count": 2}
    anne = {"anne": {"powers": {"heave": may("anytime", COUNT, cost=two_cards)}}}
    game = position(
        hands=[["shell"]],
        cards={"imp": monster(4, greedy)},
        characters=anne,
        locations={"cove": {"to_close": [{"cost": two_cards}]}},
    )
    assert game.barred(0, power="heave") == "cost"
    game.meet("imp")
    assert game.heroes[0].deck.cards[-1] == "shell" and game.state.counter == 1

    game = position(hands=[["shell"]], at=["cove"], locations={"cove": {"to_close": [{"cost": two_cards}]}})
    game["cove"].deck = deck()
    assert not game.offered(0, "close")


@pytest.mark.rule("SS-040")
def test_the_active_player_orders_simultaneous_effects_and_each_ends_before_the_next():
    storm = must("before_act", do("check", check=[way(4, "con")], passed=[do("count", amount=10)]))
    game = position(
        cards={"imp": monster(4, must("before_act", do("draw")))}, locations={"bay": {"powers": [storm]}}
    ).meet("imp")
    assert {option["source"] for option in game.offered(0, "power")} == {"card:imp", "location:bay"}
    game.choose(0, "power", source="location:bay")
    assert game.check.source == "location:bay" and not game.heroes[0].hand
    game.roll(5)
    assert game.log[-4:] == ["check", "counter", "power", "drew"]


@pytest.mark.rule("SS-041")
def test_a_bonus_counts_once_no_total_is_negative_and_each_character_rolls_for_herself():
    blast = must("before_act", do("for_characters", who="local", then=[do("damage", amount="2d4+1")]))
    game = position("anne", "mary", cards={"imp": monster(4, blast, must("modify_check", do("add", amount=-3)))})
    game.meet("imp", 1, 2, 4, 4).roll(1)
    assert [(each["seat"], each["amount"]) for each in game.told("damage")] == [(0, 4), (1, 9), (0, 4)]
    assert game.told("check")[0]["total"] == 0


@pytest.mark.rule("SS-151")
def test_the_fox_adds_a_die_or_explores_but_not_both():
    game = position(hands=[["fox"]]).meet("shell")
    game.play(0, "fox")
    assert game.pool == "1d6+1d4"
    game.roll(1, 1)
    assert game.heroes[0].deck.cards[-1] == "fox" and not game.plays(0)

    game = position(hands=[["fox"]]).meet("shell")
    game.choose(0, "decline")
    game.play(0, "fox")
    assert game.heroes[0].discards == ["fox"] and game.check.pool.skill == "wis" and not game.plays(0)


def test_a_displayed_spell_gets_its_recharge_check_when_it_ends():
    game = position(Sheet(0, "feiya"), hands=[["arcane_armor"]]).meet("rat")
    game.roll(1)
    game.play(0, "arcane_armor")
    game.script_dice(12)
    game.choose(0, "end")
    assert game.told("check")[-1]["purpose"] == "recharge" and game.heroes[0].deck.cards[-1] == "arcane_armor"


@pytest.mark.rule("SS-024")
def test_each_copy_of_a_card_may_be_revealed_once_in_a_step():
    game = position(hands=[["bell", "bell"]], cards={"bell": card("ally", play("anytime", "reveal", COUNT))})
    game.play(0, "bell")
    game.play(0, "bell")
    assert game.state.counter == 2 and game.barred(0, card="bell") == "used"


@pytest.mark.rule("SS-028")
def test_a_card_that_pays_for_a_power_is_not_saved_as_if_it_had_been_played():
    game = position("damiel", hands=[[GODS, "blessing_of_gorum"]]).meet("rat")
    game.state.blessings_discard = ["blessing_of_gorum"]
    game.play(0, "bomb", paid=("blessing_of_gorum",), choice="fire")
    game.roll(6, 6)
    assert game.heroes[0].discards == ["blessing_of_gorum"]


@pytest.mark.rule("SS-037")
def test_the_higher_card_has_the_last_word_on_a_die():
    def replacing(sides):
        return must("modify_check", do("replace_die", die=sides))

    game = position(cards={"imp": monster(4, replacing(12))}, scenario={"powers": [replacing(8)]}).meet("imp")
    assert game.pool == "1d8"


@pytest.mark.rule("SS-039")
@pytest.mark.parametrize("left", [1, 2])
@pytest.mark.parametrize("paid", ["top_of_deck", "top_blessing"])
def test_a_cost_taken_from_a_deck_needs_all_of_its_cards(paid, left):
    heave = may("anytime", COUNT, cost={"by": ["discard"], "card": paid, "count": 2})
    game = position(characters={"anne": {"powers": {"heave": heave}}})
    game.heroes[0].deck, game.state.blessings = deck(*["shell"] * left), deck(*[GODS] * left)
    assert bool(game.plays(0, "heave")) == (left == 2)


@pytest.mark.rule("SS-040")
def test_the_active_player_also_orders_the_effects_that_befall_another():
    bay = {"powers": [must("leave", do("draw"))]}
    game = position("anne", "mary", locations={"bay": bay}, scenario={"powers": [must("leave", do("draw", count=2))]})
    game.choose(0, "move", location="cove")
    game.choose(1, "follow")
    game.choose(0, "power", source="location:bay")
    game.choose(0, "power", source="scenario:trial", seat=1)
    assert [(each["seat"], len(each["cards"])) for each in game.told("drew")] == [(0, 1), (0, 2), (1, 2), (1, 1)]


@pytest.mark.rule("SS-025")
def test_a_card_displayed_to_pay_for_another_power_has_none_of_its_own_in_force():
    banner = card("weapon", displayed=[must("modify_check", do("add", amount=5), who="any")])
    game = position("anne", "oloch", hands=[["prayer"], ["banner"]], cards={"banner": banner}).meet("shell")
    game.heroes[1].displayed = ["feather"]
    game.play(1, "war_cry")
    game.roll(6)
    game.play(0, "prayer")
    assert game.view()["heroes"]["1"]["displayed"] == ["feather", "banner"] and game.pool == "1d6"


@pytest.mark.rule("SS-029")
def test_small_print_also_applies_to_a_card_played_outside_a_check():
    flask = card("item", play("anytime", "discard", do("draw")), must("anytime", COUNT))
    game = position(hands=[["flask"]], cards={"flask": flask}).start()
    assert game.state.counter == 0
    game.play(0, "flask")
    assert game.state.counter == 1


@pytest.mark.rule("SS-031", "SS-073")
def test_no_reduction_is_offered_against_damage_that_cannot_be_reduced_and_some_damage_buries():
    wraith = monster(4, must("damage", do("change_damage", irreducible=True, buries=True)))
    game = position(hands=[["vest", "shell"]], cards={"wraith": wraith}).meet("wraith")
    game.roll(3)
    assert game.asked == [(0, "damage")]
    game.pick(0, "shell")
    assert (game.heroes[0].buried, game.heroes[0].discards) == (["shell"], [])


@pytest.mark.rule("SS-032")
def test_an_untimed_card_is_played_out_of_turn_from_any_location():
    game = position("anne", "mary", hands=[[], ["salve"]], at=["bay", "reef"])
    game.play(1, "salve")
    assert game.heroes[1].hand == ["feather"]


@pytest.mark.rule("SS-033")
@pytest.mark.parametrize(
    ("who", "served"),
    [("you", [0]), ("any", [0, 1, 2]), ("other", [1, 2]), ("local", [0, 1]), ("other_local", [1]), ("distant", [2])],
)
def test_a_power_reaches_the_checks_that_it_names_and_no_other(who, served):
    horn = card("item", play("modify_check", "reveal", do("add", amount=1), who=who))
    game = position("anne", "mary", "jack", hands=[["horn"]] * 3, at=["bay", "bay", "cove"], cards={"horn": horn})
    game.meet("rat")
    assert [seat for seat in range(3) if game.plays(seat)] == served


@pytest.mark.rule("SS-036")
def test_a_shuffle_voids_what_the_party_knew_of_a_deck():
    game = position()
    game["bay"].deck = deck("shell", "sword")
    game["bay"].deck.seen = [True, True]
    assert len(game.view()["locations"][0]["known"]) == 2
    game.meet("rat").roll(1)
    assert game.view()["locations"][0]["known"] == []


@pytest.mark.rule("SS-038")
def test_a_prohibition_on_exploring_beats_the_free_exploration():
    game = position(locations={"bay": {"powers": [must("always", do("forbid", actions=["explore"]))]}})
    assert not game.offered(0, "explore") and game.barred(0, deck="bay") == "forbidden"
