"""Questions that rules put to seats, and their answers."""

from collections.abc import Generator, Sequence
from typing import Any, Self, TypeVar

from msgspec import Struct

from app.engine.messages import Message, Params

T = TypeVar("T")


class Option:
    """One thing that a seat may pick: `Option("walk", room="3,1")` has the id `walk:3,1`.

    Its label is the template `option.<verb>`, worded with `params`. It holds plain data only, all of it sent to the
    seat, so a bot that reads it knows no more than a person would.
    """

    __slots__ = ("id", "label_key", "odds", "params", "shown", "target", "verb")

    def __init__(self, verb: str, /, **meaning: Any) -> None:
        self.verb = verb
        self.id = ":".join([verb, *map(_spell, meaning.values())]) if meaning else verb
        self.label_key = f"option.{verb}"
        self.params: Params = meaning
        self.target: Params | None = None
        self.odds: float | None = None
        self.shown: Params | None = None
        """As it was sent, so an option that is offered again is not worded again."""

    def __getitem__(self, name: str) -> Any:
        return self.params[name]

    def __repr__(self) -> str:
        return f"<Option {self.id}>"

    def at(self, **target: Any) -> Self:
        """Name the thing on the table that picks this option when clicked."""
        self.target, self.shown = target, None
        return self

    def showing(self, **params: Any) -> Self:
        """Add a cost, a path or a preview: facts that may change while the option keeps its id."""
        self.params |= params
        self.shown = None
        return self

    def labelled(self, key: str) -> Self:
        self.label_key, self.shown = key, None
        return self

    def with_odds(self, odds: float) -> Self:
        self.odds, self.shown = odds, None
        return self


def _spell(value: object) -> str:
    return "+".join(map(_spell, value)) if isinstance(value, list | tuple) else str(value)


class Barred(Struct):
    """An action that is not on offer, and why."""

    label: Message
    reason: Message
    target: Params | None = None


class Prompt(Struct):
    """A question to one seat, worded by the template `prompt.<kind>`. Any `min` to `max` options answer it."""

    seat: int
    kind: str
    options: Sequence[Option]
    params: Params = {}
    min: int = 1
    max: int = 1
    default: Sequence[str] | None = None
    barred: Sequence[Barred] = ()
    optional: bool = False
    """It holds nobody up, and bots ignore it unless it is an `offer`."""
    offer: bool = False
    always_ask: bool = False
    """Ask even with one legal answer: skipping would give a secret away, or the order of the picks matters."""
    automatic: bool = False
    """The server answers with `default` after a short random delay, as the seat's settings ask."""
    id: str = ""

    @property
    def forced(self) -> bool:
        return not (self.optional or self.always_ask) and len(self.options) == self.min


class Answer(Struct):
    seat: int
    kind: str
    options: list[Option]

    @property
    def option(self) -> Option:
        """The pick of a prompt that takes exactly one."""
        (option,) = self.options
        return option


Rule = Generator[Sequence[Prompt], Answer, T]
"""A piece of the rules that may stop to ask. Call one with `yield from`."""
