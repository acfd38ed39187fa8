"""Missions: who stands where, what happens when, and what wins."""

from typing import Literal

from msgspec import field

from app.engine import Origin, Strict, Text
from app.games.rook_islands.schema.effects import ByTeam, Cause, Effect, Perks

EVERY_TEAM = (1, 2, 3, 4)
USUAL_TEAM = 2


class Happening(Strict, frozen=True):
    """A pattern of things that happen in a mission. All that is given must match.

    - `killed`: a unit dies or goes down. `defeated`: that, or it is knocked out. `wounded`: it loses HP.
    - `exited`: it leaves by the Exit. `entered`: it enters a hex. `freed`: it comes out of a cage or door.
    - `destroyed`: a tile is destroyed. `triggered`: an Amanita goes off. `taken`: the prize is picked up.
    """

    what: Literal["killed", "defeated", "wounded", "exited", "entered", "freed", "destroyed", "triggered", "taken"]
    unit: str | None = None
    """A board's id, or `enemy`, `character` or `carrier` (who holds the prize)."""
    by: str | None = None
    """Who did it, or set off the tile that did: a board's id, `character`, or `team` (allies too)."""
    cause: tuple[Cause, ...] = ()
    """Any of these. A push into acid or a chasm has the cause `push`."""
    weapon: str | None = None
    into: Literal["acid", "chasm"] | None = None
    zip_line: bool = False
    """By a shot from a zip line, or the landing."""
    at: str | None = None
    """A place or an area."""


class Objective(Strict, frozen=True, kw_only=True):
    """Met when `goal` reaches `times`, or all that there is to reach.

    - `count`: happenings that match `of`. With `each`, one for every character (as `by`) or zone in the same round.
    - `all_defeated`: no enemy is left. `all_exited`: every character has left; one down for good loses the mission.
    - `crops_burnt`: every crop hex holds fire. `ink`: one character holds `times` Ink tokens.
    - `alive`: a `unit` lives at the win. `last_defeated`: a `unit` is the last enemy defeated.
    """

    name: Text
    goal: Literal["count", "all_defeated", "all_exited", "crops_burnt", "ink", "alive", "last_defeated"] = "count"
    of: Happening | None = None
    times: int = 1
    each: Literal["character", "zone"] | None = None
    unit: str | None = None
    xp: int = 0
    money: int = 0
    weapon: str | None = None
    """A card that the team gains."""


class Placement(Strict, frozen=True):
    """One unit on each hex of the place. On a cage it is the captive; on a tower or gun, the occupant."""

    unit: str
    at: str
    teams: tuple[int, ...] = EVERY_TEAM
    trick: bool = False
    """It holds a Trick token."""


class Event(Strict, frozen=True, kw_only=True):
    """Give one of `rounds` (numbered), `every` (recurring) and `when` (conditional, the first time only)."""

    name: Text
    rounds: tuple[int, ...] = ()
    every: int | None = None
    """In each round whose number is a multiple of this."""
    when: Happening | None = None
    teams: tuple[int, ...] = EVERY_TEAM
    at: str | None = None
    """The place at which the effects are aimed. `spawn` is every spawn point."""
    effects: tuple[Effect, ...]


class Outfit(Strict, frozen=True, kw_only=True):
    """Gear for one character, beside the starting weapons. The first weapons that fit its hands are equipped."""

    weapons: tuple[str, ...] = ()
    attachments: tuple[str, ...] = ()
    """Each goes on the first weapon that takes it."""
    holders: tuple[str, ...] = ()
    items: tuple[str, ...] = ()
    talents: tuple[str, ...] = ()
    madness: int = 0


class InkPenalty(Strict, frozen=True):
    tokens: int
    perks: Perks


class Mission(Strict, frozen=True, kw_only=True):
    number: int
    name: Text
    origin: Origin
    briefing: Text
    ending: Text
    """Read after a win."""
    hint: Text | None = None
    map: str
    overlay: str = ""
    """A drawing of the map's shape whose tiles, tokens and labels are added to it. Its ground is not read."""
    last_round: ByTeam
    anecdotes: bool = False
    without_loot: tuple[str, ...] = ()
    units: tuple[Placement, ...] = ()
    doors: tuple[str, ...] = ()
    """The units shuffled behind the bunker doors."""
    queue: tuple[str, ...] = ()
    """Shuffled at set-up, face up."""
    requeue: bool = False
    """Each enemy killed joins the queue."""
    prize: str | None = None
    """The weapon that the `?` token pictures. The mission is lost with it."""
    ink: tuple[InkPenalty, ...] = ()
    """A character suffers each of those whose `tokens` it has reached."""
    events: tuple[Event, ...] = ()
    objectives: tuple[Objective, ...]
    """The main one first."""
    lost_if: tuple[Happening, ...] = ()
    gift: str | None = None
    """A weapon for each character, kept after a win."""
    loan: Outfit | None = None
    """A weapon lent to one character, and a holster if it has none of that kind."""
    kits: dict[str, Outfit] = field(default_factory=dict)
    """A tutorial: new characters each pick a different one, and nothing is paid or saved."""
    outfits: tuple[Outfit, ...] = ()
    """What a campaign would normally have by now, for each of four seats, when the mission is played on its own."""
