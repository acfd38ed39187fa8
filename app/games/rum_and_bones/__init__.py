"""Rum & Bones: two crews board each other's ship. The rules are numbered in docs/rules/rum-and-bones.md."""

from pathlib import Path

from app.engine import ContentError, Game, Setting, load_toml
from app.games.rum_and_bones import bot, catalogue, setup, turn, view
from app.games.rum_and_bones.content import Content
from app.games.rum_and_bones.pack_rules import PACK_RULES, reaction_settings
from app.games.rum_and_bones.state import Options, State

_HERE = Path(__file__).parent
_CONTENT = load_toml(_HERE / "content", Content)
if _faults := PACK_RULES.faults(_CONTENT):
    raise ContentError("\n".join(_faults))

GAME = Game(
    id="rum-and-bones",
    title="Rum & Bones",
    seats=range(2, 7),
    options=Options,
    state=State,
    content=_CONTENT,
    locales=_HERE / "locales",
    new_state=setup.new_state,
    step=turn.step,
    public_view=view.public_view,
    private_view=view.private_view,
    gauges=view.gauges,
    bot=bot.answer,
    catalogue=catalogue.catalogue,
    names=catalogue.names,
    packs=PACK_RULES,
    teammates=lambda state, seat: next((side.seats for side in state.sides if seat in side.seats), ()),
    settings={
        "tide": Setting(("ask", "pass"), "ask"),
        "finish": Setting(("ask", "auto"), "ask"),
        "reroll": Setting(("ask", "misses"), "ask"),
        **reaction_settings(_CONTENT),
    },
)
