"""The content for people to read, and the templates that come from it."""

from collections.abc import Mapping
from itertools import product, takewhile
from typing import Any

from app.engine import Catalogue, Wording
from app.games.skull_and_shackles.content import Content
from app.games.skull_and_shackles.feats import power_rows, talents
from app.games.skull_and_shackles.schema.cards import Card, Character, Feat, Location, Named, Scenario, Story, Task
from app.games.skull_and_shackles.schema.words import SKILLS, Condition, Formula, Way, Ways
from app.games.skull_and_shackles.sheets import MOST_CHARACTERS
from app.games.skull_and_shackles.text import Scribe

Fields = dict[str, Any]


def names(content: Content, wording: Wording) -> dict[str, str]:
    kinds: dict[str, Mapping[str, Named]] = {
        "card": content.cards,
        "location": content.locations,
        "character": content.characters,
        "role": content.roles,
        "scenario": content.scenarios,
        "adventure": content.adventures,
    }
    language = wording.language
    found = {f"{kind}.{key}": item.name[language] for kind, items in kinds.items() for key, item in items.items()}
    found |= {f"trait.{skill}": wording.say(f"skill.{skill}") for skill in SKILLS}
    return found | {f"trait.{key}": name[language] for key, name in content.traits.items()}


def catalogue(content: Content, wording: Wording) -> Catalogue:
    scribe = Scribe(content, wording)

    def entry(key: str, item: Named) -> Fields:
        flavour = item.flavour[wording.language] if item.flavour else None
        picture = {"picture": item.picture, "tint": item.tint}
        return {"id": key, "name": item.name[wording.language], "origin": item.origin, "flavour": flavour, **picture}

    cards = content.cards.items()
    return {
        "cards": [entry(key, card) | _card(scribe, key, card) for key, card in cards if card.type != "ship"],
        "ships": [entry(key, card) | _ship(scribe, key, card) for key, card in cards if card.type == "ship"],
        "locations": [entry(key, each) | _location(scribe, each) for key, each in content.locations.items()],
        "characters": [entry(key, each) | _character(scribe, key, each) for key, each in content.characters.items()],
        "roles": [
            entry(key, role) | {"character": role.character} | _powers_section(scribe, role.character, key)
            for key, role in content.roles.items()
        ],
        "scenarios": [
            entry(key, content.scenarios[key]) | _scenario(scribe, key, number)
            for number, key in enumerate(content.story, 1)
        ],
        "adventures": [
            entry(key, each)
            | _story(scribe, each)
            | _rules(scribe, each)
            | {"number": each.number, "scenarios": list(each.scenarios)}
            for key, each in sorted(content.adventures.items(), key=lambda pair: pair[1].number)
        ],
        "campaigns": [
            entry("campaign", content.campaign)
            | _story(scribe, content.campaign)
            | _rules(scribe, content.campaign)
            | {"adventures": list(dict.fromkeys(content.story.values()))}
        ],
    }


def _way(way: Way) -> Fields:
    """A difficulty that grows shows its printed part; the text says the rest."""
    printed = way.difficulty.base if isinstance(way.difficulty, Formula) else way.difficulty
    return {"skills": list(way.skills), "difficulty": printed}


def _stages(*stages: Ways) -> list[list[Fields]]:
    return [[_way(way) for way in ways] for ways in stages if ways]


def _face(scribe: Scribe, card: Card) -> Fields:
    check = {"check": _stages(card.check, *card.then), "check_text": scribe.checks(card)}
    return {"type": card.type, "deck": card.deck, "copies": card.copies, "traits": list(card.traits), **check}


def _card(scribe: Scribe, key: str, card: Card) -> Fields:
    return _face(scribe, card) | {"counts_as": card.subtype or card.type, "loot": card.loot, "text": scribe.card(key)}


def _ship(scribe: Scribe, key: str, card: Card) -> Fields:
    return _face(scribe, card) | {
        "class": card.ship_class,
        "repair": _stages(card.repair),
        "repair_text": scribe.ways(card.repair),
        "encountering": scribe.card(key),
        "commanding": scribe.paragraphs(card.commanding),
        "wrecked": scribe.paragraphs(card.wrecked),
    }


def _growing_tasks(content: Content, location: Location) -> dict[int, tuple[Task, ...]]:
    """Its ways to close in each adventure, unless they are simply as printed."""
    numbers = (adventure.number for adventure in content.adventures.values())
    settled = {number: tuple(task.in_adventure(number) for task in location.to_close) for number in numbers}
    return {number: tasks for number, tasks in settled.items() if tasks != location.to_close}


def _location(scribe: Scribe, location: Location) -> Fields:
    """`to_close_in` has the requirement by adventure number, where it depends on that."""
    return {
        "deck": location.deck,
        "list": dict(location.cards),
        "here": scribe.paragraphs(location.powers, "location"),
        "to_close": scribe.to_close(location.to_close),
        "to_close_in": {
            str(number): scribe.to_close(tasks) for number, tasks in _growing_tasks(scribe.content, location).items()
        },
        "when_closed": scribe.paragraphs(location.when_closed, "location"),
    }


def _story(scribe: Scribe, story: Story) -> Fields:
    return {"text": scribe.paragraphs(story.powers), "reward": scribe.reward(story.reward)}


def _rules(scribe: Scribe, story: Story) -> Fields:
    """Each power with the party sizes and the first adventure that it concerns, so that a table shows only its own."""
    rules = []
    for power in story.powers:
        only = power.condition or Condition()
        sizes = [only.characters_at_least or 1, only.characters_at_most or MOST_CHARACTERS]
        rules.append({"text": scribe.power(power), "characters": sizes, "from_adventure": only.adventure_at_least or 0})
    return {"rules": rules}


def _scenario(scribe: Scribe, key: str, number: int) -> Fields:
    scenario: Scenario = scribe.content.scenarios[key]
    groups = enumerate(scenario.locations, 1)
    return _story(scribe, scenario) | {
        "adventure": scribe.content.story[key],
        "number": number,
        "briefing": scenario.flavour[scribe.language] if scenario.flavour else "",
        "goal": scribe.goal(scenario),
        "counter": scenario.counter[scribe.language] if scenario.counter else None,
        "villains": list(scenario.villains),
        "henchmen": list(scenario.henchmen),
        "locations": [{"id": place, "characters": size} for size, group in groups for place in group],
        "anchor": scenario.anchor,
    }


def _character(scribe: Scribe, key: str, character: Character) -> Fields:
    section = _powers_section(scribe, key, None)
    return section | {
        "calling": character.calling[scribe.language],
        "skills": [
            {"id": each, "die": die, "boxes": character.skill_feats[each]} for each, die in character.dice.items()
        ],
        "derived": [{"id": skill, "from": each.base, "bonus": each.plus} for skill, each in character.derived.items()],
        "hand_size": character.hand_size,
        "proficiencies": list(character.proficiencies),
        "favored": list(character.favored),
        "card_list": [
            {"type": kind, "count": count, "boxes": character.card_feats.get(kind, 0)}
            for kind, count in character.card_list.items()
        ],
        "deck": list(character.suggested),
        "roles": [name for name, role in scribe.content.roles.items() if role.character == key],
        "text": [scribe.power(power) for power in character.powers.values() if not power.off],
    }


def _patched_by(boxes: tuple[Feat, ...]) -> list[str]:
    return list(dict.fromkeys(patch.power for feat in boxes for patch in feat.patches))


def _powers_section(scribe: Scribe, character: str, role: str | None) -> Fields:
    """Each power's text for every way of ticking the rows that change it, and each row's boxes."""
    content = scribe.content
    rows = power_rows(content, character, role)
    printed = content.characters[character].powers | (content.roles[role].powers if role else {})
    powers: list[Fields] = []
    for key, power in printed.items():
        changing = [row for row, boxes in rows.items() if key in _patched_by(boxes)]
        texts = {}
        for counts in product(*(range(len(rows[row]) + 1) for row in changing)):
            now = talents(content, character, role, dict(zip(changing, counts, strict=True))).powers.get(key)
            texts[",".join(map(str, counts))] = scribe.power(now) if now else ""
        name = power.name[scribe.language] if power.name else key
        powers.append({"id": key, "name": name, "rows": changing, "texts": texts})
    named = {row: power["name"] for power in reversed(powers) for row in power["rows"]}
    lines = [_row(scribe, character, role, row) | {"name": named.get(row)} for row in rows]
    return {"powers": powers, "power_rows": lines}


def _row(scribe: Scribe, character: str, role: str | None, row: str) -> Fields:
    boxes = power_rows(scribe.content, character, role)[row]
    texts = [row_text(scribe, character, role, row, ticked) for ticked in range(len(boxes) + 1)]
    labels = [_box_label(scribe, character, role, row, index) for index in range(len(boxes))]
    return {"id": row, "powers": _patched_by(boxes), "boxes": labels, "texts": texts}


def row_text(scribe: Scribe, character: str, role: str | None, row: str, ticked: int) -> str:
    """What a row says with so many of its boxes ticked, and no other; empty if it does nothing yet."""
    boxes = power_rows(scribe.content, character, role)[row]
    now = talents(scribe.content, character, role, {row: ticked})
    lines = [scribe.power(now.powers[key]) for key in _patched_by(boxes) if key in now.powers]
    if any(feat.hand_size for feat in boxes):
        lines.append(scribe.sentence(scribe.say("hand_size", size=now.hand_size)))
    for name in scribe.names("proficiency", (feat.proficiency for feat in boxes[:ticked] if feat.proficiency)):
        lines.append(scribe.sentence(scribe.say("proficiency", name=name)))
    return " ".join(lines)


def _in_common(one: list[str], other: list[str]) -> int:
    """How many words two phrases start with alike."""
    return len(list(takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False))))


def _box_label(scribe: Scribe, character: str, role: str | None, row: str, index: int) -> str:
    """A few words for a box: the power that it switches on, or what it changes in the text."""
    feat = power_rows(scribe.content, character, role)[row][index]
    if feat.label:
        return feat.label[scribe.language]
    if feat.hand_size:
        return str(feat.hand_size)
    if feat.proficiency:
        return scribe.names("proficiency", [feat.proficiency])[0]
    key = feat.patches[0].power
    before, after = (talents(scribe.content, character, role, {row: n}).powers.get(key) for n in (index, index + 1))
    if before is None or after is None:
        return after.name[scribe.language] if after and after.name else key
    old, new = (scribe.power(power).removesuffix(".").split(" ") for power in (before, after))
    bare_old, bare_new = ([word.strip(",;:\u00a0") for word in words] for words in (old, new))
    start = _in_common(bare_old, bare_new)
    end = len(new) - _in_common(bare_old[start:][::-1], bare_new[start:][::-1])
    # A box that only takes words away is named by those that closed the gap.
    changed = new[start:end] or new[max(start - 2, 0) : start + 1]
    return " ".join(changed).strip(",;:\u00a0")
