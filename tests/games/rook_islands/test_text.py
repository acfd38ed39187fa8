"""The rules text that is generated from the content."""

import re
from typing import get_args

import pytest

from app.engine import LANGUAGES
from app.games.rook_islands import GAME
from app.games.rook_islands.schema import effects as do
from app.games.rook_islands.schema.units import Condition, Criterion, Move, Target
from app.games.rook_islands.text.effects import Voice, effect_clauses, perk_clauses
from app.games.rook_islands.text.scribe import Scribe
from app.games.rook_islands.text.units import step_text
from tests.games.rook_islands.position import real_mission

WORDINGS = {language: GAME.wording(language) for language in LANGUAGES}
CATALOGUES = {language: GAME.catalogue(GAME.content, wording) for language, wording in WORDINGS.items()}
REQUIRED = {"amount": 2, "perks": {"improve": -1}, "mp": 2, "token": "mine", "unit": "dog", "area": "a"}
EITHER_LANGUAGE = pytest.mark.parametrize("language", LANGUAGES)


def strings(value):
    if isinstance(value, dict | list | tuple):
        return [text for each in (value.values() if isinstance(value, dict) else value) for text in strings(each)]
    return [value] if isinstance(value, str) else []


def assert_clean(texts):
    assert [text for text in texts if re.search(r"[{}]|\bNone\b|  | [,.](?!\d)|\.\.|text\.", text)] == []


@pytest.mark.parametrize(
    ("key", "english", "french"),
    [
        (
            "gear.m133.text",
            "Ranged, yellow die, 4 damage, 3 ammo. Range 4 or more: die degraded and −1 damage. Scatter.",
            "À distance, dé jaune, 4 dégâts, 3 munitions. Portée 4 ou plus : dé dégradé et −1 dégât. Dispersion.",
        ),
        (
            "gear.animal-repellent.text",
            "This round and the next, animals never target you.",
            "Pendant cette manche et la suivante, les animaux ne vous ciblent pas.",
        ),
        (
            "impulse.keith.text",
            "Choose an adjacent enemy. The target takes 1 damage and is pushed back 2 hexes.",
            "Choisissez un ennemi adjacent. La cible subit 1 dégât et recule de 2 cases.",
        ),
        (
            "talent.expert-archer.text",
            "Your attack die with a bow is improved. Madness 10+: Your arrows deal +1 damage.",
            "À l’arc, votre dé d’attaque est amélioré. Folie 10+ : Vos flèches infligent +1 dégât.",
        ),
        (
            "objective.scorched-earth.2.text",
            "Have 2 enemies killed by a panther.",
            "Faites tuer 2 ennemis par une panthère.",
        ),
        (
            "objective.dirty-work.2.text",
            "In a single round, kill an enemy in each zone.",
            "Au cours d’une même manche, tuez un ennemi dans chaque zone.",
        ),
    ],
)
def test_a_text_reads_as_a_card_would(key, english, french):
    assert [WORDINGS[language].say(key).replace("\u00a0", " ") for language in LANGUAGES] == [english, french]


def test_a_talents_madness_effect_states_the_total():
    sweet_spot = next(each for each in CATALOGUES["en"]["talents"] if each["id"] == "sweet-spot")
    assert ("doubled" in sweet_spot["text"], "tripled" in sweet_spot["mad_text"]) == (True, True)


@EITHER_LANGUAGE
def test_the_catalogue_has_no_raw_key_and_no_blank_card(language):
    catalogue = CATALOGUES[language]
    assert_clean(strings(catalogue))
    entries = [entry for entries in catalogue.values() for entry in entries]
    assert [entry["id"] for entry in entries if not entry.get("summary", entry.get("text", entry["name"]))] == []


@EITHER_LANGUAGE
def test_every_word_of_the_schema_can_be_said_in_every_voice(language):
    """The box does not use them all, but other content may."""
    scribe, board = Scribe(GAME.content, WORDINGS[language]), GAME.content.units["dog"]
    texts = []
    for voice in get_args(Voice):
        texts += perk_clauses(scribe, dict.fromkeys(get_args(do.Perk), 2), voice)
        for shape in get_args(do.Effect):
            needed = {name: value for name, value in REQUIRED.items() if name in shape.__struct_fields__}
            for reach in ({}, {"radius": 1, "only": "foes"}, {"radius": 2, "on": "self"}):
                texts += effect_clauses(scribe, (shape(**needed, **reach),), "it", voice)
    when = Condition(hp_above=2, target_beyond=1, in_sight=False, every=3, teams=(3, 4), tricks_at_least=1)
    steps = [Target(by=get_args(Criterion)), Move(to="away", bonus_mp=1, when=when)]
    assert_clean(texts + [step_text(scribe, step, board) for step in steps])


@pytest.mark.parametrize("team", [2, 3])
def test_a_briefing_shows_the_tiles_and_units_that_the_mission_lays_out(team):
    game, shown = real_mission(7, team), CATALOGUES["en"]["missions"][7]["set_up"]
    units = {spot: each["unit"] for each in shown["units"] if team in each["teams"] for spot in each["hexes"]}
    assert (units, shown["tiles"]) == ({unit.hex: unit.board for unit in game.run.others}, game.board.tiles)
