"""Kegs, exploding rooms, and the rooms that they cut off."""

import pytest

from tests.games.dead_men.position import STAR, Position, new_game


@pytest.mark.rule("DM-044")
def test_a_keg_blasts_the_room_beyond_its_door_and_spares_its_own():
    game = Position(STAR)
    game.room("C", fire=2, keg=(3, "E"), deckhands=2)
    game.put("C", "treasure")
    anne = game.pirate(at="C")
    assert [room["place"] for room in game.view()["rooms"] if room["keg_primed"]] == ["C"]

    game.revenge("red_2")

    assert game.each("fire") == {"A": 0, "B": 0, "C": 3, "D": 0, "E": 1, "F": 0}
    assert (game["C"].deckhands, game.lying_in("C"), game.where(anne)) == (2, ["treasure"], "C")


@pytest.mark.rule("DM-044")
def test_a_blast_sets_off_a_keg():
    game = Position()
    game.room("A", fire=3, keg=(4, "E"))
    game.room("B", fire=1, keg=(2, "E"))

    game.revenge("red_3")

    assert (game.each("fire"), game.state.explosions) == ({"A": 4, "B": 2, "C": 1}, 2)


@pytest.mark.rule("DM-044")
@pytest.mark.parametrize(("fire", "blows"), [(1, False), (2, True)])
def test_an_exploding_room_sets_off_a_keg_only_by_bringing_it_to_its_number(fire, blows):
    game = Position()
    game.room("B", fire=fire, keg=(3, "W"))
    game.fires(C=5)

    game.revenge("red_5")

    assert (game["B"].keg.spent, game["A"].fire) == (blows, int(blows))


@pytest.mark.rule("DM-045", "DM-046", "DM-053")
@pytest.mark.parametrize(("gone", "hit"), [("D", "E"), ("DE", "F"), ("DEF", "B"), ("DEFB", None)])
def test_a_keg_with_no_room_beyond_takes_the_next_door_clockwise(gone, hit):
    game = Position(STAR)
    game.room("C", fire=2, keg=(3, "N"))
    for letter in gone:
        game.room(letter, exploded=True)

    game.revenge("red_2")

    assert game.listed("fire.rose", "place") == ["C", *(hit or "")]
    assert (game.state.explosions, game["C"].keg.spent) == (1, True)


@pytest.mark.rule("DM-045")
def test_a_keg_facing_an_empty_cell_takes_the_next_door_too():
    game = Position()
    game.room("B", fire=2, keg=(3, "S"), open_doors="S")

    game.revenge("red_2")

    assert game.each("fire") == {"A": 1, "B": 3, "C": 0}


@pytest.mark.rule("DM-046")
def test_a_keg_explodes_once():
    game = Position()
    game.room("B", fire=2, keg=(3, "E"))
    game.pirate()
    mary = game.pirate(at="B")

    game.revenge("red_2")
    game.choose(mary, "fight_fire")
    game.revenge("red_2")

    assert (game.each("fire"), game.state.explosions) == ({"A": 0, "B": 3, "C": 1}, 1)


@pytest.mark.rule("DM-047")
def test_a_room_at_six_explodes_through_its_doors_but_not_its_walls():
    game = Position("""
        E-D
        | |
        A-B C
        """)
    game.room("B", fire=5, open_doors="S")
    game.fires(D=2)
    anne = game.pirate()
    assert [room["place"] for room in game.view()["rooms"] if room["about_to_explode"]] == ["B"]

    game.revenge("red_5")

    assert game.each("fire") == {"A": 1, "C": 0, "D": 3, "E": 0}
    assert anne.fatigue == 0


@pytest.mark.rule("DM-047")
def test_a_blast_spares_the_boat():
    game = Position()
    game.fires(A=5)
    anne = game.pirate()

    game.revenge("red_5")

    assert (game["A"].exploded, anne.fatigue, anne.dead) == (True, 0, False)


@pytest.mark.rule("DM-048")
def test_blasts_chain_depth_first_in_scan_order():
    game = Position(STAR)
    game.room("C", fire=5, colour="yellow")
    game.fires(B=5)
    game.room("F", fire=1, keg=(2, "N"))

    game.revenge("yellow_5")

    steps = [event for event in game.events if event.key.endswith(("fire.rose", "exploded"))]
    happened = [(event.key.split(".")[-2], event.params["place"]) for event in steps]
    assert happened == [
        ("fire", "C"),
        ("room", "C"),
        ("fire", "F"),
        ("keg", "F"),
        ("fire", "B"),
        ("room", "B"),
        ("fire", "A"),
        ("fire", "E"),
        ("fire", "D"),
    ]


@pytest.mark.rule("DM-047", "DM-048")
def test_a_blast_passes_over_a_neighbour_that_its_own_chain_has_destroyed():
    game = Position("""
        E-D
        | |
      A-B-C
    """)
    game.fires(B=5, C=5, D=5, E=5)

    game.revenge("red_5")

    assert game.listed("fire.rose", "place") == ["B", "A", "C", "D", "E"]
    assert (game.state.explosions, game["E"].fire) == (4, 0)


@pytest.mark.rule("DM-049")
def test_an_exploded_room_takes_no_pirate_fire_blast_or_deckhand():
    game = Position()
    game.dinghy("C")
    game.room("A", trapdoor=True, deckhands=1)
    game.room("B", fire=5, trapdoor=True)
    game.pirate()
    mary = game.pirate(at="A")

    game.revenge("red_5")
    assert game.places(mary, "walk") == {"boat"}
    game.revenge("red_0")
    game.revenge("yellow_2")
    game.fires(C=5)
    game.revenge("red_5")

    assert (game["B"].exploded, game["B"].fire, game["B"].deckhands) == (True, 0, 0)
    assert game.listed("room.exploded", "place") == ["B", "C"]


@pytest.mark.rule("DM-050")
def test_all_that_is_in_an_exploding_room_leaves_the_game():
    game = Position()
    game.room("C", fire=5, deckhands=3)
    for name in ("guard_7", "treasure", "skeleton_3", "cutlass", "grog_4"):
        game.put("C", name)

    game.revenge("red_5")

    assert (game.lying_in("C"), game["C"].deckhands, game.state.bag) == ([], 0, [])
    assert (game.state.supply, game.state.destroyed) == (20, 2)


@pytest.mark.rule("DM-051")
def test_every_pirate_in_an_exploding_room_dies():
    game = Position(seats=3)
    game.fires(C=5)
    crew = [game.pirate(at="C"), game.pirate(at="B"), game.pirate("white_beard", at="C")]

    game.revenge("red_5")

    assert [pirate.dead for pirate in crew] == [True, False, True]
    assert game.listed("died", "cause") == ["explosion"] * 2


def behind_a_fire(*, tiles_left, open_doors):
    game = Position("A-B-C-D")
    game.room("A", open_doors="W")
    game.room("D", open_doors=open_doors)
    game.fires(B=5)
    game.put("D", "guard_6")
    game.state.stack, game.state.bag = ["captains_cabin", "mess", "galley"][:tiles_left], ["trapdoor"] * 3
    return game, game.pirate(at="C", carrying=["treasure"])


@pytest.mark.rule("DM-052")
@pytest.mark.parametrize(("tiles_left", "open_doors"), [(0, "E"), (3, ""), (3, "S")])
def test_rooms_that_nothing_can_join_to_an_exit_are_sealed(tiles_left, open_doors):
    game, anne = behind_a_fire(tiles_left=tiles_left, open_doors=open_doors)
    mary = game.pirate(at="C")

    game.revenge("red_5")

    assert game.listed("rooms.sealed", "places") == [["C", "D"]]
    assert (anne.dead, mary.dead, game.state.destroyed) == (True, True, 2)


@pytest.mark.rule("DM-052")
def test_cut_off_rooms_live_on_until_a_tile_closes_their_last_open_door():
    game, anne = behind_a_fire(tiles_left=3, open_doors="E")

    game.revenge("red_5")
    assert (anne.dead, game.state.destroyed) == (False, 0)

    game.choose(1, "place", room="4,0")
    assert game.listed("rooms.sealed", "places") == [["C", "D", "captains_cabin"]]
    assert (anne.dead, game.state.destroyed) == (True, 2)


@pytest.mark.rule("DM-052")
def test_the_dinghy_saves_cut_off_rooms():
    game, anne = behind_a_fire(tiles_left=3, open_doors="E")
    game.state.stack = ["brig"]

    game.revenge("red_5")
    game.choose(1, "place", room="4,0")

    assert (anne.dead, game.state.destroyed, game.told("rooms.sealed")) == (False, 0, [])


@pytest.mark.rule("DM-052", "DM-108")
def test_a_sealed_skeleton_leaves_the_game_and_captain_fromm_returns_to_the_bag():
    game = Position(captain_fromm=True)
    game.fires(B=5)
    game.put("C", "skeleton_3")
    game.put("C", "fromm")

    game.revenge("red_5")

    assert (game.lying_in("C"), game.state.bag) == ([], ["fromm"])


@pytest.mark.rule("DM-053")
@pytest.mark.parametrize(("before", "ending", "fire_in_c"), [(4, None, 1), (5, ("lost", "ship_exploded"), 0)])
def test_kegs_and_rooms_count_alike_and_the_seventh_loses_at_once(before, ending, fire_in_c):
    game = Position()
    game.state.explosions = before
    game.room("A", fire=3, keg=(4, "E"))
    game.fires(B=5)

    game.revenge("red_3")

    assert (game.state.explosions, game.ending, game["C"].fire) == (before + 2, ending, fire_in_c)


@pytest.mark.rule("DM-105")
def test_the_explosions_variant_starts_the_count_higher():
    for count in (1, 6):
        assert new_game(starting_explosions=count).view()["explosions"] == {"count": count, "limit": 7}
    with pytest.raises(ValueError, match="starting_explosions"):
        new_game(starting_explosions=7)


@pytest.mark.rule("DM-052")
def test_rooms_are_sealed_after_the_cards_fire_and_before_its_skeletons():
    game = Position("A-B-C-D")
    game.room("A", fire=3, keg=(4, "E"))
    game.fires(B=5)
    game.put("D", "skeleton_3")
    anne = game.pirate(at="C")

    game.revenge("both_3")

    assert (anne.dead, game.told("skeleton.moved"), game.lying_in("D")) == (True, [], [])


@pytest.mark.rule("DM-049")
def test_deckhands_do_not_spread_into_an_exploded_room():
    game = Position()
    game.room("B", trapdoor=True, deckhands=1)
    game.room("C", exploded=True)

    game.revenge("yellow_2")

    assert (game["A"].deckhands, game["C"].deckhands) == (1, 0)


@pytest.mark.rule("DM-045", "DM-049")
def test_a_keg_facing_an_exploded_room_in_the_west_turns_to_the_north():
    game = Position(STAR)
    game.dinghy("D")
    game.room("B", exploded=True)
    game.room("C", fire=2, keg=(3, "W"))

    game.revenge("red_2")

    assert game.listed("fire.rose", "place") == ["C", "D"]


@pytest.mark.rule("DM-046")
def test_no_blast_sets_off_a_spent_keg():
    game = Position()
    game.room("B", fire=2, keg=(3, "W", True))
    game.fires(C=5)

    game.revenge("red_5")

    assert (game.each("fire"), game.state.explosions) == ({"A": 0, "B": 3}, 1)


@pytest.mark.rule("DM-048")
def test_a_keg_that_a_blast_sets_off_strikes_before_the_blast_goes_on():
    game = Position("A-B-C-D")
    game.room("B", fire=1, keg=(2, "W"))
    game.fires(C=5)

    game.revenge("red_5")

    assert game.listed("fire.rose", "place") == ["C", "B", "A", "D"]


@pytest.mark.rule("DM-049", "DM-069", "DM-070")
def test_neither_a_skeleton_nor_a_pirate_is_driven_into_an_exploded_room():
    game = Position()
    game.room("C", exploded=True)
    game.put("B", "skeleton_5")
    anne = game.pirate(at="A")
    game.script_dice(4, 6)

    game.walk(anne, "B")

    assert game.places(anne, "repel") == game.places(anne, "retreat") == {"A"}


@pytest.mark.rule("DM-052")
def test_one_explosion_seals_every_group_that_it_cuts_off_and_each_only_once():
    game = Position(STAR)
    game.fires(C=5)
    game.put("E", "treasure")
    anne, mary = game.pirate(at="B"), game.pirate(at="D")

    game.revenge("red_5")
    game.end_turn()

    assert game.listed("rooms.sealed", "places") == [["F"], ["E"], ["D"]]
    assert (anne.dead, mary.dead, game.state.destroyed) == (False, True, 1)


@pytest.mark.rule("DM-052")
def test_an_exit_whose_room_has_exploded_saves_nobody():
    game = Position()
    game.fires(A=5)
    anne = game.pirate(at="C")

    game.revenge("red_5")

    assert (game.listed("rooms.sealed", "places"), anne.dead) == ([["B", "C"]], True)


@pytest.mark.rule("DM-053", "DM-105")
def test_a_keg_that_is_the_seventh_explosion_loses_before_its_blast():
    game = Position(starting_explosions=6)
    game.room("A", fire=3, keg=(4, "E"))

    game.revenge("red_3")

    assert (game.ending, game["B"].fire) == (("lost", "ship_exploded"), 0)


@pytest.mark.rule("DM-044", "DM-047")
@pytest.mark.parametrize(("source", "target"), [("red", "yellow"), ("yellow", "red")])
@pytest.mark.parametrize(("fire", "keg"), [(4, (5, "W")), (5, None)], ids=["keg", "room"])
def test_a_blast_takes_no_heed_of_colour(source, target, fire, keg):
    game = Position()
    game.room("C", colour=source, fire=fire, keg=keg)
    game.room("B", colour=target, fire=2)

    game.revenge(f"{source}_{fire}")

    assert game["B"].fire == 3


@pytest.mark.rule("DM-049")
def test_nobody_walks_or_runs_into_an_exploded_room_from_the_boat():
    game = Position()
    game.dinghy("C")
    game.room("A", exploded=True)

    assert game.places(0, "walk") == {"C"}
    assert [(run["via_place"], run["place"]) for run in game.offered(0, "run")] == [("C", "B")]
