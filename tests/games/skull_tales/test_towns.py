"""Doors, buildings, streets and roofs."""

import pytest

from tests.games.skull_tales.plain import (
    BEHAVIOUR,
    FLAG_HOLDS,
    GUN,
    HIT,
    IDLE,
    MISS,
    SPAWN,
    ally,
    blows,
    enemies_play,
    other_class,
    pirate,
    plain,
    play,
    struck,
)
from tests.games.skull_tales.position import always, spawn_table, text

ROOFS = "RR..RR.RR RR..RR.RR ........."
"""Roofs 0,0, 4,0 and 7,0, with gaps of 2 and 1."""
ONE_ROOF = "RR.... RR.... ......"
WINS, TIES = (4, 1, 1, 1, 1, 1), (4, 1, 1, 4, 1, 1)


def _doors(game):
    return [door["state"] for door in game.view()["adventure"]["doors"]]


def _explore_into(game, explorer, rows, *dice, **tile):
    game.adventure.piles["main"] = [game.tile("new", rows, exits="0,0w", **tile)]
    play(game, explorer, "explore", *dice)


@pytest.mark.rule("ST-188")
def test_town_doors_start_closed_unless_the_chapter_opens_or_locks_them():
    game = plain("..", exits="1,0e")
    rooms = {
        name: {"tile": "new", "squares": [f"{x},1"], "room": True} for x, name in enumerate(["jail", "hut", "inn"])
    }
    key = {"name": text("Unlock"), "effects": [{"do": "doors", "at": "jail", "to": "open"}]}
    game.chapter(places=rooms, locked=["jail"], open=["inn"], tasks={"unlock": key})
    dog = pirate(game, "1,0")

    _explore_into(game, dog, "... HHH", SPAWN, setting="town", doors="0,0s 1,0s 2,0s", walls="0,1e 1,1e")
    assert (_doors(game), game.barred(dog, "open"), game.offered(dog, "open")) == (
        ["locked", "closed", "open"],
        ["locked"],
        [],
    )

    play(game, dog, "task", SPAWN)
    assert (_doors(game)[0], "2,1" in game.moves(dog)) == ("open", True)


@pytest.mark.rule("ST-189", "ST-191")
@pytest.mark.parametrize(("letter", "flag"), [*((letter, 17) for letter in "CBTIMS"), ("H", 18)])
def test_a_named_building_advances_the_flag_and_any_room_spawns_when_first_opened_and_not_again(letter, flag):
    game = plain(f".. {letter}.", setting="town", doors="0,0s 1,0s")
    dog = pirate(game, "0,0")

    play(game, dog, "open", SPAWN)
    assert game.adventure.flag == flag
    game.choose(dog, "move", square="1,0")
    play(game, dog, "open")
    play(game, dog, "move", square="1,1")

    assert game.adventure.flag == flag


@pytest.mark.rule("ST-190")
@pytest.mark.parametrize("setting", ["town", "cemetery", "cellar", "crypt", "dungeon"])
@pytest.mark.parametrize("how", ["explored", "laid by the story"])
def test_a_town_or_special_tile_advances_the_flag_1_in_all(setting, how):
    game = plain("..", exits="1,0e")
    dog = pirate(game, "1,0")

    if how == "explored":
        _explore_into(game, dog, "...", SPAWN, setting=setting)
    else:
        lay = {"do": "lay", "tile": game.tile("new", "...", setting=setting), "x": 5}
        game.chapter(tasks={"dig": {"name": text("Dig"), "effects": [lay]}})
        game.choose(dog, "task")

    assert (len(game.adventure.tiles), game.adventure.flag) == (2, 17)


@pytest.mark.rule("ST-191")
def test_each_street_spawns_by_itself_when_first_entered():
    game = plain("..", exits="1,0e")
    game.chapter(spawns=spawn_table({}))
    dog = pirate(game, "1,0", sheet={"ap": 9})

    _explore_into(game, dog, "....... ..#####", SPAWN, setting="town", streets="1,0e")
    (first,) = game.adventure.enemies
    assert first.square in ("3,0", "2,1", "3,1")
    game.adventure.enemies.clear()
    game.choose(dog, "destiny_action")
    game.choose(dog, "move", square="3,0")

    play(game, dog, "move", SPAWN, square="6,0")
    assert (dog.square, [enemy.square for enemy in game.adventure.enemies]) == ("4,0", ["8,0"])
    play(game, dog, "move", square="3,0")
    play(game, dog, "move", square="4,0")
    assert len(game.adventure.enemies) == 1


@pytest.mark.rule("ST-191")
def test_a_rooms_chapter_enemies_wait_for_its_door_and_replace_the_roll():
    game = plain("..", exits="1,0e")
    game.chapter(places={"den": {"tile": "new", "squares": ["1,0"], "room": True}}, garrisons={"den": [{"count": 2}]})
    dog = pirate(game, "1,0")

    _explore_into(game, dog, ".HHHH", SPAWN, setting="town", doors="0,0e")
    assert game.adventure.enemies == []
    play(game, dog, "open")

    assert sorted(enemy.square for enemy in game.adventure.enemies) == ["5,0", "6,0"]


@pytest.mark.rule("ST-192")
@pytest.mark.parametrize(("figures", "room"), [(3, True), (4, False)])
def test_a_roof_is_one_square_for_four_figures(figures, room):
    game = plain(ONE_ROOF, setting="town")
    climber = pirate(game, "2,1")
    pirate(game, "0,0")
    for _ in range(figures - 1):
        game.enemy("0,0")

    assert [option["square"] for option in game.offered(climber, "climb")] == ["0,0"] * room


@pytest.mark.rule("ST-192")
def test_everyone_on_a_roof_is_adjacent():
    game = plain(ONE_ROOF, setting="town")
    dog = pirate(game, "0,0", hands=("sword", "pistol"))
    thugs = [game.enemy("0,0") for _ in range(3)]
    assert [(each["target"], each["mode"]) for each in game.offered(dog, "attack")] == [
        (each.id, "melee") for each in thugs
    ]
    assert set(game.barred(dog, "climb")) == {"engaged"}

    play(game, dog, "end_turn", *HIT * 3)

    assert dog.damage == 3


@pytest.mark.rule("ST-193")
@pytest.mark.parametrize(("roof", "dice"), [("7,0", (3, 3, 2)), ("0,0", (3, 3, 3))])
def test_a_jump_between_roofs_needs_a_success_for_each_square_of_the_gap_and_one_more(roof, dice):
    game = plain(ROOFS, setting="town")
    dog = pirate(game, "4,0")

    play(game, dog, "jump", *dice, square=roof)

    assert (dog.square, dog.damage, game.turn.ap) == (roof, 0, 4)


@pytest.mark.rule("ST-193")
@pytest.mark.parametrize(("roof", "dice"), [("7,0", (6, 2, 2)), ("0,0", (6, 6, 2))])
def test_a_jumper_who_falls_short_lands_knocked_down_beside_the_roof_it_left_and_its_turn_ends(roof, dice):
    game = plain(ROOFS, setting="town")
    dog, other = pirate(game, "4,0"), pirate(game, "0,2")

    play(game, dog, "jump", *dice, square=roof)

    assert dog.square in {"3,0", "3,1", "6,0", "6,1", "4,2", "5,2"}
    assert (dog.damage, dog.prone, game.turn.character) == (1, True, other.id)


@pytest.mark.rule("ST-194")
@pytest.mark.parametrize(("agility", "roofs"), [(2, {"7,0"}), (3, {"0,0", "7,0"})])
def test_a_grappling_hook_skips_the_roll_as_far_as_the_pirates_agility(agility, roofs):
    game = plain(ROOFS, setting="town")
    dog = pirate(game, "4,0", cards=["grappling_hook", "rope"], sheet={"agi": agility})
    hook = game.card(dog, "grappling_hook")
    assert {(each["square"], each["aid"]) for each in game.offered(dog, "jump") if each["aid"] != "none"} == {
        (roof, hook.id) for roof in roofs
    }

    play(game, dog, "jump", square="7,0", aid=hook.id)

    assert (dog.square, hook in dog.cards) == ("7,0", True)


@pytest.mark.rule("ST-195")
def test_a_roof_is_safe_from_the_street_and_shoots_at_the_street_and_at_other_roofs():
    game = plain(ROOFS, setting="town")
    below, above = pirate(game, "6,0", hands=("sword", "pistol")), pirate(game, "4,0", hands=("sword", "pistol"))
    in_the_street, on_a_roof = game.enemy("3,1"), game.enemy("7,0")
    assert not game.offered(below, "attack", target=on_a_roof.id)

    game.end_turn(below)

    attacks = [(each["target"], each["mode"]) for each in game.offered(above, "attack")]
    assert attacks == [(in_the_street.id, "ranged"), (on_a_roof.id, "ranged")]


@pytest.mark.rule("ST-195")
def test_an_enemy_cannot_attack_a_roof_from_the_street_and_only_shoots_down_from_one():
    game = plain(ROOFS, setting="town")
    pirate(game, "0,0")
    below = pirate(game, "8,2")
    game.enemy("2,0", ranged=GUN, behaviour=always({"move": "none"}))
    sniper = game.enemy("7,0")

    enemies_play(game, BEHAVIOUR, BEHAVIOUR, 1)

    assert blows(game) == [(sniper.id, below.id, "ranged")]


@pytest.mark.rule("ST-196")
@pytest.mark.parametrize(("prey", "start", "end"), [("0,0", "4,0", "0,0"), ("5,0", "0,0", "4,0")], ids=["up", "down"])
def test_an_enemy_climbs_for_one_step(prey, start, end):
    game = plain("RR....", setting="town")
    dog = pirate(game, prey)
    thug = game.enemy(start, move=3)

    enemies_play(game, BEHAVIOUR, *MISS)

    assert (thug.square, struck(game)) == (end, [dog.id])


@pytest.mark.rule("ST-196", "ST-127")
@pytest.mark.parametrize("up_there", [None, "ko", "hidden"])
def test_an_enemy_walks_round_a_roof_with_nobody_on_it_to_fight(up_there):
    game = plain(".RRRR. .RRRR. ......", setting="town")
    pirate(game, "0,0")
    if up_there:
        lodger = pirate(game, "1,0", hidden=up_there == "hidden")
        if up_there == "ko":
            game.knock_out(lodger)
    thug = game.enemy("5,0", move=3)

    enemies_play(game, BEHAVIOUR, *[FLAG_HOLDS] * (up_there == "ko"))

    assert thug.square == "4,2"


def _full_roof(*, roof_brawls=True, move=3):
    game = plain("RR....", setting="town", roof_brawls=roof_brawls)
    rich = pirate(game, "0,0", prestige=1)
    for _ in range(3):
        pirate(game, "0,0")
    return game, rich, game.enemy("4,0", move=move, behaviour=always({"target": "most_prestige"}))


@pytest.mark.rule("ST-197")
def test_an_enemy_that_wins_the_fight_for_a_full_roof_throws_its_target_down_beside_it():
    game, rich, thug = _full_roof()

    enemies_play(game, BEHAVIOUR, *WINS)

    assert (thug.square, thug.damage, blows(game)) == ("2,0", 0, [])
    assert (rich.square, rich.damage, game.turn.character, game.turn.rooted) == ("3,0", 1, rich.id, True)


@pytest.mark.rule("ST-197")
def test_an_enemy_that_loses_it_is_knocked_down_for_1_damage():
    game, rich, thug = _full_roof()

    enemies_play(game, BEHAVIOUR, *TIES)

    assert (thug.square, thug.damage, thug.prone, rich.square, rich.damage) == ("2,0", 1, True, "0,0", 0)


@pytest.mark.rule("ST-197")
@pytest.mark.parametrize("why_not", [{"roof_brawls": False}, {"move": 2}])
def test_that_fight_needs_the_option_and_a_point_of_move(why_not):
    game, rich, thug = _full_roof(**why_not)

    enemies_play(game, BEHAVIOUR)

    assert (thug.square, rich.square) == ("2,0", "0,0")


@pytest.mark.rule("ST-197")
@pytest.mark.parametrize("role", ["pirate", "ally"])
@pytest.mark.parametrize("wins", [True, False])
def test_a_character_fights_for_a_full_roof_for_2_ap_or_an_action_and_takes_the_place_it_wins(role, wins):
    game = plain("RR....", setting="town", roof_brawls=True)
    climber = pirate(game, "2,0") if role == "pirate" else pirate(game, "5,0", done=True)
    if role == "ally":
        climber = ally(game, "2,0")
    game.corpse("2,0")
    thug, *_ = [other_class(game, "guard", "0,0", behaviour=IDLE) for _ in range(4)]

    play(game, climber, "storm", *(WINS if wins else TIES), target=thug.id)

    winner, loser = (climber, thug) if wins else (thug, climber)
    assert (winner.square, winner.damage, loser.square, loser.damage, loser.prone) == (
        "0,0",
        0,
        "3,0" if wins else "2,0",
        1,
        True,
    )
    assert (game.turn.ap, game.turn.actions) == ((4 - climber.damage, 0) if role == "pirate" else (0, 1))


@pytest.mark.rule("ST-197")
def test_without_the_option_a_full_roof_cannot_be_stormed():
    game = plain("RR....", setting="town")
    climber = pirate(game, "2,0")
    for _ in range(4):
        game.enemy("0,0")

    assert not {"storm", "climb"} & game.verbs(climber)


@pytest.mark.rule("ST-191")
def test_a_door_that_opens_onto_a_street_leaves_it_unspawned_until_it_is_entered():
    game = plain("H..", setting="town", doors="0,0e")
    game.chapter(spawns=spawn_table({}))
    game.adventure.opened = ["0,0"]
    dog = pirate(game, "0,0")

    play(game, dog, "open")
    assert game.adventure.enemies == []
    play(game, dog, "move", SPAWN, square="1,0")

    assert [enemy.square for enemy in game.adventure.enemies] == ["2,0"]


@pytest.mark.rule("ST-054", "ST-061")
def test_a_runner_who_climbs_away_from_an_enemy_takes_its_blow():
    game = plain(ONE_ROOF, setting="town")
    dog = pirate(game, "2,0")
    game.enemy("3,0")
    game.choose(dog, "run")

    play(game, dog, "climb")

    assert (dog.square, dog.damage) == ("0,0", 1)
