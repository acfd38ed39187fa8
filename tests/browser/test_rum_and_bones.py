from playwright.sync_api import expect

from app.games.rum_and_bones import GAME
from tests.browser.rum_and_bones import answer, held_cards, tool_for
from tests.browser.staging import highlights, stage, without_pauses
from tests.support.server import wait_until


def options(state, verb):
    return [option for prompt in state["prompts"] for option in prompt["options"] if option["id"].split(":")[0] == verb]


def own_side(state):
    return state["view"]["sides"][state["view"]["private"]["0"]["side"]]


def sit_down(visit, until, seats=2, instant=True, **how):
    """A person plays against bots. Returns the visitor and the State."""
    anne = visit("Anne", **how)
    return anne, stage([anne] + [None] * (seats - 1), "rum-and-bones", until, instant=instant)


def holds_cards(state):
    return any(hand["cards"] for hand in state["view"]["private"]["0"]["hands"])


def test_a_phone_shows_the_whole_board_and_plays_a_turn_by_touch_in_french(visit):
    anne, _ = sit_down(visit, lambda _: True, phone=True, locale="fr-FR")
    page = anne.page
    anne.press(page.locator(".rb-faction").nth(1))
    page.locator(".prompt-bar:not(.sending, [data-kind=team])").wait_for()
    roster = anne.prompt()
    assert anne.overflowing() == []
    mercenary = roster["options"][-1]
    answer(anne, roster, [mercenary["id"]])
    assert mercenary["target"]["recruit"] in [hero["card"] for hero in own_side(anne.catch_up())["heroes"]]

    kinds = set()
    for _, _, prompt, choice in highlights([anne], holds_cards):
        if prompt["kind"] not in kinds:
            assert anne.overflowing() == []
            board = page.locator(".rb-board").bounding_box()
            assert board["height"] > 270
        kinds.add(prompt["kind"])
        assert "list" not in answer(anne, prompt, choice)
    anne.catch_up()
    assert {"muster", "deploy", "act"} <= kinds

    corners = {zone: page.locator(".rb-coordinates", has_text=zone).bounding_box() for zone in ("a2", "k8", "b1", "j9")}
    assert all(0 <= box["x"] < 360 for box in corners.values())
    assert board["y"] < corners["b1"]["y"] < corners["j9"]["y"], "the Bone Devils' own ship is at the bottom"
    page.get_by_role("button", name="Héros", exact=True).tap()
    expect(page.locator("dialog .rb-hero-card")).to_have_count(10)
    assert anne.overflowing() == []


def test_a_swing_shows_the_roll_it_needs_and_a_hopeless_one_asks_first(visit):
    anne, state = sit_down(visit, lambda state: any(rig["odds"] == 0 for rig in options(state, "rig")))
    page = anne.page
    rigs = options(state, "rig")
    anne.press(tool_for(page, rigs[0]["id"]))
    expect(page.locator(".rb-zone.rig.legal")).to_have_count(len(rigs))
    expect(page.locator(".rb-zone.rig .die-face")).to_have_count(sum(rig["odds"] > 0 for rig in rigs))

    anne.pick(next(rig["id"] for rig in rigs if rig["odds"] == 0))
    expect(page.locator("dialog.question")).to_contain_text("overboard")
    page.keyboard.press("Escape")
    assert anne.state()["seq"] == state["seq"]


def test_teammates_see_each_others_cards_and_a_spectator_sees_only_backs(visit):
    def both_hold_cards(state):
        return [bool(hand["cards"]) for hand in state["view"]["private"]["0"]["hands"]] == [True, True]

    anne, state = sit_down(visit, both_hold_cards, seats=4)
    hands = state["view"]["private"]["0"]["hands"]
    assert held_cards(anne.page) == [card["id"] for hand in hands for card in hand["cards"]]
    mate = next(hand for hand in hands if hand["seat"] != 0)
    expect(anne.page.locator(".rb-holder")).to_have_text([f"Bot {mate['seat'] + 1}"] * len(mate["cards"]))

    watcher = visit("Watcher").page
    watcher.goto(f"{anne.server.url}/#/watch/{anne.room}/{anne.api('GET', f'rooms/{anne.room}')['watch']}")
    held = sum(hand["size"] for side in state["view"]["sides"] for hand in side["hands"])
    expect(watcher.locator(".rb-back")).to_have_count(held)
    assert held_cards(watcher) == []


def test_the_gun_is_played_back_with_its_dice(visit):
    anne, state = sit_down(visit, lambda state: options(state, "fire"), instant=False)
    shot = options(state, "fire")[0]
    # The tray fades, so it is read as it appears.
    anne.page.evaluate("""() => {
        window.thrown = [];
        const tray = document.querySelector(".rb-tray-place");
        const note = () => thrown.push([...tray.querySelectorAll(".die")].map(die => Number(die.ariaLabel)));
        new MutationObserver(note).observe(tray, { childList: true });
    }""")
    without_pauses(anne)
    answer(anne, anne.prompt(), [shot["id"]])
    anne.catch_up()
    events = anne.api("GET", f"rooms/{anne.room}/events?after={state['seq']}")["events"]
    [roll] = [event["params"] for event in events if event["key"].endswith("attack.gun")]
    assert anne.page.evaluate("thrown")[0] == roll["faces"]


def test_a_tap_on_a_lone_card_reads_it_out_before_discarding_it(visit):
    def may_discard_a_lone_card(state):
        return len(options(state, "discard")) == 1 and len(state["view"]["private"]["0"]["hands"][0]["cards"]) == 1

    anne, state = sit_down(visit, may_discard_a_lone_card, phone=True)
    [card] = held_cards(anne.page)
    anne.pick(options(state, "discard")[0]["id"])
    expect(anne.page.locator("dialog.question")).to_contain_text(GAME.content.cards[card].name["en"])
    anne.page.keyboard.press("Escape")
    assert anne.state()["seq"] == state["seq"]


def test_a_player_who_can_only_pass_is_told_why_he_is_asked(visit):
    anne, _ = sit_down(
        visit, lambda state: any(one["kind"] == "react" and len(one["options"]) == 1 for one in state["prompts"])
    )
    expect(anne.page.locator(".prompt-bar")).to_contain_text("to keep your hand secret")


def test_a_seat_sets_standing_answers_for_its_own_sides_reactions_only(visit):
    anne, state = sit_down(visit, lambda state: options(state, "deploy"))
    side = own_side(state)
    skills = {skill for hero in side["heroes"] for skill in GAME.content.heroes[hero["card"]].skills}
    own = {f"0.reaction.{skill}" for skill in skills if f"reaction.{skill}" in GAME.settings}

    anne.page.get_by_role("button", name="Table", exact=True).click()

    fields = anne.page.locator("dialog [name*='.reaction.']")
    expect(fields.first).to_be_attached()
    assert set(fields.evaluate_all("all => all.map(field => field.name)")) == own
    anne.page.locator(f"dialog [name='{min(own)}'][value=never]").check()
    wait_until(lambda: anne.state()["settings"]["0"][min(own).removeprefix("0.")] == "never", "the server has it")
