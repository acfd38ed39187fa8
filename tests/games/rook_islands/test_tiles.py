import pytest

from app.games.rook_islands.hexes import distance, neighbours, within
from tests.games.rook_islands.plain import NAME
from tests.games.rook_islands.position import HIT, MISS, NO_SHIELD, SHIELD, arena, at, where

LANE = [(q, 0) for q in range(6)]


def armed(weapon, *starts, **arguments):
    game = arena(*starts, **arguments)
    game.arm(game.heroes[0], weapon)
    return game, game.heroes[0]


def caged(weapon, *starts, cells=None, **arguments):
    cage = {"plan": {"arrows": {"c": "e"}}, "units": [{"unit": "cat", "at": "c"}]}
    game, jason = armed(weapon, *starts, cells={(3, 0): "Cc", **(cells or {})}, **cage, **arguments)
    return game, jason, game.run.others[0]


@pytest.mark.rule("RI-122")
@pytest.mark.parametrize(("glyph", "tile"), [("o", "rock"), ("T", "tree")])
def test_rocks_and_trees_block_the_way_give_cover_and_never_break(glyph, tile):
    game, jason = armed("launcher", cells={(2, 0): glyph})
    dummy = game.unit("dummy", (3, 0))
    assert at((2, 0)) not in game.moves(jason)
    game.attack(jason, "launcher", dummy, HIT, SHIELD)
    assert (dummy.hp, game.tile((2, 0)), game.board.damage) == (5, tile, {})


@pytest.mark.rule("RI-123")
@pytest.mark.parametrize("supply", [["relic"], []])
def test_a_crate_gives_cover_and_at_2_damage_becomes_face_down_loot(supply):
    game = arena((0, 0), (2, 0), cells={(1, 0): "K"})
    jason, daisy = game.heroes
    game.run.loot = list(supply)
    game.arm(daisy, "pistol", "punch")
    game.attack(jason, "punch", (1, 0), HIT)
    assert game.tile((1, 0)) == "crate"
    game.attack(daisy, "punch", (1, 0), HIT)
    assert (game.tile((1, 0)), game.tokens((1, 0))) == (None, [("loot", card) for card in supply])
    assert [token["card"] for token in game.view()["run"]["tokens"]] == [None] * len(supply)


@pytest.mark.rule("RI-124")
def test_a_barrel_blasts_its_neighbours_chains_and_leaves_fire():
    game, jason = armed("pistol", cells={(3, 0): "B", (4, 0): "B", (3, -1): "I", (2, 1): "K", (5, 0): "#"})
    both, second, safe = game.unit("goat", (3, 1)), game.unit("goat", (4, 1)), game.unit("goat", (1, 2))
    assert game.shot(jason, "pistol", (3, 0))["affected"] == [both.id]
    game.attack(jason, "pistol", (3, 0), HIT)
    assert (both.hp, second.hp, safe.hp) == (1, 3, 5)
    assert (game.board.tiles, game.board.damage, game.run.tokens) == ({at((3, -1)): "pillar"}, {at((3, -1)): 2}, [])
    assert set(game.board.fire) == {*within(at((3, 0)), 1), *within(at((4, 0)), 1)} - {at((5, 0))}


@pytest.mark.rule("RI-124")
def test_a_barrel_explodes_as_cover_or_from_fire_damage():
    game, jason = armed("pistol", cells={(2, 0): "B", (-3, 0): "B"})
    dummy = game.unit("dummy", (3, 0))
    game.attack(jason, "pistol", dummy, HIT, SHIELD)
    game.use(jason, "molotov", (-3, 1))
    assert (dummy.hp, game.board.tiles, len(game.told("blast"))) == (3, {}, 2)


@pytest.mark.rule("RI-125")
def test_a_pillar_falls_at_5_damage_and_buries_all_around_but_walls():
    ring = {(3, 0): "I", (4, 0): "B", (4, -1): "#", (3, -1): "_", (2, 1): "A"}
    game, jason = armed("shotgun", (0, 0), (3, 1), cells=ring)
    daisy, boss = game.heroes[1], game.unit("buck", (2, 0))
    game.token("loot", "money", (3, 1))
    game.attack(jason, "shotgun", (3, 0), HIT)
    game.run.others.remove(boss)
    game.end_turn()
    assert game.tile((3, 0)) == "pillar"

    game.run.others.append(boss)
    game.refresh()
    game.attack(jason, "shotgun", (3, 0), HIT)
    assert (boss.status, daisy.status, game.run.tokens, game.board.fire) == ("gone", "gone", [], [])
    buried = set(within(at((3, 0)), 1)) - {at((4, -1))}
    assert game.board.tiles == dict.fromkeys(buried, "rubble") and buried <= game.moves(jason).keys()


@pytest.mark.rule("RI-126")
def test_each_hit_on_a_palm_drops_coconuts_on_its_neighbours():
    game, jason = armed("pistol", (0, 0), (2, 1), cells={(2, 0): "P"})
    behind, far = game.unit("goat", (3, 0)), game.unit("goat", (4, 0))
    game.attack(jason, "pistol", behind, HIT, SHIELD)
    game.end_turn()
    game.attack(jason, "pistol", (2, 0), HIT)
    assert (behind.hp, game.heroes[1].hp, far.hp, game.tile((2, 0))) == (3, 5, 5, "palm")


@pytest.mark.rule("RI-127")
def test_a_captive_does_not_act_until_a_hit_frees_it_onto_the_arrow_hex():
    game, jason, cat = caged("pistol")
    game.end_turn()
    assert not game.told("activates")
    game.attack(jason, "pistol", (3, 0), HIT)
    assert (cat.status, where(cat), cat.hp) == ("standing", (4, 0), 5)
    assert game.view()["run"]["chain"] == [cat.id]
    game.end_turn(MISS)
    assert game.told("activates") and game.tile((3, 0)) == "cage"


@pytest.mark.rule("RI-127")
def test_an_adjacent_character_opens_a_cage_for_1_mp_and_a_taken_arrow_hex_is_passed_over():
    game, jason, cat = caged("pistol", (1, 0))
    behind = game.unit("goat", (4, 0))
    assert game.shot(jason, "pistol", behind)["cover"] == [at((3, 0))] and not game.offered(jason, "open")
    game.move(jason, (2, 0))
    game.choose(jason, "open")
    assert jason.mp == 2 and cat.hex in neighbours(at((3, 0))) and cat.hex != behind.hex


@pytest.mark.rule("RI-127")
def test_a_cage_cannot_be_opened_by_hand_with_no_mp_left():
    game, jason, _ = caged("pistol", (1, 0))
    jason.mp = 1
    game.move(jason, (2, 0))
    assert not game.offered(jason, "open")


@pytest.mark.rule("RI-128")
def test_fire_and_blast_on_a_cage_hurt_the_captive_and_leave_it_shut():
    game, jason, cat = caged("pistol", cells={(3, 1): "B"})
    game.attack(jason, "pistol", (3, 1), HIT)
    game.use(jason, "molotov", (3, 0))
    assert (cat.hp, cat.status) == (2, "caged")

    game, jason, cat = caged("launcher")
    cat.hp = 9
    game.attack(jason, "launcher", (3, 0), HIT)
    assert (cat.hp, cat.status) == (4, "caged")


@pytest.mark.rule("RI-129")
def test_the_mounted_gun_costs_1_mp_each_way_and_replaces_ones_weapons_once_a_turn():
    game, jason = armed("pistol", cells={(1, 0): "G"})
    goat = game.unit("goat", (4, 0), hp=9)
    game.move(jason, (1, 0))
    assert jason.mp == 3 and {option["card"] for option in game.offered(jason, "attack")} == {"mounted-gun"}
    game.attack(jason, "mounted-gun", goat, HIT)
    assert (goat.hp, jason.kit.hands[0].rounds, game.offered(jason, "attack")) == (6, 4, [])
    game.end_turn()
    assert game.shot(jason, "mounted-gun", goat)["rounds"] == 0
    game.move(jason, (2, 0))
    assert jason.mp == 3 and game.shot(jason, "pistol", goat)


@pytest.mark.rule("RI-129")
def test_an_enemy_at_the_gun_fires_it_and_is_in_cover_from_every_side():
    game, jason = armed("pistol", cells={(1, 0): "Gg"}, units=[{"unit": "gunman", "at": "g"}])
    (gunman,) = game.run.others
    assert at((1, 0)) not in game.moves(jason)
    game.attack(jason, "pistol", gunman, HIT, SHIELD)
    game.end_turn(HIT)
    assert (gunman.hp, game.board.damage, jason.hp, where(gunman)) == (5, {at((1, 0)): 2}, 4, (1, 0))


@pytest.mark.rule("RI-130")
def test_at_6_damage_the_gun_is_plain_cover_and_its_occupant_moves_aside():
    game, jason = armed("shotgun", cells={(2, 0): "Gg"}, units=[{"unit": "dummy", "at": "g"}])
    (dummy,) = game.run.others
    game.attack(jason, "shotgun", dummy, HIT, SHIELD)
    assert where(dummy) == (2, 0)
    game.end_turn()
    game.attack(jason, "shotgun", dummy, HIT, SHIELD)
    assert game.tile((2, 0)) == "wreck" and dummy.hex in neighbours(at((2, 0))) and at((2, 0)) not in game.moves(jason)
    game.put(dummy, (3, 0))
    game.end_turn()
    assert game.shot(jason, "shotgun", dummy)["cover"] == [at((2, 0))]


@pytest.mark.rule("RI-131")
def test_a_tower_costs_2_mp_each_way_or_1_by_its_zip_line_and_holds_one():
    plan = {"zip_lines": [{"start": "a", "end": "b"}]}
    game = arena((0, 0), (2, 0), cells={(1, 0): "Wa", (5, 0): ".b"}, plan=plan)
    jason, daisy = game.heroes
    game.move(jason, (1, 0))
    assert jason.mp == 2 and at((1, 0)) not in game.moves(daisy)
    assert (game.moves(jason)[at((0, 0))], game.moves(jason)[at((5, 0))]) == (2, 1)


@pytest.mark.rule("RI-131")
def test_a_towers_occupant_ignores_cover_and_is_in_cover():
    game, jason = armed("pistol", cells={(0, 0): "W", (2, 0): "o"})
    gunman = game.unit("gunman", (3, 0), base_mp=0)
    game.attack(jason, "pistol", gunman, HIT)
    game.end_turn(HIT, SHIELD)
    assert (gunman.hp, jason.hp, game.rolls()) == (3, 7, ["yellow", "yellow", "blue"])


@pytest.mark.rule("RI-132")
def test_nothing_crosses_a_towers_foot_in_melee():
    game = arena((0, 0), (3, 0), cells={(0, 0): "W", (4, 0): "W"})
    jason, daisy = game.heroes
    below, above = game.unit("dummy", (1, 0), hp=1), game.unit("sentry", (4, 0), hp=1)
    for hero, foe in ((jason, below), (daisy, above)):
        assert not game.shot(hero, "machete", foe) and not game.offered(hero, "takedown")
    game.move(daisy, (3, -1))
    game.move(jason, (-1, 0))
    assert not game.told("free_attack") and (daisy.mp, jason.mp) == (3, 2)


@pytest.mark.rule("RI-132")
def test_area_effects_from_outside_spare_a_tower_but_full_auto_reaches_it():
    game = arena((0, 0), (0, 1), (0, -1), (-1, 0), cells={(4, 0): "W", (4, -1): "B"})
    jason, daisy, keith, liza = game.heroes
    for hero, weapon in ((jason, "smg"), (daisy, "shotgun"), (keith, "rifle"), (liza, "pistol")):
        game.arm(hero, weapon)
    above, below = game.unit("dummy", (4, 0)), game.unit("goat", (3, 0), hp=20)
    game.attack(jason, "smg", below, HIT, mode="spread")
    game.attack(daisy, "shotgun", below, HIT, mode="scatter")
    game.attack(liza, "pistol", (4, -1), HIT)
    game.use(jason, "molotov", (3, 0))
    game.end_turn()
    assert above.hp == 5 and at((4, 0)) not in game.board.fire

    game.attack(keith, "rifle", below, MISS, mode="full_auto")
    game.attack(keith, "rifle", above, HIT, NO_SHIELD, mode="full_auto")
    assert above.hp == 3


@pytest.mark.rule("RI-132")
def test_a_molotov_into_a_tower_burns_that_hex_only():
    game = arena((0, 0), cells={(3, 0): "W"})
    above, below = game.unit("dummy", (3, 0)), game.unit("goat", (4, 0))
    game.use(game.heroes[0], "molotov", (3, 0))
    assert (above.hp, below.hp, game.board.fire) == (4, 5, [at((3, 0))])


@pytest.mark.rule("RI-133")
@pytest.mark.parametrize(
    ("kind", "spot", "goat", "target"),
    [
        ("gunman", (5, 0), None, "jason"),
        ("gunman", (4, 0), None, "daisy"),
        ("gunman", (5, 0), (6, 0), "goat-red"),
        ("thug", (-1, 0), None, "daisy"),
    ],
)
def test_ranged_enemies_go_for_the_tower_unless_engaged_and_melee_ones_ignore_it(kind, spot, goat, target):
    game = arena((0, 0), (3, 0), cells={(0, 0): "W"})
    game.unit(kind, spot)
    if goat:
        game.unit("goat", goat)
    game.end_turn(MISS)
    assert [each["target"] for each in game.told("targets")] == [target]


@pytest.mark.rule("RI-135")
@pytest.mark.parametrize(
    ("to", "face", "status"), [(2, 5, "standing"), (1, 5, "gone"), (1, 4, "standing"), (2, 4, "standing")]
)
def test_a_bridge_breaks_on_a_red_success_and_drops_only_a_unit_that_stops_there(to, face, status):
    game = arena((0, 0), (5, 0), cells={(1, 0): "="}, only=LANE)
    jason, daisy = game.heroes
    assert game.offered(jason, "move", hex=at((1, 0)))[0]["confirm"] == "bridge"
    game.move(jason, (to, 0), face, verb="move")
    assert (jason.status, game.tile((1, 0)), game.rolls()) == (status, None if face == 5 else "bridge", ["red"])
    assert face == 4 or at((1, 0)) not in game.moves(daisy)


@pytest.mark.rule("RI-135")
def test_enemies_test_bridges_too():
    game = arena((0, 0), cells={(2, 0): "="}, only=LANE)
    thug = game.unit("thug", (4, 0))
    game.end_turn(HIT, MISS)
    assert (where(thug), game.tile((2, 0))) == ((1, 0), None)


@pytest.mark.rule("RI-136")
@pytest.mark.parametrize("glyph", ["~", "_"])
def test_acid_and_chasms_give_no_cover_are_never_entered_and_kill_what_is_pushed_in(glyph):
    game, jason = armed("pistol", cells={(2, 0): glyph})
    near, far = game.unit("goat", (1, 0), hp=30), game.unit("goat", (3, 0))
    assert "cover" not in game.shot(jason, "pistol", far).params and at((2, 0)) not in game.moves(jason)
    game.use(jason, "pole", near)
    game.choose(jason, "push", hex=at((2, 0)))
    assert near.status == "gone"


def amanita(*dice):
    game = arena((0, 0), (2, 0), (3, 0), cells={(1, 0): "A"})
    for hero in game.heroes:
        hero.hp = 4
    game.arm(game.heroes[0], "pistol")
    thug = game.unit("thug", (1, 1), hp=3)
    game.move(game.heroes[0], (1, 0), *dice)
    assert game.tile((1, 0)) is None and game.rolls()[:2] == ["orange", "orange"]
    return game, thug


@pytest.mark.rule("RI-137")
@pytest.mark.parametrize(
    ("dice", "hp", "mp"),
    [
        ((HIT, HIT), [2, 2, 4, 1], [3, 4, 4, 4]),
        ((HIT, MISS), [4, 4, 4, 3], [5, 6, 4, 4]),
        ((MISS, HIT), [6, 6, 4, 5], [3, 4, 4, 4]),
    ],
)
def test_an_amanita_harms_speeds_or_heals_within_1_hex(dice, hp, mp):
    game, _ = amanita(*dice)
    assert ([unit.hp for unit in game.run.units], [unit.mp for unit in game.run.units]) == (hp, mp)


@pytest.mark.rule("RI-137")
def test_two_misses_give_a_free_attack_to_each_characters_first():
    game, thug = amanita(MISS, MISS)
    jason, daisy, _ = game.heroes
    game.attack(jason, "pistol", thug, HIT)
    assert game.asked == [(1, "frenzy")]
    game.do(daisy, "pass", [MISS])
    assert [each["unit"] for each in game.told("attack")] == ["jason", thug.id]
    assert jason.kit.hands[0].rounds == 3 and {"attack", "reload", "swap"} <= game.verbs(jason)


@pytest.mark.rule("RI-138")
@pytest.mark.parametrize(("face", "hatched"), [(4, [(2, 0)]), (3, [])])
def test_a_nest_is_rolled_for_once_when_a_unit_comes_next_to_it(face, hatched):
    game = arena((0, 0), cells={(2, 0): "N"})
    game.move(game.heroes[0], (1, 0), face)
    assert (game.tile((2, 0)), game.rolls()) == (None, ["orange"])
    assert [where(unit) for unit in game.run.others if unit.board == "komodo"] == hatched


@pytest.mark.rule("RI-138")
def test_a_komodo_appears_beside_a_nest_that_is_stood_on():
    game = arena((0, 0), cells={(1, 0): "N"})
    game.move(game.heroes[0], (1, 0), HIT)
    assert game.run.others[0].hex in neighbours(at((1, 0)))


@pytest.mark.rule("RI-139")
def test_a_vine_wall_blocks_like_a_wall_but_can_be_hit_and_falls_with_those_it_touches():
    game, jason = armed("pistol", cells={(2, 0): "V", (3, -1): "V", (4, -2): "V", (-3, 0): "V"})
    game.arm(jason, "pistol", "smg")
    hidden = game.unit("goat", (4, 0))
    assert not game.shot(jason, "pistol", hidden) and at((2, 0)) not in game.moves(jason)
    game.attack(jason, "pistol", (2, 0), HIT)
    assert game.board.tiles == {at((-3, 0)): "vine"} and game.shot(jason, "smg", hidden)


@pytest.mark.rule("RI-140")
def test_a_door_is_turned_over_for_1_mp_and_replaced_by_its_unit():
    game = arena((0, 0), cells={(2, 0): "D"}, doors=["pup"])
    (jason,) = game.heroes
    assert "pup" not in str(game.view()) and not game.offered(jason, "open")
    game.move(jason, (1, 0))
    game.choose(jason, "open")
    assert (jason.mp, game.tile((2, 0)), [(unit.board, where(unit)) for unit in game.run.others]) == (
        2,
        None,
        [("pup", (2, 0))],
    )


@pytest.mark.rule("RI-141")
def test_the_exit_takes_a_character_or_ally_off_the_map_for_good():
    game = arena((0, 0), (1, 1), cells={(1, 0): "X"}, only=[*LANE, (1, -1), (-4, 0)])
    jason, daisy = game.heroes
    friend = game.unit("friend", (1, -1))
    jason.bleeding = True
    assert at((2, 0)) not in game.moves(jason)
    game.move(jason, (1, 0))
    game.choose(daisy, "command", unit=friend.id)
    game.move(daisy, (1, 0))
    assert (jason.status, friend.status, game.offered(jason), game.offered(daisy, "trade")) == (
        "exited",
        "exited",
        [],
        [],
    )

    thug = game.unit("thug", (1, 0))
    game.end_turn(MISS)
    assert (jason.hp, thug.standing, game.told("targets")[0]["target"]) == (7, True, "daisy")


@pytest.mark.rule("RI-142")
def test_reinforcements_come_on_the_spawn_point_or_the_nearest_free_hex():
    wave = {"name": NAME, "rounds": [2, 3], "at": "spawn", "effects": [{"do": "spawn", "unit": "goat"}]}
    game = arena((0, 0), cells={(3, 0): "S"}, events=[wave])
    assert game.moves(game.heroes[0])[at((3, 0))] == 3
    game.end_turn()
    game.end_turn()
    assert [distance(unit.hex, at((3, 0))) for unit in game.run.others] == [0, 1]


@pytest.mark.rule("RI-143")
def test_a_mine_does_3_damage_once_to_any_unit():
    game = arena((0, 0), cells={(1, 0): "m"}, only=LANE)
    (jason,) = game.heroes
    hound = game.unit("hound", (5, 0))
    game.trace(jason, (1, 0), (0, 0), (1, 0))
    game.use(jason, "mine", (2, 0))
    game.end_turn(MISS)
    assert (jason.hp, hound.hp, game.board.mines) == (4, 2, [])


def fenced(*starts, **arguments):
    cells = {(1, 0): ".p", **arguments.pop("cells", {})}
    return arena(*starts, cells=cells, plan={"palisades": [{"at": "p", "sides": ["w"]}]}, **arguments)


@pytest.mark.rule("RI-144")
def test_nothing_steps_jumps_strikes_or_is_pushed_across_a_palisade():
    assert fenced((0, 0), only=LANE).moves(0) == {}
    assert fenced((0, 0), cells={(1, 0): "op"}, only=LANE).moves(0) == {}
    assert fenced((-1, 0), cells={(0, 0): "o"}, only=LANE).moves(0) == {}

    game = fenced((0, 0))
    dummy = game.unit("dummy", (1, 0), hp=1)
    assert not game.shot(0, "machete", dummy) and not game.offered(0, "takedown")

    game = fenced((-1, 0), only=LANE)
    goat = game.unit("goat", (0, 0))
    game.use(game.heroes[0], "pole", goat)
    assert where(goat) == (0, 0)


@pytest.mark.rule("RI-144")
@pytest.mark.parametrize(
    ("start", "target", "covered"),
    [
        ((-3, 0), (1, 0), True),
        ((0, -1), (1, 0), True),
        ((1, -3), (1, 0), False),
        ((-3, 0), (2, 0), False),
        ((4, 0), (0, 0), True),
    ],
)
def test_a_palisade_covers_the_hex_on_whose_edge_the_line_touches_it(start, target, covered):
    game = fenced(start)
    game.arm(game.heroes[0], "pistol")
    dummy = game.unit("dummy", target)
    game.attack(game.heroes[0], "pistol", dummy, HIT, *[SHIELD] * covered)
    assert dummy.hp == (5 if covered else 3)


@pytest.mark.rule("RI-234")
def test_with_no_adjacent_floor_free_a_unit_goes_on_the_nearest_free_hex():
    walled = dict.fromkeys([(4, 0), (4, -1), (3, -1), (2, 1), (3, 1)], "o")
    game, jason, cat = caged("pistol", (2, 0), cells=walled)
    game.choose(jason, "open")
    assert cat.standing and distance(cat.hex, at((3, 0))) == 2


@pytest.mark.rule("RI-137")
@pytest.mark.parametrize(("setting", "dice", "hp"), [("always", [HIT], 3), ("never", [], 5)])
def test_a_standing_answer_settles_an_amanitas_free_attack_and_never_sets_off_a_tile(setting, dice, hp):
    game = arena((0, 0), cells={(1, 0): "A", (1, 2): "B"})
    jason, goat = game.heroes[0], game.unit("goat", (4, 0))
    game.arm(jason, "pistol", "torch")
    game.set(0, "frenzy", setting)
    game.move(jason, (1, 0), MISS, MISS, *dice)
    assert (game.asked, goat.hp, game.board.fire) == ([(0, "act")], hp, [])
