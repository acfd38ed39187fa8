"""What the shell puts around any game: undo, hints, the list of choices, seats and spectators."""

import json
import re

from playwright.sync_api import expect

from tests.browser.dead_men import alone, together
from tests.browser.staging import asked


def test_a_move_that_showed_nothing_is_undone_at_once_and_struck_out(visit):
    anne = alone(visit("Anne"))
    before = anne.state()["view"]
    anne.answer(anne.prompt(), ["boost"])
    anne.page.locator("[data-action=undo]").click()

    expect(anne.page.locator(".log .undone")).to_have_text([re.compile("battle track")])
    assert anne.catch_up()["view"] == before
    anne.page.reload()
    expect(anne.page.locator(".log .undone")).to_have_count(1)


def test_a_deeper_undo_waits_for_consent_and_may_be_refused(visit):
    asker, friend = together(visit("Anne"), visit("Bart"))
    before = asker.state()["view"]
    asker.answer(asker.prompt(), ["end_turn"])
    after = asker.catch_up()["view"]

    for reply, view in [("Refuse", after), ("Allow it", before)]:
        asker.page.locator("[data-action=undo]").click()
        asker.page.get_by_role("button", name="Ask the table").click()
        expect(asker.page.locator(".undo-banner")).to_contain_text(f"Waiting for {friend.name}")
        expect(friend.page.locator("dialog")).to_contain_text(f"{asker.name} would like to take this back")
        expect(friend.page.locator("dialog li").first).to_contain_text("passes 5 actions")
        friend.page.get_by_role("button", name=reply).click()
        expect(asker.page.locator(".undo-banner")).to_be_empty()
        expect(friend.page.locator("dialog")).to_have_count(0)
        assert asker.catch_up()["view"] == view


def test_what_a_player_points_at_is_ringed_for_everyone_and_not_played(visit):
    anne, bart = together(visit("Anne"), visit("Bart"))
    seq, legal = anne.state()["seq"], anne.page.locator(".stage .legal").first
    same = bart.page.locator(f"[data-target={json.dumps(legal.get_attribute('data-target'))}]")

    anne.page.locator("[data-action=pin]").click()
    anne.press(legal)

    ring = bart.page.wait_for_selector(f".pointed:has-text({json.dumps(anne.name)})", state="attached").bounding_box()
    box = same.bounding_box()
    assert box["x"] < ring["x"] < box["x"] + box["width"] and box["y"] < ring["y"] < box["y"] + box["height"]
    assert anne.state()["seq"] == seq


def test_a_hint_marks_the_bots_choice_and_plays_it_only_when_told(visit):
    anne = alone(visit("Anne"))
    prompt = anne.prompt()
    (choice,) = anne.hint(prompt)
    anne.page.locator("[data-action=hint]").click()

    marked = f".hinted:is([data-option='{choice}'], [data-options*='{json.dumps(choice)}'])"
    expect(anne.page.locator(marked).first).to_be_visible()
    assert anne.prompt() == prompt
    anne.page.locator("[data-action=follow-hint]").click()
    expect(anne.page.locator(f"[data-prompt='{prompt['id']}']")).to_have_count(0)
    expect(anne.page.locator(".prompt-hint")).to_be_empty()
    expect(anne.page.locator(".prompt-bar.sending")).to_have_count(0)
    assert anne.prompt() != prompt


def test_every_choice_is_listed_with_the_barred_ones_and_can_be_played_by_keyboard(visit):
    anne = alone(visit("Anne"))
    page, prompt = anne.page, anne.prompt()
    page.locator("[data-action=list]").press("Enter")

    expect(page.locator("dialog [data-option]")).to_have_count(len(prompt["options"]))
    expect(page.locator("dialog [aria-disabled]")).to_have_count(len(prompt["barred"]))
    expect(page.locator("dialog [aria-disabled]", has_text="Rest")).to_contain_text("You are not tired.")
    page.locator("dialog [data-option=boost]").press("Enter")
    expect(page.locator(".prompt-text")).to_contain_text("4 actions left")
    expect(page.locator("dialog")).to_have_count(0)

    anne.catch_up()
    page.get_by_role("button", name="Gangway", exact=True).press("Enter")
    page.locator(".menu [data-option^='walk:']").first.press("Enter")
    expect(page.locator(".log")).to_contain_text("walks to the Gangway")


def test_the_tab_and_the_home_page_say_whose_move_it_is(visit):
    playing, waiting = together(visit("Anne"), visit("Bart"))
    expect(playing.page).to_have_title(re.compile("^Your move"))
    expect(waiting.page).to_have_title(re.compile("^Dead Men"))
    expect(waiting.page.locator(".prompt-text")).to_contain_text(f"Waiting for {playing.name} (")

    playing.api("POST", "rooms", {"game": "dead-men", "seats": 2})
    playing.page.locator(".logo").click()
    expect(playing.page.locator(".table-row b")).to_have_text(["Your move", "Gathering the crew"])


def test_a_seat_goes_to_a_bot_in_mid_game_and_the_bot_plays_it(visit):
    anne = alone(visit("Anne"))
    seat = anne.prompt()["seat"]
    anne.page.locator("[data-action=wheel]").click()
    anne.page.locator(f"dialog [data-seat='{seat}'] [data-action=lend]").click()
    anne.page.locator("dialog [data-to=bot]").click()
    expect(anne.page.locator(f"dialog [data-seat='{seat}']")).to_contain_text(f"Bot {seat + 1}")
    anne.page.keyboard.press("Escape")
    assert anne.prompt()["seat"] == 1 - seat


def test_a_spectator_follows_the_game_and_cannot_play(visit):
    anne, stranger = alone(visit("Anne")), visit("Nobody")
    anne.page.locator("[data-action=wheel]").click()
    stranger.page.goto(anne.page.locator("[name=watch]").input_value())
    anne.page.keyboard.press("Escape")
    expect(stranger.page.locator(".watching")).to_be_visible()

    anne.answer(anne.prompt(), ["boost"])
    expect(stranger.page.locator(".log li").last).to_contain_text("battle track +1")
    expect(stranger.page.locator(".legal, .offer")).to_have_count(0)
    stranger.page.locator("[data-action=wheel]").click()
    expect(stranger.page.locator("[name=watch]")).to_be_visible()
    expect(stranger.page.locator("[name=invite], .seat button")).to_have_count(0)


def test_a_move_is_played_back_until_it_is_skipped(visit):
    anne = alone(visit("Anne", painted=True), instant=False)
    page = anne.page
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    page.locator("[data-option=end_turn]").click()

    expect(page.locator(".log li").last).to_contain_text("passes 5 actions")
    page.clock.run_for(200)
    expect(page.locator(".dm-spotlight .dm-card")).to_be_visible()
    expect(page.locator(".prompt-bar.my-move")).to_have_count(0)
    page.locator("[data-action=faster]").click()
    page.clock.run_for(1500)
    assert page.locator(".table").evaluate("table => table.style.getPropertyValue('--tempo')") == "0.35"
    page.locator("[data-action=skip]").click()
    expect(page.locator(".prompt-bar.my-move")).to_be_visible()
    expect(page.locator(".log .heading")).to_have_count(2)


def test_nothing_is_played_back_under_reduced_motion(visit):
    anne = alone(visit("Anne", reduced_motion="reduce"), instant=False, until=asked("action"))
    anne.page.clock.install(time=0)
    anne.page.clock.pause_at(3600)
    anne.page.locator("[data-option=end_turn]").click()
    expect(anne.page.locator(".log .heading")).to_have_count(2)
    expect(anne.page.locator(".prompt-bar.my-move")).to_be_visible()
