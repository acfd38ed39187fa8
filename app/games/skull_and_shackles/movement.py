"""Going from one location to another, alone or with the ship."""

from __future__ import annotations

from app.engine import Option, Prompt, Rule
from app.games.skull_and_shackles import conditions, party, powers
from app.games.skull_and_shackles.moments import Moment
from app.games.skull_and_shackles.state import Hero, Table

WILLING = {"ask": ["follow", "stay"], "always": ["follow"], "never": ["stay"]}
"""The answers that a seat's standing order leaves. A prompt with only one answers itself."""


def move(table: Table, hero: Hero, location: str) -> Rule[None]:
    """SS-016, SS-099: leaving effects, then entering effects, for her and then for each who moves with her."""
    followers = yield from _followers(table, hero, location)
    for mover in (hero, *followers):
        yield from powers.happen(table, Moment("leave", mover.seat))
        if not mover.dead:
            origin, mover.location = mover.location, location
            party.tell(
                table, "moved", "SS-016" if mover is hero else "SS-099", mover.seat, origin=origin, location=location
            )
    for mover in (hero, *followers):
        if mover.location == location:
            yield from powers.happen(table, Moment("enter", mover.seat))


def _followers(table: Table, hero: Hero, location: str) -> Rule[list[Hero]]:
    """SS-100, SS-110: an anchored or wrecked ship carries nobody along."""
    state = table.state
    if party.commander(state) != hero.seat or state.ship.anchor or state.ship.wrecked:
        return []
    params = {**party.named(state, hero.seat), "location": location}
    aboard = [
        other
        for other in party.locals_of(state, hero.location)
        if other is not hero and not conditions.is_forbidden(table, other.seat, "move")
    ]
    prompts = []
    for other in aboard:
        verbs = WILLING[table.setting(other.seat, "follow")]
        prompts.append(Prompt(other.seat, "follow", [Option(verb) for verb in verbs], params, default=verbs[-1:]))
    answers = yield from table.ask_all(prompts)
    return [state.heroes[answer.seat] for answer in answers if answer.option.verb == "follow"]
