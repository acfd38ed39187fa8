"""Coming into Port: the sale, pay, debts and allies."""

import pytest

from app.games.skull_tales.registre import Debt, HiredAlly
from tests.games.skull_tales.port.harbour import arriving

# Salaries: Sea Dog 6, Freedman 5, Surgeon 7. As allies: Cook 5 and 1 prestige, Gunner 7 and 2.
THREE = ("sea_dog", "freedman", "surgeon")


def _coins(game):
    return [sheet.coins for sheet in game.sheets]


@pytest.mark.rule("SC-011")
def test_arrival_resets_morale_costs_trust_gives_destiny_and_heals_nothing():
    game = arriving("sea_dog", "surgeon")
    game.log.morale = 9
    dog, surgeon = game.write(0, trust=4, destiny=0, damage=3), game.write(1, trust=0, destiny=3)

    game.start()

    assert game.log.morale == 5
    assert (dog.trust, dog.destiny, dog.damage) == (3, 1, 3)
    assert (surgeon.trust, surgeon.destiny) == (0, 3)


@pytest.mark.rule("SC-011")
def test_the_ship_leaves_port_clean_and_with_every_group_fresh():
    game = arriving("sea_dog", crew_loot=17)
    game.choose(0, "aboard")
    game.script_dice(3)

    game.choose(0, "no_mission")

    voyage = game.state.voyage
    assert (game.state.phase, voyage.dirt, [group.tired for group in voyage.groups]) == ("voyage", 0, [False] * 3)


@pytest.mark.rule("SC-011")
def test_the_sale_funds_the_pay_which_funds_debts_before_allies():
    game = arriving("sea_dog", "surgeon", crew_loot=4)
    game.ship.hold = {"silver": 1}
    surgeon = game.write(1, prestige=5, debts=[Debt(3, "loan")], allies=[HiredAlly("cook")])

    game.answer(0, ["sell_cargo:silver:0"])

    keys = [event.key.rpartition("port.")[2] for event in game.events]
    stages = [key for key in keys if key in ("cargo_sold", "groups_paid", "repaid", "ally_left")]
    assert stages == ["cargo_sold", "groups_paid", "repaid", "ally_left"]
    assert (surgeon.coins, surgeon.debts, surgeon.allies) == (7 - 3, [], [])


@pytest.mark.rule("SC-012")
@pytest.mark.parametrize(
    ("faces", "prices"),
    [((1, 2, 3, 4), [3, 6, 12, 20]), ((5, 6, 1, 6), [8, 11, 10, 23]), ((3, 4, 5, 2), [5, 8, 15, 18])],
)
def test_a_die_sets_the_price_of_each_trade_good(faces, prices):
    game = arriving("sea_dog", prices=faces).start()

    assert game.port.prices == dict(zip(("sugar", "tobacco", "cloth", "silver"), prices, strict=True))


@pytest.mark.rule("SC-012")
def test_the_captain_sells_any_part_of_the_cargo():
    game = arriving("sea_dog", "surgeon", prices=(6, 3, 1, 3), crew_loot=50)
    game.ship.hold = {"sugar": 3, "cloth": 1, "provision": 2}
    assert game.asked == [(0, "port.sale")] and game.prompt(0).min == 0

    game.answer(0, ["sell_cargo:sugar:0", "sell_cargo:sugar:2"])

    assert game.ship.hold == {"sugar": 1, "cloth": 1, "provision": 2}
    assert game.told("port.cargo_sold") == [{"good": "sugar", "count": 2, "coins": 16, "total": 66}]


@pytest.mark.rule("SC-076", "SC-013")
def test_the_worked_example_of_pay():
    game = arriving(*THREE, crew_loot=52)
    assert [option["coins"] for option in game.offered(0, "share")] == [0, 5]
    assert (game.log.crew_loot, _coins(game)) == (52 - 29, [11, 5, 7])

    game.choose(0, "share", coins=5)

    assert (game.log.crew_loot, game.log.morale, _coins(game)) == (8, 6, [16, 10, 12])


@pytest.mark.rule("SC-013")
@pytest.mark.parametrize(("share", "morale"), [(0, 5), (10, 7)])
def test_a_share_out_raises_morale(share, morale):
    game = arriving(*THREE, crew_loot=59)

    game.choose(0, "share", coins=share)

    assert (game.log.crew_loot, game.log.morale, game.sheets[1].coins) == (30 - 3 * share, morale, 5 + share)


@pytest.mark.rule("SC-013")
@pytest.mark.parametrize(("loot", "morale", "trust"), [(29, 5, 1), (28, 3, 0)])
def test_pay_is_only_short_once_a_coin_is_missing(loot, morale, trust):
    game = arriving(*THREE, crew_loot=loot).start()

    assert (game.log.crew_loot, game.log.morale, game.sheets[0].trust) == (0, morale, trust)


@pytest.mark.rule("SC-013")
def test_short_pay_goes_to_the_groups_then_in_reverse_precedence_and_costs_the_captain():
    game = arriving(*THREE, crew_loot=6 + 5 + 4)
    game.write(1, fame=20)

    assert game.asked == [(0, "port.place"), (2, "port.place"), (1, "port.place")]
    assert (_coins(game), game.log.crew_loot, game.log.morale) == ([0, 5, 4], 0, 3)
    assert [sheet.trust for sheet in game.sheets] == [0, 1, 1]


@pytest.mark.rule("SC-014")
def test_debts_are_paid_to_the_injured_then_for_retirements_then_to_the_lender():
    game = arriving(*THREE, crew_loot=29)
    debtor = game.write(2, coins=5, debts=[Debt(25, "loan"), Debt(10, "retirement"), Debt(5, "injury", to=1)])

    game.start()

    assert (debtor.coins, debtor.debts) == (0, [Debt(25, "loan"), Debt(3, "retirement")])
    assert game.sheets[1].coins == 5 + 5


@pytest.mark.rule("SC-014")
def test_an_old_debt_is_taken_from_the_next_salary_and_from_what_a_mate_pays():
    game = arriving(*THREE, crew_loot=29)
    game.write(1, debts=[Debt(9, "loan")])
    game.write(2, debts=[Debt(5, "injury", to=1)])

    game.start()

    assert (_coins(game), game.sheets[1].debts, game.sheets[2].debts) == ([11, 1, 2], [], [])


@pytest.mark.rule("SC-015")
def test_an_ally_stays_for_its_salary_and_prestige_and_never_at_the_crews_expense():
    game = arriving("sea_dog", "surgeon", crew_loot=24 + 9)
    dog = game.write(0, prestige=3, fame=3, allies=[HiredAlly("gunner")])
    surgeon = game.write(1, prestige=3, allies=[HiredAlly("cook")])
    assert game.asked == [(0, "port.upkeep"), (1, "port.upkeep")]
    assert [option["purse"] for option in game.offered(0, "keep_ally")] == ["own"]

    game.choose(1, "dismiss")
    game.choose(0, "keep_ally")

    assert (dog.allies, dog.coins, dog.prestige, dog.fame) == ([HiredAlly("gunner")], 11 - 7, 1, 3)
    assert (surgeon.allies, surgeon.coins, surgeon.prestige) == ([], 7, 3)


@pytest.mark.rule("SC-015")
def test_a_solo_captain_may_pay_salaries_from_crew_loot_but_still_needs_the_prestige():
    game = arriving("sea_dog", crew_loot=17 + 20)
    dog = game.write(0, prestige=2, allies=[HiredAlly("gunner"), HiredAlly("cook")])
    game.choose(0, "share", coins=0)
    assert [option["purse"] for option in game.offered(0, "keep_ally")] == ["crew", "own"]

    game.choose(0, "keep_ally", purse="crew")

    assert (dog.allies, dog.coins, dog.prestige, game.log.crew_loot) == ([HiredAlly("gunner")], 11, 0, 13)
