"""One run of the load generator against one server."""

import json
import subprocess
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from bench.reference import SEATS
from bench.servers import GENERATOR_CORE, NODE, Server, pinned_to


@dataclass(frozen=True)
class Run:
    rooms: int
    moves_per_second: float
    cpu_ms_per_move: float
    database_cpu_ms_per_move: float
    p50_ms: float
    p99_ms: float
    bytes_per_move_per_seat: float
    kb_per_room_connected: float
    kb_per_room_after_load: float
    played: int
    """Every move that was shown, those of the warm-up included."""


def load(server: Server, database_cpu: Callable[[], float] = float, **plan: Any) -> Run:
    """bench/node/load.js reads the plan."""
    stages: dict[str, dict[str, Any]] = {}
    with tempfile.NamedTemporaryFile("w") as written:
        json.dump({"url": server.url, **plan}, written)
        written.flush()
        with subprocess.Popen(
            ["node", NODE / "load.js", written.name],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            preexec_fn=pinned_to(GENERATOR_CORE),
        ) as generator:
            assert generator.stdout is not None
            for stage in map(json.loads, generator.stdout):
                readings = {"cpu": server.cpu_seconds, "kb": server.resident_kb, "database": database_cpu()}
                stages[stage["stage"]] = stage | readings
                print(file=generator.stdin, flush=True)
    if generator.returncode:
        raise RuntimeError("The load generator failed; its error is above.")

    idle, connected, begun, ended, checked = stages.values()
    rooms, moves = plan["rooms"], ended["moves"]
    return Run(
        rooms=rooms,
        moves_per_second=moves / ended["seconds"],
        cpu_ms_per_move=1000 * (ended["cpu"] - begun["cpu"]) / moves,
        database_cpu_ms_per_move=1000 * (ended["database"] - begun["database"]) / moves,
        p50_ms=checked["p50"],
        p99_ms=checked["p99"],
        bytes_per_move_per_seat=ended["bytes"] / moves / SEATS,
        kb_per_room_connected=(connected["kb"] - idle["kb"]) / rooms,
        kb_per_room_after_load=(ended["kb"] - idle["kb"]) / rooms,
        played=checked["played"],
    )
