"""Whether those who must leave by the Exit still can (RI-020). Only what is certain counts as cut off."""

from functools import lru_cache

from app.games.rook_islands.content import Content
from app.games.rook_islands.hexes import Hex, within
from app.games.rook_islands.layout import TileKind
from app.games.rook_islands.mission.paths import distances
from app.games.rook_islands.mission.perks import perk
from app.games.rook_islands.mission.state import Unit
from app.games.rook_islands.mission.terrain import PERCHES, Grid, Terrain, grid_of
from app.games.rook_islands.state import State

PASSABLE = frozenset({"crate", "barrel", "vine", "door", *PERCHES})
"""Tiles that can be removed or climbed through."""


def is_cut_off(state: State, content: Content) -> bool:
    """RI-173, RI-190, RI-202."""
    run, mission, board = state.run, content.missions[state.mission], state.run.board
    main = mission.objectives[0]
    leaver = main.of.unit if main.of and main.of.what == "exited" else None
    if main.goal != "all_exited" and leaver is None:
        return False
    land = _at_best(grid_of(content, state.mission), tuple(board.tiles.items()), (*board.sunk,), (*board.zip_lines,))
    stranded = _stranded(land, tuple(spot for spot, tile in board.tiles.items() if tile == "exit"))
    if main.goal == "all_exited":
        return any(hero.hex in stranded for hero in run.heroes)
    if leaver != "carrier":
        needed = any(happening.unit == leaver for happening in mission.lost_if)
        return needed and any(unit.board == leaver and unit.standing and unit.hex in stranded for unit in run.others)
    if lying := tuple(token.hex for token in run.tokens if token.kind == "prize"):
        fetchers = [hero.hex for hero in run.heroes if _may_walk(content, hero)]
        return stranded.issuperset(lying) or _stranded(land, lying).issuperset(fetchers)
    return any(unit.prize and unit.hex in stranded for unit in run.units)


def _may_walk(content: Content, hero: Unit) -> bool:
    return hero.standing or (hero.status == "down" and bool(perk(content, hero, "second_wind")))


@lru_cache(maxsize=32)
def _at_best(
    grid: Grid, tiles: tuple[tuple[Hex, TileKind], ...], sunk: tuple[Hex, ...], zip_lines: tuple[tuple[Hex, Hex], ...]
) -> Terrain:
    """The map with nobody on it, all that can be cleared gone, and the rubble of every pillar laid (RI-125)."""
    cleared: dict[Hex, TileKind] = {spot: "rubble" if tile in PASSABLE else tile for spot, tile in tiles}
    for pillar in (spot for spot, tile in tiles if tile == "pillar"):
        ring = [spot for spot in within(pillar, 1) if spot in grid.bit and spot not in grid.walls]
        cleared |= {spot: "rubble" for spot in ring if cleared.get(spot) != "gateway"}
    return Terrain(grid, cleared, (), frozenset(sunk), frozenset(), zip_lines)


@lru_cache(maxsize=32)
def _stranded(land: Terrain, goals: tuple[Hex, ...]) -> frozenset[Hex]:
    """The floor from which no step, jump, zip line or gate leads to any of the goals."""
    return land.floor.difference(distances(land, goals, backward=True, gates=True))
