"""The chapter at work: its triggers, episodes, objectives and special actions."""

from collections.abc import Iterable
from functools import lru_cache

from app.engine import Barred, Message, Option, Rule
from app.games.skull_tales.adventure import effects
from app.games.skull_tales.adventure.board import board_of
from app.games.skull_tales.adventure.checks import all_hold, holders_of
from app.games.skull_tales.adventure.figures import chapter_of, in_play, party, square_of, who, within_reach
from app.games.skull_tales.adventure.inventory import new_card, receive
from app.games.skull_tales.adventure.menu import Action, Menu, pay
from app.games.skull_tales.adventure.places import squares_of
from app.games.skull_tales.adventure.scenes import Scene
from app.games.skull_tales.adventure.state import Card, Character, Corpse, Reading, Square
from app.games.skull_tales.schema.chapters import Chapter, Trigger, When
from app.games.skull_tales.state import Table, World

EVERY_TILE = "*"
"""The key of `Adventure.leads` for a tile with no pile of its own."""


def worded(world: World, *path: str) -> Message:
    """One of the chapter's own texts."""
    return Message(".".join(["chapter", world.state.adventure.chapter, *path]))


def lead_of(world: World, tile: str) -> str:
    """The pile that a tile's exits draw from."""
    leads = world.state.adventure.leads
    return leads.get(tile, leads.get(EVERY_TILE, ""))


# Triggers


@lru_cache(maxsize=512)
def _triggers(chapter: Chapter, when: When) -> list[tuple[str, Trigger]]:
    return [(key, each) for key, each in chapter.triggers.items() if each.when == when]


def _pending(world: World, when: When) -> list[tuple[str, Trigger]]:
    fired = world.state.adventure.fired
    return [(key, each) for key, each in _triggers(chapter_of(world), when) if key not in fired]


def _matches(
    world: World, trigger: Trigger, you: Character | None, square: Square | None, about: Iterable[str | None]
) -> bool:
    return (
        (trigger.at is None or square in squares_of(world, trigger.at))
        and (trigger.about is None or trigger.about in about)
        and all_hold(world, trigger.only_if, you)
    )


def awaits(world: World, when: When, you: Character) -> bool:
    return any(_matches(world, trigger, you, you.square, ()) for _, trigger in _pending(world, when))


def awaits_loot(world: World, corpse: Corpse) -> bool:
    return any(trigger.about and trigger.about in (corpse.foe, corpse.type) for _, trigger in _pending(world, "loot"))


def fire(
    table: Table,
    when: When,
    you: Character | None = None,
    *,
    square: Square | None = None,
    about: tuple[str | None, ...] = (),
) -> Rule[bool]:
    """Resolve the chapter's triggers for something that has just happened, and return whether there was any.

    They are picked before any is resolved, so that one cannot set off the next by what it changes.
    """
    adventure = table.state.adventure
    square = square or (you.square if you else None)
    triggers = [(key, each) for key, each in _pending(table, when) if _matches(table, each, you, square, about)]
    adventure.fired += [key for key, trigger in triggers if not trigger.repeats]
    for _, trigger in triggers:
        table.reveal()
        yield from effects.resolve(table, trigger.effects, _scene(table, you))
    return bool(triggers)


def _scene(world: World, you: Character | None) -> Scene:
    you = you if you and in_play(world, you) else None
    among: list[Character] | None = [] if world.state.adventure.stage == "set_up" else None
    return Scene(f"chapter.{world.state.adventure.chapter}", you, among=among)


# Episodes and objectives


def episode_texts(world: World, episode: str) -> tuple[Message, Message, Message | None]:
    lesson = worded(world, "episode", episode, "lesson") if chapter_of(world).episodes[episode].lesson else None
    return worded(world, "episode", episode, "title"), worded(world, "episode", episode, "text"), lesson


def read(table: Table, episode: str, only_to: int | None = None) -> None:
    table.reveal()
    journal = table.state.adventure.journal
    journal += [Reading(episode, only_to)] * (Reading(episode, only_to) not in journal)
    title, text, lesson = episode_texts(table, episode)
    params = {"episode": episode, "title": title, "text": text, "lesson": lesson}
    if only_to is None:
        table.tell("episode", "ST-110", **params)
    else:
        table.whisper([only_to], "episode", "ST-110", **params)


def objective_name(world: World, objective: str) -> Message:
    return worded(world, "objective", objective)


def award(table: Table, character: Character, objective: str) -> Rule[None]:
    """ST-206, ST-207: only an object takes a slot."""
    if holders_of(table, objective):
        return
    if kind := chapter_of(table).objectives[objective].card:
        yield from receive(table, character, new_card(table, kind))
    else:
        character.objectives.append(objective)
    yield from _achieve(table, character, objective)


def hand_over_npcs(table: Table, leaver: Character) -> None:
    """ST-207: whoever followed a character that is gone for good follows the nearest other, a conscious one first."""
    board, square = board_of(table), square_of(table, leaver)
    others = [each for each in party(table) if each is not leaver]
    heir = min(others, key=lambda each: (each.ko, board.range(square, square_of(table, each))), default=None)
    for objective in leaver.objectives:
        if heir and chapter_of(table).objectives[objective].kind == "npc":
            heir.objectives.append(objective)
            table.tell("objective.follows", "ST-207", **who(heir), name=objective_name(table, objective))


def note_object(table: Table, character: Character, card: Card) -> Rule[None]:
    """An object objective is achieved when it is first picked up."""
    for key, objective in chapter_of(table).objectives.items():
        if objective.card == card.kind and key not in table.state.adventure.achieved:
            yield from _achieve(table, character, key)


def _achieve(table: Table, character: Character, objective: str) -> Rule[None]:
    achieved = table.state.adventure.achieved
    achieved += [objective] * (objective not in achieved)
    table.tell("objective", "ST-206", **who(character), objective=objective, name=objective_name(table, objective))
    yield from fire(table, "objective", character, about=(objective,))


# Special actions


def is_done(world: World, task: str) -> bool:
    return f"task.{task}" in world.state.adventure.fired


def offer(menu: Menu) -> None:
    table, character = menu.table, menu.character
    reach = within_reach(table, character)
    for key, task in chapter_of(table).tasks.items():
        place = squares_of(table, task.at) if task.at else frozenset()
        near = [square for square in reach if square in place]
        if (task.at and not near) or is_done(table, key) or not all_hold(table, task.only_if, character):
            continue
        option = Option("task", task=key).showing(name=worded(table, "task", key))
        if near:
            option.at(square=near[0])
        lacking = [rank for rank, need in enumerate(task.needs) if not all_hold(table, need.checks, character)]
        if lacking:
            reason = worded(table, "task", key, "needs", str(lacking[0]))
            menu.barred.append(Barred(option["name"], reason, option.target))
        else:
            menu.offer(option, task.cost, menu.threatened if task.unengaged else None)


def _task(table: Table, character: Character, option: Option) -> Rule[None]:
    pay(table, character, option)
    task = chapter_of(table).tasks[option["task"]]
    if not task.repeats:
        table.state.adventure.fired.append(f"task.{option['task']}")
    table.tell("task", "ST-005", **who(character), name=option["name"], square=square_of(table, character))
    yield from effects.resolve(table, task.effects, _scene(table, character))


ACTIONS: dict[str, Action] = {"task": _task}
