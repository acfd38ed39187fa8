"""Pathfinder Skull & Shackles: a party of decks hunts a villain across the isles."""

from pathlib import Path

from app.engine import Campaign, ContentError, Game, load_toml
from app.games.skull_and_shackles import bot, campaign, catalogue, flow, labels, options, view
from app.games.skull_and_shackles.content import Content
from app.games.skull_and_shackles.pack_rules import PACK_RULES
from app.games.skull_and_shackles.sheets import MOST_CHARACTERS, Log, Sheet
from app.games.skull_and_shackles.state import State

FOLDER = Path(__file__).parent
CONTENT = load_toml(FOLDER / "content", Content)
if _faults := PACK_RULES.faults(CONTENT):
    raise ContentError("\n".join(_faults))

GAME: Game[State, Content] = Game(
    id="skull-and-shackles",
    title="Skull & Shackles",
    seats=range(1, MOST_CHARACTERS + 1),
    options=options.room_options(CONTENT),
    settings=options.SETTINGS,
    state=State,
    content=CONTENT,
    locales=FOLDER / "locales",
    new_state=campaign.single_room,
    step=flow.step,
    public_view=view.public_view,
    gauges=view.gauges,
    bot=bot.answer,
    catalogue=catalogue.catalogue,
    names=labels.names,
    packs=PACK_RULES,
    campaign=Campaign(
        options=options.campaign_options(CONTENT),
        state=Log,
        sheet=Sheet,
        begin=campaign.begin,
        new_state=campaign.next_room,
        view=view.log_view,
        sheet_view=view.sheet_view,
        check=campaign.check,
        add_seat=campaign.add_seat,
        bench=campaign.bench,
        benched=campaign.benched,
    ),
)
