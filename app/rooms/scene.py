"""A position as its viewers see it. Each part is built, and compared with the last, once for all who share it."""

from __future__ import annotations

from collections import defaultdict

from msgspec import Struct
from msgspec.structs import replace

from app.engine.views import Json, plain, prompt_view
from app.rooms.patch import Operation, diff
from app.rooms.position import Position
from app.rooms.seats import seats_of
from app.store.rooms import Seats


class Around(Struct, frozen=True):
    """What seldom changes, and so passes from one scene to the next."""

    seats: Seats
    host_id: str
    holders: list[str | None]
    chosen: list[dict[str, str]]
    settings: list[dict[str, str]]
    """Each seat's standing answers: those `chosen`, else the game's defaults."""

    @classmethod
    def of(cls, position: Position, host_id: str, last: Around | None) -> Around:
        seats, match = position.seats, position.match
        chosen = match.table.settings if match else []
        if last and last.seats is seats and last.host_id == host_id and last.chosen == chosen:
            return last
        settings = [
            {name: match.table.setting(seat, name) for name in match.game.settings}
            for seat in range(len(chosen))
            if match
        ]
        return cls(seats, host_id, [seat.holder.id if seat.holder else None for seat in seats], plain(chosen), settings)


class Scene:
    """It shares nothing that can change with the match, so it stays true while the next move is being committed."""

    def __init__(self, position: Position, host_id: str, last: Scene | None = None) -> None:
        match, undoable = position.match, position.undoable
        self.seq = position.seq
        self.seats = position.seats
        self.shared: Json = {
            "seq": position.seq,
            "status": position.status,
            "waiting": match.waiting if match else [],
            "undo": undoable.request,
            "undo_floor": undoable.floor,
            "outcome": match.outcome if match else None,
        }
        self._around: Around = Around.of(position, host_id, last._around if last else None)
        self._undoable = undoable
        self._view: Json | None = None
        self._private: list[Json | None] = []
        self._prompts: dict[str | None, list[Json]] = {}
        if match is None:
            return
        game, state, holders = match.game, match.state, self._around.holders
        self._view = _snapshot(game.public_view(state, game.content))
        if private := game.private_view:
            self._private = plain(
                [holder and private(state, game.content, seat) for seat, holder in enumerate(holders)]
            )
        for prompt in match.prompts:
            if holder := holders[prompt.seat]:
                self._prompts.setdefault(holder, []).append(prompt_view(game.id, prompt))

    def state(self, player_id: str | None) -> Json:
        seats, view, settings = seats_of(self.seats, player_id), self._view, self._around.settings
        if view is not None and self._private:
            view = view | {"private": {str(seat): self._private[seat] for seat in seats}}
        return {
            **self.shared,
            "view": view,
            "prompts": self._prompts.get(player_id, []),
            "seats": self.seats,
            "host": self._around.host_id,
            "settings": {str(seat): settings[seat] for seat in seats if settings},
            "rewind": self._rewind(player_id) if player_id and seats else None,
        }

    def _rewind(self, player_id: str) -> Json | None:
        to = self._undoable.before.get(player_id)
        return None if to is None else {"to": to, "free": self._undoable.free_for == player_id}

    def can_patch(self, old: Scene) -> bool:
        return old._view is not None and old.seats == self.seats and old._around.host_id == self._around.host_id

    def shared_patch(self, old: Scene) -> list[Operation]:
        operations = diff(old._view, self._view, "/view")
        for key, value in self.shared.items():
            if old.shared[key] != value:
                operations.append({"op": "replace", "path": f"/{key}", "value": value})
        return operations

    def own_patches(self, old: Scene) -> dict[str | None, list[Operation]]:
        """What each seated person gets on top of the shared patch."""
        patches: dict[str | None, list[Operation]] = defaultdict(list)
        holders, was, undoable = self._around.holders, old._undoable, self._undoable
        for seat, private in enumerate(self._private):
            if private != old._private[seat]:
                patches[holders[seat]] += diff(old._private[seat], private, f"/view/private/{seat}")
        for player_id in old._prompts | self._prompts:
            if (prompts := self._prompts.get(player_id, [])) != old._prompts.get(player_id):
                patches[player_id].append({"op": "replace", "path": "/prompts", "value": prompts})
        for holder in set(holders):
            if holder and (was.before.get(holder) != undoable.before.get(holder) or was.free_for != undoable.free_for):
                patches[holder].append({"op": "replace", "path": "/rewind", "value": self._rewind(holder)})
        if old._around is not self._around:
            for seat, settings in enumerate(self._around.settings):
                if holders[seat]:
                    patches[holders[seat]] += diff(old._around.settings[seat], settings, f"/settings/{seat}")
        return patches


def _snapshot(view: Struct) -> Json:
    """A copy that later moves cannot alter. Items that hash are frozen all the way down, so they need no copying."""
    frozen = {}
    for name in view.__struct_encode_fields__:
        if type(part := getattr(view, name, None)) is list and part:
            try:
                hash(items := tuple(part))
            except TypeError:
                continue
            frozen[name] = items
    copied: Json = plain(replace(view, **dict.fromkeys(frozen)))
    return copied | frozen
