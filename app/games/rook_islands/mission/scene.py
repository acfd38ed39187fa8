"""A position, indexed for questions. It is stale as soon as anything changes: look again after each change."""

from collections.abc import Callable
from functools import cached_property

from app.games.rook_islands.belongings import Arm
from app.games.rook_islands.content import Content
from app.games.rook_islands.growth import summed
from app.games.rook_islands.hexes import Hex, distance, reading_order
from app.games.rook_islands.mission.perks import sources
from app.games.rook_islands.mission.state import Unit
from app.games.rook_islands.mission.terrain import terrain_of
from app.games.rook_islands.schema.effects import Perks
from app.games.rook_islands.state import State, Table


class Scene:
    def __init__(self, state: State, content: Content) -> None:
        self.state, self.content, self.run = state, content, state.run
        units = state.run.units
        self.standing = {unit.hex: unit for unit in units if unit.status == "standing"}
        bodies = [unit.hex for unit in units if unit.status == "down"]
        self.terrain = terrain_of(content, state.mission, state.run.board, bodies)
        self._sources: dict[str, list[tuple[str, Perks]]] = {}
        self._perks: dict[str, Perks] = {}
        self.controlled: dict[Hex, list[Unit]] | None = None
        """Kept by `aiming.controlled`."""

    def sources(self, unit: Unit) -> list[tuple[str, Perks]]:
        if unit.id not in self._sources:
            self._sources[unit.id] = sources(self.content, unit)
        return self._sources[unit.id]

    def perks(self, unit: Unit) -> Perks:
        if unit.id not in self._perks:
            plain = not unit.boons and unit.side != "character"
            self._perks[unit.id] = {} if plain else summed([perks for _, perks in self.sources(unit)])
        return self._perks[unit.id]

    @cached_property
    def enemies(self) -> list[Unit]:
        """Standing, in chain order."""
        return [unit for unit in self.run.others if unit.side == "enemy" and unit.standing]

    def is_free(self, spot: Hex) -> bool:
        return spot in self.terrain.floor and spot not in self.standing

    def nearest(self, centre: Hex, suits: Callable[[Hex], bool] | None = None) -> list[Hex]:
        """RI-234: the free floor hexes closest to `centre`, or those that suit, in its zone and in reading order."""
        suits = suits or self.is_free
        if suits(centre):
            return [centre]
        if near := sorted(filter(suits, self.terrain.around(centre)), key=reading_order):
            return near
        grid = self.terrain.grid
        found = [spot for spot in grid.layout.ground if suits(spot) and grid.same_zone(centre, spot)]
        least = min((distance(centre, spot) for spot in found), default=0)
        return [spot for spot in found if distance(centre, spot) == least]

    def arms(self, unit: Unit) -> list[Arm]:
        """Its equipped weapons, or the mounted gun at which it sits (RI-129)."""
        if self.terrain.tiles.get(unit.hex) == "gun":
            gun = self.content.basics.mounted_gun
            return [Arm(gun, gun, held=True, printed=True, used=unit.hex in self.run.guns_used)]
        return unit.kit.hands

    def agile(self, unit: Unit) -> bool:
        """RI-069."""
        return unit.kind == "human" or self.content.units[unit.board].agile


def look(table: Table) -> Scene:
    return Scene(table.state, table.content)


def hostile(unit: Unit, other: Unit) -> bool:
    """RI-023, RI-065."""
    if (unit.side == "enemy") != (other.side == "enemy"):
        return True
    return unit.side == "enemy" and "wild" in (unit.kind, other.kind) and unit.board != other.board
