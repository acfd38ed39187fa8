"""Positions for rule tests: `arena` is an open field with plain gear, and `real_mission` one of the box's own."""

import dataclasses

import msgspec

from app.engine import LANGUAGES, Wording
from app.games.rook_islands import GAME, campaign, inventory
from app.games.rook_islands.belongings import Arm
from app.games.rook_islands.hexes import axial, distance, hex_at
from app.games.rook_islands.mission import arrivals, set_up
from app.games.rook_islands.mission.perks import max_hp, max_mp
from app.games.rook_islands.mission.state import COLOURS, Token
from app.games.rook_islands.mission.terrain import grid_of
from app.games.rook_islands.options import Options
from app.games.rook_islands.schema.maps import Map
from app.games.rook_islands.schema.missions import Mission
from tests.games.rook_islands.plain import NAME, PLAIN, card
from tests.support.playing import Playing

HIT = SHIELD = 6
MISS = NO_SHIELD = 1
TEAM = ("jason", "daisy", "keith", "liza")
RADIUS = 6
CENTRE = (6, 6)
NEVER = {"name": NAME, "of": {"what": "taken"}, "times": 9}


class Templates(dict):
    """Events carry the game's id in their nested keys, and an arena's own names are in no locale."""

    def __missing__(self, key):
        short = key.removeprefix(f"{GAME.id}.")
        if short != key:
            return self[short]
        if key.partition(".")[0] in ("unit", "board", "gear", "place", "act", "mission", "mission_event", "objective"):
            return "?"
        raise KeyError(key)


WORDINGS = [Wording(language, Templates(GAME.wording(language).templates)) for language in LANGUAGES]


def at(spot):
    """The id of a hex, given as `(q, r)` from the arena's centre, as a unit, or as an id already."""
    if isinstance(spot, tuple):
        return hex_at(CENTRE[0] + spot[0], CENTRE[1] + spot[1])
    return getattr(spot, "hex", spot)


def where(unit):
    """A unit's `(q, r)` from the arena's centre."""
    q, r = axial(unit.hex)
    return q - CENTRE[0], r - CENTRE[1]


def drawn(cells, only=None):
    cells = {at(spot): cell for spot, cell in cells.items()}
    inside = {at(spot) for spot in only} | cells.keys() if only else None

    def cell(spot):
        on_map = spot in inside if inside else distance(spot, at((0, 0))) <= RADIUS
        return cells.get(spot, ".") if on_map else "-"

    return "\n".join(" ".join(cell(hex_at(column - r // 2, r)) for column in range(18)) for r in range(2 * RADIUS + 1))


class Position(Playing):
    """Arrange it first. After changing the state by hand in mid-play, call `refresh`."""

    @property
    def content(self):
        return self.game.content

    @property
    def run(self):
        return self.state.run

    @property
    def heroes(self):
        return self.run.heroes

    @property
    def board(self):
        return self.run.board

    @property
    def ground(self):
        return grid_of(self.content, self.state.mission).layout.ground

    def refresh(self):
        self._note(self.match.begin(len(self.changes)))

    # Arranging

    def unit(self, board, spot, **changes):
        """A new enemy or ally, in the first free colour unless one is given."""
        taken = [unit.colour for unit in self.run.others if unit.board == board]
        colour = changes.pop("colour", None) or next(colour for colour in COLOURS if colour not in taken)
        unit = arrivals.new_unit(self.content, board, colour, self.state.team)
        self.run.others = sorted([*self.run.others, unit], key=lambda each: arrivals.chain_place(self.content, each))
        return self.put(unit, spot, **changes)

    def put(self, unit, spot=None, **changes):
        unit.hex = at(spot or unit)
        for name, value in changes.items():
            setattr(unit, name, value)
        unit.base_hp = max(unit.base_hp, changes.get("hp", 0))
        return unit

    def arm(self, hero, *held, stowed=(), holders=(), attachments=()):
        """Replace its weapons with these, fully loaded. Returns those held."""
        hero.kit.weapons, hero.kit.holders = [], list(holders)
        for number, key in enumerate([*held, *stowed]):
            fitted = list(attachments) if number == 0 else []
            arm = Arm(f"{key}.{hero.seat + 1}{number}", key, fitted, held=number < len(held), owner=hero.seat)
            arm.rounds = inventory.capacity(self.content, arm)
            hero.kit.weapons.append(arm)
        return hero.kit.hands

    def teach(self, hero, *talents, madness=0):
        hero.talents, hero.madness = list(talents), madness
        hero.hp, hero.mp = max_hp(self.content, hero), max_mp(self.content, hero)

    def token(self, kind, key, spot):
        self.run.tokens.append(Token(kind, at(spot), key, face_up=kind not in ("loot", "leaf")))

    def stress(self, hero, effect, *dice):
        """Play on to the next players' turn, in which the character is under this stress effect."""
        hero.stress = f"only-{effect}"
        self.end_turn(*dice)

    def tile(self, spot):
        return self.board.tiles.get(at(spot))

    def tokens(self, spot):
        return [(token.kind, token.card) for token in self.run.tokens if token.hex == at(spot)]

    # Playing

    def do(self, who, verb, /, dice=(), **params):
        """Choose, with these dice scripted."""
        self.start().script_dice(*dice)
        self.choose(who, verb, **params)

    def move(self, who, spot, *dice, verb="move"):
        self.do(who, verb, dice, hex=at(spot))

    def moves(self, who, verb="move"):
        """The cost of each hex in reach, by id."""
        return {option["hex"]: option["cost"] for option in self.offered(who, verb)}

    def trace(self, who, *spots, dice=(), careful=()):
        """Move by a path of one's own. `careful` enemies are paid off at the first step."""
        self.choose(who, "plan")
        for number, spot in enumerate(spots):
            self.choose(who, "step", hex=at(spot))
            for enemy in careful if number == 0 else ():
                self.choose(who, "careful", unit=enemy.id)
        self.do(who, "go", dice)

    def shot(self, who, key, target, mode="single"):
        """The attack option with that weapon card at a unit or hex, or None."""
        return next(iter(self.offered(who, "attack", card=key, hex=at(target), mode=mode)), None)

    def attack(self, who, key, target, *dice, mode="single"):
        """It goes through `aim` when the target is not on the short list."""
        if not self.shot(who, key, target, mode):
            self.answer(who, [self.offered(who, "aim", card=key, mode=mode)[0].id])
        self.script_dice(*dice)
        self.answer(who, [self.shot(who, key, target, mode).id])

    def use(self, who, item, target=None, dice=()):
        who.kit.items += [item] * (item not in who.kit.items)
        self.refresh()
        self.do(who, "item", () if target else dice, card=item)
        if target:
            self.do(who, "at", dice, hex=at(target))

    def end_turn(self, *dice):
        """Every standing character is done: the enemy turn and the next event phase follow."""
        *others, last = [hero for hero in self.heroes if hero.standing and hero.seat not in self.state.done]
        for hero in others:
            self.choose(hero, "done")
        self.do(last, "done", dice)

    def barred(self, who, **target):
        """The key of the reason why, or None."""
        return next((each.reason.key for each in self.prompt(who).barred if each.target == target), None)

    def rolls(self, purpose=None):
        """The dice rolled so far."""
        return [roll["die"] for roll in self.told("roll") if purpose in (None, roll["purpose"])]

    def keys(self, *wanted):
        """The order in which these events came."""
        keys = [event.key.partition(".event.")[2] for event in self.start().events]
        return [key for key in keys if key in wanted]

    def _check_wording(self):
        """Rare events and follow-ups come up in rule tests far more surely than in random games."""
        messages = [(event.key.partition(".")[2], event.params) for event in self.changes[-1].events]
        for prompt in self.prompts:
            samples = {option.label_key: option.params for option in prompt.options}
            reasons = {each.reason.key: each.reason.params for each in prompt.barred}
            messages += [(f"prompt.{prompt.kind}", prompt.params), *samples.items(), *reasons.items()]
        for wording in WORDINGS:
            for key, params in messages:
                wording.say(key, **params)

    def answer(self, who, choice, *, kind=None):
        super().answer(who, choice, kind=kind)
        self._check_wording()
        if self.outcome is None and all(kind == "act" for _, kind in self.asked):
            assert not self.dice.script, "scripted dice were not rolled"


def _laid_out(game, state, holders, seed):
    """Seats play `TEAM` with their starting weapons, and the mission is set up."""
    position = Position(game, state, len(state.sheets), holders=holders, seed=seed)
    for sheet, character in zip(state.sheets, TEAM, strict=False):
        sheet.character = character
        for key in game.content.basics.starting_weapons:
            sheet.kit.weapons.append(inventory.new_arm(state.sheets, state.journal.stash, key))
        inventory.rearm(game.content, sheet.kit)
    state.phase = "mission"
    assert not list(set_up.lay_out(position.match.table))
    return position


def arena(*starts, cells=None, only=None, plan=None, content=PLAIN, holders=None, seed="test", options=None, **mission):
    """Round 1's players' turn, with a character of 7 HP and 4 MP on each of `starts`, and no stress deck.

    `cells` draws hexes by `(q, r)` in the glyphs of a map, `only` cuts the map down to those and these hexes, `plan`
    adds fields to the map, and other keywords go to the mission.
    """
    starts = starts or [(0, 0)]
    plan = dict(plan or {})
    if "areas" in plan:
        plan["areas"] = drawn(plan["areas"], only and [*only, *(cells or {}), *starts])
    field = card(Map, drawing=drawn(cells or {}, only and [*only, *starts]), **plan)
    texts = {"briefing": NAME, "ending": NAME, "map": "arena"}
    played = card(Mission, **{"number": 1, "last_round": 12, "objectives": [NEVER], **texts, **mission})
    others = {key: each for key, each in content.missions.items() if each.number != played.number}
    content = msgspec.structs.replace(
        content, maps=content.maps | {"arena": field}, missions=others | {"arena": played}
    )
    state = campaign.single_room(content, Options(played.number), len(starts))
    state.in_campaign = True
    position = _laid_out(dataclasses.replace(GAME, content=content), state, holders, seed)
    for name, value in (options or {}).items():
        setattr(state.journal, name, value)
    for hero, spot in zip(position.heroes, starts, strict=True):
        position.put(hero, spot, status="standing", base_hp=7, hp=7, base_mp=4, mp=4)
    position.run.round, position.run.stage, position.run.stress = 1, "players", []
    return position


def real_mission(number, team=2, *, seed="test", round_begun=True, holders=None):
    """That mission's own map and units, with characters on its first start hexes and no gear but their own.

    It stands at round 1's players' turn, with no event phase played; or, without `round_begun`, just before that phase.
    """
    state = campaign.single_room(GAME.content, Options(number), team)
    state.in_campaign = True
    position = _laid_out(GAME, state, holders, seed)
    starts = grid_of(GAME.content, state.mission).layout.marked("start")
    for hero, spot in zip(position.heroes, starts, strict=False):
        position.put(hero, spot, status="standing")
    position.run.round, position.run.stage = (1, "players") if round_begun else (0, "events")
    return position
