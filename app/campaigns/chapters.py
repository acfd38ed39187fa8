"""Founding a campaign, seating it, and opening its next room."""

from collections.abc import AsyncIterator, Mapping, Sequence
from typing import Any

from app.campaigns.campaign import Campaign, campaign_rules, seated
from app.engine import Save
from app.engine.game import AnyGame, convert_options
from app.engine.record import Settings, unpack
from app.engine.simulation import room_seed
from app.engine.table import NAME_SETTING
from app.engine.views import Json, plain
from app.rooms import requests, saves
from app.rooms.harbour import Harbour, creation, secret_seed
from app.rooms.refusal import Refusal
from app.rooms.scene import Scene
from app.rooms.seats import announce, check_all_held
from app.store.campaigns import CampaignRecord, find_campaign, insert_campaign, insert_save, update_campaign
from app.store.errors import Conflict, Unavailable
from app.store.moves import since_checkpoint
from app.store.people import Person, new_crew, new_id
from app.store.rooms import Pace, RoomRecord, insert_room
from app.store.tables import now

MOST_RACES = 20


async def found(
    harbour: Harbour,
    host: Person,
    game_id: str,
    seats: int,
    name: str,
    options: Mapping[str, Any],
    seed: str | None,
    pace: Pace,
    pack: str | None = None,
) -> str:
    game = await harbour.chosen_game(game_id, pack)
    rules = campaign_rules(game)
    try:
        game.check_seats(seats)
        chosen = convert_options(options, rules.options)
        save = rules.begin(game.content, chosen, seats)
    except ValueError as error:
        raise Refusal("invalid_request", str(error)) from None
    return await store_new(harbour, host, game, name, plain(chosen), save, seed=seed, pace=pace, pack=pack)


async def store_new(
    harbour: Harbour,
    host: Person,
    game: AnyGame,
    name: str,
    options: Json,
    save: Save,
    *,
    pace: Pace,
    pack: str | None = None,
    seed: str | None = None,
    history: Sequence[Json] = (),
) -> str:
    crew, statements = new_crew(host)
    record = CampaignRecord(
        id=new_id(),
        crew=crew,
        game=game.id,
        pack=pack,
        name=name,
        options=options,
        seed=secret_seed() if seed is None else seed,
        seeded=seed is not None,
        pace=pace,
        seats=seated(campaign_rules(game), save),
        imported_history=list(history),
        created_at=now(),
    )
    first_save = insert_save(record.id, None, saves.to_record(campaign_rules(game), save))
    await harbour.database.commit(*statements, insert_campaign(record), *first_save)
    return record.id


async def load(harbour: Harbour, campaign_id: str) -> Campaign:
    record = await find_campaign(harbour.database, campaign_id)
    if record is None:
        raise Refusal("not_found", "This campaign has been deleted.")
    return await Campaign.load(harbour, record)


async def attempts(harbour: Harbour, campaign_id: str) -> AsyncIterator[Campaign]:
    """The campaign, read again each time that a write to it loses a race."""
    for _ in range(MOST_RACES):
        yield await load(harbour, campaign_id)
    raise Unavailable("others kept changing the campaign first")


async def next_room(harbour: Harbour, campaign_id: str) -> RoomRecord:
    """The open room, else a new one, already started."""
    async for campaign in attempts(harbour, campaign_id):
        if campaign.open_room:
            return campaign.open_room
        try:
            await _open_room(harbour, campaign)
        except Conflict:
            continue
    raise AssertionError("attempts ends by raising")


async def _open_room(harbour: Harbour, campaign: Campaign) -> None:
    record, number = campaign.record, len(campaign.rooms)
    state = campaign.next_state()
    check_all_held(record.seats)
    room = RoomRecord(
        id=new_id(),
        crew=record.crew,
        game=record.game,
        pack=record.pack,
        options=record.options,
        seed=room_seed(record.seed, number),
        seeded=record.seeded,
        pace=record.pace,
        seats=record.seats,
        campaign_id=record.id,
        number=number,
        chapter=campaign.save.chapter,
        created_at=now(),
    )
    created = creation(room)
    started = requests.begin(created.position, room, campaign.game, state, await _settings(harbour, campaign))
    started.change.events[:0] = map(announce, record.seats_taken)
    Scene(started.position, room.crew.host.id)  # A room that cannot be shown would block the campaign for good.
    await harbour.database.commit(
        update_campaign(record.id, unedited_since=record.edits, seats_taken=[]),
        insert_room(room),
        *started.statements(room, campaign.game),
        moves=[created.row(room.id), started.row(room.id)],
    )


async def _settings(harbour: Harbour, campaign: Campaign) -> Settings | None:
    """Standing answers carry over from the last room. Names are already on the sheets."""
    if not campaign.rooms:
        return None
    last = campaign.rooms[-1]
    checkpoint = (await since_checkpoint(harbour.database, last.id, last.seq))[0].checkpoint
    assert checkpoint is not None
    kept = [
        {name: value for name, value in seat.items() if name != NAME_SETTING} for seat in unpack(checkpoint).settings
    ]
    return kept + [{} for _ in campaign.record.seats[len(kept) :]]
