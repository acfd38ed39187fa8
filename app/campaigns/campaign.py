"""A campaign as it stands, read afresh for each request."""

from dataclasses import dataclass
from typing import Any, Self

from msgspec import UNSET
from msgspec.structs import replace

from app.engine import Save
from app.engine.game import AnyCampaign, AnyGame
from app.engine.views import Json, plain
from app.rooms import saves
from app.rooms.harbour import Harbour
from app.rooms.refusal import Refusal
from app.rooms.seats import seats_of
from app.store.campaigns import CampaignRecord, read_save
from app.store.rooms import RoomRecord, Seat, Seats, rooms_of_campaigns


def campaign_rules(game: AnyGame) -> AnyCampaign:
    if game.campaign is None:
        raise Refusal("invalid_request", f"{game.title} has no campaign; create a room instead.")
    return game.campaign


def seated(rules: AnyCampaign, save: Save, held: Seats = ()) -> Seats:
    """A seat for each sheet of the save, benched as it says. Those beyond `held` are free."""
    benched = rules.benched(save)
    seats = (*held, *map(Seat, range(len(held), len(save.sheets))))
    return tuple(replace(seat, benched=seat.seat in benched or UNSET) for seat in seats)


@dataclass(frozen=True)
class Campaign:
    record: CampaignRecord
    game: AnyGame
    save: Save
    rooms: list[RoomRecord]

    @classmethod
    async def load(cls, harbour: Harbour, record: CampaignRecord, revision: int | None = None) -> Self:
        game = await harbour.game_with(record.game, record.pack)
        stored = await read_save(harbour.database, record.id, record.revision if revision is None else revision)
        rooms = await rooms_of_campaigns(harbour.database, [record.id])
        return cls(record, game, saves.from_record(campaign_rules(game), stored), rooms)

    @property
    def rules(self) -> AnyCampaign:
        return campaign_rules(self.game)

    @property
    def open_room(self) -> RoomRecord | None:
        return next((room for room in self.rooms if room.status != "finished"), None)

    @property
    def history(self) -> list[Json]:
        """Rooms played before an import stayed on their own server, so they have no id here."""
        return [
            *({"room": None, **chapter} for chapter in self.record.imported_history),
            *(
                {"room": room.id, "chapter": room.chapter, "outcome": room.outcome}
                for room in self.rooms
                if room.outcome
            ),
        ]

    def next_state(self) -> Any:
        if self.save.outcome:
            raise Refusal("campaign_over", "This campaign has reached its end.")
        try:
            return self.rules.new_state(self.game.content, self.save.copy())
        except ValueError as error:
            raise Refusal("no_next_chapter", str(error)) from None

    @property
    def can_continue(self) -> bool:
        try:
            return bool(self.open_room) or self.next_state() is not None
        except Refusal:
            return False

    def view(self) -> Json:
        shown: Json = plain(self.rules.view(self.save.state, self.game.content))
        return shown

    def sheets(self, player_id: str | None, revision: int) -> list[Json]:
        """An earlier revision may have fewer sheets than there are seats now."""
        own = seats_of(self.record.seats, player_id)
        return [
            {
                "seat": seat.seat,
                "revision": revision,
                "campaign": self.record.name,
                "holder": seat.holder,
                "sheet": plain(self.rules.sheet_view(sheet, self.game.content, seat.seat in own)),
            }
            for seat, sheet in zip(self.record.seats, self.save.sheets, strict=False)
        ]
