from tests.api.test_campaigns import next_chapter
from tests.support.client import Friend, ok, refusal, started_campaign


def test_a_campaigns_chat_opens_before_its_first_room_and_is_that_of_its_rooms(site):
    path, friends = started_campaign(site)
    ok(friends[0].post(f"{path}/chat", text="Friday?"), 201)
    _, mary = next_chapter(path, friends)

    with mary.socket() as socket:
        line = ok(friends[0].post(f"{path}/chat", text="Coming"), 201)
        assert socket.receive() == {"type": "chat", **line}

    lines = ok(mary.friend.get(f"{path}/chat"))
    assert [each["text"] for each in lines] == ["Friday?", "Coming"]
    assert ok(mary.friend.get(f"{mary.path}/chat")) == lines
    assert ok(mary.friend.get(f"{path}/chat", before=line["id"])) == lines[:1]


def test_a_campaigns_chat_is_for_its_members_and_has_no_teams(site):
    path, (anne, _) = started_campaign(site)
    stranger, watcher = Friend(site, "Jack"), Friend(site, token=ok(anne.get(path))["watch"])

    for caller, refused in [(stranger, (404, "not_found")), (watcher, (403, "read_only"))]:
        assert refusal(caller.get(f"{path}/chat")) == refusal(caller.post(f"{path}/chat", text="hi")) == refused
    assert refusal(anne.post(f"{path}/chat", text="psst", team=True)) == (422, "invalid_request")
    assert ok(anne.get(f"{path}/chat")) == []
