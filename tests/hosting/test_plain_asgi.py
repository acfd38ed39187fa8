"""`tortuga serve` writes frames by a short cut. The application must also work under any other ASGI server."""

import socket
import threading
from contextlib import contextmanager
from types import SimpleNamespace

import uvicorn

from app.settings import Settings
from app.web.app import create_app
from tests.support.client import started, toy_server
from tests.support.toy import DIG


@contextmanager
def plain_uvicorn(app):
    """With its own socket protocol, which offers no short cut."""
    server = uvicorn.Server(uvicorn.Config(app, ws="websockets-sansio", log_config=None))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=server.run, args=[[listener]])
        thread.start()
        try:
            yield SimpleNamespace(url=f"http://127.0.0.1:{listener.getsockname()[1]}")
        finally:
            server.should_exit = True
            thread.join()


def test_a_socket_gets_its_state_then_a_moves_patch_and_ack(tmp_path):
    with toy_server(tmp_path):
        pass  # It has made the tables.

    with plain_uvicorn(create_app(Settings.model_construct(data_dir=tmp_path), {"dig": DIG})) as server:
        (anne,) = started(server, ["Anne"])
        with anne.socket() as feed:
            seq = feed.state["seq"]
            feed.send(type="move", prompt=feed.state["prompts"][0]["id"], choice=["step"], key="k")

            assert feed.receive()["type"] == "patch"
            assert feed.receive() == {"type": "ack", "key": "k", "seq": seq + 1}
            assert feed.state == anne.state()
