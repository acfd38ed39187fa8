"""The content for people to read, and the templates that come from it."""

from collections.abc import Mapping
from typing import Any, Protocol

from msgspec import to_builtins

from app.engine import Catalogue, Origin, Text, Wording
from app.engine.phrasing import sentences
from app.games.rook_islands.content import Content
from app.games.rook_islands.growth import TALENT_PRICES
from app.games.rook_islands.layout import read_layout
from app.games.rook_islands.mission.terrain import grid_of
from app.games.rook_islands.mission.view import chart
from app.games.rook_islands.schema.decks import StressEffect
from app.games.rook_islands.schema.effects import for_team
from app.games.rook_islands.schema.gear import Talent, Weapon
from app.games.rook_islands.schema.missions import USUAL_TEAM, Event, Mission
from app.games.rook_islands.schema.units import Act, UnitBoard
from app.games.rook_islands.text import gear, missions, units
from app.games.rook_islands.text.effects import effect_clauses, power_text
from app.games.rook_islands.text.scribe import Scribe, by_team

Fields = dict[str, Any]


class Named(Protocol):
    @property
    def name(self) -> Text: ...
    @property
    def origin(self) -> Origin: ...


def _stress_text(scribe: Scribe, effect: StressEffect) -> str:
    return sentences(*effect_clauses(scribe, effect.effects, "you", "you"))


def _whole_talent(scribe: Scribe, talent: Talent) -> str:
    text, mad = gear.talent_text(scribe, talent), gear.mad_text(scribe, talent)
    return scribe.say("with_madness", text=text, mad=mad) if mad else text


def names(content: Content, wording: Wording) -> dict[str, str]:
    language, scribe = wording.language, Scribe(content, wording)
    kinds: dict[str, Mapping[str, Named]] = {
        "character": content.characters,
        "board": content.units,
        "gear": {**content.weapons, **content.attachments, **content.items, **content.holders},
        "talent": content.talents,
        "loot": content.loot,
        "leaf": content.leaves,
        "trick": content.tricks,
        "stress": content.stress_effects,
        "anecdote": content.anecdotes,
        "place": content.exploration,
        "mission": content.missions,
    }
    found = {f"{kind}.{key}": item.name[language] for kind, items in kinds.items() for key, item in items.items()}
    found |= {f"gear.{key}.text": gear.weapon_summary(scribe, each) for key, each in content.weapons.items()}
    found |= {f"gear.{key}.text": gear.attachment_text(scribe, each) for key, each in content.attachments.items()}
    found |= {f"gear.{key}.text": power_text(scribe, each) for key, each in content.items.items()}
    found |= {f"gear.{key}.text": gear.holder_text(scribe, each) for key, each in content.holders.items()}
    found |= {f"talent.{key}.text": _whole_talent(scribe, each) for key, each in content.talents.items()}
    found |= {f"trick.{key}.text": units.trick_text(scribe, key) for key in content.tricks}
    found |= {f"stress.{key}.text": _stress_text(scribe, each) for key, each in content.stress_effects.items()}
    found |= {f"place.{key}.text": missions.place_text(scribe, each) for key, each in content.exploration.items()}
    found |= {f"zone.{key}": name[language] for plan in content.maps.values() for key, name in plan.zones.items()}
    for key, character in content.characters.items():
        found[f"impulse.{key}"] = character.impulse.name[language]
        found[f"impulse.{key}.text"] = power_text(scribe, character.impulse)
    for key, board in content.units.items():
        found |= {
            f"act.{key}.{at}": step.name[language] for at, step in enumerate(board.script) if isinstance(step, Act)
        }
    for key, mission in content.missions.items():
        found[f"options.mission.{mission.number}"] = f"{mission.number}. {mission.name[language]}"
        found |= {f"mission_event.{key}.{at}": event.name[language] for at, event in enumerate(mission.events)}
        for at, objective in enumerate(mission.objectives):
            found[f"objective.{key}.{at}"] = objective.name[language]
            found[f"objective.{key}.{at}.text"] = missions.objective_text(scribe, mission, objective)
    return found


def _picked(item: object, *fields: str) -> Fields:
    return {field: to_builtins(getattr(item, field)) for field in fields}


def _weapon(scribe: Scribe, weapon: Weapon) -> Fields:
    figures = ("family", "copies", "price", "hands", "pocket", "blade", "die", "rounds", "mp", "slots", "accepts")
    return _picked(weapon, *figures) | {
        "printed": not weapon.copies,
        "family_name": scribe.say(f"family.{weapon.family}"),
        "damage": by_team(weapon.damage),
        "modes": [
            _picked(mode, "kind", "damage", "targets") | {"die": mode.die or weapon.die} for mode in weapon.modes
        ],
        "text": gear.weapon_text(scribe, weapon),
        "summary": gear.weapon_summary(scribe, weapon),
    }


def _unit(scribe: Scribe, board: UnitBoard) -> Fields:
    cards = {card: scribe.content.weapons[card] for card in (*board.weapons, board.zoc_weapon) if card}
    return _picked(board, "kind", "side", "rank", "boss") | {
        "hp": by_team(board.hp),
        "shield": by_team(board.shield),
        "mp": by_team(board.mp),
        "weapons": [
            {"id": card, "name": weapon.name[scribe.language], "text": gear.weapon_summary(scribe, weapon)}
            | {"zoc": card == board.zoc_weapon}
            for card, weapon in cards.items()
        ],
        "script": [units.step_text(scribe, step, board) for step in board.script],
        "notes": units.board_notes(scribe, board),
    }


def _event(scribe: Scribe, mission: Mission, event: Event) -> Fields:
    places = read_layout(scribe.content.maps[mission.map], mission.overlay).places
    hexes = places.get(event.at or "", ())
    return _picked(event, "rounds", "every", "teams") | {
        "name": event.name[scribe.language],
        "when": missions.event_timing(scribe, mission, event),
        "text": missions.event_text(scribe, event, len(hexes)),
        "hexes": list(hexes),
        "trigger": {event.when.at: list(places.get(event.when.at, ()))} if event.when and event.when.at else {},
    }


def _set_up(content: Content, key: str) -> Fields:
    layout = grid_of(content, key).layout
    return _picked(layout, "tiles", "zip_lines") | {
        "prize": layout.marked("prize"),
        "units": [
            _picked(each, "unit", "teams") | {"hexes": list(layout.places[each.at])}
            for each in content.missions[key].units
        ],
    }


def _mission(scribe: Scribe, key: str, mission: Mission) -> Fields:
    language, plan = scribe.language, scribe.content.maps[mission.map]
    return _picked(mission, "number", "anecdotes") | {
        "briefing": mission.briefing[language],
        "hint": mission.hint[language] if mission.hint else None,
        "ending": mission.ending[language],
        "map": plan.name[language],
        "scenery": plan.scenery,
        "zones": {zone: name[language] for zone, name in plan.zones.items()},
        "chart": to_builtins(chart(scribe.content, key)),
        "set_up": _set_up(scribe.content, key),
        "last_round": by_team(mission.last_round),
        "rules": missions.special_rules(scribe, mission),
        "objectives": [
            {"name": each.name[language], "text": missions.objective_text(scribe, mission, each)}
            | _picked(each, "xp", "money", "weapon")
            for each in mission.objectives
        ],
        "events": [_event(scribe, mission, event) for event in mission.events],
        "kits": [{"id": kit} | _picked(each, "weapons", "talents", "holders") for kit, each in mission.kits.items()],
    }


def _map(content: Content, key: str) -> Fields:
    """Its ground is in the chart of a mission played on it, and is sent again only if there is none."""
    plan = content.maps[key]
    layout = read_layout(plan)
    mission = next((name for name, each in content.missions.items() if each.map == key), None)
    found = {"mission": mission, "tiles": layout.tiles, "zip_lines": layout.zip_lines}
    if mission:
        return found
    bare = {"starts": [], "supplies": [], "anecdote_hexes": {}, "palisades": sorted(layout.palisades)}
    return found | {"chart": bare | _picked(layout, "ground", "areas", "zones", "arrows") | {"scenery": plan.scenery}}


def catalogue(content: Content, wording: Wording) -> Catalogue:
    language, scribe = wording.language, Scribe(content, wording)

    def entry(key: str, item: Named, *copied: str, **fields: Any) -> Fields:
        return {"id": key, "name": item.name[language], "origin": item.origin, **_picked(item, *copied), **fields}

    place_figures = ("kind", "secret", "gold", "die", "xp", "money", "leaves", "hp", "mp")
    return {
        "characters": [
            entry(key, each, "hp", "mp", about=each.about[language])
            | {"impulse": {"name": each.impulse.name[language], "text": power_text(scribe, each.impulse)}}
            for key, each in content.characters.items()
        ],
        "weapons": [entry(key, each, **_weapon(scribe, each)) for key, each in content.weapons.items()],
        "attachments": [
            entry(key, each, "copies", "price", text=gear.attachment_text(scribe, each))
            | {"fits": [card for card, weapon in content.weapons.items() if key in weapon.accepts]}
            for key, each in content.attachments.items()
        ],
        "items": [
            entry(key, each, "copies", "price", "recipe", potion=bool(each.recipe), text=power_text(scribe, each))
            for key, each in content.items.items()
        ],
        "holders": [
            entry(key, each, "kind", "capacity", "hides", "copies", text=gear.holder_text(scribe, each))
            for key, each in content.holders.items()
        ],
        "talents": [
            entry(key, each, "tree", "level", "limit", price=TALENT_PRICES[each.level])
            | {"text": gear.talent_text(scribe, each), "mad_text": gear.mad_text(scribe, each)}
            for key, each in content.talents.items()
        ],
        "loot": [entry(key, each, "copies", text=gear.loot_text(scribe, each)) for key, each in content.loot.items()],
        "leaves": [entry(key, each, "copies") for key, each in content.leaves.items()],
        "units": [entry(key, each, **_unit(scribe, each)) for key, each in content.units.items()],
        "tricks": [entry(key, each, text=units.trick_text(scribe, key)) for key, each in content.tricks.items()],
        "stress_effects": [
            entry(key, each, text=_stress_text(scribe, each)) for key, each in content.stress_effects.items()
        ],
        "stress": [
            {"id": key, "name": " / ".join(content.stress_effects[band].name[language] for band in each.bands)}
            | _picked(each, "origin", "bands")
            for key, each in content.stress.items()
        ],
        "anecdotes": [
            entry(key, each, "part", "copies", text=missions.anecdote_text(scribe, each))
            for key, each in content.anecdotes.items()
        ],
        "exploration": [
            entry(key, each, *place_figures, text=missions.place_text(scribe, each))
            | {"hides": for_team(each.hides, USUAL_TEAM), "hides_by_team": by_team(each.hides)}
            for key, each in content.exploration.items()
        ],
        "maps": [entry(key, each, **_map(content, key)) for key, each in content.maps.items()],
        "missions": [entry(key, each, **_mission(scribe, key, each)) for key, each in content.missions.items()],
    }
