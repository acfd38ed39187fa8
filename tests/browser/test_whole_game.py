from collections import Counter

from playwright.sync_api import expect

from tests.browser.dead_men import picker
from tests.browser.staging import highlights

RESTART_AFTER = 12


def test_two_friends_and_a_bot_play_from_the_home_page_to_the_end_screen_through_a_restart(visit, server):
    anne, bart = visit("Anne"), visit("Bart", phone=True, locale="fr-FR")
    bart.join(anne.open_table("dead-men", 3, seed="friday", starting_explosions=4))
    expect(anne.page.locator("[data-seat='1']")).to_contain_text("Bart")
    anne.start()

    clicks = {anne: Counter(), bart: Counter()}
    for moves, (visitor, _, prompt, choice) in enumerate(highlights([anne, bart]), 1):
        clicks[visitor].update(visitor.answer(prompt, choice, picker(visitor, prompt)))
        if moves == RESTART_AFTER:
            before = anne.catch_up()
            server.kill()
            for friend in clicks:
                expect(friend.page.locator(".offline")).not_to_be_empty()
            server.start()
            for friend in clicks:
                expect(friend.page.locator(".offline")).to_be_empty()
                friend.excuse("net::ERR_CONNECTION_REFUSED")
            assert anne.catch_up() == before

    state = anne.state()
    assert moves > RESTART_AFTER
    assert [seat["bot"] for seat in state["seats"]] == [False, False, True]
    for friend, language in [(anne, "en"), (bart, "fr")]:
        assert clicks[friend].keys() == {"board", "bar"}
        reason = friend.api("GET", f"locales/{language}")[f"dead-men.outcome.{state['outcome']['reason']}"]
        expect(friend.page.locator(".end-screen .end-reason")).to_have_text(reason)
