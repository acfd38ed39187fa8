"""The shape of `content/*.toml`: the board, factions, heroes, Tide cards, objectives and sea creatures."""

from functools import cached_property
from typing import Annotated, Literal, get_args

from msgspec import Meta

from app.engine import Origin, Strict, Text
from app.games.rum_and_bones.board import SIDES, Board, Zone
from app.games.rum_and_bones.vocabulary import (
    Amount,
    Bonus,
    Count,
    Cue,
    Face,
    Grant,
    HeroEffect,
    Moment,
    Power,
    Reroll,
)

Role = Literal["captain", "quartermaster", "swashbuckler", "gunner", "brute"]
ROLES: tuple[Role, ...] = get_args(Role)
MERCENARY = "mercenary"
GENERIC = "generic"
POINTS_TO_WIN = 6
DECK_GUN, KRAKEN, SEA_DRAGON = "deck_gun", "kraken", "sea_dragon"


class OnHit(Strict, frozen=True):
    """What befalls a hero who survives a hit, or only a hit whose die shows `face`."""

    effects: tuple[HeroEffect, ...]
    face: Face | None = None


class Attack(Strict, frozen=True, kw_only=True, tag_field="kind", tag="attack"):
    """Dice rolled against a zone; each that shows `hit_on` or more is a hit. `cost` is in coins."""

    name: Text
    cost: Count = 0
    dice: Amount
    hit_on: Face
    range: Amount = 1
    damage: Amount = 1
    dice_for_coins: Count = 0
    """How many more dice may be bought, at a coin each."""
    die_per_damage: Amount | None = None
    """One more die for each so many points of the attacker's own damage."""
    against_heroes: Count = 0
    """Added to each die when an enemy hero is in the zone."""
    reroll: Reroll | None = None
    on_hit: OnHit | None = None
    then: Power | None = None

    def __post_init__(self) -> None:
        if self.then:
            self.then.check("activation", has_user=True)
        if self.on_hit:
            Power(effects=self.on_hit.effects).check("activation", has_user=True)


class Ability(Power, frozen=True, kw_only=True, tag_field="kind", tag="ability"):
    """A power used during the hero's activation. `cost` is in coins."""

    name: Text
    cost: Count = 0

    def __post_init__(self) -> None:
        self.check("activation", has_user=True)


class Reaction(Power, frozen=True, kw_only=True, tag_field="kind", tag="reaction"):
    """A power that answers something, out of turn. `cost` is in coins."""

    name: Text
    cost: Count = 0
    when: Cue

    def __post_init__(self) -> None:
        self.check(self.when, has_user=True)


Skill = Attack | Ability | Reaction


def grants_actions(skill: Skill) -> bool:
    """RB-108: such a skill works once per turn."""
    parts = (skill.then, skill.on_hit) if isinstance(skill, Attack) else (skill,)
    return any(isinstance(effect, Grant) and effect.boost.actions for part in parts if part for effect in part.effects)


class HeroCard(Strict, frozen=True):
    """`faction` is a faction's id, or `mercenary`. It has three skills, one of them an attack that costs nothing."""

    name: Text
    short_name: Text
    origin: Origin
    faction: str
    role: Role
    hp: Amount
    skills: Annotated[dict[str, Skill], Meta(min_length=3, max_length=3)]


class TideCard(Power, frozen=True, kw_only=True):
    """`deck` is a faction's id, or `generic` for both. `symbols` is its number of Kraken symbols."""

    name: Text
    origin: Origin
    deck: str
    copies: Amount
    symbols: Count
    when: Moment

    def __post_init__(self) -> None:
        self.check(self.when, has_user=self.when == "activation")


class Faction(Strict, frozen=True):
    name: Text
    short_name: Text
    ship: Text
    origin: Origin


class Weapon(Strict, frozen=True):
    dice: Amount
    hit_on: Face
    range: Amount | None = None


class Prize(Strict, frozen=True, kw_only=True):
    """What objectives and creatures have in common."""

    name: Text
    in_a_sentence: Text
    origin: Origin
    hp: Amount
    points: Amount
    coins: Count
    bonus: Bonus = Bonus()
    attack: Weapon | None = None


class Objective(Prize, frozen=True, kw_only=True):
    """One stands on each ship, in the zone of the board that bears its `mark`."""

    mark: str
    deckhands: Count = 0
    """How many start the game in its zone."""


class Creature(Prize, frozen=True, kw_only=True):
    attack: Weapon
    zones: tuple[Zone, ...] = ()
    """Where it surfaces, unless a player picks."""


class Content(Strict, frozen=True, dict=True):
    board: Board
    factions: Annotated[dict[str, Faction], Meta(min_length=2, max_length=2)]
    """In the order of the sides."""
    objectives: dict[str, Objective]
    creatures: dict[str, Creature]
    heroes: dict[str, HeroCard]
    cards: dict[str, TideCard]

    @cached_property
    def skills(self) -> dict[str, Skill]:
        return {skill_id: skill for hero in self.heroes.values() for skill_id, skill in hero.skills.items()}

    @cached_property
    def prizes(self) -> dict[str, Prize]:
        return {**self.objectives, **self.creatures}

    @cached_property
    def objective_zones(self) -> list[dict[str, Zone]]:
        """For each side, where its own objectives stand."""
        return [
            {name: self.board.marked(side, objective.mark)[0] for name, objective in self.objectives.items()}
            for side in SIDES
        ]

    @cached_property
    def gun(self) -> Weapon:
        gun = self.objectives[DECK_GUN].attack
        assert gun is not None
        return gun

    def heroes_for(self, faction: str) -> list[str]:
        """RB-002: the faction's own heroes, then the mercenaries."""
        return [name for origin in (faction, MERCENARY) for name, hero in self.heroes.items() if hero.faction == origin]

    def own_five(self, faction: str) -> dict[Role, str]:
        heroes = self.heroes_for(faction)
        return {role: next(name for name in heroes if self.heroes[name].role == role) for role in ROLES}
