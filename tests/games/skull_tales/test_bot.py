"""The standard bot, in positions where there is one sensible thing to do."""

import pytest

from app.engine.bots import next_for_bots, standard_bot
from app.engine.dice import Dice
from app.engine.simulation import play_game
from app.games.skull_tales import GAME
from app.games.skull_tales.bot import weights
from tests.games.skull_tales.position import position, spawn_table, text

CORRIDOR = "." * 12


def hint(game, who, kind=None):
    prompt = game.prompt(who, kind)
    (choice,) = standard_bot(game.match, prompt)
    return next(option for option in prompt.options if option.id == choice)


def follow_hint(game, who):
    option = hint(game, who)
    game.answer(who, [option.id])
    return option


def play_on(game, rounds):
    """Let bots play every seat with real dice, to the end of a round or of the game. Return the actions taken."""
    game.table.dice = Dice("bots")
    taken = []
    while game.outcome is None and game.adventure.round <= rounds:
        prompt = next_for_bots(game.prompts)
        choice = standard_bot(game.match, prompt)
        taken += [option for option in prompt.options if option.id in choice and prompt.kind == "act"]
        game.answer(prompt.seat, choice, kind=prompt.kind)
    return taken


def verbs(options):
    return [option.verb for option in options]


def goal(*checks):
    return {"goal": {"text": text("Goal"), "checks": list(checks)}}


def task(at, *effects, **fields):
    return {"name": text("Task"), "at": at, "effects": list(effects), **fields}


def places(**squares):
    return {name: {"tile": "field", "squares": at.split()} for name, at in squares.items()}


def is_won(game):
    return game.outcome is not None and game.outcome.reason == "total"


# Fighting


def test_it_finishes_the_wounded_enemy_first():
    game = position()
    surgeon = game.pirate("surgeon", "1,1")
    game.enemy("0,0", life=6)
    wounded = game.enemy("2,2", damage=4)

    assert (hint(game, surgeon).verb, hint(game, surgeon)["target"]) == ("attack", wounded.id)


def test_it_fires_its_pistol_then_closes_in_and_keeps_its_axe():
    game = position()
    dog = game.pirate("sea_dog", "0,0", hands=("axe", "pistol"), destiny=0)
    game.enemy("3,0", life=30)
    game.script_dice(1, 1, 1)

    shot, walk, blow = follow_hint(game, dog), follow_hint(game, dog), hint(game, dog)
    assert (shot["mode"], shot["arm"]) == ("ranged", game.card(dog, "pistol").id)
    assert walk["engages"]
    assert (blow["mode"], blow["arm"]) == ("melee", game.card(dog, "axe").id)


def test_an_archer_moves_to_get_a_line_of_sight_and_stays_out_of_reach():
    game = position("..... ..#.. ..#.. ..#.. .....")
    lookout = game.pirate("lookout", "0,2", hands=("crossbow", "crossbow"))
    game.enemy("4,2")

    assert not follow_hint(game, lookout)["engages"]
    assert hint(game, lookout)["mode"] == "ranged"


def test_it_reloads_once_the_fight_is_over():
    game = position()
    dog = game.pirate("sea_dog", "0,0", hands=("axe", "pistol"))
    game.card(dog, "pistol").fired = 1

    assert hint(game, dog).verb == "reload"


def test_it_takes_a_better_weapon_in_hand():
    game = position()
    surgeon = game.pirate("surgeon", "0,0", hands=("sword", None), cards=["toledo_blade"])

    assert follow_hint(game, surgeon).verb == "equip"
    follow_hint(game, surgeon)
    assert surgeon.hands["right"] == game.card(surgeon, "toledo_blade").id
    assert hint(game, surgeon).verb != "equip"


def test_it_never_throws_a_grenade_where_a_friend_would_be_caught():
    game = position()
    gunner = game.pirate("gunner", "0,2", hands=("grenade", None))
    friend = game.pirate("surgeon", "4,2")
    game.enemy("3,1")
    game.enemy("4,3")

    assert any(friend.id in option["caught"] for option in game.offered(gunner, "bombard"))
    blasts = [option for option in play_on(game, 1) if option.verb == "bombard"]
    assert blasts
    assert all(friend.id not in option["caught"] for option in blasts)


def test_it_casts_a_spell_that_kills_for_certain():
    game = position()
    sorcerer = game.pirate("voodoo_man", "0,0", sheet={"ap": 2})
    game.enemy("5,0", life=2)

    assert hint(game, sorcerer)["spell"] == "needle"


def test_it_poisons_its_blade_before_it_strikes():
    game = position()
    assassin = game.pirate("assassin", "0,0")
    game.enemy("1,0")

    assert follow_hint(game, assassin)["power"] == game.card(assassin, "poison_vial").id
    assert hint(game, assassin).verb == "attack"


@pytest.mark.parametrize(("destiny", "verb"), [(3, "destiny_action"), (weights.DESTINY_KEPT, "insult")])
def test_it_buys_a_killing_blow_with_destiny_but_keeps_its_last_point(destiny, verb):
    game = position()
    surgeon = game.pirate("surgeon", "0,0", sheet={"ap": 1, "melee": 4}, destiny=destiny)
    game.enemy("1,0", life=1)

    assert hint(game, surgeon).verb == verb


def test_it_spends_its_last_destiny_to_parry_a_blow_that_would_ko_it():
    game = position()
    surgeon = game.pirate("surgeon", "0,0", sheet={"life": 5, "melee": 3, "agi": 3}, damage=4, destiny=1)
    game.enemy("1,0")
    game.set(0, "destiny", "always")
    game.enemies_phase()
    game.script_dice(4, 1, 2, 1, 1)

    assert hint(game, surgeon, "destiny").verb == "spend"


# Looking after the crew


def test_it_walks_to_a_fallen_friend_and_revives_it_without_robbing_it():
    game = position()
    game.pirate("surgeon", "0,0")
    fallen = game.knock_out(game.pirate("sea_dog", "4,0", coins=20, cards=["toledo_blade"]))

    taken = verbs(play_on(game, 1))
    assert taken[:2] == ["move", "revive"]
    assert "rob" not in taken
    assert (fallen.ko, fallen.coins) == (False, 20)


def test_it_does_not_rob_a_friend_that_it_has_no_time_to_revive():
    game = position()
    surgeon = game.pirate("surgeon", "0,0", sheet={"ap": 1})
    game.knock_out(game.pirate("sea_dog", "1,0", coins=20))

    assert "rob" in game.verbs(surgeon)
    assert hint(game, surgeon).verb == "end_turn"


def test_it_leaves_a_revival_to_the_better_healer():
    game = position()
    dog = game.pirate("sea_dog", "0,0", sheet={"int": 2})
    surgeon = game.pirate("surgeon", "3,3", sheet={"int": 4})
    game.knock_out(game.pirate("cook", "1,0"))

    assert "revive" in game.verbs(dog)
    play_on(game, 1)
    assert [told["figure"] for told in game.told("revive")] == [surgeon.id]


def test_it_heals_a_friend_who_is_nearly_down():
    game = position()
    surgeon = game.pirate("surgeon", "0,0")
    dog = game.pirate("sea_dog", "1,0", sheet={"life": 6}, damage=5)

    assert (hint(game, surgeon).verb, hint(game, surgeon)["target"]) == ("use", dog.id)


@pytest.mark.parametrize(("flag", "rests"), [(18, True), (weights.LAST_SPACES, False)])
def test_it_rests_when_badly_hurt_unless_the_flag_is_running_out(flag, rests):
    game = position(exits="0,0n")
    game.adventure.piles["main"], game.adventure.flag = ["palm_grove"], flag
    dog = game.pirate("sea_dog", "5,5", sheet={"life": 6}, damage=5)

    assert (hint(game, dog).verb == "rest") == rests


@pytest.mark.parametrize(("pirates", "rests"), [(1, False), (2, True)])
def test_it_keeps_flag_spaces_for_a_delay_only_if_that_is_written_for_its_crew(pirates, rests):
    game = position(exits="0,0n")
    crew = {"check": "gauge", "of": "pirates", "exactly": pirates}
    game.chapter(triggers={"delay": {"when": "kill", "only_if": [crew], "effects": [{"do": "flag", "amount": 30}]}})
    game.adventure.piles["main"], game.adventure.flag = ["palm_grove"], 18
    dog = game.pirate("sea_dog", "5,5", sheet={"life": 6}, damage=5)
    game.adventure.pirates = 1

    assert (hint(game, dog).verb == "rest") == rests


def test_it_lets_a_friend_pass_and_push():
    game = position(CORRIDOR)
    dog, cook = game.pirate("sea_dog", "0,0"), game.pirate("cook", "1,0")
    game.set(1, "passing", "ask")

    game.choose(dog, "move", square="2,0")
    assert follow_hint(game, cook).verb == "allow"
    game.choose(dog, "push", target=cook.id)
    assert hint(game, cook).verb == "allow"


def test_it_walks_round_a_chasm_and_jumps_only_where_it_must():
    for rows, jumps in (("..... 3333. .....", False), ("..... 33333 .....", True)):
        game = position(rows)
        game.chapter(places=places(boat="0,2"), goals=goal({"check": "stands", "at": "boat"}))
        game.pirate("assassin", "0,0")

        assert ("jump" in verbs(play_on(game, 2))) == jumps


def test_an_idle_zombie_leaves_the_doorstep_to_the_one_who_needs_it():
    game = position("..... ..... .....", walls="3,0e 3,2e", doors="3,1e")
    game.chapter(places=places(chest="4,0"), goals=goal({"check": "stands", "at": "chest"}))
    game.pirate("voodoo_man", "0,0")
    game.ally("zombie", "3,1")

    play_on(game, 3)
    assert is_won(game)


# Exploring


def exploring_party(*squares):
    game = position(CORRIDOR * 2, exits="0,0w")
    game.chapter(spawns=spawn_table())
    game.adventure.piles["main"] = ["palm_grove"]
    return game, [game.pirate(kind, at) for kind, at in zip(("surgeon", "cook", "freedman"), squares, strict=True)]


def test_it_explores_when_the_crew_is_at_hand():
    game, (scout, *_) = exploring_party("0,0", "2,0", "3,0")

    assert hint(game, scout).verb == "explore"


def test_it_waits_for_stragglers_but_not_for_ever():
    game, (scout, *stragglers) = exploring_party("1,0", "22,0", "23,0")
    game.table.dice = Dice("bots")

    while not game.told("explores"):
        while game.asked[0][0] == scout.seat and not game.told("explores"):
            follow_hint(game, scout)
        if not game.told("explores"):
            game.end_turn(*stragglers)
    assert game.adventure.round == weights.PATIENCE


# Goals, in chapters that it has never met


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


# Whole games


@pytest.mark.parametrize("seats", [1, 3])
def test_in_a_whole_game_it_harms_no_friend_and_answers_the_same_sight_alike(seats):
    taken = set()

    def watched(match, prompt):
        choice = standard_bot(match, prompt)
        assert standard_bot(match, prompt) == choice
        taken.update(option.verb for option in prompt.options if option.id in choice)
        return choice

    play_game(GAME, {}, seats, "whole", watched)
    assert {"explore", "attack", "loot"} <= taken
    assert taken.isdisjoint({"rob", "push", "storm", "drop", "refuse"})
