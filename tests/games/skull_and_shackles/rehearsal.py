"""A turn built around one power: its timing and conditions decide the props, and one player acts on every cue."""

import dataclasses
from functools import cache
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from app.engine import Seating, Text
from app.engine.bots import next_for_bots
from app.engine.dice import Dice
from app.engine.match import Match
from app.games.skull_and_shackles import GAME
from app.games.skull_and_shackles.proofreading import parts_of
from app.games.skull_and_shackles.schema import effects as fx
from app.games.skull_and_shackles.schema.cards import Card, Location, Task
from app.games.skull_and_shackles.schema.powers import Power
from app.games.skull_and_shackles.schema.words import ABILITIES, BOON_TYPES, Condition, Cost, Filter, Way
from app.games.skull_and_shackles.sheets import Log, Sheet
from app.games.skull_and_shackles.sources import printed_powers
from app.games.skull_and_shackles.state import Deck, Faceup, Hero, Place, Ship, State, Turn

NAMED = {"name": Text("Prop", "Accessoire"), "origin": "original"}
SCENARIO = "false_lights"
"""Stripped of its rule. It is in adventure 3, so that Veterans have something to add."""
EXTRA = replace(
    GAME.content.characters["valeros"],
    dice=dict.fromkeys(ABILITIES, 12) | {"cha": 10},
    derived={},
    proficiencies=(),
    powers={},
    power_feats={},
)
HARD = 30
ABOUT_A_PLAYED_CARD = ("would_move", "moved", "after_play")


class Take(NamedTuple):
    """One way for the turn to go."""

    wins: bool = True
    high_rolls: bool = False
    picks: int = -1
    """The first or the last of the options, in the small choices that a power offers."""


TAKES = (Take(), Take(wins=False), Take(high_rolls=True), Take(picks=0))


class Part(NamedTuple):
    """The power rehearsed, and for a boon's small print the play that brings it on."""

    source: str
    key: str
    power: Power
    cue: tuple[str, Power] | None = None
    sheet: Sheet | None = None


def prop(wanted, default, **fields):
    """A card that passes a filter by its last alternatives, which are those that a feat adds."""
    wanted = wanted.either[-1] if wanted.either else wanted
    kind = {"boon": "item", "bane": "monster"}.get(kind := (wanted.types or (default,))[-1], kind)
    subtype = "monster" if kind in ("henchman", "villain") else None
    recharge = Way(("int",), 6) if kind == "spell" else None
    fields = {"check": (Way(("wis",), HARD),), "traits": wanted.traits[-1:]} | fields
    return Card(**NAMED, type=kind, subtype=subtype, recharge=recharge, deck=1, **fields)


@cache
def _first_matches(wanted):
    """Three, so that a power may pick among them."""
    cards = GAME.content.cards
    dealt = (name for name, card in cards.items() if wanted.ids or not (card.loot or card.subtype))
    return [name for name in dealt if GAME.content.matches(name, wanted)][:3]


def _called_for(powers):
    """The printed cards that these powers could bring out. Indexing all the others would take longer than the turn."""
    return [name for wanted in parts_of(powers, Filter) for name in _first_matches(wanted)]


def _needs(conditions):
    needs = {}
    for condition in conditions:
        needs |= dict(condition.parts)
        needs |= _needs((condition.any_of or ())[-1:])
    return needs


class Rehearsal:
    def __init__(self, part, take):
        self.part, self.take = part, take
        self.kind, _, self.name = part.source.partition(":")
        self.cue_key, self.cue = part.cue or (part.key, part.power)
        self.when = part.power.when
        powers = (self.cue, part.power)
        self.words = {type(word): word for word in parts_of(powers, fx.Word)}
        inner = [word.condition for word in parts_of(powers, fx.If) if not word.condition.that_in]
        self.needs = _needs([*inner, *(power.condition for power in powers if power.condition)])
        self.purpose = self.needs.get("purpose", ("",))[-1]
        self.forbidden = self.words.get(fx.Forbid, fx.Forbid())
        for_a_friend = (
            self.cue.who in ("other", "other_local", "distant", "commander") or fx.ReceiveFreely in self.words
        )
        self.subject = int(for_a_friend)
        self.props = {f"spare_{kind}": prop(Filter(), kind) for kind in BOON_TYPES}
        self.met, self.hand, self.piles = self._met(), self._hand(), self._piles()
        printed = () if self.kind == "character" else printed_powers(GAME.content, part.source)
        self.cast = [name for name in (self.name, self.met) if name in GAME.content.cards]
        self.cast += _called_for((powers, printed))

    # The props

    def _met(self):
        """The card on top of the location deck."""
        cards, needs = GAME.content.cards, self.needs
        if self.kind == "card" and not cards[self.name].is_boon:
            return self.name
        about_it = self.cue.when not in ABOUT_A_PLAYED_CARD and self.purpose != "recharge"
        wanted = needs.get("card" if about_it else "against", Filter())
        if wanted.ids:
            return wanted.ids[-1]
        gained = self.words.get(fx.GainSkill)
        skill = "combat" if needs.get("combat") else gained.skill if gained else "cha"
        difficulty = 1 + needs.get("fails_by_at_most", HARD)
        boon = self.when in ("acquired", "not_acquired") or self.purpose == "acquire"
        default = "item" if boon else "villain" if self.when == "villain_found" else "monster"
        card = prop(wanted, default, check=(Way((skill,), difficulty),))
        self.props["met"] = card if card.is_boon else replace(card, powers=tuple(self._mischief()))
        return "met"

    def _mischief(self):
        step, windows = self.needs.get("during", ("before_act",))[-1], (self.when, self.cue.when)
        yield Power("defeated", (fx.AllowClose(),))
        if "damage" in windows:
            yield Power(step, (fx.Damage(5, self.needs.get("damage", ("combat",))[-1]),))
        if "structural" in windows:
            yield Power(step, (fx.Structural(5),))
        if self.when == "left_faceup":
            yield Power("undefeated", (fx.LeaveFaceup(),))
        if self.when == "stashed" or fx.ShiftPlunder in self.words:
            yield Power("before_act", (fx.Stash(),))
        if picked := self.words.get(fx.PickSummoned):
            yield Power("before_act", (fx.Summon(picked.cards),))

    def _hand(self):
        """A card to play on the check if the power answers one, and cards to pay with."""
        needs, hand = self.needs, []
        about_it = (self.when in ABOUT_A_PLAYED_CARD and self.kind != "card") or self.purpose == "recharge"
        immune = self.words.get(fx.Immune)
        wanted = [needs.get(part) for part in ("played", "set_by", "you_played")]
        wanted += [about_it and needs.get("card", Filter()), self.forbidden.cards]
        wanted += [immune and Filter(traits=immune.traits), fx.BlessingDie in self.words and Filter(("blessing",))]
        if tool := next((each for each in wanted if isinstance(each, Filter)), None):
            verb = "discard" if self.purpose == "recharge" else needs.get("verb", ("reveal",))[-1]
            gained = self.words.get(fx.GainSkill)
            effects = (fx.UseSkill((gained.skill if gained else "int",)), fx.AddDice())
            power = Power("set_skill", effects, "play", cost=Cost((verb,)))
            self.props["tool"] = prop(tool, "spell" if self.purpose == "recharge" else "item", powers=(power,))
            hand.append("tool")
        for cost in parts_of((self.cue, self.part.power), Cost):
            if isinstance(cost.card, Filter):
                self.props["fodder"] = prop(needs.get("paid", cost.card), "item")
                hand += ["fodder"] * cost.count
        return hand

    def _piles(self):
        """What the effects look for, by pile."""
        piles = {}
        for word in parts_of((self.cue, self.part.power), fx.Word):
            match word:
                case fx.MoveCards(zone="hand" | "discards" | "buried" | "displayed"):
                    pile = word.zone
                case fx.RechargeCheck():
                    pile = "discards"
                case fx.Examine():
                    pile = "deck" if word.decks == ("own",) else "location"
                case _:
                    continue
            name = f"sought_{len(self.props)}"
            self.props[name] = prop(word.filter, "item")
            piles.setdefault(pile, []).append(name)
        if fx.RechargeCheck in self.words:
            self.props[name] = replace(self.props[name], recharge=Way(("arcane",), 6))
        if fx.CopyTopBlessing in self.words:
            power = Power("modify_check", (fx.Add(5),), "play", cost=Cost(("discard",)))
            self.props["spare_blessing"] = prop(Filter(), "blessing", powers=(power,))
        return piles

    def _prompting(self):
        """Powers for the adventure card, which give the check its traits and its result."""
        if traits := self.needs.get("traits"):
            yield Power("modify_check", (fx.AddTrait(traits[-1:]),))
        if self.take.wins and not (self.cue.when == "after_roll" and self.cue.mode != "must"):
            purposes = ("defeat", "acquire") if self.when == "check_failed" else ("defeat", "acquire", "close")
            yield Power("after_roll", (fx.Succeed(),), condition=Condition(purpose=purposes))
        if self.when == "evaded" or "evade" in self.forbidden.actions:
            yield Power("evasion", (fx.Evade(),), "may")
        if fx.Reroll in self.words:
            yield Power("modify_check", (fx.Add("2d4"),))
        if self.when == "undefeated" or fx.ChangeDamage in self.words:
            # A failed check leaves her a hand to lose cards from.
            yield Power("damage", (fx.Reduce("all"),), condition=Condition(purpose=("defeat",)))
        if fx.KeepOut in self.words:
            yield Power("turn_start", (fx.BuildLocation("shark_island"),))

    # The stage

    def _dress(self, content):
        needs, to_close = self.needs, (Task((Way(("wis",), HARD),)),)
        blank = Location(**NAMED, cards={"monster": 1}, to_close=to_close)
        self.here = self.name if self.kind in ("location", "closed") else needs.get("at", ("here",))[-1]
        locations = {"here": blank, "there": blank}
        locations[self.here] = replace((content.locations | locations)[self.here], to_close=to_close)
        self.scenario = self.name if self.kind == "scenario" else SCENARIO
        if self.kind == "adventure":
            self.scenario = content.adventures[self.name].scenarios[0]
        scenario = content.scenarios[self.scenario]
        powers = scenario.powers if self.kind == "scenario" else ()
        adventure = content.story[self.scenario]
        proficient = (needs["proficient"],) if "proficient" in needs else ()
        raft = replace(content.cards[content.campaign.first_ship], commanding=(), wrecked=())
        return replace(
            content,
            cards={name: content.cards[name] for name in self.cast} | self.props | {"raft": raft},
            locations=content.locations | locations,
            characters=content.characters | {"extra": replace(EXTRA, proficiencies=proficient)},
            scenarios=content.scenarios
            | {self.scenario: replace(scenario, powers=powers, goal=Condition(villains_banished=True))},
            adventures=content.adventures
            | {
                adventure: replace(
                    content.adventures[adventure], powers=(*content.adventures[adventure].powers, *self._prompting())
                )
            },
        )

    def _set(self, sheet):
        needs, piles, kind = self.needs, self.piles, self.kind
        is_boon = self.name in GAME.content.cards and GAME.content.cards[self.name].is_boon
        size = needs.get("characters_at_least") or needs.get("characters_at_most", 2)
        seats = range(3 if fx.Revive in self.words else size)
        wrecked = kind == "wrecked" or needs.get("wrecked") or self.purpose == "repair"
        ship = Ship(self.name if kind in ("ship", "wrecked") else "raft", bool(wrecked), plunder=["spare_item"] * 3)
        ship.anchor = "there" if needs.get("commanding") is False else None
        sheets = [sheet or Sheet(0, "extra"), *(Sheet(seat, "extra") for seat in seats[1:])]
        state = State(Log([ship.id], opened=4), sheets, ship, scenario=self.scenario, phase="playing", order=[*seats])
        state.box = dict.fromkeys([*self.cast, *(f"spare_{kind}" for kind in BOON_TYPES)], 3)
        state.turn, state.villains, state.counter = Turn(self.subject, 1), 2, 9
        state.blessings = _deck([self.name if needs.get("top_blessing_matches") else "spare_blessing"] * 15)
        for place in (self.here, "there"):
            looked_at = piles.get("location", [])
            # What is examined at the start of the turn or from afar is on top; otherwise, under the card met.
            cards = [*looked_at, self.met] if self.when in ("anytime", "turn_start") else [self.met, *looked_at]
            state.places[place] = Place(place, _deck([*cards, "spare_ally", "spare_armor"]))
        state.places[self.here].closed = needs.get("open") is False or (kind == "closed" and self.when != "on_closing")
        for place in state.places.values() if needs.get("all_closed") else ():
            place.closed = True
        apart = (
            self.cue.who == "distant"
            or needs.get("alone")
            or any(each.who == "distant" for each in parts_of(self.cue, fx.ForCharacters))
        )
        for seat in seats:
            start = "there" if (apart and seat != self.subject) or self.when == "enter" else self.here
            hand = ["spare_item"] * 3 + piles.get("hand", []) + (self.hand if seat == 0 else [])
            hand += ["tool"] * ("tool" in self.hand and seat == self.subject != 0)
            deck = _deck([*piles.get("deck", []), *(f"spare_{kind}" for kind in BOON_TYPES * 2)])
            discards = ["spare_item"] * 7 + piles.get("discards", [])
            state.heroes[seat] = Hero(seat, deck, hand, discards, [*piles.get("buried", [])], location=start)
        owner = state.heroes[0]
        owner.lent += piles.get("displayed", [])
        if fx.Revive in self.words:
            state.heroes[2] = Hero(2, buried=["spare_item"] * 12, dead=True)
        if is_boon:
            (owner.hand if kind == "card" else owner.displayed).append(self.name)
        elif kind == "displayed":
            state.places[self.here].faceup.append(Faceup(self.name, 0, first_exploration=True, skipped=True))
        return state

    # The performance

    def _choose(self, prompt, extra):
        def offered(verb, **params):
            found = (each for each in prompt.options if each.verb == verb)
            return [each for each in found if params.items() <= each.params.items()]

        ours = (
            offered("play", source=self.part.source, power=self.cue_key) if prompt.seat == 0 or self.cue.theirs else []
        )
        if fx.CopyTopBlessing in self.words:
            ours = offered("play", power="spare_blessing/0")
        ours = [each for each in ours if bool(each["extra"]) == extra]
        ours.sort(key=lambda each: "fodder" in each["paid"])
        wishes = [
            offered("play", card="tool"),
            offered("play", source=f"adventure:{GAME.content.story[self.scenario]}"),
        ]
        if prompt.kind == "turn":
            closes_or_moves = self.when in ("enter", "leave") or "move" in self.forbidden.actions
            wishes = [
                [] if self.cued else ours,
                offered("give") if fx.ReceiveFreely in self.words else [],
                offered("repair"),
                offered("move") if closes_or_moves else [],
                offered("explore") if self.when not in ("anytime", "turn_start", "turn_end", "before_reset") else [],
                offered("end"),
            ]
        elif prompt.kind in ("check", "aid", "react"):
            wishes += [ours, offered("call") if self.subject else [], offered("roll"), offered("pass")]
        elif prompt.kind == "close":
            closes = "closing" in self.when or self.purpose == "close" or "close" in self.forbidden.actions
            wishes = [offered("close") if closes or fx.AllowClose in self.part.power.words else [], offered("pass")]
        elif prompt.kind in ("pledge", "follow", "guard", "who_rolls"):
            return prompt.default
        else:
            willing = [each for each in prompt.options if each.verb not in ("pass", "blessings")][
                :: 1 if self.take.picks == 0 else -1
            ]
            count = prompt.max if prompt.kind == "reroll" else max(prompt.min, min(prompt.max, 1))
            return [each.id for each in willing[:count]]
        choice = next(each[-1] for each in wishes if each)
        self.cued |= choice in ours
        return [choice.id]

    def run(self, content=GAME.content, sheet=None, *, extra=False):
        """All that happened in the turn, but for the announcing of powers, and the table that it left."""
        game, self.cued = dataclasses.replace(GAME, content=self._dress(content)), False
        state = self._set(sheet or self.part.sheet)
        dice = _LoadedDice(state, self.take.high_rolls)
        match = Match(game, state, dice, Seating((None,) * len(state.order)))
        events, glances = list(match.begin(0).events), []
        while match.outcome is None and state.turn.number == 1:
            prompt = next_for_bots(match.prompts)
            if prompt.kind in ("turn", "pledge"):
                glances.append((prompt.params.get("amount"), len(state.heroes[0].hand)))
            events += match.play(len(events), match.check(prompt, self._choose(prompt, extra))).events
        told = [(each.key, each.params) for each in events if not each.key.endswith((".played", ".power"))]
        return told, glances, dice.traits, msgspec.to_builtins((state.heroes, state.places, state.ship))


class _LoadedDice(Dice):
    """They also note the traits of each check, which no event tells."""

    def __init__(self, state, high):
        super().__init__("rehearsal")
        self.state, self.high, self.traits = state, high, []

    def roll(self, sides):
        self.traits += [sorted(check.pool.traits) for check in self.state.checks]
        return sides if self.high else 1


def _deck(cards):
    return Deck(cards, [False] * len(cards))
