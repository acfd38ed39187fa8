"""What the host chooses for a room or for a campaign."""

from typing import Annotated

from msgspec import Meta

from app.engine import Setting, Strict
from app.games.skull_tales.content import Content
from app.games.skull_tales.logbook import Difficulty, Temperament

CONSENT = ("always", "ask", "never")
SETTINGS = {
    "order": Setting(("keep", "ask"), "keep"),
    "allies": Setting(("keep", "ask", "pirate_first"), "keep", formerly="ask"),
    "ties": Setting(("targets", "all", "none"), "targets"),
    "passing": Setting(CONSENT, "always"),
    "pushing": Setting(CONSENT, "ask"),
    "destiny": Setting(("always", "ko", "never"), "always"),
    "sea_destiny": Setting(("always", "grave", "never"), "always"),
}


class CampaignOptions(Strict, frozen=True):
    difficulty: Difficulty = "buccaneer"
    roof_brawls: bool = False
    bots: Temperament = "loyal"


class Options(Strict, frozen=True):
    chapter: Annotated[int, Meta(ge=1, le=99)] = 1
    difficulty: Difficulty = "buccaneer"
    roof_brawls: bool = False


def check_options(content: Content, options: Options, _: int) -> None:
    if content.chapter_numbered(options.chapter) is None:
        numbers = ", ".join(str(number) for number in sorted(chapter.number for chapter in content.chapters.values()))
        raise ValueError(f"options: there is no chapter {options.chapter} (the chapters are: {numbers})")
