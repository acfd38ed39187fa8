"""The box holds what the rules page promises, and faulty content is named."""

from collections import Counter

import msgspec
import pytest

from app.games.skull_tales import GAME
from app.games.skull_tales.proofreading import faults_in
from app.games.skull_tales.schema import effects as do
from app.games.skull_tales.schema.sheets import SPECIAL_SETTINGS
from app.games.skull_tales.schema.tiles import lay_out
from tests.games.skull_tales.position import position

CONTENT = GAME.content


def _deck(name):
    return [card for card in CONTENT.cards.values() if card.deck == name]


def _design(item):
    """An item without its words, its count or its price."""
    fields = msgspec.to_builtins(item)
    return repr(
        {
            key: value
            for key, value in fields.items()
            if key not in ("name", "flavour", "origin", "copies", "price", "known_as")
        }
    )


@pytest.mark.parametrize(
    ("cards", "total", "distinct"),
    [
        (_deck("equipment"), 69, 40),
        (_deck("search"), 41, 24),
        (_deck("legendary"), 5, 5),
        (CONTENT.events.values(), 34, 26),
    ],
    ids=["equipment", "search", "legendary", "events"],
)
def test_each_deck_has_the_boxs_count_and_enough_distinct_designs(cards, total, distinct):
    assert sum(card.copies for card in cards) == total
    assert len({_design(card) for card in cards}) == len(cards) >= distinct


def test_twelve_pirates_each_with_an_ally_side_within_the_designs_ranges():
    assert len({_design(pirate) for pirate in CONTENT.pirates.values()}) == 12
    for key, pirate in CONTENT.pirates.items():
        traits = [pirate.strength, pirate.agility, pirate.intelligence, pirate.perception]
        assert 5 <= pirate.ap <= 7 and 4 <= pirate.life <= 7 and 1 <= len(pirate.equipment) <= 3, key
        assert all(2 <= value <= 4 for value in [*traits, pirate.melee, pirate.ranged, pirate.destiny]), key
        assert 11 <= sum(traits) <= 13 and 1 <= pirate.charisma <= 4 and 4 <= pirate.salary <= 8, key
        ally = CONTENT.allies[key]
        assert 5 <= ally.move <= 8 and 3 <= ally.life <= 5 and ally.melee_damage in (1, 2) and len(ally.skills) == 1, (
            key
        )


def test_nine_enemies_with_forty_figures_show_every_skill():
    figures = {key: sheet.figures for key, sheet in CONTENT.enemies.items()}
    assert figures == {
        "redcoat": 8, "officer": 2, "cannibal": 6, "skeleton": 6, "damned": 6,
        "mummy": 2, "longshade": 4, "bootbiter": 4, "darkclaw": 2,
    }  # fmt: skip
    assert all(len(sheet.behaviour) >= 3 and sheet.second_skills for sheet in CONTENT.enemies.values())
    assert len({each.skill for sheet in CONTENT.enemies.values() for each in sheet.skills + sheet.second_skills}) == 12


def test_seventeen_spells_of_two_schools_and_two_levels():
    assert len({_design(spell) for spell in CONTENT.spells.values()}) == 17
    assert len({(spell.school, spell.level) for spell in CONTENT.spells.values()}) == 4


def test_events_cover_every_kind_of_tile_and_a_quarter_move_the_flag():
    events = CONTENT.events.values()
    assert {setting for card in events for setting in card.tiles} == {tile.setting for tile in CONTENT.tiles.values()}
    assert (
        sum(card.copies for card in events if any(isinstance(each, do.Flag) for each in do.flatten(card.effects))) == 9
    )


def test_thirty_six_distinct_layouts_with_every_kind_of_terrain():
    settings = Counter(
        "special" if tile.setting in SPECIAL_SETTINGS else tile.setting for tile in CONTENT.tiles.values()
    )
    assert settings == {"island": 16, "cave": 6, "temple": 6, "special": 4, "town": 4}
    assert len({tile.map for tile in CONTENT.tiles.values()}) == 36

    small = [lay_out(tile) for tile in CONTENT.tiles.values() if tile.setting != "town"]
    assert all(layout.width == layout.height == 5 and 1 <= len(layout.exits) <= 4 for layout in small)
    for signs, at_least in (("2345", 6), ("~", 6), ("^", 4)):
        assert sum(not set(signs).isdisjoint(layout.signs.values()) for layout in small) >= at_least
    assert sum(bool(layout.doors) for layout in small) >= 4

    towns = [
        tile["layout"] for tile in GAME.catalogue(CONTENT, GAME.wording("en"))["tiles"] if tile["setting"] == "town"
    ]
    assert all(5 <= sum(area["room"] for area in town["areas"]) <= 8 and 1 <= len(town["roofs"]) <= 3 for town in towns)
    assert len({area["building"] for town in towns for area in town["areas"]} - {None}) == 6


@pytest.mark.parametrize(
    ("language", "key", "expected"),
    [
        (
            "en",
            "card.spring_gun.text",
            "At once, you test Perception against 4; on a pass, you gain the card Pistol; "
            "on a failure, you take 2 damage.",
        ),
        ("fr", "card.rotten_planks.text", "Aussitôt, vous subissez 1 dégât et tombez à la renverse."),
        ("en", "skill.fencing.text", "+1 on each die in melee and in defence, with a sword or a dagger."),
    ],
)
def test_rules_text_is_generated_from_the_effects(language, key, expected):
    assert GAME.wording(language).say(key) == expected


@pytest.mark.parametrize(
    ("kind", "key", "fields", "fault"),
    [
        (
            "pirates",
            "cook",
            {"equipment": ["clever"]},
            "pirates.cook: there is no card 'clever' (did you mean 'cleaver'?)",
        ),
        (
            "tiles",
            "field",
            {"map": "+E--+\n|.|.|\n+---+"},
            "tiles.field.map: square 1,0 cannot be reached from the exit at 0,0",
        ),
        (
            "tiles",
            "field",
            {"map": "+E--+\n|. .\n+---+"},
            "tiles.field.map: row 2 of the map is 4 characters long, not 5",
        ),
        ("tiles", "field", {"map": "+E--+\n|. ?|\n+---+"}, "tiles.field.map: a square cannot be '?'"),
        (
            "chapters",
            "test",
            {"required": ["ravin"]},
            "chapters.test: there is no tile 'ravin' (did you mean 'ravine'?)",
        ),
        (
            "chapters",
            "test",
            {"triggers": {"a": {"when": "ko", "effects": [{"do": "read", "episode": "zzz"}]}}},
            "chapters.test: there is no episode 'zzz'",
        ),
        (
            "events",
            "lull",
            {"effects": [{"do": "flood"}]},
            "events.lull: only a chapter's triggers and tasks may `flood`",
        ),
        (
            "events",
            "lull",
            {"effects": [{"do": "flag", "amount": -1}]},
            "events.lull: what can be repeated may not move the flag back",
        ),
        ("enemies", "thug", {"behaviour": []}, "enemies.thug.behaviour: the rolls must cover 1 to 6, once each"),
        ("cards", "rope", {"knacks": ["grit"]}, "cards.rope: a Search card is secret"),
    ],
)
def test_a_fault_in_the_content_is_named(kind, key, fields, fault):
    game = position(exits="0,0n")
    assert faults_in(game.content) == []

    game.define(kind, key, **fields)

    (found,) = faults_in(game.content)
    assert found.startswith(fault)
