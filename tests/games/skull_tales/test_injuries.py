"""Permanent injuries, retirement, and the newcomer."""

import pytest

from app.games.skull_tales.registre import Debt, Registre
from tests.games.skull_tales.plain import (
    add_tile,
    ally,
    in_order,
    objectives,
    pirate,
    plain,
    play,
    win_by_task,
)

FACES = {"right_eye": 1, "right_leg": 2, "left_leg": 3, "right_hand": 4, "left_hand": 5, "left_eye": 6}
PAIRS = [("right_eye", "left_eye"), ("left_hand", "right_hand"), ("right_leg", "left_leg")]


def _patient(game=None, squares=("0,0", "1,0"), **fields):
    game = game or plain(captain=0)
    win_by_task(game)
    return game, pirate(game, squares[0]), game.knock_out(pirate(game, squares[1], **fields))


def _botch(game, medic, injury):
    play(game, medic, "revive", 1, 1, 1, FACES[injury])


def _sign_on(game, kind="witch", seat=1):
    game.choose(seat, "pick", pirate=kind)
    game.choose(seat, "strong_hand", hand="left")


def _debts(game):
    return [registre.debts for registre in game.state.registres]


@pytest.mark.rule("ST-179")
@pytest.mark.parametrize("injury", FACES)
def test_the_die_names_the_injury(injury):
    game, medic, patient = _patient()

    _botch(game, medic, injury)

    assert patient.injuries == [injury]


@pytest.mark.rule("ST-179", "ST-183")
def test_an_injury_already_suffered_is_not_rerolled_and_changes_and_earns_nothing():
    game, medic, patient = _patient(injuries=["left_leg"])

    _botch(game, medic, "left_leg")
    assert (patient.injuries, patient.square, game.stats(patient)["ap"]) == (["left_leg"], "1,0", 5)
    assert game.adventure.characters == [medic, patient], "nor does it make a pair with itself"
    game.choose(medic, "task")

    assert _debts(game) == [[], []]


@pytest.mark.rule("ST-180", "ST-182")
@pytest.mark.parametrize(("trait", "left"), [(4, 3), (3, 2), (2, 2)])
@pytest.mark.parametrize("side", ["left", "right"])
def test_a_lost_eye_takes_1_perception_down_to_2(side, trait, left):
    game, medic, patient = _patient(sheet={"per": trait})
    _botch(game, medic, f"{side}_eye")
    game.end_turn(medic, medic)

    play(game, patient, "search", *[2] * left)

    assert (game.turn.ap, game.stats(patient)["agi"]) == (6 - 2, 3)


@pytest.mark.rule("ST-180", "ST-182")
@pytest.mark.parametrize(("trait", "left", "damage", "ap"), [(4, 3, 0, 5), (3, 2, 1, 4), (2, 2, 0, 5)])
def test_a_lost_leg_takes_1_ap_on_top_of_a_wound_and_1_agility_down_to_2(trait, left, damage, ap):
    game = plain(".3.")
    dog = pirate(game, "0,0", injuries=["right_leg"], damage=damage, sheet={"agi": trait})
    assert (game.turn.ap, game.stats(dog)["per"]) == (ap, 3)

    play(game, dog, "jump", *[4] * left)

    assert dog.square == "2,0"


@pytest.mark.rule("ST-181")
@pytest.mark.parametrize(("lost", "kept", "modifier"), [("left", "right", 0), ("right", "left", -1)])
def test_a_lost_hand_holds_nothing_and_the_other_stays_strong_or_weak(lost, kept, modifier):
    game, medic, patient = _patient(hands=("sword", "machete"), cards=["harpoon"])
    game.define("cards", "machete", weapon={"family": "sword", "melee": 2})
    held = patient.hands[kept]
    _botch(game, medic, f"{lost}_hand")
    assert (patient.hands, game.kinds(patient)) == ({kept: held}, ["harpoon", "machete", "sword"])
    game.end_turn(medic, medic)
    game.enemy("2,0")

    game.choose(patient, "equip")
    grips = [(option["strong"], option["weak"]) for option in game.offered(patient, "grip")]
    assert {grip[lost == "left"] for grip in grips} == {"none"}
    assert not any(game.card(patient, "harpoon").id in grip for grip in grips)
    game.choose(patient, "grip", **{"strong" if kept == "right" else "weak": held})
    assert [option["modifier"] for option in game.offered(patient, "attack", mode="melee")] == [modifier]


@pytest.mark.rule("ST-181")
def test_a_two_handed_weapon_is_put_away_when_a_hand_is_lost():
    game, medic, patient = _patient(hands=("harpoon", "harpoon"))

    _botch(game, medic, "left_hand")

    assert (patient.hands, "harpoon" in game.kinds(patient)) == ({}, True)


@pytest.mark.rule("ST-181")
@pytest.mark.parametrize(("injuries", "modifier"), [(["right_hand"], -1), (["left_hand"], -1), ([], 0)])
def test_a_hook_lets_a_one_handed_pirate_wield_a_two_handed_weapon_at_minus_1(injuries, modifier):
    game = plain()
    game.define("cards", "hook", weapon=None)
    game.define("cards", "maul", deck="equipment", hands=2, weapon={"family": "club", "melee": 3})
    dog = pirate(game, "0,0", injuries=injuries, cards=["hook", "maul"], hands=(None, None))
    thug = game.enemy("1,0")
    game.choose(dog, "equip")
    game.choose(dog, "grip", strong=game.card(dog, "maul").id)

    game.attack(dog, thug, 1, 1)
    play(game, dog, "end_turn", 1, 1)

    assert [roll["modifier"] for roll in game.told("roll") if roll["figure"] == dog.id] == [modifier] * 2


@pytest.mark.rule("ST-183")
def test_each_new_injury_is_recorded_as_5_coins_owed_by_each_other_pirate():
    game, medic, patient = _patient()
    other = game.knock_out(pirate(game, "0,1"))
    for fallen in (patient, other):
        play(game, medic, "revive", 1, 1, 1, FACES["left_eye"], target=fallen.id)

    game.choose(medic, "task")

    to_patient, to_other = Debt(5, "injury", to=1), Debt(5, "injury", to=2)
    assert _debts(game) == [[to_patient, to_other], [to_other], [to_patient]]
    assert [registre.coins for registre in game.state.registres] == [10] * 3, "nothing is paid before the Port"


@pytest.mark.rule("ST-184")
@pytest.mark.parametrize(("old", "new"), PAIRS)
def test_losing_both_of_a_pair_retires_the_pirate_and_its_objects_stay_on_its_square(old, new):
    game = plain()
    objectives(game, idol="object")
    game, medic, _ = _patient(game, injuries=[old], cards=["idol", "lantern"])

    _botch(game, medic, new)

    assert game.adventure.characters == [medic]
    assert [(item.card.kind, item.square) for item in game.adventure.ground] == [("idol", "1,0")]


@pytest.mark.rule("ST-184")
def test_three_injuries_that_make_no_pair_retire_nobody():
    game, medic, patient = _patient(injuries=["left_eye", "left_leg"])

    _botch(game, medic, "left_hand")

    assert (patient in game.adventure.characters, len(patient.injuries)) == (True, 3)


@pytest.mark.rule("ST-184")
def test_the_newcomer_is_of_any_free_type_the_same_included_and_starts_from_nothing():
    game, medic, patient = _patient(injuries=["left_eye"], coins=9, cursed=True, destiny=0, skills=["bulwark"])
    cook = ally(game, "5,5", seat=1, done=True)
    _botch(game, medic, "right_eye")
    game.end_turn(medic)
    assert {option["pirate"] for option in game.offered(1, "pick")} == set(game.content.pirates) - {medic.type, "cook"}

    _sign_on(game, patient.type)
    game.answer(1, [game.prompt(1, "arrive").options[0].id])
    game.answer(1, game.prompt(1, "hands").default)
    game.end_turn(medic)

    new = game.adventure.characters[-1]
    assert (new.type, new.injuries, new.coins, new.cursed, new.skills) == (patient.type, [], 0, False, [])
    assert (new.destiny, game.kinds(new), game.turn.character, game.turn.ap) == (2, ["sword"], new.id, 6)
    game.end_turn(new)
    assert game.turn.character == cook.id, "it takes over the ally"


def _far_from_the_start(game):
    """Three tiles in a row, the start on the first. The middle one has exits at 3,1, 4,0 and 5,1."""
    add_tile(game, "middle", "... ... ...", 3, exits="0,1w 1,0n 2,1e")
    add_tile(game, "far", "... ... ...", 6, exits="0,1w")
    game.chapter(places={"beach": {"tile": "field", "squares": ["0,1"]}}, start="beach")
    return game


@pytest.mark.rule("ST-185")
@pytest.mark.parametrize(
    ("rearguard", "squares"), [("5,2", {"3,1"}), ("3,1", {"2,1", "3,0", "4,0", "4,1", "3,2", "4,2", "2,0", "2,2"})]
)
def test_the_newcomer_comes_in_by_the_exit_nearest_the_start_on_the_occupied_tile_nearest_the_start(rearguard, squares):
    game = _far_from_the_start(plain("... ... ...", exits="2,1e"))
    game, medic, _ = _patient(game, ("7,1", "8,1"), injuries=["left_eye"])
    ally(game, rearguard, done=True)
    _botch(game, medic, "right_eye")
    game.end_turn(medic)

    _sign_on(game)

    offered = {option["square"] for option in game.offered(1, "square")}
    assert (offered or {game.adventure.characters[-1].square}) == squares


@pytest.mark.rule("ST-185", "ST-159")
def test_the_newcomer_arrives_before_step_1_and_so_saves_a_crew_that_is_all_ko():
    game = _far_from_the_start(plain("... ... ...", exits="2,1e"))
    game, medic, _ = _patient(game, ("7,1", "8,1"), injuries=["left_eye"])
    game.define("cards", "doom", deck="search", powers=[{"when": "use", "effects": [{"do": "damage", "amount": 9}]}])
    game.give(medic, "doom")
    _botch(game, medic, "right_eye")
    game.choose(medic, "use")

    _sign_on(game)
    game.script_dice(6)
    game.answer(1, game.prompt(1, "hands").default)

    assert in_order(game, "stage.events", "placed", "roll.ko") == ["stage.events", "placed", "roll.ko"]
    assert (game.adventure.round, game.turn.character) == (2, "pirate-1")


@pytest.mark.rule("ST-186")
@pytest.mark.parametrize("heirloom", ["lantern", None])
def test_the_newcomer_inherits_half_the_banked_coins_and_one_banked_equipment_card(heirloom):
    game, medic, _ = _patient(injuries=["left_eye"], coins=30, cards=["lantern", "buckler", "sirens_conch", "hook"])
    old = game.state.registres[1]
    old.coins, old.prestige, old.fame, old.skills, old.injuries = 15, 8, 20, ["bulwark"], ["left_eye"]
    old.equipment, old.legendary = ["lantern", "buckler"], ["sirens_conch"]
    _botch(game, medic, "right_eye")
    game.choose(medic, "task")
    _sign_on(game)
    assert {option["kind"] for option in game.offered(1, "inherit")} == {"lantern", "buckler"}

    game.answer(1, [game.offered(1, "inherit", kind=heirloom)[0].id if heirloom else "inherit_nothing"])

    new = game.state.registres[1]
    assert (new.type, new.coins, new.prestige, new.fame) == ("witch", 8 + 10, 10, 10)
    assert (new.equipment, new.legendary, new.skills, new.injuries) == ([heirloom] * bool(heirloom), [], [], [])


@pytest.mark.rule("ST-187", "ST-183")
def test_a_retirement_is_recorded_as_10_coins_owed_to_nobody_by_each_other_pirate_and_earns_no_5():
    game, medic, _ = _patient(injuries=["left_eye"])
    pirate(game, "9,9")
    _botch(game, medic, "right_eye")

    game.choose(medic, "task")
    _sign_on(game)

    assert _debts(game) == [[Debt(10, "retirement")], [], [Debt(10, "retirement")]]


@pytest.mark.rule("ST-184", "ST-210")
def test_a_captain_who_retires_leaves_the_title_to_be_won_at_the_end():
    game, medic, _ = _patient(plain(captain=1), injuries=["left_eye"])
    game.state.registres[1].captain = True
    medic.prestige = 1
    _botch(game, medic, "right_eye")
    assert game.view()["adventure"]["captain"] is None

    game.choose(medic, "task")
    _sign_on(game)

    assert (game.state.log.captain, [registre.captain for registre in game.state.registres]) == (0, [True, False])


@pytest.mark.rule("ST-184", "ST-125")
def test_a_newcomer_does_not_answer_for_the_last_offence_of_the_pirate_it_replaces():
    game = _far_from_the_start(plain("... ... ...", exits="2,1e"))
    game, medic, patient = _patient(game, ("7,1", "8,1"), injuries=["left_eye"])
    game.adventure.last_offender = patient.id
    _botch(game, medic, "right_eye")
    game.end_turn(medic)

    _sign_on(game)

    assert game.adventure.last_offender is None


@pytest.mark.rule("ST-184")
def test_a_newcomer_has_not_used_what_its_predecessor_could_use_once_an_adventure():
    game = _far_from_the_start(plain("... ... ...", exits="2,1e"))
    game, medic, patient = _patient(game, ("7,1", "8,1"), injuries=["left_eye"])
    game.adventure.used_up = [f"{patient.id}/second_wind", f"{medic.id}/second_wind"]
    _botch(game, medic, "right_eye")
    game.end_turn(medic)

    _sign_on(game)

    assert game.adventure.used_up == [f"{medic.id}/second_wind"]


@pytest.mark.rule("ST-186")
def test_a_card_whose_every_copy_is_in_other_hands_is_not_inherited():
    game, medic, _ = _patient(injuries=["left_eye"])
    game.define("cards", "lantern", copies=2)
    game.give(medic, "lantern")
    game.state.registres[1].equipment = ["lantern", "buckler"]
    game.state.registres.append(Registre(2, "Ashore", "gunner", equipment=["lantern"]))
    game.state.log.benched = [2]
    _botch(game, medic, "right_eye")

    game.choose(medic, "task")
    _sign_on(game)

    assert [option["kind"] for option in game.offered(1, "inherit")] == ["buckler"]
