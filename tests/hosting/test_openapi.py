"""Schemathesis, seeded, against a server that the test started."""

import json
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection

import httpx
import jsonschema
import pytest

from app.games import GAMES
from tests.support.client import PATIENCE, finished, ok, play_on, started, started_campaign, toy_server
from tests.support.server import ServerProcess

CHECKS = "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
MALFORMED = (405, 422)


def test_schemathesis_finds_no_server_error_and_no_mismatch(postgres_url, tmp_path):
    """Requests cost more to make up than to answer, so SQLite gets the well-formed ones that Postgres got."""
    with toy_server(tmp_path / "data", postgres_url, TOY_EXAMINER="at hand") as server:
        path, (anne,) = started_campaign(server, ["Anne"], bots=1)
        play_on([anne.at(ok(anne.post(f"{path}/rooms")))], finished)
        room = ok(anne.post(f"{path}/rooms"))
        spare = ok(anne.post("/campaigns", game="dig", seats=1, name="Spare"), 201)
        spare_room = anne.create()
        server.run("backup", tmp_path / "before.backup", check=True)
        # Real ids, or nearly every request would stop at a 404. So what is deleted is a spare.
        (tmp_path / "schemathesis.toml").write_text(
            f'[parameters]\nroom_id = "{room["id"]}"\ncampaign_id = "{path.split("/")[-1]}"\ngame_id = "dead-men"\n'
            '[phases.coverage]\nunexpected-methods = ["patch"]\n'
            '[[operations]]\ninclude-operation-id = ["delete_of_room", "delete_of_campaign"]\n'
            f'parameters = {{ room_id = "{spare_room["id"]}", campaign_id = "{spare["id"]}" }}\n'
        )
        command = [sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/openapi.json", "--seed=1"]
        options = ["--max-examples=12", "--phases=coverage,fuzzing", "--generation-database=none", f"--checks={CHECKS}"]
        options += ["--suppress-health-check=all", f"--header=Authorization: Bearer {anne.token}"]
        options += ["--report-har-path=requests.har", "--output-sanitize=false"]

        run = subprocess.run([*command, *options], cwd=tmp_path, capture_output=True, text=True)

    assert run.returncode == 0 and "generated" in run.stdout, run.stdout + run.stderr

    twin = toy_server(tmp_path / "twin", TOY_EXAMINER="at hand")
    twin.run("restore", tmp_path / "before.backup", check=True)
    entries = json.loads((tmp_path / "requests.har").read_bytes())["log"]["entries"]
    sent = [entry["request"] for entry in entries if entry["response"]["status"] not in MALFORMED]
    with twin:
        statuses = [send_again(request, server.url, twin.port) for request in sent]

    assert [request for request, status in zip(sent, statuses, strict=True) if status >= 500] == []
    assert {200, 201, 404, 409} <= set(statuses)


def send_again(request, first_url, port):
    headers = {each["name"]: each["value"] for each in request["headers"] if each["name"].lower() != "content-length"}
    body = request.get("postData", {}).get("text", "").encode(errors="surrogatepass")
    with closing(HTTPConnection("127.0.0.1", port, timeout=PATIENCE)) as connection:
        connection.request(request["method"], request["url"].removeprefix(first_url), body, headers)
        return connection.getresponse().status


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with ServerProcess(tmp_path_factory.mktemp("site")) as process:
        yield process


@pytest.mark.parametrize("game_id", GAMES)
def test_a_real_games_answers_are_as_the_document_says(server, game_id):
    document = httpx.get(f"{server.url}/openapi.json").json()
    places = started(server, game=game_id)

    def check(answer, name):
        jsonschema.validate(answer, {"$ref": f"#/components/schemas/{name}", "components": document["components"]})
        assert answer.keys() <= document["components"]["schemas"][name]["properties"].keys()

    def checked(state):
        check(state, "State")
        return finished(state) or state["seq"] > 25

    play_on(places, checked)
    check(ok(places[0].friend.get(places[0].path)), "Room")
    check(ok(places[0].friend.get(f"{places[0].path}/events")), "Events")
