"""The table of Skull Tales. The hints lead to each position, so no test leans on a seed."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.crew import hurry, pick_in_sight
from tests.browser.staging import asked, stage, without_pauses


def offering(verb):
    return lambda prompt: any(option["id"].startswith(f"{verb}:") for option in prompt["options"])


def options(prompt, verb):
    return [option for option in prompt["options"] if option["id"].startswith(f"{verb}:")]


def holding(visitor, option):
    return visitor.page.locator(f".stage [data-options*={json.dumps(json.dumps(option['id']))}]").last


def set_out(visitor, until, **table):
    state = stage([visitor], "skull-tales", until, seed="tide", **table)
    read_episodes(visitor)
    return state


def sign_on(visitor):
    set_out(visitor, asked("pirate"))
    visitor.page.locator("[data-pirate=sea_dog]").click()
    assert visitor.overflowing() == []
    visitor.page.locator("[name=pirate-name]").fill("<i>Barnacle</i>")
    visitor.page.locator("[data-action=sign-on]").click()
    visitor.page.locator(".prompt-bar:not([data-kind=pirate])").wait_for()


def read_episodes(visitor):
    while visitor.page.locator("[data-action=read]").count():
        visitor.page.locator("[data-action=read]").click()


def reach(visitor, wanted):
    """Play on to the first prompt that is wanted."""
    prompt = hurry([visitor], wanted)
    assert prompt, "the adventure ended first"
    visitor.catch_up()
    read_episodes(visitor)
    return prompt


@pytest.mark.parametrize("phone", [False, True], ids=["desktop", "phone"])
def test_a_pirate_walks_fights_and_explores_on_the_board(visit, phone):
    anne = visit("Anne", phone=phone, locale="fr-FR" if phone else "en-GB")
    page = anne.page
    sign_on(anne)

    prompt = reach(anne, offering("move"))
    move = options(prompt, "move")[0]
    expect(page.locator(".st-spot.legal")).to_have_count(len(options(prompt, "move")))
    expect(holding(anne, move)).to_have_text(str(move["label"]["params"]["cost"]))
    board = page.locator(".st-board").bounding_box()
    assert board["width"] * board["height"] > 0.45 * page.viewport_size["width"] * page.viewport_size["height"]
    assert anne.overflowing() == []
    walker = anne.state()["view"]["adventure"]["turn"]["figure"]
    assert anne.answer(prompt, [move["id"]], lambda option: pick_in_sight(anne, option)) == ["board"]
    characters = anne.state()["view"]["adventure"]["characters"]
    assert next(one["square"] for one in characters if one["id"] == walker) == move["target"]["square"]

    prompt = reach(anne, offering("attack"))
    attack = options(prompt, "attack")[0]
    anne.press(holding(anne, attack))
    button = page.locator(f".menu [data-option={json.dumps(attack['id'])}]")
    shown = int("".join(filter(str.isdigit, button.locator(".odds").inner_text())))
    assert abs(shown - 100 * attack["odds"]) <= 1
    expect(page.locator(".st-crosshair")).to_be_visible()
    assert anne.prompt()["id"] == prompt["id"], "one click on an enemy only previews the attack"
    button.click()
    page.locator(f".prompt-bar:not(.sending, [data-prompt='{prompt['id']}'])").wait_for()

    prompt = reach(anne, lambda prompt: prompt["kind"] == "lay_tile")
    second = options(prompt, "lay")[1]
    expect(page.locator(".st-ghost")).to_be_visible()
    page.locator("[data-action=turn]").click()
    assert anne.answer(prompt, [second["id"]], lambda option: pick_in_sight(anne, option)) == ["bar"]
    assert anne.state()["view"]["adventure"]["tiles"][-1] == second["label"]["params"]["ghost"]
    expect(page.locator(".st-ghost")).to_have_count(0)

    for book, content in [("journal", ".st-episode"), ("goals", ".st-objective"), ("help", ".st-help .aid")]:
        read_episodes(anne)
        page.locator(f"[data-action={book}]").click()
        expect(page.locator(f"dialog {content}").first).to_be_attached()
        assert anne.overflowing() == []
        page.keyboard.press("Escape")
        page.locator("dialog").wait_for(state="detached")
    page.locator("[data-action=registre]").click()
    expect(page.locator(".st-registre h3")).to_have_text("<i>Barnacle</i>")


def test_the_dice_that_destiny_could_improve_are_shown_even_after_a_reload(visit):
    anne = visit("Anne")
    seq = set_out(anne, asked("destiny"))["seq"]
    events = anne.api("GET", f"rooms/{anne.room}/events?before={seq + 1}&limit=20")["events"]
    rolls = [event["params"] for event in events if event["key"] == "skull-tales.event.roll"]
    faces = next(roll["faces"] for roll in reversed(rolls) if roll["figure"] == "pirate-0")
    dice = anne.page.locator(".st-roll[data-figure=pirate-0] .die")
    expect(dice).to_have_count(len(faces))
    assert [int(die.get_attribute("aria-label")) for die in dice.all()] == faces


def test_an_enemy_turn_is_played_back_with_its_behaviour_line_lit(visit):
    anne = visit("Anne")
    page = anne.page
    set_out(anne, lambda state: asked("act")(state) and state["view"]["adventure"]["enemies"], instant=False)
    without_pauses(anne)
    # Noted as it appears, since a loaded machine may look too late.
    page.evaluate(
        """() => new MutationObserver(() => {
            window.lit ??= document.querySelector(".st-acting .rolled b")?.textContent;
        }).observe(document.body, { childList: true, subtree: true })"""
    )
    while not page.evaluate("window.lit"):
        read_episodes(anne)
        prompt = anne.prompt()
        assert prompt, "no enemy ever rolled on its table"
        waits = prompt["kind"] == "act" and anne.state()["view"]["adventure"]["enemies"]
        anne.send(prompt, ["end_turn"] if waits else anne.hint(prompt))
        anne.catch_up()
    expect(page.locator(".log")).to_contain_text(page.evaluate("window.lit"))


@pytest.mark.parametrize("phone", [False, True], ids=["desktop", "phone"])
def test_a_chapters_timers_places_and_next_step_are_in_view(visit, phone):
    anne = visit("Anne", phone=phone)
    state = set_out(anne, lambda state: any(map(offering("move"), state["prompts"])), chapter=3)
    adventure, page = state["view"]["adventure"], anne.page

    assert len(adventure["counters"]) == 4
    for counter in adventure["counters"]:
        gauge = page.locator(f"[data-counter={counter['id']}]")
        expect(gauge).to_be_in_viewport(ratio=1)
        expect(gauge.locator("b")).to_contain_text(str(counter["value"]))
    expect(page.locator(".st-hint")).to_contain_text("Split up")
    expect(page.locator(".st-places-layer [aria-label='To the widow']")).to_be_attached()
    assert anne.overflowing() == []

    page.locator("[data-action=goals]").click()
    expect(page.locator("dialog")).to_contain_text("before her pyre is lit")


def test_a_named_foe_has_its_own_sheet_and_its_route_is_drawn(visit):
    anne = visit("Anne")

    def unmasked(state):
        return asked("act")(state) and "unmasked" in state["view"]["adventure"]["facts"]

    state = set_out(anne, unmasked, chapter=7, difficulty="cabin_boy")
    fugitive = next(enemy for enemy in state["view"]["adventure"]["enemies"] if enemy["route"])

    expect(anne.page.locator(".st-route:not(.under)")).to_be_attached()
    anne.page.locator(f".st-figures-layer [data-key='{fugitive['id']}'] .st-figure").dispatch_event("pointerover")
    # A Redcoat's table, which it would otherwise show, has four lines.
    expect(anne.page.locator(".st-tip .st-behaviour li")).to_have_count(1)
