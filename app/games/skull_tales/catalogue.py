"""The content for people to read, and the templates that come from it."""

from collections.abc import Mapping
from typing import Any

from msgspec import to_builtins

from app.engine import Catalogue, Wording
from app.games.skull_tales.adventure.profiles import read_sheet
from app.games.skull_tales.adventure.state import PlacedTile
from app.games.skull_tales.adventure.tile_view import tile_view
from app.games.skull_tales.content import Content
from app.games.skull_tales.port import catalogue as port
from app.games.skull_tales.proofreading import effects_in
from app.games.skull_tales.schema.chapters import Chapter, Foe
from app.games.skull_tales.schema.effects import Choice
from app.games.skull_tales.schema.sheets import CardSheet, CharacterSheet, EnemySheet, EnemySkill, Item
from app.games.skull_tales.text import Scribe
from app.games.skull_tales.voyage import catalogue as sea

Fields = dict[str, Any]


def names(content: Content, wording: Wording) -> dict[str, str]:
    language, scribe = wording.language, Scribe(content, wording)
    kinds: dict[str, Mapping[str, Item]] = {
        "pirate": content.pirates,
        "ally": content.allies,
        "enemy": content.enemies,
        "skill": content.skills,
        "card": content.cards,
        "spell": content.spells,
        "event_card": content.events,
        "tile": content.tiles,
        "chapter": content.chapters,
    }
    found = {f"{kind}.{key}": item.name[language] for kind, items in kinds.items() for key, item in items.items()}
    found |= {f"card.{key}.text": scribe.card(card) for key, card in content.cards.items()}
    found |= {f"skill.{key}.text": scribe.skill(skill) for key, skill in content.skills.items()}
    found |= {f"spell.{key}.text": scribe.spell(spell) for key, spell in content.spells.items()}
    found |= {f"event_card.{key}.text": scribe.event(card) for key, card in content.events.items()}
    found |= {f"event_scope.{key}": scribe.scope(card) for key, card in content.events.items()}

    tables = {f"enemy.{key}": sheet.behaviour for key, sheet in content.enemies.items()}
    for key, chapter in content.chapters.items():
        found |= {f"chapter.{key}.{path}": text[language].strip() for path, text in chapter.texts() if text}
        found[f"options.chapter.{chapter.number}"] = f"{chapter.number}. {chapter.name[language]}"
        found |= {f"foe.{name}": foe.name[language] for name, foe in chapter.foes.items()}
        tables |= {f"foe.{name}": foe.behaviour for name, foe in chapter.foes.items()}
    for sheet, lines in tables.items():
        found |= {f"{sheet}.line.{index}": line.name[language] for index, line in enumerate(lines)}
    for _, effect in effects_in(content):
        if isinstance(effect, Choice):
            found |= {f"branch.{branch.id}": scribe.branch_label(branch) for branch in effect.between}
    found |= port.names(content, wording)
    return found | sea.names(content, wording)


def _stats(sheet: CharacterSheet, *more: str) -> dict[str, int]:
    written = to_builtins(sheet)
    return {name: written[name] for name in ("life", "melee", "ranged", "str", "agi", "int", "per", "cha", *more)}


def _sort(card: CardSheet) -> str:
    """Which picture suits a card."""
    if card.weapon:
        return card.weapon.family
    sorts = {
        "objective": card.deck == "objective",
        "relic": card.deck == "legendary",
        "trap": card.bad,
        "treasure": card.treasure,
        "worn": card.worn,
        "potion": card.size == "half",
    }
    return next((sort for sort, fits in sorts.items() if fits), "tool")


def _card(scribe: Scribe, card: CardSheet) -> Fields:
    fields = ("deck", "copies", "price", "hands", "worn", "size", "exclusive", "coins", "prestige")
    arms = ("family", "melee", "ranged", "range", "shots", "thrown", "blast")
    weapon = {name: getattr(card.weapon, name) for name in arms} if card.weapon else None
    return {name: getattr(card, name) for name in fields} | {
        "sort": _sort(card),
        "weapon": weapon,
        "text": scribe.card(card),
    }


def _enemy(scribe: Scribe, sheet: EnemySheet, foe: Foe | None = None, chapter: Chapter | None = None) -> Fields:
    wording = scribe.wording
    first, second = read_sheet(sheet, foe, False, False), read_sheet(sheet, foe, True, True)
    places = {
        key: place.name[wording.language] for key, place in (chapter.places if chapter else {}).items() if place.name
    }

    def skills(listed: tuple[EnemySkill, ...]) -> list[Fields]:
        return [
            {"id": each.skill, "name": wording.say(f"enemy_skill.{each.skill}"), "text": scribe.enemy_skill(each)}
            for each in listed
        ]

    return {
        "type": sheet.breed,
        "figures": sheet.figures,
        "stats": {name: [value, second.stats[name]] for name, value in first.stats.items()},
        "skills": skills(first.skills),
        "second_skills": skills(sheet.second_skills),
        "notes": scribe.enemy_notes(sheet),
        "behaviour": [
            {"rolls": list(line.rolls), "name": line.name[wording.language], "text": scribe.line(line, places)}
            for line in first.behaviour
        ],
    }


def catalogue(content: Content, wording: Wording) -> Catalogue:
    language, scribe = wording.language, Scribe(content, wording)

    def entry(key: str, item: Item, **fields: Any) -> Fields:
        flavour = item.flavour[language] if item.flavour else None
        return {"id": key, "name": item.name[language], "origin": item.origin, "flavour": flavour, **fields}

    return {
        **port.catalogue(content, wording),
        **sea.catalogue(content, wording),
        "pirates": [
            entry(key, each, known_as=each.known_as, stats=_stats(each, "ap", "destiny"), skills=list(each.skills))
            | {"class": each.calling, "equipment": list(each.equipment), "salary": each.salary}
            for key, each in content.pirates.items()
        ],
        "allies": [
            entry(
                key,
                each,
                stats=_stats(each, "move", "melee_damage", "ranged_damage", "range"),
                skills=list(each.skills),
            )
            | {"salary": each.salary, "prestige_cost": each.prestige_cost, "summoned": each.summoned}
            for key, each in content.allies.items()
        ],
        "skills": [
            entry(key, each, tier=each.tier, text=scribe.skill(each), at_sea=bool(each.at_sea))
            | {"class": each.calling}
            for key, each in content.skills.items()
        ],
        "enemies": [entry(key, each, **_enemy(scribe, each)) for key, each in content.enemies.items()],
        "foes": [
            entry(key, Item(name=foe.name, origin=chapter.origin), like=foe.like)
            | _enemy(scribe, content.enemies[foe.like], foe, chapter)
            for chapter in content.chapters.values()
            for key, foe in chapter.foes.items()
        ],
        "cards": [
            entry(key, each, staple=key in content.tariff.staples, **_card(scribe, each))
            for key, each in content.cards.items()
        ],
        "spells": [
            entry(key, each, school=each.school, level=each.level, cost=each.cost, recovery=each.recovery)
            | {"totem": each.totem, "text": scribe.spell(each)}
            for key, each in content.spells.items()
        ],
        "events": [
            entry(key, each, copies=each.copies, tiles=list(each.tiles), text=scribe.event(each))
            for key, each in content.events.items()
        ],
        "tiles": [
            entry(key, each, setting=each.setting, layout=to_builtins(tile_view(content, PlacedTile(key, 0, 0))))
            for key, each in content.tiles.items()
        ],
        "chapters": [
            entry(key, each, number=each.number, summary=each.summary[language], flag=each.flag)
            for key, each in content.chapters.items()
        ],
    }
