"""Melee, ranged and unarmed attacks, and the hands that make them."""

import pytest

from app.games.skull_tales.adventure.state import Boon
from tests.games.skull_tales.plain import pirate, plain
from tests.games.skull_tales.position import always, position, text


@pytest.mark.rule("ST-063")
def test_a_melee_attack_costs_2_and_each_side_rolls_its_melee_against_the_others_agility():
    game = position()
    dog = game.pirate("sea_dog", "0,0", hands=("axe", None), sheet={"skills": []})
    near, far = game.enemy("1,1", agi=2, melee={"dice": 4}), game.enemy("0,2")
    assert not game.offered(dog, "attack", target=far.id, mode="melee")

    game.attack(dog, near, 2, 3, 3, 1, 2, 3, 4, mode="melee")

    attack, defence = game.told("roll")
    assert (attack["dice"], attack["difficulty"], attack["successes"]) == (3, 2, 2)
    assert (defence["dice"], defence["difficulty"], defence["successes"]) == (4, 3, 1)
    assert (near.damage, game.turn.ap) == (2, 4)


@pytest.mark.rule("ST-063")
def test_a_melee_weapon_must_be_in_hand_or_worn():
    game = position()
    packed = game.pirate("surgeon", "0,0", hands=(None, None))
    worn = game.pirate("vigilante", "2,0", hands=(None, None), cards=["boot_knife"])
    game.enemy("1,0")

    assert [option["mode"] for option in game.offered(packed, "attack")] == ["unarmed"]
    game.end_turn(packed)
    assert [option["arm"] for option in game.offered(worn, "attack")] == [game.card(worn, "boot_knife").id]


@pytest.mark.rule("ST-064")
@pytest.mark.parametrize(
    ("attack", "defence", "damage"),
    [
        pytest.param((3, 4, 5), (4, 1), 4, id="a success cancels one hit"),
        pytest.param((6, 1, 1), (4, 5), 3, id="successes do not cancel a critical"),
        pytest.param((6, 3, 1), (6, 1), 2, id="a critical cancels a critical"),
        pytest.param((6, 3, 4), (6, 6), 2, id="a spare critical cancels a hit"),
        pytest.param((1, 1, 1), (6, 6), 0, id="the defender deals nothing"),
    ],
)
def test_the_defence_cancels_hits_and_only_a_critical_cancels_a_critical(attack, defence, damage):
    game = position()
    surgeon = game.pirate("surgeon", "0,0")
    thug = game.enemy("1,0")

    game.attack(surgeon, thug, *attack, *defence)

    assert (thug.damage, surgeon.damage) == (damage, 0)


@pytest.mark.rule("ST-065")
def test_a_pirate_with_no_melee_weapon_ready_defends_with_one_die_and_an_ally_with_its_melee():
    game = position()
    game.pirate("sea_dog", "0,0", hands=("pistol", None))
    game.pirate("surgeon", "0,3")
    game.ally("freedman", "0,6")
    for square in ("1,0", "1,3", "1,6"):
        game.enemy(square, melee={"dice": 1}, behaviour=always())
    game.enemies_phase()
    game.script_dice(*[1] * 10)

    defences = {roll["figure"]: roll["dice"] for roll in game.told("roll") if roll["for"] == "defence"}
    assert defences == {"pirate-0": 1, "pirate-1": 3, "ally-freedman": 3}


def _modifiers(game):
    return [roll["modifier"] for roll in game.told("roll") if roll["for"] != "defence"]


def _misses(game, pirate, enemy, **params):
    if "weapon" in params:
        params["arm"] = game.card(pirate, params.pop("weapon")).id
    (option,) = game.offered(pirate, "attack", target=enemy.id, **params)
    game.attack(pirate, enemy, *[1] * (option["dice"] + (option["defence"] or {"dice": 0})["dice"]), **params)


@pytest.mark.rule("ST-066")
def test_a_shot_rolls_ranged_against_agility_with_no_defence():
    game = position()
    dog = game.pirate("sea_dog", "0,0", hands=("pistol", None))
    thug = game.enemy("2,0", agi=3)

    game.attack(dog, thug, 3, 4, 6)

    assert (thug.damage, len(game.told("roll"))) == (2 + 2 + 1, 1)


@pytest.mark.rule("ST-067")
def test_a_shot_needs_a_weapon_in_hand_and_a_distant_target_in_range_and_sight_even_when_engaged():
    game = position(".#... ..... ..... ..... .....")
    dog = game.pirate("sea_dog", "0,0", hands=("pistol", None))
    game.enemy("1,1")
    in_range = game.enemy("0,3")
    game.enemy("4,4")
    game.enemy("3,0")

    assert [option["target"] for option in game.offered(dog, "attack", mode="ranged")] == [in_range.id]
    assert game.barred(dog, "attack") == ["out_of_range", "no_sight"]

    game.choose(dog, "equip")
    game.choose(dog, "grip", strong="none", weak="none")
    assert not game.offered(dog, "attack", mode="ranged")


@pytest.mark.rule("ST-067")
@pytest.mark.parametrize(
    "help_", [{"skills": ["point_blank"], "hands": ("pistol", None)}, {"hands": ("blunderbuss",) * 2}]
)
def test_a_skill_or_a_card_may_allow_a_shot_at_an_adjacent_enemy(help_):
    game = position()
    dog = game.pirate("sea_dog", "0,0", **help_)

    assert game.offered(dog, "attack", target=game.enemy("1,0").id, mode="ranged")


@pytest.mark.rule("ST-068")
@pytest.mark.parametrize(("weapon", "shots"), [("pistol", 1), ("double_pistol", 2), ("slingshot", 3)])
def test_a_firearm_is_unloaded_by_firing_even_a_miss_and_other_weapons_are_not(weapon, shots):
    game = position()
    dog = game.pirate("sea_dog", "0,0", hands=(weapon, None), sheet={"ap": 6})
    thug = game.enemy("2,0")

    while game.offered(dog, "attack"):
        _misses(game, dog, thug)

    assert len(game.told("attack")) == shots


@pytest.mark.rule("ST-069")
def test_reload_costs_3_and_loads_one_firearm_in_hand_or_not():
    game = position()
    dog = game.pirate("sea_dog", "0,0", hands=("pistol", None), cards=["musket"], sheet={"ap": 6})
    game.enemy("1,0", prone=True)
    pistol, musket = game.card(dog, "pistol"), game.card(dog, "musket")
    pistol.fired = musket.fired = 1

    game.choose(dog, "reload", kind="musket")

    assert (pistol.fired, musket.fired, game.turn.ap) == (1, 0, 3)


@pytest.mark.rule("ST-069")
def test_reload_is_illegal_beside_an_alert_enemy():
    game = position()
    dog = game.pirate("sea_dog", "0,0")
    game.card(dog, "pistol").fired = 1
    game.enemy("1,1")

    assert (game.offered(dog, "reload"), game.barred(dog, "reload")) == ([], ["threatened"])


@pytest.mark.rule("ST-070")
@pytest.mark.parametrize(("dice", "damage"), [((5, 1), 2), ((1, 1), 0)])
def test_a_thrown_weapon_reaches_as_far_as_strength_and_lands_on_the_targets_square(dice, damage):
    game = position()
    dog = game.pirate("sea_dog", "0,0", hands=("axe", None), sheet={"str": 4, "ranged": 2})
    thug, beyond = game.enemy("4,0"), game.enemy("0,5")
    assert not game.offered(dog, "attack", target=beyond.id)

    game.attack(dog, thug, *dice)

    assert [(item.card.kind, item.square) for item in game.adventure.ground] == [("axe", "4,0")]
    assert (thug.damage, dog.hands, game.kinds(dog)) == (damage, {}, ["pistol"])


@pytest.mark.rule("ST-071")
def test_the_grenade_targets_a_square_and_leaves_no_corpse_but_one_that_carries_an_objective():
    game = position()
    game.chapter(
        objectives={"papers": {"name": text("Papers"), "kind": "object", "card": "sloop_papers"}},
        foes={"courier": {"name": text("Courier"), "like": "thug", "carries": "papers"}},
    )
    gunner = game.pirate("gunner", "0,0", hands=("grenade", None), sheet={"ranged": 4})
    friend = game.pirate("assassin", "4,1")
    game.enemy("3,1", life=2)
    courier, outside = game.enemy("4,0", foe="courier"), game.enemy("5,0")
    game.script_dice(3, 3, 5, 1)

    game.choose(gunner, "bombard", square="3,0")

    assert game.adventure.enemies == [outside] and outside.damage == 0
    assert [corpse.id for corpse in game.adventure.corpses] == [courier.id]
    assert (gunner.prestige, friend.damage) == (2, 1)


@pytest.mark.rule("ST-081")
@pytest.mark.parametrize(
    ("dice", "stunned", "damage"),
    [((3, 3, 1, 1, 4, 1), True, 0), ((3, 1, 1, 1, 4, 1), False, 0), ((6, 6, 6, 3, 6, 1), True, 2)],
)
def test_bare_hands_roll_strength_and_stun_and_only_criticals_deal_damage(dice, stunned, damage):
    game = position()
    dog = game.pirate("sea_dog", "0,0", hands=("pistol", None), sheet={"str": 4})
    thug = game.enemy("1,0")

    game.attack(dog, thug, *dice, mode="unarmed")

    assert [(roll["dice"], roll["difficulty"]) for roll in game.told("roll")] == [(4, 2), (2, 3)]
    assert (bool(thug.stunned), thug.damage) == (stunned, damage)


@pytest.mark.rule("ST-081")
def test_a_pirate_with_a_melee_weapon_ready_cannot_attack_unarmed():
    game = position()
    dog = game.pirate("sea_dog", "0,0", hands=(None, "axe"))
    game.enemy("1,0")

    assert not game.offered(dog, "attack", mode="unarmed")


@pytest.mark.rule("ST-082")
def test_the_weak_hand_attacks_at_minus_1_and_a_worn_weapon_does_not():
    game = position()
    dog = game.pirate("sea_dog", "0,0", hands=("sword", "axe"), cards=["boot_knife"])
    game.enemy("1,0")

    modifiers = {option["weapon"].key: option["modifier"] for option in game.offered(dog, "attack")}
    assert modifiers == {"card.sword": 0, "card.axe": -1, "card.boot_knife": 0}


@pytest.mark.rule("ST-082")
@pytest.mark.parametrize(
    ("hands", "worn", "modifier"),
    [
        (("pistol", "axe"), [], -1),
        (("pistol", "axe"), ["boot_knife"], 0),
        (("sword", "axe"), [], 0),
        (("cutlass", "axe"), [], 1),
    ],
)
def test_a_defender_uses_its_best_weapon(hands, worn, modifier):
    game = position()
    game.pirate("sea_dog", "0,0", hands=hands, cards=worn)
    game.enemy("1,0")
    game.enemies_phase()
    game.script_dice(*[1] * 5)

    assert game.told("roll")[1]["modifier"] == modifier


@pytest.mark.rule("ST-083")
@pytest.mark.parametrize(
    ("weapons", "modifiers"),
    [
        (["sword"] * 3, [0, -1, -1]),
        (["axe"] * 3, [-1, -2, -2]),
        (["boot_knife"] * 3, [0, -1, -1]),
        (["sword", "axe", "sword"], [0, -1, 0]),
    ],
)
def test_attacking_again_with_the_same_hand_costs_the_usual_2_and_is_at_minus_1(weapons, modifiers):
    game = position()
    dog = game.pirate("sea_dog", "0,0", hands=("sword", "axe"), cards=["boot_knife"], sheet={"ap": 7})
    thugs = [game.enemy(square) for square in ("1,0", "0,1", "1,1")]

    for weapon, thug in zip(weapons, thugs, strict=True):
        _misses(game, dog, thug, weapon=weapon)

    assert (_modifiers(game), game.turn.ap) == (modifiers, 1)


@pytest.mark.rule("ST-083")
def test_any_other_action_between_two_attacks_avoids_the_penalty():
    game = position()
    surgeon = game.pirate("surgeon", "0,0")
    thug = game.enemy("1,0")

    _misses(game, surgeon, thug)
    game.choose(surgeon, "insult")
    _misses(game, surgeon, thug)

    assert _modifiers(game) == [0, 0]


@pytest.mark.rule("ST-084")
@pytest.mark.parametrize(
    ("fields", "modifiers"),
    [
        ({"hands": ("boarding_pike",) * 2}, [0, 0]),
        ({"hands": (None, None)}, [0, 0]),
        ({"hands": (None, None), "injuries": ["left_hand"]}, [0, -1]),
    ],
)
def test_two_handed_weapons_and_two_fists_suffer_no_penalty(fields, modifiers):
    game = position()
    dog = game.pirate("sea_dog", "0,0", **fields)
    thug = game.enemy("1,0")

    _misses(game, dog, thug)
    _misses(game, dog, thug)

    assert _modifiers(game) == modifiers


@pytest.mark.rule("ST-085")
@pytest.mark.parametrize(("dice", "damage"), [((5, 5, 6, 2), 2), ((5, 1, 1, 6), 6), ((1, 1, 1), 0)])
def test_one_die_replaces_all_the_damage_of_a_successful_attack(dice, damage):
    game = position()
    dog = game.pirate("sea_dog", "0,0", hands=("blunderbuss",) * 2)
    thug = game.enemy("2,0")

    game.attack(dog, thug, *dice)

    assert thug.damage == damage and not game.dice.script


@pytest.mark.rule("ST-086")
def test_an_enemy_at_full_damage_becomes_a_face_down_corpse_and_the_last_blow_earns_its_prestige():
    game = position()
    first, last = game.pirate("surgeon", "0,0"), game.pirate("sea_dog", "2,0", sheet={"skills": []})
    thug = game.enemy("1,0", life=6, prestige=3)

    game.attack(first, thug, 5, 5, 1, 1, 1)
    game.end_turn(first)
    game.attack(last, thug, 5, 1, 1, 1, 1)

    assert (game.adventure.enemies, first.prestige, last.prestige) == ([], 0, 3)
    assert game.view(0, 1)["adventure"]["corpses"] == [
        {"id": thug.id, "type": "thug", "square": "1,0", "immortal": False, "story": False}
    ]
    assert len(game.adventure.corpse_pool) == 9


@pytest.mark.rule("ST-086")
def test_with_all_ten_markers_in_use_a_defeated_enemy_leaves_no_corpse():
    game = position()
    surgeon = game.pirate("surgeon", "0,0")
    for x, face in enumerate(game.content.box.corpses):
        game.corpse(f"{x},9", face)

    game.attack(surgeon, game.enemy("1,0", life=1), 5, 5, 5, 1, 1)

    assert (len(game.adventure.corpses), surgeon.prestige, game.told("defeated")[0]["corpse"]) == (10, 1, False)


def _armed_with(game, weapon, **card):
    game.define("cards", "relic", deck="equipment", hands=1, weapon={"family": "pistol"} | weapon, **card)
    return pirate(game, "0,0", hands=("relic", None))


@pytest.mark.rule("ST-015")
def test_a_critical_that_defeats_its_target_still_stuns_those_around_it():
    game = plain()
    stun = [{"do": "inflict", "who": "around_target", "state": "stunned"}]
    hero = _armed_with(game, {"ranged": 2, "range": 4, "critical": "extra", "on_critical": stun})
    target, beside, apart = game.enemy("3,0", damage=8), game.enemy("4,1"), game.enemy("5,0")

    game.attack(hero, target, 6)

    assert (game.adventure.enemies, bool(beside.stunned), bool(apart.stunned)) == ([beside, apart], True, False)


@pytest.mark.rule("ST-015")
@pytest.mark.parametrize(("damage", "kind"), [(7, "act"), (6, "critical")])
def test_an_optional_critical_is_not_asked_about_a_target_that_falls_either_way(damage, kind):
    game = plain()
    stun = [{"do": "inflict", "who": "target", "state": "stunned"}]
    hero = _armed_with(game, {"ranged": 2, "range": 4, "critical": "optional", "on_critical": stun})

    game.attack(hero, game.enemy("3,0", damage=damage), 6)

    assert game.asked == [(0, kind)]


@pytest.mark.rule("ST-070")
def test_a_thrown_weapon_sets_off_its_power_on_a_hit():
    game = plain()
    on_hit = [{"when": "hit", "effects": [{"do": "gain", "what": "coins"}]}]
    hero = _armed_with(game, {"ranged": 1, "thrown": True}, powers=on_hit)

    game.attack(hero, game.enemy("3,0"), 5)

    assert (hero.coins, game.card(hero, "relic")) == (1, None)


@pytest.mark.rule("ST-076", "ST-077")
def test_a_clear_shot_that_lasts_for_one_attack_spares_the_friend_in_its_way():
    game = plain("......")
    hero = _armed_with(game, {"ranged": 2, "range": 5})
    hero.boons = [Boon("card.relic", "attack", knacks=("clear_shot",))]
    friend = pirate(game, "2,0")

    game.attack(hero, game.enemy("4,0"), 1)

    assert (friend.damage, hero.boons) == (0, [])
