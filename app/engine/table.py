"""The Table: the only way in which rules touch the world."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, Generic, Literal, NoReturn, TypeVar

from msgspec import Struct

from app.engine.dice import Dice
from app.engine.messages import Event, qualify_params
from app.engine.prompts import Answer, Option, Prompt, Rule

if TYPE_CHECKING:
    from app.engine.game import Game, Save

S = TypeVar("S")
C = TypeVar("C")
T = TypeVar("T")

Result = Literal["won", "lost", "decided"]
MOST_EVENTS_PER_MOVE = 20_000
MOST_DICE = 100
NAME_SETTING = "name"


class RuleFault(Exception):
    """The rules did something that no rule may do. It is a bug in a game, never a player's mistake."""


class Overworked(RuleFault):
    """A move would take too long. Only a pack's content can ask for so much."""


def check_dice(dice: int) -> None:
    """Call it before working out exact odds, whose cost grows fast with the dice."""
    if dice > MOST_DICE:
        raise Overworked(f"one roll has more than {MOST_DICE} dice")


class Outcome(Struct):
    result: Result
    winners: list[int]
    reason: str


class GameOver(Exception):
    """Unwinds the rules, however deep they were when the game ended."""

    def __init__(self, outcome: Outcome) -> None:
        self.outcome = outcome


class Seating(Struct, frozen=True):
    """Who holds each seat: a person's id, or None for a bot."""

    holders: tuple[str | None, ...]
    host: str | None = None

    def is_bot(self, seat: int) -> bool:
        return self.holders[seat] is None

    @property
    def people(self) -> list[list[int]]:
        """The seats of each person, in the order of their first seats."""
        seats: dict[str, list[int]] = {}
        for seat, holder in enumerate(self.holders):
            if holder is not None:
                seats.setdefault(holder, []).append(seat)
        return list(seats.values())

    @property
    def lead(self) -> int:
        """The host's first seat, else the first seat held by a person, else seat 0."""
        if self.host is not None and self.host in self.holders:
            return self.holders.index(self.host)
        return self.people[0][0] if self.people else 0

    def same_person(self, seat: int, other: int) -> bool:
        return not self.is_bot(seat) and self.holders[seat] == self.holders[other]


class Table(Generic[S, C]):
    def __init__(self, game: Game[S, C], state: S, dice: Dice, seating: Seating) -> None:
        self._game = game
        self.state = state
        self.content = game.content
        self.dice = dice
        self.seating = seating
        # A default that has changed is written down, which tells this table from those begun before the change.
        changed = {name: setting.default for name, setting in game.settings.items() if setting.formerly}
        self.settings: list[dict[str, str]] = [dict(changed) for _ in seating.holders]
        self.begin_move()

    def begin_move(self) -> None:
        """Forget what the last move told and showed. The Match calls this, not the rules."""
        self.events: list[Event] = []
        self.rolled = False
        self.uncovered = False
        self.save: Save | None = None
        self.work = 0  # Counted only in a game with a pack.

    @property
    def seats(self) -> range:
        return range(len(self.seating.holders))

    def setting(self, seat: int, name: str) -> str:
        """A seat's standing answer."""
        setting = self._game.settings[name]
        return self.settings[seat].get(name, setting.formerly or setting.default)

    # Asking

    def choose(self, seat: int, kind: str, options: Sequence[Option], /, **params: Any) -> Rule[Option]:
        """One seat picks one option."""
        answer = yield from self.ask(Prompt(seat, kind, options, params))
        return answer.option

    def propose(self, seat: int, kind: str, options: Sequence[Option], /, **params: Any) -> Rule[Option]:
        """The same, with the first option as the default."""
        answer = yield from self.ask(Prompt(seat, kind, options, params, default=[options[0].id]))
        return answer.option

    def ask(self, *prompts: Prompt) -> Rule[Answer]:
        """Open every prompt; the first answer wins. A prompt with one legal answer answers itself."""
        for prompt in prompts:
            _check(prompt)
        for prompt in prompts:
            if prompt.forced:
                return Answer(prompt.seat, prompt.kind, list(prompt.options))
        if all(prompt.optional for prompt in prompts):
            raise RuleFault("the game would wait for nobody: no prompt, or only optional ones")
        if len({(prompt.seat, prompt.kind) for prompt in prompts}) < len(prompts):
            raise RuleFault("one seat was given two prompts of the same kind")
        return (yield prompts)

    def ask_all(self, prompts: Sequence[Prompt]) -> Rule[list[Answer]]:
        """Wait for every prompt. Answers come back in the prompts' order, and nobody sees one before that."""
        answers: dict[tuple[int, str], Answer] = {}
        while unanswered := [prompt for prompt in prompts if (prompt.seat, prompt.kind) not in answers]:
            answer = yield from self.ask(*unanswered)
            answers[answer.seat, answer.kind] = answer
        # The last to answer learns the others' answers.
        self.uncovered |= sum(not prompt.forced for prompt in prompts) > 1
        return [answers[prompt.seat, prompt.kind] for prompt in prompts]

    # Chance and secrets. A move that rolled or uncovered anything cannot be undone without consent.

    def roll(self, sides: int = 6) -> int:
        self.rolled = True
        return self.dice.roll(sides)

    def pick(self, things: Sequence[T]) -> T:
        """One of `things` at random, for all to see."""
        self.rolled = True
        return things[self.dice.below(len(things))]

    def shuffle(self, pile: list[T]) -> None:
        self.dice.shuffle(pile)

    def draw(self, pile: list[T]) -> T:
        """Take the top of a face-down pile, which is its first item."""
        self.uncovered = True
        return pile.pop(0)

    def peek(self, pile: Sequence[T], count: int = 1) -> list[T]:
        self.uncovered = True
        return list(pile[:count])

    def reveal(self) -> None:
        """Note that someone learnt a secret in another way: a token was flipped, a card left a hand."""
        self.uncovered = True

    # Telling

    def tell(self, key: str, rule: str | None = None, /, **params: Any) -> None:
        """Add a line, worded by `event.<key>`, to everyone's log. `rule` is the id of the rule that it follows."""
        self._log(key, rule, params, None)

    def whisper(self, seats: Iterable[int], key: str, rule: str | None = None, /, **params: Any) -> None:
        """Tell only these seats."""
        self._log(key, rule, params, tuple(seats))

    def _log(self, key: str, rule: str | None, params: dict[str, Any], seats: tuple[int, ...] | None) -> None:
        if len(self.events) >= MOST_EVENTS_PER_MOVE:
            raise Overworked(f"one move told more than {MOST_EVENTS_PER_MOVE} events")
        game = self._game.id
        self.events.append(Event(f"{game}.event.{key}", qualify_params(game, params), rule, seats))

    # Ending

    def save_campaign(self, save: Save) -> None:
        """Write the campaign together with this move. Call it last in a step; no undo goes back past it."""
        self.save = save.copy()

    def end(self, result: Result, reason: str, winners: Iterable[int] | None = None) -> NoReturn:
        """End the game at once. `outcome.<reason>` words it. A co-operative win is every seat's."""
        if winners is None:
            winners = self.seats if result == "won" else ()
        raise GameOver(Outcome(result, sorted(winners), reason))


def _check(prompt: Prompt) -> None:
    ids = {option.id for option in prompt.options}
    prompt.max = min(prompt.max, len(ids))
    if len(ids) < len(prompt.options):
        raise RuleFault(f"prompt {prompt.kind} repeats an option")
    if prompt.max < prompt.min:
        raise RuleFault(f"prompt {prompt.kind} needs {prompt.min} of {len(ids)} options")
    if prompt.default is None:
        if prompt.automatic:
            raise RuleFault(f"prompt {prompt.kind} is automatic and has no default")
    elif not (ids.issuperset(prompt.default) and prompt.min <= len(set(prompt.default)) <= prompt.max):
        raise RuleFault(f"prompt {prompt.kind} has an illegal default")
