"""Positions for rule tests, made of plain cards so that tuning the real ones breaks nothing here.

Anne, Mary and Jack have a d6 in every ability, a hand of 4 and no power. A pebble is an item that does nothing.
"""

import dataclasses

import msgspec

from app.engine import Save
from app.games.skull_and_shackles import CONTENT, GAME, campaign
from app.games.skull_and_shackles.schema.cards import Card, Character, Location, Scenario
from app.games.skull_and_shackles.schema.powers import Powers
from app.games.skull_and_shackles.schema.words import ABILITIES, BOON_TYPES
from app.games.skull_and_shackles.sheets import Log, Sheet
from app.games.skull_and_shackles.staging import dice_text
from app.games.skull_and_shackles.state import Deck, Hero, Place, Ship, State, Turn
from tests.support.playing import Playing

GODS = "blessing_of_the_gods"
STORY = list(CONTENT.story)
PLACES = ("bay", "cove", "reef")


def do(word, **fields):
    return {"do": word, **{name.rstrip("_"): value for name, value in fields.items()}}


def must(when, *effects, **fields):
    return {"when": when, "do": effects, **{name.rstrip("_"): value for name, value in fields.items()}}


def may(when, *effects, **fields):
    return must(when, *effects, mode="may", **fields)


def play(when, by, *effects, **fields):
    return must(when, *effects, mode="play", cost={"by": [by]}, **fields)


def way(difficulty, *skills):
    return {"skills": skills or ["combat"], "difficulty": difficulty}


def card(kind, *powers, **fields):
    return {"type": kind, "powers": powers, "check": [way(4, "wis")], **fields}


def monster(difficulty, *powers, **fields):
    return card("monster", *powers, **{"check": [way(difficulty)], **fields})


def summon(name, **fields):
    return do("summon", card={"ids": [name]}, **fields)


CLOSES = must("defeated", do("allow_close"))
PLAIN_CARDS = {
    "pebble": card("item"),
    "shell": card("item"),
    "feather": card("item"),
    "rat": monster(4),
    "ogre": monster(10),
    "gate": card("barrier"),
    "thug": monster(4, CLOSES, type="henchman", subtype="monster"),
    "boss": monster(4, type="villain", subtype="monster"),
    "tub": card("ship", repair=[way(4, "craft")], ship_class=0),
    "raider": card("ship", check=[way(6, "wis")], repair=[way(4, "craft")], ship_class=0),
    "sword": card(
        "weapon",
        play("set_skill", "reveal", do("use_skill", skills=["str"], plus="1d8"), if_={"combat": True}),
        traits=["slashing"],
    ),
    "bolt": card(
        "spell",
        play("set_skill", "discard", do("use_skill", skills=["arcane"], plus="2d4"), if_={"combat": True}),
        traits=["attack", "fire"],
        recharge=way(6, "arcane"),
    ),
    "prayer": card(
        "blessing",
        play("modify_check", "discard", do("add_dice"), who="any"),
        play("explore_step", "discard", do("explore")),
    ),
    "charm": card("item", play("modify_check", "reveal", do("add", amount=1))),
    "vest": card("armor", play("damage", "discard", do("reduce", amount=2), if_={"damage": ["combat"]})),
    "salve": card("item", play("anytime", "discard", do("draw"))),
    "smoke": card("item", play("evasion", "discard", do("evade"))),
}
PLAIN_CHARACTER = {
    "calling": {"en": "Sailor", "fr": "Matelot"},
    "gender": "f",
    "dice": dict.fromkeys(ABILITIES, 6),
    "skill_feats": dict.fromkeys(ABILITIES, 1),
    "derived": {},
    "hand_size": 4,
    "favored": ["item"],
    "card_list": dict.fromkeys(BOON_TYPES, 0) | {"item": 10},
    "card_feats": {},
    "powers": {},
    "power_feats": {},
    "suggested": [],
}


def _made(shape, name, fields):
    return msgspec.convert({"name": {"en": name, "fr": name}, "origin": "original", **fields}, shape)


def _all_made(shape, items):
    return {name: _made(shape, name, fields) for name, fields in items.items()}


_PLAIN = _all_made(Card, PLAIN_CARDS)


def plain_content(cards=None, locations=None, characters=None, scenario=None, adventure=(), path=()):
    """The box, with the plain cards and a scenario called `trial` added."""
    places = {name: {} for name in PLACES} | (locations or {})
    places = {
        name: {"cards": {"monster": 1}, "to_close": [{"check": [way(4, "wis")]}], **more}
        for name, more in places.items()
    }
    crew = {name: PLAIN_CHARACTER | (characters or {}).get(name, {}) for name in ("anne", "mary", "jack")}
    trial = {"villains": ["boss"], "locations": [PLACES, [], [], [], [], []], **(scenario or {})}
    replace, intro = msgspec.structs.replace, CONTENT.adventures["introduction"]
    return replace(
        CONTENT,
        cards=CONTENT.cards | _PLAIN | _all_made(Card, cards or {}),
        locations=CONTENT.locations | _all_made(Location, places),
        characters=CONTENT.characters | _all_made(Character, crew),
        scenarios=CONTENT.scenarios | {"trial": _made(Scenario, "trial", trial)},
        adventures=CONTENT.adventures
        | {"trial": replace(intro, scenarios=("trial",), powers=msgspec.convert(adventure, Powers))},
        campaign=replace(CONTENT.campaign, powers=msgspec.convert(path, Powers)),
    )


def deck(*cards):
    return Deck(list(cards), [False] * len(cards))


class Game(Playing):
    @property
    def heroes(self):
        return list(self.state.heroes.values())

    def __getitem__(self, location):
        return self.state.places[location]

    @property
    def active(self):
        return self.start().state.heroes[self.state.turn.seat]

    @property
    def check(self):
        return self.start().state.checks[-1]

    @property
    def pool(self):
        """As `2d8+1d6+3`."""
        pool = self.check.pool
        return dice_text([die.sides for die in pool.dice], pool.modifier)

    @property
    def log(self):
        return [event.key.rpartition(".")[2] for event in self.start().events]

    def meet(self, name, *faces):
        """Put a card on top of the active character's location, and explore it."""
        hero = self.state.heroes[self.state.turn.seat]
        self[hero.location].deck.put(name, 0, seen=False)
        self.script_dice(*faces)
        self.choose(hero, "explore")
        return self

    def plays(self, who, name=None, /, **params):
        """The plays on offer; `name` is a card's id or a character power's."""
        offered = self.offered(who, "play", **params)
        return [option for option in offered if name in (None, option["power"], option["source"].partition(":")[2])]

    def playable(self, who):
        return {option["card"] or option["power"] for option in self.plays(who)}

    def play(self, who, name, /, *faces, **params):
        found = self.plays(who, name, **params)
        found = [option for option in found if not option["extra"]] if len(found) > 1 else found
        assert len(found) == 1, f"{name} {params} matches {found} among {self.offered(who)}; open: {self.asked}"
        self.script_dice(*faces)
        self.choose(
            who,
            "play",
            **{key: found[0][key] for key in ("source", "power", "verb", "paid", "extra", "extra_paid", "choice")},
        )

    def roll(self, *faces):
        """The faces go to the dice from the biggest down, then to whatever is rolled next."""
        self.script_dice(*faces)
        self.choose(self.check.seat, "roll")

    def pick(self, who, *cards):
        self.answer(who, [f"card:{name}:{cards[:at].count(name)}" for at, name in enumerate(cards)])

    def end_turn(self, *discards):
        hero = self.active
        self.choose(hero, "end")
        if (hero.seat, "reset") in self.asked:
            self.pick(hero, *discards)

    def barred(self, who, **target):
        (found,) = [each for each in self.prompt(who).barred if each.target and target.items() <= each.target.items()]
        return found.reason.key.removeprefix("barred.")

    def by_default(self, until):
        """Answer with defaults until a prompt of this kind is open, or the game is over."""
        while not self.outcome and until not in [kind for _, kind in self.asked]:
            seat, kind = self.asked[0]
            self.answer(seat, self.prompt(seat, kind).default, kind=kind)
        return self


def position(*characters, hands=(), at=(), box=None, places=PLACES, ship="tub", holders=None, seed="test", **content):
    """The first character's turn, after its flip. Everyone is at the first location and helps only when called.

    A character is an id, or a `Sheet`. `content` is as for `plain_content`.
    """
    sheets = [each if isinstance(each, Sheet) else Sheet(0, each) for each in characters or ["anne"]]
    state = State(Log([ship]), sheets, Ship(ship), scenario="trial", phase="playing", box=dict(box or {}), villains=1)
    state.places = {name: Place(name, deck("pebble", "pebble")) for name in places}
    for seat, sheet in enumerate(sheets):
        sheet.seat = seat
        hand, location = list(hands[seat]) if seat < len(hands) else [], at[seat] if at else places[0]
        state.heroes[seat] = Hero(seat, deck(*["feather"] * 10), hand, location=location)
        state.order.append(seat)
    state.blessings, state.blessings_discard, state.turn = deck(*[GODS] * 10), [GODS], Turn(0, 1, "give")
    game = Game(
        dataclasses.replace(GAME, content=plain_content(**content)), state, len(sheets), holders=holders, seed=seed
    )
    for seat in state.order:
        game.set(seat, "aid", "called")
    return game


def room(seats, scenario="island_hopping", *, content=CONTENT, **more):
    """A room on its own, before anything is chosen."""
    game = dataclasses.replace(GAME, content=content)
    return Game(game, campaign.single_room(content, type("Options", (), {"scenario": scenario}), seats), seats, **more)


def mustered(game, *characters):
    for seat, character in enumerate(characters):
        game.choose(seat, "character", character=character)
    return game


def under_way(game, plunder_roll=1):
    """Take the defaults up to the first turn."""
    game.script_dice(plunder_roll)
    return game.by_default("turn")


def saved(*characters, won=0):
    """A campaign whose first `won` scenarios are won, by characters with their suggested decks."""
    opened = CONTENT.adventure_of(STORY[won - 1]).number if won else 0
    log = Log(["merchantman"], STORY[:won], opened, begun=True)
    sheets = [
        Sheet(seat, name, deck=sorted(CONTENT.characters[name].suggested), won=STORY[:won])
        for seat, name in enumerate(characters)
    ]
    return Save(log, sheets, won + 1)


def next_room(save, content=CONTENT, **more):
    campaign.check(content, save)
    return Game(dataclasses.replace(GAME, content=content), campaign.next_room(content, save), len(save.sheets), **more)
