"""Checks, damage and death."""

from fractions import Fraction
from itertools import product

import pytest

from app.games.skull_and_shackles.odds import chance
from app.games.skull_and_shackles.sheets import Sheet
from tests.games.skull_and_shackles.position import card, deck, do, may, monster, must, play, position, way

COUNT = do("count")


def asking(*ways, kind="barrier", **fields):
    return {"test": card(kind, check=list(ways), **fields)}


def skills(game):
    """Each skill on offer, the chosen one included, with its dice and difficulty."""
    others = {
        option["skill"]: (option["dice"], option["difficulty"]) for option in game.offered(game.check.seat, "skill")
    }
    return others | {game.check.pool.skill: (game.pool, game.check.pool.difficulty)}


@pytest.mark.rule("SS-055")
@pytest.mark.parametrize(("face", "success"), [(5, True), (4, False)])
def test_a_check_succeeds_when_dice_and_modifiers_reach_the_final_difficulty(face, success):
    cards = {
        "imp": monster(5, must("modify_check", do("harder", amount=3))),
        "hex": card("spell", play("modify_check", "discard", do("easier", amount=2))),
    }
    game = position(hands=[["hex", "charm"]], cards=cards).meet("imp")
    game.play(0, "hex")
    game.play(0, "charm")
    game.roll(face)
    (rolled,) = game.told("check")
    assert (rolled["total"], rolled["difficulty"], rolled["success"]) == (face + 1, 6, success)
    assert rolled["sum"] == f"{face} (d6) + 1"
    order = [key for key in game.log if key in ("played", "check", "damage")]
    assert order == ["played", "played", "check"] + ["damage"] * (not success)


@pytest.mark.parametrize("dice", [(), (4,), (6, 6), (12, 8, 4, 4)])
def test_odds_are_exact(dice):
    throws = [sum(faces) for faces in product(*(range(1, sides + 1) for sides in dice))]
    for needed in range(-1, sum(dice) + 3):
        assert chance(dice, needed) == float(Fraction(sum(total >= needed for total in throws), len(throws)))


@pytest.mark.rule("SS-056", "SS-057")
def test_a_skill_is_its_die_feat_and_bonus_and_a_lacking_one_is_a_bare_d4():
    valeros = Sheet(0, "valeros", skill_feats={"str": 1, "dex": 1})
    game = position(valeros, cards=asking(way(9, "str", "melee", "ranged"))).meet("test")
    assert skills(game) == {"str": ("1d10+1", 9), "melee": ("1d10+4", 9), "ranged": ("1d4", 9)}
    game.choose(0, "skill", skill="ranged")
    assert game.check.pool.traits == ["ranged"]


@pytest.mark.rule("SS-058")
def test_or_binds_tighter_than_then_and_every_check_is_made_even_after_a_failure():
    game = position(cards=asking(way(10, "wis"), way(13), kind="monster", then=[[way(15)]])).meet("test")
    assert skills(game) == {"wis": ("1d6", 10), "str": ("1d6", 13), "melee": ("1d4", 13)}
    game.roll(1)
    assert skills(game) == {"str": ("1d6", 15), "melee": ("1d4", 15)}


@pytest.mark.rule("SS-059")
def test_a_willing_local_character_may_make_all_but_one_of_successive_checks():
    cards = {"twins": monster(4, must("after_act", do("draw")), then=[[way(5)]])}
    game = position("anne", "mary", "jack", hands=[[], ["shell"]], at=["bay", "bay", "cove"], cards=cards).meet("twins")
    assert [option.id for option in game.offered(0)] == ["myself", "offer:1"]
    game.choose(0, "offer")
    game.choose(1, "accept")
    game.roll(3)
    assert game.heroes[1].discards == ["shell"] and game.asked == [(0, "check")]
    game.roll(6)
    assert game.heroes[0].hand == ["feather"] and game.told("undefeated")[0]["seat"] == 0

    game = position("anne", "mary", cards=cards).meet("twins")
    game.choose(0, "myself")
    game.roll(6)
    game.choose(0, "offer")
    game.choose(1, "refuse")
    assert game.asked == [(0, "check")]


@pytest.mark.rule("SS-060")
def test_combat_uses_strength_or_melee_and_any_other_check_is_non_combat():
    game = position(hands=[["bolt"]], cards=asking(way(8), way(6, "str"), kind="monster")).meet("test")
    assert not game.check.pool.combat
    assert {option.id for option in game.offered(0, "skill")} == {"skill:0:str", "skill:0:melee"}
    game.choose(0, "skill", skill="melee")
    assert game.check.pool.combat
    game.play(0, "bolt")
    assert game.check.pool.combat and skills(game) == {"arcane": ("3d4", 8)}


@pytest.mark.rule("SS-061")
def test_one_card_sets_the_skill_or_the_dice_and_gives_its_traits_but_no_skill():
    cards = {
        "wand": card("item", play("set_skill", "reveal", do("use_dice", amount="3d8"))),
        "eye": card("ally", play("set_skill", "reveal", do("use_dice", amount=12))),
    }
    game = position(hands=[["sword", "fireblade", "wand", "eye"]], cards=cards).meet("ogre")
    for name, pool in (("wand", "3d8"), ("eye", "12"), ("fireblade", "3d4")):
        game.play(0, name)
        assert game.pool == pool and not game.plays(0) and game.barred(0, card="sword") == "skill_set"
        if name != "fireblade":
            game.choose(0, "retract")
    assert {"divine", "fire", "attack", "magic"} <= set(game.check.pool.traits)
    game.roll(4, 4, 4)
    assert game.state.box["fireblade"] == 1, "the Divine trait gave her no Divine skill to recharge it with"


@pytest.mark.rule("SS-062")
def test_a_check_has_the_traits_of_its_skill_its_base_and_its_weapon():
    game = position("feiya", cards=asking(way(9, "arcane"))).meet("test")
    assert game.check.pool.traits == ["arcane", "int"]
    game = position(hands=[["throwing_axe", "master_gunner"]]).meet("ogre")
    assert not game.plays(0, "master_gunner")
    game.play(0, "throwing_axe")
    assert game.check.pool.skill == "dex" and "ranged" in game.check.pool.traits and game.plays(0, "master_gunner")


@pytest.mark.rule("SS-063")
def test_anyone_plays_what_fits_the_check_and_adds_only_the_traits_that_it_names():
    def helper(kind, **condition):
        return card(kind, play("modify_check", "discard", do("add", amount=1), who="any", if_=condition))

    cards = {
        "wise": helper("item", traits=["wis"]),
        "strong": helper("ally", traits=["str"]),
        "fierce": helper("weapon", combat=True),
    }
    game = position(
        "anne", "mary", hands=[["old_salts_bandana"], [*cards, "aid"]], at=["bay", "reef"], cards=cards
    ).meet("shell")
    assert game.playable(1) == {"wise", "aid"}
    game.play(1, "aid")
    assert game.check.pool.traits == ["wis"]
    game.play(0, "old_salts_bandana")
    assert set(game.check.pool.traits) == {"wis", "swashbuckling"}


@pytest.mark.rule("SS-064", "SS-065")
def test_a_replaced_die_keeps_the_modifier_and_traits_and_added_dice_match_it():
    valeros = Sheet(0, "valeros", skill_feats={"str": 2})
    game = position(valeros, hands=[["topaz_of_strength", "prayer"]], cards=asking(way(20, "diplomacy"))).meet("test")
    game.play(0, "prayer")
    assert game.pool == "2d8+1"
    game.play(0, "topaz_of_strength")
    assert (game.pool, game.check.pool.traits) == ("2d10+1", ["diplomacy", "cha"])


@pytest.mark.rule("SS-065")
def test_an_added_die_has_the_size_named_by_a_card_that_sets_the_dice():
    cards = {"wand": card("item", play("set_skill", "reveal", do("use_dice", amount="2d8+1")))}
    game = position(hands=[["wand", "prayer"]], cards=cards).meet("ogre")
    game.play(0, "prayer")
    game.play(0, "wand")
    assert game.pool == "3d8+1"


@pytest.mark.rule("SS-066")
def test_adding_another_skills_die_does_not_make_it_that_skills_check():
    game = position("valeros", hands=[["longbow", "blessing_of_gorum"]]).meet("ogre")
    assert len(game.plays(0, "blessing_of_gorum")) == 2
    game.play(0, "longbow")
    assert 10 in [die.sides for die in game.check.pool.dice if die.source == "card:longbow"]
    assert "str" not in game.check.pool.traits and len(game.plays(0, "blessing_of_gorum")) == 1


@pytest.mark.rule("SS-067")
def test_after_the_roll_only_powers_that_act_on_a_roll_are_legal():
    cards = {"luck": card("ally", play("after_roll", "discard", do("reroll", count="all")))}
    game = position(hands=[["luck", "charm", "prayer"]], cards=cards).meet("gate")
    assert game.playable(0) == {"charm", "prayer"}
    game.roll(3)
    assert game.playable(0) == {"luck"}
    game.play(0, "luck", 4)
    assert game.told("defeated")

    game = position(hands=[["luck"]], cards=cards).meet("gate")
    game.roll(4)
    assert game.asked == [(0, "turn")], "a success needs none"


@pytest.mark.rule("SS-068")
@pytest.mark.parametrize("purpose", ["defeat", "acquire", "recharge", "other"])
def test_a_check_against_a_card_is_any_check_that_it_calls_for(purpose):
    cards = {
        "defeat": monster(9, traits=["undead"]),
        "acquire": card("item", check=[way(9, "wis")], traits=["undead"]),
        "recharge": card("item", play("anytime", "discard", COUNT), recharge=way(9, "wis"), traits=["undead"]),
        "other": monster(4, must("before_act", do("check", check=[way(9, "con")], passed=[COUNT])), traits=["undead"]),
    }
    rule = {"powers": [must("modify_check", do("add", amount=2), if_={"card": {"traits": ["undead"]}})]}
    game = position(hands=[["recharge"]], cards=cards, scenario=rule)
    game.set(0, "recharge", "ask")
    game.play(0, purpose) if purpose == "recharge" else game.meet(purpose)
    assert (game.check.purpose, game.pool) == (purpose, "1d6+2")


@pytest.mark.rule("SS-069")
@pytest.mark.parametrize(
    ("character", "weapon", "difficulty"),
    [("anne", "throwing_axe", 14), ("valeros", "throwing_axe", 10), ("anne", "sword", 10)],
)
def test_proficiency_matters_only_where_a_card_says_so(character, weapon, difficulty):
    game = position(character, hands=[[weapon]]).meet("ogre")
    game.play(0, weapon)
    assert game.check.pool.difficulty == difficulty


@pytest.mark.rule("SS-070")
def test_each_failed_check_against_a_monster_deals_the_shortfall_and_a_barrier_deals_nothing():
    cards = {
        "wraith": monster(5, must("modify_check", do("harder", amount=1)), check=[way(5, "divine")], then=[[way(3)]]),
        "imp": monster(4, must("damage", do("change_damage", type="fire"))),
    }
    game = position(cards=cards).meet("wraith")
    game.roll(2)
    game.roll(3)
    assert [(each["amount"], each["type"]) for each in game.told("damage")] == [(4, "combat"), (1, "combat")]
    game = position(cards=cards).meet("imp")
    game.roll(1)
    assert [(each["amount"], each["type"]) for each in game.told("damage")] == [(3, "fire")]
    game = position().meet("gate")
    game.roll(1)
    assert not game.told("damage")


@pytest.mark.rule("SS-071")
def test_damage_is_reduced_only_by_powers_for_its_type_or_for_any():
    cards = {
        "imp": monster(4, must("before_act", do("damage", amount=3, type="fire"))),
        "bucket": card("item", play("damage", "discard", do("reduce", amount=1), if_={"damage": ["fire", "acid"]})),
        "friend": card("ally", play("damage", "discard", do("reduce", amount=1))),
    }
    game = position(hands=[["vest", "bucket", "friend", "shell"]], cards=cards).meet("imp")
    assert game.playable(0) == {"bucket", "friend"}
    game.play(0, "bucket")
    game.play(0, "friend")
    assert game.prompt(0, "damage").min == 1


@pytest.mark.rule("SS-072")
def test_one_card_of_each_type_against_a_sources_damage_shared_with_the_failed_check():
    cards = {
        "ward": card("spell", play("damage", "reveal", do("reduce", amount=1), who="any")),
        "brute": monster(20, must("after_act", do("damage", amount=2))),
    }
    hands = [["bolt", "ward", "vest", "vest", *["pebble"] * 6], ["ward", "ward"]]
    game = position("anne", "mary", hands=hands, cards=cards).meet("brute")
    game.play(0, "bolt")
    game.roll(4, 4, 4)
    assert (game.playable(0), game.playable(1)) == ({"vest"}, {"ward"})
    game.play(0, "vest")
    game.play(1, "ward")
    assert game.asked == [(0, "damage")]
    game.pick(0, *["pebble"] * 5)
    assert (game.playable(0), game.playable(1)) == ({"ward", "vest"}, {"ward"})
    game.play(1, "ward")
    assert game.asked == [(0, "react")], "her second copy is barred against this damage too"


@pytest.mark.rule("SS-073")
def test_the_victim_discards_a_card_per_point_and_damage_alone_never_kills():
    game = position(hands=[["pebble", "shell", "charm"]]).meet("rat")
    game.roll(2)
    assert (game.prompt(0).min, game.prompt(0).max) == (2, 2)
    game.pick(0, "charm", "pebble")
    assert game.heroes[0].hand == ["shell"]

    game = position(hands=[["pebble", "shell"]])
    anne = game.heroes[0]
    anne.deck = deck()
    game.meet("ogre").roll(1)
    assert (anne.hand, anne.discards, anne.dead, game.asked) == ([], ["pebble", "shell"], False, [(0, "turn")])


@pytest.mark.rule("SS-074")
@pytest.mark.parametrize("effect", [do("draw", count=2), do("move_cards", zone="deck", pick="top", count=2, to="bury")])
@pytest.mark.parametrize(("left", "dies"), [(2, False), (1, True)])
def test_a_character_dies_when_her_deck_is_short_of_what_must_leave_it(effect, left, dies):
    game = position("anne", "mary", cards={"imp": monster(4, must("before_act", effect))})
    game.heroes[0].deck = deck(*["shell"] * left)
    assert game.meet("imp").heroes[0].dead == dies and not game.heroes[0].deck


@pytest.mark.rule("SS-075")
def test_the_dead_bury_everything_do_nothing_and_are_skipped_until_revived():
    cards = {
        "imp": monster(4, must("before_act", do("draw", count=11))),
        "bell": card("item", play("anytime", "bury", do("revive", cards=6))),
    }
    game = position("valeros", "mary", hands=[["salve"], ["bell"]], cards=cards)
    valeros, _ = game.heroes
    valeros.discards, valeros.displayed = ["shell"], ["pebble"]
    game.meet("imp")
    assert (
        valeros.dead
        and valeros.location is None
        and sorted(valeros.buried) == ["feather"] * 10 + ["pebble", "salve", "shell"]
    )
    assert "imp" in game["bay"].deck.cards and not game.told("undefeated") and not valeros.hand
    game.end_turn()
    assert [turn["seat"] for turn in game.told("turn")] == [1, 1] and len(game.state.blessings) == 8
    assert game.meet("rat").pool == "1d6" and not game.offered(0)
    game.roll(6)
    game.play(1, "bell")
    assert (valeros.dead, valeros.location, len(valeros.hand), len(valeros.deck)) == (False, "bay", 4, 2)
    game.end_turn()
    assert game.asked == [(0, "turn")]


def test_a_character_who_dies_out_of_turn_leaves_the_turn_going():
    curse = must("before_act", do("for_characters", who="other", then=[do("draw", count=11)]))
    game = position("anne", "mary", cards={"imp": monster(4, curse)}).meet("imp")
    assert game.heroes[1].dead and game.asked == [(0, "check")]


def test_dice_added_by_an_optional_effect_after_the_roll_are_rolled_at_once():
    anne = {"anne": {"powers": {"grit": may("after_roll", do("add", amount="1d4"))}}}
    game = position(characters=anne).meet("rat")
    game.roll(2)
    game.play(0, "grit", 2)
    assert game.told("rerolled")[0]["total"] == 4 and game.told("defeated")


@pytest.mark.rule("SS-075", "SS-022")
def test_the_end_of_a_dead_characters_turn_still_reaches_the_others_and_the_ship():
    storm = must("turn_end", do("draw"), do("structural", amount=1), do("for_characters", who="any", then=[do("draw")]))
    game = position(
        "anne",
        "mary",
        cards={"imp": monster(4, must("before_act", do("draw", count=11)))},
        scenario={"powers": [storm]},
    )
    anne, mary = game.meet("imp").heroes
    assert (anne.hand, mary.hand, game.state.ship.wrecked) == ([], ["feather"], True)


@pytest.mark.rule("SS-070")
def test_failing_another_check_that_a_monster_calls_for_deals_no_damage():
    imp = monster(4, must("before_act", do("check", check=[way(6, "wis")], passed=[do("draw")])))
    game = position(hands=[["shell"]], cards={"imp": imp}).meet("imp")
    assert game.check.against == "imp"
    game.roll(1)
    assert game.heroes[0].hand == ["shell"] and game.check.purpose == "defeat"


@pytest.mark.rule("SS-075")
def test_the_powers_of_the_dead_are_not_in_force():
    cheer = must("modify_check", do("add", amount=1), who="any")
    game = position("anne", "mary", characters={"anne": {"powers": {"cheer": cheer}}})
    game.heroes[0].deck = deck()
    game.end_turn()
    assert game.heroes[0].dead and game.meet("rat").pool == "1d6"


@pytest.mark.rule("SS-063")
def test_a_play_for_one_skill_is_taken_back_when_she_changes_to_another():
    game = position(hands=[["boatswain"]], cards={"wall": card("barrier", check=[way(5, "str", "wis")])}).meet("wall")
    game.play(0, "boatswain")
    assert game.pool == "2d6"
    game.choose(0, "skill", skill="wis")
    assert game.pool == "1d6" and not game.check.staged


@pytest.mark.rule("SS-075")
def test_a_death_out_of_turn_does_not_end_the_turn():
    game = position("anne", "mary", hands=[[], ["salve"]])
    game.heroes[1].deck = deck()
    game.play(1, "salve")
    assert game.heroes[1].dead and game.state.turn.number == 1 and "explore" in game.verbs(0)
