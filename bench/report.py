"""A run's figures as Markdown tables and a chart, in the form that docs/performance.md shows."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from app.games import GAMES
from bench.side_by_side import HEADLINE_ROOMS, SYSTEMS
from bench.targets import targets


def figure(value: float) -> str:
    """Two or three digits: runs differ by more than the next one."""
    return f"{value:,.{0 if value >= 20 else 1 if value >= 2 else 2}f}"


def table(heads: Sequence[str], rows: Iterable[Sequence[str | float]]) -> str:
    lines = [
        heads,
        ["---"] * len(heads),
        *([cell if isinstance(cell, str) else figure(cell) for cell in row] for row in rows),
    ]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _latency(run: dict[str, float]) -> str:
    return f"{figure(run['p50_ms'])} / {figure(run['p99_ms'])}"


def tables(figures: dict[str, Any]) -> Iterator[str]:
    yield table(
        ["Target", "Aim", "Measured", "Verdict"],
        (
            [
                aim.what,
                f"{'≥' if aim.at_least else '≤'} {aim.bound:g}",
                aim.measured,
                "met" if aim.met else "**missed**",
            ]
            for aim in targets(figures)
        ),
    )
    if systems := figures.get("side_by_side"):
        heads = ["Server", "Rooms", "Moves/s", "CPU ms/move (range)", "Postgres ms/move", "p50 / p99 ms", "B/move/seat"]
        rows = (_system_row(name, run) for name, sizes in systems.items() for run in sizes.values())
        yield table([*heads, "KB/room, connected / after load"], rows)
    if games := figures.get("real_games"):
        yield table(
            ["Game", "CPU ms/move", "p50 / p99 ms", "B/move/seat", "Moves/game", "Stored KB/game"],
            (
                [
                    GAMES[game].title,
                    run["cpu_ms_per_move"],
                    _latency(run),
                    run["bytes_per_move_per_seat"],
                    run["moves_per_game"],
                    run["stored_bytes_per_game"] / 1000,
                ]
                for game, run in games.items()
            ),
        )
    if paces := figures.get("neighbours"):
        yield table(
            [
                "People move",
                "p50 alone",
                "p99 alone",
                "p50 beside bots",
                "p99 beside bots",
                "Bots' moves",
                "Still playing",
            ],
            (
                [
                    pace.replace("_", " "),
                    *(figure(value) if "ms" in name else str(value) for name, value in run.items()),
                ]
                for pace, run in paces.items()
            ),
        )
    if growth := figures.get("growth"):
        for part, unit in (("long_game_ms", "moves"), ("many_rooms_ms", "rooms")):
            sizes = [f"{int(size):,} {unit}" for size in next(iter(growth[part].values()))]
            yield table(
                ["Median ms", *sizes],
                ([what.replace("_", " "), *times.values()] for what, times in growth[part].items()),
            )
        resident = growth["mb_after_rooms_opened"]
        yield table(["Rooms opened and left", *resident], [["Resident MB", *resident.values()]])
    if pages := figures.get("pages"):
        yield table(
            ["Game", "Compressed KB", "Requests", "Elements", "Touched by a move"],
            (
                [
                    GAMES[game].title,
                    page["compressed_bytes"] / 1000,
                    *(str(page[name]) for name in ("requests", "nodes", "nodes_touched_per_move")),
                ]
                for game, page in pages.items()
            ),
        )


def _system_row(name: str, run: dict[str, float]) -> list[str | float]:
    spread = f"{figure(run['least_cpu_ms_per_move'])}-{figure(run['most_cpu_ms_per_move'])}"
    memory = f"{figure(run['kb_per_room_connected'])} / {figure(run['kb_per_room_after_load'])}"
    return [
        SYSTEMS[name].title,
        str(int(run["rooms"])),
        run["moves_per_second"],
        f"{figure(run['cpu_ms_per_move'])} ({spread})",
        run["database_cpu_ms_per_move"] if SYSTEMS[name].on_postgres else "",
        _latency(run),
        run["bytes_per_move_per_seat"],
        memory if run["rooms"] > 1 else "",
    ]


def chart(cpu_ms_per_move: dict[str, float]) -> str:
    """One bar for each server, the cheapest first."""
    left, longest, row = 190, 440, 34
    bars = []
    for line, (name, cost) in enumerate(sorted(cpu_ms_per_move.items(), key=lambda item: item[1])):
        top, width = 48 + line * row, longest * cost / max(cpu_ms_per_move.values())
        colour = "#b5472d" if name.startswith("tortuga") else "#5f7d8c"
        bars += [
            f'<text x="{left - 10}" y="{top + 17}" text-anchor="end">{SYSTEMS[name].title}</text>',
            f'<rect x="{left}" y="{top}" width="{width:.1f}" height="24" fill="{colour}"/>',
            f'<text x="{left + width + 8:.1f}" y="{top + 17}">{figure(cost)} ms</text>',
        ]
    title = f"Server CPU per move at {HEADLINE_ROOMS} rooms (less is better)"
    size = f'width="720" height="{60 + row * len(cpu_ms_per_move)}"'
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif" font-size="14" fill="#2b2118">',
            f'<rect {size} rx="6" fill="#f6eedb"/>',
            f'<text x="16" y="28" font-weight="bold">{title}</text>',
            *bars,
            "</svg>\n",
        ]
    )
