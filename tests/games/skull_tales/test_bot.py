"""The standard bot, in positions where there is one sensible thing to do."""

import pytest

from app.engine.bots import standard_bot
from app.engine.dice import Dice
from app.engine.simulation import play_game
from app.games.skull_tales import GAME
from app.games.skull_tales.bot import weights
from tests.games.skull_tales.botting import CORRIDOR, follow_hint, goal, hint, is_won, places, play_on, verbs
from tests.games.skull_tales.position import position, spawn_table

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
