"""The last check: word every item, and let bots play the opening of each story that the pack touches."""

import traceback
from collections.abc import Iterator, Mapping
from typing import Any

from app.engine import LANGUAGES, Seating, Wording
from app.engine.bots import Bot, next_for_bots, standard_bot
from app.engine.dice import Dice
from app.engine.game import AnyGame
from app.engine.match import Match
from app.engine.messages import qualify_templates
from app.engine.table import Overworked
from app.engine.views import prompt_view, view
from app.packs.faults import Fault, Path, fault
from app.packs.pack import Changes
from app.packs.shapes import rules_of

MOVES_PER_GAME = 80
MOVES_IN_ALL = 800
SEED = "0"


def word_everything(game: AnyGame) -> Wording:
    """Raises if an item cannot be worded. Returns the English templates, under their short keys."""
    found = {language: game.wording(language) for language in LANGUAGES}
    for wording in found.values():
        game.catalogue(game.content, wording)
    return found["en"]


def try_out(game: AnyGame, wording: Wording, changes: Changes) -> Iterator[Fault]:
    public = Wording(wording.language, qualify_templates(game.id, wording.templates))
    stories = rules_of(game).stories
    rooms: list[tuple[Path, Mapping[str, Any]]] = [
        ((kind, key), stories[kind](game.content, key)) for kind, key in changes.touched if kind in stories
    ]
    rooms = rooms or [((), {})]
    moves = min(MOVES_PER_GAME, MOVES_IN_ALL // (2 * len(rooms)))
    for story, options in rooms:
        for seats in (game.seats[0], game.seats[-1]):
            try:
                state = game.new_state(game.content, game.read_options(options, seats), seats)
                play(Match(game, state, Dice(SEED), Seating((None,) * seats)), public, moves)
            except Exception as error:
                flags = [f"--seats {seats}", *(f"--option {name}={value}" for name, value in options.items())]
                yield failure(error, game.content, changes, story, " ".join([game.id, *flags]))
                break


def play(match: Match[Any, Any], wording: Wording, moves: int, bot: Bot = standard_bot) -> None:
    """As the first game of `tortuga simulate` goes, with all that a room would show and say."""
    events = match.begin(0).events
    for seq in range(1, moves + 1):
        view(match.game, match.state, tuple(match.table.seats))
        for event in events:
            wording.say(event.key, **event.params)
        if match.outcome:
            return
        prompt = next_for_bots(match.prompts)
        shown = prompt_view(match.game.id, prompt)
        for message in (shown["text"], *(option["label"] for option in shown["options"])):
            wording.say(message["key"], **message["params"])
        events = match.play(seq, match.check(prompt, bot(match, prompt))).events


def failure(error: Exception, content: Any, changes: Changes, story: Path, command: str) -> Fault:
    endless = isinstance(error, Overworked | RecursionError)
    cause = str(error) if endless else f"{type(error).__name__}: {error}"
    path = _culprit(error, content, changes) or story
    return fault("endless" if endless else "unplayable", path, cause=cause, command=command)


def _culprit(error: Exception, content: Any, changes: Changes) -> Path:
    """The pack's item that the code had in hand last, or its only one."""
    paths: list[Path] = [(kind,) if kind == key else (kind, key) for kind, key in changes.touched]
    items = {id(getattr(content, str(path[0]))[path[1]]): path for path in paths if len(path) > 1}
    ids = {path[-1]: path for path in paths}
    for frame, _ in reversed(list(traceback.walk_tb((error.__context__ or error).__traceback__))):
        for value in frame.f_locals.values():
            if path := ids.get(value) if isinstance(value, str) else items.get(id(value)):
                return path
    return paths[0] if len(paths) == 1 else ()
