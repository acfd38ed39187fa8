"""Skull Tales: a pirate crew explores, fights and bickers its way through a campaign."""

from pathlib import Path

from app.engine import Campaign, ContentError, Game, load_toml
from app.games.skull_tales import amendments, bot, campaign, catalogue, flow, gauges, options, sheet_view, view
from app.games.skull_tales.content import Content
from app.games.skull_tales.identity import GAME_ID
from app.games.skull_tales.logbook import ShipLog
from app.games.skull_tales.pack_rules import PACK_RULES
from app.games.skull_tales.parts import parts
from app.games.skull_tales.registre import Registre
from app.games.skull_tales.state import State

FOLDER = Path(__file__).parent
CONTENT = load_toml(FOLDER / "content", Content)
if _faults := PACK_RULES.faults(CONTENT):
    raise ContentError("\n".join(_faults))

GAME: Game[State, Content] = Game(
    id=GAME_ID,
    title="Skull Tales",
    seats=range(1, 6),
    options=options.Options,
    check_options=options.check_options,
    settings=options.SETTINGS,
    state=State,
    content=CONTENT,
    locales=FOLDER / "locales",
    new_state=campaign.single_room,
    step=flow.step,
    public_view=view.public_view,
    private_view=view.private_view,
    gauges=gauges.gauges,
    rename=flow.rename,
    bot=bot.answer,
    catalogue=catalogue.catalogue,
    names=catalogue.names,
    parts=parts,
    packs=PACK_RULES,
    campaign=Campaign(
        options=options.CampaignOptions,
        state=ShipLog,
        sheet=Registre,
        begin=campaign.begin,
        new_state=campaign.next_room,
        view=sheet_view.log_view,
        sheet_view=sheet_view.sheet_view,
        check=campaign.check,
        correctable=amendments.correctable,
        correct=amendments.correct,
        add_seat=amendments.add_seat,
        bench=amendments.bench,
        benched=amendments.benched,
    ),
)
