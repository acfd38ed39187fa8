"""A hero's Move, on foot or by the rigging, and being pushed about."""

from app.engine import Option, Prompt, Rule
from app.engine.grids import shortest_paths
from app.games.rum_and_bones import phrases, prowess, reactions, wounds, zones
from app.games.rum_and_bones.board import Board, Zone
from app.games.rum_and_bones.state import Activation, Hero, Table, Trigger
from app.games.rum_and_bones.throws import chance_to_roll


def paths(board: Board, legal: set[Zone], start: Zone, steps: int) -> dict[Zone, list[Zone]]:
    """RB-054: a shortest way to each other zone that is so many steps away or fewer."""
    found = shortest_paths(start, lambda zone: [near for near in board.neighbours[zone] if near in legal], steps)
    return {zone: list(path) for zone, path in found.items() if path}


def landings(board: Board, legal: set[Zone], start: Zone) -> list[Zone]:
    """RB-057: from a rail, any legal zone of the other ship."""
    if start not in board.rails:
        return []
    return [zone for zone, ship in board.ships.items() if ship != board.ships[start] and zone in legal]


def walks(table: Table, hero: Hero, steps: int) -> list[Option]:
    ways = paths(table.content.board, zones.legal_zones(table, table.state.side_of(hero)), hero.at, steps)
    return [Option("move", zone=zone).showing(path=path).at(zone=zone) for zone, path in ways.items()]


def rigs(table: Table, hero: Hero) -> list[Option]:
    board = table.content.board
    options = []
    for zone in landings(board, zones.legal_zones(table, table.state.side_of(hero)), hero.at):
        need = max(1, prowess.rigging_need(table, hero, zone))
        option = Option("rig", zone=zone).showing(range=board.ranges[hero.at][zone], need=need).at(zone=zone)
        options.append(option.with_odds(chance_to_roll(need)))
    return options


def move(table: Table, hero: Hero, activation: Activation, choice: Option) -> Rule[None]:
    """RB-054, RB-059: a Move that begins with `choice`. A rig is one of its steps."""
    activation.steps_left = prowess.steps(table, hero, activation.moves)
    activation.moves += 1
    while choice.verb != "stop":
        if choice.verb == "rig":
            activation.steps_left -= 1
            yield from _rig(table, hero, choice["zone"])
        else:
            activation.steps_left -= len(choice["path"])
            _shift(table, hero, choice["path"], "hero.moved", "RB-054")
        if not hero.deployed or not activation.steps_left:
            break
        # After a walk, every zone within walking distance has been offered already.
        onward = walks(table, hero, activation.steps_left) if choice.verb == "rig" else []
        options = [*onward, *rigs(table, hero), Option("stop")]
        params = {"hero": hero.id, "steps": activation.steps_left}
        choice = (yield from table.ask(Prompt(hero.player, "moving", options, params, default=["stop"]))).option
    activation.steps_left = 0
    yield from reactions.answer(table, Trigger("move", hero.id))


def _rig(table: Table, hero: Hero, zone: Zone) -> Rule[None]:
    """RB-058, RB-060."""
    origin = hero.at
    swing = {"hero": hero.id, "origin": origin, "zone": zone, "range": table.content.board.ranges[origin][zone]}
    table.tell("rig.declared", "RB-057", **swing)
    declared = Trigger("rig", hero.id, zone)
    yield from reactions.answer(table, declared)
    if hero.zone != origin:
        return

    face, modifier = table.roll(), prowess.rigging_bonus(table, hero) + declared.modifier
    test = {"face": face, "modifier": modifier, "adjustment": phrases.adjustment(modifier), "total": face + modifier}
    if face + modifier >= table.content.board.ranges[origin][zone]:
        hero.zone = zone
        table.tell("rig.landed", "RB-058", **swing, **test)
    else:
        table.tell("rig.missed", "RB-060", **swing, **test)
        wounds.send_overboard(table, hero)


def force(table: Table, hero: Hero, pivot: Zone, distance: int, rule: str, *, away: bool) -> None:
    """Push or pull a hero in a line, as far as legal zones allow. It is not a Move."""
    legal = zones.legal_zones(table, table.state.side_of(hero))
    path: list[Zone] = []
    for _ in range(distance):
        ahead = table.content.board.next_in_line(path[-1] if path else hero.at, pivot, away=away)
        if ahead is None or ahead not in legal:
            break
        path.append(ahead)
    if path:
        _shift(table, hero, path, "hero.pushed" if away else "hero.pulled", rule)


def _shift(table: Table, hero: Hero, path: list[Zone], event: str, rule: str) -> None:
    origin, hero.zone = hero.at, path[-1]
    table.tell(event, rule, hero=hero.id, origin=origin, zone=hero.zone, path=path)
