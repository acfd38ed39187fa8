"""How far a pack may change the game."""

from dataclasses import replace
from typing import Annotated, Any

from msgspec import Meta, defstruct

from app.engine import Game
from app.engine.proofreading import PackRules
from app.games.rook_islands.content import Content
from app.games.rook_islands.options import Options
from app.games.rook_islands.proofreading import faults_in
from app.games.rook_islands.state import State


def _refit(game: Game[State, Content]) -> Game[State, Content]:
    """The form for a new table offers every mission."""
    number: Any = Annotated[int, Meta(ge=0, le=max(mission.number for mission in game.content.missions.values()))]
    return replace(game, options=defstruct("Options", [("mission", number, 0)], bases=(Options,), frozen=True))


_AT_LEAST_1 = (
    "Character.hp",
    "UnitBoard.hp",
    "every",
    "times",
    "last_round",
    "Event.rounds",
    "Weapon.rounds",
    "target_within",
    "target_beyond",
)
_NOT_NEGATIVE = (
    "copies", "shield", "amount", "Weapon.damage", "Mode.damage", "jab", "Grant.rounds", "Loot.rounds", "bandages",
    "hides", "leaves", "ExplorationCard.hp", "ExplorationCard.mp", "madness", "tokens", "number", "rank", "most",
    "remainder", "range", "max_range", "min_range", "least",
)  # fmt: skip
_FEW = ("Character.mp", "UnitBoard.mp", "Weapon.mp", "Lure.mp", "hexes", "count", "targets", "slots")

PACK_RULES = PackRules(
    faults=faults_in,
    ranges={
        **dict.fromkeys(_AT_LEAST_1, (1, 99)),
        **dict.fromkeys(_NOT_NEGATIVE, (0, 99)),
        **dict.fromkeys(_FEW, (0, 12)),
        **dict.fromkeys(("price", "money", "xp"), (0, 99_999)),
        **dict.fromkeys(("GainMp.amount", "bonus_mp", "improve", "alone"), (-12, 12)),
        "capacity": (0, 8),
        "radius": (0, 8),
        "recipe": (1, 12),
        "teams": (1, 4),
        "perks": (-12, 999),
    },
    drawings=("Map.drawing", "Map.areas", "Mission.overlay"),
    fewest={"characters": 4, "missions": 2, "stress": 1, "loot": 1, "leaves": 1},
    numbered=("missions",),
    stories={"missions": lambda content, key: {"mission": content.missions[key].number}},
    refit=_refit,
)
