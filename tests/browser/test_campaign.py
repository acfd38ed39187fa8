"""A campaign's pages, with Skull Tales as the game."""

import json
import re

from playwright.sync_api import expect

from tests.browser.crew import enlist, found_campaign, sail

GAME = "skull-tales"
NAME = "The <b>Friday</b> Wreckers"


def veterans(visitor, chapters=1, ledger_lines=3):
    """An export in which two pirates have been through some chapters, and the first has suffered for it."""
    visitor.api("POST", "players", {"name": visitor.name})
    campaign = visitor.api("POST", "campaigns", {"game": GAME, "seats": 2, "name": NAME})
    export = visitor.api("GET", f"campaigns/{campaign['id']}/export")
    won = {"result": "won", "winners": [0, 1], "reason": "total"}
    played = range(1, chapters + 1)
    export |= {"chapter": chapters + 1, "history": [{"chapter": chapter, "outcome": won} for chapter in played]}
    export["state"] |= {"chapter": chapters + 1, "captain": 0, "captains": [{"seat": 0, "name": "Ann", "chapter": 1}]}
    earned = {phase: {"prestige": 14, "coins": 12} for phase in ("port", "voyage", "adventure")}
    line = {"chapter": 1, "attempt": 1, "phase": "adventure", "cause": "treasure", "field": "coins"}
    export["sheets"][0] |= {
        "name": "Bartholomea Fitzwilliam of the Black Bay",
        "type": "captains_daughter",
        "strong_hand": "left",
        "captain": True,
        "fame": 61,
        "prestige": 23,
        "coins": 47,
        "cursed": True,
        "injuries": ["left_eye", "right_hand", "left_leg"],
        "prostheses": ["right_hand"],
        "equipment": ["cutlass", "lantern"],
        "legendary": ["amulet_of_yemaya"],
        "allies": [{"type": "cook", "damage": 1}],
        "debts": [{"amount": 5, "why": "injury", "to": 1}, {"amount": 10, "why": "retirement"}],
        "counters": {"kills": 31, "revivals": 4},
        "retired": [{"name": "Old Barnacle", "type": "sea_dog", "fame": 30, "chapter": 1}],
        "chapters": [{"chapter": chapter, "result": "total", "attempts": 1, "earned": earned} for chapter in played],
        "ledger": [line | {"change": number + 1} for number in range(ledger_lines)],
    }
    export["sheets"][1] |= {"name": "Maëve", "type": "witch", "strong_hand": "right"}
    return export


def upload(visitor, text):
    page = visitor.page
    if not page.locator("dialog").count():
        page.goto(visitor.server.url)
        page.locator("[data-action=import]").click()
    if page.locator("[name=name]").count():
        page.locator("[name=name]").fill(visitor.name)
    page.locator("[name=file]").set_input_files({"name": "x.json", "mimeType": "text/plain", "buffer": text.encode()})
    page.locator("dialog [type=submit]").click()


def test_bots_take_only_the_seats_that_are_still_free(visit):
    anne, jack = visit("Anne"), visit("Jack")
    campaign, invite = found_campaign(anne, GAME, NAME, seats=3)
    stale = anne.page.locator("[data-action=continue-with-bots]").element_handle()
    enlist(jack, invite)
    expect(jack.page.locator("[data-section=next]")).to_contain_text("The host can seat bots")
    expect(jack.page.locator("[data-action=export]")).to_have_count(0)

    stale.evaluate("button => button.click()")
    anne.page.locator(".table").wait_for()
    seats = anne.api("GET", f"campaigns/{campaign}")["seats"]
    assert [seat["holder"]["name"] if seat["holder"] else seat["bot"] for seat in seats] == ["Anne", "Jack", True]

    sail(jack)
    jack.page.locator("[data-action=wheel]").click()
    expect(jack.page.locator("[name=invite]")).to_have_value(invite)
    jack.page.goto(jack.server.url)
    expect(jack.page.locator(".table-row")).to_have_count(1)
    expect(jack.page.locator(".my-campaigns .my-move strong")).to_have_text(NAME)


def test_an_export_is_announced_to_the_crew_and_imports_with_its_sheets(visit):
    anne, jack, mary = visit("Anne"), visit("Jack"), visit("Mary")
    upload(anne, json.dumps(veterans(anne)))
    enlist(jack, anne.page.locator("[name=invite]").input_value())
    with anne.page.expect_download() as download:
        anne.page.locator("[data-action=export]").click()
    assert download.value.suggested_filename == "The-b-Friday-b-Wreckers-skull-tales-chapter-2.json"
    expect(jack.page.locator(".exports li")).to_contain_text("Anne exported it on")

    upload(mary, download.value.path().read_text())
    page = mary.page
    expect(page.locator("h1")).to_have_text(NAME)
    expect(page.locator(".seat.free")).to_have_count(2)
    expect(page.locator(".history li")).to_contain_text("Played before the import")
    page.locator("[data-sheet='0']").click()
    expect(page.locator("[data-field=prestige]")).to_have_text("23")
    expect(page.locator("[data-field=coins]")).to_have_text("47")
    expect(page.locator("[data-field=equipment] li")).to_have_text([re.compile("Cutlass"), re.compile("Lantern")])
    injuries = [re.compile(words, re.I) for words in ("left eye", "right hand.*prosthesis", "left leg")]
    expect(page.locator("[data-field=injuries] li")).to_have_text(injuries)
    expect(page.locator(".st-sketch [data-injury]")).to_have_count(3)


def test_a_refused_import_names_its_cause_and_stores_nothing(visit):
    anne = visit("Anne")
    export = veterans(anne)
    for text, cause in [
        ('{"format": "chess"}', "not a campaign export"),
        (json.dumps(export | {"version": 999}), "newer version"),
        (json.dumps(export).replace("cutlass", "ray_gun"), "ray_gun"),
        (" " * (4 * 2**20 + 1), "too large"),
    ]:
        upload(anne, text)
        expect(anne.page.locator(".refusal")).to_contain_text(cause)
    assert len(anne.api("GET", "campaigns")) == 1
    for status in ("422", "413"):
        anne.excuse(f"status of {status}")


def test_a_refused_import_is_explained_in_french_and_an_export_bears_the_campaigns_name(visit):
    anne = visit("Anne", locale="fr-FR")
    export = veterans(anne)
    upload(anne, json.dumps(export | {"version": 999}))
    expect(anne.page.locator(".refusal")).to_contain_text("une version plus récente")
    anne.excuse("status of 422")

    name = 'Les "Écumeurs" & <i>Cie</i> 🦜'
    upload(anne, json.dumps(export | {"name": name}))
    expect(anne.page.locator("h1")).to_have_text(name)
    assert name in anne.page.title()
    with anne.page.expect_download() as saving:
        anne.page.locator("[data-action=export]").click()
    assert "écumeurs" in saving.value.suggested_filename.lower()
    assert json.loads(saving.value.path().read_bytes())["name"] == name


def test_a_registre_prints_alone_on_one_page_however_long_its_ledger(visit):
    anne = visit("Anne", locale="fr-FR")
    for chapters, lines in [(1, 3), (8, 400)]:
        upload(anne, json.dumps(veterans(anne, chapters, lines)))
        page = anne.page
        page.locator("[data-sheet='0']").click()
        expect(page.locator(".st-ledger li:visible")).to_have_count(lines)
        page.emulate_media(media="print")
        expect(page.locator(".campaign")).to_be_hidden()
        expect(page.locator(".st-ledger li").last).to_be_visible()
        expect(page.locator(".st-earlier:visible")).to_have_count(int(lines > 3))
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1
        page.emulate_media(media="screen")
        page.keyboard.press("Escape")
        page.locator("dialog").wait_for(state="detached")


def test_a_campaign_with_no_next_chapter_says_so_and_fits_a_phone(visit):
    anne = visit("Anne", phone=True, locale="fr-FR")
    upload(anne, json.dumps(veterans(anne, chapters=8, ledger_lines=40)))
    page = anne.page
    expect(page.locator("[data-notice=no-next-chapter]")).to_contain_text("Le chapitre 9")
    expect(page.locator("[data-action^=continue]")).to_have_count(0)
    assert anne.overflowing() == []
    page.locator("[data-sheet='0']").tap()
    page.locator(".st-registre").wait_for()
    assert anne.overflowing() == []


def test_the_host_corrects_a_sheet_and_its_ledger_says_so(visit):
    anne = visit("Anne", phone=True)
    campaign = anne.api("POST", "campaigns/import", veterans(anne))
    page = anne.page
    page.goto(f"{anne.server.url}/#/campaign/{campaign['id']}")

    page.locator("[data-action=correct]").click()
    page.locator("[name=coins]").fill("60")
    page.get_by_role("button", name="Remove Dark Lantern").click()
    page.locator("[name=note]").fill("<i>a bet</i>")
    assert anne.overflowing() == []
    page.locator(".correction [type=submit]").click()

    expect(page.locator("[data-sheet='0']")).to_contain_text("60 coins")
    page.locator("[data-sheet='0']").click()
    expect(page.locator(".st-ledger li").filter(has_text="<i>a bet</i>")).to_have_count(2)
    assert anne.api("GET", f"campaigns/{campaign['id']}/sheets")[0]["sheet"]["equipment"] == ["cutlass"]
