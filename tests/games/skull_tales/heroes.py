"""A real chapter, played move by move through its prompts by heroes, so that a script does not hang on the tuning.

Every die shows 5. Heroes have 14 AP, 90 life and 5 dice, so they land every blow and pass every test, and the Damned
do not curse them. The Event deck is empty. The chapter itself, its tiles and its enemies are as they are in the box.
"""

from dataclasses import replace

from msgspec import structs

from app.games.skull_tales import GAME
from app.games.skull_tales.adventure.board import board_for
from app.games.skull_tales.adventure.places import squares_of
from app.games.skull_tales.bot.routes import UNREACHABLE, walks_to
from tests.games.skull_tales.rooms import new_campaign, signed_on
from tests.support.playing import Playing

TYPES = ("sea_dog", "surgeon", "vigilante", "lookout", "gunner")
HERO = {"ap": 14, "life": 90, "melee": 5, "intelligence": 5, "equipment": ("toledo_blade", "pistol"), "skills": ()}
BOX = GAME.content
HEROIC = replace(
    GAME,
    content=structs.replace(
        BOX,
        pirates=BOX.pirates | {kind: structs.replace(BOX.pirates[kind], **HERO) for kind in TYPES},
        enemies=BOX.enemies | {"damned": structs.replace(BOX.enemies["damned"], skills=())},
    ),
)
MOST_MOVES = 500


class Heroes(Playing):
    def __init__(self, chapter, seats=1, *, seed="heroes", story=()):
        save = signed_on(new_campaign(seats), *TYPES[:seats], captain=0)
        save.chapter = save.state.chapter = chapter
        save.state.story = list(story)
        state = GAME.campaign.new_state(HEROIC.content, save)
        state.in_campaign, state.phase = False, "adventure"
        super().__init__(HEROIC, state, seats, seed=seed)
        self.dice.roll = lambda sides: min(5, sides)
        self.table = self.match.table
        self._settle()
        self.adventure.decks["events"].clear()

    # Looking

    @property
    def adventure(self):
        return self.state.adventure

    @property
    def seen(self):
        return self.view()["adventure"]

    @property
    def counters(self):
        return {counter["id"]: counter["value"] for counter in self.seen["counters"]}

    @property
    def journal(self):
        return [episode["id"] for episode in self.seen["journal"]]

    @property
    def marked(self):
        return {place["id"] for place in self.seen["places"]}

    def hero(self, seat=0):
        return next(each for each in self.adventure.characters if each.seat == seat)

    def place(self, name):
        return squares_of(self.table, name)

    def foe(self, name):
        return next((enemy for enemy in self.adventure.enemies if enemy.foe == name), None)

    def door_states(self, place):
        doors = self._chart().doors
        return {self.adventure.doors[door] for door, sides in doors.items() if self.place(place) & set(sides)}

    def _chart(self):
        doors = tuple(door for door, state in self.adventure.doors.items() if state != "locked")
        return board_for(self.table.content, tuple(self.adventure.tiles), doors)

    # Acting

    def _settle(self):
        """Take the default of every prompt but a figure's action."""
        while self.outcome is None and self.asked[0][1] != "act":
            prompt = self.prompt(*self.asked[0])
            self.answer(prompt.seat, prompt.default or [prompt.options[0].id], kind=prompt.kind)

    def take(self, seat, option):
        assert len(self.changes) < MOST_MOVES, "the script is going round in circles"
        self.answer(seat, [option.id], kind="act")
        self._settle()

    def end_turn(self):
        seat = self.asked[0][0]
        self.take(seat, self.offered(seat, "end_turn")[0])

    def turn_of(self, seat):
        """The others pass."""
        while self.outcome is None and self.asked[0][0] != seat:
            self.end_turn()

    def wait(self, rounds=1):
        until = self.adventure.round + rounds
        while self.outcome is None and self.adventure.round < until:
            self.end_turn()

    def _work(self, seat, is_done, goals, verb=None, **params):
        """Make for the goals, cutting down whoever bars the way, and take the action there."""
        while True:
            self.turn_of(seat)
            if self.outcome or is_done():
                return None
            if verb and (found := self.offered(seat, verb, **params)):
                return self.take(seat, found[0])
            option = self._fight(seat) or self._step(seat, frozenset(goals()))
            self.take(seat, option) if option else self.end_turn()

    def _fight(self, seat):
        shielded = [enemy["id"] for enemy in self.seen["enemies"] if "shielded" in enemy["states"]]
        risers = [corpse.id for corpse in self.adventure.corpses if corpse.immortal]
        options = [each for each in self.offered(seat, "loot") if each["corpse"] in risers]
        options += [each for each in self.offered(seat, "attack", mode="melee") if each["target"] not in shielded]
        return next(iter(options + self.offered(seat, "shake_off")), None)

    def _step(self, seat, goals):
        chart = self._chart()
        walks, here = walks_to(chart, goals), self.hero(seat).square
        assert walks[here] < UNREACHABLE, "there is no way there"
        steps = [each for verb in ("move", "climb", "disengage") for each in self.offered(seat, verb)]
        steps = [each for each in steps if walks[each["square"]] < walks[here]]
        doors = [
            each for each in self.offered(seat, "open") if min(map(walks.get, chart.doors[each["door"]])) < walks[here]
        ]
        return min(steps, key=lambda each: walks[each["square"]], default=next(iter(doors), None))

    def _around(self, squares):
        adjacent = self._chart().adjacent
        return {near for square in squares for near in (square, *adjacent[square])}

    def go(self, place, seat=0):
        self._work(seat, lambda: self.hero(seat).square in self.place(place), lambda: self.place(place))

    def do(self, task, seat=0):
        place = self.table.content.chapters[self.adventure.chapter].tasks[task].at
        self._work(seat, lambda: False, lambda: self.place(place), "task", task=task)

    def explore(self, from_tile=None, seat=0):
        """Until one more tile is on the table."""
        tiles = len(self.adventure.tiles)
        assert self.outcome is None, self.ending

        def exits():
            ways = [way["square"] for way in self.seen["exits"] if way["pile"]]
            return [square for square in ways if from_tile is None or square in self.place(from_tile)]

        while self.outcome is None and len(self.adventure.tiles) == tiles:
            self._work(seat, lambda: self.hero(seat).square in exits(), exits)
            self._work(seat, lambda: False, exits, "explore")

    def defeat(self, foe, seat=0):
        self._work(seat, lambda: not self.foe(foe), lambda: self._around([self.foe(foe).square]))

    def attack(self, enemy, mode, seat=0):
        """Once. For a shot, it stops short of the enemy."""

        def goals():
            beside = self._around([enemy.square])
            return beside if mode == "melee" else self._around(beside) - beside

        self._work(seat, lambda: False, goals, "attack", target=enemy.id, mode=mode)

    def loot(self, foe, seat=0):
        corpse = next(each for each in self.adventure.corpses if each.foe == foe)
        self._work(seat, lambda: False, lambda: self._around([corpse.square]), "loot", corpse=corpse.id)

    def pick_up(self, kind, seat=0):
        item = next(each for each in self.adventure.ground if each.card.kind == kind)
        self._work(seat, lambda: False, lambda: self._around([item.square]), "pick_up", card=item.card.id)

    def clear(self, place, seat=0):
        """Until no enemy stands there, nor will stand up."""

        def left():
            risers = [corpse for corpse in self.adventure.corpses if corpse.immortal]
            return [each.square for each in self.adventure.enemies + risers if each.square in self.place(place)]

        self._work(seat, lambda: not left(), lambda: self._around(left()) & self.place(place))

    def idle(self):
        """Catch Breath until the adventure ends."""
        while self.outcome is None:
            seat = self.asked[0][0]
            option = next(iter(self.offered(seat, "rest")), None) or self._fight(seat)
            self.take(seat, option) if option else self.end_turn()

    @property
    def ending(self):
        """The result, why the adventure ended, and the last episode read."""
        assert self.outcome is not None, "the adventure goes on"
        return self.adventure.ending.result, self.adventure.ending.reason, self.journal[-1]
