"""Clicking through Dead Men Tell No Tales."""

from tests.browser.staging import asked, stage


def picker(visitor, prompt):
    """How to pick an option of this prompt: a room is placed by moving its ghost, turning it and clicking it."""

    def place(option):
        page = visitor.page
        cell = page.locator(f".dm-cell[data-cell='{option.split(':')[1]}']")
        if cell.count():
            visitor.press(cell)
        for _ in range(3):
            if option not in page.locator(".dm-ghost").get_attribute("data-options"):
                page.locator("[data-turn] circle").click()
        assert option in page.locator(".dm-ghost").get_attribute("data-options")
        return visitor.pick(option)

    return place if prompt["kind"] == "place" else visitor.pick


def follow_hint(visitor, prompt):
    """Click what the bot would answer. Returns where each click was."""
    return visitor.answer(prompt, visitor.hint(prompt), picker(visitor, prompt))


def alone(visitor, *, seats=2, until=None, **table):
    """Start a game in which the visitor holds every seat, and go to its first actions or to `until`."""
    stage([visitor] * seats, "dead-men", until or asked("action"), **table)
    return visitor


def together(host, guest):
    """Start a game between two people, and go to its first actions. Returns who is to play, then the other."""
    state = stage([host, guest], "dead-men", lambda state: not state["prompts"] or asked("action")(state))
    first, second = (host, guest) if state["prompts"] else (guest, host)
    first.fast_forward(asked("action"))
    second.catch_up()
    return first, second
