"""Steps 5 and 6: deployment and actions."""

import pytest

from app.games.rum_and_bones.vocabulary import Boost
from tests.games.rum_and_bones.position import DEVILS, HIT, MISS, WELLSPORT, position

POINTS = {"c1", "f1", "i1"}


def heroes(game, who, verb):
    return {option["hero"] for option in game.offered(who, verb)}


@pytest.mark.rule("RB-049")
def test_overboard_heroes_must_return_before_any_reserve_hero_is_deployed():
    game = position("deploy")
    ivan = game.hero("ivan", status="overboard", damage=3)
    tom = game.hero("tom", status="overboard")
    assert game.asked == [(0, "return")]
    assert {(option["hero"], option["zone"]) for option in game.offered(0)} == {(ivan.id, point) for point in POINTS}

    game.choose(0, "deploy", zone="f1")

    assert (ivan.status, ivan.zone, ivan.damage, tom.status) == ("deployed", "f1", 3, "overboard")
    assert game.asked == [(0, "deploy")]


@pytest.mark.rule("RB-050")
def test_reserve_heroes_must_be_deployed_with_their_coins_until_there_are_three():
    game = position("deploy", until="heroes")
    game.hero("pale", "d7")
    pete = game.hero("pete", coins=4)
    assert game.verbs(0) == {"deploy"} and game.zones(0, "deploy") == POINTS
    assert heroes(game, 0, "deploy") == {"mags.0", "ivan.0", "bart.0", "pete.0"}

    game.choose(0, "deploy", hero=pete.id, zone="i1")
    game.choose(0, "deploy", hero="bart.0", zone="c1")

    assert game.paused and (pete.zone, pete.coins) == ("i1", 4)
    assert [hero.card for hero in game.wellsport.deployed] == ["pale", "bart", "pete"]


@pytest.mark.rule("RB-050")
def test_death_tokens_of_either_face_count_against_the_limit():
    game = position("deploy", until="heroes")
    game.hero("pale", status="ko", death_token="fresh")
    game.hero("mags", status="ko", death_token="turned")
    assert heroes(game, 0, "deploy") == {"ivan.0", "bart.0", "pete.0"}

    game.choose(0, "deploy", hero="ivan.0", zone="c1")

    assert game.paused


@pytest.mark.rule("RB-051")
def test_each_point_takes_one_arrival_a_turn_whoever_already_stands_there():
    game = position("deploy")
    game.hero("pale", "c1")
    game.crew(WELLSPORT, "c1", 2)
    game.hero("ivan", status="overboard")
    assert game.zones(0, "deploy") == POINTS

    game.choose(0, "deploy", zone="f1")

    assert game.zones(0, "deploy") == {"c1", "i1"}


@pytest.mark.rule("RB-051")
def test_the_third_arrival_has_only_the_last_point():
    game = position("deploy")
    game.choose(0, "deploy", hero="pale.0", zone="f1")
    game.choose(0, "deploy", hero="mags.0", zone="c1")

    assert game.zones(0, "deploy") == {"i1"}


@pytest.mark.rule("RB-051")
def test_a_point_used_in_one_turn_is_free_in_the_next():
    game = position("deploy")
    game.trophies(WELLSPORT, "deck_gun")
    game.trophies(DEVILS, "deck_gun")
    for card in ("albrecht", "porter", "spectre"):
        game.hero(card, status="ko", death_token="fresh")
    game.hero("pale", status="ko", death_token="turned")
    game.hero("mags", status="ko", death_token="turned")
    game.choose(0, "deploy", hero="ivan.0", zone="c1")
    game.choose(0, "end")
    game.answer(1, game.prompt(1, "muster").default)
    game.answer(0, game.prompt(0, "muster").default)

    assert game.zones(0, "deploy") == POINTS


@pytest.mark.rule("RB-052")
def test_each_deployed_hero_is_activated_once_in_any_order_one_after_the_other():
    game = position("deploy", until="kraken")
    pale, mags = game.hero("pale", "d3"), game.hero("mags", "h3")
    game.choose(0, "deploy", hero="pete.0", zone="f1")
    assert heroes(game, 0, "activate") == {"pale.0", "mags.0", "pete.0"}

    game.choose(0, "activate", hero="pete.0")
    game.choose(0, "move", zone="f2")
    assert "activate" not in game.verbs(0)
    game.choose(0, "end")
    assert heroes(game, 0, "activate") == {pale.id, mags.id}
    game.choose(0, "activate", hero=mags.id)
    game.choose(0, "end")
    game.choose(0, "end")

    assert game.paused and [event["hero"] for event in game.told("hero.activated")] == ["pete.0", mags.id, pale.id]


@pytest.mark.rule("RB-052")
def test_a_hero_is_activated_again_in_his_sides_next_turn():
    game = position("tide")
    for card, zone in (("pale", "a3"), ("mags", "b3"), ("ivan", "k3")):
        game.hero(card, zone, activated=True)
    for card in ("albrecht", "porter", "spectre"):
        game.hero(card, status="ko", death_token="fresh")
    game.trophies(WELLSPORT, "deck_gun")
    game.trophies(DEVILS, "deck_gun")

    for seat in (1, 0):
        game.answer(seat, game.prompt(seat, "muster").default)

    assert heroes(game, 0, "activate") == {"pale.0", "mags.0", "ivan.0"}


@pytest.mark.rule("RB-053")
def test_a_hero_has_three_actions_of_any_kind_in_any_order():
    game = position(until="kraken")
    pale = game.active_hero("pale", "c7", coins=4)

    game.attack(pale, "quicksilver-blade", "c8", HIT, MISS, MISS, MISS)
    game.choose(pale, "use", skill="hoist-the-jolly-roger")
    assert game.actions_left() == 1
    game.move(pale, "d7")

    assert game.paused


@pytest.mark.rule("RB-053")
def test_an_action_may_be_repeated():
    game = position(until="kraken")
    bart = game.active_hero("bart", "c7")

    for _ in range(3):
        game.attack(bart, "brace-of-pistols", "c8", HIT, MISS, MISS)

    assert game.paused and game.devils.objectives["rigging_lines"] == 3


@pytest.mark.rule("RB-054")
def test_a_move_is_one_or_two_orthogonal_steps_and_an_unused_step_is_lost():
    game = position()
    pale = game.active_hero("pale", "e2")
    assert sorted(option["zone"] for option in game.offered(pale, "move")) == sorted(
        ["e1", "d2", "f2", "e3", "d1", "f1", "c2", "g2", "d3", "f3", "e4"]
    )

    game.move(pale, "f2")

    assert game.actions_left() == 2
    assert "h2" in game.zones(pale, "move") and "i2" not in game.zones(pale, "move")


@pytest.mark.rule("RB-055")
def test_an_ability_costs_an_action_and_its_coins_and_affects_its_hero():
    game = position()
    isabeau, mags = game.active_hero("isabeau", "d3", coins=4), game.hero("mags", "d3")

    game.choose(isabeau, "use", skill="letter-of-marque")

    assert (game.view()["activation"]["actions"], isabeau.coins) == (1, 1)
    assert (isabeau.boosts, mags.boosts) == ([Boost(actions=2)], [])


def test_a_holder_may_play_a_card_after_the_last_action_unless_he_asks_not_to_be_stopped():
    for setting, asked in (("ask", "act"), ("auto", "paused")):
        game = position(until="kraken")
        pale = game.active_hero("pale", "a3")
        game.deal(0, "cut-the-line")
        game.set(0, "finish", setting)

        for zone in ("c3", "e3", "g3"):
            game.move(pale, zone)

        assert game.asked == [(0, asked)] and len(game.offered(0)) == 1


@pytest.mark.rule("RB-049", "RB-050", "RB-051")
def test_each_swimmer_returns_on_a_point_of_his_own_and_counts_against_the_limit():
    game = position("deploy", active=DEVILS, until="heroes")
    game.hero("albrecht", "d7")
    porter, tom = game.hero("porter", status="overboard"), game.hero("tom", status="overboard")

    game.choose(1, "deploy", hero=tom.id, zone="f9")
    assert (heroes(game, 1, "deploy"), game.zones(1, "deploy")) == ({porter.id}, {"c9", "i9"})
    game.choose(1, "deploy", zone="c9")
    assert game.paused and len(game.devils.deployed) == 3


@pytest.mark.rule("RB-053")
def test_a_hero_has_the_skills_of_his_own_card_may_repeat_an_ability_and_may_stop_early():
    game = position(until="kraken")
    mags = game.active_hero("mags", "c7", coins=6)
    game.hero("pale", "c7", coins=8, activated=True)
    assert {option["skill"] for option in game.offered(mags) if "skill" in option.params} == {
        "payday",
        "second-wind",
        "wellsport-fury",
    }

    for _ in range(2):
        game.choose(mags, "use", skill="wellsport-fury", hero=mags.id)
    game.choose(mags, "end")

    assert game.paused and mags.coins == 0


@pytest.mark.rule("RB-053", "RB-054")
def test_all_three_actions_may_be_moves_of_two_steps():
    game = position(until="kraken")
    pale = game.active_hero("pale", "a3")

    for zone in ("c3", "e3", "g3"):
        game.move(pale, zone)

    assert game.paused and pale.zone == "g3"


@pytest.mark.rule("RB-055")
def test_an_ability_that_names_another_hero_affects_him_and_its_user_pays():
    game = position()
    mags, pale = game.active_hero("mags", "d3", coins=3, damage=2), game.hero("pale", "a3", coins=3, damage=2)

    game.choose(mags, "use", skill="second-wind", hero=pale.id)

    assert ((mags.damage, mags.coins), (pale.damage, pale.coins), game.actions_left()) == ((2, 0), (0, 3), 2)
