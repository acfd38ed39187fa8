"""What any screen must pass. Each check takes a Visitor, and returns the faults that it finds, as texts."""

import json

import pytest

from tests.support.server import ROOT

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
MOST_TABS = 400

STILL = """() => document.getAnimations().forEach(animation =>
    animation.effect.getComputedTiming().endTime === Infinity ? animation.cancel() : animation.finish())"""

# Most of a table's nodes are shapes that say nothing, and axe's time goes by the node: they are set aside meanwhile.
VIOLATIONS = """async within => {
    const telling = "text, title, foreignObject, a, [role], [tabindex], [aria-label], [aria-hidden]";
    const mute = node => !node.matches(telling) && !node.querySelector(telling);
    const shapes = [...document.querySelectorAll("svg *:not(foreignObject *, text *)")].filter(mute);
    const all = new Set(shapes);
    const aside = shapes.filter(shape => !all.has(shape.parentNode)).map(shape => [shape, new Comment()]);
    for (const [shape, mark] of aside) shape.replaceWith(mark);
    if (window.veil) veil.disabled = true;

    const graded = ({ impact }) => impact === "serious" || impact === "critical";
    const slight = axe._audit.rules.filter(rule => rule.impact && !graded(rule));
    const { violations } = await axe.run(
        within || ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document),
        {
            preload: false,
            resultTypes: ["violations"],
            rules: Object.fromEntries(slight.map(({ id }) => [id, { enabled: false }])),
        }
    );

    if (window.veil) veil.disabled = false;
    for (const [shape, mark] of aside) mark.replaceWith(shape);
    return violations
        .filter(graded)
        .flatMap(({ id, nodes }) => nodes.slice(0, 3).map(({ html, any }) => `${id}: ${any[0]?.message} ${html}`))
        .map(text => text.slice(0, 330));
}"""

COVERED = """also => {
    const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
    const needed = top === document && document.querySelector(".table")
        ? ".top-bar :is(a, button), .prompt-text, :is(.prompt-bar, .replay-bar, .stage) :is(button, input), .legal"
        : "a, button, input, select, textarea";
    const shares = [0.5, 0.35, 0.65, 0.2, 0.8, 0.1, 0.9];
    const showing = node => {
        const box = node.getBoundingClientRect();
        const hit = (a, b) => document.elementFromPoint(box.x + a * box.width, box.y + b * box.height);
        return shares.some(a => shares.some(b => node.contains(hit(a, b))));
    };
    const byScrolling = node => {
        for (let box = node.parentElement; box; box = box.parentElement) {
            if (box !== document.documentElement && !/auto|scroll/.test(getComputedStyle(box).overflow)) continue;
            const [own, at] = [box.getBoundingClientRect(), node.getBoundingClientRect()];
            const frame = box === document.documentElement ? new DOMRect(0, 0, innerWidth, innerHeight) : own;
            const [left, top] = [box.scrollLeft, box.scrollTop];
            const middle = ({ x, y, width, height }) => [x + width / 2, y + height / 2];
            const [dx, dy] = middle(at).map((value, axis) => value - middle(frame)[axis]);
            box.scrollBy({ left: dx, top: dy, behavior: "instant" });
            const found = showing(node);
            box.scrollTo({ left, top, behavior: "instant" });
            if (found) return true;
        }
    };
    const byPanning = node => {
        const canvas = node.closest(".canvas");
        if (!canvas) return false;
        const [frame, at] = [canvas.getBoundingClientRect(), node.getBoundingClientRect()];
        const dx = frame.x + (frame.width - at.width) / 2 - at.x;
        const dy = frame.y + (frame.height - at.height) / 2 - at.y;
        const world = canvas.querySelector(".world");
        world.style.translate = `${dx}px ${dy}px`;
        const found = showing(node);
        world.style.translate = "";
        return found;
    };
    return [...top.querySelectorAll(also ? `${needed}, ${also}` : needed)]
        .filter(node => node.checkVisibility({ visibilityProperty: true }) && !node.closest(".unseen, [inert]"))
        .filter(node => !showing(node) && !byScrolling(node) && !byPanning(node))
        .map(node => `covered: ${node.outerHTML.slice(0, 160)}`);
}"""

UNEXPLAINED = """also => {
    const things = `[data-target], .card, .picture, .die${also ? `, ${also}` : ""}`;
    const start = node => node.outerHTML.slice(0, 120);
    const captioned = node => (node.matches(".picture, .die") ? (node.closest(".card") ?? node.parentNode) : node);
    const worded = node => /\\p{L}{3}/u.test(captioned(node).textContent);
    const faults = [...document.querySelectorAll(`:is(.stage, .side-panel) :is(${things})`)]
        .filter(node => node.checkVisibility() && !node.closest("[data-tip]") && !node.querySelector("[data-tip]"))
        .filter(node => !worded(node))
        .map(node => `no tooltip: ${start(node.parentNode.cloneNode())} ${start(node)}`);

    const HOVER_DELAY = 400;
    const later = window.setTimeout;
    window.setTimeout = (action, delay) => (delay === HOVER_DELAY ? action() : later(action, delay));
    window.opened ??= new Set();
    for (const node of document.querySelectorAll("[data-tip]")) {
        if (opened.has(node.outerHTML) || !node.checkVisibility() || node.closest(".menu-open")) continue;
        opened.add(node.outerHTML);
        node.dispatchEvent(new PointerEvent("pointerover", { bubbles: true }));
        const text = document.querySelector(".tooltip")?.textContent.trim();
        if (!text || /undefined|NaN|\\[object/.test(text)) faults.push(`tooltip "${text}": ${start(node)}`);
    }
    window.setTimeout = later;
    document.body.dispatchEvent(new PointerEvent("pointerover", { bubbles: true }));
    return [...new Set(faults)];
}"""

# A board has hundreds of stops that are all alike. Focus passes over a sort of stop that Tab has left once already.
REACHED = """selector => {
    const sort = node => `${node.tagName} ${node.getAttribute("class")} ${node.getAttribute("role")}`;
    const here = document.activeElement;
    if (here.matches(selector)) return true;
    window.tabbedFrom ??= new Set();
    const stops = [...document.querySelectorAll("a[href], button, input, select, textarea, summary, [tabindex]")]
        .filter(node => node.tabIndex >= 0 && !node.disabled && node.checkVisibility({ visibilityProperty: true }));
    let at = stops.indexOf(here);
    const passed = node => node && tabbedFrom.has(sort(node)) && !node.matches(selector);
    if (at >= 0 && passed(here)) {
        while (passed(stops[at + 1])) at++;
        stops[at].focus();
    }
    tabbedFrom.add(sort(here));
    return false;
}"""


def violations(visitor, within=""):
    """What axe-core finds serious or critical, within a selector, else in the top dialog, else in the page."""
    if not AXE.exists():
        pytest.skip("no axe-core: `npm ci` installs it, and so does `make lint`")
    if not visitor.page.evaluate("window.axe !== undefined"):
        visitor.page.evaluate(AXE.read_text())
    visitor.page.evaluate(STILL)
    return visitor.page.evaluate(VIOLATIONS, within)


def covered(visitor, also=""):
    """What sticks out of the window, and what a player needs but cannot uncover by scrolling or panning.

    That is the prompt, the bars' buttons, all that is lit, and the selector `also`; over a dialog, its controls.
    """
    visitor.page.evaluate(STILL)
    return visitor.page.evaluate(COVERED, also) + visitor.overflowing()


def unexplained(visitor, also=""):
    """Pieces, cards, pictures and the selector `also`, with neither words nor a tooltip; and tooltips that fail.

    A tooltip is opened again only when its node has changed.
    """
    return visitor.page.evaluate(UNEXPLAINED, also)


def tab_to(page, selector):
    for _ in range(MOST_TABS):
        if page.evaluate(REACHED, selector):
            return page.keyboard.press("Enter")
        page.keyboard.press("Tab")
    raise AssertionError(f"the keyboard never reaches {selector}")


def answer_by_keyboard(visitor, prompt, choice=None):
    """Through the list of all choices, which every prompt has. The hint, unless a choice is given."""
    page, choice = visitor.page, visitor.hint(prompt) if choice is None else choice
    page.locator("[data-action=list]").focus()
    page.keyboard.press("Enter")
    for option in choice:
        tab_to(page, f"dialog [data-option={json.dumps(option)}]")
    if prompt["max"] > 1 or not choice:
        tab_to(page, "dialog [data-action=confirm]")
    if page.locator("dialog.question[open]").count():
        tab_to(page, "dialog.question .primary")
    page.locator(f".prompt-bar:not(.sending, [data-prompt='{prompt['id']}'])").wait_for()
