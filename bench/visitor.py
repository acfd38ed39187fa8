"""One person on the public API, for the measurements that go one request at a time."""

import json
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from typing import Any

import httpx
from websockets.sync.client import ClientConnection, connect

from bench.reference import SEATS
from bench.servers import Server

_keys = count()


def milliseconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - started)


class Visitor:
    def __init__(self, server: Server, token: str | None = None) -> None:
        self._api = f"{server.url}/api/v1"
        self._http = httpx.Client(base_url=self._api, timeout=120, verify=False)
        self.token = token or self.call("POST", "/players", name="Anne")["token"]
        self._http.headers["Authorization"] = f"Bearer {self.token}"

    def call(self, method: str, path: str, **body: Any) -> Any:
        return self._http.request(method, path, json=body or None).raise_for_status().json()

    def set_table(self, game: str = "reference", holder: str = "me") -> str:
        """Every seat has the same holder. The room is not started."""
        room: str = self.call("POST", "/rooms", game=game, seats=SEATS, pace="instant")["id"]
        for seat in range(SEATS):
            self.call("PUT", f"/rooms/{room}/seats/{seat}", holder=holder)
        return room

    def start(self, room: str) -> str:
        self.call("POST", f"/rooms/{room}/start")
        return room

    def move(self, room: str, prompt: str) -> None:
        self.call("POST", f"/rooms/{room}/moves", prompt=prompt, choice=["east"], key=str(next(_keys)))

    def undo(self, room: str) -> None:
        self.call("POST", f"/rooms/{room}/undo", key=str(next(_keys)), ask=True)

    @contextmanager
    def at(self, room: str, token: str | None = None) -> Iterator[tuple[ClientConnection, dict[str, Any]]]:
        """A socket, and the state that greets it."""
        with connect(f"{self._api.replace('http', 'ws')}/rooms/{room}/ws", proxy=None) as socket:
            socket.send(json.dumps({"type": "hello", "token": token or self.token}))
            yield socket, json.loads(socket.recv())["state"]

    def play(self, room: str, moves: int) -> None:
        with self.at(room) as (socket, state):
            seat, seq = state["prompts"][0]["seat"], state["seq"]
            for move in range(moves):
                prompt = f"{(seat + move) % SEATS}.claim.{seq + move}"
                socket.send(json.dumps({"type": "move", "prompt": prompt, "choice": ["east"], "key": str(next(_keys))}))
                while (frame := json.loads(socket.recv()))["type"] != "ack":
                    if frame["type"] == "error":
                        raise RuntimeError(frame["detail"])
