"""Every screen passes axe-core, and every game is played by keyboard alone."""

import pytest
from playwright.sync_api import expect

from app.games import GAMES
from tests.browser.checks import answer_by_keyboard, covered, unexplained, violations
from tests.browser.crew import found_campaign
from tests.browser.staging import leap, stage, the_end

KINDS_SEEN = 5


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_game_is_read_out_played_by_keyboard_and_has_no_serious_violation(visit, game):
    anne, seen, found = visit("Anne", tips=True), set(), []
    stage([anne, None], game.id)

    def new_kind(state):
        return any(prompt["kind"] not in seen and not prompt["optional"] for prompt in state["prompts"])

    while len(seen) < KINDS_SEEN and not anne.fast_forward(new_kind)["outcome"]:
        prompt = anne.prompt()
        seen.add(prompt["kind"])
        expect(anne.page.locator(".prompt-text[aria-live]")).not_to_be_empty()
        found += violations(anne)
        answer_by_keyboard(anne, prompt)
    expect(anne.page.locator(".ticker[aria-live] span").last).to_have_text(
        anne.page.locator(".log li").last.text_content()
    )

    while anne.page.locator("dialog[open]").count():
        anne.page.keyboard.press("Escape")
    anne.page.locator("[data-action=help]").click()
    found += violations(anne)
    assert len(seen) > 2 and not found, "\n".join(dict.fromkeys(found))


def test_the_checks_find_a_covered_button_and_a_piece_without_a_tooltip(visit):
    anne = visit("Anne", phone=True)
    stage([anne, None], "dead-men")
    assert covered(anne) == []
    before = unexplained(anne)

    anne.page.evaluate("""() => {
        document.querySelector(".stage").append(Object.assign(document.createElement("i"), { className: "card" }));
        const lid = document.body.appendChild(document.createElement("div"));
        Object.assign(lid.style, { position: "fixed", inset: "50px 0 0", zIndex: 99 });
    }""")
    assert any("prompt-text" in fault for fault in covered(anne))
    assert len(unexplained(anne)) == len(before) + 1


def test_the_shells_pages_have_no_serious_violation(visit):
    anne = visit("Anne", phone=True, locale="fr-FR")
    page, found = anne.page, {}

    def check(name, ready):
        page.locator(ready).first.wait_for()
        found[name] = violations(anne) + covered(anne)

    def open_dialog(action, ready):
        page.locator(f"[data-action={action}]").last.click()
        check(action, ready)
        page.keyboard.press("Escape")

    found_campaign(anne, "skull-tales", "Wreckers", seats=2)
    check("campaign", ".campaign")
    page.goto(f"{anne.server.url}/#/new/dead-men")
    check("create", "[type=submit]")
    anne.open_table("dead-men", 2, seed="friday")
    check("lobby", ".lobby .seat")
    open_dialog("crew", "dialog .member")
    open_dialog("me", "[name=webhook]")
    anne.start()
    open_dialog("wheel", "dialog .seat")
    leap(anne, the_end)
    check("end", ".curves")
    page.locator(".end-screen [data-action=replay]").click()
    check("replay", ".replay-bar")
    page.goto(anne.server.url)
    check("home", ".table-row")

    assert not any(found.values()), "\n".join(f"{name}: {fault}" for name in found for fault in found[name])
