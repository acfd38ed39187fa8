import pytest

from app.games.skull_tales import CONTENT
from tests.games.skull_tales.voyage.position import DAWN, ENEMIES, Sea, real_voyage

skills, upgrades = pytest.mark.rule("SC-039"), pytest.mark.rule("SC-043")


def skilled(skill, **position):
    game = Sea(**position)
    game.sheets[0].skills = [skill]
    return game


@skills
def test_boatswain_gives_a_die_to_the_groups_at_its_station_only():
    game = skilled("boatswain", stage="orders", groups=3)
    game.groups[0].post = game.groups[1].post = "rigging"
    game.groups[2].post = "rail"
    game.choose(0, "sea_give_orders")
    game.man("rigging", "journal", dice=[1] * 11)
    assert [told["dice"] for told in game.told("sea.roll")] == [3, 3, 3, 2]


@skills
@pytest.mark.parametrize(("action", "dice", "hits"), [("fight", 3, 3), ("shoot", 2, 0)])
def test_boarder_adds_one_on_fight(action, dice, hits):
    game = skilled("boarder", seats=1, stage="sailing")
    game.sail("merchantman", (7, 8))
    game.choose(0, "sea_board")
    game.act(action, dice=[4] * dice + [1] * 4)
    assert game.told("sea.hits")[0]["hits"] == hits


@skills
@pytest.mark.parametrize("day", range(1, 10))
def test_galley_spares_the_provisions_every_third_day(day):
    game = skilled("galley", stage="dusk")
    game.voyage.day = day
    assert game.run(DAWN).ship.hold["provision"] == (5 if day in (3, 6, 9) else 4)


@skills
def test_whisperer_starts_with_a_plot_and_augur_with_a_chart_success():
    for kinds, plots, bearings in ((["cook", "assassin", "witch"], [0, 1, 0], 1), (["cook", "gunner"], [0, 0], 0)):
        game = real_voyage(kinds)
        game.script_dice(DAWN)
        voyage = game.start().state.voyage
        assert ([sailor.secrets.plots for sailor in voyage.sailors], voyage.bearings) == (plots, bearings)


@skills
@pytest.mark.parametrize(
    ("skill", "bonuses"),
    [
        ("peoples_hero", {"forecastle": 2}),
        ("topman", {"rigging": 1}),
        ("navigator", {"helm": 1, "charts": 1}),
        ("spotter", {"crows_nest": 1}),
    ],
)
def test_four_skills_add_to_each_die_at_their_stations(skill, bonuses):
    for station in list(CONTENT.stations)[:-1]:
        game = skilled(skill, stage="stations")
        charisma = 2 * (station == "forecastle")
        game.man(station, "journal", dice=[1] if charisma else [1, 1, 1])
        assert set(game.told("sea.roll")[0]["values"]) == {1 + charisma + bonuses.get(station, 0)}


@skills
@pytest.mark.parametrize(("station", "impacts"), [("gun_deck", 1), ("helm", 0)])
def test_master_gunner_adds_one_on_the_broadside_from_the_gun_deck_and_does_not_stack(station, impacts):
    game = skilled("master_gunner", stage="sailing", successes={"guns": 0})
    game.sheets[1].skills = ["master_gunner"]
    game.pirates[0].station = game.pirates[1].station = station
    galleon = game.sail("treasure_galleon", (9, 7))
    game.script_dice(4, 3)
    game.choose(0, "sea_fire")
    assert galleon.impacts == impacts


@skills
def test_sick_bay_heals_the_most_damaged_character_at_dusk():
    game = skilled("sick_bay", stage="dusk", allies=["witch"])
    game.pirates[0].damage, game.allies[0].damage, game.pirates[1].damage = 1, 3, 2
    assert game.run(DAWN).damage == [1, 2, 2]


@skills
def test_wind_caller_sets_tomorrows_weather_once_a_voyage():
    game = skilled("wind_caller", stage="stations")
    assert not game.offered(1, "sea_wind")
    game.choose(0, "sea_wind", weather="breeze")
    game.man("journal", "journal")
    game.stay(DAWN)
    assert game.voyage.weather == "breeze" and game.offered(0) and not game.offered(0, "sea_wind")


@upgrades
def test_the_pump_ignores_the_first_storm_or_shoal_impact_of_each_day():
    game = Sea(stage="sailing", upgrades=["pump"], shoals=[(8, 7), (9, 7)])
    game.voyage.weather = game.voyage.tomorrow = "storm"
    game.sail("navy_cutter", (11, 7), crippled=True)
    game.script_dice(6, 1, DAWN)
    game.choose(0, "sea_sail", to=(9, 7))
    assert game.ship.impacts == (2 - 1) + 1 + 1, "two shoals, a cannonball and the storm"
    game.voyage.markers.clear()
    game.man("journal", "journal")
    game.stay(DAWN)
    assert game.ship.impacts == 3


@upgrades
def test_the_signal_book_makes_the_navy_neutral_until_attacked():
    game = Sea(stage="sailing", upgrades=["signal_book"], successes={"guns": 0})
    game.sail("navy_cutter", (9, 7)), game.sail("navy_frigate", (5, 7)), game.sail("ghost_ship", (7, 13))
    assert [marker["stance"] for marker in game.view()["voyage"]["markers"]] == ["neutral", "neutral", "hostile"]
    game.script_dice(1, 1)
    game.choose(0, "sea_fire", kind="navy_cutter")
    assert [marker["stance"] for marker in game.view()["voyage"]["markers"]] == ["hostile", "neutral", "hostile"]


@upgrades
def test_the_diving_bell_brings_up_a_sunk_enemys_prize():
    game = Sea(stage="sailing", upgrades=["diving_bell"], successes={"guns": 0})
    game.sail("merchantman", (9, 7), impacts=3)
    game.script_dice(6, 1)
    game.choose(0, "sea_fire")
    assert (game.ship.hold, game.log.crew_loot) == ({"provision": 5, "tobacco": 2, "cloth": 1}, 10)


@upgrades
@pytest.mark.parametrize(
    ("theirs", "ours", "outcome"), [(0, 0, "sea.boarding"), (2, 0, "sea.enemy.sunk"), (0, 5, "sea.end.wrecked")]
)
def test_the_ram_deals_two_and_takes_one_and_there_is_no_boarding_if_either_ship_sinks(theirs, ours, outcome):
    game = Sea(stage="sailing", upgrades=["ram"], impacts=ours)
    enemy = game.sail("merchantman", (8, 7), impacts=theirs)
    game.script_dice(*[DAWN] * (outcome == "sea.enemy.sunk"))
    game.choose(0, "sea_board")
    assert (enemy.impacts, game.told("sea.impacts.up")[0]["total"]) == (theirs + 2, ours + 1)
    assert [key for key in ("sea.boarding", "sea.enemy.sunk", "sea.end.wrecked") if game.told(key)] == [outcome]


@upgrades
def test_the_ram_does_nothing_when_the_enemy_boards():
    game = Sea(stage="enemies", upgrades=["ram"])
    cutter = game.sail("navy_cutter", (8, 7))
    assert game.told("sea.boarding") and (cutter.impacts, game.ship.impacts) == (0, 0)


@upgrades
def test_the_mortar_reaches_three_squares_and_a_copper_bottom_sails_a_full_hold():
    game = Sea(stage="sailing", upgrades=["mortar", "copper_bottom"], hold={"sugar": 10}, successes={"guns": 0})
    near, _ = game.sail("coaster", (4, 7)), game.sail("coaster", (7, 3))
    assert [option["marker"] for option in game.offered(0, "sea_fire")] == [near.id] and (9, 7) in game.reach


@upgrades
@pytest.mark.parametrize(("face", "moves"), [(4, False), (3, True)])
def test_chain_shot_that_hits_stops_its_target_for_the_day(face, moves):
    game = Sea(stage="sailing", special_shot=["chain", "chain"], successes={"guns": 0})
    merchant = game.sail("merchantman", (9, 7))
    game.script_dice(face, 1)
    game.choose(0, "sea_fire_shot", shot="chain")
    game.stay(*(() if moves else (1, 1)), DAWN)
    assert (merchant.square != (9, 7), merchant.impacts, merchant.crippled) == (moves, not moves, False)
    assert game.ship.special_shot == ["chain"]


@upgrades
@pytest.mark.parametrize(
    ("kind", "hits", "parties"), [("rival_pirate", 3, 2), ("rival_pirate", 4, 1), ("merchantman", 4, 1)]
)
def test_grapeshot_removes_a_party_for_two_successes_never_the_last_and_deals_no_impact(kind, hits, parties):
    game = Sea(stage="sailing", special_shot=["grape"], successes={"guns": 2})
    enemy = game.sail(kind, (8, 7))
    game.script_dice(*[6] * hits, *[1] * (4 - hits))
    game.choose(0, "sea_fire_shot", shot="grape")
    game.choose(0, "sea_board")
    assert (game.voyage.boarding.parties, enemy.impacts, game.ship.special_shot) == (parties, 0, [])
    assert [each["amount"] for each in game.told("sea.swept")] == [ENEMIES[kind].parties - parties]
