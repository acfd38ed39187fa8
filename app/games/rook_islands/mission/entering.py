"""What a unit sets off by entering a hex, whether it steps, lands or is pushed there."""

from app.engine import Rule
from app.games.rook_islands.hexes import Hex, within
from app.games.rook_islands.mission import arrivals, attacks, effects, harm, luck, pickups, tiles
from app.games.rook_islands.mission.blows import Blow
from app.games.rook_islands.mission.objectives import Deed, note
from app.games.rook_islands.mission.scene import look
from app.games.rook_islands.mission.state import OFF_MAP, Boon, Hero, Unit
from app.games.rook_islands.schema.units import Move
from app.games.rook_islands.state import Table

FIRE_DAMAGE, MINE_DAMAGE, SPORES = 1, 3, 2
AMANITA = {(True, True): "harm", (True, False): "rush", (False, True): "heal", (False, False): "frenzy"}


def enter(table: Table, unit: Unit, pushed: Blow | None = None, *, passing: bool = False) -> Rule[None]:
    """The unit is already on the hex. `passing`: its declared move goes on."""
    run, spot = table.state.run, unit.hex
    board, blow = run.board, pushed or Blow("fall")

    def still_here() -> bool:
        return unit.standing and unit.hex == spot

    note(table, Deed("entered", spot, unit))
    if board.tiles.get(spot) == "bridge":
        yield from _test_bridge(table, unit, blow, passing)
    if still_here() and spot in board.fire:
        yield from harm.hurt(table, unit, FIRE_DAMAGE, blow.leading_to("fire"), "RI-061")
    if unit.hex == spot and spot in board.mines:
        board.mines.remove(spot)
        table.tell("mine", "RI-143", hex=spot)
        yield from harm.hurt(table, unit, MINE_DAMAGE, blow.leading_to("mine"), "RI-143")
    if still_here() and spot in board.ink and isinstance(unit, Hero):
        harm.stain(table, unit)
    if board.tiles.get(spot) == "amanita":
        yield from _amanita(table, unit, spot, pushed or Blow("amanita", unit))
    for nest in within(spot, 1):
        if board.tiles.get(nest) == "nest":
            yield from _stir_nest(table, unit, nest)
    if still_here():
        yield from take_tricks(table)
    if still_here() and isinstance(unit, Hero) and table.setting(unit.seat, "pick_up") == "on":
        yield from pickups.pick_up(table, unit)
    if still_here() and board.tiles.get(spot) == "exit" and unit.side != "enemy":
        _leave(table, unit)


def _test_bridge(table: Table, unit: Unit, blow: Blow, passing: bool) -> Rule[None]:
    """RI-135."""
    spot, die = unit.hex, table.content.basics.bridge_die
    peril = None if passing else unit
    if (yield from luck.roll(table, die, "bridge", "RI-135", unit=unit, spot=spot, fears=unit, imperils=peril)):
        tiles.destroy(table, spot, "RI-135", blow)
        tiles.sweep(table, [spot], "RI-135")
        if not passing:
            yield from harm.kill(table, unit, blow, "RI-135", into=look(table).terrain.gap(spot))


def _amanita(table: Table, walker: Unit, spot: Hex, blow: Blow) -> Rule[None]:
    """RI-137."""
    die, scene = table.content.basics.amanita_die, look(table)
    units = [unit for near, unit in scene.standing.items() if near in within(spot, 1)]
    del table.state.run.board.tiles[spot]
    note(table, Deed("triggered", spot, walker, blow))
    # RI-120: both dice are against everyone in the spores, since two successes hurt them all.
    lucky = next((unit for unit in units if scene.perks(unit).get("reroll")), None)
    first = yield from luck.roll(table, die, "amanita", "RI-137", unit=walker, spot=spot, fears=lucky)
    second = yield from luck.roll(
        table, die, "amanita", "RI-137", unit=walker, spot=spot, fears=lucky if first else None,
        imperils=lucky if lucky and lucky.hp <= SPORES else None,
    )  # fmt: skip
    result = AMANITA[first, second]
    table.tell("amanita", "RI-137", hex=spot, result=result)
    for unit in units:
        if result == "harm":
            yield from harm.hurt(table, unit, SPORES, blow.leading_to("amanita"), "RI-137")
        elif result == "heal":
            harm.heal(table, unit, SPORES, "RI-137")
        elif result == "frenzy" and unit.standing:
            yield from attacks.frenzy(table, unit)
        elif result == "rush" and isinstance(unit, Hero):
            harm.gain_mp(table, unit, SPORES, "RI-137")


def _stir_nest(table: Table, walker: Unit, nest: Hex) -> Rule[None]:
    """RI-138."""
    basics = table.content.basics
    tiles.destroy(table, nest, "RI-138")
    if (yield from luck.roll(table, basics.nest_die, "nest", "RI-138", unit=walker, spot=nest, fears=walker)):
        yield from arrivals.bring_in(table, basics.nest_unit, nest, "RI-138")


def _leave(table: Table, unit: Unit) -> None:
    """RI-141."""
    spot = unit.hex
    table.tell("exited", "RI-141", unit=unit.id, hex=spot)
    unit.status, unit.hex = "exited", OFF_MAP
    note(table, Deed("exited", spot, unit))


def take_tricks(table: Table) -> Rule[None]:
    """RI-207: a unit whose script seeks Tricks takes those under it, and those that its neighbours hold."""
    run, content = table.state.run, table.content
    if not any(token.kind == "trick" for token in run.tokens) and not any(unit.holds_trick for unit in run.others):
        return
    scene = look(table)
    for seeker in scene.enemies:
        if not any(isinstance(step, Move) and step.to == "trick" for step in content.units[seeker.board].script):
            continue
        found = [token.card for token in run.tokens if token.kind == "trick" and token.hex == seeker.hex]
        run.tokens = [token for token in run.tokens if token.card not in found or token.kind != "trick"]
        for holder in scene.enemies:
            if holder.holds_trick and scene.terrain.adjacent(seeker.hex, holder.hex):
                found.append(holder.holds_trick)
                holder.holds_trick = None
        for trick in found:
            seeker.tricks.append(trick)
            table.tell("trick", "RI-207", unit=seeker.id, trick=trick, hex=seeker.hex)
            card, source = content.tricks[trick], f"trick.{trick}"
            if card.perks:
                harm.grant(table, seeker, Boon(source, dict(card.perks)), "RI-207")
            yield from effects.apply(table, card.effects, effects.on_itself(seeker, source, "RI-207"))
