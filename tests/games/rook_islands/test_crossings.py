"""Cases in which two rules meet."""

import pytest

from app.games.rook_islands.hexes import neighbours
from app.games.rook_islands.mission.scene import look
from app.games.rook_islands.mission.state import Boon
from tests.games.rook_islands.plain import NAME, board, with_units
from tests.games.rook_islands.position import HIT, MISS, NEVER, SHIELD, arena, at, real_mission, where
from tests.games.rook_islands.rooms import room, save_at, set_out


@pytest.mark.rule("RI-186")
@pytest.mark.parametrize("glyph", ["^", "m", "="])
def test_a_beast_that_walks_to_its_death_is_killed_by_nobody(glyph):
    mauled = {"name": NAME, "of": {"what": "killed", "unit": "enemy", "by": "cat"}}
    game = arena((0, 0), cells={(2, 0): glyph}, only=[(3, 0)], objectives=[NEVER, mauled])
    cat = game.unit("cat", (3, 0), hp=1)
    game.end_turn(*[HIT] * (glyph == "="))
    assert (cat.status, game.told("killed")[0]["by"], game.run.tallies[1].met) == ("gone", None, False)


@pytest.mark.rule("RI-196", "RI-056")
def test_knocking_out_the_ink_monster_wins_the_mission():
    game = real_mission(5)
    monster = game.put(game.run.unit("ink-monster"), hp=1, shield=0)
    jason = game.put(game.heroes[0], next(filter(look(game.match.table).is_free, neighbours(monster.hex))))
    game.attack(jason, "punch", monster, HIT)
    assert game.told("knocked_out") and game.outcome.result == "won"


@pytest.mark.rule("RI-081", "RI-111")
def test_a_hothead_rolls_no_blue_die_for_steel_abs():
    game = arena((0, 0))
    (jason,) = game.heroes
    game.teach(jason, "steel-abs")
    game.stress(jason, "hothead")
    game.unit("thug", (1, 0))
    game.end_turn(HIT)
    assert (jason.hp, game.rolls()) == (5, ["yellow"])


@pytest.mark.rule("RI-028", "RI-129")
def test_an_enemy_at_a_gun_that_cannot_fire_so_close_keeps_its_zone_of_control():
    game = real_mission(6)
    gunner = next(unit for unit in game.run.others if game.tile(unit) == "gun")
    game.run.others = [gunner]
    jason = game.put(game.heroes[0], next(filter(look(game.match.table).is_free, neighbours(gunner.hex))))
    away = next(spot for spot, cost in game.moves(jason, "rush").items() if cost == 1)
    game.move(jason, away, MISS, verb="rush")
    assert [(each["unit"], each["card"]) for each in game.told("attack")] == [(gunner.id, "rifle-butt")]


@pytest.mark.rule("RI-008")
def test_a_weapon_with_two_slots_takes_two_of_one_attachment_and_both_count():
    game = room(save_at(1, 2, {"weapons": ("rifle",)}, cards=["laser", "laser"]))
    for _ in range(2):
        game.choose(0, "attach", card="laser")
    assert len(game.offered(0, "detach")) == 1
    assert set_out(game).heroes[0].kit.hands[0].attachments == ["laser", "laser"]

    game = arena((0, 0))
    game.arm(game.heroes[0], "rifle", attachments=["laser", "laser"])
    assert game.shot(0, "rifle", game.unit("goat", (3, 0)))["die"] == "hit"


@pytest.mark.rule("RI-110")
def test_second_wind_once_put_off_waits_for_a_later_turn():
    game = arena((0, 0), (-3, 0), cells={(1, 0): "m"})
    jason = game.heroes[0]
    game.teach(jason, "second-wind")
    game.move(game.put(jason, hp=1), (1, 0))
    game.choose(jason, "no")
    assert not game.offered(jason, "second_wind")
    game.end_turn()
    assert game.offered(jason, "second_wind")


@pytest.mark.rule("RI-051", "RI-090")
@pytest.mark.parametrize("aimed_at", [(3, 0), (4, 0)])
def test_deadly_hunters_extra_damage_goes_to_the_animal_in_a_scatter(aimed_at):
    game = arena((0, 0))
    (jason,) = game.heroes
    game.arm(jason, "shotgun")
    goat, dummy = game.unit("goat", (3, 0)), game.unit("dummy", (4, 0))
    game.use(jason, "deadly-hunter")
    game.attack(jason, "shotgun", aimed_at, HIT, mode="scatter")
    assert game.prompt(jason).params["left"] == 3
    game.choose(jason, "share", target=goat.id, amount=1)
    assert (goat.hp, dummy.hp) == (3, 3)


@pytest.mark.rule("RI-090", "RI-047", "RI-055")
def test_deadly_hunter_adds_nothing_to_a_shot_that_hits_the_cover_or_a_friend():
    game = arena((0, 0), (1, 0), cells={(2, 0): "I"}, options={"friendly_fire": True})
    jason, daisy = game.heroes
    game.arm(jason, "pistol", "smg")
    goat = game.unit("goat", (3, 0))
    game.use(jason, "deadly-hunter")
    game.attack(jason, "pistol", goat, HIT, SHIELD)
    game.attack(jason, "smg", goat, MISS)
    assert (game.board.damage, daisy.hp) == ({at((2, 0)): 2}, 5)


@pytest.mark.rule("RI-052", "RI-047")
def test_a_crate_that_a_spread_has_just_broken_is_still_the_cover_of_its_other_target():
    game = arena((0, 0), cells={(2, 1): "K"})
    game.arm(game.heroes[0], "smg")
    goats = [game.unit("goat", spot) for spot in [(3, 1), (2, 2)]]
    game.attack(game.heroes[0], "smg", goats[0], HIT, SHIELD, SHIELD, mode="spread")
    assert ([each["tile"] for each in game.told("covered")], [goat.hp for goat in goats]) == (["crate"] * 2, [5, 5])


@pytest.mark.rule("RI-129", "RI-130")
def test_an_empty_gun_is_no_cover_for_itself():
    game = arena((0, 0), cells={(3, 0): "G"})
    game.arm(game.heroes[0], "pistol")
    assert game.shot(0, "pistol", (3, 0)).odds == 4 / 6
    game.attack(game.heroes[0], "pistol", (3, 0), HIT)
    assert (game.rolls(), game.board.damage) == (["yellow"], {at((3, 0)): 2})


@pytest.mark.rule("RI-076", "RI-080")
def test_everyones_stress_has_started_when_instability_strikes():
    game = arena((0, 0), (1, 0))
    jason, daisy = game.heroes
    game.arm(jason, "machete")
    daisy.stress = "only-bloodlust"
    game.stress(jason, "instability", HIT)
    assert daisy.hp == 4


@pytest.mark.rule("RI-080", "RI-097")
def test_quick_trigger_may_follow_the_shot_that_instability_forces():
    game = arena((0, 0))
    (jason,) = game.heroes
    game.teach(jason, "quick-trigger")
    game.arm(jason, "pistol")
    game.unit("goat", (3, 0))
    game.stress(jason, "instability", MISS)
    assert game.asked == [(0, "quick_trigger")]


@pytest.mark.rule("RI-058")
def test_a_blocked_spirit_cannot_vanish_until_its_next_turn():
    vanish = {"step": "act", "name": NAME, "effects": [{"do": "blink", "on": "self"}], "when": {"once": True}}
    game = arena((0, 0), cells={(6, 0): ".1"}, content=with_units(wisp=board("spirit", 50, ["club"], [vanish])))
    wisp = game.unit("wisp", (2, 0), block_next=True)
    game.end_turn()
    assert where(wisp) == (2, 0)
    game.end_turn()
    assert where(wisp) == (6, 0)


@pytest.mark.rule("RI-070", "RI-131")
def test_against_a_tower_only_a_wall_is_shelter():
    lane = [(q, 0) for q in range(7)]
    game = arena((0, 0), cells={(0, 0): "W", (2, 0): "o", (2, 1): "#"}, only=[*lane, (3, 1)])
    gunman = game.unit("gunman", (3, 0))
    game.end_turn(MISS)
    assert where(gunman) == (3, 1)


@pytest.mark.rule("RI-053", "RI-049")
def test_full_auto_never_returns_to_a_target_and_a_sure_miss_stays_one():
    game = arena((0, 0))
    (jason,) = game.heroes
    game.arm(jason, "heavy")
    jason.boons.append(Boon("talent.slide", {"improve": -2}))
    first, second = game.unit("goat", (3, 0)), game.unit("goat", (4, 0))
    game.attack(jason, "heavy", first, mode="full_auto")
    assert [(each["target"], each["die"]) for each in game.offered(jason, "attack")] == [(second.id, "miss")]
    game.attack(jason, "heavy", second, mode="full_auto")
    assert (game.asked, game.rolls(), jason.kit.hands[0].rounds) == ([(0, "act")], [], 6)


@pytest.mark.rule("RI-054", "RI-046", "RI-045")
def test_a_throw_needs_sight_and_meets_cover():
    game = arena((0, 0), cells={(2, 0): "K", (-1, 0): "#"})
    sheltered, hidden = game.unit("goat", (3, 0)), game.unit("goat", (-2, 0))
    assert not game.shot(0, "machete", hidden, "throw")
    game.attack(game.heroes[0], "machete", sheltered, HIT, SHIELD, mode="throw")
    assert (sheltered.hp, game.tile((2, 0)), game.tokens((3, 0))) == (5, None, [("weapon", "machete")])


@pytest.mark.rule("RI-020", "RI-059")
def test_an_enemy_that_bleeds_to_death_as_the_last_round_ends_still_wins_it():
    game = arena((0, 0), last_round=1, objectives=[{"name": NAME, "goal": "all_defeated"}])
    game.unit("dummy", (3, 0), hp=1, bleeding=True)
    game.end_turn()
    assert game.outcome.result == "won"


@pytest.mark.rule("RI-059", "RI-061", "RI-023")
def test_an_autonomous_ally_bleeds_and_burns_at_the_end_of_the_players_turn_only():
    game = arena((0, 0), cells={(3, 0): "^"})
    scout = game.unit("scout", (3, 0), bleeding=True)
    game.end_turn()
    assert (scout.hp, game.keys("hurt", "enemy_turn")) == (3, ["hurt", "hurt", "enemy_turn"])


@pytest.mark.rule("RI-110", "RI-028")
def test_second_wind_after_a_free_attack_leaves_the_mover_where_it_fell():
    game = arena((0, 0))
    (jason,) = game.heroes
    game.teach(jason, "second-wind")
    game.put(jason, hp=1)
    game.unit("dummy", (1, 0))
    game.move(jason, (-2, 0), HIT, verb="rush")
    game.choose(jason, "yes")
    assert (where(jason), jason.hp, game.outcome) == ((0, 0), 3, None)


@pytest.mark.rule("RI-025", "RI-061", "RI-143")
def test_a_jump_spares_what_it_crosses_but_sets_off_what_it_lands_on():
    game = arena((0, 0), cells={(1, 0): "^", (2, 0): "m"}, only=[(0, 0)])
    (jason,) = game.heroes
    game.board.fire.append(at((2, 0)))
    game.trace(jason, (2, 0))
    assert [(each["cause"], each["amount"]) for each in game.told("hurt")] == [("fire", 1), ("mine", 3)]


@pytest.mark.rule("RI-117", "RI-137")
def test_vanish_gives_up_an_amanitas_free_attack_too():
    game = arena((0, 0), (-2, 0), cells={(-1, 0): "A"})
    jason, daisy = game.heroes
    game.teach(jason, "vanish")
    game.unit("dummy", (1, 0), hp=3)
    game.choose(jason, "switch", name="vanish")
    game.do(jason, "takedown", [MISS])
    game.move(daisy, (-1, 0), MISS, MISS)
    assert (game.told("amanita")[0]["result"], {kind for _, kind in game.asked}) == ("frenzy", {"act"})
