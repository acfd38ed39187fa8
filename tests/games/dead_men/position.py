"""A position in a few lines: a deck plan, who stands where, and what lies about."""

import dataclasses
from textwrap import dedent

from msgspec.structs import replace

from app.engine import Text
from app.games.dead_men import GAME
from app.games.dead_men.content import Character, Item, RevengeCard
from app.games.dead_men.powers import allowance
from app.games.dead_men.ship import cell_id
from app.games.dead_men.state import Exit, Keg, Pirate, Room, Token, Turn
from tests.support.playing import Playing

# Pirates, items and a card that do nothing, so that a test shows one rule at a time.
HANDS = ("anne", "mary", "jack", "ned", "tom")
TRINKETS = ("pipe", "dice", "comb", "spoon", "flute")
STAR = """
      D
      |
    B-C-E
    | |
    A F
"""
NAMELESS = Text("", "")
PLAIN = dataclasses.replace(
    GAME,
    content=replace(
        GAME.content,
        characters=GAME.content.characters | dict.fromkeys(HANDS, Character(NAMELESS, "original", ())),
        items=GAME.content.items | dict.fromkeys(TRINKETS, Item(NAMELESS, NAMELESS, "original", ())),
        cards=GAME.content.cards | {"lull": RevengeCard("original", ("yellow",), 4)},
    ),
)
LOOT = {
    "treasure": "guard_6",
    "cutlass": "skeleton_3_cutlass",
    "grog_4": "skeleton_3_grog",
    "grog_5": "skeleton_4_grog",
}
ENEMIES = {"skeleton_3": "skeleton_3_cutlass", "skeleton_4": "skeleton_4_cutlass", "skeleton_5": "skeleton_5_cutlass"}


def new_game(seats=3, *, seed="test", dice=(1, 1, 1, 1), **options):
    """The real game from its set-up."""
    state = GAME.new_state(GAME.content, GAME.read_options(options, seats), seats)
    game = Playing(GAME, state, seats, seed=seed)
    game.script_dice(*dice)
    return game


def play_quietly(game, until):
    """Place each tile in the first spot offered and end each turn at once."""
    while not until():
        (seat, kind), *_ = game.asked
        game.answer(seat, ["end_turn" if kind == "action" else game.prompt(seat).options[0].id])


class Position(Playing):
    """Seat 0 is about to act, late in a game with no tile left.

    In the plan a letter is a red room with no fire, and `-` and `|` are doors. The boat lies south of room A.
    Options and events name a room by its letter under `place`.
    """

    def __init__(self, plan="A-B-C", *, seats=2, holders=None, **options):
        state = PLAIN.new_state(GAME.content, PLAIN.read_options(options, seats), seats)
        super().__init__(PLAIN, state, seats, holders=holders)
        state.rooms = {room.id: room for room in read_plan(plan)}
        state.exits = [Exit("boat", self["A"].id, "S")]
        state.pirates = [Pirate(seat, HANDS[seat], TRINKETS[seat]) for seat in range(seats)]
        state.turn = Turn(number=20, stage="actions", actions=5)
        state.stack, state.bag, state.revenge.deck = [], [], ["lull"] * 12
        state.supply = 20
        self._seated = 0

    def __getitem__(self, letter):
        return next(room for room in self.state.rooms.values() if room.place == letter)

    # Arranging

    def room(self, letter, *, keg=None, open_doors="", **fields):
        room = self[letter]
        room.keg = Keg(*keg) if keg else room.keg
        room.doors = "".join(door for door in "NESW" if door in room.doors + open_doors)
        for name, value in fields.items():
            setattr(room, name, value)
        return room

    def fires(self, **levels):
        for letter, fire in levels.items():
            self[letter].fire = fire

    def pirate(self, character=None, *, at=None, item=None, carrying=(), **fields):
        """Give the next seat its pirate: by default a plain one, in the boat."""
        state, pirate = self.state, self.state.pirates[self._seated]
        self._seated += 1
        if character:
            pirate.character = character
            state.spare_characters.remove(character)
        if item:
            pirate.item = item
            state.spare_items.remove(item)
        pirate.room = self[at].id if at else None
        pirate.tokens = [self._token(name) for name in carrying]
        for name, value in fields.items():
            setattr(pirate, name, value)
        state.turn.actions = allowance(PLAIN.content, state.active)
        return pirate

    def put(self, letter, name):
        """An enemy (`guard_7`, `skeleton_4`, `fromm`, or any id in the bag), or `treasure`, `cutlass`, `grog_4`."""
        token = self._token(name)
        self[letter].tokens.append(token)
        return token

    def _token(self, name):
        self.state.tokens_drawn += 1
        piece = (LOOT | ENEMIES).get(name, name)
        printed = PLAIN.content.tokens[piece]
        if name in LOOT:
            return Token(self.state.tokens_drawn, piece, printed.back, value=printed.value)
        return Token(self.state.tokens_drawn, piece, printed.front, printed.strengths[0])

    def dinghy(self, letter, door="N"):
        self.state.exits.append(Exit("dinghy", self.room(letter, open_doors=door).id, door))

    def explore(self, *tiles, bag=("guard_6", "guard_7", "guard_8")):
        """Start the turn with its Explore phase instead."""
        self.state.stack, self.state.bag = list(tiles), list(bag)
        self.state.turn.stage, self.state.turn.tiles_to_place = "reveal_tile", 1

    def deck(self, *cards):
        self.state.revenge.deck[:0] = cards

    # Playing

    def walk(self, pirate, place):
        self.choose(pirate, "walk", place=place)

    def end_turn(self):
        self.choose(self.start().state.active, "end_turn")

    def revenge(self, card):
        """End the turn with this card on top of the deck."""
        self.deck(card)
        self.end_turn()

    # Looking

    def where(self, pirate):
        return pirate.room and self.state.rooms[pirate.room].place

    def places(self, pirate, verb, **params):
        return {option["place"] for option in self.offered(pirate, verb, **params)}

    def option(self, pirate, verb, **params):
        (found,) = self.offered(pirate, verb, **params)
        return found

    def barred(self, pirate):
        """The reason for each barred action, and for each barred room."""
        return {
            barred.label.params.get("place", barred.label.key.removeprefix("action.")): barred.reason.key
            for barred in self.prompt(pirate).barred
        }

    def each(self, field):
        """A figure of every intact room, by letter."""
        return {room.place: getattr(room, field) for room in self.state.rooms.values() if not room.exploded}

    def lying_in(self, letter):
        return [token.kind for token in self[letter].tokens]

    def listed(self, event, *names):
        """Some parameters of each such event so far."""
        rows = [tuple(params[name] for name in names) for params in self.told(event)]
        return [row[0] for row in rows] if len(names) == 1 else rows

    @property
    def happened(self):
        return [event.key.removeprefix("dead-men.event.") for event in self.events]

    @property
    def tokens(self):
        return self.start().state.turn.tokens

    @property
    def ending(self):
        return self.outcome and (self.outcome.result, self.outcome.reason)


def read_plan(plan):
    lines = dedent(plan).strip("\n").splitlines()[::-1]
    marks = {(column, row): mark for row, line in enumerate(lines) for column, mark in enumerate(line) if mark != " "}
    for (column, row), letter in marks.items():
        if letter.isalpha():
            sides = {"N": (column, row + 1), "E": (column + 1, row), "S": (column, row - 1), "W": (column - 1, row)}
            doors = "".join(door for door, spot in sides.items() if spot in marks or (letter, door) == ("A", "S"))
            yield Room(cell_id(column // 2, row // 2), column // 2, row // 2, letter, "red", doors)


def attack(enemy, *dice, **pirate):
    """A pirate walks from A into B, where the enemy waits."""
    game = Position()
    game.put("B", enemy)
    attacker = game.pirate(at="A", **pirate)
    game.script_dice(*dice)
    game.walk(attacker, "B")
    return game, attacker
