"""The components: rooms, Revenge cards, bag tokens, and the powers of characters and items."""

from pathlib import Path
from typing import Annotated, ClassVar, Literal

from msgspec import Meta

from app.engine import Origin, Strict, Text, load_toml

Colour = Literal["red", "yellow"]
Door = Literal["N", "E", "S", "W"]
Doors = Annotated[str, Meta(pattern="^N?E?S?W?$", min_length=1)]
FireLevel = Annotated[int, Meta(ge=0, le=5)]
Positive = Annotated[int, Meta(ge=1)]
Effect = Literal["add", "spread", "skeletons"]
Enemy = Literal["guard", "skeleton", "captain"]
Loot = Literal["treasure", "cutlass", "grog"]
FatigueCause = Literal["move", "fire", "battle"]

EXPLOSION_CARD_FIRE = 5


# Powers. The rules look for these, never for a character or an item.


class Power(Strict, frozen=True, tag_field="does"):
    pass


class ExtraActions(Power, frozen=True, tag="extra_actions"):
    """The pirate has this many more actions each turn."""

    actions: Positive


class FreeAction(Power, frozen=True, tag="free_action"):
    """The action costs no token."""

    action: Literal["walk", "rest", "eliminate"]
    once_per_turn: ClassVar[bool] = True


class Reach(Power, frozen=True, tag="reach"):
    """The action may be aimed at an adjacent room."""

    action: Literal["fight_fire"]
    once_per_turn: bool = False


class Amount(Power, frozen=True, tag="amount"):
    """The action removes this much instead of 1."""

    action: Literal["fight_fire", "eliminate"]
    amount: Annotated[int, Meta(ge=2, le=3)]
    once_per_turn: bool = False

    def __post_init__(self) -> None:
        if self.once_per_turn and self.action != "fight_fire":
            raise ValueError("only an amount of fight_fire can be once per turn")


class Endure(Power, frozen=True, tag="endure"):
    """Fatigue from these causes is so much less."""

    less: Positive
    causes: Annotated[tuple[FatigueCause, ...], Meta(min_length=1)]


class CarryLightly(Power, frozen=True, tag="carry_lightly"):
    """Looting adds nothing to the fatigue of a step."""


class Strength(Power, frozen=True, tag="strength"):
    """Added to the pirate's roll in every battle."""

    bonus: Positive


class BoostAfterWin(Power, frozen=True, tag="boost_after_win"):
    """After each battle won, the battle track rises by this much."""

    track: Positive


class ScareSkeletons(Power, frozen=True, tag="scare_skeletons"):
    """Skeletons in the pirate's room flee next door instead of battling."""


class Foresee(Power, frozen=True, tag="foresee"):
    """The pirate picks his Revenge card among this many."""

    cards: Annotated[int, Meta(ge=2)]


AnyPower = (
    ExtraActions
    | FreeAction
    | Reach
    | Amount
    | Endure
    | CarryLightly
    | Strength
    | BoostAfterWin
    | ScareSkeletons
    | Foresee
)


class Character(Strict, frozen=True):
    name: Text
    origin: Origin
    powers: tuple[AnyPower, ...]

    def __post_init__(self) -> None:
        if any(isinstance(power, FreeAction | Reach | Amount) and power.once_per_turn for power in self.powers):
            raise ValueError("only an item can have a once-per-turn power")


class Item(Strict, frozen=True):
    name: Text
    phrase: Text
    """The name inside a sentence, with its article."""
    origin: Origin
    powers: tuple[AnyPower, ...]


# The ship


class PrintedKeg(Strict, frozen=True):
    """A powder keg, which blows through `door` once the room's fire reaches `fire`."""

    fire: FireLevel
    door: Door


class PrintedRoom(Strict, frozen=True):
    name: Text
    phrase: Text
    origin: Origin
    colour: Colour
    doors: Doors


class StartRoom(PrintedRoom, frozen=True):
    """A room that is on the table from the start. North is +y."""

    x: int
    y: Annotated[int, Meta(ge=0)]
    trapdoor: bool = False
    boat: Door | None = None
    """The door at which the boat waits."""


class Tile(PrintedRoom, frozen=True):
    """A room of the stack, given unrotated, with the fire that it starts with."""

    fire: FireLevel
    keg: PrintedKeg | None = None

    def __post_init__(self) -> None:
        if self.keg and self.keg.door not in self.doors:
            raise ValueError(f"the keg stands at {self.keg.door}, where there is no door")


class RevengeCard(Strict, frozen=True):
    """Fires of these colours that stand at `fire` grow. Then deckhands are added or spread, or skeletons move."""

    origin: Origin
    colours: Annotated[tuple[Colour, ...], Meta(min_length=1)]
    fire: FireLevel
    effect: Effect | None = None
    copies: Positive = 1

    @property
    def is_explosion(self) -> bool:
        return self.fire == EXPLOSION_CARD_FIRE


class BagToken(Strict, frozen=True):
    """An enemy with two strengths is flipped like a coin. `back` is what it turns into when beaten."""

    origin: Origin
    front: Enemy | Literal["trapdoor"]
    strengths: tuple[Positive, ...] = ()
    back: Loot | None = None
    value: int = 0
    """The fatigue that a grog takes away."""
    copies: Positive = 1

    def __post_init__(self) -> None:
        if self.front != "trapdoor" and not self.strengths:
            raise ValueError(f"a {self.front} needs a strength")
        if (self.front == "guard") != (self.back == "treasure"):
            raise ValueError("every guard, and no other token, has a treasure on its back")


class Content(Strict, frozen=True):
    characters: dict[str, Character]
    items: dict[str, Item]
    start_rooms: dict[str, StartRoom]
    tiles: dict[str, Tile]
    cards: dict[str, RevengeCard]
    tokens: dict[str, BagToken]

    @property
    def treasures(self) -> int:
        return sum(token.copies for token in self.tokens.values() if token.back == "treasure")


def load_content() -> Content:
    return load_toml(Path(__file__).parent / "content", Content)
