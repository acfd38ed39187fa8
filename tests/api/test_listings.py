from tests.support.client import ok, started


def test_the_list_of_my_tables_shows_whose_consent_an_undo_awaits(site):
    anne, mary = started(site)
    start = anne.state()["seq"]
    anne.play("step")
    mary.play("step")

    def listed():
        (room,) = ok(mary.friend.get("/rooms"))
        return room["undo"]

    assert listed() is None
    ok(anne.undo(ask=True))
    assert listed() == {"by": anne.friend.id, "to": start, "waiting": [mary.friend.id]}
    mary.play("step")
    assert listed() is None
