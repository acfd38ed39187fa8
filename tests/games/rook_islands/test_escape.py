"""A mission whose way out is cut is lost at once."""

import pytest

from app.games.rook_islands.mission.scene import look
from tests.games.rook_islands.plain import NAME
from tests.games.rook_islands.position import HIT, MISS, arena, real_mission

pytestmark = pytest.mark.rule("RI-020")
ALL_OUT = [{"name": NAME, "goal": "all_exited"}]


def lost(game):
    return game.outcome and game.outcome.reason


@pytest.mark.parametrize(
    ("beyond", "die", "reason"),
    [
        ({(2, 0): "=", (3, 0): "_"}, HIT, "objective_lost"),
        ({(2, 0): "=", (3, 0): "_"}, MISS, None),
        ({(2, 0): "=", (3, 0): "."}, HIT, None),
        ({(2, 0): "=", (3, 0): "_", (4, 0): "I"}, HIT, None),
        ({(2, 0): "=", (3, 0): "K"}, HIT, None),
    ],
    ids=["too wide to jump", "the bridge holds", "a jump is left", "rubble may fill it", "a crate may be broken"],
)
def test_a_broken_bridge_loses_at_once_only_if_it_leaves_someone_no_way_out(beyond, die, reason):
    game = arena((1, 0), cells={**beyond, (5, 0): "X"}, only=[(0, 0), (4, 0)], objectives=ALL_OUT)
    game.trace(game.heroes[0], (2, 0), (1, 0), dice=[die])
    assert lost(game) == reason


def on_platform(game, area):
    scene = look(game.match.table)
    return next(spot for spot, name in scene.terrain.layout.areas.items() if name == area and scene.is_free(spot))


@pytest.mark.parametrize(
    ("dragon", "character", "reason"),
    [
        ("carried", "b", "objective_lost"),
        ("carried", "e", None),
        ("b", "e", "objective_lost"),
        ("e", "b", "objective_lost"),
        ("e", "e", None),
    ],
)
def test_the_north_platform_sinking_cuts_the_dragon_or_its_last_fetcher_off_from_the_exit(dragon, character, reason):
    game = real_mission(4, 1)
    game.run.others, game.run.tokens, game.run.round = [], [], 9
    game.put(game.heroes[0], on_platform(game, character), prize=dragon == "carried")
    if dragon != "carried":
        game.token("prize", "silver-dragon", on_platform(game, dragon))
    game.end_turn()
    assert (game.run.round, lost(game)) == (10, reason)
