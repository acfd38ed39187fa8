"""The content as people read it, and the names that messages use for it."""

from typing import Any

from app.engine import Catalogue, Wording
from app.engine.phrasing import capitalised
from app.games.rum_and_bones import text
from app.games.rum_and_bones.board import DEPLOY_POINT, GANGPLANK, OFF_DECK, Zone
from app.games.rum_and_bones.content import MERCENARY, Attack, Content, HeroCard, Prize, Reaction, Skill, TideCard
from app.games.rum_and_bones.reactions import STANDING_ANSWERS, setting_name
from app.games.rum_and_bones.state import hero_id

Item = dict[str, Any]
_KINDS = {OFF_DECK: "off_deck", GANGPLANK: "gangplank", DEPLOY_POINT: "deploy_point"}


def catalogue(content: Content, wording: Wording) -> Catalogue:
    language = wording.language
    return {
        "boards": [_board(content, wording)],
        "factions": [
            {
                "id": name,
                "name": faction.name[language],
                "origin": faction.origin,
                "side": side,
                "short_name": faction.short_name[language],
                "ship": faction.ship[language],
                "own_five": list(content.own_five(name).values()),
            }
            for side, (name, faction) in enumerate(content.factions.items())
        ],
        "heroes": [_hero(name, hero, wording) for name, hero in content.heroes.items()],
        "cards": [_card(name, card, wording) for name, card in content.cards.items()],
        "objectives": [_prize(name, prize, wording) for name, prize in content.objectives.items()],
        "creatures": [_prize(name, prize, wording) for name, prize in content.creatures.items()],
    }


def _board(content: Content, wording: Wording) -> Item:
    board, objectives = content.board, _objectives_by_zone(content)
    zones = [
        {
            "id": zone,
            "column": column,
            "row": row,
            "kind": _KINDS.get(board.marks[zone], "deck"),
            "ship": board.ships.get(zone),
            "rail": zone in board.rails,
            "objective": objectives.get(zone),
        }
        for zone, (column, row) in board.places.items()
    ]
    size = {"columns": len(board.rows[0].split()), "rows": len(board.rows)}
    return {
        "id": "ships",
        "name": wording.say("board"),
        "origin": "original",
        **size,
        "zones": zones,
        "lanes": board.lanes,
    }


def _objectives_by_zone(content: Content) -> dict[Zone, str]:
    return {zone: name for zones in content.objective_zones for name, zone in zones.items()}


def _hero(name: str, hero: HeroCard, wording: Wording) -> Item:
    return {
        "id": name,
        "name": hero.name[wording.language],
        "origin": hero.origin,
        "short_name": hero.short_name[wording.language],
        "faction": hero.faction,
        "role": hero.role,
        "hp": hero.hp,
        "skills": [_skill(skill_id, hero, skill, wording) for skill_id, skill in hero.skills.items()],
    }


def _skill(name: str, hero: HeroCard, skill: Skill, wording: Wording) -> Item:
    return {
        "id": name,
        "name": skill.name[wording.language],
        "kind": type(skill).__name__.lower(),
        "cost": skill.cost,
        "text": text.skill_text(hero, skill, wording),
        "dice": skill.dice if isinstance(skill, Attack) else None,
        "hit_on": skill.hit_on if isinstance(skill, Attack) else None,
        "range": skill.range,
    }


def _card(name: str, card: TideCard, wording: Wording) -> Item:
    return {
        "id": name,
        "name": card.name[wording.language],
        "origin": card.origin,
        "deck": card.deck,
        "copies": card.copies,
        "symbols": card.symbols,
        "when": card.when,
        "condition": wording.say(f"moment.{card.when}"),
        "text": text.card_text(card, wording),
        "verbs": [effect.verb for effect in card.effects],
    }


def _prize(name: str, prize: Prize, wording: Wording) -> Item:
    weapon = prize.attack
    return {
        "id": name,
        "name": prize.name[wording.language],
        "origin": prize.origin,
        "hp": prize.hp,
        "points": prize.points,
        "coins": prize.coins,
        "bonus": text.bonus_text(prize.bonus, wording),
        "attack": {"dice": weapon.dice, "hit_on": weapon.hit_on, "range": weapon.range} if weapon else None,
    }


def names(content: Content, wording: Wording) -> dict[str, str]:
    language = wording.language
    named = {f"side.{side}": faction.short_name[language] for side, faction in enumerate(content.factions.values())}
    named |= {f"card.{name}": card.name[language] for name, card in content.cards.items()}
    named |= {f"prize.{name}": prize.in_a_sentence[language] for name, prize in content.prizes.items()}
    named |= {f"creature.{name}": capitalised(named[f"prize.{name}"]) for name in content.creatures}
    for name, hero in content.heroes.items():
        named |= _hero_names(content, name, hero, wording)
    return named | _zone_names(content, wording)


def _hero_names(content: Content, name: str, hero: HeroCard, wording: Wording) -> dict[str, str]:
    language = wording.language
    short_name = hero.short_name[language]
    # Both sides may have hired the same mercenary.
    named = {
        f"hero.{hero_id(name, side)}": wording.say("hired", name=short_name, side=faction.short_name[language])
        if hero.faction == MERCENARY
        else short_name
        for side, faction in enumerate(content.factions.values())
    }
    named[f"recruit.{name}"] = hero.name[language]
    for skill_id, skill in hero.skills.items():
        named[f"skill.{skill_id}"] = skill.name[language]
        if isinstance(skill, Attack) and skill.then:
            named[f"follow_up.{skill_id}"] = text.follow_up_text(hero, skill.then, wording)
        if isinstance(skill, Reaction):
            setting = f"setting.{setting_name(skill_id)}"
            named[setting] = wording.say("standing", hero=short_name, skill=skill.name[language])
            named |= {f"{setting}.{choice}": wording.say(f"standing.{choice}") for choice in STANDING_ANSWERS}
    return named


def _zone_names(content: Content, wording: Wording) -> dict[str, str]:
    """Plain deck has only its coordinates. `point.<zone>` is the short name of a deployment point."""
    board = content.board
    named = {f"zone.{zone}": zone for zone in board.marks}
    for zone, name in _objectives_by_zone(content).items():
        objective = content.objectives[name].in_a_sentence[wording.language]
        named[f"zone.{zone}"] = wording.say("place.objective", objective=objective, zone=zone)
    for lane, plank in enumerate(board.gangplanks):
        named[f"zone.{plank}"] = wording.say("place.gangplank", lane=lane)
        for points in board.deploy_points:
            named[f"zone.{points[lane]}"] = wording.say("place.deploy_point", lane=lane, zone=points[lane])
            named[f"point.{points[lane]}"] = wording.say(f"place.in_lane.{lane}")
    return named
