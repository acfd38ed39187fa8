"""The five games over sockets. The standard bot plays each first; four clients then send its moves."""

from collections.abc import Callable
from dataclasses import asdict
from itertools import cycle
from typing import Any

from sqlalchemy import text

from app.engine import Seating
from app.engine.bots import next_for_bots, standard_bot
from app.engine.dice import Dice
from app.engine.game import AnyGame
from app.engine.match import Match
from app.games import GAMES
from bench.effort import Effort
from bench.load import load
from bench.reference import SEATS
from bench.servers import tortuga
from bench.stores import Postgres, Store

STARTED_AT = SEATS + 1
"""The seq of a room's start, after its creation and the taking of each seat."""
PEOPLE = Seating(tuple(f"person-{seat}" for seat in range(SEATS)), "person-0")


def settings_of(game: AnyGame) -> list[dict[str, Any]]:
    """The options that the games go through, the late and the early mixed."""
    if game.id == "skull-tales":
        return [{"chapter": chapter} for chapter in (1, 8, 3, 6, 2, 7, 4, 5)]
    if game.id == "rook-islands":
        return [{"mission": mission} for mission in (1, 7, 3, 5, 0, 6, 2, 4)]
    if game.id == "skull-and-shackles":
        scenarios = list(game.content.story)
        return [{"scenario": scenario} for first in range(5) for scenario in scenarios[first::5]]
    return [{}]


def script(game: AnyGame, options: dict[str, Any], seed: str) -> dict[str, Any]:
    match = Match(game, game.new_state(game.content, game.read_options(options, SEATS), SEATS), Dice(seed), PEOPLE)
    match.begin(STARTED_AT)
    moves: list[dict[str, Any]] = []
    while match.outcome is None:
        prompt = next((prompt for prompt in match.prompts if prompt.automatic), None) or next_for_bots(match.prompts)
        choice = list(prompt.default or () if prompt.automatic else standard_bot(match, prompt))
        moves.append({"seat": prompt.seat, "prompt": prompt.id, "choice": choice, "automatic": prompt.automatic})
        match.play(STARTED_AT + len(moves), match.check(prompt, choice))
    return {"game": game.id, "options": options, "seed": seed, "moves": moves}


def measure_game(game: AnyGame, postgres: Postgres, effort: Effort) -> dict[str, float]:
    settings = cycle(settings_of(game))
    scripts = [script(game, next(settings), f"bench-{number}") for number in range(effort.games)]
    rehearsal = script(game, {}, "rehearsal")
    with postgres.database() as url, Store.new(url) as store:
        with tortuga(store) as server:
            plan = {"client": "tortuga", "rooms": len(scripts), "scripts": scripts, "rehearsal": rehearsal}
            run = load(server, postgres.cpu_seconds, **plan)
        store.check_holds(run.played)
        stored = store.run(lambda connection: connection.scalar(text("SELECT pg_total_relation_size('moves')")))
    games = len(scripts) + 1
    return asdict(run) | {"moves_per_game": run.played / games, "stored_bytes_per_game": stored / games}


def measure(postgres: Postgres, effort: Effort, say: Callable[[str], None]) -> dict[str, dict[str, float]]:
    figures = {}
    for game in GAMES.values():
        figures[game.id] = measure_game(game, postgres, effort)
        say(f"{game.title}: {figures[game.id]['cpu_ms_per_move']:.2f} ms a move")
    return figures
