"""A game in play: runs its steps, hands out prompts, and rebuilds itself from what was stored."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Generic, TypeVar

import msgspec

from app.engine.dice import Dice
from app.engine.formats import current_version, upgraded
from app.engine.game import Game
from app.engine.messages import Message, qualify
from app.engine.prompts import Answer, Prompt, Rule
from app.engine.record import (
    Answered,
    Change,
    Checkpoint,
    Input,
    Played,
    Reseated,
    Rewound,
    SettingsChanged,
    fingerprint,
    pack,
    unpack,
)
from app.engine.table import NAME_SETTING, GameOver, Outcome, RuleFault, Seating, Table

S = TypeVar("S")
C = TypeVar("C")

MOST_STEPS_PER_MOVE = 10_000


class StalePrompt(Exception):
    """The answer was legal once, but the game has moved on."""

    def __init__(self, detail: str, reason: Message | None = None) -> None:
        super().__init__(detail)
        self.reason = reason


class IllegalChoice(Exception):
    pass


class Diverged(Exception):
    """The rules no longer play the unfinished step as it was stored. `Match.restart_step` carries on from there."""


class Match(Generic[S, C]):
    """After a rule raises, the match is spoilt: drop it and `restore` another."""

    def __init__(self, game: Game[S, C], state: S, dice: Dice, seating: Seating) -> None:
        self.game = game
        self.table = Table(game, state, dice, seating)
        self.prompts: Sequence[Prompt] = ()
        self.outcome: Outcome | None = None
        self._step: Rule[None] | None = None
        self._checkpoint: Checkpoint
        self._since: list[Played] = []
        self._prompt_ids: dict[str, str] = {}
        self._once_offered: dict[str, set[str]] = {}

    @property
    def state(self) -> S:
        return self.table.state

    @property
    def waiting(self) -> list[int]:
        return sorted({prompt.seat for prompt in self.prompts if not prompt.optional})

    # Playing

    def begin(self, seq: int) -> Change:
        """Run steps until one asks something."""
        self.table.begin_move()
        self._run_steps(seq)
        return self._change(step_ended=True)

    def prompt(self, prompt_id: str) -> Prompt:
        for prompt in self.prompts:
            if prompt.id == prompt_id:
                return prompt
        if prompt_id in self._prompt_ids.values():
            raise StalePrompt("That prompt is held while another move is resolved.", Message("error.held"))
        raise StalePrompt("That prompt is no longer open.")

    def check(self, prompt: Prompt, choice: Sequence[str]) -> Answered:
        """Turn a choice into an input, or say why it is not one. Nothing changes."""
        offered = {option.id for option in prompt.options}
        for option in choice:
            if option in offered:
                continue
            if option in self._once_offered.get(prompt.id, ()):
                why = self.game.why_withdrawn
                reason = qualify(self.game.id, why(self.state, self.game.content, prompt.seat, option)) if why else None
                raise StalePrompt(f"The option {option!r} was withdrawn by another move.", reason)
            raise IllegalChoice(f"{option!r} is not an option of this prompt.")
        if len(set(choice)) < len(choice):
            raise IllegalChoice("The choice names an option twice.")
        if not prompt.min <= len(choice) <= prompt.max:
            wanted = prompt.min if prompt.min == prompt.max else f"{prompt.min} to {prompt.max}"
            raise IllegalChoice(f"This prompt takes {wanted} of its options, not {len(choice)}.")
        return Answered(prompt.seat, prompt.kind, list(choice))

    def play(self, seq: int, played: Input) -> Change:
        self.table.begin_move()
        try:
            if step_ended := self._apply(seq, played):
                self._run_steps(seq)
        except Exception as error:
            error.add_note(f"while playing {played}")
            raise
        if not step_ended:
            self._since.append(Played(seq, played, fingerprint(self.table.events)))
        return self._change(step_ended)

    def land_undo(self, seq: int, undone: Match[S, C]) -> bytes:
        """Make this earlier match the present one. Its checkpoint stands alone, so the undone rows are never read."""
        settings = [dict(seat) for seat in undone.table.settings]
        self.play(seq, Rewound(undone.table.seating, settings, [prompt.id for prompt in undone.prompts]))
        return pack(msgspec.structs.replace(self._checkpoint, since=self._since))

    # Rebuilding

    @classmethod
    def restore(cls, game: Game[S, C], seed: str, stored: bytes, later: Sequence[Played] = ()) -> Match[S, C]:
        """Take a checkpoint and play the inputs since. Finished steps are never run again."""
        checkpoint = unpack(stored)
        match = cls._at(game, seed, checkpoint)
        try:
            match._replay(checkpoint, [*checkpoint.since, *later])
        except Diverged:
            raise
        except Exception as error:
            raise Diverged(f"the step now fails: {error!r}") from error
        return match

    @classmethod
    def restart_step(
        cls, game: Game[S, C], seed: str, stored: bytes, later: Sequence[Played], seq: int
    ) -> tuple[Match[S, C], Change]:
        """Drop the answers of the unfinished step and run it again under today's rules."""
        checkpoint = unpack(stored)
        match = cls._at(game, seed, checkpoint)
        for played in [*checkpoint.since, *later]:
            if not isinstance(played.input, Answered):
                match._apply(seq, played.input)
        match._prompt_ids.clear()
        return match, match.begin(seq)

    @classmethod
    def _at(cls, game: Game[S, C], seed: str, checkpoint: Checkpoint) -> Match[S, C]:
        if checkpoint.version == current_version(game.upgrades):
            state = msgspec.msgpack.decode(checkpoint.state, type=game.state)
        else:
            state = upgraded(msgspec.msgpack.decode(checkpoint.state), checkpoint.version, game.upgrades, game.state)
        match = cls(game, state, Dice(seed, checkpoint.thrown), checkpoint.seating)
        match.table.settings = [dict(seat) for seat in checkpoint.settings]
        match.outcome = checkpoint.outcome
        match._prompt_ids = dict(checkpoint.prompt_ids)
        match._once_offered = {prompt: set(options) for prompt, options in checkpoint.withdrawn.items()}
        match._checkpoint = msgspec.structs.replace(checkpoint, since=[])
        return match

    def _replay(self, checkpoint: Checkpoint, inputs: list[Played]) -> None:
        if self.outcome is None:
            ended = self._open_step(checkpoint.seq)
            if ended or fingerprint(self.table.events) != checkpoint.told:
                raise Diverged("the step opens differently")
        for played in inputs:
            self.table.begin_move()
            ended = self._apply(played.seq, played.input)
            if ended or (isinstance(played.input, Answered) and fingerprint(self.table.events) != played.told):
                raise Diverged(f"move {played.seq} now has another result")
        self._since = inputs

    # Driving the rules

    def _apply(self, seq: int, played: Input) -> bool:
        """Return whether the step ended."""
        match played:
            case Answered():
                return self._resume(seq, self._answer(played))
            case Reseated(seating):
                self.table.seating = seating
            case SettingsChanged(seat, chosen):
                self._set(seat, chosen)
            case Rewound(seating, settings, still_open):
                self.table.seating = seating
                for seat, chosen in enumerate(settings):
                    self._set(seat, chosen)
                self._prompt_ids = {slot: kept for slot, kept in self._prompt_ids.items() if kept in still_open}
                self._number_prompts(seq)
        return False

    def _set(self, seat: int, chosen: dict[str, str]) -> None:
        self.table.settings[seat] |= chosen
        if NAME_SETTING in chosen and self.game.rename:
            self.game.rename(self.state, seat, chosen[NAME_SETTING])

    def _answer(self, answered: Answered) -> Answer:
        prompt = self.prompt(self._prompt_ids.pop(_slot(answered)))
        self.check(prompt, answered.choice)
        self._once_offered.pop(prompt.id, None)
        options = {option.id: option for option in prompt.options}
        return Answer(prompt.seat, prompt.kind, [options[option] for option in answered.choice])

    def _run_steps(self, seq: int) -> None:
        for _ in range(MOST_STEPS_PER_MOVE):
            self._take_checkpoint(seq)
            told_before = len(self.table.events)
            if self.outcome or not self._open_step(seq):
                self._checkpoint.told = fingerprint(self.table.events[told_before:])
                if self._once_offered:
                    self._checkpoint.withdrawn = self._withdrawn()
                return
        raise RuleFault(f"{MOST_STEPS_PER_MOVE} steps ran without asking anyone")

    def _withdrawn(self) -> dict[str, list[str]]:
        lost = {
            prompt.id: sorted(once - {option.id for option in prompt.options})
            for prompt in self.prompts
            if (once := self._once_offered.get(prompt.id))
        }
        return {prompt: options for prompt, options in lost.items() if options}

    def _take_checkpoint(self, seq: int) -> None:
        table = self.table
        self._since = []
        self._checkpoint = Checkpoint(
            seq=seq,
            version=current_version(self.game.upgrades),
            state=msgspec.Raw(msgspec.msgpack.encode(table.state)),
            thrown=table.dice.thrown,
            seating=table.seating,
            settings=list(map(dict, table.settings)),
            prompt_ids=dict(self._prompt_ids),
            outcome=self.outcome,
        )

    def _open_step(self, seq: int) -> bool:
        self._step = self.game.step(self.table)
        if self._resume(seq, None):
            return True
        # A prompt that a new step does not open with was withdrawn, not merely held.
        if len(self._prompt_ids) > len(self.prompts):
            self._prompt_ids = {_slot(prompt): prompt.id for prompt in self.prompts}
        if once := self._once_offered:
            self._once_offered = {prompt.id: once[prompt.id] for prompt in self.prompts if prompt.id in once}
        return False

    def _resume(self, seq: int, answer: Answer | None) -> bool:
        assert self._step is not None
        for prompt in self.prompts:
            if answer and (prompt.seat != answer.seat or prompt.kind != answer.kind):
                self._once_offered.setdefault(prompt.id, set()).update(option.id for option in prompt.options)
        self.prompts = ()
        try:
            self.prompts = next(self._step) if answer is None else self._step.send(answer)
        except StopIteration:
            return True
        except GameOver as over:
            self.outcome = over.outcome
            return True
        self._number_prompts(seq)
        return False

    def _number_prompts(self, seq: int) -> None:
        """An unanswered prompt keeps its id. A new one takes the move's `seq`, so an answered id never returns."""
        for prompt in self.prompts:
            slot = _slot(prompt)
            prompt.id = self._prompt_ids.setdefault(slot, f"{slot}.{seq}")

    def _change(self, step_ended: bool) -> Change:
        table = self.table
        checkpoint = pack(self._checkpoint) if step_ended else None
        return Change(table.events, checkpoint, table.rolled or table.uncovered, table.save)


def _slot(asked: Prompt | Answer | Answered) -> str:
    return f"{asked.seat}.{asked.kind}"


def seat_of(prompt_id: str) -> int | None:
    """The seat that an id was made for, whether or not the prompt exists: asking must not tell that."""
    seat, dot, _ = prompt_id.partition(".")
    return int(seat) if dot and len(seat) == 1 and seat in "0123456789" else None


def opened_at(prompt_id: str) -> int:
    """The seq of the move that first showed this prompt."""
    return int(prompt_id.rpartition(".")[2])
