"""The server's own moves: those of bots, and the answers that a seat's settings ask for."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import nullcontext
from random import Random
from typing import Any

from app.engine import Event, Prompt
from app.engine.bots import next_for_bots, random_bot, standard_bot
from app.engine.match import Match
from app.rooms import requests
from app.rooms.entry import Entry
from app.rooms.position import Position
from app.rooms.refusal import Refusal
from app.rooms.right_of_way import RightOfWay
from app.rooms.seats import people_seated
from app.store.errors import Unavailable

log = logging.getLogger(__name__)

# Seconds. A bot waits about as long as the browser takes to play back the last move.
THINKING, PER_EVENT, LONGEST_PAUSE = 0.7, 0.35, 5.0
SECRET_PASS = (0.8, 2.4)
LONGEST_RETRY = 5.0
MOST_FAULTS = 12

Play = Callable[[Callable[[Position], Entry | None]], Awaitable[int]]

_chance = Random()


def advice(match: Match[Any, Any], prompt: Prompt) -> list[str]:
    """The standard bot's answer. A bug in it costs one good move, not the game."""
    try:
        return match.check(prompt, standard_bot(match, prompt)).choice
    except Exception:
        log.exception("the bot failed", extra={"game": match.game.id, "prompt": prompt.id})
        return list(prompt.default if prompt.default is not None else random_bot(_chance)(match, prompt))


class Autopilot:
    def __init__(self, play: Play, right_of_way: RightOfWay, *, instant: bool) -> None:
        self._play = play
        self._right_of_way = right_of_way
        self._gives_way = False
        self._instant = instant
        self._pause: float | None = None
        self._faults = 0
        self._task: asyncio.Task[None] | None = None

    @property
    def busy(self) -> bool:
        return self._task is not None

    def notice(self, position: Position, events: Sequence[Event]) -> None:
        """Called with each position that is shown."""
        due = position.due
        self._pause = self._pause_for(due, events) if due else None
        self._gives_way = bool(due) and self._instant and not people_seated(position.seats)
        if due and self._task is None:
            self._faults = 0
            self._task = asyncio.create_task(self._run())

    def stop(self) -> None:
        if self._task:
            self._task.cancel()

    def _pause_for(self, due: list[Prompt], events: Sequence[Event]) -> float:
        """It follows from what everyone sees, never from a hand."""
        if self._instant:
            return 0
        pause = min(THINKING + PER_EVENT * sum(event.seats is None for event in events), LONGEST_PAUSE)
        return pause + _chance.uniform(*SECRET_PASS) if any(prompt.always_ask for prompt in due) else pause

    async def _run(self) -> None:
        retry = 0.0
        try:
            while self._pause is not None and self._faults < MOST_FAULTS:
                await asyncio.sleep(self._pause + retry)
                try:
                    async with self._right_of_way.bots_turn() if self._gives_way else nullcontext():
                        await self._play(self._next_move)
                    self._faults, retry = 0, 0
                except Unavailable:
                    retry = min(2 * retry + 0.25, LONGEST_RETRY)
                except Refusal:
                    self._faults += 1
        finally:
            self._task = None

    def _next_move(self, now: Position) -> Entry | None:
        if now.match is None or not (due := now.due):
            self._pause = None
            return None
        prompt = next((prompt for prompt in due if prompt.automatic), None) or next_for_bots(due)
        if prompt.automatic and prompt.default is not None and not now.seats[prompt.seat].bot:
            choice = list(prompt.default)
        elif self._faults:
            choice = list(random_bot(_chance)(now.match, prompt))  # The bot's own choice ran into a faulty rule.
        else:
            choice = advice(now.match, prompt)
        return requests.answer(now, prompt, choice, None)
