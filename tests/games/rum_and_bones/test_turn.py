"""The turn, victory, and steps 1 and 2."""

import pytest

from tests.games.rum_and_bones.position import CONTENT, DEVILS, HIT, MISS, WELLSPORT, position


@pytest.mark.rule("RB-007")
def test_a_turn_has_eight_steps_in_order_and_then_it_is_the_other_sides():
    game = position("prepare")
    game.crew(DEVILS, "c2", 1)
    game.crew(DEVILS, "i7", 1)
    game.devils.pool += game.take(DEVILS, "call-of-the-deep")
    game.deal(0, "cut-the-line")
    steps = []

    def play(verb, *faces, **params):
        steps.append(game.view()["step"])
        game.script_dice(*faces)
        game.choose(0, verb, **params)

    play("fire", MISS, MISS, MISS, MISS, zone="c2")
    play("muster", MISS, MISS, bosuns=["f1", "f1"])
    play("deploy", hero="pale.0", zone="c1")
    play("deploy", hero="mags.0", zone="f1")
    play("deploy", hero="ivan.0")
    play("activate", hero="pale.0")
    play("end")
    play("activate", hero="mags.0")
    play("end")
    play("end", 6, 6)
    steps.append(game.view()["step"])
    game.answer(0, [])

    assert sorted(set(steps)) == [2, 3, 5, 6, 8] and steps == sorted(steps)
    story = game.story("turn", "income", "attack", "crew", "hero.deployed", "hero.activated", "kraken", "cards.drawn")
    assert story == [
        *["turn.began", "income", "attack.gun", "crew.deployed", "crew.deployed", "attack.crew", "crew.advanced"],
        *["hero.deployed"] * 3,
        *["hero.activated"] * 3,
        *["kraken.quiet", "cards.drawn", "turn.began", "income"],
    ]
    assert game.asked == [(1, "gun")]


@pytest.mark.rule("RB-008")
def test_the_sixth_point_wins_at_once_and_nothing_more_is_resolved():
    game = position("crew", seats=4)
    game.trophies(WELLSPORT, "deck_gun", "armory")
    game.weaken(DEVILS, "rigging_lines", hp_left=1)
    game.crew(WELLSPORT, "c7", 1)
    game.crew(WELLSPORT, "i7", 5)
    game.script_dice(HIT)

    assert (game.outcome.result, game.outcome.winners) == ("decided", [0, 2])
    assert game.points(WELLSPORT) == 6
    assert game.story("")[-2:] == ["objective.destroyed", "victory"]
    assert game.crew_of(WELLSPORT) == {"c7": (1, 0), "i7": (5, 0)}
    assert {hero.coins for hero in game.wellsport.heroes} == {0}


@pytest.mark.rule("RB-008")
def test_four_points_do_not_win():
    game = position()
    game.trophies(WELLSPORT, "deck_gun")
    game.weaken(DEVILS, "wheel", hp_left=1)
    pale = game.active_hero("pale", "i7")

    game.attack(pale, "quicksilver-blade", "i8", HIT, MISS, MISS, MISS)

    assert (game.points(WELLSPORT), game.outcome) == (4, None)


@pytest.mark.rule("RB-034")
def test_only_the_active_sides_reserve_heroes_gain_a_coin():
    game = position("prepare", until="gun")
    game.hero("pale", "c3", coins=2)
    game.hero("mags", status="overboard")
    game.hero("ivan", status="ko", death_token="fresh")
    game.hero("bart", coins=3)

    assert game.paused
    assert [hero.coins for hero in game.wellsport.heroes] == [2, 0, 0, 4, 1]
    assert [hero.coins for hero in game.devils.heroes] == [0] * 5


@pytest.mark.rule("RB-035")
def test_turned_tokens_go_after_the_income_and_then_fresh_ones_are_turned():
    game = position("prepare", until="gun")
    pale = game.hero("pale", status="ko", death_token="turned")
    mags = game.hero("mags", status="ko", death_token="fresh")
    tom = game.hero("tom", status="ko", death_token="fresh")

    assert game.paused
    assert (pale.status, pale.death_token, pale.coins, pale.seat) == ("reserve", None, 0, None)
    assert (mags.status, mags.death_token) == ("ko", "turned")
    assert tom.death_token == "fresh"


@pytest.mark.rule("RB-036")
def test_the_deck_gun_must_fire_four_dice_on_4_at_any_zone():
    game = position("gun", until="deckhands")
    game.crew(DEVILS, "i9", 5)
    game.hero("tom", "b2")
    assert game.verbs(0) == {"fire"} and game.zones(0, "fire") == {"i9", "b2"}

    game.script_dice(3, 4, 6, 1)
    game.choose(0, "fire", zone="i9")

    assert game.paused
    assert game.crew_of(DEVILS) == {"i9": (3, 0)}


@pytest.mark.rule("RB-036", "RB-037")
def test_the_gun_holds_its_fire_when_the_only_enemies_are_ship_objectives():
    game = position("gun", until="deckhands")
    game.crew(WELLSPORT, "c7", 2)

    assert game.paused and game.told("attack.gun") == []


@pytest.mark.rule("RB-037")
def test_gun_hits_never_spill_onto_a_ship_objective():
    game = position("gun", until="deckhands")
    game.crew(DEVILS, "c8", 1)
    game.script_dice(6, 6, 6, 6)

    assert game.paused
    assert game.crew_of(DEVILS) == {} and game.devils.objectives["rigging_lines"] == 0


@pytest.mark.rule("RB-037")
def test_the_gun_damages_a_sea_creature():
    game = position("gun", until="deckhands")
    dragon = game.creature("sea_dragon", "i5")
    game.script_dice(6, 5, 4, 3)

    assert game.paused and dragon.damage == 3


@pytest.mark.rule("RB-038")
@pytest.mark.parametrize(("active", "shots"), [(WELLSPORT, 0), (DEVILS, 1)])
def test_a_side_whose_gun_is_destroyed_skips_the_step(active, shots):
    game = position("gun", active=active, until="deckhands")
    game.trophies(DEVILS, "deck_gun")
    game.crew(WELLSPORT, "c3", 2)
    game.crew(DEVILS, "c7", 2)
    game.script_dice(*[MISS] * CONTENT.gun.dice * shots)

    assert game.paused and len(game.told("attack.gun")) == shots


@pytest.mark.rule("RB-008")
def test_the_deck_gun_can_win_the_game_in_step_2():
    game = position("gun", active=DEVILS)
    game.trophies(DEVILS, "wheel", "kraken")
    game.creature("sea_dragon", "c5", hp_left=1)
    game.script_dice(HIT, MISS, MISS, MISS)

    assert game.outcome.winners == [1] and game.crew_of(DEVILS) == {}


@pytest.mark.rule("RB-007", "RB-034")
@pytest.mark.parametrize("ending", [WELLSPORT, DEVILS])
def test_either_sides_turn_gives_way_to_the_others_whose_reserve_is_paid_again(ending):
    game = position("tide", active=ending, until="gun")
    game.state.turn = 5
    game.hero("tane", side=1 - ending, status="ko", death_token="turned")

    assert game.paused and game.view()["active"] == 1 - ending
    assert [hero.coins for hero in game.state.sides[1 - ending].heroes] == [1, 1, 1, 1, 0]
    assert {hero.coins for hero in game.state.sides[ending].heroes} == {0}


@pytest.mark.rule("RB-008")
def test_a_winning_attack_gives_no_reward_and_has_no_sequel():
    game = position()
    game.trophies(WELLSPORT, "deck_gun", "armory")
    game.weaken(DEVILS, "wheel", hp_left=1)
    mags = game.active_hero("mags", "i7", conditions=["bleed"])

    game.attack(mags, "payday", "i8", HIT, MISS, MISS)

    assert (game.outcome.winners, game.asked, mags.coins, mags.damage) == ([0], [], 0, 0)


@pytest.mark.rule("RB-008")
def test_the_two_sides_points_do_not_add_up():
    game = position()
    game.trophies(DEVILS, "deck_gun", "armory")
    game.weaken(DEVILS, "wheel", hp_left=1)

    game.attack(game.active_hero("pale", "i7"), "quicksilver-blade", "i8", HIT, MISS, MISS, MISS)

    assert (game.points(WELLSPORT), game.points(DEVILS), game.outcome) == (2, 4, None)


@pytest.mark.rule("RB-035")
@pytest.mark.parametrize(("token", "after"), [("turned", ("reserve", None)), ("fresh", ("ko", "turned"))])
def test_every_token_of_the_active_side_moves_on_and_none_of_the_other(token, after):
    game = position("prepare", active=DEVILS, until="gun")
    *ours, theirs = (game.hero(card, status="ko", death_token=token) for card in ("porter", "tom", "pale"))

    assert game.paused and [(hero.status, hero.death_token) for hero in ours] == [after] * 2
    assert (theirs.status, theirs.death_token) == ("ko", token)


@pytest.mark.rule("RB-036", "RB-037", "RB-038")
def test_a_battered_gun_fires_its_four_dice_whatever_else_has_fallen():
    game = position("gun", active=DEVILS, until="deckhands")
    game.trophies(WELLSPORT, "armory")
    game.trophies(DEVILS, "kraken", "main_mast")
    game.weaken(DEVILS, "deck_gun", hp_left=1)
    game.creature("sea_dragon", "c5")
    pale = game.hero("pale", "k2")
    assert game.zones(1, "fire") == {"c5", "k2"}
    game.script_dice(3, 4, 5, 6)

    game.choose(1, "fire", zone="k2")

    assert game.paused and pale.damage == 3


@pytest.mark.rule("RB-007")
def test_the_devils_turn_runs_through_the_same_steps():
    game = position("gun", active=DEVILS, until="prepare")
    game.crew(WELLSPORT, "c8", 1)
    game.hero("porter", status="ko", death_token="fresh")
    game.hero("spectre", status="ko", death_token="fresh")
    game.wellsport.pool += game.take(WELLSPORT, "powder-keg")
    game.script_dice(*[MISS] * 6, 6, 6)

    game.choose(1, "muster", bosuns=["f9", "f9"])
    game.choose(1, "deploy", hero="tom.1", zone="i9")
    game.choose(1, "end")

    assert game.paused
    assert game.story("attack", "crew", "hero", "kraken", "cards.drawn") == [
        *["attack.gun", "crew.deployed", "crew.deployed", "attack.crew", "crew.advanced"],
        *["hero.deployed", "hero.activated", "kraken.quiet", "cards.drawn"],
    ]
