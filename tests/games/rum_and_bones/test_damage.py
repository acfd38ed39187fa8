"""Damage, and what falls to it: heroes, and objectives with their rewards and bonuses."""

import pytest

from tests.games.rum_and_bones.position import CONTENT, DEVILS, HIT, MISS, WELLSPORT, position


def wreck(game, prize, *, seat=None):
    """Pale deals the last damage to an objective or a creature."""
    if prize in CONTENT.creatures:
        zone, beside = "f5", "f4"
        game.creature(prize, *CONTENT.creatures[prize].zones or [zone], hp_left=1)
    else:
        zone = beside = CONTENT.objective_zones[DEVILS][prize]
        game.weaken(DEVILS, prize, hp_left=1)
    pale = game.active_hero("pale", beside, seat=seat or 0)
    game.attack(pale, "quicksilver-blade", zone, HIT, MISS, MISS, MISS)
    return pale


@pytest.mark.rule("RB-023")
def test_killed_crew_return_to_the_supply_and_come_back():
    game = position(until="crew")
    pale = game.active_hero("pale", "c6")
    game.crew(DEVILS, "c7", 1, 1)
    game.crew(DEVILS, "i7", 23, 5)
    game.trophies(WELLSPORT, "deck_gun")

    game.attack(pale, "quicksilver-blade", "c7", HIT, HIT, MISS, MISS)
    assert game.view()["sides"][DEVILS]["supply"] == {"deckhands": 1, "bosuns": 1}
    game.choose(pale, "end")
    game.choose(1, "muster", deckhands=["f9"], bosuns=["f9"])

    assert game.crew_of(DEVILS) == {"i7": (23, 5), "f9": (1, 1)}


@pytest.mark.rule("RB-024")
def test_damage_stays_from_turn_to_turn():
    game = position(until="gun")
    bart = game.active_hero("bart", "c6")
    tom, dragon = game.hero("tom", "e7"), game.creature("sea_dragon", "c5")

    game.attack(bart, "brace-of-pistols", "e7", HIT, MISS, MISS)
    game.attack(bart, "brace-of-pistols", "c8", HIT, HIT, MISS)
    game.attack(bart, "brace-of-pistols", "c5", HIT, HIT, HIT, MISS, MISS, MISS)

    assert game.paused and game.state.active == DEVILS
    assert (tom.damage, game.devils.objectives["rigging_lines"], dragon.damage) == (1, 2, 3)


@pytest.mark.rule("RB-024", "RB-025")
def test_a_hero_is_knocked_out_as_soon_as_his_damage_reaches_his_hp():
    game = position()
    pale = game.active_hero("pale", "d6")
    porter = game.wounded("porter", "d7", hp_left=2, coins=2, conditions=["blind", "slow"])

    game.attack(pale, "quicksilver-blade", "d7", HIT, MISS, MISS, MISS)
    assert porter.deployed
    game.attack(pale, "quicksilver-blade", "d7", HIT, MISS, MISS, MISS)

    assert (porter.status, porter.zone, porter.death_token) == ("ko", None, "fresh")
    assert (porter.coins, porter.damage, porter.conditions) == (0, 0, [])
    assert game.points(WELLSPORT) == 0


@pytest.mark.rule("RB-024")
@pytest.mark.parametrize("prize", ["wheel", "sea_dragon"])
@pytest.mark.parametrize(("hits", "falls"), [(1, False), (2, True), (3, True)])
def test_an_objective_or_a_creature_falls_as_soon_as_its_damage_reaches_its_hp(prize, hits, falls):
    game = position()
    game.weaken(DEVILS, "wheel", hp_left=2)
    game.creature("sea_dragon", "i5", hp_left=2)
    bart = game.active_hero("bart", "i7")

    game.attack(bart, "brace-of-pistols", "i8" if prize == "wheel" else "i5", *[HIT] * hits, *[MISS] * (3 - hits))

    assert (prize not in {*game.devils.objectives, *game.state.creatures}) == falls
    assert game.wellsport.trophies == [prize] * falls


@pytest.mark.rule("RB-026", "RB-027")
@pytest.mark.parametrize("by", ["hero", "crew", "card"])
def test_a_destroyed_objective_leaves_the_board_and_pays_whoever_destroyed_it(by):
    game = position("crew" if by == "crew" else "heroes")
    game.weaken(DEVILS, "wheel", hp_left=1)
    if by == "crew":
        game.crew(WELLSPORT, "i7", 1)
        game.script_dice(HIT)
    elif by == "card":
        game.deal(0, "powder-keg")
        game.choose(game.active_hero("pale", "i7"), "play", zone="i8")
    else:
        game.attack(game.active_hero("mags", "i7"), "payday", "i8", HIT, HIT, MISS)

    assert game.asked == [(0, "reward")]
    assert (game.points(WELLSPORT), game.points(DEVILS)) == (2, 0)
    assert [each["id"] for each in game.view()["sides"][DEVILS]["objectives"] if each["destroyed"]] == ["wheel"]


@pytest.mark.rule("RB-027")
@pytest.mark.parametrize("token", ["fresh", "turned"])
def test_the_reward_is_shared_at_will_among_heroes_who_are_not_knocked_out(token):
    game = position()
    mags = game.hero("mags", status="overboard")
    game.hero("ivan", status="ko", death_token=token)
    bart = game.hero("bart")
    pale = wreck(game, "main_mast")
    assert {option["hero"] for option in game.offered(0)} == {"pale.0", "mags.0", "bart.0", "pete.0"}

    game.choose(0, "coin", hero=mags.id)
    game.choose(0, "coin", hero=pale.id)
    game.choose(0, "purse", hero=bart.id)

    assert (mags.coins, pale.coins, bart.coins) == (1, 1, CONTENT.objectives["main_mast"].coins - 2)
    assert game.asked == [(0, "act")]


@pytest.mark.rule("RB-028")
def test_a_bonus_serves_every_hero_of_the_side_at_once_and_for_good():
    game = position(seats=4, until="gun")
    game.hero("mags", "c3", seat=0, activated=True)
    pale = wreck(game, "armory", seat=2)

    def extra_hp(side):
        return [hero["hp"] - CONTENT.heroes[hero["card"]].hp for hero in game.view()["sides"][side]["heroes"]]

    assert (extra_hp(WELLSPORT), extra_hp(DEVILS)) == ([2] * 5, [0] * 5)
    game.choose(0, "purse", hero=pale.id)
    game.choose(pale, "end")
    assert game.paused and extra_hp(WELLSPORT) == [2] * 5


HP_AND_COINS = {
    "rigging_lines": (12, 3),
    "main_mast": (12, 4),
    "wheel": (12, 3),
    "deck_gun": (18, 3),
    "armory": (18, 3),
    "kraken": (15, 6),
    "sea_dragon": (9, 4),
}


@pytest.mark.rule("RB-093")
@pytest.mark.parametrize("name", CONTENT.prizes)
def test_each_prize_falls_at_its_hp_and_gives_its_points_and_coins(name):
    game = position()
    pale = wreck(game, name)
    game.choose(0, "purse", hero=pale.id)

    (wound,) = game.told("objective.damaged") + game.told("creature.damaged")
    assert (wound["damage"], pale.coins) == HP_AND_COINS[name]
    assert (game.wellsport.trophies, game.points(WELLSPORT)) == ([name], 2)


@pytest.mark.rule("RB-093")
def test_the_rigging_lines_add_one_to_rigging_tests():
    game = position()
    game.trophies(WELLSPORT, "rigging_lines")
    pale = game.active_hero("pale", "d4")
    assert game.offered(pale, "rig", zone="d8")[0].odds == pytest.approx(4 / 6)

    game.rig(pale, "d8", 3)

    assert pale.zone == "d8"


@pytest.mark.rule("RB-093")
def test_the_main_mast_rerolls_one_die_once_in_each_hero_attack():
    game = position()
    game.trophies(WELLSPORT, "main_mast")
    bart = game.active_hero("bart", "c7")

    for _ in range(2):
        game.attack(bart, "brace-of-pistols", "c8", MISS, MISS, MISS, HIT)
        game.choose(bart, "reroll", die=0)

    assert game.asked == [(0, "act")] and game.devils.objectives["rigging_lines"] == 2


@pytest.mark.rule("RB-093")
def test_the_wheel_gives_the_first_move_of_an_activation_three_steps():
    game = position()
    game.trophies(WELLSPORT, "wheel")
    pale = game.active_hero("pale", "a3")
    assert "d3" in game.zones(pale, "move") and "e3" not in game.zones(pale, "move")

    game.move(pale, "d3")

    assert "f3" in game.zones(pale, "move") and "g3" not in game.zones(pale, "move")


@pytest.mark.rule("RB-093")
def test_the_armory_lets_a_hero_stand_two_more_damage():
    game = position()
    game.trophies(DEVILS, "armory")
    bart = game.active_hero("bart", "d6")
    porter = game.wounded("porter", "d7", hp_left=1)

    game.attack(bart, "brace-of-pistols", "d7", HIT, HIT, MISS)
    assert porter.deployed
    game.attack(bart, "brace-of-pistols", "d7", HIT, MISS, MISS)
    assert porter.status == "ko"


@pytest.mark.rule("RB-093")
def test_the_kraken_adds_a_die_to_hero_attacks_and_to_no_others():
    game = position("gun", until="kraken")
    game.trophies(WELLSPORT, "kraken")
    game.crew(DEVILS, "c2", 1)
    game.script_dice(*[MISS] * 6)
    game.choose(0, "muster", bosuns=["i1", "i1"])
    assert [len(roll["faces"]) for roll in game.told("attack.gun") + game.told("attack.crew")] == [4, 2]

    game = position()
    game.trophies(WELLSPORT, "kraken")
    game.attack(game.active_hero("bart", "c7"), "brace-of-pistols", "c8", HIT, HIT, HIT, HIT)
    assert game.devils.objectives["rigging_lines"] == 4


@pytest.mark.rule("RB-093")
def test_the_sea_dragon_doubles_reserve_income():
    game = position("prepare", until="gun")
    game.trophies(WELLSPORT, "sea_dragon")
    game.hero("pale", "c3")

    assert game.paused and [hero.coins for hero in game.wellsport.heroes] == [0, 2, 2, 2, 2]


@pytest.mark.rule("RB-026", "RB-027")
def test_the_devils_score_and_share_in_the_same_way_and_the_wreck_is_no_target():
    game = position()
    game.weaken(WELLSPORT, "wheel", hp_left=1)
    tom = game.active_hero("tom", "i3")

    game.attack(tom, "kneecapper", "i2", HIT, MISS, MISS)
    game.choose(1, "purse", hero=tom.id)

    assert (game.points(WELLSPORT), game.points(DEVILS), tom.coins) == (0, 2, 3)
    assert "attack" not in game.verbs(tom) and "wheel" in game.devils.objectives


@pytest.mark.rule("RB-028", "RB-093")
def test_the_wheel_serves_the_hero_who_took_it_and_then_his_teammates():
    game = position(seats=4)
    mags = game.hero("mags", "a3", seat=2)

    pale = wreck(game, "wheel")
    game.choose(0, "purse", hero=pale.id)
    game.move(pale, "f8")
    game.choose(pale, "end")
    game.move(mags, "d3")

    assert (pale.zone, mags.zone) == ("f8", "d3")


@pytest.mark.rule("RB-028", "RB-093")
@pytest.mark.parametrize(("winner", "prize"), [(WELLSPORT, "deck_gun"), *((DEVILS, name) for name in CONTENT.prizes)])
def test_the_deck_gun_gives_no_bonus_and_no_prize_gives_the_enemy_one(winner, prize):
    def offers(*trophies):
        game = position()
        game.trophies(winner, *trophies)
        pale = game.active_hero("pale", "i4")
        game.hero("tom", "j4")
        return [(option.params, option.odds) for option in game.offered(pale)], game.view()["sides"][0]["heroes"]

    assert offers(prize) == offers()


@pytest.mark.rule("RB-024")
def test_more_damage_than_a_hero_has_hp_left_knocks_him_out_too():
    game = position()
    ivan, porter = game.active_hero("ivan", "d6", coins=3), game.wounded("porter", "d7", hp_left=1)

    game.attack(ivan, "beys-vengeance", "d7", HIT, HIT, HIT)

    assert (porter.status, game.told("hero.damaged")[0]["left"]) == ("ko", 0)
