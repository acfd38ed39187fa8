"""What the shape of the content cannot say: that every name leads somewhere, and that every map can be played."""

from collections.abc import Collection, Iterable, Iterator

from app.engine import ContentError
from app.engine.proofreading import Faults, twice, unknown
from app.games.rook_islands.content import Content
from app.games.rook_islands.growth import well_rooted
from app.games.rook_islands.layout import Layout, read_layout
from app.games.rook_islands.mission.paths import distances
from app.games.rook_islands.mission.state import Board
from app.games.rook_islands.mission.terrain import PERCHES, terrain_of
from app.games.rook_islands.schema import effects as do
from app.games.rook_islands.schema.missions import EVERY_TEAM, Happening, Mission, Outfit
from app.games.rook_islands.schema.units import Act, Attack

MOST_HEXES = 600
SORTS_OF_UNIT = ("enemy", "character", "carrier")
SORTS_OF_AUTHOR = ("character", "team")
PASSING_TILES = ("bridge", "vine", "door")
"""A mission must be playable once these are gone."""


def faults_in(content: Content) -> list[str]:
    faults = [*_gear(content), *_units(content), *_decks(content)]
    faults += twice(
        "mission number", ((f"missions.{key}.number", each.number) for key, each in content.missions.items())
    )
    if content.mission_id(0) is None or content.mission_id(1) is None:
        faults.append("missions: a campaign begins with those whose `number` is 0, the tutorial, and 1")
    faults += (fault for key in content.missions for fault in _mission(content, key))
    return list(dict.fromkeys(faults))


def _ids(content: Content, *kinds: str) -> Iterator[tuple[str, str]]:
    return ((f"{kind}.{key}", key) for kind in kinds for key in getattr(content, kind))


def _effects(content: Content, where: str, effects: Iterable[do.Effect], areas: Collection[str] = ()) -> Faults:
    for effect in effects:
        if isinstance(effect, do.Spawn):
            yield from unknown(where, "unit", [effect.unit], content.units)
        elif isinstance(effect, do.Sink):
            yield from unknown(where, "area", [effect.area], areas)


def _gear(content: Content) -> Faults:
    basics = content.basics
    yield from unknown("basics", "weapon", [*basics.starting_weapons, basics.mounted_gun], content.weapons)
    yield from unknown("basics", "unit", [basics.nest_unit], content.units)
    yield from twice("the gear id", _ids(content, "weapons", "attachments", "items", "holders"))
    for key, weapon in content.weapons.items():
        yield from unknown(f"weapons.{key}", "attachment", weapon.accepts, content.attachments)
        yield from _effects(content, f"weapons.{key}", weapon.on_hit)
        if bool(weapon.slots) != bool(weapon.accepts):
            yield f"weapons.{key}: `slots` and `accepts` go together"
    for key, attachment in content.attachments.items():
        yield from _effects(content, f"attachments.{key}", attachment.on_hit)
        if not any(key in weapon.accepts for weapon in content.weapons.values()):
            yield f"attachments.{key}: no weapon accepts it"
    for key, item in content.items.items():
        yield from unknown(f"items.{key}", "leaf", item.recipe, content.leaves)
        yield from _effects(content, f"items.{key}", item.effects)
    for key, loot in content.loot.items():
        yield from unknown(f"loot.{key}", "item", [loot.item], content.items)
    for key, character in content.characters.items():
        yield from _effects(content, f"characters.{key}", character.impulse.effects)
    for key, talent in content.talents.items():
        yield from _effects(content, f"talents.{key}", talent.effects + talent.mad.effects)


def _units(content: Content) -> Faults:
    ranks = {f"units.{key}.rank": board.rank for key, board in content.units.items()}
    free = min(set(range(1, len(ranks) + 2)) - set(ranks.values()))
    yield from (f"{fault} (to mend it, take a free one, such as {free})" for fault in twice("rank", ranks.items()))
    yield from twice("the unit id", _ids(content, "characters", "units"))
    for key, board in content.units.items():
        where, attacks = f"units.{key}", [step for step in board.script if isinstance(step, Attack)]
        yield from unknown(where, "weapon", [*board.weapons, board.zoc_weapon], content.weapons)
        yield from unknown(where, "weapon on its board called", [step.weapon for step in attacks], board.weapons)
        yield from unknown(where, "Trick", [step.when.trick for step in board.script if step.when], content.tricks)
        yield from _effects(content, where, [e for step in board.script if isinstance(step, Act) for e in step.effects])
        if not board.weapons:
            yield f"{where}: it has no weapon"
        if bool(board.script) == (board.side == "controlled"):
            yield f"{where}: every unit has a script, but for a controlled ally"
    for key, trick in content.tricks.items():
        yield from _effects(content, f"tricks.{key}", trick.effects)


def _decks(content: Content) -> Faults:
    for key, stress in content.stress.items():
        yield from unknown(f"stress.{key}", "stress effect", stress.bands, content.stress_effects)
    for key, effect in content.stress_effects.items():
        yield from _effects(content, f"stress_effects.{key}", effect.effects)
    for key, anecdote in content.anecdotes.items():
        yield from _effects(content, f"anecdotes.{key}", anecdote.effects)
    if not any(anecdote.now for anecdote in content.anecdotes.values()):
        yield "anecdotes: no When card says that it is time"
    secrets = [key for key, card in content.exploration.items() if card.secret]
    for key, card in content.exploration.items():
        yield from unknown(f"exploration.{key}", "secret place", [card.opens], secrets)
        if (card.kind == "trail") != (card.opens is not None):
            yield f"exploration.{key}: a trail, and only a trail, `opens` a secret place"
    if sum(card.kind == "base_camp" for card in content.exploration.values()) != 1:
        yield "exploration: there must be one base camp"


def _outfit(content: Content, where: str, outfit: Outfit) -> Faults:
    yield from unknown(where, "weapon", outfit.weapons, content.weapons)
    yield from unknown(where, "attachment", outfit.attachments, content.attachments)
    yield from unknown(where, "bag or holster", outfit.holders, content.holders)
    yield from unknown(where, "item", outfit.items, content.items)
    if strangers := list(unknown(where, "talent", outfit.talents, content.talents)):
        yield from strangers
    elif not well_rooted(content, outfit.talents):
        yield f"{where}: a talent lacks one of the level below"


def _happening(content: Content, where: str, happening: Happening, layout: Layout) -> Faults:
    yield from unknown(where, "unit", [happening.unit], [*content.units, *SORTS_OF_UNIT])
    yield from unknown(where, "unit", [happening.by], [*content.units, *SORTS_OF_AUTHOR])
    yield from unknown(where, "weapon", [happening.weapon], content.weapons)
    yield from unknown(where, "place or area", [happening.at], {*layout.places, *layout.areas.values()})


def _mission(content: Content, key: str) -> Faults:
    mission, where = content.missions[key], f"missions.{key}"
    if mission.map not in content.maps:
        yield from unknown(where, "map", [mission.map], content.maps)
        return
    try:
        layout = read_layout(content.maps[mission.map], mission.overlay)
    except ContentError as error:
        yield f"{where}: {error}"
        return
    if len(layout.ground) > MOST_HEXES:
        yield f"maps.{mission.map}.drawing: it has {len(layout.ground)} hexes (to mend it, keep to {MOST_HEXES})"
        return
    objectives = mission.objectives
    boards = [
        *(each.unit for each in mission.units),
        *(each.unit for each in objectives),
        *mission.doors,
        *mission.queue,
    ]
    yield from unknown(where, "unit", boards, content.units)
    places = [*(each.at for each in mission.units), *(each.at for each in mission.events)]
    yield from unknown(where, "place", places, layout.places)
    cards = [mission.prize, mission.gift, *(each.weapon for each in objectives)]
    yield from unknown(where, "weapon", cards, content.weapons)
    yield from unknown(where, "loot", mission.without_loot, content.loot)
    for happening in (*mission.lost_if, *(each.of for each in objectives), *(each.when for each in mission.events)):
        yield from _happening(content, where, happening, layout) if happening else ()
    for event in mission.events:
        yield from _effects(content, where, event.effects, set(layout.areas.values()))
        if sum(map(bool, (event.rounds, event.every, event.when))) != 1:
            yield f"{where}: the event {event.name.en!r} needs one of `rounds`, `every` and `when`"
    if not objectives or any((each.goal == "count") != (each.of is not None) for each in objectives):
        yield f"{where}: it needs objectives, and `of` goes with the goal `count`"
    for outfit in (*mission.kits.values(), *mission.outfits, mission.loan):
        yield from _outfit(content, where, outfit) if outfit else ()
    yield from _set_up(content, where, mission, layout)
    yield from _routes(content, key, layout)


def _set_up(content: Content, where: str, mission: Mission, layout: Layout) -> Faults:
    tiles = list(layout.tiles.values())
    if len(layout.marked("start")) < max(EVERY_TEAM):
        yield f"{where}: it needs {max(EVERY_TEAM)} start hexes"
    if tiles.count("door") != len(mission.doors):
        yield f"{where}: the map has {tiles.count('door')} doors, for {len(mission.doors)} units"
    if len(layout.marked("prize")) != bool(mission.prize):
        yield f"{where}: a `prize` goes with one `?` on the map"
    if len(layout.marked("trick")) + sum(each.trick for each in mission.units) > len(content.tricks):
        yield f"{where}: it needs more Tricks than there are"
    if mission.anecdotes or _uses_numbered_hexes(content, mission):
        labels = [card.place for card in content.anecdotes.values() if card.part == "where"]
        yield from unknown(where, "anecdote hex", labels, layout.places)
    for team in EVERY_TEAM:
        spots = [spot for each in mission.units if team in each.teams for spot in layout.places.get(each.at, ())]
        yield from twice("hex", ((f"{where}.units", spot) for spot in (*spots, *layout.marked("start"))))
        for spot in spots:
            if layout.ground[spot] not in ("floor", "crop") or layout.tiles.get(spot) not in (
                None,
                "spawn",
                "cage",
                *PERCHES,
            ):
                yield f"{where}: no unit can start on {spot}"
    yield from (
        f"{where}: the cage at {spot} has no arrow"
        for spot, tile in layout.tiles.items()
        if tile == "cage" and spot not in layout.arrows
    )


def _uses_numbered_hexes(content: Content, mission: Mission) -> bool:
    effects = [effect for event in mission.events for effect in event.effects]
    names = [each.unit for each in mission.units] + [each.unit for each in effects if isinstance(each, do.Spawn)]
    steps = [step for name in names if name in content.units for step in content.units[name].script]
    effects += [effect for step in steps if isinstance(step, Act) for effect in step.effects]
    return any(isinstance(each, do.Blink) or (isinstance(each, do.Spawn) and each.where_card) for each in effects)


def _routes(content: Content, key: str, layout: Layout) -> Faults:
    """On foot and by jumps alone, since a zip line's arrival may be blocked and any bridge may break."""
    lasting = {spot: tile for spot, tile in layout.tiles.items() if tile not in PASSING_TILES}
    terrain = terrain_of(content, key, Board(tiles=lasting))
    reached = distances(terrain, layout.marked("start")[:1], gates=True)
    goals = [*layout.marks, *(spot for line in layout.zip_lines for spot in line), *layout.arrows.values()]
    goals += [spot for spot, tile in layout.tiles.items() if tile in ("exit", "spawn", "amanita", "door")]
    for spot in goals:
        if spot not in reached and lasting.get(spot) not in PERCHES:
            yield f"missions.{key}: {spot} cannot be reached from the start, once the bridges are gone"
