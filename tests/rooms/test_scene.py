from dataclasses import replace

import jsonpatch
import msgspec
from msgspec import Struct

from app.engine import Seating
from app.engine.dice import Dice
from app.engine.match import Match
from app.rooms.position import Position
from app.rooms.scene import Scene
from app.rooms.seats import free_seats
from app.rooms.undo import Undoable
from tests.support.toy import DIG, Options, new_state


class Flag(Struct, frozen=True):
    colour: str


class Crate(Struct, frozen=True):
    holds: list[str]


class View(Struct):
    flags: list[Flag]
    crates: list[Crate]


def as_sent(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def test_a_scene_stays_as_it_was_when_the_state_changes_under_frozen_items():
    view = View([Flag("red"), Flag("black")], [Crate(["rum"])])
    game = replace(DIG, public_view=lambda *_: view, private_view=None)
    match = Match(game, new_state(None, Options(), 1), Dice("seed"), Seating((None,)))
    match.begin(1)
    position = Position(1, free_seats(1), Undoable(), match)
    old = Scene(position, "host")

    view.flags[1] = Flag("white")
    view.crates[0].holds.append("rope")
    new = Scene(position, "host", old)

    was = as_sent(old.state(None))
    assert was["view"] == {"flags": [{"colour": "red"}, {"colour": "black"}], "crates": [{"holds": ["rum"]}]}
    assert jsonpatch.apply_patch(was, as_sent(new.shared_patch(old)))["view"] == as_sent(view)
