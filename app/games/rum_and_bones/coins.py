"""Heroes' coins."""

from app.games.rum_and_bones.state import MOST_COINS, Hero, Table


def add(hero: Hero, amount: int) -> int:
    """RB-031: return how many he had room for."""
    kept = min(amount, MOST_COINS - hero.coins)
    hero.coins += kept
    return kept


def gain(table: Table, hero: Hero, amount: int, rule: str) -> None:
    if kept := add(hero, amount):
        table.tell("coins.gained", rule, hero=hero.id, amount=kept, coins=hero.coins)
    _spill(table, hero, amount - kept)


def _spill(table: Table, hero: Hero, amount: int) -> None:
    if amount:
        table.tell("coins.spilled", "RB-031", hero=hero.id, amount=amount)


def pay(table: Table, hero: Hero, amount: int) -> None:
    if amount:
        hero.coins -= amount
        table.tell("coins.paid", "RB-033", hero=hero.id, amount=amount, coins=hero.coins)


def lose(table: Table, hero: Hero, amount: int, rule: str) -> None:
    if lost := min(amount, hero.coins):
        hero.coins -= lost
        table.tell("coins.lost", rule, hero=hero.id, amount=lost, coins=hero.coins)


def take(table: Table, hero: Hero, victim: Hero, amount: int, rule: str) -> None:
    if taken := min(amount, victim.coins):
        victim.coins -= taken
        kept = add(hero, taken)
        table.tell(
            "coins.taken", rule, hero=hero.id, victim=victim.id, amount=taken, coins=hero.coins, left=victim.coins
        )
        _spill(table, hero, taken - kept)
