"""Casting off (SC-044)."""

from collections.abc import Iterator, Sequence

from app.engine.decks import every_copy
from app.games.skull_tales.content import Content
from app.games.skull_tales.crew import stats_of
from app.games.skull_tales.registre import Registre
from app.games.skull_tales.state import Table
from app.games.skull_tales.voyage import sails
from app.games.skull_tales.voyage.bearings import take_bearings
from app.games.skull_tales.voyage.chart import CORNERS, SIDE, TILES
from app.games.skull_tales.voyage.sailors import gifted, pirates, who
from app.games.skull_tales.voyage.ship import chart, ship_of
from app.games.skull_tales.voyage.state import MOST_PLOTS, Group, Sailor

MARKED_ISLANDS = 3
FIRST_SAILS = 3
NEAREST_FIRST_SAIL = 4
STATS = ("life", "melee", "ranged", "str", "agi", "int", "per", "cha")


def embark(content: Content, registre: Registre) -> Iterator[Sailor]:
    assert registre.type is not None
    stats = stats_of(content, registre)
    seat = registre.seat
    yield Sailor(f"pirate-{seat}", seat, "pirate", registre.type, {key: stats[key] for key in STATS}, registre.damage)
    for ally in registre.allies:
        sheet = content.allies[ally.type]
        values = (sheet.life, sheet.melee, sheet.ranged, sheet.strength, sheet.agility)
        stats = dict(zip(STATS, (*values, sheet.intelligence, sheet.perception, sheet.charisma), strict=True))
        yield Sailor(f"ally-{ally.type}", seat, "ally", ally.type, stats, ally.damage)


def _shuffled(table: Table, things: Sequence[str]) -> list[str]:
    pile = list(things)
    table.shuffle(pile)
    return pile


def set_up(table: Table) -> None:
    state, content, voyage = table.state, table.content, table.state.voyage
    voyage.tiles = _shuffled(table, list(content.sea_tiles))[:TILES]
    voyage.home = table.pick(CORNERS)
    voyage.wake = [voyage.home]
    voyage.marked = sorted(_shuffled(table, chart(table).far_islands(voyage.home))[:MARKED_ISLANDS])
    voyage.goal = table.pick(voyage.marked)
    voyage.tomorrow = next(key for key, weather in content.weathers.items() if weather.first_day)
    voyage.deck = _shuffled(table, every_copy(content.voyage_events))
    abroad = {key: enemy for key, enemy in content.sea_enemies.items() if enemy.from_chapter <= state.log.chapter}
    voyage.marker_pool = _shuffled(table, every_copy(abroad))

    voyage.sailors = [sailor for seat in state.seats for sailor in embark(content, state.registres[seat])]
    # The first day's orders are filled in like any other's: most groups aloft, and one to keep the deck clean.
    posts = {station.duty: key for key, station in content.stations.items()}
    for number in range(1, ship_of(table).groups + 1):
        voyage.groups.append(Group(f"group-{number}", posts["deck" if number == 3 else "rigging"]))

    table.tell("sea.cast_off", "SC-044", islands=voyage.marked)
    for _ in range(FIRST_SAILS):
        sails.place(table, sails.open_water(table, NEAREST_FIRST_SAIL, SIDE))
    for pirate in pirates(table):
        if plots := min(gifted(table, pirate, "plots"), MOST_PLOTS):
            pirate.secrets.plots = plots
            table.whisper([pirate.seat], "sea.plotted", "SC-039", **who(table, pirate), total=plots)
    take_bearings(table, sum(gifted(table, sailor, "bearings") for sailor in voyage.sailors), "SC-039")
