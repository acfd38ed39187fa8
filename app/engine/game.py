"""What a game hands to the engine."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Struct

from app.engine.fields import Field, FieldValue
from app.engine.formats import Upgrade, clone
from app.engine.messages import Message, Wording, qualify_templates, read_templates
from app.engine.prompts import Prompt, Rule
from app.engine.proofreading import PackRules
from app.engine.table import Outcome, Table

S = TypeVar("S")
C = TypeVar("C")

Catalogue = dict[str, list[dict[str, Any]]]
"""Content for people to read, by kind. Every item has at least `id`, `name` and `origin`."""


class Setting(Struct, frozen=True):
    """A standing answer that each seat may change. `setting.<name>` and `setting.<name>.<choice>` word it."""

    choices: tuple[str, ...]
    default: str
    formerly: str | None = None
    """The default that it once had. Tables begun then keep it, so that their stored moves replay."""


class Part(Struct, frozen=True):
    """Words and content that a table fetches only when its screen asks. The first part that claims a key has it."""

    words: tuple[str, ...] = ()
    """How its keys begin."""
    kinds: tuple[str, ...] = ()
    """Of the catalogue."""


class Sight(Struct):
    """All that one seat may see, which is all that a bot is given. It may share parts with the state: only read it."""

    seat: int
    public: Any
    private: Any = None


class Save(Struct):
    """A campaign between two rooms: its shared state, and one sheet per seat."""

    state: Any
    sheets: list[Any]
    chapter: int
    outcome: Outcome | None = None

    def copy(self) -> Save:
        return Save(clone(self.state), [clone(sheet) for sheet in self.sheets], self.chapter, self.outcome)


@dataclass(frozen=True, kw_only=True)
class Campaign(Generic[S, C]):
    """How a game's rooms chain into a campaign."""

    options: type[Struct]
    state: type[Struct]
    sheet: type[Struct]
    begin: Callable[[C, Any, int], Save]
    """A new campaign from the content, the options and the number of seats."""
    new_state: Callable[[C, Save], S]
    """The state in which the next room starts. Raises ValueError if the content has no next chapter."""
    view: Callable[[Any, C], Struct]
    """What everyone may see of the shared state."""
    sheet_view: Callable[[Any, C, bool], Struct]
    """What may be seen of a sheet, given whether it is the reader's own."""
    check: Callable[[C, Save], None]
    """Raise ValueError, naming the cause, for an imported or amended save that could not be played."""
    correctable: Callable[[C, Any], Mapping[str, Field]] | None = None
    """The fields of a sheet that the host may correct between two rooms."""
    correct: Callable[[C, Save, int, Mapping[str, FieldValue], str], None] | None = None
    """Write new values, which suit their fields, on a seat's sheet, with the host's note. It may raise ValueError."""
    add_seat: Callable[[C, Save], None] | None = None
    """Append a blank sheet."""
    bench: Callable[[C, Save, int, bool], None] | None = None
    """Let a seat sit out the coming rooms, or come back. It keeps its number, and the rules never ask it anything."""
    benched: Callable[[Save], Sequence[int]] = lambda _: ()
    state_upgrades: Sequence[Upgrade] = ()
    sheet_upgrades: Sequence[Upgrade] = ()


@dataclass(frozen=True, kw_only=True)
class Game(Generic[S, C]):
    id: str
    title: str
    seats: range
    usual_seats: int = 3
    """What the form for a new table starts with."""
    options: type[Struct]
    """Every field has a default. `options.<name>` and `options.<name>.<choice>` word them."""
    state: type[S]
    content: C
    locales: Path
    new_state: Callable[[C, Any, int], S]
    """The state before anything is dealt, from the content, the options and the number of seats."""
    step: Callable[[Table[S, C]], Rule[None]]
    """One top-level action with all that follows from it. The engine calls it until the game ends."""
    public_view: Callable[[S, C], Struct]
    bot: Callable[[Sight, Prompt, C], Sequence[str]]
    """The standard bot: option ids for a prompt. The same sight gives the same answer."""
    catalogue: Callable[[C, Wording], Catalogue]
    names: Callable[[C, Wording], Mapping[str, str]]
    """Templates that come from the content, such as `item.sword`, to go beside those of `locales`."""
    private_view: Callable[[S, C, int], Struct] | None = None
    """What one seat sees beyond the public view."""
    settings: Mapping[str, Setting] = field(default_factory=dict)
    rename: Callable[[S, int, str], None] | None = None
    """Give a seat's character the name that its player typed."""
    gauges: Callable[[S, C], Mapping[str, int]] = lambda *_: {}
    """A few public figures that tell how a game is going, for its chart. `gauge.<name>` words each."""
    teammates: Callable[[S, int], Sequence[int]] | None = None
    """The seats on a seat's side, itself included, who share a channel of the chat."""
    check_options: Callable[[C, Any, int], None] | None = None
    """Raise ValueError, naming the cause, for options that do not suit the content or the number of seats."""
    why_withdrawn: Callable[[S, C, int, str], Message] | None = None
    """Why a seat's open prompt has lost the option with this id, for the seat whose answer came too late."""
    parts: Callable[[C], Mapping[str, Part]] = lambda _: {}
    upgrades: Sequence[Upgrade] = ()
    campaign: Campaign[S, C] | None = None
    packs: PackRules | None = None
    """With these it takes packs. Its own content is then the TOML in a folder `content`, beside `locales`."""

    def read_options(self, options: Mapping[str, Any], seats: int) -> Struct:
        """Raise ValueError, naming the cause, unless a game can be set up this way."""
        self.check_seats(seats)
        chosen = convert_options(options, self.options)
        if self.check_options:
            self.check_options(self.content, chosen, seats)
        return chosen

    def check_seats(self, seats: int) -> None:
        if seats not in self.seats:
            raise ValueError(f"{self.title} takes {self.seats[0]} to {self.seats[-1]} seats, not {seats}")

    def sight(self, state: S, seat: int) -> Sight:
        private = self.private_view(state, self.content, seat) if self.private_view else None
        return Sight(seat, self.public_view(state, self.content), private)

    def wording(self, language: str) -> Wording:
        """The game's templates under their short keys."""
        written = read_templates(self.locales, language)
        return Wording(language, {**written, **self.names(self.content, Wording(language, written))})

    def templates(self, language: str) -> dict[str, str]:
        """The game's templates under the keys that clients see."""
        return qualify_templates(self.id, self.wording(language).templates)


def convert_options(options: Mapping[str, Any], shape: type[Struct]) -> Struct:
    try:
        return msgspec.convert(options, shape)
    except msgspec.ValidationError as error:
        known = ", ".join(shape.__struct_fields__) or "none"
        raise ValueError(f"options: {error} (the options are: {known})") from error


AnyGame = Game[Any, Any]
AnyCampaign = Campaign[Any, Any]
