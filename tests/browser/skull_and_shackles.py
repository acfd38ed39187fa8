"""What the browser tests of Skull & Shackles share."""

import msgspec

from app.engine import Seating
from app.engine.bots import next_for_bots, standard_bot
from app.engine.dice import Dice
from app.engine.match import Match
from app.games import GAMES

GAME = "skull-and-shackles"


def latest_events(visitor, key):
    events = visitor.api("GET", f"rooms/{visitor.room}/events?before={visitor.state()['seq'] + 1}&limit=40")["events"]
    return [event for event in events if event["key"] == f"{GAME}.event.{key}"]


def played_up_to(phase, *characters, then=lambda state: None):
    """For `stage`'s `arrange`: these characters at the start of a phase, as bots reach it, then changed by `then`."""

    def arrange(state):
        for sheet, character in zip(state.sheets, characters, strict=True):
            sheet.character = character
        match = Match(GAMES[GAME], state, Dice("friday"), Seating((None,) * len(characters)))
        match.begin(0)
        while state.phase != phase:
            prompt = next_for_bots(match.prompts)
            match.play(1, match.check(prompt, standard_bot(match, prompt)))
        state = msgspec.msgpack.decode(msgspec.msgpack.encode(state), type=type(state))
        then(state)
        return state

    return arrange


def about_to_meet(card, *hands):
    """The first character's exploration will turn up this card."""

    def then(state):
        state.turn.step = "explore"
        state.places[state.heroes[0].location].deck.put(card, 0, seen=False)
        for hero, hand in zip(state.heroes.values(), hands, strict=False):
            hero.hand = list(hand)

    return then
