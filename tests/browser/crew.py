"""Visitors who sail a campaign together. Nothing here knows a game."""

import json

from tests.browser.backstage import backstage
from tests.browser.visitor import EXPOSED_POINT, PATIENCE
from tests.support.server import wait_until


def found_campaign(host, game, name, seats, seed=""):
    """From the home page to the campaign's. Returns its id and its invite link."""
    page = host.page
    page.goto(host.server.url)
    page.locator(f"[data-game='{game}']").click()
    page.locator("[data-mode=campaign]").click()
    page.locator("[name=campaign]").fill(name)
    page.locator("[name=name]").fill(host.name)
    page.locator(f"[name=seats][value='{seats}']").check()
    page.locator("summary").click()
    page.locator("[name=instant]").check()
    page.locator("[name=seed]").fill(seed)
    page.locator("[type=submit]").click()
    invite = page.locator("[name=invite]").input_value()
    return page.url.rpartition("/")[2], invite


def enlist(guest, invite):
    guest.page.goto(invite)
    guest.page.locator("[name=name]").fill(guest.name)
    guest.page.locator("[type=submit]").click()
    guest.page.locator(".campaign").wait_for()


def sail(visitor, action="continue"):
    """From the campaign's page to the table of its next chapter."""
    visitor.page.locator(f"[data-action={action}]").click()
    visitor.page.locator(".table").wait_for()
    visitor.room = visitor.page.url.rpartition("/")[2]


def next_to_play(crew):
    """The visitor whom the table waits for, its State and its prompt; None once the game is over."""

    def awaited():
        for visitor in crew:
            state = visitor.state()
            if state["outcome"]:
                return [None]
            for prompt in state["prompts"]:
                if not prompt["optional"]:
                    return [(visitor, state, prompt)]
        return None

    return wait_until(awaited, "somebody is asked to play", PATIENCE / 1000)[0]


def hurry(crew, until=lambda prompt: False, choose=None):
    """Play backstage as `leap` does, to the end or to the first prompt that pleases `until`, which is returned."""
    players, found = [visitor.player_id() for visitor in crew], None
    with backstage(crew[0]) as table:
        while not found and (prompts := table.awaited(*players)):
            if until(shown := table.shown(prompts[0])):
                found = shown
            else:
                table.play(prompts[0], table.choice(prompts[0], choose))
    crew[0].state()
    return found


def pick_in_sight(visitor, option):
    """Click an option on the board or in the bar if it shows there, else in the list. Returns which it was."""
    page = visitor.page
    button, holds = f"[data-option={json.dumps(option)}]", f"[data-options*={json.dumps(json.dumps(option))}]"
    for where, selector in [("board", f".stage {holds}"), ("bar", f".prompt-bar :is({button}, {holds})")]:
        points = page.locator(selector).evaluate_all(f"nodes => nodes.map({EXPOSED_POINT}).filter(Boolean)")
        if points:
            visitor.press_at(points[-1])
            if page.locator(".menu").count():
                page.locator(f".menu {button}").click()
            return where
    return visitor.pick_in_list(option)
