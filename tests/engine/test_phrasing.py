from app.engine import Wording
from app.engine.phrasing import capitalised, sentences, signed


def test_an_amount_always_has_its_sign():
    assert [signed(amount) for amount in (2, 0, -3)] == ["+2", "+0", "−3"]


def test_clauses_become_sentences_and_keep_their_other_capitals():
    assert sentences("gain 1 AP", None, "", "évitez-le") == "Gain 1 AP. Évitez-le."
    assert capitalised("") == ""


def test_alternatives_are_listed_in_either_language():
    assert Wording("en", {}).either([4, 5, 6]) == "4, 5 or 6"
    assert Wording("fr", {}).either(iter(["épée", "hache"])) == "épée ou hache"
    assert Wording("en", {}).either(["sword"]) == "sword"
