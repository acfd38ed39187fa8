"""The Voyage deck, and each word of its vocabulary."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from app.engine.dice import Dice
from app.games.skull_tales import CONTENT, GAME
from app.games.skull_tales.schema import voyage as do
from app.games.skull_tales.voyage.chart import distance
from app.games.skull_tales.voyage.proofreading import faults_in
from app.games.skull_tales.voyage.text import SeaScribe
from tests.games.skull_tales.voyage.position import DAWN, KINDS, NAME, Sea
from tests.support.audit import wordings

DECK = CONTENT.voyage_events


def dusk(*effects, **position):
    return Sea(stage="dusk", event=effects, **position)


def test_the_deck_has_the_size_the_mix_and_the_swing_that_it_should():
    sorts = Counter(card.sort for card in DECK.values() for _ in range(card.copies))
    assert (sorts.total(), sorts["sail"], sorts["dilemma"], sorts["crew"]) == (64, 16, 16, 13)
    assert len({card.effects for card in DECK.values()}) == len(DECK) >= 36
    limits = {"morale": 2, "impacts": 2, "groups": 1}
    for effect in (effect for card in DECK.values() for effect in do.flatten(card.effects)):
        if isinstance(effect, do.Change | do.Cargo):
            assert abs(effect.by) <= (2 if isinstance(effect, do.Cargo) else limits.get(effect.what, 12))


@pytest.mark.parametrize("card", DECK)
def test_every_card_plays_out_and_is_worded(card):
    for seed in range(4):
        game = Sea(3, stage="dusk", groups=3, hold={"provision": 4, "rum": 1}, successes={"helm": seed % 2})
        game.voyage.deck[0], game.log.crew_loot, game.voyage.dirt = card, 20, 2
        game.match.table.dice, chance = Dice(str(seed)), Random(seed)
        while game.voyage.day == 1 and (prompt := game.prompts[0]).kind != "sea.orders":
            game.answer(prompt.seat, [chance.choice(prompt.options).id])
        assert game.told("sea.event") == [{"card": card}]
        for wording in wordings("skull-tales") if card not in ("old_pilot", "bottle") else ():
            assert all(wording.say(event.key, **event.params) for event in game.events)


def test_gauges_groups_and_the_forecast_change():
    changes = {"morale": 2, "dirt": 2, "impacts": 1, "crew_loot": 6, "groups": 1, "tired": 2, "bearings": 2}
    game = dusk(*(do.Change(what, by) for what, by in changes.items()), do.Forecast("fog"), groups=3).run(DAWN)
    assert (game.log.morale, game.voyage.dirt, game.ship.impacts, game.log.crew_loot) == (7, 3, 1, 6)
    assert [group.tired for group in game.voyage.groups] == [True, True, False, False] and game.ship.groups == 4
    assert len(game.voyage.ruled_out) == 1 and game.voyage.weather == "fog"


@pytest.mark.rule("SC-084")
def test_no_gain_goes_beyond_the_ships_limits_and_no_loss_beyond_what_there_is():
    losses = [do.Change("crew_loot", -9), do.Cargo(-2, "rum"), do.Befall("captain", "coins", -8)]
    game = dusk(do.Change("groups", 1), *losses, do.Cargo(2, "cloth"), groups=4, hold={"rum": 1, "provision": 9})
    game.log.crew_loot, game.sheets[0].coins = 4, 3
    game.run(DAWN).choose(0, "sea_drop", good="cloth")
    assert (game.ship.groups, game.log.crew_loot, game.sheets[0].coins) == (4, 0, 0)
    assert game.ship.hold == {"provision": 8, "cloth": 1}


def test_cargo_lost_at_large_is_the_captains_choice_unless_all_must_go():
    game = dusk(do.Cargo(-1), hold={"rum": 1, "cloth": 1})
    game.run(DAWN).choose(0, "sea_drop", good="cloth")
    assert game.ship.hold == {"rum": 1}
    assert dusk(do.Cargo(-2), hold={"rum": 1, "cloth": 1}).run(DAWN).ship.hold == {}


@pytest.mark.parametrize(("colours", "kind"), [(None, "coaster"), ("navy", "navy_cutter"), ("horror", "coaster")])
@pytest.mark.parametrize("ahead", [True, False])
def test_a_new_sail_has_the_colours_asked_for_if_one_is_left(colours, kind, ahead):
    (marker,) = dusk(do.Sail(colours, 4, ahead, ahead)).run(DAWN).voyage.markers
    assert (marker.kind, marker.shown, distance((7, 7), marker.square)) == (kind, ahead, 4)
    assert (marker.square[0] ** 2 + marker.square[1] ** 2 > 2 * 7**2) == ahead


def test_a_current_carries_the_ship_from_or_towards_tortuga_round_any_shoal():
    assert dusk(do.Drift(2)).run(DAWN).voyage.square == (9, 9)
    assert dusk(do.Drift(-1), shoals=[(6, 6)], land=[(7, 6)]).run(DAWN).voyage.square == (6, 7)


@pytest.mark.parametrize(("dice", "damage", "trust"), [((1, 1, 1, 5), [0, 0], [2, 3]), ((1, 1, 1, 4), [0, 2], [2, 2])])
def test_the_ablest_character_takes_a_trial(dice, damage, trust):
    game = dusk(do.Trial("str", passed=(do.Befall("tested", "trust", 1),), failed=(do.Befall("tested", "damage", 2),)))
    game.pirates[1].stats["str"] = 4
    assert (game.run(*dice, DAWN).damage, game.trust) == (damage, trust)


@pytest.mark.parametrize(("successes", "morale"), [({"helm": 1}, 6), ({"helm": 0}, 4), ({}, 4)])
def test_a_watch_depends_on_the_days_work(successes, morale):
    watch = do.Watch("helm", (do.Change("morale", 1),), (do.Change("morale", -1),))
    assert dusk(watch, successes=successes).run(DAWN).log.morale == morale


@pytest.mark.parametrize(("seats", "allies", "impacts"), [(2, (), 0), (2, KINDS[4:5], 0), (3, (), 2), (4, (), 2)])
def test_a_headcount_spares_a_smaller_crew_and_does_not_count_allies(seats, allies, impacts):
    game = dusk(do.Headcount(3, (do.Change("impacts", 2),)), seats=seats, allies=allies)
    assert game.run(DAWN).ship.impacts == impacts


def test_a_headcount_is_worded_as_a_sentence_of_its_own():
    effects = (do.Change("morale", -1), do.Headcount(5, (do.Change("impacts", 2),)))
    said = SeaScribe(CONTENT, GAME.wording("en")).effects(effects)
    assert said == "morale −1. With 5 pirates or more, take 2 impacts"


def test_a_dilemma_is_the_captains_and_bars_what_cannot_be_paid_for():
    game = Sea(stage="dusk", hold={"rum": 1, "provision": 1})
    game.voyage.deck[0], game.log.crew_loot = "old_pilot", 5
    assert [option["index"] for option in game.offered(0)] == [1, 2] and game.why_not(0) == {"cannot_pay"}
    game.script_dice(DAWN)
    game.choose(0, "sea_course", index=1)
    assert (game.ship.hold, game.voyage.bearings) == ({}, 1)


@pytest.mark.parametrize(
    ("effect", "fault"),
    [
        (do.Cargo(1, "tea"), "there is no good 'tea'"),
        (do.Cargo(1), "must name its good"),
        (do.Forecast("snow"), "there is no weather 'snow'"),
        (do.Watch("helms"), "did you mean 'helm'"),
        (do.Dilemma((do.Course(NAME, (do.Cargo(-1),)),) * 2), "must cost nothing"),
    ],
)
def test_proofreading_names_a_cards_fault(effect, fault):
    (found,) = faults_in(replace(CONTENT, voyage_events={"odd": replace(DECK["rats"], effects=(effect,))}))
    assert found.startswith("voyage_events.odd") and fault in found


def test_proofreading_refuses_a_sea_that_could_not_be_sailed():
    empty = do.SeaTile(name=NAME, map=". . . . . . . .\n" * 8, islands={})
    assert "too few islands" in faults_in(replace(CONTENT, sea_tiles=dict.fromkeys("abcd", empty)))[0]
    coast = replace(empty, map=empty.map.replace(". .", ". a", 1), islands={"a": NAME})
    assert "edge" in faults_in(replace(CONTENT, sea_tiles=CONTENT.sea_tiles | {"coast": coast}))[0]


@pytest.mark.rule("SC-003")
def test_a_loss_of_prestige_only_takes_what_this_voyage_has_earned():
    game = dusk(*(do.Befall("captain", "prestige", by) for by in (1, -2, 2)))
    game.sheets[0].prestige = 10
    assert game.run(DAWN).prestige == [12, 0]
