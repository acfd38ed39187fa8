"""Escape from Rook Islands in the browser."""

import json
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.browser.crew import enlist, found_campaign, hurry, sail
from tests.browser.staging import asked, highlights, leap, stage, the_end

GAME = "rook-islands"
MOST_ATTEMPTS = 6


def play_side_by_side(crew, until=the_end):
    """They take turns, so that their actions interleave. Returns where the clicks were."""
    places = Counter()
    for visitor, _, prompt, choice in highlights(crew, until):
        places.update(visitor.answer(prompt, choice))
    return places


def test_two_people_win_mission_one_together_then_explore_buy_a_weapon_and_start_mission_two(visit):
    anne, jack = crew = [visit("Anne"), visit("Jack")]
    _, invite = found_campaign(anne, GAME, "Castaways", seats=2, seed="rook")
    enlist(jack, invite)
    for visitor in crew:
        sail(visitor)

    places = play_side_by_side(crew)
    assert places["board"] > places["list"]
    events = anne.api("GET", f"rooms/{anne.room}/events?limit=1000")["events"]
    first_turn = events[: [event["key"] for event in events].index(f"{GAME}.event.enemy_turn")]
    assert {"jason", "daisy"} == {event["params"]["unit"] for event in first_turn if event["key"].endswith(".moved")}

    for _ in range(MOST_ATTEMPTS):
        hurry(crew)
        won = anne.state()["outcome"]["result"] == "won"
        for visitor in crew:
            visitor.page.locator(".end-screen").get_by_role("link", name="Back to the campaign").click()
            sail(visitor)
        if won:
            break
    else:
        pytest.fail(f"the hints lost mission 1 {MOST_ATTEMPTS} times")

    expect(anne.page.locator(".ri-exploring")).to_be_visible()
    assert play_side_by_side(crew, until=asked("camp"))["board"]

    money = anne.catch_up()["view"]["stash"]["money"]
    anne.page.locator("[data-tab=shop]").click()
    assert anne.answer(anne.prompt(), ["buy:6p9"]) == ["board"]
    (pistol,) = anne.catch_up()["view"]["stash"]["weapons"]
    expect(jack.page.locator("[data-key=purse]")).to_contain_text(f"${money - 400}")
    anne.page.locator("[data-tab=loadout]").click()
    anne.answer(anne.prompt(), [f"take:{pistol['id']}"])
    for visitor in crew:
        visitor.answer(visitor.prompt(), ["ready"])

    assert leap(anne, asked("act"))["view"]["number"] == 2
    expect(anne.page.locator(".side-panel")).to_contain_text("6P9")


def test_a_path_is_previewed_and_shown_to_a_friend_whose_open_menu_outlives_the_move(visit):
    anne, jack = crew = [visit("Anne"), visit("Jack")]
    stage(crew, GAME, asked("act"), seed="rook", mission=3)
    theirs = {
        option["target"]["hex"]: option for option in jack.prompt()["options"] if option["id"].startswith("move:")
    }
    move = next(o for o in anne.prompt()["options"] if o["id"].startswith("move:") and o["target"]["hex"] in theirs)
    spot = f"[data-target={json.dumps(json.dumps(move['target'], separators=(',', ':')))}]"

    anne.page.locator(spot).hover()
    for visitor in crew:
        expect(visitor.page.locator(".ri-route")).to_have_count(2)

    jack.page.locator(spot).evaluate("hex => hex.toggleAttribute('data-menu', true)")
    jack.press(jack.page.locator(spot))
    anne.answer(anne.prompt(), [move["id"]])
    jack.catch_up()
    jack.page.locator(".menu [data-option]").first.click()
    expect(jack.page.locator(".toast")).to_have_text("Jason got to that hex first.")


def test_a_phone_aims_by_touch_in_french_with_the_odds_and_plays_the_enemy_turn_back(visit):
    anne = visit("Anne", phone=True, locale="fr-FR")

    def shots(state):
        return [
            o for p in state["prompts"] for o in p["options"] if o["id"].startswith("attack:") and "unit" in o["target"]
        ]

    shot = shots(stage([anne], GAME, shots, seed="rook", instant=False, mission=0))[0]
    anne.press(anne.page.locator(f".ri-units [data-unit='{shot['target']['unit']}']"))
    button = anne.page.locator(f".menu [data-option='{shot['id']}']")
    expect(button.locator(".odds")).to_contain_text(str(round(100 * shot["odds"])))
    expect(anne.page.locator(".ri-sight")).to_have_count(1)
    assert anne.overflowing() == []

    anne.answer(anne.prompt(), [shot["id"]], pick=lambda _: button.tap())
    anne.fast_forward(asked("act"))  # The kit may bring a follow-up, such as Quick Trigger.
    anne.answer(anne.prompt(), ["done"])
    expect(anne.page.locator(".ri-chain .acting")).to_have_count(1)
    anne.page.locator(".button[data-action=skip]").tap()
    expect(anne.page.locator(".ri-round")).to_contain_text("Tout le monde joue")


def test_an_ally_is_played_from_the_bar_and_done_warns_of_whoever_was_forgotten(visit):
    anne = visit("Anne")
    stage([anne], GAME, asked("act"), seed="rook", mission=5)
    warning = anne.page.locator("dialog.question")

    for forgotten in ("Vaas", "Jason"):
        anne.page.locator(".prompt-bar [data-option=done]").click()
        expect(warning).to_contain_text(f"Not played yet in this round: {forgotten}")
        anne.page.keyboard.press("Escape")
        anne.page.locator(".prompt-bar").get_by_role("button", name=f"Play {forgotten}").click()
        expect(anne.page.locator(".prompt-text")).to_contain_text(f"What does {forgotten}")


def test_choosing_a_weapon_marks_only_its_targets_and_leaves_the_bar_as_it_was(visit):
    anne = visit("Anne")
    stage([anne], GAME, asked("act"), seed="rook", mission=6)
    buttons, moves = anne.page.locator(".prompt-row button"), anne.page.locator(".ri-hexes [data-tone=reach]")
    before = buttons.all_text_contents()
    assert moves.count()

    anne.page.locator(".ri-weapon:not([aria-disabled])").click()
    expect(moves).to_have_count(0)
    assert buttons.all_text_contents() == before
