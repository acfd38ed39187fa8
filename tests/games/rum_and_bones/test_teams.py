"""Three to six seats."""

from itertools import product

import pytest

from tests.games.rum_and_bones.position import DEVILS, HIT, MISS, WELLSPORT, ids, new_game, position


def deploy_all(game):
    """Answer every deployment; return the seats that were asked, in order."""
    seats = []
    while not game.paused:
        ((seat, _),) = game.asked
        game.answer(seat, [game.offered(seat)[0].id])
        seats.append(seat)
    return seats


def hands_after_step_8(seats, side):
    game = position("tide", seats=seats, active=side, until="prepare")
    return {hand["seat"]: hand["size"] for hand in game.view()["sides"][side]["hands"]}


@pytest.mark.rule("RB-085")
@pytest.mark.parametrize(("seats", "sizes"), [(3, [2, 1]), (4, [2, 2]), (5, [3, 2]), (6, [3, 3])])
@pytest.mark.parametrize("favourite", [WELLSPORT, DEVILS])
def test_the_sides_are_as_even_as_the_seats_allow(seats, sizes, favourite):
    game = new_game(seats)

    while game.asked[0][1] == "team":
        game.choose(game.asked[0][0], "join", side=favourite)

    assert [len(game.state.sides[side].seats) for side in (favourite, 1 - favourite)] == sizes


@pytest.mark.rule("RB-085")
def test_a_team_shares_its_heroes_deck_and_score_and_sees_its_members_cards():
    game = position(seats=4)
    game.deal(0, "reload")
    game.deal(2, "no-quarter")
    game.trophies(WELLSPORT, "deck_gun", "armory")
    game.weaken(DEVILS, "wheel", hp_left=1)
    mags = game.active_hero("mags", "i7", seat=2)

    for seat in (0, 2):
        hands = game.view(seat)["private"][str(seat)]["hands"]
        assert {hand["seat"]: hand["cards"][0]["id"] for hand in hands} == {0: "reload", 2: "no-quarter"}
    assert (len(game.wellsport.heroes), len(game.wellsport.deck)) == (5, 28)
    game.attack(mags, "payday", "i8", HIT, MISS, MISS)
    assert game.outcome.winners == [0, 2]


@pytest.mark.rule("RB-086")
@pytest.mark.parametrize(("seats", "limit"), [(2, 3), (3, 2), (4, 2), (5, 3), (6, 3)])
@pytest.mark.parametrize(("side", "tokens"), list(product((WELLSPORT, DEVILS), (0, 1))))
def test_the_hero_limit_with_death_tokens_is_two_for_three_or_four_seats(seats, limit, side, tokens):
    game = position("deploy", seats=seats, active=side, until="heroes")
    if tokens:
        game.hero("tane", side=side, status="ko", death_token="turned")

    deploy_all(game)

    assert len(game.state.sides[side].deployed) == limit - tokens


@pytest.mark.rule("RB-087")
def test_a_seat_picks_deploys_and_controls_the_hero_of_its_place():
    game = position("deploy", seats=4)
    game.choose(0, "deploy", hero="pale.0", zone="c1")
    game.choose(2, "deploy", hero="bart.0", zone="i1")

    game.choose(0, "activate", hero="bart.0")
    assert game.asked == [(2, "act")]
    game.choose(2, "end")
    assert game.asked == [(0, "act")]


@pytest.mark.rule("RB-087")
def test_a_heros_seat_decides_his_coins_rerolls_shares_and_reactions():
    game = position(seats=4)
    game.trophies(WELLSPORT, "main_mast")
    pale = game.active_hero("pale", "d6", seat=2, coins=1)
    game.hero("tom", "d7", seat=3, coins=8)
    game.hero("porter", "d7")

    game.attack(pale, "magnificent-bastard", "d7", HIT, HIT, MISS)
    game.choose(2, "buy", coins=1)
    game.choose(2, "keep")
    game.choose(2, "share", hits=[1, 1])

    assert game.asked == [(3, "react")]


@pytest.mark.rule("RB-087")
def test_a_hero_keeps_his_place_while_knocked_out_or_overboard():
    game = position("deploy", seats=6, until="heroes")
    game.hero("pale", status="ko", death_token="turned", seat=0)
    ivan = game.hero("ivan", status="overboard", seat=4)

    assert deploy_all(game) == [4, 2]
    assert ivan.seat == 4


@pytest.mark.rule("RB-087")
def test_a_recovered_hero_frees_his_place_and_any_seat_may_deploy_him():
    game = position("prepare", seats=4, until="heroes")
    pale = game.hero("pale", status="ko", death_token="turned", seat=2)
    game.answer(0, game.prompt(0, "muster").default)

    game.choose(0, "deploy", hero=pale.id, zone="c1")

    assert pale.seat == 0 and game.asked == [(2, "deploy")]


@pytest.mark.rule("RB-087")
@pytest.mark.parametrize("status", ["reserve", "overboard"])
def test_the_lead_deploys_first_and_then_the_others_in_seat_order(status):
    game = position("deploy", seats=6, leads=(2, 1), until="heroes")
    if status == "overboard":
        for card, seat in (("pale", 4), ("mags", 0), ("ivan", 2)):
            game.hero(card, status="overboard", seat=seat)

    deploy_all(game)

    assert [event["seat"] for event in game.told("hero.deployed") + game.told("hero.returned")] == [2, 0, 4]


@pytest.mark.rule("RB-088")
def test_three_seats():
    assert deploy_all(position("deploy", seats=3, until="heroes")) == [0, 2]
    assert deploy_all(position("deploy", seats=3, until="heroes", active=DEVILS)) == [1, 1]
    assert hands_after_step_8(3, WELLSPORT) == {0: 2, 2: 2}
    assert hands_after_step_8(3, DEVILS) == {1: 4}


@pytest.mark.rule("RB-089")
@pytest.mark.parametrize(("side", "seats"), [(WELLSPORT, [0, 2]), (DEVILS, [1, 3])])
def test_four_seats(side, seats):
    assert deploy_all(position("deploy", seats=4, until="heroes", active=side)) == seats
    assert hands_after_step_8(4, side) == dict.fromkeys(seats, 2)


@pytest.mark.rule("RB-089", "RB-087")
def test_teammates_discard_at_the_same_time_and_the_lead_draws_first():
    game = position("tide", seats=4, until="prepare", leads=(2, 1))
    game.deal(0, "reload")
    game.deal(2, "flotsam")
    top = ids(game.wellsport.deck[:3])
    assert sorted(game.asked) == [(0, "discard"), (2, "discard")]

    game.answer(0, [])
    game.answer(2, ["discard:flotsam:1"])

    assert (game.hand(2), game.hand(0)) == (top[:2], ["reload", top[2]])


@pytest.mark.rule("RB-090")
def test_five_seats():
    for side, leads, places in (
        (WELLSPORT, (0, 1), [0, 2, 4]),
        (DEVILS, (0, 1), [1, 3, 3]),
        (DEVILS, (0, 3), [3, 1, 1]),
    ):
        assert deploy_all(position("deploy", seats=5, until="heroes", active=side, leads=leads)) == places
    assert (hands_after_step_8(5, WELLSPORT), hands_after_step_8(5, DEVILS)) == ({0: 3}, {1: 3})


@pytest.mark.rule("RB-091")
@pytest.mark.parametrize(("side", "seats"), [(WELLSPORT, [0, 2, 4]), (DEVILS, [1, 3, 5])])
def test_six_seats(side, seats):
    assert deploy_all(position("deploy", seats=6, until="heroes", active=side)) == seats
    assert hands_after_step_8(6, side) == {side: 3}


@pytest.mark.rule("RB-092")
def test_each_team_names_its_lead_who_picks_the_roster():
    game = new_game(4)
    game.choose(0, "join", side=WELLSPORT)
    game.choose(1, "join", side=WELLSPORT)
    assert [option["seat"] for option in game.offered(0, "lead")] == [0, 1]

    game.choose(0, "lead", seat=1)
    game.choose(2, "lead", seat=2)

    assert game.asked == [(1, "roster"), (2, "roster")]


@pytest.mark.rule("RB-092")
def test_the_lead_aims_the_gun_commands_the_crew_orders_the_heroes_and_shares_rewards():
    game = position("gun", seats=4, leads=(2, 1))
    game.hero("pale", "a3", seat=0)
    game.hero("mags", "b3", seat=2)
    game.hero("tom", "k6")
    game.crew(DEVILS, "i9", 1)
    game.crew(WELLSPORT, "i8", 1)
    game.weaken(DEVILS, "wheel", hp_left=1)
    game.script_dice(MISS, MISS, MISS, MISS, HIT)

    game.choose(2, "fire", zone="k6")
    game.choose(2, "muster", bosuns=["c1", "c1"])
    game.choose(2, "send", count=1)
    game.choose(2, "purse", hero="pale.0")

    assert game.asked == [(2, "activate")]


@pytest.mark.rule("RB-092")
def test_the_lead_shares_the_hits_that_no_hero_dealt():
    game = position("gun", seats=4, leads=(2, 1))
    game.hero("tom", "k6")
    game.hero("porter", "k6")
    game.script_dice(HIT, MISS, MISS, MISS)

    assert game.asked == [(2, "share")]


def test_a_holder_with_no_hero_on_deck_is_asked_once_at_the_start_of_step_6():
    game = position("deploy", seats=4, until="kraken")
    pale = game.hero("pale", "d3", damage=4)
    game.hero("mags", status="ko", death_token="fresh", seat=2)
    game.deal(2, "tot-of-rum", "not-today")
    assert game.asked == [(2, "tide")]

    game.choose(2, "play", card="tot-of-rum")
    game.choose(2, "pass")
    game.choose(pale, "end")

    assert game.paused and pale.damage == 2


def test_a_holder_may_play_a_card_for_a_teammates_hero_without_holding_him_up():
    game = position(seats=6)
    ivan = game.active_hero("ivan", "d3", seat=4)
    game.deal(0, "dutch-courage")
    assert game.asked == [(4, "act")]

    game.choose(0, "play", card="dutch-courage")

    assert game.actions_left() == 4 and game.asked == [(ivan.seat, "act")]


def test_both_holders_of_a_team_are_asked_about_a_fall_until_each_has_passed():
    game = position(seats=4)
    pale = game.active_hero("pale", "d3")
    tom = game.wounded("tom", "e3", hp_left=1)
    game.deal(1, "undertow")
    game.deal(3, "already-dead")

    game.attack(pale, "quicksilver-blade", "e3", HIT, MISS, MISS, MISS)
    assert game.asked == [(1, "react"), (3, "react")]
    game.choose(1, "pass")
    game.choose(3, "play", card="already-dead")

    assert tom.deployed


@pytest.mark.rule("RB-079", "RB-091")
def test_a_teammates_last_action_leaves_time_for_the_holders_card():
    game = position(seats=6)
    pale = game.active_hero("pale", "a3", seat=2)
    game.deal(0, "dutch-courage")
    for zone in ("c3", "e3", "g3"):
        game.move(pale, zone)

    game.choose(0, "play", card="dutch-courage")

    assert game.actions_left() == 1


@pytest.mark.parametrize(
    ("lead", "teammate", "asked"),
    [("anne", None, (0, "tide")), (None, "mary", (0, "tide")), ("anne", "mary", (2, "act"))],
)
def test_a_holder_is_asked_as_a_teammates_hero_steps_up_if_either_is_a_bot(lead, teammate, asked):
    game = position(seats=6, holders=[lead, None, teammate, None, None, None])
    game.hero("pale", "a3", seat=2)
    game.deal(0, "dutch-courage")
    assert game.asked == [asked]

    game.choose(0, "play", card="dutch-courage")

    assert (game.actions_left(), game.asked) == (4, [(2, "act")])


@pytest.mark.rule("RB-085")
def test_a_teams_cards_are_hidden_from_the_other_team():
    game = position(seats=4)
    game.active_hero("pale", "d3")
    game.deal(2, "no-quarter")

    assert ["no-quarter" in str(game.view(seat)) for seat in range(4)] == [True, False, True, False]


@pytest.mark.rule("RB-088")
def test_the_lone_seat_of_three_may_be_wellsports():
    game = new_game(3)

    game.choose(0, "join", side=DEVILS)
    game.choose(2, "join", side=DEVILS)
    game.choose(0, "lead", seat=2)
    shown = [
        (side["places"], [(hand["seat"], hand["limit"]) for hand in side["hands"]]) for side in game.view()["sides"]
    ]

    assert shown == [([1, 1], [(1, 4)]), ([2, 0], [(2, 2), (0, 2)])]


@pytest.mark.rule("RB-090", "RB-091")
@pytest.mark.parametrize("seats", [5, 6])
@pytest.mark.parametrize(("side", "lead"), [(WELLSPORT, 4), (DEVILS, 3)])
def test_the_only_hand_is_the_leads_whichever_seat_leads(seats, side, lead):
    game = position("tide", seats=seats, active=side, leads=(4, 3), until="prepare")

    assert game.view()["sides"][side]["hands"] == [{"seat": lead, "size": 3, "limit": 3}]


@pytest.mark.rule("RB-087")
def test_a_heros_seat_finishes_his_move_and_aims_what_follows_his_attack():
    game = position(seats=4)
    mags = game.active_hero("mags", "c4", seat=2)
    game.hero("pale", "a3", seat=0)

    game.rig(mags, "c7", 6)
    assert game.asked == [(2, "moving")]
    game.choose(2, "stop")
    game.attack(mags, "payday", "c8", MISS, MISS, MISS)
    assert game.asked == [(2, "aim")]


@pytest.mark.rule("RB-056", "RB-087")
@pytest.mark.parametrize(("seat", "asked"), [(1, (3, "react")), (3, (0, "act"))])
def test_only_a_heros_own_seat_can_waive_his_reaction(seat, asked):
    game = position(seats=4)
    pale = game.active_hero("pale", "d6")
    game.hero("tom", "d7", seat=3, coins=2)
    game.set(seat, "reaction.bone-splinters", "never")

    game.attack(pale, "quicksilver-blade", "d7", HIT, MISS, MISS, MISS)

    assert game.asked == [asked]


@pytest.mark.rule("RB-079", "RB-089")
def test_each_of_four_seats_plays_from_its_own_hand_alone():
    game = position(seats=4)
    pale = game.active_hero("pale", "d3", seat=0, damage=3)
    game.deal(0, "prize-money")
    game.deal(2, "tot-of-rum")
    assert [option["card"] for seat in (0, 2) for option in game.offered(seat, "play")] == ["prize-money", "tot-of-rum"]

    game.choose(2, "play")

    assert (game.hand(0), game.hand(2), pale.damage) == (["prize-money"], [], 1)


@pytest.mark.rule("RB-078", "RB-081", "RB-089")
def test_both_teammates_discards_join_the_one_pile():
    game = position("tide", seats=4, until="prepare")
    game.wellsport.discards += game.take(WELLSPORT, "fair-wind")
    game.deal(0, "reload")
    game.deal(2, "flotsam")

    game.answer(0, ["discard:reload:1"])
    game.answer(2, ["discard:flotsam:1"])

    assert ids(game.wellsport.discards) == ["fair-wind", "reload", "flotsam"]


@pytest.mark.rule("RB-090", "RB-091")
@pytest.mark.parametrize("seats", [5, 6])
def test_a_seat_without_a_hand_draws_into_the_leads(seats):
    game = position(seats=seats)

    game.choose(game.active_hero("odile", "d3", seat=2, coins=2), "use", skill="read-the-tides")

    assert game.view()["sides"][WELLSPORT]["hands"] == [{"seat": 0, "size": 2, "limit": 3}]


@pytest.mark.rule("RB-092")
def test_either_team_may_name_its_lead_first():
    game = new_game(4)

    game.choose(0, "join", side=WELLSPORT)
    game.choose(1, "join", side=WELLSPORT)
    game.choose(2, "lead", seat=3)

    assert [side["lead"] for side in game.view()["sides"]] == [None, 3]
