"""How far a pack may change the game."""

from app.engine.proofreading import PackRules
from app.games.skull_tales import proofreading
from app.games.skull_tales.content import Content
from app.games.skull_tales.logbook import Ship
from app.games.skull_tales.port import proofreading as port
from app.games.skull_tales.voyage import proofreading as sea
from app.games.skull_tales.voyage.ship import PROVISION, RUM, WOOD


def faults_in(content: Content) -> list[str]:
    return proofreading.faults_in(content) + port.faults_in(content) + sea.faults_in(content)


_TRAITS = ("melee", "ranged", "str", "agi", "int", "per", "cha")

PACK_RULES = PackRules(
    faults=faults_in,
    ranges={
        **{f"{sheet}.{trait}": (0, 12) for sheet in ("PirateSheet", "AllySheet") for trait in _TRAITS},
        **dict.fromkeys(("EnemySheet.str", "EnemySheet.agi", "EnemySheet.int", "Foe.agi"), (0, 12)),
        **dict.fromkeys(("EnemySheet.life", "Foe.life"), (1, 99)),
        **dict.fromkeys(("EnemySheet.prestige", "Foe.prestige", "Box.corpses"), (0, 99)),
        **dict.fromkeys(("move", "EnemyAttack.dice", "EnemyAttack.damage", "Weapon.melee", "Weapon.ranged"), (0, 12)),
        **dict.fromkeys(("ap", "speed", "guns", "parties", "cannons", "groups", "count", "squares"), (0, 12)),
        **dict.fromkeys(("Bonus.amount", "SeaGift.amount", "BoardingAction.dice", "Drift.squares"), (-9, 9)),
        **dict.fromkeys(("Weather.speed", "Weather.enemy_speed", "Upshot.groups"), (-9, 9)),
        **dict.fromkeys(("EnemySkill.amount", "BoardingAction.amount"), (1, 12)),
        "figures": (1, 20),
        "copies": (1, 30),
    },
    drawings=("Tile.map", "SeaTile.map", "PirateSheet.known_as"),
    called_for={"ships": (Ship().type,), "goods": (PROVISION, RUM, WOOD)},
    fewest={"pirates": 5, "events": 1, "sea_enemies": 1, "voyage_events": 1, "missions": 1, "boarding_actions": 1},
    numbered=("chapters",),
    stories={"chapters": lambda content, key: {"chapter": content.chapters[key].number}},
)
