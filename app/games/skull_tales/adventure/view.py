"""The adventure as everyone sees it: no pile's order, no corpse's face, no unread episode, no kept Search card."""

from collections.abc import Hashable

from msgspec import Struct

from app.engine import Message
from app.games.skull_tales.adventure import harm, story, story_view
from app.games.skull_tales.adventure.arbiter import arbiter_of
from app.games.skull_tales.adventure.board import board_of, cell_of, exit_id
from app.games.skull_tales.adventure.figure_view import CharacterView, EnemyView, character_view, enemy_view
from app.games.skull_tales.adventure.figures import chapter_of
from app.games.skull_tales.adventure.profiles import LARGE_PARTY
from app.games.skull_tales.adventure.state import DoorState, Gain, Square, Stage, Turn
from app.games.skull_tales.adventure.story_view import CounterView, EpisodeView, GoalView, ObjectiveView, PlaceView
from app.games.skull_tales.adventure.tile_view import Segment, TileView, segment_of, side_of, tile_view
from app.games.skull_tales.memo import remembered
from app.games.skull_tales.schema.tiles import Side
from app.games.skull_tales.state import World


class TurnView(Struct):
    figure: str
    ap: int
    actions: int
    points: int
    running: bool
    fated: bool
    rooted: bool


class DoorView(Struct):
    id: str
    segment: Segment
    state: DoorState


class WayView(Struct):
    square: Square
    side: Side
    segment: Segment
    state: str
    pile: str | None
    """The pile that exploring here would draw from, unless it is empty."""


class CorpseView(Struct):
    id: str
    type: str
    square: Square
    immortal: bool
    story: bool


class GroundView(Struct):
    square: Square
    card: str
    kind: str


class EndingView(Struct):
    reason: str
    result: str
    goes_on: bool
    gains: dict[int, list[Gain]]


class AdventureView(Struct):
    stage: Stage
    round: int
    flag: int
    flag_start: int
    compass: int
    party: int
    pirates: int
    second_values: bool
    captain: int | None
    initiative: int
    arbiter: int
    played: list[int]
    seat: int | None
    acting: str | None
    turn: TurnView | None
    tiles: list[TileView]
    drawn_tile: str | None
    markers_left: int
    doors: list[DoorView]
    exits: list[WayView]
    unopened: list[Square]
    places: list[PlaceView]
    characters: list[CharacterView]
    enemies: list[EnemyView]
    corpses: list[CorpseView]
    ground: list[GroundView]
    goals: list[GoalView]
    go_on: GoalView | None
    objectives: list[ObjectiveView]
    counters: list[CounterView]
    hint: Message | None
    facts: list[str]
    """The chapter's notes, and the story flags."""
    tasks_done: list[str]
    next_flood: str | None
    lure: str | None
    taunter: str | None
    journal: list[EpisodeView]
    search_left: int
    events_left: int
    last_event: str | None
    ending: EndingView | None


def _turn(turn: Turn) -> TurnView:
    return TurnView(turn.character, turn.ap, turn.actions, turn.points, turn.running, turn.fated, turn.rooted)


@remembered(by=lambda world: (board_of(world), *world.state.adventure.doors.items()), size=64)
def _doors(world: World) -> list[DoorView]:
    sides = board_of(world).doors
    return [
        DoorView(door, segment_of((cell_of(sides[door][0]), cell_of(sides[door][1]))), state)
        for door, state in world.state.adventure.doors.items()
    ]


def _ways_and_piles(world: World) -> Hashable:
    adventure = world.state.adventure
    stocked = tuple([name for name, pile in adventure.piles.items() if pile])
    return board_of(world), tuple(adventure.dead_ends), tuple(adventure.leads.items()), stocked


@remembered(by=_ways_and_piles, size=64)
def _exits(world: World) -> list[WayView]:
    adventure, board = world.state.adventure, board_of(world)
    states = {"exit": "connected", "edge": "dead_end", "nothing": "open"}
    piles = {tile: name for tile in board.layouts if adventure.piles.get(name := story.lead_of(world, tile))}
    ways = []
    for square, side, faces in board.exits:
        state = "dead_end" if faces != "exit" and exit_id(square, side) in adventure.dead_ends else states[faces]
        pile = piles.get(board.tile_of[square]) if state == "open" else None
        ways.append(WayView(square, side, side_of(cell_of(square), side), state, pile))
    return ways


def adventure_view(world: World) -> AdventureView:
    adventure, chapter, board = world.state.adventure, chapter_of(world), board_of(world)
    ending = adventure.ending
    return AdventureView(
        stage=adventure.stage,
        round=adventure.round,
        flag=adventure.flag,
        flag_start=adventure.flag_start,
        compass=adventure.compass,
        party=adventure.party,
        pirates=adventure.pirates,
        second_values=adventure.party >= LARGE_PARTY,
        captain=adventure.captain,
        initiative=adventure.initiative,
        arbiter=arbiter_of(world),
        played=adventure.played,
        seat=adventure.seat,
        acting=adventure.acting,
        turn=_turn(adventure.turn) if adventure.turn else None,
        tiles=[tile_view(world.content, tile) for tile in adventure.tiles],
        drawn_tile=adventure.drawn_tile,
        markers_left=sum(len(adventure.piles.get(name, ())) for name in dict.fromkeys(adventure.leads.values())),
        doors=_doors(world),
        exits=_exits(world),
        unopened=[area.id for area in board.areas if area.id not in adventure.opened],
        places=story_view.places(world),
        characters=[character_view(world, character) for character in adventure.characters],
        enemies=[enemy_view(world, enemy) for enemy in adventure.enemies],
        corpses=[
            CorpseView(corpse.id, corpse.type, corpse.square, corpse.immortal, harm.is_story_corpse(world, corpse))
            for corpse in adventure.corpses
        ],
        ground=[GroundView(item.square, item.card.id, item.card.kind) for item in adventure.ground],
        goals=story_view.goals(world),
        go_on=story_view.goal_view(world, "go_on", chapter.go_on) if chapter.go_on else None,
        objectives=story_view.objectives(world),
        counters=story_view.counters(world),
        hint=story_view.hint(world),
        facts=[*world.state.log.story, *adventure.story, *adventure.notes],
        tasks_done=[key for key in chapter.tasks if story.is_done(world, key)],
        next_flood=story_view.next_flood(world),
        lure=adventure.lure,
        taunter=adventure.taunter,
        journal=story_view.journal(world, None),
        search_left=len(adventure.decks["search"]),
        events_left=len(adventure.decks["events"]),
        last_event=adventure.last_event,
        ending=EndingView(ending.reason, ending.result, ending.goes_on, ending.gains) if ending else None,
    )
