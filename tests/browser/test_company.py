"""Around the board: links, loans, chat, tips, and looking back."""

import re

from playwright.sync_api import expect

from tests.browser.dead_men import alone, together
from tests.browser.staging import asked, leap, stage, the_end

AWKWARD = "<b>\"Tom\" & 'Jo'</b> {name} 🦜"


def test_a_personal_link_opens_my_tables_on_another_device(visit):
    anne, phone = alone(visit(AWKWARD)), visit("Nobody", phone=True)
    anne.page.locator("[data-action=wheel]").click()
    anne.page.locator("[data-action=me]").click()
    anne.page.locator("[data-action=link]").click()
    expect(anne.page.locator(".qr")).to_be_visible()

    phone.page.goto(anne.page.locator("[name=personal]").input_value())

    expect(phone.page.locator("h1")).to_have_text(f"Welcome aboard, {AWKWARD}")
    expect(phone.page.locator(".table-row.my-move")).to_contain_text(AWKWARD)


def test_the_host_sees_who_is_away_lends_the_seat_and_the_friend_comes_back_to_it_and_to_what_was_missed(visit):
    anne, bart = visit("Anne"), visit(AWKWARD)
    if together(anne, bart)[0] is anne:
        anne.fast_forward(lambda _: False)
    seen, room = bart.catch_up()["seq"], bart.page.url
    bart.page.goto("about:blank")

    expect(anne.page.locator(".prompt-text")).to_contain_text("who is away")
    anne.page.get_by_role("button", name="See the seats").click()
    anne.page.locator("[data-seat='1'] [data-action=lend]").click()
    anne.page.locator("[data-to=bot]").click()
    expect(anne.page.locator(".log")).to_contain_text(f"A bot plays seat 2 for {AWKWARD}.")
    now = anne.catch_up()["seq"]

    bart.page.goto(room)
    bart.page.locator("[data-action=catch-up]").click()
    expect(bart.page.locator(".replay-bar")).to_be_visible()
    bart.page.wait_for_function(
        "([seen, now]) => (seq => seen < seq && seq < now)(document.querySelector('.table').dataset.seq)",
        arg=[seen, now],
    )
    expect(bart.page.locator(".replay-bar")).to_be_hidden()
    bart.page.get_by_role("button", name="Take my seat back").click()
    expect(anne.page.locator("dialog [data-seat='1']")).to_contain_text(f"{AWKWARD}")
    expect(anne.page.locator("dialog [data-seat='1'].here")).to_have_count(1)


def test_chat_shows_literally_counts_what_is_unread_and_is_there_after_a_reload(visit):
    anne, bart = visit(AWKWARD), visit("Bart", phone=True)
    together(anne, bart)
    anne.page.locator("[data-tab=chat]").click()
    anne.page.locator("[name=chat]").fill(AWKWARD * 2)
    anne.page.keyboard.press("Enter")

    expect(bart.page.locator(".toast")).to_have_text(f"{AWKWARD}: {AWKWARD * 2}")
    bart.page.locator("[data-action=log].has-news").tap()
    expect(bart.page.locator(".chat li bdi")).to_have_text([AWKWARD, AWKWARD * 2])
    assert bart.page.locator(".has-news").count() == 0 and bart.overflowing() == []
    anne.page.reload()
    expect(anne.page.locator(".chat li > bdi")).to_have_text([AWKWARD * 2])


def test_the_host_reissues_a_seat_then_deletes_the_table_after_confirming(visit):
    anne, bart, laptop = visit("Anne"), visit(AWKWARD), visit("Nobody")
    bart.join(anne.open_table("dead-men", 2))
    anne.page.locator("[data-seat='1'].here").wait_for()
    anne.page.locator("[data-action=crew]").click()
    anne.page.locator("[data-action=reissue]").click()
    expect(anne.page.locator("dialog.question")).to_contain_text(AWKWARD)
    anne.page.locator("dialog.question .primary").click()

    laptop.page.goto(anne.page.locator("[name=personal]").input_value())
    expect(laptop.page.locator(".table-row")).to_contain_text(AWKWARD)
    expect(bart.page.locator(".offline")).to_contain_text("Nothing is here for you")

    anne.page.keyboard.press("Escape")
    anne.page.locator("[data-action=delete]").click()
    anne.page.get_by_role("button", name="Cancel").click()
    assert len(anne.api("GET", "rooms")) == 1
    anne.page.locator("[data-action=delete]").click()
    anne.page.locator("dialog.question .primary").click()
    expect(anne.page.locator(".hero")).to_be_visible()
    assert anne.api("GET", "rooms") == []


def test_a_line_of_the_log_gives_its_rule_a_replay_and_a_rewind(visit):
    anne = alone(visit("Anne"))
    page, before = anne.page, anne.state()
    anne.answer(anne.prompt(), ["end_turn"])
    now = anne.fast_forward(asked("action"))
    line = page.locator(f".log [data-seq='{before['seq'] + 1}'][data-rule]").first
    rule = line.get_attribute("data-rule")

    line.click()
    page.locator(".menu [data-action=rule]").click()
    expect(page.locator(".rule-text")).to_have_text(anne.api("GET", "games/dead-men/rules")[rule])
    page.keyboard.press("Escape")

    line.click()
    page.locator(".menu [data-action=watch]").click()
    page.locator("[data-action=scrub]").fill(str(before["seq"] - 1))
    expect(page.locator(".table")).to_have_attribute("data-seq", str(before["seq"] - 1))
    assert page.locator(".stage .legal").count() == 0
    page.locator("[data-action=leave-replay]").click()
    expect(page.locator(".table")).to_have_attribute("data-seq", str(now["seq"]))
    assert page.locator(".log li").count() == len(anne.api("GET", f"rooms/{anne.room}/events")["events"])

    line.click()
    page.locator(".menu [data-action=rewind]").click()
    page.locator("dialog.question .primary").click()
    expect(line).to_have_class(re.compile("undone"))
    assert anne.catch_up()["view"] == before["view"]


def test_on_a_phone_a_tip_neither_shrinks_nor_covers_the_board(visit):
    anne = visit("Anne", phone=True, locale="fr-FR", tips=True)
    stage([anne, None], "skull-and-shackles", asked("check"))
    board, tip = anne.page.locator(".stage"), anne.page.locator(".prompt-tip:not(.absence)")
    with_tip = board.bounding_box()
    assert tip.bounding_box()["y"] >= with_tip["y"] + with_tip["height"] - 0.5

    tip.locator("span").first.tap()
    expect(anne.page.locator(".tooltip")).to_have_text(anne.api("GET", "locales/fr")["skull-and-shackles.tip.check"])
    tip.locator("button").tap()

    expect(tip).to_be_hidden()
    assert board.bounding_box() == with_tip


def test_a_tip_comes_once_the_bell_rings_for_my_move_and_the_end_has_a_chart(visit):
    anne = visit("Anne", tips=True)
    anne.context.add_init_script(
        "localStorage.setItem('tortuga.sound', 'on'); OscillatorNode.prototype.stop = () => { window.rang = true }"
    )
    stage([anne, None], "dead-men", asked("action"))
    tip = anne.page.locator(".prompt-tip:not(.absence)")
    expect(tip).to_contain_text(anne.api("GET", "locales/en")["dead-men.tip.action"])

    anne.answer(anne.prompt(), ["boost"])
    anne.page.reload()
    assert anne.prompt()["kind"] == "action" and tip.inner_text() == "" and not anne.page.evaluate("window.rang")
    anne.answer(anne.prompt(), ["end_turn"])
    anne.page.wait_for_function("() => window.rang")

    leap(anne, the_end)
    gauges = anne.api("GET", f"rooms/{anne.room}/chart")["gauges"]
    assert len(gauges) > 1
    expect(anne.page.locator(".end-screen .curves figure")).to_have_count(len(gauges))
