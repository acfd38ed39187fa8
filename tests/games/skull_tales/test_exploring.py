"""Exploring, and the enemies that appear."""

import pytest

from tests.games.skull_tales.position import position, spawn_table, text

OPEN = "..... " * 5


def _at_the_exit(rows=OPEN, *, exits="0,2w", spawns=(), setting="island", **lines):
    """The Sea Dog stands at the east exit of a 5x5 field, and the pile holds one tile, `new`."""
    game = position(OPEN, exits="4,2e 2,0n")
    game.adventure.piles["main"] = [game.tile("new", rows, exits=exits, setting=setting, **lines)]
    game.chapter(spawns=spawn_table(*spawns))
    return game, game.pirate("sea_dog", "4,2", sheet={"ap": 6})


def _explores(game, explorer, *dice):
    game.script_dice(*dice)
    game.choose(explorer, "explore")
    if game.offered(explorer, "lay"):
        game.choose(explorer, "lay", turns=0, x=5, y=0)


def _squares(game):
    return [enemy.square for enemy in game.adventure.enemies]


def _exits(game):
    return {(way["square"], way["side"]): way["state"] for way in game.view()["adventure"]["exits"]}


@pytest.mark.rule("ST-106")
def test_explore_costs_1_advances_the_flag_and_draws_from_the_pile_named_for_that_exit():
    game, dog = _at_the_exit()
    game.adventure.piles["other"] = [game.tile("elsewhere", OPEN, exits="0,2w 4,2e")]
    game.adventure.leads["field"] = "other"

    _explores(game, dog, 1)

    assert (game.turn.ap, game.adventure.flag, game.adventure.tiles[-1].id) == (5, 17, "elsewhere")
    assert game.adventure.piles == {"main": ["new"], "other": []}
    assert "explore" not in game.verbs(dog), "that exit is now connected"


@pytest.mark.rule("ST-106")
def test_explore_needs_an_exit_square_and_a_marker():
    game, dog = _at_the_exit()
    game.adventure.piles["main"].clear()
    assert (game.offered(dog, "explore"), game.barred(dog, "explore")) == ([], ["no_markers"])

    game, dog = _at_the_exit()
    game.choose(dog, "move", square="4,1")
    assert not game.offered(dog, "explore")


@pytest.mark.rule("ST-107")
def test_the_explorer_picks_a_placement_that_faces_the_exit_without_overlap_and_steps_on_first():
    game, dog = _at_the_exit(exits="0,2w 0,0n 4,4e", spawns=[{}])
    game.lay(game.tile("rock", ".", exits="0,0s"), 7, -1)
    game.script_dice(1)

    game.choose(dog, "explore")
    assert {(option["x"], option["y"], option["turns"]) for option in game.offered(dog)} == {(5, 0, 0), (5, 2, 2)}
    assert game.view()["adventure"]["drawn_tile"] == "new"
    game.choose(dog, "lay", turns=2)

    keys = [event.key.removeprefix("skull-tales.event.") for event in game.events]
    assert dog.square == "5,2" and keys.index("moved") < keys.index("spawned")
    assert _exits(game)["4,2", "east"] == _exits(game)["5,2", "west"] == "connected"


@pytest.mark.rule("ST-107")
def test_where_the_corner_allows_it_the_explorer_may_step_on_diagonally():
    game = position(".. ..", exits="1,0e 1,1e")
    game.adventure.piles["main"] = [game.tile("new", ".. ..", exits="0,0w 0,1w")]
    dog = game.pirate("sea_dog", "1,0")

    game.choose(dog, "explore")
    game.choose(dog, "lay", y=0)

    assert [option["square"] for option in game.offered(dog)] == ["2,0", "2,1"]


@pytest.mark.rule("ST-108")
def test_facing_exits_connect_and_an_exit_facing_a_closed_edge_is_a_dead_end():
    game, dog = _at_the_exit(exits="0,2w 1,0n 3,0n")
    game.lay(game.tile("old", ".....", exits="1,0s 2,0s"), 5, -1)

    _explores(game, dog, 1)

    exits = _exits(game)
    assert exits["6,0", "north"] == exits["6,-1", "south"] == "connected"
    assert exits["8,0", "north"] == exits["7,-1", "south"] == "dead_end"
    assert game.moves(dog)["6,-1"] == 3 and game.moves(dog)["8,-1"] == 5


@pytest.mark.rule("ST-109")
def test_a_tile_that_fits_nowhere_makes_a_dead_end_and_goes_back_for_one_flag_space_in_all():
    game, dog = _at_the_exit()
    game.lay(game.tile("rock", ".", exits="0,0s"), 7, 2)

    _explores(game, dog)

    assert (dog.square, game.adventure.flag, game.adventure.piles["main"]) == ("4,2", 17, ["new"])
    assert _exits(game)["4,2", "east"] == "dead_end" and "explore" not in game.verbs(dog)


@pytest.mark.rule("ST-110")
def test_a_named_tile_triggers_its_episode_and_its_garrison_replaces_the_spawn_roll():
    game, dog = _at_the_exit(spawns=[{"count": 4}])
    game.chapter(
        episodes=game.episodes("found"),
        triggers={"found": {"when": "tile_revealed", "at": "new", "effects": [{"do": "read", "episode": "found"}]}},
        places={"post": {"tile": "new", "squares": ["2,1"]}},
        garrisons={"new": [{"enemy": "officer", "at": "post"}]},
    )
    assert game.view()["adventure"]["journal"] == []

    _explores(game, dog)

    assert [each["id"] for each in game.view()["adventure"]["journal"]] == ["found"]
    assert [(enemy.type, enemy.square) for enemy in game.adventure.enemies] == [("officer", "7,1")]


@pytest.mark.rule("ST-111")
@pytest.mark.parametrize(
    ("face", "compass", "expected"),
    [(3, 1, []), (4, 1, ["thug"]), (3, 2, ["redcoat"]), (6, 3, ["officer", "thug", "thug"])],
)
def test_one_die_on_the_spawn_table_in_the_compasss_column_places_enemies_in_order(face, compass, expected):
    game, dog = _at_the_exit()
    game.chapter(
        spawns=[
            {"rolls": [1, 2, 3], "by_compass": [[], [{"enemy": "redcoat"}], []]},
            {"rolls": [4, 5, 6], "by_compass": [[{}], [], [{"enemy": "officer"}, {"count": 2}]]},
        ]
    )
    game.adventure.compass = compass

    _explores(game, dog, face)

    assert [told["type"] for told in game.told("spawned")] == expected


@pytest.mark.rule("ST-112")
def test_enemies_take_the_other_exits_farthest_first_then_gather_round_the_first():
    game, dog = _at_the_exit(exits="0,2w 1,0n 4,4e 3,0n", spawns=[{"count": 7}])

    _explores(game, dog, 1)

    assert _squares(game)[:3] == ["9,4", "8,0", "6,0"]
    assert set(_squares(game)[3:6]) == {"8,3", "9,3", "8,4"}
    assert _squares(game)[6] in {"7,2", "8,2", "9,2", "7,3", "7,4"}


@pytest.mark.rule("ST-112")
def test_no_enemy_comes_by_the_exit_entered_even_when_the_explorer_is_not_on_it():
    game, dog = _at_the_exit(exits="0,2w 4,2e", spawns=[{"enemy": "thug", "count": 2}])
    game.enemy("3,2")
    dog.damage = game.stats(dog)["life"] - 1
    game.pirate("cook", "0,0")
    game.choose(dog, "run")

    _explores(game, dog, 1)

    _, first, second = _squares(game)
    assert (dog.ko, dog.square, first) == (True, "4,2", "9,2")
    assert second in ("8,1", "8,2", "8,3", "9,1", "9,3")


def _at_the_door(doors):
    game = position(".H.... ...... .....H", doors=doors, walls="0,1e 0,2e 3,0e 3,1e 3,2e")
    game.chapter(spawns=spawn_table({"count": 2}))
    dog = game.pirate("sea_dog", "0,0")
    game.script_dice(1)
    return game, dog


@pytest.mark.rule("ST-111", "ST-113")
@pytest.mark.parametrize("far_door", ["closed", "open"])
def test_in_a_room_the_squares_before_its_other_doors_are_the_exits_and_only_it_gets_enemies(far_door):
    game, dog = _at_the_door("0,0e 3,0e 3,2e")
    game.adventure.doors["3,2/4,2"] = far_door

    game.choose(dog, "open")

    assert (sorted(_squares(game)), len(game.told("roll.spawn"))) == (["3,0", "3,2"], 1)


@pytest.mark.rule("ST-114")
def test_with_no_other_exit_or_door_enemies_stand_farthest_from_whoever_revealed_the_place():
    game, dog = _at_the_door("0,0e")
    game.pirate("cook", "0,2")
    game.choose(dog, "open")
    assert _squares(game) == ["3,0", "3,1"]

    game, dog = _at_the_exit("..... ....# ....# ....# ....#", spawns=[{"count": 2}])
    _explores(game, dog, 1)
    assert _squares(game) == ["9,0", "8,0"]


@pytest.mark.rule("ST-115")
def test_a_card_that_names_no_enemy_brings_the_chapters_stray():
    game = position()
    game.chapter(stray="mummy")
    dog = game.pirate("sea_dog", "0,0", sheet={"per": 2})
    game.on_top("search", "sleeping_sentry")
    game.script_dice(6, 6)

    game.choose(dog, "search")

    assert [(enemy.type, enemy.square) for enemy in game.adventure.enemies] == [("mummy", "1,0")]


@pytest.mark.rule("ST-116")
def test_a_spawn_places_what_the_box_allows_and_advances_the_flag_once_per_class_left_short():
    game, dog = _at_the_exit(spawns=[{"enemy": "officer", "count": 4}, {"count": 2}, {"enemy": "mummy", "count": 3}])
    game.enemy("0,0", "officer")

    _explores(game, dog, 1)

    assert [told["type"] for told in game.told("spawned")] == ["officer", "thug", "thug", "mummy", "mummy"]
    assert game.adventure.flag == 18 - 1 - 2


def test_a_band_may_wait_for_a_larger_party_and_a_named_foe_always_finds_a_figure():
    game, dog = _at_the_exit(spawns=[{"party": 2}, {"enemy": "boss"}])
    game.chapter(foes={"boss": {"name": text("Boss"), "like": "officer"}})
    game.enemy("0,0", "officer")
    game.enemy("0,1", "officer")

    _explores(game, dog, 1)

    assert [told["foe"] for told in game.told("spawned")] == ["boss"] and game.adventure.flag == 17


@pytest.mark.rule("ST-116")
def test_an_ambush_on_every_pirate_is_one_spawn():
    game = position()
    game.define("enemies", "thug", figures=1)
    for kind, square in (("sea_dog", "0,0"), ("cook", "5,5"), ("gunner", "9,9")):
        game.pirate(kind, square, hands=(None, None))
    game.on_top("events", "ambush_2")
    game.event_phase()
    game.script_dice(1, 1, 1)

    assert (len(game.told("spawned")), game.adventure.flag) == (1, 17)


def test_placements_that_look_alike_are_offered_once():
    game, dog = _at_the_exit(".~... ..... ..... ..... ...~.", exits="0,2w 4,2e 2,0n 2,4s")

    game.choose(dog, "explore")

    assert len(game.offered(dog, "lay")) == 2


def test_what_waits_in_a_room_is_unseen_until_it_is_opened_which_cannot_be_undone_freely():
    game = position("..H", doors="1,0e")
    chest = {"tile": "field", "squares": ["2,0"], "name": text("Chest")}
    game.chapter(
        places={"chest": chest},
        garrisons={"chest": []},
        tasks={"rifle": {"name": text("Rifle"), "at": "chest", "effects": []}},
    )
    dog = game.pirate("sea_dog", "1,0")

    def marked():
        return [place["id"] for place in game.view()["adventure"]["places"]]

    assert marked() == []
    game.choose(dog, "open")
    assert marked() == ["chest"] and game.changes[-1].revealed
    game.choose(dog, "task")
    assert marked() == []


def test_opening_a_door_onto_a_street_does_not_spawn_it_before_it_is_entered():
    game = position("H..", doors="0,0e", setting="town")
    game.adventure.opened = ["0,0"]
    dog = game.pirate("sea_dog", "0,0")

    game.choose(dog, "open")
    assert not game.told("roll.spawn")
    game.script_dice(1)
    game.choose(dog, "move", square="1,0")
    assert game.told("roll.spawn")


@pytest.mark.rule("ST-114")
def test_farthest_is_measured_from_the_opener_and_not_from_the_doorway():
    """0,1 and 3,4 are both 3 squares from the doorway, but 3,4 is 4 from the opener."""
    game = position("###. HHHH ###H ###H ###H", setting="town", doors="3,0s")
    game.chapter(spawns=spawn_table({"enemy": "thug"}))
    dog = game.pirate("sea_dog", "3,0")
    game.script_dice(1)

    game.choose(dog, "open")

    assert _squares(game) == ["3,4"]
