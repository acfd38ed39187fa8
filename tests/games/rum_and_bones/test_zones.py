"""Legal zones, range and targets."""

import pytest

from tests.games.rum_and_bones.position import DEVILS, HIT, MISS, WELLSPORT, position


@pytest.mark.rule("RB-009", "RB-054")
def test_the_sea_enemy_figures_and_creatures_can_be_neither_entered_nor_crossed():
    game = position()
    pale = game.active_hero("pale", "c4")
    game.creature("sea_dragon", "c5")
    game.crew(DEVILS, "c3", 1)
    game.hero("tom", "d4")

    assert game.zones(pale, "move") == {"b4", "a4", "b3"}


@pytest.mark.rule("RB-009")
def test_an_enemy_deployment_point_is_closed_even_when_empty():
    game = position()
    pale = game.active_hero("pale", "b9")

    assert game.zones(pale, "move") == {"b8", "a8", "c8", "b7"}


@pytest.mark.rule("RB-009")
def test_no_swing_or_march_ends_in_an_illegal_zone_either():
    game = position("crew")
    pale = game.hero("pale", "c4")
    for card in ("mags", "ivan"):
        game.hero(card, status="ko", death_token="fresh")
    game.hero("tom", "i6")
    game.crew(WELLSPORT, "i5", 1)
    game.script_dice(MISS)

    assert {"h6", "i6", "c9"} & game.zones(pale, "rig") == {"h6"}
    assert game.crew_of(WELLSPORT) == {"i5": (1, 0)}


@pytest.mark.rule("RB-010")
def test_friends_own_deployment_points_and_objectives_never_block():
    game = position()
    pale = game.active_hero("pale", "c3")
    mags, ivan = game.hero("mags", "c1"), game.hero("ivan", "c1")
    game.crew(WELLSPORT, "c2", 12, 3)
    game.crew(WELLSPORT, "c1", 2)

    game.move(pale, "c1")

    assert game.told("hero.moved")[0]["path"] == ["c2", "c1"]
    assert pale.zone == mags.zone == ivan.zone == "c1"


@pytest.mark.rule("RB-010", "RB-014")
def test_a_hero_may_stand_on_an_enemy_objective_and_attack_it_there():
    game = position()
    pale = game.active_hero("pale", "a6")

    game.move(pale, "a8")
    game.attack(pale, "quicksilver-blade", "a8", HIT, HIT, 1, 1)

    assert game.devils.objectives["deck_gun"] == 2


@pytest.mark.rule("RB-011", "RB-099")
def test_range_counts_orthogonal_steps_with_turns():
    game = position()
    bart = game.active_hero("bart", "d2", coins=3)
    game.hero("tom", "e3")
    game.hero("porter", "d3")
    game.crew(DEVILS, "f3", 1)

    assert game.zones(bart, "attack", skill="flaming-rum") == {"d3", "e3"}
    assert game.zones(bart, "attack", skill="brace-of-pistols") == {"d3", "e3", "f3"}


@pytest.mark.rule("RB-011")
def test_range_1_reaches_the_own_zone_and_its_neighbours_but_no_diagonal():
    game = position()
    pale = game.active_hero("pale", "a8")
    game.hero("tom", "b8")
    game.hero("porter", "b7")

    assert game.zones(pale, "attack", skill="quicksilver-blade") == {"a8", "b8"}


@pytest.mark.rule("RB-011")
def test_an_abilitys_range_is_counted_in_the_same_way_to_a_hero_or_to_a_zone():
    game = position()
    albrecht = game.active_hero("albrecht", "c3", coins=2)
    game.hero("pale", "d3")
    game.hero("mags", "b4")
    for zone in ("c3", "c4", "c5"):
        game.crew(DEVILS, zone, 1)

    assert [option["hero"] for option in game.offered(albrecht, skill="threefold-curse")] == ["pale.0"]
    assert game.zones(albrecht, "use", skill="on-your-feet") == {"c3", "c4"}


@pytest.mark.rule("RB-012", "RB-100")
def test_range_crosses_the_gap_and_figures_alike():
    game = position()
    bart = game.active_hero("bart", "d4")
    for card, zone in (("tom", "d6"), ("porter", "d7"), ("albrecht", "d8")):
        game.hero(card, zone)

    assert game.zones(bart, "attack") == {"d6", "d7"}


@pytest.mark.rule("RB-013")
def test_only_enemy_figures_enemy_objectives_and_creatures_are_targets():
    game = position()
    bart = game.active_hero("bart", "c7")
    game.crew(DEVILS, "c6", 0, 1)
    game.hero("tom", "d7")
    game.creature("sea_dragon", "c5")
    game.hero("pale", "b7")

    assert game.zones(bart, "attack") == {"c6", "d7", "c5", "c8", "a8"}


@pytest.mark.rule("RB-013")
def test_own_and_destroyed_objectives_are_no_targets():
    game = position()
    game.trophies(WELLSPORT, "wheel")
    pale = game.hero("pale", "i7")
    bart = game.active_hero("bart", "c3")
    assert game.zones(bart, "attack") == set()

    game.choose(bart, "end")

    assert game.zones(pale, "attack") == set()
    assert game.barred(pale)["quicksilver-blade"] == "barred.no_target"


@pytest.mark.rule("RB-013")
def test_an_enemy_deployment_point_is_a_target_only_while_a_figure_stands_on_it():
    game = position()
    ivan = game.active_hero("ivan", "d9")
    game.crew(DEVILS, "c9", 1)

    game.attack(ivan, "scimitar", "c9", HIT, 1, 1)

    assert game.zones(ivan, "attack") == set()


@pytest.mark.rule("RB-009", "RB-010")
@pytest.mark.parametrize(("start", "point", "is_open"), [("d1", "c1", False), ("d9", "c9", True)])
def test_the_devils_are_barred_from_wellsports_points_and_not_from_their_own(start, point, is_open):
    game = position()

    assert (point in game.zones(game.active_hero("tom", start), "move")) == is_open


@pytest.mark.rule("RB-009")
@pytest.mark.parametrize(("start", "end"), [("f2", "f2"), ("f3", "f2")])
def test_no_hero_is_pushed_onto_an_enemy_deployment_point(start, end):
    game = position()
    pete, tom = game.active_hero("pete", f"f{int(start[1]) + 1}", coins=2), game.hero("tom", start)

    game.attack(pete, "peg-leg-kick", start, HIT, MISS, MISS, MISS)

    assert tom.zone == end


@pytest.mark.rule("RB-012")
def test_range_passes_over_the_kraken_and_over_crew():
    game = position()
    bart = game.active_hero("bart", "f4")
    game.creature("kraken")
    game.crew(DEVILS, "f6", 3)
    game.hero("tom", "f7")

    assert "f7" in game.zones(bart, "attack")
