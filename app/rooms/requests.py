"""What can be asked of a room, each as the entry that it adds to the log (None if it changes nothing).

Each is checked before the match is touched, so a Refusal leaves the position as it was.
"""

from msgspec.structs import replace

from app.engine import Event, Prompt
from app.engine.dice import Dice
from app.engine.game import AnyGame, convert_options
from app.engine.match import IllegalChoice, Match, StalePrompt, seat_of
from app.engine.record import Change, Reseated, Settings, SettingsChanged
from app.engine.views import plain
from app.rooms import seats as seat_rules
from app.rooms.crew import Shuffle
from app.rooms.entry import Entry
from app.rooms.position import Position
from app.rooms.refusal import Refusal
from app.rooms.undo import Undoable
from app.store.people import Person
from app.store.rooms import RoomRecord


def muster(now: Position, room: RoomRecord, player: Person, shuffle: Shuffle) -> Entry | None:
    after = shuffle(now.seats, room.crew)
    changed = [seat for seat, old in zip(after.seats, now.seats, strict=True) if seat != old]
    if not changed and not after.statements:
        return None
    if now.status == "finished":
        if room.campaign_id or not after.statements:
            raise Refusal("game_over", "The game is over, so its seats stay as they were.")
        notice = Change(list(after.events), None)
        return Entry("notice", replace(now, seq=now.seq + 1), notice, player.id, muster=after)
    position = Position(now.seq + 1, after.seats, now.undoable.asking(None), now.match)
    if now.match is None:
        return Entry("seat", position, Change([], None), player.id, muster=after)
    reseated = Reseated(seat_rules.seating(after.seats, after.crew.host))
    now.match.play(position.seq, reseated)
    told = Change([*after.events, *map(seat_rules.announce, changed)], None)
    return Entry("seat", position, told, player.id, reseated, after)


def start(now: Position, room: RoomRecord, game: AnyGame, player: Person) -> Entry | None:
    if player != room.crew.host:
        raise Refusal("host_only", "Only the host can start the game.")
    if now.match:
        return None
    seat_rules.check_all_held(now.seats)
    state = game.new_state(game.content, convert_options(room.options, game.options), len(now.seats))
    return begin(now, room, game, state)


def begin(now: Position, room: RoomRecord, game: AnyGame, state: object, settings: Settings | None = None) -> Entry:
    seq = now.seq + 1
    match = Match(game, state, Dice(room.seed), seat_rules.seating(now.seats, room.crew.host))
    for own, kept in zip(match.table.settings, settings or (), strict=False):
        own |= kept
    change = match.begin(seq)
    change.events.insert(0, Event("room.started", {}))
    return Entry("start", Position(seq, now.seats, Undoable(floor=seq), match), change)


def own_prompt(now: Position, player: Person, prompt_id: str) -> Prompt:
    seat = seat_of(prompt_id)
    if seat is not None and seat < len(now.seats):
        seat_rules.check_holds(now.seats, seat, player)
    if now.match is None:
        raise Refusal("stale_prompt", "The game has not started.")
    if now.match.outcome:
        raise Refusal("stale_prompt", "The game is over.")
    try:
        return now.match.prompt(prompt_id)
    except StalePrompt as error:
        raise Refusal("stale_prompt", str(error), plain(error.reason)) from None


def answer(now: Position, prompt: Prompt, choice: list[str], mover: str | None) -> Entry:
    match, seq = now.match, now.seq + 1
    assert match is not None
    try:
        answered = match.check(prompt, choice)
    except StalePrompt as error:
        raise Refusal("stale_prompt", str(error), plain(error.reason)) from None
    except IllegalChoice as error:
        raise Refusal("illegal_choice", str(error)) from None
    change = match.play(seq, answered)
    # A person's own pass ends a free undo. If the pass made for them did not, the difference would show their hand.
    change.revealed |= prompt.automatic
    if change.save or match.outcome:
        undoable = Undoable(floor=seq)
    else:
        undoable = now.undoable.after_move(seq, mover, revealed=change.revealed)
    return Entry("answer", Position(seq, now.seats, undoable, match), change, mover, answered)


def change_settings(now: Position, player: Person, seat: int, settings: dict[str, str]) -> Entry | None:
    seat_rules.check_holds(now.seats, seat, player)
    if now.match is None:
        raise Refusal("not_started", "The game has not started.")
    if now.match.outcome:
        raise Refusal("game_over", "The game is over.")
    if settings.items() <= now.match.table.settings[seat].items():
        return None
    changed = SettingsChanged(seat, settings)
    after = replace(now, seq=now.seq + 1)
    return Entry("setting", after, now.match.play(after.seq, changed), player.id, changed)


def check_settings(game: AnyGame, settings: dict[str, str]) -> None:
    for name, value in settings.items():
        if name not in game.settings:
            known = ", ".join(game.settings) or "none"
            raise Refusal("invalid_request", f"There is no setting {name!r}; the settings are: {known}.")
        if value not in (choices := game.settings[name].choices):
            raise Refusal("invalid_request", f"The setting {name} is one of {', '.join(choices)}, not {value!r}.")


def restart_step(now: Position, change: Change) -> Entry:
    """The rules changed under an unfinished step, which `restore` has run again."""
    seq = now.seq + 1
    change.events.insert(0, Event("room.step_restarted", {}))
    ended = change.save or now.status == "finished"
    undoable = Undoable(floor=seq) if ended else now.undoable.after_move(seq, None, revealed=True)
    return Entry("restart", replace(now, seq=seq, undoable=undoable), change)


def announce(now: Position, event: Event) -> Entry:
    return Entry("notice", replace(now, seq=now.seq + 1), Change([event], None))
