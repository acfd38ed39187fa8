"""Step 8 and playing Tide cards."""

import pytest

from app.games.rum_and_bones.vocabulary import TakeBack
from tests.games.rum_and_bones.position import DEVILS, HIT, MISS, WELLSPORT, ids, position, with_skill


def step_8(**options):
    return position("tide", until="prepare", **options)


def with_pale(*cards):
    game = position(until="prepare")
    game.deal(0, *cards)
    return game, game.active_hero("pale", "d3", damage=6)


@pytest.mark.rule("RB-078")
@pytest.mark.parametrize("discarded", [[], ["reload:1"], ["reload:1", "reload:2"]])
def test_the_active_side_may_discard_any_cards_and_then_draws_up_to_three(discarded):
    game = step_8()
    game.deal(0, "reload", "reload")
    game.deal(1, "undertow")
    top = ids(game.wellsport.deck[: 1 + len(discarded)])
    assert game.asked == [(0, "discard")]

    game.answer(0, [f"discard:{card}" for card in discarded])

    assert game.hand(0) == ["reload"] * (2 - len(discarded)) + top
    assert game.hand(1) == ["undertow"]


@pytest.mark.rule("RB-079")
def test_any_number_of_cards_are_played_for_no_action_or_coin_each_shown_and_then_resolved():
    game, pale = with_pale("tot-of-rum", "tot-of-rum", "prize-money")

    for card in ("tot-of-rum", "prize-money", "tot-of-rum"):
        game.choose(0, "play", card=card)

    assert (pale.damage, pale.coins, game.actions_left()) == (2, 2, 3)
    assert game.story("card", "hero", "coins")[:4] == ["card.played", "hero.healed", "card.played", "coins.gained"]
    assert [event["card"] for event in game.told("card.played", to=[1])] == ["tot-of-rum", "prize-money", "tot-of-rum"]


@pytest.mark.rule("RB-079")
def test_a_card_is_offered_only_while_its_condition_is_met():
    def playable(game):
        game.deal(0, "swivel-gun", "dutch-courage", "not-today")
        game.crew(DEVILS, "c7", 1)
        game.crew(DEVILS, "i7", 1)
        return {option["card"] for option in game.offered(0, "play")}

    activating, choosing = position(), position()
    activating.active_hero("pale", "d3")
    choosing.hero("pale", "d3")
    choosing.hero("mags", "e3")

    assert playable(position("gun")) == playable(position("deckhands")) == playable(choosing) == {"swivel-gun"}
    assert playable(activating) == {"swivel-gun", "dutch-courage"}
    assert playable(position("gun", active=DEVILS, until="deckhands")) == set()


@pytest.mark.rule("RB-079")
def test_a_card_is_played_in_the_enemys_turn_when_its_trigger_comes():
    game = position(until="kraken")
    pale = game.active_hero("pale", "d4")
    game.deal(1, "cut-the-line")

    game.rig(pale, "d7", 4)
    game.choose(1, "play", card="cut-the-line")

    assert pale.status == "overboard"


@pytest.mark.rule("RB-079")
def test_no_card_answers_a_friends_rig_or_an_enemys_fall():
    game = position()
    pale = game.active_hero("pale", "d4")
    tom = game.wounded("tom", "d8", hp_left=1)
    game.deal(0, "cut-the-line", "not-today")

    game.rig(pale, "d7", 3)
    game.choose(pale, "stop")
    game.attack(pale, "quicksilver-blade", "d8", HIT, MISS, MISS, MISS)

    assert (tom.status, game.asked) == ("ko", [(0, "act")])


def test_a_card_played_at_a_prompt_leaves_that_prompt_to_be_answered():
    game = position("deckhands", until="crew")
    game.deal(0, "weather-eye")

    game.choose(0, "play", card="weather-eye")
    game.choose(0, "muster", bosuns=["c1", "c1"])

    assert game.crew_of(WELLSPORT) == {"c1": (2, 2), "f1": (2, 0), "i1": (2, 0)}


@pytest.mark.rule("RB-080")
def test_a_played_card_goes_to_the_pool_if_it_has_symbols_and_to_the_discards_if_not():
    cards = ("tot-of-rum", "dutch-courage", "no-quarter")
    game, _ = with_pale(*cards)

    for card in cards:
        game.choose(0, "play", card=card)

    side = game.view()["sides"][WELLSPORT]
    assert (side["discards"], side["pool"], side["symbols"]) == (["tot-of-rum"], ["dutch-courage", "no-quarter"], 3)
    assert game.devils.pool == []


@pytest.mark.rule("RB-081")
def test_a_card_discarded_unplayed_goes_to_the_discards_whatever_its_symbols():
    game = step_8()
    game.deal(0, "no-quarter")

    game.answer(0, ["discard:no-quarter:1"])

    assert (ids(game.wellsport.discards), game.view()["kraken"]["symbols"]) == (["no-quarter"], 0)


@pytest.mark.rule("RB-082")
def test_an_empty_deck_is_remade_from_the_discards_and_never_from_the_pool():
    game = step_8()
    side = game.wellsport
    side.pool, last = game.take(WELLSPORT, "no-quarter", "reload"), game.take(WELLSPORT, "flotsam")
    side.deck, side.discards = last, side.deck
    discarded = list(side.discards)

    assert game.hand(0)[0] == "flotsam" and len(game.hand(0)) == 3
    assert (ids(side.pool), side.discards) == (["no-quarter", "reload"], [])
    remade = side.hands[0].cards[1:] + side.deck
    assert set(remade) == set(discarded) and remade != discarded


@pytest.mark.rule("RB-082")
def test_drawing_stops_when_the_deck_and_the_discards_are_both_empty():
    game = step_8()
    side = game.wellsport
    last = game.take(WELLSPORT, "tot-of-rum")
    side.deck, side.pool = last, side.deck

    assert game.paused and game.hand(0) == ["tot-of-rum"] and len(side.pool) == 29


@pytest.mark.rule("RB-082")
def test_the_discards_stay_put_until_a_card_must_be_drawn():
    game = step_8()
    side = game.wellsport
    side.deck, side.discards = side.deck[:3], side.deck[3:]

    assert game.paused and (len(side.deck), len(side.discards)) == (0, 27)


@pytest.mark.rule("RB-083")
def test_a_card_may_be_taken_back_from_the_pool_and_its_symbols_stop_counting():
    game, _ = with_pale("flotsam")
    game.wellsport.pool += game.take(WELLSPORT, "powder-keg")
    game.wellsport.discards += game.take(WELLSPORT, "fair-wind")
    game.devils.pool += game.take(DEVILS, "undertow")
    assert {option.id for option in game.offered(0, "play")} == {
        "play:flotsam:fair-wind:discards",
        "play:flotsam:powder-keg:pool",
    }

    game.choose(0, "play", taken="powder-keg")

    assert (game.hand(0), ids(game.wellsport.pool)) == (["powder-keg"], ["flotsam"])
    assert game.view()["kraken"]["symbols"] == 2


@pytest.mark.rule("RB-106")
@pytest.mark.parametrize(("others", "drawn"), [([], 2), (["reload"], 2), (["reload", "reload"], 1)])
def test_an_effect_draws_no_further_than_the_hand_limit(others, drawn):
    game, _ = with_pale("weather-eye", *others)

    game.choose(0, "play", card="weather-eye")

    assert len(game.hand(0)) == len(others) + drawn


@pytest.mark.rule("RB-106")
def test_a_skill_draws_nothing_into_a_full_hand():
    game = position()
    odile = game.active_hero("odile", "d3", coins=8)
    game.deal(0, "reload", "reload", "not-today")

    game.choose(odile, "use", skill="read-the-tides")

    assert game.hand(0) == ["reload", "reload", "not-today"] and len(game.wellsport.deck) == 27


@pytest.mark.rule("RB-106")
@pytest.mark.parametrize(("held", "after"), [(2, ["fair-wind"]), (3, ["flotsam"])])
def test_a_packs_skill_takes_a_card_back_only_while_the_hand_has_room(held, after):
    game = position(content=with_skill("odile", "read-the-tides", target="discard", effects=(TakeBack(),)))
    odile = game.active_hero("odile", "d3", coins=2)
    game.deal(0, *["reload", "reload", "flotsam"][:held])
    game.wellsport.discards += game.take(WELLSPORT, "fair-wind")

    game.choose(odile, "use", taken="fair-wind")

    assert game.hand(0) == ["reload", "reload", *after]


@pytest.mark.rule("RB-107")
def test_a_card_cannot_take_itself_back():
    game, _ = with_pale("flotsam")

    assert game.offered(0, "play") == []


@pytest.mark.rule("RB-107")
def test_a_card_reaches_its_pile_only_once_resolved():
    game, _ = with_pale("swivel-gun")
    game.hero("tom", "k7")
    game.hero("porter", "k7")

    game.script_dice(HIT, MISS, MISS)
    game.choose(0, "play", card="swivel-gun")
    side = game.view()["sides"][WELLSPORT]
    assert (side["resolving"], side["pool"]) == (["swivel-gun"], [])
    game.choose(0, "share", hits=[1, 0])

    assert (game.wellsport.resolving, ids(game.wellsport.pool)) == ([], ["swivel-gun"])


@pytest.mark.rule("RB-107")
def test_a_copy_that_came_back_waits_for_the_next_turn_though_its_twin_may_be_played():
    game, pale = with_pale("tot-of-rum", "tot-of-rum", "flotsam")
    game.choose(0, "play", card="tot-of-rum")
    game.choose(0, "play", taken="tot-of-rum")
    game.choose(0, "play", card="tot-of-rum")

    assert game.offered(0, "play") == []
    assert game.view(0)["private"]["0"]["hands"][0]["cards"] == [{"id": "tot-of-rum", "copy": 1, "spent": True}]
    game.choose(pale, "end")
    game.answer(0, [])
    assert game.paused and not any(card["spent"] for card in game.view(0)["private"]["0"]["hands"][0]["cards"])


@pytest.mark.rule("RB-107", "RB-083")
def test_of_two_copies_in_a_pile_the_one_not_played_this_turn_comes_back():
    game, pale = with_pale("tot-of-rum", "flotsam")
    game.wellsport.discards += game.take(WELLSPORT, "tot-of-rum")

    game.choose(0, "play", card="tot-of-rum")
    game.choose(0, "play", taken="tot-of-rum")
    game.choose(0, "play", card="tot-of-rum")

    assert pale.damage == 2


@pytest.mark.rule("RB-079")
def test_a_card_may_still_be_played_when_the_last_hero_ends_up_in_the_sea():
    game = position(until="kraken")
    pete = game.hero("pete", "a3", damage=3, activated=True)
    game.deal(0, "tot-of-rum", "dutch-courage")

    game.rig(game.active_hero("pale", "d4"), "d7", 1)
    assert {option["card"] for option in game.offered(0, "play")} == {"tot-of-rum"}
    game.choose(0, "play", card="tot-of-rum")
    game.choose(0, "pass")

    assert game.paused and pete.damage == 1


@pytest.mark.rule("RB-078", "RB-081")
def test_the_devils_may_throw_in_a_full_hand():
    game = step_8(active=DEVILS)
    held = ["undertow", "grave-fog", "danse-macabre"]
    game.deal(1, *held)
    top = ids(game.devils.deck[:3])

    game.answer(1, [f"discard:{card}:1" for card in held])

    assert (game.hand(1), ids(game.devils.discards), game.devils.pool, game.hand(0)) == (top, held, [], [])


@pytest.mark.rule("RB-080")
def test_a_card_played_in_the_enemys_turn_goes_to_its_own_sides_pool():
    game = position()
    game.deal(1, "cut-the-line")

    game.rig(game.active_hero("pale", "d4"), "d6", 6)
    game.choose(1, "play")

    assert (ids(game.devils.pool), game.wellsport.pool) == (["cut-the-line"], [])


@pytest.mark.rule("RB-082", "RB-107")
def test_an_effect_remakes_the_deck_too_without_the_card_that_draws():
    game, _ = with_pale("weather-eye")
    game.wellsport.discards = game.take(WELLSPORT, "reload")
    game.wellsport.deck.clear()

    game.choose(0, "play", card="weather-eye")

    assert (game.hand(0), ids(game.wellsport.discards)) == (["reload"], ["weather-eye"])


@pytest.mark.rule("RB-106")
@pytest.mark.parametrize(("seats", "seat", "held", "limit"), [(4, 2, 1, 2), (3, 1, 3, 4), (6, 0, 2, 3)])
def test_an_effect_stops_at_the_hand_limit_of_a_team_game(seats, seat, held, limit):
    game = position(seats=seats)
    odile = game.active_hero("odile", "d3", side=seat % 2, seat=seat, coins=2)
    game.deal(seat, *["cut-the-line", "cut-the-line", "flotsam"][:held])

    game.choose(odile, "use", skill="read-the-tides")

    assert len(game.hand(seat)) == limit


@pytest.mark.rule("RB-083")
def test_the_card_named_is_the_one_taken_from_its_pile():
    game, _ = with_pale("flotsam")
    game.wellsport.pool += game.take(WELLSPORT, "reload", "powder-keg", "no-quarter")

    game.choose(0, "play", taken="powder-keg")

    assert (game.hand(0), ids(game.wellsport.pool)) == (["powder-keg"], ["reload", "no-quarter", "flotsam"])


@pytest.mark.rule("RB-107")
def test_a_copy_played_in_the_enemys_turn_is_fresh_in_ones_own():
    game = position()
    game.deal(1, "cut-the-line", "flotsam")
    game.crew(WELLSPORT, "c3", 1)
    game.crew(WELLSPORT, "i3", 1)

    game.rig(game.active_hero("pale", "d4"), "d6", 1)
    game.choose(1, "play", card="cut-the-line")
    game.choose(1, "pass")
    game.choose(1, "play", taken="cut-the-line")

    assert game.view(1)["private"]["1"]["hands"][0]["cards"] == [{"id": "cut-the-line", "copy": 1, "spent": False}]
