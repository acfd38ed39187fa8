"""The way to a table: home page, form, invite and lobby."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.dead_men import together

ODD_NAME = """<img src=x> "O'Hara" &amp; {seat} $& 🦜"""


def test_the_language_follows_the_browser_until_it_is_switched(visit, server):
    page = visit("Anne", locale="fr-CA").page
    page.goto(server.url)
    expect(page.locator("h1")).to_have_text("Rassemblez votre équipage")
    expect(page.locator("html")).to_have_attribute("lang", "fr")

    page.get_by_role("button", name="English").click()
    expect(page.locator("h1")).to_have_text("Gather your crew")
    page.reload()
    expect(page.locator("h1")).to_have_text("Gather your crew")
    expect(page.locator("html")).to_have_attribute("lang", "en")


def test_the_form_sends_every_kind_of_option(visit):
    anne = visit("Anne")
    chosen = {"difficulty": "admiral", "fewer_deckhands": 3, "captain_fromm": True}
    anne.open_table("dead-men", 4, **chosen)
    room = anne.api("GET", f"rooms/{anne.room}")
    assert chosen.items() <= room["options"].items()
    assert [seat["holder"] and seat["holder"]["name"] for seat in room["seats"]] == ["Anne", None, None, None]
    expect(anne.page.locator(".tags li")).to_have_text(["Difficulty: Admiral", re.compile(": 3$"), "Captain Fromm"])


@pytest.mark.parametrize(
    ("game", "chosen"),
    [
        ("skull-tales", {"chapter": 7, "difficulty": "cabin_boy"}),
        ("rook-islands", {"mission": 5}),
        ("skull-and-shackles", {}),
    ],
)
def test_a_campaign_games_form_opens_a_single_table(visit, game, chosen):
    anne = visit("Anne")
    anne.open_table(game, 1, **chosen)
    assert chosen.items() <= anne.api("GET", f"rooms/{anne.room}")["options"].items()
    anne.start()
    assert anne.prompt()


def test_reopening_an_invite_takes_no_second_seat_and_a_latecomer_watches(visit):
    anne, bart, cleo = visit("Anne"), visit("Bart"), visit("Cleo")
    invite = anne.open_table("dead-men", 3)
    bart.join(invite)
    bart.page.goto(invite)
    bart.page.wait_for_url("**/#/room/*")
    expect(anne.page.locator(".seat bdi")).to_have_text(["Anne", "Bart", "Free seat"])

    anne.start()
    cleo.join(invite)
    assert cleo.catch_up()["prompts"] == []
    expect(cleo.page.locator(".dm-panel")).to_have_count(3)


def test_an_invite_opened_on_a_new_device_under_a_seated_name_asks_before_adding_a_player(visit):
    anne, phone = visit("Anne"), visit("anne")
    phone.page.goto(anne.open_table("dead-men", 2))
    phone.page.locator("[name=name]").fill(" anne")
    for reply, members in [("Cancel", 1), ("I am someone else", 2)]:
        phone.page.locator("[type=submit]").click()
        expect(phone.page.locator("dialog")).to_contain_text("Anne already has a seat here")
        phone.page.get_by_role("button", name=reply).click()
        expect(anne.page.locator(".seat:not(.free)")).to_have_count(members)


def test_a_wrong_invite_says_so(visit):
    anne, bart = visit("Anne"), visit("Bart")
    bart.page.goto(anne.open_table("dead-men", 2) + "x")
    expect(bart.page.locator(".sheet")).to_contain_text("Check the link")
    bart.excuse("404")


def test_a_personal_link_brings_a_player_to_another_browser(visit, server):
    anne = visit("Anne")
    token = visit("Bart").api("POST", "players", {"name": "Bart"})["token"]
    anne.open_table("dead-men", 2)
    for reply, name in [("Cancel", "Anne"), ("Use the link", "Bart")]:
        anne.page.goto(f"{server.url}/#/sign-in/{token}")
        anne.page.get_by_role("button", name=reply).click()
        expect(anne.page.locator("h1")).to_have_text(f"Welcome aboard, {name}")
        assert token not in anne.page.url


def test_names_are_shown_literally_everywhere_and_fit_a_phone(visit):
    host, guest = visit(ODD_NAME, phone=True), visit("</b><script>" + "W" * 28, phone=True)
    guest.page.goto(host.open_table("dead-men", 2))
    expect(guest.page.locator("h2")).to_have_text(f"{ODD_NAME} invites you aboard")
    expect(host.page.locator(".seat bdi").first).to_have_text(ODD_NAME)
    assert guest.overflowing() == []

    guest.page.goto("about:blank")
    playing, waiting = together(host, guest)
    page = waiting.page
    expect(page.locator(".prompt-text")).to_contain_text(f"Waiting for {playing.name} (")
    expect(page.locator(".dm-panel bdi")).to_have_text([host.name, guest.name])
    for name in (host.name, guest.name):
        expect(page.locator(".log")).to_contain_text(f"{name} plays")
    assert waiting.overflowing() == []

    page.locator(".logo").click()
    expect(page.locator(".table-row .crew").first).to_have_text(f"{host.name} and {guest.name}")
    expect(page.locator("#page img[src=x], #page script")).to_have_count(0)
    assert waiting.overflowing() == []
