"""The final score (SC-010)."""

from app.games.skull_tales.adventure.gains import half
from app.games.skull_tales.logbook import Score
from app.games.skull_tales.registre import Registre
from app.games.skull_tales.state import Table

LAST_CHAPTER = 8
COINS_PER_POINT = 5
BURIED_PER_POINT = 3
PER_LEGENDARY_CARD = 5
PER_DEED = 3
FOR_THE_CAPTAIN = 15
FOR_A_CURSE = -5


def is_last_chapter(table: Table) -> bool:
    """SC-081. A pack may add chapters after the eighth."""
    chapter = table.state.log.chapter
    return chapter >= LAST_CHAPTER and table.content.chapter_numbered(chapter + 1) is None


def _per(amount: int, unit: int) -> int:
    """ST-006: every division rounds up."""
    return -(-amount // unit)


def net_coins(registre: Registre) -> int:
    return registre.coins - sum(debt.amount for debt in registre.debts)


def points_of(registre: Registre) -> dict[str, int]:
    return {
        "fame": registre.fame,
        "coins": _per(net_coins(registre), COINS_PER_POINT),
        "buried": _per(registre.buried, BURIED_PER_POINT),
        "legendary": PER_LEGENDARY_CARD * len(registre.legendary),
        "deeds": PER_DEED * len(registre.deeds),
        "captain": FOR_THE_CAPTAIN * registre.captain,
        "cursed": FOR_A_CURSE * registre.cursed,
        "retired": half(sum(pirate.fame for pirate in registre.retired)),
    }


def scores_of(registres: list[Registre]) -> list[Score]:
    """Best first. Ties go to the Captain, then to coins, then are shared."""
    pirates = [registre for registre in registres if registre.type]
    merit = {each.seat: (sum(points_of(each).values()), each.captain, net_coins(each)) for each in pirates}
    scores = [
        Score(
            each.seat,
            each.name,
            each.type or "",
            points_of(each),
            total=merit[each.seat][0],
            rank=1 + sum(other > merit[each.seat] for other in merit.values()),
        )
        for each in pirates
    ]
    return sorted(scores, key=lambda score: score.rank)


def count_up(table: Table) -> None:
    log = table.state.log
    log.scores = scores_of(table.state.registres)
    for score in reversed(log.scores):
        table.tell("score", "SC-010", seat=score.seat, name=score.name, total=score.total)
    table.tell("legend", "SC-010", names=[score.name for score in log.scores if score.rank == 1])
