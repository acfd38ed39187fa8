"""What a battle may come to, for the players to weigh. Nothing here changes the game."""

from msgspec import Struct

from app.games.dead_men.content import Content
from app.games.dead_men.fatigue import is_fatal
from app.games.dead_men.powers import endurance, scares_skeletons, strength_bonus
from app.games.dead_men.state import Battle, Pirate, Room, State, Token

DIE = range(1, 7)


class Result(Struct):
    total: int
    won: bool
    fatigue: int
    fatal: bool


def odds_against(content: Content, pirate: Pirate, enemy: Token) -> float:
    """The chance to win one roll, with the battle track if need be."""
    bonus = strength_bonus(content, pirate) + pirate.track
    return sum(face + bonus >= enemy.strength for face in DIE) / len(DIE)


def risk_against(content: Content, pirate: Pirate, enemy: Token, fatigue: int) -> float:
    """The chance that one roll kills him at this fatigue, even with the battle track."""
    bonus = strength_bonus(content, pirate) + pirate.track + endurance(content, pirate, "battle")
    return sum(is_fatal(fatigue + enemy.strength - face - bonus) for face in DIE) / len(DIE)


def enemies_facing(state: State, content: Content, pirate: Pirate, room: Room) -> list[Token]:
    """Those he would have to battle on entering: skeletons first (DM-074), the weakest first."""
    enemies = room.enemies
    if enemies and any(scares_skeletons(state, content, one, room) for one in (pirate, *state.pirates_in(room))):
        enemies = [enemy for enemy in enemies if not enemy.is_skeleton]
    return in_battle_order(enemies)


def in_battle_order(enemies: list[Token]) -> list[Token]:
    return sorted(enemies, key=lambda enemy: (not enemy.is_skeleton, enemy.strength))


def result_of(content: Content, pirate: Pirate, battle: Battle, with_track: bool) -> Result:
    """DM-067, DM-068: he wins at the enemy's strength, and below it tires by the difference."""
    total = battle.total(with_track)
    fatigue = max(0, battle.strength - total - endurance(content, pirate, "battle"))
    return Result(total, total >= battle.strength, fatigue, is_fatal(battle.fatigue + fatigue))
