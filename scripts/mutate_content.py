"""Look for packs that pass proofreading and then break a game: python -m scripts.mutate_content GAME [ROUNDS] [SEED]

Each round changes one key in many built-in items, keeps the changes that the check lets through, and has bots play.
It prints each place that failed, with the changes to the items that the code had in hand. Mend one with a range in the
game's `pack_rules.py` or a line in its `proofreading.py`.
"""

import copy
import signal
import sys
import traceback
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from random import Random
from typing import Any

from msgspec import inspect

from app.engine import Seating, Wording
from app.engine.bots import random_bot, standard_bot
from app.engine.content import read_toml
from app.engine.dice import Dice
from app.engine.game import AnyGame
from app.engine.match import Match
from app.engine.messages import qualify_templates
from app.games import GAMES
from app.packs import trial
from app.packs.draft import content_folder
from app.packs.faults import Path
from app.packs.pack import content_with, playing
from app.packs.reader import Reader, Unusable
from app.packs.shapes import alternatives, item_shape, kinds_of, range_of, rules_of

MOVES = 250
SLOW_SECONDS = 1.5
SHARE_CHANGED = 0.4
CHANGES_TO_A_STORY = 8
GONE = object()

Mutation = tuple[str, Path, Any]
"""A name for the sort of change, where it goes in the item, and the new value."""


class Slow(Exception):
    pass


class Mutator:
    def __init__(self, game: AnyGame, chance: Random) -> None:
        self.game, self.chance, self.rules = game, chance, rules_of(game)
        self.tried: Counter[str] = Counter()
        self.kept = 0
        self.samples: dict[str, list[Any]] = {}
        self.items: dict[Path, Any] = {}
        for kind, table in read_toml(content_folder(game)).items():
            holds_items = isinstance(kinds_of(game)[kind], inspect.DictType)
            self.items |= {(kind, key): item for key, item in table.items()} if holds_items else {(kind,): table}
        self.possible = {path: list(self.of(item, self.shape(path), (), "")) for path, item in self.items.items()}

    def shape(self, path: Path) -> inspect.Type:
        return item_shape(kinds_of(self.game)[str(path[0])])

    def of(self, value: Any, shape: inspect.Type, path: Path, key: str) -> Iterator[Mutation]:
        if value is not GONE:
            self.samples.setdefault(key, []).append((bool(path) and isinstance(path[-1], int), value))
        for each in alternatives(shape):
            match each:
                case inspect.IntType():
                    least, most = range_of(self.rules, key, each)
                    yield from ((f"{key} = {n}", path, n) for n in {least, max(least, 0), most})
                case inspect.BoolType():
                    yield from ((f"{key} = {on}", path, on) for on in (True, False))
                case inspect.LiteralType():
                    yield from ((f"{key} = {word}", path, word) for word in each.values)
                case inspect.StrType():
                    yield f"{key} = nothing known", path, "zzz"
                case inspect.VarTupleType() if isinstance(value, list) and value:
                    yield from ((f"{key} = []", path, []), (f"{key} twice", path, value + value))
                    for index, entry in enumerate(value):
                        yield from self.of(entry, each.item_type, (*path, index), key)
                case inspect.DictType() if isinstance(value, dict):
                    for name, entry in value.items():
                        yield f"{key} less one", (*path, name), GONE
                        yield from self.of(entry, each.value_type, (*path, name), key)
                case inspect.StructType() if isinstance(value, dict) and value.get(each.tag_field) == each.tag:
                    if each.tag_field:
                        self.samples.setdefault(each.tag_field, []).append((True, value))
                        yield f"{key} takes any verb", path, Borrowed(each.tag_field, True)
                    for field in each.fields if each.cls.__name__ != "Text" else ():
                        name, inner = field.encode_name, f"{each.cls.__name__}.{field.encode_name}"
                        yield f"{inner} borrowed", (*path, name), Borrowed(inner, False)
                        if name in value and not field.required:
                            yield f"{inner} left out", (*path, name), GONE
                        yield from self.of(value.get(name, GONE), field.type, (*path, name), inner)

    def change(self, path: Path, item: Any) -> tuple[str, Any] | None:
        """The sort of change tried least so far, if the reader takes it."""
        some = self.chance.sample(self.possible[path], min(30, len(self.possible[path])))
        if not some:
            return None
        name, where, value = min(some, key=lambda each: self.tried[each[0]] / (8 if "any verb" in each[0] else 1))
        self.tried[name] += 1
        with suppress(Unusable, LookupError, TypeError, AttributeError):
            if isinstance(value, Borrowed):
                value = self.chance.choice([one for listed, one in self.samples[value.key] if listed == value.listed])
            holder = item = copy.deepcopy(item)
            for step in where[:-1]:
                holder = holder[step]
            if value is GONE:
                del holder[where[-1]]
            else:
                holder[where[-1]] = value
            faults: list[Any] = []
            tidy = Reader(self.rules, faults).read(item, self.shape(path), path)
            if not faults:
                return f"{'.'.join(map(str, path + where))}: {'left out' if value is GONE else value!s:.150}", tidy
        return None

    def twin(self, item: Any) -> Any:
        """The same under another id, but for what no two items share."""
        twin = item | ({"rank": item["rank"] + 50} if "rank" in item else {})
        if isinstance(item.get("skills"), dict):
            twin["skills"] = {f"{key}_twin": skill for key, skill in item["skills"].items()}
        return twin

    def content(self, changed: dict[Path, Any]) -> Any:
        items: dict[Any, Any] = {}
        remove: dict[Any, list[Any]] = {}
        for path, item in changed.items():
            if item is GONE:
                remove.setdefault(path[0], []).append(path[1])
            elif len(path) > 1:
                items.setdefault(path[0], {})[path[1]] = item
            else:
                items[path[0]] = item
        return content_with(self.game, items, remove)

    def faults(self, changed: dict[Path, Any]) -> list[str]:
        content = self.content(changed)
        few = [f"{kind}: " for kind, least in self.rules.fewest.items() if len(getattr(content, kind)) < least]
        try:
            return few or self.rules.faults(content)
        except Exception:
            report("proofreading", [])
            return [""]

    def round(self, story: Path) -> tuple[Any, dict[Path, list[str]]]:
        changed, notes = {}, {}
        for path, item in self.items.items():
            if path[0] in self.rules.stories or self.chance.random() > SHARE_CHANGED:
                continue
            removable = path[1:] and path[1] not in self.rules.called_for.get(str(path[0]), ())
            if removable and self.chance.random() < 0.04:
                changed[path], notes[path] = GONE, [f"{path} removed"]
            elif path[1:] and self.chance.random() < 0.1:
                twin = (path[0], f"{path[1]}_twin")
                changed[twin], notes[twin] = self.twin(item), [f"{twin} added"]
            elif found := self.change(path, item):
                changed[path], notes[path] = found[1], [found[0]]
        while faults := self.faults(changed):
            text = " ".join(faults)
            named = [path for path in changed if ".".join(map(str, path)) in text or repr(path[-1]) in text]
            near = [path for path in changed if changed[path] is GONE or str(path[0]) in text] or list(changed)
            for path in named or self.chance.sample(near, (len(near) + 1) // 2):
                del changed[path], notes[path]
        for _ in range(CHANGES_TO_A_STORY if story else 0):
            found = self.change(story, changed.get(story, self.items[story]))
            if found and not self.faults(changed | {story: found[1]}):
                changed[story] = found[1]
                notes.setdefault(story, []).append(found[0])
        self.kept += sum(map(len, notes.values()))
        return self.content(changed), notes


class Borrowed:
    """Another item's value for the same key."""

    def __init__(self, key: str, listed: bool) -> None:
        self.key, self.listed = key, listed


seen: set[str] = set()


def report(doing: str, suspects: list[str]) -> None:
    error = sys.exception()
    frames = [each for each in traceback.extract_tb(sys.exc_info()[2]) if "games" in each.filename][-3:]
    where = " > ".join(f"{each.filename.split('games/')[1].partition('/')[2]}:{each.lineno}" for each in frames)
    if (sort := f"{where} {error!r:.40}") not in seen:
        seen.add(sort)
        print(f"{doing}: {error!r:.200}\n  {where}: {frames[-1].line if frames else ''}", *suspects[:9], sep="\n    ")


def suspects_of(content: Any, notes: dict[Path, list[str]]) -> list[str]:
    frames = [frame for frame, _ in traceback.walk_tb(sys.exc_info()[2]) if "games" in frame.f_code.co_filename]
    held = [value for frame in reversed(frames) for value in frame.f_locals.values()]
    items = {id(getattr(content, str(path[0])).get(path[1])): path for path in notes if path[1:]}
    ids = {path[-1]: path for path in notes}
    paths = (ids.get(each) if isinstance(each, str) else items.get(id(each)) for each in held if each is not None)
    return [note for path in dict.fromkeys(filter(None, paths)) for note in notes[path]]


def opening(game: AnyGame, story: Path, seats: int, chance: Random) -> Any:
    options = rules_of(game).stories[str(story[0])](game.content, str(story[1])) if story else {}
    if game.id == "skull-tales" and chance.random() < 0.4:
        from app.games.skull_tales.logbook import Ship
        from tests.games.skull_tales.rooms import new_campaign, signed_on

        # The Port and the Voyage are only played in a campaign.
        save = signed_on(new_campaign(seats), *chance.sample(sorted(game.content.pirates), seats), captain=0)
        for sheet in save.sheets:
            sheet.coins, sheet.destiny = 40, 0
        save.chapter = save.state.chapter = options["chapter"]
        save.state.phase, save.state.ship, save.state.crew_loot = chance.choice(["port", "voyage"]), Ship(), 100
        return game.campaign.new_state(game.content, save) if game.campaign else None
    return game.new_state(game.content, game.read_options(options, seats), seats)


def main(game_id: str, rounds: str = "20", seed: str = "0") -> None:
    def too_slow(*_: object) -> None:
        raise Slow(f"a move took {SLOW_SECONDS} s")

    def bot(match: Match[Any, Any], prompt: Any) -> Any:
        signal.setitimer(signal.ITIMER_VIRTUAL, SLOW_SECONDS)
        return (standard_bot if chance.random() < 0.6 else random_bot(chance))(match, prompt)

    signal.signal(signal.SIGVTALRM, too_slow)
    chance = Random(seed)
    mutator = Mutator(GAMES[game_id], chance)
    stories = [path for path in mutator.items if path[0] in mutator.rules.stories] or [()]
    failed = 0
    for number in range(int(rounds)):
        story = chance.choice(stories)
        content, notes = mutator.round(story)
        game, seats = playing(mutator.game, content), chance.choice(mutator.game.seats)
        try:
            wording = game.wording(chance.choice(["en", "fr"]))
            if number % 3 == 0:
                game.catalogue(content, wording)
            signal.setitimer(signal.ITIMER_VIRTUAL, SLOW_SECONDS)
            match = Match(game, opening(game, story, seats, chance), Dice(str(number)), Seating((None,) * seats))
            trial.play(match, Wording(wording.language, qualify_templates(game.id, wording.templates)), MOVES, bot)
        except Exception:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
            failed += 1
            report(f"round {number}", suspects_of(content, notes) or notes.get(story, []))
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    print(
        f"{game_id}: {mutator.tried.total()} changes tried, {mutator.kept} played; {failed} of {rounds} rounds failed"
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
