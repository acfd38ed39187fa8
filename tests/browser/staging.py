"""Reach a position without clicking, so that a test spends its time on what it proves."""

from tests.browser.backstage import backstage

SEEDS_TRIED = 12


def asked(*kinds):
    return lambda state: any(prompt["kind"] in kinds for prompt in state["prompts"])


def the_end(state):
    return bool(state["outcome"])


def preferring(*options):
    """A `choose` that takes the first of these options that is offered."""

    def choose(_, prompt):
        offered = {option["id"] for option in prompt["options"]}
        return next(([option] for option in options if option in offered), None)

    return choose


def stage(holders, game, until=lambda _: True, *, seed="friday", instant=True, arrange=None, choose=None, **options):
    """Open a table, play it until `until` accepts the host's State, and show it to each visitor. Returns that State.

    `holders` has a Visitor for each seat, or None for a bot; the first is the host. `until` is asked whenever the
    table waits for people alone, and at the end. `arrange(state)` may change the game's own state before its first
    step, or return another. People follow the hint, unless `choose(State, prompt)` returns a choice for them.
    If the game ends before its position comes up, another is tried, on a seed made from this one.
    """
    host, visitors = holders[0], list(dict.fromkeys(filter(None, holders)))
    for visitor in visitors:
        visitor.sign_up()
    form = {"game": game, "seats": len(holders), "pace": "instant" if instant else "normal", "options": options}
    for attempt in range(SEEDS_TRIED):
        _open_room(holders, form | {"seed": f"{seed}-{attempt}" if attempt else seed})
        with backstage(host) as table:
            table.begin(arrange)
            if table.play_until(until, table.room.crew.host.id, choose):
                break
        host.api("DELETE", f"rooms/{host.room}")
    else:
        raise AssertionError(f"{SEEDS_TRIED} games ended before the position came up")

    for visitor in visitors:
        visitor.page.goto(f"{host.server.url}/#/room/{host.room}")
    for visitor in visitors[1:]:
        visitor.catch_up()
    return host.catch_up()


def _open_room(holders, form):
    host = holders[0]
    room = host.api("POST", "rooms", form)
    host.room = room["id"]
    for seat, holder in enumerate(holders):
        if holder and holder.room != host.room:
            holder.room = host.room
            holder.api("POST", f"rooms/{host.room}/join", {"invite": room["invite"]})
        (holder or host).api("PUT", f"rooms/{host.room}/seats/{seat}", {"holder": "me" if holder else "bot"})


def leap(visitor, until, choose=None):
    """Play on in the same way, for every seat, in a room that is open already, such as a campaign's."""
    with backstage(visitor) as table:
        assert table.play_until(until, visitor.player_id(), choose), "the game ended before its position came up"
    return visitor.catch_up()


def sort_of(_, prompt, choice):
    return prompt["kind"], *sorted({option.partition(":")[0] for option in choice})


def highlights(crew, until=the_end, *, choose=None, sort=sort_of):
    """The moves of a game that are worth a click, as (visitor, State, prompt, choice); the caller makes each.

    They are the first of each `sort(State, prompt, choice)` by mouse and by touch, each person's first answer to each
    kind of prompt, and the game's last. The others only repeat those, and are played backstage. People who are asked
    at once take turns. `until` gets the State of whoever is to play.
    """
    visitors, made = {visitor.player_id(): visitor for visitor in crew}, set()
    order = list(visitors)

    def play_the_repeats(table):
        for mover, prompt, state in table.turns(order, until):
            shown, choice = table.shown(prompt), table.choice(prompt, choose)
            news = {(mover, prompt.kind), (visitors[mover].phone, sort(state, shown, choice))} - made
            made.update(news)
            if not news:
                table.play(prompt, choice)
                if not table.over:
                    continue
                table.leave_last_play_to_the_page()
            return visitors[mover], shown, choice
        return None

    while True:
        with backstage(crew[0]) as table:
            move = play_the_repeats(table)
        if move is None:
            crew[0].state()
            return
        visitor, prompt, choice = move
        yield visitor, visitor.catch_up(), prompt, choice


def without_pauses(visitor):
    """Playback runs through without waiting, and animations are over in a frame, until the page is loaded again."""
    visitor.page.evaluate("const wait = setTimeout; setTimeout = (run, ms) => wait(run, ms < 2000 ? 0 : ms); 0")
    visitor.context.new_cdp_session(visitor.page).send("Animation.setPlaybackRate", {"playbackRate": 1000})
