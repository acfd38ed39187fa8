"""Enemy and ally boards, and their scripts."""

from typing import Literal

from msgspec import field

from app.engine import Origin, Strict, Text
from app.games.rook_islands.schema.effects import ByTeam, Effect, Perk, Perks
from app.games.rook_islands.schema.gear import ModeKind

Criterion = Literal[
    "nearest", "farthest", "weakest", "strongest", "in_sight", "exposed", "bleeding", "maddest", "most_ink",
    "least_ink", "carrier", "character", "ally", "wild",
]  # fmt: skip
"""Each keeps the candidates that suit it best, so one that nobody meets rules out nobody.

`weakest` and `strongest` go by HP left; `exposed` is in sight and out of cover; `maddest` goes by banked madness;
`carrier` holds the mission's prize; the last three prefer that sort of unit.
"""


class Condition(Strict, frozen=True):
    """All that is given must hold when the step is reached."""

    hp_at_most: ByTeam | None = None
    hp_above: ByTeam | None = None
    target_within: int | None = None
    target_beyond: int | None = None
    in_sight: bool | None = None
    """Whether it has a line of sight to its target."""
    attacked: bool | None = None
    """Whether it has attacked this turn."""
    every: int | None = None
    """The round's number, divided by this, leaves `remainder`."""
    remainder: int = 0
    teams: tuple[int, ...] | None = None
    trick: str | None = None
    """It has taken this Trick."""
    tricks_at_least: int | None = None
    once: bool = False
    """The step runs once in the mission."""


class Instruction(Strict, frozen=True, kw_only=True, tag_field="step"):
    when: Condition | None = None


class Target(Instruction, frozen=True, tag="target"):
    """Remaining ties go to lowest HP, lowest maximum HP, then chance."""

    by: tuple[Criterion, ...] = ("nearest",)


class Move(Instruction, frozen=True, tag="move"):
    """All the moves of a turn share the unit's MP.

    - `target`: to within `range` of it, and in sight of it (for range 1, where a melee attack is possible).
    - `sight`: to where the main weapon can attack it.
    - `away`: as far from it as possible.
    - `trick`, `prize`: toward the nearest such token, carried ones included. Skipped when there is none.
      A Trick is taken; the prize is only stood beside.
    """

    to: Literal["target", "sight", "away", "trick", "prize"] = "target"
    range: int = 1
    bonus_mp: int = 0


class Attack(Instruction, frozen=True, tag="attack"):
    """Attack the target."""

    weapon: str | None = None
    """None is the first of the board's weapons that can attack the target."""
    mode: ModeKind = "single"
    """`single`, `spread` or `full_auto`, if the weapon has it. Full Auto goes on to foes only, and costs MP."""
    sweep: bool = False
    """Attack every foe that the weapon reaches, each with its own die, instead of the target."""


class CoverTest(Instruction, frozen=True, tag="cover_test"):
    """Take the cover test."""


class Act(Instruction, frozen=True, tag="act"):
    """A trick of its own. Skipped if an effect is `on` the target and there is none."""

    name: Text
    effects: tuple[Effect, ...]


Step = Target | Move | Attack | CoverTest | Act


class UnitBoard(Strict, frozen=True, kw_only=True):
    name: Text
    called: Text | None = None
    """Its name inside a sentence, article included."""
    plural: Text | None = None
    origin: Origin
    kind: Literal["human", "dog", "wild", "spirit"]
    side: Literal["enemy", "controlled", "autonomous"] = "enemy"
    rank: int
    boss: bool = False
    alone: bool = False
    """There is only one of it, so its name needs no colour. That goes without saying for a boss."""
    hp: ByTeam
    shield: ByTeam = 0
    mp: ByTeam
    weapons: tuple[str, ...]
    """The first is its main weapon, which makes it a melee or a ranged unit."""
    zoc_weapon: str | None = None
    script: tuple[Step, ...] = ()
    perks: dict[Perk, ByTeam] = field(default_factory=dict)
    agile: bool = False
    """It jumps and rides zip lines although it is not human."""
    trades: bool = True
    """Whether a controlled ally takes part in gifts and trades."""
    traitor: bool = False
    """It takes the face of a character who is not in the team."""


class Trick(Strict, frozen=True, kw_only=True):
    """The lasting edge that a Trick token gives the unit that takes it, and what happens at once."""

    name: Text
    origin: Origin
    perks: Perks = field(default_factory=dict)
    effects: tuple[Effect, ...] = ()
