"""Coins, prestige, destiny and AP won or lost, and the initiative that follows prestige."""

from app.games.skull_tales.adventure.dice import charisma_contest
from app.games.skull_tales.adventure.figures import pirate_of, pirates, who
from app.games.skull_tales.adventure.state import Character
from app.games.skull_tales.adventure.traits import stat, turn_of
from app.games.skull_tales.state import Table

ALLY_ACTIONS = 2
MOST_ALLY_ACTIONS = 3


def half(amount: int) -> int:
    """ST-006."""
    return -(-amount // 2)


def _tell(table: Table, character: Character, what: str, change: int, total: int, rule: str | None) -> None:
    if change:
        table.tell(
            "gained" if change > 0 else "lost", rule, **who(character), what=what, amount=abs(change), total=total
        )


def gain_coins(table: Table, character: Character, amount: int, rule: str | None = None) -> None:
    change = max(amount, -character.coins)
    character.coins += change
    _tell(table, character, "coins", change, character.coins, rule)


def gain_prestige(table: Table, character: Character, amount: int, rule: str | None = None) -> None:
    """ST-171: what an ally does earns nobody any."""
    if character.role != "pirate":
        return
    change = max(amount, -character.prestige)
    character.prestige += change
    _tell(table, character, "prestige", change, character.prestige, rule)
    _pass_initiative(table)


def gain_destiny(table: Table, character: Character, amount: int, rule: str | None = None) -> None:
    room = max(0, stat(table, character, "destiny") - character.destiny)
    change = min(max(amount, -character.destiny), room)
    character.destiny += change
    _tell(table, character, "destiny", change, character.destiny, rule)


def gain_ap(table: Table, character: Character, amount: int, rule: str | None = None) -> None:
    turn = turn_of(table, character)
    what = "ap" if character.role == "pirate" else "actions"
    if turn is None:
        character.ap_owed += amount
        table.tell("ap.later" if amount > 0 else "ap.docked", rule, **who(character), what=what, amount=abs(amount))
    elif character.role == "pirate":
        change = max(amount, -turn.ap)
        turn.ap += change
        _tell(table, character, what, change, turn.ap, rule)
    else:
        change = min(max(amount, -turn.actions), MOST_ALLY_ACTIONS - turn.taken - turn.actions)
        turn.actions += change
        _tell(table, character, what, change, turn.actions, "ST-166")


def give_initiative(table: Table, pirate: Character, rule: str) -> None:
    table.state.adventure.initiative = pirate.seat
    table.tell("initiative", rule, **who(pirate), seat=pirate.seat)


def _pass_initiative(table: Table) -> None:
    """ST-040."""
    holder = pirate_of(table, table.state.adventure.initiative)
    most = max(pirate.prestige for pirate in pirates(table))
    if most > (holder.prestige if holder else 0):
        leaders = [pirate for pirate in pirates(table) if pirate.prestige == most]
        give_initiative(table, charisma_contest(table, leaders), "ST-040")
