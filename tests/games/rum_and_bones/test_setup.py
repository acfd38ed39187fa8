from collections import Counter
from dataclasses import replace

import pytest
from msgspec import structs

from app.games.rum_and_bones import GAME
from app.games.rum_and_bones.content import ROLES
from tests.games.rum_and_bones.position import CONTENT, DEVILS, WELLSPORT, new_game

MERCENARIES = ["isabeau", "odile", "kestrel", "sigrid", "tane"]


def at_the_rosters(**playing):
    game = new_game(**playing)
    game.choose(0, "join", side=WELLSPORT)
    return game


def at_the_first_gun(wellsport=(), devils=(), **playing):
    game = at_the_rosters(**playing)
    game.answer(0, [f"hire:{name}" for name in wellsport])
    game.answer(1, [f"hire:{name}" for name in devils])
    return game


def roster(side):
    return [hero.card for hero in side.heroes]


@pytest.mark.rule("RB-001")
def test_the_sides_take_different_factions():
    game = new_game()
    assert game.asked == [(0, "team"), (1, "team")]

    game.choose(1, "join", side=WELLSPORT)

    assert [(side.faction, side.seats) for side in game.state.sides] == [("wellsport", [1]), ("bone-devils", [0])]


@pytest.mark.rule("RB-001")
def test_each_side_has_its_crew_and_its_own_shuffled_deck():
    game, other = at_the_first_gun(seed="one"), at_the_first_gun(seed="two")

    for side, shown, twin in zip(game.state.sides, game.view()["sides"], other.state.sides, strict=True):
        on_deck = sum(crew["deckhands"] for crew in shown["crew"].values())
        assert (shown["supply"]["deckhands"] + on_deck, shown["supply"]["bosuns"]) == (24, 6)
        assert Counter(CONTENT.cards[card.id].deck for card in side.deck) == {side.faction: 20, "generic": 10}
        assert side.deck != twin.deck and set(side.deck) == set(twin.deck)


@pytest.mark.rule("RB-002")
def test_a_roster_is_one_hero_per_role_from_the_faction_or_the_mercenaries():
    game = at_the_rosters()
    for lead in (0, 1):
        assert [option["recruit"] for option in game.offered(lead)] == MERCENARIES

    assert (game.prompt(0).min, game.prompt(0).max) == (0, 5)
    game.answer(0, game.prompt(0).default)
    game.answer(1, ["hire:tane", "hire:odile"])

    assert roster(game.wellsport) == ["pale", "mags", "ivan", "bart", "pete"]
    assert roster(game.devils) == ["albrecht", "odile", "spectre", "gunther", "tane"]
    for side in game.state.sides:
        assert tuple(CONTENT.heroes[card].role for card in roster(side)) == ROLES


@pytest.mark.rule("RB-002")
def test_two_heroes_hired_for_one_role_cannot_both_sail():
    rival = structs.replace(CONTENT.heroes["tane"], role="gunner")
    content = structs.replace(CONTENT, heroes=CONTENT.heroes | {"tane": rival})
    game = at_the_first_gun(["sigrid", "tane"], game=replace(GAME, content=content))

    game.choose(0, "field", recruit="tane")

    assert roster(game.wellsport) == ["pale", "mags", "ivan", "tane", "pete"]


@pytest.mark.rule("RB-003")
def test_both_sides_may_be_all_mercenaries_and_each_copy_has_its_own_state():
    game = at_the_first_gun(MERCENARIES, MERCENARIES)

    assert roster(game.wellsport) == roster(game.devils) == MERCENARIES
    first, second = game.state.acting, game.state.enemy_of(game.state.acting)
    assert [(ours.coins, theirs.coins) for ours, theirs in zip(first.heroes, second.heroes, strict=True)] == [
        (1, 0)
    ] * 5
    assert len({hero.id for hero in game.state.heroes}) == 10


@pytest.mark.rule("RB-004")
def test_the_board_is_two_ships_a_gap_and_three_gangplanks():
    (board,) = GAME.catalogue(CONTENT, GAME.wording("en"))["boards"]

    def having(**traits):
        return {zone["id"] for zone in board["zones"] if traits.items() <= zone.items()}

    assert (board["columns"], board["rows"]) == (11, 9)
    assert having(kind="gangplank") == {"c5", "f5", "i5"}
    assert having(kind="off_deck") == {"a1", "k1", "a9", "k9", *(f"{column}5" for column in "abdeghjk")}
    assert having(kind="deploy_point", ship=WELLSPORT) == {"c1", "f1", "i1"}
    assert having(kind="deploy_point", ship=DEVILS) == {"c9", "f9", "i9"}
    assert {zone[1] for zone in having(ship=WELLSPORT)} == set("1234")
    assert {zone[1] for zone in having(ship=DEVILS)} == set("6789")
    for side, row in zip(at_the_first_gun().view()["sides"], "28", strict=True):
        assert {objective["id"]: objective["zone"] for objective in side["objectives"]} == {
            "deck_gun": f"a{row}",
            "rigging_lines": f"c{row}",
            "main_mast": f"f{row}",
            "wheel": f"i{row}",
            "armory": f"k{row}",
        }


@pytest.mark.rule("RB-005")
def test_four_deckhands_start_on_each_lane_objective():
    game = at_the_first_gun()

    assert game.crew_of(WELLSPORT) == {"c2": (4, 0), "f2": (4, 0), "i2": (4, 0)}
    assert game.crew_of(DEVILS) == {"c8": (4, 0), "f8": (4, 0), "i8": (4, 0)}


@pytest.mark.rule("RB-006")
def test_heroes_start_in_reserve_with_nothing_and_hands_start_empty():
    game = at_the_first_gun()

    assert {(hero.status, hero.damage) for hero in game.state.heroes} == {("reserve", 0)}
    assert {hero.coins for hero in game.state.enemy_of(game.state.acting).heroes} == {0}
    assert game.told("income")[0]["coins"] == [1] * 5
    assert game.hand(0) == game.hand(1) == []


@pytest.mark.rule("RB-006")
def test_a_coin_flip_picks_the_first_side():
    games = [at_the_first_gun(seed=str(seed)) for seed in range(12)]

    assert {game.state.first for game in games} == {WELLSPORT, DEVILS}
    assert all(game.asked == [(game.state.first, "gun")] for game in games)


def test_people_choose_their_side_before_bots_do():
    game = new_game(4, holders=[None, None, "anne", None])
    assert game.asked == [(2, "team")]

    game.choose(2, "join", side=DEVILS)

    assert game.asked == [(0, "team")]
