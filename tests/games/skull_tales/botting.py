"""Asking the standard bot, in a position that a test has set up."""

from app.engine.bots import next_for_bots, standard_bot
from app.engine.dice import Dice
from tests.games.skull_tales.position import text

CORRIDOR = "." * 12


def hint(game, who, kind=None):
    prompt = game.prompt(who, kind)
    (choice,) = standard_bot(game.match, prompt)
    return next(option for option in prompt.options if option.id == choice)


def follow_hint(game, who):
    option = hint(game, who)
    game.answer(who, [option.id])
    return option


def play_on(game, rounds):
    """Let bots play every seat with real dice, to the end of a round or of the game. Return the actions taken."""
    game.table.dice = Dice("bots")
    taken = []
    while game.outcome is None and game.adventure.round <= rounds:
        prompt = next_for_bots(game.prompts)
        choice = standard_bot(game.match, prompt)
        taken += [option for option in prompt.options if option.id in choice and prompt.kind == "act"]
        game.answer(prompt.seat, choice, kind=prompt.kind)
    return taken


def verbs(options):
    return [option.verb for option in options]


def goal(*checks):
    return {"goal": {"text": text("Goal"), "checks": list(checks)}}


def task(at, *effects, **fields):
    return {"name": text("Task"), "at": at, "effects": list(effects), **fields}


def places(**squares):
    return {name: {"tile": "field", "squares": at.split()} for name, at in squares.items()}


def is_won(game):
    return game.outcome is not None and game.outcome.reason == "total"
