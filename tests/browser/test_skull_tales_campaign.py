"""Two people play chapter 1 of a campaign, and their Registres outlive the server."""

from collections import Counter
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.crew import enlist, found_campaign, hurry, pick_in_sight, sail
from tests.browser.staging import highlights
from tests.support.server import ServerProcess

MOST_ATTEMPTS = 6


@pytest.fixture
def server(tmp_path, postgres_url):
    with ServerProcess(tmp_path / "data", postgres_url) as process:
        yield process


def play_by_clicking(crew):
    places = Counter()
    for visitor, _, prompt, choice in highlights(crew):
        while visitor.page.locator("[data-action=read]").count():
            visitor.page.locator("[data-action=read]").click()
        places.update(visitor.answer(prompt, choice, partial(pick_in_sight, visitor)))
    return places


def test_two_people_play_chapter_one_and_find_their_registres_after_a_restart_on_postgres(visit, server):
    anne, jack = crew = [visit("Anne"), visit("Jack")]
    campaign, invite = found_campaign(anne, "skull-tales", "The Friday Wreckers", seats=2, seed="salt")
    enlist(jack, invite)
    for visitor, pirate in zip(crew, ("sea_dog", "captains_daughter"), strict=True):
        sail(visitor)
        visitor.page.locator(f"[data-pirate={pirate}]").click()
        visitor.page.locator("[name=pirate-name]").fill(f"Black {visitor.name}")
        visitor.page.locator("[data-action=sign-on]").click()
        visitor.page.locator(".prompt-bar:not([data-kind=pirate])").wait_for()

    places = play_by_clicking(crew)
    assert places["board"] > places["list"]

    for attempt in range(MOST_ATTEMPTS):
        for visitor in crew:
            expect(visitor.page.locator(".end-screen .st-share")).to_have_count(2)
            visitor.page.locator(".end-screen").get_by_role("link", name="Back to the campaign").click()
            expect(visitor.page.locator(".history li")).to_have_count(attempt + 1)
        if anne.state()["outcome"]["result"] == "won":
            break
        for visitor in crew:
            sail(visitor)
        hurry(crew)
    else:
        pytest.fail(f"the hints lost chapter 1 {MOST_ATTEMPTS} times")

    before = anne.api("GET", f"campaigns/{campaign}/sheets")
    for visitor in crew:
        visitor.page.goto("about:blank")
    server.restart()
    assert anne.api("GET", f"campaigns/{campaign}/sheets") == before

    words = anne.api("GET", "locales/en")
    for visitor, row in zip(crew, before, strict=True):
        page, sheet = visitor.page, row["sheet"]
        page.goto(server.url)
        page.get_by_role("link", name="The Friday Wreckers").click()
        page.locator(f"[data-sheet='{row['seat']}']").click()
        registre = page.locator("dialog .st-registre")
        expect(registre.locator("h3")).to_have_text(f"Black {visitor.name}")
        for field in ("prestige", "coins"):
            assert sheet[field] > 0
            expect(registre.locator(f"[data-field={field}]")).to_have_text(str(sheet[field]))
        assert sheet["starting_equipment"]
        for field, listed, family in [
            ("starting", sheet["starting_equipment"], "card"),
            ("equipment", sheet["equipment"], "card"),
            ("injuries", sheet["injuries"], "injury"),
        ]:
            expect(registre.locator(f"[data-field={field}]")).to_be_visible()
            names = registre.locator(f"[data-field={field}] li").all_inner_texts()
            assert names == [words[f"skull-tales.{family}.{item}"] for item in listed]
        expect(registre.locator(".st-ledger li")).to_have_count(len(sheet["ledger"]))
