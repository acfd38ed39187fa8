"""The eight chapters: a scripted play wins each and another loses it, and bots play them from first to last."""

from collections import Counter
from itertools import cycle, permutations

import pytest

from app.engine.bots import standard_bot
from app.engine.simulation import play_campaign
from app.engine.views import events_view, prompt_view
from app.games.skull_tales import GAME
from app.games.skull_tales.schema import effects as do
from app.games.skull_tales.schema.sheets import SPECIAL_SETTINGS
from tests.games.skull_tales.heroes import Heroes
from tests.games.skull_tales.walkthroughs import SUSPECTS, begin_the_vigil, deduce, down_to_the_bell, letters

CHAPTERS = sorted(GAME.content.chapters.values(), key=lambda chapter: chapter.number)
PLATES = ("sun", "moon", "star")
scripted = pytest.mark.rule("SC-074")


def effects_of(chapter):
    deeds = [*chapter.triggers.values(), *chapter.tasks.values()]
    return [effect for deed in deeds for effect in do.flatten(deed.effects)]


@pytest.mark.rule("SC-074")
def test_eight_chapters_have_their_flag_rewards_enemies_and_episodes_in_both_languages():
    assert [chapter.number for chapter in CHAPTERS] == [1, 2, 3, 4, 5, 6, 7, 8]
    assert [chapter.flag for chapter in CHAPTERS] == [18, 18, 18, 17, 18, 16, 18, 20]
    for chapter, pay in zip(CHAPTERS, [10, 10, 10, 15, 15, 15, 25, 25], strict=True):
        rewards, half = chapter.rewards, -(-pay // 2)
        paid = [(each.prestige, each.coins) for each in (rewards.total, rewards.partial, rewards.failure)]
        assert paid == [(pay, pay), (half, half), (half, half)]
        assert chapter.stray in chapter.enemies
        assert all(any(row.by_compass[column] for row in chapter.spawns) for column in range(3))
        read = {effect.episode for effect in effects_of(chapter) if isinstance(effect, do.Read)}
        assert read | {chapter.endings.total, chapter.endings.partial, chapter.endings.failed} == set(chapter.episodes)
        assert all("" != each.text.en != each.text.fr != "" for each in chapter.episodes.values())


# 1. Salt and Chains


@scripted
def test_chapter_1_is_won_by_taking_harrows_papers_to_the_boat():
    game = Heroes(1)
    while not game.foe("lieutenant_harrow"):
        game.explore()
    game.defeat("lieutenant_harrow")
    game.loot("lieutenant_harrow")
    while not game.place("boat"):
        game.explore()
    game.go("boat")

    assert game.ending == ("total", "goals", "away")


@scripted
def test_chapter_1_is_lost_by_staying_in_the_storeroom():
    game = Heroes(1)
    game.idle()

    assert game.ending == ("failed", "flag", "back_in_irons")


# 2. The Bell-founder


@scripted
def test_chapter_2_is_won_quietly_with_the_turnkeys_ring():
    game = Heroes(2)
    game.explore()
    game.go("barracks")
    game.defeat("sergeant_mudge")
    game.loot("sergeant_mudge")
    game.explore("garrison_quarter")
    assert game.door_states("founders_cell") == {"locked"}

    game.do("unlock_founder")
    assert (game.counters["alarm"], game.adventure.compass, game.hero().objectives) == (0, 1, ["founder"])
    game.wait()
    assert game.counters["alarm"] == 1
    game.go("boat")

    assert game.ending == ("total", "goals", "clean_away")


@scripted
def test_chapter_2_is_lost_when_a_shot_and_a_forced_door_rouse_the_fort_and_gaudin_stays_in_it():
    game = Heroes(2)
    game.take(0, game.offered(0, "move", square="3,4")[0])
    game.take(0, game.offered(0, "move", square="3,3")[0])
    game.attack(game.adventure.enemies[0], "ranged")
    assert (game.counters["alarm"], game.adventure.compass) == (1, 1)

    game.explore()
    game.explore("garrison_quarter")
    game.do("force_founder")
    assert (game.counters["alarm"], game.adventure.compass) == (3, 2)
    game.wait(3)
    assert (game.counters["alarm"], game.adventure.compass) == (6, 3)
    game.idle()

    assert game.ending == ("failed", "flag", "next_door")


# 3. Drums on Green Island


@scripted
def test_chapter_3_is_won_by_splitting_up_to_save_two_and_taking_the_crown():
    game = Heroes(3, 2)
    game.explore("palm_grove", seat=0)
    game.explore("mangrove", seat=1)
    game.do("free_widow", seat=0)
    game.do("free_pilot", seat=1)
    assert game.counters.keys() == {"doctor", "saved"}
    assert game.foe("the_purser") is None

    game.wait(game.counters["doctor"])
    assert "doctor_lost" in game.journal
    game.defeat("the_purser")
    game.loot("the_purser")

    assert game.ending == ("total", "goals", "crowned")


@scripted
def test_chapter_3_is_lost_when_the_second_pyre_is_lit():
    game = Heroes(3)
    first, second, third = (game.counters[name] for name in ("widow", "pilot", "doctor"))
    assert first < second < third

    game.wait(first)
    assert (game.outcome, game.counters) == (None, {"pilot": second - first, "doctor": third - first, "saved": 0})
    game.wait(second - first)

    assert game.ending == ("failed", "story", "off_the_menu")


# 4. The Tide Cellars


@scripted
def test_chapter_4_is_won_by_relaying_the_clapper_to_the_well():
    game = Heroes(4, 2)
    while not game.place("tide_cellar"):
        game.explore()
        game.clear(game.adventure.tiles[-1].id)
        game.go(game.adventure.tiles[-1].id, seat=1)
    game.pick_up("bell_clapper")
    assert len(game.hero(0).hands) == 2 and all("bell_clapper" in held for held in game.hero(0).hands.values())
    game.wait()
    assert game.adventure.turn.ap == 14 - 1 - (game.hero(0).damage > 0)

    game.take(0, game.offered(0, "drop", kind="bell_clapper")[0])
    game.take(0, game.offered(0, "equip")[0])
    game.pick_up("bell_clapper", seat=1)
    while not game.place("well"):
        game.explore()
        game.clear(game.adventure.tiles[-1].id)
        game.go(game.adventure.tiles[-1].id, seat=1)
    game.go("well")
    game.go("well", seat=1)

    assert game.ending == ("total", "goals", "up_the_well")


@scripted
def test_chapter_4_is_lost_to_the_water_which_takes_the_oldest_tile_every_second_round():
    game = Heroes(4)
    game.explore()
    flooded = []
    for _ in range(4):
        game.wait()
        flooded.append([tile["flooded"] for tile in game.seen["tiles"]])
    assert flooded == [[False, False], [True, False], [True, False], [True, True]]

    game.wait(game.adventure.flag + 1)

    assert game.ending == ("failed", "flag", "low_water")


# 5. The Hall of Echoes


def plate_of(game, door):
    return next(f"{plate}_plate" for plate in PLATES if game.counters.get(plate) == door)


@scripted
def test_chapter_5_is_won_by_holding_the_plates_in_the_order_of_the_inscriptions():
    game = Heroes(5, 2)
    assert game.counters == {"door": 1}
    game.do("read_first")
    assert sorted(game.counters.values()) == [1, 1]
    game.do("read_second")

    for door, chamber, task in ((1, "first_chamber", "strike_first"), (2, "second_chamber", "strike_second")):
        game.explore()
        assert game.door_states(chamber) == {"locked"}
        game.go(plate_of(game, door), seat=1)
        assert game.door_states(chamber) == {"open"}
        game.do(task)
    game.explore()
    game.go(plate_of(game, 3), seat=1)
    game.defeat("the_listener")
    game.loot("the_listener")

    assert game.ending == ("total", "goals", "last_echo")
    assert "mistake" not in game.journal


@scripted
def test_chapter_5_is_lost_by_treading_on_the_wrong_plates():
    game = Heroes(5)
    game.do("read_first")
    wrong = [f"{plate}_plate" for plate in PLATES if plate not in game.counters]
    game.go(wrong[0])
    assert (game.adventure.flag, [enemy.type for enemy in game.adventure.enemies]) == (17, ["skeleton"])

    while game.outcome is None:
        wrong.reverse()
        game.go(wrong[0])

    assert game.ending == ("failed", "flag", "again_again")


def test_a_lone_pirate_cannot_outrun_a_door_but_may_weigh_the_plates_down():
    game = Heroes(5)
    game.do("read_first")
    game.explore()
    game.clear("echo_maze")
    game.go(plate_of(game, 1))
    game.wait()
    game.take(0, max(game.offered(0, "move"), key=lambda move: move["cost"]))
    assert (game.told("moved")[-1]["steps"], game.door_states("first_chamber")) == (1, {"locked"})

    flag = game.adventure.flag
    game.do("weigh_plates")
    assert (game.adventure.flag, game.door_states("first_chamber")) == (flag - 3, {"open"})


# 6. Vigil at Saint Anne's


@scripted
def test_chapter_6_is_won_by_barring_the_doors_and_clearing_the_nave_for_six_rounds():
    game = Heroes(6, story=["sexton_freed"])
    begin_the_vigil(game)
    lit = game.adventure.round
    game.do("bar_east")
    game.do("bar_south")
    assert (game.counters["planks"], game.door_states("nave")) == (2, {"locked"})

    while game.outcome is None:
        game.clear("nave")
        game.wait()

    assert game.ending == ("total", "goals", "cockcrow")
    assert game.adventure.round == lit + 5


@scripted
def test_chapter_6_is_lost_when_the_dead_burst_the_doors_and_reach_the_altar():
    game = Heroes(6)
    begin_the_vigil(game)
    assert (game.counters["altar"], game.door_states("nave")) == (3, {"closed"})
    game.go("sea_road")
    game.go("benches")
    game.wait(6)

    assert game.door_states("nave") == {"open"}
    assert game.ending == ("failed", "story", "ite_missa_est")


def test_the_sexton_freed_in_chapter_1_shores_the_altar_up():
    game = Heroes(6, story=["sexton_freed"])
    begin_the_vigil(game)

    assert (game.counters["altar"], game.journal[-1]) == (4, "anselme")


# 7. The Turncoat


@scripted
def test_chapter_7_is_won_by_naming_the_turncoat_heading_off_the_flight_and_taking_the_chart():
    game = Heroes(7, 2)
    culprit = deduce(game)
    game.go("second_roof", seat=1)
    game.do(f"accuse_{culprit}")
    assert game.foe(SUSPECTS[culprit]).square in game.place("first_roof")

    game.wait()
    assert game.foe(SUSPECTS[culprit]).square in game.place("second_roof")
    game.attack(game.foe(SUSPECTS[culprit]), "melee", seat=1)
    game.take(1, game.offered(1, "insult")[0])
    game.defeat(SUSPECTS[culprit], seat=1)
    game.defeat("major_thrale", seat=1)
    game.loot("major_thrale", seat=1)

    assert game.ending == ("total", "goals", "reckoning")
    assert all(gained["amount"] < 30 for gained in game.told("gained"))


@scripted
def test_chapter_7_is_lost_by_accusing_the_innocent_and_letting_the_chart_go():
    game = Heroes(7)
    for name in SUSPECTS:
        if game.adventure.counters[name] < 3:
            flag = game.adventure.flag
            game.do(f"accuse_{name}")
            assert (game.adventure.flag, game.journal[-1]) == (flag - 3, f"{name}_wronged")
    game.idle()

    assert game.ending == ("failed", "flag", "cold_trail")


def test_the_bribe_is_paid_to_one_pirate_when_the_turncoat_leaves_the_last_roof():
    game = Heroes(7, 3)
    culprit = deduce(game)
    game.do(f"accuse_{culprit}")
    assert sorted(letters(game)) == [["bribe"], ["no_bribe"], ["no_bribe"]]
    bribed = letters(game).index(["bribe"])

    game.wait(3)
    assert game.foe(SUSPECTS[culprit]).square in game.place("last_roof")
    game.wait()
    game.defeat("major_thrale")
    game.loot("major_thrale")

    assert game.ending == ("partial", "story", "one_got_away")
    assert [gained["figure"] for gained in game.told("gained") if gained["amount"] == 30] == [f"pirate-{bribed}"]


def received(game, *seats):
    prompts = [prompt_view(GAME.id, prompt) for prompt in game.prompts if prompt.seat in seats]
    return game.view(*seats), prompts, game.asked, events_view(0, game.events, seats)


@pytest.mark.parametrize(("chapter", "secrets"), [(5, PLATES), (7, tuple(SUSPECTS))])
def test_nothing_that_a_seat_receives_depends_on_a_secret_before_its_clue(chapter, secrets):
    seen = []
    for order in permutations((1, 2, 3)):
        game = Heroes(chapter)
        game.adventure.counters |= dict(zip(secrets, order, strict=True))
        game.go("doctors_door" if chapter == 7 else "first_stele")
        seen.append((received(game, 0), standard_bot(game.match, game.prompt(0))))

    assert all(each == seen[0] for each in seen)


def test_nothing_that_the_others_receive_tells_who_was_bribed():
    def with_bribe_to(seat):
        game = Heroes(7, 3)
        game.table.pick = lambda pirates: pirates[seat]
        culprit = next(name for name in SUSPECTS if game.adventure.counters[name] == 3)
        game.do(f"accuse_{culprit}")
        assert letters(game)[seat] == ["bribe"]
        return received(game, 0), received(game)

    assert with_bribe_to(1) == with_bribe_to(2)


def test_the_turncoat_is_drawn_anew_and_the_three_are_alike_on_paper():
    games = [Heroes(7, seed=f"draw-{number}") for number in range(12)]
    assert {name for game in games for name in SUSPECTS if game.adventure.counters[name] == 3} == set(SUSPECTS)

    for name in SUSPECTS:
        assert {key.removeprefix(name) for key in CHAPTERS[6].episodes if key.startswith(name)} == {
            "_cleared", "_wronged", "_guilty",
        }  # fmt: skip
    foes = [CHAPTERS[6].foes[foe] for foe in SUSPECTS.values()]
    assert (
        len(
            {
                (foe.like, foe.life, foe.life_per_character, foe.life_per_pirate, foe.agility, foe.prestige, foe.route)
                for foe in foes
            }
        )
        == 1
    )


# 8. The Bell Below


@scripted
def test_chapter_8_is_won_by_ringing_the_bell_each_round_until_the_queen_falls():
    game = Heroes(8)
    queen = down_to_the_bell(game)
    game.do("hang")
    while game.foe("darkclaw_queen"):
        game.do("ring")
        assert game.seen["taunter"] == "pirate-0"
        while game.foe("darkclaw_queen") and game.counters["ringing"]:
            blows = game.offered(0, "attack", target=queen.id, mode="melee")
            game.take(0, blows[0]) if blows else game.end_turn()
    game.do("strike_eight")

    assert game.ending == ("total", "goals", "eight_bells")


@scripted
def test_chapter_8_is_lost_by_a_crew_that_strikes_the_queen_without_ringing():
    game = Heroes(8)
    queen = down_to_the_bell(game)
    game.attack(queen, "melee")
    assert (queen.damage, game.told("unharmed")[-1]["figure"]) == (0, queen.id)

    game.hero().damage = 89
    faces = cycle([6, 6, 6, 1, 1, 1, 1])
    game.dice.roll = lambda sides: next(faces)
    game.wait(9)

    assert game.ending == ("failed", "all_ko", "not_yet")


def test_a_room_stored_without_the_lakes_pile_still_leads_down_to_the_bell():
    game = Heroes(8)
    del game.adventure.piles["lake"]

    down_to_the_bell(game)

    assert [tile.id for tile in game.adventure.tiles[-3:]] == ["black_lake", "cistern", "colonnade"]


# The whole campaign


@pytest.mark.rule("SC-075")
def test_every_kind_of_tile_every_special_tile_and_every_enemy_has_its_chapter():
    tiles, enemies = set(), set()
    for chapter in CHAPTERS:
        tiles |= {each.tile for each in chapter.start_tiles} | set(chapter.required)
        bands = [band for row in chapter.spawns for column in row.by_compass for band in column]
        bands += [band for garrison in chapter.garrisons.values() for band in garrison]
        names = {band.enemy or chapter.stray for band in bands}
        classes = {chapter.foes[name].like if name in chapter.foes else name for name in names}
        assert classes == set(chapter.enemies), chapter.name.en
        enemies |= classes

    box = GAME.content.tiles
    assert {box[tile].setting for tile in tiles} == {tile.setting for tile in box.values()}
    assert {key for key, tile in box.items() if tile.setting in SPECIAL_SETTINGS} <= tiles
    assert enemies == set(GAME.content.enemies) and len(enemies) == 9


@pytest.mark.rule("SC-075")
@pytest.mark.parametrize("seats", GAME.seats)
def test_a_bot_crew_plays_from_chapter_1_to_the_final_score(seats):
    asked = Counter()

    def bot(match, prompt):
        asked[match.state.log.chapter] += prompt.kind == "act"
        return standard_bot(match, prompt)

    played = play_campaign(GAME, {"difficulty": "cabin_boy"}, seats, "drowned-bell", bot)

    assert played.save.outcome is not None and played.outcome.winners
    assert all(asked[chapter] for chapter in range(1, 9))
    assert all(registre.fame > 0 for registre in played.save.sheets)


def test_a_counter_s_line_says_what_it_was_and_what_it_is():
    game = Heroes(6)
    game.do("take_lids")
    game.do("strip_cart")

    assert [(told["counter"], told["before"], told["value"]) for told in game.told("counter.changed")][-1] == (
        "planks",
        2,
        4,
    )
