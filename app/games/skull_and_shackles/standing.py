"""Answers that a seat gives once for all to an optional power: always use it, or never ask."""

from collections.abc import Iterable

from app.engine import Option
from app.games.skull_and_shackles import labels
from app.games.skull_and_shackles.moments import Use
from app.games.skull_and_shackles.schema import effects as fx
from app.games.skull_and_shackles.state import State

SPENDING = frozenset({fx.Draw, fx.Substitute})
"""A standing answer never spends a card, nor risks a life."""


def key(use: Use) -> str:
    return f"{use.source}|{use.key}"


def answer(state: State, use: Use) -> str | None:
    given = state.sheets[use.actor].standing
    return given.get(key(use)) if given else None


def is_free(use: Use) -> bool:
    """Setting the skill has a price too: it shuts her weapons out."""
    power = use.power
    costs = power.cost or power.extra or power.limit == "none" or power.when == "set_skill"
    return not costs and power.words.isdisjoint(SPENDING)


def applies_itself(state: State, use: Use) -> bool:
    return answer(state, use) == "always" and is_free(use)


def options(state: State, uses: Iterable[Use]) -> dict[Option, Use]:
    """The standing answers that these powers could take. A card in the hand takes none."""
    return {
        Option(verb, source=use.source, power=use.key).showing(name=labels.title(use)): use
        for use in {key(use): use for use in uses if not use.is_card_play}.values()
        for verb in (("always", "never") if is_free(use) else ("never",))
        if verb != answer(state, use)
    }


def give(state: State, use: Use, verb: str) -> None:
    state.sheets[use.actor].standing[key(use)] = "always" if verb == "always" else "never"
