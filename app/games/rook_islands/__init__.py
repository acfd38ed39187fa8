"""Far Cry: Escape from Rook Islands, a co-operative hex shooter. docs/rules/rook-islands.md numbers its rules."""

from pathlib import Path

from app.engine import Campaign, ContentError, Game
from app.games.rook_islands import bot, campaign, catalogue, flow, naming, options, races, sheet_view, view
from app.games.rook_islands.belongings import Journal, Sheet
from app.games.rook_islands.content import CONTENT, Content
from app.games.rook_islands.gauges import gauges
from app.games.rook_islands.pack_rules import PACK_RULES
from app.games.rook_islands.schema.missions import USUAL_TEAM
from app.games.rook_islands.state import State

if _faults := PACK_RULES.faults(CONTENT):
    raise ContentError("\n".join(_faults))

GAME: Game[State, Content] = Game(
    id="rook-islands",
    title="Far Cry: Escape from Rook Islands",
    seats=range(1, 5),
    usual_seats=USUAL_TEAM,
    options=options.Options,
    check_options=options.check_options,
    settings=options.SETTINGS,
    state=State,
    content=CONTENT,
    locales=Path(__file__).parent / "locales",
    new_state=campaign.single_room,
    step=flow.step,
    public_view=view.public_view,
    why_withdrawn=races.why_withdrawn,
    gauges=gauges,
    bot=bot.answer,
    catalogue=catalogue.catalogue,
    names=naming.names,
    packs=PACK_RULES,
    campaign=Campaign(
        options=options.CampaignOptions,
        state=Journal,
        sheet=Sheet,
        begin=campaign.begin,
        new_state=campaign.next_room,
        view=sheet_view.journal_view,
        sheet_view=sheet_view.sheet_view,
        check=campaign.check,
        correctable=campaign.correctable,
        correct=campaign.correct,
        add_seat=campaign.add_seat,
        bench=campaign.bench,
        benched=campaign.benched,
    ),
)
