"""Everything on the table. A card is its id: copies are interchangeable."""

from functools import cached_property
from typing import Any, Literal, TypeAlias

from msgspec import Struct, field

from app import engine
from app.games.skull_and_shackles.content import Content
from app.games.skull_and_shackles.schema.words import Purpose
from app.games.skull_and_shackles.sheets import Log, Owed, Sheet

Phase = Literal["chart", "muster", "rewards", "decks", "voyage", "placing", "playing", "over"]
TurnStep = Literal["start", "give", "move", "explore", "close", "end", "reset"]
EncounterStep = Literal["found", "encountered", "evasion", "before_act", "check", "after_act", "resolve"]
Fate = Literal["defeated", "undefeated", "acquired", "not_acquired", "evaded"]

NOBODY = -1
"""The victim of a face-up card that has outlived all who left it there."""


class Deck(Struct):
    """A face-down pile, top first, and which of its cards the party has rightly seen."""

    cards: list[str] = []
    seen: list[bool] = []

    def __len__(self) -> int:
        return len(self.cards)

    def put(self, card: str, at: int, *, seen: bool) -> None:
        self.cards.insert(at, card)
        self.seen.insert(at, seen)

    def take(self, at: int = 0) -> str:
        del self.seen[at]
        return self.cards.pop(at)

    def empty(self) -> list[str]:
        cards, self.cards, self.seen = self.cards, [], []
        return cards

    def known(self) -> list[tuple[int, str]]:
        return [(at, card) for at, card in enumerate(self.cards) if self.seen[at]]


class Hero(Struct):
    """A character in a scenario. Her feats are on her sheet."""

    seat: int
    deck: Deck = field(default_factory=Deck)
    hand: list[str] = []
    discards: list[str] = []
    buried: list[str] = []
    displayed: list[str] = []
    """For their own powers."""
    lent: list[str] = []
    """Displayed to pay for another power, so their own are not in force."""
    waiting: list[str] = []
    """Played, and in no pile until their recharge checks."""
    location: str | None = None
    favored: str | None = None
    dead: bool = False

    def give_up_cards(self) -> list[str]:
        piles = (self.hand, self.discards, self.buried, self.displayed, self.lent, self.waiting)
        cards = [*self.deck.empty(), *(card for pile in piles for card in pile)]
        for pile in piles:
            pile.clear()
        return cards


class Faceup(Struct):
    card: str
    victim: int
    first_exploration: bool
    skipped: bool = False
    earlier_victims: list[int] = []
    """Those who had left it face up before. It has not let go of them."""

    @property
    def victims(self) -> list[int]:
        return [*self.earlier_victims, self.victim]

    def let_go(self, seat: int) -> None:
        *self.earlier_victims, self.victim = [each for each in self.victims if each != seat] or [NOBODY]


class Place(Struct):
    """A location in play."""

    id: str
    deck: Deck = field(default_factory=Deck)
    faceup: list[Faceup] = []
    closed: bool = False
    guarded: bool = False
    """Temporarily closed."""
    suspect: bool = False
    """For all that the party has seen, a villain may be here."""

    @property
    def count(self) -> int:
        return len(self.deck) + len(self.faceup)


class Ship(Struct):
    id: str
    wrecked: bool = False
    anchor: str | None = None
    plunder: list[str] = []


class Span(Struct):
    """What has been played in one check or step, by seat, for the limits."""

    typed: bool = True
    """One card of each type: the limit of checks, damage and the steps of an encounter."""
    types: list[tuple[int, str]] = []
    powers: list[tuple[int, str, str]] = []
    revealed: list[tuple[int, str]] = []


class Turn(Struct):
    seat: int
    number: int
    step: TurnStep = "start"
    span: Span = field(default_factory=lambda: Span(typed=False))
    gave_to: int | None = None
    tried_repair: bool = False
    tried_closing: bool = False
    explored: int = 0
    exploring: bool = False
    again: bool = False
    """An "explore again" is to be taken next, or lost."""
    once: list[tuple[int, str, str]] = []
    """The once-per-turn powers used."""
    cut_short: bool = False
    ending: bool = False
    leaking: bool = False
    """The ship was wrecked when the end step began."""


class Encounter(Struct):
    card: str
    seat: int
    location: str
    summoned: bool = False
    copy: bool = False
    """The box had none, so this one vanishes afterwards."""
    faceup: Faceup | None = None
    held: bool = True
    """The card is still in the middle of the table."""
    step: EncounterStep = "found"
    passed: list[bool] = []
    result: Fate | None = None
    evade_to: str = "back"
    may_close: bool = False
    may_seize: bool = False
    played: list[tuple[int, str]] = []


class Play(Struct, frozen=True):
    """A power, and how it is paid for."""

    seat: int
    source: str
    power: str
    verb: str = ""
    paid: tuple[str, ...] = ()
    extra: str = ""
    extra_paid: tuple[str, ...] = ()
    choice: str = ""


class Die(Struct):
    sides: int
    source: str
    seat: int


class Bonus(Struct):
    amount: int
    source: str
    seat: int


class Pool(Struct):
    """What a check would roll, and against what."""

    skill: str | None = None
    combat: bool = False
    traits: list[str] = []
    dice: list[Die] = []
    bonuses: list[Bonus] = []
    base: int = 0
    changes: list[Bonus] = []
    difficulty: int = 0
    sure: bool = False
    odds: float = 0.0

    @property
    def modifier(self) -> int:
        return sum(bonus.amount for bonus in self.bonuses)


class Approach(Struct, frozen=True):
    """A skill that a check lists, or `combat`."""

    skill: str
    difficulty: int


class Check(Struct):
    seat: int
    purpose: Purpose
    against: str | None
    source: str
    ways: list[Approach]
    way: int = 0
    staged: list[Play] = []
    pool: Pool = field(default_factory=Pool)
    deciding: list[int] = []
    faces: list[int] = []
    total: int = 0
    passed: bool | None = None

    @property
    def shortfall(self) -> int:
        return 0 if self.passed else max(0, self.pool.difficulty - self.total)


class Harm(Struct):
    """Damage about to be dealt, to a character or, on her account, to the ship."""

    seat: int
    amount: int
    type: str
    source: str
    card: str | None = None
    irreducible: bool = False
    buries: bool = False
    pledged: list[tuple[int, str]] = []


class Claim(Struct, frozen=True):
    seat: int
    card: str
    holder: int


class Yard(Struct):
    """Decks being built. Each draft is its sheet's deck."""

    pool: list[str] = []
    borrowed: list[str] = []
    """Picked from the box this time, so they go back there if dropped."""
    done: list[int] = []
    reopened: list[int] = []
    """Those who have taken back their "done", which each may do once."""
    claims: list[Claim] = []


class Gain(Struct):
    kind: Literal["boon", "loot", "plunder"]
    card: str
    seat: int | None = None


class State(Struct, dict=True):
    log: Log
    sheets: list[Sheet]
    ship: Ship
    in_campaign: bool = False
    scenario: str | None = None
    phase: Phase = "chart"
    order: list[int] = []
    """The seats that play, in turn order."""
    box: dict[str, int] = {}
    owed: dict[int, list[Owed]] = {}
    ships_owed: list[int] = []
    spoils: list[str] = []
    """Cards of the party's that belong to no character yet."""
    gains: list[Gain] = []
    """The cards that winning has just brought, for the table to show."""
    yard: Yard | None = None

    heroes: dict[int, Hero] = {}
    places: dict[str, Place] = {}
    blessings: Deck = field(default_factory=Deck)
    blessings_discard: list[str] = []
    removed: list[str] = []
    """Out of this scenario: cornered villains, and barriers swapped under SS-129."""
    villains: int = 0
    """How many are still at large."""
    counter: int = 0
    turn: Turn = field(default_factory=lambda: Turn(seat=0, number=0))
    encounters: list[Encounter] = []
    checks: list[Check] = []
    harms: list[Harm] = []
    examined: list[str] = []
    result: Literal["won", "lost"] | None = None
    reason: str = ""

    @cached_property
    def memo(self) -> dict[Any, Any]:
        """For what is worked out from parts that do not change in a scenario, such as feats. It is never stored."""
        return {}

    @property
    def living(self) -> list[Hero]:
        return [hero for seat in self.order if not (hero := self.heroes[seat]).dead]

    @property
    def encounter(self) -> Encounter | None:
        return self.encounters[-1] if self.encounters else None


Table: TypeAlias = engine.Table[State, Content]


class Still:
    """A position with no dice and nobody to ask: enough for a view to read the rules."""

    def __init__(self, state: State, content: Content) -> None:
        self.state = state
        self.content = content


Position: TypeAlias = Table | Still


class TurnCut(Exception):
    """SS-022: an effect, or the active character's death, ends the turn."""


class ScenarioOver(Exception):
    def __init__(self, result: Literal["won", "lost"], reason: str) -> None:
        self.result, self.reason = result, reason
