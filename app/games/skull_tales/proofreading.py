"""What the shape of the content cannot say: that every name leads somewhere, and that every tile can be crossed."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from math import factorial, prod
from typing import get_args

from app.engine.proofreading import Faults, twice, unknown
from app.games.skull_tales.adventure.board import Board, door_id
from app.games.skull_tales.adventure.state import PlacedTile
from app.games.skull_tales.content import Content
from app.games.skull_tales.schema import effects as do
from app.games.skull_tales.schema.chapters import Chapter, Task, Trigger
from app.games.skull_tales.schema.sheets import IGNORABLE, CardSheet, EnemySkill, Gifts, Line
from app.games.skull_tales.schema.tiles import lay_out

LONGEST_SIDE = 12
MOST_SECRETS = 600
"""The bot weighs each way in which a chapter's secret counters may have fallen."""


def _riders(lines: Iterable[Line]) -> do.Effects:
    return tuple(effect for line in lines for order in line.orders for effect in order.rider)


def _effects_by_item(content: Content) -> Iterator[tuple[str, do.Effects]]:
    gifted: dict[str, Mapping[str, Gifts]] = {
        "skills": content.skills,
        "cards": content.cards,
        "spells": content.spells,
    }
    for kind, items in gifted.items():
        yield from ((f"{kind}.{key}", power.effects) for key, item in items.items() for power in item.powers)
    yield from ((f"cards.{key}", card.weapon.on_critical) for key, card in content.cards.items() if card.weapon)
    yield from ((f"spells.{key}", spell.effects) for key, spell in content.spells.items())
    yield from ((f"events.{key}", card.effects) for key, card in content.events.items())
    for key, sheet in content.enemies.items():
        yield (
            f"enemies.{key}",
            sheet.melee.on_hit + (sheet.ranged.on_hit if sheet.ranged else ()) + _riders(sheet.behaviour),
        )
    for key, chapter in content.chapters.items():
        yield from ((f"chapters.{key}.triggers.{name}", each.effects) for name, each in chapter.triggers.items())
        yield from ((f"chapters.{key}.tasks.{name}", each.effects) for name, each in chapter.tasks.items())
        yield from ((f"chapters.{key}.foes.{name}", _riders(foe.behaviour)) for name, foe in chapter.foes.items())


def effects_in(content: Content) -> Iterator[tuple[str, do.AnyEffect]]:
    """Every effect, with the item that has it."""
    return ((where, effect) for where, effects in _effects_by_item(content) for effect in do.flatten(effects))


def _die_table(where: str, rows: Iterable[Iterable[int]]) -> Faults:
    if sorted(face for rolls in rows for face in rolls) != [1, 2, 3, 4, 5, 6]:
        yield f"{where}: the rolls must cover 1 to 6, once each"


def faults_in(content: Content) -> list[str]:
    faults = [fault for key in content.tiles for fault in _tile(content, key)]
    faults += (fault for key, chapter in content.chapters.items() for fault in _chapter(content, key, chapter))
    faults += _sheets(content)
    faults += (fault for key, card in content.cards.items() for fault in _card(content, f"cards.{key}", card))
    faults += (fault for where, effect in effects_in(content) for fault in _effect(content, where, effect))
    choices = [(where, effect) for where, effect in effects_in(content) if isinstance(effect, do.Choice)]
    faults += twice("the branch id", ((where, branch.id) for where, choice in choices for branch in choice.between))
    chapters = [(f"chapters.{key}", chapter) for key, chapter in content.chapters.items()]
    faults += twice("the foe id", ((where, foe) for where, chapter in chapters for foe in chapter.foes))
    faults += twice("the chapter number", ((f"{where}.number", chapter.number) for where, chapter in chapters))
    if content.chapter_numbered(1) is None:
        faults.append("chapters: a campaign begins with the chapter whose `number` is 1")
    return faults


def _tile(content: Content, key: str) -> Faults:
    try:
        layout = lay_out(content.tiles[key])
    except ValueError as error:
        yield f"tiles.{key}.map: {error}"
        return
    if max(layout.width, layout.height) > LONGEST_SIDE:
        yield f"tiles.{key}.map: it is {layout.width} by {layout.height} (to mend it, keep to {LONGEST_SIDE} a side)"
        return
    board = Board(content, [PlacedTile(key, 0, 0)], [door_id(door) for door in layout.doors])
    exits = [way.square for way in board.exits]
    if not exits or any(board.terrain[square] not in ("floor", "water") for square in exits):
        yield f"tiles.{key}.map: it needs an exit, and every exit must be on floor or water"
        return
    if cut_off := [square for square in board.adjacent if square not in board.distances(exits[0])]:
        lost = next((square for square in exits if square in cut_off), None)
        what = f"the exit at {lost}" if lost else f"square {cut_off[0]}"
        yield (
            f"tiles.{key}.map: {what} cannot be reached from the exit at {exits[0]} "
            "(to mend it, open a wall or put a door `D` in it; squares count from 0,0 at the top left)"
        )
    for square, cells in board.cells.items():
        (left, top), (right, bottom) = min(cells), max(cells)
        if board.is_roof(square) and len(cells) != (right - left + 1) * (bottom - top + 1):
            yield f"tiles.{key}.map: the roof at {square} is not a rectangle"
        if sum(not set(cells).isdisjoint(area.cells) for area in layout.areas) > 1:
            yield f"tiles.{key}.map: the {board.terrain[square]} at {square} lies in two rooms or streets"
    if any(board.terrain[square] not in ("floor", "water") for sides in board.doors.values() for square in sides):
        yield f"tiles.{key}.map: a door needs floor or water on both sides"


def _enemy_skills(content: Content, where: str, skills: Iterable[EnemySkill]) -> Faults:
    ignorable = [*IGNORABLE, *get_args(do.Family), *content.cards, *content.skills, *content.spells]
    for skill in skills:
        yield from unknown(
            where, f"object of {skill.skill}", skill.what, ignorable if skill.skill == "ignore" else ("melee", "ranged")
        )


def _sheets(content: Content) -> Faults:
    for key, pirate in content.pirates.items():
        yield from unknown(f"pirates.{key}", "skill", pirate.skills, content.skills)
        yield from unknown(f"pirates.{key}", "card", pirate.equipment, content.cards)
    for key, ally in content.allies.items():
        yield from unknown(f"allies.{key}", "skill", ally.skills, content.skills)
        yield from unknown(f"allies.{key}", "pirate", [None if ally.summoned else key], content.pirates)
    for kind, sheets in (("pirates", content.pirates), ("allies", content.allies)):
        for key, sheet in sheets.items():
            yield from twice("the skill", ((f"{kind}.{key}", skill) for skill in sheet.skills))
    for key, enemy in content.enemies.items():
        yield from _die_table(f"enemies.{key}.behaviour", (line.rolls for line in enemy.behaviour))
        yield from _enemy_skills(content, f"enemies.{key}", enemy.skills + enemy.second_skills)
        sought = (order.to for line in enemy.behaviour for order in line.orders)
        yield from unknown(f"enemies.{key}", "kind of square", sought, ("edge", "water"))


def _card(content: Content, where: str, card: CardSheet) -> Faults:
    yield from unknown(where, "pirate", [card.exclusive], content.pirates)
    paid_for = all(power.when == "draw" or (power.when == "use" and power.cost) for power in card.powers)
    if card.deck == "search" and (
        card.weapon or card.bonuses or card.knacks or card.hands or card.worn or not paid_for
    ):
        yield f"{where}: a Search card is secret, so it can only act when it is drawn, or used for 1 AP or more"
    if card.bad and card.deck != "search":
        yield f"{where}: only a Search card acts when it is drawn"
    if card.weapon and not (card.hands or card.worn):
        yield f"{where}: a weapon is held in a hand or worn"


def _effect(content: Content, where: str, effect: do.AnyEffect) -> Faults:
    in_chapter = where.startswith("chapters.") and where.split(".")[2] != "foes"
    match effect:
        case do.Story() if not in_chapter:
            yield f"{where}: only a chapter's triggers and tasks may `{type(effect).__name__.lower()}`"
        case do.Draw():
            yield from unknown(
                where,
                f"{effect.deck} card",
                [effect.card],
                [key for key, card in content.cards.items() if card.deck == effect.deck],
            )
        case do.Ambush() if not in_chapter:
            yield from unknown(where, "enemy", [effect.enemy], content.enemies)
        case do.Summon():
            yield from unknown(
                where, "summoned ally", [effect.ally], [key for key, ally in content.allies.items() if ally.summoned]
            )
        case do.Choice() if len(effect.between) < 2 or (in_chapter and not all(each.label for each in effect.between)):
            yield f"{where}: a choice needs two branches and, in a chapter, a label on each"
        case do.Flag() if effect.amount < 0 and not _happens_once(content, where):
            yield f"{where}: what can be repeated may not move the flag back, or an adventure might never end"


def _happens_once(content: Content, where: str) -> bool:
    """ST-231."""
    match where.split("."):
        case ["cards", key]:
            card = content.cards[key]
            return card.deck == "search" or (
                all(power.limit == "adventure" for power in card.powers) and not card.weapon
            )
        case ["chapters", key, "triggers", name]:
            return not content.chapters[key].triggers[name].repeats
        case ["chapters", key, "tasks", name]:
            return not content.chapters[key].tasks[name].repeats
    return False


def _chapter(content: Content, key: str, chapter: Chapter) -> Faults:
    where = f"chapters.{key}"
    scripts: list[Trigger | Task] = [*chapter.triggers.values(), *chapter.tasks.values()]
    effects = [effect for script in scripts for effect in do.flatten(script.effects)]
    known: dict[str, Collection[str]] = {
        "tile": content.tiles,
        "place": [*chapter.places, *content.tiles],
        "pile": chapter.piles,
        "class of enemy": content.enemies,
        "enemy": [*content.enemies, *chapter.foes],
        "foe": chapter.foes,
        "objective": chapter.objectives,
        "object": [name for name, objective in chapter.objectives.items() if objective.card],
        "objective card": [name for name, card in content.cards.items() if card.deck == "objective"],
        "counter": chapter.counters,
        "gauge or counter": [*do.GAUGES, *chapter.counters],
        "episode": chapter.episodes,
        "note": {effect.note for effect in effects if isinstance(effect, do.Note)},
        "role": {effect.role for effect in effects if isinstance(effect, do.Appoint)},
    }
    for what, name in _names_used(chapter):
        yield from unknown(where, what, [name], known[what])
    subjects = [*known["enemy"], *chapter.objectives, *chapter.counters, *known["note"]]
    for name, trigger in chapter.triggers.items():
        yield from unknown(f"{where}.triggers.{name}", "enemy, objective, counter or note", [trigger.about], subjects)
    yield from twice("the class", ((f"{where}.enemies", kind) for kind in chapter.enemies))
    if "adventure" not in chapter.phases:
        yield f"{where}.phases: every chapter has the `adventure`"
    yield from _secrets_kept(where, chapter, effects)
    yield from _die_table(f"{where}.spawns", (row.rolls for row in chapter.spawns))
    for name, foe in chapter.foes.items():
        yield from _enemy_skills(content, f"{where}.foes.{name}", foe.skills)
        if foe.behaviour:
            yield from _die_table(f"{where}.foes.{name}.behaviour", (line.rolls for line in foe.behaviour))
    for name, objective in chapter.objectives.items():
        if (objective.kind == "object") != (objective.card is not None):
            yield f"{where}.objectives.{name}: an object has a card, and nothing else does"
    for name, place in chapter.places.items():
        if place.tile in content.tiles and not any(_tile(content, place.tile)):
            signs = lay_out(content.tiles[place.tile]).signs
            free = [f"{x},{y}" for (x, y), sign in signs.items() if sign not in "#2345"]
            yield from unknown(f"{where}.places.{name}", "free square", place.squares, free)
    start = chapter.places[chapter.start].tile if chapter.start in chapter.places else chapter.start
    yield from unknown(f"{where}.start", "start tile", [start], [each.tile for each in chapter.start_tiles])
    listed = [each.tile for each in chapter.start_tiles] + [
        tile for pile in chapter.piles.values() for tile in pile.tiles
    ]
    yield from twice("the tile", ((where, tile) for tile in listed))


def _public_checks(chapter: Chapter) -> Iterator[do.AnyCheck]:
    """Those whose result shows in a view or a prompt."""
    for goal in (*chapter.goals.values(), *filter(None, [chapter.go_on])):
        yield from goal.checks + goal.shown_if
    for task in chapter.tasks.values():
        yield from task.only_if
        yield from (check for need in task.needs for check in need.checks)
    yield from (check for hint in chapter.hints.values() for check in hint.checks)
    yield from (check for foe in chapter.foes.values() for check in foe.harmed_only_if)
    yield from (check for place in chapter.places.values() for check in place.shown_if)
    yield from (check for counter in chapter.counters.values() for check in counter.shown_if)


def _secrets_kept(where: str, chapter: Chapter, effects: Collection[do.AnyEffect]) -> Faults:
    dealt = {counter for effect in effects if isinstance(effect, do.Deal) for counter in effect.counters}
    hidden = [name for name, counter in chapter.counters.items() if not counter.name]
    ways = prod(factorial(len(each.counters)) for each in effects if isinstance(each, do.Deal))
    ways *= prod(each.roll or 1 for each in effects if isinstance(each, do.Count) and each.counter in hidden)
    if ways > MOST_SECRETS:
        yield f"{where}: its secret counters can fall in over {MOST_SECRETS} ways (to mend it, deal or roll fewer)"
    for check in _public_checks(chapter):
        if isinstance(check, do.Plays) or (isinstance(check, do.Gauge) and dealt & {check.of, check.same_as}):
            secret = check.role if isinstance(check, do.Plays) else check.of
            yield f"{where}: only a trigger, a gate or an `if` may check the secret {secret!r}: all would see it"


Names = Iterator[tuple[str, str | None]]

FIELDS = {"tile": "tile", "at": "place", "pile": "pile", "foe": "foe", "enemy": "enemy", "objective": "objective",
          "counter": "counter", "of": "gauge or counter", "same_as": "gauge or counter", "episode": "episode",
          "per_enemy_at": "place", "note": "note", "role": "role"}  # fmt: skip
"""What the fields of effects, checks and bands name."""


def _named_by(thing: object) -> Names:
    if not isinstance(thing, do.Peek):
        yield from ((what, getattr(thing, field, None)) for field, what in FIELDS.items())
    match thing:
        case do.Send():
            yield "place", thing.to
        case do.Lure():
            yield from (("place", thing.to), ("place", thing.otherwise))
        case do.Deal():
            yield from (("counter", counter) for counter in thing.counters)
        case do.Markers():
            yield from (("tile", tile) for tile in thing.tiles)
        case do.Spawn():
            yield from (name for band in thing.bands for name in _named_by(band))
        case do.If():
            yield from (name for check in thing.checks for name in _named_by(check))


def _names_used(chapter: Chapter) -> Names:
    piles, foes = chapter.piles.values(), chapter.foes.values()
    tiles = [*chapter.required, *chapter.leads, *(tile for pile in piles for tile in pile.tiles + pile.among)]
    yield from (("tile", tile) for tile in tiles)
    yield from (("pile", pile) for pile in chapter.leads.values())
    yield from (("place", place) for place in (chapter.start, *chapter.locked, *chapter.open, *chapter.garrisons))
    yield from (
        ("place", order.to)
        for foe in foes
        for line in foe.behaviour
        for order in line.orders
        if order.to not in ("edge", "water")
    )
    yield from (("class of enemy", kind) for kind in (*chapter.enemies, *(foe.like for foe in foes)))
    yield from (("object", foe.carries) for foe in foes)
    yield from (("place", place) for foe in foes for place in foe.route)
    yield from (("objective card", objective.card) for objective in chapter.objectives.values())
    yield from (("episode", getattr(chapter.endings, result)) for result in ("total", "partial", "failed"))
    yield from (("enemy", chapter.stray), ("objective", chapter.captaincy))

    scripts: list[Trigger | Task] = [*chapter.triggers.values(), *chapter.tasks.values()]
    things: list[object] = [*chapter.start_tiles, *chapter.places.values(), *scripts]
    things += [band for row in chapter.spawns for bands in row.by_compass for band in bands]
    things += [band for bands in chapter.garrisons.values() for band in bands]
    things += [*_public_checks(chapter), *chapter.counters.values(), *chapter.gates.values()]
    things += [check for gate in chapter.gates.values() for checks in gate.open_if for check in checks]
    for script in scripts:
        things += [*script.only_if, *do.flatten(script.effects)]
    yield from (name for thing in things for name in _named_by(thing))
