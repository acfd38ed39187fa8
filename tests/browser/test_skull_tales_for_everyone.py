"""The Port and the Voyage are played by touch on a phone and by keyboard alone, and explain themselves."""

import json

from playwright.sync_api import expect

from tests.browser import skull_tales_positions as positions
from tests.browser.checks import covered, tab_to, unexplained, violations
from tests.browser.staging import asked, stage

SCREENS = {
    "town": (positions.picking_a_place, "port.place", "go:chapel"),
    "skills": (positions.in_the_tavern, "port.act", "learn:heave"),
    "basket": (positions.fitting_out, "port.fit_out", "add:shot.chain"),
    "ship": (positions.at_sea, "sea.station", "sea_work:helm"),
    "chart": (positions.at_sea, "sea.move", "sea_sail"),
    "boarding": (positions.boarding, "sea.boarding", "sea_act:swivel"),
    "mutiny": (positions.picking_a_side, "sea.side", "sea_back:mutineer"),
}


def _show(visitor, screen):
    """Returns the prompt, and the option to pick on the screen itself."""
    position, kind, wanted = SCREENS[screen]
    stage([visitor, None, None], "skull-tales", asked(kind), arrange=lambda _: position())
    prompt = visitor.prompt()
    return prompt, next(option["id"] for option in prompt["options"] if option["id"].startswith(wanted))


def _on_the_stage(option):
    return f".stage :is([data-option={json.dumps(option)}], [data-options*={json.dumps(json.dumps(option))}])"


def _was_played(visitor, before):
    visitor.page.locator(f".table:not([data-seq='{before}'])").wait_for()
    return visitor.state()["seq"] > before


def test_each_screen_is_played_by_touch_with_nothing_covered_or_unexplained(visit):
    anne, faults = visit("Anne", phone=True, locale="fr-FR"), []
    for screen in SCREENS:
        _, option = _show(anne, screen)
        if screen == "skills":
            anne.page.locator("[data-action=skills]").tap()
        faults += [f"{screen}: {fault}" for fault in covered(anne) + unexplained(anne) + violations(anne)]

        before, node = anne.state()["seq"], anne.page.locator(_on_the_stage(option)).filter(visible=True).last
        node.scroll_into_view_if_needed()
        anne.press(node)
        if anne.page.locator(".menu").count():
            anne.page.locator(f".menu [data-option={json.dumps(option)}]").tap()
        assert _was_played(anne, before), screen
    assert not faults, "\n".join(faults)


def test_the_skill_tree_the_ship_the_chart_and_a_boarding_are_played_by_keyboard(visit):
    anne = visit("Anne")
    for screen in ("skills", "ship", "chart", "boarding"):
        _, option = _show(anne, screen)
        before = anne.state()["seq"]
        if screen == "skills":
            tab_to(anne.page, "[data-action=skills]")
        tab_to(anne.page, _on_the_stage(option))
        if anne.page.locator(".menu").count():
            tab_to(anne.page, f".menu [data-option={json.dumps(option)}]")
        assert _was_played(anne, before), screen


def test_how_to_play_covers_the_three_phases_and_opens_on_the_one_being_played(visit):
    anne = visit("Anne")
    _show(anne, "boarding")

    anne.page.locator("[data-action=help]").click()

    expect(anne.page.locator(".st-help details:has(.aid li)")).to_have_count(3)
    expect(anne.page.locator(".st-help details[open] summary")).to_have_text("2. The Voyage")
