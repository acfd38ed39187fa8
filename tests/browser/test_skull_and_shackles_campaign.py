"""Two people win a scenario, helping each other's checks, take their reward, rebuild and start the next."""

import pytest
from playwright.sync_api import expect

from tests.browser.backstage import backstage
from tests.browser.crew import enlist, found_campaign, hurry, next_to_play, sail
from tests.browser.skull_and_shackles import GAME, latest_events
from tests.browser.staging import preferring

MOST_ATTEMPTS = 5


def help_on_offer(state):
    """The card that she could chip in with, unasked, to better a friend's check most."""
    for prompt in state["prompts"]:
        plays = [option for option in prompt["options"] if option["id"].startswith("play:card:")]
        best = max(plays, key=lambda option: option["odds"], default=None) if prompt["kind"] == "chip_in" else None
        if best and best["odds"] > state["view"]["check"]["pool"]["odds"] + 0.05:
            return best
    return None


def help_unasked(roller, friend):
    """The friend clicks a card in her hand; the roller sees it join the pool, and rolls."""
    play = help_on_offer(friend.state())
    for visitor in (roller, friend):
        visitor.catch_up()
    assert friend.pick(play["id"]) == "board"
    for visitor in (roller, friend):
        expect(visitor.page.locator(f".ss-share.help[data-source='card:{play['target']['card']}']")).to_be_visible()
        expect(visitor.page.locator(".ss-odds b")).to_have_text(f"{play['odds']:.0%}")
    pool = roller.catch_up()["view"]["check"]["pool"]
    expect(roller.page.locator(".ss-pool .ss-die")).to_have_count(len(pool["dice"]))
    assert roller.answer(roller.prompt(), ["roll"]) == ["bar"]


def play_helping_each_other(crew):
    """Play to the scenario's end, each helping the other once by clicking. Returns who did."""
    helpers, players = [], [visitor.player_id() for visitor in crew]

    def next_helper(table):
        while (prompts := table.awaited(*players)) and (prompt := prompts[0]).kind not in ("reward", "deck"):
            friend = 1 - prompt.seat
            if prompt.kind == "check" and crew[friend] not in helpers and help_on_offer(table.state(players[friend])):
                return friend
            table.play(prompt, table.choice(prompt))
        return None

    hurry(crew, lambda prompt: prompt["kind"] == "turn")
    while True:
        with backstage(crew[0]) as table:
            friend = next_helper(table)
        if friend is None:
            return helpers
        helpers.append(crew[friend])
        help_unasked(crew[1 - friend], crew[friend])


def click_through(crew, kind):
    while (turn := next_to_play(crew)) and turn[2]["kind"] == kind:
        visitor = turn[0]
        prompt = visitor.prompt()
        assert "list" not in visitor.answer(prompt, visitor.hint(prompt))


def back_to_the_campaign(crew, played):
    for visitor in crew:
        visitor.page.locator(".end-screen").get_by_role("link", name="Back to the campaign").click()
        expect(visitor.page.locator(".history li")).to_have_count(played)


def test_two_people_win_helping_each_other_then_take_their_reward_rebuild_and_start_the_next(visit):
    anne, jack = crew = [visit("Anne"), visit("Jack")]
    campaign, invite = found_campaign(anne, GAME, "The Wormwood Rats", seats=2, seed="rum")
    enlist(jack, invite)
    for visitor, character in zip(crew, ("valeros", "lini"), strict=True):
        sail(visitor)
        visitor.page.locator(f"[data-character={character}]").click()
        visitor.answer(visitor.prompt(), [f"character:{character}"])

    for attempt in range(1, MOST_ATTEMPTS + 1):
        assert sorted(helper.name for helper in play_helping_each_other(crew)) == ["Anne", "Jack"]
        if anne.state()["view"]["result"] == "won":
            break
        hurry(crew)
        back_to_the_campaign(crew, attempt)
        for visitor in crew:
            sail(visitor)
    else:
        pytest.fail(f"the hints lost the introduction {MOST_ATTEMPTS} times")

    # The introduction's reward is a boon each, which joins the cards to rebuild from.
    view = anne.catch_up()["view"]
    boons = [event["params"]["card"] for event in latest_events(anne, "boon")]
    assert len(boons) == 2
    expect(anne.page.locator(".ss-result")).to_have_text("Victory: Island Hopping")
    for boon in boons:
        expect(anne.page.locator(f".ss-spoils [data-card={boon}]").first).to_be_visible()

    # Anne swaps a card by hand; Jack takes the suggestion with one click.
    types = {card["id"]: card["type"] for card in anne.api("GET", f"games/{GAME}/content")["cards"]}
    draft = view["sheets"][0]["deck"]
    old, new = next(
        (old, new) for old in draft for new in view["yard"]["pool"] if types[old] == types[new] and old != new
    )
    column = anne.page.locator(f".ss-yard [data-type={types[old]}]")
    assert anne.answer(anne.prompt(), [f"drop:{old}"]) == ["board"]
    expect(column.locator(".ss-gap")).to_have_count(1)
    assert anne.answer(anne.prompt(), [f"take:{new}"]) == ["board"]
    expect(column.locator(".ss-gap")).to_have_count(0)
    draft[draft.index(old)] = new
    for visitor in crew:
        assert visitor.answer(visitor.prompt(), ["done"]) == ["bar"]

    back_to_the_campaign(crew, attempt)
    sheets = [row["sheet"] for row in anne.api("GET", f"campaigns/{campaign}/sheets")]
    assert sheets[0]["deck"] == sorted(draft)
    expect(jack.page.locator(".ss-stop.won")).to_have_attribute("data-scenario", "island_hopping")
    expect(jack.page.locator(".ss-stop.next")).to_have_attribute("data-scenario", "press_ganged")
    jack.page.locator("[data-sheet='0']").click()
    expect(jack.page.locator(f"dialog .ss-sheet [data-card={new}]")).to_be_visible()
    assert jack.page.pdf().count(b"/Type /Page\n") == 1
    jack.page.keyboard.press("Escape")

    for visitor in crew:
        sail(visitor)
    assert anne.answer(anne.prompt(), ["scenario:press_ganged"]) == ["board"]
    expect(jack.page.locator(".ss-ashore .ss-briefing h3")).to_have_text("Press Ganged!")
    anne.answer(anne.prompt(), ["sail"])
    click_through(crew, "start")
    hurry(crew, lambda prompt: prompt["kind"] == "turn")
    hero = anne.catch_up()["view"]["heroes"]["0"]
    assert len(hero["hand"]) + hero["deck"] + len(hero["discards"]) == len(draft)
    expect(anne.page.locator(".ss-cards .ss-card")).to_have_count(len(hero["hand"]))
    assert set(hero["hand"]) <= set(draft)


def test_the_host_adds_a_seat_and_benches_another_between_scenarios(visit):
    anne = visit("Anne")
    page = anne.page
    found_campaign(anne, GAME, "The Wormwood Rats", seats=2, seed="rum")
    page.locator("[data-seat='1'] [data-action=take]").click()
    sail(anne)
    hurry([anne], choose=preferring("end"))  # The quickest way to a scenario's end, and one that kills nobody.
    stays, rests = (sheet["character"] for sheet in anne.state()["view"]["sheets"])
    back_to_the_campaign([anne], 1)

    page.locator("[data-action=add-seat]").click()
    page.locator("dialog.question .primary").click()
    page.locator("[data-seat='2'] [data-action=take]").click()
    expect(page.locator("[data-seat='2']")).to_contain_text("Anne")
    page.locator("[data-seat='1'] [data-action=bench]").click()
    expect(page.locator(".seat.benched")).to_have_attribute("data-seat", "1")
    sail(anne)

    # Only the newcomer chooses, and the benched character is kept for her player.
    prompt = anne.prompt()
    free = [option["target"]["character"] for option in prompt["options"]]
    assert prompt["seat"] == 2 and not {stays, rests} & set(free)
    page.locator(f"[data-character={free[0]}]").click()
    anne.answer(prompt, [f"character:{free[0]}"])
    hurry([anne], lambda prompt: prompt["kind"] == "turn")
    view = anne.catch_up()["view"]
    assert {seat: hero["character"] for seat, hero in view["heroes"].items()} == {"0": stays, "2": free[0]}
    assert view["sheets"][1]["character"] == rests
    assert sorted(page.locator("[data-token]").evaluate_all("nodes => nodes.map(node => node.dataset.token)")) == [
        "0",
        "2",
    ]
    expect(page.locator(".ss-party .ss-strip")).to_have_count(2)
