"""What a table costs its browser: `python -m bench.pages [GAME]...` prints one JSON object, by game.

One person and bots play from a seed to the middle of a game. `compressed_bytes` and `requests` are then all that the
table's page fetches into an empty cache, in French, as the bodies travel; the socket is not counted. `nodes` is the
elements in the page. `nodes_touched_per_move` is the mean, over the next moves, of the elements that a move adds or
whose attributes or text it changes.
"""

import json
import shutil
import sys
import tempfile
from collections.abc import Sequence

from playwright.sync_api import Browser, Request, sync_playwright

from app.games import GAMES
from tests.browser.staging import stage
from tests.browser.visitor import Visitor
from tests.conftest import CHROMIUM_NAMES, QUIET_CHROMIUM
from tests.support.server import ServerProcess

MOVES_BEFORE = 60
MOVES_WATCHED = 40

WATCH = """() => {
    window.touched = 0;
    new MutationObserver(records => {
        const nodes = new Set();
        for (const { type, target, attributeName, oldValue, addedNodes } of records) {
            if (type === "attributes" && target.getAttribute(attributeName) === oldValue) continue;
            nodes.add(target);
            for (const added of addedNodes)
                if (added instanceof Element) [added, ...added.querySelectorAll("*")].forEach(node => nodes.add(node));
        }
        window.touched += nodes.size;
    }).observe(document.body, { subtree: true, childList: true, characterData: true, attributeOldValue: true });
}"""


def measure_game(browser: Browser, server: ServerProcess, game: str) -> dict[str, int]:
    anne = Visitor(browser, server, "Anne", locale="fr-FR")
    fetched: list[Request] = []
    anne.page.on("request", lambda request: fetched.append(request))
    bots = [None] * (GAMES[game].usual_seats - 1)
    first = stage([anne, *bots], game, lambda state: state["seq"] >= MOVES_BEFORE)["seq"]
    anne.page.locator(".log li").first.wait_for(state="attached")
    sizes = [request.sizes()["responseBodySize"] for request in fetched]
    nodes = anne.page.locator("body *").count()

    anne.page.evaluate(WATCH)
    # Each move is drawn before the next is sent, as when a person plays.
    last = anne.fast_forward(lambda _: anne.catch_up()["seq"] >= first + MOVES_WATCHED)["seq"]
    touched = anne.page.evaluate("window.touched")
    anne.context.close()
    if anne.errors:
        raise RuntimeError(f"the page of {game} logged errors: {anne.errors}")
    return {
        "compressed_bytes": sum(sizes),
        "requests": len(sizes),
        "nodes": nodes,
        "nodes_touched_per_move": round(touched / (last - first)),
    }


def measure(games: Sequence[str] = ()) -> dict[str, dict[str, int]]:
    chromium = next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)
    if chromium is None:
        raise RuntimeError("no Chromium on PATH: install it (apt install chromium)")
    with tempfile.TemporaryDirectory() as folder, ServerProcess(folder) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=QUIET_CHROMIUM)
        return {game: measure_game(browser, server, game) for game in games or GAMES}


if __name__ == "__main__":
    if unknown := sorted(set(sys.argv[1:]) - GAMES.keys()):
        sys.exit(f"no game {', '.join(unknown)} (the games are: {', '.join(GAMES)})")
    print(json.dumps(measure(sys.argv[1:]), indent=2))
