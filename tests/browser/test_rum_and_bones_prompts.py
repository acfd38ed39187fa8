"""Prompts that a bot's game seldom reaches, each from a position of its own."""

from playwright.sync_api import expect

from tests.browser.staging import stage
from tests.games.rum_and_bones.position import DEVILS, WELLSPORT, position


def show(visitor, game):
    return stage([visitor, None], "rum-and-bones", arrange=lambda _: game.state)


def test_the_krakens_reach_shades_the_gangplanks_too_and_a_condition_explains_itself(visit):
    anne, game = visit("Anne"), position()
    game.active_hero("pale", "a3")
    game.creature("kraken")
    show(anne, game)

    on_each_ship, gangplanks = 5 + 3, 2
    expect(anne.page.locator(".rb-threat")).to_have_count(2 * on_each_ship + gangplanks)
    anne.page.locator(".side-panel .rb-term").hover()
    expect(anne.page.locator(".tooltip")).to_contain_text("Cannot spend coins")


def test_a_big_stack_is_split_from_one_row_of_numbers_on_a_phone(visit):
    anne, game = visit("Anne", phone=True), position("crew")
    game.crew(WELLSPORT, "c8", 18, 2)
    game.hero("tom", "d8")
    game.weaken(DEVILS, "rigging_lines", hp_left=8)
    show(anne, game)

    buttons = anne.page.locator(".prompt-bar [data-option^=send]")
    expect(buttons).to_have_text([str(count) for count in (0, *range(8, 17), 20)])
    expect(anne.page.locator(".prompt-bar .offer.primary")).to_have_text("12")
    assert len({button.bounding_box()["y"] for button in buttons.all()}) == 1
