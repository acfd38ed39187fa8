"""The active figure's prompt: what each action costs it, and why some are refused."""

from collections.abc import Callable
from typing import Any, Literal

from app.engine import Barred, Message, Option, Rule
from app.games.skull_tales.adventure.board import board_of
from app.games.skull_tales.adventure.figures import alert_beside, engagers, square_of
from app.games.skull_tales.adventure.state import Character, Turn
from app.games.skull_tales.adventure.traits import stat
from app.games.skull_tales.state import Table

Payment = Literal["ap", "points", "move_action", "action", "destiny", "free"]
Action = Callable[[Table, Character, Option], Rule[None]]

DESTINY_BUYS = 3
MOVEMENT = ("move", "jump", "climb", "explore", "open")
"""What an ally pays for with Move points (ST-168)."""
WHILE_RUNNING = (*MOVEMENT, "push", "storm")


class Menu:
    def __init__(self, table: Table, character: Character, turn: Turn) -> None:
        self.table = table
        self.character = character
        self.turn = turn
        self.board = board_of(table)
        self.square = square_of(table, character)
        self.is_pirate = character.role == "pirate"
        self.options: list[Option] = []
        self.barred: list[Barred] = []
        can_start_move = not self.is_pirate and turn.actions > 0 and turn.last != "move"
        self.budget = turn.ap if self.is_pirate else turn.points
        """What it can spend on moving."""
        if can_start_move:
            self.budget += stat(table, character, "move")
        self.threatened = "threatened" if alert_beside(table, character) else None
        """The reason, if any, against what cannot be done beside an alert enemy."""
        self.engagers = engagers(table, character)
        self.rooted = "rooted" if turn.rooted or character.prone else None
        self.held = self.rooted or ("engaged" if self.engagers and not turn.running else None)
        """The reason, if any, why it cannot leave its square (ST-049, ST-146)."""

    def payment(self, verb: str, ap: int) -> Payment | None:
        turn = self.turn
        if turn.fated:
            return "destiny" if ap <= DESTINY_BUYS else None
        if self.is_pirate:
            return "ap" if ap <= turn.ap and (not turn.running or verb in WHILE_RUNNING) else None
        if verb in MOVEMENT:
            return "points" if ap <= turn.points else "move_action" if ap <= self.budget else None
        return "action" if turn.actions else None

    def allows(self, verb: str, ap: int, *reasons: str | None, **target: Any) -> bool:
        """Whether an action is open. If not, the prompt says why: for the first of `reasons`, or for its cost."""
        reason = next(filter(None, reasons), None)
        if reason is None and self.payment(verb, ap):
            return True
        if reason is None and not self.is_pirate:
            reason = "no_points" if verb in MOVEMENT else "no_actions"
        elif reason is None:
            reason = "running" if self.turn.running and verb not in WHILE_RUNNING else "no_ap"
        self.bar(verb, reason, ap, **target)
        return False

    def bar(self, verb: str, reason: str, ap: int = 0, /, **target: Any) -> None:
        barred = Barred(Message(f"action.{verb}"), Message(f"barred.{reason}", {"cost": ap}), target or None)
        if barred not in self.barred:
            self.barred.append(barred)

    def offer(self, option: Option, ap: int, *reasons: str | None) -> None:
        payment = self.payment(option.verb, ap)
        if (payment and not any(reasons)) or self.allows(option.verb, ap, *reasons, **option.target or {}):
            self.options.append(option.showing(cost=ap, pay=payment))

    def offer_free(self, option: Option) -> None:
        """What is no action: it costs nothing, and does not come between two Attacks."""
        self.options.append(option.showing(cost=0, pay="free"))


def active_turn(table: Table) -> Turn:
    turn = table.state.adventure.turn
    assert turn is not None
    return turn


def start_action(table: Table, character: Character, option: Option) -> None:
    """Count the action, without yet taking its AP or Move points."""
    turn, payment = active_turn(table), option["pay"]
    if payment in ("free", "points"):
        return
    turn.taken += 1
    turn.fated = False
    turn.last = "move" if payment == "move_action" else option.verb
    if payment in ("action", "move_action"):
        turn.actions -= 1
    if payment == "move_action":
        turn.points += stat(table, character, "move")


def spend(turn: Turn, payment: Payment, amount: int) -> None:
    if payment == "ap":
        turn.ap = max(0, turn.ap - amount)
    elif payment in ("points", "move_action"):
        turn.points -= amount


def pay(table: Table, character: Character, option: Option) -> None:
    start_action(table, character, option)
    spend(active_turn(table), option["pay"], option["cost"])
