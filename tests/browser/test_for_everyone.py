"""Every screen passes axe-core, and every game is played by keyboard alone."""

import pytest
from playwright.sync_api import expect

from app.games import GAMES
from tests.browser.checks import answer_by_keyboard, covered, unexplained, violations
from tests.browser.staging import asked, leap, stage, the_end
from tests.browser.test_campaign import veterans

KINDS_SEEN = 5
LONG_NAME = "Bartholomew <b>Roberts</b> & perroquet"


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


def test_the_checks_find_a_covered_button_a_piece_without_a_tooltip_and_what_cannot_be_read(visit):
    anne = visit("Anne", phone=True)
    stage([anne, None], "dead-men")
    assert covered(anne) == []
    before = unexplained(anne)

    anne.page.evaluate("""() => {
        Object.assign(document.querySelector(".prompt-text").style, { color: "#777", background: "#888" });
        const shape = document.querySelector(".world").appendChild(document.querySelector(".world path").cloneNode());
        shape.setAttribute("role", "button");
    }""")
    assert {fault.partition(":")[0] for fault in violations(anne)} >= {"color-contrast", "aria-command-name"}

    anne.page.evaluate("""() => {
        document.querySelector(".stage").append(Object.assign(document.createElement("i"), { className: "card" }));
        const lid = document.body.appendChild(document.createElement("div"));
        Object.assign(lid.style, { position: "fixed", inset: "50px 0 0", zIndex: 99 });
    }""")
    assert any("prompt-text" in fault for fault in covered(anne))
    assert len(unexplained(anne)) == len(before) + 1


def test_at_each_kind_of_prompt_of_rum_and_bones_nothing_is_covered_and_everything_explains_itself(visit):
    anne, seen, found = visit("Anne", phone=True, locale="fr-FR", tips=True), set(), []

    def news(state):
        return the_end(state) or any(prompt["kind"] not in seen for prompt in state["prompts"])

    state = stage([anne] * 3, "rum-and-bones")
    while not state["outcome"]:
        seen |= {prompt["kind"] for prompt in state["prompts"]}
        faults = covered(anne) + unexplained(anne, also=".rb-crew")
        found += [f"{state['prompts'][0]['kind']}: {fault}" for fault in faults]
        state = leap(anne, news)
    assert len(seen) > 5 and not found, "\n".join(found)


class Tour:
    """Screens seen one after another, with their faults."""

    def __init__(self, visitor):
        self.visitor, self.page, self.faults = visitor, visitor.page, []

    def check(self, ready):
        self.page.locator(ready).first.wait_for()
        self.faults += [f"{ready}: {fault}" for fault in violations(self.visitor) + covered(self.visitor)]

    def open(self, action, ready):
        self.page.locator(f"[data-action={action}]").last.click()
        self.check(ready)

    def close(self, dialogs=1):
        for _ in range(dialogs):
            left = self.page.locator("dialog").count() - 1
            self.page.keyboard.press("Escape")
            expect(self.page.locator("dialog")).to_have_count(left)


def test_the_way_to_a_table_has_no_serious_violation_and_fits_a_phone(visit):
    anne, bart = visit("Anne", phone=True, locale="fr-FR"), visit(LONG_NAME, phone=True, locale="fr-FR")
    tour, guest = Tour(anne), Tour(bart)
    campaign = anne.api("POST", "campaigns/import", veterans(anne))
    anne.page.goto(f"{anne.server.url}/#/campaign/{campaign['id']}")
    tour.check(".campaign")
    tour.open("correct", ".correction")
    anne.page.goto(anne.server.url)
    tour.check(".table-row")
    tour.open("import", "[name=file]")
    anne.page.goto(f"{anne.server.url}/#/new/dead-men")
    tour.check("[type=submit]")

    invite = anne.open_table("dead-men", 3)
    bart.page.goto(invite)
    guest.check("[name=name]")
    bart.join(invite)
    bart.api("POST", f"rooms/{bart.room}/chat", {"text": "On joue à quelle heure ?"})
    tour.check(".lobby .chat li")
    tour.open("lend", "[data-to=bot]")
    tour.close()
    tour.open("crew", "dialog .member")
    tour.open("reissue", "dialog.question")
    tour.close(2)
    tour.open("me", "[name=webhook]")
    tour.open("link", ".qr")
    bart.page.goto(f"{bart.server.url}/#/nowhere")
    guest.check(".sheet.narrow")

    assert not tour.faults + guest.faults, "\n".join(tour.faults + guest.faults)


def test_what_surrounds_a_game_has_no_serious_violation_and_fits_a_phone(visit):
    anne, bart = visit("Anne", phone=True, locale="fr-FR"), visit(LONG_NAME)
    seq = stage([anne, bart], "rum-and-bones", asked("act"))["seq"]
    bart.page.goto("about:blank")
    tour, page = Tour(anne), anne.page
    tour.open("list", ".all-choices")
    tour.close()
    tour.open("wheel", "dialog .seat")
    tour.close()

    bart.api("POST", f"rooms/{bart.room}/undo", {"key": "k", "to": seq - 3, "ask": True})
    tour.check("dialog.question")
    page.locator("dialog.question .actions button").first.click()
    page.locator("[data-action=log]").tap()
    page.locator(".log [data-rule]").last.click()
    tour.faults += violations(anne, ".menu, .side")
    tour.open("rule", ".rule-text")
    tour.close()
    bart.api("POST", f"rooms/{bart.room}/chat", {"text": "Bien joué !"})
    page.locator("[data-tab=chat]").click()
    tour.faults += violations(anne, ".side, #toasts")
    page.locator("[data-action=log]").tap()

    leap(anne, the_end)
    page.locator(".curves").scroll_into_view_if_needed()
    tour.check(".curves")
    page.locator("[data-action=replay]").click()
    page.locator("[data-action=pause]").click()
    tour.faults += violations(anne, ".replay-bar") + covered(anne)
    assert not tour.faults, "\n".join(tour.faults)
