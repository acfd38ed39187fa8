"""The dice of an attack, and their exact odds."""

from functools import cache, lru_cache
from typing import Any

from msgspec import Struct

from app.engine import Option
from app.engine.odds import binomial, expected
from app.engine.table import check_dice
from app.games.rum_and_bones import phrases, prowess
from app.games.rum_and_bones.board import Zone
from app.games.rum_and_bones.content import Attack
from app.games.rum_and_bones.state import Hero, Position
from app.games.rum_and_bones.vocabulary import Reroll

FACES = range(1, 7)


class Throw(Struct, frozen=True):
    dice: int
    hit_on: int
    modifier: int = 0
    reroll_misses: bool = False
    rerolls: tuple[Reroll, ...] = ()

    def hits(self, face: int) -> bool:
        """RB-015, RB-020: the modifier changes the result, and no face hits or misses by itself."""
        return face + self.modifier >= self.hit_on

    @property
    def chance(self) -> float:
        """Of one die, rolled once."""
        return chance_to_roll(self.hit_on - self.modifier)


def hero_throw(position: Position, hero: Hero, attack: Attack, zone: Zone, *, bought: int = 0) -> Throw:
    boosts = prowess.boosts(position, hero)
    fury = hero.damage // attack.die_per_damage if attack.die_per_damage else 0
    hunt = attack.against_heroes if attack.against_heroes and position.state.sides[1 - hero.side].heroes_in(zone) else 0
    return Throw(
        dice=attack.dice + bought + fury + sum(boost.dice for boost in boosts),
        hit_on=attack.hit_on,
        modifier=hunt + sum(boost.modifier for boost in boosts) - ("blind" in hero.conditions),
        reroll_misses=any(boost.reroll_misses for boost in boosts),
        rerolls=tuple(reroll for reroll in (attack.reroll, *(boost.reroll for boost in boosts)) if reroll),
    )


@lru_cache(maxsize=4096)
def spread(throw: Throw) -> tuple[float, ...]:
    """The chance of each number of hits, from none up, when every re-roll is spent on misses."""
    check_dice(throw.dice + len(throw.rerolls))
    miss = 1 - throw.chance
    chances = _binomial(throw.dice, 1 - miss ** (2 if throw.reroll_misses else 1))
    for reroll in throw.rerolls:
        before, chances = chances, [0.0] * len(chances)
        for hits, chance in enumerate(before):
            for more, luck in enumerate(_binomial(min(reroll.dice, throw.dice - hits), 1 - miss**reroll.times)):
                chances[hits + more] += chance * luck
    return tuple(chances)


def average(throw: Throw) -> float:
    return expected(spread(throw))


def arithmetic(zone: Zone, throw: Throw, faces: list[int]) -> dict[str, Any]:
    """All that an event says of a roll."""
    return {
        "zone": zone,
        "faces": faces,
        "hit_on": throw.hit_on,
        "modifier": throw.modifier,
        "adjustment": phrases.adjustment(throw.modifier),
        "hits": sum(map(throw.hits, faces)),
    }


def with_preview(option: Option, throw: Throw) -> Option:
    """Show the dice. The odds are those of at least one hit."""
    option.showing(dice=throw.dice, hit_on=throw.hit_on, modifier=throw.modifier, average=round(average(throw), 2))
    return option.with_odds(1 - spread(throw)[0])


@cache
def chance_to_roll(need: int) -> float:
    return sum(face >= need for face in FACES) / len(FACES)


def _binomial(dice: int, chance: float) -> list[float]:
    return binomial(dice, chance, 1 - chance)
