"""What earlier versions stored must open, whole, and play on. scripts/store_fixture.py makes these files."""

import gzip
import json
import re
from random import Random

import pytest

from app.games import GAMES
from tests.support.client import Friend, at_random, finished, ok, play_on
from tests.support.server import ROOT, ServerProcess

BACKUPS = sorted((ROOT / "tests/fixtures").glob("*.backup"))
MOVES_PLAYED_ON = {"sqlite": 60, "postgresql": 10}
"""The rules are the same on both."""
TUNED = re.compile(r"\$(\.view\.(registres|adventure\.characters)\[\d+\]|\[\d+\]\.sheet)\.stats\.cha")
"""Figures that a view takes from the content, not from what was stored, and that have changed since a fixture."""


def within(old, new, path="$"):
    """Later versions may add fields, and must keep the rest."""
    if isinstance(old, dict):
        for key, value in old.items():
            within(value, new[key], f"{path}.{key}")
    elif isinstance(old, list):
        for index, (value, now) in enumerate(zip(old, new, strict=True)):
            within(value, now, f"{path}[{index}]")
    elif not TUNED.fullmatch(path):
        assert old == new, path


def host_of(server, found_id):
    return Friend(server, token=server.run("host-link", found_id, check=True).stdout.split("/")[-1].strip())


def play_a_while(place):
    for seat in place.state()["seats"]:
        ok(place.seat(seat["seat"]))
    goal = place.state()["seq"] + MOVES_PLAYED_ON[place.friend.server.database_url.partition(":")[0]]
    play_on([place], lambda state: finished(state) or state["seq"] >= goal, at_random(Random(0)))


def test_every_game_has_a_fixture():
    assert {backup.stem.rpartition("-")[0] for backup in BACKUPS} == set(GAMES)


@pytest.mark.parametrize("backup", BACKUPS, ids=lambda backup: backup.stem)
def test_a_fixture_opens_whole_and_plays_on(backup, database_url, tmp_path):
    stored = json.loads(gzip.decompress(backup.with_suffix(".json.gz").read_bytes()))
    server = ServerProcess(tmp_path / "data", database_url)
    server.run("restore", backup, check=True)

    with server:
        for room in stored["rooms"]:
            place = host_of(server, room["id"]).at(room)
            events = place.events()
            assert events[: len(room["events"])] == room["events"]
            # Corrected rules may start the unfinished step again; anything else must be as it was.
            if "room.step_restarted" not in [event["key"] for event in events]:
                within({key: room["state"][key] for key in ("seq", "view", "seats", "waiting")}, place.state())
            play_a_while(place)
        for kept in stored["campaigns"]:
            host, path = host_of(server, kept["campaign"]["id"]), f"/campaigns/{kept['campaign']['id']}"
            campaign = ok(host.get(path))
            within({key: kept["campaign"][key] for key in ("name", "chapter", "history", "seats")}, campaign)
            within(kept["export"]["state"], ok(host.get(f"{path}/export"))["state"])
            within(kept["sheets"], ok(host.get(f"{path}/sheets")))
            assert ok(host.post("/campaigns/import", **kept["export"]), 201)["chapter"] == campaign["chapter"]
            if campaign["can_continue"]:
                play_a_while(host.at(ok(host.post(f"{path}/rooms"))))
