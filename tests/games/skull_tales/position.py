"""A position in the middle of an adventure, on a small map of the test's own.

    game = position("..... ..#.. ..~..", exits="2,0n")
    dog = game.pirate("sea_dog", "0,0", hands=("axe", "pistol"))
    guard = game.enemy("1,0", life=3)

Play starts with the first pirate's turn, unless `enemies_phase` or `event_phase` is called. So that a test scripts only
what it is about, the Event deck is empty, nobody is offered destiny on a roll until `game.set(seat, "destiny",
"always")`, and pirates play in seat order. A pirate's turn stays open for as long as it has destiny to spend.
"""

from dataclasses import replace

import msgspec

from app.engine import Seating
from app.games.skull_tales import GAME
from app.games.skull_tales.adventure import exploring, inventory, set_up
from app.games.skull_tales.adventure.board import board_of
from app.games.skull_tales.adventure.newcomers import pirate_from
from app.games.skull_tales.adventure.state import Adventure, Character, Corpse, Enemy, GroundItem, PlacedTile
from app.games.skull_tales.adventure.traits import stats
from app.games.skull_tales.content import Content
from app.games.skull_tales.logbook import ShipLog
from app.games.skull_tales.registre import HiredAlly, Registre
from app.games.skull_tales.state import State
from tests.support.playing import Playing

FIELD = " ".join(["." * 10] * 10)
SIDES = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}
EVERY_FACE = [1, 2, 3, 4, 5, 6]
KINDS = {field.name: field.type for field in msgspec.structs.fields(Content)}


def text(words):
    return {"en": words, "fr": words}


def drawing(rows, *, exits="", walls="", doors="", streets=""):
    """A tile's map from its rows of squares. Lines are named by a square and a side: `walls="1,0e 1,1e"`."""
    rows = rows.split()
    width, height = 2 * len(rows[0]) + 1, 2 * len(rows) + 1
    grid = [["|" if x in (0, width - 1) or y in (0, height - 1) else " " for x in range(width)] for y in range(height)]
    for y, row in enumerate(rows):
        for x, sign in enumerate(row):
            grid[2 * y + 1][2 * x + 1] = sign
    for sign, lines in {"E": exits, "|": walls, "D": doors, ":": streets}.items():
        for line in lines.split():
            (x, y), (dx, dy) = map(int, line[:-1].split(",")), SIDES[line[-1]]
            grid[2 * y + 1 + dy][2 * x + 1 + dx] = sign
    return "\n".join("".join(row) for row in grid)


def spawn_table(*bands):
    """The same enemies, whatever the roll and the compass."""
    return [{"rolls": EVERY_FACE, "by_compass": [list(bands)] * 3}]


def always(*orders):
    """A behaviour table of one line. With no order, an Assault."""
    return [{"rolls": EVERY_FACE, "name": text("Line"), "orders": list(orders) or [{}]}]


THUG = {
    "name": text("Thug"), "type": "human", "figures": 8, "life": 9, "prestige": 1, "move": 4,
    "str": 3, "agi": 2, "int": 2, "melee": {"dice": 2, "damage": 1}, "behaviour": always(),
}  # fmt: skip
CHAPTER = {
    "number": 1, "name": text("Test"), "summary": text("A test."), "flag": 18,
    "start_tiles": [{"tile": "field"}], "start": "field", "piles": {"main": {}},
    "enemies": ["thug"], "stray": "thug", "spawns": spawn_table(),
    "goals": {"never": {"text": text("Never"), "checks": [{"check": "gauge", "of": "round", "at_least": 99}]}},
    "rewards": {
        "total": {"prestige": 10, "coins": 10}, "partial": {"prestige": 6, "coins": 4},
        "failure": {"prestige": 3, "coins": 2},
    },
    "episodes": {"the_end": {"title": text("The end"), "text": text("The end.")}},
    "endings": {"total": "the_end", "partial": "the_end", "failed": "the_end"},
}  # fmt: skip


class Position(Playing):
    def __init__(self, **log):
        real = GAME.content
        self.content = Content(
            **{
                name: dict(items) if isinstance(items, dict) else items
                for name, items in msgspec.structs.asdict(real).items()
            }
        )
        self.content.chapters.clear()
        adventure = Adventure("test", stage="characters", round=1, flag=18, flag_start=18, seat=0, played=[0])
        state = State(ShipLog(**log), [], phase="adventure", adventure=adventure)
        super().__init__(replace(GAME, content=self.content), state, 1)
        self.adventure = adventure
        self.table = self.match.table

    # Content

    def define(self, kind, key, /, **fields):
        """Add an item to this game's content or change one, in the words of the TOML files."""
        items = getattr(self.content, kind)
        known = self.fields(kind, key) if key in items else {"name": text(key)}
        items[key] = msgspec.convert(known | fields, KINDS[kind].__args__[1])
        return key

    def fields(self, kind, key):
        return msgspec.to_builtins(getattr(self.content, kind)[key])

    def chapter(self, **fields):
        self.define("chapters", "test", **fields)
        self.adventure.counters = {key: each.start for key, each in self.content.chapters["test"].counters.items()}

    def episodes(self, *keys):
        """For `chapter(episodes=...)`."""
        return {key: {"title": text(key), "text": text(key)} for key in ("the_end", *keys)}

    def tile(self, key, rows, *, setting="island", **lines):
        return self.define("tiles", key, setting=setting, map=drawing(rows, **lines))

    def lay(self, key, x=0, y=0, turns=0):
        """Put a tile on the table. Its rooms are unopened; all else has spawned."""
        exploring.lay_tile(self.table, PlacedTile(key, x, y, turns), "ST-020")
        self.adventure.opened += [area.id for area in board_of(self.table).areas if area.tile == key and not area.room]

    # Figures and things

    def pirate(self, kind, square, *, hands=None, cards=(), sheet=None, **fields):
        """`hands` is (strong, weak), as kinds of cards that it is given if need be; by default, the suggested grip."""
        if sheet:
            self.define("pirates", kind, **sheet)
        seat, sheet = len(self.state.registres), self.content.pirates[kind]
        registre = Registre(seat, sheet.known_as, kind, "right", destiny=sheet.destiny)
        self.state.registres.append(registre)
        holders = tuple(f"person-{each}" for each in range(seat + 1))
        self.table.seating = Seating(holders, host=holders[0])
        self.table.settings[seat:] = [{"destiny": "never"}]
        self.adventure.order.append(seat)

        pirate = self._add(pirate_from(self.table, registre), square, cards, fields)
        if hands is None:
            grip = inventory.grips(self.table, pirate)[0]
        else:
            held = {kind: self.card(pirate, kind) or self.give(pirate, kind) for kind in hands if kind}
            grip = inventory.Grip(*(held.get(kind) for kind in hands))
        inventory.take_in_hand(pirate, grip)
        return pirate

    def ally(self, kind, square, *, seat=0, cards=(), sheet=None, **fields):
        if sheet:
            self.define("allies", kind, **sheet)
        if kind == "zombie":
            zombie = Character(id=f"zombie-{seat}", type=kind, seat=seat, role="zombie")
            return self._add(zombie, square, cards, fields)
        self.state.registres[seat].allies.append(HiredAlly(kind))
        ally = Character(id=f"ally-{kind}", type=kind, seat=seat, role="ally", name=self.content.pirates[kind].known_as)
        return self._add(ally, square, cards, fields)

    def _add(self, character, square, cards, fields):
        character.square = square
        for name, value in fields.items():
            setattr(character, name, value)
        for kind in cards:
            self.give(character, kind)
        self.adventure.characters.append(character)
        self.adventure.party += character.role != "zombie"
        return character

    def enemy(self, square, kind="thug", *, foe=None, damage=0, stunned=0, prone=False, hidden=False, **sheet):
        """`sheet` changes the whole class. A class that the content lacks starts as a copy of `THUG`."""
        self.define("enemies", kind, **({} if kind in self.content.enemies else THUG) | sheet)
        number = self.adventure.numbers[kind] = self.adventure.numbers.get(kind, 0) + 1
        enemy = Enemy(id=f"{kind}-{number}", type=kind, number=number, foe=foe, square=square, damage=damage)
        enemy.stunned, enemy.prone, enemy.hidden = stunned, prone, hidden
        self.adventure.enemies.append(enemy)
        return enemy

    def corpse(self, square, face=0, kind="thug", **fields):
        self.adventure.corpse_pool.remove(face)
        number = self.adventure.numbers[kind] = self.adventure.numbers.get(kind, 0) + 1
        self.adventure.corpses.append(Corpse(f"{kind}-{number}", kind, number, square, face, **fields))
        return self.adventure.corpses[-1]

    def _from_the_box(self, kind):
        deck = self.adventure.decks.get(self.content.cards[kind].deck, [])
        if kind in deck:
            deck.remove(kind)
        return inventory.new_card(self.table, kind)

    def give(self, character, kind):
        character.cards.append(self._from_the_box(kind))
        return character.cards[-1]

    def on_the_ground(self, kind, square):
        self.adventure.ground.append(GroundItem(square, self._from_the_box(kind)))
        return self.adventure.ground[-1].card

    def on_top(self, deck, *kinds):
        """Stack `search`, `equipment`, `legendary` or `events`."""
        pile = self.adventure.decks[deck]
        for kind in kinds:
            if kind in pile:
                pile.remove(kind)
        pile[:0] = kinds

    def knock_out(self, character):
        character.ko, character.damage, character.kos = True, self.stats(character)["life"], character.kos + 1
        return character

    # Where play starts

    def enemies_phase(self):
        for character in self.adventure.characters:
            character.done = True

    def event_phase(self):
        self.adventure.stage = "events"

    # Reading and playing

    def card(self, character, kind):
        return next((card for card in character.cards if card.kind == kind), None)

    def kinds(self, character):
        return sorted(card.kind for card in character.cards)

    def stats(self, figure):
        return stats(self.table, figure)

    @property
    def turn(self):
        return self.start().adventure.turn

    def moves(self, character):
        """The squares that it may walk to, with their costs."""
        return {option["square"]: option["cost"] for option in self.offered(character, "move")}

    def barred(self, character, verb):
        """Why this action is refused: the keys of the reasons, without `barred.`."""
        entries = self.prompt(character, "act").barred
        return [each.reason.key.removeprefix("barred.") for each in entries if each.label.key == f"action.{verb}"]

    def attack(self, character, enemy, *dice, **params):
        """Script the attack's dice, then the defence's, and attack."""
        if "weapon" in params:
            params["arm"] = self.card(character, params.pop("weapon")).id
        self.script_dice(*dice)
        self.choose(character, "attack", target=enemy.id, **params)

    def end_turn(self, *characters):
        for character in characters:
            self.choose(character, "end_turn")


def position(rows=FIELD, *, setting="island", exits="", walls="", doors="", streets="", **log):
    """One tile, `field`, with its top left square at 0,0. Other keywords go to the ship's log."""
    game = Position(**log)
    game.define("enemies", "thug", **THUG)
    game.tile("field", rows, setting=setting, exits=exits, walls=walls, doors=doors, streets=streets)
    game.chapter(**CHAPTER)
    game.lay("field")
    set_up.shuffle_decks(game.table)
    adventure = game.adventure
    adventure.decks["events"], adventure.piles, adventure.leads = [], {"main": []}, {"*": "main"}
    adventure.captain = game.state.log.captain
    return game
