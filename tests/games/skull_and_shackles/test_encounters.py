"""Encounters, face-up cards, examining, summoning and adding."""

from collections import Counter

import pytest

from app.games.skull_and_shackles.state import Faceup
from tests.games.skull_and_shackles.position import card, deck, do, may, monster, must, play, position, summon, way

COUNT = do("count")
WIZARD = {"anne": {"derived": {"arcane": {"base": "int", "plus": 2}}}}
STEPS = ("encountered", "before_act", "after_act", "defeated")


def counts(game):
    return [each["amount"] for each in game.told("counter")]


@pytest.mark.rule("SS-042")
def test_an_encounter_runs_its_steps_in_order_each_with_its_own_cards():
    cards = {"imp": monster(4, *(must(step, do("count", amount=n)) for n, step in enumerate(STEPS)), then=[[way(5)]])}
    cards |= {step: card("item", play(step, "discard", COUNT)) for step in STEPS[:3]}
    game = position(hands=[[*STEPS[:3], "smoke", "charm", "salve"]], cards=cards).meet("imp")
    seen = []
    while game.state.encounter:
        seen.append((game.state.encounter.step, game.playable(0), len(counts(game))))
        game.roll(6) if game.state.checks else game.choose(0, "pass")
    assert seen == [
        ("encountered", {"encountered"}, 1),
        ("evasion", {"smoke"}, 1),
        ("before_act", {"before_act"}, 2),
        ("check", {"charm"}, 2),
        ("check", {"charm"}, 2),
        ("after_act", {"after_act"}, 3),
    ]
    assert counts(game) == [0, 1, 2, 3]


@pytest.mark.rule("SS-043")
def test_others_can_only_play_what_reaches_the_encountering_character():
    game = position("anne", "merisiel", hands=[[], ["smoke", "sword", "charm", "prayer"]]).meet("shell")
    assert game.asked == [(0, "check")] and game.verbs(1) == {"play"} and game.playable(1) == {"prayer"}


@pytest.mark.rule("SS-044")
@pytest.mark.parametrize("kind", ["monster", "item"])
def test_an_evaded_card_is_shuffled_back_and_none_of_its_later_powers_fire(kind):
    later = [must(step, COUNT) for step in ("before_act", "after_act", "defeated", "undefeated", "not_acquired")]
    game = position(hands=[["smoke"]], cards={"thing": card(kind, *later, met=later)}).meet("thing")
    game.play(0, "smoke")
    assert sorted(game["bay"].deck.cards) == ["pebble", "pebble", "thing"] and not any(game["bay"].deck.seen)
    assert game.state.counter == 0 and not {"check", "defeated", "undefeated", "not_acquired"} & set(game.log)


@pytest.mark.rule("SS-045")
def test_nobody_plays_or_adds_a_trait_to_which_the_encountered_card_is_immune():
    cards = {
        "salamander": monster(10, must("always", do("immune", traits=["fire"])), must("after_act", summon("ogre"))),
        "torch": card("item", play("modify_check", "reveal", do("add", amount=1), who="any"), traits=["fire"]),
        "oil": card("ally", play("modify_check", "reveal", do("add", amount="1d4"), do("add_trait", all=["fire"]))),
    }
    game = position("anne", "damiel", hands=[["bolt", "oil"], ["torch"]], cards=cards).meet("salamander")
    assert not game.plays(0) and game.barred(0, card="bolt") == "immune"
    assert [(option["power"], option["choice"]) for option in game.plays(1)] == [("bomb", "poison")]
    game.heroes[0].hand += ["pebble"] * 4
    game.roll(6)
    game.pick(0, *["pebble"] * 4)
    assert game.check.against == "ogre" and game.playable(0) == {"bolt", "oil"} and game.plays(1, "torch")


@pytest.mark.rule("SS-046")
@pytest.mark.parametrize("face", [4, 3, None])
def test_a_boon_is_acquired_on_a_success_and_banished_if_failed_or_declined(face):
    game = position(scenario={"powers": [must("not_acquired", COUNT)]}).meet("shell")
    game.roll(face) if face else game.choose(0, "decline")
    won = face == 4
    assert (game.heroes[0].hand, game.state.box, game.state.counter) == (
        (["shell"], {}, 0) if won else ([], {"shell": 1}, 1)
    )
    assert "shell" not in game["bay"].deck.cards


@pytest.mark.rule("SS-047")
def test_a_bane_cannot_be_declined_and_needs_every_check_and_remembers_nothing():
    game = position(cards={"twins": monster(4, then=[[way(5)]])})
    game["bay"].deck = deck("twins")
    game.choose(0, "explore")
    assert "decline" not in game.verbs(0)
    game.roll(6)
    game.roll(4)
    assert game["bay"].deck.cards == ["twins"] and game.told("undefeated")
    game.end_turn()
    game.choose(0, "explore")
    assert game.check.pool.difficulty == 4
    game.roll(4)
    game.roll(5)
    assert game.state.box == {"twins": 1} and not game["bay"].deck.cards


@pytest.mark.rule("SS-048")
def test_a_card_with_no_check_does_what_it_says_and_is_otherwise_undefeated():
    cards = {
        "fog": card("barrier", must("before_act", COUNT), check=[]),
        "mist": card("barrier", must("before_act", do("defeat")), check=[]),
    }
    game = position(cards=cards).meet("fog")
    assert (
        game.state.counter == 1
        and game.told("undefeated")
        and "fog" in game["bay"].deck.cards
        and not game.told("check")
    )
    game = position(cards=cards).meet("mist")
    assert game.told("defeated") and game.state.box == {"mist": 1}


@pytest.mark.rule("SS-049")
@pytest.mark.parametrize(("face", "fate"), [(6, "defeated"), (1, "undefeated")])
def test_after_you_act_effects_apply_either_way_before_the_card_is_resolved(face, fate):
    game = position(cards={"imp": monster(4, must("after_act", COUNT))}).meet("imp")
    game.roll(face)
    assert game.log.index("check") < game.log.index("counter") < game.log.index(fate)


@pytest.mark.rule("SS-050")
@pytest.mark.parametrize(("face", "pile"), [(4, "deck"), (3, "discards")])
def test_a_spell_waits_for_the_check_and_its_damage_then_has_a_check_of_its_own(face, pile):
    game = position(hands=[["bolt", "pebble", "shell"]], characters=WIZARD).meet("ogre")
    anne = game.heroes[0]
    game.play(0, "bolt")
    game.roll(4, 2, 1)
    assert (
        game.asked == [(0, "damage")]
        and anne.waiting == ["bolt"]
        and "bolt" not in anne.hand + anne.discards + anne.deck.cards
    )
    game.script_dice(face)
    game.pick(0, "pebble")
    assert game.told("check")[-1]["purpose"] == "recharge" and not anne.waiting
    assert {"deck": anne.deck.cards, "discards": anne.discards}[pile][-1] == "bolt"


@pytest.mark.rule("SS-050")
def test_outside_a_check_a_spell_waits_only_for_its_own_effect():
    mend = card(
        "spell",
        play("anytime", "discard", do("move_cards", zone="discards", pick="all", to="hand")),
        recharge=way(6, "arcane"),
    )
    game = position(hands=[["mend"]], cards={"mend": mend}, characters=WIZARD)
    game.heroes[0].discards = ["shell"]
    game.play(0, "mend", 1)
    assert (game.heroes[0].hand, game.heroes[0].discards) == (["shell"], ["mend"])


@pytest.mark.rule("SS-051")
def test_an_untrained_spell_works_and_is_banished_with_no_check():
    game = position(hands=[["bolt"]]).meet("ogre")
    game.play(0, "bolt")
    game.roll(4, 4, 4)
    assert game.state.box == {"ogre": 1, "bolt": 1} and len(game.told("check")) == 1


TASK = card("barrier", must("undefeated", do("leave_faceup")))


@pytest.mark.rule("SS-052")
def test_a_face_up_card_stays_on_top_and_belongs_to_the_deck_until_defeated():
    stir = play("anytime", "reveal", do("move_cards", zone="box", to="location_top"), do("shuffle"), do("examine"))
    game = position(hands=[["spoon"]], cards={"task": TASK, "spoon": card("item", stir)}, box={"rat": 1}).meet("task")
    game.roll(1)
    game.play(0, "spoon")
    assert game.told("examined")[0]["cards"] == ["task"]
    assert (game.view()["locations"][0]["faceup"], game.view()["locations"][0]["count"]) == (["task"], 4)
    game.end_turn()
    game.choose(0, "explore")
    game.roll(6)
    assert not game["bay"].faceup and game.state.box["task"] == 1


@pytest.mark.rule("SS-053")
def test_face_up_cards_claim_the_first_explorations_in_her_order_and_are_then_skipped():
    game = position(hands=[["prayer"] * 4], cards={"task": TASK})
    game["bay"].deck, game["bay"].faceup = deck("shell"), [Faceup("task", 0, True), Faceup("gate", 0, True)]
    game.choose(0, "explore")
    game.choose(0, "meet", card="gate")
    game.roll(1)
    game.play(0, "prayer")
    game.roll(1)
    game.play(0, "prayer")
    game.choose(0, "decline")
    assert [each["card"] for each in game.told("encounter")] == ["gate", "task", "shell"]
    assert game["bay"].count == 2 and not game.plays(0)
    game.end_turn()
    game.choose(0, "explore")
    assert {option["card"] for option in game.offered(0, "meet")} == {"task", "gate"}


@pytest.mark.rule("SS-053")
def test_a_face_up_card_that_claims_no_exploration_is_met_every_time():
    wall = card("barrier", must("undefeated", do("leave_faceup", first_exploration=False)))
    game = position(hands=[["prayer"]], cards={"wall": wall}).meet("wall")
    game.roll(1)
    game.play(0, "prayer")
    assert game.check.against == "wall"


@pytest.mark.rule("SS-054")
@pytest.mark.parametrize(("name", "pool", "hurt"), [("thug", "1d6+1", 1), ("boss", "1d6+1", 1), ("reefs", "1d6+2", 0)])
def test_a_villain_or_henchman_is_also_a_monster_or_a_barrier(name, pool, hurt):
    rule = [
        must("modify_check", do("add", amount=n), if_={"card": {"types": [kind]}})
        for n, kind in ((1, "monster"), (2, "barrier"))
    ]
    game = position(cards={"reefs": card("henchman", subtype="barrier")}, scenario={"powers": rule}).meet(name)
    assert game.pool == pool
    game.roll(1)
    assert len(game.told("damage")) == hurt


def examining(**fields):
    cards = {"glass": card("item", play("anytime", "reveal", do("examine", **fields)))}
    game = position(hands=[["glass"]], cards=cards)
    game["bay"].deck = deck("shell", "rat", "gate", "ogre")
    game.play(0, "glass")
    return game


@pytest.mark.rule("SS-076")
def test_examined_cards_are_shown_and_stay_in_order():
    game = examining(count=2)
    assert game.told("examined")[0]["cards"] == ["shell", "rat"] and game["bay"].deck.cards == [
        "shell",
        "rat",
        "gate",
        "ogre",
    ]
    assert game.view()["locations"][0]["known"] == [{"at": 0, "card": "shell"}, {"at": 1, "card": "rat"}]
    assert "explore" in game.verbs(0) and not game.told("encounter")

    banish = [do("move_cards", zone="that", to="banish")]
    game = examining(until=True, filter={"types": ["monster"]}, then=banish)
    assert game.told("examined")[0]["cards"] == ["shell", "rat"] and game["bay"].deck.cards == ["shell", "gate", "ogre"]
    game = examining(until=True, filter={"types": ["ally"]}, then=banish)
    assert game.told("examined")[0]["cards"] == game["bay"].deck.cards == ["shell", "rat", "gate", "ogre"]


def test_examined_cards_may_be_put_back_in_another_order_where_the_power_says_so():
    game = examining(count=3, reorder=True)
    game.pick(0, "gate")
    game.pick(0, "rat")
    assert game["bay"].deck.cards == ["gate", "rat", "shell", "ogre"] and game["bay"].deck.seen == [True] * 3 + [False]


@pytest.mark.rule("SS-077")
def test_a_search_shows_the_deck_offers_any_card_of_the_kind_and_shuffles():
    search = do("move_cards", zone="deck", filter={"types": ["weapon"]}, to="hand")
    game = position(hands=[["map"]], cards={"map": card("item", play("anytime", "discard", search))})
    anne = game.heroes[0]
    anne.deck = deck("shell", "sword", "vest", "mace", "bolt")
    game.play(0, "map")
    assert game.view()["examined"] == ["bolt", "mace", "shell", "sword", "vest"]
    assert [option["card"] for option in game.offered(0)] == ["mace", "sword"]
    game.pick(0, "mace")
    assert anne.hand == ["mace"] and len(anne.deck) == 4 and not any(anne.deck.seen) and game.told("shuffled")


def summoner(name, **fields):
    return {"caller": monster(5, must("before_act", summon(name, **fields)))}


@pytest.mark.rule("SS-078")
@pytest.mark.parametrize("copies", [1, 0])
def test_a_summoned_card_comes_from_the_box_or_is_a_copy_that_vanishes(copies):
    game = position(cards=summoner("rat"), box={"rat": copies}).meet("caller")
    assert game.check.against == "rat" and game.state.box == {"rat": 0}
    game.roll(6)
    assert game.state.box == {"rat": copies}


@pytest.mark.rule("SS-079")
def test_summoned_encounters_are_whole_and_come_one_by_one_in_the_active_players_order():
    cards = {
        "caller": monster(5, must("before_act", do("for_characters", who="other", then=[summon("imp")]))),
        "imp": monster(4, must("before_act", COUNT), must("defeated", COUNT)),
    }
    game = position("anne", "mary", "jack", cards=cards, box={"imp": 1}).meet("caller")
    game.choose(0, "hero", seat=2)
    for seat, counter in ((2, 1), (1, 3)):
        assert game.asked == [(seat, "check")] and game.state.counter == counter
        assert [(met.card, met.passed) for met in game.state.encounters] == [("caller", []), ("imp", [])]
        game.roll(6)
    assert game.check.against == "caller" and game.state.box == {"imp": 1}


@pytest.mark.rule("SS-080")
@pytest.mark.parametrize("answer", [6, 1, "fear"])
def test_a_summoned_bane_returns_to_the_box_whatever_happens(answer):
    cards = summoner("imp") | {
        "imp": monster(4, must("undefeated", do("leave_faceup"), do("move_cards", zone="this", to="location")))
    }
    game = position(hands=[["fear"] * (answer == "fear")], cards=cards, box={"imp": 1}).meet("caller")
    if answer == "fear":
        game.choose(0, "pass")
        game.play(0, "fear")
    else:
        game.roll(answer)
    assert game.state.box["imp"] == 1 and all(place.count == 2 for place in game.state.places.values())


@pytest.mark.rule("SS-080")
def test_a_summoned_boon_is_kept_and_only_the_summoning_card_redirects_a_bane():
    game = position(cards=summoner("shell"), box={"shell": 1}).meet("caller")
    game.roll(6)
    assert game.heroes[0].hand == ["shell"] and game.state.box == {"shell": 0}

    game = position(cards=summoner("rat", lost=[do("move_cards", zone="that", to="location_top")]), box={"rat": 1})
    game.meet("caller").roll(1)
    assert game["bay"].deck.cards[0] == "rat" and game.state.box == {"rat": 0}


@pytest.mark.rule("SS-081")
def test_a_summoned_card_causes_no_further_summoning():
    rule = {"powers": [must("encountered", summon("ogre"), if_={"summoned": True})]}
    game = position(cards=summoner("caller"), scenario=rule).meet("caller")
    assert [(each["card"], each["summoned"]) for each in game.told("encounter")] == [
        ("caller", False),
        ("caller", True),
    ]


@pytest.mark.rule("SS-082")
@pytest.mark.parametrize("name", ["thug", "boss"])
def test_a_summoned_henchman_or_villain_closes_nothing_and_wins_nothing(name):
    game = position("anne", "mary", at=["bay", "cove"], cards=summoner(name), box={name: 1}, places=("bay", "cove"))
    game.meet("caller").roll(6)
    assert game.check.against == "caller" and game.state.box == {name: 1} and game.state.villains == 1
    assert not {"closed", "guarded", "escaped", "cornered"} & set(game.log)


@pytest.mark.rule("SS-083")
def test_a_built_location_is_dealt_from_its_list_and_is_an_ordinary_location():
    cave = {"cave": {"cards": {"monster": 2, "item": 1}, "powers": [must("enter", COUNT)]}}
    anne = {"anne": {"powers": {"dig": may("anytime", do("build_location", location="cave"))}}}
    game = position(locations=cave, characters=anne, box={"rat": 3, "shell": 2, "thug": 1, "boss": 1})
    game.play(0, "dig")
    assert sorted(game["cave"].deck.cards) == ["rat", "rat", "shell"] and not game["cave"].closed
    game.choose(0, "move", location="cave")
    assert game.state.counter == 1 and "explore" in game.verbs(0)
    game.play(0, "dig")
    assert game["cave"].count == 3 and len(game.told("built")) == 1, "it is built only once"


def adding(to, seed="test", **box):
    add = do("move_cards", zone="box", filter={"types": ["monster"], "without": ["basic"]}, to=to)
    game = position(hands=[["bait"]], cards={"bait": card("item", play("anytime", "reveal", add))}, box=box, seed=seed)
    game.play(0, "bait")
    return game["bay"].deck


@pytest.mark.rule("SS-084")
def test_an_added_card_is_drawn_evenly_among_the_matches_and_shuffled_in_unless_placed():
    assert adding("location_top", rat=1).cards == ["rat", "pebble", "pebble"]
    assert adding("location_bottom", rat=1).cards == ["pebble", "pebble", "rat"]
    decks = [adding("location", str(seed), rat=3, ogre=1, dire_rat=9, shell=9) for seed in range(80)]
    added = Counter((card, at) for each in decks for at, card in enumerate(each.cards) if card != "pebble")
    assert {at for _, at in added} == {0, 1, 2} and {card for card, _ in added} == {"rat", "ogre"}
    assert 10 <= sum(count for (card, _), count in added.items() if card == "ogre") <= 30
    assert not any(seen for each in decks for seen in each.seen)


@pytest.mark.rule("SS-051")
@pytest.mark.parametrize("trained", [False, True])
def test_an_untrained_spell_is_banished_however_it_was_paid_for(trained):
    cards = {"vow": card("spell", play("anytime", "bury", COUNT), recharge=way(6, "arcane"))}
    game = position(hands=[["vow"]], cards=cards, characters=WIZARD if trained else None)
    game.play(0, "vow")
    assert (game.heroes[0].buried, game.state.box) == ((["vow"], {}) if trained else ([], {"vow": 1}))


@pytest.mark.rule("SS-018")
def test_a_boon_acquired_between_explorations_can_give_another():
    cards = {"rod": card("ally", play("anytime", "discard", do("examine", then=[do("encounter")])))}
    game = position(hands=[["rod"]], cards=cards, scenario={"powers": [must("acquired", do("explore_again"))]})
    game.meet("rat").roll(6)
    game.play(0, "rod")
    game.roll(6)
    assert len(game.told("explored")) == 1 and "explore" in game.verbs(0)


@pytest.mark.rule("SS-045")
def test_immunity_also_bars_the_traits_of_a_card_paid_and_a_mandatory_power_that_adds_one():
    salamander = monster(20, must("always", do("immune", traits=["fire"])))
    embers = must("modify_check", do("add", amount=5), do("add_trait", all=["fire"]))
    game = position(
        "seltyiel",
        hands=[["sword", "bolt", "frostbite"]],
        cards={"salamander": salamander},
        scenario={"powers": [embers]},
    ).meet("salamander")
    game.play(0, "sword")
    assert [option["paid"] for option in game.plays(0, "spellstrike")] == [("frostbite",)]
    assert game.pool == "2d8" and "fire" not in game.check.pool.traits


@pytest.mark.rule("SS-047")
def test_passing_the_last_check_does_not_make_up_for_failing_the_first():
    game = position(cards={"twins": monster(4, then=[[way(5)]])}).meet("twins")
    game.roll(3)
    game.roll(6)
    assert game.told("undefeated") and "twins" in game["bay"].deck.cards


@pytest.mark.rule("SS-050")
def test_every_card_played_on_a_check_gets_its_own_recharge_check():
    game = position("feiya", "alahazra", hands=[["bolt"], ["aid"]]).meet("ogre")
    game.play(0, "bolt")
    game.play(1, "aid")
    game.roll(6, 6, 4, 4, 3, 5)
    feiya, alahazra = game.heroes
    assert (feiya.deck.cards[-1], alahazra.discards) == ("bolt", ["aid"]) and not feiya.waiting + alahazra.waiting


@pytest.mark.rule("SS-046")
def test_only_a_check_to_acquire_can_be_declined():
    assert ["decline" in position().meet(name).verbs(0) for name in ("shell", "gate", "raider")] == [True, False, False]


@pytest.mark.rule("SS-051")
def test_one_of_the_skills_that_a_spell_lists_is_enough_to_keep_it():
    vow = card("spell", play("anytime", "discard", COUNT), recharge=way(2, "arcane", "divine"))
    game = position("feiya", hands=[["vow"]], cards={"vow": vow})
    game.play(0, "vow", 1)
    assert game.heroes[0].deck.cards[-1] == "vow"


@pytest.mark.rule("SS-081")
def test_a_summoned_card_summons_no_location_either():
    digger = monster(4, must("before_act", do("build_location", location="reef")))
    cards = {"caller": monster(4, must("before_act", summon("digger"))), "digger": digger}
    game = position(cards=cards, places=("bay",)).meet("caller")
    assert game.check.against == "digger" and list(game.state.places) == ["bay"]
