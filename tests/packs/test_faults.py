"""What the check says of a faulty pack."""

import json
from typing import get_args

import pytest

from app.engine import LANGUAGES
from app.engine.messages import PLACEHOLDER
from app.packs import limits
from app.packs.faults import Code
from app.web.faults import as_line
from tests.packs.support import EXAMPLE, LANTERN, faults_of, written, zip_of
from tests.support.server import ROOT


def test_every_fault_is_told_at_once_with_its_line_and_none_that_follows_from_another():
    text = EXAMPLE.read_text()
    for right, wrong in [
        ("price = 9", "prise = 9"),
        ('do = "inflict"', 'do = "inflikt"'),
        ("life = 3", 'life = "tough"'),
        ("|. . .D. ~|", "|. . .|. ~|"),
        ('setting = "island"', 'seting = "island"'),
        ("flag = 10", 'flag = 1000\nrequired = ["ravin"]'),
        ('episode = "landing"', 'episode = "landin"'),
    ]:
        assert right in text
        text = text.replace(right, wrong)

    faults = faults_of(text)

    assert [(each.item, each.key, each.code, each.params.get("closest")) for each in faults] == [
        ("cards.boathook", "prise", "unknown_key", "price"),
        ("cards.boathook", "weapon.on_critical[0].do", "unknown_effect", "inflict"),
        ("enemies.wrecker", "life", "wrong_type", None),
        ("tiles.false_light", "seting", "unknown_key", "setting"),
        ("tiles.false_light", "map", "rule", None),
        ("chapters.wreckers", "flag", "out_of_range", None),
        ("chapters.wreckers", "required[0]", "unknown_id", "ravine"),
        ("chapters.wreckers", "triggers.landing.effects[0].episode", "unknown_id", "landing"),
    ]
    lines = [text.splitlines()[each.line - 1] for each in faults]
    clues = ("prise", "inflikt", "tough", "seting", "map =", "1000", "ravin", "landin")
    assert all(clue in line for clue, line in zip(clues, lines, strict=True))
    assert {each.file for each in faults} == {"my.toml"}


def test_an_exit_that_cannot_be_reached_is_named_with_a_way_to_mend_it():
    tile = '[tiles.moat]\nname = "Moat"\nsetting = "island"\nmap = """\n+E--+\n|.|.E\n+---+\n"""'

    (fault,) = faults_of(written("skull-tales", tile))

    assert as_line(fault).startswith("my.toml:6: tiles.moat: map: ")
    assert "the exit at 1,0 cannot be reached from the exit at 0,0. To mend it, open a wall" in as_line(fault)


def test_a_file_that_is_not_toml_hides_no_fault_of_another_and_causes_none():
    files = {
        "a.toml": written("rook-islands", '[loot.crate]\nbased_on = "money"\nitem = "flare"\ncopies = -1'),
        "b.toml": '[items.flare]\nname = "Flare',
    }

    assert [(each.file, each.line, each.code) for each in faults_of(zip_of(files))] == [
        ("a.toml", 6, "out_of_range"),
        ("b.toml", 2, "syntax"),
    ]


@pytest.mark.parametrize(
    ("game", "text", "item", "key", "code"),
    [
        ("dead-men", '[item.x]\nbased_on = "rum"', "item", None, "unknown_kind"),
        ("dead-men", '[items."My Rum"]\nbased_on = "rum"', "items.My Rum", None, "bad_id"),
        ("dead-men", '[items.constructor]\nbased_on = "rum"', "items.constructor", None, "reserved_id"),
        ("dead-men", '[items.x]\nbased_on = "rhum"', "items.x", "based_on", "not_built_in"),
        ("dead-men", '[items.rum]\nname = "Grog"', "items.rum", None, "incomplete_item"),
        ("dead-men", '[items.x]\nname = "X"\npowers = []', "items.x", "phrase", "missing_key"),
        ("dead-men", '[items.x]\nbased_on = "rum"\nname = "\\u001b[2J"', "items.x", "name", "control_character"),
        ("dead-men", '[items.x]\nbased_on = "rum"\nname = { en = "" }', "items.x", "name", "no_text"),
        ("dead-men", '[cards.x]\nbased_on = "red_1"\ncolours = ["blue"]', "cards.x", "colours[0]", "unknown_word"),
        ("dead-men", '[cards.x]\nbased_on = "red_1"\ncolours = []', "cards.x", "colours", "wrong_length"),
        ("dead-men", '[cards.x]\nbased_on = "red_1"\ncopies = 1000000000', "cards.x", "copies", "out_of_range"),
        ("dead-men", '[cards.x]\nbased_on = "red_1"\nfire = 1.5', "cards.x", "fire", "wrong_type"),
        ("dead-men", '[tiles.galley]\nbased_on = "galley"\ndoors = "up"', "tiles.galley", "doors", "bad_form"),
        ("dead-men", '[tiles.gun_deck]\nbased_on = "gun_deck"\ndoors = "N"', "tiles.gun_deck", None, "rule"),
        ("dead-men", '[tiles.x]\nbased_on = "galley"', "tokens", None, "rule"),
        ("dead-men", '[start_rooms.x]\nbased_on = "main_hatch"\ny = 5', "start_rooms.x", "doors", "rule"),
        ("dead-men", '[remove]\ncards = ["both_5", "red_5"]', "cards", None, "rule"),
        ("dead-men", '[remove]\ncharacters = ["gus", "carl", "jade"]', "remove", "characters", "too_few"),
        ("rum-and-bones", '[remove]\ncreatures = ["kraken"]', "remove", "creatures", "called_for"),
        ("rum-and-bones", '[cards.x]\nbased_on = "tot-of-rum"\ndeck = "navy"', "cards.x", "deck", "unknown_id"),
        ("rook-islands", '[units.x]\nbased_on = "dog"', "units.x", "rank", "rule"),
        ("skull-tales", '[remove]\ntiles = ["stockade"]', "chapters.salt_and_chains", None, "unknown_id"),
        ("skull-and-shackles", '[cards.x]\nbased_on = "mace"\ncheck = [{ skills = [], difficulty = 4 }]',
         "cards.x", "check[0].skills", "rule"),
        ("skull-and-shackles", '[footers.x]\npowers = [{ when = "turn_end", do = [{ do = "draw", count = "99d12" }] }]',
         "footers.x", "powers[0].do[0].count", "too_many_dice"),
    ],
)  # fmt: skip
def test_a_fault_is_placed_and_worded(game, text, item, key, code):
    faults = faults_of(written(game, text))

    assert (item, key, code) in [(fault.item, fault.key, fault.code) for fault in faults]
    assert all(as_line(fault).isprintable() for fault in faults)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (LANTERN.partition("\n\n")[2], "no_game"),
        (LANTERN.replace("dead-men", "chess"), "no_game"),
        (LANTERN.replace('name = "Lanterne"', "format = 2"), "newer_format"),
        (zip_of({"a.toml": LANTERN, "a copy.toml": LANTERN}), "defined_twice"),
        (zip_of({"a.toml": LANTERN, "b.toml": written("skull-tales", "")}), "other_game"),
    ],
)
def test_a_pack_is_for_one_known_game_and_says_each_thing_once(text, code):
    assert [fault.code for fault in faults_of(text)] == [code]


@pytest.mark.parametrize(
    ("game", "text", "meant"),
    [
        (
            "skull-and-shackles",
            '[cards.x]\nbased_on = "mace"\ncheck = [{ skills = "Strength", difficulty = 4 }]',
            ["str"],
        ),
        ("dead-men", '[remove]\ntiles = ["Battery"]', ["gun_deck"]),
        ("dead-men", '[items.Grog]\nbased_on = "rum"\nfrase = "the Grog"', ["grog", "phrase"]),
        (
            "skull-tales",
            EXAMPLE.read_text().partition("\n\n")[2].replace('[{ tile = "false_light', '[{ tile = "false_lite'),
            ["false_light"],
        ),
    ],
)
def test_what_was_meant_is_suggested(game, text, meant):
    assert [fault.params["closest"] for fault in faults_of(written(game, text))] == meant


def test_what_a_fault_quotes_cannot_steer_a_terminal():
    (fault,) = faults_of(zip_of({"\x1b[2J.toml": LANTERN + '"\\u001b]0;{x}\\n" = 1'}))

    assert as_line(fault).isprintable() and "\\x1b]0;{x}\\n" in as_line(fault)


def test_a_flood_of_faults_is_counted_but_not_all_placed():
    faults = faults_of(written("dead-men", "".join(f"[cards.c{number}]\n" for number in range(300))))

    assert len(faults) == 600 and sum(fault.line is not None for fault in faults) == limits.FAULTS


def test_each_code_is_worded_alike_in_both_languages():
    folder = ROOT / "app/web/locales/library"
    english, french = (json.loads((folder / f"faults.{language}.json").read_text()) for language in LANGUAGES)

    assert {f"fault.{code}{part}" for code in get_args(Code) for part in ("", ".fix")} <= english.keys()
    assert french.keys() == english.keys()
    assert all(set(PLACEHOLDER.findall(french[key])) <= set(PLACEHOLDER.findall(english[key])) for key in english)
