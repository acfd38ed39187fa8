"""The Captain's basket."""

import pytest

from tests.games.skull_tales.port.harbour import ashore, buy, fitting

CREW = ("sea_dog", "cook")


def _sail(game):
    """The Cook's purse keeps the parley open, so that the voyage has not begun."""
    game.choose(0, "sail")
    return game.log.crew_loot


@pytest.mark.rule("SC-042")
@pytest.mark.parametrize(
    ("ware", "price"),
    [
        ("good_provision", 1), ("good_wood", 2), ("good_rum", 3), ("shot_chain", 4), ("shot_grape", 4), ("repair", 3),
        ("group", 10), ("cannon", 15), ("good_cloth", 15),
    ],
)  # fmt: skip
def test_each_ware_has_its_price(ware, price):
    game = fitting(*CREW, impacts=2)
    game.port.prices["cloth"] = 15

    buy(game, **{ware: 1})

    assert _sail(game) == 100 - price


@pytest.mark.rule("SC-042")
def test_nothing_is_bought_until_the_captain_sails_and_then_all_within_the_limits():
    game = fitting(*CREW, impacts=2)

    buy(game, good_provision=5, good_wood=1, good_sugar=4, repair=2, group=1, cannon=1, shot_chain=2, shot_grape=1)

    reasons = [game.barred(0, ware=ware) for ware in ("good.rum", "repair", "group", "cannon", "shot.chain")]
    assert reasons == [["hold"], ["no_impact"], ["most_groups"], ["most_cannons"], ["most_shot"]]
    assert (game.asked, game.log.crew_loot, game.ship.hold) == ([(0, "port.fit_out")], 100, {})
    buy(game, good_sugar=-1)
    assert _sail(game) == 100 - 5 - 2 - 15 - 6 - 10 - 15 - 12
    ship = game.ship
    assert ship.hold == {"provision": 5, "wood": 1, "sugar": 3}
    assert (ship.impacts, ship.groups, ship.cannons, ship.special_shot) == (0, 4, 3, ["chain", "chain", "grape"])


@pytest.mark.rule("SC-042")
def test_the_basket_never_costs_more_than_the_crew_loot():
    game = fitting(*CREW, crew_loot=16)

    buy(game, cannon=1, good_provision=1)

    assert (game.barred(0, ware="good.provision"), game.offered(0, "add"), _sail(game)) == (["crew_loot"], [], 0)


@pytest.mark.rule("SC-042")
def test_provisions_are_made_up_to_three_and_room_is_kept_for_them():
    game = fitting(*CREW, hold={"provision": 1, "sugar": 6})

    buy(game, good_wood=1)

    assert game.barred(0, ware="good.wood") == ["hold"]
    assert (_sail(game), game.ship.hold) == (98, {"provision": 3, "sugar": 6, "wood": 1})


@pytest.mark.rule("SC-042", "SC-084")
def test_a_captain_whose_hold_is_full_chooses_what_to_leave_behind():
    game = fitting(*CREW, hold={"wood": 4, "sugar": 6})
    assert "sail" not in game.verbs(0) and game.prompt(0).default == ["suggest"]

    buy(game, good_wood=-1, good_sugar=-2)

    assert (_sail(game), game.ship.hold) == (100, {"wood": 3, "sugar": 4, "provision": 3})


@pytest.mark.rule("SC-043")
@pytest.mark.parametrize(
    ("old", "new", "price"), [("sloop", "brig", 100), ("sloop", "frigate", 270), ("brig", "frigate", 230)]
)
def test_a_larger_ship_costs_its_price_less_half_the_old_and_takes_everything_over(old, new, price):
    game = fitting(*CREW, crew_loot=300, type=old, impacts=4, upgrades=["pump"], hold={"provision": 3, "silver": 2})

    buy(game, repair=1, **{f"ship_{new}": 1})

    assert _sail(game) == 300 - price
    ship = game.ship
    assert (ship.type, ship.impacts, ship.cannons, ship.groups, ship.upgrades) == (new, 0, 2, 3, ["pump"])
    assert ship.hold == {"provision": 3, "silver": 2}


@pytest.mark.rule("SC-043")
def test_the_new_ships_limits_hold_at_once_and_no_smaller_ship_is_sold():
    game = fitting(*CREW, crew_loot=400, type="brig", cannons=4)
    assert [option["ware"] for option in game.offered(0, "add") if "ship" in option["ware"]] == ["ship.frigate"]

    buy(game, ship_frigate=1, cannon=1)

    assert game.barred(0, ware="ship.frigate", change=-1) == ["most_cannons"]


@pytest.mark.rule("SC-043")
@pytest.mark.parametrize(
    ("upgrade", "price"),
    [("pump", 15), ("signal_book", 15), ("diving_bell", 20), ("ram", 20), ("mortar", 30), ("copper_bottom", 30)],
)
def test_an_upgrade_is_bought_once(upgrade, price):
    game = fitting(*CREW)

    buy(game, **{f"upgrade_{upgrade}": 1})

    assert game.barred(0, ware=f"upgrade.{upgrade}") == ["once"]
    assert (_sail(game), game.ship.upgrades) == (100 - price, [upgrade])
    assert not fitting(*CREW, upgrades=[upgrade]).offered(0, "add", ware=f"upgrade.{upgrade}")


@pytest.mark.parametrize("crew_loot", [0, 7, 40, 110, 400])
@pytest.mark.parametrize("hold", [{}, {"silver": 10}, {"provision": 10}])
def test_the_suggested_basket_can_always_sail(crew_loot, hold):
    game = ashore(*CREW, crew_loot=crew_loot)
    game.ship.hold, game.ship.impacts, game.ship.groups = dict(hold), 3, 1
    for seat, verb in ((0, "aboard"), (1, "aboard"), (0, "no_mission")):
        game.choose(seat, verb)

    if game.state.phase == "port":
        game.answer(0, game.prompt(0).default)

    assert game.state.phase == "parley" and game.ship.hold["provision"] >= 3
    game.game.campaign.check(game.content, game.save)
