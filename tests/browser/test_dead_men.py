"""The screen of Dead Men Tell No Tales."""

import pytest
from playwright.sync_api import expect

from tests.browser.backstage import backstage
from tests.browser.checks import covered, unexplained
from tests.browser.dead_men import alone, picker
from tests.browser.staging import asked, highlights, stage, without_pauses
from tests.browser.wire import Wire
from tests.support.server import wait_until

HIDE = "value => void Object.defineProperty(document, 'hidden', { value, configurable: true })"
"""A hidden tab plays nothing back."""


def test_the_board_shows_the_view_and_lights_only_what_is_offered(visit):
    anne = alone(visit("Anne"), until=lambda state: state["view"]["turn"]["number"] > 3 and asked("action")(state))
    view, prompt, page = anne.state()["view"], anne.prompt(), anne.page
    expect(page.locator(".dm-room")).to_have_count(len(view["rooms"]))
    expect(page.locator(".dm-board .dm-token")).to_have_count(sum(len(room["tokens"]) for room in view["rooms"]))
    for room in view["rooms"]:
        pips = page.locator(f"[data-key='{room['id']}'] .dm-fire-die circle")
        expect(pips).to_have_count(0 if room["exploded"] else room["fire"])
    expect(page.locator("[data-key=deckhands] b")).to_have_text(str(view["deckhands"]["supply"]))

    lit = page.locator(".dm-board .legal").evaluate_all("all => all.map(node => JSON.parse(node.dataset.target).room)")
    assert set(lit) == {option.get("target", {}).get("room") for option in prompt["options"]} - {None}


def test_the_battle_box_gives_the_result_with_and_without_the_track(visit):
    anne = alone(visit("Anne"), seats=5, until=asked("track"))
    battle = anne.state()["view"]["battle"]
    box = anne.page.locator(".dm-battle")
    expect(box.locator(".die")).to_have_attribute("aria-label", str(battle["die"]))
    expect(box.locator(".dm-result span")).to_have_text(
        [
            f"Without the track: {battle['without_track']['total']}",
            f"With the track (+{battle['track']}): {battle['with_track']['total']}",
        ]
    )


def test_a_step_that_the_server_calls_fatal_asks_first(visit):
    def deadly_walks(frame):
        for prompt in frame.get("state", {}).get("prompts", []):
            for option in prompt["options"]:
                option["label"]["params"]["fatal"] = option["id"].startswith("walk:")
        return frame

    anne = visit("Anne")
    wire = Wire(anne)
    alone(anne)
    wire.downwards = deadly_walks
    anne.page.reload()
    prompt = anne.prompt()
    step = next(option["id"] for option in prompt["options"] if option["id"].startswith("walk:"))
    anne.pick(step)
    expect(anne.page.locator("dialog")).to_contain_text("This will kill your pirate.")
    anne.page.get_by_role("button", name="Cancel").click()
    expect(anne.page.locator("dialog")).to_have_count(0)
    assert wire.moves == []

    anne.answer(prompt, [step])
    assert [move["choice"] for move in wire.moves] == [[step]]


def test_every_kind_of_event_of_a_game_is_played_back_without_an_error(visit):
    anne = visit("Anne", phone=True)
    alone(anne, seats=4, instant=False, captain_fromm=True, starting_explosions=5, until=asked("place"))
    without_pauses(anne)
    anne.page.evaluate("""() => {
        window.effects = 0;
        const count = (changes) => (window.effects += changes.filter((change) => change.addedNodes.length).length);
        new MutationObserver(count).observe(document.querySelector(".world").lastChild, { childList: true });
    }""")
    me, seen, over = anne.player_id(), set(), False
    while not over:
        anne.page.evaluate(HIDE, True)
        with backstage(anne) as table:
            while True:
                prompt = table.awaited(me)[0]
                news = table.play(prompt, choice := table.choice(prompt)) - seen
                if (over := table.over) or news:
                    break
            table.leave_last_play_to_the_page()
        anne.catch_up()
        anne.page.evaluate(HIDE, False)
        anne.send({"id": prompt.id}, choice)
        anne.catch_up()
        seen |= news
    assert anne.page.evaluate("window.effects") > 0
    assert anne.errors == []


def test_the_board_pans_and_zooms_without_picking_anything(visit):
    anne = alone(visit("Anne"))
    page, room = anne.page, anne.page.locator(".dm-room.legal").first
    start = room.bounding_box()
    x, y = start["x"] + start["width"] / 2, start["y"] + start["height"] / 2

    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 80, y - 40, steps=4)
    page.mouse.up()
    assert room.bounding_box()["x"] == pytest.approx(start["x"] + 80, abs=1)
    expect(page.locator(".menu")).to_have_count(0)

    page.mouse.wheel(0, -300)
    wait_until(lambda: room.bounding_box()["width"] > start["width"] * 1.2, "the board has grown")
    page.locator(".canvas").press("0")
    assert room.bounding_box() == pytest.approx(start, abs=1)


def test_a_phone_pinches_to_zoom_and_long_presses_for_a_tip(visit):
    anne = alone(visit("Anne", phone=True))
    room = anne.page.locator(".dm-room.legal").first
    start = room.bounding_box()
    x, y = start["x"] + start["width"] * 0.2, start["y"] + start["height"] * 0.2
    screen = anne.context.new_cdp_session(anne.page)

    def touch(kind, *offsets):
        points = [{"x": x + offset, "y": y, "id": finger} for finger, offset in enumerate(offsets)]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    touch("touchStart", 0)
    expect(anne.page.locator(".tooltip")).to_contain_text("room")
    touch("touchEnd")
    expect(anne.page.locator(".menu")).to_have_count(0)

    touch("touchStart", -20, 20)
    touch("touchMove", -40, 40)
    touch("touchEnd")
    wait_until(lambda: room.bounding_box()["width"] > start["width"] * 1.5, "the board has grown")


def test_each_kind_of_prompt_met_fits_a_phone_in_french_explains_itself_and_is_answered_by_touch(visit):
    anne = visit("Anne", phone=True, locale="fr-FR", tips=True)
    alone(anne, seats=5, captain_fromm=True, until=asked("place"))
    seen = set()
    for _, _, prompt, choice in highlights([anne], sort=lambda _, prompt, __: prompt["kind"]):
        seen.add(prompt["kind"])
        assert covered(anne) + unexplained(anne, also=".dm-token, .dm-foe") == [], prompt["kind"]
        for tip in anne.page.locator("[data-action=close-tip]").all():
            tip.tap()
        assert anne.page.locator(".dm-board").bounding_box()["height"] > 250, prompt["kind"]
        assert "list" not in anne.answer(prompt, choice, picker(anne, prompt))
    assert {"place", "action"} < seen and len(seen) > 5
    expect(anne.page.locator(".end-screen")).to_be_visible()
    assert anne.overflowing() == []


def test_a_move_mends_the_panels_in_place_and_their_tooltips_follow(visit):
    anne = visit("Anne")
    stage([anne, anne], "dead-men", asked("action"))
    track = anne.page.locator(".dm-panel.active .dm-track").element_handle()

    anne.answer(anne.prompt(), ["boost"])

    assert track.evaluate("node => [node.isConnected, node.textContent.trim()]") == [True, "+1"]
    track.hover()
    expect(anne.page.locator(".tooltip")).to_contain_text("+1")


def test_an_edge_glows_while_a_choice_lies_beyond_it(visit):
    anne = alone(visit("Anne"))
    viewport, canvas = anne.page.locator(".viewport"), anne.page.locator(".canvas")
    expect(viewport).to_have_attribute("data-more", "")

    for _ in range(14):
        canvas.press("ArrowLeft")

    expect(viewport).to_have_attribute("data-more", "right")
    assert "255, 220, 122" in anne.page.locator(".edges").evaluate("node => getComputedStyle(node).boxShadow")
