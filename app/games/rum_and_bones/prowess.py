"""What a hero can do just now, once bonuses, boosts and conditions are counted."""

from typing import Literal

from app.games.rum_and_bones.board import Zone
from app.games.rum_and_bones.content import Skill
from app.games.rum_and_bones.state import Activation, Hero, Position
from app.games.rum_and_bones.vocabulary import Bonus, Boost

ACTIONS = 3
STEPS_PER_MOVE = 2


def bonuses(position: Position, side: int) -> list[Bonus]:
    """RB-028: they serve all of a side's heroes."""
    return [position.content.prizes[trophy].bonus for trophy in position.state.sides[side].trophies]


def boosts(position: Position, hero: Hero) -> list[Boost]:
    return [*bonuses(position, hero.side), *hero.boosts]


def skills(position: Position, hero: Hero) -> dict[str, Skill]:
    return position.content.heroes[hero.card].skills


def hp(position: Position, hero: Hero) -> int:
    return position.content.heroes[hero.card].hp + sum(bonus.hp for bonus in bonuses(position, hero.side))


def hp_left(position: Position, hero: Hero) -> int:
    return hp(position, hero) - hero.damage


def actions_left(position: Position, hero: Hero, activation: Activation) -> int:
    """RB-053, RB-065."""
    actions = ACTIONS - ("stun" in hero.conditions) + sum(boost.actions for boost in boosts(position, hero))
    return max(0, actions - activation.actions)


def may_move(hero: Hero, moves_made: int) -> bool:
    """RB-066."""
    return moves_made == 0 or "slow" not in hero.conditions


def steps(position: Position, hero: Hero, moves_made: int) -> int:
    """RB-054: the length of his next Move."""
    more = (boost.steps + (0 if moves_made else boost.first_move_steps) for boost in boosts(position, hero))
    return STEPS_PER_MOVE + sum(more)


def rigging_bonus(position: Position, hero: Hero) -> int:
    return sum(boost.rigging for boost in boosts(position, hero))


def rigging_need(position: Position, hero: Hero, zone: Zone) -> int:
    """RB-058: the face that takes him there, before any answer. It may be below 1 or above 6."""
    return position.content.board.ranges[hero.at][zone] - rigging_bonus(position, hero)


def spendable(hero: Hero) -> int:
    """RB-067: a Silenced hero's coins buy nothing."""
    return 0 if "silence" in hero.conditions else hero.coins


def hindrance(hero: Hero, name: str, skill: Skill) -> Literal["silence", "coins", "spent"] | None:
    """RB-033, RB-067, RB-108: why he cannot use this skill, whatever its target."""
    if name in hero.spent_skills:
        return "spent"
    if skill.cost > spendable(hero):
        return "silence" if "silence" in hero.conditions else "coins"
    return None
