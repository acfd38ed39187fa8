import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.client import Friend, ok, refusal, started_campaign
from tests.support.database import count, refusing_inserts, sql


def next_chapter(path, friends):
    room = ok(friends[0].post(f"{path}/rooms"))
    return [friend.at(room) for friend in friends]


def finish(places, bid="high"):
    for choice in ("done", bid):
        for place in places:
            place.play(choice)


def coins(friend, path, **params):
    return [sheet["sheet"]["coins"] for sheet in ok(friend.get(f"{path}/sheets", **params))]


def test_a_campaign_starts_with_free_seats_and_needs_them_held(site):
    anne = Friend(site, "Anne")

    campaign = ok(anne.post("/campaigns", game="dig", seats=2, name="<The> Dig"), 201)

    path = f"/campaigns/{campaign['id']}"
    assert (campaign["name"], campaign["status"], campaign["chapter"]) == ("<The> Dig", "playing", 1)
    assert (campaign["history"], campaign["outcome"], campaign["host"]) == ([], None, anne.id)
    assert ok(anne.get("/campaigns")) == [campaign] == [ok(anne.get(path))]
    assert ok(Friend(site).post(f"{path}/preview", invite=campaign["invite"]))["name"] == "<The> Dig"
    assert refusal(anne.post(f"{path}/rooms")) == (409, "seats_free")
    assert refusal(Friend(site, "Jack").get(f"{path}/sheets")) == (404, "not_found")
    assert refusal(anne.post("/campaigns", game="dead-men", seats=2, name="x")) == (422, "invalid_request")


def test_everyone_who_continues_at_once_gets_the_same_started_room(site):
    path, friends = started_campaign(site)

    with ThreadPoolExecutor(6) as clicks:
        rooms = list(clicks.map(lambda friend: ok(friend.post(f"{path}/rooms")), friends * 3))

    campaign = ok(friends[0].get(path))
    assert {room["id"] for room in rooms} == {campaign["room"]}
    assert (rooms[0]["status"], rooms[0]["campaign"]) == ("playing", campaign["id"])
    assert (rooms[0]["seats"], rooms[0]["invite"]) == (campaign["seats"], campaign["invite"])


def test_chapters_chain_through_the_sheets_to_the_campaigns_end(site):
    path, friends = started_campaign(site)
    rooms = []
    for bid in ("high", "low", "high"):
        places = next_chapter(path, friends)
        places[1].play("step")
        finish(places, bid)
        rooms.append(places[0].room["id"])

    campaign = ok(friends[1].get(path))
    assert [(past["room"], past["chapter"], past["outcome"]["result"]) for past in campaign["history"]] == [
        (rooms[0], 1, "won"),
        (rooms[1], 2, "lost"),
        (rooms[2], 2, "won"),
    ]
    assert (campaign["status"], campaign["outcome"]["result"], campaign["can_continue"]) == ("finished", "won", False)
    assert [coins(friends[0], path, revision=revision) for revision in (1, 2, 3, 4)] == [[0, n] for n in range(4)]
    assert refusal(friends[0].get(f"{path}/sheets", revision=5)) == (404, "not_found")
    assert refusal(friends[0].post(f"{path}/rooms")) == (409, "campaign_over")


def test_seats_are_shared_with_the_open_room_and_settings_carry_over(site):
    path, (anne, mary) = started_campaign(site)
    hosts, marys = next_chapter(path, [anne, mary])
    jack = Friend(site, "Jack")
    ok(jack.post(f"{path}/join", invite=hosts.room["invite"]))

    ok(marys.seat(1, None))
    assert ok(jack.get(path))["seats"][1]["holder"] is None
    ok(jack.put(f"{path}/seats/1", holder="me"))
    ok(jack.put(f"{hosts.path}/seats/1/settings", settings={"raids": "pass"}))
    finish([hosts, jack.at(hosts.room)])

    assert next_chapter(path, [jack])[0].state()["settings"] == {"1": {"raids": "pass"}}


def test_a_sheets_secrets_are_its_holders_alone(site):
    path, friends = started_campaign(site)
    places = next_chapter(path, friends)
    places[0].play("draw")
    finish(places)
    watcher = Friend(site, token=places[0].room["watch"])

    assert len(ok(friends[0].get(f"{path}/sheets"))[0]["sheet"]["hand"]) == 1
    assert "card-" not in friends[1].get(f"{path}/sheets").text + str(ok(watcher.get(f"{path}/sheets")))
    assert "invite" not in ok(watcher.get(path))
    assert refusal(watcher.post(f"{path}/rooms")) == refusal(watcher.get(f"{path}/export")) == (403, "read_only")


def test_a_chapters_results_land_with_its_last_move_or_not_at_all(site):
    path, friends = started_campaign(site, ["Anne"])
    (anne,) = next_chapter(path, friends)
    anne.play("step")
    anne.play("done")
    prompt = anne.prompt()["id"]

    for table, when in (("sheets", "NEW.revision = 2"), ("moves", f"NEW.room_id = '{anne.room['id']}'")):
        with refusing_inserts(site.database_url, table, when):
            assert refusal(anne.send(prompt, ["high"], "last")) == (503, "unavailable")
        assert (anne.state()["status"], ok(anne.friend.get(path))["revision"]) == ("playing", 1)
    assert ok(anne.send(prompt, ["high"], "last")) == ok(anne.send(prompt, ["high"], "last"))

    assert (ok(anne.friend.get(path))["revision"], coins(anne.friend, path)) == (2, [1])


def test_sheets_are_jsonb_on_postgres(site):
    path, _ = started_campaign(site)
    kind = "jsonb_typeof" if site.database_url.startswith("postgres") else "json_type"

    stored = sql(site.database_url, f"SELECT {kind}(sheet) FROM sheets WHERE campaign_id = '{path.split('/')[-1]}'")

    assert stored == [("object",), ("object",)]


@pytest.fixture
def exported(site):
    path, friends = started_campaign(site, seed="black-spot")
    places = next_chapter(path, friends)
    places[0].play("step")
    finish(places)
    places = next_chapter(path, friends)
    places[0].play("step")
    places[0].play("bank")
    return path, places, ok(friends[0].get(f"{path}/export"))


def test_an_export_is_the_hosts_is_announced_and_stops_at_the_last_finished_room(exported):
    path, (anne, mary), document = exported

    assert refusal(mary.friend.get(f"{path}/export")) == (403, "host_only")
    assert mary.events()[-1]["key"] == "room.campaign_exported"
    assert [export["name"] for export in ok(mary.friend.get(path))["exports"]] == ["Anne"]
    assert (document["sheets"][0]["coins"], coins(anne.friend, path)[0]) == (1, 2)
    for secret in ("black-spot", anne.room["invite"], anne.room["watch"], anne.friend.token):
        assert secret not in json.dumps(document)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_import_is_the_same_campaign_with_a_new_host_and_free_seats(site, exported, encoding):
    document, jack = exported[2], Friend(site, "Jack")
    file = json.dumps(document, indent=2).replace("\n", "\r\n").encode(encoding)

    campaign = ok(jack.request("POST", "/campaigns/import", content=file), 201)

    path = f"/campaigns/{campaign['id']}"
    assert (campaign["host"], campaign["chapter"], len(campaign["history"])) == (jack.id, 2, 1)
    assert [seat["holder"] for seat in campaign["seats"]] == [None, None]
    assert ok(jack.get(f"{path}/export")) == document
    ok(jack.put(f"{path}/seats/0", holder="me"))
    ok(jack.put(f"{path}/seats/1", holder="me"))
    assert next_chapter(path, [jack])[0].state()["view"]["coins"] == [1, 0]


def test_a_bad_import_is_refused_by_name_and_stores_nothing(site, exported):
    document, jack = exported[2], Friend(site, "Jack")
    stored = count(site.database_url, "crews")

    def changed(**fields):
        return json.dumps(document | fields).encode()

    for file, cause in [
        (b"", "empty"),
        (changed()[:-9], "malformed"),
        (('{"∀":' + "[" * 500_000).encode("utf-16"), "nested"),
        (b"[]", "not a campaign export"),
        (changed(name="é").replace(b"\\u00e9", b"\xe9"), "UTF-8"),
        (changed(version=2, more=1), "newer version"),
        (changed(sheet_version=2), "newer version"),
        (changed(game="chess"), "chess"),
        (changed(game="dead-men"), "no campaign"),
        (changed(name="\n"), "control character"),
        (changed(sheets=[]), "1 to 4 seats, not 0"),
        (changed(sheets=[{"name": "x", "coins": "many"}]), "coins"),
        (changed(sheets=[{"name": "x", "coins": -1}]), "fewer than 0 coins"),
        (changed(sheets=[{"name": "x", "coins": 10**30}]), "too large"),
        (changed(sheets=[{"name": "\0"}]), "cannot be stored"),
        (changed(state=json.loads("[" * 40 + "]" * 40)), "nested"),
    ]:
        response = jack.request("POST", "/campaigns/import", content=file)
        assert refusal(response) == (422, "invalid_request") and cause in response.json()["detail"], response.text
    assert refusal(jack.request("POST", "/campaigns/import", content=changed(name="x" * 2**22))) == (413, "too_large")
    assert count(site.database_url, "crews") == stored


def test_a_seat_borrowed_between_chapters_is_told_to_the_crew(site):
    path, (anne, mary) = started_campaign(site)
    finish(next_chapter(path, [anne, mary]))

    for friend, holder in ((anne, "me"), (anne, None), (mary, "me")):
        ok(friend.put(f"{path}/seats/1", holder=holder))

    assert [seat["holder"]["name"] for seat in ok(mary.get(path))["seats_taken"]] == ["Anne", "Mary"]
    told = next_chapter(path, [mary])[0].events()[0]
    assert (told["key"], told["params"]["name"], ok(mary.get(path))["seats_taken"]) == ("room.seat_taken", "Anne", [])
