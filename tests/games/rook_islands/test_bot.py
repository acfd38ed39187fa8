"""The standard bot, in positions where there is one sensible thing to do."""

from random import Random

import pytest

from app.engine.bots import next_for_bots, random_bot, standard_bot
from app.engine.dice import Dice
from app.engine.simulation import play_game
from app.games.rook_islands import GAME
from app.games.rook_islands.hexes import beside, distance
from app.games.rook_islands.mission.scene import look
from tests.games.rook_islands.plain import NAME
from tests.games.rook_islands.position import HIT, MISS, arena, at, real_mission, where

CORRIDOR = [(q, 0) for q in range(-6, 7)]
ESCAPE = [{"name": NAME, "goal": "all_exited"}]


def hint(game, who=0):
    prompt = game.prompt(who)
    (choice,) = standard_bot(game.match, prompt)
    return next(option for option in prompt.options if option.id == choice)


def play_turn(game, face=HIT, who=0):
    """Follow the hints, with every die on that face, up to but not including `done`."""
    game.dice.roll = lambda sides: face
    taken = []
    while game.outcome is None and (option := hint(game, who)).verb != "done":
        taken.append(option)
        game.answer(who, [option.id])
    return taken


def play_on(game, rounds=99):
    game.start().match.table.dice = Dice("bots")
    while game.outcome is None and game.run.round <= rounds:
        prompt = next_for_bots(game.prompts)
        game.answer(prompt.seat, standard_bot(game.match, prompt), kind=prompt.kind)


def verbs(options):
    return [option.verb for option in options]


def with_gun(card="pistol", *starts, **arrangement):
    game = arena(*starts, **arrangement)
    game.arm(game.heroes[0], card)
    return game, game.heroes[0]


def terrain(game):
    return look(game.match.table).terrain


# Fighting


def test_it_finishes_the_weakest_enemy_first():
    game, _ = with_gun()
    game.unit("gunman", (3, 0))
    weak = game.unit("gunman", (-4, 0), hp=2)
    assert hint(game)["target"] == weak.id


def test_it_shoots_then_takes_cover():
    game, jason = with_gun(cells={(1, 1): "o"})
    gunman = game.unit("gunman", (3, 0))
    game.put(jason, hp=4, bandages=0, impulse=False)
    assert "attack" in verbs(play_turn(game))
    assert terrain(game).cover(gunman.hex, jason.hex)


def test_it_steps_round_an_enemys_cover_before_shooting():
    game, _ = with_gun(cells={(2, 0): "o"})
    game.unit("gunman", (3, 0))
    shot = next(option for option in play_turn(game) if option.verb == "attack")
    assert "cover" not in shot.params


def test_it_walks_up_to_strike_with_both_hands_and_tries_the_takedown_last():
    game = arena()
    game.put(game.heroes[0], impulse=False)
    game.unit("thug", (3, 0), hp=4)
    assert verbs(play_turn(game)) == ["move", "attack", "attack", "takedown"]


def test_it_blows_up_a_barrel_among_enemies_but_not_beside_a_friend():
    def first_target(*friend):
        game, _ = with_gun("pistol", (0, 0), *friend, cells={(4, 0): "B"})
        for spot in ((5, 0), (4, 1)):
            game.unit("gunman", spot)
        for hero in game.heroes[1:]:
            hero.hp = 2
        return next(option for option in play_turn(game) if option.verb == "attack")["hex"]

    assert first_target() == at((4, 0))
    assert first_target((4, -1)) != at((4, 0))


def test_it_spreads_over_a_crowd_but_not_over_a_friend():
    def mode(*friend):
        game, _ = with_gun("smg", (0, 0), *friend, only=CORRIDOR)
        for spot in ((4, 0), (5, 0)) if not friend else ((4, 0),):
            game.unit("gunman", spot)
        return next(option for option in play_turn(game) if option.verb == "attack")["mode"]

    assert (mode(), mode((3, 0))) == ("spread", "single")


def test_it_goes_on_with_a_burst():
    game, _ = with_gun("rifle")
    enemies = [game.unit("gunman", spot, hp=2) for spot in ((4, 0), (5, 0))]
    game.put(game.heroes[0], impulse=False)
    play_turn(game)
    assert [enemy.hp for enemy in enemies] == [0, 0]


def test_it_rides_a_zip_line_to_push_an_enemy_into_the_chasm():
    game = arena(cells={(0, 0): ".a", (5, 0): ".b", (6, 0): "_"}, plan={"zip_lines": [{"start": "a", "end": "b"}]})
    thug = game.unit("thug", (5, 0))
    play_turn(game, MISS)
    assert thug.status == "gone"


def test_it_throws_a_grenade_at_a_crowd_and_keeps_it_from_a_lone_enemy():
    def items_used(*spots):
        game, jason = with_gun()
        jason.kit.items = ["grenade"]
        for spot in spots:
            game.unit("gunman", spot, hp=8, base_hp=8)
        return verbs(play_turn(game, MISS)).count("item")

    assert (items_used((4, 0)), items_used((4, 0), (4, -1), (3, 1))) == (0, 1)


def test_it_uses_its_impulse_to_finish_an_enemy():
    game, _ = with_gun()
    gunman = game.unit("gunman", (3, 0), hp=4)
    assert "impulse" in verbs(play_turn(game))
    assert gunman.hp == 0


# Looking after itself


def test_it_reloads_an_empty_gun_and_tops_up_in_a_lull():
    for rounds, enemies in ((0, [(5, 0)]), (3, [])):
        game, jason = with_gun()
        jason.kit.hands[0].rounds = rounds
        for spot in enemies:
            game.unit("gunman", spot)
        play_turn(game)
        assert jason.kit.hands[0].rounds == 4


def test_it_draws_its_gun_for_a_distant_enemy():
    game = arena()
    game.arm(game.heroes[0], "machete", "punch", stowed=["rifle"], holders=["back-holster"])
    game.unit("gunman", (6, 0))
    assert verbs(play_turn(game))[:2] == ["swap", "hold"]
    assert [arm.card for arm in game.heroes[0].kit.hands] == ["rifle"]


@pytest.mark.parametrize(("hp", "bleeding", "used"), [(6, False, 0), (3, False, 1), (6, True, 1)])
def test_it_bandages_a_real_wound_or_a_bleed(hp, bleeding, used):
    game = arena()
    jason = game.put(game.heroes[0], hp=hp, bleeding=bleeding)
    play_turn(game)
    assert 2 - jason.bandages == used


def test_it_bandages_a_friend_in_greater_need_and_drinks_its_own_medicine():
    game = arena((0, 0), (1, 0))
    jason, daisy = game.put(game.heroes[0], hp=3), game.put(game.heroes[1], hp=1)
    jason.kit.items = ["medicine"]
    play_turn(game)
    assert (jason.hp, daisy.hp) == (6, 3)


def test_it_pays_to_leave_a_zone_of_control():
    game = arena(cells={(-3, 0): "X"}, objectives=ESCAPE)
    game.arm(game.heroes[0])
    game.unit("dummy", (1, 0))
    play_turn(game)
    assert (game.outcome.result, game.told("free_attack")) == ("won", [])


@pytest.mark.parametrize("hazard", ["^", "m"])
def test_it_jumps_a_hazard_on_its_way(hazard):
    game = arena(cells={(1, 0): hazard, (6, 0): "X"}, only=CORRIDOR, objectives=ESCAPE)
    play_turn(game)
    assert (where(game.heroes[0]), game.heroes[0].hp) == ((3, 0), 7)


def test_it_never_stops_on_a_bridge():
    game = arena(cells={(4, 0): "=", (6, 0): "X"}, only=CORRIDOR, objectives=ESCAPE)
    play_turn(game, MISS)
    assert where(game.heroes[0]) == (3, 0)


def test_it_leaves_a_platform_that_is_about_to_sink():
    game = real_mission(4)
    game.run.others, game.run.round = [], 8
    jason = game.put(game.heroes[0], terrain(game).layout.places["s"][0])
    play_turn(game, MISS)
    assert terrain(game).layout.areas[jason.hex] == "d", "the Dragon is lost with the shrine, but not Jason"


def test_it_picks_up_loot_that_is_on_its_way():
    game = arena(cells={(6, 0): "X"}, objectives=ESCAPE)
    game.token("loot", "money", (2, -1))
    game.put(game.heroes[0], (0, -1))
    play_turn(game)
    assert game.heroes[0].haul.money == 200


# Objectives


@pytest.mark.parametrize("number", range(8))
def test_it_meets_each_main_objective_when_it_cannot_be_hurt(number):
    game = real_mission(number)
    for unit in game.run.units:
        if unit.side == "enemy":
            game.put(unit, hp=1, shield=0)
        else:
            game.put(unit, hp=60, base_hp=60, base_mp=6)
    game.arm(game.heroes[0], "flamethrower" if number == 3 else "vector")
    game.arm(game.heroes[1], "stg-90")
    play_on(game)
    assert game.outcome.result == "won"


def test_it_clears_a_cave_before_it_cuts_the_next_wall():
    game = real_mission(2)
    jason, wall = game.heroes[0], terrain(game).layout.places["A"][1]
    game.put(jason, beside(wall, "w"))
    play_turn(game)
    assert game.tile(wall) == "vine"


def test_it_pulls_a_vital_ally_back_when_he_is_hurt():
    def gap(hp):
        game = real_mission(5)
        monster, vaas = game.run.unit("ink-monster"), game.run.unit("vaas-legend-killer-red")
        game.put(vaas, terrain(game).around(monster.hex)[4], hp=hp, mp=vaas.base_mp)
        play_turn(game)
        assert monster.hp < monster.base_hp
        return distance(vaas.hex, monster.hex)

    assert gap(2) > 3


@pytest.mark.parametrize(("number", "seats"), [(3, 1), (6, 2)])
def test_it_has_a_legal_hint_wherever_random_play_leads(number, seats):
    at_random, hinted = random_bot(Random(number)), set()

    def player(match, prompt):
        hinted.add(prompt.kind)
        match.check(prompt, standard_bot(match, prompt))
        return at_random(match, prompt)

    play_game(GAME, {"mission": number}, seats, "hints", player)
    assert {"camp", "act"} < hinted


def test_the_same_sight_gives_the_same_game():
    assert len({repr(play_game(GAME, {"mission": 1}, 2, "twice", standard_bot)) for _ in range(2)}) == 1


def test_it_shoots_the_enemy_who_stands_on_the_prize_before_a_weaker_one():
    fetch = [{"name": NAME, "of": {"what": "exited", "unit": "carrier"}}]
    game = arena((0, 0), cells={(-5, 0): "X", (3, 0): "?"}, objectives=fetch, prize="silver-dragon")
    guard, _ = game.unit("dummy", (3, 0), hp=9), game.unit("dummy", (0, 3), hp=5)
    game.arm(game.put(game.heroes[0], mp=0, impulse=False), "pistol")
    assert hint(game)["target"] == guard.id
