"""What the host chooses for a room or for a campaign, and each seat's standing answers."""

from typing import Any, Literal

from msgspec import Struct, defstruct

from app.engine import Setting, Strict
from app.games.skull_and_shackles.content import Content

WHOLE_CAMPAIGN = "all"
SETTINGS = {
    "aid": Setting(("always", "under_80", "under_50", "in_need", "called"), "in_need", formerly="under_50"),
    "follow": Setting(("ask", "always", "never"), "ask"),
    "guard": Setting(("ask", "always"), "ask"),
    "pledge": Setting(("ask", "own_turn"), "ask"),
    "recharge": Setting(("auto", "ask"), "auto"),
    "order": Setting(("ask", "printed"), "ask"),
    "hand": Setting(("lowered", "raised"), "lowered"),
}


def _one_of(name: str, field: str, choices: list[str]) -> type[Struct]:
    """The choices come from the content, and show in the options' JSON Schema. The first is the default."""
    literal: Any = Literal
    return defstruct(name, [(field, literal[tuple(choices)], choices[0])], bases=(Strict,), frozen=True)


def room_options(content: Content) -> type[Struct]:
    """SS-165: any `scenario`, with no unlocking."""
    return _one_of("Options", "scenario", list(content.story))


def campaign_options(content: Content) -> type[Struct]:
    """SS-005, SS-165: the whole campaign, or one `adventure`."""
    adventures = [name for name in dict.fromkeys(content.story.values()) if content.adventures[name].number]
    return _one_of("CampaignOptions", "adventure", [WHOLE_CAMPAIGN, *adventures])
