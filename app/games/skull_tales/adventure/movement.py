"""Move, Run, Disengage and Climb (ST-043 to ST-057, ST-061)."""

from collections.abc import Iterable, Sequence

from app.engine import Option, Rule
from app.games.skull_tales.adventure import gates, harm, spawning, states, story
from app.games.skull_tales.adventure.arbiter import consents, settle_square
from app.games.skull_tales.adventure.dice import Contest, contest, win_contest
from app.games.skull_tales.adventure.figures import (
    alert_beside,
    character_with,
    empty_among,
    engagers,
    full_squares,
    in_play,
    is_up,
    square_of,
    who,
    whom,
)
from app.games.skull_tales.adventure.gains import ALLY_ACTIONS
from app.games.skull_tales.adventure.menu import Action, Menu, active_turn, pay, spend, start_action
from app.games.skull_tales.adventure.paths import Ground, Route, step_cost
from app.games.skull_tales.adventure.state import Character, Enemy, Figure, Square
from app.games.skull_tales.adventure.traits import action_cost, life_left, stat, turn_of
from app.games.skull_tales.state import Table, World

DISENGAGE_COST = 2
CLIMB_COST = 2


def offer(menu: Menu) -> None:
    _offer_moves(menu)
    _offer_running(menu)
    _offer_disengaging(menu)
    for square in empty_among(menu.table, menu.board.climbs[menu.square]):
        up = menu.board.height[square] > menu.board.height[menu.square]
        menu.offer(Option("climb", square=square).at(square=square).showing(up=up), CLIMB_COST, menu.held)


def _offer_moves(menu: Menu) -> None:
    if not menu.allows("move", 1, menu.held):
        return
    ground = Ground(menu.table, menu.character, menu.turn)
    # ST-018: destiny buys one square.
    routes = ground.single_steps(menu.square) if menu.turn.fated else ground.routes(menu.square, menu.budget)
    payments = {cost: menu.payment("move", cost) for cost in {route.cost for route in routes.values()}}
    menu.options += [
        Option("move", square=square)
        .at(square=square)
        .showing(path=path, engages=square in ground.threats, damage=damage, asks=asks, cost=cost, pay=payments[cost])
        for square, (cost, damage, asks, _, path, _) in routes.items()
    ]


def _offer_running(menu: Menu) -> None:
    turn = menu.turn
    if turn.running or turn.fated or menu.rooted:
        return
    if menu.is_pirate and turn.taken == 0:
        menu.offer_free(Option("run").showing(ap=2 * turn.ap))
    elif not menu.is_pirate:
        actions = 1 if turn.last == "move" else ALLY_ACTIONS
        if turn.actions >= actions:
            points = turn.points + actions * stat(menu.table, menu.character, "move")
            menu.offer_free(Option("double_move").showing(actions=actions, points=points))


def _offer_disengaging(menu: Menu) -> None:
    if not menu.engagers or menu.turn.running:
        return
    cost = action_cost(menu.table, menu.character, "disengage", DISENGAGE_COST)
    if not menu.allows("disengage", cost, menu.rooted):
        return
    sides = _disengagement(menu.table, menu.character)
    damage = stat(menu.table, sides.opponent, "melee_damage")
    steps = Ground(menu.table, menu.character, menu.turn).single_steps(menu.square)
    if menu.board.is_roof(menu.square):
        # A roof is one square: it breaks away within it, and may then Climb or Jump.
        steps = {menu.square: Route(0, 0, (), 0, ())}
    for square, route in steps.items():
        option = Option("disengage", square=square).at(square=square).with_odds(sides.chance)
        menu.offer(option.showing(damage=damage, asks=route.asks), cost)


def tell_move(table: Table, figure: Figure, origin: Square, path: Sequence[Square], how: str, rule: str | None) -> None:
    if path:
        table.tell("moved", rule, **who(figure), **{"from": origin}, path=list(path), steps=len(path), how=how)
        if turn := turn_of(table, figure):
            turn.moved = True


def relocate(table: Table, figure: Figure, path: Sequence[Square], how: str, rule: str | None) -> None:
    origin = square_of(table, figure)
    figure.square = path[-1]
    tell_move(table, figure, origin, path, how, rule)


def arrive(table: Table, figure: Figure) -> Rule[None]:
    """What a figure sets off by coming to rest on a square."""
    if isinstance(figure, Enemy):
        states.update_lurking(table, figure)
        yield from story.fire(table, "moved", None, square=figure.square, about=(figure.foe, figure.type))
    elif isinstance(figure, Character):
        square = square_of(table, figure)
        yield from spawning.open_area(table, square, figure)
        if is_up(table, figure):
            yield from story.fire(table, "square_entered", figure, square=square)
        yield from story.fire(table, "moved", figure, square=square)


def fall_onto(table: Table, figure: Figure, squares: Iterable[Square], rule: str) -> Rule[None]:
    square = yield from settle_square(table, "tie.square", squares, figure)
    relocate(table, figure, [square], "fell", rule)


def land_hard(table: Table, figure: Figure, rule: str, by: Figure | None = None) -> Rule[None]:
    """A fall from a height: 1 damage, and knocked down."""
    yield from harm.hurt(table, figure, 1, rule, by=by)
    yield from states.inflict(table, figure, "prone", by)
    if in_play(table, figure):
        yield from arrive(table, figure)


def ask_to_pass(table: Table, character: Character, friends: Iterable[str]) -> Rule[bool]:
    """ST-048. A refusal costs nothing, and holds for the rest of the turn."""
    for friend in friends:
        if not (yield from consents(table, character, character_with(table, friend), "passing")):
            active_turn(table).refused.append(friend)
            return False
    return True


def _run_past(table: Table, runner: Character, enemies: Iterable[Enemy]) -> Rule[bool]:
    """ST-054. Return whether the runner is still on its feet."""
    for enemy in enemies:
        if turn := turn_of(table, runner):
            turn.slipped.append(enemy.id)
            table.tell("ran_past", "ST-054", **who(runner), **whom(enemy))
            yield from harm.hurt(table, runner, stat(table, enemy, "melee_damage"), "ST-054")
    return turn_of(table, runner) is not None


def leave_square(table: Table, character: Character) -> Rule[bool]:
    """Before a Jump, a Climb or an Explore, which only a runner may start beside an alert enemy."""
    return (yield from _run_past(table, character, engagers(table, character)))


def _move(table: Table, character: Character, option: Option) -> Rule[None]:
    if not (yield from ask_to_pass(table, character, option["asks"])):
        return
    turn = active_turn(table)
    start_action(table, character, option)
    threats = Ground(table, character, turn).threats if turn.running else {}
    full = full_squares(table, but=character)
    how, rule = ("run", "ST-053") if turn.running else ("walk", "ST-043")

    told = here = square_of(table, character)
    trail: list[Square] = []
    for square in option["path"]:
        spend(turn, option["pay"], step_cost(table, character, here))
        if blows := [enemy for enemy in threats.get(here, []) if enemy.id not in turn.slipped]:
            tell_move(table, character, told, trail, how, rule)
            told, trail = here, []
            if not (yield from _run_past(table, character, blows)):
                return
        here = square
        trail.append(square)
        # It only ever stands on empty squares, so that it falls on one if it is struck down on the way.
        if square not in full:
            character.square = square
            if spawning.is_unopened(table, square) or story.awaits(table, "square_entered", character):
                break
            if gates.are_closing(table):
                break
    tell_move(table, character, told, trail, how, rule)
    yield from arrive(table, character)


def _run(table: Table, pirate: Character, _: Option) -> Rule[None]:
    """ST-053."""
    turn = active_turn(table)
    turn.running, turn.ap, turn.taken = True, 2 * turn.ap, turn.taken + 1
    table.tell("runs", "ST-053", **who(pirate), ap=turn.ap)
    yield from ()


def _double_move(table: Table, ally: Character, option: Option) -> Rule[None]:
    """ST-168: two Move actions in a row make an ally a runner."""
    turn = active_turn(table)
    turn.running, turn.last, turn.points = True, "move", option["points"]
    turn.actions -= option["actions"]
    turn.taken += option["actions"]
    table.tell("runs.ally", "ST-168", **who(ally), points=turn.points)
    yield from ()


def _disengagement(world: World, character: Character) -> Contest:
    def might(enemy: Enemy) -> tuple[int, int]:
        return stat(world, enemy, "str"), stat(world, enemy, "melee_damage")

    return contest(world, "disengage", character, max(alert_beside(world, character), key=might), ("agi", "str"))


def _disengage(table: Table, character: Character, option: Option) -> Rule[None]:
    """ST-056, ST-057."""
    if not (yield from ask_to_pass(table, character, option["asks"])):
        return
    pay(table, character, option)
    sides = _disengagement(table, character)
    active_turn(table).slipped += [enemy.id for enemy in engagers(table, character)]
    perilous = option["damage"] >= life_left(table, character)
    if not (yield from win_contest(table, sides, "ST-056", peril_to=character if perilous else None)):
        table.tell("disengage.failed", "ST-056", **who(character), **whom(sides.opponent))
        yield from harm.hurt(table, character, option["damage"], "ST-056")
    if is_up(table, character):
        relocate(table, character, [option["square"]], "disengage", "ST-056")
        yield from arrive(table, character)


def _climb(table: Table, character: Character, option: Option) -> Rule[None]:
    pay(table, character, option)
    if (yield from leave_square(table, character)):
        relocate(table, character, [option["square"]], "climb", "ST-061")
        yield from arrive(table, character)


ACTIONS: dict[str, Action] = {
    "move": _move,
    "run": _run,
    "double_move": _double_move,
    "disengage": _disengage,
    "climb": _climb,
}
