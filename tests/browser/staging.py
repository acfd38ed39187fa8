"""Start a browser test from a position: the standard bot plays up to it in this process, and its moves are stored."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import msgspec

from app.engine.bots import next_for_bots
from app.games import GAMES
from app.rooms import requests
from app.rooms.autopilot import advice
from app.rooms.position import restore
from app.rooms.scene import Scene
from app.store.rooms import find_room
from app.store.sqlite import Sqlite


def asked(*kinds):
    return lambda state: any(prompt["kind"] in kinds for prompt in state["prompts"])


def the_end(state):
    return bool(state["outcome"])


def stage(holders, game, until=lambda _: True, *, seed="friday", instant=True, arrange=None, **options):
    """Open a table, play it until `until` accepts the host's State, and show it to each visitor. Returns that State.

    `holders` has a Visitor for each seat, or None for a bot; the first is the host. `until` is asked whenever the
    table waits for people alone, and at the end. `arrange(state)` may change the game's own state before its first
    step, or return another.
    """
    host, visitors = holders[0], list(dict.fromkeys(filter(None, holders)))
    for visitor in visitors:
        if not visitor.api("GET", "session")["player"]:
            visitor.api("POST", "session", {"token": visitor.api("POST", "players", {"name": visitor.name})["token"]})
    table = {"game": game, "seats": len(holders), "seed": seed, "pace": "instant" if instant else "normal"}
    room = host.api("POST", "rooms", table | {"options": options})
    for visitor in visitors:
        visitor.room = room["id"]
        visitor.api("POST", f"rooms/{room['id']}/join", {"invite": room["invite"]})
    for seat, holder in enumerate(holders):
        (holder or host).api("PUT", f"rooms/{room['id']}/seats/{seat}", {"holder": "me" if holder else "bot"})

    _in_thread(_play(host.server, room["id"], until, arrange))
    for visitor in visitors:
        visitor.page.goto(f"{host.server.url}/#/room/{room['id']}")
        visitor.catch_up()
    return host.state()


def leap(visitor, until):
    """Play on in the same way, for every seat, in a room that is open already, such as a campaign's."""
    visitor.catch_up()
    _in_thread(_play(visitor.server, visitor.room, until))
    return visitor.catch_up()


def _in_thread(work):
    """Playwright keeps this thread's event loop running."""
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, work).result()


async def _play(server, room_id, until, arrange=None):
    database = Sqlite(server.data_dir / "tortuga.sqlite3")
    try:
        room = await find_room(database, room_id)
        game, statements, rows = GAMES[room.game], [], []
        now, _ = await restore(database, room, game, room.seq)

        def note(entry):
            statements.extend(entry.statements(room, game))
            rows.append(entry.row(room.id))
            return entry.position

        if now.match is None:
            state = game.new_state(game.content, game.read_options(room.options, len(now.seats)), len(now.seats))
            now = note(requests.begin(now, room, game, (arrange and arrange(state)) or state))
        while now.due or not until(_state(now, room.crew.host.id)):
            assert not now.match.outcome, "the game ended before its position came up: choose another seed"
            prompt = next((each for each in now.due if each.automatic), None) or next_for_bots(
                now.due or now.match.prompts
            )
            holder = now.seats[prompt.seat].holder
            passed = holder and prompt.automatic and prompt.default is not None
            choice = list(prompt.default) if passed else advice(now.match, prompt)
            now = note(requests.answer(now, prompt, choice, holder.id if holder and not prompt.automatic else None))
        if rows:
            await database.commit(*statements, moves=rows)
    finally:
        await database.close()


def _state(position, player_id):
    return msgspec.json.decode(msgspec.json.encode(Scene(position, player_id).state(player_id)))
