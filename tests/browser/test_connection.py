"""Whatever happens to a tab or its socket, it comes back to the current state by itself."""

from playwright.sync_api import expect

from tests.browser.dead_men import alone
from tests.browser.wire import Wire
from tests.support.database import refusing_inserts
from tests.support.server import wait_until

SILENCE_ALLOWED = 8000


def track(visitor):
    view = visitor.state()["view"]
    return view["pirates"][view["turn"]["seat"]]["track"]


def test_a_reload_shows_the_same_prompt_and_log(visit):
    anne = alone(visit("Anne"))
    anne.answer(anne.prompt(), ["boost"])
    prompt = anne.prompt()
    expect(anne.page.locator(".log li")).to_have_count(len(anne.api("GET", f"rooms/{anne.room}/events")["events"]))
    log = anne.page.locator(".log li").all_inner_texts()

    anne.page.reload()
    assert anne.prompt() == prompt
    expect(anne.page.locator(".log li")).to_have_text(log)


def test_two_tabs_follow_each_other(visit):
    anne = alone(visit("Anne"))
    first, second = anne.page, anne.context.new_page()
    second.goto(first.url)
    for playing, watching, left in [(first, second, 4), (second, first, 3)]:
        playing.locator("[data-option=boost]").click()
        expect(watching.locator(".prompt-text")).to_contain_text(f"{left} actions left")
    assert track(anne) == 2


def test_a_double_click_makes_one_move_even_if_the_first_half_has_landed(visit):
    anne = visit("Anne")
    wire = Wire(anne)
    alone(anne)
    anne.answer(anne.prompt(), ["boost"])
    anne.catch_up()
    anne.page.mouse.down(click_count=2)
    anne.page.mouse.up(click_count=2)
    expect(anne.page.locator(".prompt-bar:not(.sending) .prompt-text")).to_contain_text("4 actions left")
    assert len(wire.moves) == track(anne) == 1


def test_a_move_made_while_the_server_is_down_lands_when_it_returns(visit, server):
    anne = alone(visit("Anne"))
    server.kill()
    expect(anne.page.locator(".offline")).to_contain_text("Offline")
    anne.page.locator("[data-option=boost]").click()

    server.start()
    expect(anne.page.locator(".offline")).to_be_empty()
    expect(anne.page.locator(".prompt-text")).to_contain_text("4 actions left")
    assert track(anne) == 1
    anne.excuse("net::ERR_CONNECTION_REFUSED")


def test_a_move_whose_answer_is_lost_is_sent_again_with_its_key_and_lands_once(visit):
    anne = visit("Anne")
    wire = Wire(anne)
    alone(anne)
    wire.downwards = lambda frame: frame if len(wire.sockets) > 1 else None
    anne.page.clock.install()
    anne.page.locator("[data-option=boost]").click()
    anne.page.clock.fast_forward(SILENCE_ALLOWED)

    expect(anne.page.locator(".prompt-bar:not(.sending) .prompt-text")).to_contain_text("4 actions left")
    assert len(wire.moves) > 1
    assert all(move == wire.moves[0] for move in wire.moves)
    assert track(anne) == 1
    expect(anne.page.locator(".toast")).to_have_count(0)


def test_a_phone_that_wakes_on_a_dead_socket_catches_up(visit):
    anne = visit("Anne", phone=True)
    wire = Wire(anne)
    alone(anne)
    prompt = anne.prompt()
    wire.upwards = wire.downwards = lambda frame: frame if len(wire.sockets) > 1 else None
    anne.api("POST", f"rooms/{anne.room}/moves", {"prompt": prompt["id"], "choice": ["boost"], "key": "elsewhere"})

    anne.page.clock.install()
    anne.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    anne.page.clock.fast_forward(SILENCE_ALLOWED)
    expect(anne.page.locator(".prompt-text")).to_contain_text("4 actions left")
    expect(anne.page.locator(".ticker span").last).to_contain_text("battle track +1")


def test_a_new_build_reloads_the_page(visit):
    anne = visit("Anne")
    wire = Wire(anne)
    alone(anne)
    wire.downwards = lambda frame: frame | {"build": "newer"} if len(wire.sockets) == 2 else frame
    with anne.page.expect_event("load"):
        wire.sockets[0].close()
    assert anne.prompt()["kind"] == "action"


def test_a_refused_move_says_why_in_each_language_and_play_goes_on(visit):
    anne = visit("Anne")
    wire = Wire(anne)
    alone(anne)
    wire.upwards = lambda frame: frame | {"choice": ["fly"]} if frame["type"] == "move" else frame
    anne.page.locator("[data-option=boost]").click()
    expect(anne.page.locator(".toast")).to_have_text("The rules do not allow that move now.")

    anne.page.locator("[data-action=wheel]").click()
    anne.page.get_by_role("button", name="Français").click()
    expect(anne.page.locator(".prompt-text")).to_contain_text("Il reste 5 actions")
    wire.upwards = lambda frame: frame | {"prompt": "gone"} if frame["type"] == "move" else frame
    anne.page.locator("[data-option=boost]").click()
    expect(anne.page.locator(".toast")).to_contain_text("Trop tard")

    wire.upwards = lambda frame: frame
    anne.answer(anne.prompt(), ["boost"])
    assert track(anne) == 1


def test_a_move_that_the_database_refuses_is_sent_again_until_it_lands(visit, server):
    anne = alone(visit("Anne"))
    prompt, url = anne.prompt(), f"sqlite:///{server.data_dir}/tortuga.sqlite3"
    seq, refusals = anne.state()["seq"], server.log.count("did not take")

    with refusing_inserts(url, "moves", f"NEW.room_id = '{anne.room}'"):
        anne.pick("boost")
        wait_until(lambda: server.log.count("did not take") > refusals + 1, "the page has tried twice")

    wait_until(lambda: anne.state()["seq"] == seq + 1, "the move has landed")
    assert anne.prompt()["id"] != prompt["id"]
