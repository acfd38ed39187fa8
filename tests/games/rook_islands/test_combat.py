from fractions import Fraction
from itertools import product

import pytest

from app.games.rook_islands.hexes import CORNERS, axial, neighbours, touched, within
from app.games.rook_islands.mission.state import Boon
from tests.games.rook_islands.plain import NAME, board, with_units
from tests.games.rook_islands.position import HIT, MISS, NO_SHIELD, SHIELD, arena, at, where


def shooter(*weapons, **arguments):
    game = arena(*arguments.pop("starts", [(0, 0)]), **arguments)
    game.arm(game.heroes[0], *weapons)
    return game, game.heroes[0]


@pytest.mark.rule("RI-043")
def test_each_equipped_weapon_attacks_once_and_a_shot_spends_a_round_hit_or_miss():
    game, jason = shooter("pistol", "machete")
    pistol, machete = jason.kit.hands
    pistol.rounds = 2
    goat = game.unit("goat", (1, 0), hp=9)
    game.attack(jason, "pistol", goat, MISS)
    game.attack(jason, "machete", goat, HIT)
    assert (goat.hp, pistol.rounds, machete.rounds) == (7, 1, None) and not {"attack", "aim"} & game.verbs(jason)
    game.end_turn()
    game.attack(jason, "pistol", goat, HIT)
    game.end_turn()
    assert (goat.hp, game.barred(jason, weapon=pistol.id)) == (5, "barred.empty")


@pytest.mark.rule("RI-043")
def test_the_target_may_be_any_unit_tile_or_hex():
    game, jason = shooter("pistol", starts=[(0, 0), (0, 3)], cells={(3, 0): "o"})
    for target in ((0, 3), (3, 0), (-2, 0)):
        game.attack(jason, "pistol", target, HIT)
        game.end_turn()
    assert (game.heroes[1].hp, jason.kit.hands[0].rounds) == (5, 1)


@pytest.mark.rule("RI-044", "RI-219")
def test_melee_reaches_1_hex_and_a_gun_any_distance_unless_its_card_says():
    game, jason = shooter("punch", "colt", starts=[(-6, 0), (-6, 3)], cells={(-3, 0): "_", (-2, 0): "o"})
    near, two, far = game.unit("beheader", (-6, 1)), game.unit("assaulter", (-4, 0)), game.unit("dummy", (6, 0))
    game.arm(game.heroes[1], "torch")
    assert [bool(game.shot(jason, "punch", each)) for each in (near, two, far)] == [True, False, False]
    assert all(game.shot(jason, "colt", each) for each in (near, two, far))
    assert [bool(game.shot(game.heroes[1], "torch", each)) for each in (two, far)] == [True, False]
    game.attack(jason, "punch", near, MISS)
    game.attack(jason, "colt", near, MISS)
    assert len(game.told("attack")) == 2


@pytest.mark.rule("RI-045")
@pytest.mark.parametrize(
    ("target", "glyph", "spot", "seen"),
    [
        ((4, 1), "#", (3, 0), False),
        ((1, 1), "#", (1, 0), False),
        ((4, 0), "#", (2, 0), False),
        ((4, 0), "#", (2, 1), True),
        ((4, 0), "o", (2, 0), True),
        ((4, 0), "unit", (2, 0), True),
    ],
)
def test_touching_a_wall_anywhere_forbids_the_shot_and_nothing_else_does(target, glyph, spot, seen):
    game, jason = shooter("pistol", cells={spot: glyph} if glyph != "unit" else {})
    if glyph == "unit":
        game.unit("goat", spot)
    dummy = game.unit("dummy", target)
    assert bool(game.shot(jason, "pistol", dummy)) == seen


def clips(end, spot):
    """Whether a segment from the origin meets a hex, by clipping it against the six sides in exact fractions."""
    (x, y), (cx, cy) = ((2 * q + r, 3 * r) for q, r in (axial(end), axial(spot)))
    low, high = Fraction(0), Fraction(1)
    for (ax, ay), (bx, by) in zip(CORNERS, CORNERS[1:] + CORNERS[:1], strict=True):
        start, slope = (bx - ax) * (-cy - ay) - (by - ay) * (-cx - ax), (bx - ax) * y - (by - ay) * x
        if slope > 0:
            high = min(high, Fraction(-start, slope))
        elif slope < 0:
            low = max(low, Fraction(-start, slope))
        elif start > 0:
            return False
    return low <= high


@pytest.mark.rule("RI-045")
def test_lines_of_sight_agree_with_exact_clipping_and_run_both_ways():
    spots = within("0,0", 6)[1:]
    for end in spots:
        line = touched("0,0", end)
        assert set(line) == {spot for spot in spots if spot != end and clips(end, spot)} == set(touched(end, "0,0"))
        assert set(line) & set(neighbours(end)) <= set(line[-3:])


@pytest.mark.rule("RI-046", "RI-220")
def test_cover_is_a_touched_cover_hex_adjacent_to_the_target():
    game, jason = shooter("pistol", starts=[(0, 0), (1, -1)], cells=dict.fromkeys([(2, 1), (0, -2), (2, -2)], "o"))
    foes = [game.unit("assaulter", spot) for spot in [(2, 2), (-3, 0), (0, -3), (4, -4)]]
    assert {game.heroes[1].hex, at((2, -2))} < set(touched(jason.hex, foes[3].hex))
    assert [game.shot(jason, "pistol", foe).params.get("cover") for foe in foes] == [
        [at((2, 1))],
        None,
        [at((0, -2))],
        None,
    ]
    assert [game.shot(jason, "pistol", foe).odds for foe in foes] == [1 / 3, 2 / 3, 1 / 3, 2 / 3]


@pytest.mark.rule("RI-045", "RI-046")
def test_a_unit_right_in_front_of_the_target_is_no_cover():
    game, jason = shooter("pistol", starts=[(0, 0), (2, 0)])
    dummy = game.unit("dummy", (3, 0))
    game.attack(jason, "pistol", dummy, HIT)
    assert (game.rolls(), dummy.hp, game.heroes[1].hp) == (["yellow"], 3, 7)


@pytest.mark.rule("RI-046")
def test_cover_works_for_both_sides_and_never_in_melee():
    game, jason = shooter("machete", starts=[(0, 0)], cells={(1, 0): "o", (0, 1): "o"})
    game.unit("gunman", (3, 0), base_mp=0)
    game.end_turn(HIT, SHIELD)
    assert (jason.hp, game.rolls()) == (7, ["yellow", "blue"])

    game, jason = shooter("machete", cells={(1, 0): "G"})
    seated = game.unit("dummy", (1, 0))
    game.attack(jason, "machete", seated, HIT)
    assert (seated.hp, game.rolls()) == (3, ["yellow"])


@pytest.mark.rule("RI-047")
@pytest.mark.parametrize(("dice", "hp", "crate"), [((HIT, 3), 4, None), ((HIT, 4), 5, 1), ((MISS,), 5, None)])
def test_after_a_hit_an_unmodified_blue_die_may_send_it_into_the_cover(dice, hp, crate):
    game, jason = shooter("pistol", cells={(2, 0): "K"})
    jason.boons.append(Boon("gear.sharpshooter", {"improve": 1, "damage": -1}))
    dummy = game.unit("dummy", (3, 0))
    game.attack(jason, "pistol", dummy, *dice)
    assert (dummy.hp, game.board.damage.get(at((2, 0)))) == (hp, crate)
    assert game.rolls() == ["green", "blue"][: len(dice)]


@pytest.mark.rule("RI-047")
@pytest.mark.parametrize(("tile", "damage"), [("pillar", {at((1, 2)): 2}), ("rock", {})])
def test_the_attacker_picks_between_two_covers(tile, damage):
    game, jason = shooter("pistol", cells={(2, 1): "o", (1, 2): "I"})
    game.attack(jason, "pistol", game.unit("dummy", (2, 2)), HIT, SHIELD)
    assert {option["tile"] for option in game.offered(jason, "cover")} == {"rock", "pillar"}
    game.choose(jason, "cover", tile=tile)
    assert game.board.damage == damage


@pytest.mark.rule("RI-048", "RI-049")
@pytest.mark.parametrize(
    ("steps", "die", "faces"), [(1, "green", 5), (0, "yellow", 4), (-1, "orange", 3), (-2, "red", 2), (-3, "black", 1)]
)
def test_each_colour_succeeds_on_its_number_of_faces(steps, die, faces):
    game, jason = shooter("club", "machete")
    jason.boons.append(Boon("gear.sharpshooter", {"improve": steps}))
    goat = game.unit("goat", (1, 0))
    assert game.shot(jason, "club", goat).odds == faces / 6
    game.attack(jason, "club", goat, 6 - faces)
    assert goat.hp == 5
    game.attack(jason, "machete", goat, 7 - faces)
    assert (goat.hp, game.rolls()) == (3, [die, die])


@pytest.mark.rule("RI-048")
def test_the_mode_selects_the_die_and_a_weapon_with_no_die_always_succeeds():
    game, jason = shooter("smg", "stick")
    jason.boons.append(Boon("talent.slide", {"improve": -1}))
    goat = game.unit("goat", (1, 0))
    assert [game.shot(jason, "smg", goat, mode)["die"] for mode in ("single", "spread")] == ["orange", "red"]
    game.attack(jason, "stick", goat)
    assert goat.hp == 4


@pytest.mark.rule("RI-049")
@pytest.mark.parametrize(
    ("steps", "die"),
    [([2], "hit"), ([9], "hit"), ([-4], "miss"), ([-9], "miss"), ([-3, 1], "red"), ([5, -5], "yellow")],
)
def test_steps_are_summed_then_applied_once_and_stop_at_the_ends(steps, die):
    game, jason = shooter("club")
    jason.boons += [Boon(f"gear.{key}", {"improve": by}) for key, by in zip(("laser", "magazine"), steps, strict=False)]
    goat = game.unit("goat", (1, 0))
    assert game.shot(jason, "club", goat)["die"] == die
    game.attack(jason, "club", goat, *([] if die in ("hit", "miss") else [HIT]))
    assert goat.hp == (5 if die == "miss" else 3)


def test_a_roll_tells_its_whole_arithmetic():
    game, jason = shooter("pistol")
    game.arm(jason, "pistol", attachments=["laser"])
    game.attack(jason, "pistol", game.unit("goat", (3, 0)), 2)
    (roll,) = [event for event in game.events if event.key.endswith("event.roll")]
    assert [roll.params[key] for key in ("base", "die", "face", "needs", "success")] == ["yellow", "green", 2, 2, True]
    assert game.told("roll")[0]["notes"][0]["params"] == {
        "source": {"key": "rook-islands.gear.laser", "params": {}},
        "steps": "+1",
    }


@pytest.mark.rule("RI-050")
def test_on_hit_effects_come_before_the_damage_and_only_with_a_hit_on_the_target():
    game, jason = shooter("razor")
    goat = game.unit("goat", (1, 0))
    game.attack(jason, "razor", goat, MISS)
    assert not goat.bleeding
    game.end_turn()
    game.attack(jason, "razor", goat, HIT)
    assert goat.bleeding and game.keys("status", "hurt") == ["status", "status", "hurt"]

    game, jason = shooter("torch", cells={(2, 0): "o"})
    game.attack(jason, "torch", game.unit("goat", (3, 0)), HIT, SHIELD)
    assert not game.board.fire


@pytest.mark.rule("RI-051")
def test_scatter_splits_one_hits_damage_among_the_target_and_its_neighbours():
    game, jason = shooter("shotgun", starts=[(0, 0), (4, 0)])
    target, beside, _ = game.unit("dummy", (3, 0)), game.unit("goat", (3, 1)), game.unit("goat", (5, 0))
    game.attack(jason, "shotgun", target, HIT, mode="scatter")
    assert {option["target"] for option in game.offered(jason, "share")} == {target.id, beside.id, "daisy"}
    game.choose(jason, "share", target=beside.id, amount=2)
    game.choose(jason, "share", target=target.id, amount=1)
    assert (target.hp, beside.hp, game.heroes[1].hp, jason.kit.hands[0].rounds, len(game.rolls())) == (4, 3, 7, 2, 1)

    game.end_turn()
    game.attack(jason, "shotgun", target, MISS, mode="scatter")
    assert (target.hp, beside.hp) == (4, 3)


@pytest.mark.rule("RI-052")
@pytest.mark.parametrize("hit", [True, False])
def test_spread_pays_a_round_for_each_visible_neighbour_and_hits_them_all_with_one_die(hit):
    game, jason = shooter("smg", starts=[(0, 0), (4, 0)], cells={(1, 1): "#"})
    target, beside, unseen = game.unit("dummy", (3, 0)), game.unit("goat", (3, -1)), game.unit("goat", (2, 1))
    assert set(game.shot(jason, "smg", target, "spread")["affected"]) == {beside.id, "daisy"}
    game.attack(jason, "smg", target, HIT if hit else MISS, mode="spread")
    lost = 2 * hit
    assert (target.hp, beside.hp, game.heroes[1].hp, unseen.hp) == (5 - lost, 5 - lost, 7 - lost, 5)
    assert jason.kit.hands[0].rounds == 2


@pytest.mark.rule("RI-052")
def test_a_spread_short_of_rounds_lets_the_shooter_choose_and_never_hits_the_shooter():
    game, jason = shooter("smg")
    jason.kit.hands[0].rounds = 2
    target, first, second = game.unit("goat", (1, 0)), game.unit("goat", (2, 0)), game.unit("goat", (1, 1))
    game.attack(jason, "smg", target, mode="spread")
    assert {option["unit"] for option in game.offered(jason)} == {first.id, second.id}
    game.do(jason, "include", [HIT], unit=second.id)
    assert (target.hp, first.hp, second.hp, jason.hp, jason.kit.hands[0].rounds) == (3, 5, 3, 7, 0)


@pytest.mark.rule("RI-052", "RI-221")
def test_the_books_spread():
    game, daisy = shooter("mp5", cells={(2, 1): "o"})
    mp5 = game.content.weapons["mp5"]
    assaulter, beheader = game.unit("assaulter", (3, 0), hp=6), game.unit("beheader", (3, 1), hp=6)
    game.attack(daisy, "mp5", assaulter, HIT, SHIELD, mode="spread")
    assert (game.rolls(), daisy.kit.hands[0].rounds) == (["orange", "blue"], mp5.rounds - 2)
    assert (assaulter.hp, beheader.hp) == (6 - mp5.damage, 6)


@pytest.mark.rule("RI-053", "RI-222")
def test_the_books_full_auto():
    game, riley = shooter("ak-47", cells={(2, 1): "o"})
    red, green = game.unit("assaulter", (3, 0), hp=9), game.unit("assaulter", (1, 3), colour="green", hp=9)
    blue, yellow = game.unit("beheader", (3, 1), colour="blue"), game.unit("beheader", (4, -2), colour="yellow")
    game.attack(riley, "ak-47", red, MISS, mode="full_auto")
    assert {option["target"] for option in game.offered(riley, "attack")} == {blue.id, yellow.id}
    game.attack(riley, "ak-47", blue, HIT, NO_SHIELD, mode="full_auto")
    assert [option["target"] for option in game.offered(riley, "attack")] == [green.id]
    game.attack(riley, "ak-47", green, HIT, mode="full_auto")
    assert game.rolls() == ["yellow", "orange", "blue", "red"]
    assert (riley.mp, riley.kit.hands[0].rounds, game.asked) == (
        2,
        game.content.weapons["ak-47"].rounds - 3,
        [(0, "act")],
    )


@pytest.mark.rule("RI-053")
def test_full_auto_stays_at_black_needs_sight_and_may_stop():
    game, jason = shooter("heavy", cells={(1, 1): "#"})
    foes = [game.unit("dummy", spot) for spot in [(3, 0), (4, -1), (4, -2), (2, 2)]]
    game.attack(jason, "heavy", foes[0], MISS, mode="full_auto")
    assert not game.shot(jason, "heavy", foes[3], "full_auto") and game.offered(jason, "pass")
    for foe in foes[1:3]:
        game.attack(jason, "heavy", foe, MISS, mode="full_auto")
    assert game.rolls() == ["red", "black", "black"]


@pytest.mark.rule("RI-053")
@pytest.mark.parametrize(("mp", "rounds"), [(0, 6), (4, 1)])
def test_full_auto_ends_without_an_mp_or_a_round(mp, rounds):
    game, jason = shooter("rifle")
    jason.mp, jason.kit.hands[0].rounds = mp, rounds
    first, _ = game.unit("dummy", (3, 0)), game.unit("dummy", (4, 0))
    game.attack(jason, "rifle", first, HIT, mode="full_auto")
    assert game.asked == [(0, "act")]


@pytest.mark.rule("RI-054")
@pytest.mark.parametrize(("face", "hp"), [(HIT, 3), (MISS, 5)])
def test_a_thrown_weapon_lies_on_the_target_hex_until_any_character_picks_it_up(face, hp):
    game = arena((0, 0), (4, 0))
    jason, daisy = game.heroes
    game.arm(daisy, "punch")
    goat = game.unit("goat", (3, 0))
    assert not game.offered(jason, "aim", card="punch", mode="throw")
    game.attack(jason, "machete", goat, face, mode="throw")
    assert (goat.hp, game.rolls(), game.tokens((3, 0))) == (hp, ["orange"], [("weapon", "machete")])
    assert [arm.card for arm in jason.kit.weapons] == ["punch"]

    game.put(goat, (-3, 0))
    game.refresh()
    game.move(daisy, (3, 0))
    game.choose(daisy, "equip" if face == HIT else "stow")
    assert [(arm.card, arm.held) for arm in daisy.kit.weapons] == [("punch", True), ("machete", face == HIT)]


@pytest.mark.rule("RI-054")
@pytest.mark.parametrize("glyph", ["o", "_", "~"])
def test_a_throw_lands_beside_an_obstacle_and_is_lost_in_a_chasm_or_acid(glyph):
    game = arena((0, 0), cells={(3, 0): glyph})
    game.attack(game.heroes[0], "machete", (3, 0), HIT, mode="throw")
    lying = [token.hex in neighbours(at((3, 0))) for token in game.run.tokens]
    assert (lying, len(game.run.mislaid)) == (([True], 0) if glyph == "o" else ([], 1))


@pytest.mark.rule("RI-055")
@pytest.mark.parametrize(("on", "face"), list(product([True, False], [HIT, MISS])))
def test_friendly_fire_sends_a_miss_into_the_nearest_friend_on_the_line(on, face):
    game, jason = shooter("pistol", starts=[(0, 0), (3, 0), (2, 0)], options={"friendly_fire": True} if on else {})
    between = game.unit("goat", (1, 0))
    game.attack(jason, "pistol", game.unit("dummy", (5, 0)), face)
    assert [hero.hp for hero in game.heroes] == [7, 7, 5 if on and face == MISS else 7] and between.hp == 5


@pytest.mark.rule("RI-055")
def test_enemy_shots_never_go_astray():
    sniper = board("human", 40, ["pistol"], [{"step": "target", "by": ["farthest"]}, {"step": "attack"}])
    game = arena((0, 0), (2, 0), options={"friendly_fire": True}, content=with_units(sniper=sniper))
    game.unit("sniper", (4, 0))
    game.unit("dummy", (3, 0))
    game.end_turn(MISS)
    assert (game.told("attack")[0]["target"], game.told("hurt")) == ("jason", [])


@pytest.mark.rule("RI-056")
def test_an_enemy_at_0_hp_leaves_unless_it_was_knocked_out():
    game = arena((0, 0))
    (jason,) = game.heroes
    goat, thug = game.unit("goat", (0, 1), hp=2), game.unit("thug", (1, 0), hp=1)
    game.attack(jason, "machete", goat, HIT)
    game.attack(jason, "punch", thug, HIT)
    assert (game.run.others, thug.status, len(game.told("killed"))) == ([thug], "down", 1)
    assert at((1, 0)) not in game.moves(jason) and at((0, 1)) in game.moves(jason)
    game.end_turn()
    assert not game.told("activates")


@pytest.mark.rule("RI-056", "RI-063")
@pytest.mark.parametrize(("weapon", "colour"), [("punch", "blue"), ("machete", "red")])
def test_a_body_keeps_its_colour_from_the_next_to_enter(weapon, colour):
    event = {"name": NAME, "rounds": [2], "at": "s", "effects": [{"do": "spawn", "unit": "dummy"}]}
    game = arena((0, 0), cells={(4, 0): ".s"}, events=[event])
    game.attack(game.heroes[0], weapon, game.unit("dummy", (1, 0), hp=1), HIT)
    game.end_turn()
    assert game.run.on(at((4, 0))).colour == colour


@pytest.mark.rule("RI-057")
def test_a_down_character_is_an_obstacle_that_gives_no_cover_and_nothing_touches():
    game = arena((0, 0), (1, 0), cells={(2, -1): "B"})
    jason, daisy = game.heroes
    daisy.hp = 2
    game.unit("gunman", (4, 0), base_mp=0)
    game.end_turn(HIT)
    assert (daisy.status, game.asked, game.offered(daisy)) == ("down", [(0, "act")], [])
    assert at((1, 0)) not in game.moves(jason) and not game.offered(jason, "bandage")

    game.attack(jason, "machete", (2, -1), HIT, mode="throw")
    game.end_turn(HIT)
    assert (daisy.hp, where(daisy), jason.hp, "blue" in game.rolls()) == (0, (1, 0), 5, False)
    assert [each["unit"] for each in game.told("hurt")] == ["daisy", "jason"]


@pytest.mark.rule("RI-057")
def test_a_fall_leaves_no_body():
    game = arena((0, 0), (3, 3), cells={(1, 0): "="})
    jason, _ = game.heroes
    game.move(jason, (1, 0), HIT)
    assert (jason.status, jason.hp, game.view()["run"]["units"][0]["hex"]) == ("gone", 0, None)


@pytest.mark.rule("RI-058")
def test_block_forbids_moving_in_the_next_turn_only_and_leaves_the_mp():
    game = arena((0, 0), cells={(-1, 1): "W", (-2, 0): "Cc"}, units=[{"unit": "pup", "at": "c"}])
    (jason,) = game.heroes
    slasher = game.unit("slasher", (1, 0))
    game.move(jason, (-1, 0), HIT, verb="rush")
    assert jason.block_next and game.moves(jason)

    game.run.others.remove(slasher)
    game.end_turn()
    assert game.barred(jason, action="move") == "barred.blocked" and not {"move", "plan"} & game.verbs(jason)
    game.choose(jason, "open")
    assert jason.mp == 3
    game.end_turn()
    assert game.moves(jason) and not game.view()["run"]["units"][0]["blocked"]


@pytest.mark.rule("RI-058")
def test_a_blocked_enemy_stays_put_for_one_turn():
    game = arena((0, 0))
    thug = game.unit("thug", (6, 0), block_next=True)
    game.end_turn()
    assert where(thug) == (6, 0)
    game.end_turn()
    assert where(thug) == (2, 0)


@pytest.mark.rule("RI-058")
@pytest.mark.parametrize("blocked", [True, False])
def test_a_blocked_gunman_still_fires_but_does_not_run_for_cover(blocked):
    game = arena((0, 0), cells={(4, 0): "o"})
    gunman = game.unit("gunman", (3, 0), block_next=blocked)
    game.end_turn(HIT)
    assert (game.heroes[0].hp, where(gunman) == (3, 0)) == (5, blocked)


@pytest.mark.rule("RI-059")
def test_bleed_costs_1_hp_at_the_end_of_each_own_sides_turn_and_adds_to_fire():
    game, jason = shooter("razor", "razor", cells={(0, 0): "^"})
    goat, scout = game.unit("goat", (1, 0), hp=9), game.unit("friend", (4, 0), bleeding=True)
    jason.bleeding = True
    game.attack(jason, "razor", goat, HIT)
    game.attack(jason, "razor", goat, HIT)
    game.end_turn()
    assert (jason.hp, scout.hp, goat.hp) == (5, 4, 6)
    assert game.keys("hurt", "enemy_turn")[2:] == ["hurt", "hurt", "hurt", "enemy_turn", "hurt"]
    game.choose(jason, "bandage", target="jason")
    game.end_turn()
    assert (jason.hp, goat.hp) == (6, 5)


@pytest.mark.rule("RI-060")
def test_ignite_damages_seven_hexes_then_sets_those_that_can_burn_on_fire():
    ring = {(4, 0): "I", (4, -1): "#", (3, -1): "_", (2, 0): "^", (2, 1): "~"}
    game = arena((0, 0), cells=ring)
    (jason,) = game.heroes
    centre, edge, outside = game.unit("goat", (3, 0)), game.unit("goat", (3, 1)), game.unit("goat", (5, 0))
    game.token("loot", "money", (3, 1))
    game.token("leaf", "blue", (2, 0))
    game.use(jason, "molotov", (3, 0))
    assert (centre.hp, edge.hp, outside.hp, game.board.damage) == (4, 4, 5, {at((4, 0)): 1})
    assert sorted(game.board.fire) == sorted(map(at, [(3, 0), (4, 0), (2, 0), (3, 1)])) and not game.run.tokens


@pytest.mark.rule("RI-061")
def test_fire_hurts_on_each_entry_and_at_the_end_of_the_turn_and_never_goes_out():
    game = arena((0, 0), cells={(1, 0): "^", (2, 0): "^", (5, 0): "^"})
    (jason,) = game.heroes
    goat = game.unit("goat", (5, 0))
    game.trace(jason, (1, 0), (2, 0), (1, 0))
    assert (jason.hp, goat.hp) == (4, 5)
    game.end_turn()
    assert (jason.hp, goat.hp, len(game.board.fire)) == (3, 4, 3)
    assert game.keys("hurt", "enemy_turn")[3:] == ["hurt", "enemy_turn", "hurt"]


@pytest.mark.rule("RI-223")
def test_the_books_m133_and_skorpion():
    game, jason = shooter("m133", starts=[(0, 0), (0, 1), (0, 2)])
    _, daisy, keith = game.heroes
    game.arm(daisy, "skorpion", "punch")
    game.arm(keith, "skorpion", stowed=["punch"])
    near, far = game.unit("dummy", (3, 0)), game.unit("dummy", (4, 0))
    assert [game.shot(jason, "m133", foe)["die"] for foe in (near, far)] == ["yellow", "orange"]
    assert [game.shot(hero, "skorpion", near)["die"] for hero in (daisy, keith)] == ["red", "orange"]


@pytest.mark.rule("RI-224")
def test_the_books_two_pistols():
    game, jason = shooter("colt", "d50", cells={(2, 0): "K"})
    colt, d50 = (game.content.weapons[key] for key in ("colt", "d50"))
    sheltered, exposed = game.unit("assaulter", (3, 0), hp=5), game.unit("assaulter", (0, 3), hp=5)
    game.attack(jason, "colt", sheltered, HIT, SHIELD)
    game.attack(jason, "d50", exposed, HIT)
    assert game.rolls() == ["yellow", "blue", "yellow"]
    assert (game.board.damage, sheltered.hp, exposed.hp) == ({at((2, 0)): 1}, 5, 5 - d50.damage)
    assert [arm.rounds for arm in jason.kit.hands] == [colt.rounds - 1, d50.rounds - 1]
