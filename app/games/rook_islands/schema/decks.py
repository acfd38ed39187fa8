"""The stress, anecdote and exploration decks."""

from typing import Literal

from app.engine import Origin, Strict, Text
from app.games.rook_islands.schema.effects import ByTeam, Die, Effect

Compass = Literal["north", "east", "south", "west"]
PlaceKind = Literal[
    "base_camp", "contest", "temple", "hunt", "patrol", "trail", "trials", "campfire", "crevasse", "leaves"
]  # fmt: skip
"""`contest` is a Spider or Shark temple, `temple` a Heron one, and `trials` the Secret Temple."""


class StressEffect(Strict, frozen=True, kw_only=True):
    name: Text
    origin: Origin
    effects: tuple[Effect, ...]


class StressCard(Strict, frozen=True, kw_only=True):
    origin: Origin
    bands: tuple[str, str, str]
    """Stress effects for 0-4, 5-9 and 10 or more banked madness."""


class Anecdote(Strict, frozen=True, kw_only=True):
    name: Text
    origin: Origin
    part: Literal["where", "what", "when"]
    copies: int = 1
    place: str = ""
    """Where: the label of its hex."""
    effects: tuple[Effect, ...] = ()
    """What: aimed at that hex."""
    now: bool = False
    """When: it's time."""


class Trial(Strict, frozen=True):
    die: Die
    xp: int


class ExplorationCard(Strict, frozen=True, kw_only=True):
    name: Text
    origin: Origin
    kind: PlaceKind
    secret: bool = False
    """A secret place, which waits beside the grid."""
    gold: Compass = "north"
    """The side of its gold arrow."""
    die: Die = "green"
    xp: int = 0
    money: int = 0
    hides: ByTeam = 0
    leaves: int = 0
    hp: int = 0
    """Lost for each miss or in a crevasse; gained at a campfire."""
    mp: int = 0
    """Lost in a crevasse; gained at a campfire."""
    opens: str | None = None
    """The secret place to which a trail leads."""
    trials: tuple[Trial, ...] = ()
