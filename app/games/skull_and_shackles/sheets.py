"""What lasts from one scenario to the next: the party's log and each character's sheet."""

from collections.abc import Mapping
from typing import Literal, Protocol

from msgspec import Struct

from app.games.skull_and_shackles.content import Content
from app.games.skull_and_shackles.feats import Talents, power_rows, talents
from app.games.skull_and_shackles.schema.cards import Character, FeatKind
from app.games.skull_and_shackles.schema.words import BOON_TYPES

UNTRAINED_DIE = 4
MOST_CHARACTERS = 6
Owed = Literal[FeatKind, "role"]


class Log(Struct):
    fleet: list[str]
    won: list[str] = []
    opened: int = 0
    """The highest deck in the box. The box itself is all those decks, less the playing characters' cards."""
    only: str | None = None
    """The adventure, for a table that plays just one."""
    begun: bool = False
    """A party has been mustered, so later characters start with nothing."""
    losses: int = 0
    """At the next scenario. Replays do not count."""


class Fallen(Struct):
    character: str
    scenario: str


class Sheet(Struct):
    seat: int
    character: str | None = None
    role: str | None = None
    skill_feats: dict[str, int] = {}
    power_feats: dict[str, int] = {}
    card_feats: dict[str, int] = {}
    deck: list[str] = []
    won: list[str] = []
    benched: bool = False
    fallen: list[Fallen] = []
    standing: dict[str, Literal["always", "never"]] = {}
    """Answers given once for all to optional powers, by `<source>|<power>`."""

    def ticked(self, kind: FeatKind) -> dict[str, int]:
        return {"skill": self.skill_feats, "power": self.power_feats, "card": self.card_feats}[kind]


class Feats(Protocol):
    """A sheet, or the view of one."""

    character: str | None
    role: str | None
    skill_feats: dict[str, int]
    power_feats: dict[str, int]
    card_feats: dict[str, int]


def printed(content: Content, sheet: Feats) -> Character:
    assert sheet.character is not None
    return content.characters[sheet.character]


def talents_of(content: Content, sheet: Feats) -> Talents:
    assert sheet.character is not None
    return talents(content, sheet.character, sheet.role, sheet.power_feats)


def lineage(content: Content, sheet: Feats, skill: str) -> tuple[str, int] | None:
    """The ability behind a skill of her card, and the skill's own bonus. None if she lacks it."""
    character = printed(content, sheet)
    if skill in character.dice:
        return skill, 0
    derived = character.derived.get(skill)  # type: ignore[call-overload]
    return (derived.base, derived.plus) if derived else None


def skill_of(content: Content, sheet: Feats, skill: str) -> tuple[int, int]:
    """SS-056, SS-057: the die and the modifier. A skill that she lacks is a bare d4."""
    found = lineage(content, sheet, skill)
    if found is None:
        return UNTRAINED_DIE, 0
    ability, plus = found
    return printed(content, sheet).dice[ability], plus + sheet.skill_feats.get(ability, 0)  # type: ignore[index]


def card_list(content: Content, sheet: Feats) -> dict[str, int]:
    counts = printed(content, sheet).card_list
    return {kind: counts.get(kind, 0) + sheet.card_feats.get(kind, 0) for kind in BOON_TYPES}


def boxes(content: Content, sheet: Feats, kind: FeatKind) -> Mapping[str, int]:
    """How many boxes each row of a kind of feat has."""
    character = printed(content, sheet)
    if kind == "power":
        assert sheet.character is not None
        return {row: len(feats) for row, feats in power_rows(content, sheet.character, sheet.role).items()}
    return dict(character.skill_feats.items() if kind == "skill" else character.card_feats.items())


def scenarios_of(content: Content, log: Log) -> list[str]:
    """Those that this table plays, in order."""
    return [scenario for scenario, adventure in content.story.items() if log.only in (None, adventure)]


def next_scenario(content: Content, log: Log) -> str | None:
    """SS-118: the first one not yet won."""
    return next((scenario for scenario in scenarios_of(content, log) if scenario not in log.won), None)
