"""Steps 3 and 4."""

import pytest

from tests.games.rum_and_bones.position import DEVILS, HIT, MISS, WELLSPORT, position


def crew_step(**options):
    return position("crew", until="deploy", **options)


def volleys(game):
    return [(roll["origin"], roll["zone"], len(roll["faces"])) for roll in game.told("attack.crew")]


@pytest.mark.rule("RB-039")
@pytest.mark.parametrize(("side", "row"), [(WELLSPORT, 1), (DEVILS, 9)])
def test_two_deckhands_come_on_each_deployment_point(side, row):
    game = position("deckhands", active=side, seats=6)

    assert game.asked == [(side, "muster")]
    assert game.crew_of(side) == {f"{column}{row}": (2, 0) for column in "cfi"}
    assert game.crew_of(1 - side) == {}


@pytest.mark.rule("RB-040", "RB-103")
@pytest.mark.parametrize(("points", "placed"), [(["c1", "c1"], [2, 0, 0]), (["c1", "i1"], [1, 0, 1])])
def test_two_bosuns_go_together_or_apart_in_one_of_six_ways(points, placed):
    game = position("deckhands", until="crew")
    assert len(game.offered(0)) == 6

    game.choose(0, "muster", bosuns=points)

    assert game.crew_of(WELLSPORT) == {point: (2, n) for point, n in zip(("c1", "f1", "i1"), placed, strict=True)}


@pytest.mark.rule("RB-041")
def test_a_short_supply_is_placed_in_full_where_the_side_likes_but_two_deckhands_a_point_at_most():
    game = position("deckhands", until="crew")
    game.crew(WELLSPORT, "c1", 21, 5)

    spreads = {tuple(option["deckhands"].count(point) for point in ("c1", "f1", "i1")) for option in game.offered(0)}
    assert spreads == {(2, 1, 0), (2, 0, 1), (1, 2, 0), (1, 1, 1), (1, 0, 2), (0, 2, 1), (0, 1, 2)}
    assert {len(option["bosuns"]) for option in game.offered(0)} == {1}
    game.choose(0, "muster", deckhands=["c1", "c1", "i1"], bosuns=["f1"])

    assert game.crew_of(WELLSPORT) == {"c1": (23, 5), "f1": (0, 1), "i1": (1, 0)}


@pytest.mark.rule("RB-039", "RB-041")
@pytest.mark.parametrize(("supply", "asked_for"), [(6, 0), (5, 5)])
def test_the_supply_is_short_from_five_deckhands_down(supply, asked_for):
    game = position("deckhands")
    game.crew(WELLSPORT, "c3", 24 - supply)

    assert {len(option["deckhands"]) for option in game.offered(0)} == {asked_for}


@pytest.mark.rule("RB-041")
def test_an_empty_supply_places_nothing_and_asks_nothing():
    game = position("deckhands", until="crew")
    game.crew(WELLSPORT, "f3", 24, 6)

    assert game.paused and game.crew_of(WELLSPORT) == {"f3": (24, 6)}


@pytest.mark.rule("RB-042")
def test_a_deckhand_rolls_one_die_on_4_at_range_1():
    game = crew_step()
    game.crew(WELLSPORT, "c3", 2)
    near, diagonal, far = game.hero("tom", "d3"), game.hero("porter", "d4"), game.hero("albrecht", "a3")
    game.script_dice(3, 4)

    assert game.paused and (near.damage, diagonal.damage, far.damage) == (1, 0, 0)


@pytest.mark.rule("RB-043")
@pytest.mark.parametrize(("deckhands", "bosuns"), [(0, 3), (2, 1), (1, 2)])
def test_bosuns_and_the_deckhands_with_them_hit_on_3_and_no_better(deckhands, bosuns):
    game = crew_step()
    game.crew(WELLSPORT, "c3", deckhands, bosuns)
    tom = game.hero("tom", "d3")
    game.script_dice(3, 3, 2)

    assert game.paused and tom.damage == 2


@pytest.mark.rule("RB-043")
def test_a_bosun_does_not_lead_the_next_zone():
    game = crew_step()
    game.crew(WELLSPORT, "c3", 1)
    game.crew(WELLSPORT, "c2", 0, 1)
    tom = game.hero("tom", "d3")
    game.script_dice(3)

    assert game.paused and tom.damage == 0


@pytest.mark.rule("RB-044")
def test_crew_just_deployed_must_attack():
    game = position("deckhands", until="deploy")
    tom = game.hero("tom", "d1")

    game.script_dice(3, 3, 3, 3)
    game.choose(0, "muster", bosuns=["c1", "c1"])

    assert game.paused and tom.damage == 4


@pytest.mark.rule("RB-044")
@pytest.mark.parametrize(("side", "order"), [(WELLSPORT, "c6 c4 f6 f4 i6"), (DEVILS, "c4 c6 f4 f6 i6")])
def test_stacks_attack_lane_by_lane_front_first(side, order):
    game = crew_step(active=side)
    for zone in ("i6", "f4", "f6", "c6", "c4"):
        game.crew(side, zone, 1)
        game.crew(1 - side, f"{zone[0]}5", 1)
    game.script_dice(*[MISS] * 5)

    assert game.paused and [origin for origin, *_ in volleys(game)] == order.split()


@pytest.mark.rule("RB-044")
def test_a_stack_attacks_the_board_as_earlier_stacks_left_it():
    game = crew_step()
    game.crew(WELLSPORT, "c6", 1)
    game.crew(WELLSPORT, "c4", 3)
    game.crew(DEVILS, "c5", 1)
    game.script_dice(HIT)

    assert game.paused and volleys(game) == [("c6", "c5", 1)]


@pytest.mark.rule("RB-045")
def test_a_stack_is_shared_among_its_targets_before_any_die_and_rolls_in_board_order():
    game = crew_step()
    game.crew(WELLSPORT, "c3", 4, 1)
    game.crew(DEVILS, "c4", 3)
    porter, tom = game.hero("porter", "b3"), game.hero("tom", "d3")

    assert [option["count"] for option in game.offered(0, "send", zone="b3")] == [0, 1, 2, 3, 4, 5]
    game.choose(0, "send", count=1)
    assert volleys(game) == []
    game.script_dice(3, 3, 3, 3, MISS)
    game.choose(0, "send", zone="d3", count=2)

    assert volleys(game) == [("c3", "b3", 1), ("c3", "d3", 2), ("c3", "c4", 2)]
    assert (porter.damage, tom.damage, game.crew_of(DEVILS)) == (1, 2, {"c4": (2, 0)})


@pytest.mark.rule("RB-046")
@pytest.mark.parametrize(("side", "after"), [(WELLSPORT, "c5 c6 f6 i7"), (DEVILS, "c3 c4 f4 i5")])
def test_all_crew_then_advance_one_zone_unasked_whether_or_not_they_attacked(side, after):
    game = crew_step(active=side)
    before = dict(zip(("c4", "c5", "f5", "i6"), ((1, 0), (2, 1), (0, 1), (3, 0)), strict=True))
    for zone, crew in before.items():
        game.crew(side, zone, *crew)
    game.hero("tane", "j6", side=1 - side)
    game.crew(1 - side, "f9" if side == WELLSPORT else "f1", 1)
    game.script_dice(MISS, MISS, MISS)

    assert game.paused and game.story("attack", "crew") == ["attack.crew", "crew.advanced"]
    assert game.crew_of(side) == dict(zip(after.split(), before.values(), strict=True))
    assert list(game.crew_of(1 - side)) in (["f9"], ["f1"])


@pytest.mark.rule("RB-047", "RB-073")
@pytest.mark.parametrize(
    "block",
    [
        lambda game: game.crew(DEVILS, "c5", 1),
        lambda game: game.hero("tom", "c5"),
        lambda game: game.creature("sea_dragon", "c5"),
    ],
    ids=["crew", "hero", "creature"],
)
def test_blocked_crew_stay_put_and_those_behind_join_them(block):
    game = crew_step()
    game.crew(WELLSPORT, "c4", 1)
    game.crew(WELLSPORT, "c3", 2, 1)
    block(game)
    game.script_dice(MISS)

    assert game.paused and game.crew_of(WELLSPORT) == {"c4": (3, 1)}


@pytest.mark.rule("RB-046", "RB-047", "RB-048")
def test_crew_march_into_the_zone_that_they_cleared_and_onto_an_enemy_objective():
    game = crew_step()
    game.crew(WELLSPORT, "c7", 1)
    game.crew(DEVILS, "c8", 1)
    game.script_dice(HIT)

    assert game.paused and game.crew_of(WELLSPORT) == {"c8": (1, 0)}


@pytest.mark.rule("RB-048", "RB-014")
def test_crew_stop_before_the_enemy_deployment_point_and_keep_attacking():
    game = crew_step()
    game.crew(WELLSPORT, "c8", 3)
    game.crew(DEVILS, "c9", 1)

    game.script_dice(HIT, HIT, HIT)
    game.choose(0, "send", zone="c8", count=2)

    assert (game.devils.objectives["rigging_lines"], game.crew_of(DEVILS)) == (2, {})
    assert game.paused and game.crew_of(WELLSPORT) == {"c8": (3, 0)}


@pytest.mark.rule("RB-044")
def test_a_stack_that_stays_put_attacks_again_in_its_next_turn():
    game = position("crew")
    game.trophies(WELLSPORT, "deck_gun")
    game.trophies(DEVILS, "deck_gun")
    game.crew(WELLSPORT, "c4", 1)
    game.hero("tom", "c5")
    game.script_dice(MISS, MISS)

    while game.state.turn < 3 or game.asked != [(0, "activate")]:
        ((seat, _),) = game.asked
        prompt = game.prompt(seat)
        game.answer(
            seat,
            prompt.default if prompt.default is not None else [prompt.options[-1 if prompt.kind == "act" else 0].id],
        )

    assert volleys(game) == [("c4", "c5", 1)] * 2


@pytest.mark.rule("RB-039", "RB-040")
def test_new_crew_join_those_already_on_a_point():
    game = position("deckhands", active=DEVILS, until="crew")
    game.crew(DEVILS, "f9", 3, 1)

    game.choose(1, "muster", bosuns=["f9", "i9"])

    assert game.crew_of(DEVILS) == {"c9": (2, 0), "f9": (5, 2), "i9": (2, 1)}


@pytest.mark.rule("RB-041")
@pytest.mark.parametrize(("out", "deckhands", "bosuns"), [((0, 5), 2, ["i1"]), ((24, 0), 0, ["i1", "i1"])])
def test_a_shortage_of_one_rank_does_not_hold_back_the_other(out, deckhands, bosuns):
    game = position("deckhands", until="crew")
    game.crew(WELLSPORT, "c3", *out)

    game.choose(0, "muster", bosuns=bosuns)

    assert game.crew_of(WELLSPORT)["i1"] == (deckhands, len(bosuns))


@pytest.mark.rule("RB-042", "RB-043")
def test_a_bosun_reaches_no_further_than_a_deckhand_and_a_hero_leads_nobody():
    game = crew_step()
    game.crew(WELLSPORT, "c3", 0, 1)
    game.crew(WELLSPORT, "f3", 1)
    game.hero("pale", "f3")
    tom = game.hero("tom", "e3")
    game.script_dice(3)

    assert game.paused and (volleys(game), tom.damage) == ([("f3", "e3", 1)], 0)


@pytest.mark.rule("RB-013", "RB-044")
def test_crew_must_attack_an_objective_or_a_creature_but_never_an_empty_point():
    game = crew_step()
    game.crew(WELLSPORT, "c8", 1)
    game.crew(WELLSPORT, "i4", 2)
    game.creature("sea_dragon", "i5")
    game.script_dice(MISS, MISS, MISS)

    assert game.paused and volleys(game) == [("c8", "c8", 1), ("i4", "i5", 2)]


@pytest.mark.rule("RB-045")
@pytest.mark.parametrize(("count", "target"), [(0, "d3"), (2, "b3")])
def test_a_whole_stack_may_turn_on_either_target(count, target):
    game = crew_step(active=DEVILS)
    game.crew(DEVILS, "c3", 2)
    game.trophies(DEVILS, "rigging_lines")
    game.hero("pale", "b3")
    game.hero("mags", "d3")
    game.script_dice(MISS, MISS)

    game.choose(1, "send", count=count)

    assert game.paused and volleys(game) == [("c3", target, 2)]


@pytest.mark.rule("RB-010", "RB-047")
def test_the_kraken_stops_its_own_lane_alone_and_a_friendly_hero_stops_nobody():
    game = crew_step()
    game.creature("kraken")
    game.hero("pale", "c5")
    game.crew(WELLSPORT, "c4", 1)
    game.crew(WELLSPORT, "f4", 1)
    game.script_dice(MISS)

    assert game.paused and game.crew_of(WELLSPORT) == {"c5": (1, 0), "f4": (1, 0)}


@pytest.mark.rule("RB-048")
@pytest.mark.parametrize(("side", "behind", "end"), [(WELLSPORT, "i7", "i8"), (DEVILS, "i3", "i2")])
def test_crew_stay_at_the_end_of_the_lane_with_nothing_left_to_attack(side, behind, end):
    game = crew_step(active=side)
    game.trophies(side, "wheel")
    game.crew(side, end, 1)
    game.crew(side, behind, 0, 1)

    assert game.paused and game.crew_of(side) == {end: (1, 1)}


@pytest.mark.rule("RB-015", "RB-044")
def test_a_whole_crew_in_one_stack_rolls_thirty_dice():
    game = crew_step()
    game.crew(WELLSPORT, "c4", 24, 6)
    game.crew(DEVILS, "c5", 20)
    game.script_dice(*[2, 3] * 15)

    assert game.paused and game.crew_of(DEVILS) == {"c5": (5, 0)}
