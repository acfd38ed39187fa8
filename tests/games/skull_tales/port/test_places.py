"""What each of the five places offers."""

import pytest

from app.games.skull_tales.adventure.inventory import grips
from app.games.skull_tales.adventure.newcomers import pirate_from
from app.games.skull_tales.adventure.strikes import weapons_ready
from app.games.skull_tales.registre import Debt, HiredAlly
from app.games.skull_tales.scoring import points_of
from tests.games.skull_tales.port.harbour import arriving, ashore

# The Sea Dog has Strength 3, Agility 3, Intelligence 2, Charisma 3 and 2 destiny. Everyone has 50 coins.


def _purse(game, seat=0):
    return game.sheets[seat].coins, game.stay(seat).time


@pytest.mark.rule("SC-021")
def test_hauling_pays_three_coins_a_success():
    game = ashore("sea_dog", at="docks")

    game.do(0, "haul", 3, 4, 6)

    assert _purse(game) == (56, 8)


@pytest.mark.rule("SC-021")
def test_overseeing_the_refit_cuts_the_bill_and_earns_trust():
    game = ashore("surgeon", "sea_dog", at="docks")
    game.do(0, "refit", 5, 6, 4, 1)
    game.choose(0, "done")
    game.do(1, "refit", 4, 4)
    assert (game.sheets[0].trust, game.sheets[1].trust, _purse(game)) == (3, 2, (50, 8))
    for seat, verb in ((1, "done"), (0, "aboard"), (1, "aboard"), (0, "no_mission"), (0, "empty")):
        game.choose(seat, verb)

    game.choose(0, "add", ware="cannon")
    game.choose(0, "sail")

    assert game.log.crew_loot == 100 - (15 - 10)


@pytest.mark.rule("SC-022")
@pytest.mark.parametrize("kinds", [["sea_dog"], ["sea_dog", "cook", "witch"]])
def test_the_stall_is_four_cards_and_one_per_pirate_that_nobody_owns(kinds):
    game = arriving(*kinds, crew_loot=0)
    game.write(0, equipment=["cuirass"])

    cards = game.start().port.stall + game.port.decks["equipment"]

    assert len(game.port.stall) == 4 + len(kinds)
    assert "cuirass" not in cards and not any(game.content.cards[kind].exclusive for kind in cards)


@pytest.mark.rule("SC-022")
def test_one_trade_buys_and_sells_any_cards_and_the_stall_is_not_refilled():
    game = ashore("sea_dog", "cook", at="market")
    game.port.stall = ["sword", "cutlass", "toledo_blade"]
    dog = game.write(0, equipment=["axe"], legendary=["amulet_of_yemaya"], damage=1)
    assert [option["kind"] for option in game.offered(0, "sell")] == ["axe"]

    game.choose(0, "buy", kind="sword")
    game.choose(0, "sell", kind="axe")
    assert (_purse(game), dog.equipment) == ((50 - 12 + 8, 9), ["sword"])
    game.choose(0, "rest")
    game.choose(0, "buy", kind="cutlass")
    assert (_purse(game), game.barred(0, ware="rum")) == ((26, 7), ["full"])

    game.choose(0, "done")
    assert [option["kind"] for option in game.offered(1, "buy")] == ["toledo_blade", "rum", "decoction"]


@pytest.mark.rule("SC-022")
def test_rum_and_decoction_never_run_out_and_vital_armour_is_not_sold():
    game = ashore("sea_dog", at="market")
    dog = game.write(0, equipment=["buff_coat"], damage=6)

    for _ in range(6):
        game.choose(0, "buy", kind="rum")

    assert (dog.equipment.count("rum"), dog.coins) == (6, 50 - 18)
    assert (game.barred(0, ware="decoction"), game.barred(0, own="buff_coat")) == (["full"], ["vital"])


@pytest.mark.rule("SC-023")
def test_haggling_takes_a_quarter_off_one_purchase():
    game = ashore("sea_dog", at="market")
    game.port.stall = ["rapier", "sword"]

    game.do(0, "haggle", 4)
    game.choose(0, "buy", kind="rum", haggled=False)
    game.choose(0, "buy", kind="rapier", haggled=True)

    assert _purse(game) == (50 - 3 - (14 - 4), 8)
    assert [option["coins"] for option in game.offered(0, "buy", kind="sword")] == [12]


@pytest.mark.rule("SC-023")
def test_a_failed_haggle_makes_even_a_favourite_unwelcome():
    game = ashore("sea_dog", at="market")
    game.sheets[0].standing["market"] = 1

    game.do(0, "haggle", 3)

    assert (game.sheets[0].standing["market"], game.offered(0, "buy", haggled=True)) == (-1, [])


def _at_the_black_market(coins=50):
    game = ashore("sea_dog", "cook", at="market", coins=coins)
    game.port.decks["equipment"] = ["toledo_blade", "cutlass", "axe", "sword"]
    game.choose(0, "smuggle")
    return game


@pytest.mark.rule("SC-024")
@pytest.mark.parametrize(("dice", "kit"), [((1, 5, 1), ["toledo_blade"]), ((4, 4, 4), [])])
def test_contraband_is_secret_half_price_and_lost_with_the_coins_if_caught(dice, kit):
    game = _at_the_black_market()
    assert game.view(0)["private"]["0"]["port"]["contraband"] == ["toledo_blade", "cutlass", "axe"]
    assert "toledo" not in str(game.view(1)) and not game.told("port.contraband", to=[1])

    game.do(0, "run", *dice, kind="toledo_blade")

    assert (game.sheets[0].equipment, _purse(game)) == (kit, (50 - 23, 9))
    assert game.asked == [(0, "port.act")] and game.barred(0, errand="smuggle") == ["done"]


@pytest.mark.rule("SC-024")
def test_a_pirate_who_can_afford_no_contraband_is_asked_all_the_same():
    game = _at_the_black_market(coins=7)

    assert (game.asked, game.verbs(0)) == ([(0, "port.contraband")], {"walk_away"})
    game.do(0, "walk_away")
    assert _purse(game) == (7, 9)


@pytest.mark.rule("SC-025")
@pytest.mark.parametrize(("by", "purse"), [("alms", (35, 8)), ("penance", (50, 5))])
def test_atonement_lifts_a_curse(by, purse):
    game = ashore("sea_dog", "cook", at="chapel")
    dog = game.write(0, cursed=True)

    game.choose(0, "atone", by=by)
    game.choose(0, "done")

    assert (dog.cursed, _purse(game), game.barred(1, errand="atone")) == (False, purse, ["not_cursed"])


@pytest.mark.rule("SC-026")
def test_each_injury_takes_one_prosthesis_and_stays_an_injury():
    game = ashore("sea_dog", at="chapel")
    whole = game.stats()
    dog = game.write(0, injuries=["left_leg", "right_eye", "left_hand"], equipment=["musket"])

    def two_handed():
        pirate = pirate_from(game.table, dog)
        return any(grip.strong and grip.strong.kind == "musket" for grip in grips(game.table, pirate))

    assert (game.stats()["ap"], game.stats()["per"], two_handed()) == (whole["ap"] - 1, whole["per"] - 1, False)
    for injury, purse in (("left_leg", (35, 8)), ("right_eye", (25, 6)), ("left_hand", (15, 4))):
        game.choose(0, "prosthesis", injury=injury)
        assert _purse(game) == purse

    assert (game.stats(), two_handed()) == (whole | {"agi": whole["agi"] - 1}, True)
    worn = weapons_ready(game.table, pirate_from(game.table, dog))
    assert [(card.kind, weapon.melee) for card, weapon in worn] == [("hook", 1)]
    assert (len(dog.injuries), game.barred(0, errand="prosthesis")) == (3, ["whole"])


@pytest.mark.rule("SC-027", "SC-003")
def test_charity_gives_destiny_and_prestige_that_is_not_yet_spendable():
    game = ashore("sea_dog", at="chapel")
    dog = game.write(0, destiny=0, prestige=14, fame=14)

    game.choose(0, "charity")

    assert (_purse(game), dog.destiny, game.earned()) == ((45, 9), 1, 1)
    assert (dog.prestige, dog.fame, game.told("port.learnt"), game.offered(0, "learn")) == (14, 14, [], [])


@pytest.mark.rule("SC-028")
def test_fine_care_restores_everything():
    game = ashore("witch", at="boudoir")
    witch = game.write(0, damage=3, destiny=0)

    game.choose(0, "care")

    assert (_purse(game), witch.damage, witch.destiny) == ((42, 8), 0, 4)


@pytest.mark.rule("SC-029")
def test_listening_keeps_one_of_two_rumours_in_secret():
    game = ashore("sea_dog", "cook", at="boudoir")
    game.port.decks["rumours"] = ["naturalist", "castaway", "collector"]

    game.choose(0, "listen")
    assert [option["rumour"] for option in game.offered(0)] == ["naturalist", "castaway"]
    game.choose(0, "heed", rumour="castaway")

    assert (_purse(game), game.sheets[0].rumours) == ((48, 9), ["castaway"])
    assert game.port.decks["rumours"] == ["collector", "naturalist"]
    assert "castaway" not in str([game.view(1), [event for event in game.events if event.shown_to((1,))]])


@pytest.mark.rule("SC-029", "SC-040")
def test_a_third_rumour_replaces_one_and_its_progress():
    game = ashore("sea_dog", at="boudoir")
    dog = game.write(0, rumours=["collector", "slow_boat"], leads={"collector": 1})
    game.port.decks["rumours"] = ["naturalist", "castaway"]

    game.choose(0, "listen")
    game.choose(0, "replace", rumour="naturalist", old="collector")

    assert (dog.rumours, dog.leads) == (["slow_boat", "naturalist"], {})


@pytest.mark.rule("SC-030")
def test_a_loan_is_due_at_the_next_port_or_at_the_final_score():
    game = ashore("sea_dog", at="boudoir", coins=10)

    game.choose(0, "loan")

    assert (_purse(game), game.sheets[0].debts, points_of(game.sheets[0])["coins"]) == ((30, 9), [Debt(25, "loan")], 1)
    later = arriving("sea_dog", crew_loot=17)
    dog = later.write(0, coins=30, debts=game.sheets[0].debts)
    later.start()
    assert (dog.coins, dog.debts) == (30 + 11 - 25, [])


@pytest.mark.rule("SC-014")
@pytest.mark.parametrize(("place", "errand"), [("boudoir", "loan"), ("tavern", "gamble")])
def test_a_pirate_in_debt_neither_borrows_nor_gambles(place, errand):
    game = ashore("sea_dog", at=place)
    game.write(0, debts=[Debt(1, "retirement")], damage=1)

    assert (game.barred(0, errand=errand), game.offered(0, errand)) == (["in_debt"], [])


@pytest.mark.rule("SC-031")
def test_three_unused_types_are_for_hire_with_any_ally_just_lost():
    game = arriving("sea_dog", "cook", crew_loot=0)
    game.log.allies_lost = ["witch"]
    game.write(1, coins=9, prestige=9, allies=[HiredAlly("gunner")])

    game.choose(1, "keep_ally")

    *strangers, lost = game.port.for_hire
    assert lost == "witch" and len(set(strangers) - {"sea_dog", "cook", "gunner", "witch", "zombie"}) == 3


@pytest.mark.rule("SC-031")
def test_a_pirate_hires_one_ally_within_five_characters():
    game = ashore("sea_dog", "surgeon", "witch", at="tavern")
    game.port.for_hire = ["gunner", "cook", "lookout", "assassin"]
    for seat in range(3):
        game.write(seat, prestige=2)
    assert game.barred(0, ally="assassin") == ["prestige"]

    game.choose(0, "hire", ally="gunner")
    assert (_purse(game), game.sheets[0].prestige, game.sheets[0].allies) == ((43, 9), 0, [HiredAlly("gunner")])
    assert game.barred(0, ally="cook") == ["has_ally"]
    game.choose(0, "done")
    game.choose(1, "hire", ally="cook")
    game.choose(1, "done")

    assert (game.barred(2, ally="lookout"), game.port.for_hire) == (["crowded"], ["lookout", "assassin"])


@pytest.mark.rule("SC-031")
def test_a_pirate_who_has_kept_its_ally_hires_no_other():
    game = ashore("sea_dog", "surgeon", at="tavern")
    game.port.for_hire = ["cook"]
    game.write(0, prestige=9, allies=[HiredAlly("witch")])

    assert game.barred(0, ally="cook") == ["has_ally"]


@pytest.mark.rule("SC-031")
def test_a_solo_captain_hires_up_to_four():
    game = ashore("sea_dog", at="tavern")
    game.port.for_hire = ["gunner", "cook", "lookout"]
    dog = game.write(0, prestige=9, allies=[HiredAlly("witch"), HiredAlly("surgeon")])

    game.choose(0, "hire", ally="gunner", purse="crew")
    game.choose(0, "hire", ally="cook", purse="own")

    assert (len(dog.allies), _purse(game), game.log.crew_loot) == (4, (45, 8), 93)
    assert game.barred(0, ally="lookout") == ["crowded"]


@pytest.mark.rule("SC-032")
def test_a_round_brings_trust_and_a_group_while_there_is_room_or_morale():
    game = ashore("sea_dog", "cook", at="tavern")

    game.choose(0, "round", toast="groups")
    game.choose(0, "done")
    assert (_purse(game), game.sheets[0].trust, game.ship.groups, game.log.morale) == ((44, 9), 3, 4, 5)
    game.choose(1, "round")

    assert (game.sheets[1].trust, game.ship.groups, game.log.morale) == (3, 4, 6)


@pytest.mark.rule("SC-033")
@pytest.mark.parametrize(
    ("stake", "rolls", "cashes", "coins"),
    [
        (2, [(3, 3)], False, 48),
        (5, [(3, 4)], True, 55),
        (5, [(3, 4), (3, 4)], False, 45),
        (10, [(3, 4), (4, 4)], True, 80),
        (10, [(3, 4), (4, 4), (4, 4)], False, 40),
        (10, [(3, 4), (4, 4), (4, 5)], False, 120),
    ],
)
def test_gambling_doubles_on_seven_then_eight_then_nine(stake, rolls, cashes, coins):
    game = ashore("sea_dog", at="tavern")
    assert [option["stake"] for option in game.offered(0, "gamble")] == [2, 5, 10]

    game.do(0, "gamble", *rolls[0], stake=stake)
    for dice in rolls[1:]:
        game.do(0, "again", *dice)
    if cashes:
        game.choose(0, "cash")

    assert (_purse(game), game.asked, game.barred(0, errand="gamble")) == ((coins, 9), [(0, "port.act")], ["done"])


@pytest.mark.rule("SC-034")
@pytest.mark.parametrize(("face", "prestige"), [(2, 0), (3, 2), (4, 2), (5, 4)])
def test_tales_earn_two_prestige_above_five_and_four_above_seven(face, prestige):
    game = ashore("sea_dog", at="tavern")

    game.do(0, "tales", face)

    assert (game.earned(), _purse(game)) == (prestige, (50, 8))
