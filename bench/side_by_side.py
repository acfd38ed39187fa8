"""The reference game on each of the five servers."""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import asdict, dataclass
from statistics import median

from bench.effort import Effort
from bench.load import Run, load
from bench.servers import peer, tortuga
from bench.stores import Postgres, Store

Figures = dict[str, float]


@dataclass(frozen=True)
class System:
    title: str
    client: str
    on_postgres: bool


SYSTEMS = {
    "tortuga_postgres": System("Tortuga, Postgres", "tortuga", True),
    "tortuga_sqlite": System("Tortuga, SQLite", "tortuga", False),
    "boardgameio_memory": System("boardgame.io, memory", "boardgameio", False),
    "boardgameio_postgres": System("boardgame.io, Postgres", "boardgameio", True),
    "colyseus": System("Colyseus, memory", "colyseus", False),
}
ROOMS = (1, 50, 250)
HEADLINE_ROOMS = 50


def measure(postgres: Postgres, effort: Effort, say: Callable[[str], None]) -> dict[str, dict[str, Figures]]:
    """By system, then by number of rooms. The systems take turns, so a slow minute of the machine hits them all."""
    runs: dict[tuple[str, int], list[Run]] = {(name, rooms): [] for name in SYSTEMS for rooms in ROOMS}
    for rooms in ROOMS:
        for _ in range(effort.headline_runs if rooms == HEADLINE_ROOMS else effort.runs):
            for name, system in SYSTEMS.items():
                runs[name, rooms].append(run := run_once(system, rooms, postgres, effort))
                say(f"{system.title}, {rooms} rooms: {run.cpu_ms_per_move:.3f} ms a move")
    return {name: {str(rooms): medians(runs[name, rooms]) for rooms in ROOMS} for name in SYSTEMS}


def run_once(system: System, rooms: int, postgres: Postgres, effort: Effort) -> Run:
    plan = {"client": system.client, "rooms": rooms, "warm_up": effort.warm_up, "seconds": effort.seconds}
    with ExitStack() as stack:
        url = stack.enter_context(postgres.database()) if system.on_postgres else None
        if system.client != "tortuga":
            return load(stack.enter_context(peer(system.client, url)), postgres.cpu_seconds if url else float, **plan)
        store = stack.enter_context(Store.new(url))
        with tortuga(store) as server:
            run = load(server, postgres.cpu_seconds if url else float, **plan)
        store.check_holds(run.played)
        return run


def medians(runs: list[Run]) -> Figures:
    costs = [run.cpu_ms_per_move for run in runs]
    figures = {name: median(getattr(run, name) for run in runs) for name in asdict(runs[0])}
    return figures | {"runs": len(runs), "least_cpu_ms_per_move": min(costs), "most_cpu_ms_per_move": max(costs)}
