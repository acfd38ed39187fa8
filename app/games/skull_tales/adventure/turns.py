"""The characters' phase: who plays next, and one action of theirs (ST-039, ST-041, ST-166)."""

from app.engine import Option, Prompt, Rule
from app.games.skull_tales.adventure import (
    attacking,
    enemies,
    exploring,
    handling,
    harm,
    jumping,
    magic,
    movement,
    powers,
    pushing,
    reviving,
    searching,
    states,
    story,
    trading,
)
from app.games.skull_tales.adventure.dice import can_spend_destiny, spend_destiny
from app.games.skull_tales.adventure.figures import aimed_at, character_with, conscious, pirate_of, who
from app.games.skull_tales.adventure.gains import ALLY_ACTIONS, MOST_ALLY_ACTIONS
from app.games.skull_tales.adventure.inventory import of_decks
from app.games.skull_tales.adventure.menu import WHILE_RUNNING, Action, Menu, active_turn, pay
from app.games.skull_tales.adventure.state import Character, Turn
from app.games.skull_tales.adventure.traits import is_slowed, stat, turn_of
from app.games.skull_tales.state import Table

SHAKE_OFF_COST = 2
CHAPTERS = (
    attacking,
    story,
    searching,
    reviving,
    exploring,
    jumping,
    pushing,
    powers,
    magic,
    handling,
    trading,
    movement,
)
"""The modules that offer actions, in the order of the menu."""


def begin_round(table: Table) -> None:
    adventure = table.state.adventure
    adventure.round += 1
    adventure.stage, adventure.seat = "characters", None
    adventure.order, adventure.played = adventure.played or adventure.order, []
    for figure in (*adventure.characters, *adventure.enemies):
        figure.done = False
    for character in adventure.characters:
        character.destiny_spent = False
    table.tell("round", "ST-038", round=adventure.round)


def step(table: Table) -> Rule[None]:
    adventure = table.state.adventure
    waiting = [character for character in conscious(table) if not character.done]
    if adventure.turn:
        yield from _act(table, character_with(table, adventure.turn.character), adventure.turn)
    elif own := [character for character in waiting if character.seat == adventure.seat]:
        yield from _begin_turn(table, (yield from _next_figure(table, own)))
    elif waiting:
        adventure.seat = yield from _next_seat(table, waiting)
        adventure.played += [adventure.seat] * (adventure.seat not in adventure.played)
    else:
        adventure.seat = None
        yield from enemies.begin_phase(table)


def _next_seat(table: Table, waiting: list[Character]) -> Rule[int]:
    """ST-039. A seat with nobody conscious is passed over until someone is revived with a turn to play."""
    adventure = table.state.adventure
    seats = [
        seat for seat in dict.fromkeys([*adventure.order, *table.seats]) if any(each.seat == seat for each in waiting)
    ]
    if adventure.order and table.setting(adventure.initiative, "order") == "keep":
        return seats[0]
    leaders = [pirate_of(table, seat) or next(each for each in waiting if each.seat == seat) for seat in seats]
    options = [aimed_at("figure", leader) for leader in leaders]
    option = yield from table.propose(adventure.initiative, "next_pirate", options)
    return seats[options.index(option)]


def _next_figure(table: Table, own: list[Character]) -> Rule[Character]:
    """ST-166: each ally acts all at once, just before or just after its pirate."""
    own = sorted(own, key=lambda character: character.role != "pirate")
    seat, ids, lineup = own[0].seat, {character.id for character in own}, table.state.adventure.lineup
    wish = table.setting(seat, "allies")
    if wish == "pirate_first":
        return own[0]
    if wish == "keep" and ids.issubset(lineup) and not table.seating.is_bot(seat):
        return min(own, key=lambda character: lineup.index(character.id))
    option = yield from table.propose(seat, "next_figure", [aimed_at("figure", each) for each in own])
    # Those still to act lose their places, so that they are asked about too.
    lineup[:] = [*(each for each in lineup if each not in ids), option["target"]]
    return character_with(table, option["target"])


def _begin_turn(table: Table, character: Character) -> Rule[None]:
    turn = table.state.adventure.turn = Turn(character.id, rooted=character.prone)
    if character.role == "pirate":
        turn.docked = is_slowed(table, character)
        turn.ap = max(0, stat(table, character, "ap") - turn.docked + character.ap_owed)
    else:
        turn.actions = max(0, min(MOST_ALLY_ACTIONS, ALLY_ACTIONS + character.ap_owed))
    character.ap_owed, character.insulting, character.stun_served = 0, False, character.stunned > 0
    table.tell("turn", "ST-041", **who(character), seat=character.seat, ap=turn.ap, actions=turn.actions)
    states.cure(table, character, "prone")
    states.cure(table, character, "hidden", "ST-157")

    if captor := character.captor:
        if not (yield from states.struggle(table, character)):
            harm.end_turn(table, character)
            return
        turn.slipped.append(captor)
    states.expose_neighbours(table, character)
    yield from powers.set_off(table, character, "turn_start")
    if turn_of(table, character):
        yield from story.fire(table, "turn_start", character)


def _menu(table: Table, character: Character, turn: Turn) -> Menu:
    menu = Menu(table, character, turn)
    if character.stunned:
        menu.offer(Option("shake_off").with_odds(states.stun_pool(table, character).chance()), SHAKE_OFF_COST)
    else:
        for chapter in CHAPTERS:
            chapter.offer(menu)
    if can_spend_destiny(character):
        if character.damage and not character.stunned:
            menu.offer_free(Option("destiny_heal"))
        menu.offer_free(Option("destiny_action"))
    menu.offer_free(Option("end_turn"))
    return menu


def _act(table: Table, character: Character, turn: Turn) -> Rule[None]:
    menu = _menu(table, character, turn)
    spent = all(option["pay"] == "free" for option in menu.options)
    default = ["end_turn"] if spent else None
    prompt = Prompt(character.seat, "act", menu.options, who(character), default=default, barred=menu.barred)
    # Ending a turn unasked would tell the table that none of its kept cards could be used.
    prompt.always_ask = bool(turn.ap or turn.actions or turn.fated) and bool(of_decks(table, character, "search"))
    answer = yield from table.ask(prompt, *magic.asides(table, character))
    if answer.kind == "aside":
        caster = pirate_of(table, answer.seat)
        assert caster is not None
        yield from magic.cast(table, caster, answer.option)
        return
    option = answer.option
    yield from ACTIONS[option.verb](table, character, option)
    # ST-055: a runner who buys any other action with destiny is then done.
    if turn.running and option["pay"] == "destiny" and not turn.fated and option.verb not in WHILE_RUNNING:
        harm.end_turn(table, character)


def _shake_off(table: Table, character: Character, option: Option) -> Rule[None]:
    pay(table, character, option)
    yield from states.shake_off_stun(table, character)


def _destiny_heal(table: Table, pirate: Character, _: Option) -> Rule[None]:
    spend_destiny(table, pirate)
    harm.heal(table, pirate, 1, "ST-017")
    yield from ()


def _destiny_action(table: Table, pirate: Character, _: Option) -> Rule[None]:
    """ST-018."""
    spend_destiny(table, pirate)
    active_turn(table).fated = True
    yield from ()


def _end_turn(table: Table, character: Character, _: Option) -> Rule[None]:
    harm.end_turn(table, character)
    yield from ()


ACTIONS: dict[str, Action] = {
    **{verb: action for chapter in CHAPTERS for verb, action in chapter.ACTIONS.items()},
    "shake_off": _shake_off,
    "destiny_heal": _destiny_heal,
    "destiny_action": _destiny_action,
    "end_turn": _end_turn,
}
