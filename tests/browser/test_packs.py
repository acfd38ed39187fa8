"""A host brings a pack aboard, and everyone at the table plays with it."""

import zipfile

import pytest
from playwright.sync_api import expect

from app.packs.shelf import Shelf
from tests.browser.backstage import database_of
from tests.browser.checks import violations
from tests.browser.test_compendium import draw_everything, on_show
from tests.packs.support import checked
from tests.support.server import ROOT, ServerProcess

EXAMPLE = ROOT / "docs" / "content" / "the-wreckers.toml"
DROP = """([name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    document.querySelector(".drop-zone").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""
MOVES_TO_THE_BOATHOOK = 20
"""At most: it is found as the first turn starts."""
MARKUP = "<b>Bold</b> & co"
NEW_IDS = {
    "dead-men": {"characters": "gus", "items": "sword"},
    "rum-and-bones": {"cards": "grave-fog"},
    "rook-islands": {"characters": "jason", "weapons": "bow", "exploration": "shark-shrine", "maps": "camp"},
    "skull-and-shackles": {"cards": "cutlass", "locations": "raker_shoals"},
}
"""For the games that the example is not for: an item to copy under an id that has no picture, by kind."""


def shelve(visitor, text):
    """Straight into the database: the server would start a process to check it."""
    visitor.sign_up()
    with database_of(visitor.server) as (database, run):
        return run(Shelf(database).keep(checked(text, proofread=False), visitor.player_id()))


def test_a_host_mends_a_pack_and_plays_it_with_a_guest_and_a_spectator(visit, tmp_path):
    """On a server with a password and a path prefix."""
    server = ServerProcess(tmp_path, TORTUGA_PASSWORD="parley")
    server.env["TORTUGA_PUBLIC_URL"] = f"{server.url}/tortuga"
    with server:
        server.url += "/tortuga"
        anne, mary = visit("Anne", at=server, locale="fr-FR"), visit("Mary", at=server, phone=True)
        page = anne.page
        page.goto(f"{server.url}/")
        page.get_by_role("link", name="Packs de contenu").click()
        page.locator("[name=name]").fill("Anne")
        page.locator("[name=password]").fill("parlay")
        faulty = EXAMPLE.read_text().replace("price", "prise").replace('"inflict"', '"<b>inflict"')
        page.evaluate(DROP, ["wreckers.toml", faulty.replace("life = 3", 'life = "three"')])
        expect(page.locator(".faults")).to_contain_text("mot de passe")

        page.locator("[name=password]").fill("parley")
        page.get_by_role("button", name="Envoyer wreckers.toml").click()
        expect(page.locator(".fault")).to_have_count(3)
        expect(page.locator(".faults h3")).to_have_text("wreckers.toml")
        misspelt = page.locator(".fault", has_text="prise")
        expect(misspelt.locator("code")).to_have_text(["9", "cards.boathook", "prise"])
        expect(misspelt).to_contain_text("Il n’y a pas de clé")
        expect(misspelt.locator(".advice")).to_contain_text("price")
        expect(page.locator(".faults")).to_contain_text("<b>inflict")
        anne.excuse("status of 4")
        assert violations(anne) == [] and anne.api("GET", "packs") == []

        page.locator("[name=file]").set_input_files(EXAMPLE)
        expect(page.locator(".bookplate h2")).to_have_text("The Wreckers")
        page.locator("[data-shelf=chapters] button").click()
        expect(on_show(page)).to_contain_text(["Gaffe", "Wrecker", "The False Light", "The Wreckers"])
        expect(on_show(page).locator(".change")).to_have_text(["Nouveau"] * 4)
        with page.expect_download() as download:
            page.locator("[data-action=download]").click()
        with zipfile.ZipFile(download.value.path()) as files:
            assert any(b"boathook" in files.read(name) for name in files.namelist())

        page.locator("[data-action=play]").click()
        pack, ninth = page.locator("[name=pack]"), page.locator("[name='option.chapter'] [value='9']")
        expect(ninth).to_have_text("9. The Wreckers")
        pack.select_option("")
        expect(ninth).to_have_count(0)
        pack.select_option(label="The Wreckers")
        page.locator("[name='option.chapter']").select_option("9")
        page.locator("[name=seats][value='2']").check()
        page.locator("[name=password]").fill("parley")
        page.locator("summary").click()
        page.locator("[name=instant]").check()
        page.locator("[type=submit]").click()
        expect(page.locator(".pack-tag")).to_contain_text("The Wreckers")
        anne.room = page.url.rpartition("/")[2]
        mary.join(page.locator("[name=invite]").input_value())
        anne.start()

        for _ in range(MOVES_TO_THE_BOATHOOK):
            visitor = anne if any(not prompt["optional"] for prompt in anne.state()["prompts"]) else mary
            visitor.send_hint(next(prompt for prompt in visitor.state()["prompts"] if not prompt["optional"]))
            if "boathook" in str(anne.api("GET", f"rooms/{anne.room}/events")):
                break
        expect(page.locator(".log")).to_contain_text("Gaffe")
        expect(mary.page.locator(".log")).to_contain_text("Boathook")
        room = anne.api("GET", f"rooms/{anne.room}")
        mary.context.clear_cookies()
        mary.page.goto(f"{server.url}/#/watch/{anne.room}/{room['watch']}")
        expect(mary.page.locator(".watching")).to_have_count(1)
        expect(mary.page.locator(".stage")).to_contain_text("Put out the lantern in the hut")

        for visitor in (anne, mary):
            visitor.page.goto("about:blank")


@pytest.mark.parametrize("game", NEW_IDS)
def test_new_ids_borrow_a_picture_and_a_packs_words_stay_text(visit, game):
    anne = visit("Anne")
    items = [f'[{kind}.my_{kind}]\nbased_on = "{model}"\nname = "{MARKUP}"' for kind, model in NEW_IDS[game].items()]
    pack = shelve(anne, "\n".join([f'[pack]\ngame = "{game}"\nname = "{MARKUP}"', *items]))
    page = anne.page
    page.goto(f"{anne.server.url}/#/compendium/{game}?pack={pack}&only=pack")

    drawn = draw_everything(page)
    assert {(item["kind"], item["id"]) for item in drawn} == {(kind, f"my_{kind}") for kind in NEW_IDS[game]}
    expect(page.locator(".exhibit.added")).to_contain_text([MARKUP] * len(items))
    expect(page.locator(".bookplate h2")).to_have_text(MARKUP)


def test_a_campaign_names_its_pack_which_outlives_its_place_on_the_list(visit):
    anne = visit("Anne", phone=True)
    shelve(anne, f'[pack]\ngame = "rook-islands"\nname = "{MARKUP}"\n[characters.jason]\nbased_on = "jason"\nhp = 9')
    page = anne.page
    page.goto(f"{anne.server.url}/#/packs")
    page.locator("[data-action=preview]").click()
    expect(on_show(page).locator(".change")).to_have_text(["Changed"])
    page.locator("[data-action=campaign]").click()
    page.locator("[name=campaign]").fill("Holiday")
    page.locator("[type=submit]").click()
    page.locator(".campaign").wait_for()
    campaign = page.url

    page.goto(f"{anne.server.url}/#/packs")
    page.locator("[data-action=remove]").click()
    assert anne.overflowing() == []
    page.locator("dialog .primary").click()
    expect(page.locator(".pack-row")).to_have_count(0)
    page.goto(campaign)
    expect(page.locator(".pack-tag")).to_have_text(f"Pack: {MARKUP}")
