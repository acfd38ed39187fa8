"""What a game says about its content beyond its shape: how to proofread it, and how far a pack may change it.

A proofreader's fault is a sentence, `kind.id[.key]: what is wrong`, that may end with `(to mend it, ...)`. The names
that it quotes lead `app.packs` to the key and the line.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Any

from app.engine.formats import Upgrade

Faults = Iterator[str]


def closest(name: str, known: Iterable[str]) -> str | None:
    """A slip of the finger comes first, then an abbreviation (`str` for "Strength"), then anything alike."""
    typed, words = name.lower(), list(known)
    short = [word for word in words if len(word) > 2 and typed.startswith(word)]
    found = get_close_matches(typed, words, 1, 0.8) or short or get_close_matches(typed, words, 1)
    return max(found, key=len, default=None)


def unknown(where: str, what: str, names: Iterable[str | None], known: Collection[str]) -> Faults:
    """With an empty `where`, the caller adds the place."""
    for name in names:
        if name is not None and name not in known:
            hint = f" (did you mean {near!r}?)" if (near := closest(name, known)) else ""
            yield f"{where}{where and ': '}there is no {what} {name!r}{hint}"


def twice(what: str, uses: Iterable[tuple[str, object]]) -> Faults:
    """`uses` pairs a place with the name that it takes. Each use but the first is a fault."""
    seen: Counter[object] = Counter()
    for where, name in uses:
        seen[name] += 1
        if seen[name] > 1:
            yield f"{where}: {what} {name!r} is used twice"


@dataclass(frozen=True, kw_only=True)
class PackRules:
    """A key is named by its class and its name in TOML, `Weapon.damage`, or by its name alone, for every class."""

    faults: Callable[[Any], list[str]]
    """The proofreader. It takes content of the right shape."""
    ranges: Mapping[str, tuple[int, int]] = field(default_factory=dict)
    """The least and the most of a number, where the schema allows what the rules could not play or afford."""
    drawings: Collection[str] = ()
    """The keys whose text is neither an id nor a `Text`."""
    keywords: Collection[str] = ()
    """The keys whose ids are printed on cards as words, and so are taken in any letter case: "Two-Handed"."""
    pictured: Mapping[str, Collection[str]] = field(default_factory=dict)
    """An item's keys that name the client's art. Each takes the values that built-in items use, and these spares."""
    called_for: Mapping[str, Collection[str]] = field(default_factory=dict)
    """By kind, the ids that the rules name, so that no pack removes them."""
    fewest: Mapping[str, int] = field(default_factory=dict)
    """By kind, how many items a game needs."""
    numbered: Collection[str] = ()
    """The kinds whose items are found by their `number`. A built-in one that comes later gives way to a pack's."""
    stories: Mapping[str, Callable[[Any, str], Mapping[str, Any]]] = field(default_factory=dict)
    """By kind, the options of a room that plays such an item, from the content and its id."""
    refit: Callable[[Any], Any] = lambda game: game
    """Given a Game with other content, work out again the options and settings that come from it."""
    upgrades: Sequence[Upgrade] = ()
    """Each takes a pack's items by kind. Append one whenever a key or a verb changes."""
