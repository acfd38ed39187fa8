"""`tortuga serve` writes frames by a short cut. The application must also work under any other ASGI server."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import jsonpatch
from starlette.testclient import TestClient

from app.settings import Settings
from app.store.migrate import migrate
from app.store.opening import open_database
from app.web.app import create_app
from tests.support.toy import DIG


async def prepare(settings):
    database = open_database(settings)
    await migrate(database, settings.data_dir)
    await database.close()


def test_a_socket_gets_its_state_then_a_moves_patch_and_ack(tmp_path, monkeypatch):
    monkeypatch.setenv("TORTUGA_DATA_DIR", str(tmp_path))
    monkeypatch.delenv("DATABASE_URL", raising=False)
    settings = Settings()
    with ThreadPoolExecutor(1) as thread:  # Playwright may have a loop running in this one.
        thread.submit(asyncio.run, prepare(settings)).result()

    with TestClient(create_app(settings, {"dig": DIG})) as client:
        token = client.post("/api/v1/players", json={"name": "Anne"}).json()["token"]
        client.headers["Authorization"] = f"Bearer {token}"
        room = "/api/v1/rooms/" + client.post("/api/v1/rooms", json={"game": "dig", "seats": 1}).json()["id"]
        client.put(f"{room}/seats/0", json={"holder": "me"})
        client.post(f"{room}/start")
        with client.websocket_connect(f"{room}/ws") as socket:
            socket.send_json({"type": "hello", "token": token})
            state = socket.receive_json()["state"]
            socket.send_json({"type": "move", "prompt": state["prompts"][0]["id"], "choice": ["step"], "key": "k"})
            patch, ack = socket.receive_json(), socket.receive_json()

        assert ack == {"type": "ack", "key": "k", "seq": state["seq"] + 1}
        assert jsonpatch.apply_patch(state, patch["ops"]) == client.get(f"{room}/state").json()
