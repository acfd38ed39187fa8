"""Skull & Shackles at a single table: on a phone in French, and played back with its pauses."""

from itertools import islice

from playwright.sync_api import expect

from tests.browser.crew import hurry
from tests.browser.skull_and_shackles import GAME, about_to_meet, latest_events, played_up_to
from tests.browser.staging import highlights, stage

UNKNOWN_WORDS = """async content => {
    const base = document.querySelector("link[href*='skull-and-shackles/style.css']").href;
    const art = name => import(new URL(`art/${name}.js`, base));
    const [{ SUBJECTS }, { PLACES }, { CHARACTERS }, { TINTS }] =
        await Promise.all(["subjects", "places", "people", "paint"].map(art));
    const pictured = ["cards", "ships", "locations", "scenarios"].flatMap(section => content[section]);
    return [
        ...pictured.filter(({ picture }) => !(picture in SUBJECTS || picture in PLACES)),
        ...pictured.filter(({ tint }) => tint && !(tint in TINTS)),
        ...content.characters.filter(({ id }) => !(id in CHARACTERS)),
    ].map(({ id }) => id);
}"""


def asked(state):
    return next((prompt for prompt in state["prompts"] if not prompt["optional"]), None)


def plays_on_a_check(state):
    """The cards in hand that would better the check being asked for."""
    prompt = asked(state)
    if not prompt or prompt["kind"] != "check":
        return []
    odds = state["view"]["check"]["pool"]["odds"]
    plays = [option for option in prompt["options"] if option["id"].startswith("play:card:")]
    return [option for option in plays if option["odds"] > odds + 0.05]


def test_a_scenario_is_played_by_touch_on_a_phone_in_french(visit):
    anne = visit("Anne", phone=True, locale="fr-FR")
    page = anne.page
    stage([anne], GAME)
    content = anne.api("GET", f"games/{GAME}/content?lang=fr")
    cards = {card["id"]: card for card in content["cards"]}
    assert page.evaluate(UNKNOWN_WORDS, content) == []

    page.locator("[data-character=valeros]").tap()
    expect(page.locator(".ss-sheet h3")).to_have_text("Valéros")
    expect(page.locator("[data-row='skill:str']")).to_contain_text("Mêlée d10+3")
    assert anne.overflowing() == []
    assert anne.answer(anne.prompt(), ["character:valeros"]) == ["bar"]

    anne.fast_forward(lambda state: (asked(state) or {}).get("kind") == "start")
    expect(page.locator(".ss-orders")).to_contain_text("Pour gagner")
    assert anne.answer(anne.prompt(), ["start:shark_island"]) == ["board"]
    anne.catch_up()
    expect(page.locator("[data-location=shark_island] [data-token='0']")).to_be_visible()

    # A card in hand has no room for its text, which is two taps away.
    state = anne.fast_forward(plays_on_a_check)
    play = plays_on_a_check(state)[0]
    card = cards[play["target"]["card"]]
    page.locator(f".ss-cards [data-card={card['id']}]").first.tap()
    page.locator(".menu [data-action=about]").tap()
    expect(page.locator("dialog .ss-text")).to_contain_text(card["text"][0])
    assert anne.overflowing() == []
    page.locator("dialog .dialog-close").tap()

    before = page.locator(".ss-odds b").inner_text()
    assert anne.answer(anne.prompt(), [play["id"]]) == ["board"]
    anne.catch_up()
    expect(page.locator(f".ss-share[data-source='card:{card['id']}']")).to_be_in_viewport(ratio=1)
    expect(page.locator(".ss-odds b")).to_be_in_viewport(ratio=1)
    assert page.locator(".ss-odds b").inner_text() != before

    for _, _, prompt, choice in islice(highlights([anne]), 6):
        assert anne.overflowing() == []
        assert "list" not in anne.answer(prompt, choice)

    page.locator("[data-action=help]").tap()
    expect(page.locator(".aid").first).to_contain_text("Votre deck est votre vie")
    assert anne.overflowing() == []
    page.locator("dialog .dialog-close").tap()

    hurry([anne])
    expect(page.locator(".end-screen .ss-survivors li")).to_contain_text("Valéros")
    assert anne.overflowing() == []


def test_a_card_staged_can_be_taken_back_and_the_dice_tumble_to_the_roll_in_the_log(visit):
    anne = visit("Anne")
    page = anne.page
    state = stage([anne], GAME, plays_on_a_check, instant=False)
    play, pool = plays_on_a_check(state)[0], state["view"]["check"]["pool"]
    staged = page.locator(".ss-cards .staged")
    already = staged.count()

    anne.answer(anne.prompt(), [play["id"]])
    expect(page.locator(".ss-odds b")).to_have_text(f"{play['odds']:.0%}")
    expect(staged).to_have_count(already + 1)
    anne.answer(anne.prompt(), [play["id"].replace("play", "retract", 1)])
    expect(staged).to_have_count(already)
    expect(page.locator(".ss-pool .ss-die")).to_have_text([f"d{die['sides']}" for die in pool["dice"]])

    page.locator(".prompt-bar [data-option=roll]").click()
    faces = page.wait_for_function(
        """() => document.querySelector(".ss-pool .tumbles")
            && [...document.querySelectorAll(".ss-pool .ss-die")].map(die => die.ariaLabel)"""
    ).json_value()
    roll = next(event for event in latest_events(anne, "check") if event["seq"] > state["seq"])
    assert sorted(faces) == sorted(f"d{die['sides']}: {die['value']}" for die in roll["params"]["dice"])
    anne.catch_up()


def test_a_fatal_draw_is_announced_asked_again_and_only_then_kills(visit):
    anne = visit("Anne")
    page = anne.page

    def whole_hand(prompt):
        return [option["id"] for option in prompt["options"]]

    def wasteful(_, prompt):
        return {"turn": ["end"], "reset": whole_hand(prompt)}.get(prompt["kind"])

    def short_of_cards(state):
        prompt = asked(state)
        return prompt and prompt["kind"] == "reset" and (facts := prompt["text"]["params"])["deck"] < facts["hand_size"]

    prompt = asked(stage([anne], GAME, short_of_cards, choose=wasteful))
    facts = prompt["text"]["params"]
    for option in whole_hand(prompt):
        anne.pick(option)
    page.get_by_role("button", name=f"Draw {facts['hand_size']} and die").click()
    last_word = page.locator(".prompt-bar [data-option=accept]")
    expect(last_word).to_have_text("Draw and die")
    assert not anne.state()["view"]["heroes"]["0"]["dead"]
    last_word.click()
    expect(page.locator(".end-screen .ss-survivors .dead")).to_contain_text("Dead")


def test_a_newcomer_is_led_to_her_weapon_told_what_a_power_does_and_shown_the_count(visit):
    anne = visit("Anne")
    armed = played_up_to("playing", "valeros", then=about_to_meet("zombie", ["longsword"]))
    stage([anne], GAME, arrange=armed, scenario="mancatcher_cove")
    bar, sword = anne.page.locator(".prompt-bar"), "play:card:longsword:0:reveal"
    expect(anne.page.locator(".ss-scenario .counted")).to_have_text(["0/1", "0"])

    anne.answer(anne.prompt(), ["explore"])
    expect(bar.locator(".offer.primary")).to_have_attribute("data-option", sword)
    for option in (f"{sword}::discard", "roll"):
        anne.answer(anne.prompt(), [option])
    expect(bar.locator(".pointer")).to_contain_text("you may recharge it instead")
