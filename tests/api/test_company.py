"""Chat, presence, and looking back."""

import json
import re

import pytest
from websockets.sync.client import connect

from app.games import GAMES
from tests.api.test_campaigns import finish, next_chapter
from tests.support.client import PATIENCE, Friend, ok, play_on, refusal, started, started_campaign

AWKWARD = "<b>\"Tom\" & 'Jerry'</b> {name} 🏴‍☠️ \\n ${x}"


def say(place, text, **more):
    return place.friend.post(f"{place.path}/chat", text=text, **more)


def heard(place, **params):
    return [line["text"] for line in ok(place.friend.get(f"{place.path}/chat", **params))]


def test_chat_is_stored_as_typed_sent_live_and_shared_by_a_campaigns_rooms(site):
    path, friends = started_campaign(site)
    anne, mary = next_chapter(path, friends)
    seq = anne.state()["seq"]

    with mary.socket() as socket:
        line = ok(say(anne, AWKWARD), 201)
        assert socket.receive() == {"type": "chat", **line}

    assert (line["by"]["name"], line["text"], anne.state()["seq"]) == ("Anne", AWKWARD, seq)
    finish([anne, mary])
    assert heard(next_chapter(path, friends)[1]) == [AWKWARD]


def test_chat_refuses_what_is_not_a_line_and_spectators_have_none(site):
    anne, _ = started(site)
    watcher = Friend(site, token=anne.room["watch"]).at(anne.room)

    for text, cause in [(" ", "visible"), ("x" * 501, "at most 500"), ("a\0b", "U+0000")]:
        assert cause in say(anne, text).json()["detail"]
    assert refusal(say(anne, "psst", team=True)) == (422, "invalid_request")
    assert refusal(say(watcher, "hi")) == refusal(watcher.friend.get(f"{anne.path}/chat")) == (403, "read_only")
    with watcher.socket() as watching:
        ok(say(anne, "two\nlines"), 201)
        anne.play("step")
        assert watching.receive()["type"] == "patch"
    assert heard(anne) == ["two lines"]


def test_chat_is_read_back_page_by_page(site):
    anne, _ = started(site)
    lines = [ok(say(anne, str(number)), 201) for number in range(103)]

    assert heard(anne) == [str(number) for number in range(3, 103)]
    assert heard(anne, before=lines[3]["id"]) == ["0", "1", "2"]


def test_a_team_line_reaches_the_team_alone_even_once_seats_have_changed(site):
    places = started(site, ["Anne", "Mary", "Jack", "Sam"], game="rum-and-bones")
    play_on(
        places,
        lambda state: all(side["seats"] for side in state["view"]["sides"]) and state["view"]["phase"] != "teams",
    )
    ours, theirs = ([places[seat] for seat in side["seats"]] for side in places[0].state()["view"]["sides"])

    with ours[1].socket() as mate, theirs[0].socket() as rival:
        ok(say(ours[0], "the mast", team=True), 201)
        ok(say(ours[0], "good luck"), 201)
        assert [mate.receive()["text"], mate.receive()["text"], rival.receive()["text"]] == [
            "the mast",
            "good luck",
            "good luck",
        ]

    seat = places.index(ours[1])
    ok(ours[1].friend.put(f"{ours[1].path}/seats/{seat}/loan", to=theirs[0].friend.id))
    assert (heard(ours[1]), heard(theirs[0])) == (["the mast", "good luck"], ["good luck"])


def test_a_socket_that_asks_is_told_who_comes_and_goes(site):
    anne, mary = started(site)

    with connect(anne.socket_url) as connection:
        connection.send(json.dumps({"type": "hello", "token": anne.friend.token, "presence": True}))
        frames = (json.loads(connection.recv(PATIENCE)) for _ in range(4))
        assert next(frames)["type"] == "state" and next(frames) == {"type": "presence", "players": [anne.friend.id]}
        with mary.socket(), mary.socket():
            assert set(next(frames)["players"]) == {anne.friend.id, mary.friend.id}
        assert next(frames)["players"] == [anne.friend.id]


def test_the_chart_follows_the_gauges_and_leaves_out_what_was_undone(site):
    (anne,) = started(site, ["Anne"])
    kept = anne.play("step")
    for _ in range(3):
        anne.play("step")
    ok(anne.friend.post(f"{anne.path}/undo", key="back", to=kept))
    anne.play("step")

    (coins,) = ok(Friend(site, token=anne.room["watch"]).get(f"{anne.path}/chart"))["gauges"]

    assert coins == {"label": {"key": "dig.gauge.coins", "params": {}}, "values": [0, 1, 1, 2]}
    assert ok(anne.friend.get(f"/rooms/{anne.friend.create()['id']}/chart")) == {"seqs": [], "gauges": []}


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_every_rule_that_the_code_cites_can_be_read(site, game):
    source = "".join(path.read_text() for path in game.locales.parent.rglob("*.py"))

    rules = ok(Friend(site).get(f"/games/{game.id}/rules"))

    cited = set(re.findall(r'"([A-Z]{2}-\d{3})"', source))
    assert cited and cited <= {rule for rule, text in rules.items() if text}


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_is_under_one_heading_in_both_languages(site, game):
    reader = Friend(site)

    english, french = (ok(reader.get(f"/games/{game}/rules/headings", lang=lang)) for lang in ("en", "fr"))

    assert sorted(rule for section in english for rule in section["rules"]) == [*ok(reader.get(f"/games/{game}/rules"))]
    assert [section["rules"] for section in french] == [section["rules"] for section in english]
    assert english[0]["heading"] != french[0]["heading"]


def test_the_adventure_is_read_before_the_campaign(site):
    sections = ok(Friend(site).get("/games/skull-tales/rules/headings", lang="fr"))

    assert sections[2] == {"heading": "Destinée", "rules": ["ST-016", "ST-017", "ST-018", "ST-019"]}


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_is_translated_with_the_same_figures(site, game):
    english, french = (ok(Friend(site).get(f"/games/{game}/rules", lang=lang)) for lang in ("en", "fr"))

    def figures(rules):
        return {rule: set(re.findall(r"\d+", text)) for rule, text in rules.items()}

    assert [rule for rule in english if french[rule] == english[rule]] == []
    assert figures(french) == figures(english)
    assert [text for text in [*english.values(), *french.values()] if re.search(r"\]\(|\*\*|`", text)] == []
