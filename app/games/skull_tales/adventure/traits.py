"""What a figure is worth once its skills, cards, injuries and spells are counted."""

from collections.abc import Hashable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct, msgpack

from app.games.skull_tales.adventure.figures import tile_of
from app.games.skull_tales.adventure.profiles import profile_of
from app.games.skull_tales.adventure.state import Boon, Card, Character, Enemy, Figure, Turn
from app.games.skull_tales.content import Content
from app.games.skull_tales.memo import remembered
from app.games.skull_tales.schema.effects import Bonus, Knack, Occasion
from app.games.skull_tales.schema.sheets import AllySheet, CardSheet, Gifts, PirateSheet
from app.games.skull_tales.state import World

LOWEST_INJURED_TRAIT = 2


class Source(Struct, frozen=True, gc=False):
    """Something that a figure benefits from. `key` is the template of its name, such as `skill.fencing`."""

    key: str
    gifts: Gifts | Boon
    card: Card | None = None

    @property
    def id(self) -> str:
        return self.key.partition(".")[2]


def sheet_of(world: World, character: Character) -> PirateSheet | AllySheet:
    return world.content.pirates[character.type] if character.role == "pirate" else world.content.allies[character.type]


def skills_of(world: World, character: Character) -> list[str]:
    return list(dict.fromkeys([*sheet_of(world, character).skills, *character.skills]))


def may_use(character: Character, sheet: CardSheet) -> bool:
    """ST-029. An ally's own limits are elsewhere (ST-169, ST-170)."""
    return sheet.exclusive is None or (character.role == "pirate" and sheet.exclusive == character.type)


def _is_ready(pirate: Character, card: Card, sheet: CardSheet) -> bool:
    return sheet.deck != "search" and (not sheet.hands or card.id in pirate.hands.values()) and may_use(pirate, sheet)


def ready_cards(world: World, pirate: Character) -> list[Source]:
    """The public cards that are worn, in hand, or need no hand."""
    if pirate.role != "pirate":
        return []
    return [
        Source(f"card.{card.kind}", sheet, card)
        for card in pirate.cards
        if _is_ready(pirate, card, sheet := world.content.cards[card.kind])
    ]


def totems_over(world: World, character: Character) -> tuple[str, ...]:
    totems: tuple[str, ...] = ()
    for caster in world.state.adventure.characters:
        if caster.totem and not caster.ko:
            spell = world.content.spells[caster.totem]
            together = caster.square and character.square and tile_of(world, caster) == tile_of(world, character)
            if caster is character or (spell.shared and together):
                totems += (caster.totem,)
    return totems


@lru_cache(maxsize=256)
def _learnt(
    content: Content, sheet: PirateSheet | AllySheet, skills: tuple[str, ...], permanents: tuple[str, ...]
) -> Sequence[Source]:
    known = [Source(f"skill.{skill}", content.skills[skill]) for skill in dict.fromkeys(sheet.skills + skills)]
    return known + [Source(f"permanent.{card}", content.permanents[card]) for card in permanents]


def sources(world: World, figure: Figure, weapon: Card | None = None) -> list[Source]:
    """A weapon only counts while it is the one being used."""
    found = [Source(boon.source, boon) for boon in figure.boons] if figure.boons else []
    if isinstance(figure, Character):
        content = world.content
        found += _learnt(content, sheet_of(world, figure), tuple(figure.skills), tuple(figure.permanents))
        for card in figure.cards if figure.role == "pirate" else ():
            sheet = content.cards[card.kind]
            if (card is weapon or not sheet.weapon) and _is_ready(figure, card, sheet):
                found.append(Source(f"card.{card.kind}", sheet, card))
        found += [Source(f"spell.{totem}", content.spells[totem]) for totem in totems_over(world, figure)]
    return found


class Talents(NamedTuple):
    """All of a figure's sources, added up."""

    stats: Mapping[str, int]
    knacks: frozenset[Knack]
    bonuses: Sequence[tuple[str, Bonus]]


def _make_up(world: World, figure: Figure, weapon: Card | None = None) -> Hashable:
    if isinstance(figure, Enemy):
        return world.content, *profile_of(world, figure).stats.values(), msgpack.encode(figure.boons)
    assert isinstance(figure, Character)
    body = (figure.role, figure.type, figure.skills, figure.trained, figure.injuries, figure.prostheses)
    kit = (figure.permanents, figure.cards, figure.hands, figure.boons, weapon)
    return world.content, msgpack.encode((body, kit)), totems_over(world, figure)


@remembered(by=_make_up)
def _talents(world: World, figure: Figure, weapon: Card | None = None) -> Talents:
    """A penalty never takes a value below 1."""
    found = sources(world, figure, weapon)
    given = [(source.key, bonus) for source in found for bonus in source.gifts.bonuses]
    if isinstance(figure, Character):
        values = _own_stats(world, figure)
    else:
        assert isinstance(figure, Enemy)
        values = dict(profile_of(world, figure).stats)
    for _, bonus in given:
        if values.get(bonus.add):
            values[bonus.add] = max(1, values[bonus.add] + bonus.amount)
    return Talents(values, frozenset(knack for source in found for knack in source.gifts.knacks), given)


def all_sources(world: World, character: Character) -> list[Source]:
    """With every weapon that is ready, whether or not it is being used."""
    return [source for source in sources(world, character) if source.card is None] + ready_cards(world, character)


def has_hook(world: World, pirate: Character) -> bool:
    return any("hook" in source.gifts.knacks for source in all_sources(world, pirate))


def has_knack(world: World, figure: Figure, knack: Knack, weapon: Card | None = None) -> bool:
    return knack in _talents(world, figure, weapon).knacks


def turn_of(world: World, figure: Figure) -> Turn | None:
    turn = world.state.adventure.turn
    return turn if turn and turn.character == figure.id else None


def has_unused(world: World, figure: Figure, knack: Knack) -> bool:
    """Of a knack that works once in its owner's turn."""
    turn = turn_of(world, figure)
    return turn is not None and knack not in turn.used and has_knack(world, figure, knack)


def bonuses(
    world: World, figure: Figure, occasion: Occasion, weapon: Card | None = None, against: Figure | None = None
) -> list[tuple[str, Bonus]]:
    """The bonuses that apply to a roll or an action, each with the name of its source."""
    given = [each for each in _talents(world, figure, weapon).bonuses if not each[1].on or occasion in each[1].on]
    if not given:
        return given
    arm = world.content.cards[weapon.kind].weapon if weapon else None
    turn = turn_of(world, figure)
    holds = {
        None: True,
        "first_hit": bool(turn and not turn.has_hit),
        "standing_still": bool(turn and not turn.moved),
        "from_hiding": figure.hidden,
    }
    return [
        (source, bonus)
        for source, bonus in given
        if (not bonus.arms or (arm and arm.family in bonus.arms))
        and holds[bonus.only]
        and not (isinstance(against, Enemy) and profile_of(world, against).ignores(source.partition(".")[2]))
    ]


def total(found: list[tuple[str, Bonus]], add: str) -> int:
    return sum(bonus.amount for _, bonus in found if bonus.add == add)


def action_cost(world: World, character: Character, occasion: Occasion, ap: int) -> int:
    return max(1, ap + total(bonuses(world, character, occasion), "cost"))


def _own_stats(world: World, character: Character) -> dict[str, int]:
    sheet = sheet_of(world, character)
    values = {
        "life": sheet.life,
        "ap": sheet.ap if isinstance(sheet, PirateSheet) else 0,
        "destiny": sheet.destiny if isinstance(sheet, PirateSheet) else 0,
        "move": sheet.move if isinstance(sheet, AllySheet) else 0,
        "melee": sheet.melee,
        "ranged": sheet.ranged,
        "str": sheet.strength,
        "agi": sheet.agility,
        "int": sheet.intelligence,
        "per": sheet.perception,
        "cha": sheet.charisma,
    }
    for trait in character.trained:
        values[trait] += 1
    for injury in character.injuries:
        limb = injury.partition("_")[2]
        fitted = world.content.prosthesis_for(injury) if injury in character.prostheses else None
        restored = world.content.prostheses[fitted].restores if fitted else None
        # ST-180, ST-182, SC-026.
        if limb == "leg" and restored != "ap":
            values["ap"] -= 1
        trait_lost = {"eye": "per", "leg": "agi"}.get(limb)
        if trait_lost and trait_lost != restored and values[trait_lost] > LOWEST_INJURED_TRAIT:
            values[trait_lost] -= 1
    return values


def _values(world: World, figure: Figure) -> Mapping[str, int]:
    if isinstance(figure, Enemy) and not figure.boons:
        return profile_of(world, figure).stats
    return _talents(world, figure).stats


def stats(world: World, figure: Figure) -> dict[str, int]:
    """A pirate's AP are those of an unwounded one."""
    return dict(_values(world, figure))


def stat(world: World, figure: Figure, name: str) -> int:
    """Enemies have no Perception and no Charisma: they test them with their Intelligence."""
    values = _values(world, figure)
    return values.get(name, values["int"])


def life_left(world: World, figure: Figure) -> int:
    return stat(world, figure, "life") - figure.damage


def is_slowed(world: World, character: Character) -> bool:
    """ST-149: a wounded pirate has 1 AP fewer."""
    return character.damage > 0 and wounds_slow(world, character)


def wounds_slow(world: World, character: Character) -> bool:
    return character.role == "pirate" and not has_knack(world, character, "grit")
