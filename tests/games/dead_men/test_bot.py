"""What any sensible player would do in a clear position. Win rates are in docs/balance/dead-men.md."""

from itertools import islice, pairwise
from random import Random

from app.engine.bots import random_bot, standard_bot
from app.engine.simulation import play_game
from app.games.dead_men import GAME
from tests.games.dead_men.position import Position


def hint(game, seat=0):
    return standard_bot(game.start().match, game.prompt(seat))


def play_turn(game):
    turn = game.start().state.turn.number
    while game.state.turn.number == turn and not game.outcome:
        seat, _ = game.asked[0]
        game.answer(seat, hint(game, seat))


def test_it_fetches_a_treasure_and_carries_it_off():
    game = Position()
    game.put("B", "treasure")
    game.pirate(at="A")

    play_turn(game)

    assert game.state.delivered == 1


def test_it_boosts_before_it_faces_a_strong_guard():
    game = Position()
    game.put("B", "guard_8")
    game.pirate(at="A")
    game.script_dice(6)

    play_turn(game)

    assert game.listed("track.raised", "track")[:3] == [1, 2, 3] and not game.told("battle.lost")


def test_it_fights_the_fire_that_would_sink_the_ship():
    game = Position()
    game.state.explosions = 6
    game.room("B", fire=2, keg=(3, "E"))
    game.pirate(at="A")

    play_turn(game)

    assert game["B"].fire < 2


def test_it_clears_a_trapdoor_when_the_supply_runs_low():
    game = Position()
    game.state.supply = 2
    game.room("B", trapdoor=True, deckhands=3)
    game.pirate(at="A")

    play_turn(game)

    assert game["B"].deckhands == 0


def test_it_leaves_the_ship_once_the_treasure_is_safe():
    game = Position()
    game.state.delivered = 4
    game.fires(A=2, B=3)
    game.pirate(at="C", fatigue=10)

    play_turn(game)

    assert game.ending == ("won", "escaped")


def last_haul(friend_at):
    game = Position(seats=3)
    game.state.delivered, game.state.turn.passed = 3, 5
    game.fires(A=3, B=2)
    game.pirate(at="B", fatigue=4, carrying=["treasure"])
    game.pirate()
    game.pirate(at=friend_at)
    return game


def test_it_goes_straight_for_the_win():
    game = last_haul(friend_at=None)

    play_turn(game)

    assert game.happened == ["moved", "moved", "treasure.delivered", "breather"]


def test_it_puts_the_last_treasure_down_only_to_work():
    game = last_haul(friend_at="C")

    play_turn(game)

    assert game.state.delivered == 4 and ("dropped", "picked_up") not in pairwise(game.happened)


def test_it_hunts_captain_fromm_when_nothing_else_bars_the_way():
    game = Position(captain_fromm=True)
    game.state.delivered = 4
    game.put("B", "fromm")
    game.script_dice(6)

    play_turn(game)

    assert game.state.bag == ["fromm"]


def test_it_retreats_from_a_guard_that_would_kill_it():
    game = Position()
    game.put("B", "guard_8")
    game.pirate(at="A", fatigue=8)
    game.script_dice(2)

    game.walk(0, "B")

    assert hint(game)[0].startswith("retreat")


def test_it_does_not_wall_the_ship_in():
    game = Position("A-B")
    game.room("A", open_doors="N")
    game.room("B", open_doors="N")
    game.explore("chart_room", "galley", "mess", "brig")

    game.answer(0, hint(game))

    game.end_turn()
    assert game.ending is None


def test_as_titian_it_puts_back_the_card_that_would_lose_the_game():
    game = Position()
    game.state.explosions = 6
    game.fires(C=5)
    game.pirate("titian")
    game.deck("red_5", "red_0")

    game.end_turn()

    assert hint(game) == ["card:red_0"]


def test_it_wins_whole_games_that_chance_does_not():
    def wins(bot):
        return (seed for seed in range(12) if play_game(GAME, {}, 2, f"bot-{seed}", bot).outcome.result == "won")

    assert len(list(islice(wins(standard_bot), 3))) == 3
    assert not list(wins(random_bot(Random(0))))
