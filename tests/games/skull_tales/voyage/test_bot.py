"""The standard bot at sea, given positions with one sensible answer."""

import pytest

from tests.games.skull_tales.botting import follow_hint, hint
from tests.games.skull_tales.voyage.position import GOAL, OTHER, WRONG, Sea


def test_bots_share_out_the_stations_without_conferring():
    game = Sea(3, stage="stations")
    game.voyage.weather, game.voyage.ruled_out, game.log.morale = "storm", [WRONG, OTHER], 2
    game.pirates[0].stats["agi"], game.pirates[1].stats["int"], game.pirates[2].stats["cha"] = 4, 4, 4
    assert [hint(game, seat)["station"] for seat in range(3)] == ["rigging", "helm", "forecastle"]


def test_the_captain_serves_rum_to_a_tired_crew_and_mans_the_guns_when_hunted():
    game = Sea(stage="orders", groups=2, hold={"rum": 1, "provision": 5})
    game.groups[0].tired = game.groups[1].tired = True
    game.sail("navy_frigate", (10, 7))
    assert [follow_hint(game, 0).verb for _ in range(4)] == ["sea_rum", "sea_post", "sea_post", "sea_give_orders"]
    assert {group.station for group in game.groups} == {"gun_deck", "rigging"}


def test_the_captain_makes_for_the_goal_and_lands():
    game = Sea(stage="sailing", successes={"helm": 1}).at((11, 12))
    game.voyage.ruled_out = [WRONG, OTHER]
    assert follow_hint(game, 0).verb == "sea_sail" and follow_hint(game, 0)["island"] == GOAL


def test_the_captain_does_not_wreck_the_ship_on_a_shoal():
    game = Sea(stage="sailing", impacts=5, shoals=[(8, 8)])
    game.voyage.ruled_out = [WRONG, OTHER]
    assert hint(game, 0)["shoals"] == 0


@pytest.mark.parametrize(("kind", "boards"), [("merchantman", True), ("treasure_galleon", False)])
def test_the_captain_only_boards_what_the_crew_can_take(kind, boards):
    game = Sea(stage="sailing", groups=2)
    game.voyage.today.moved = True
    game.sail(kind, (8, 8))
    assert hint(game, 0).verb == ("sea_board" if boards else "sea_end")


def test_in_a_boarding_the_hurt_keep_under_cover_and_one_bot_takes_the_swivel_gun():
    game = Sea(3, stage="sailing")
    game.pirates[1].stats |= {"melee": 2, "ranged": 2}
    game.pirates[2].damage, game.pirates[2].stats["ranged"] = 4, 4
    game.sail("merchantman", (8, 8))
    game.choose(0, "sea_board")
    assert [hint(game, seat)["action"] for seat in range(3)] == ["fight", "swivel_gun", "shoot"]


def ambitious(bots, plots=0):
    game = Sea(stage="stations").at((1, 1))
    game.log.bots, game.voyage.ruled_out, game.pirates[1].secrets.plots = bots, [WRONG, OTHER], plots
    game.sheets[0].fame, game.sheets[1].trust = 40, 3
    return game


def test_a_scheming_bot_plots_only_while_the_ship_is_safe():
    assert hint(ambitious("scheming"), 1).params.get("task") == "plot"
    hunted = ambitious("scheming")
    hunted.sail("navy_frigate", (5, 5))
    assert hint(hunted, 1).params.get("task") != "plot"
    assert hint(ambitious("loyal"), 1).params.get("task") != "plot"


@pytest.mark.parametrize(
    ("bots", "plots", "calls"), [("scheming", 1, False), ("scheming", 2, True), ("loyal", 3, False)]
)
def test_a_scheming_bot_mutinies_when_its_total_leads(bots, plots, calls):
    assert hint(ambitious(bots, plots), 1)["mutiny"] == calls


def test_a_loyal_bot_backs_the_captain():
    game = Sea(3, stage="dusk")
    game.pirates[1].secrets.calling, game.sheets[0].fame = True, 40
    assert hint(game, 2)["side"] == "captain"
