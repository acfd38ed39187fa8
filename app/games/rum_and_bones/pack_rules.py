"""How far a pack may change the game, and the settings that come from the content."""

from dataclasses import replace

from app.engine import Game, Setting
from app.engine.proofreading import PackRules
from app.games.rum_and_bones import reactions
from app.games.rum_and_bones.content import DECK_GUN, KRAKEN, SEA_DRAGON, Content, Reaction
from app.games.rum_and_bones.proofreading import faults_in
from app.games.rum_and_bones.state import State


def reaction_settings(content: Content) -> dict[str, Setting]:
    return {
        reactions.setting_name(name): Setting(reactions.STANDING_ANSWERS, "ask")
        for name, skill in content.skills.items()
        if isinstance(skill, Reaction)
    }


def _refit(game: Game[State, Content]) -> Game[State, Content]:
    general = {name: each for name, each in game.settings.items() if not name.startswith(reactions.setting_name(""))}
    return replace(game, settings=general | reaction_settings(game.content))


PACK_RULES = PackRules(
    faults=faults_in,
    ranges={
        **dict.fromkeys(("Attack.dice", "Weapon.dice", "Volley.dice", "hits", "copies"), (1, 10)),
        **dict.fromkeys(("Boost.dice", "Bonus.dice", "dice_for_coins", "modifier", "actions"), (0, 5)),
        "Reroll.dice": (1, 5),
        "Reroll.times": (1, 3),
    },
    drawings=("Board.rows",),
    called_for={"objectives": (DECK_GUN,), "creatures": (KRAKEN, SEA_DRAGON)},
    fewest={"factions": 2},
    refit=_refit,
)
