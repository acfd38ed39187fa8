"""What gets dearer as a game gets longer, or as rooms pile up."""

import time
from base64 import b32encode
from collections import defaultdict
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from statistics import median
from typing import Any

from sqlalchemy import Connection, Table, insert, select, text

from app.rooms.harbour import ROUND_SECONDS
from app.store import tables
from bench.effort import Effort
from bench.servers import tortuga
from bench.stores import Postgres, Store
from bench.visitor import Visitor, milliseconds

SHORT, LONG = 50, 5_000
FEW, MANY = 10, 10_000
OPENED, OPENED_AT_A_TIME = 4_000, 1_000
STARTS = 3

Figures = dict[str, dict[str, float]]


def measure(postgres: Postgres, effort: Effort, say: Callable[[str], None]) -> dict[str, Any]:
    with postgres.database() as url, Store.new(url) as store:
        long_game = _long_game(store, effort)
    say(f"after {SHORT} and {LONG} moves, ms: {long_game}")
    with ExitStack() as stack:
        stores = {
            size: stack.enter_context(Store.new(stack.enter_context(postgres.database()))) for size in (FEW, MANY)
        }
        many_rooms = _many_rooms(stores, effort)
        say(f"with {FEW} and {MANY} rooms, ms: {many_rooms}")
        memory = _rooms_opened_and_left(stores[MANY])
    say(f"after opening and leaving rooms, MB: {memory}")
    return {"long_game_ms": long_game, "many_rooms_ms": many_rooms, "mb_after_rooms_opened": memory}


def _long_game(store: Store, effort: Effort) -> Figures:
    """Two rooms of one server take turns. Each move is undone, so the short game stays short."""
    samples: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    with tortuga(store) as server:
        anne = Visitor(server)
        rooms = {length: anne.start(anne.set_table()) for length in (SHORT, LONG)}
        for length, room in rooms.items():
            anne.play(room, length)
        for _ in range(effort.samples):
            for length, room in rooms.items():
                prompt = anne.call("GET", f"/rooms/{room}/state")["prompts"][0]["id"]
                samples["move"][str(length)].append(milliseconds(partial(anne.move, room, prompt)))
                samples["undo"][str(length)].append(milliseconds(partial(anne.undo, room)))
                samples["rejoin"][str(length)].append(milliseconds(partial(_rejoin, anne, room)))
    return {what: {length: median(times) for length, times in lengths.items()} for what, lengths in samples.items()}


def _rejoin(visitor: Visitor, room: str) -> None:
    """What a table's page asks for."""
    visitor.call("GET", f"/rooms/{room}")
    with visitor.at(room) as (_, state):
        visitor.call("GET", f"/rooms/{room}/events?before={state['seq'] + 1}&limit=150")


def _many_rooms(stores: dict[int, Store], effort: Effort) -> Figures:
    """The visitor has ten rooms. The others are copies of one, all in mid-game, that belong to someone else."""
    tokens = {}
    for size, store in stores.items():
        with tortuga(store) as server:
            anne, bart = Visitor(server), Visitor(server)
            for _ in range(FEW):
                anne.start(anne.set_table())
            if size > FEW:
                model = bart.start(bart.set_table())
                store.run(partial(_copy_room, model, size - FEW - 1))
            tokens[size] = anne.token

    start_ups: dict[int, list[float]] = defaultdict(list)
    home_pages: dict[int, list[float]] = defaultdict(list)
    for _ in range(STARTS):
        for size, store in stores.items():
            started = time.perf_counter()
            with tortuga(store) as server:
                start_ups[size].append(1000 * (time.perf_counter() - started))
                anne = Visitor(server, tokens[size])
                home_pages[size] += [milliseconds(partial(_home_page, anne)) for _ in range(effort.samples)]
    return {
        "start_up": {str(size): median(times) for size, times in start_ups.items()},
        "home_page": {str(size): median(times) for size, times in home_pages.items()},
    }


def _home_page(visitor: Visitor) -> None:
    visitor.call("GET", "/rooms")
    visitor.call("GET", "/campaigns")


def _id_of_copy(number: int) -> str:
    """It serves as the room's id, its crew's and its watch token."""
    return b32encode(number.to_bytes(10)).decode().lower()


def _copy_room(model: str, copies: int, connection: Connection) -> None:
    crew = connection.scalar(select(tables.rooms.c.crew_id).filter_by(id=model))

    def copy(table: Table, key: str, value: object, *renamed: str) -> None:
        for row in connection.execute(select(table).where(table.c[key] == value)).mappings().all():
            rows = [{**row, **dict.fromkeys([key, *renamed], _id_of_copy(number))} for number in range(copies)]
            connection.execute(insert(table), rows)

    copy(tables.crews, "id", crew, "watch")
    copy(tables.members, "crew_id", crew)
    copy(tables.rooms, "id", model, "crew_id")
    copy(tables.moves, "room_id", model)
    connection.execute(text("ANALYZE"))  # As autovacuum would have done while they piled up.


def _rooms_opened_and_left(store: Store) -> dict[str, float]:
    """Resident megabytes, by the number of rooms that a spectator has looked into so far."""
    with tortuga(store) as server:
        visitor = Visitor(server)
        resident = {"0": server.resident_kb / 1024}
        for number in range(OPENED):
            with visitor.at(_id_of_copy(number), token=_id_of_copy(number)):
                pass
            if (number + 1) % OPENED_AT_A_TIME == 0:
                time.sleep(ROUND_SECONDS)
                resident[str(number + 1)] = server.resident_kb / 1024
    return resident
