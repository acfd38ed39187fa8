"""How far a pack may change the game."""

from app.engine.proofreading import PackRules
from app.games.dead_men.proofreading import faults_in

PACK_RULES = PackRules(
    faults=faults_in,
    ranges={
        **dict.fromkeys(("actions", "less", "bonus", "track", "cards"), (1, 5)),
        **dict.fromkeys(("x", "y"), (-9, 9)),
        "copies": (1, 20),
        "strengths": (1, 15),
        "value": (0, 15),
    },
    fewest={"characters": 5, "tiles": 10},
)
