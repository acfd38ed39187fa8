"""What templates cannot do alone: conjugate, place pronouns, and elide.

A `text.*` template may hold `[your|their]`, chosen by person, and `[jetez|jeter|jette]`, chosen by mood.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum
from typing import Any, Literal

from app.engine import Wording
from app.engine.phrasing import capitalised

Bearer = Literal["boon", "bane", "location", "other"]
"""A boon being played, a card being encountered, a location, or any other card in force."""


class Mood(IntEnum):
    ORDER = 0
    INFINITIVE = 1
    STATEMENT = 2


@dataclass(frozen=True)
class Voice:
    """From where a phrase is spoken."""

    bearer: Bearer = "other"
    when: str = "anytime"
    mood: Mood = Mood.ORDER
    third_person: bool = False
    that: str = "card"
    """The noun that a pronoun for that card agrees with."""
    replaced: tuple[str, ...] = ()
    """The verbs that an `instead` replaces, when no heading has named them."""
    elsewhere: bool = False
    """Here is a location that the text has just named."""


PLAIN = Voice()
FORMS = re.compile(r"\[([^\[\]]*)\]")
CLITIC = re.compile(r"^(\S+)(.*) @(\w+)")
"""A French object pronoun is written `@la` where the noun would stand, then joins its verb."""
POLISH = {  # `+local` is an adjective, written before the check that it then follows.
    "en": ((r"\b([Aa]) (?=[AEIOUaeiou])", r"\1n "),),
    "fr": (
        (r"\+(\w+) (test(?: de combat)?)", r"\2 \1"),
        (r"\barme Arme ", "arme "),
        (r"\bpas jouer une? ", "pas jouer de "),
        (r"(?<![\w’-])([Dd]|[Ll]|[Qq]u|[Nn])[ea] (?=[AEÉIOUaeéiou])", r"\1’"),
        (r"\b([Ss])i il", r"\1’il"),
        (r"\bde le (?=numéro|nombre|total|paquet|deck|personnage|navire|sbire|monstre|boss|sort)", "du "),
        (r" ([:;»])", "\u00a0\\1"),
        (r"« ", "«\u00a0"),
    ),
}


class Grammar:
    def __init__(self, wording: Wording) -> None:
        self.wording = wording
        self.language = wording.language

    def say(self, key: str, voice: Voice = PLAIN, /, **params: Any) -> str:
        def form(found: re.Match[str]) -> str:
            forms = found[1].split("|")
            return forms[voice.mood if len(forms) == len(Mood) else voice.third_person]

        phrase = FORMS.sub(form, self.wording.say(f"text.{key}", **params))
        return CLITIC.sub(r"\1-\3\2" if voice.mood is Mood.ORDER else r"\3 \1\2", phrase) if " @" in phrase else phrase

    def knows(self, key: str) -> bool:
        return f"text.{key}" in self.wording.templates

    def names(self, family: str, ids: Iterable[str]) -> list[str]:
        return [self.wording.say(f"{family}.{each}") for each in ids]

    def either(self, parts: Iterable[str]) -> str:
        return self.wording.either(parts)

    def both(self, parts: Iterable[str]) -> str:
        return self.wording.join(list(parts))

    def polish(self, phrase: str) -> str:
        for pattern, mended in POLISH[self.language]:
            phrase = re.sub(pattern, mended, phrase)
        return capitalised(phrase)

    def sentence(self, phrase: str) -> str:
        return f"{self.polish(phrase)}."
