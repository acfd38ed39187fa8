"""The standard bot works out the goals of chapters that it has never met."""

import pytest

from app.games.skull_tales.bot import weights
from tests.games.skull_tales.botting import CORRIDOR, follow_hint, goal, hint, is_won, places, play_on, task, verbs
from tests.games.skull_tales.position import position, text


def test_it_hunts_the_carrier_of_an_objective_loots_it_and_takes_it_to_the_place():
    game = position(CORRIDOR)
    game.chapter(
        places=places(boat="0,0"),
        foes={"courier": {"name": text("Courier"), "like": "thug", "carries": "papers", "life": 1}},
        objectives={"papers": {"name": text("Papers"), "kind": "object", "card": "sloop_papers"}},
        goals=goal({"check": "holds", "objective": "papers", "at": "boat"}),
    )
    game.pirate("freedman", "3,0")
    game.enemy("9,0", foe="courier")

    play_on(game, 6)
    assert is_won(game)


def test_the_whole_crew_gathers_where_the_goal_says():
    game = position("...... .~##.. ..~...")
    game.chapter(places=places(boat="0,0 0,1 0,2"), goals=goal({"check": "stands", "who": "everyone", "at": "boat"}))
    game.pirate("surgeon", "4,0")
    game.pirate("cook", "4,2")
    game.ally("witch", "3,0")

    play_on(game, 2)
    assert is_won(game)


def test_the_last_one_out_boards_rather_than_fight():
    game = position()
    game.chapter(places=places(boat="0,0 0,1"), goals=goal({"check": "stands", "who": "everyone", "at": "boat"}))
    dog = game.pirate("sea_dog", "3,3")
    game.pirate("cook", "0,0")
    game.enemy("6,3")

    assert "attack" in game.verbs(dog)
    assert verbs(play_on(game, 1)) == ["move"]
    assert is_won(game)


@pytest.mark.parametrize(("flag", "verb"), [(9, "loot"), (1, "move")])
def test_on_the_last_spaces_of_the_flag_it_makes_for_the_boat_without_looting_or_reloading(flag, verb):
    game = position()
    game.chapter(places=places(boat="0,0"), goals=goal({"check": "stands", "who": "everyone", "at": "boat"}))
    game.adventure.flag = flag
    dog = game.pirate("sea_dog", "7,7", hands=("axe", "pistol"), sheet={"ap": 6})
    game.card(dog, "pistol").fired = 1
    game.corpse("8,8")

    assert hint(game, dog).verb == verb


def test_it_repeats_a_special_action_until_a_counter_is_full():
    game = position(CORRIDOR)
    game.chapter(
        places=places(pump="9,0"),
        counters={"water": {"name": text("Water")}},
        tasks={"pump": task("pump", {"do": "count", "counter": "water", "add": 1}, repeats=True)},
        goals=goal({"check": "gauge", "of": "water", "at_least": 3}),
    )
    game.pirate("cook", "0,0")

    assert verbs(play_on(game, 3)).count("task") == 3
    assert is_won(game)


def test_it_pulls_the_lever_of_a_locked_door_that_bars_its_way():
    game = position(CORRIDOR, doors="8,0e")
    game.chapter(
        places=places(lever="0,0", gate="9,0", boat="11,0"),
        tasks={"lever": task("lever", {"do": "doors", "at": "gate", "to": "closed"})},
        goals=goal({"check": "stands", "at": "boat"}),
    )
    game.adventure.doors["8,0/9,0"] = "locked"
    game.pirate("cook", "5,0")

    taken = verbs(play_on(game, 5))
    assert taken.index("task") < taken.index("open")
    assert is_won(game)


def test_one_stands_on_a_plate_while_another_takes_the_prize():
    game = position(CORRIDOR)
    weighed_down = [{"check": "stands", "at": "plate"}]
    game.chapter(
        places=places(plate="0,0", niche="11,0"),
        objectives={"idol": {"name": text("Idol"), "kind": "merit"}},
        tasks={"take": task("niche", {"do": "award", "objective": "idol"}, only_if=weighed_down)},
        goals=goal({"check": "achieved", "objective": "idol"}),
    )
    game.pirate("cook", "4,0")
    game.pirate("surgeon", "6,0")

    play_on(game, 3)
    assert is_won(game)


def test_it_rings_the_bell_before_striking_a_foe_that_nothing_else_can_harm():
    game = position()
    rung = [{"check": "gauge", "of": "rung", "at_least": 1}]
    game.chapter(
        places=places(bell="0,0"),
        counters={"rung": {"name": text("Rung")}},
        foes={"queen": {"name": text("Queen"), "like": "thug", "harmed_only_if": rung}},
        tasks={"ring": task("bell", {"do": "count", "counter": "rung", "to": 1}, repeats=True)},
    )
    game.pirate("sea_dog", "3,3")
    game.enemy("5,3", foe="queen")

    taken = verbs(play_on(game, 2))
    assert taken.index("task") < taken.index("attack")


def test_it_knows_that_a_special_action_is_done_though_it_left_no_trace():
    game = position(CORRIDOR)
    pump = {"do": "count", "counter": "water", "add": 1}
    game.chapter(
        places=places(near="1,0", far="9,0"),
        counters={"water": {"name": text("Water")}},
        tasks={"near": task("near", pump), "far": task("far", pump)},
        goals=goal({"check": "gauge", "of": "water", "at_least": 2}),
    )
    game.pirate("cook", "0,0")

    play_on(game, 3)
    assert is_won(game)


def test_it_works_to_make_a_negated_check_hold_and_leaves_alone_what_would_spoil_one():
    game = position(CORRIDOR)
    game.chapter(
        places=places(idol="1,0", valve="9,0"),
        counters={"steam": {"name": text("Steam"), "start": 1}},
        tasks={
            "rob": task("idol", {"do": "gain", "what": "coins", "amount": 9}, {"do": "note", "note": "robbed"}),
            "vent": task("valve", {"do": "count", "counter": "steam", "add": -1}),
        },
        goals=goal(
            {"check": "gauge", "of": "steam", "at_least": 1, "not": True},
            {"check": "noted", "note": "robbed", "not": True},
        ),
    )
    game.pirate("cook", "0,0")
    game.pirate("surgeon", "5,0", sheet={"ap": 2})

    assert [option["task"] for option in play_on(game, 4) if option.verb == "task"] == ["vent"]
    assert is_won(game)


@pytest.mark.parametrize("right", ["left", "right"])
def test_it_reads_a_clue_and_infers_the_secret_before_it_gambles(right):
    def is_first(name):
        return [{"check": "gauge", "of": name, "exactly": 1}]

    def lever(name):
        won, lost = [{"do": "note", "note": "won"}], [{"do": "flag", "amount": 5}]
        return task("levers", {"do": "if", "checks": is_first(name), "then": won, "otherwise": lost})

    game = position(CORRIDOR)
    clue = [
        {"do": "if", "checks": is_first(name), "then": [{"do": "read", "episode": name}]} for name in ("left", "right")
    ]
    game.chapter(
        places=places(levers="0,0", stele="9,0"),
        counters={"left": {}, "right": {}},
        episodes=game.episodes("left", "right"),
        triggers={"deal": {"when": "start", "effects": [{"do": "deal", "counters": ["left", "right"]}]}},
        tasks={"left": lever("left"), "right": lever("right"), "read": task("stele", *clue)},
        goals=goal({"check": "noted", "note": "won"}),
    )
    game.adventure.counters = {"left": 2, "right": 2, right: 1}
    game.pirate("cook", "0,0")

    assert [option["task"] for option in play_on(game, 6) if option.verb == "task"] == ["read", right]


def test_the_crew_splits_for_two_timers_that_one_could_not_both_meet():
    game = position("." * 23)
    ends = {"west": "0,0", "east": "22,0"}
    saving = {"do": "count", "counter": "saved", "add": 1}
    game.chapter(
        places=places(**ends),
        counters={"saved": {"name": text("Saved")}}
        | {end: {"name": text(end), "sort": "timer", "start": 2} for end in ends},
        tasks={end: task(end, saving, only_if=[{"check": "gauge", "of": end, "at_least": 1}]) for end in ends},
        goals=goal({"check": "gauge", "of": "saved", "at_least": 2}),
    )
    game.pirate("surgeon", "10,0")
    game.pirate("sea_dog", "12,0")

    play_on(game, 2)
    assert is_won(game)


def test_it_heads_a_fugitive_off_rather_than_follow_it():
    game = position("." * 24)
    game.chapter(
        places=places(next="20,0"), foes={"runner": {"name": text("Runner"), "like": "thug", "route": ["next"]}}
    )
    surgeon = game.pirate("surgeon", "10,0")
    game.enemy("0,0", foe="runner")

    while game.adventure.round == 1 and hint(game, surgeon).verb != "end_turn":
        follow_hint(game, surgeon)
    assert surgeon.square == "19,0"


@pytest.mark.parametrize(("cursed", "strikes"), [(False, True), (True, False)])
def test_a_cursed_pirate_leaves_the_last_blow_on_a_cursed_enemy_to_a_shipmate(cursed, strikes):
    game = position()
    surgeon = game.pirate("surgeon", "0,0", cursed=cursed)
    game.pirate("cook", "5,5")
    game.enemy("1,0", life=1, skills=[{"skill": "cursed"}])

    assert (hint(game, surgeon).verb == "attack") == strikes


def test_it_flies_into_a_fury_when_surrounded():
    game = position()
    dog = game.pirate("sea_dog", "1,1", skills=["fury"], hands=("axe", None))
    for square in ("0,0", "1,0", "2,0", "0,2"):
        game.enemy(square, life=2)

    assert hint(game, dog).verb == "fury"


@pytest.mark.parametrize(("skills", "mode"), [([], "melee"), (["point_blank", "marksman"], "ranged")])
def test_with_point_blank_it_shoots_the_enemy_beside_it(skills, mode):
    game = position()
    gunner = game.pirate("gunner", "0,0", skills=skills, hands=("pistol", None), sheet={"ap": 2})
    game.enemy("1,0")

    assert hint(game, gunner)["mode"] == mode


def test_it_runs_down_the_flag_in_a_chapter_that_cannot_be_won():
    game = position()
    game.chapter(goals=goal({"check": "gauge", "of": "round", "at_least": 999}))
    game.pirate("cook", "0,0", sheet={"per": 2})

    play_on(game, weights.LOST_CAUSE + 18)
    assert game.outcome.reason == "flag"
