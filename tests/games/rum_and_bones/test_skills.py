"""Every skill fires, and changes exactly what its text says."""

import pytest

from app.games.rum_and_bones.content import Ability, Attack, Reaction
from app.games.rum_and_bones.vocabulary import Boost
from tests.games.rum_and_bones.brawl import ANYWHERE, FOE, FOE_OVERBOARD, FRIEND, Brawl, foe_fells_me, reach
from tests.games.rum_and_bones.position import CONTENT, DEVILS, HIT, MISS, WELLSPORT, position

OWNERS = {skill: card for card, hero in CONTENT.heroes.items() for skill in hero.skills}


# The dice show the hit value, one less, and so on: each row pins the number of dice and what they need.
ATTACKS = {
    "quicksilver-blade": ((6, 4, 3, 3), {"foe.damage": 6, "foe.conditions": ["silence"]}),
    "scimitar": ((6, 3, 2), {"foe.damage": 6, "foe.conditions": ["bleed"]}),
    "brace-of-pistols": ((6, 4, 3), {"foe.damage": 6}),
    "flaming-rum": ((3, 3, 2, 2, 2), {"foe.damage": 6, "foe.conditions": ["blind"], "me.coins": 1}),
    "belaying-pin": ((4, 4, 3, 3), {"foe.damage": 6}),
    "peg-leg-kick": ((3, 2, 2, 2), {"foe.damage": 5, "foe.conditions": ["stun"], "foe.zone": "h4", "me.coins": 2}),
    "cursed-cutlass": ((6, 3, 2), {"foe.damage": 6, "foe.conditions": ["stun"]}),
    "wooden-arm": ((4, 4, 3), {"foe.damage": 6, "foe.coins": 3, "me.coins": 5}),
    "scythe": ((3, 3, 2, 2), {"foe.damage": 6}),
    "final-harvest": ((3, 3, 2), {"foe.damage": 8, "foe.conditions": ["silence"], "me.coins": 1}),
    "long-musket": ((6, 3, 2), {"foe.damage": 6}),
    "bottled-lightning": ((6, 3, 2, 2, 2, 2), {"foe.damage": 6, "foe.conditions": ["blind", "stun"], "me.coins": 1}),
    "kneecapper": ((3, 2, 2), {"foe.damage": 5, "foe.conditions": ["slow"]}),
    "anchor-swing": ((6, 3, 2, 2, 2, 2), {"foe.damage": 6, **FOE_OVERBOARD, "me.coins": 0}),
    "rapier": ((6, 3, 2), {"foe.damage": 6, "foe.coins": 2, "me.coins": 6}),
    "bone-saw": ((2, 1), {"foe.damage": 5, "foe.conditions": ["bleed"]}),
    "flurry-of-knives": ((6, 5, 4, 4, 4, 4), {"foe.damage": 6}),
    "whale-gun": ((3, 2), {"foe.damage": 7, "me.coins": 0}),
    "shark-tooth-club": ((3, 3, 2), {"foe.damage": 6}),
}
ATTACKS_TESTED_APART = {"magnificent-bastard", "payday", "beys-vengeance", "harpoon"}

ABILITIES = {
    "hoist-the-jolly-roger": (FRIEND, {"friend.boosts": [Boost(reroll_misses=True)], "me.coins": 0}),
    "second-wind": (FRIEND, {"friend.damage": 0, "friend.conditions": [], "me.coins": 1}),
    "wellsport-fury": (FRIEND, {"friend.boosts": [Boost(dice=2)], "me.coins": 1}),
    "over-you-go": (FOE, {**FOE_OVERBOARD, "me.coins": 1}),
    "on-your-feet": ({"zone": "f4"}, {"crew": {"f4": (4, 1)}, "me.coins": 2}),
    "threefold-curse": (FOE, {"foe.conditions": ["blind", "slow", "bleed"], "me.coins": 2}),
    "walk-home": ({"zone": "f4"}, {"enemy crew": {"f4": (0, 1)}, "me.coins": 3}),
    "letter-of-marque": ({}, {"me.boosts": [Boost(actions=2)], "me.coins": 1}),
    "with-me": ({"zone": "f4"}, {"foe.damage": 5, "crew": {"f5": (1, 0)}, "me.coins": 1}),
    "read-the-tides": ({}, {"hand": 2, "me.damage": 3, "friend.damage": 3, "me.coins": 2}),
    "born-aloft": ({}, {"me.boosts": [Boost(actions=1, steps=1, rigging=2)], "me.coins": 2}),
    "weighted-net": (FOE, {"foe.conditions": ["stun", "slow"], "me.coins": 3}),
    "breaking-wave": (
        {"zone": "f4"},
        {"foe.damage": 7, "foe.conditions": ["silence"], "foe.zone": "g4", "me.coins": 1},
    ),
}


def foe_wounds_me(brawl):
    brawl.game.attack(brawl.foe, "rapier", "e4", HIT, MISS, MISS)


def plain(cue):
    return lambda brawl: lambda: cue(brawl)


def i_fell_the_foe(brawl):
    brawl.foe.damage, brawl.foe.coins = 8, 0
    return lambda: brawl.game.attack(brawl.me, "scythe", "f4", HIT, MISS, MISS, MISS)


# Whether the foe acts, what sets the reaction off, and the outcome.
REACTIONS = {
    "affair-of-honour": (True, plain(foe_wounds_me), {"me.damage": 5, "foe.damage": 6, "me.coins": 2}),
    "drunken-sway": (
        True,
        plain(lambda brawl: brawl.game.attack(brawl.foe, "rapier", "e4", 4, 3, 3)),
        {"me.damage": 5, "me.coins": 3},
    ),
    "spare-parts": (True, foe_fells_me, {"me.coins": 1}),
    "deaths-due": (False, i_fell_the_foe, {"me.damage": 1, "foe.zone": None, "foe.damage": 0}),
    "twitchy-finger": (
        True,
        plain(lambda brawl: brawl.game.move(brawl.foe, "f3")),
        {"foe.zone": "f3", "foe.damage": 5, "me.coins": 3},
    ),
    "bone-splinters": (
        True,
        plain(foe_wounds_me),
        {"me.damage": 5, "foe.conditions": ["bleed"], "foe.damage": 5, "me.coins": 2},
    ),
    "sailors-knot": (False, plain(lambda brawl: brawl.game.rig(brawl.me, "e7", 1)), {"me.zone": "e7", "me.coins": 3}),
    "swan-dive": (True, foe_fells_me, {"me.zone": None, "me.damage": 2, "me.coins": 0}),
    "coral-hide": (True, plain(foe_wounds_me), {"me.damage": 5, "foe.damage": 5, "me.coins": 3}),
}


def test_the_tables_above_leave_out_no_skill():
    def of_kind(kind):
        return {name for name, skill in CONTENT.skills.items() if isinstance(skill, kind)}

    assert ATTACKS.keys() | ATTACKS_TESTED_APART == of_kind(Attack)
    assert (ABILITIES.keys(), REACTIONS.keys()) == (of_kind(Ability), of_kind(Reaction))


@pytest.mark.rule("RB-094")
@pytest.mark.parametrize("skill", ATTACKS)
def test_an_attack(skill):
    faces, outcome = ATTACKS[skill]
    brawl = Brawl(OWNERS[skill])

    assert brawl.changes(lambda: brawl.game.attack(brawl.me, skill, "f4", *faces)) == outcome


@pytest.mark.rule("RB-094")
@pytest.mark.parametrize("skill", [name for name in ATTACKS if getattr(CONTENT.skills[name].on_hit, "face", None)])
def test_an_attack_that_names_a_face_only_wounds_without_it(skill):
    faces = [HIT if face == 6 else face for face in ATTACKS[skill][0]]
    brawl = Brawl(OWNERS[skill])

    changes = brawl.changes(lambda: brawl.game.attack(brawl.me, skill, "f4", *faces))

    assert [name for name in changes if name.startswith("foe")] == ["foe.damage"]


@pytest.mark.rule("RB-094")
def test_payday_gives_a_deployed_friend_a_coin_even_on_a_miss():
    brawl = Brawl("mags")

    def play():
        brawl.game.attack(brawl.me, "payday", "f4", 3, 3, 3)
        assert {option["hero"] for option in brawl.game.offered(0)} == {brawl.me.id, brawl.friend.id}
        brawl.game.choose(0, "pick", hero=brawl.friend.id)

    assert brawl.changes(play) == {"friend.coins": 5}


@pytest.mark.rule("RB-094")
def test_the_beys_vengeance_deals_two_damage_a_hit_and_rerolls_a_die():
    brawl = Brawl("ivan")

    def play():
        brawl.game.attack(brawl.me, "beys-vengeance", "f4", 4, 3, 3, 4)
        brawl.game.choose(0, "reroll", die=1)

    assert brawl.changes(play) == {"foe.damage": 8, "me.coins": 1}


@pytest.mark.rule("RB-094")
@pytest.mark.parametrize(("start", "end"), [("g4", "f4"), ("f4", "f4"), ("e6", "e6"), ("d3", "d4")])
def test_the_harpoon_pulls_a_hero_closer_but_never_into_an_illegal_zone(start, end):
    brawl = Brawl("sigrid")
    brawl.foe.zone = start

    brawl.game.attack(brawl.me, "harpoon", start, 2, 1)

    assert (brawl.foe.damage, brawl.foe.zone) == (5, end)


@pytest.mark.rule("RB-094")
def test_a_push_stops_short_of_an_illegal_zone():
    brawl = Brawl("pete")
    brawl.game.hero("kestrel", "h4")

    brawl.game.attack(brawl.me, "peg-leg-kick", "f4", HIT, MISS, MISS, MISS)

    assert brawl.foe.zone == "g4"


@pytest.mark.rule("RB-094")
def test_the_scythe_gains_nothing_against_a_zone_without_a_hero():
    game = position()

    game.attack(game.active_hero("spectre", "c3"), "scythe", "c2", 4, 3, 3, 3)

    assert game.wellsport.objectives["rigging_lines"] == 1


@pytest.mark.rule("RB-094")
@pytest.mark.parametrize("skill", ABILITIES)
def test_an_ability(skill):
    pick, outcome = ABILITIES[skill]
    brawl = Brawl(OWNERS[skill])
    if CONTENT.skills[skill].target == "enemy_crew":
        brawl.game.crew(brawl.enemy, "f4", 2, 2)
    elif CONTENT.skills[skill].target in ("own_crew", "own_ground"):
        brawl.foe.zone = "g4"
        brawl.game.crew(brawl.side, "f4", 1)
        brawl.game.script_dice(*[HIT] * ("foe.damage" in outcome))

    assert brawl.changes(lambda: brawl.game.choose(brawl.me, "use", skill=skill, **brawl.pick(pick))) == outcome


# Any other skill has range 1.
RANGES = {
    **dict.fromkeys(("flaming-rum", "bottled-lightning", "harpoon"), 2),
    **dict.fromkeys(("brace-of-pistols", "long-musket", "whale-gun", "weighted-net"), 3),
    **dict.fromkeys(("hoist-the-jolly-roger", "second-wind", "wellsport-fury"), ANYWHERE),
}


@pytest.mark.rule("RB-094")
@pytest.mark.parametrize(
    "skill", [*ATTACKS, *sorted(ATTACKS_TESTED_APART), *(name for name in ABILITIES if ABILITIES[name][0])]
)
def test_a_skill_reaches_as_far_as_its_range_and_no_further(skill):
    assert reach(OWNERS[skill], CONTENT.skills[skill], skill=skill) == RANGES.get(skill, 1)


@pytest.mark.rule("RB-094")
@pytest.mark.parametrize(("zone", "asked"), [("f3", True), ("g3", False)])
def test_the_twitchy_finger_reaches_two_zones(zone, asked):
    game = position()
    game.hero("gunther", "d3", coins=1)

    game.move(game.active_hero("pale", "h3"), zone)

    assert (game.asked == [(1, "react")]) == asked


@pytest.mark.rule("RB-094")
@pytest.mark.parametrize(("zone", "asked"), [("e3", True), ("f3", False)])
def test_deaths_due_reaches_one_zone(zone, asked):
    game = position()
    game.hero("spectre", "d3", damage=1)
    game.wounded("pale", zone, hp_left=1)

    game.attack(game.active_hero("gunther", "h3"), "long-musket", zone, HIT, MISS, MISS)

    assert (game.asked == [(1, "react")]) == asked


@pytest.mark.rule("RB-094")
@pytest.mark.parametrize(("zone", "offered"), [("f4", True), ("f5", True), ("f3", False)])
def test_only_a_hero_at_a_rail_or_on_a_gangplank_can_be_thrown_overboard(zone, offered):
    game = position()
    pete = game.active_hero("pete", "f4" if zone != "f4" else "e4", coins=3)
    game.hero("tom", zone)

    assert ("use" in game.verbs(pete)) == offered


@pytest.mark.rule("RB-094")
@pytest.mark.parametrize("skill", REACTIONS)
def test_a_reaction(skill):
    foe_acts, arrange, outcome = REACTIONS[skill]
    brawl = Brawl(OWNERS[skill], foe_acts=foe_acts)
    set_off = arrange(brawl)

    def play():
        set_off()
        brawl.game.choose(brawl.me, "react", skill=skill)

    assert brawl.changes(play) == outcome


@pytest.mark.rule("RB-096")
def test_pale_has_ten_hp_and_a_free_blade_that_keeps_its_six_for_a_hero():
    game = position()
    pale = game.active_hero("pale", "c6")
    game.crew(DEVILS, "c7", 2)
    porter = game.hero("porter", "c7")
    game.hero("tom", "e6")
    assert game.view()["sides"][WELLSPORT]["heroes"][0]["hp"] == 10
    assert [(option["zone"], option["cost"]) for option in game.offered(0, skill="quicksilver-blade")] == [("c7", 0)]

    game.attack(pale, "quicksilver-blade", "c7", 6, 4, 4, 3)

    assert (game.crew_of(DEVILS), porter.damage, porter.conditions) == ({}, 1, ["silence"])


@pytest.mark.rule("RB-096")
def test_a_six_that_falls_on_crew_silences_nobody():
    game = position()
    pale = game.active_hero("pale", "c6")
    game.crew(DEVILS, "c7", 2)
    porter = game.hero("porter", "c7")

    game.attack(pale, "quicksilver-blade", "c7", 6, 6, MISS, MISS)

    assert porter.conditions == []


@pytest.mark.rule("RB-097")
@pytest.mark.parametrize(("purse", "offers"), [(2, [0, 1, 2]), (8, [0, 1, 2, 3])])
def test_the_magnificent_bastard_buys_up_to_three_dice_before_the_roll(purse, offers):
    game = position()
    pale = game.active_hero("pale", "c7", coins=purse)
    game.hero("tom", "e7")
    assert game.zones(pale, "attack", skill="magnificent-bastard") == {"c8"}

    game.attack(pale, "magnificent-bastard", "c8")
    assert [(option["coins"], option["dice"]) for option in game.offered(pale)] == [(n, 2 + n) for n in offers]
    game.script_dice(2, 2, 2, 1)
    game.choose(pale, "buy", coins=2)

    assert (pale.coins, game.devils.objectives["rigging_lines"]) == (purse - 2, 3)


@pytest.mark.rule("RB-098")
def test_the_jolly_roger_rerolls_each_miss_of_the_named_hero_once_until_the_turn_ends():
    game = position(until="gun")
    pale, bart = game.active_hero("pale", "c7", coins=8), game.hero("bart", "i7")
    assert {option["hero"] for option in game.offered(pale, "use")} == {pale.id, bart.id}

    game.choose(pale, "use", hero=bart.id)
    game.choose(pale, "use", hero=bart.id)
    game.attack(pale, "quicksilver-blade", "c8", MISS, MISS, MISS, MISS)
    for _ in range(2):
        game.attack(bart, "brace-of-pistols", "i8", HIT, MISS, MISS, HIT, MISS)
    game.choose(bart, "end")

    assert (pale.coins, game.devils.objectives["wheel"]) == (0, 4)
    assert game.paused and bart.boosts == []


@pytest.mark.rule("RB-098")
def test_a_hit_that_is_rerolled_into_a_miss_still_has_the_jolly_rogers_reroll():
    game = position()
    game.trophies(WELLSPORT, "main_mast")
    pale = game.active_hero("pale", "d6", boosts=[Boost(reroll_misses=True)])
    porter = game.hero("porter", "d7")

    game.attack(pale, "quicksilver-blade", "d7", HIT, HIT, HIT, MISS, MISS)
    game.script_dice(MISS, 6)
    game.choose(pale, "reroll", die=0)

    assert (porter.damage, porter.conditions) == (3, ["silence"])


@pytest.mark.rule("RB-094")
@pytest.mark.parametrize(
    ("skill", "dice", "step"),
    [("belaying-pin", 3, 4), ("kneecapper", 3, 6), ("anchor-swing", 5, 4), ("shark-tooth-club", 2, 3)],
)
def test_a_brute_gains_a_die_for_each_full_step_of_his_damage(skill, dice, step):
    def dice_at(damage):
        game = position()
        brute = game.active_hero(OWNERS[skill], "c7", side=WELLSPORT, coins=4, damage=damage)
        return game.offered(brute, skill=skill)[0]["dice"]

    assert [dice_at(damage) for damage in (step - 1, step, 2 * step - 1, 2 * step)] == [
        dice,
        dice + 1,
        dice + 1,
        dice + 2,
    ]


@pytest.mark.rule("RB-096")
def test_the_blade_rolls_four_dice_and_silences_on_no_other_face():
    game = position()
    pale, porter = game.active_hero("pale", "d6"), game.hero("porter", "d7")

    game.attack(pale, "quicksilver-blade", "d7", 3, 4, 5, 5)

    assert (porter.damage, porter.conditions) == (3, [])


@pytest.mark.rule("RB-097")
@pytest.mark.parametrize("bought", [0, 3])
def test_the_magnificent_bastard_costs_only_the_dice_bought_and_they_last_one_attack(bought):
    game = position()
    pale = game.active_hero("pale", "c7", coins=3)

    game.attack(pale, "magnificent-bastard", "c8", *[2] * (2 + bought))
    game.choose(pale, "buy", coins=bought)

    assert (pale.coins, game.devils.objectives["rigging_lines"]) == (3 - bought, 2 + bought)
    assert game.offered(pale, skill="magnificent-bastard")[0]["dice"] == 2


@pytest.mark.rule("RB-098")
def test_pale_may_hoist_the_jolly_roger_for_himself_with_his_last_four_coins():
    game = position()
    pale = game.active_hero("pale", "c7", coins=4)
    game.hero("tom", "k7")

    game.choose(pale, "use")
    game.attack(pale, "quicksilver-blade", "c8", HIT, MISS, 2, 3, HIT, HIT, MISS)

    assert (pale.coins, game.actions_left(), game.devils.objectives["rigging_lines"]) == (0, 1, 3)


@pytest.mark.rule("RB-096")
@pytest.mark.parametrize("sixes", [2, 4])
def test_enough_sixes_silence_two_heroes(sixes):
    game = position()
    pale = game.active_hero("pale", "d6")
    albrecht, porter = game.hero("albrecht", "d7"), game.hero("porter", "d7")

    game.attack(pale, "quicksilver-blade", "d7", *[6] * sixes, *[MISS] * (4 - sixes))
    game.choose(pale, "share", hits=[sixes - 1, 1])

    assert (albrecht.conditions, porter.conditions, game.asked) == (["silence"], ["silence"], [(0, "act")])


@pytest.mark.rule("RB-001", "RB-094")
def test_albrecht_raises_no_seventh_bosun():
    game = position()
    albrecht = game.active_hero("albrecht", "c9", coins=2)
    game.crew(DEVILS, "i7", 0, 6)

    game.choose(albrecht, "use", skill="on-your-feet")

    assert game.crew_of(DEVILS) == {"i7": (0, 6), "c9": (3, 0)}
