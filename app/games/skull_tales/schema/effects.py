"""The effects vocabulary, shared by cards, skills, spells, enemies and chapters."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Annotated, Literal

from msgspec import Meta, field

from app.engine import Strict, Text
from app.engine.effects import nested

Positive = Annotated[int, Meta(ge=1, le=99)]
Difficulty = Annotated[int, Meta(ge=1, le=12)]

Trait = Literal["melee", "ranged", "str", "agi", "int", "per", "cha"]
Stat = Literal[Trait, "ap", "life", "destiny", "move"]
Family = Literal["sword", "dagger", "axe", "club", "spear", "pistol", "musket", "bow", "blowpipe", "grenade"]
Deck = Literal["equipment", "search", "legendary"]
Condition = Literal["stunned", "prone", "poisoned", "cursed", "hidden"]

Occasion = Literal[
    "melee", "ranged", "unarmed", "defence",
    "search", "revive", "disengage", "jump", "push", "escape", "stun", "poison", "hazard", "reload",
]  # fmt: skip
"""What a roll or an action is for. `hazard` is any test that a card or an episode asks for."""

Knack = Literal[
    "ambidextrous", "bloodbath", "clear_shot", "cleave", "foresight", "fury", "grit", "hook", "light_fingers",
    "point_blank", "poison_proof", "push_enemies", "second_wind", "venom", "volley", "wading",
]  # fmt: skip
"""An exception to a general rule."""

Situation = Literal["alone", "beside_chasm", "cursed", "high", "in_water", "no_enemy_adjacent", "wounded"]

Who = Literal[
    "you", "target", "around_target", "adjacent_enemies", "adjacent_friends", "enemies_on_tile", "crew_on_tile",
    "each_character", "each_pirate", "one_character", "one_pirate", "most_prestige", "most_coins", "most_damaged",
]  # fmt: skip
"""Whom an effect befalls. Inside a `test`, a `choice` or an `each`, `you` is the figure that it picked."""


class Bonus(Strict, frozen=True, omit_defaults=True):
    """A standing modifier. `result` goes on every die; `die_damage` sets the damage to one d6 (ST-085)."""

    add: Literal[Stat, "result", "dice", "damage", "die_damage", "range", "cost"]
    amount: int = 1
    on: tuple[Occasion, ...] = ()
    arms: tuple[Family, ...] = ()
    only: Literal["first_hit", "from_hiding", "standing_still"] | None = None


# What a chapter may check


class Check(Strict, frozen=True, kw_only=True, tag_field="check", tag=str.lower):
    negated: bool = field(default=False, name="not")


GAUGES = ("flag", "compass", "round", "party", "pirates", "explored", "dry")
"""`party` and `pirates` are counted at set-up; `dry` is the number of tiles that have not been flooded."""


class Gauge(Check, frozen=True):
    """`of` is one of `GAUGES`, or one of the chapter's counters."""

    of: str
    at_least: int | None = None
    at_most: int | None = None
    exactly: int | None = None
    multiple_of: Positive | None = None
    same_as: str | None = None

    def accepts(self, value: int, other: int | None) -> bool:
        """`other` is the value of `same_as`."""
        return (
            (self.at_least is None or value >= self.at_least)
            and (self.at_most is None or value <= self.at_most)
            and (self.multiple_of is None or value % self.multiple_of == 0)
            and self.exactly in (None, value)
            and other in (None, value)
        )


class Stands(Check, frozen=True):
    """Conscious characters, or enemies, are at a place."""

    at: str
    who: Literal["you", "anyone", "everyone", "enemy"] = "anyone"
    foe: str | None = None


class Holds(Check, frozen=True):
    """A conscious character has the objective's marker."""

    objective: str
    who: Literal["you", "anyone"] = "anyone"
    at: str | None = None


class Achieved(Check, frozen=True):
    """The objective has been gained."""

    objective: str


class Revealed(Check, frozen=True):
    """The tile is on the table."""

    tile: str


class Remembered(Check, frozen=True):
    """A story flag of the ship's log, from this chapter or an earlier one."""

    story: str


class Noted(Check, frozen=True):
    """A `note` effect has made this note."""

    note: str


class Is(Check, frozen=True):
    """You are in this situation."""

    situation: Situation


class Plays(Check, frozen=True):
    """Your seat has this secret role."""

    role: str


AnyCheck = Gauge | Stands | Holds | Achieved | Revealed | Remembered | Noted | Is | Plays


# What happens


class Effect(Strict, frozen=True, kw_only=True, tag_field="do", tag=str.lower):
    pass


class Personal(Effect, frozen=True, kw_only=True):
    """An effect that befalls each figure of `who` in turn."""

    who: Who = "you"


class Damage(Personal, frozen=True):
    """Take damage, with no defence."""

    amount: Positive = 1


class Heal(Personal, frozen=True):
    """Remove damage."""

    amount: Positive = 1


class Inflict(Personal, frozen=True):
    """Gain a state."""

    state: Condition
    difficulty: Difficulty = 4
    """Of the Strength test that ends a stun."""


class Cure(Personal, frozen=True):
    """Lose a state."""

    state: Condition


class Rouse(Personal, frozen=True):
    """Wake a KO character, with no roll and no damage."""


class Gain(Personal, frozen=True):
    """A negative amount is a loss. AP go to the turn in progress, else to the next; for an ally they are actions."""

    what: Literal["coins", "prestige", "destiny", "ap"]
    amount: int = 1


class Draw(Personal, frozen=True):
    """Draw a card of a deck or, with `card`, take that one."""

    deck: Deck
    card: str | None = None


class Discard(Personal, frozen=True):
    """Lose a random card of that deck, starting equipment aside."""

    deck: Deck


class Boost(Personal, frozen=True):
    """Gain bonuses and knacks for a while."""

    bonuses: tuple[Bonus, ...] = ()
    knacks: tuple[Knack, ...] = ()
    until: Literal["attack", "event", "round", "adventure"] = "round"
    """The next attack, the next Event card, the end of the round, or the end of the adventure."""


class Load(Personal, frozen=True):
    """Load, or spoil the charge of, every firearm carried."""

    loaded: bool = True


class Shift(Personal, frozen=True):
    """Move a figure by up to so many steps, whoever engages it."""

    squares: Positive = 1


class Peek(Personal, frozen=True):
    """Look at the top of a pile and choose what stays there; the rest goes to the bottom."""

    pile: Literal["search", "events", "markers"]
    count: Positive = 2


class Ambush(Personal, frozen=True):
    """Place enemies beside a character. With no `enemy`, they are the chapter's strays."""

    enemy: str | None = None
    count: Positive = 1
    attack: bool = False


class Summon(Personal, frozen=True):
    """Bring in an ally whose sheet is `summoned`."""

    ally: str


class Taunt(Personal, frozen=True):
    """Until the end of the round, every enemy that rolls for behaviour goes for this character."""

    irresistible: bool = False
    """For a chapter: an enemy even leaves the character beside it."""


class Test(Personal, frozen=True):
    """Roll a trait. With `needed` successes `passed` follows, once for each if `per_success`; else `failed`."""

    trait: Trait
    difficulty: Difficulty
    needed: Positive = 1
    per_success: bool = False
    passed: Effects = ()
    failed: Effects = ()


class Branch(Strict, frozen=True):
    id: str
    effects: Effects = ()
    label: Text | None = None
    """A card's branches are worded from their effects; a chapter's need a label."""


class Choice(Personal, frozen=True):
    """The figure's player picks one branch."""

    between: tuple[Branch, ...]


class Each(Personal, frozen=True):
    """Run the effects for each figure, as `you`."""

    effects: Effects


class Flag(Effect, frozen=True):
    """Advance the flag; a negative amount moves it back."""

    amount: int = 1


class Compass(Effect, frozen=True):
    """Raise the compass, which makes spawns stronger; a negative amount lowers it."""

    amount: int = 1


class Shuffle(Effect, frozen=True):
    """Shuffle the Search deck, which lost legendary cards then join."""


# What only a chapter may do


class Story(Effect, frozen=True, kw_only=True):
    pass


class Read(Story, frozen=True):
    """Read an episode to everyone or, if `secret`, to your seat alone."""

    episode: str
    secret: bool = False


class If(Story, frozen=True):
    """`then` if every check holds, else `otherwise`."""

    checks: tuple[AnyCheck, ...]
    then: Effects = ()
    otherwise: Effects = ()


class Count(Story, frozen=True):
    """Add to a counter, set it, or set it to the roll of a die with `roll` sides."""

    counter: str
    add: int = 0
    to: int | None = None
    roll: Positive | None = None
    per_enemy_at: str | None = None
    """`add` counts once for each enemy at this place."""


class Deal(Story, frozen=True):
    """Give these counters the numbers from 1 up, in a secret order."""

    counters: Annotated[tuple[str, ...], Meta(min_length=2, max_length=4)]


class Band(Strict, frozen=True):
    """Enemies to place. `enemy` is a class or one of the chapter's foes; by default, its stray."""

    enemy: str | None = None
    count: Positive = 1
    at: str | None = None
    party: Positive = 1
    """The band only comes if the adventure began with at least so many characters."""
    pirates: Positive = 1
    """And with at least so many pirates among them."""


class Spawn(Story, frozen=True):
    """Place enemies, each band at its place or else on your tile."""

    bands: tuple[Band, ...]


class Patrol(Story, frozen=True):
    """Roll on the spawn table, and place the enemies at a place."""

    at: str


class Send(Story, frozen=True):
    """Carry a foe, or you, to a place. With no place, the foe leaves the board."""

    foe: str | None = None
    to: str | None = None


class Lure(Story, frozen=True):
    """From now on, enemies that roll for behaviour make for this place; with none, they stop doing so."""

    to: str | None = None
    otherwise: str | None = None
    """Where those go who find no way there."""


class Markers(Story, frozen=True):
    """Shuffle exploration markers into a pile."""

    pile: str
    tiles: tuple[str, ...]


class Link(Story, frozen=True):
    """The exits of a tile, or of every tile, now draw from this pile."""

    pile: str
    tile: str | None = None


class Lay(Story, frozen=True):
    """Put a tile on the table: at these coordinates if they are free, else on the nearest free ground to the east."""

    tile: str
    x: int = 0
    y: int = 0
    turns: Annotated[int, Meta(ge=0, le=3)] = 0


class Doors(Story, frozen=True):
    """Set every door that touches a place."""

    at: str
    to: Literal["open", "closed", "locked"]


class Flood(Story, frozen=True):
    """The oldest dry tile goes under water."""


class Award(Story, frozen=True):
    """Give you an objective's marker or, with `at`, leave an object on the ground there."""

    objective: str
    at: str | None = None


class Appoint(Story, frozen=True):
    """Secretly give your seat a role, for a later `role` effect."""

    role: str


class Role(Story, frozen=True):
    """Run the effects for whoever was given this role by `appoint`."""

    role: str
    effects: Effects


class Remember(Story, frozen=True):
    """Write a story flag in the ship's log, for a `remembered` check in this chapter or a later one."""

    story: str


class Note(Story, frozen=True):
    """A fact that everyone knows, and that is forgotten when the adventure ends."""

    note: str


class End(Story, frozen=True):
    """End the adventure; the goals and the condition to go on then say how it went."""


AnyEffect = (
    Damage | Heal | Inflict | Cure | Rouse | Gain | Draw | Discard | Boost | Load | Shift | Peek | Ambush | Summon
    | Taunt | Test | Choice | Each | Flag | Compass | Shuffle
    | Read | If | Count | Spawn | Send | Lure | Markers | Link | Lay | Doors | Flood | Award | Appoint | Role
    | Remember | Note | Deal | Patrol | End
)  # fmt: skip
Effects = tuple[AnyEffect, ...]


def _branches(effect: AnyEffect) -> list[Effects]:
    match effect:
        case Test():
            return [effect.passed, effect.failed]
        case If():
            return [effect.then, effect.otherwise]
        case Each() | Role():
            return [effect.effects]
        case Choice():
            return [branch.effects for branch in effect.between]
    return []


def flatten(effects: Iterable[AnyEffect]) -> Iterator[AnyEffect]:
    """Every effect, those inside branches included."""
    return nested(effects, _branches)


Aim = Literal["enemy", "friend", "friend_or_you", "ko_friend"]


class Power(Strict, frozen=True):
    """Effects that their owner sets off (`use`, `exhaust`), or that go off by themselves."""

    when: Literal["use", "exhaust", "draw", "hit", "kill", "turn_start", "tile_revealed"]
    effects: Effects
    cost: Annotated[int, Meta(ge=0, le=4)] = 1
    """In AP, for `use` alone."""
    destiny: bool = False
    aim: Aim | None = None
    range: Positive = 1
    """1 is an adjacent figure; beyond that it must be in sight."""
    limit: Literal["turn", "adventure"] | None = None
    needs: Situation | None = None
