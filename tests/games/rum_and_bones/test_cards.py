"""Every Tide card fires, and changes exactly what its text says."""

import pytest

from app.games.rum_and_bones.vocabulary import Boost, Reroll
from tests.games.rum_and_bones.brawl import ANYWHERE, FOE, FOE_OVERBOARD, FRIEND, Brawl, foe_fells_me, reach
from tests.games.rum_and_bones.position import CONTENT, DEVILS, HIT, WELLSPORT, ids, position


def foe_rigs(face):
    return lambda brawl: lambda: brawl.game.rig(brawl.foe, "f7", *face)


# The pick, the dice, and the outcome. For these, we have two deckhands at c3, and they have two with two bosuns at i4.
OWN_TURN_CARDS = {
    "tot-of-rum": (FRIEND, (), {"friend.damage": 2}),
    "fair-wind": ({}, (), {"me.boosts": [Boost(steps=1, rigging=1)]}),
    "swivel-gun": ({"zone": "f4"}, (4, 4, 3), {"foe.damage": 6}),
    "flotsam": ({"taken": "fair-wind"}, (), {"hand": 1}),
    "call-of-the-deep": ({"zone": "c5"}, (), {"creatures": {"sea_dragon": ["c5"]}}),
    "prize-money": (FRIEND, (), {"friend.coins": 6}),
    "lucky-doubloon": ({}, (), {"me.boosts": [Boost(reroll=Reroll(dice=1, times=1))]}),
    "weather-eye": ({}, (), {"hand": 2}),
    "double-time": ({"zone": "c3"}, (), {"crew": {"c4": (2, 0)}}),
    "hair-of-the-dog": (FRIEND, (), {"friend.conditions": [], "friend.coins": 5}),
    "reload": ({"zone": "f4"}, (4, 4, 4, 3), {"foe.damage": 7}),
    "dutch-courage": ({}, (), {"me.boosts": [Boost(actions=1)]}),
    "equal-shares": ({}, (), {"me.damage": 3, "me.coins": 5, "friend.damage": 3, "friend.coins": 5}),
    "powder-keg": ({"zone": "f4"}, (), {"foe.damage": 7}),
    "swinging-boom": (FOE, (), FOE_OVERBOARD),
    "no-quarter": ({}, (), {"me.boosts": [Boost(modifier=1)], "friend.boosts": [Boost(modifier=1)]}),
    "restless-dead": ({"zone": "i9"}, (), {"crew": {"c3": (2, 0), "i9": (3, 0)}}),
    "grave-fog": (FOE, (), {"foe.conditions": ["blind"]}),
    "barnacles": (FOE, (), {"foe.conditions": ["slow", "silence"]}),
    "ferrymans-toll": (FOE, (), {"foe.coins": 2, "me.coins": 6}),
    "dead-march": ({"zone": "c3"}, (), {"crew": {"c2": (3, 0)}}),
    "rusted-hooks": (FOE, (), {"foe.conditions": ["bleed"]}),
    "undertow": ({"zone": "i4"}, (), {"enemy crew": {"i4": (0, 1)}}),
    "blood-moon": ({}, (), {"me.boosts": [Boost(dice=2)], "me.damage": 5}),
    "danse-macabre": ({"zone": "c3"}, (4, 3), {"damage to objectives": 1}),
    "the-locker-opens": ({}, (), {"crew": {"c3": (2, 0), "c9": (2, 0), "f9": (2, 0), "i9": (2, 0)}}),
}
ME_KNOCKED_OUT = {"me.zone": None, "me.damage": 0, "me.coins": 0}
OUT_OF_TURN_CARDS = {
    "cut-the-line": (foe_rigs([4]), FOE_OVERBOARD),
    "drowned-hands": (foe_rigs([]), FOE_OVERBOARD),
    "not-today": (foe_fells_me, {}),
    "last-will": (foe_fells_me, ME_KNOCKED_OUT | {"friend.coins": 6}),
    "already-dead": (foe_fells_me, {"me.damage": 9, "me.conditions": []}),
    "dying-curse": (foe_fells_me, ME_KNOCKED_OUT | {"foe.damage": 7, "foe.coins": 8}),
}


def test_the_tables_above_leave_out_no_card():
    assert OWN_TURN_CARDS.keys() | OUT_OF_TURN_CARDS.keys() == CONTENT.cards.keys()


def holding(card, **options):
    side = DEVILS if CONTENT.cards[card].deck == "bone-devils" else WELLSPORT
    brawl = Brawl("albrecht" if side == DEVILS else "pale", **options)
    brawl.game.deal(side, card)
    return brawl


@pytest.mark.rule("RB-095")
@pytest.mark.parametrize("card", OWN_TURN_CARDS)
def test_a_card_of_ones_own_turn(card):
    pick, faces, outcome = OWN_TURN_CARDS[card]
    brawl = holding(card)
    game, side = brawl.game, brawl.game.state.sides[brawl.side]
    game.crew(brawl.side, "c3", 2)
    game.crew(brawl.enemy, "i4", 2, 2)
    side.discards += game.take(brawl.side, "fair-wind")
    game.script_dice(*faces)

    changes = brawl.changes(lambda: game.choose(brawl.me, "play", card=card, **brawl.pick(pick)))

    assert {"hand": 1} | changes == {"hand": 0} | outcome
    assert card in ids(side.pool if CONTENT.cards[card].symbols else side.discards)


@pytest.mark.rule("RB-095")
@pytest.mark.parametrize("card", OUT_OF_TURN_CARDS)
def test_a_card_of_the_enemys_turn(card):
    arrange, outcome = OUT_OF_TURN_CARDS[card]
    brawl = holding(card, foe_acts=True)
    brawl.me.conditions = ["blind"] * ("me.conditions" in outcome)
    set_off = arrange(brawl)

    def play():
        set_off()
        brawl.game.choose(brawl.me, "play", card=card)

    assert brawl.changes(play) == {"hand": 0} | outcome


@pytest.mark.rule("RB-095")
def test_reload_needs_the_gun_and_crew_are_added_only_while_the_supply_lasts():
    brawl = holding("reload")
    brawl.game.trophies(DEVILS, "deck_gun")
    assert "play" not in brawl.game.verbs(0)

    brawl = holding("the-locker-opens")
    brawl.game.crew(DEVILS, "c7", 21)
    brawl.game.choose(1, "play")
    assert brawl.game.crew_of(DEVILS) == {"c7": (21, 0), "c9": (2, 0), "f9": (1, 0)}


RANGES = {"powder-keg": 1, "ferrymans-toll": 3}


@pytest.mark.rule("RB-095")
@pytest.mark.parametrize(
    "card", [name for name, each in CONTENT.cards.items() if each.target not in ("none", "discard", "gangplank")]
)
def test_a_card_reaches_the_whole_board_unless_it_has_a_range(card):
    hero = "albrecht" if CONTENT.cards[card].deck == "bone-devils" else "pale"

    assert reach(hero, CONTENT.cards[card], card=card) == RANGES.get(card, ANYWHERE)


@pytest.mark.rule("RB-095")
@pytest.mark.parametrize(("card", "dice", "damage"), [("powder-keg", 0, 2), ("swivel-gun", 3, 0), ("reload", 4, 0)])
def test_of_the_cards_that_deal_hits_only_the_powder_keg_harms_an_objective(card, dice, damage):
    game = position()
    pale = game.active_hero("pale", "c7")
    game.crew(DEVILS, "c8", 1)
    game.deal(0, card)
    game.script_dice(*[HIT] * dice)

    game.choose(pale, "play", zone="c8")

    assert (game.crew_of(DEVILS), game.devils.objectives["rigging_lines"]) == ({}, damage)


@pytest.mark.rule("RB-095")
@pytest.mark.parametrize(
    ("card", "zone", "dice"),
    [("double-time", "c3", 0), ("dead-march", "c3", 0), ("danse-macabre", "c3", 2), ("undertow", "c4", 0)],
)
def test_a_card_for_a_stack_leaves_the_other_stacks_alone(card, zone, dice):
    brawl = holding(card)
    game = brawl.game
    game.trophies(DEVILS, "rigging_lines")
    game.crew(brawl.side, "c3", 2)
    game.crew(brawl.enemy, "c4" if brawl.side == DEVILS else "c6", 2)
    game.crew(brawl.side, "i6", 1)
    game.crew(brawl.enemy, "i3", 1)
    game.script_dice(*[HIT] * dice)

    changes = brawl.changes(lambda: game.choose(brawl.me, "play", zone=zone))

    assert changes.keys() & {"crew", "enemy crew"}
    assert game.crew_of(brawl.side)["i6"] == game.crew_of(brawl.enemy)["i3"] == (1, 0)


@pytest.mark.rule("RB-095")
def test_a_card_for_every_friend_passes_over_those_who_are_not_on_deck():
    game = position()
    pale = game.active_hero("pale", "d3")
    game.hero("mags", status="overboard", damage=2)
    game.deal(0, "equal-shares")

    game.choose(pale, "play")

    assert [(hero.coins, hero.damage) for hero in game.wellsport.heroes] == [(1, 0), (0, 2), (0, 0), (0, 0), (0, 0)]


@pytest.mark.rule("RB-079", "RB-095")
def test_crew_with_no_target_cannot_be_told_to_attack():
    game = position()
    game.active_hero("tom", "a7")
    game.crew(DEVILS, "c3", 1)
    game.crew(DEVILS, "i6", 1)
    game.deal(1, "danse-macabre")

    assert game.zones(1, "play") == {"c3"}


@pytest.mark.rule("RB-079", "RB-095")
def test_the_dying_curse_needs_a_hero_to_have_dealt_the_blow():
    game = position("gun")
    game.wounded("tom", "k7", hp_left=1)
    game.deal(1, "dying-curse")
    game.script_dice(*[HIT] * 4)

    assert (game.asked, game.verbs(1)) == ([(1, "react")], {"pass"})
