"""Captured, stunned, knocked down, poisoned, wounded, KO, cursed and hidden."""

import pytest

from tests.games.skull_tales.plain import (
    BEHAVIOUR,
    CORRIDOR,
    FLAG_HOLDS,
    GUN,
    HIT,
    IDLE,
    MISS,
    SPAWN,
    ally,
    blows,
    enemies_play,
    events_play,
    from_round,
    goal,
    objectives,
    other_class,
    pirate,
    plain,
    play,
    skill,
    struck,
    trinket,
    turns,
)
from tests.games.skull_tales.position import always, spawn_table

WINS, TIES = (4, 1, 1, 1, 1, 1), (4, 1, 1, 4, 1, 1)
"""A contest of Strength 3 against Strength 3."""


def _captor(game, square, captive=None, **sheet):
    captor = other_class(game, "crab", square, skills=skill("capture"), **sheet)
    game.chapter(enemies=["crab", "thug"])
    if captive:
        captive.square, captive.captor = None, captor.id
    return captor


@pytest.mark.rule("ST-142")
def test_a_hit_damages_and_captures_and_other_enemies_then_look_elsewhere():
    game = plain()
    other, dog = pirate(game, "5,1"), pirate(game, "1,1")
    crab = _captor(game, "0,1")
    thug = game.enemy("2,1")

    enemies_play(game, *HIT, BEHAVIOUR, *MISS)

    assert (dog.damage, dog.square, dog.captor) == (1, None, crab.id)
    assert blows(game) == [(crab.id, dog.id, "melee"), (thug.id, other.id, "melee")]


@pytest.mark.rule("ST-142")
@pytest.mark.parametrize(("damage", "dice"), [(0, MISS), (5, (*HIT, FLAG_HOLDS))], ids=["a miss", "a KO"])
def test_neither_a_miss_nor_a_knock_out_captures(damage, dice):
    game = plain()
    pirate(game, "9,9")
    dog = pirate(game, "1,1", damage=damage)
    _captor(game, "0,1")

    enemies_play(game, *dice)

    assert (dog.square, dog.captor) == ("1,1", None)


@pytest.mark.rule("ST-142", "ST-143")
def test_a_captor_acts_normally_takes_no_second_captive_and_carries_the_first_along():
    game = plain(CORRIDOR)
    other, dog = pirate(game, "9,0"), pirate(game, "0,0")
    crab = _captor(game, "4,0", dog)

    enemies_play(game, BEHAVIOUR, *HIT)
    assert (crab.square, other.damage, other.captor, dog.damage) == ("8,0", 1, None, 0)

    play(game, other, "end_turn", *WINS)
    assert dog.square == "7,0"


@pytest.mark.rule("ST-142", "ST-133")
def test_a_pirate_captured_in_its_own_turn_does_nothing_more():
    game = plain("..HH", doors="1,0e")
    game.define("enemies", "thug", skills=skill("swiftness") + skill("capture"))
    game.chapter(spawns=spawn_table({}))
    dog, other = pirate(game, "1,0"), pirate(game, "0,0")

    play(game, dog, "open", SPAWN, BEHAVIOUR, *HIT)

    assert (dog.captor, game.turn.character) == ("thug-1", other.id)


@pytest.mark.rule("ST-143")
def test_a_captive_that_does_not_win_the_contest_takes_1_damage_and_loses_its_turn():
    game = plain()
    dog, other = pirate(game, "0,0"), pirate(game, "9,9")
    crab = _captor(game, "5,5", dog)
    game.script_dice(*TIES)

    assert (game.turn.character, dog.damage, dog.captor, dog.done) == (other.id, 1, crab.id, True)


@pytest.mark.rule("ST-143")
def test_a_captive_that_wins_stands_beside_its_captor_with_all_its_ap_disengaged_from_it_alone():
    game = plain(CORRIDOR)
    dog = pirate(game, "0,0", sheet={"str": 2})
    _captor(game, "5,0", dog, str=4)
    game.enemy("1,0")
    game.script_dice(5, 1, 2, 2, 1, 1)
    assert {option["square"] for option in game.offered(dog, "square")} == {"4,0", "6,0"}

    game.choose(dog, "square", square="4,0")
    assert (dog.captor, dog.damage, game.turn.ap, game.moves(dog)) == (None, 0, 6, {"3,0": 1, "2,0": 2})
    game.choose(dog, "move", square="2,0")
    assert game.barred(dog, "move") == ["engaged"]


@pytest.mark.rule("ST-143")
def test_a_captive_that_falls_ko_is_put_down_beside_its_captor():
    game = plain(CORRIDOR)
    dog, _ = pirate(game, "0,0", damage=5), pirate(game, "1,0")
    _captor(game, "9,0", dog)
    game.script_dice(*TIES)
    game.start()

    assert (dog.ko, dog.captor, dog.square) == (True, None, "8,0")


@pytest.mark.rule("ST-143")
def test_a_captive_is_freed_at_once_when_its_captor_is_defeated_and_plays_with_no_contest():
    game = plain("...")
    rescuer, dog = pirate(game, "0,0"), pirate(game, "2,0")
    game.attack(rescuer, _captor(game, "1,0", dog, life=2), *HIT)
    assert (dog.captor, dog.square) == (None, "2,0")

    play(game, rescuer, "end_turn")

    assert (game.turn.character, game.turn.ap) == (dog.id, 6)


@pytest.mark.rule("ST-144")
@pytest.mark.parametrize("difficulty", [4, 5])
def test_a_stunned_pirate_may_only_try_to_recover_at_2_ap_a_try(difficulty):
    game = plain()
    dog = pirate(game, "0,0", stunned=difficulty, damage=1)
    game.enemy("1,0")
    assert game.verbs(dog) == {"shake_off", "destiny_action", "end_turn"}

    play(game, dog, "shake_off", *[difficulty] * 3)
    assert (game.turn.ap, "attack" in game.verbs(dog)) == (3, False)
    play(game, dog, "shake_off", difficulty + 1, 1, 1)

    assert (dog.stunned, game.turn.ap, "insult" in game.verbs(dog)) == (0, 1, True)


@pytest.mark.rule("ST-144")
def test_a_stunned_ally_pays_one_action_a_try():
    game = plain()
    pirate(game, "9,9", done=True)
    cook = ally(game, "0,0", stunned=4)
    assert game.verbs(cook) == {"shake_off", "end_turn"}

    play(game, cook, "shake_off", 5, 1, 1)

    assert (cook.stunned, game.turn.actions, "move" in game.verbs(cook)) == (0, 1, True)


@pytest.mark.rule("ST-144")
@pytest.mark.parametrize(("dice", "damage"), [((5, 1, 1, *HIT), 1), ((4, 4, 4), 0)])
def test_a_stunned_enemy_has_one_try_and_acts_only_if_it_passes(dice, damage):
    game = plain()
    dog = pirate(game, "0,0")
    game.enemy("1,0", stunned=4)

    enemies_play(game, *dice)

    assert dog.damage == damage


@pytest.mark.rule("ST-145")
@pytest.mark.parametrize("state", [{"stunned": 4}, {"prone": True}])
def test_a_stunned_or_knocked_down_figure_defends_with_all_its_dice(state):
    game = plain()
    dog = pirate(game, "0,0")
    down = pirate(game, "9,9", sheet={"melee": 3}, done=True, **state)
    game.chapter(enemies=["brute", "thug"])
    other_class(game, "brute", "8,9")
    thug = game.enemy("1,0", melee={"dice": 2}, **state)

    game.attack(dog, thug, 4, 1, 4)
    game.script_dice(4, 1, 1, 3, 1, 1, 1)
    game.end_turn(dog)

    assert [(roll["dice"], roll["modifier"]) for roll in game.told("roll") if roll["for"] == "defence"][:2] == [
        (2, 0),
        (3, 0),
    ]
    assert (thug.damage, down.damage) == (0, 0)


@pytest.mark.rule("ST-146")
def test_a_knocked_down_pirate_stands_but_cannot_leave_its_square_until_its_next_turn():
    game = plain(".^... .3... ..... .....", exits="0,0n")
    game.adventure.piles["main"] = [game.tile("new", "...", exits="0,0s")]
    dog = pirate(game, "0,0", prone=True)
    leaving = {"move", "run", "explore", "climb", "jump"}

    assert (leaving & game.verbs(dog), dog.prone, game.turn.ap) == (set(), False, 6)
    game.end_turn(dog)
    assert leaving <= game.verbs(dog)


@pytest.mark.rule("ST-146")
def test_a_pirate_who_has_just_stood_up_may_attack_but_not_disengage():
    game = plain()
    dog = pirate(game, "0,0", prone=True)
    thug = game.enemy("1,0")

    game.attack(dog, thug, *HIT)

    assert (thug.damage, game.barred(dog, "disengage")) == (2, ["rooted"])


@pytest.mark.rule("ST-146")
@pytest.mark.parametrize(("square", "dice", "damage"), [("1,0", HIT, 1), ("3,0", (1, 4), 1), ("4,0", (1,), 0)])
def test_a_knocked_down_enemy_stands_and_attacks_only_from_where_it_is(square, dice, damage):
    game = plain(CORRIDOR)
    dog = pirate(game, "0,0")
    thug = game.enemy(square, prone=True, ranged=GUN)

    enemies_play(game, *dice)

    assert (thug.prone, thug.square, dog.damage) == (False, square, damage)


@pytest.mark.rule("ST-147")
def test_poison_deals_1_each_event_phase_until_strength_5_is_passed_and_does_not_stack():
    game = plain()
    dose = {"do": "inflict", "state": "poisoned"}
    dog = pirate(game, "0,0", cards=[trinket(game, "bad_rum", dose, dose)])
    game.choose(dog, "use")

    play(game, dog, "end_turn", 5, 5, 5)
    assert (dog.damage, dog.poisoned) == (1, True)
    play(game, dog, "end_turn", 6, 1, 1)
    assert (dog.damage, dog.poisoned) == (1, False)


@pytest.mark.rule("ST-147")
@pytest.mark.parametrize(("damage", "poisoned"), [(3, False), (0, True)])
def test_healing_cures_poison_only_if_it_heals_some_damage(damage, poisoned):
    game = plain()
    dog = pirate(game, "0,0", poisoned=True, damage=damage, cards=[trinket(game, "balm", {"do": "heal"})])

    game.choose(dog, "use")

    assert dog.poisoned == poisoned


@pytest.mark.rule("ST-148", "ST-140")
@pytest.mark.parametrize(
    ("dice", "resistance", "damage"), [((4, 4, 1), 0, 5), ((1, 1, 1), 0, 0), ((4, 1, 1), 1, 2), ((4, 1, 1), 2, 0)]
)
def test_a_poisoned_weapon_that_damages_an_enemy_deals_1_more_and_nothing_later(dice, resistance, damage):
    game = plain()
    game.define("cards", "sword", knacks=["venom"])
    dog = pirate(game, "0,0", sheet={"melee": 2})
    thug = game.enemy("1,0", skills=skill("resistance", amount=resistance) if resistance else [])

    game.attack(dog, thug, *dice)
    play(game, dog, "end_turn", 1, 1, 1)

    assert thug.damage == damage


@pytest.mark.rule("ST-148")
def test_an_effect_cannot_poison_an_enemy():
    game = plain()
    dart = trinket(game, "dart", {"do": "inflict", "who": "target", "state": "poisoned"}, aim="enemy")
    dog = pirate(game, "0,0", cards=[dart])
    thug = game.enemy("1,0")

    game.choose(dog, "use")
    play(game, dog, "end_turn", *MISS)

    assert (thug.damage, game.view()["adventure"]["enemies"][0]["states"]) == (0, [])


@pytest.mark.rule("ST-149")
@pytest.mark.parametrize(("damage", "ap"), [(0, 6), (1, 5), (5, 5)])
def test_any_damage_costs_a_pirate_exactly_1_ap(damage, ap):
    game = plain()
    pirate(game, "0,0", damage=damage)

    assert game.turn.ap == ap


@pytest.mark.rule("ST-149")
def test_damage_slows_neither_an_ally_nor_an_enemy():
    game = plain(CORRIDOR)
    pirate(game, "0,0", done=True)
    cook = ally(game, "1,0", damage=2)
    thug = game.enemy("9,0", damage=8)
    assert (game.turn.actions, max(game.moves(cook).values())) == (2, 4)

    play(game, cook, "end_turn", BEHAVIOUR)

    assert thug.square == "5,0"


def _with_a_thorn_and_a_balm(**fields):
    game = plain()
    cards = [trinket(game, "thorn", {"do": "damage"}, cost=0), trinket(game, "balm", {"do": "heal"}, cost=0)]
    dog = pirate(game, "0,0", cards=cards, **fields)

    def ap_after(kind):
        game.choose(dog, "use", power=game.card(dog, kind).id)
        return game.turn.ap

    return game, dog, ap_after


@pytest.mark.rule("ST-150")
def test_the_first_damage_of_a_turn_takes_1_ap_at_once_and_a_full_cure_gives_it_back():
    _, _, ap_after = _with_a_thorn_and_a_balm()

    assert [ap_after(kind) for kind in ("thorn", "thorn", "balm", "balm", "balm", "thorn")] == [5, 5, 5, 6, 6, 5]


@pytest.mark.rule("ST-150")
def test_a_pirate_who_began_its_turn_wounded_gets_the_ap_back_too():
    game, dog, _ = _with_a_thorn_and_a_balm(damage=1)

    game.choose(dog, "destiny_heal")

    assert game.turn.ap == 6


@pytest.mark.rule("ST-150")
def test_an_ap_that_was_never_lost_is_not_given_back():
    game, dog, ap_after = _with_a_thorn_and_a_balm()
    game.choose(dog, "move", square="6,0")

    assert [ap_after("thorn"), ap_after("balm")] == [0, 0]


def _doom(game):
    return trinket(game, "doom", {"do": "damage", "amount": 9}, deck="search")


@pytest.mark.rule("ST-151")
def test_a_ko_ends_the_turn_clears_every_state_but_the_curse_and_advances_the_flag():
    game = plain()
    ills = [{"do": "inflict", "state": state} for state in ("stunned", "prone", "poisoned", "hidden", "cursed")]
    dog = pirate(
        game, "0,0", damage=4, cards=[trinket(game, "doom", *ills, {"do": "damage", "amount": 2}, deck="search")]
    )
    other = pirate(game, "9,9")

    game.choose(dog, "use")

    assert set(game.view()["adventure"]["characters"][0]["states"]) - {"wounded"} == {"ko", "cursed"}
    assert (game.turn.character, game.adventure.flag) == (other.id, 17)
    play(game, other, "end_turn", FLAG_HOLDS)
    assert turns(game) == [dog.id, other.id, other.id]


@pytest.mark.rule("ST-152")
def test_a_ko_costs_a_pirate_its_prestige_and_one_random_card_that_is_neither_starting_nor_a_search_card():
    lost = set()
    for shuffles in range(8):
        game = plain()
        dog = pirate(game, "0,0", prestige=7, coins=9, cards=["lantern", "sirens_conch", "rope", _doom(game)])
        pirate(game, "9,9")
        game.state.registres[0].prestige = 20
        for _ in range(shuffles):
            game.table.shuffle(game.adventure.corpse_pool)

        game.choose(dog, "use", power=game.card(dog, "doom").id)

        (gone,) = {"sword", "lantern", "sirens_conch", "rope"} - set(game.kinds(dog))
        lost.add(gone)
        assert (dog.prestige, dog.coins, game.state.registres[0].prestige, game.adventure.ground) == (0, 9, 20, [])
    assert lost == {"lantern", "sirens_conch"}


@pytest.mark.rule("ST-152")
def test_a_ko_discards_merits_which_stay_achieved_but_pay_nobody():
    game = plain()
    objectives(game, feat="merit", idol="object", monk="npc")
    game.chapter(goals={"feat": goal({"check": "achieved", "objective": "feat"}), "last": from_round(2)})
    dog = pirate(game, "0,0", objectives=["feat", "monk"], cards=["idol", _doom(game)])
    other = pirate(game, "9,9")
    game.adventure.achieved += ["feat", "idol", "monk"]

    game.choose(dog, "use")
    assert (dog.objectives, game.kinds(dog)) == (["monk"], ["idol", "sword"])
    play(game, other, "end_turn", FLAG_HOLDS)

    assert game.adventure.ending.result == "total"
    assert [registre.prestige for registre in game.state.registres] == [3 + 5 + 5, 10]


@pytest.mark.rule("ST-153")
def test_a_ko_character_is_walked_over_without_consent_but_not_stood_on():
    game = plain("....")
    dog, fallen = pirate(game, "0,0"), game.knock_out(pirate(game, "1,0"))
    game.set(fallen.seat, "passing", "never")
    assert game.moves(dog) == {"2,0": 2, "3,0": 3}

    game.choose(dog, "move", square="2,0")

    assert dog.square == "2,0"


@pytest.mark.rule("ST-153")
def test_an_enemy_cannot_stop_on_a_ko_character():
    game = plain(CORRIDOR)
    pirate(game, "0,0")
    game.knock_out(pirate(game, "1,0"))
    thug = game.enemy("4,0")

    enemies_play(game, BEHAVIOUR, FLAG_HOLDS)

    assert (thug.square, blows(game)) == ("2,0", [])


@pytest.mark.rule("ST-154")
@pytest.mark.parametrize(("dice", "injuries"), [((4, 4, 4, 1), ["right_eye"]), ((5, 1, 1), [])])
def test_a_cursed_pirate_is_revived_at_minus_1_and_stays_cursed_on_its_registre(dice, injuries):
    game = plain()
    game.chapter(goals={"last": from_round(2)})
    game.state.log.captain = 0
    medic, fallen = pirate(game, "0,0"), game.knock_out(pirate(game, "1,0", cursed=True))

    play(game, medic, "revive", *dice)
    assert (fallen.ko, fallen.cursed, fallen.injuries) == (False, True, injuries)
    game.end_turn(medic)

    assert [registre.cursed for registre in game.state.registres] == [False, True]


@pytest.mark.rule("ST-154")
def test_the_revivers_own_curse_does_not_hinder_it():
    game = plain()
    medic, fallen = pirate(game, "0,0", cursed=True), game.knock_out(pirate(game, "1,0"))

    play(game, medic, "revive", 4, 1, 1)

    assert (fallen.ko, fallen.injuries) == (False, [])


@pytest.mark.rule("ST-155")
def test_an_ally_that_defeats_a_cursed_enemy_takes_1_damage_instead():
    game = plain()
    dog = pirate(game, "9,9", done=True)
    cook = ally(game, "1,1")
    first, second = game.enemy("0,1", life=1, skills=skill("cursed")), game.enemy("2,1")

    game.attack(cook, first, *HIT)
    game.attack(cook, second, *HIT)

    assert (cook.damage, cook.cursed, cook.ko, dog.cursed) == (2, False, False, False)


@pytest.mark.rule("ST-155")
def test_an_ally_cursed_by_an_effect_takes_1_damage_instead():
    game = plain()
    dog, cook = pirate(game, "0,0"), ally(game, "1,0")
    game.define("events", "hex", effects=[{"do": "inflict", "who": "each_character", "state": "cursed"}])
    game.on_top("events", "hex")

    events_play(game)

    assert [(each.cursed, each.damage) for each in (dog, cook)] == [(True, 0), (False, 1)]


@pytest.mark.rule("ST-156")
def test_a_hidden_enemy_cannot_be_targeted_engages_nobody_and_is_walked_through_but_not_stood_on():
    game = plain(".....")
    dart = trinket(game, "dart", {"do": "damage", "who": "target"}, aim="enemy", range=5)
    dog = pirate(game, "0,0", hands=("sword", "pistol"), cards=[dart])
    game.enemy("2,0", hidden=True)
    assert game.moves(dog) == {"1,0": 1, "3,0": 3, "4,0": 4}
    assert not {"attack", "use"} & game.verbs(dog)

    game.choose(dog, "move", square="1,0")

    assert not {"attack", "use", "insult", "disengage"} & game.verbs(dog)
    assert {"move", "search"} <= game.verbs(dog)


def _cloak(game):
    return trinket(game, "cloak", {"do": "inflict", "state": "hidden"}, cost=0)


@pytest.mark.rule("ST-156")
def test_a_hidden_character_walks_past_enemies_and_its_friends_walk_through_it():
    game = plain("...... ##.###")
    sneak, friend = pirate(game, "1,0", cards=[_cloak(game)]), pirate(game, "5,0")
    game.set(sneak.seat, "passing", "never")
    game.enemy("2,1")
    game.choose(sneak, "use")

    game.choose(sneak, "move", square="2,0")
    game.choose(sneak, "move", square="4,0")
    game.end_turn(sneak)

    assert (sneak.damage, game.moves(friend)) == (0, {"3,0": 2})
    assert not game.offered(friend, "push")


@pytest.mark.rule("ST-156", "ST-157")
def test_enemies_ignore_a_hidden_character_until_its_next_turn_starts():
    game = plain()
    sneak = pirate(game, "0,0", cards=[_cloak(game)])
    thug = game.enemy("1,0", ranged=GUN)
    game.choose(sneak, "use")

    play(game, sneak, "end_turn", BEHAVIOUR)
    assert (blows(game), thug.square, sneak.hidden, game.adventure.round) == ([], "1,0", False, 2)

    play(game, sneak, "end_turn", *MISS)
    assert struck(game) == [sneak.id]


@pytest.mark.rule("ST-157")
@pytest.mark.parametrize(("square", "dice"), [("1,0", MISS), ("3,0", (1,))])
def test_an_attack_reveals_a_hidden_character_even_if_it_misses(square, dice):
    game = plain()
    sneak = pirate(game, "0,0", hands=("sword", "pistol"), cards=[_cloak(game)])
    thug = game.enemy(square)
    game.choose(sneak, "use")
    assert sneak.hidden

    game.attack(sneak, thug, *dice)

    assert not sneak.hidden


@pytest.mark.rule("ST-158")
def test_a_lurker_stays_hidden_as_it_attacks_and_moves_along_the_edge():
    game = plain(CORRIDOR)
    dog = pirate(game, "0,0")
    thug = game.enemy("5,0", hidden=True, ranged=GUN, skills=skill("lurk"))

    enemies_play(game, BEHAVIOUR, 4)

    assert (thug.square, thug.hidden, dog.damage) == ("3,0", True, 1)


@pytest.mark.rule("ST-158")
def test_a_neighbours_turn_reveals_a_lurker_until_its_own_activation():
    game = plain()
    far = pirate(game, "9,9")
    near = pirate(game, "1,1", cards=[trinket(game, "pole", {"do": "shift", "who": "target"}, aim="enemy")])
    thug = game.enemy("0,0", hidden=True, skills=skill("lurk"), behaviour=IDLE)
    assert (game.turn.character, thug.hidden) == (far.id, True)

    game.end_turn(far)
    assert not thug.hidden
    game.choose(near, "use")
    game.choose(near, "square", square="1,0")
    assert not thug.hidden, "it is on the edge again, but has yet to act"

    play(game, near, "end_turn", *MISS)
    assert (game.turn.character, thug.hidden) == (far.id, True)


@pytest.mark.rule("ST-158")
def test_a_lurker_hides_when_it_reaches_the_edge():
    game = plain()
    pirate(game, "5,5")
    thug = game.enemy("2,5", skills=skill("lurk"), behaviour=always({"to": "edge", "attack": "none"}))

    enemies_play(game, BEHAVIOUR)

    assert (thug.square[0], thug.hidden) == ("0", True)


@pytest.mark.rule("ST-144")
@pytest.mark.parametrize(("face", "stunned"), [(5, True), (6, False)])
def test_a_stun_is_shaken_off_against_the_number_of_the_effect_that_gave_it(face, stunned):
    game = plain()
    hero = pirate(game, "0,0", cards=[trinket(game, "snuff", {"do": "inflict", "state": "stunned", "difficulty": 5})])
    game.choose(hero, "use")

    play(game, hero, "shake_off", face, 1, 1)

    assert bool(hero.stunned) == stunned
