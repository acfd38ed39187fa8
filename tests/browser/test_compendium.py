"""The compendium draws all of a game's content, and a reader finds things in it."""

import pytest
from playwright.sync_api import expect

from app.games import GAMES
from tests.browser.checks import violations
from tests.browser.staging import stage

NOT_ON_THE_TABLE = {"skull-tales": {"careers"}, "skull-and-shackles": {"footers", "traits"}}
"""Tables of the content that are no component: the bots' plans, and words that cards share."""

DRAWN = """() => [...document.querySelectorAll(".exhibit:has(figure)")].map(item => ({
    kind: item.dataset.kind,
    id: item.dataset.id,
    pictured: Boolean(item.querySelector(".face :is(svg *, img)")),
    origin: item.querySelector(".origin")?.textContent,
    gaps: item.textContent.match(/undefined|null(?!e)|NaN|\\[object/g),
}))"""
# A shelf's items are all made alike, and axe is slow.
ONE_OF_EACH = """() => {
    document.querySelectorAll(".exhibit:not(:first-child)").forEach(item => item.remove());
    document.querySelectorAll(".exhibit").forEach(item => item.style.contentVisibility = "visible");
}"""
IN_FRENCH = {"published": "Publié", "adapted": "Adapté", "original": "Inédit"}


def draw_everything(page):
    """Break the seals, then search: that reads every item, however far down the page."""
    page.locator(".leaves").wait_for()
    page.evaluate("document.querySelectorAll('.sealed button').forEach(seal => seal.click())")
    page.locator("[name=q]").fill("xyzzy")
    drawn = page.evaluate(DRAWN)
    assert [item for item in drawn if not item["pictured"] or item["gaps"]] == []
    return drawn


def on_show(page):
    return page.locator(".shelf:not([hidden]) .exhibit:not([hidden])")


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_catalogue_lists_every_item_of_the_content(game):
    listed = {
        kind: {item["id"] for item in items} for kind, items in game.catalogue(game.content, game.wording("en")).items()
    }
    listed["cards"] = listed.get("cards", set()) | listed.get("ships", set())
    fields = getattr(game.content, "__struct_fields__", None) or game.content.__dataclass_fields__
    tables = {kind: table for kind in fields if isinstance(table := getattr(game.content, kind), dict)}
    missing = {kind for kind, table in tables.items() if table.keys() - listed.get(kind, set())}
    assert missing == NOT_ON_THE_TABLE.get(game.id, set())


@pytest.mark.parametrize("game", GAMES)
def test_every_item_is_drawn_once_with_its_origin_and_fits_a_phone(visit, game):
    anne = visit("Anne", phone=True, locale="fr-FR")
    page = anne.page
    page.goto(f"{anne.server.url}/#/compendium/{game}")
    drawn = draw_everything(page)

    content = anne.api("GET", f"games/{game}/content")
    listed = [(kind, item["id"], IN_FRENCH[item["origin"]]) for kind, items in content.items() for item in items]
    assert sorted((item["kind"], item["id"], item["origin"]) for item in drawn) == sorted(listed)

    page.evaluate(ONE_OF_EACH)
    page.locator(".notes button").click()
    page.locator(".contents summary").click()
    assert violations(anne) + anne.overflowing() == []


def test_a_reader_searches_and_filters_by_keyboard_and_the_address_keeps_it(visit):
    anne = visit("Anne", locale="fr-FR")
    page = anne.page
    page.goto(anne.server.url)
    page.get_by_role("link", name="Compendium, Dead Men").press("Enter")

    page.locator("[name=q]").fill("  EPEE ")
    expect(on_show(page)).to_have_count(1)
    expect(on_show(page)).to_contain_text("Épée")
    page.locator("[name=q]").fill("force +1")
    expect(on_show(page)).to_have_attribute("data-id", "sword")
    page.locator("[name=q]").fill("")

    for key in ("Tab", "ArrowRight", "Tab", "Tab", "ArrowDown", "ArrowDown"):
        page.keyboard.press(key)
    items = anne.api("GET", "games/dead-men/content")["items"]
    published = sum(item["origin"] == "published" for item in items)
    expect(on_show(page)).to_have_count(published)
    assert page.url.endswith("#/compendium/dead-men?kind=items&origin=published")

    page.get_by_role("button", name="English").click()
    expect(page.get_by_role("status")).to_have_text(f"{published} entries")
    page.locator("[name=origin][value=original]").check()
    expect(on_show(page)).to_have_count(sum(item["origin"] == "original" for item in items))


def test_the_story_is_neither_shown_nor_searched_until_its_seal_is_broken(visit):
    anne = visit("Anne")
    page = anne.page
    last = anne.api("GET", "games/rook-islands/content")["missions"][-1]
    page.goto(f"{anne.server.url}/#/compendium/rook-islands?kind=missions&q={last['briefing'][:40]}")
    seal = page.get_by_role("button", name="Break the seal")
    expect(seal).to_be_visible()
    expect(page.get_by_role("status")).to_have_text("0 entries")
    assert last["name"] not in page.locator("[data-shelf=missions]").text_content()

    seal.click()
    expect(on_show(page)).to_contain_text(last["briefing"])
    assert last["ending"] not in page.locator("main").text_content()


def test_a_tables_help_leads_to_the_compendium_which_the_table_does_not_load(visit):
    anne = visit("Anne")
    fetched = []
    anne.page.on("request", lambda request: fetched.append(request.url))
    stage([anne, None], "dead-men", lambda state: state["prompts"])
    anne.page.locator("[data-action=help]").click()
    with anne.context.expect_page() as opened:
        anne.page.locator(".to-compendium").click()
    expect(opened.value.locator(".frontispiece h1")).to_have_text(GAMES["dead-men"].title)
    assert fetched and [url for url in fetched if "compendium" in url or "library" in url] == []
