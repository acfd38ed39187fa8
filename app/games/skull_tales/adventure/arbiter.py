"""Who settles ties (ST-042), and who gives consent."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal, TypeVar

from app.engine import Option, Rule
from app.games.skull_tales.adventure.figures import aimed_at, square_options, who, whom
from app.games.skull_tales.adventure.state import Character, Figure, Square
from app.games.skull_tales.state import Table, World

F = TypeVar("F", bound=Figure)
Favour = Literal["passing", "pushing"]


def arbiter_of(world: World) -> int:
    adventure = world.state.adventure
    return adventure.initiative if adventure.captain is None else adventure.captain


def _settle(table: Table, kind: str, options: Sequence[Option], params: dict[str, Any]) -> Rule[Option]:
    seat = arbiter_of(table)
    wish = table.setting(seat, "ties")
    if wish == "all" or (wish == "targets" and kind == "tie.target"):
        return (yield from table.propose(seat, kind, options, **params))
    return options[0]


def settle_square(table: Table, kind: str, squares: Iterable[Square], about: Figure) -> Rule[Square]:
    option = yield from _settle(table, kind, square_options(squares), who(about))
    square: Square = option["square"]
    return square


def settle_figure(table: Table, kind: str, figures: Sequence[F], about: Figure | None = None) -> Rule[F]:
    options = [aimed_at("figure", figure) for figure in figures]
    option = yield from _settle(table, kind, options, who(about) if about else {})
    return figures[options.index(option)]


def choose_square(table: Table, seat: int, kind: str, squares: Iterable[Square], about: Figure) -> Rule[Square]:
    option = yield from table.choose(seat, kind, square_options(squares), **who(about))
    square: Square = option["square"]
    return square


def standing_answer(table: Table, asker: Character, friend: Character, favour: Favour) -> str:
    """`always`, `ask` or `never`. A player need not ask itself, nor a KO or hidden character."""
    return "always" if friend.seat == asker.seat or friend.ko or friend.hidden else table.setting(friend.seat, favour)


def consents(table: Table, asker: Character, friend: Character, favour: Favour, *, risky: bool = False) -> Rule[bool]:
    """A standing `always` does not cover what is `risky`: a Push that could end in a chasm or a fall."""
    answer = standing_answer(table, asker, friend, favour)
    if answer == "never" or (answer == "always" and not (risky and friend.seat != asker.seat and not friend.ko)):
        return answer == "always"
    options = [Option("refuse"), Option("allow")] if risky else [Option("allow"), Option("refuse")]
    names = who(asker) | whom(friend)
    option = yield from table.propose(friend.seat, f"consent.{favour}", options, **names, risky=risky)
    if option.verb == "refuse":
        table.tell(f"refused.{favour}", "ST-048" if favour == "passing" else "ST-095", **who(friend), **whom(asker))
    return option.verb == "allow"
