"""How heroes earn and spend coins."""

import pytest

from tests.games.rum_and_bones.position import CONTENT, DEVILS, HIT, MISS, WELLSPORT, position


@pytest.mark.rule("RB-027", "RB-031")
def test_reward_coins_that_nobody_has_room_for_are_lost():
    game = position()
    for card in ("mags", "ivan", "bart", "pete"):
        game.hero(card, coins=8)
    game.weaken(DEVILS, "wheel", hp_left=1)
    pale = game.active_hero("pale", "i7", coins=7)

    game.attack(pale, "quicksilver-blade", "i8", HIT, MISS, MISS, MISS)

    assert [hero.coins for hero in game.wellsport.heroes] == [8] * 5
    assert game.asked == [(0, "act")]


@pytest.mark.rule("RB-029")
def test_a_hero_gains_a_coin_for_each_crew_figure_that_his_attack_kills():
    game = position()
    pale = game.active_hero("pale", "c7")
    game.crew(DEVILS, "c8", 2, 1)

    game.attack(pale, "quicksilver-blade", "c8", HIT, HIT, HIT, HIT)

    assert pale.coins == 3


@pytest.mark.rule("RB-030", "RB-031")
@pytest.mark.parametrize(("purse", "after", "spilled"), [(1, 6, []), (7, 8, [4])])
def test_a_knockout_by_attack_takes_the_victims_coins_up_to_eight(purse, after, spilled):
    game = position()
    pale = game.active_hero("pale", "d6", coins=purse)
    albrecht = game.wounded("albrecht", "d7", hp_left=1, coins=5)

    game.attack(pale, "quicksilver-blade", "d7", HIT, MISS, MISS, MISS)

    assert (pale.coins, albrecht.coins) == (after, 0)
    assert [event["amount"] for event in game.told("coins.spilled")] == spilled


@pytest.mark.rule("RB-031")
def test_kills_cards_and_income_all_stop_at_eight_coins():
    game = position()
    pale, mags = game.active_hero("pale", "c6", coins=7), game.hero("mags", "c3", coins=7)
    game.crew(DEVILS, "c7", 4)
    game.deal(0, "prize-money")
    game.attack(pale, "quicksilver-blade", "c7", HIT, HIT, HIT, HIT)
    game.choose(0, "play", hero=mags.id)
    assert (pale.coins, mags.coins) == (8, 8)

    game = position("prepare", until="gun")
    bart = game.hero("bart", coins=8)
    assert game.paused and bart.coins == 8


@pytest.mark.rule("RB-032", "RB-025")
@pytest.mark.parametrize("by", ["ability", "card"])
def test_kills_by_an_ability_or_a_card_give_no_coins(by):
    game = position()
    tane = game.active_hero("tane", "c6", coins=3 if by == "ability" else 0)
    game.crew(DEVILS, "c7", 2)
    albrecht = game.wounded("albrecht", "c7", hp_left=1, coins=5)
    game.deal(0, "powder-keg")

    game.choose(tane, "use" if by == "ability" else "play", zone="c7")

    assert (game.crew_of(DEVILS), albrecht.status, albrecht.coins, tane.coins) == ({}, "ko", 0, 0)


@pytest.mark.rule("RB-032")
@pytest.mark.parametrize("by", ["reaction", "bleeding"])
def test_a_knockout_by_a_reaction_or_a_condition_gives_no_coins(by):
    game = position(until="kraken")
    pale = game.active_hero("pale", "d3", damage=9, coins=5, conditions=["bleed"] if by == "bleeding" else [])
    gunther = game.hero("gunther", "g3", coins=1 if by == "reaction" else 0)

    game.move(pale, "e3")
    if by == "reaction":
        game.choose(gunther, "react")

    assert (pale.status, pale.coins, gunther.coins) == ("ko", 0, 0)


@pytest.mark.rule("RB-032")
@pytest.mark.parametrize(
    ("phase", "until", "faces"), [("gun", "deckhands", 4), ("crew", "deploy", 2), ("kraken", "tide", 2)]
)
def test_kills_by_the_gun_crew_or_a_creature_give_no_coins(phase, until, faces):
    game = position(phase, until=until)
    game.hero("pale", "a3")
    game.crew(DEVILS, "f7", 1)
    albrecht = game.wounded("albrecht", "f7", hp_left=1, coins=5)
    if phase == "crew":
        game.crew(WELLSPORT, "f6", 2)
    if phase == "kraken":
        game.creature("kraken")
    game.script_dice(*[HIT] * faces)

    assert game.paused and albrecht.status == "ko"
    assert {hero.coins for hero in game.state.heroes} == {0}


@pytest.mark.rule("RB-033")
def test_a_skill_is_paid_before_it_resolves():
    game = position()
    bart = game.active_hero("bart", "c6", coins=8)
    game.crew(DEVILS, "c7", 3)

    game.attack(bart, "flaming-rum", "c7", HIT, HIT, HIT, MISS, MISS)

    assert game.story("coins", "attack.rolled") == ["coins.paid", "attack.rolled", "coins.gained"]
    assert bart.coins == 8


@pytest.mark.rule("RB-033")
def test_an_ability_that_takes_the_last_coin_is_offered_and_paid_first():
    game = position()
    mags = game.active_hero("mags", "c3", coins=3, damage=1)

    game.choose(mags, "use", skill="second-wind")

    assert (game.story("coins", "hero.healed"), mags.coins) == (["coins.paid", "hero.healed"], 0)


@pytest.mark.rule("RB-033")
def test_a_hero_pays_with_his_own_coins_alone():
    game = position()
    bart = game.active_hero("bart", "c7", coins=2)
    game.hero("pale", "c7", coins=8)

    assert game.verbs(bart) == {"attack", "move", "end"}
    assert {option["skill"] for option in game.offered(bart, "attack")} == {"brace-of-pistols"}
    assert game.barred(bart) == {"flaming-rum": "barred.coins"}


@pytest.mark.rule("RB-029", "RB-030")
def test_only_the_attacker_is_paid_by_the_figure_and_not_for_wounds():
    game = position()
    ivan, mags = game.active_hero("ivan", "d6", coins=3), game.hero("mags", "d6")
    game.crew(DEVILS, "d7", 1)
    albrecht = game.hero("albrecht", "d7", coins=5)

    game.attack(ivan, "beys-vengeance", "d7", HIT, HIT, HIT)

    assert (albrecht.damage, albrecht.coins, ivan.coins, mags.coins) == (4, 5, 1, 0)


@pytest.mark.rule("RB-030")
def test_two_knockouts_in_one_attack_give_both_purses():
    game = position()
    pale = game.active_hero("pale", "d6")
    game.wounded("albrecht", "d7", hp_left=1, coins=5)
    game.wounded("gunther", "d7", hp_left=1, coins=2)

    game.attack(pale, "quicksilver-blade", "d7", HIT, HIT, MISS, MISS)

    assert pale.coins == 7


@pytest.mark.rule("RB-031")
def test_a_double_income_stops_at_eight_coins():
    game = position("prepare", until="gun")
    game.trophies(WELLSPORT, "sea_dragon")
    bart = game.hero("bart", coins=7)

    assert game.paused and bart.coins == 8


@pytest.mark.rule("RB-032")
def test_crew_that_a_hero_orders_to_attack_earn_him_nothing():
    game = position()
    isabeau = game.active_hero("isabeau", "c3", coins=3)
    game.crew(WELLSPORT, "c3", 2)
    game.crew(DEVILS, "c4", 1)
    albrecht = game.wounded("albrecht", "c4", hp_left=1, coins=5)
    game.script_dice(HIT, HIT)

    game.choose(isabeau, "use", skill="with-me")

    assert (albrecht.status, albrecht.coins, isabeau.coins) == ("ko", 0, 0)


@pytest.mark.rule("RB-033")
@pytest.mark.parametrize(("card", "skill"), [("bart", "flaming-rum"), ("mags", "second-wind")])
@pytest.mark.parametrize("coins", [2, 3])
def test_an_attack_or_an_ability_is_offered_from_its_cost_on(card, skill, coins):
    game = position()

    assert bool(game.offered(game.active_hero(card, "c7", coins=coins), skill=skill)) == (coins == 3)


@pytest.mark.rule("RB-033")
def test_a_reaction_is_paid_first_by_its_own_hero():
    game = position()
    tom, ivan = game.active_hero("tom", "d3", coins=1), game.hero("ivan", "e3", coins=2)

    game.attack(tom, "kneecapper", "e3", HIT, MISS, MISS)
    game.choose(ivan, "react")

    assert (game.story("coins", "hero.damaged")[-2:], ivan.coins, tom.coins) == (["coins.paid", "hero.damaged"], 0, 1)


@pytest.mark.rule("RB-031", "RB-095")
@pytest.mark.parametrize(("purse", "victims", "after"), [(7, 5, (8, 3)), (0, 1, (1, 0))])
def test_a_theft_stops_at_eight_coins_and_at_what_the_victim_has(purse, victims, after):
    game = position()
    tom, pale = game.active_hero("tom", "d6", coins=purse), game.hero("pale", "d4", coins=victims)
    game.deal(1, "ferrymans-toll")

    game.choose(tom, "play")

    assert (tom.coins, pale.coins) == after


@pytest.mark.rule("RB-033")
@pytest.mark.parametrize("skill", ["peg-leg-kick", "over-you-go"])
def test_a_richer_friend_pays_for_nothing(skill):
    game = position()
    pete, pale = game.active_hero("pete", "d4", coins=3), game.hero("pale", "d4", coins=8)
    game.hero("albrecht", "e4")
    game.script_dice(*[MISS] * 4)

    game.answer(pete, [game.offered(pete, skill=skill)[0].id])

    assert (pete.coins, pale.coins) == (3 - CONTENT.skills[skill].cost, 8)


@pytest.mark.rule("RB-029")
def test_six_kills_in_one_attack_are_six_coins():
    game = position()
    kestrel = game.active_hero("kestrel", "d4", side=DEVILS)
    game.crew(WELLSPORT, "c4", 4, 2)

    game.attack(kestrel, "flurry-of-knives", "c4", *[HIT] * 6)

    assert kestrel.coins == 6
