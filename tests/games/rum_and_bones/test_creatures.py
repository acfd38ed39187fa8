"""Step 7."""

import pytest

from tests.games.rum_and_bones.position import CONTENT, DEVILS, HIT, MISS, WELLSPORT, position

KRAKEN_MISSES = [MISS] * CONTENT.creatures["kraken"].attack.dice
DRAGON_MISSES = [MISS] * CONTENT.creatures["sea_dragon"].attack.dice


def step_7(**options):
    return position("kraken", until="tide", **options)


def lure(game):
    """Five symbols: two in Wellsport's pool and three in the Devils'."""
    game.wellsport.pool += game.take(WELLSPORT, "powder-keg")
    game.devils.pool += game.take(DEVILS, "danse-macabre", "undertow")
    return game


def lashes(game):
    return [(roll["creature"], roll["zone"]) for roll in game.told("attack.creature")]


@pytest.mark.rule("RB-069")
@pytest.mark.parametrize(("faces", "summoned"), [((2, 3), True), ((1, 1), True), ((3, 3), False)])
def test_the_kraken_comes_on_two_dice_at_most_the_symbols_of_both_pools(faces, summoned):
    game = lure(step_7())
    game.wellsport.discards += game.take(WELLSPORT, "no-quarter")
    game.script_dice(*faces)

    assert game.paused and ("kraken" in game.state.creatures) == summoned
    assert game.view()["kraken"] == {"symbols": 5, "odds": 0 if summoned else pytest.approx(10 / 36)}


@pytest.mark.rule("RB-069")
def test_two_symbols_are_enough_to_roll_for():
    game = step_7()
    game.wellsport.pool += game.take(WELLSPORT, "powder-keg")
    game.script_dice(1, 1)

    assert game.paused and "kraken" in game.state.creatures


@pytest.mark.rule("RB-069", "RB-074")
@pytest.mark.parametrize("why", ["one symbol", "on the board", "slain"])
def test_nothing_is_rolled_for_a_kraken_that_cannot_come(why):
    game = step_7()
    if why == "one symbol":
        game.devils.pool += game.take(DEVILS, "undertow")
    elif why == "on the board":
        lure(game).creature("kraken")
    else:
        lure(game).trophies(DEVILS, "kraken")

    assert game.paused and game.story("kraken", "creature") == []


@pytest.mark.rule("RB-070")
@pytest.mark.parametrize("side", [WELLSPORT, DEVILS])
def test_the_kraken_takes_three_zones_and_throws_everyone_off_the_middle_gangplank(side):
    game = lure(step_7())
    tane = game.hero("tane", "f5", side=side, coins=3, damage=2)
    game.crew(side, "f5", 3, 1)
    game.script_dice(1, 1)

    assert game.paused and game.state.creatures["kraken"].zones == ["e5", "f5", "g5"]
    assert (tane.status, tane.coins, tane.damage, game.crew_of(side)) == ("overboard", 0, 2, {})


@pytest.mark.rule("RB-071")
def test_the_kraken_drives_off_a_dragon_which_may_be_called_again_unhurt():
    game = lure(position("kraken"))
    game.creature("sea_dragon", "f5", hp_left=1)
    game.deal(1, "call-of-the-deep")
    game.script_dice(1, 1)
    assert [(each["status"], each["damage"]) for each in game.view()["creatures"]] == [("here", 0), ("away", 0)]
    assert game.points(WELLSPORT) == game.points(DEVILS) == 0

    assert game.zones(1, "play") == {"c5", "i5"}
    game.choose(1, "play", zone="i5")

    assert game.state.creatures["sea_dragon"].damage == 0


@pytest.mark.rule("RB-071")
def test_a_dragon_on_another_gangplank_stays():
    game = lure(step_7())
    game.creature("sea_dragon", "c5")
    game.script_dice(1, 1)

    assert game.paused and game.state.creatures.keys() == {"kraken", "sea_dragon"}


@pytest.mark.rule("RB-072")
@pytest.mark.parametrize("active", [WELLSPORT, DEVILS])
def test_the_kraken_attacks_each_held_zone_in_reach_once_in_board_order_from_the_turn_it_comes(active):
    game = lure(step_7(active=active))
    for side, zone in ((DEVILS, "f7"), (DEVILS, "i5"), (WELLSPORT, "f4"), (WELLSPORT, "c4"), (DEVILS, "f8")):
        game.crew(side, zone, 3)
    pale = game.hero("pale", "e3")
    game.script_dice(1, 1, 4, 3, *KRAKEN_MISSES, *KRAKEN_MISSES, HIT, HIT)

    assert game.paused and lashes(game) == [("kraken", zone) for zone in ("e3", "f4", "i5", "f7")]
    assert (pale.damage, game.crew_of(DEVILS)["f7"]) == (1, (1, 0))


@pytest.mark.rule("RB-073", "RB-074")
def test_both_sides_wear_a_creature_down_through_any_of_its_zones_and_the_last_damage_takes_it():
    game = position()
    kraken = game.creature("kraken", hp_left=4)
    pale = game.active_hero("pale", "e4")
    game.script_dice(HIT, HIT, HIT, MISS)

    game.choose(pale, "attack", skill="quicksilver-blade", zone="e5")
    game.script_dice(*KRAKEN_MISSES)
    game.choose(pale, "end")
    assert kraken.damage == CONTENT.creatures["kraken"].hp - 1
    game.script_dice(HIT, MISS, MISS, MISS)
    game.choose(1, "fire", zone="g5")
    game.choose(1, "purse", hero="tom.1")

    assert (game.points(WELLSPORT), game.points(DEVILS), game.devils.trophies) == (0, 2, ["kraken"])
    assert game.state.hero("tom.1").coins == 1 + CONTENT.creatures["kraken"].coins
    assert game.told("bonus.won")[0]["side"] == DEVILS and game.state.creatures == {}


@pytest.mark.rule("RB-073", "RB-075")
@pytest.mark.parametrize(
    ("card", "skill", "dice", "zone"), [("ivan", "scimitar", 3, "f4"), ("porter", "wooden-arm", 3, "f6")]
)
def test_the_kraken_blocks_either_side_and_the_gangplank_is_back_the_moment_it_dies(card, skill, dice, zone):
    game = position()
    game.creature("kraken", hp_left=1)
    hero = game.active_hero(card, zone)
    assert "f5" not in game.zones(hero, "move")

    game.attack(hero, skill, "f5", *[HIT] * dice)
    game.choose(hero, "purse", hero=hero.id)

    assert {"f5", "e5", "g5"} & game.zones(hero, "move") == {"f5"}


@pytest.mark.rule("RB-076")
def test_the_dragon_rises_on_the_gangplank_that_its_caller_picks_and_clears_it():
    game = position()
    pale = game.active_hero("pale", "a3")
    tom = game.hero("tom", "i5")
    game.crew(DEVILS, "i5", 2)
    game.deal(0, "call-of-the-deep")
    assert game.zones(0, "play") == {"c5", "f5", "i5"}

    game.choose(pale, "play", zone="i5")

    assert game.state.creatures["sea_dragon"].zones == ["i5"]
    assert (tom.status, game.crew_of(DEVILS)) == ("overboard", {})


@pytest.mark.rule("RB-076", "RB-074")
@pytest.mark.parametrize("slayer", [None, WELLSPORT, DEVILS])
def test_the_dragon_cannot_be_called_while_on_the_board_or_once_slain(slayer):
    game = position()
    pale = game.active_hero("pale", "a3")
    game.deal(0, "call-of-the-deep")
    if slayer is None:
        game.creature("sea_dragon", "c5")
    else:
        game.trophies(slayer, "sea_dragon")

    assert "play" not in game.verbs(pale)


@pytest.mark.rule("RB-076")
@pytest.mark.parametrize("active", [WELLSPORT, DEVILS])
def test_the_dragon_attacks_after_the_kraken_in_every_step_7(active):
    game = step_7(active=active)
    game.creature("sea_dragon", "c5")
    game.creature("kraken")
    for side, zone in ((WELLSPORT, "c3"), (WELLSPORT, "c4"), (DEVILS, "c6"), (DEVILS, "f6")):
        game.crew(side, zone, 3)
    game.script_dice(*KRAKEN_MISSES, 3, 4, 6, *DRAGON_MISSES)

    assert game.paused and lashes(game) == [("kraken", "f6"), ("sea_dragon", "c4"), ("sea_dragon", "c6")]
    assert game.crew_of(WELLSPORT)["c4"] == (1, 0)


@pytest.mark.rule("RB-076")
def test_the_dragon_attacks_with_no_kraken_about():
    game = step_7()
    game.creature("sea_dragon", "i5")
    tom = game.hero("tom", "i6")
    game.script_dice(3, 4, 6)

    assert game.paused and tom.damage == 2


@pytest.mark.rule("RB-077")
@pytest.mark.parametrize("active", [WELLSPORT, DEVILS])
def test_creature_hits_follow_the_priority_and_the_victims_opponent_picks_among_heroes(active):
    game = step_7(active=active)
    game.creature("sea_dragon", "c5")
    game.crew(WELLSPORT, "c4", 1, 1)
    pale, mags = game.hero("pale", "c4"), game.hero("mags", "c4")
    game.script_dice(HIT, HIT, HIT)
    assert game.asked == [(1, "share")]

    game.choose(1, "share", hits=[0, 1])

    assert (game.crew_of(WELLSPORT), pale.damage, mags.damage) == ({}, 0, 1)


@pytest.mark.rule("RB-077")
def test_creatures_spare_ship_objectives_and_each_other():
    game = step_7()
    kraken, dragon = game.creature("kraken"), game.creature("sea_dragon", "c5")
    assert game.paused and lashes(game) == [] and kraken.damage == dragon.damage == 0

    # No objective is in reach on the real board, so this Kraken has crawled aboard.
    game = step_7()
    game.creature("kraken", "f6")
    game.crew(DEVILS, "f8", 1)
    game.script_dice(HIT, HIT)
    assert game.paused and (game.crew_of(DEVILS), game.devils.objectives["main_mast"]) == ({}, 0)


@pytest.mark.rule("RB-069")
def test_the_devils_roll_too_on_wellsports_symbols_and_with_the_dragon_slain():
    game = step_7(active=DEVILS)
    game.wellsport.pool += game.take(WELLSPORT, "powder-keg")
    game.trophies(WELLSPORT, "sea_dragon")
    game.script_dice(1, 1)

    assert game.paused and "kraken" in game.state.creatures


@pytest.mark.rule("RB-070")
def test_the_kraken_throws_nobody_off_the_rails_or_the_other_gangplanks():
    game = lure(step_7())
    heroes = [game.hero("pale", "f4"), game.hero("mags", "c5"), game.hero("tom", "i5")]
    game.script_dice(1, 1, *KRAKEN_MISSES * 3)

    assert game.paused and [hero.zone for hero in heroes] == ["f4", "c5", "i5"]


@pytest.mark.rule("RB-072")
@pytest.mark.parametrize("active", [WELLSPORT, DEVILS])
def test_the_kraken_goes_on_attacking_in_later_turns_once_for_a_crowded_zone(active):
    game = step_7(active=active)
    game.creature("kraken", hp_left=1)
    game.crew(WELLSPORT, "f3", 2, 1)
    game.hero("pale", "f3")
    game.hero("tom", "g7")
    game.script_dice(*KRAKEN_MISSES * 2)

    assert game.paused and lashes(game) == [("kraken", "f3"), ("kraken", "g7")]


@pytest.mark.rule("RB-074", "RB-075")
def test_crew_who_slay_the_kraken_win_its_prize_and_march_onto_the_gangplank():
    game = position("crew", until="deploy")
    game.creature("kraken", hp_left=1)
    game.crew(WELLSPORT, "f4", 1)
    game.script_dice(HIT)

    game.choose(0, "purse", hero="pale.0")

    assert game.paused and (game.points(WELLSPORT), game.crew_of(WELLSPORT)) == (2, {"f5": (1, 0)})


@pytest.mark.rule("RB-074")
def test_the_slayers_next_attack_has_the_krakens_die():
    game = position()
    game.creature("kraken", hp_left=1)
    bart = game.active_hero("bart", "f4")
    game.hero("tom", "f7")

    game.attack(bart, "brace-of-pistols", "f5", HIT, MISS, MISS)
    game.choose(0, "purse", hero="pale.0")

    assert [option["dice"] for option in game.offered(bart, "attack")] == [4]


@pytest.mark.rule("RB-069", "RB-074")
def test_the_side_that_slew_the_kraken_does_not_roll_for_it_either():
    game = lure(step_7())
    game.trophies(WELLSPORT, "kraken")

    assert game.paused and game.story("kraken", "creature") == []
