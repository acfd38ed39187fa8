"""The sea's content for people to read, and the templates that come from it."""

from collections.abc import Mapping
from typing import Any

from app.engine import Catalogue, Wording
from app.engine.phrasing import sentences
from app.games.skull_tales.content import Content
from app.games.skull_tales.schema.sheets import Item
from app.games.skull_tales.schema.voyage import Dilemma
from app.games.skull_tales.voyage.text import SeaScribe


def _kinds(content: Content) -> dict[str, Mapping[str, Item]]:
    return {
        "sea_tile": content.sea_tiles,
        "weather": content.weathers,
        "station": content.stations,
        "boarding_action": content.boarding_actions,
        "sea_enemy": content.sea_enemies,
        "voyage_event": content.voyage_events,
        "upgrade": content.upgrades,
        "shot": content.shots,
    }


def names(content: Content, wording: Wording) -> dict[str, str]:
    language, scribe = wording.language, SeaScribe(content, wording)
    found = {
        f"{kind}.{key}": item.name[language] for kind, items in _kinds(content).items() for key, item in items.items()
    }
    for key, tile in content.sea_tiles.items():
        found |= {f"island.{key}.{letter}": name[language] for letter, name in tile.islands.items()}
    found |= {f"upgrade.{key}.text": sentences(*scribe.gifts(each.at_sea)) for key, each in content.upgrades.items()}
    found |= {f"shot.{key}.text": scribe.shot(shot) for key, shot in content.shots.items()}
    for key, card in content.voyage_events.items():
        found[f"voyage_event.{key}.text"] = sentences(scribe.effects(card.effects))
        for dilemma in (effect for effect in card.effects if isinstance(effect, Dilemma)):
            for index, course in enumerate(dilemma.between):
                found[f"voyage_event.{key}.{index}"] = course.label[language]
                found[f"voyage_event.{key}.{index}.text"] = scribe.course(course)
    return found


def catalogue(content: Content, wording: Wording) -> Catalogue:
    language, scribe = wording.language, SeaScribe(content, wording)

    def entry(key: str, item: Item, *copied: str, **more: Any) -> dict[str, Any]:
        flavour = item.flavour[language] if item.flavour else None
        head = {"id": key, "name": item.name[language], "origin": item.origin, "flavour": flavour}
        return head | {name: getattr(item, name) for name in copied} | more

    enemy_fields = ("colours", "copies", "stance", "speed", "defence", "hull", "guns", "range", "parties", "prestige")
    return {
        "sea_tiles": [
            entry(key, each, rows=["".join(row) for row in each.rows]) for key, each in content.sea_tiles.items()
        ],
        "weathers": [
            entry(key, each, faces=list(each.faces), text=scribe.weather(each))
            for key, each in content.weathers.items()
        ],
        "stations": [
            entry(key, each, "duty", "trait", "difficulty", "groups", text=scribe.station(each))
            for key, each in content.stations.items()
        ],
        "boarding_actions": [
            entry(
                key, each, "does", "trait", "dice", "difficulty", "exposed", "amount", text=scribe.boarding_action(each)
            )
            for key, each in content.boarding_actions.items()
        ],
        "sea_enemies": [
            entry(key, each, *enemy_fields, "crosses_land", "from_chapter", prize=scribe.prize(each.prize))
            for key, each in content.sea_enemies.items()
        ],
        "voyage_events": [
            entry(key, each, "sort", "copies", text=sentences(scribe.effects(each.effects)))
            for key, each in content.voyage_events.items()
        ],
        "upgrades": [
            entry(key, each, "price", text=sentences(*scribe.gifts(each.at_sea)))
            for key, each in content.upgrades.items()
        ],
        "shots": [entry(key, each, "price", text=scribe.shot(each)) for key, each in content.shots.items()],
    }
