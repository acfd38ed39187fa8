"""A position in a few lines: the set-up is done, the board is bare, and a test adds what matters to it."""

from dataclasses import replace

from msgspec import structs

from app.engine import Option, Prompt
from app.games.rum_and_bones import GAME, setup
from app.games.rum_and_bones.content import ROLES
from app.games.rum_and_bones.state import Activation, Beast, Crew, Hero, Options
from tests.support.playing import Playing

CONTENT = GAME.content
WELLSPORT, DEVILS = 0, 1
MISS, HIT = 1, 5
"""Faces that miss and hit for every hero, with no side effect."""


def new_game(seats=2, *, game=GAME, **playing):
    """Before anything is chosen."""
    return Fight(game, game.new_state(game.content, Options(), seats), seats, **playing)


def position(phase="heroes", *, seats=2, active=WELLSPORT, leads=(0, 1), until=None, content=CONTENT, **playing):
    """Even seats are Wellsport's. Play pauses when it reaches the phase `until`."""

    def step(table):
        if table.state.phase == until:
            yield from table.ask(Prompt(0, "paused", [Option("wait")], always_ask=True))
        yield from GAME.step(table)

    game = new_game(seats, game=replace(GAME, step=step, content=content), **playing)
    state = game.state
    state.phase, state.turn, state.first, state.active = phase, 1, active, active
    for side in state.sides:
        side.seats, side.crew = list(range(side.index, seats, 2)), {}
        side.heroes = [Hero(card, side.index) for card in content.own_five(side.faction).values()]
        setup.seat_team(state, side, leads[side.index])
    return game


def with_skill(card, skill, **fields):
    """The content, with one skill changed as a pack might."""
    hero = CONTENT.heroes[card]
    skills = hero.skills | {skill: structs.replace(hero.skills[skill], **fields)}
    return structs.replace(CONTENT, heroes=CONTENT.heroes | {card: structs.replace(hero, skills=skills)})


class Fight(Playing):
    @property
    def wellsport(self):
        return self.state.sides[WELLSPORT]

    @property
    def devils(self):
        return self.state.sides[DEVILS]

    @property
    def paused(self):
        return self.asked == [(0, "paused")] and not self.dice.script

    def hero(self, card, zone=None, *, side=None, **fields):
        """Deploy a hero in `zone`, or set his other fields. A mercenary is Wellsport's unless `side` says not."""
        printed = self.game.content.heroes[card]
        if side is None:
            side = DEVILS if printed.faction == self.devils.faction else WELLSPORT
        if zone:
            fields = {"status": "deployed", "zone": zone} | fields
        if fields.get("status", "reserve") != "reserve":
            fields = {"seat": self.state.sides[side].lead} | fields
        hero = self.state.sides[side].heroes[ROLES.index(printed.role)] = Hero(card, side, **fields)
        return hero

    def active_hero(self, card, zone, **fields):
        """Deploy a hero whose activation has just begun."""
        hero = self.hero(card, zone, activated=True, **fields)
        self.state.active, self.state.activation = hero.side, Activation(hero.id)
        return hero

    def wounded(self, card, zone, *, hp_left, **fields):
        return self.hero(card, zone, damage=self.game.content.heroes[card].hp - hp_left, **fields)

    def crew(self, side, zone, deckhands=0, bosuns=0):
        self.state.sides[side].set_crew(zone, Crew(deckhands, bosuns))

    def crew_of(self, side):
        return {zone: (crew.deckhands, crew.bosuns) for zone, crew in self.state.sides[side].crew.items()}

    def creature(self, name, *zones, hp_left=None):
        printed = self.game.content.creatures[name]
        self.state.creatures[name] = Beast(list(zones or printed.zones), printed.hp - (hp_left or printed.hp))
        return self.state.creatures[name]

    def weaken(self, owner, objective, *, hp_left):
        self.state.sides[owner].objectives[objective] = self.game.content.objectives[objective].hp - hp_left

    def trophies(self, side, *prizes):
        for prize in prizes:
            self.state.sides[1 - side].objectives.pop(prize, None)
            self.state.sides[side].trophies.append(prize)

    def side_of(self, seat):
        return next(side for side in self.state.sides if seat in side.seats)

    def take(self, side, *names):
        """Pull these cards out of a side's deck."""
        deck = self.state.sides[side].deck
        return [deck.pop([card.id for card in deck].index(name)) for name in names]

    def deal(self, seat, *names):
        side = self.side_of(seat)
        side.hand_of(seat).cards += self.take(side.index, *names)

    def hand(self, seat):
        return [card.id for card in self.start().side_of(seat).hand_of(seat).cards]

    def points(self, side):
        return self.view()["sides"][side]["points"]

    def zones(self, who, verb, **params):
        return {option["zone"] for option in self.offered(who, verb, **params)}

    def attack(self, hero, skill, zone, *faces):
        self.script_dice(*faces)
        self.choose(hero, "attack", skill=skill, zone=zone)

    def move(self, hero, zone):
        """A whole Move on foot."""
        self.choose(hero, "move", zone=zone)
        if self.asked == [(hero.seat, "moving")]:
            self.choose(hero, "stop")

    def rig(self, hero, zone, *face):
        self.script_dice(*face)
        self.choose(hero, "rig", zone=zone)

    def actions_left(self):
        return self.view()["activation"]["actions_left"]

    def barred(self, who):
        """The reason for each thing that is not on offer."""
        return {each.label.key.partition(".")[2]: each.reason.key for each in self.prompt(who).barred}

    def story(self, *prefixes):
        """The keys of the events so far that start with one of these."""
        keys = [event.key.partition(".event.")[2] for event in self.start().events]
        return [key for key in keys if key.startswith(prefixes)]


def ids(cards):
    return [card.id for card in cards]
