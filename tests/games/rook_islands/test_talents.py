import pytest

from app.games.rook_islands.mission.set_up import new_hero
from app.games.rook_islands.mission.state import Boon
from tests.games.rook_islands.position import HIT, MISS, NO_SHIELD, SHIELD, WORDINGS, arena, at, where

either = pytest.mark.parametrize("mad", [False, True])


def gifted(talent, *weapons, mad=False, friends=(), **arguments):
    game = arena((0, 0), *friends, **arguments)
    jason = game.heroes[0]
    game.teach(jason, *talent.split(), madness=10 if mad else 9)
    if weapons:
        game.arm(jason, *weapons)
    return game, jason


def test_the_talents_stand_in_their_trees():
    talents = arena().content.talents
    assert [(card.tree, card.level) for card in talents.values()] == [
        (tree, level) for tree in ("heron", "shark", "spider") for level in (1, 2, 3) for _ in range(3)
    ]


@pytest.mark.rule("RI-094")
@pytest.mark.parametrize(("banked", "collected", "damage"), [(9, 5, 2), (10, 0, 3)])
def test_a_10_plus_effect_needs_10_banked_madness(banked, collected, damage):
    game, jason = gifted("expert-archer", "longbow")
    jason.madness, jason.haul.madness = banked, collected
    goat = game.unit("goat", (3, 0))
    game.attack(jason, "longbow", goat, HIT)
    assert (goat.hp, game.rolls()) == (5 - damage, ["yellow"])


@pytest.mark.rule("RI-095")
def test_overdose_adds_1_hp_and_1_mp_to_potions_only():
    game, jason = gifted("overdose")
    jason.hp = 1
    game.use(jason, "medicine")
    assert (jason.hp, jason.mp) == (5, 5)
    game.end_turn()
    game.use(jason, "mine", (1, 0))
    assert (jason.hp, jason.mp) == (5, 4)


@pytest.mark.rule("RI-096")
@pytest.mark.parametrize("face", [HIT, MISS])
def test_lucky_bullet_hits_through_cover_once_and_the_die_only_decides_the_effects(face):
    game, jason = gifted("lucky-bullet", "bow", cells={(2, 0): "o"})
    goat = game.unit("goat", (3, 0), hp=9)
    game.choose(jason, "switch", name="lucky_bullet")
    assert game.shot(jason, "bow", goat).odds == 1
    game.attack(jason, "bow", goat, face)
    assert (goat.hp, goat.bleeding) == (9 - game.content.weapons["bow"].damage, face == HIT)
    assert [(told["purpose"], told["success"]) for told in game.told("sure") + game.told("roll")] == [
        ("attack", True),
        ("on_hit", face == HIT),
    ]
    game.end_turn()
    assert not game.offered(jason, "switch") and game.shot(jason, "bow", goat).odds < 0.5


@pytest.mark.rule("RI-097")
@either
def test_quick_trigger_fires_a_pistol_again_two_steps_down(mad):
    game, jason = gifted("quick-trigger", "pistol", "pistol", mad=mad, friends=[(3, -1)])
    target, weak, far = game.unit("dummy", (2, 0)), game.unit("goat", (3, 0)), game.unit("goat", (4, 0), hp=9)
    first, second = jason.kit.hands
    game.do(jason, "attack", [HIT], weapon=first.id, target=target.id)
    game.attack(jason, "pistol", target, MISS)
    assert (game.rolls(), first.rounds) == (["yellow", "red"], 2)
    assert (target.hp, weak.hp, far.hp, game.heroes[1].hp) == (3, 5, 9, 5 if mad else 7)

    game.do(jason, "attack", [MISS], weapon=second.id, target=target.id)
    assert (0, "act") in game.asked
    game.end_turn()
    game.do(jason, "attack", [MISS], weapon=second.id, target=target.id)
    assert game.asked == [(0, "quick_trigger")]


@pytest.mark.rule("RI-097")
def test_quick_trigger_is_for_pistols_and_a_stray_bullet_spares_the_shooter():
    game, jason = gifted("quick-trigger", "smg", "pistol", mad=True)
    target, far = game.unit("dummy", (1, 0)), game.unit("goat", (5, 0))
    game.attack(jason, "smg", target, MISS)
    game.attack(jason, "pistol", target, MISS)
    game.attack(jason, "pistol", target, MISS)
    assert (jason.hp, target.hp, far.hp) == (7, 5, 3)


@pytest.mark.rule("RI-098", "RI-104", "RI-106")
@pytest.mark.parametrize(
    ("talent", "more"), [("marathoner", (0, 1, 2)), ("training", (1, 0, 2)), ("first-aid", (0, 0, 4))]
)
def test_talents_that_count_from_the_set_up(talent, more):
    game = arena((0, 0))
    sheet, card = game.state.sheets[0], game.content.characters["jason"]
    sheet.talents = [talent]
    game.heroes[0] = jason = game.put(new_hero(game.content, sheet), (0, 0), status="standing")
    game.end_turn()
    assert (jason.hp - card.hp, jason.mp - card.mp, jason.bandages) == more


@pytest.mark.rule("RI-099")
@pytest.mark.parametrize(("neighbours", "mad", "rounds"), [(0, False, 1), (2, False, 2), (2, True, 3)])
def test_spread_the_love_saves_a_round_and_may_buy_damage(neighbours, mad, rounds):
    game, jason = gifted("spread-the-love", "smg", mad=mad)
    target, *others = (game.unit("goat", spot) for spot in [(3, 0), (4, 0), (3, 1)][: neighbours + 1])
    assert bool(game.offered(jason, "switch", name="overload")) == mad
    if mad:
        game.choose(jason, "switch")
    game.attack(jason, "smg", target, HIT, mode="spread")
    assert (jason.kit.hands[0].rounds, target.hp, [each.hp for each in others]) == (
        5 - rounds,
        3 - mad,
        [3] * neighbours,
    )


@pytest.mark.rule("RI-100")
@either
def test_human_turret_keeps_the_base_die_for_the_first_extra_target(mad):
    game, jason = gifted("human-turret", "rifle", mad=mad)
    foes = [game.unit("goat", (q, 0)) for q in (3, 4, 5)]
    if mad:
        game.choose(jason, "switch", name="overload")
    for foe in foes:
        game.attack(jason, "rifle", foe, HIT, mode="full_auto")
    assert (game.rolls(), jason.kit.hands[0].rounds) == (["yellow", "yellow", "orange"], 3 - mad)
    assert [foe.hp for foe in foes] == [3 - mad, 3, 3]


@pytest.mark.rule("RI-101")
@either
def test_may_i_fires_the_victims_gun_at_the_nearest_enemy(mad):
    game, jason = gifted("may-i", mad=mad)
    game.unit("sentry", (1, 0), hp=1)
    goat, three, _ = game.unit("goat", (0, 2)), game.unit("dummy", (-3, 0)), game.unit("dummy", (0, -4))
    game.do(jason, "takedown", [HIT])
    assert {option["target"] for option in game.offered(jason, "attack")} == ({goat.id, three.id} if mad else {goat.id})
    assert game.offered(jason, "pass")
    game.attack(jason, "pistol", goat, HIT)
    assert goat.hp == 3 and game.asked == [(0, "act")] and game.offered(jason, "swap")


@pytest.mark.rule("RI-101")
@pytest.mark.parametrize(("victim", "face"), [("dummy", HIT), ("sentry", MISS)])
def test_may_i_needs_a_success_and_a_gun(victim, face):
    game, jason = gifted("may-i")
    game.unit(victim, (1, 0), hp=1)
    game.unit("goat", (0, 2))
    game.do(jason, "takedown", [face])
    assert game.asked == [(0, "act")]


@pytest.mark.rule("RI-102")
@pytest.mark.parametrize(
    ("talent", "dice"),
    [("training", [None, None, "orange", "orange"]), ("steady-aim", [None, "orange", "orange", "yellow"])],
)
def test_steady_aim_shifts_a_sniper_rifles_thresholds_by_1(talent, dice):
    game, jason = gifted(talent, "sniper")
    shots = [game.shot(jason, "sniper", foe) for foe in [game.unit("goat", (q, 0)) for q in (1, 2, 3, 4)]]
    assert [shot and shot["die"] for shot in shots] == dice


@pytest.mark.rule("RI-102")
def test_steady_aim_does_nothing_for_other_weapons():
    game, jason = gifted("steady-aim", "m133")
    assert game.shot(jason, "m133", game.unit("goat", (4, 0)))["die"] == "orange"


@pytest.mark.rule("RI-103")
@pytest.mark.parametrize(
    ("weapon", "mad", "shots", "cost"),
    [("heavy", False, 1, 0), ("heavy", False, 3, 2), ("heavy", True, 4, 3), ("rifle", True, 3, 2)],
)
def test_mobile_shooter_saves_1_mp_in_all_and_may_add_a_target(weapon, mad, shots, cost):
    game, jason = gifted("mobile-shooter", weapon, mad=mad)
    foes = [game.unit("goat", (q, 0)) for q in (2, 3, 4, 5)] + [game.unit("pup", (6, 0))]
    for foe in foes[:shots]:
        game.attack(jason, weapon, foe, MISS, mode="full_auto" if shots > 1 else "single")
    assert (jason.mp, game.asked) == (4 - cost, [(0, "act")])


@pytest.mark.rule("RI-105")
@either
def test_sweet_spot_hits_without_a_roll_for_double_or_triple_damage(mad):
    game, jason = gifted("sweet-spot knife-artist", "machete", "pistol", mad=mad)
    jason.boons += [Boon("talent.blood-rage", {"melee_damage": 1}), Boon("gear.deadly-hunter", {"animal_damage": 1})]
    goat = game.unit("goat", (1, 0), hp=30)
    game.choose(jason, "switch", name="sweet_spot")
    game.choose(jason, "switch", name="double_strike")
    game.attack(jason, "pistol", goat, MISS)
    game.attack(jason, "machete", goat, *[] if mad else [MISS])
    assert (30 - goat.hp, jason.block_next) == (2 * 3 + 1 if mad else 2 * 2 + 1 + 1, mad)
    game.end_turn()
    assert not game.offered(jason, "switch", name="sweet_spot")


@pytest.mark.rule("RI-107")
def test_double_impulse_regains_a_spent_impulse_once():
    game, jason = gifted("double-impulse")
    assert not game.offered(jason, "talent")
    game.choose(jason, "impulse")
    game.choose(jason, "talent")
    game.choose(jason, "impulse")
    game.end_turn()
    assert not {"impulse", "talent"} & game.verbs(jason)


@pytest.mark.rule("RI-108")
@either
def test_exterminator_takes_down_animals_which_strike_back_at_a_failure(mad):
    game, jason = gifted("exterminator", mad=mad)
    goat, pup = game.unit("goat", (1, 0), hp=1), game.unit("pup", (0, 1), hp=1)
    game.unit("ghost", (-1, 0), hp=1)
    assert {option["target"] for option in game.offered(jason, "takedown")} == {goat.id, pup.id}
    game.do(jason, "takedown", [MISS] if mad else [MISS, HIT], target=goat.id)
    game.end_turn()
    game.do(jason, "takedown", [HIT], target=pup.id)
    assert (jason.hp, pup.status, jason.haul.madness) == (7 if mad else 5, "gone", 0)


@pytest.mark.rule("RI-109")
def test_field_medics_own_bandages_heal_3():
    game, jason = gifted("field-medic", friends=[(1, 0)])
    daisy = game.heroes[1]
    jason.hp = daisy.hp = 1
    game.choose(jason, "bandage", target="daisy")
    game.choose(daisy, "bandage", target="jason")
    assert (daisy.hp, jason.hp) == (4, 3)


@pytest.mark.rule("RI-110")
def test_second_wind_comes_before_the_defeat_once_and_gives_no_action_back():
    game, jason = gifted("second-wind", cells={(1, 0): "m", (2, 0): "m"})
    jason.hp = 1
    game.choose(jason, "bandage")
    game.move(jason, (1, 0))
    assert game.outcome is None and game.asked == [(0, "second_wind")]
    game.choose(jason, "yes")
    assert (jason.status, jason.hp, game.barred(jason, action="bandage")) == ("standing", 3, "barred.spent")
    game.move(jason, (2, 0))
    assert game.outcome.reason == "all_down"


@pytest.mark.rule("RI-110")
def test_second_wind_can_wait_for_a_later_turn_but_needs_a_body():
    game, jason = gifted("second-wind", friends=[(-3, 0)], cells={(1, 0): "m", (2, 0): "="})
    jason.hp = 1
    game.move(jason, (1, 0))
    game.choose(jason, "no")
    game.end_turn()
    assert game.asked == [(1, "act")]
    game.choose(jason, "second_wind")
    assert (jason.hp, game.asked) == (3, [(0, "act"), (1, "act")])

    jason.spent = []
    game.move(jason, (2, 0), HIT)
    assert (jason.status, game.offered(jason)) == ("gone", [])


@pytest.mark.rule("RI-111")
@either
def test_steel_abs_may_cancel_one_melee_hit_each_enemy_turn(mad):
    game, jason = gifted("steel-abs", mad=mad)
    first, _ = game.unit("thug", (1, 0)), game.unit("thug", (-1, 0))
    game.unit("gunman", (0, 4), base_mp=0)
    game.put(jason, hp=20)
    game.end_turn(HIT, SHIELD, HIT, HIT)
    assert (jason.hp, first.hp) == (16, 5 - mad)
    game.end_turn(MISS, MISS, HIT)
    game.end_turn(HIT, NO_SHIELD, MISS, MISS)
    assert (jason.hp, first.hp) == (12, 5 - mad)


@pytest.mark.rule("RI-111")
def test_steel_abs_is_for_the_enemy_turn_only_and_may_be_kept_for_a_later_hit():
    game, jason = gifted("steel-abs")
    game.set(0, "steel_abs", "ask")
    game.unit("thug", (1, 0))
    game.unit("thug", (-2, 0))
    game.move(jason, (-1, 0), HIT, verb="rush")
    game.end_turn(HIT)
    game.do(jason, "no", [HIT])
    game.do(jason, "yes", [SHIELD])
    assert jason.hp == 3


@pytest.mark.rule("RI-112")
@pytest.mark.parametrize(("hp", "mad", "mp", "damage"), [(4, True, 4, 2), (3, False, 6, 2), (3, True, 6, 3)])
def test_blood_rage_is_checked_before_stress_heals(hp, mad, mp, damage):
    game, jason = gifted("blood-rage", "machete", "pistol", mad=mad)
    jason.hp = hp
    goat = game.unit("goat", (1, 0))
    game.stress(jason, "adrenaline")
    assert (jason.mp, [game.shot(jason, card, goat)["damage"] for card in ("machete", "pistol")]) == (mp, [damage, 2])
    game.end_turn()
    assert (jason.mp, game.shot(jason, "machete", goat)["damage"]) == (4, 2)


@pytest.mark.rule("RI-113")
@pytest.mark.parametrize(("mad", "face", "mp"), [(False, HIT, 0), (True, HIT, 1), (True, MISS, 0)])
def test_hidden_in_plain_sight_improves_one_takedown(mad, face, mp):
    game, jason = gifted("hidden-in-plain-sight", mad=mad)
    game.unit("dummy", (1, 0), hp=3)
    game.choose(jason, "switch", name="sneak")
    game.do(jason, "takedown", [face])
    assert (game.rolls(), jason.mp) == (["red"], mp)
    game.end_turn()
    assert not game.offered(jason, "switch")


@pytest.mark.rule("RI-114")
def test_herbalist_gets_one_more_leaf_from_the_supply():
    game, jason = gifted("herbalist")
    game.run.leaves = ["scarlet"]
    for q in (1, 2):
        game.token("leaf", "green", (q, 0))
    game.move(jason, (2, 0))
    assert (jason.haul.leaves, game.run.leaves) == (["green", "scarlet", "green"], [])


@pytest.mark.rule("RI-115")
@either
def test_slide_gives_1_mp_and_degrades_attacks_for_the_turn(mad):
    game, jason = gifted("slide", mad=mad)
    dummy = game.unit("dummy", (1, 0), hp=3)
    game.choose(jason, "talent")
    assert (jason.mp, dummy.hp, game.shot(jason, "machete", dummy)["die"]) == (5, 3 - mad, "orange")
    assert game.offered(jason, "takedown")[0]["die"] == ("red" if mad else "black") and not game.offered(
        jason, "talent"
    )
    game.end_turn()
    assert game.shot(jason, "machete", dummy)["die"] == "yellow" and game.offered(jason, "talent")


@pytest.mark.rule("RI-116")
def test_stone_wall_never_bleeds_and_is_never_blocked():
    game, jason = gifted("stone-wall")
    game.unit("slasher", (1, 0))
    game.end_turn(HIT)
    assert (jason.hp, jason.bleeding) == (6, False) and game.moves(jason)


@pytest.mark.rule("RI-117")
def test_vanish_trades_the_turns_attacks_for_two_steps():
    game, jason = gifted("vanish")
    dummy = game.unit("dummy", (1, 0), hp=3)
    game.choose(jason, "switch", name="vanish")
    game.do(jason, "takedown", [MISS])
    assert game.rolls() == ["orange"] and not {"attack", "aim"} & game.verbs(jason)

    game.end_turn()
    game.choose(jason, "switch", name="vanish")
    game.attack(jason, "machete", dummy, MISS)
    assert game.offered(jason, "takedown")[0]["die"] == "black" and not game.offered(jason, "switch")


@pytest.mark.rule("RI-118")
@pytest.mark.parametrize(("mad", "blue", "die"), [(False, NO_SHIELD, "red"), (True, SHIELD, "orange")])
def test_a_ranged_takedown_throws_a_blade_and_is_the_turns_takedown(mad, blue, die):
    game, jason = gifted("ranged-takedown", mad=mad, cells={(2, 0): "o", (-1, 0): "#"})
    dummy = game.unit("dummy", (3, 0), hp=2)
    game.unit("dummy", (-3, 0), hp=2)
    game.unit("dummy", (0, 1), hp=2)
    game.do(jason, "throw_takedown", [HIT, blue])
    assert (dummy.standing, game.rolls(), jason.mp) == (blue == SHIELD, [die, "blue"], 0)
    assert game.tokens((3, 0)) == [("weapon", "machete")] and [arm.card for arm in jason.kit.weapons] == ["punch"]
    assert not game.offered(jason, "takedown") and game.offered(jason, "swap")


@pytest.mark.rule("RI-118")
@pytest.mark.parametrize("lacking", ["talent", "equipped", "ready"])
def test_a_ranged_takedown_needs_the_talent_and_an_equipped_ready_blade(lacking):
    game, jason = gifted("training" if lacking == "talent" else "ranged-takedown")
    machete = jason.kit.weapons[0]
    machete.held, machete.used = lacking != "equipped", lacking == "ready"
    game.unit("dummy", (3, 0), hp=2)
    assert not game.offered(jason, "throw_takedown")


@pytest.mark.rule("RI-119")
@either
def test_expert_archer_improves_the_bow_alone(mad):
    game, jason = gifted("expert-archer", "longbow", "pistol", mad=mad)
    goat = game.unit("goat", (3, 0))
    game.attack(jason, "longbow", goat, HIT)
    game.attack(jason, "pistol", goat, MISS)
    assert (game.rolls(), goat.hp) == (["yellow", "yellow"], 3 - mad)


@pytest.mark.rule("RI-120")
def test_lucky_break_rerolls_one_bad_die_of_ones_own_and_the_new_result_stands():
    game, jason = gifted("lucky-break", "pistol", "smg", cells={(2, 0): "o"})
    goat = game.unit("goat", (3, 0))
    game.attack(jason, "pistol", goat, MISS)
    game.choose(jason, "no")
    game.attack(jason, "smg", goat, HIT, SHIELD)
    game.do(jason, "yes", [SHIELD])
    game.end_turn()
    game.attack(jason, "pistol", goat, MISS)
    assert (goat.hp, game.asked, game.rolls("cover")) == (5, [(0, "act")], ["blue", "blue"])


@pytest.mark.rule("RI-120")
def test_lucky_break_rerolls_a_die_against_its_owner_and_can_wait_for_one_that_would_down_it():
    game, jason = gifted("lucky-break")
    game.set(0, "lucky_break", "peril")
    jason.hp = 4
    game.unit("thug", (1, 0))
    game.end_turn(HIT)
    game.end_turn(HIT)
    game.do(jason, "yes", [MISS])
    assert (jason.hp, jason.spent, where(jason)) == (2, ["lucky-break"], (0, 0))


@pytest.mark.rule("RI-120", "RI-137")
@pytest.mark.parametrize("walker", [0, 1])
def test_lucky_break_rerolls_the_first_die_of_an_amanita_that_catches_its_owner(walker):
    game, jason = gifted("lucky-break", cells={(1, 0): "A"}, friends=[(2, 0)])
    jason.hp = 4
    game.move(game.heroes[walker], (1, 0), HIT)
    game.do(jason, "yes", [MISS, HIT])
    assert (game.told("amanita")[0]["result"], jason.hp, jason.spent) == ("heal", 6, ["lucky-break"])


@pytest.mark.rule("RI-121")
@pytest.mark.parametrize(
    ("mad", "dice", "damage"),
    [
        (False, [HIT, HIT], 4),
        (False, [MISS, HIT], 2),
        (True, [HIT, 5, HIT], 5),
        (True, [HIT, 4, MISS], 2),
        (True, [MISS, HIT], 2),
    ],
)
def test_knife_artist_strikes_twice_with_a_blade_once_a_turn(mad, dice, damage):
    game, jason = gifted("knife-artist", "machete", "club", mad=mad)
    goat = game.unit("goat", (1, 0), hp=9)
    game.choose(jason, "switch", name="double_strike")
    game.attack(jason, "club", goat, MISS)
    game.attack(jason, "machete", goat, *dice)
    assert (9 - goat.hp, {each["hex"] for each in game.told("attack")}) == (damage, {at((1, 0))})
    assert not game.offered(jason, "switch")
    game.end_turn()
    assert game.offered(jason, "switch")


def test_the_log_adds_up_damage_that_is_not_the_printed_one():
    game, jason = gifted("expert-archer", "longbow", mad=True)
    goat = game.unit("goat", (3, 0), shield=1, boons=[Boon("gear.body-armour", {"armour": 1})])
    game.attack(jason, "longbow", goat, HIT)
    lines = [WORDINGS[0].say(f"event.{key}", **game.told(key)[0]) for key in ("damage", "armour", "shielded", "hurt")]
    assert lines == [
        "Damage: 2 printed, Expert Archer +1 = 3.",
        "?’s armour: 3 − 1 = 2 damage.",
        "?’s shield absorbs 1 (0 left).",
        "? takes 2 damage (4 HP left).",
    ]
