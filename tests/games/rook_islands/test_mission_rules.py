"""Each mission's special rules, on its own map where the rule names it and in the arena where it is a mechanism."""

import pytest

from app.games.rook_islands.content import CONTENT
from app.games.rook_islands.hexes import distance, neighbours
from app.games.rook_islands.mission.scene import look
from app.games.rook_islands.mission.terrain import grid_of
from tests.games.rook_islands.plain import NAME, board, with_units
from tests.games.rook_islands.position import HIT, MISS, arena, at, real_mission, where
from tests.games.rook_islands.rooms import finish, room, save_at, set_out, weapons


def layout_of(game):
    return grid_of(game.content, game.state.mission).layout


def tiles(game, kind):
    return [spot for spot, tile in game.board.tiles.items() if tile == kind]


def beside(game, spot):
    """A free hex next to it, with no tile on it."""
    scene = look(game.match.table)
    return next(near for near in neighbours(spot) if scene.is_free(near) and near not in game.board.tiles)


def quiet(number, team=2):
    """With no enemy and no anecdote."""
    game = real_mission(number, team)
    game.run.others, game.run.anecdote = [unit for unit in game.run.others if unit.side != "enemy"], None
    return game


@pytest.mark.rule("RI-172")
def test_mission_1_has_no_ammunition_loot_even_in_its_crate():
    game = quiet(1)
    (crate,) = tiles(game, "crate")
    jason = game.put(game.heroes[0], beside(game, crate))
    game.board.damage[crate] = 1
    game.attack(jason, "machete", crate, HIT)
    loot = game.run.loot + [token.card for token in game.run.tokens if token.kind == "loot"]
    assert game.tokens(crate) and len(loot) == 9 and "ammunition" not in loot


@pytest.mark.rule("RI-177")
def test_cutting_a_vine_wall_places_that_rooms_units_at_once():
    game = quiet(2)
    jason = game.heroes[0]
    game.board.tiles = {spot: tile for spot, tile in game.board.tiles.items() if tile == "vine"}
    game.end_turn()
    assert not game.run.others
    arrivals = []
    for label, weapon in (("A", "machete"), ("B", "punch")):
        vine = layout_of(game).places[label][0]
        game.put(jason, beside(game, vine))
        game.refresh()
        game.attack(jason, weapon, vine, HIT)
        arrivals.append([each["board"] for each in game.told("enters")])
    assert "vaas-shadow" not in arrivals[0] and arrivals[0]
    assert sorted(arrivals[1]) == ["assaulter"] * 3 + ["dog", "grant-shadow", "vaas-shadow"]


@pytest.mark.rule("RI-182")
@pytest.mark.parametrize("won", [True, False])
def test_one_chosen_character_borrows_the_flamethrower_and_a_holster_until_the_mission_ends(won):
    game = room(save_at(3, 2, {"holders": ("double-back-holster",)}, {"weapons": ("rifle",)}))
    jason, daisy = game.state.sheets
    game.choose(0, "ready")
    assert not game.offered(1, "ready")
    game.choose(0, "resume")
    game.choose(0, "borrow")
    assert "flamethrower" in weapons(jason) and jason.kit.lent is None
    game.choose(1, "borrow")
    assert (weapons(jason), weapons(daisy)[2:], daisy.kit.lent) == (
        ["machete", "punch"],
        ["rifle", "flamethrower"],
        "back-holster",
    )

    game.dice.roll = lambda _: MISS
    save = finish(set_out(game), won=won)
    assert (weapons(save.sheets[1]), save.sheets[1].kit.lent) == (["machete", "punch", "rifle"], None)
    assert not save.state.stash.weapons and not save.state.stash.cards


@pytest.mark.rule("RI-183")
def test_each_round_of_mission_3_rolls_for_each_spawn_point_and_then_spreads_the_fire():
    game = quiet(3)
    points, (head, *rest) = tiles(game, "spawn"), list(game.run.queue)
    crops = [spot for spot, ground in game.ground.items() if ground == "crop"]
    game.board.fire = [crops[0]]
    game.end_turn(*[3] * (len(points) - 1), 4)
    assert game.rolls() == ["orange"] * len(points) and game.keys("enters", "fire") == ["enters", "fire"]
    assert ([(unit.board, unit.hex) for unit in game.run.others], game.run.queue) == ([(head, points[-1])], rest)
    assert set(game.board.fire) == {spot for spot in crops if distance(spot, crops[0]) <= 1}


@pytest.mark.rule("RI-188")
def test_from_round_9_a_platform_sinks_each_round_with_all_that_is_on_it_or_tied_to_it():
    game = quiet(4)
    layout = layout_of(game)
    sinkings = [(event.rounds, event.effects[0].area) for event in CONTENT.missions[game.state.mission].events]
    assert [rounds for rounds, _ in sinkings] == [(number,) for number in range(9, 9 + len(sinkings))]
    first, second = ([spot for spot, area in layout.areas.items() if area == name] for _, name in sinkings[:2])
    jason, daisy = game.heroes
    game.put(daisy, beside(game, tiles(game, "exit")[0]), prize=True)
    game.run.tokens = [token for token in game.run.tokens if token.kind != "prize"]
    bridges = [spot for spot in tiles(game, "bridge") if set(neighbours(spot)) & set(first)]
    on_bridge = game.unit("beheader", bridges[0], base_mp=0)
    game.put(
        jason,
        max((spot for spot in first if look(game.match.table).is_free(spot)), key=lambda s: distance(s, bridges[0])),
    )
    game.run.round = 7
    game.end_turn()
    assert not game.board.sunk

    game.end_turn()
    lost = {*first, *bridges}
    assert (game.board.sunk, jason.status, on_bridge.status) == (first, "gone", "gone")
    assert lost.isdisjoint(
        [*game.board.tiles, *(token.hex for token in game.run.tokens), *sum(game.board.zip_lines, ())]
    )
    assert len(game.board.zip_lines) < len(layout.zip_lines) and {
        look(game.match.table).terrain.gap(spot) for spot in lost
    } == {"acid"}
    game.end_turn()
    assert game.board.sunk == first + second


def prized(*starts, **arguments):
    cells = {(1, 0): "?", **arguments.pop("cells", {})}
    return arena(*starts, cells=cells, prize="silver-dragon", holders=["anne"] * len(starts), **arguments)


@pytest.mark.rule("RI-189")
def test_the_dragon_is_carried_and_given_like_a_token_and_drops_beside_a_fallen_carrier():
    game = prized((0, 0), (2, 0), cells={(3, 0): "m"})
    jason, daisy = game.heroes
    game.move(jason, (1, 0))
    assert jason.prize and weapons(jason) == ["machete", "punch"]
    game.choose(jason, "trade")
    game.choose(jason, "give", thing="prize")
    game.choose(jason, "propose")
    game.move(game.put(daisy, hp=1), (3, 0))
    (token,) = game.run.tokens
    assert (jason.prize, daisy.prize, token.kind, distance(token.hex, daisy.hex), game.outcome) == (
        False,
        False,
        "prize",
        1,
        None,
    )


@pytest.mark.rule("RI-189")
@pytest.mark.parametrize("carried", [True, False])
def test_the_mission_is_lost_when_the_dragon_or_its_carrier_falls_in_the_acid(carried):
    sinking = {"name": NAME, "rounds": [2], "effects": [{"do": "sink", "area": "a"}]}
    game = prized((0, 0), (-3, 0), cells={(2, 0): "="}, plan={"gap": "acid", "areas": {(1, 0): "a"}}, events=[sinking])
    if carried:
        game.trace(game.heroes[0], (1, 0), (2, 0), dice=[HIT])
    else:
        game.end_turn()
    assert game.outcome.reason == "objective_lost"


@pytest.mark.rule("RI-194")
def test_vaas_is_played_by_the_team_with_the_dragon_trades_with_nobody_and_must_live():
    game = real_mission(5)
    jason, vaas = game.heroes[0], game.run.unit("vaas-legend-killer-red")
    game.put(jason, beside(game, vaas.hex))
    minion = game.unit("ink-minion", beside(game, vaas.hex), hp=20)
    assert vaas.id not in [option["unit"] for option in game.offered(jason, "trade")]
    game.choose(jason, "command", unit=vaas.id)
    game.attack(jason, "silver-dragon", minion, HIT)
    assert minion.hp < 20

    game.put(vaas, hp=1, bleeding=True)
    game.end_turn()
    assert game.outcome.reason == "objective_lost"


@pytest.mark.rule("RI-195")
def test_the_monster_lays_puddles_that_stain_on_entry_and_at_the_end_of_the_players_turn():
    game = real_mission(5)
    game.dice.roll = lambda _: MISS
    game.end_turn()
    assert game.board.ink

    game = arena((0, 0), (0, 3), ink=[{"tokens": 3, "perks": {"max_mp": -1}}])
    jason, daisy = game.heroes
    game.board.ink = [at((1, 0)), at((2, 0))]
    game.trace(jason, (1, 0), (2, 0))
    assert jason.ink == 2
    game.end_turn()
    game.move(jason, (3, 0))
    game.end_turn()
    assert (jason.ink, jason.mp, daisy.ink, len(game.board.ink)) == (3, 3, 0, 2)


def two_zones(*starts):
    west, east = [(-2, 0), (-1, 0), (0, 0), (1, -1)], [(2, 0), (3, 0), (4, 0)]
    plan = {"areas": {**dict.fromkeys(west, "out"), **dict.fromkeys(east, "in")}, "zones": {"out": NAME, "in": NAME}}
    return arena(*starts, cells={(1, 0): "H"}, only=west + east, plan=plan)


@pytest.mark.rule("RI-200")
def test_the_team_crosses_the_gateway_for_2_mp_and_nothing_is_targeted_across():
    game = two_zones((0, 0))
    (jason,) = game.heroes
    game.arm(jason, "pistol")
    friend, goat = game.unit("friend", (1, -1)), game.unit("goat", (4, 0))
    game.choose(jason, "command", unit=friend.id)
    assert game.moves(jason)[at((2, 0))] == 2 and not game.shot(jason, "pistol", goat)
    game.choose(jason, "command", unit="jason")
    game.move(jason, (2, 0))
    assert jason.mp == 2 and game.shot(jason, "pistol", goat)


@pytest.mark.rule("RI-200")
def test_enemies_never_cross_and_skip_their_turn_with_no_target_in_their_zone():
    game = two_zones((1, -1))
    thug, gunman = game.unit("thug", (2, 0)), game.unit("gunman", (4, 0))
    game.end_turn()
    assert ([each["unit"] for each in game.told("skips")], where(thug)) == ([thug.id, gunman.id], (2, 0))
    assert set(layout_of(real_mission(6)).zones.values()) == set(
        CONTENT.maps[CONTENT.missions[CONTENT.mission_id(6)].map].zones
    )


@pytest.mark.rule("RI-200")
def test_an_enemy_does_not_seek_cover_through_the_gateway():
    game = two_zones((4, 0))
    gunman = game.unit("gunman", (2, 0))
    game.end_turn(MISS)
    zones = layout_of(game).zones
    assert zones[gunman.hex] == zones[game.heroes[0].hex] != zones[at((0, 0))]


@pytest.mark.rule("RI-201")
def test_mission_6_queues_the_killed_and_brings_them_back_whole_in_order():
    game = quiet(6)
    jason = game.heroes[0]
    game.arm(jason, "d50", "machete", stowed=["punch"])
    first = min(number for event in CONTENT.missions[game.state.mission].events for number in event.rounds)
    game.run.round = first - 1
    for kind, weapon in (("berserker", "machete"), ("dog", "d50")):
        victim = game.unit(kind, beside(game, jason.hex), hp=1)
        game.refresh()
        game.attack(jason, weapon, victim, HIT)
    assert game.view()["run"]["queue"] == ["berserker", "dog"]
    game.end_turn()
    assert (game.told("enters")[0]["board"], game.run.unit("berserker-red").hp) == (
        "berserker",
        game.run.unit("berserker-red").base_hp,
    )
    assert "berserker" not in game.run.queue


def test_a_door_takes_its_dog_from_the_queue_when_all_four_figures_are_in_use():
    game = arena((0, 0), cells={(1, 0): "D"}, doors=["pup"], queue=["pup"])
    for q in range(3):
        game.unit("pup", (q, 3))
    game.choose(0, "open")
    assert (len(game.run.others), game.run.queue) == (4, [])


def tricked(*lying):
    vaas = CONTENT.units["vaas-montenegro"]
    seeker = board("human", 50, ["club"], [{"step": "move", "to": vaas.script[0].to}], mp=3)
    game = arena((-6, 0), content=with_units(seeker=seeker))
    for trick, spot in zip(CONTENT.tricks, lying, strict=False):
        game.token("trick", trick, spot)
    return game, game.unit("seeker", (0, 0)), game.unit("dummy", (0, 4), holds_trick="dead-eye")


@pytest.mark.rule("RI-207")
def test_vaas_goes_for_the_nearest_trick_on_the_ground_or_on_the_traitor():
    game, vaas, traitor = tricked((2, 0), (-5, 5))
    game.end_turn()
    assert (where(vaas), vaas.tricks, game.tokens((2, 0))) == ((2, 0), [next(iter(CONTENT.tricks))], [])
    game.end_turn()
    assert (distance(vaas.hex, traitor.hex), vaas.tricks[1:], traitor.holds_trick) == (1, ["dead-eye"], None)
    assert "trick.dead-eye" in [boon.source for boon in vaas.boons]


@pytest.mark.rule("RI-207")
def test_a_dead_traitors_trick_drops_on_his_hex_and_characters_leave_it_there():
    game, _, traitor = tricked()
    jason = game.put(game.heroes[0], (0, 5))
    game.attack(jason, "machete", game.put(traitor, hp=1), HIT)
    game.move(jason, (0, 4))
    assert game.tokens((0, 4)) == [("trick", "dead-eye")]
