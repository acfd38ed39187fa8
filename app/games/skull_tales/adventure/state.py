"""Where an adventure stands."""

from typing import Literal

from msgspec import Struct

from app.games.skull_tales.content import CorpseFace
from app.games.skull_tales.registre import Hand, Injury, Result
from app.games.skull_tales.schema.effects import Bonus, Knack

Square = str
"""`x,y`. A roof or a chasm is one square, named after its first cell."""

Stage = Literal["set_up", "arming", "placing", "characters", "enemies", "events", "ending", "packing"]
DoorState = Literal["open", "closed", "locked"]


class Card(Struct, omit_defaults=True):
    id: str
    kind: str
    starting: bool = False
    fired: int = 0
    exhausted: bool = False


class Boon(Struct):
    """A passing bonus or penalty. `source` is the template that names what gave it."""

    source: str
    until: Literal["attack", "event", "round", "adventure"]
    bonuses: tuple[Bonus, ...] = ()
    knacks: tuple[Knack, ...] = ()


class Figure(Struct, kw_only=True, omit_defaults=True):
    id: str
    type: str
    square: Square | None = None
    """None before it is placed, and for a captive."""
    damage: int = 0
    stunned: int = 0
    """The difficulty of shaking the stun off; 0 if there is none."""
    stun_served: bool = False
    prone: bool = False
    hidden: bool = False
    boons: list[Boon] = []
    done: bool = False
    """It has had, or lost, its turn this round."""


class Character(Figure, kw_only=True, omit_defaults=True):
    seat: int
    role: Literal["pirate", "ally", "zombie"]
    name: str = ""
    ko: bool = False
    poisoned: bool = False
    cursed: bool = False
    captor: str | None = None
    insulting: bool = False
    ap_owed: int = 0
    """Added to its next turn: AP for a pirate, actions for an ally."""

    prestige: int = 0
    coins: int = 0
    destiny: int = 0
    destiny_spent: bool = False
    cards: list[Card] = []
    objectives: list[str] = []
    """Merit and NPC markers. An object is one of its cards."""
    strong_hand: Hand = "right"
    hands: dict[Hand, str] = {}

    skills: list[str] = []
    trained: list[str] = []
    injuries: list[Injury] = []
    prostheses: list[Injury] = []
    permanents: list[str] = []
    spared: bool = False
    track: dict[str, int] = {}
    totem: str | None = None

    newcomer: bool = False
    kills: int = 0
    kos: int = 0
    revivals: int = 0


class Enemy(Figure, kw_only=True, omit_defaults=True):
    number: int
    foe: str | None = None
    exposed: bool = False
    """Found out by a neighbour: it cannot hide again before its own activation (ST-158)."""
    line: int | None = None
    """The behaviour line that it last rolled."""
    leaps: int = 0
    """How much of its route a fleeing foe has covered."""


class Corpse(Struct, omit_defaults=True):
    """It keeps the id of the enemy that it was."""

    id: str
    type: str
    number: int
    square: Square
    face: CorpseFace
    foe: str | None = None
    immortal: bool = False


class GroundItem(Struct):
    square: Square
    card: Card


class PlacedTile(Struct, frozen=True, omit_defaults=True):
    id: str
    x: int
    y: int
    turns: int = 0
    flooded: bool = False


class Turn(Struct, omit_defaults=True):
    character: str
    ap: int = 0
    actions: int = 0
    points: int = 0
    """An ally has actions, and the points left of its Move actions, instead of AP."""
    taken: int = 0
    last: str = ""
    """The verb of its last action."""
    last_arm: str = ""
    running: bool = False
    fated: bool = False
    """Destiny pays for the next action."""
    docked: bool = False
    """Its wound has cost it an AP, which healing gives back."""
    rooted: bool = False
    moved: bool = False
    has_hit: bool = False
    volleying: bool = False
    used: list[str] = []
    """What works once a turn: Search, and some powers."""
    slipped: list[str] = []
    """Enemies that it has disengaged from or run past."""
    refused: list[str] = []
    """Characters who would not let it pass."""
    resisted: list[str] = []
    """Figures that it failed to Push."""


class Reading(Struct):
    episode: str
    seat: int | None = None
    """The only seat that has read it, if it is secret."""


class Retirement(Struct):
    seat: int
    name: str
    type: str


class Gain(Struct):
    cause: str
    prestige: int = 0
    coins: int = 0


class Ending(Struct):
    reason: str
    result: Result = "failed"
    goes_on: bool = False
    gains: dict[int, list[Gain]] = {}
    heirs: list[int] = []
    """Seats whose newcomer has yet to choose an heirloom."""


class Adventure(Struct):
    chapter: str = ""
    stage: Stage = "set_up"
    round: int = 0
    flag: int = 0
    flag_start: int = 0
    compass: int = 1
    party: int = 0
    pirates: int = 0
    captain: int | None = None
    initiative: int = 0

    tiles: list[PlacedTile] = []
    doors: dict[str, DoorState] = {}
    dead_ends: list[str] = []
    opened: list[Square] = []
    """Areas that have spawned, each named by its first square."""
    piles: dict[str, list[str]] = {}
    leads: dict[str, str] = {}
    explored: int = 0
    drawn_tile: str | None = None

    characters: list[Character] = []
    enemies: list[Enemy] = []
    corpses: list[Corpse] = []
    ground: list[GroundItem] = []
    corpse_pool: list[CorpseFace] = []
    decks: dict[str, list[str]] = {}
    discards: dict[str, list[str]] = {}
    serial: int = 0
    numbers: dict[str, int] = {}

    unarmed: list[int] = []
    """Seats that have yet to fill their pirate's hands."""
    order: list[int] = []
    played: list[int] = []
    lineup: list[str] = []
    """Characters in the order in which their seats last picked them."""
    seat: int | None = None
    turn: Turn | None = None
    acting: str | None = None
    """The enemy being activated."""
    last_offender: str | None = None
    taunter: str | None = None
    irresistible: bool = False
    lure: str | None = None
    second_lure: str | None = None
    last_event: str | None = None
    used_up: list[str] = []
    """Powers that work once an adventure."""

    achieved: list[str] = []
    counters: dict[str, int] = {}
    fired: list[str] = []
    roles: dict[str, int] = {}
    story: list[str] = []
    notes: list[str] = []
    journal: list[Reading] = []

    injured: list[int] = []
    """A seat for each new injury that the others must pay for."""
    retirements: list[Retirement] = []
    allies_lost: list[str] = []
    ending: Ending | None = None
