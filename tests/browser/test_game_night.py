"""An evening with friends: plain HTTP, presence, the team's channel, pointing, the host's tools and awkward names."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.staging import asked, leap, stage, the_end
from tests.conftest import LAN_HOST

AWKWARD = "<i>\"T\" &amp; 'J'</i> {seat} $& 🦜"


def say(visitor, text, team=False):
    visitor.api("POST", f"rooms/{visitor.room}/chat", {"text": text, "team": team})


def test_a_table_is_opened_its_invite_copied_and_a_move_made_over_plain_http(visit, server):
    anne, bart = visit("Anne"), visit("Bart")
    page = anne.page
    page.goto(f"http://{LAN_HOST}:{server.port}/#/new/dead-men")
    assert page.evaluate("[isSecureContext, typeof navigator.clipboard]") == [False, "undefined"]
    page.locator("[name=name]").fill("Anne")
    page.locator("[type=submit]").click()

    page.get_by_role("button", name="Copy").click()
    expect(page.locator(".toast")).to_have_text("Link copied.")
    page.locator("[name=chat]").press("ControlOrMeta+v")
    pasted = page.locator("[name=chat]").input_value()
    assert pasted.startswith(f"http://{LAN_HOST}:{server.port}/#/join/")

    bart.join(pasted)
    page.locator("[data-seat='1'].here").wait_for()
    page.locator("[data-seat='2'] [data-action=take]").click()
    page.locator("[data-seat='2'] [data-action=leave]").wait_for()
    anne.start()
    page.locator(".prompt-text:not(:empty)").wait_for()
    mover = page if page.locator(".prompt-bar.my-move").count() else bart.page
    mover.locator("[data-action=hint]").click()
    seq = int(mover.locator(".table").get_attribute("data-seq"))
    mover.locator("[data-action=follow-hint]").click()
    expect(page.locator(".table")).to_have_attribute("data-seq", str(seq + 1))


def test_the_top_bar_shows_who_is_here_and_a_friend_is_lent_a_seat_and_gives_it_back(visit):
    anne, bart, cleo = visit("Anne"), visit("Bart"), visit("Cleo", phone=True)
    stage([anne, bart, cleo], "dead-men")
    friends = anne.page.locator(".friend")
    expect(friends).to_have_text(["Barthere", "Cleohere"])
    bart.page.goto("about:blank")
    expect(friends).to_have_text(["Bartaway", "Cleohere"])

    friends.first.click()
    anne.page.locator("[data-seat='1'] [data-action=lend]").click()
    anne.page.locator("dialog.question").get_by_role("button", name="Cleo").click()
    cleo.page.locator("[data-action=wheel]").tap()
    expect(cleo.page.locator("dialog [data-seat='1']")).to_contain_text("lent by Bart")
    cleo.page.locator("[data-action=give_back]").tap()
    expect(friends).to_have_text(["Bartaway", "Cleohere"])
    assert [seat["holder"]["name"] for seat in anne.state()["seats"]] == ["Anne", "Bart", "Cleo"]


def test_a_team_has_its_own_channel_and_what_was_said_meanwhile_is_marked_unread(visit):
    crew = [visit(name) for name in ("Anne", "Bart", "Cleo")]
    sides = stage([*crew, None], "rum-and-bones", lambda state: state["view"]["step"] > 0)["view"]["sides"]
    first, second = (crew[seat] for seat in next(side["seats"] for side in sides if 3 not in side["seats"]))
    (rival,) = set(crew) - {first, second}
    first.page.locator("[data-tab=chat]").click()
    first.page.locator("[name=team]").check()
    first.page.locator("[name=chat]").fill("go left")
    first.page.keyboard.press("Enter")
    expect(second.page.locator(".toast")).to_have_text(f"{first.name}, to the team: go left")

    room = second.page.url
    second.page.goto("about:blank")
    say(first, "good luck")
    expect(rival.page.locator(".chat li > bdi")).to_have_text(["good luck"])
    second.page.goto(room)
    expect(second.page.locator(".unread")).to_have_text("2")
    second.page.locator("[data-tab=chat]").click()
    expect(second.page.locator(".chat li.team")).to_contain_text("Team only")
    second.page.reload()
    expect(second.page.locator(".chat li")).to_have_count(2)
    expect(second.page.locator(".unread")).to_be_empty()


def test_a_bare_zone_is_pointed_at_by_touch_or_keys_and_brought_into_a_friends_sight(visit):
    anne, bart = visit("Anne", phone=True), visit("Bart")
    seq = stage([anne, bart], "rum-and-bones", asked("act"))["seq"]
    zone = anne.page.locator("[data-spot]").first
    same = bart.page.locator(f"[data-spot={json.dumps(zone.get_attribute('data-spot'))}]")
    for _ in range(9):
        bart.page.locator(".canvas").press("ArrowRight")
    expect(same).not_to_be_in_viewport()

    anne.page.locator("[data-action=pin]").tap()
    box = zone.bounding_box()
    anne.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(bart.page.get_by_text(f"Anne points at: {zone.get_attribute('data-name')}.")).to_be_attached()
    expect(same).to_be_in_viewport()

    anne.page.locator("[data-action=pin]").press("Enter")
    legal = anne.page.locator(".rb-zone.legal").last
    legal.press("Enter")
    expect(bart.page.get_by_text(f"Anne points at: {legal.get_attribute('data-name')}.")).to_be_attached()
    assert anne.state()["seq"] == seq and anne.page.locator("[data-spot][tabindex]").count() == 0


def test_the_tab_calls_a_player_whose_consent_is_awaited_and_the_asker_sees_him_leave(visit):
    anne, bart = visit("Anne"), visit("Bart")
    seq = stage([anne, bart], "dead-men", asked("action"))["seq"]
    expect(bart.page).to_have_title(re.compile("^Dead Men"))
    anne.api("POST", f"rooms/{anne.room}/undo", {"key": "k", "to": seq - 1, "ask": True})
    expect(bart.page).to_have_title(re.compile("^Your move"))
    bart.page.goto("about:blank")
    expect(anne.page.locator(".undo-banner")).to_contain_text("Waiting for Bart, who is away")


def test_the_host_changes_the_links_removes_a_member_and_hands_over(visit):
    anne, bart, cleo = visit("Anne"), visit("Bart"), visit("Cleo")
    stage([anne, bart, cleo], "dead-men")
    page, invite = anne.page, anne.api("GET", f"rooms/{anne.room}")["invite"]

    def confirm(row, action):
        page.locator("dialog", has_text="Members").locator(row).locator(f"[data-action={action}]").click()
        page.locator("dialog.question .primary").click()

    page.locator("[data-action=wheel]").click()
    page.locator("[data-action=crew]").click()
    confirm(".member:has-text('Cleo')", "remove")
    expect(cleo.page.locator(".offline")).to_contain_text("Nothing is here for you")
    confirm(".actions", "renew")
    expect(page.locator("dialog")).to_have_count(0)

    page.locator("[data-action=wheel]").click()
    assert invite not in page.locator("[name=invite]").input_value()
    page.locator("[data-action=crew]").click()
    confirm(".member:has-text('Bart')", "hand_over")
    expect(bart.page.locator(".log")).to_contain_text("Bart is now the host.")
    expect(page.locator("[data-action=delete]")).to_have_count(0)


def test_a_webhook_is_chosen_and_stopped_and_one_that_is_not_listed_is_refused_in_french(visit):
    anne = visit("Anne", locale="fr-FR")
    anne.api("POST", "players", {"name": "Anne"})
    page = anne.page
    page.goto(anne.server.url)
    page.locator("[data-action=me]").click()
    for url, shown in [("https://other.invalid/x", "ne convient pas"), ("https://alerts.invalid/x", "partent vers")]:
        page.locator("[name=webhook]").fill(url)
        page.keyboard.press("Enter")
        expect(page.locator("dialog")).to_contain_text(re.compile(f"{shown}.*alerts.invalid"))
    page.get_by_role("button", name="Les arrêter").click()
    expect(page.locator("[data-action=test-webhook]")).to_have_count(0)
    assert anne.api("GET", "me/webhook")["host"] is None
    anne.excuse("status of 422")


def test_a_standing_answer_is_set_in_the_tables_dialog(visit):
    anne = visit("Anne")
    stage([anne, None], "dead-men")
    anne.page.locator("[data-action=wheel]").click()
    with anne.page.expect_response("**/settings"):
        anne.page.get_by_label("Leave it to the crew").check()
    assert anne.state()["settings"] == {"0": {"track": "ask", "vote": "never"}}


@pytest.mark.parametrize(
    ("game", "kind", "piece"), [("dead-men", "action", ".dm-pawn"), ("rum-and-bones", "act", ".rb-score strong")]
)
def test_an_awkward_name_stays_text_in_every_corner_of_a_table(visit, game, kind, piece):
    anne, bart = visit(AWKWARD), visit("Bart")
    stage([anne, bart], game, asked(kind))
    page = bart.page

    def literal(selector):
        expect(page.locator(selector).filter(has_text=AWKWARD).first).to_be_attached()

    for selector in (".prompt-text", ".friend", ".log li"):
        literal(selector)
    tips = []
    for node in page.locator(piece).all():
        page.mouse.move(0, 0)
        node.dispatch_event("pointerover")
        tips.append(page.locator(".tooltip").text_content())
        page.keyboard.press("Escape")
    assert any(AWKWARD in tip for tip in tips)
    say(anne, AWKWARD)
    literal(".toast")
    anne.page.locator(".stage [data-target]").first.dispatch_event("click", {"altKey": True})
    literal(".top-bar [role=status]")
    anne.api("POST", f"rooms/{anne.room}/undo", {"key": "k", "to": anne.state()["undo_floor"], "ask": True})
    literal(".undo-banner")
    literal("dialog.question p")
    page.get_by_role("button", name="Refuse").click()
    page.locator("[data-action=wheel]").click()
    literal("dialog .seat")
    page.locator("[data-action=crew]").click()
    literal("dialog .member")
    page.reload()
    leap(bart, the_end)
    literal(".end-screen")
    assert page.locator("i", has_text=re.compile("^\"T\" & 'J'$")).count() == 0
