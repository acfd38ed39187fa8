"""What everyone sees of a mission. Face-down tokens, cards and doors show only that they are there."""

from typing import Any

from msgspec import Struct

from app.games.rook_islands.content import Content
from app.games.rook_islands.hexes import Hex
from app.games.rook_islands.layout import TileKind
from app.games.rook_islands.mission import aiming, objectives, stress, targeting, tiles
from app.games.rook_islands.mission.scene import Scene
from app.games.rook_islands.mission.state import Board, Boon, Haul, Hero, Limited, Plan, Trade, Unit
from app.games.rook_islands.mission.terrain import grid_of
from app.games.rook_islands.schema.effects import Sink, for_team
from app.games.rook_islands.sheet_view import KitView, kit_view, weapon_view
from app.games.rook_islands.state import State


class HeroView(Struct):
    seat: int
    impulse: bool
    used: list[Limited]
    spent: list[str]
    switches: list[str]
    stress: str | None
    madness: int
    collected: Haul
    ink: int
    commands: str | None


class UnitView(Struct, kw_only=True):
    id: str
    board: str
    side: str
    kind: str
    colour: str | None
    face: str | None
    hex: Hex | None
    status: str
    hp: int
    max_hp: int
    shield: int
    mp: int
    max_mp: int
    bleeding: bool
    blocked: bool
    prize: bool
    tricks: list[str]
    holds_trick: str | None
    boons: list[Boon]
    zone: list[Hex]
    targets: list[str]
    kit: KitView | None
    bandages: int
    hero: HeroView | None


class TokenView(Struct):
    hex: Hex
    kind: str
    card: str | None


class ObjectiveView(Struct):
    count: int
    needed: int
    met: bool
    failed: bool


class Coming(Struct):
    round: int
    event: int


class PlanView(Struct):
    seat: int
    unit: str
    path: list[Hex]


class RunView(Struct, kw_only=True):
    round: int
    last_round: int
    stage: str
    acting: str | None
    board: Board
    strength: dict[TileKind, int]
    tokens: list[TokenView]
    units: list[UnitView]
    chain: list[str]
    queue: list[str]
    objectives: list[ObjectiveView]
    coming: list[Coming]
    anecdote: dict[str, int] | None
    plans: list[PlanView]
    offers: list[Trade]


def run_view(state: State, content: Content) -> RunView:
    run, mission, scene = state.run, content.missions[state.mission], Scene(state, content)
    return RunView(
        round=run.round,
        last_round=for_team(mission.last_round, state.team),
        stage=run.stage,
        acting=run.acting,
        board=run.board,
        strength=tiles.STRENGTH,
        tokens=[TokenView(token.hex, token.kind, token.card if token.face_up else None) for token in run.tokens],
        units=[_unit_view(scene, unit) for unit in run.units],
        chain=[unit.id for unit in run.others if unit.standing and not unit.played],
        queue=run.queue,
        objectives=[_objective_view(state, content, index) for index in range(len(run.tallies))],
        coming=[
            Coming(number, index)
            for index, event in enumerate(mission.events)
            for number in event.rounds
            if number > run.round and state.team in event.teams
        ],
        anecdote={"left": len(run.anecdote.when)} if run.anecdote else None,
        plans=[
            PlanView(hero.seat, hero.commands or hero.id, [stride.to for stride in hero.draft.strides])
            for hero in run.heroes
            if isinstance(hero.draft, Plan)
        ],
        offers=run.offers,
    )


def _objective_view(state: State, content: Content, index: int) -> ObjectiveView:
    now, met = objectives.progress(state, content, index), state.run.tallies[index].met
    return ObjectiveView(now.reached, now.needed, met, now.failed and not met)


def _unit_view(scene: Scene, unit: Unit) -> UnitView:
    perks, scripted = scene.perks(unit), unit.standing and not unit.played and scene.run.stage == "players"
    kit = kit_view(scene.content, unit.kit) if unit.played else None
    if kit and scene.terrain.tiles.get(unit.hex) == "gun":
        kit.weapons += [weapon_view(scene.content, arm, "mounted") for arm in scene.arms(unit)]
    return UnitView(
        id=unit.id,
        board=unit.board,
        side=unit.side,
        kind=unit.kind,
        colour=unit.colour,
        face=unit.face,
        hex=unit.hex or None,
        status=unit.status,
        hp=unit.hp,
        max_hp=unit.base_hp + perks.get("max_hp", 0),
        shield=unit.shield,
        mp=unit.mp,
        max_mp=max(0, unit.base_mp + perks.get("max_mp", 0)),
        bleeding=unit.bleeding,
        blocked=unit.blocked or unit.block_next,
        prize=unit.prize,
        tricks=unit.tricks,
        holds_trick=unit.holds_trick,
        boons=unit.boons,
        zone=list(aiming.zone_of_control(scene, unit)),
        targets=[target.id for target in targeting.forecast(scene, unit)] if scripted else [],
        kit=kit,
        bandages=unit.bandages,
        hero=_hero_view(scene.content, unit) if isinstance(unit, Hero) else None,
    )


def _hero_view(content: Content, hero: Hero) -> HeroView:
    card = stress.effect_on(content, hero) or (hero.stress and "hidden")
    return HeroView(
        hero.seat, hero.impulse, hero.used, hero.spent, hero.switches, card, hero.madness, hero.haul, hero.ink,
        hero.commands,
    )  # fmt: skip


def chart(content: Content, mission: str) -> dict[str, Any]:
    """The part of a mission's map that never changes, for the catalogue."""
    layout = grid_of(content, mission).layout
    labels = [card.place for card in content.anecdotes.values() if card.part == "where"]
    return {
        "scenery": content.maps[content.missions[mission].map].scenery,
        "ground": layout.ground,
        "starts": layout.marked("start"),
        "supplies": layout.marked("supply"),
        "anecdote_hexes": {label: layout.places[label][0] for label in labels if label in layout.places},
        "areas": layout.areas,
        "sinking": {
            effect.area: min(event.rounds)
            for event in content.missions[mission].events
            for effect in event.effects
            if isinstance(effect, Sink) and event.rounds
        },
        "zones": layout.zones,
        "palisades": sorted(layout.palisades),
        "arrows": layout.arrows,
    }
