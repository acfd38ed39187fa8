"""What the shape of the content cannot say: that every name leads somewhere, and every word stands where it works."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from math import prod
from typing import TypeVar, get_args

from msgspec import Struct, structs

from app.engine.proofreading import Faults, twice, unknown
from app.games.skull_and_shackles.content import Content
from app.games.skull_and_shackles.feats import patched, power_rows
from app.games.skull_and_shackles.schema import effects as do
from app.games.skull_and_shackles.schema.cards import BASIC, Card, Character, Feat, Location, Scenario, Story
from app.games.skull_and_shackles.schema.powers import Power
from app.games.skull_and_shackles.schema.words import (
    ABILITIES,
    BOON_TYPES,
    SKILLS,
    Condition,
    Filter,
    Formula,
    Kind,
    Way,
)

T = TypeVar("T")

BEFORE_THE_ROLL = ("set_skill", "modify_check")
MOST_STATES = 100
"""Each is worded ahead of play."""
MAY_REPEAT = ("suggested", "feats", "henchmen", "locations", "scenarios")
STANDING = (
    *(do.GainSkill, do.HandSize, do.Immune, do.Forbid, do.KeepOut),
    *(do.PickSummoned, do.ShiftPlunder, do.ReceiveFreely, do.CopyTopBlessing),
)
WINDOWS: dict[type[do.Word], tuple[str, ...]] = {
    **dict.fromkeys(STANDING, ("always",)),
    **dict.fromkeys((do.UseSkill, do.UseDice), ("set_skill",)),
    **dict.fromkeys((do.AddDice, do.ReplaceDie, do.BlessingDie, do.AddTrait, do.Harder, do.Easier), BEFORE_THE_ROLL),
    **dict.fromkeys((do.Add, do.Succeed), (*BEFORE_THE_ROLL, "after_roll")),
    **dict.fromkeys((do.Reduce, do.Increase), ("damage", "structural")),
    **dict.fromkeys((do.Instead, do.Substitute), ("would_move",)),
    **dict.fromkeys((do.AllowClose, do.AllowSeize), ("defeated",)),
    do.ChangeDamage: ("damage",),
    do.Reroll: ("after_roll",),
    do.Evade: ("evasion",),
    do.LeaveFaceup: ("undefeated",),
    do.Explore: ("explore_step",),
}
"""The only timings at which these words do anything."""


def parts_of(node: object, shape: type[T]) -> Iterator[T]:
    """Everything of this shape in a piece of content, however deep."""
    if isinstance(node, shape):
        yield node
    inside = structs.astuple(node) if isinstance(node, Struct) else node.values() if isinstance(node, dict) else node
    if isinstance(node, Struct | dict | tuple):
        for part in inside:  # type: ignore[attr-defined]
            if isinstance(part, Struct | dict | tuple) and part:
                yield from parts_of(part, shape)


def faults_in(content: Content) -> list[str]:
    """Every fault, each naming the item that has it."""
    return list(dict.fromkeys(_Proofreader(content).faults()))


def _lists(part: Struct) -> Faults:
    """An empty list could not be worded, and a repeated word would be offered twice."""
    for field in _fields_of(type(part)):
        entries, key = getattr(part, field.name), field.encode_name
        if not isinstance(entries, tuple):
            continue
        if not entries and field.default != () and not (isinstance(part, Power) and part.cost):
            yield f"`{key}` is empty (to mend it, {'give it an entry' if field.required else 'leave it out'})"
        if key in ("of", "then") and () in entries:
            yield f"`{key}` holds an empty list"
        for each in (entries, *(entry for entry in entries if isinstance(entry, tuple))):
            words = [word for entry in each for word in (entry.skills if isinstance(entry, Way) else [entry])]
            repeated = [word for word in words if isinstance(word, str) and words.count(word) > 1]
            if repeated and key not in MAY_REPEAT:
                yield f"`{key}` has {repeated[0]!r} twice"


_fields_of = cache(structs.fields)


class _Proofreader:
    def __init__(self, content: Content) -> None:
        self.content = content
        self.traits = {*content.traits, *SKILLS}

    def faults(self) -> Faults:
        content = self.content
        for kind in ("cards", "footers", "locations", "scenarios", "adventures", "characters", "roles"):
            for key, item in getattr(content, kind).items():
                yield from (f"{kind}.{key}: {fault}" for fault in self._item(key, item))
        yield from (f"campaign: {fault}" for fault in self._item("campaign", content.campaign))
        yield from self._path()

    def _item(self, key: str, item: object) -> Faults:
        yield from self._words(item)
        if isinstance(item, Card):
            yield from self._card(item)
        if isinstance(item, Location):
            yield from self._location(item)
        if isinstance(item, Story):
            yield from unknown(
                "", "loot card", item.reward.loot, [key for key, c in self.content.cards.items() if c.loot]
            )
            if item.reward.ship_class not in {None, *(card.ship_class for card in self.content.cards.values())}:
                yield f"there is no ship of class {item.reward.ship_class}"
        if isinstance(item, Scenario):
            yield from self._scenario(key, item)
        if isinstance(item, Character):
            yield from self._character(item)
            yield from self._feats(key, None)
        if item is (role := self.content.roles.get(key)) and role:
            yield from unknown("", "character", [role.character], self.content.characters)
            if role.character in self.content.characters:
                yield from self._feats(role.character, key)

    def _words(self, item: object) -> Faults:
        content = self.content
        for part in parts_of(item, Struct):
            yield from _lists(part)
            match part:
                case Formula(each=str(), per="counter" | "plunder"):
                    yield f"`each` cannot be dice for the {part.per}, which has no limit"
                case do.Forbid(actions=(), cards=None) | do.AddTrait(all=(), one_of=(), of_paid=False):
                    yield f"`{part.__struct_config__.tag}` is given nothing to work on"
                case do.ChangeDamage(type=None, irreducible=False, buries=False):
                    yield "`change_damage` is given nothing to change"
                case Feat(hand_size=None, proficiency=None, patches=()):
                    yield "a box gives a `hand_size`, a `proficiency` or `patches`"
                case do.May(then=(), cost=None) | do.If(then=()):
                    yield f"`{part.__struct_config__.tag}` needs a `then`"
                case Filter():
                    yield from unknown("", "trait", part.traits, self.traits)
                    yield from unknown("", "trait or type", part.without, self.traits.union(get_args(Kind)))
                    yield from unknown("", "card", part.ids, content.cards)
                case Condition():
                    if not all(inner.parts for inner in (*(part.any_of or ()), *filter(None, [part.unless]))):
                        yield "a condition under `any` or `not` is empty"
                    yield from unknown("", "trait", part.traits or (), self.traits)
                    yield from unknown("", "location", part.at or (), content.locations)
                case Way() if "combat" in part.skills and len(part.skills) > 1:
                    yield "`combat` stands alone among a check's skills"
                case do.AddTrait():
                    yield from unknown("", "trait", part.all + part.one_of, self.traits)
                case do.Immune():
                    yield from unknown("", "trait", part.traits, self.traits)
                case do.BuildLocation():
                    yield from unknown("", "location", [part.location], content.locations)
                case do.Summon() if not any(content.matches(card, part.card) for card in content.cards):
                    yield "it summons what no card is"
                case Power():
                    yield from self._power(part)

    def _power(self, power: Power) -> Faults:
        if power.mode == "must" and (power.cost or power.extra):
            yield "a `must` power has no cost"
        for word in sorted(power.words, key=lambda word: word.__name__):
            misplaced = power.when not in WINDOWS.get(word, (power.when,))
            if misplaced or (power.when == "always" and word not in STANDING):
                yield f"`{word.__struct_config__.tag}` does nothing at `{power.when}`"

    def _card(self, card: Card) -> Faults:
        yield from unknown("", "trait", card.traits, self.traits)
        yield from unknown("", "footer", card.footers, self.content.footers)
        if (card.type in ("henchman", "villain")) != (card.subtype is not None):
            yield "henchmen and villains have a subtype, and nothing else has"
        if (card.type == "ship") != (card.ship_class is not None and bool(card.repair)):
            yield "ships have a class and a repair check, and nothing else has"
        if card.is_boon and not card.loot and not card.check:
            yield "a boon that is not loot needs a check to acquire"
        if card.type == "spell" and card.recharge is None:
            yield "a spell needs a recharge check"
        if card.is_boon and card.powers and not card.footers and all(power.mode == "must" for power in card.powers):
            yield 'none of its `powers` can be played (to mend it, give one `mode = "play"` and a `cost`)'
        if not card.is_boon and any(power.mode == "play" for power in card.powers):
            yield "only boons are played"

    def _location(self, location: Location) -> Faults:
        for task in location.to_close:
            if sum(map(bool, (task.check, task.cost, task.summon, task.do))) != 1:
                yield "a way to close gives one of `check`, `cost`, `summon` and `do`"

    def _scenario(self, key: str, scenario: Scenario) -> Faults:
        content = self.content
        for kind, named in (("villain", scenario.villains), ("henchman", scenario.henchmen)):
            yield from unknown("", kind, named, [name for name, card in content.cards.items() if card.type == kind])
        places = [place for group in scenario.locations for place in group]
        yield from unknown("", "location", places, content.locations)
        yield from (f"it lists {place!r} twice" for place, count in Counter(places).items() if count > 1)
        if scenario.anchor not in (None, *scenario.locations[0]):
            yield f"its anchor {scenario.anchor!r} is not among the locations of every party"
        if not scenario.henchmen:
            yield "it needs a henchman"
        elif last := content.cards.get(scenario.henchmen[-1]):
            needed = len(places) - len(scenario.villains) - len(scenario.henchmen) + 1
            if last.copies < needed:
                yield f"a full party needs {needed} copies of {scenario.henchmen[-1]!r}"
        if scenario.goal.villains_banished and not scenario.villains:
            yield "with no villain, it needs another goal"
        if key not in content.story:
            yield "no adventure lists it (to mend it, add it to the `scenarios` of an adventure)"
            return
        used = [content.cards.get(card) for card in scenario.villains + scenario.henchmen]
        for item in (*used, *map(content.locations.get, places)):
            if item and item.deck > content.adventure_of(key).number:
                yield f"{item.name.en} is of deck {item.deck}, which is not in the box yet"

    def _character(self, character: Character) -> Faults:
        cards = self.content.cards
        if set(character.dice) != set(ABILITIES):
            yield "a character has a die for each of the six abilities"
        if character.skill_feats.keys() != character.dice.keys():
            yield "`skill_feats` gives each ability its number of boxes, even 0"
        if character.card_list.keys() != set(BOON_TYPES) or character.card_feats.keys() != set(BOON_TYPES):
            yield "`card_list` and `card_feats` give each type of boon a number, even 0"
        yield from unknown("", "card", character.suggested, cards)
        deck = [cards[card] for card in character.suggested if card in cards]
        if Counter(card.type for card in deck) != Counter(character.card_list):
            yield "the suggested deck does not match the card list"
        yield from (f"{card.name.en} is suggested but is not Basic" for card in deck if BASIC not in card.traits)

    def _feats(self, character: str, role: str | None) -> Faults:
        content = self.content
        powers = content.characters[character].powers | (content.roles[role].powers if role else {})
        yield from (f"the power {key!r} has no name" for key, power in powers.items() if not power.name)
        rows = power_rows(content, character, role)
        for key in powers:
            changing = [row for row in rows.values() if any(each.power == key for box in row for each in box.patches)]
            if prod(len(row) + 1 for row in changing) > MOST_STATES:
                yield f"boxes can leave the power {key!r} in over {MOST_STATES} states (to mend it, use fewer rows)"
        for row, boxes in rows.items():
            for patch in (patch for feat in boxes for patch in feat.patches):
                yield from unknown("", "power", [patch.power], powers)
                try:
                    powers[patch.power] = patched(powers[patch.power], patch)
                except (LookupError, TypeError, ValueError) as error:
                    yield f"a box of the row {row!r} does not fit {patch.power!r}: {error}"
                else:
                    yield from self._words(powers[patch.power])
        yield from (f"no box switches on {key!r}" for key, power in powers.items() if power.off)

    def _path(self) -> Faults:
        content = self.content
        ships = [key for key, card in content.cards.items() if card.type == "ship"]
        yield from unknown("campaign", "ship", [content.campaign.first_ship], ships)
        adventures = [(f"adventures.{key}", adventure) for key, adventure in content.adventures.items()]
        for where, adventure in adventures:
            yield from unknown(where, "scenario", adventure.scenarios, content.scenarios)
            if not adventure.scenarios:
                yield f"{where}.scenarios: an adventure needs a scenario"
        yield from twice("the scenario", ((where, key) for where, each in adventures for key in each.scenarios))
        yield from twice("the number", ((f"{where}.number", each.number) for where, each in adventures))
