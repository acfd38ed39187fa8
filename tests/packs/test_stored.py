"""Packs that an earlier version stored must open and play. Never write these files again: add an upgrade.

Each `<game>.json.gz` is the whole built-in content of its day, so it uses nearly every key and verb.
"""

import gzip
from random import Random

import pytest

from app.engine import Seating, Wording
from app.engine.dice import Dice
from app.engine.match import Match
from app.games import GAMES
from app.packs import trial
from app.packs.checking import check_carried
from app.packs.pack import game_with, read_document
from tests.support.client import Friend, at_random, finished, ok, play_on
from tests.support.server import ROOT, ServerProcess

FOLDER = ROOT / "tests/fixtures/packs"


@pytest.mark.parametrize("game_id", GAMES)
def test_a_stored_pack_opens_and_plays(game_id):
    document = gzip.decompress((FOLDER / f"{game_id}.json.gz").read_bytes()).decode()
    pack = read_document(document)

    game = game_with(GAMES[game_id], pack)

    match = Match(game, game.new_state(game.content, game.options(), 2), Dice("0"), Seating((None, None)))
    trial.play(match, Wording("fr", game.templates("fr")), 30)
    assert pack.document == document
    assert check_carried(document, pack.id, GAMES).pack.items.keys() == pack.items.keys()


def test_a_stored_room_and_export_with_a_pack_play_on(tmp_path):
    server = ServerProcess(tmp_path / "data")
    server.run("restore", FOLDER / "the-wreckers.backup", check=True)
    room_id = next(line.split()[0] for line in server.run("list").stdout.splitlines() if " room of " in line)
    token = server.run("host-link", room_id, check=True).stdout.split("/")[-1].strip()

    with server:
        host = Friend(server, token=token)
        place = host.at(ok(host.get(f"/rooms/{room_id}")))
        seq = place.state()["seq"]
        state = play_on([place], lambda state: finished(state) or state["seq"] > seq + 10, at_random(Random(0)))
        export = (FOLDER / "the-wreckers.export.json").read_bytes()
        imported = ok(host.request("POST", "/campaigns/import", content=export), 201)

        assert state["seq"] > seq and "false_light" in str(state["view"])
        assert ok(host.get(f"/packs/{imported['pack']}"))["adds"]["chapters"] == ["wreckers"]
