"""What the shape of the content cannot say: that the board has what stands on it, and each side a crew."""

from app.engine.grids import steps_from
from app.engine.proofreading import Faults, twice, unknown
from app.games.rum_and_bones.board import SIDES
from app.games.rum_and_bones.content import (
    DECK_GUN,
    GENERIC,
    KRAKEN,
    MERCENARY,
    POINTS_TO_WIN,
    ROLES,
    SEA_DRAGON,
    Attack,
    Content,
)
from app.games.rum_and_bones.state import DECKHANDS
from app.games.rum_and_bones.vocabulary import Power, TakeBack

MOST_ZONES = 225


def faults_in(content: Content) -> list[str]:
    faults = [*_board(content), *_creatures(content), *_objectives(content), *_heroes(content)]
    for key, card in content.cards.items():
        faults += unknown(f"cards.{key}", "deck", [card.deck], [*content.factions, GENERIC])
    powers: list[tuple[str, Power | None]] = [(f"cards.{key}", card) for key, card in content.cards.items()]
    for key, hero in content.heroes.items():
        powers += [(f"heroes.{key}", each.then if isinstance(each, Attack) else each) for each in hero.skills.values()]
    for where, power in powers:
        if power and sum(isinstance(effect, TakeBack) for effect in power.effects) > 1:
            faults.append(f"{where}: one card is picked, so `take_back` comes once")
    return faults


def _board(content: Content) -> Faults:
    board = content.board
    if len(content.factions) != len(SIDES):
        yield "factions: there are two, one for each ship (to mend it, replace a built-in one by its id)"
    if len(board.marks) > MOST_ZONES:
        yield f"board.rows: it has {len(board.marks)} zones (to mend it, keep to {MOST_ZONES})"
        return
    walkable = {*board.ships, *board.gangplanks}
    if gap := next((zone for lane in board.lanes[0] for zone in lane if zone not in walkable), None):
        yield f"board.rows: a lane runs off the deck at {gap} (to mend it, put deck there)"
    reached = steps_from(board.gangplanks[:1], lambda zone: walkable.intersection(board.neighbours[zone]))
    if cut_off := next((zone for zone in board.ships if zone not in reached), None):
        yield f"board.rows: {cut_off} cannot be reached on foot (to mend it, join it to the deck, or make it `~`)"


def _creatures(content: Content) -> Faults:
    for key in content.creatures.keys() ^ {KRAKEN, SEA_DRAGON}:
        yield f"creatures.{key}: the creatures are `{KRAKEN}` and `{SEA_DRAGON}` (to mend it, replace one of these)"
    lair = content.creatures[KRAKEN].zones if KRAKEN in content.creatures else ()
    if not lair or any(zone not in content.board.marks or zone in content.board.ships for zone in lair):
        yield f"creatures.{KRAKEN}.zones: it needs zones of the board that are on neither ship"


def _objectives(content: Content) -> Faults:
    board = content.board
    if DECK_GUN not in content.objectives or content.objectives[DECK_GUN].attack is None:
        yield f"objectives.{DECK_GUN}: it must exist and have an `attack`"
    if sum(objective.points for objective in content.objectives.values()) < POINTS_TO_WIN:
        yield f"objectives: a ship's objectives must be worth {POINTS_TO_WIN} points or more, or nobody might win"
    if (deckhands := sum(objective.deckhands for objective in content.objectives.values())) > DECKHANDS:
        yield f"objectives: they start with {deckhands} `deckhands`, and a side has {DECKHANDS}"
    yield from twice("the mark", ((f"objectives.{key}", each.mark) for key, each in content.objectives.items()))
    yield from twice("the id", ((f"objectives.{key}", key) for key in (*content.creatures, *content.objectives)))
    on_lanes = {zone for lanes in board.lanes for lane in lanes for zone in lane}
    for key, objective in content.objectives.items():
        zones = [board.marked(side, objective.mark) for side in SIDES]
        if any(len(found) != 1 for found in zones):
            yield f"objectives.{key}: each ship needs exactly one zone marked `{objective.mark}`"
        elif objective.deckhands and not on_lanes.issuperset(found[0] for found in zones):
            yield f"objectives.{key}: `deckhands` can start only in a lane"


def _heroes(content: Content) -> Faults:
    for key, hero in content.heroes.items():
        yield from unknown(f"heroes.{key}", "faction", [hero.faction], [*content.factions, MERCENARY])
        if not any(isinstance(skill, Attack) and not skill.cost for skill in hero.skills.values()):
            yield f"heroes.{key}.skills: it needs an attack that costs nothing"
    skills = ((f"heroes.{key}", skill) for key, hero in content.heroes.items() for skill in hero.skills)
    yield from twice("the skill id", skills)
    for faction in content.factions:
        roles = {content.heroes[key].role for key in content.heroes_for(faction)}
        if missing := [role for role in ROLES if role not in roles]:
            yield f"factions.{faction}: it can field no {', '.join(missing)}"
