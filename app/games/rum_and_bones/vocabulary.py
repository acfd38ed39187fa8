"""The words in which skills, Tide cards and bonuses are written. `powers` carries them out and `text` words them."""

import re
from typing import Annotated, Literal

from msgspec import Meta

from app.engine import Strict

Count = Annotated[int, Meta(ge=0, le=30)]
Amount = Annotated[int, Meta(ge=1, le=30)]
Face = Annotated[int, Meta(ge=1, le=6)]

Condition = Literal["blind", "stun", "slow", "silence", "bleed"]

Aim = Literal[
    "none",
    "friend",
    "enemy",
    "exposed_enemy",
    "enemy_zone",
    "enemy_figures",
    "enemy_crew",
    "own_crew",
    "own_ground",
    "gangplank",
    "discard",
]
"""What a power's user picks. With `none`, its target is the hero that the trigger is about, or else the user."""
HERO_AIMS: tuple[Aim, ...] = ("none", "friend", "enemy", "exposed_enemy")
ENEMY_ZONE_AIMS: tuple[Aim, ...] = ("enemy_zone", "enemy_figures", "enemy_crew")

Cue = Literal[
    "enemy_attacks",
    "enemy_wounds",
    "enemy_moves",
    "enemy_rigs",
    "friend_rigs",
    "self_falls",
    "friend_falls",
    "enemy_falls",
]
"""What a reaction answers. To fall is to be about to be KO'd."""
Moment = Literal["your_turn", "activation", "enemy_rigs", "friend_falls"]
"""When a Tide card may be played."""


class Reroll(Strict, frozen=True):
    """So many dice may be rolled again, so many times."""

    dice: Amount = 1
    times: Amount = 1


class Boost(Strict, frozen=True, omit_defaults=True):
    """What a hero does better: for the turn when a power grants it, for the game when it is a bonus."""

    dice: Count = 0
    modifier: Count = 0
    reroll: Reroll | None = None
    reroll_misses: bool = False
    actions: Count = 0
    steps: Count = 0
    first_move_steps: Count = 0
    rigging: Count = 0


class Bonus(Boost, frozen=True):
    hp: Count = 0
    income: Count = 0


def _verb(class_name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", class_name).lower()


class Verb(Strict, frozen=True, tag_field="do", tag=_verb):
    @property
    def verb(self) -> str:
        return _verb(type(self).__name__)


class OnHero(Verb, frozen=True, kw_only=True):
    on: Literal["target", "self", "culprit", "friends"] = "target"
    """A target zone stands for every enemy hero in it. The culprit is the hero whose blow a falling hero takes."""


class Hurt(OnHero, frozen=True):
    """The hero takes damage."""

    amount: Amount


class Heal(OnHero, frozen=True):
    """The hero loses damage."""

    amount: Amount


class Inflict(OnHero, frozen=True):
    """The hero suffers these conditions."""

    conditions: Annotated[tuple[Condition, ...], Meta(min_length=1)]


class Cleanse(OnHero, frozen=True):
    """The hero loses every condition."""


class GainCoins(OnHero, frozen=True):
    """The hero gains coins."""

    amount: Amount


class LoseCoins(OnHero, frozen=True):
    """The hero loses coins."""

    amount: Amount


class Steal(OnHero, frozen=True):
    """The hero gives up coins to the user."""

    amount: Amount


class Grant(OnHero, frozen=True):
    """The hero has the boost until the turn ends."""

    boost: Boost


class Push(OnHero, frozen=True):
    """The hero is pushed away from the user."""

    zones: Amount


class Pull(OnHero, frozen=True):
    """The hero is pulled towards the user."""

    zones: Amount


class Overboard(OnHero, frozen=True):
    """The hero goes overboard; a falling hero escapes the blow that way."""


class Prevent(OnHero, frozen=True):
    """Lessen the blow that a falling hero is about to take."""

    amount: Amount


class Modify(OnHero, frozen=True):
    """Change each die of the attack or rigging test that was just declared."""

    by: Annotated[int, Meta(ge=-6, le=6)]


class Blast(Verb, frozen=True):
    """The target zone takes hits, with no roll."""

    hits: Amount


class Volley(Verb, frozen=True):
    """Roll an attack against the target zone."""

    dice: Amount
    hit_on: Face


class FireGun(Verb, frozen=True):
    """Fire your Deck Gun at the target zone, if it still stands."""


class Sweep(Verb, frozen=True):
    """Send enemy crew overboard, deckhands first."""

    amount: Amount


class Muster(Verb, frozen=True):
    """Add crew from the supply to the target zone or, with none, to every deployment point."""

    deckhands: Count = 0
    bosuns: Count = 0


class Advance(Verb, frozen=True):
    """The target crew advances 1 zone."""


class CrewAttack(Verb, frozen=True):
    """The target crew attacks at once."""


class SummonDragon(Verb, frozen=True):
    """The Sea Dragon rises at the target gangplank, unless it is on the board or slain."""


class Draw(Verb, frozen=True):
    """Draw Tide cards, up to your hand limit."""

    amount: Amount


class TakeBack(Verb, frozen=True):
    """Take the target card back into your hand."""


HeroEffect = (
    Hurt | Heal | Inflict | Cleanse | GainCoins | LoseCoins | Steal | Grant | Push | Pull | Overboard | Prevent | Modify
)
BoardEffect = Blast | Volley | FireGun | Sweep | Muster | Advance | CrewAttack | SummonDragon | Draw | TakeBack
Effect = HeroEffect | BoardEffect

_AIMS_FOR: dict[type[Verb], tuple[Aim, ...]] = {
    Blast: ("enemy_zone", "enemy_figures"),
    Volley: ("enemy_zone", "enemy_figures"),
    FireGun: ("enemy_figures",),
    Sweep: ("enemy_crew",),
    Muster: ("none", "own_crew", "own_ground"),
    Advance: ("own_crew",),
    CrewAttack: ("own_crew",),
    SummonDragon: ("gangplank",),
    TakeBack: ("discard",),
}


class Power(Strict, frozen=True, kw_only=True):
    """One pick, then effects in order."""

    effects: Annotated[tuple[Effect, ...], Meta(min_length=1)]
    target: Aim = "none"
    range: Count | None = None
    """From the user to the target; None reaches the whole board."""

    def check(self, when: str, *, has_user: bool) -> None:
        """Raise ValueError unless every effect has something to work on at that moment."""
        answers = when not in ("your_turn", "activation")
        if answers and self.target != "none":
            raise ValueError(f"a power for `{when}` picks no target")
        if self.range is not None and not has_user:
            raise ValueError(f"at `{when}` there is no hero to measure a range from")
        for effect in self.effects:
            if not self._suits(effect, when, has_user=has_user, has_hero=has_user or answers):
                raise ValueError(f"`{effect.verb}` does not work at `{when}` with the target `{self.target}`")

    def _suits(self, effect: Effect, when: str, *, has_user: bool, has_hero: bool) -> bool:
        if not isinstance(effect, OnHero):
            return self.target in _AIMS_FOR.get(type(effect), (self.target,))
        if (effect.on == "self" or isinstance(effect, Steal | Push | Pull)) and not has_user:
            return False
        if effect.on == "culprit" or isinstance(effect, Prevent):
            return when.endswith("_falls")
        if isinstance(effect, Modify):
            return when.endswith(("_rigs", "_attacks"))
        if self.target == "none":
            return has_hero or effect.on == "friends"
        return effect.on != "target" or self.target in HERO_AIMS + ENEMY_ZONE_AIMS
