"""What surrounds every game: the home page, the forms, the rules, the hint and the import."""

import json

from playwright.sync_api import expect

from tests.browser.staging import asked, leap, stage, the_end
from tests.packs.support import checked, written


def test_the_home_page_marks_a_table_that_waits_only_for_my_consent(visit):
    anne, mary = visit("Anne"), visit("Mary")
    stage([anne, mary], "dead-men", asked("action"))
    mary.page.goto(mary.server.url)
    expect(mary.page.locator(".table-row")).to_contain_text("Waiting for Anne")

    anne.page.locator("[data-action=undo]").click()
    expect(anne.page.locator("dialog .quoted li").first).to_contain_text("places")
    anne.page.locator("dialog .primary").click()
    anne.page.locator(".undo-banner button").wait_for()
    mary.page.evaluate("dispatchEvent(new Event('focus'))")

    expect(mary.page.locator(".table-row.my-move")).to_contain_text("An undo needs your consent")
    expect(mary.page).to_have_title("Your move · Tortuga")


def test_the_rules_are_searched_and_the_hint_is_put_away(visit):
    anne = visit("Anne", locale="fr-FR")
    stage([anne, None], "dead-men", asked("action"))
    page = anne.page

    page.locator("[data-action=hint]").click()
    page.locator("[data-action=drop-hint]").click()
    expect(page.locator(".hinted, [data-action=follow-hint]")).to_have_count(0)

    page.locator("[data-action=help]").click()
    page.locator("[data-action=rules]").click()
    search, rules = page.locator(".rulebook input"), page.locator(".rulebook li")
    search.fill("TRESOR")
    expect(rules.first).to_contain_text("trésor", ignore_case=True)
    search.fill("dm-073")
    expect(rules.filter(has=page.locator("b", has_text="DM-073"))).to_have_count(1)
    expect(page.locator(".rulebook h3").first).to_have_text("Batailles")
    search.fill("xylophone")
    expect(page.locator(".rulebook :is(h3, li)")).to_have_count(0)
    expect(page.locator(".rulebook [role=status]")).to_contain_text("Aucune règle")


def test_a_shortcut_keeps_out_of_the_chat(visit):
    anne = visit("Anne")
    stage([anne, None], "dead-men", asked("place"))
    page = anne.page
    page.evaluate(
        """async () => {
            const { shortcut } = await import(`./static/${document.body.dataset.build}/board/stage.js`);
            window.pressed = 0;
            shortcut("k", () => window.pressed++, new AbortController().signal);
        }"""
    )

    page.keyboard.press("K")
    page.locator("[data-tab=chat]").click()
    page.locator("[name=chat]").press("k")

    assert page.evaluate("window.pressed") == 1


def test_playing_again_starts_from_the_same_seats_and_options(visit):
    anne = visit("Anne")
    stage([anne, None], "dead-men", difficulty="admiral", starting_explosions=2, captain_fromm=True)
    options = anne.api("GET", f"rooms/{anne.room}")["options"]
    leap(anne, the_end)

    anne.page.locator(".end-screen a.primary").click()
    anne.page.locator("[type=submit]").click()
    anne.page.locator(".lobby").wait_for()

    again = anne.api("GET", f"rooms/{anne.page.url.rpartition('/')[2]}")
    assert (len(again["seats"]), again["options"]) == (2, options)


def test_a_name_is_kept_between_forms_and_a_refused_import_lists_the_faults_of_its_pack(visit):
    anne = visit("Anne")
    page = anne.page
    page.goto(f"{anne.server.url}/#/new/skull-tales")
    page.locator("[name=name]").fill("Anne")
    page.locator("[data-mode=campaign]").click()
    page.locator("[name=campaign]").fill("Revenge")
    page.locator("[type=submit]").click()
    page.locator(".campaign").wait_for()

    export = anne.api("GET", f"campaigns/{page.url.rpartition('/')[2]}/export")
    pack = checked(written("skull-tales", '[ships.yawl]\nbased_on = "sloop"\nhull = 7'), proofread=False).pack
    export["pack"] = {"id": pack.id, "document": pack.document.replace('"hull"', '"hul"')}
    page.locator(".logo").click()
    page.locator("[data-action=import]").click()
    file = {"name": "revenge.json", "mimeType": "application/json", "buffer": json.dumps(export).encode()}
    page.locator("[name=file]").set_input_files(file)
    page.locator("dialog [type=submit]").click()

    expect(page.locator(".refusal")).to_contain_text("The content pack that comes with this campaign has faults.")
    expect(page.locator(".fault")).to_contain_text(["ships.yawl"])
    expect(page.locator(".fault .advice")).to_contain_text("hull")
    anne.excuse("422")


def test_the_crew_chats_on_the_campaigns_page(visit):
    anne = visit("Anne")
    anne.api("POST", "session", {"token": anne.api("POST", "players", {"name": "Anne"})["token"]})
    campaign = anne.api("POST", "campaigns", {"game": "rook-islands", "seats": 2, "name": "Revenge"})["id"]
    anne.page.goto(f"{anne.server.url}/#/campaign/{campaign}")

    anne.page.locator("[name=chat]").fill("Friday?")
    anne.page.keyboard.press("Enter")
    expect(anne.page.locator(".chat li")).to_contain_text(["Friday?"])
    anne.api("POST", f"campaigns/{campaign}/chat", {"text": "From elsewhere"})

    expect(anne.page.locator(".chat li")).to_contain_text(["Friday?", "From elsewhere"])
