"""How the table is asked: staging, calls for aid, standing answers and raised hands."""

import pytest

from tests.games.skull_and_shackles.position import GODS, card, deck, do, may, monster, must, play, position, way


def test_plays_are_staged_with_their_odds_and_cost_nothing_until_the_roll():
    game = position(hands=[["prayer", "sword", "magic_weapon"]]).meet("ogre")
    assert {option["card"]: option.odds for option in game.plays(0)} == {"prayer": 6 / 36, "sword": 15 / 48}
    for name in ("prayer", "sword", "magic_weapon"):
        game.play(0, name)
    assert game.view()["check"]["pool"]["odds"] == game.offered(0, "roll")[0].odds == 1031 / 1152
    game.choose(0, "retract", card="sword")
    assert game.pool == "2d6", "the spell that needed the weapon goes back with it"
    game.choose(0, "retract", card="prayer")
    game.roll(6)
    assert not game.told("played") and not game.changes[-2].revealed


def test_a_change_of_skill_takes_back_the_plays_that_no_longer_fit():
    game = position(hands=[["strength", "charm"]]).meet("ogre")
    game.play(0, "strength")
    game.play(0, "charm")
    game.choose(0, "skill", skill="melee")
    assert game.pool == "1d4+1"


def test_a_card_promised_to_one_play_cannot_pay_for_another():
    game = position("lem", hands=[["prayer"]]).meet("ogre")
    game.play(0, "inspire")
    assert not game.plays(0) and game.barred(0, card="prayer") == "cost"


def test_a_friend_chips_in_unasked_and_holds_nobody_up():
    game = position("anne", "mary", "jack", hands=[[], ["prayer"], ["prayer"]], holders=["a", "b", None]).meet("ogre")
    assert game.asked == [(0, "check")] and game.prompt(1).kind == "chip_in" and not game.offered(2)
    waiting = game.prompt(0).id
    game.play(1, "prayer")
    assert game.pool == "2d6" and game.prompt(0).id == waiting and not game.offered(0, "retract")
    game.choose(1, "retract")
    assert game.pool == "1d6"


def test_a_call_asks_everyone_with_a_legal_play_at_once_and_comes_back():
    game = position("anne", "mary", "jack", "oloch", hands=[[], ["prayer"], ["prayer"], ["shell"]]).meet("ogre")
    game.choose(0, "call")
    assert game.asked == [(1, "aid"), (2, "aid")] and game.view()["check"]["deciding"] == [1, 2]
    game.play(2, "prayer")
    assert game.asked == [(1, "aid")]
    game.choose(1, "pass")
    assert game.asked == [(0, "check")] and game.pool == "2d6"


@pytest.mark.parametrize(
    ("order", "difficulty", "asked"),
    [
        ("always", 2, True),
        ("under_80", 2, False),
        ("under_80", 3, True),
        ("under_50", 4, False),
        ("under_50", 5, True),
        ("in_need", 4, False),
        ("in_need", 5, True),
        ("called", 6, False),
    ],
)
def test_a_standing_order_has_a_seat_asked_before_the_dice_fall(order, difficulty, asked):
    game = position("anne", "mary", hands=[[], ["prayer"]], cards={"imp": monster(difficulty)})
    game.set(1, "aid", order)
    game.meet("imp").roll(6)
    assert (game.asked == [(1, "aid")]) == asked
    if asked:
        game.choose(1, "pass")
    assert game.told("defeated")


@pytest.mark.parametrize(
    ("holders", "order", "met", "choice", "asked"),
    [
        ((None, "mary"), "in_need", "gem", "roll", False),
        ((None, "mary"), "in_need", "gem", "call", True),
        ((None, "mary"), "in_need", "imp", "roll", True),
        ((None, "mary"), "under_50", "gem", "roll", True),
        (("anne", "mary"), "in_need", "gem", "roll", True),
        ((None, None), "in_need", "gem", "roll", True),
    ],
)
def test_a_bot_must_call_to_have_a_person_help_it_to_a_boon(holders, order, met, choice, asked):
    cards = {"gem": card("item", check=[way(6, "wis")]), "imp": monster(6)}
    game = position("anne", "mary", hands=[[], ["prayer"]], holders=holders, cards=cards)
    game.set(1, "aid", order)
    game.meet(met).script_dice(1)
    game.choose(0, choice)
    assert (game.asked == [(1, "aid")]) == asked


@pytest.mark.parametrize("closing", [False, True])
def test_the_call_is_automatic_against_a_villain_and_to_close(closing):
    game = position("anne", "mary", hands=[[], ["prayer"]])
    game["bay"].deck = deck()
    game.choose(0, "close") if closing else game.meet("boss")
    game.choose(0, "roll")
    game.play(1, "prayer")
    assert game.asked == [(0, "check")] and game.pool == "2d6"


def test_a_check_that_cannot_fail_and_a_roll_that_passed_ask_nobody():
    cards = {"mouse": monster(1), "luck": card("ally", play("after_roll", "discard", do("reroll"), who="any"))}
    assert position(hands=[["prayer"]], cards=cards).meet("mouse", 1).told("defeated")
    for face, asked in ((4, (0, "turn")), (3, (1, "react"))):
        game = position("anne", "mary", hands=[[], ["luck"]], cards=cards).meet("rat")
        game.roll(face)
        assert game.asked == [asked]


def test_damage_brought_to_nothing_asks_for_no_discard():
    game = position(hands=[["vest", "shell", "pebble"]]).meet("rat")
    game.roll(2)
    game.play(0, "vest")
    assert game.asked == [(0, "turn")]


def with_a_knack(**fields):
    game = position(
        hands=[["shell"]], characters={"anne": {"powers": {"knack": may("turn_end", do("count"), **fields)}}}
    )
    game.choose(0, "end")
    return game


@pytest.mark.parametrize(("answer", "count"), [("always", 2), ("never", 0)])
def test_an_optional_power_takes_a_standing_answer_that_can_be_withdrawn(answer, count):
    game = with_a_knack()
    game.choose(0, answer)
    game.pick(0)
    game.end_turn()
    assert game.state.counter == count and game.state.turn.number == 3
    game.choose(0, "ask_again")
    game.choose(0, "end")
    assert game.asked == [(0, "react")]


def test_no_standing_answer_spends_a_card():
    assert with_a_knack(cost={"by": ["discard"], "card": {}}).verbs(0) == {"play", "pass", "never"}


def test_a_raised_hand_is_waited_for_at_the_next_gap_and_then_lowered():
    game = position("anne", "mary", hands=[[], ["salve"]]).meet("shell")
    game.set(1, "hand", "raised")
    game.choose(0, "decline")
    assert game.asked == [(1, "interject")]
    game.choose(1, "pass")
    assert game.asked == [(0, "turn")] and game.prompt(1).optional


def test_a_reset_that_would_kill_is_asked_again():
    game = position("anne", "mary", hands=[["shell", "pebble", "pebble"]])
    anne = game.heroes[0]
    anne.deck = deck(GODS)
    assert not game.view()["heroes"]["0"]["peril"]
    game.end_turn("shell")
    game.choose(0, "rethink")
    game.pick(0)
    assert not anne.dead and len(anne.hand) == 4


def test_a_bot_in_command_lets_people_pledge_before_it_confirms():
    cards = {"storm": card("barrier", must("before_act", do("structural", amount=1)), check=[])}
    game = position("anne", "mary", hands=[["shell"], ["shell"]], cards=cards, holders=[None, "person"]).meet("storm")
    assert game.asked == [(1, "pledge")]
    game.choose(1, "pass")
    assert game.asked == [(0, "pledge")]


def test_the_view_remembers_what_was_seen_until_a_shuffle():
    game = position(hands=[["fox", "salve"]]).meet("rat")
    game["bay"].deck.seen = [True, False]
    game.roll(3)
    game.pick(0, "salve")
    assert game.view()["locations"][0]["known"] == []
    game.end_turn()
    game["bay"].deck = deck("shell")
    game.choose(0, "explore")
    game.play(0, "fox")
    game.roll(1, 1)
    assert game.view()["heroes"]["0"]["known"] == [{"at": 7, "card": "fox"}]


def test_a_card_drawn_while_answering_damage_can_answer_it_too():
    shirt = card("item", play("damage", "discard", do("reduce", amount=1), do("draw")))
    game = position(hands=[["shirt", "shell"]], cards={"shirt": shirt})
    game.heroes[0].deck = deck("vest")
    game.meet("rat").roll(1)
    game.play(0, "shirt")
    assert game.playable(0) == {"vest"}


def test_a_card_taken_at_the_end_of_the_turn_can_be_played_before_the_reset():
    game = position(characters={"anne": {"powers": {"knack": may("turn_end", do("draw"))}}})
    game.heroes[0].deck = deck("salve", *["shell"] * 9)
    game.choose(0, "end")
    game.play(0, "knack")
    assert game.playable(0) == {"salve"}


def with_a_pool_power(*holders, **fields):
    knack = may("modify_check", do("add", amount=2), who="any", **fields)
    return position(
        "anne",
        "mary",
        hands=[["shell"], ["shell"]],
        characters={name: {"powers": {"knack": knack}} for name in holders},
    )


@pytest.mark.parametrize(("holder", "seat"), [("anne", 0), ("mary", 1)])
def test_a_power_answered_always_joins_each_pool_by_itself_and_can_still_be_taken_back(holder, seat):
    game = with_a_pool_power(holder).meet("rat")
    if seat:
        game.choose(0, "call")
    game.choose(seat, "always")
    assert game.pool == "1d6+2" and game.asked == [(0, "check")]
    game.roll(6)
    game.end_turn()
    game.meet("rat")
    assert game.pool == "1d6+2"
    game.choose(seat, "retract")
    assert game.pool == "1d6" and game.playable(seat) == {"knack"}


def test_nobody_is_called_for_a_power_answered_never_until_she_withdraws_that():
    game = with_a_pool_power("mary", cost={"by": ["discard"], "card": {}})
    game.set(1, "aid", "always")
    game.meet("rat").choose(0, "roll")
    assert game.verbs(1) == {"play", "pass", "never"}
    game.script_dice(6)
    game.choose(1, "never")
    assert game.told("defeated") and game.heroes[1].hand == ["shell"]
    game.end_turn()
    game.meet("rat")
    assert not game.plays(1) and game.barred(1, power="knack") == "never"
    game.roll(6)
    game.choose(1, "ask_again")
    assert not game.state.sheets[1].standing


def in_a_storm(amount, *hands):
    cards = {"storm": card("barrier", must("before_act", do("structural", amount=amount)), check=[])}
    return position("anne", "mary", hands=hands, cards=cards)


def test_nobody_is_asked_to_pledge_cards_that_cannot_save_the_ship():
    game = in_a_storm(3, ["shell"], ["shell"]).meet("storm")
    assert game.state.ship.wrecked and game.asked == [(0, "turn")]
    assert game.told("beyond_saving") == [{"amount": 3, "count": 2}]

    game = in_a_storm(2, ["shell"], ["shell"]).meet("storm")
    game.choose(1, "pass")
    assert game.state.ship.wrecked and [hero.hand for hero in game.heroes] == [["shell"], ["shell"]]


def test_every_card_pledged_counts_on_a_wrecked_ship():
    game = in_a_storm(3, ["shell"], [])
    game.state.ship.wrecked = True
    game.meet("storm").choose(0, "pledge")
    game.choose(0, "confirm")
    assert len(game.state.blessings) == 8


@pytest.mark.parametrize(("order", "location"), [("always", "cove"), ("never", "bay")])
def test_a_standing_order_follows_the_ship_or_stays(order, location):
    game = position("anne", "mary")
    game.set(1, "follow", order)
    game.choose(0, "move", location="cove")
    assert game.asked == [(0, "turn")] and game.heroes[1].location == location


def test_a_standing_order_guards_by_a_check_and_never_by_a_card():
    toll = {"reef": {"to_close": [{"cost": {"by": ["banish"], "card": {}}}]}}
    game = position("anne", "mary", "jack", hands=[[], [], ["shell"]], at=["bay", "cove", "reef"], locations=toll)
    for seat in (1, 2):
        game.set(seat, "guard", "always")
    assert game.meet("boss").asked == [(2, "guard")]
    game.choose(2, "pass")
    assert game.asked == [(1, "check")] and game.check.purpose == "close"


def test_a_seat_may_pledge_on_its_own_turn_only():
    game = in_a_storm(1, ["shell"], ["shell"])
    for seat in (0, 1):
        game.set(seat, "pledge", "own_turn")
    assert game.meet("storm").asked == [(0, "pledge")]


def test_a_helper_and_a_victim_are_told_why_a_card_is_of_no_use():
    game = position("anne", "mary", hands=[["vest", "sword"], ["prayer", GODS, "vest"]]).meet("ogre")
    game.play(1, "prayer")
    assert (game.barred(1, card=GODS), game.barred(1, card="vest")) == ("type_limit", "not_now")
    game.roll(1, 1)
    assert game.asked == [(0, "react")] and game.barred(0, card="sword") == "not_now"


def test_the_log_adds_up_a_difficulty_that_cards_have_changed():
    game = position(cards={"brute": monster(4, must("modify_check", do("harder", amount=2)))}).meet("brute")
    game.roll(6)
    (told,) = game.told("difficulty")
    assert (told["base"], [change["params"]["by"] for change in told["changes"]], told["difficulty"]) == (4, ["+2"], 6)
