"""What twenty rooms of instant bots do to the latency of a room of people."""

from collections.abc import Callable
from functools import partial
from itertools import cycle, islice

from app.games import GAMES
from bench.effort import Effort
from bench.load import load
from bench.servers import tortuga
from bench.stores import Postgres, Store
from bench.visitor import Visitor

BOT_ROOMS = 20
PAUSES = {"flat_out": 0, "paced": 0.03}
"""The mean seconds between the people's moves."""


def measure(postgres: Postgres, effort: Effort, say: Callable[[str], None]) -> dict[str, dict[str, float]]:
    figures = {pace: _measure_at(pause, postgres, effort) for pace, pause in PAUSES.items()}
    say(f"beside instant bots: {figures}")
    return figures


def _measure_at(pause: float, postgres: Postgres, effort: Effort) -> dict[str, float]:
    with postgres.database() as url, Store.new(url) as store, tortuga(store) as server:
        people = partial(load, server, client="tortuga", rooms=1, pause=pause, warm_up=0.5, seconds=2 * effort.seconds)
        alone = people()

        host = Visitor(server)
        rooms = [host.set_table(game, "bot") for game in islice(cycle(GAMES), BOT_ROOMS)]
        for room in rooms:
            host.start(room)
        before = sum(room["seq"] for room in host.call("GET", "/rooms"))
        beside = people()
        after = host.call("GET", "/rooms")
    return {
        "p50_ms_alone": alone.p50_ms,
        "p99_ms_alone": alone.p99_ms,
        "p50_ms_beside_bots": beside.p50_ms,
        "p99_ms_beside_bots": beside.p99_ms,
        "bot_moves": sum(room["seq"] for room in after) - before,
        "bot_rooms_still_playing": sum(room["status"] == "playing" for room in after),
    }
