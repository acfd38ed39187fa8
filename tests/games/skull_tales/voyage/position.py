"""A voyage in mid-day, on a plain sea with a plain crew, so that a test sets up only what matters to it."""

import dataclasses

from msgspec.structs import replace

from app.engine import Text
from app.games.skull_tales import CONTENT, GAME
from app.games.skull_tales.books import bank_prestige
from app.games.skull_tales.logbook import Ship, ShipLog
from app.games.skull_tales.registre import HiredAlly, Registre
from app.games.skull_tales.schema.voyage import SeaTile, VoyageEvent
from app.games.skull_tales.state import State
from app.games.skull_tales.voyage import flow
from app.games.skull_tales.voyage.set_up import embark
from app.games.skull_tales.voyage.state import Group, Marker, Voyage
from tests.support.playing import Playing

NAME = Text("test", "test")
KINDS = ("sea_dog", "freedman", "cook", "assassin", "vigilante")
PLAIN = {"life": 5, "melee": 3, "ranged": 3, "str": 3, "agi": 3, "int": 3, "per": 3, "cha": 2}
UNSKILLED = {kind: replace(sheet, skills=()) for kind, sheet in CONTENT.pirates.items()}
PINNED = {
    "coaster": (1, 2, 0, 1), "merchantman": (2, 3, 2, 2), "rival_pirate": (3, 3, 3, 3),
    "treasure_galleon": (1, 4, 4, 4), "navy_cutter": (3, 3, 2, 2), "navy_frigate": (2, 4, 4, 4),
    "ghost_ship": (3, 4, 3, 3), "kraken": (2, 3, 4, 0),
}  # fmt: skip
"""So that tuning the enemies does not change the dice that a rule's test scripts."""
ENEMIES = {
    kind: replace(CONTENT.sea_enemies[kind], speed=speed, defence=defence, guns=guns, parties=parties)
    for kind, (speed, defence, guns, parties) in PINNED.items()
}
GOAL, WRONG, OTHER = "t3.m", "t1.m", "t2.m"
MARKED = {(14, 14), (14, 2), (2, 14)}
DAWN = 3
"""The die that a new day rolls: fair weather."""
PLAYED = []


def voyage_alone(table):
    if (yield from flow.step(table)):
        bank_prestige(table)
        table.end("won", "total")


def _tiles(land, shoals):
    def mark(square):
        return "m" if square in MARKED else "x" if square in land else "~" if square in shoals else "."

    def drawn(index):
        left, top = index % 2 * 8, index // 2 * 8
        return "\n".join(" ".join(mark((left + x, top + y)) for x in range(8)) for y in range(8))

    return {f"t{index}": SeaTile(name=NAME, map=drawn(index), islands={"m": NAME, "x": NAME}) for index in range(4)}


def books(kinds, allies=(), chapter=2, **ship):
    registres = [Registre(seat, f"P{seat}", kind, "right", captain=seat == 0) for seat, kind in enumerate(kinds)]
    registres[0].allies = [HiredAlly(kind) for kind in allies]
    log = ShipLog(chapter=chapter, phase="voyage", captain=0, ship=Ship(**{"hold": {"provision": 5}} | ship))
    return State(log, registres, in_campaign=True, phase="voyage")


class Sea(Playing):
    """Seat 0 is Captain of a sloop at (7, 7). Characters have 3 dice, Charisma 2, 5 life, no skill and no destiny."""

    def __init__(self, seats=2, *, stage, allies=(), groups=0, land=(), shoals=(), event=(), successes=None, **ship):
        events = CONTENT.voyage_events | {
            "quiet": VoyageEvent(name=NAME, sort="luck", effects=()),
            "tested": VoyageEvent(name=NAME, sort="luck", effects=tuple(event)),
        }
        content = replace(CONTENT, pirates=UNSKILLED, sea_tiles=_tiles(land, shoals), voyage_events=events)
        content = replace(content, sea_enemies=ENEMIES)
        state = books(KINDS[:seats], allies, groups=groups, **ship)
        state.voyage = Voyage(
            stage=stage,
            day=1,
            weather="fair",
            tomorrow="fair",
            tiles=list(content.sea_tiles),
            wake=[(7, 7)],
            marked=[WRONG, OTHER, GOAL],
            goal=GOAL,
            marker_pool=["coaster", "navy_cutter", "merchantman"],
            deck=["tested"] + ["quiet"] * 12,
            sailors=[sailor for registre in state.registres for sailor in embark(content, registre)],
            groups=[Group(f"group-{number + 1}") for number in range(groups)],
        )
        state.voyage.today.successes = dict(successes or {})
        for sailor in state.voyage.sailors:
            sailor.stats = dict(PLAIN)
        super().__init__(dataclasses.replace(GAME, content=content, step=voyage_alone), state, seats)
        self.voyage, self.log, self.ship, self.sheets = state.voyage, state.log, state.log.ship, state.registres
        self.pirates = [sailor for sailor in self.voyage.sailors if sailor.role == "pirate"]
        self.allies = [sailor for sailor in self.voyage.sailors if sailor.role == "ally"]
        self.groups = list(self.voyage.groups)
        PLAYED.append(self)

    def at(self, square):
        self.voyage.wake = [square]
        return self

    def sail(self, kind, square, *, shown=True, **more):
        self.voyage.markers_placed += 1
        self.voyage.markers.append(Marker(f"sail-{self.voyage.markers_placed}", kind, square, shown, **more))
        return self.voyage.markers[-1]

    def man(self, *posts, dice=()):
        """One station for each character in turn. A cabin task stands for the cabins; `!` adds a call for a mutiny."""
        self.script_dice(*dice)
        for sailor, post in zip([each for each in self.voyage.sailors if self.is_up(each)], posts, strict=True):
            suffix, (post, _, victim) = "_mutiny" * post.endswith("!"), post.rstrip("!").partition(":")
            if post in CONTENT.stations:
                self.choose(sailor, f"sea_work{suffix}", station=post)
            else:
                self.choose(sailor, f"sea_cabin{suffix}", task=post, **({"victim": int(victim)} if victim else {}))

    def is_up(self, sailor):
        return not sailor.ko and sailor.back_on <= self.voyage.day

    def act(self, *actions, dice=()):
        self.script_dice(*dice)
        for sailor, action in zip([each for each in self.voyage.sailors if self.is_up(each)], actions, strict=True):
            self.choose(sailor, "sea_act", action=action)

    def stay(self, *dice):
        """The Captain neither moves nor does anything else, and the day goes on."""
        self.script_dice(*dice)
        captain = self.log.captain
        self.choose(captain, "sea_stay")
        if (captain, "sea.moved") in self.asked:
            self.choose(captain, "sea_end")

    def idle_day(self, *posts):
        """From the orders to the next day's, with everyone at a journal."""
        self.choose(self.log.captain, "sea_give_orders")
        self.man(*(posts or ["journal"] * sum(map(self.is_up, self.pirates))))
        self.stay(DAWN)

    def run(self, *dice):
        self.script_dice(*dice)
        return self.start()

    @property
    def reach(self):
        return {tuple(option["to"]) for option in self.offered(self.log.captain, "sea_sail")}

    @property
    def prestige(self):
        return [sum(self.state.earned.get(sheet.seat, {}).values()) + sheet.prestige for sheet in self.sheets]

    @property
    def trust(self):
        return [sheet.trust for sheet in self.sheets]

    @property
    def damage(self):
        return [sailor.damage for sailor in self.voyage.sailors]

    def why_not(self, who):
        return {barred.reason.key.removeprefix("sea.barred.") for barred in self.prompt(who).barred}

    def story(self):
        return [event.key.partition(".event.sea.")[2] for event in self.start().events]


def real_voyage(kinds, seed="test", **more):
    """With the real content, from the moment of casting off."""
    return Playing(dataclasses.replace(GAME, step=voyage_alone), books(kinds, **more), len(kinds), seed=seed)
