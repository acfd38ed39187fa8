"""What Tortuga aims for, held against the figures of one run."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from app.games import GAMES
from bench.side_by_side import HEADLINE_ROOMS

MOST_PAGE_KB = 250


@dataclass(frozen=True)
class Target:
    what: str
    measured: float
    bound: float
    at_least: bool = False

    @property
    def met(self) -> bool:
        return self.measured >= self.bound if self.at_least else self.measured <= self.bound


def targets(figures: dict[str, Any]) -> Iterator[Target]:
    """Those that the parts which were run can settle."""
    if cpu := figures.get("cpu_ms_per_move"):
        ours = cpu["tortuga_postgres"]
        yield Target("Times cheaper than boardgame.io in memory", cpu["boardgameio_memory"] / ours, 5, at_least=True)
        yield Target("Times cheaper than it with Postgres", cpu["boardgameio_postgres"] / ours, 20, at_least=True)
        yield Target("Times the cost of Colyseus", ours / cpu["colyseus"], 2.5)
        memory = {
            name: rooms[str(HEADLINE_ROOMS)]["kb_per_room_connected"] for name, rooms in figures["side_by_side"].items()
        }
        yield Target("Times Colyseus's memory per connected room", memory["tortuga_postgres"] / memory["colyseus"], 1)
        for game, run in figures.get("real_games", {}).items():
            what = f"{GAMES[game].title}: times boardgame.io's reference move on Postgres"
            yield Target(what, run["cpu_ms_per_move"] / cpu["boardgameio_postgres"], 1)
    for pace, run in figures.get("neighbours", {}).items():
        what = f"Times the p99 beside 20 rooms of bots, {pace.replace('_', ' ')}"
        yield Target(what, run["p99_ms_beside_bots"] / run["p99_ms_alone"], 2)
    if growth := figures.get("growth"):
        for part, unit in (("long_game_ms", "moves"), ("many_rooms_ms", "rooms")):
            for what, times in growth[part].items():
                (few, before), (many, after) = times.items()
                yield Target(
                    f"Times as long at {int(many):,} {unit} as at {few}: {what.replace('_', ' ')}", after / before, 2
                )
        resident = growth["mb_after_rooms_opened"]
        yield Target("Times the memory after 4,000 rooms as after 2,000", resident["4000"] / resident["2000"], 1.05)
    if pages := figures.get("pages"):
        yield Target(
            "KB of the heaviest game's page",
            max(page["compressed_bytes"] for page in pages.values()) / 1000,
            MOST_PAGE_KB,
        )
