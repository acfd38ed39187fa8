"""The reference game: roll a die, claim three cells of a 10x10 board, and swap a card. It never ends.

bench/node/servers/ holds the same game for the servers that Tortuga is compared with.
"""

from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from app.engine import Game, Option, Rule, Strict, Table

SEATS, HAND, DECK, CELLS = 4, 7, 100, 100
TERRAINS = ("sand", "rock", "palm", "reef")
STRIDES = {"east": 1, "south": 10}


class Options(Strict, frozen=True):
    pass


class Cell(Struct, frozen=True):
    x: int
    y: int
    terrain: str
    owner: int
    gold: int
    wet: bool


class State(Struct):
    cells: list[Cell]
    deck: list[str]
    hands: list[list[str]] = []
    turn: int = 0
    at: int = 0
    die: int = 0


class Board(Struct):
    cells: list[Cell]
    turn: int
    at: int
    die: int


class Hand(Struct):
    hand: list[str]


def new_state(_content: None, _options: Options, seats: int) -> State:
    cells = [Cell(at % 10, at // 10, TERRAINS[at % len(TERRAINS)], -1, 0, at % 3 == 0) for at in range(CELLS)]
    return State(cells, [f"card-{number}" for number in range(seats * HAND + DECK)])


def step(table: Table[State, None]) -> Rule[None]:
    state, seat = table.state, table.state.turn
    if not state.hands:
        table.shuffle(state.deck)
        state.hands = [[table.draw(state.deck) for _ in range(HAND)] for _ in table.seats]
        return

    way = yield from table.choose(seat, "claim", [Option(way) for way in STRIDES])
    state.die = table.roll()
    state.at = (state.at + state.die * 7) % CELLS
    for distance in range(3):
        at = (state.at + distance * STRIDES[way.verb]) % CELLS
        state.cells[at] = replace(state.cells[at], owner=seat, gold=(state.cells[at].gold + state.die) % 100)
    state.deck.append(state.hands[seat].pop(0))
    state.hands[seat].append(table.draw(state.deck))
    state.turn = (seat + 1) % SEATS
    table.tell("claimed", seat=seat, die=state.die)


REFERENCE: Game[State, None] = Game(
    id="reference",
    title="Reference",
    seats=range(SEATS, SEATS + 1),
    usual_seats=SEATS,
    options=Options,
    state=State,
    content=None,
    locales=Path(__file__).parent,
    new_state=new_state,
    step=step,
    public_view=lambda state, _: Board(state.cells, state.turn, state.at, state.die),
    private_view=lambda state, _, seat: Hand(state.hands[seat]),
    bot=lambda _sight, prompt, _content: [prompt.options[0].id],
    catalogue=lambda *_: {},
    names=lambda *_: {},
)
