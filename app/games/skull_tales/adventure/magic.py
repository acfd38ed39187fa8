"""Spells and the magic track (ST-033 to ST-037)."""

from app.engine import Option, Prompt, Rule
from app.games.skull_tales.adventure import effects, powers
from app.games.skull_tales.adventure.figures import figure_with, pirates, who, whom
from app.games.skull_tales.adventure.menu import Action, Menu, pay
from app.games.skull_tales.adventure.scenes import Scene
from app.games.skull_tales.adventure.state import Character
from app.games.skull_tales.adventure.traits import skills_of
from app.games.skull_tales.memo import remembered
from app.games.skull_tales.schema.effects import Summon
from app.games.skull_tales.schema.sheets import Spell
from app.games.skull_tales.state import Table, World


def spellbook(world: World, character: Character) -> dict[str, Spell]:
    """Every spell of its schools, whatever the level."""
    return _spells_of(world, character) if character.role == "pirate" else {}


@remembered(by=lambda world, pirate: (world.content, pirate.type, *pirate.skills))
def _spells_of(world: World, pirate: Character) -> dict[str, Spell]:
    schools = [school for skill in skills_of(world, pirate) if (school := world.content.skills[skill].school)]
    return {key: spell for key, spell in world.content.spells.items() if spell.school in schools}


def why_not(world: World, caster: Character, key: str) -> str | None:
    spell = world.content.spells[key]
    if spell.level > max(world.content.skills[skill].magic for skill in skills_of(world, caster)):
        return "level"
    if key in caster.track:
        return "recovering"
    if key == caster.totem:
        return "active"
    summoned = [effect.ally for effect in spell.effects if isinstance(effect, Summon)]
    standing = any(other.seat == caster.seat and other.type in summoned for other in world.state.adventure.characters)
    return "summoned" if standing else None


def _options(world: World, caster: Character, key: str, spell: Spell) -> list[Option]:
    return [
        powers.aimed(Option("cast", spell=key, target=target.id if target else "none"), target, spell=key)
        for target in powers.aims(world, caster, spell.aim, spell.range)
    ]


def offer(menu: Menu) -> None:
    for key, spell in spellbook(menu.table, menu.character).items():
        reason = why_not(menu.table, menu.character, key)
        if spell.any_time and not reason:
            for option in _options(menu.table, menu.character, key, spell):
                menu.offer_free(option)
        elif menu.allows("cast", spell.cost, reason, spell=key):
            options = _options(menu.table, menu.character, key, spell)
            for option in options:
                menu.offer(option, spell.cost)
            if not options:
                menu.bar("cast", "no_target", spell=key)


def asides(table: Table, active: Character) -> list[Prompt]:
    """ST-035: the spells that other pirates may slip in, holding nobody up."""
    prompts = []
    for caster in pirates(table):
        if caster is not active and caster.square and not (caster.ko or caster.stunned):
            options = [
                option.showing(cost=0, pay="free")
                for key, spell in spellbook(table, caster).items()
                if spell.any_time and not why_not(table, caster, key)
                for option in _options(table, caster, key, spell)
            ]
            prompts += [Prompt(caster.seat, "aside", options, who(caster), optional=True)] * bool(options)
    return prompts


def _put_on_track(table: Table, caster: Character, key: str) -> None:
    recovery = table.content.spells[key].recovery
    if recovery is not None:
        caster.track[key] = recovery


def cast(table: Table, caster: Character, option: Option) -> Rule[None]:
    key = option["spell"]
    spell = table.content.spells[key]
    target = None if option["target"] == "none" else figure_with(table, option["target"])
    if option["pay"] != "free":
        pay(table, caster, option)
    aimed = target is not None and target is not caster
    table.tell("cast", "ST-033", **who(caster), **whom(target or caster), aimed=aimed, spell=key)
    if spell.totem:
        if caster.totem:
            _put_on_track(table, caster, caster.totem)
        caster.totem = key
    else:
        _put_on_track(table, caster, key)
    yield from effects.resolve(table, spell.effects, Scene(f"spell.{key}", caster, target, by=caster))


def advance_track(table: Table, caster: Character) -> None:
    """ST-034: cards on 0 return first, then the others move down."""
    if back := [key for key, space in caster.track.items() if space == 0]:
        table.tell("spells.back", "ST-034", **who(caster), spells=back)
    caster.track = {key: space - 1 for key, space in caster.track.items() if space > 0}


ACTIONS: dict[str, Action] = {"cast": cast}
