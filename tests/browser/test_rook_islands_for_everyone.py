"""A mission, an exploration and a camp of Rook Islands, each by touch on a phone and by keyboard alone."""

import json

import pytest
from playwright.sync_api import expect

from app.games.rook_islands.belongings import Arm
from tests.browser.checks import covered, tab_to, unexplained, violations
from tests.browser.staging import asked, leap, stage

GAME = "rook-islands"


@pytest.fixture(params=["touch", "keyboard"])
def anne(request, visit):
    phone = request.param == "touch"
    return visit("Anne", phone=phone, locale="fr-FR" if phone else "en-GB", tips=True)


def press(visitor, selector):
    if visitor.phone:
        node = visitor.page.locator(selector).last
        node.scroll_into_view_if_needed()
        visitor.press(node)
    else:
        tab_to(visitor.page, selector)


def play(visitor, option):
    """On the board or in the bar, never through the list of all choices. Returns the view that follows."""

    def pick(_):
        button = f"[data-option={json.dumps(option)}]"
        press(visitor, f":is(.stage, .prompt-bar) :is({button}, [data-options*={json.dumps(json.dumps(option))}])")
        if visitor.page.locator(".menu").count():
            press(visitor, f".menu {button}")

    visitor.answer(visitor.prompt(), [option], pick)
    return visitor.catch_up()["view"]


def offered(visitor, verb):
    return [option for option in visitor.prompt()["options"] if option["id"].startswith(f"{verb}:")]


def mute(visitor):
    """Bare floor has nothing to explain, and the zoom button is the shell's."""
    bare = [f'data-key="{spot}"' for spot in bare_floor(visitor)]
    return [fault for fault in unexplained(visitor) if not any(mark in fault for mark in [*bare, 'class="tool"'])]


def bare_floor(visitor):
    view = visitor.state()["view"]
    if not (run := view["run"]):
        return []
    missions = visitor.api("GET", f"games/{GAME}/content")["missions"]
    ground = next(mission["chart"]["ground"] for mission in missions if mission["id"] == view["mission"])
    laden = {*run["board"]["tiles"], *(token["hex"] for token in run["tokens"])}
    return [spot for spot, kind in ground.items() if kind == "floor" and spot not in laden]


def test_a_mission(anne):
    page = anne.page
    stage([anne], GAME, asked("start"), mission=7, arrange=lambda state: state.sheets[0].talents.append("vanish"))
    play(anne, offered(anne, "start")[0]["id"])
    expect(page.locator(".prompt-tip [data-action=close-tip]")).to_be_visible()
    assert mute(anne) + covered(anne) + (violations(anne) if anne.phone else []) == []
    assert page.locator(".ri-map").bounding_box()["height"] > 320

    move = next(option for option in offered(anne, "move") if option["label"]["params"]["cost"] == 1)
    assert play(anne, move["id"])["run"]["units"][0]["hex"] == move["target"]["hex"]
    play(anne, "switch:vanish")
    expect(page.locator(".prompt-bar [data-option='switch:vanish'] .ri-switch.on")).to_be_visible()

    press(anne, "[data-action=track]")
    expect(page.locator("dialog .ri-track li")).to_have_count(anne.state()["view"]["run"]["last_round"])
    expect(page.locator("dialog .ri-rounds")).to_contain_text("ménagerie" if anne.phone else "Opens the Zoo")
    assert covered(anne) == []


def test_an_exploration(anne):
    stage([anne], GAME, asked("explore"), mission=2, arrange=lambda state: setattr(state.journal, "exploration", True))
    assert mute(anne) + covered(anne) + violations(anne) == []
    peek = offered(anne, "peek")[0]
    place = peek["target"]["place"]
    assert play(anne, peek["id"])["exploration"]["cards"][place]["card"]
    assert play(anne, f"go:{place}")["exploration"]["cards"][place]["resolved"]
    assert leap(anne, asked("camp"))["view"]["phase"] == "camp"


def after_a_good_haul(state):
    state.in_campaign, state.sheets[0].xp, stash = True, 1000, state.journal.stash
    stash.money, stash.hides = 500, 2
    stash.weapons.append(Arm("ak-47.1", "ak-47"))
    stash.cards.append("medicine")


def test_a_camp(anne):
    page, found = anne.page, []
    stage([anne], GAME, asked("camp"), mission=4, arrange=after_a_good_haul)

    def open_tab(name, *, axe):
        press(anne, f"[data-tab={name}]")
        found.extend(mute(anne) + covered(anne) + (violations(anne) if axe else []))

    open_tab("shop", axe=anne.phone)
    play(anne, "buy:6p9")
    expect(page.locator(".ri-ware.refused .ri-refusal").first).to_contain_text("500")
    assert play(anne, "take:6p9.1")["stash"]["money"] == 100
    open_tab("talents", axe=not anne.phone)
    play(anne, "learn:overdose")
    open_tab("loadout", axe=anne.phone)
    sheet = play(anne, "take:medicine")["sheets"][0]
    assert (sheet["talents"], sheet["kit"]["items"]) == (["overdose"], ["medicine"])
    open_tab("crafting", axe=False)
    play(anne, "craft:simple-bag")
    press(anne, "[data-option=ready]")
    expect(page.locator("dialog.question")).to_contain_text("Sac" if anne.phone else "Simple Bag")
    assert found == []
