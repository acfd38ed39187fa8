"""A served game, played in the test's own process. Its moves go straight to the database: no page draws each one."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import msgspec

from app.engine.bots import next_for_bots
from app.engine.views import prompt_view
from app.games import GAMES
from app.rooms import requests
from app.rooms.autopilot import advice
from app.rooms.position import decode_events, restore
from app.rooms.scene import Scene
from app.settings import Settings
from app.store.opening import open_database
from app.store.rooms import find_room
from tests.support.server import wait_until


class Backstage:
    """It plays for the bots as the server would, so between two calls the table waits for people alone."""

    def __init__(self, room, now):
        self.room, self.game, self.now = room, GAMES[room.game], now
        self.moves = []
        """The statements and the row of each move that is to be stored."""
        self._before_last_play = 0

    @property
    def over(self):
        return self.now.match.outcome is not None

    def begin(self, arrange=None):
        game, seats = self.game, len(self.now.seats)
        state = game.new_state(game.content, game.read_options(self.room.options, seats), seats)
        self._note(requests.begin(self.now, self.room, game, (arrange and arrange(state)) or state))
        self._play_what_is_due()

    def state(self, player_id):
        return _as_json(Scene(self.now, self.room.crew.host.id).state(player_id))

    def shown(self, prompt):
        return _as_json(prompt_view(self.game.id, prompt))

    def holder(self, prompt):
        holder = self.now.seats[prompt.seat].holder
        return holder and holder.id

    def awaited(self, *player_ids):
        """The prompts of these players that hold the game up, the first player's first."""
        prompts = [prompt for prompt in self.now.match.prompts if not prompt.optional]
        return [prompt for player_id in player_ids for prompt in prompts if self.holder(prompt) == player_id]

    def turns(self, order, until):
        """Who is to play, the prompt and the State, until `until` accepts that. Each then goes last in `order`."""
        while not self.over:
            prompt = self.awaited(*order)[0]
            mover = self.holder(prompt)
            if until(state := self.state(mover)):
                return
            order.sort(key=mover.__eq__)
            yield mover, prompt, state

    def choice(self, prompt, choose=None):
        """What `choose(State, prompt)` answers; the hint if it answers None."""
        chosen = choose and choose(self.state(self.holder(prompt)), self.shown(prompt))
        return advice(self.now.match, prompt) if chosen is None else chosen

    def play(self, prompt, choice):
        """Returns the keys of the events that follow, the bots' included."""
        self._before_last_play = len(self.moves)
        self._note(requests.answer(self.now, prompt, choice, self.holder(prompt)))
        self._play_what_is_due()
        rows = [row for _, row in self.moves[self._before_last_play :]]
        return {event.key for row in rows for event in decode_events(row["events"])}

    def leave_last_play_to_the_page(self):
        """It is not stored. Nothing more can be played here."""
        del self.moves[self._before_last_play :]
        self.now = None

    def play_until(self, until, player_id, choose=None):
        """For every seat, until `until` accepts this player's State. False if the game ends first."""
        while not until(self.state(player_id)):
            if self.over:
                return False
            prompt = next_for_bots(self.now.match.prompts)
            self.play(prompt, self.choice(prompt, choose))
        return True

    def _play_what_is_due(self):
        while due := self.now.due:
            prompt = next((each for each in due if each.automatic), None) or next_for_bots(due)
            passed = self.holder(prompt) and prompt.default is not None
            self._note(requests.answer(self.now, prompt, list(prompt.default) if passed else self.choice(prompt), None))

    def _note(self, entry):
        self.moves.append((entry.statements(self.room, self.game), entry.row(self.room.id)))
        self.now = entry.position


@contextmanager
def database_of(server):
    """The server's database, and a function that awaits a coroutine on it."""
    database = open_database(Settings(DATABASE_URL=server.database_url or None, data_dir=server.data_dir))
    loop = asyncio.Runner()
    # In a thread, since Playwright keeps an event loop running in this one.
    with ThreadPoolExecutor(1) as thread:

        def run(work):
            return thread.submit(loop.run, work).result()

        try:
            yield database, run
        finally:
            run(database.close())
            thread.submit(loop.close).result()


@contextmanager
def backstage(visitor):
    """The visitor's room, once the server has made the moves that it owes. The server sees ours at its next request."""
    with database_of(visitor.server) as (database, run):
        table = wait_until(lambda: run(_at_rest(database, visitor.room)), "the bots have played")
        yield table
        if table.moves:
            statements = [statement for each, _ in table.moves for statement in each]
            run(database.commit(*statements, moves=[row for _, row in table.moves]))


async def _at_rest(database, room_id):
    room = await find_room(database, room_id)
    now, _ = await restore(database, room, GAMES[room.game], room.seq)
    return None if now.due else Backstage(room, now)


def _as_json(value):
    return msgspec.json.decode(msgspec.json.encode(value))
