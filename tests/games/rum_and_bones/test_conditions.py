"""Blind, Stun, Slow, Silence and Bleed."""

import pytest

from tests.games.rum_and_bones.position import DEVILS, HIT, MISS, position


@pytest.mark.rule("RB-063")
def test_conditions_combine_without_doubling_and_end_with_the_heros_own_activation():
    game = position(active=DEVILS)
    albrecht = game.active_hero("albrecht", "d3", coins=2)
    pale = game.hero("pale", "e3", conditions=["blind", "silence"])
    mags = game.hero("mags", "a3", conditions=["stun"])
    game.hero("ivan", status="ko", death_token="fresh")
    game.trophies(DEVILS, "deck_gun")

    game.choose(albrecht, "use", hero=pale.id)
    game.choose(albrecht, "end")
    game.answer(0, game.prompt(0, "muster").default)
    game.choose(0, "activate", hero=pale.id)
    assert pale.conditions == ["blind", "silence", "slow", "bleed"]
    game.choose(pale, "end")

    assert (pale.conditions, pale.damage, mags.conditions) == ([], 0, ["stun"])


@pytest.mark.rule("RB-063")
def test_crew_objectives_and_creatures_take_no_conditions():
    game = position()
    pale = game.active_hero("pale", "c7")
    game.crew(DEVILS, "c8", 1)

    game.attack(pale, "quicksilver-blade", "c8", 6, 6, 6, 6)

    assert game.told("condition.gained") == [] and game.devils.objectives["rigging_lines"] == 3


@pytest.mark.rule("RB-064")
def test_blind_takes_one_from_each_attack_die():
    game = position()
    pale = game.active_hero("pale", "c7", conditions=["blind"])

    game.attack(pale, "quicksilver-blade", "c8", 4, 4, 5, 6)

    assert game.devils.objectives["rigging_lines"] == 2


@pytest.mark.rule("RB-065")
def test_stun_leaves_two_actions():
    game = position(until="kraken")
    pale = game.active_hero("pale", "a3", conditions=["stun"])

    game.move(pale, "c3")
    game.move(pale, "e3")

    assert game.paused


@pytest.mark.rule("RB-065")
def test_a_stunned_hero_still_gains_extra_actions():
    game = position()
    pale = game.active_hero("pale", "a3", conditions=["stun"])
    game.deal(0, "dutch-courage")

    game.choose(pale, "play")

    assert game.actions_left() == 3


@pytest.mark.rule("RB-066")
def test_slow_allows_one_move_and_any_other_actions():
    game = position()
    pale = game.active_hero("pale", "d6", conditions=["slow"])
    game.crew(DEVILS, "c6", 9)
    game.attack(pale, "quicksilver-blade", "c6", *[MISS] * 4)

    game.rig(pale, "d4", 2)
    game.rig(pale, "b6", 4)

    assert game.verbs(pale) == {"attack", "end"} and game.barred(pale)["move"] == "barred.slow"


@pytest.mark.rule("RB-067")
def test_silence_bars_paid_skills_and_optional_coins():
    game = position()
    pale = game.active_hero("pale", "c7", coins=8, conditions=["silence"])
    assert game.barred(pale) == {"hoist-the-jolly-roger": "barred.silence"}

    game.attack(pale, "magnificent-bastard", "c8", HIT, HIT)

    assert (game.asked, pale.coins) == ([(0, "act")], 8)


@pytest.mark.rule("RB-067")
def test_silence_bars_a_paid_reaction_but_not_a_free_one():
    game = position()
    spectre = game.active_hero("spectre", "d3", damage=3, conditions=["silence"])
    game.wounded("ivan", "e3", hp_left=2, coins=8, conditions=["silence"])

    game.attack(spectre, "scythe", "e3", HIT, MISS, MISS, MISS)
    assert game.asked == [(1, "act")]
    game.attack(spectre, "scythe", "e3", HIT, MISS, MISS, MISS)
    game.choose(spectre, "react", skill="deaths-due")

    assert spectre.damage == 0


@pytest.mark.rule("RB-068")
def test_bleed_deals_one_damage_after_each_action_of_any_kind():
    game = position(until="kraken")
    pale = game.active_hero("pale", "c6", coins=4, conditions=["bleed"])

    game.move(pale, "c7")
    game.attack(pale, "quicksilver-blade", "c8", HIT, MISS, MISS, MISS)
    game.choose(pale, "use", skill="hoist-the-jolly-roger")

    assert game.paused and pale.damage == 3
    assert game.story("hero.moved", "objective", "hero.boosted", "hero.bled")[1::2] == ["hero.bled"] * 3


@pytest.mark.rule("RB-068")
def test_a_move_of_two_rigs_bleeds_once_and_a_card_not_at_all():
    game = position()
    pale = game.active_hero("pale", "d4", conditions=["bleed"])
    game.deal(0, "prize-money")

    game.choose(pale, "play")
    game.rig(pale, "d6", 2)
    game.rig(pale, "d4", 2)

    assert pale.damage == 1


@pytest.mark.rule("RB-068")
def test_a_reaction_does_not_bleed():
    game = position()
    porter = game.active_hero("porter", "d3")
    bart = game.hero("bart", "e3", coins=1, conditions=["bleed"])

    game.attack(porter, "wooden-arm", "e3", MISS, MISS, MISS)
    game.choose(bart, "react")

    assert bart.damage == 0


@pytest.mark.rule("RB-068")
def test_bleeding_out_ends_the_activation():
    game = position(until="kraken")
    pale = game.active_hero("pale", "d3", damage=9, conditions=["bleed"])

    game.move(pale, "e3")

    assert game.paused and pale.status == "ko"


@pytest.mark.rule("RB-063", "RB-064", "RB-065")
def test_conditions_work_together_through_every_action_and_end_with_the_last():
    game = position(until="kraken")
    pale = game.active_hero("pale", "c7", conditions=["blind", "stun", "bleed"])

    for _ in range(2):
        game.attack(pale, "quicksilver-blade", "c8", 4, 4, 4, 5)

    assert game.paused and (game.devils.objectives["rigging_lines"], pale.damage, pale.conditions) == (2, 2, [])


@pytest.mark.rule("RB-066")
def test_a_slowed_heros_one_walk_has_both_its_steps():
    game = position()
    pale = game.active_hero("pale", "d2", conditions=["slow"])
    game.crew(DEVILS, "e4", 1)

    game.move(pale, "d4")

    assert (game.verbs(pale), game.actions_left()) == ({"attack", "end"}, 2)


@pytest.mark.rule("RB-067")
def test_silence_bars_a_paid_attack_but_no_card_and_the_hero_still_earns():
    game = position()
    bart = game.active_hero("bart", "c6", coins=3, conditions=["silence"])
    game.crew(DEVILS, "c7", 1)
    game.deal(0, "dutch-courage")
    assert {option["skill"] for option in game.offered(bart, "attack")} == {"brace-of-pistols"}

    game.attack(bart, "brace-of-pistols", "c7", HIT, MISS, MISS)

    assert bart.coins == 4 and game.offered(bart, "play")


@pytest.mark.rule("RB-068")
@pytest.mark.parametrize("how", ["stops", "falls in"])
def test_a_hero_does_not_bleed_for_stopping_nor_in_the_sea(how):
    game = position(until="kraken")
    pale = game.active_hero("pale", "d4", conditions=["bleed"])

    if how == "stops":
        game.choose(pale, "end")
    else:
        game.rig(pale, "d6", 1)

    assert game.paused and pale.damage == 0
