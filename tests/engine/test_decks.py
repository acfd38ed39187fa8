from types import SimpleNamespace

from app.engine import Seating, Table
from app.engine.decks import every_copy, shuffle_back
from app.engine.dice import Dice
from tests.support.toy import DIG


def test_a_pile_has_each_card_as_often_as_it_is_printed():
    cards = {"rum": SimpleNamespace(copies=2), "map": SimpleNamespace(copies=0), "gem": SimpleNamespace(copies=1)}
    assert every_copy(cards) == ["rum", "rum", "gem"]


def test_discards_are_shuffled_in_with_what_is_left():
    deck, discards, whole = [0, 1], list(range(2, 12)), list(range(12))
    shuffle_back(Table(DIG, None, Dice("seed"), Seating((None,))), deck, discards)
    Dice("seed").shuffle(whole)
    assert (deck, discards) == (whole, [])
