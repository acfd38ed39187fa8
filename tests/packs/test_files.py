"""Files as people save them give the same pack, or a fault that names the cause."""

import gzip
import unicodedata
import zipfile

import pytest

from app.packs import limits
from tests.packs.support import EXAMPLE, LANTERN, checked, faults_of, written, zip_of

MACOS_JUNK = {"__MACOSX/Pack/._items.toml": b"\0\5\x16\7", "Pack/.DS_Store": b"\0", "Pack/README.txt": "Hello"}
LOUD = LANTERN.replace("[pack]", "[PACK]").replace("items.", "Items.").replace("does", "Does")

SAME = {
    "byte-order mark": LANTERN.encode("utf-8-sig"),
    "UTF-16": LANTERN.encode("utf-16"),
    "CRLF": LANTERN.replace("\n", "\r\n"),
    "CR": LANTERN.replace("\n", "\r"),
    "decomposed accents": unicodedata.normalize("NFD", LANTERN),
    "stray spaces": LANTERN.replace('= "', '=  " ').replace('"\n', ' " \t\n'),
    "letter case": LOUD.replace("free_action", "Free Action").replace("walk", "WALK").replace("dead-men", "Dead-Men"),
    "keys in another order": LANTERN.replace('phrase = "la Lanterne"\n', "") + 'phrase = { fr = "la Lanterne" }',
    "a lone entry for a list": LANTERN.replace("[{", "{").replace("}]", "}"),
    "the game's title": LANTERN.replace("dead-men", "Dead Men Tell No Tales"),
    "zip from a Mac": zip_of({"Pack/items.toml": LANTERN, **MACOS_JUNK}),
    "zip from Windows": zip_of({"Pack\\ITEMS.TOML.txt": LANTERN}),
    "zip whose path climbs out": zip_of({"../../items.toml": LANTERN}),
    "split in two files": zip_of(dict(zip(("z.toml", "a/b.toml"), LANTERN.split("\n\n"), strict=True))),
}


@pytest.mark.parametrize("variant", SAME)
def test_it_is_the_same_pack(variant):
    assert checked(SAME[variant], proofread=False).pack == checked(LANTERN, proofread=False).pack


def test_a_drawing_is_the_same_with_crlf_and_trailing_spaces():
    text = EXAMPLE.read_text()

    saved = text.replace("|\n", "|  \n").replace("\n", "\r\n")

    assert checked(saved, proofread=False).pack.id == checked(text, proofread=False).pack.id


@pytest.mark.parametrize(
    ("game", "item", "tidy", "typed"),
    [
        ("dead-men", '[tiles.x]\nbased_on = "galley"\ndoors = "?"', "NES", "s e n"),
        ("skull-and-shackles", '[cards.x]\nbased_on = "mace"\ntraits = ["?"]', "two_handed", "Two-Handed"),
        (
            "skull-and-shackles",
            '[footers.x]\npowers = { when = "moved", do = { do = "add", amount = "?" } }',
            "1d8+1",
            "D8 + 1",
        ),
    ],
)
def test_a_value_may_be_typed_as_the_card_prints_it(game, item, tidy, typed):
    one, other = (checked(written(game, item.replace("?", value)), proofread=False) for value in (tidy, typed))

    assert one.pack == other.pack


def test_any_change_of_content_changes_the_id():
    texts = [LANTERN, LANTERN.replace("walk", "rest"), LANTERN.replace("tempête", "Tempête")]

    assert len({checked(text, proofread=False).pack.id for text in texts}) == 3


def with_a_password():
    file = bytearray(zip_of({"a.toml": LANTERN}))
    file[file.rindex(b"PK\1\2") + 8] |= 1
    return bytes(file)


def with_a_false_size():
    file = bytearray(zip_of({"a.toml": "#" * 3 * limits.BYTES}))
    size = file.rindex(b"PK\1\2") + 24
    file[size : size + 4] = (100).to_bytes(4, "little")
    return bytes(file)


REFUSED = {
    "Windows-1252": (lambda: LANTERN.encode("cp1252"), "encoding", 6),
    "curly quotes": (lambda: LANTERN.replace('"la Lanterne"', "“la Lanterne”"), "syntax", 7),
    "a table over two lines": (lambda: LANTERN.replace(", action", ",\naction"), "split_table", 8),
    "blank": (lambda: " \n", "empty", None),
    "gzip": (lambda: gzip.compress(LANTERN.encode()), "not_text", None),
    "a form": (lambda: b'--x\r\nContent-Disposition: form-data; name="file"\r\n', "form_upload", None),
    "zip cut short": (lambda: zip_of({"a.toml": LANTERN})[:-30], "bad_zip", None),
    "zip with a password": (with_a_password, "bad_zip", None),
    "zip that lies about a size": (with_a_false_size, "bad_zip", None),
    "bzip2": (lambda: zip_of({"a.toml": LANTERN}, zipfile.ZIP_BZIP2), "bad_zip", None),
    "zip of a zip": (lambda: zip_of({"a.zip": zip_of({"a.toml": LANTERN})}), "no_toml", None),
    "zip bomb": (lambda: zip_of({"a.toml": "#" * (limits.BYTES + 1)}), "too_large", None),
    "many files": (lambda: zip_of({f"{n}.toml": "" for n in range(limits.FILES + 1)}), "too_many_files", None),
    "many folders": (lambda: zip_of({"a/" * 9 + "a.toml": LANTERN}), "too_many_folders", None),
    "many brackets": (lambda: LANTERN + "x = " + "[" * 5000, "too_deep", None),
    "many dots": (lambda: LANTERN + "x." * 5000 + "x = 1", "too_deep", None),
    "many digits": (lambda: LANTERN + "x = " + "9" * 5000, "syntax", 9),
}


@pytest.mark.parametrize("variant", REFUSED)
def test_the_cause_is_named(variant):
    make, code, line = REFUSED[variant]

    assert [(fault.code, fault.line) for fault in faults_of(make())] == [(code, line)]


def test_a_line_from_a_word_processor_is_offered_retyped():
    (fault,) = faults_of(LANTERN + "fancy\u00a0= [“a”, True]")

    assert fault.params["closest"] == 'fancy = ["a", true]'
