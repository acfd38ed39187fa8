import pytest

from app.games.dead_men.ship import OPPOSITE
from tests.games.dead_men.position import Position, new_game, play_quietly


def spots(game):
    return {(option["room"], option["doors"]) for option in game.offered(0, "place")}


@pytest.mark.rule("DM-008")
def test_a_tile_must_be_placed_door_to_door_in_any_rotation():
    game = Position("A")
    game.room("A", open_doors="NE")
    game.explore("chart_room", "mess")

    assert game.view()["tile"] == "chart_room"
    assert game.verbs(0) == {"place"}
    assert spots(game) == {("0,1", "ES"), ("0,1", "SW"), ("1,0", "SW"), ("1,0", "NW")}

    game.choose(0, "place", room="1,0", rotation=2)
    assert (game["chart_room"].id, game["chart_room"].doors, game.view()["tile"]) == ("1,0", "NW", None)


@pytest.mark.rule("DM-015")
def test_a_tile_that_fits_only_when_turned_loses_nothing():
    game = Position("A")
    game.room("A", open_doors="N")
    game.explore("cable_tier", "mess")

    assert (game.ending, game["cable_tier"].doors) == (None, "NS")


@pytest.mark.rule("DM-008")
def test_it_is_the_active_seat_that_places_the_tile():
    game = Position("A")
    game.room("A", open_doors="NE")
    game.state.turn.seat = 1
    game.explore("galley", "mess")

    assert game.asked == [(1, "place")]


@pytest.mark.rule("DM-008")
@pytest.mark.parametrize(("tile", "keg_doors"), [("galley", [None]), ("gun_deck", ["S", "W", "N", "E"])])
def test_rotations_are_merged_unless_the_keg_tells_them_apart(tile, keg_doors):
    game = Position("A")
    game.room("A", open_doors="NE")
    game.explore(tile, "mess")

    assert [option["keg_door"] for option in game.offered(0, "place", room="0,1")] == keg_doors


@pytest.mark.parametrize(("stack", "to_place", "then"), [(2, 1, None), (2, 2, "another"), (1, 1, "last")])
def test_a_placement_names_the_room_that_it_joins_and_says_what_follows(stack, to_place, then):
    game = Position("A-B")
    game.room("A", open_doors="W")
    game.room("B", open_doors="N")
    game.explore(*["brig", "mess"][:stack])
    game.state.turn.tiles_to_place = to_place

    assert game.prompt(0).params["then"] == then
    assert [(option["side"], option["beside"], option["sides"]) for option in game.offered(0)] == [
        ("W", "A", ["E", "W"]),
        ("N", "B", ["N", "S"]),
    ]


HOLE = """
    F-G-H
    |   |
    D   E
    |   |
    A-B-C
"""
CORNER = """
    B
    |
    A-C
"""


@pytest.mark.rule("DM-009")
def test_a_door_never_meets_a_wall_but_may_face_an_empty_cell():
    game = Position(CORNER)
    game.room("B", open_doors="E")
    game.room("C", open_doors="E")
    game.explore("pump_room", "mess")

    assert {doors for room, doors in spots(game) if room == "1,1"} == {"NEW"}


@pytest.mark.rule("DM-009")
def test_a_wall_never_meets_a_door():
    game = Position(CORNER)
    game.room("B", open_doors="E")
    game.room("C", open_doors="NE")
    game.explore("pump_room", "mess")

    assert {doors for room, doors in spots(game) if room == "1,1"} == {"ESW", "NSW"}


@pytest.mark.rule("DM-008", "DM-009")
def test_an_exploded_room_imposes_nothing_and_connects_nothing():
    game = Position(CORNER)
    game.room("B", open_doors="E")
    game.room("C", open_doors="NE", exploded=True)
    game.explore("pump_room", "mess")

    assert spots(game) == {("1,1", "ESW"), ("1,1", "NSW"), ("1,1", "NEW")}


@pytest.mark.rule("DM-010")
def test_no_tile_goes_below_the_start_tile():
    game = Position("A-B")
    game.room("B", open_doors="NES")
    game.explore("galley", "mess")

    assert {room for room, _ in spots(game)} == {"1,1", "2,0"}


@pytest.mark.rule("DM-010")
def test_no_tile_goes_below_a_room_in_the_west_either():
    game = Position("A")
    game.room("A", open_doors="W")
    game.explore("galley", "mess", "brig")
    game.state.turn.tiles_to_place = 2

    assert {room for room, _ in spots(game)} == {"-2,0", "-1,1"}


@pytest.mark.rule("DM-011")
def test_a_first_turn_places_two_tiles_and_resolves_one_before_revealing_the_other():
    game = new_game().start()
    seat = game.state.turn.seat
    assert (len(game.told("tile.revealed")), len(game.state.bag)) == (1, 20)

    game.answer(seat, [game.prompt(seat).options[0].id])
    assert (game.asked, len(game.state.bag)) == ([(seat, "place")], 19)
    *_, token, second_tile = (event.key for event in game.events)
    assert token.endswith(("enemy.drawn", "deckhands.added")) and second_tile.endswith("tile.revealed")

    game.answer(seat, [game.prompt(seat).options[0].id])
    assert game.asked == [(seat, "action")]


def tiles_placed_by_turn(game, turns):
    counts = []
    for number in range(1, turns + 1):
        play_quietly(game, until=lambda n=number: (game.state.turn.number, game.state.turn.stage) == (n, "actions"))
        counts.append(len(game.told("tile.placed")) - sum(counts))
    return counts


@pytest.mark.rule("DM-011", "DM-110")
def test_three_seats_leave_thirteen_tiles_after_four_turns():
    game = new_game(3).start()

    assert tiles_placed_by_turn(game, 4) == [2, 2, 2, 1]
    assert game.view()["tiles_left"] == 13


@pytest.mark.rule("DM-011")
@pytest.mark.parametrize("seats", [2, 4])
def test_there_are_as_many_double_turns_as_seats(seats):
    assert tiles_placed_by_turn(new_game(seats).start(), seats + 1) == [2] * seats + [1]


@pytest.mark.rule("DM-104")
@pytest.mark.parametrize("extra", [1, 3])
def test_the_rooms_variant_adds_double_turns_after_the_first_ones(extra):
    game = new_game(2, extra_double_turns=extra).start()

    assert tiles_placed_by_turn(game, extra + 3) == [2] * (2 + extra) + [1]


@pytest.mark.rule("DM-104")
@pytest.mark.parametrize("seats", [3, 4, 5])
def test_the_rooms_variant_stops_at_ten_double_turns_in_all(seats):
    assert new_game(seats, extra_double_turns=10 - seats).asked
    with pytest.raises(ValueError, match=f"at most {10 - seats} with {seats} seats"):
        new_game(seats, extra_double_turns=11 - seats)


def placed(tile, *bag, **options):
    game = Position("A", **options)
    game.room("A", open_doors="NE")
    game.explore(tile, "mess", bag=bag)
    game.answer(0, [game.offered(0, "place", room="0,1")[0].id])
    return game


@pytest.mark.rule("DM-012")
@pytest.mark.parametrize(("tile", "colour", "fire"), [("galley", "red", 4), ("bilge", "yellow", 0)])
def test_a_new_room_has_its_printed_colour_and_fire(tile, colour, fire):
    room = placed(tile, "guard_6")[tile]

    assert (room.colour, room.fire) == (colour, fire)


@pytest.mark.rule("DM-013")
def test_a_new_room_gets_one_token_from_the_bag():
    game = placed("galley", "guard_7", "guard_8")

    assert game.view()["rooms"][-1]["tokens"] == [{"id": 1, "kind": "guard", "strength": 7, "value": 0}]
    assert game.state.bag == ["guard_8"]


@pytest.mark.rule("DM-013")
def test_nobody_can_tell_what_a_skeleton_carries():
    with_grog, with_cutlass = placed("galley", "skeleton_4_grog"), placed("galley", "skeleton_4_cutlass")

    assert with_grog.lying_in("galley") == ["skeleton"]
    assert (with_grog.view(0, 1), with_grog.events) == (with_cutlass.view(0, 1), with_cutlass.events)


@pytest.mark.rule("DM-014")
def test_a_trapdoor_brings_a_deckhand_and_stays_when_he_is_gone():
    game = placed("galley", "trapdoor")
    assert (game["galley"].trapdoor, game["galley"].deckhands, game.state.supply) == (True, 1, 19)

    game.walk(0, "A")
    game.choose(0, "eliminate")
    game.revenge("yellow_1")
    assert game["galley"].deckhands == 1


@pytest.mark.rule("DM-015")
def test_a_tile_that_fits_nowhere_loses_the_game():
    game = Position(CORNER)
    game.room("B", open_doors="E")
    game.explore("galley", "mess")

    assert game.ending == ("lost", "unplaceable_tile")


@pytest.mark.rule("DM-016")
def test_the_last_tile_brings_the_dinghy_and_ends_exploring():
    game = Position("A")
    game.room("A", open_doors="N")
    game.explore("galley")

    assert {option["door"] for option in game.offered(0, "dinghy")} == {"N", "E", "W"}
    game.choose(0, "dinghy", door="E")
    assert game.view()["exits"][1] == {"id": "dinghy", "room": "0,1", "door": "E", "x": 1, "y": 1, "usable": True}

    game.end_turn()
    assert game.asked == [(1, "action")]


@pytest.mark.rule("DM-016")
def test_a_last_tile_with_no_open_door_brings_no_dinghy():
    game = Position("A")
    game.room("A", open_doors="N")
    game.explore("captains_cabin")

    assert game.asked == [(0, "action")]
    assert [way_out["id"] for way_out in game.view()["exits"]] == ["boat"]


@pytest.mark.rule("DM-016")
def test_the_active_seat_moors_the_dinghy_but_not_on_an_exploded_room():
    game = Position(CORNER)
    game.room("B", open_doors="E")
    game.room("C", exploded=True)
    game.state.turn.seat = 1
    game.explore("galley")

    assert game.asked == [(1, "dinghy")]
    assert {option["door"] for option in game.offered(1)} == {"N", "E"}


@pytest.mark.rule("DM-017")
@pytest.mark.parametrize(("room", "way_out"), [("A", "boat"), ("C", "dinghy")])
def test_a_pirate_delivers_by_one_exit_and_comes_back_by_either(room, way_out):
    game = Position()
    game.dinghy("C")
    anne = game.pirate(at=room, carrying=["treasure"])

    game.walk(anne, way_out)
    game.end_turn()

    assert game.state.delivered == 1
    assert game.places(anne, "walk") == {"A", "C"}


@pytest.mark.rule("DM-017")
def test_an_exit_whose_room_has_exploded_is_unusable():
    game = Position()
    game.dinghy("C")
    game.fires(A=5)

    game.revenge("red_5")

    assert game.places(1, "walk") == {"C"}
    assert {run["via_place"] for run in game.offered(1, "run")} == {"C"}
    assert [way_out["usable"] for way_out in game.view()["exits"]] == [False, True]


@pytest.mark.rule("DM-107")
def test_captain_fromm_is_a_twenty_first_token():
    assert new_game().start().state.bag.count("fromm") == 0
    bag = new_game(captain_fromm=True).start().state.bag
    assert (len(bag), bag.count("fromm")) == (21, 1)


@pytest.mark.rule("DM-107")
def test_captain_fromm_lands_on_either_face_and_another_token_joins_him():
    strengths = set()
    for thrown in range(12):
        game = Position("A", captain_fromm=True)
        game.dice.thrown = thrown
        game.room("A", open_doors="N")
        game.explore("galley", "mess", bag=["fromm", "guard_7", "guard_8"])
        game.start()

        assert game.lying_in("galley") == ["captain", "guard"]
        strengths.add(game["galley"].tokens[0].strength)
    assert strengths == {4, 8}


@pytest.mark.rule("DM-107")
def test_the_token_that_joins_captain_fromm_may_be_a_trapdoor():
    room = placed("galley", "fromm", "trapdoor", captain_fromm=True)["galley"]

    assert ([token.kind for token in room.tokens], room.trapdoor, room.deckhands) == (["captain"], True, 1)


@pytest.mark.rule("DM-016")
def test_the_dinghy_may_lie_below_the_start_tile():
    game = Position("A")
    game.room("A", open_doors="E")
    game.explore("galley")

    game.choose(0, "dinghy", door="S")

    assert game.view()["exits"][1]["y"] == -1


@pytest.mark.rule("DM-009")
@pytest.mark.parametrize(("letter", "door"), [("G", "S"), ("E", "W"), ("B", "N"), ("D", "E")])
def test_each_of_the_four_edges_must_match(letter, door):
    game = Position(HOLE)
    game.room("A", open_doors="W")
    game.room(letter, open_doors=door)
    game.explore("captains_cabin", "mess")
    assert {doors for room, doors in spots(game) if room == "1,1"} == {OPPOSITE[door]}

    game = Position(HOLE)
    game.room("A", open_doors="W")
    for other, side in {"G": "S", "E": "W", "B": "N", "D": "E"}.items():
        game.room(other, open_doors=side * (other != letter))
    game.explore("pump_room", "mess")
    assert [set(doors) for room, doors in spots(game) if room == "1,1"] == [set("NESW") - {OPPOSITE[door]}]


@pytest.mark.rule("DM-009")
def test_a_door_may_face_the_wall_of_an_exploded_room():
    game = Position(CORNER)
    game.room("B", open_doors="E")
    game.room("C", exploded=True)
    game.explore("pump_room", "mess")

    assert ("1,1", "ESW") in spots(game)


@pytest.mark.rule("DM-013", "DM-016")
@pytest.mark.parametrize(("stack", "exits"), [(["brig", "mess"], ["boat"]), (["brig"], ["boat", "dinghy"])])
def test_every_tile_brings_a_token_and_only_the_last_brings_the_dinghy(stack, exits):
    game = Position("A")
    game.room("A", open_doors="N")
    game.explore(*stack)

    assert [way_out["id"] for way_out in game.view()["exits"]] == exits
    assert (game.asked, game.lying_in("brig")) == ([(0, "action")], ["guard"])


@pytest.mark.rule("DM-015")
def test_a_second_tile_with_no_open_door_left_for_it_loses_the_game():
    game = Position("A")
    game.room("A", open_doors="N")
    game.explore("captains_cabin", "galley", "mess")
    game.state.turn.tiles_to_place = 2

    assert (game.ending, game.listed("tile.placed", "place")) == (("lost", "unplaceable_tile"), ["captains_cabin"])


@pytest.mark.rule("DM-017", "DM-020", "DM-032")
def test_a_pirate_who_left_by_the_boat_walks_in_and_out_by_the_dinghy():
    game = Position()
    game.dinghy("C")
    game.fires(A=1, C=3)
    anne = game.pirate(at="A")

    game.walk(anne, "boat")
    game.end_turn()
    game.walk(anne, "C")

    assert (game.where(anne), anne.fatigue, game.places(anne, "walk")) == ("C", 3, {"B", "dinghy"})


@pytest.mark.rule("DM-017")
def test_the_dinghy_is_lost_with_its_room_too():
    game = Position()
    game.dinghy("C")
    game.fires(C=5)

    game.revenge("red_5")

    assert game.places(1, "walk") == {"A"}


@pytest.mark.rule("DM-104")
def test_two_seats_may_add_eight_double_turns():
    assert new_game(2, extra_double_turns=8).asked
    with pytest.raises(ValueError, match="extra_double_turns"):
        new_game(2, extra_double_turns=9)


@pytest.mark.rule("DM-013", "DM-107")
def test_each_token_drawn_can_be_told_from_the_others():
    tokens = placed("galley", "fromm", "skeleton_3_grog", captain_fromm=True).view()["rooms"][-1]["tokens"]

    assert [token["id"] for token in tokens] == [1, 2]


@pytest.mark.rule("DM-009")
@pytest.mark.parametrize(("tile", "walled"), [*(("galley", letter) for letter in "GEBD"), ("pump_room", None)])
def test_one_edge_that_does_not_match_is_enough_to_bar_a_cell(tile, walled):
    game = Position(HOLE)
    game.room("A", open_doors="W")
    game.room("C", open_doors="E")
    for letter, door in {"G": "S", "E": "W", "B": "N", "D": "E"}.items():
        game.room(letter, open_doors=door * (letter != walled))
    game.explore(tile, "mess")

    assert {room for room, _ in spots(game)} == {"-1,0", "3,0"}
