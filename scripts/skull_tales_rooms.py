"""Skull Tales rooms played by bots, and what the balance scripts note of them."""

import gc
import time
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from app.engine import Answer, Prompt, Save, Seating, Sight
from app.engine.bots import next_for_bots
from app.engine.dice import Dice
from app.engine.messages import Event
from app.engine.table import GameOver, Table
from app.games.skull_tales import GAME
from app.games.skull_tales.content import Content
from app.games.skull_tales.state import State

Bot = Callable[[Sight, Prompt, Content], Sequence[str]]
FIGHTS = ("broadside", "broadside.shot", "rammed", "boarding", "enemy.fires")


@dataclass
class Played:
    state: State
    save: Save | None = None
    told: Counter[str] = field(default_factory=Counter)
    """How often each event was told, by its key."""
    fought: set[str] = field(default_factory=set)
    """The sea enemies that were shot at or boarded, or that attacked."""
    thinking: list[float] = field(default_factory=list)
    """The bot's CPU seconds for each decision."""

    def note(self, events: Iterable[Event]) -> None:
        for event in events:
            key = event.key.removeprefix(f"{GAME.id}.event.")
            self.told[key] += 1
            if key.startswith("sea.") and key.removeprefix("sea.") in FIGHTS:
                self.fought.add(event.params["marker"])

    @property
    def goes_on(self) -> bool:
        ending = self.state.adventure.ending
        return ending is not None and ending.goes_on

    @property
    def purses(self) -> list[tuple[int, int]]:
        """The prestige and the coins that each pirate brought back from the adventure."""
        ending = self.state.adventure.ending
        return [
            (sum(gain.prestige for gain in gains), sum(gain.coins for gain in gains))
            for gains in (ending.gains.values() if ending else ())
        ]


def play_room(state: State, seed: str, bot: Bot = GAME.bot) -> Played:
    """The steps are run without a Match, whose checkpoints would take a tenth of the time."""
    table = Table(GAME, state, Dice(seed), Seating((None,) * len(state.registres)))
    played = Played(state)

    def answer(prompts: Sequence[Prompt]) -> Answer:
        prompt = next_for_bots(prompts)
        sight = GAME.sight(state, prompt.seat)
        started = time.process_time()
        choice = bot(sight, prompt, GAME.content)
        played.thinking.append(time.process_time() - started)
        return Answer(prompt.seat, prompt.kind, [option for option in prompt.options if option.id in choice])

    with suppress(GameOver):
        while True:
            table.begin_move()
            step = GAME.step(table)
            try:
                with suppress(StopIteration):
                    prompts = next(step)
                    while True:
                        prompts = step.send(answer(prompts))
            finally:
                played.note(table.events)
                played.save = table.save or played.save
    return played


def spare_the_collector() -> None:
    """The caches of geometry are large and long-lived, and the collector would walk them again and again."""
    gc.freeze()
    gc.set_threshold(200_000)
