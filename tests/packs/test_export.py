"""The built-in content as a pack, and the commands."""

import json
import tomllib

import jsonschema
import msgspec
import pytest
from typer.testing import CliRunner

from app.cli import cli
from app.games import GAMES
from app.packs.checking import check, check_carried
from app.packs.faults import Faulty
from app.packs.files import files_at
from app.packs.json_schema import json_schema
from app.packs.pack import game_with
from tests.packs.support import EXAMPLE, LANTERN, checked, written


def run(*arguments):
    return CliRunner().invoke(cli, list(map(str, arguments)), env={"COLUMNS": "300"})


@pytest.mark.parametrize("game_id", GAMES)
def test_an_export_is_a_sound_pack_that_changes_nothing(game_id, tmp_path):
    game = GAMES[game_id]
    assert run("pack", "export", game_id, tmp_path).exit_code == 0

    pack = check(files_at(tmp_path), GAMES).pack

    assert msgspec.json.encode(game_with(game, pack).content) == msgspec.json.encode(game.content)
    assert check_carried(pack.document, pack.id, GAMES).pack == pack
    for file in tmp_path.rglob("*.toml"):
        assert (file.parent / file.read_text().splitlines()[0].removeprefix("#:schema ")).is_file()


@pytest.mark.parametrize("game_id", GAMES)
def test_the_json_schema_takes_the_built_in_items(game_id):
    schema = json_schema(GAMES[game_id])
    jsonschema.Draft7Validator.check_schema(schema)

    for file in (GAMES[game_id].locales.parent / "content").rglob("*.toml"):
        kinds = tomllib.loads(file.read_text())
        # Two items a file: this validator takes seconds over them all.
        few = {kind: dict(list(items.items())[:2]) if hasattr(getattr(GAMES[game_id].content, kind), "keys") else items
               for kind, items in kinds.items()}  # fmt: skip
        jsonschema.Draft7Validator(schema).validate(few)


def test_the_json_schema_takes_the_example_and_underlines_mistakes():
    validator, text = jsonschema.Draft7Validator(json_schema(GAMES["skull-tales"])), EXAMPLE.read_text()

    assert validator.is_valid(tomllib.loads(text + '[cards.sword]\nbased_on = "sword"\nprice = 1'))
    for right, wrong in [("price", "prise"), ("inflict", "inflikt"), ("life = 3", "life = 0"), ("flag = 10", "")]:
        assert not validator.is_valid(tomllib.loads(text.replace(right, wrong)))


def test_an_exported_pack_plays_the_same_games_and_an_edited_one_others(tmp_path):
    def played(*more):
        report = json.loads(run("simulate", "dead-men", "--games=3", "--bot=random", "--json", *more).stdout)
        return report["errors"], report["moves"], report["reasons"]

    run("pack", "export", "dead-men", tmp_path)
    assert played("--pack", tmp_path) == played("--pack", tmp_path / "crew.toml") == played()

    (tmp_path / "more.toml").write_text(LANTERN)
    assert played("--pack", tmp_path) != played()


def test_check_says_what_a_pack_changes_or_exits_1_with_its_faults(tmp_path):
    (file := tmp_path / "mine.toml").write_text(LANTERN)
    sound = run("pack", "check", file)
    assert (sound.exit_code, sound.stdout.splitlines()[1:]) == (0, ["Adds items: lantern"])
    assert "is for dead-men" in run("simulate", "rum-and-bones", "--pack", file).stderr

    file.write_text(LANTERN.replace("phrase", "frase"))
    faulty = run("pack", "check", file)
    assert faulty.exit_code == run("simulate", "dead-men", "--pack", file).exit_code == 1
    assert faulty.stdout.splitlines() == [
        "mine.toml:7: items.lantern: frase: There is no key “frase” here. Did you mean “phrase”?",
        "The pack has 1 fault.",
    ]
    assert "No such file" in run("pack", "check", tmp_path / "nowhere").stdout


def test_export_overwrites_nothing(tmp_path):
    (tmp_path / "rooms.toml").write_text("# mine")

    assert run("pack", "export", "dead-men", tmp_path).exit_code == 1
    assert [(file.name, file.read_text()) for file in tmp_path.iterdir()] == [("rooms.toml", "# mine")]


def test_a_pack_that_comes_with_a_campaign_is_proofread_only_if_it_was_edited():
    pack = checked(written("dead-men", '[tiles.x]\nbased_on = "galley"'), proofread=False).pack
    huge = msgspec.structs.replace(pack, items={"cards": {"x": {"colours": ["red"], "fire": 1, "copies": 10**9}}})

    assert check_carried(pack.document, pack.id, GAMES).pack == pack
    for document, claimed in ((pack.document, "0" * 32), (huge.document, huge.id), ("[]", "")):
        with pytest.raises(Faulty):
            check_carried(document, claimed, GAMES)
