"""Card text comes from the effects, in both languages."""

import re

import pytest
from msgspec.structs import replace

from app.engine import LANGUAGES
from app.games.skull_and_shackles import GAME
from app.games.skull_and_shackles.labels import task_label
from app.games.skull_and_shackles.schema import effects as fx
from app.games.skull_and_shackles.schema.words import Filter
from app.games.skull_and_shackles.text import Scribe
from tests.games.skull_and_shackles.rehearsal import Part, Rehearsal, Take

CONTENT = GAME.content
WORDINGS = {language: GAME.wording(language) for language in LANGUAGES}
CATALOGUES = {language: GAME.catalogue(CONTENT, wording) for language, wording in WORDINGS.items()}
TEXT_FIELDS = ("text", "encountering", "commanding", "wrecked", "here", "to_close", "when_closed", "goal", "reward")


def entry(language, kind, name):
    return next(each for each in CATALOGUES[language][kind] if each["id"] == name)


def plainly(paragraphs):
    return " | ".join(paragraphs).replace("\u00a0", " ")


def paragraphs_in(language):
    for item in (item for items in CATALOGUES[language].values() for item in items):
        for field in TEXT_FIELDS:
            yield from filter(None, [item[field]] if isinstance(item.get(field), str) else item.get(field, ()))
        yield from filter(None, (text for power in item.get("powers", ()) for text in power["texts"].values()))


@pytest.mark.rule("SS-147")
@pytest.mark.parametrize(
    ("card", "english", "french"),
    [
        (
            "throwing_axe",
            "Your combat check: reveal to use Dexterity or Ranged +1d6; you may also discard it to add 1d6. "
            "Without weapon proficiency, difficulty +4.",
            "Votre test de combat : révélez pour utiliser Dextérité ou Distance +1d6 ; vous pouvez aussi la jeter "
            "pour ajouter 1d6. Sans formation aux armes, difficulté +4.",
        ),
        (
            "carver",
            "Any Craft check: recharge to add 1d8. | Discard to explore.",
            "Un test d’Artisanat : rechargez pour ajouter 1d8. | Jetez pour explorer.",
        ),
        (
            "dead_mans_chest",
            "If defeated: draw a random weapon, a random item and a random spell from the box. "
            "| If undefeated: banish this card.",
            "S’il est vaincu : piochez une arme aléatoire, un objet aléatoire et un sort aléatoire de la boîte. "
            "| S’il est invaincu : bannissez cette carte.",
        ),
        (
            "squall",
            "If undefeated: your ship takes 2 Structural damage. Banish this card.",
            "S’il est invaincu : votre navire subit 2 dégâts Structuraux. Bannissez cette carte.",
        ),
        (
            "potion_of_healing",
            "Banish to let a local character shuffle 1d4 random cards from their discards into their deck.",
            "Bannissez pour permettre à un personnage de votre région de mélanger à son deck 1d4 cartes aléatoires "
            "de sa défausse.",
        ),
    ],
)
def test_a_card_reads_naturally_and_merges_the_powers_of_one_window(card, english, french):
    assert [plainly(entry(language, "cards", card)["text"]) for language in LANGUAGES] == [english, french]


@pytest.mark.rule("SS-147")
def test_french_agrees_in_gender_and_number_and_elides():
    scribe = Scribe(CONTENT, WORDINGS["fr"])

    def swap(kind):
        return scribe.power(
            replace(
                CONTENT.characters["valeros"].powers["arsenal"],
                do=(fx.Instead(("bury",)),),
                condition=replace(condition, card=Filter((kind,))),
            )
        )

    condition = CONTENT.characters["valeros"].powers["arsenal"].condition
    assert "jeter une arme pour" in swap("weapon") and "l’enterrer" in swap("weapon")
    assert "jeter un sort pour" in swap("spell")
    assert (
        scribe.deed((fx.MoveCards("discard", filter=Filter(("spell",)), pick="all"),))
        == "Jetez tous les sorts de votre main"
    )
    assert (
        scribe.deed((fx.MoveCards("bury", filter=Filter(("armor",)), pick="all"),))
        == "Enterrez toutes les armures de votre main"
    )
    assert [scribe.deed((fx.Damage(n, "acid"),)) for n in (1, 2)] == [
        "Subissez 1 dégât d’Acide",
        "Subissez 2 dégâts d’Acide",
    ]
    assert "le mélanger à votre deck" in scribe.power(CONTENT.characters["lini"].powers["companion"])
    assert "la recharger" in scribe.power(CONTENT.characters["valeros"].powers["arsenal"])


@pytest.mark.rule("SS-147")
def test_changing_a_number_changes_both_texts_and_the_roll():
    card = CONTENT.cards["master_at_arms"]
    stronger = replace(card, powers=(replace(card.powers[0], do=(fx.Add("3d10"),)),))
    edited = replace(CONTENT, cards=CONTENT.cards | {"master_at_arms": stronger})
    rehearsal = Rehearsal(Part("card:master_at_arms", "0", card.powers[0]), Take())

    for content, amount, dice in ((CONTENT, "1d4", [12, 4]), (edited, "3d10", [12, 10, 10, 10])):
        texts = [Scribe(content, wording).card("master_at_arms")[0] for wording in WORDINGS.values()]
        (check,) = (params for key, params in rehearsal.run(content)[0] if key.endswith(".check"))
        assert all(text.endswith(f" {amount}.") for text in texts)
        assert [die["sides"] for die in check["dice"]] == dice


@pytest.mark.rule("SS-147")
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_box_changes_the_text_of_its_row_and_has_a_label(language):
    for role in CATALOGUES[language]["roles"]:
        for row in role["power_rows"]:
            assert len(set(row["texts"])) == len(row["boxes"]) + 1 and all(row["boxes"]), (role["id"], row["id"])

    inspire = entry(language, "roles", "sea_singer")["powers"][0]
    assert inspire["rows"] == ["inspire"]
    assert [text.split()[-1] for text in inspire["texts"].values()] == ["1d4.", "1d4+1.", "1d4+2.", "1d4+3."]


@pytest.mark.rule("SS-147")
@pytest.mark.parametrize(
    ("language", "slip"),
    [
        ("en", r"\b[Aa] [aeiouAEIOU]|\bto you may\b"),
        ("fr", r"(?<!-)\b(de|le|la|que|ne) [aeéiouAEÉIOU]|\b(de|à) les? (?!\w+er\b|faire)|'| [:;]"),
    ],
)
def test_every_paragraph_is_a_clean_sentence(language, slip):
    paragraphs = list(paragraphs_in(language))

    assert len(paragraphs) > 1000
    assert [each for each in paragraphs if re.search(rf"{slip}|[\[\]{{}}@|_]|  |\+[a-z]|^[^A-ZÀ-Ý]|[^.]$", each)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_only_a_card_with_no_power_has_no_text(language):
    silent = [card["id"] for card in CATALOGUES[language]["cards"] if not card["text"]]

    assert silent == [name for name in CONTENT.cards if not CONTENT.powers_of(name)]


def test_a_closing_check_that_grows_with_the_adventure_is_also_worded_as_a_number():
    fog, coast = (entry("en", "locations", name) for name in ("fog_bank", "coast"))
    assert "adventure number" in fog["to_close"] and fog["to_close_in"]["3"] == "Wisdom, Perception or Stealth 8."
    assert coast["to_close_in"] == {}
    assert WORDINGS["en"].say(task_label(CONTENT, "fog_bank", 0, 3).key) == "Wisdom, Perception or Stealth 8"


def test_the_rules_of_an_adventure_and_of_the_campaign_say_which_tables_they_concern():
    rules = entry("en", "adventures", "introduction")["rules"] + entry("en", "campaigns", "campaign")["rules"]
    concerned = [(*rule["characters"], rule["from_adventure"]) for rule in rules]
    assert concerned == [(1, 1, 0), (1, 1, 0), (1, 6, 3), (5, 6, 0)]
