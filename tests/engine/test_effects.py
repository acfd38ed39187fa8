from app.engine.effects import nested


def test_effects_are_walked_in_reading_order():
    branches = {"test": [["gain", "if"], ["lose"]], "if": [[], ["draw"]]}
    found = nested(["test", "rest"], lambda effect: branches.get(effect, []))
    assert list(found) == ["test", "gain", "if", "draw", "lose", "rest"]
