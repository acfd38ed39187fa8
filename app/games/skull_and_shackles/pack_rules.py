"""How far a pack may change the game."""

from dataclasses import replace

from app.engine import Game
from app.engine.proofreading import PackRules
from app.games.skull_and_shackles import options
from app.games.skull_and_shackles.content import Content
from app.games.skull_and_shackles.proofreading import faults_in
from app.games.skull_and_shackles.schema.cards import BASIC
from app.games.skull_and_shackles.sheets import MOST_CHARACTERS
from app.games.skull_and_shackles.state import State


def _refit(game: Game[State, Content]) -> Game[State, Content]:
    assert game.campaign is not None
    campaign = replace(game.campaign, options=options.campaign_options(game.content))
    return replace(game, options=options.room_options(game.content), campaign=campaign)


_SPARE_PICTURES = (
    "admiral", "anchor", "book", "boots", "cage", "cannibal", "crown", "fog", "gull", "hold", "junk", "lantern",
    "music", "net", "portal", "reef", "rope", "scroll", "swamp", "tavern", "trap", "warlord", "wheel",
)  # fmt: skip

PACK_RULES = PackRules(
    faults=faults_in,
    ranges={
        **dict.fromkeys(("count", "among"), (1, 12)),
        **dict.fromkeys(("Location.cards", "skill_feats", "card_list", "card_feats"), (0, 15)),
        **dict.fromkeys(("deck", "number", "ship_class"), (0, 9)),
        **dict.fromkeys(("Damage.amount", "Structural.amount", "Reduce.amount", "Increase.amount"), (0, 99)),
        "hand_size": (1, 12),
        "HandSize.amount": (-3, 12),
        "Revive.cards": (1, 99),
        "difficulty": (0, 99),
    },
    keywords=("Card.traits", "Filter.traits", "Filter.without", "Condition.traits", "Immune.traits"),
    pictured={"picture": _SPARE_PICTURES, "tint": ()},
    called_for={"traits": (BASIC,)},
    fewest={"characters": MOST_CHARACTERS, "scenarios": 1},
    numbered=("adventures",),
    stories={"scenarios": lambda _, key: {"scenario": key}},
    refit=_refit,
)
