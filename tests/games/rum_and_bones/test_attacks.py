"""Dice, modifiers, re-rolls, and where hits go."""

from itertools import product

import pytest

from app.games.rum_and_bones.vocabulary import Boost, Reroll
from tests.games.rum_and_bones.position import DEVILS, HIT, MISS, WELLSPORT, position


def hits(game):
    return [roll["hits"] for roll in game.told("attack.rolled")]


def shares(game, who):
    return {tuple(option["hits"]) for option in game.offered(who, "share")}


@pytest.mark.rule("RB-015")
def test_each_die_at_or_above_the_hit_value_hits_however_many_are_rolled():
    game = position()
    pale = game.active_hero("pale", "c6", boosts=[Boost(dice=8)])
    game.crew(DEVILS, "c7", 12)

    game.attack(pale, "quicksilver-blade", "c7", *[1, 2, 3, 4, 5, 6] * 2)

    assert not game.dice.script
    assert game.crew_of(DEVILS) == {"c7": (6, 0)}


@pytest.mark.rule("RB-016")
def test_a_hit_of_two_damage_kills_one_figure_and_its_excess_is_lost():
    game = position()
    ivan = game.active_hero("ivan", "c7", coins=3)
    game.crew(DEVILS, "c8", 1)
    game.wounded("porter", "c8", hp_left=1)

    game.attack(ivan, "beys-vengeance", "c8", HIT, HIT, HIT)

    assert game.crew_of(DEVILS) == {} and game.told("hero.ko")[0]["hero"] == "porter.1"
    assert game.devils.objectives["rigging_lines"] == 2


@pytest.mark.rule("RB-016")
def test_own_objectives_and_own_figures_are_never_hit():
    game = position()
    pale = game.active_hero("pale", "c3")
    game.crew(DEVILS, "c2", 1)
    ivan, mags = game.hero("ivan", "i8"), game.hero("mags", "i8", activated=True)
    game.crew(WELLSPORT, "i8", 2)

    game.attack(pale, "quicksilver-blade", "c2", HIT, HIT, HIT, HIT)
    game.choose(pale, "end")
    game.attack(ivan, "scimitar", "i8", HIT, HIT, HIT)

    assert game.wellsport.objectives["rigging_lines"] == 0
    assert (game.crew_of(WELLSPORT), ivan.damage, mags.damage) == ({"i8": (2, 0)}, 0, 0)
    assert game.devils.objectives["wheel"] == 3


@pytest.mark.rule("RB-017")
@pytest.mark.parametrize(
    ("rolled", "crew", "hero_damage", "objective_damage"),
    [(1, (1, 1), 7, 0), (2, (0, 1), 7, 0), (3, None, 7, 0), (4, None, 8, 0), (5, None, "ko", 0), (7, None, "ko", 2)],
)
def test_hits_go_to_deckhands_then_bosuns_then_heroes_then_the_objective(rolled, crew, hero_damage, objective_damage):
    game = position()
    pale = game.active_hero("pale", "c7", boosts=[Boost(dice=3)])
    game.crew(DEVILS, "c8", 2, 1)
    porter = game.hero("porter", "c8", damage=7)

    game.attack(pale, "quicksilver-blade", "c8", *[HIT] * rolled, *[MISS] * (7 - rolled))

    assert game.crew_of(DEVILS).get("c8") == crew
    assert (porter.damage if porter.deployed else porter.status) == hero_damage
    assert game.devils.objectives["rigging_lines"] == objective_damage


@pytest.mark.rule("RB-018", "RB-101")
def test_four_hits_on_two_heroes_may_be_shared_in_any_way():
    game = position()
    pale = game.active_hero("pale", "d6")
    albrecht, porter = game.hero("albrecht", "d7"), game.hero("porter", "d7")

    game.attack(pale, "quicksilver-blade", "d7", HIT, HIT, HIT, HIT)
    assert shares(game, pale) == {(4, 0), (3, 1), (2, 2), (1, 3), (0, 4)}
    game.choose(pale, "share", hits=[1, 3])

    assert (albrecht.damage, porter.damage) == (1, 3)


@pytest.mark.rule("RB-018")
def test_the_attacker_chooses_which_hero_takes_the_six():
    game = position()
    pale = game.active_hero("pale", "d6")
    albrecht, porter = game.hero("albrecht", "d7"), game.hero("porter", "d7")

    game.attack(pale, "quicksilver-blade", "d7", 6, HIT, HIT, MISS)
    game.choose(pale, "share", hits=[2, 1])
    game.choose(pale, "mark", hero=porter.id)

    assert (albrecht.conditions, porter.conditions) == ([], ["silence"])


@pytest.mark.rule("RB-018")
def test_a_hero_takes_no_more_sixes_than_hits():
    game = position()
    pale = game.active_hero("pale", "d6")
    albrecht, porter = game.hero("albrecht", "d7"), game.hero("porter", "d7")

    game.attack(pale, "quicksilver-blade", "d7", 6, 6, HIT, MISS)
    game.choose(pale, "share", hits=[2, 1])
    game.choose(pale, "mark", hero=porter.id)

    assert albrecht.conditions == porter.conditions == ["silence"]


@pytest.mark.rule("RB-019")
def test_no_hit_is_withheld_or_put_on_a_hero_already_down():
    game = position()
    pale = game.active_hero("pale", "d6")
    game.wounded("albrecht", "d7", hp_left=1)
    game.hero("porter", "d7")

    game.attack(pale, "quicksilver-blade", "d7", HIT, HIT, HIT, HIT)

    assert shares(game, pale) == {(1, 3), (0, 4)}
    assert [part.key for part in game.offered(pale, hits=[1, 3])[0]["parts"]] == ["share.fatal", "share"]


@pytest.mark.rule("RB-019", "RB-016")
def test_a_hit_of_two_damage_is_not_put_on_a_hero_whom_the_hits_before_it_fell():
    game = position()
    ivan = game.active_hero("ivan", "d6", coins=3)
    albrecht, porter = game.wounded("albrecht", "d7", hp_left=3), game.hero("porter", "d7")

    game.attack(ivan, "beys-vengeance", "d7", HIT, HIT, HIT)
    assert shares(game, ivan) == {(2, 1), (1, 2), (0, 3)}
    game.choose(ivan, "share", hits=[2, 1])

    assert (albrecht.status, porter.damage) == ("ko", 2)


@pytest.mark.rule("RB-019")
def test_hits_with_no_target_left_are_lost():
    game = position()
    pale = game.active_hero("pale", "d6")
    heroes = [game.wounded(card, "d7", hp_left=1) for card in ("albrecht", "porter")]
    bystander = game.hero("tom", "e6")

    game.attack(pale, "quicksilver-blade", "d7", HIT, HIT, HIT, HIT)

    assert [hero.status for hero in heroes] == ["ko", "ko"] and bystander.damage == 0
    assert game.asked == [(0, "act")]


@pytest.mark.rule("RB-017", "RB-019")
@pytest.mark.parametrize(("rolled", "status", "spilled"), [(3, "deployed", 0), (4, "ko", 0), (6, "ko", 2)])
def test_a_hero_who_is_shielded_stays_a_target_for_the_hits_to_spare(rolled, status, spilled):
    game = position()
    pale = game.active_hero("pale", "c7", boosts=[Boost(dice=2)])
    tom = game.wounded("tom", "c8", hp_left=2)
    game.deal(1, "already-dead")

    game.attack(pale, "quicksilver-blade", "c8", *[HIT] * rolled, *[MISS] * (6 - rolled))
    game.choose(1, "play", card="already-dead")

    assert (tom.status, game.devils.objectives["rigging_lines"]) == (status, spilled)


@pytest.mark.rule("RB-020", "RB-102")
def test_a_modifier_changes_each_result_and_not_the_hit_value():
    game = position()
    kestrel = game.active_hero("kestrel", "c7", boosts=[Boost(modifier=1)])

    game.attack(kestrel, "flurry-of-knives", "c8", 1, 2, 4, 4, MISS, MISS)

    (roll,) = game.told("attack.rolled")
    assert (roll["hit_on"], roll["modifier"], roll["hits"]) == (5, 1, 2)


@pytest.mark.rule("RB-020")
def test_modifiers_add_up_and_a_one_can_hit():
    game = position()
    pale = game.active_hero("pale", "c7", conditions=["blind"], boosts=[Boost(modifier=1), Boost(modifier=1)])

    game.attack(pale, "magnificent-bastard", "c8", 1, 1)

    assert game.told("attack.rolled")[0]["modifier"] == 1 and hits(game) == [2]


@pytest.mark.rule("RB-020")
def test_the_modifiers_of_several_answers_add_up():
    game = position(until="kraken")
    odile = game.active_hero("odile", "d4", coins=1)
    game.deal(1, "cut-the-line")

    game.rig(odile, "d7", 3)
    game.choose(odile, "react", skill="sailors-knot")
    game.choose(1, "play")

    assert [(test["modifier"], test["total"]) for test in game.told("rig.landed")] == [(0, 3)]


@pytest.mark.rule("RB-020")
def test_a_six_can_miss():
    game = position()
    kestrel = game.active_hero("kestrel", "d3", side=DEVILS, conditions=["blind"])
    bart = game.hero("bart", "d2", coins=1)

    game.attack(kestrel, "flurry-of-knives", "d2", *[6] * 6)
    game.choose(bart, "react")

    assert hits(game) == [0]


@pytest.mark.rule("RB-020")
@pytest.mark.parametrize(
    ("face", "fields", "silenced"),
    [(5, {"boosts": [Boost(modifier=1)]}, []), (6, {"conditions": ["blind"]}, ["silence"])],
)
def test_a_roll_of_six_means_the_unmodified_face(face, fields, silenced):
    game = position()
    pale = game.active_hero("pale", "d6", **fields)
    porter = game.hero("porter", "d7")

    game.attack(pale, "quicksilver-blade", "d7", face, MISS, MISS, MISS)

    assert (porter.damage, porter.conditions) == (1, silenced)


@pytest.mark.rule("RB-021")
def test_a_reroll_replaces_the_result_even_with_a_worse_one():
    game = position()
    pale = game.active_hero("pale", "c7", boosts=[Boost(reroll=Reroll(dice=1))])
    game.attack(pale, "quicksilver-blade", "c8", HIT, HIT, MISS, MISS)
    assert game.view()["roll"]["faces"] == [HIT, HIT, MISS, MISS]

    game.script_dice(2)
    game.choose(pale, "reroll", die=0)

    assert game.devils.objectives["rigging_lines"] == 1
    assert game.asked == [(0, "act")] and game.view()["roll"] is None


@pytest.mark.rule("RB-021")
def test_an_effect_rerolls_only_its_number_of_dice_and_each_once():
    game = position()
    pale = game.active_hero("pale", "c7", boosts=[Boost(reroll=Reroll(dice=2))])
    game.attack(pale, "quicksilver-blade", "c8", MISS, MISS, MISS, MISS)

    game.script_dice(MISS, HIT)
    game.choose(pale, "reroll", die=3)
    assert {option["die"] for option in game.offered(pale, "reroll")} == {0, 1, 2}
    game.choose(pale, "reroll", die=0)

    assert game.asked == [(0, "act")] and game.devils.objectives["rigging_lines"] == 1


@pytest.mark.rule("RB-022")
def test_a_die_that_may_be_rerolled_twice_is_offered_again_after_each_result():
    game = position()
    ivan = game.active_hero("ivan", "c7", coins=6)
    game.attack(ivan, "beys-vengeance", "c8", MISS, MISS, HIT)

    game.script_dice(2, 3)
    game.choose(ivan, "reroll", die=1)
    assert [option.id for option in game.offered(ivan)] == ["reroll:1", "keep"]
    game.choose(ivan, "reroll", die=1)
    assert game.asked == [(0, "act")]

    game.attack(ivan, "beys-vengeance", "c8", MISS, MISS, HIT, 2)
    game.choose(ivan, "reroll", die=0)
    game.choose(ivan, "keep")
    assert game.asked == [(0, "act")] and game.devils.objectives["rigging_lines"] == 4


@pytest.mark.rule("RB-021", "RB-022")
def test_two_effects_each_give_their_own_rerolls_and_a_die_uses_up_one_before_the_other():
    game = position()
    ivan = game.active_hero("ivan", "c7", coins=3, boosts=[Boost(reroll=Reroll(dice=1, times=3))])
    game.attack(ivan, "beys-vengeance", "c8", MISS, MISS, MISS, *[MISS] * 5)

    for die in (0, 0, 0, 1, 1):
        game.choose(ivan, "reroll", die=die)

    assert game.asked == [(0, "act")]


def test_the_standing_answer_spends_every_reroll_on_a_miss_and_none_on_a_hit():
    game = position()
    game.trophies(WELLSPORT, "main_mast")
    ivan, tom = game.active_hero("ivan", "d6", coins=3), game.hero("tom", "d7")
    game.set(0, "reroll", "misses")

    game.attack(ivan, "beys-vengeance", "d7", HIT, MISS, MISS, MISS, HIT, MISS)
    game.attack(ivan, "scimitar", "d7", HIT, HIT, HIT)

    assert [roll["dice"] for roll in game.told("attack.rerolled")] == [[1], [1], [2]]
    assert (tom.damage, game.asked) == (4 + 3, [(0, "act")])


def test_nobody_is_asked_to_reroll_when_no_face_could_hit():
    game = position()
    game.trophies(DEVILS, "main_mast")
    kestrel = game.active_hero("kestrel", "d3", side=DEVILS, conditions=["blind"])
    bart = game.hero("bart", "d2", coins=1)

    game.attack(kestrel, "flurry-of-knives", "d2", *[6] * 6)
    game.choose(bart, "react")

    assert game.asked == [(1, "act")]


def test_nobody_is_asked_to_reroll_dice_that_cannot_do_better():
    game = position()
    game.trophies(WELLSPORT, "main_mast")
    pale = game.active_hero("pale", "c7")
    game.hero("porter", "d7")

    game.attack(pale, "quicksilver-blade", "c8", HIT, HIT, HIT, HIT)
    assert game.asked == [(0, "act")]
    game.attack(pale, "quicksilver-blade", "d7", HIT, HIT, HIT, HIT)
    assert game.asked == [(0, "reroll")] and game.prompt(pale).default == ["keep"]


def test_an_attacks_odds_and_average_are_those_of_every_possible_roll():
    game = position()
    game.trophies(WELLSPORT, "main_mast")
    mags = game.active_hero("mags", "c7", conditions=["blind"])
    (option,) = game.offered(mags, "attack")

    def hits_of(faces):
        first = sum(face - 1 >= 4 for face in faces[:3])
        return first + (first < 3 and faces[3] - 1 >= 4)

    outcomes = [hits_of(faces) for faces in product(range(1, 7), repeat=4)]
    assert option.odds == pytest.approx(sum(map(bool, outcomes)) / len(outcomes))
    assert option["average"] == pytest.approx(sum(outcomes) / len(outcomes), abs=0.005)


@pytest.mark.rule("RB-017", "RB-019")
def test_hits_to_spare_pass_on_when_a_hero_dives_clear():
    game = position()
    pale = game.active_hero("pale", "c7")
    kestrel = game.wounded("kestrel", "c8", side=DEVILS, hp_left=1, coins=1)

    game.attack(pale, "quicksilver-blade", "c8", HIT, HIT, HIT, HIT)
    game.choose(kestrel, "react")

    assert (kestrel.status, game.devils.objectives["rigging_lines"]) == ("overboard", 3)


@pytest.mark.rule("RB-016", "RB-017")
def test_the_hits_of_crew_deal_one_damage_each_and_spill_over_in_the_same_order():
    game = position("crew", until="deploy")
    game.crew(WELLSPORT, "c7", 5)
    game.crew(DEVILS, "c8", 1, 1)
    tom = game.wounded("tom", "c8", hp_left=2)
    game.script_dice(*[HIT] * 5)

    assert game.paused and (game.crew_of(DEVILS), tom.status) == ({}, "ko")
    assert game.devils.objectives["rigging_lines"] == 1


@pytest.mark.rule("RB-018", "RB-019")
def test_what_the_crew_leave_is_shared_among_three_heroes_in_any_way():
    game = position()
    pale = game.active_hero("pale", "d6")
    game.crew(DEVILS, "d7", 1)
    heroes = [game.hero(card, "d7") for card in ("albrecht", "porter", "tom")]

    game.attack(pale, "quicksilver-blade", "d7", HIT, HIT, HIT, MISS)
    assert shares(game, pale) == {(2, 0, 0), (1, 1, 0), (1, 0, 1), (0, 2, 0), (0, 1, 1), (0, 0, 2)}
    game.choose(pale, "share", hits=[1, 0, 1])
    assert [hero.damage for hero in heroes] == [1, 0, 1]


@pytest.mark.rule("RB-003")
def test_each_copy_of_a_mercenary_is_activated_wounded_and_paid_for_himself():
    game = position(active=DEVILS)
    ours, theirs = game.hero("sigrid", "d4", coins=4), game.hero("sigrid", "d6", side=DEVILS, coins=4)

    game.attack(theirs, "whale-gun", "d4", HIT, MISS)

    assert [(hero.activated, hero.damage, hero.coins) for hero in (ours, theirs)] == [(False, 3, 4), (True, 0, 0)]


@pytest.mark.rule("RB-017")
def test_a_six_spills_onto_the_objective_like_any_hit():
    game = position()
    pale = game.active_hero("pale", "c7")
    game.crew(DEVILS, "c8", 1)
    game.wounded("gunther", "c8", hp_left=1)

    game.attack(pale, "quicksilver-blade", "c8", 6, 6, 6, 6)

    assert game.devils.objectives["rigging_lines"] == 2
