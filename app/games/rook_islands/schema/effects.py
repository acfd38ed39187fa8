"""Dice, lasting perks and one-off effects: the words shared by cards, boards and missions."""

from typing import Literal

from app.engine import Strict, Text

Die = Literal["black", "red", "orange", "yellow", "green"]
ByTeam = int | tuple[int, int, int, int]
"""One figure, or one each for a team of 1, 2, 3 and 4 characters."""

Cause = Literal[
    "weapon", "takedown", "talent", "push", "fire", "blast", "rubble", "coconut", "mine", "amanita", "bleed", "fall",
    "acid",
]  # fmt: skip
"""What did the harm. The first four are an attacker's own blow; `talent` covers Impulses, items and scripts too."""

Perk = Literal[
    "max_hp", "max_mp", "improve", "damage", "melee_damage", "animal_damage", "melee_taken", "armour", "ignore_cover",
    "ignore_zones", "exposed", "fireproof", "repellent", "steadfast", "green_thumb", "kill_xp", "bandages",
    "bandage_heal", "potion_heal", "potion_mp", "extra_leaves", "spread_discount", "spread_overload", "auto_steady",
    "auto_overload", "machine_gun_discount", "machine_gun_targets", "steady_aim", "bow_improve", "bow_damage",
    "animal_takedown", "safe_takedown", "borrow", "borrow_range", "rage_mp", "rage_damage", "lucky_bullet",
    "quick_trigger", "stray_bullet", "sweet_spot", "reckless", "sneak", "sneak_mp", "vanish", "ranged_takedown",
    "ranged_takedown_improve", "double_strike", "double_strike_damage", "second_wind", "brace", "brace_damage",
    "reroll", "regenerate", "wither",
]  # fmt: skip
Perks = dict[Perk, int]
"""Lasting edges and penalties, each with a number N (1 where it is merely on). All sources add up.

For any unit:

- `max_hp`, `max_mp`: the maximum changes by N.
- `improve`: attack dice go up N steps, or down if N is negative.
- `damage`, `melee_damage`, `animal_damage`: N more damage with every hit, in melee, or to animals.
- `melee_taken`: melee hits received do N more damage.
- `armour`: weapon hits received do N less damage, but at least 1.
- `ignore_cover`: its shots ignore cover. `exposed`: no blue die is rolled for it in the enemy turn.
- `regenerate`, `wither`: it heals or loses N HP at the end of each of its side's turns.
- `ignore_zones`: it provokes no free attack.
- `fireproof`: no fire damage. `repellent`: animals never target it. `steadfast`: no Bleed or Block.

For characters:

- `green_thumb`: it picks the colour of its leaves. `extra_leaves`: N more with each leaf picked up.
- `kill_xp`: N XP for each unit that its own blow kills.
- `bandages`: N more at set-up. `bandage_heal`: its bandages heal N more.
- `potion_heal`, `potion_mp`: each potion also heals N HP, or gives N MP.
- `spread_discount`: Spread costs N rounds less. `auto_steady`: N extra targets of Full Auto keep the base die.
- `spread_overload`, `auto_overload`: in that mode, 1 more round buys N more damage to the first target.
- `machine_gun_discount`, `machine_gun_targets`: a machine gun costs N MP less, or has N more Full Auto targets.
- `steady_aim`: a sniper rifle's range thresholds shift by up to N. `bow_improve`, `bow_damage`: as above, for bows.
- `animal_takedown`: takedowns reach animals, which strike back at a failure unless it has `safe_takedown`.
- `borrow`: after a takedown it fires the victim's gun at the nearest enemy, or at any within `borrow_range`.
- `rage_mp`, `rage_damage`: starting a turn at 3 HP or less gives N MP, or N more melee damage.

These spend the talent that gives them, which must have a `limit`:

- `lucky_bullet`: a shot hits, with no blue die.
- `quick_trigger`: a pistol fires again, N steps down. With `stray_bullet` a miss hits the unit nearest the target.
- `sweet_spot`: a melee attack hits, for N times its damage. With `reckless` it costs a Block and shuts out talents.
- `sneak`: a takedown die goes up N steps; `sneak_mp` gives N MP if it succeeds.
- `vanish`: giving up the turn's attacks puts a takedown die up N steps.
- `ranged_takedown`: a takedown by a thrown blade, `ranged_takedown_improve` steps up.
- `double_strike`: a blade strikes twice; on a red die the first hit does `double_strike_damage` more.
- `second_wind`: it stands up with half its HP. `reroll`: one die is rolled again.
- `brace`: a blue die may cancel an enemy turn's melee damage, and deals `brace_damage` to the attacker.
"""


def for_team(figure: ByTeam, team: int) -> int:
    return figure if isinstance(figure, int) else figure[team - 1]


class Aimed(Strict, frozen=True, kw_only=True, tag_field="do"):
    """An effect on the units or hexes within `radius` of a centre."""

    on: Literal["target", "self"] = "target"
    """The centre. A power with no `aim` has its user as target; a mission's event has the hexes named by its `at`."""
    radius: int = 0
    only: Literal["all", "friends", "foes", "others"] = "all"
    """Who is affected, as seen by the user. `others` spares the centre."""


class Damage(Aimed, frozen=True, tag="damage"):
    """Blast and fire also damage tiles."""

    amount: int
    cause: Literal["talent", "blast", "fire"] = "talent"


class Heal(Aimed, frozen=True, tag="heal"):
    """Regain HP."""

    amount: int | None = None
    """None heals to the maximum."""
    cure: bool = False
    """Also remove Bleed and Block."""


class GainMp(Aimed, frozen=True, tag="gain_mp"):
    """Gain MP, or lose them if the amount is negative."""

    amount: int


class Push(Aimed, frozen=True, tag="push"):
    """Away from the user, hex by hex. A character picks the way; the others push straight."""

    hexes: int = 1


class Bleed(Aimed, frozen=True, tag="bleed"):
    """Gain a Bleed token."""


class Block(Aimed, frozen=True, tag="block"):
    """Gain a Block token."""


class KnockOut(Aimed, frozen=True, tag="knock_out"):
    """On a weapon: an enemy that it finishes stays as a body."""


class Ignite(Aimed, frozen=True, tag="ignite"):
    """Fire damage, then fire, on the centre and the six hexes around. `radius` and `only` are not read."""

    amount: int


class Grant(Aimed, frozen=True, tag="grant"):
    """Gain perks for a while."""

    perks: Perks
    rounds: int = 1
    """Counting this one. 0 lasts the mission."""


class Ready(Aimed, frozen=True, tag="ready"):
    """Equipped weapons may attack again this turn."""


class Refill(Aimed, frozen=True, tag="refill"):
    """Fill equipped reloadable weapons. It is not the reload action, so it bars no attack."""


class Lure(Aimed, frozen=True, tag="lure"):
    """Each enemy affected at once walks up to `mp` toward the user, or toward the hex aimed at."""

    mp: int


class RegainImpulse(Aimed, frozen=True, tag="regain_impulse"):
    """A character's spent Impulse can be used again."""


class Lash(Aimed, frozen=True, tag="lash"):
    """Instability: attack the nearest unit, friend or foe, with the dearest loaded weapon."""


class Blink(Aimed, frozen=True, tag="blink"):
    """The unit vanishes, and reappears on the free anecdote hex farthest from its foes."""


class Stain(Aimed, frozen=True, tag="stain"):
    """Each character affected gains an Ink token."""


class Place(Aimed, frozen=True, tag="place"):
    """Lay a token on each floor hex affected. Mines, loot and leaves need an empty one."""

    token: Literal["mine", "ink", "fire", "loot", "leaf"]
    most: int | None = None
    """No more than this many, nearest the centre first."""


class Spawn(Aimed, frozen=True, tag="spawn"):
    """Units enter on the centre, or on the nearest free hex. One that lands on a cage, tower or gun is inside it."""

    unit: str
    count: ByTeam = 1
    """For each centre."""
    where_card: bool = False
    """Each enters at a Where card drawn for it instead."""


class Dequeue(Aimed, frozen=True, tag="dequeue"):
    """The head of the mission's queue enters at each centre, if `die` succeeds for it."""

    die: Die | None = None
    count: ByTeam = 1


class SpreadFire(Aimed, frozen=True, tag="spread_fire"):
    """Each crop hex adjacent to a fire catches."""


class Sink(Aimed, frozen=True, tag="sink"):
    """An area of the map becomes acid, with all that is on it or tied to it."""

    area: str


class OpenCage(Aimed, frozen=True, tag="open_cage"):
    """Each cage affected lets its captive out."""


Effect = (
    Damage | Heal | GainMp | Push | Bleed | Block | KnockOut | Ignite | Grant | Ready | Refill | Lure | RegainImpulse
    | Lash | Blink | Stain | Place | Spawn | Dequeue | SpreadFire | Sink | OpenCage
)  # fmt: skip


class Aim(Strict, frozen=True):
    """What the user of a power points at. Walls and zones limit it as they do a shot; cover does not."""

    at: Literal["enemy", "human", "hex", "floor"]
    """`human` is a human enemy; `floor` is an empty floor hex."""
    range: int = 1


class Power(Strict, frozen=True, kw_only=True):
    """What an Impulse or an item does. It rolls no die and is not an attack."""

    name: Text
    aim: Aim | None = None
    effects: tuple[Effect, ...]
