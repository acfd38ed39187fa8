"""Sails, broadsides and the enemies' turn."""

import pytest

from app.games.skull_tales.schema.voyage import Sail
from app.games.skull_tales.voyage.chart import distance
from tests.games.skull_tales.voyage.position import DAWN, Sea


@pytest.mark.rule("SC-059")
def test_a_sail_is_revealed_when_a_move_ends_within_three_squares_and_until_then_never_acts():
    game = Sea(stage="sailing")
    ahead, passed = game.sail("rival_pirate", (12, 7), shown=False), game.sail("navy_cutter", (5, 7), shown=False)
    game.script_dice(DAWN)
    game.choose(0, "sea_sail", to=(9, 7))
    assert (ahead.shown, passed.shown, passed.square) == (True, False, (5, 7))
    assert "navy_cutter" not in str(game.view(0, 1)) + str(game.events)


@pytest.mark.rule("SC-059")
@pytest.mark.parametrize(("before", "after"), [(3, 4), (4, 4)])
def test_a_fifth_enemy_is_not_placed(before, after):
    game = Sea(stage="dusk", event=[Sail()])
    for x in range(before):
        game.sail("coaster", (x, 1), shown=False)
    assert len(game.run(DAWN).voyage.markers) == after


@pytest.mark.rule("SC-060")
def test_a_passive_enemy_sails_away_and_leaves_at_the_edge():
    game = Sea(stage="enemies")
    slow, gone = game.sail("merchantman", (9, 7)), game.sail("merchantman", (2, 7))
    game.run(DAWN)
    assert distance((7, 7), slow.square) == 4 and game.voyage.markers == [slow]
    assert game.told("sea.enemy.escaped")[0]["marker"] == gone.id


@pytest.mark.rule("SC-060")
def test_a_neutral_enemy_stays_put_until_it_is_attacked_and_then_is_hostile():
    game = Sea(stage="sailing", groups=3, successes={"guns": 0})
    galleon, rival = game.sail("treasure_galleon", (5, 7)), game.sail("rival_pirate", (9, 7))
    game.script_dice(1, 1)
    game.choose(0, "sea_fire", marker=rival.id)
    game.stay(1, 1, 1, DAWN)
    assert galleon.square == (5, 7) and distance((7, 7), rival.square) == 1
    assert [marker["stance"] for marker in game.view()["voyage"]["markers"]] == ["neutral", "hostile"]


@pytest.mark.rule("SC-060")
@pytest.mark.parametrize(("x", "chased"), [(12, True), (13, False)])
def test_a_hostile_enemy_leaves_if_it_is_ever_more_than_six_squares_away(x, chased):
    game = Sea(stage="sailing")
    frigate = game.sail("navy_frigate", (x, 7))
    game.script_dice(DAWN)
    game.choose(0, "sea_sail", to=(6, 7))
    assert (frigate in game.voyage.markers, frigate.square) == (chased, (10, 7) if chased else (13, 7))


@pytest.mark.rule("SC-060")
@pytest.mark.parametrize(("kind", "through"), [("navy_cutter", False), ("ghost_ship", True)])
def test_a_hostile_enemy_closes_round_the_land_but_the_ghost_ship_crosses_it(kind, through):
    game = Sea(stage="enemies", groups=4, land=[(9, y) for y in range(3, 12)])
    enemy = game.sail(kind, (11, 7))
    game.run(*[1] * 3 * through, DAWN)
    assert (enemy.square == (8, 7)) if through else (enemy.square[0] == 10 and abs(enemy.square[1] - 7) == 3)


@pytest.mark.rule("SC-061")
def test_a_broadside_needs_the_gun_deck_range_and_a_clear_line():
    unmanned = Sea(stage="sailing")
    unmanned.sail("coaster", (7, 9))
    assert not unmanned.offered(0, "sea_fire") and "unmanned" in unmanned.why_not(0)

    game = Sea(stage="sailing", successes={"guns": 0}, land=[(6, 7)])
    near = game.sail("coaster", (9, 9))
    game.sail("coaster", (10, 7)), game.sail("coaster", (5, 7)), game.sail("coaster", (7, 5), shown=False)
    assert [option["marker"] for option in game.offered(0, "sea_fire")] == [near.id]
    assert {"out_of_range", "across_land"} <= game.why_not(0)


@pytest.mark.rule("SC-061")
def test_a_crew_group_alone_mans_the_gun_deck():
    game = Sea(stage="orders", groups=1)
    game.groups[0].post = "gun_deck"
    game.sail("coaster", (9, 9))
    game.choose(0, "sea_give_orders")
    game.man("journal", "journal", dice=(1, 1))
    assert game.offered(0, "sea_fire")[0]["dice"] == 2


@pytest.mark.rule("SC-061")
@pytest.mark.parametrize("first", [True, False])
def test_one_broadside_a_day_before_or_after_moving_of_five_dice_at_most(first):
    game = Sea(stage="sailing", cannons=3, successes={"guns": 3})
    galleon = game.sail("treasure_galleon", (9, 7))
    game.script_dice(4, 5, 6, 1, 2)
    for verb, params in [("sea_fire", {}), ("sea_sail", {"to": (8, 7)})][:: 1 if first else -1]:
        game.choose(0, verb, **params)
    assert galleon.impacts == 2 and not game.offered(0, "sea_fire") and "fired" in game.why_not(0)


@pytest.mark.rule("SC-061")
@pytest.mark.parametrize("captain_at", ["gun_deck", "helm"])
def test_sinking_raises_morale_pays_the_captain_and_gunners_once_and_loses_the_prize(captain_at):
    game = Sea(3, stage="sailing", successes={"guns": 0})
    game.pirates[0].station, game.pirates[1].station, game.pirates[2].station = captain_at, "gun_deck", "rail"
    game.sail("merchantman", (9, 7), impacts=2)
    game.script_dice(4, 4)
    game.choose(0, "sea_fire")
    assert (game.voyage.markers, game.log.morale, game.prestige) == ([], 6, [2, 2, 0])
    assert (game.ship.hold, game.log.crew_loot) == ({"provision": 5}, 0)


@pytest.mark.rule("SC-062")
@pytest.mark.parametrize(
    ("fresh", "weather", "boarded", "boards"),
    [(1, "fair", False, True), (2, "fair", False, False), (1, "storm", False, False), (1, "fair", True, False)],
)
def test_a_hostile_enemy_boards_if_it_outnumbers_the_fresh_groups_and_otherwise_fires(fresh, weather, boarded, boards):
    game = Sea(stage="enemies", groups=3, successes={"helm": 1})
    for group in game.groups[fresh:]:
        group.tired = True
    game.voyage.weather, game.voyage.today.boarded = weather, boarded
    game.sail("navy_cutter", (10, 7))
    game.run(*(() if boards else (3, 4, DAWN)))
    assert ((0, "sea.boarding") in game.asked, game.ship.impacts) == (boards, 0 if boards else 1)


@pytest.mark.rule("SC-062")
@pytest.mark.parametrize(("x", "fires"), [(11, True), (12, False)])
def test_enemy_guns_reach_two_squares_after_moving(x, fires):
    game = Sea(stage="enemies")
    game.sail("navy_frigate", (x, 7))
    assert game.run(*[6] * 4 * fires, DAWN).ship.impacts == 4 * fires


@pytest.mark.rule("SC-062")
@pytest.mark.parametrize("attacked", [True, False])
def test_a_passive_enemy_only_fires_on_the_day_it_is_attacked(attacked):
    game = Sea(stage="sailing", successes={"guns": 0})
    game.voyage.weather = "calm"
    game.sail("merchantman", (8, 7))
    if attacked:
        game.script_dice(1, 1)
        game.choose(0, "sea_fire")
    game.stay(*(6, 6) * attacked, DAWN)
    assert game.ship.impacts == 2 * attacked and not game.voyage.markers[0].attacked


@pytest.mark.rule("SC-062")
@pytest.mark.parametrize(("x", "impacts"), [(10, 4), (11, 0)])
def test_the_kraken_strikes_at_one_square_and_neither_boards_nor_is_boarded(x, impacts):
    game = Sea(stage="enemies")
    game.sail("kraken", (x, 7))
    game.run(*[6] * impacts, DAWN)
    assert game.ship.impacts == impacts and not game.told("sea.boarding")
    game.man("journal", "journal")
    assert not game.offered(0, "sea_board") and "no_deck" in game.why_not(0)


@pytest.mark.rule("SC-004", "SC-082")
@pytest.mark.parametrize(("damage", "asked"), [(4, True), (5, False)])
def test_a_captain_who_is_ko_still_fires_but_spends_no_destiny(damage, asked):
    game = Sea(stage="sailing", successes={"guns": 0})
    game.sheets[0].destiny, game.pirates[0].damage = 1, damage
    game.sail("merchantman", (9, 7))
    game.script_dice(3, 3)
    game.choose(0, "sea_fire")
    assert ((0, "sea.destiny") in game.asked) == asked
