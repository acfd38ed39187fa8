"""Turn alerts, sent to a mock on loopback."""

import json
import queue
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.support.client import PATIENCE, Friend, ok, refusal, started, toy_server
from tests.support.server import wait_until

LOUD = "@everyone <!channel> *&"


class Mock(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.host = f"127.0.0.1:{self.server_port}"
        self.received = queue.Queue()
        self.released = threading.Event()

    def next(self):
        return self.received.get(timeout=PATIENCE)


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.received.put((self.path, self.rfile.read(int(self.headers["Content-Length"])).decode()))
        if self.path == "/stuck":
            self.server.released.wait(PATIENCE)
        self.send_response(307 if self.path == "/moved" else 204)
        self.send_header("Location", "/elsewhere")
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def mock():
    with Mock() as server:
        threading.Thread(target=server.serve_forever, kwargs={"poll_interval": 0.02}).start()
        yield server
        server.released.set()
        server.shutdown()


@pytest.fixture
def server(tmp_path, mock):
    with toy_server(tmp_path, TORTUGA_WEBHOOK_HOSTS=f"Example.test, {mock.host}", TOY_GRACE="2") as server:
        yield server


def subscribe(friend, mock, path="/topic", **more):
    return ok(friend.put("/me/webhook", url=f"http://{mock.host}{path}", **more))


def nothing_more(friend, mock):
    """A test alert is the next thing to arrive, so none was on its way."""
    ok(friend.post("/me/webhook/test"))
    return "alerts will arrive here" in mock.next()[1] and mock.received.empty()


def resting(server, mock, path="/topic"):
    """Mary is done, so is not waited for."""
    anne, mary = started(server)
    mary.play("done")
    subscribe(mary.friend, mock, path)
    return anne, mary


def test_each_wait_gives_one_alert_out_of_turn_too_and_a_restart_repeats_none(server, mock):
    anne, mary = resting(server, mock)
    alert = ("/topic", f"Mary, it is your move in Dig. {server.url}/#/room/{anne.room['id']}")

    anne.play("raid")
    assert mock.next() == alert
    server.restart()
    mary.play("pass")
    anne.play("step")
    assert nothing_more(mary.friend, mock)
    anne.play("done")
    assert mock.next() == alert
    anne.play("high")
    assert nothing_more(mary.friend, mock)


def test_a_player_whose_consent_to_an_undo_is_awaited_is_told(server, mock):
    anne, mary = resting(server, mock)
    anne.play("roll")
    assert nothing_more(mary.friend, mock)

    ok(anne.undo(ask=True))
    assert "your move" in mock.next()[1]
    ok(mary.consent(True))
    assert nothing_more(mary.friend, mock)


def test_a_prompt_that_was_only_held_or_that_the_server_answers_is_no_new_wait(server, mock):
    anne, mary = started(server)
    subscribe(mary.friend, mock)

    anne.play("roll")
    anne.play("keep")
    ok(mary.friend.put(f"{mary.path}/seats/1/settings", settings={"raids": "pass"}))
    mary.play("done")
    anne.play("raid")

    wait_until(lambda: anne.state()["waiting"] == [0], "the server has passed for Mary")
    assert nothing_more(mary.friend, mock)


def test_a_player_at_the_table_is_told_only_of_a_wait_that_lasts(server, mock):
    anne, mary = resting(server, mock)

    with mary.socket():
        anne.play("raid")
        mary.play("pass")
        anne.play("done")
        assert "your move" in mock.next()[1]
    assert nothing_more(mary.friend, mock)


def test_a_name_never_pings_a_channel(server, mock):
    friend = Friend(server, LOUD)

    def sent(path, **more):
        subscribe(friend, mock, path, **more)
        assert ok(friend.post("/me/webhook/test")) == {"fault": None}
        return mock.next()[1]

    discord, slack = json.loads(sent("/api/webhooks/1/key")), json.loads(sent("/services/T/B/key"))
    assert discord["allowed_mentions"] == {"parse": []} and discord["content"].startswith(
        r"\@everyone \<!channel\> \*&"
    )
    assert slack["text"].startswith("@everyone &lt;!channel&gt; *&amp;") and slack["mrkdwn"] is False
    assert sent("/topic", lang="fr").startswith(f"{LOUD}, les alertes")


def test_alerts_go_only_to_listed_hosts_and_follow_no_redirect(server, mock):
    friend = Friend(server, "Anne")
    with Mock() as unlisted:
        for url in f"http://{unlisted.host}/x", f"http://anne@{mock.host}/x", f"ftp://{mock.host}/x", "nonsense":
            assert refusal(friend.put("/me/webhook", url=url)) == (422, "invalid_request"), url

    assert subscribe(friend, mock, "/moved") == {"host": "127.0.0.1", "hosts": ["example.test", mock.host]}
    assert ok(friend.post("/me/webhook/test")) == {"fault": "it answered 307"}
    assert mock.next()[0] == "/moved" and mock.received.empty()

    server.env["TORTUGA_WEBHOOK_HOSTS"] = "none"
    server.restart()
    assert "sends alerts only to" in ok(friend.post("/me/webhook/test"))["fault"] and mock.received.empty()
    assert ok(friend.put("/me/webhook", url=None)) == {"host": None, "hosts": []}


def test_play_goes_on_while_a_webhook_hangs_and_its_address_stays_out_of_the_log(server, mock):
    anne, mary = resting(server, mock, "/stuck")

    anne.play("raid")
    assert mock.next()[0] == "/stuck"
    mary.play("pass")
    subscribe(mary.friend, mock, "/moved")
    anne.play("done")

    wait_until(lambda: "an alert was not delivered" in server.log, "the fault is logged")
    assert not mock.released.is_set() and mock.host not in server.log
