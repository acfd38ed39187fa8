import dataclasses

import msgspec
import pytest

from app.games.rook_islands.exploration.state import Laid
from app.games.rook_islands.schema.decks import ExplorationCard
from tests.games.rook_islands.plain import PLAIN, card
from tests.games.rook_islands.position import HIT, MISS
from tests.games.rook_islands.rooms import PLAIN_GAME, finish, room, save_at, set_out

BASE, NORTH, EAST, SOUTH, WEST = "0,0", "0,-1", "1,0", "0,1", "-1,0"
CARDS = {
    "nothing": card(ExplorationCard, kind="leaves", gold="east"),
    "contest": card(ExplorationCard, kind="contest", die="orange", xp=300),
    "hunt": card(ExplorationCard, kind="hunt", die="orange", xp=100, hides=3, hp=2),
    "patrol": card(ExplorationCard, kind="patrol", die="yellow", xp=200, money=400, hp=1),
}
GAME = dataclasses.replace(PLAIN_GAME, content=msgspec.structs.replace(PLAIN, exploration=PLAIN.exploration | CARDS))


def owed(team=2, *outfits):
    save = save_at(2, team, *outfits)
    save.state.exploration = True
    return save


def exploring(team=2, *outfits, east="nothing", north="nothing", deck=30):
    """Every explorer has 7 HP and 8 MP, and every card but these two is blank."""
    game = room(owed(team, *outfits), GAME).start()
    trip = game.state.exploration
    for square, key in ((NORTH, north), (EAST, east), (SOUTH, "nothing"), (WEST, "nothing")):
        trip.cards[square].card = key
    trip.deck = ["nothing"] * deck
    for explorer in trip.explorers:
        explorer.hp, explorer.max_hp, explorer.mp = 7, 7, 8
    game.refresh()
    return game, trip


def go(game, *squares, dice=()):
    """The seats still asked pick these, in order. None stops."""
    game.script_dice(*dice)
    for (seat, _), square in zip(game.asked, squares, strict=True):
        game.choose(seat, "go", place=square) if square else game.choose(seat, "stop")


def answer(game, verb, *counts, dice=()):
    game.script_dice(*dice)
    for (seat, _), count in zip(game.asked, counts, strict=True):
        game.choose(seat, verb, count=count)
    assert not game.dice.script


def xp(game):
    return [sheet.xp for sheet in game.state.sheets]


def each(trip, field):
    return [getattr(explorer, field) for explorer in trip.explorers]


@pytest.mark.rule("RI-145")
@pytest.mark.parametrize(
    ("mission", "won", "explores"), [(1, True, True), (6, True, True), (1, False, False), (7, True, False)]
)
def test_each_win_but_the_last_is_followed_by_one_exploration(mission, won, explores):
    save = finish(set_out(room(save_at(mission))), won=won)
    assert save.state.exploration == explores
    if explores:
        game = room(save)
        assert game.asked == [(0, "explore"), (1, "explore")]
        go(game, None, None)
        assert game.asked == room(game.save).asked == [(0, "camp"), (1, "camp")]


@pytest.mark.rule("RI-146")
def test_the_grid_starts_with_base_camp_and_four_cards_one_face_up():
    game = room(owed())
    view = game.view()["exploration"]
    assert view["cards"][BASE] == {"card": "base-camp", "resolved": True} and view["deck"] == 24
    assert {square: bool(laid["card"]) for square, laid in view["cards"].items()} == {
        BASE: True,
        NORTH: True,
        EAST: False,
        SOUTH: False,
        WEST: False,
    }
    assert view["secrets"] == dict.fromkeys(["secret-temple", "bear-den", "pirate-camp"], "hidden")
    assert [explorer["at"] for explorer in view["explorers"]] == [BASE, BASE]
    assert room(owed(), seed="other").start().state.exploration.deck != game.state.exploration.deck


@pytest.mark.rule("RI-147")
def test_explorers_have_full_hp_and_twice_their_mp_up_to_11_and_nothing_else():
    gifted = {
        "talents": ("training", "overdose", "marathoner"),
        "madness": 15,
        "items": ("medicine",),
        "weapons": ("pistol",),
    }
    game = room(owed(2, {}, gifted))
    jason, daisy = (PLAIN.characters[key] for key in ("jason", "daisy"))
    trip = game.start().state.exploration
    assert (each(trip, "hp"), each(trip, "mp")) == ([jason.hp, daisy.hp + 3], [2 * jason.mp, 11])
    assert game.verbs(1) == {"go", "peek", "stop", "duel"}


@pytest.mark.rule("RI-148")
def test_a_cycle_is_one_peek_then_a_move_that_all_make_together():
    game, trip = exploring(3)
    trip.explorers[2].mp = 1
    game.choose(0, "peek", place=EAST)
    assert trip.cards[EAST].face_up and not game.offered(0, "peek")
    game.choose(0, "go", place=EAST)
    game.choose(0, "go", place=SOUTH)
    game.choose(2, "peek", place=WEST)
    assert [explorer["pick"] for explorer in game.view()["exploration"]["explorers"]] == [SOUTH, None, None]
    assert each(trip, "at") == [BASE] * 3 and {option["place"] for option in game.offered(1, "go")} == {
        NORTH,
        EAST,
        SOUTH,
        WEST,
    }
    go(game, SOUTH)
    assert (each(trip, "at"), each(trip, "mp"), trip.cards[SOUTH].face_up) == ([SOUTH, SOUTH, BASE], [6, 7, 0], True)


@pytest.mark.rule("RI-149")
@pytest.mark.parametrize("face", [HIT, MISS])
def test_a_card_is_resolved_once_by_its_arrivals_and_losers_flee_for_free(face):
    game, trip = exploring(east="hunt")
    go(game, EAST, WEST)
    answer(game, "rolls", 0, dice=[face])
    assert (xp(game), game.state.journal.stash.hides) == (([100, 0], 3) if face == HIT else ([0, 0], 0))
    assert (each(trip, "at"), each(trip, "mp")) == ([EAST if face == HIT else BASE, WEST], [7, 7])
    go(game, None, BASE)
    go(game, EAST)
    assert len(game.told("explore.resolve")) == 2


@pytest.mark.rule("RI-149")
def test_a_resolved_campfire_is_another_place_to_flee_to():
    game, trip = exploring(north="campfire", east="patrol")
    go(game, NORTH, EAST)
    answer(game, "dice", 0)
    assert {option["place"] for option in game.offered(1, "flee")} == {BASE, NORTH}
    game.choose(1, "flee", place=NORTH)
    assert each(trip, "at") == [NORTH, NORTH]


@pytest.mark.rule("RI-149")
def test_a_campfire_that_nobody_has_reached_is_no_place_to_flee_to():
    game, trip = exploring(1, north="campfire", east="patrol")
    go(game, EAST)
    answer(game, "dice", 0)
    assert (each(trip, "at"), game.asked) == ([BASE], [(0, "explore")])


@pytest.mark.rule("RI-150")
def test_occupied_cards_get_neighbours_face_up_at_the_gold_arrow():
    game, trip = exploring(1)
    go(game, NORTH)
    assert {square: trip.cards[square].face_up for square in ("1,-1", "0,-2", "-1,-1")} == {
        "1,-1": True,
        "0,-2": False,
        "-1,-1": False,
    }
    assert len(trip.cards) == 8
    go(game, "0,-2")
    go(game, "0,-3")
    trip.cards["-1,-3"].card = "nothing"
    go(game, "-1,-3")
    assert not trip.cards["-1,-2"].face_up
    go(game, "-2,-3")
    go(game, "-2,-2")
    assert trip.cards["-1,-2"].face_up


@pytest.mark.rule("RI-150")
@pytest.mark.parametrize(("deck", "laid"), [(2, {"1,-1", "1,1"}), (4, {"1,-1", "1,1", "0,-2", "0,2"})])
def test_a_short_deck_serves_gold_arrows_first_then_each_card_evenly(deck, laid):
    game, trip = exploring(deck=deck)
    go(game, NORTH, SOUTH)
    assert trip.cards.keys() - {BASE, NORTH, EAST, SOUTH, WEST} == laid


@pytest.mark.rule("RI-151")
def test_a_character_may_rejoin_another_through_resolved_cards_at_1_mp_each():
    game, trip = exploring(3)
    go(game, EAST, WEST, NORTH)
    go(game, "1,-1", "-2,0", "0,-2")
    trip.explorers[2].mp = 3
    trip.cards[NORTH].resolved = False
    game.refresh()
    assert [(option["place"], option["cost"]) for option in game.offered(0, "join")] == [("-2,0", 4)]
    assert not game.offered(2, "join")
    game.choose(0, "join")
    assert (each(trip, "at")[0], each(trip, "mp")[0]) == ("-2,0", 2) and game.offered(0, "go")


@pytest.mark.rule("RI-151")
@pytest.mark.parametrize(("mp", "costs"), [(1, []), (2, [2])])
def test_rejoining_needs_the_mp_for_the_whole_way(mp, costs):
    game, trip = exploring()
    go(game, EAST, WEST)
    trip.explorers[0].mp = mp
    game.refresh()
    assert [option["cost"] for option in game.offered(0, "join")] == costs


@pytest.mark.rule("RI-152")
def test_the_exploration_ends_when_all_are_out_and_everything_is_kept():
    game, trip = exploring(3, east="hunt", north="crevasse")
    trip.explorers[0].mp, trip.explorers[1].hp = 1, 1
    go(game, EAST, NORTH, SOUTH, dice=[HIT])
    assert game.asked == [(2, "explore")]
    go(game, None)
    assert (game.state.phase, [sheet.xp for sheet in game.save.sheets], game.save.state.stash.hides) == (
        "camp",
        [100, 0, 0],
        3,
    )


@pytest.mark.rule("RI-153")
@pytest.mark.parametrize(
    ("dice", "paid"), [([4, 3, 4, 4, 4, 3, 4], [0, 0, 300]), ([4, 4, 3, 3, 3], [0, 0, 0]), ([3, 4, 3], [0, 300, 0])]
)
def test_a_spider_or_shark_temple_pays_a_sole_survivor(dice, paid):
    game, trip = exploring(3, east="contest")
    go(game, EAST, EAST, EAST, dice=dice)
    assert (xp(game), each(trip, "at"), game.rolls()) == (paid, [EAST] * 3, ["orange"] * len(dice))


@pytest.mark.rule("RI-154")
def test_a_heron_temple_pays_every_green_success():
    game, _ = exploring(3, east="heron-temple")
    go(game, EAST, EAST, EAST, dice=[2, 1, 2])
    prize = PLAIN.exploration["heron-temple"].xp
    assert (xp(game), game.rolls()) == ([prize, 0, prize], ["green"] * 3)


@pytest.mark.rule("RI-155")
def test_hunters_buy_rolls_beforehand_and_take_turns_until_one_succeeds():
    game, trip = exploring(east="hunt")
    go(game, EAST, EAST)
    answer(game, "rolls", 3, 1, dice=[MISS, MISS, MISS, HIT])
    assert [roll["unit"] for roll in game.told("roll")] == ["jason", "daisy"] * 2
    assert (each(trip, "mp"), each(trip, "hp"), xp(game), game.state.journal.stash.hides) == (
        [4, 6],
        [3, 5],
        [100, 100],
        3,
    )


@pytest.mark.rule("RI-155")
@pytest.mark.parametrize(("team", "hides"), [(3, 4), (4, 3)])
def test_a_hunt_gives_the_hides_for_the_whole_team_however_few_went(team, hides):
    game, _ = exploring(team, east="tiger")
    go(game, EAST, *[WEST] * (team - 1))
    answer(game, "rolls", 0, dice=[HIT])
    assert (game.state.journal.stash.hides, game.told("explore.hides")) == (hides, [{"amount": hides}])


@pytest.mark.rule("RI-155")
def test_a_hunter_at_0_hp_stops_rolling_but_shares_the_xp():
    game, trip = exploring(east="hunt")
    trip.explorers[0].hp = 1
    go(game, EAST, EAST)
    answer(game, "rolls", 2, 1, dice=[MISS, MISS, HIT])
    assert ([roll["unit"] for roll in game.told("roll")], xp(game)) == (["jason", "daisy", "daisy"], [100, 100])


@pytest.mark.rule("RI-156")
def test_a_patrol_falls_to_the_groups_second_success():
    game, trip = exploring(3, east="patrol")
    go(game, EAST, EAST, EAST)
    assert [option["count"] for option in game.offered(0, "dice")] == [0, 1, 2]
    answer(game, "dice", 2, 2, 0, dice=[HIT, MISS, HIT])
    assert [roll["unit"] for roll in game.told("roll")] == ["jason", "daisy", "jason"]
    assert (each(trip, "hp"), xp(game), game.state.journal.stash.money) == ([7, 6, 7], [200] * 3, 400)


@pytest.mark.rule("RI-156")
def test_a_character_at_0_hp_rolls_no_second_die_against_a_patrol():
    game, trip = exploring(east="patrol")
    trip.explorers[0].hp = 1
    go(game, EAST, EAST)
    answer(game, "dice", 2, 2, dice=[MISS, HIT, HIT])
    assert ([roll["unit"] for roll in game.told("roll")], xp(game)) == (["jason", "daisy", "daisy"], [200, 200])


@pytest.mark.rule("RI-157")
def test_each_patrol_success_is_banked_madness_at_once_but_gives_nothing_until_later():
    game, trip = exploring(1, {"madness": 4}, east="patrol")
    go(game, EAST)
    answer(game, "dice", 2, dice=[HIT, MISS])
    assert (game.state.sheets[0].madness, xp(game), each(trip, "at")) == (5, [0], [BASE])
    assert (each(trip, "hp"), each(trip, "max_hp")) == ([6], [7])


@pytest.mark.rule("RI-158")
@pytest.mark.parametrize(
    ("trail", "place"), [("rakyat-totem", "secret-temple"), ("bear-tracks", "bear-den"), ("pirate-map", "pirate-camp")]
)
def test_a_trail_pays_100_xp_and_opens_its_secret_place(trail, place):
    game, trip = exploring(3, east=trail)
    assert not game.offered(0, "go", place=place)
    go(game, EAST, EAST, WEST)
    assert (xp(game), [key for key, status in trip.secrets.items() if status == "open"]) == ([100, 100, 0], [place])


def at_secret(place, team=2):
    game, trip = exploring(team)
    trip.secrets[place] = "open"
    trip.cards["5,5"] = Laid("nothing", True, True)
    trip.explorers[0].at = "5,5"
    game.refresh()
    return game, trip, PLAIN.exploration[place]


@pytest.mark.rule("RI-159", "RI-162")
@pytest.mark.parametrize("face", [HIT, MISS])
def test_the_bears_den_is_a_hunt_reached_from_anywhere_and_closed_after_one_visit(face):
    game, trip, den = at_secret("bear-den")
    go(game, "bear-den", WEST)
    answer(game, "rolls", 0, dice=[face])
    won = face == HIT
    assert (xp(game), game.state.journal.stash.hides, each(trip, "hp")[0]) == (
        [den.xp * won, 0],
        den.hides[1] * won,
        7 - den.hp * (not won),
    )
    assert (each(trip, "at"), each(trip, "mp")) == ([BASE, WEST], [7, 7]) and not game.offered(
        1, "go", place="bear-den"
    )


@pytest.mark.rule("RI-159")
def test_a_secret_places_visitors_may_leave_for_a_resolved_campfire_even_after_a_win():
    game, trip, _ = at_secret("bear-den", 1)
    trip.cards[EAST] = Laid("campfire", True, True)
    go(game, "bear-den")
    answer(game, "rolls", 0, dice=[HIT])
    assert {option["place"] for option in game.offered(0, "flee")} == {BASE, EAST}
    game.choose(0, "flee", place=EAST)
    assert (each(trip, "at"), each(trip, "mp"), trip.secrets["bear-den"]) == ([EAST], [7], "closed")


@pytest.mark.rule("RI-160")
def test_the_secret_temple_pays_step_by_step_until_a_miss():
    game, trip, temple = at_secret("secret-temple")
    go(game, "secret-temple", "secret-temple", dice=[HIT, HIT, HIT, HIT, MISS])
    assert game.rolls() == ["green", "yellow", "orange", "green", "yellow"]
    assert (xp(game), each(trip, "hp")) == ([sum(trial.xp for trial in temple.trials), temple.trials[0].xp], [7, 6])


@pytest.mark.rule("RI-161")
def test_the_pirate_camp_is_a_patrol():
    game, _, camp = at_secret("pirate-camp")
    go(game, "pirate-camp", "pirate-camp")
    answer(game, "dice", 2, 2, dice=[HIT, HIT])
    assert (xp(game), game.state.journal.stash.money) == ([camp.xp] * 2, camp.money)
    assert [sheet.madness for sheet in game.state.sheets] == [1, 1]


@pytest.mark.rule("RI-163")
def test_the_campfire_refreshes_everyone_with_hp_left_wherever_they_are():
    game, trip = exploring(4, east="campfire")
    for explorer, (hp, mp) in zip(trip.explorers, [(6, 11), (2, 0), (0, 3), (3, 4)], strict=True):
        explorer.hp, explorer.mp = hp, mp
    game.refresh()
    go(game, EAST, WEST)
    assert (each(trip, "hp"), each(trip, "mp")) == ([7, 4, 0, 5], [11, 2, 3, 5])
    assert [seat for seat, _ in game.asked] == [0, 1, 3]


@pytest.mark.rule("RI-164")
def test_a_crevasse_costs_each_arrival_1_hp_and_1_mp():
    game, trip = exploring(3, east="crevasse")
    trip.explorers[1].mp = 1
    go(game, EAST, EAST, WEST)
    assert (each(trip, "hp"), each(trip, "mp")) == ([6, 6, 7], [6, 0, 7])


@pytest.mark.rule("RI-165", "RI-235")
@pytest.mark.parametrize(("held", "after"), [({}, 3), ({"green": 8, "blue": 7, "amber": 6, "scarlet": 4}, 26)])
def test_a_leaves_card_gives_3_in_all_while_the_supply_lasts(held, after):
    game, _ = exploring(east="fern-gully")
    game.state.journal.stash.leaves = leaves = dict(held)
    go(game, EAST, EAST)
    assert sum(leaves.values()) == after and all(count <= PLAIN.leaves[key].copies for key, count in leaves.items())


@pytest.mark.rule("RI-232")
def test_the_books_exploration():
    game, trip = exploring(4)
    trip.cards["0,4"], trip.cards["0,5"] = Laid("patrol", True, True), Laid("nothing")
    trip.explorers[3].at = "0,4"
    game.refresh()
    go(game, EAST, WEST, EAST, "0,5")
    assert each(trip, "mp") == [7] * 4
    assert [(told["place"], len(told["units"])) for told in game.told("explore.resolve")] == [
        (EAST, 2),
        (WEST, 1),
        ("0,5", 1),
    ]
