from app.engine.grids import regions, shortest_paths, steps_from

# A diamond with a tail, and an island.
DOORS = {"a": "bc", "b": "ad", "c": "ad", "d": "bce", "e": "d", "x": "y", "y": "x"}


def test_steps_are_counted_from_the_nearest_source_and_listed_nearest_first():
    assert list(steps_from("ae", DOORS.get).items()) == [("a", 0), ("e", 0), ("b", 1), ("c", 1), ("d", 1)]
    assert steps_from([], DOORS.get) == {}


def test_of_two_shortest_paths_the_first_neighbour_wins():
    assert shortest_paths("a", DOORS.get, 9)["e"] == ("b", "d", "e")
    assert shortest_paths("a", lambda cell: reversed(DOORS[cell]), 9)["e"] == ("c", "d", "e")


def test_no_path_is_longer_than_asked():
    assert shortest_paths("a", DOORS.get, 2) == {"a": (), "b": ("b",), "c": ("c",), "d": ("b", "d")}
    assert shortest_paths("a", DOORS.get, 0) == shortest_paths("a", DOORS.get, -1) == {"a": ()}


def test_regions_are_joined_by_their_members_alone():
    assert list(regions("yabcex", DOORS.get)) == [("y", "x"), ("a", "b", "c"), ("e",)]
