"""The make-up of the content, its generated text, and the errors that a faulty pack gets."""

import shutil
from collections import Counter
from pathlib import Path

import pytest

from app.engine import LANGUAGES, ContentError, load_toml
from app.games import rum_and_bones
from app.games.rum_and_bones import GAME
from app.games.rum_and_bones.content import GENERIC, MERCENARY, ROLES, Attack, Content, Reaction
from app.games.rum_and_bones.proofreading import faults_in
from app.games.rum_and_bones.throws import Throw, average
from app.games.rum_and_bones.vocabulary import Inflict, Overboard
from tests.games.rum_and_bones.position import CONTENT

HP = {"gunner": (6, 7), "swashbuckler": (7, 8), "quartermaster": (8, 9), "captain": (9, 10), "brute": (12, 14)}


def effects_of(skill):
    parts = (skill.on_hit, skill.then) if isinstance(skill, Attack) else (skill,)
    return [effect for part in parts if part for effect in part.effects]


def catalogue(language):
    return GAME.catalogue(CONTENT, GAME.wording(language))


def texts(language):
    listed = catalogue(language)
    items = [*listed["cards"], *(skill for hero in listed["heroes"] for skill in hero["skills"])]
    return {item["id"]: item["text"] for item in items}


@pytest.mark.rule("RB-094")
def test_each_faction_and_the_mercenaries_have_one_hero_per_role_with_three_skills():
    assert Counter((hero.faction, hero.role) for hero in CONTENT.heroes.values()) == {
        (faction, role): 1 for faction in (*CONTENT.factions, MERCENARY) for role in ROLES
    }
    for hero in CONTENT.heroes.values():
        least, most = HP[hero.role]
        assert len(hero.skills) == 3 and least <= hero.hp <= most


def test_skills_keep_to_the_design_limits():
    for hero in CONTENT.heroes.values():
        for name, skill in hero.skills.items():
            assert skill.cost <= 5 and (skill.range or 1) <= (3 if hero.role == "gunner" else 1), name
            if isinstance(skill, Attack) and not skill.cost:
                assert 1.3 <= average(Throw(skill.dice, skill.hit_on)) <= 2.3, name
    for faction in CONTENT.factions:
        skills = [
            skill for hero in CONTENT.heroes.values() if hero.faction == faction for skill in hero.skills.values()
        ]
        assert sum(isinstance(skill, Reaction) for skill in skills) >= 2
        assert any(isinstance(effect, Overboard) for skill in skills for effect in effects_of(skill))
    inflicted = Counter(
        condition
        for skill in CONTENT.skills.values()
        for effect in effects_of(skill)
        if isinstance(effect, Inflict)
        for condition in effect.conditions
    )
    assert len(inflicted) == 5 and min(inflicted.values()) >= 2


@pytest.mark.rule("RB-095")
@pytest.mark.parametrize("faction", CONTENT.factions)
def test_a_tide_deck_is_complete(faction):
    distinct = [card for card in CONTENT.cards.values() if card.deck in (faction, GENERIC)]
    deck = [card for card in distinct for _ in range(card.copies)]

    assert Counter(card.deck for card in deck) == {faction: 20, GENERIC: 10}
    assert Counter(card.deck for card in distinct) >= Counter({faction: 10, GENERIC: 6})
    assert max(card.copies for card in deck) == 2
    assert Counter(card.symbols for card in deck) == {0: 12, 1: 13, 2: 5}
    assert 4 <= sum(card.when in ("enemy_rigs", "friend_falls") for card in deck) <= 6
    generic = {effect.verb: card.symbols for card in distinct if card.deck == GENERIC for effect in card.effects}
    assert generic["summon_dragon"] == 2 and "take_back" in generic


@pytest.mark.rule("RB-095")
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_card_has_a_name_a_condition_and_a_text_of_its_own(language):
    cards = catalogue(language)["cards"]

    assert all(card["name"] and card["condition"] and card["text"].endswith(".") for card in cards)
    assert (
        len({card["name"] for card in cards})
        == len({(card["condition"], card["text"]) for card in cards})
        == len(cards)
    )


def test_text_is_generated_from_the_effects_in_both_languages():
    english, french = texts("en"), texts("fr")

    assert english["second-wind"] == (
        "Choose a friendly deployed hero: that hero heals 5 damage and loses all conditions."
    )
    assert french["second-wind"] == (
        "Choisissez un héros allié déployé\u00a0: ce héros récupère 5 PV et perd tous ses effets."
    )
    assert english["quicksilver-blade"] == "If a 6 lands on a hero, that hero suffers Silence."
    assert english["letter-of-marque"].endswith("Once per turn.")
    assert all(bool(english[name]) == bool(french[name]) for name in english)


@pytest.mark.parametrize(
    ("file", "old", "new", "complaint"),
    [
        ("tide/generic.toml", 'do = "heal"', 'do = "heel"', "cards.tot-of-rum"),
        ("tide/generic.toml", 'target = "gangplank"', 'target = "enemy"', "`summon_dragon` does not work"),
        ("tide/generic.toml", 'when = "enemy_rigs"', 'when = "your_turn"', "`modify` does not work at `your_turn`"),
        ("tide/generic.toml", 'target = "friend"', 'target = "friend"\nrange = 2', "no hero to measure a range from"),
        ("tide/generic.toml", 'deck = "generic"', 'deck = "navy"', "no deck 'navy'"),
        ("heroes/wellsport.toml", 'faction = "wellsport"', 'faction = "navy"', "no faction 'navy'"),
        ("heroes/wellsport.toml", "skills.scimitar]", "skills.scimitar]\ncost = 1", "an attack that costs nothing"),
        ("heroes/wellsport.toml", "skills.scimitar]", "skills.scythe]", "skill id 'scythe' is used twice"),
        ("heroes/wellsport.toml", 'when = "enemy_wounds"', 'when = "enemy_wounds"\ntarget = "friend"', "no target"),
        ("board.toml", '"~ ~ = ~ ~ = ~ ~ = ~ ~"', '"~ ~ = ~ ~ ~ ~ ~ = ~ ~"', "3 gangplanks"),
        ("board.toml", '"~ . D . . D', '"~ D . . . D', "in line with each gangplank"),
        ("board.toml", '"G . R', '". . R', "exactly one zone marked `G`"),
        ("board.toml", "points = 2", "points = 1", "worth 6 points or more"),
        ("board.toml", '"e5", "f5"', '"e4", "f5"', "on neither ship"),
    ],
)
def test_faulty_content_is_refused_with_its_cause(tmp_path, file, old, new, complaint):
    folder = shutil.copytree(Path(rum_and_bones.__file__).parent / "content", tmp_path / "content")
    (folder / file).write_text((folder / file).read_text(encoding="utf-8").replace(old, new), encoding="utf-8")

    try:
        faults = faults_in(load_toml(folder, Content))
    except ContentError as error:
        faults = [str(error)]

    assert any(complaint in fault for fault in faults)
