"""Dead Men Tell No Tales: pirates loot a burning ship together. docs/rules/dead-men.md numbers its rules."""

from pathlib import Path

from app.engine import ContentError, Game
from app.games.dead_men import bot, texts
from app.games.dead_men.content import load_content
from app.games.dead_men.options import Options, check_options
from app.games.dead_men.pack_rules import PACK_RULES
from app.games.dead_men.setup import new_state
from app.games.dead_men.standing import SETTINGS
from app.games.dead_men.state import State
from app.games.dead_men.turn import step
from app.games.dead_men.view import gauges, public_view

_CONTENT = load_content()
if _faults := PACK_RULES.faults(_CONTENT):
    raise ContentError("\n".join(_faults))

GAME = Game(
    id="dead-men",
    title="Dead Men Tell No Tales",
    seats=range(2, 6),
    options=Options,
    check_options=check_options,
    state=State,
    content=_CONTENT,
    locales=Path(__file__).parent / "locales",
    new_state=new_state,
    step=step,
    public_view=public_view,
    gauges=gauges,
    settings=SETTINGS,
    bot=bot.answer,
    catalogue=texts.catalogue,
    names=texts.names,
    packs=PACK_RULES,
)
