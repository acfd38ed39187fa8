"""The chapter as everyone sees it: its goals, marked places, counters and episodes, but none of its secrets."""

from collections.abc import Hashable
from functools import lru_cache

from msgspec import Struct

from app.engine import Message
from app.games.skull_tales.adventure import story
from app.games.skull_tales.adventure.board import board_of, in_reading_order
from app.games.skull_tales.adventure.checks import all_hold, gauge, headcount, holders_of
from app.games.skull_tales.adventure.figures import chapter_of
from app.games.skull_tales.adventure.places import squares_of
from app.games.skull_tales.adventure.state import Square
from app.games.skull_tales.identity import for_clients
from app.games.skull_tales.memo import remembered
from app.games.skull_tales.schema.chapters import Chapter, Goal, Place
from app.games.skull_tales.schema.effects import Flood, Gauge, Stands, flatten
from app.games.skull_tales.state import World


class PlaceView(Struct):
    id: str
    name: Message
    icon: str
    squares: list[Square]
    help: Message | None


class GoalView(Struct):
    id: str
    text: Message
    met: bool
    progress: tuple[int, int] | None


class ObjectiveView(Struct):
    id: str
    name: Message
    kind: str
    prestige: int
    coins: int
    achieved: bool
    holder: str | None


class CounterView(Struct):
    id: str
    name: Message
    value: int
    out_of: int | None
    sort: str
    icon: str
    help: Message | None
    square: Square | None


class EpisodeView(Struct):
    id: str
    title: Message
    text: Message
    lesson: Message | None


@lru_cache(maxsize=1024)
def _message(*path: str) -> Message:
    return for_clients(Message(".".join(path)))


def _text(world: World, *path: str) -> Message:
    return _message("chapter", world.state.adventure.chapter, *path)


def _is_marked(world: World, key: str, place: Place) -> bool:
    """Not while it lies in a room that nobody has opened, nor once all that could be done there has been."""
    if not (squares := squares_of(world, key)):
        return False
    area_of, opened = board_of(world).area_of, world.state.adventure.opened
    areas = [area_of[square] for square in squares if square in area_of]
    done = [story.is_done(world, name) for name, task in chapter_of(world).tasks.items() if task.at == key]
    spent = bool(done) and all(done) and not place.stays
    return not spent and any(not area.room or area.id in opened for area in areas)


def _landmarks_and_progress(world: World) -> Hashable:
    adventure = world.state.adventure
    return chapter_of(world), board_of(world), tuple(adventure.opened), tuple(adventure.fired)


@remembered(by=_landmarks_and_progress, size=64)
def _marked_places(world: World) -> list[PlaceView]:
    return [
        PlaceView(
            key,
            _text(world, "place", key),
            place.icon,
            in_reading_order(squares_of(world, key)),
            _text(world, "place", key, "help") if place.help else None,
        )
        for key, place in chapter_of(world).places.items()
        if place.name and _is_marked(world, key, place)
    ]


def places(world: World) -> list[PlaceView]:
    listed = chapter_of(world).places
    return [place for place in _marked_places(world) if all_hold(world, listed[place.id].shown_if)]


def _progress(world: World, goal: Goal) -> tuple[int, int] | None:
    counters = chapter_of(world).counters
    for check in goal.checks:
        if isinstance(check, Stands) and check.who == "everyone":
            return headcount(world, check.at)
        if isinstance(check, Gauge) and check.at_least and (check.of not in counters or counters[check.of].name):
            return min(gauge(world, check.of), check.at_least), check.at_least
    return None


def goal_view(world: World, key: str, goal: Goal) -> GoalView:
    return GoalView(key, _text(world, "goal", key), all_hold(world, goal.checks), _progress(world, goal))


def goals(world: World) -> list[GoalView]:
    listed = chapter_of(world).goals.items()
    return [goal_view(world, key, goal) for key, goal in listed if all_hold(world, goal.shown_if)]


def hint(world: World) -> Message | None:
    hints = {} if world.state.adventure.ending else chapter_of(world).hints
    return next((_text(world, "hint", key) for key, each in hints.items() if all_hold(world, each.checks)), None)


def objectives(world: World) -> list[ObjectiveView]:
    achieved = world.state.adventure.achieved
    return [
        ObjectiveView(
            key,
            _text(world, "objective", key),
            objective.kind,
            objective.prestige,
            objective.coins,
            achieved=key in achieved,
            holder=next((holder.id for holder in holders_of(world, key)), None) if key in achieved else None,
        )
        for key, objective in chapter_of(world).objectives.items()
    ]


def counters(world: World) -> list[CounterView]:
    return [
        CounterView(
            key,
            _text(world, "counter", key),
            gauge(world, key),
            counter.out_of,
            counter.sort,
            counter.icon,
            _text(world, "counter", key, "help") if counter.help else None,
            next(iter(in_reading_order(squares_of(world, counter.at))), None) if counter.at else None,
        )
        for key, counter in chapter_of(world).counters.items()
        if counter.name and all_hold(world, counter.shown_if)
    ]


@lru_cache(maxsize=32)
def _floods(chapter: Chapter) -> bool:
    return any(isinstance(each, Flood) for trigger in chapter.triggers.values() for each in flatten(trigger.effects))


def next_flood(world: World) -> str | None:
    """The tile that the water will take next, in a chapter where it rises."""
    tiles = world.state.adventure.tiles if _floods(chapter_of(world)) else []
    return next((tile.id for tile in tiles if not tile.flooded), None)


@lru_cache(maxsize=512)
def _episode(chapter: str, episode: str, has_lesson: bool) -> EpisodeView:
    title, text, lesson = (
        _message("chapter", chapter, "episode", episode, part) for part in ("title", "text", "lesson")
    )
    return EpisodeView(episode, title, text, lesson if has_lesson else None)


def journal(world: World, seat: int | None) -> list[EpisodeView]:
    """The episodes read to one seat alone or, for None, to everyone."""
    adventure = world.state.adventure
    return [
        _episode(adventure.chapter, reading.episode, chapter_of(world).episodes[reading.episode].lesson is not None)
        for reading in adventure.journal
        if reading.seat == seat
    ]
