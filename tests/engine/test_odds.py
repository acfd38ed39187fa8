from collections import Counter
from itertools import product

import pytest

from app.engine.odds import binomial, expected
from app.engine.table import MOST_DICE, Overworked


def test_faces_give_the_exact_count_of_throws():
    throws = Counter(sum(face >= 5 for face in throw) for throw in product(range(1, 7), repeat=4))
    assert binomial(4, 2, 4) == [throws[hits] for hits in range(5)]


def test_chances_give_chances_and_their_mean():
    assert binomial(2, 0.25, 0.75) == [0.5625, 0.375, 0.0625]
    assert expected(binomial(2, 0.25, 0.75)) == 0.5
    assert binomial(0, 0.25, 0.75) == [1]


def test_too_many_dice_are_refused():
    with pytest.raises(Overworked):
        binomial(MOST_DICE + 1, 1, 5)
