"""Positions in Port and at sea, as states for `stage`. Seat 0 is Captain unless it says otherwise."""

from app.engine import Seating
from app.engine.dice import Dice
from app.engine.match import Match
from app.games.skull_tales import CONTENT, GAME
from app.games.skull_tales.voyage.chart import around
from app.games.skull_tales.voyage.state import Boarding, Marker
from tests.games.skull_tales.port.harbour import ashore, fitting
from tests.games.skull_tales.voyage.position import books

CREW = ("sea_dog", "witch", "cook")


def _first_dawn(match):
    match.state.adventure.chapter = CONTENT.chapter_numbered(2)
    match.begin(0)
    return match.state


def picking_a_place():
    return ashore(*CREW).state


def in_the_tavern():
    game = ashore(*CREW, at="tavern")
    game.write(0, prestige=20, damage=2)
    game.port.for_hire = ["gunner", "surgeon", "lookout"]
    return game.state


def fitting_out():
    return fitting(*CREW).state


def at_sea(stage="orders", captain=0):
    state = _first_dawn(Match(GAME, books(CREW), Dice("at sea"), Seating((None,) * len(CREW))))
    state.voyage.stage, state.log.captain = stage, captain
    for registre in state.registres:
        registre.captain = registre.seat == captain
    return state


def boarding():
    state = at_sea("boarding")
    alongside = next(square for square in around(state.voyage.square) if min(square) >= 0 and max(square) < 16)
    state.voyage.markers.append(Marker("sail-9", "navy_frigate", alongside, shown=True))
    state.voyage.boarding = Boarding("sail-9", parties=4, ours=True)
    return state


def picking_a_side():
    """Seat 1 rises against seat 2."""
    state = at_sea("dusk", captain=2)
    state.voyage.deck.sort(key=lambda card: CONTENT.voyage_events[card].sort != "luck")
    state.voyage.sailors[1].secrets.plots, state.voyage.sailors[1].secrets.calling = 2, True
    return state
