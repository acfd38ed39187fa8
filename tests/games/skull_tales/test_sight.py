"""Range and line of sight."""

from fractions import Fraction
from itertools import product
from random import Random

import pytest

from app.games.skull_tales.adventure.board import board_of
from app.games.skull_tales.adventure.sight import clear_lines
from app.games.skull_tales.adventure.state import Boon
from app.games.skull_tales.schema.effects import Bonus
from tests.games.skull_tales.position import always, position

SHOOTS = {"ranged": {"dice": 1, "range": 9}, "behaviour": always({"move": "none", "attack": "ranged"})}


def _archer(rows, square="0,0", reach=9, **lines):
    game = position(rows, **lines)
    game.define("cards", "bow", deck="equipment", hands=1, weapon={"family": "bow", "ranged": 2, "range": reach})
    return game, game.pirate("sea_dog", square, hands=("bow", None))


def _dice(game, archer, enemy):
    """0 if there is no shot."""
    return sum(option["dice"] for option in game.offered(archer, "attack", target=enemy.id, mode="ranged"))


def _shoots(rows, origin, target, **more):
    game, archer = _archer(rows, origin, **more)
    return _dice(game, archer, game.enemy(target)) > 0


@pytest.mark.rule("ST-072")
def test_range_is_counted_in_eight_directions_and_through_obstacles():
    assert _shoots("..... " * 5, "0,0", "3,3", reach=3)
    assert not _shoots("..... " * 5, "0,0", "4,1", reach=3)
    game, archer = _archer(".#. .#. ...", reach=2)
    game.enemy("2,0")
    assert game.barred(archer, "attack") == ["no_sight"]


@pytest.mark.rule("ST-072")
def test_a_chasm_or_a_roof_counts_as_one_square():
    assert _shoots(".333.", "0,0", "4,0", reach=2)
    assert not _shoots(".333..", "0,0", "5,0", reach=2)
    assert _shoots(".33.44.", "0,0", "6,0", reach=4)
    assert _shoots("RRR..", "0,0", "4,0", reach=2)
    assert _shoots("R.RRR.R", "0,0", "6,0", reach=4)
    assert not _shoots("R.RRR.R", "0,0", "6,0", reach=3)


@pytest.mark.rule("ST-073")
def test_sight_needs_one_corner_whose_segment_crosses_nothing():
    assert _shoots(".#. ... ...", "0,0", "2,1")
    assert not _shoots("... .#. ...", "0,1", "2,1")
    assert not _shoots("...", "0,0", "2,0", walls="1,0e")
    assert not _shoots("...", "0,0", "2,0", doors="1,0e")


@pytest.mark.rule("ST-073")
def test_a_segment_that_only_touches_a_corner_is_blocked():
    assert not _shoots("..#. .... .#.. ....", "0,0", "3,3", walls="0,0e 0,0s")
    assert not _shoots(".... ..#. .#.. ....", "0,0", "3,3")
    assert _shoots(".... ..#. .... ....", "0,0", "3,3")


@pytest.mark.rule("ST-073")
@pytest.mark.parametrize(("target", "seen"), [("3,0", True), ("3,2", False)])
def test_sight_passes_between_tiles_through_connected_exits_only(target, seen):
    game, archer = _archer(".. .. ..", exits="1,0e")
    game.lay(game.tile("next", ".. .. ..", exits="0,0w"), 2, 0)
    archer.square = f"0,{target[-1]}"

    assert (_dice(game, archer, game.enemy(target)) > 0) is seen


@pytest.mark.rule("ST-074")
def test_the_starting_corner_may_touch_an_obstacle_but_a_continuous_wall_is_never_seen_through():
    assert _shoots(".# .. ..", "0,0", "1,2")
    assert _shoots(".#. ...", "0,0", "2,1")
    assert not _shoots(".#. #.. ...", "0,0", "2,2")
    assert not _shoots("... ... ...", "0,1", "2,2", walls="0,0e 0,1e 0,2e")
    assert _shoots("^.. ...", "0,0", "2,1")


def _meets(start, end, box):
    """Whether a segment, its start aside, touches a closed square: by clipping, in exact fractions."""
    low, high = Fraction(0), Fraction(1)
    for origin, goal, side in zip(start, end, box, strict=True):
        first, second = sorted(Fraction(edge - origin) / (goal - origin) for edge in (side, side + 1))
        low, high = max(low, first), min(high, second)
    return low <= high and high > 0


def test_sight_agrees_with_plain_geometry_on_random_maps():
    chance = Random(7)
    for _ in range(6):
        rocks = {(chance.randrange(7), chance.randrange(7)) for _ in range(9)}
        board = board_of(position(" ".join("".join(".#"[(x, y) in rocks] for x in range(7)) for y in range(7))).table)
        free = [cell for cell in product(range(7), repeat=2) if cell not in rocks]
        for (x, y), (i, j) in (chance.sample(free, 2) for _ in range(150)):
            centre = (i + Fraction(1, 2), j + Fraction(1, 2))
            expected = set()
            for corner in product((x, x + 1), (y, y + 1)):
                first = (corner[0] - (centre[0] < corner[0]), corner[1] - (centre[1] < corner[1]))
                pinched = first[0] != x and first[1] != y and {(first[0], y), (x, first[1])} <= rocks
                if not pinched and not any(_meets(corner, centre, rock) for rock in rocks):
                    expected.add(corner)
            assert {line.segment[:2] for line in clear_lines(board, f"{x},{y}", f"{i},{j}")} == expected


@pytest.mark.rule("ST-075")
def test_an_enemy_blocks_a_characters_segment_that_passes_through_its_square_not_one_that_grazes_it():
    game, archer = _archer(".....")
    near, behind = game.enemy("2,0"), game.enemy("4,0")
    assert (_dice(game, archer, near), _dice(game, archer, behind)) == (3, 0)

    game, archer = _archer(".... " * 4)
    game.enemy("2,1")
    game.enemy("1,2")
    assert _dice(game, archer, game.enemy("3,3")) == 3


@pytest.mark.rule("ST-076")
@pytest.mark.parametrize("friends", [1, 2, 3])
def test_each_character_on_the_segment_takes_a_die_and_with_none_left_there_is_no_shot(friends):
    game, archer = _archer(".....")
    for x, kind in enumerate(["cook", "gunner", "lookout"][:friends], 1):
        game.pirate(kind, f"{x},0")

    assert _dice(game, archer, game.enemy("4,0")) == 3 - friends
    assert game.barred(archer, "attack") == ["hindered"] * (friends == 3)


@pytest.mark.rule("ST-076")
def test_the_best_corner_is_used():
    game, archer = _archer("..... .....")
    game.pirate("cook", "1,0")

    assert _dice(game, archer, game.enemy("4,1")) == 3


@pytest.mark.rule("ST-077")
@pytest.mark.parametrize(("dice", "damage"), [((1, 1), 2), ((1, 2), 0)])
def test_a_hindered_shot_of_only_1s_hits_the_nearest_friend_once(dice, damage):
    game, archer = _archer(".....")
    game.define("pirates", "sea_dog", ranged=4)
    far, near = game.pirate("cook", "3,0"), game.pirate("gunner", "2,0")
    thug = game.enemy("4,0")

    game.attack(archer, thug, *dice)

    assert (near.damage, far.damage, thug.damage) == (damage, 0, 0)


@pytest.mark.rule("ST-077")
@pytest.mark.parametrize(("bonus", "dice", "damage"), [(1, (1, 1), 2), (-1, (2, 1), 0)])
def test_only_natural_1s_hit_a_friend(bonus, dice, damage):
    game, archer = _archer(".....")
    game.define("pirates", "sea_dog", ranged=3)
    archer.boons = [Boon("card.rum", "round", (Bonus("result", bonus, on=("ranged",)),))]
    friend = game.pirate("cook", "2,0")

    game.attack(archer, game.enemy("4,0"), *dice)

    assert friend.damage == damage


@pytest.mark.rule("ST-078")
def test_for_an_enemy_characters_block_sight_and_other_enemies_do_not():
    game = position("......")
    behind, front = game.pirate("cook", "5,0"), game.pirate("sea_dog", "4,0", hands=(None, None))
    game.enemy(
        "0,0",
        "sniper",
        ranged=SHOOTS["ranged"],
        behaviour=always({"target": "farthest", "move": "none", "attack": "ranged"}),
    )
    game.enemy("1,0").done = True
    game.enemies_phase()
    game.script_dice(1, 5)

    assert [(told["target"], told["mode"]) for told in game.told("attack")] == [(front.id, "ranged")]
    assert (front.damage, behind.damage) == (1, 0)


@pytest.mark.rule("ST-079")
def test_knocked_down_ko_and_hidden_figures_neither_block_nor_hinder():
    game, archer = _archer(".......")
    game.pirate("cook", "1,0", prone=True)
    game.knock_out(game.pirate("gunner", "2,0"))
    game.pirate("lookout", "3,0", hidden=True)
    game.enemy("4,0", prone=True)
    game.enemy("5,0", hidden=True)

    assert _dice(game, archer, game.enemy("6,0")) == 3


@pytest.mark.rule("ST-079")
def test_nor_do_they_block_an_enemys_sight():
    game = position(".....")
    target = game.pirate("sea_dog", "4,0")
    game.knock_out(game.pirate("gunner", "2,0"))
    game.pirate("lookout", "3,0", hidden=True)
    game.enemy("0,0", **SHOOTS)
    game.enemies_phase()
    game.script_dice(1, 5, 6)

    assert game.told("attack")[0]["target"] == target.id


@pytest.mark.rule("ST-080")
def test_a_figure_sees_its_own_height_or_lower_and_a_high_area_blocks_two_lower_figures():
    assert _shoots("^..", "0,0", "2,0")
    assert _shoots("^^^..", "0,0", "4,0")
    assert _shoots("^.^", "0,0", "2,0")
    assert not _shoots("..^", "0,0", "2,0")
    assert not _shoots("..R", "0,0", "2,0")
    assert not _shoots(".^.", "0,0", "2,0")
    assert not _shoots(".R.", "0,0", "2,0")


@pytest.mark.rule("ST-080")
def test_nothing_on_the_ground_blocks_sight_between_roofs():
    game, archer = _archer("R.#..R", walls="3,0e")
    game.pirate("cook", "1,0")
    game.enemy("3,0")

    assert _dice(game, archer, game.enemy("5,0")) == 3
