"""Reactions, their standing answers, and several answers to one trigger."""

import pytest

from app.games.rum_and_bones.vocabulary import Boost, Push
from tests.games.rum_and_bones.position import DEVILS, HIT, MISS, position, with_skill


def ivan_wounded_by_porter(**ivans_fields):
    game = position()
    porter = game.active_hero("porter", "d3")
    ivan = game.hero("ivan", "e3", **{"coins": 8} | ivans_fields)
    return game, porter, ivan


@pytest.mark.rule("RB-056")
def test_a_reaction_costs_its_coins_and_works_once_per_occurrence_in_the_enemys_turn():
    game, porter, ivan = ivan_wounded_by_porter()

    game.attack(porter, "wooden-arm", "e3", HIT, HIT, MISS)
    game.choose(ivan, "react", skill="affair-of-honour")
    assert (porter.damage, ivan.coins, game.asked) == (2, 8 - 1 - 2, [(1, "act")])

    game.attack(porter, "wooden-arm", "e3", HIT, MISS, MISS)
    game.choose(ivan, "react", skill="affair-of-honour")
    assert porter.damage == 4


@pytest.mark.rule("RB-056")
def test_a_reaction_in_ones_own_turn_costs_no_action():
    game = position()
    odile = game.active_hero("odile", "d4", coins=1)

    game.rig(odile, "d8", 2)
    game.choose(odile, "react", skill="sailors-knot")
    game.choose(odile, "stop")

    assert (odile.zone, odile.coins, game.actions_left()) == ("d8", 0, 2)


@pytest.mark.rule("RB-056")
def test_a_reaction_may_be_declined():
    game, porter, ivan = ivan_wounded_by_porter()

    game.attack(porter, "wooden-arm", "e3", HIT, MISS, MISS)
    game.choose(ivan, "pass")

    assert (porter.damage, ivan.coins, game.asked) == (0, 7, [(1, "act")])


@pytest.mark.rule("RB-056", "RB-033")
@pytest.mark.parametrize(("fields", "faces"), [({"coins": 1}, (HIT, MISS, MISS)), ({}, (MISS, MISS, MISS))])
def test_a_reaction_needs_its_coins_and_its_trigger(fields, faces):
    game, porter, _ = ivan_wounded_by_porter(**fields)

    game.attack(porter, "wooden-arm", "e3", *faces)

    assert game.asked == [(1, "act")]


@pytest.mark.rule("RB-056")
@pytest.mark.parametrize("fields", [{}, {"status": "overboard"}])
def test_only_a_deployed_hero_reacts(fields):
    game = position()
    pale = game.active_hero("pale", "d3")
    game.hero("porter", coins=8, **fields)
    tom = game.wounded("tom", "e3", hp_left=1)

    game.attack(pale, "quicksilver-blade", "e3", HIT, MISS, MISS, MISS)

    assert tom.status == "ko"


@pytest.mark.rule("RB-056")
def test_a_reaction_keeps_to_its_range_and_to_its_own_hero():
    game = position()
    gunther = game.active_hero("gunther", "d3")
    game.hero("ivan", "f3", coins=8)
    game.hero("bart", "c3", coins=8)

    game.attack(gunther, "long-musket", "f3", HIT, HIT, HIT)

    assert game.asked == [(1, "act")]


@pytest.mark.rule("RB-056")
def test_a_wound_or_a_fall_sets_off_nothing_in_the_victims_neighbours():
    game = position()
    porter = game.active_hero("porter", "d3")
    mags = game.wounded("mags", "e3", hp_left=2)
    game.hero("tane", "c3", coins=8)
    game.hero("kestrel", "d4", coins=8)

    for _ in range(2):
        game.attack(porter, "wooden-arm", "e3", HIT, MISS, MISS)
        assert game.asked == [(1, "act")]

    assert mags.status == "ko"


@pytest.mark.rule("RB-056")
def test_a_reaction_tells_a_friend_from_an_enemy():
    game = position()
    tom = game.active_hero("tom", "d6")
    game.hero("gunther", "d6", coins=8)
    game.hero("odile", "k3", coins=8)

    game.rig(tom, "d4", 2)
    game.choose(tom, "stop")

    assert game.asked == [(1, "act")]


@pytest.mark.parametrize(("setting", "damage"), [("always", 2), ("never", 0)])
def test_a_standing_answer_uses_or_declines_a_reaction_unasked(setting, damage):
    game, porter, _ = ivan_wounded_by_porter()
    game.set(0, "reaction.affair-of-honour", setting)

    game.attack(porter, "wooden-arm", "e3", HIT, MISS, MISS)

    assert (porter.damage, game.asked) == (damage, [(1, "act")])


@pytest.mark.rule("RB-084")
def test_the_active_side_gives_all_its_answers_before_the_other_is_asked():
    game = position()
    spectre = game.active_hero("spectre", "d3", damage=3)
    pale = game.wounded("pale", "e3", hp_left=1)
    game.deal(0, "not-today")

    game.attack(spectre, "scythe", "e3", HIT, MISS, MISS, MISS)
    assert game.asked == [(1, "react")]
    game.choose(spectre, "react", skill="deaths-due")
    assert game.asked == [(0, "react")]
    game.choose(0, "play", card="not-today")

    assert spectre.damage == 0 and pale.deployed


@pytest.mark.rule("RB-084")
def test_nothing_more_answers_a_hero_who_has_left_the_board():
    game = position(until="kraken")
    pale = game.active_hero("pale", "d4")
    game.deal(1, "drowned-hands", "cut-the-line")

    game.rig(pale, "d7")
    game.choose(1, "play", card="drowned-hands")

    assert game.paused and game.hand(1) == ["cut-the-line"]


@pytest.mark.rule("RB-084")
def test_an_answer_whose_condition_has_lapsed_cannot_be_used():
    game = position()
    pale = game.active_hero("pale", "d3", damage=9, conditions=["bleed"])
    spectre = game.hero("spectre", "f3", damage=3)
    game.deal(0, "not-today", "not-today")

    game.move(pale, "e3")
    game.choose(0, "play", card="not-today")

    assert (game.asked, game.hand(0), spectre.damage) == ([(0, "act")], ["not-today"], 3)


@pytest.mark.rule("RB-084")
def test_a_side_orders_its_own_reactions_and_cards_as_it_likes_and_they_add_up():
    game = position()
    pale = game.active_hero("pale", "d3")
    tom, porter = game.wounded("tom", "e3", hp_left=1), game.hero("porter", "k3", coins=8)
    game.deal(1, "already-dead")

    game.attack(pale, "quicksilver-blade", "e3", HIT, HIT, HIT, HIT)
    assert game.verbs(1) == {"react", "play", "pass"}
    game.choose(1, "play", card="already-dead")
    game.choose(porter, "react", skill="spare-parts")

    assert tom.deployed and game.told("hero.damaged") == []


@pytest.mark.rule("RB-108")
def test_a_reaction_cannot_answer_what_its_own_use_led_to():
    game = position()
    ours, theirs = game.active_hero("tane", "d3", coins=8), game.hero("tane", "e3", side=DEVILS, coins=8)

    game.attack(ours, "shark-tooth-club", "e3", HIT, MISS)
    game.choose(theirs, "react")
    game.choose(ours, "react")

    assert (ours.damage, theirs.damage, game.asked) == (1, 2, [(0, "act")])
    game.attack(ours, "shark-tooth-club", "e3", HIT, MISS)
    assert game.asked == [(1, "react")]


@pytest.mark.rule("RB-108")
def test_a_skill_that_grants_actions_works_once_per_turn():
    game = position(until="gun")
    isabeau = game.active_hero("isabeau", "d3", coins=8)

    game.choose(isabeau, "use", skill="letter-of-marque")
    assert game.actions_left() == 4
    assert game.barred(isabeau)["letter-of-marque"] == "barred.spent"
    game.choose(isabeau, "end")

    assert game.paused and isabeau.spent_skills == []


@pytest.mark.rule("RB-030", "RB-025")
def test_a_dying_blow_that_fells_the_attacker_leaves_him_no_loot():
    game = position(until="kraken")
    pale = game.active_hero("pale", "d3", damage=9)
    tom = game.wounded("tom", "e3", hp_left=1, coins=1)
    game.deal(1, "dying-curse")

    game.attack(pale, "quicksilver-blade", "e3", HIT, MISS, MISS, MISS)
    game.choose(1, "play", card="dying-curse")

    assert game.paused and [(hero.status, hero.coins) for hero in (pale, tom)] == [("ko", 0)] * 2


def test_an_attack_comes_to_nothing_when_a_packs_reaction_puts_its_target_out_of_range():
    game = position(content=with_skill("bart", "drunken-sway", effects=(Push(zones=1),)))
    porter, bart = game.active_hero("porter", "d3"), game.hero("bart", "e3", coins=1)

    game.attack(porter, "wooden-arm", "e3")
    game.choose(bart, "react", skill="drunken-sway")

    assert (porter.zone, bart.damage, game.actions_left()) == ("c3", 0, 2)
    assert game.story("attack") == ["attack.declared", "attack.foiled"]


@pytest.mark.rule("RB-056")
@pytest.mark.parametrize(
    ("card", "skill", "zone", "dice", "asked"),
    [("pete", "peg-leg-kick", "e3", 4, (1, "react")), ("sigrid", "harpoon", "f3", 2, (0, "act"))],
)
def test_the_range_of_an_answer_to_a_wound_counts_from_where_it_was_taken(card, skill, zone, dice, asked):
    game = position()
    attacker, tom = game.active_hero(card, "d3", coins=2), game.hero("tom", zone, coins=2)

    game.attack(attacker, skill, zone, *[HIT] * dice)

    assert tom.zone != zone and game.asked == [asked]


def test_an_unhurt_hero_is_not_asked_whether_to_heal():
    game = position()
    spectre = game.active_hero("spectre", "d3")
    game.wounded("pale", "e3", hp_left=1)

    game.attack(spectre, "scythe", "e3", HIT, MISS, MISS, MISS)

    assert game.asked == [(1, "act")]


@pytest.mark.rule("RB-094")
def test_payday_pays_even_if_a_reaction_fells_miss_mags():
    game = position()
    mags, pale = game.active_hero("mags", "d3", damage=8), game.hero("pale", "a3")
    tane = game.hero("tane", "e3", side=DEVILS, coins=1)

    game.attack(mags, "payday", "e3", HIT, MISS, MISS)
    game.choose(tane, "react")

    assert (mags.status, pale.coins) == ("ko", 1)


def test_the_prompt_gives_the_roll_that_a_rig_needs_as_answers_change_it():
    game = position()
    pale = game.active_hero("pale", "d4", boosts=[Boost(rigging=1)])
    game.deal(1, "cut-the-line", "undertow")

    game.rig(pale, "d8")
    assert game.prompt(1).params["what"].params["need"] == 3
    game.choose(1, "play")

    assert game.prompt(1).params["what"].params["need"] == 5


def test_the_prompt_gives_a_falling_heros_hp_beside_the_blow():
    game = position()
    pale = game.active_hero("pale", "d3")
    game.wounded("tom", "e3", hp_left=2)
    game.deal(1, "already-dead")

    game.attack(pale, "quicksilver-blade", "e3", HIT, HIT, HIT, MISS)

    assert game.prompt(1).params["what"].params.items() >= {"left": 2, "damage": 3}.items()


@pytest.mark.rule("RB-084")
def test_the_active_side_gives_its_second_answer_too_before_the_other_is_asked():
    game = position()
    pale = game.active_hero("pale", "d3", damage=9, conditions=["bleed"])
    game.hero("spectre", "f3", damage=3)
    game.deal(0, "last-will", "not-today")

    game.move(pale, "e3")
    game.choose(0, "play", card="last-will")
    assert game.asked == [(0, "react")]
    game.choose(0, "pass")
    assert game.asked == [(1, "react")]


@pytest.mark.rule("RB-108")
def test_a_skill_that_grants_an_action_among_other_things_works_once_too():
    game = position()
    kestrel = game.active_hero("kestrel", "d3", coins=8)

    game.choose(kestrel, "use", skill="born-aloft")

    assert "use" not in game.verbs(kestrel)


@pytest.mark.rule("RB-056", "RB-084")
@pytest.mark.parametrize(("first", "after"), [("swan-dive", ("overboard", 3)), ("spare-parts", ("deployed", 0))])
def test_of_two_reactions_at_hand_the_one_chosen_is_used_and_the_other_lapses(first, after):
    game = position()
    pale, porter = game.active_hero("pale", "d3"), game.hero("porter", "k7", coins=3)
    kestrel = game.wounded("kestrel", "e3", side=DEVILS, hp_left=1, coins=1)

    game.attack(pale, "quicksilver-blade", "e3", HIT, MISS, MISS, MISS)
    game.choose(1, "react", skill=first)

    assert (kestrel.status, porter.coins) == after
    assert (game.asked, game.view()["trigger"]) == ([(0, "act")], None)


@pytest.mark.rule("RB-056")
def test_a_blow_that_is_wholly_prevented_is_no_wound_to_answer():
    game = position()
    pale = game.active_hero("pale", "d3")
    game.wounded("tom", "e3", hp_left=1, coins=2)
    game.deal(1, "already-dead")

    game.attack(pale, "quicksilver-blade", "e3", HIT, MISS, MISS, MISS)
    game.choose(1, "play")

    assert game.asked == [(0, "act")]
