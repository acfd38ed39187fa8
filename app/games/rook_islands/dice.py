"""The ladder of coloured dice. A die's rung is its number of successful faces, which are the highest."""

from collections.abc import Mapping

from app.engine import Message
from app.games.rook_islands.state import Table

LADDER = ("miss", "black", "red", "orange", "yellow", "green", "hit")
MISS, BLACK, HIT = 0, 1, 6
FACES = {die: rung for rung, die in enumerate(LADDER)} | {"blue": 3}


def shifted(die: str, steps: int) -> str:
    """RI-049."""
    return LADDER[min(max(FACES[die] + steps, MISS), HIT)]


def odds(die: str) -> float:
    return FACES[die] / 6


def notes(changes: Mapping[str, int]) -> list[Message]:
    """For the log: each change with its sign, named by its template key."""
    return [Message("note", {"source": Message(key), "steps": f"{by:+}"}) for key, by in changes.items() if by]


def throw(
    table: Table,
    die: str,
    purpose: str,
    rule: str,
    unit: str | None = None,
    spot: str | None = None,
    base: str | None = None,
    steps: Mapping[str, int] | None = None,
) -> tuple[bool, int]:
    """RI-048: whether it succeeds, and its face. `steps` says what made `die` of `base`, by template key."""
    if FACES[die] in (MISS, HIT):
        table.tell("sure", "RI-049", purpose=purpose, unit=unit, success=die == "hit")
        return die == "hit", 0
    face, needs = table.roll(6), 7 - FACES[die]
    changes = notes(steps or {})
    table.tell(
        "roll", rule, purpose=purpose, unit=unit, hex=spot, die=die, base=base or die, notes=changes,
        modified=bool(changes), face=face, needs=needs, success=face >= needs,
    )  # fmt: skip
    return face >= needs, face
