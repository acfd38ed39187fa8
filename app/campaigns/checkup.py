"""Open everything that is stored, as `tortuga doctor` does, without writing."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from app.campaigns.campaign import Campaign
from app.rooms.harbour import Harbour
from app.rooms.position import restore
from app.rooms.scene import Scene
from app.store.campaigns import find_campaign, list_campaign_ids
from app.store.errors import Unavailable
from app.store.packs import list_packs
from app.store.rooms import find_room, list_room_ids


@dataclass
class Report:
    rooms: int = 0
    campaigns: int = 0
    packs: int = 0
    faults: list[str] = field(default_factory=list)

    @contextmanager
    def noting(self, what: str) -> Iterator[None]:
        try:
            yield
        except Unavailable:
            raise
        except Exception as error:
            self.faults.append(f"{what}: {type(error).__name__}: {error}")


async def check_everything(harbour: Harbour) -> Report:
    report, database = Report(), harbour.database
    for room_id in await list_room_ids(database):
        report.rooms += 1
        with report.noting(f"room {room_id}"):
            room = await find_room(database, room_id)
            if room is None:
                raise LookupError("its moves are missing")
            position, _ = await restore(database, room, await harbour.game_with(room.game, room.pack), room.seq)
            Scene(position, room.crew.host.id)
    for campaign_id in await list_campaign_ids(database):
        report.campaigns += 1
        with report.noting(f"campaign {campaign_id}"):
            record = await find_campaign(database, campaign_id)
            if record is None:
                raise LookupError("its latest save is missing")
            campaign = await Campaign.load(harbour, record)
            campaign.rules.check(campaign.game.content, campaign.save)
            campaign.view()
            campaign.sheets(None, record.revision)
    for pack in await list_packs(database):
        report.packs += 1
        with report.noting(f"pack {pack.id}"):
            await harbour.game_with(pack.game, pack.id)
    return report
