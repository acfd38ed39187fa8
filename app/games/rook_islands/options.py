"""What the host chooses for a room or a campaign, and each seat's standing answers."""

from typing import Annotated

from msgspec import Meta

from app.engine import Setting, Strict
from app.games.rook_islands.belongings import TeamChoices
from app.games.rook_islands.content import Content

SETTINGS = {
    "pick_up": Setting(("on", "off"), "on"),
    "bots": Setting(("after", "first"), "after"),
    "quick_trigger": Setting(("ask", "never"), "ask"),
    "lucky_break": Setting(("ask", "peril", "never"), "ask"),
    "steel_abs": Setting(("auto", "ask"), "auto"),
    "frenzy": Setting(("ask", "always", "never"), "ask"),
    "gifts": Setting(("ask", "always", "never"), "ask"),
}


class Options(Strict, frozen=True):
    mission: Annotated[int, Meta(ge=0, le=7)] = 0
    friendly_fire: bool = False
    team_choices: TeamChoices = "fixed"


class CampaignOptions(Strict, frozen=True):
    tutorial: bool = False
    friendly_fire: bool = False
    team_choices: TeamChoices = "fixed"


def check_options(content: Content, options: Options, _: int) -> None:
    if content.mission_id(options.mission) is None:
        raise ValueError(f"options: there is no mission {options.mission}")
