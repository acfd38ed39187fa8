"""A person at a browser. Nothing here knows a game: every game's browser tests are written with it."""

import json

from playwright.sync_api import expect

from tests.browser.backstage import backstage
from tests.support.server import wait_until

DESKTOP = {"width": 1440, "height": 900}
PHONE = {"width": 360, "height": 640}
PATIENCE = 90_000
"""Milliseconds. Only a failing test waits this long; a loaded machine may need much of it."""

expect.set_options(timeout=PATIENCE)

# A point of the node that nothing else covers, with room around it if possible: a tap snaps to whatever is near.
EXPOSED_POINT = """node => {
    const box = node.getBoundingClientRect();
    const shares = [0.5, 0.35, 0.65, 0.2, 0.8, 0.1, 0.9];
    const points = shares.flatMap(a => shares.map(b => [box.x + a * box.width, box.y + b * box.height]));
    const hits = (x, y) => document.elementFromPoint(x, y)?.closest("[data-options], [data-cell], button") === node;
    const steps = [-1, 0, 1];
    const clear = (x, y, room) => steps.every(dx => steps.every(dy => hits(x + dx * room, y + dy * room)));
    window.clicked = false;
    addEventListener("click", () => { window.clicked = true }, { capture: true, once: true });
    for (const room of [12, 5, 0]) for (const [x, y] of points) if (clear(x, y, room)) return [x, y];
}"""

# The last visible node of the first selector that has any, scrolled to and at rest: its place, and its exposed point.
AIM = f"""async selectors => {{
    const shown = node => node.checkVisibility({{ visibilityProperty: true }}) && node.getClientRects().length;
    for (let before; ; await new Promise(requestAnimationFrame)) {{
        const nodes = selectors.map(selector => [...document.querySelectorAll(selector)].findLast(shown));
        const node = nodes.find(Boolean);
        if (!node) return [null, null];
        node.scrollIntoViewIfNeeded();
        const box = JSON.stringify(node.getBoundingClientRect());
        if (box === before) return [nodes.indexOf(node), ({EXPOSED_POINT})(node)];
        before = box;
    }}
}}"""

OVERFLOWING = """() => [...document.querySelectorAll("#page *, dialog, dialog *")]
    .filter(node => node instanceof HTMLElement && node.checkVisibility())
    .filter(node => !node.closest(".prompt-seats, [data-scrolls] *"))
    .filter(node => getComputedStyle(node).display !== "inline")
    .filter(node => node.getBoundingClientRect().right > screen.width + 1 || node.getBoundingClientRect().left < -1)
    .map(node => node.outerHTML.slice(0, 80))"""


def open_context(browser, *, phone=False, locale="en-GB", tips=False, **more):
    context = browser.new_context(
        viewport=PHONE if phone else DESKTOP, has_touch=phone, is_mobile=phone, locale=locale, **more
    )
    context.set_default_timeout(PATIENCE)
    if not tips:
        context.add_init_script("try { localStorage.setItem('tortuga.tips', 'off') } catch {}")
    return context


class Visitor:
    """A browser context of its own or a borrowed `tab`, so a player of its own. It notes each error of its pages."""

    def __init__(self, browser, server, name, *, phone=False, tab=None, **how):
        self.server, self.name, self.phone = server, name, phone
        self.context = tab.context if tab else open_context(browser, phone=phone, **how)
        self.errors = []
        self._listeners = {
            "console": lambda line: line.type == "error" and self.errors.append(line.text),
            "weberror": lambda thrown: self.errors.append(str(thrown.error.stack or thrown.error)),
        }
        for event, listener in self._listeners.items():
            (tab.listen if tab else self.context.on)(event, listener)
        self.page = tab.page if tab else self.context.new_page()
        self.room = None

    def stop_listening(self):
        for event, listener in self._listeners.items():
            self.context.remove_listener(event, listener)

    def excuse(self, text):
        """Forget the errors that a test has caused on purpose."""
        self.errors[:] = [error for error in self.errors if text not in error]

    def api(self, method, path, body=None):
        response = self.context.request.fetch(f"{self.server.url}/api/v1/{path}", method=method, data=body)
        assert response.ok, response.text()
        return None if response.status == 204 else response.json()

    def sign_up(self):
        """Become a player through the API, unless that is done."""
        if not self.api("GET", "session")["player"]:
            self.api("POST", "players", {"name": self.name})

    def player_id(self):
        return self.api("GET", "session")["player"]["id"]

    def state(self):
        return self.api("GET", f"rooms/{self.room}/state")

    def overflowing(self):
        """The elements that stick out of the window, to the left or the right."""
        return self.page.evaluate(OVERFLOWING)

    def open_table(self, game, seats, *, seed=None, instant=True, **options):
        """From the home page to the lobby. Returns the invite link."""
        page = self.page
        page.goto(self.server.url)
        page.locator(f"[data-game='{game}']").click()
        page.locator("summary").click()
        self._give_name()
        for name, value in {"seats": seats, **{f"option.{key}": value for key, value in options.items()}}.items():
            self._set(name, value)
        self._set("instant", instant)
        self._set("seed", seed or "")
        page.locator("[type=submit]").click()
        self._enter_room()
        return page.locator("[name=invite]").input_value()

    def join(self, invite):
        self.page.goto(invite)
        self.page.locator("[type=submit]").wait_for()
        self._give_name()
        self.page.locator("[type=submit]").click()
        self._enter_room()

    def start(self):
        """Set sail, with a bot in each free seat."""
        self.page.locator("[data-action=start]").click()
        self.page.locator(".table").wait_for()

    def _give_name(self):
        if self.page.locator("[name=name]").count():
            self.page.locator("[name=name]").fill(self.name)

    def _set(self, name, value):
        field = self.page.locator(f"[name='{name}']")
        kind = field.first.evaluate("field => field.type")
        if kind == "radio":
            self.page.locator(f"[name='{name}'][value='{value}']").check()
        elif kind == "checkbox":
            field.set_checked(value)
        elif kind == "select-one":
            field.select_option(str(value))
        else:
            field.fill(str(value))

    def _enter_room(self):
        self.page.wait_for_url("**/#/room/*")
        self.room = self.page.url.rpartition("/")[2]

    def catch_up(self):
        """Wait until the server waits for a person or the game is over, and the page shows it. Returns that State."""

        def at_rest():
            state = self.state()
            return not any(state["seats"][seat]["bot"] for seat in state["waiting"]) and state

        state = wait_until(at_rest, "the bots have played", PATIENCE / 1000)
        self.page.wait_for_function(
            "seq => document.querySelector('.table:not([data-busy])')?.dataset.seq >= seq", arg=state["seq"]
        )
        return state

    def prompt(self):
        """The prompt in the bar, or None."""
        state = self.catch_up()
        shown = self.page.locator(".prompt-bar").get_attribute("data-prompt")
        return next((prompt for prompt in state["prompts"] if prompt["id"] == shown), None)

    def hint(self, prompt):
        return self.api("GET", f"rooms/{self.room}/hint?prompt={prompt['id']}")["choice"]

    def send(self, prompt, choice):
        """A move through the API."""
        self.api("POST", f"rooms/{self.room}/moves", {"prompt": prompt["id"], "choice": choice, "key": prompt["id"]})

    def send_hint(self, prompt):
        """Through the API. A bot that is asked at the same time may take the prompt away first."""
        room, request = f"{self.server.url}/api/v1/rooms/{self.room}", self.context.request
        answer = request.get(f"{room}/hint?prompt={prompt['id']}")
        if answer.ok:
            answer = request.post(f"{room}/moves", data={"prompt": prompt["id"], "key": prompt["id"], **answer.json()})
        assert answer.ok or answer.json()["code"] == "stale_prompt", answer.text()

    def press(self, node):
        """Click or tap a part of a node that can be seen, showing the whole board first if none can."""
        point = node.evaluate(EXPOSED_POINT)
        if not point:
            self.page.locator(".zoom button").last.click()
            point = wait_until(lambda: node.evaluate(EXPOSED_POINT), f"{node} can be seen")
        self.press_at(point)

    def press_at(self, point):
        """A point that EXPOSED_POINT gave."""
        (self.page.touchscreen.tap if self.phone else self.page.mouse.click)(*point)
        self.page.wait_for_function("() => window.clicked")

    def pick(self, option):
        """Pick an option on the board if it is there, else in the bar, else in the list. Returns which it was."""
        button, holds = f"[data-option={json.dumps(option)}]", f"[data-options*={json.dumps(json.dumps(option))}]"
        selectors = [f".stage {holds}", f".prompt-bar :is({button}, {holds})"]
        place, point = self.page.evaluate(AIM, selectors)
        if place is None:
            return self.pick_in_list(option)
        if point:
            self.press_at(point)
        else:
            self.press(self.page.locator(selectors[place]).filter(visible=True).last)
        if self.page.locator(".menu").count():
            self.page.locator(f".menu {button}").click()
        return ("board", "bar")[place]

    def pick_in_list(self, option):
        self.page.locator("[data-action=list]").click()
        self.page.locator(f"dialog [data-option={json.dumps(option)}]").click()
        if self.page.locator("dialog[open] .all-choices").count():
            self.page.keyboard.press("Escape")
        return "list"

    def answer(self, prompt, choice, pick=None):
        """Answer by clicking, accept any warning, and wait until the move has landed. Returns where each click was."""
        places = [(pick or self.pick)(option) for option in choice]
        if prompt["max"] > 1 or not choice:
            self.page.locator(".prompt-bar [data-action=confirm]").first.click()
        if self.page.locator("dialog.question[open]").count():
            self.page.locator("dialog.question .primary").click()
        self.page.locator(f".prompt-bar:not(.sending, [data-prompt='{prompt['id']}'])").wait_for()
        return places

    def fast_forward(self, until):
        """Follow the hints backstage, without clicking, until a State pleases `until` or is not ours to play."""
        me = self.player_id()
        with backstage(self) as table:
            while (prompts := table.awaited(me)) and not until(table.state(me)):
                table.play(prompts[0], table.choice(prompts[0]))
        return self.catch_up()
