"""How much time the flag leaves the crew."""

from app.games.skull_tales.bot import script, weights
from app.games.skull_tales.bot.beliefs import concerns_crew, is_done, verdict
from app.games.skull_tales.bot.outlook import Outlook
from app.games.skull_tales.bot.quest import is_position
from app.games.skull_tales.schema import effects as do


def _is_all_explored(outlook: Outlook) -> bool:
    required = outlook.chapter.required
    return all(tile in outlook.tiles for tile in required) if required else not outlook.ways_on


def is_home_stretch(outlook: Outlook) -> bool:
    """All that is left is to get somewhere that is on the table."""
    checks = [check for goal in outlook.chapter.goals.values() for check in goal.checks]
    return _is_all_explored(outlook) and all(
        is_position(check) or (isinstance(check, do.Holds) and check.at) or verdict(outlook, check) for check in checks
    )


def is_last_call(outlook: Outlook) -> bool:
    """Nothing is left to explore, and any Event could end the adventure."""
    return outlook.view.flag <= weights.LAST_SPACES and _is_all_explored(outlook)


def slack(outlook: Outlook) -> float:
    """The flag spaces left over once the exploring still to do, and the story's own delays, are paid for."""
    chapter = outlook.chapter
    missing = sum(tile not in outlook.tiles for tile in chapter.required)
    tiles = 0 if _is_all_explored(outlook) else outlook.view.markers_left + missing
    delays = sum(
        spaces
        for key, deed, spaces in script.delays(chapter)
        if concerns_crew(outlook, deed) and not is_done(outlook, key, deed)
    )
    siege = weights.BOSS_SPACES * any(foe.harmed_only_if for foe in chapter.foes.values())
    return outlook.view.flag - weights.FLAG_PER_TILE * tiles - delays - siege
