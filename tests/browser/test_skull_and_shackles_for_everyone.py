"""A check with help, the rewards and the rebuild: by touch on a phone, by keyboard, and under axe-core."""

import json

import pytest
from playwright.sync_api import expect

from app.games.skull_and_shackles import CONTENT
from tests.browser.checks import covered, tab_to, unexplained, violations
from tests.browser.skull_and_shackles import GAME, about_to_meet, played_up_to
from tests.browser.staging import asked, stage

GODS = "blessing_of_the_gods"


def faults(visitor):
    return violations(visitor) + covered(visitor) + unexplained(visitor)


def choose(visitor, option):
    """On the table or in the bar, never from the list: by touch on a phone, else by keyboard alone."""
    page, button = visitor.page, f"[data-option={json.dumps(option)}]"

    def by_keyboard(_):
        tab_to(page, f":is(.stage, .prompt-bar) :is({button}, [data-options*={json.dumps(json.dumps(option))}])")
        if page.locator(".menu").count():
            tab_to(page, f".menu {button}")

    assert "list" not in visitor.answer(visitor.prompt(), [option], None if visitor.phone else by_keyboard)


def offered(visitor, start):
    return [option["id"] for option in visitor.prompt()["options"] if option["id"].startswith(start)]


def test_a_friend_on_a_phone_helps_a_check_that_is_made_by_keyboard(visit):
    anne, jack = visit("Anne"), visit("Jack", phone=True, locale="fr-FR")
    meeting = about_to_meet("shackles_pirate_ship", [GODS], [GODS, "mace"])
    stage([anne, jack], GAME, arrange=played_up_to("playing", "lem", "valeros", then=meeting))
    choose(anne, "explore")

    # The ship shows the one power that matters now, whole.
    for visitor in (anne, jack):
        visitor.catch_up()
        text = visitor.page.locator(".ss-subject .ss-text")
        expect(text.locator("section")).to_have_count(1)
        assert text.evaluate("text => text.scrollHeight <= text.clientHeight + 1")

    choose(anne, offered(anne, "play:character:lem")[0])
    choose(anne, "call")
    assert jack.prompt()["kind"] == "aid"
    jack.page.locator(".ss-cards [data-card=mace]").tap()
    expect(jack.page.locator(".menu")).to_contain_text("ne s’applique pas")
    jack.page.keyboard.press("Escape")
    assert faults(jack) == []

    choose(jack, offered(jack, f"play:card:{GODS}")[0])
    expect(anne.page.locator(f".ss-share.help[data-source='card:{GODS}']")).to_be_visible()
    assert faults(anne) == []
    choose(anne, "roll")
    expect(anne.page.locator(".log")).to_contain_text("Valeros uses Blessing of the Gods")


@pytest.mark.parametrize("phone", [True, False], ids=["touch", "keyboard"])
def test_a_role_and_a_feat_are_chosen_and_a_deck_is_rebuilt(visit, phone):
    def rewarded(state):
        state.owed, state.ships_owed, state.spoils = {0: ["role", "power"]}, [], ["longbow", "aid"]
        state.sheets[0].deck = list(CONTENT.characters["valeros"].suggested)

    anne = visit("Anne", phone=phone, locale="fr-FR" if phone else "en-GB")
    page = anne.page
    arrange = played_up_to("rewards", "valeros", then=rewarded)
    stage([anne], GAME, asked("reward"), arrange=arrange, scenario="dangerous_waters")

    expect(page.locator(".ss-role:has(.advised)")).to_have_count(1)
    assert faults(anne) == []
    choose(anne, "role:tactician")
    expect(page.locator(".ss-sheet > header")).to_contain_text("Tactici")
    assert faults(anne) == []
    choose(anne, "feat:power:headhunter")

    # A spare card says why it cannot be taken yet.
    state = anne.catch_up()
    spare = next(card for card in state["view"]["yard"]["pool"] if CONTENT.cards[card].type == "weapon")
    page.locator("[data-type=weapon] .ss-spares h5").click()
    expect(page.locator(".menu")).to_contain_text("Reposez-en une" if phone else "Put one back")
    page.keyboard.press("Escape")
    deck = state["view"]["sheets"][0]["deck"]
    dropped = next(card for card in deck if CONTENT.cards[card].type == "weapon" and card != spare)
    choose(anne, f"drop:{dropped}")
    assert faults(anne) == []
    choose(anne, f"take:{spare}")
    choose(anne, "done")

    (sheet,) = anne.catch_up()["view"]["sheets"]
    deck[deck.index(dropped)] = spare
    assert (sheet["role"], sheet["power_feats"], sheet["deck"]) == ("tactician", {"headhunter": 1}, sorted(deck))
