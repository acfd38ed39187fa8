"""How much work one move may be with a pack, whose effects may loop without telling or asking anything.

Work is counted, not timed, so a move is refused or accepted alike on every machine and whenever it is replayed.
"""

from collections.abc import Callable
from typing import Any, cast

from app.engine import Rule, Table
from app.engine.table import Overworked

MOST_WORK_PER_MOVE = 100_000
"""The busiest moves of the built-in games take a few thousand."""

Step = Callable[[Table[Any, Any]], Rule[None]]


class _Meter:
    """Stands in for the Table. Rules reach the state, the content and the dice through it, and each time counts."""

    def __init__(self, table: Table[Any, Any]) -> None:
        self._table = table

    def __getattr__(self, name: str) -> Any:
        table = self._table
        table.work += 1
        if table.work > MOST_WORK_PER_MOVE:
            raise Overworked(f"one move went to the table more than {MOST_WORK_PER_MOVE} times")
        return getattr(table, name)


def budgeted(step: Step) -> Step:
    def metered(table: Table[Any, Any]) -> Rule[None]:
        try:
            yield from step(cast(Table[Any, Any], _Meter(table)))
        except RecursionError:
            # Its traceback would fill the log with a thousand frames.
            raise Overworked("effects set each other off without end") from None

    return metered
