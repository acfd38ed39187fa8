"""What everyone sees of a voyage, and what each seat sees besides."""

from functools import lru_cache

from msgspec import Struct

from app.games.skull_tales.crew import captain_of
from app.games.skull_tales.logbook import Ship
from app.games.skull_tales.state import World
from app.games.skull_tales.voyage import sailors, sails, ship
from app.games.skull_tales.voyage.chart import Chart
from app.games.skull_tales.voyage.gunnery import gun_range
from app.games.skull_tales.voyage.landfall import flag_change
from app.games.skull_tales.voyage.orders import group_dice
from app.games.skull_tales.voyage.rolls import pool_of
from app.games.skull_tales.voyage.state import Boarding, Marker, Mutiny, Pick, Sailor, Square, Throw


class ChartView(Struct):
    islands: dict[str, list[Square]]
    shoals: list[Square]


class MarkerView(Struct, omit_defaults=True):
    """A face-down sail has its id and its square only."""

    id: str
    square: Square
    kind: str | None = None
    stance: str | None = None
    impacts: int | None = None
    parties: int | None = None
    crippled: bool = False


class SailorView(Struct):
    id: str
    seat: int
    role: str
    type: str
    stats: dict[str, int]
    left: int
    off_duty: bool
    back_on: int
    station: str | None
    last_station: str | None
    ready: bool
    """It has made its secret pick."""
    mutinied: bool
    prestige: int
    trust: int
    coins: int
    destiny: int
    bonuses: dict[str, int]
    """What goes on each die, by station or boarding action."""


class GroupView(Struct):
    id: str
    station: str | None
    driven: bool
    tired: bool
    dice: int


class VoyageView(Struct):
    stage: str
    day: int
    weather: str
    tomorrow: str
    dirt: int
    ship: Ship
    morale: int
    crew_loot: int
    captain: int
    scheming: bool
    """The bots' temperament."""
    flag: int
    """What the adventure's flag gains: by landing today or, once the voyage is over, for good."""
    tiles: list[str]
    chart: ChartView
    home: Square
    wake: list[Square]
    marked: list[str]
    ruled_out: list[str]
    visited: list[str]
    bearings: int
    goal: str | None
    markers: list[MarkerView]
    sailors: list[SailorView]
    groups: list[GroupView]
    throws: dict[str, Throw]
    successes: dict[str, int]
    speed: int
    speed_terms: dict[str, int]
    gun_range: int
    moved: bool
    fired: bool
    card: str | None
    """The last Voyage event."""
    boarding: Boarding | None
    mutiny: Mutiny | None
    ending: str | None


class PrivateVoyageView(Struct):
    plots: int
    journal: int
    pilfered: int
    calling: bool
    picks: dict[str, Pick]


@lru_cache(maxsize=64)
def _chart_view(chart: Chart) -> ChartView:
    return ChartView(chart.islands, sorted(chart.shoals))


def _marker_view(world: World, marker: Marker) -> MarkerView:
    if not marker.shown:
        return MarkerView(marker.id, marker.square)
    stance, parties = sails.stance(world, marker), sails.parties(world, marker)
    return MarkerView(marker.id, marker.square, marker.kind, stance, marker.impacts, parties, marker.crippled)


def _sailor_view(world: World, sailor: Sailor) -> SailorView:
    registre, own = world.state.registres[sailor.seat], sailor.role == "pirate"
    posts = [post for _, gift in sailors.gifts(world, sailor, "result") for post in gift.on]
    return SailorView(
        id=sailor.id,
        seat=sailor.seat,
        role=sailor.role,
        type=sailor.type,
        stats=sailor.stats,
        left=sailor.stats["life"] - sailor.damage,
        off_duty=not sailors.is_on_duty(world, sailor),
        back_on=sailor.back_on,
        station=sailor.station,
        last_station=sailor.last_station,
        ready=sailor.id in world.state.voyage.picks,
        mutinied=sailor.mutinied,
        prestige=_prestige(world, sailor.seat) if own else 0,
        trust=registre.trust if own else 0,
        coins=registre.coins if own else 0,
        destiny=registre.destiny if own else 0,
        bonuses={post: pool_of(world, sailor, "", None, 0, on=post).modifier for post in posts},
    )


def _prestige(world: World, seat: int) -> int:
    """Earned on this voyage, whether or not it has been banked yet."""
    record = world.state.registres[seat].chapters[-1:]
    banked = record[0].earned.get("voyage") if record and record[0].chapter == world.state.log.chapter else None
    return sailors.prestige_earned(world, seat) + (banked.prestige if banked else 0)


def voyage_view(world: World) -> VoyageView | None:
    voyage, log = world.state.voyage, world.state.log
    if not voyage.day:
        return None
    hopes = [island for island in voyage.marked if island not in voyage.ruled_out]
    drafting = voyage.stage == "orders"
    return VoyageView(
        stage=voyage.stage,
        day=voyage.day,
        weather=voyage.weather,
        tomorrow=voyage.tomorrow,
        dirt=voyage.dirt,
        ship=ship.ship_of(world),
        morale=log.morale,
        crew_loot=log.crew_loot,
        captain=captain_of(world),
        scheming=log.bots == "scheming",
        flag=log.flag_change if voyage.ending else flag_change(voyage.day),
        tiles=voyage.tiles,
        chart=_chart_view(ship.chart(world)),
        home=voyage.home,
        wake=voyage.wake,
        marked=voyage.marked,
        ruled_out=voyage.ruled_out,
        visited=voyage.visited,
        bearings=voyage.bearings,
        goal=voyage.goal if voyage.ending else hopes[0] if len(hopes) == 1 else None,
        markers=[_marker_view(world, marker) for marker in voyage.markers],
        sailors=[_sailor_view(world, sailor) for sailor in sailors.sailors(world)],
        groups=[
            GroupView(
                each.id,
                each.post if drafting and not each.tired else each.station,
                each.driven,
                each.tired,
                group_dice(world, each),
            )
            for each in voyage.groups
        ],
        throws=voyage.throws,
        successes=voyage.today.successes,
        speed=ship.speed(world),
        speed_terms=ship.speed_terms(world),
        gun_range=gun_range(world),
        moved=voyage.today.moved,
        fired=voyage.today.fired,
        card=voyage.discards[-1] if voyage.discards else None,
        boarding=voyage.boarding,
        mutiny=voyage.mutiny,
        ending=voyage.ending,
    )


def private_voyage_view(world: World, seat: int) -> PrivateVoyageView | None:
    voyage = world.state.voyage
    own = [sailor for sailor in voyage.sailors if sailor.seat == seat]
    if not own:
        return None
    secrets = sailors.pirate_at(world, seat).secrets
    picks = {sailor.id: voyage.picks[sailor.id] for sailor in own if sailor.id in voyage.picks}
    return PrivateVoyageView(secrets.plots, secrets.journal, secrets.pilfered, secrets.calling, picks)
