"""Two people strike a bargain in an adventure, one of them on a phone."""

from playwright.sync_api import expect

from tests.browser.staging import stage
from tests.browser.test_skull_tales import offering, options, read_episodes


def _cards(state):
    return [{card["id"] for card in each["cards"]} for each in state["view"]["adventure"]["characters"]]


def test_both_sides_of_a_trade_are_picked_in_the_bar_and_the_partner_accepts_it(visit):
    anne, jack = visit("Anne", phone=True, locale="fr-FR"), visit("Jack")
    mine, his = _cards(stage([anne, jack], "skull-tales", lambda state: any(map(offering("trade"), state["prompts"]))))
    for visitor in (anne, jack):
        read_episodes(visitor)
    prompt = anne.prompt()
    anne.answer(prompt, [options(prompt, "trade")[0]["id"]])

    terms, given, asked = anne.prompt(), min(mine), min(his)
    expect(anne.page.locator(".prompt-bar [data-option]")).to_have_count(len(terms["options"]))
    assert anne.overflowing() == []
    anne.answer(terms, [f"give:{given}", f"ask:{asked}"])
    assert jack.answer(jack.prompt(), ["accept"]) == ["bar"]

    assert _cards(anne.catch_up()) == [mine ^ {given, asked}, his ^ {given, asked}]
