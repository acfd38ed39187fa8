"""Packs through a running server. Each upload to `site` starts a process, so a test uploads little."""

import json

import pytest

from tests.packs.support import EXAMPLE, LANTERN, checked, written, zip_of
from tests.support.client import Friend, finished, ok, play_on, refusal, started, started_campaign, toy_server
from tests.support.server import ServerProcess


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with ServerProcess(tmp_path_factory.mktemp("site")) as server:
        yield server


def quick_server(folder, database_url=None):
    """It checks packs in its own process."""
    return toy_server(folder, database_url, TOY_EXAMINER="at hand")


@pytest.fixture
def server(tmp_path):
    with quick_server(tmp_path / "data") as process:
        yield process


def upload(friend, body, **more):
    return friend.request("POST", "/packs", content=body, **more)


@pytest.fixture(scope="module")
def example(site):
    return ok(upload(Friend(site, "Anne"), EXAMPLE.read_bytes()), 201)


def test_the_example_of_the_manual_is_uploaded_and_played_to_its_end(site, example):
    (place,) = started(site, ["Anne"], bots=1, game="skull-tales", pack=example["id"], options={"chapter": 9}, seed="a")

    state = play_on([place], finished)

    told = json.dumps(place.events())
    assert example["adds"] == {
        "cards": ["boathook"], "enemies": ["wrecker"], "tiles": ["false_light"], "chapters": ["wreckers"],
    }  # fmt: skip
    assert state["outcome"]["result"] == "won"
    assert all(f'"{name}"' in told for name in ("boathook", "wrecker", "false_light"))
    assert ok(place.friend.get(place.path))["pack"] == example["id"]


def test_a_guest_with_no_token_reads_the_pack_its_content_and_its_words(site, example):
    guest, pack = Friend(site), example["id"]

    def names(**more):
        content = ok(guest.get("/games/skull-tales/content", lang="fr", **more))
        return {item["name"] for items in content.values() for item in items}

    assert ok(guest.get(f"/packs/{pack}")) == example
    assert names(pack=pack) - names() == {"Gaffe", "Wrecker", "The False Light", "The Wreckers"}
    for scope in ({}, {"game": "skull-tales"}, {"game": "skull-tales", "shell": False}):
        words, usual = ok(guest.get("/locales/fr", pack=pack, **scope)), ok(guest.get("/locales/fr", **scope))
        assert words["skull-tales.card.boathook"] == "Gaffe" and words.keys() > usual.keys()
    core = ok(guest.get("/games/skull-tales/parts/core", lang="fr", pack=pack))
    assert core["words"]["skull-tales.card.boathook"] == "Gaffe"
    story = f"chapter.{example['adds']['chapters'][0]}"
    assert f"skull-tales.{story}.summary" in ok(guest.get(f"/games/skull-tales/parts/{story}", pack=pack))["words"]
    download = guest.get(f"/packs/{pack}/file")
    assert 'filename="The-Wreckers.zip"' in download.headers["content-disposition"]
    assert checked(download.content, proofread=False).pack.id == pack


def test_a_pack_must_exist_and_be_for_the_game(site, example):
    anne = Friend(site, "Anne")

    assert refusal(anne.post("/rooms", game="dead-men", seats=2, pack=example["id"])) == (422, "invalid_request")
    assert refusal(anne.post("/campaigns", game="skull-tales", seats=2, name="x", pack="\0")) == (
        422,
        "invalid_request",
    )
    assert refusal(anne.post("/rooms", game="skull-tales", seats=2, options={"chapter": 9})) == (422, "invalid_request")
    assert refusal(anne.get("/games/dead-men/content", pack=example["id"])) == (404, "not_found")
    assert refusal(anne.get(f"/packs/{'0' * 32}")) == (404, "not_found")
    assert refusal(upload(Friend(site), LANTERN)) == (401, "unauthenticated")
    assert refusal(upload(anne, b" " * (2 * 1024 * 1024 + 1))) == (413, "too_large")


def test_a_refusal_lists_every_fault_and_stores_nothing(site):
    anne = Friend(site, "Anne")
    faulty = LANTERN.replace("phrase", "frase").replace("free_action", "free_actoin")

    response = upload(anne, zip_of({"mine/items.toml": faulty}))

    first, second = response.json()["faults"]
    assert refusal(response) == (422, "invalid_request") and ok(anne.get("/packs")) == []
    assert (first["file"], first["line"], first["item"], first["key"]) == (
        "mine/items.toml",
        7,
        "items.lantern",
        "frase",
    )
    assert (first["code"], first["suggestion"]) == ("unknown_key", "Did you mean “phrase”?")
    assert (second["key"], second["params"]["closest"]) == ("powers[0].does", "free_action")


def test_a_move_that_loops_is_refused_and_the_room_goes_on(site):
    loop = """
    [chapters.wreckers.counters.echo]
    [chapters.wreckers.triggers.echo]
    when = "count"
    repeats = true
    effects = [{ do = "count", counter = "echo", add = 1 }]
    [chapters.wreckers.tasks.shout]
    name = "Shout"
    effects = [{ do = "count", counter = "echo", add = 1 }]
    """
    pack = ok(upload(Friend(site, "Anne"), EXAMPLE.read_text() + loop), 201)  # No bot thinks of shouting.
    (place,) = started(site, ["Anne"], game="skull-tales", pack=pack["id"], options={"chapter": 9}, seed="a")
    before = play_on([place], lambda state: "shout" in json.dumps(state["prompts"]))
    prompt = place.prompt()

    response = place.send(prompt["id"], [option["id"] for option in prompt["options"] if "shout" in option["id"]])

    assert refusal(response) == (500, "rule_fault") and "pack" in response.json()["detail"]
    assert place.state() == before and place.play(*place.hint(prompt)) > before["seq"]


def test_a_pack_off_every_list_stays_only_while_a_room_has_it(server):
    anne, mary = Friend(server, "Anne"), Friend(server, "Mary")
    used, again = (ok(upload(friend, LANTERN), 201) for friend in (anne, mary))
    spare = ok(upload(anne, LANTERN.replace("walk", "rest")), 201)
    room = anne.create("dead-men", pack=used["id"])
    assert used == again and ok(anne.get("/packs")) == [spare, used]

    for friend, pack in ((anne, used), (mary, used), (anne, spare)):
        ok(friend.request("DELETE", f"/packs/{pack['id']}"))

    assert ok(anne.get("/packs")) == [] and ok(anne.get(f"/packs/{room['pack']}")) == used
    assert refusal(anne.get(f"/packs/{spare['id']}")) == (404, "not_found")
    assert refusal(anne.request("DELETE", f"/packs/{used['id']}")) == (404, "not_found")


def test_a_second_process_plays_with_a_pack_that_the_first_was_given(postgres_url, tmp_path):
    with quick_server(tmp_path / "a", postgres_url) as one, ServerProcess(tmp_path / "b", postgres_url) as other:
        only_lanterns = "".join(f'[items.lantern_{n}]\nbased_on = "rum"\n' for n in range(7))
        removed = '[remove]\nitems = ["rum", "compass", "pistol", "sword", "dagger", "bucket", "blanket"]'
        pack = ok(upload(Friend(one, "Anne"), written("dead-men", only_lanterns + removed)), 201)

        (place,) = started(other, ["Mary"], bots=1, game="dead-men", pack=pack["id"])

        pirates = place.friend.on(one).at(place.room).state()["view"]["pirates"]
        assert [pirate["item"].startswith("lantern_") for pirate in pirates] == [True, True]


def test_an_export_and_a_backup_carry_the_pack_to_another_server(server, database_url, tmp_path):
    tough = written("rook-islands", '[characters.zed]\nname = "Zed"\nabout = "New."\nhp = 30\nmp = 4\n')
    tough += 'impulse = { name = "Rest", effects = [{ do = "heal" }] }'
    pack = ok(upload(Friend(server, "Anne"), tough), 201)["id"]
    path, (anne,) = started_campaign(server, ["Anne"], game="rook-islands", pack=pack, name="Été / 海")
    export = anne.get(f"{path}/export")
    room = ok(anne.post(f"{path}/rooms"))
    server.run("backup", tmp_path / "all.backup", check=True)
    restored = quick_server(tmp_path / "restored", database_url)
    restored.run("restore", tmp_path / "all.backup", check=True)

    with restored:
        assert "zed" in json.dumps(anne.on(restored).at(room).prompt())
        holder = Friend(restored, "Mary")
        reordered = json.dumps(export.json(), sort_keys=True).encode("utf-16")
        imported = ok(holder.request("POST", "/campaigns/import", content=reordered), 201)
        ok(holder.put(f"/campaigns/{imported['id']}/seats/0", holder="me"))
        next_room = ok(holder.post(f"/campaigns/{imported['id']}/rooms"))
        assert "zed" in json.dumps(holder.at(next_room).prompt())
        assert [each["id"] for each in ok(holder.get("/packs"))] == [imported["pack"]] == [room["pack"]] == [pack]
    assert export.headers["content-disposition"] == (
        'attachment; filename="Ete-rook-islands-chapter-1.json"; '
        "filename*=UTF-8''%C3%89t%C3%A9-%E6%B5%B7-rook-islands-chapter-1.json"
    )


def test_an_export_without_a_pack_is_as_older_servers_read_it(site):
    path, (anne,) = started_campaign(site, ["Anne"], game="rook-islands")

    export = ok(anne.get(f"{path}/export"))

    assert export["version"] == 1 and "pack" not in export
