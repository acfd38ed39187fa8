"""Allies and the zombie."""

import pytest

from app.engine import Seating
from tests.games.skull_tales.plain import (
    ALLY,
    BEHAVIOUR,
    CORRIDOR,
    FLAG_HOLDS,
    HIT,
    IDLE,
    add_tile,
    ally,
    enemies_play,
    events_play,
    objectives,
    pirate,
    plain,
    play,
    struck,
    trinket,
    turns,
)
from tests.games.skull_tales.position import FIELD, text

PASSES, FAILS = (5, 1, 1), (2, 2, 2)


def _allys_turn(rows=FIELD, *, kind="cook", sheet=None, cards=(), **layout):
    """The ally stands on 0,0. Its pirate, on the last square, has played, and a second one will play after it."""
    game = plain(rows, **layout)
    width, height = len(rows.split()[0]), len(rows.split())
    master = pirate(game, f"{width - 1},{height - 1}", done=True)
    pirate(game, f"{width - 2},{height - 1}")
    return game, master, ally(game, "0,0", kind, sheet=sheet, cards=cards)


@pytest.mark.rule("ST-166", "ST-176")
@pytest.mark.parametrize("kind", ["cook", "zombie"])
@pytest.mark.parametrize("before", [True, False])
def test_an_ally_or_the_zombie_takes_both_its_actions_just_before_or_just_after_its_pirate(kind, before):
    game = plain()
    master, other = pirate(game, "9,9"), pirate(game, "9,0")
    servant = ally(game, "0,0", kind)
    game.set(master.seat, "allies", "ask")
    thug = game.enemy("1,0")

    game.choose(master, "figure", target=(servant if before else master).id)
    if not before:
        game.end_turn(master)
    game.attack(servant, thug, *HIT)
    game.attack(servant, thug, *HIT)
    if before:
        game.end_turn(master)

    assert turns(game) == ([servant.id, master.id] if before else [master.id, servant.id]) + [other.id]
    assert thug.damage == 2


def _second_round(wish, holder="anne"):
    """In the first round, the seat had its cook act, then its gunner, then its pirate."""
    game = plain()
    master = pirate(game, "9,9")
    gunner, cook = ally(game, "0,1", "gunner"), ally(game, "0,0")
    game.set(0, "allies", wish)
    game.table.seating = Seating((holder,))
    game.script_dice(FLAG_HOLDS)
    for character in (cook, gunner):
        game.choose(master, "figure", target=character.id)
        game.end_turn(character)
    game.end_turn(master)
    return game, [cook, gunner, master]


def test_a_seat_is_asked_for_its_characters_order_once_and_keeps_it():
    game, order = _second_round("keep")

    game.end_turn(*order[:2])

    assert turns(game) == [character.id for character in order] * 2


@pytest.mark.parametrize(("wish", "holder"), [("ask", "anne"), ("keep", None)])
def test_a_bot_or_a_seat_that_wishes_it_picks_the_order_every_round(wish, holder):
    game, _ = _second_round(wish, holder)

    assert game.asked == [(0, "next_figure")]


def test_a_new_ally_has_the_whole_order_asked_again():
    game, order = _second_round("keep")
    game.end_turn(*order[:2])
    zombie = game.ally("zombie", "5,5")
    zombie.done = True
    game.script_dice(FLAG_HOLDS)
    game.end_turn(order[-1])

    game.choose(zombie, "figure", target=zombie.id)
    game.end_turn(zombie)

    assert game.asked == [(0, "next_figure")]


@pytest.mark.rule("ST-166")
def test_the_ally_of_a_ko_pirate_still_acts_and_may_give_it_its_turn_back():
    game = plain()
    master, _ = game.knock_out(pirate(game, "0,0")), pirate(game, "9,9")
    cook = ally(game, "1,0")

    play(game, cook, "revive", 6, 1, 1)
    game.end_turn(cook)

    assert turns(game) == [cook.id, master.id]


@pytest.mark.rule("ST-166")
def test_no_effect_gives_an_ally_a_fourth_action_before_its_turn_or_during_it():
    game = plain()
    whip = trinket(game, "whip", {"do": "gain", "who": "target", "what": "ap", "amount": 5}, aim="friend")
    tonic = trinket(game, "tonic", {"do": "heal"}, {"do": "gain", "what": "ap", "amount": 5})
    master, cook = pirate(game, "0,0", cards=[whip]), ally(game, "1,0", cards=[tonic])
    pirate(game, "9,9")
    game.choose(master, "use")
    game.end_turn(master)
    assert game.turn.actions == 3

    for left in (2, 1, 0):
        game.choose(cook, "use")
        assert (game.turn.actions, game.turn.character == cook.id) == (left, left > 0)


@pytest.mark.rule("ST-166")
def test_the_actions_already_taken_count_towards_an_allys_three():
    game = plain()
    rally = {"when": "use", "effects": [{"do": "gain", "what": "ap", "amount": 5}]}
    game.define("skills", "rally", powers=[rally])
    pirate(game, "9,9", done=True)
    pirate(game, "8,9")
    cook = ally(game, "0,0", sheet={"skills": ["rally"]})

    for _ in range(2):
        game.choose(cook, "use")

    assert (game.turn.taken, game.turn.actions) == (2, 1)


@pytest.mark.rule("ST-167")
def test_an_ally_cannot_run_reload_or_catch_breath():
    game, _, cook = _allys_turn(cards=["pistol"])
    cook.damage = game.card(cook, "pistol").fired = 1

    assert not {"run", "reload", "rest"} & game.verbs(cook)


@pytest.mark.rule("ST-167")
@pytest.mark.parametrize(
    ("verb", "dice"),
    [("task", ()), ("search", PASSES), ("revive", PASSES), ("push", PASSES), ("loot", ()), ("pick_up", ())],
)
def test_any_other_action_costs_an_ally_one_action_whatever_its_price_in_ap(verb, dice):
    game, _, cook = _allys_turn("... ... ...")
    game.chapter(tasks={"dig": {"name": text("Dig"), "cost": 6, "effects": [{"do": "compass"}]}})
    game.knock_out(ally(game, "1,0", "witch", seat=1))
    game.corpse("0,1")
    game.on_the_ground("lantern", "0,1")
    game.on_top("search", "rope")

    play(game, cook, verb, *dice)
    if verb == "push":
        game.choose(cook, "square", square="1,1")

    assert (game.turn.character, game.turn.actions) == (cook.id, 1)


@pytest.mark.rule("ST-168")
def test_move_points_pay_for_steps_doors_and_climbs_on_both_sides_of_the_other_action():
    game, _, cook = _allys_turn(".~.^^^^^^^", sheet={"move": 8}, doors="1,0e")
    game.corpse("1,0")

    game.choose(cook, "move", square="1,0")
    assert (game.turn.actions, game.turn.points) == (1, 7)
    game.choose(cook, "loot")
    points = []
    for verb, target in [("open", {}), ("move", {"square": "2,0"}), ("climb", {})]:
        game.choose(cook, verb, **target)
        points.append(game.turn.points)

    assert (points, game.turn.actions, game.moves(cook)) == ([6, 4, 2], 0, {"4,0": 1, "5,0": 2})


@pytest.mark.rule("ST-168")
def test_a_walking_ally_is_engaged_and_may_attack_with_its_other_action():
    game, _, cook = _allys_turn(".......... ##.####### ..........")
    thug = game.enemy("2,1")

    game.choose(cook, "move", square="1,0")
    assert game.barred(cook, "move") == ["engaged"]
    game.attack(cook, thug, *HIT)

    assert thug.damage == 1


@pytest.mark.rule("ST-168")
@pytest.mark.parametrize("walks_first", [False, True])
def test_two_move_actions_in_a_row_are_a_run(walks_first):
    game, _, cook = _allys_turn(".......... ####.##### ..........", walls="4,1s")
    game.enemy("4,1")
    if walks_first:
        game.choose(cook, "move", square="2,0")
        assert max(game.moves(cook).values()) == 2, "a second Move action has to be declared"

    game.choose(cook, "double_move")
    assert "9,0" not in game.moves(cook)
    game.choose(cook, "move", square="8,0")

    assert (cook.square, cook.damage, cook.done) == ("8,0", 1, True)


@pytest.mark.rule("ST-168")
def test_a_second_move_action_in_a_row_cannot_be_walked():
    game, _, cook = _allys_turn()

    game.choose(cook, "move", square="4,0")

    assert (game.moves(cook), game.barred(cook, "move")) == ({}, ["no_points"])
    assert game.offered(cook, "double_move")[0]["actions"] == 1


@pytest.mark.rule("ST-169")
def test_an_ally_fights_with_its_sheet_alone_with_no_penalty_for_a_second_blow():
    game, _, cook = _allys_turn(sheet={"melee": 2, "melee_damage": 1}, cards=["sword", "pistol", "cuirass"])
    game.define("cards", "cuirass", bonuses=[{"add": "dice", "on": ["defence"]}, {"add": "life"}])
    near, far = game.enemy("1,0"), game.enemy("0,3", behaviour=IDLE)
    assert [(option["target"], option["arm"]) for option in game.offered(cook, "attack")] == [(near.id, "own")]

    game.attack(cook, near, 3, 3, 1)
    game.attack(cook, near, 3, 3, 1)
    play(game, 1, "end_turn", 1, 1, 1, BEHAVIOUR)

    assert (near.damage, far.damage, game.stats(cook)["life"]) == (4, 0, 3)


@pytest.mark.rule("ST-169")
def test_an_ally_shoots_again_without_reloading():
    game, _, cook = _allys_turn(sheet={"ranged": 2, "ranged_damage": 2, "range": 3})
    thug = game.enemy("3,0")

    game.attack(cook, thug, 3, 3)
    game.attack(cook, thug, 3, 3)

    assert thug.damage == 8


@pytest.mark.rule("ST-170")
def test_an_ally_uses_healing_items_and_no_others():
    game, _, cook = _allys_turn(".3.. .3..")
    balm = game.give(cook, trinket(game, "balm", {"do": "heal"}))
    for kind in (trinket(game, "gong", {"do": "compass"}), "rope", "poison_vial", "dusty_map"):
        game.give(cook, kind)
    cook.damage = 2
    assert [option["power"] for option in game.offered(cook, "use")] == [balm.id]
    assert {option["aid"] for option in game.offered(cook, "jump")} == {"none"}

    game.choose(cook, "use")

    assert (cook.damage, game.turn.actions) == (1, 1)


@pytest.mark.rule("ST-170")
def test_of_a_card_that_heals_and_does_more_an_ally_only_gets_the_healing():
    game, _, cook = _allys_turn()
    game.give(cook, trinket(game, "tonic", {"do": "heal"}, {"do": "gain", "what": "coins"}))
    cook.damage = 2

    game.choose(cook, "use")

    assert (cook.damage, cook.coins) == (1, 0)


@pytest.mark.rule("ST-170", "ST-177")
@pytest.mark.parametrize(("kind", "damage"), [("cook", 1), ("zombie", 2)])
def test_others_may_heal_an_ally_but_not_the_zombie(kind, damage):
    game = plain()
    medic = pirate(game, "0,0", cards=[trinket(game, "broth", {"do": "heal", "who": "adjacent_friends"})])
    patient = ally(game, "1,0", kind, damage=2)

    game.choose(medic, "use")

    assert patient.damage == damage


@pytest.mark.rule("ST-171", "ST-176")
@pytest.mark.parametrize("kind", ["cook", "zombie"])
def test_nobody_gains_prestige_for_the_kills_and_deeds_of_an_ally_or_the_zombie(kind):
    game, _, servant = _allys_turn(kind=kind)
    game.chapter(tasks={"boast": {"name": text("Boast"), "effects": [{"do": "gain", "what": "prestige"}]}})
    thug = game.enemy("1,0", life=1, prestige=3)

    game.attack(servant, thug, *HIT)
    game.choose(servant, "task")

    assert (game.adventure.enemies, {each.prestige for each in game.adventure.characters}) == ([], {0})


@pytest.mark.rule("ST-171")
def test_nobody_gains_prestige_for_an_allys_revival_looted_immortal_or_card():
    game, _, cook = _allys_turn()
    fallen = game.knock_out(ally(game, "1,0", "witch", seat=1))
    game.on_top("search", trinket(game, "medal", {"do": "gain", "what": "prestige"}, deck="search", when="draw"))
    game.corpse("0,1", "card", immortal=True)

    play(game, cook, "revive", *PASSES)
    game.choose(cook, "loot")

    assert (fallen.ko, len(game.told("card.bad")), game.adventure.corpses) == (False, 1, [])
    assert {each.prestige for each in game.adventure.characters} == {0}


@pytest.mark.rule("ST-172")
def test_an_ally_keeps_what_it_finds_and_suffers_its_own_bad_cards():
    game, master, cook = _allys_turn()
    game.on_top("search", trinket(game, "trap", {"do": "damage"}, deck="search", when="draw"), "rope")
    coins, card = game.corpse("0,1", 3), game.corpse("1,0", "card")
    cook.ap_owed = 1

    play(game, cook, "search", *PASSES)
    game.choose(cook, "loot", corpse=coins.id)
    game.choose(cook, "loot", corpse=card.id)

    assert (cook.damage, cook.coins, game.kinds(cook)) == (1, 3, ["rope"])
    assert (master.damage, master.coins, game.kinds(master)) == (0, 0, ["sword"])


@pytest.mark.rule("ST-172")
@pytest.mark.parametrize("verb", ["ask", "give"], ids=["in its pirate's turn", "in its own"])
def test_an_ally_hands_over_anything_but_its_treasure(verb):
    game = plain()
    game.define("cards", "pearl", deck="search", coins=8)
    game.define("cards", "colours", deck="search", prestige=4)
    master = pirate(game, "0,0", done=verb == "give")
    ally(game, "1,0", cards=["pearl", "colours", "rope", "lantern"])

    game.choose(master, "trade")

    assert {option["kind"] for option in game.offered(master, verb)} == {"rope", "lantern"}


@pytest.mark.rule("ST-173", "ST-152")
def test_a_ko_ally_advances_the_flag_and_loses_its_merits_but_nothing_else():
    game = plain()
    objectives(game, feat="merit", idol="object")
    pirate(game, "9,9")
    cook = ally(game, "0,0", damage=2, coins=5, cards=["idol", "lantern", "rope"], objectives=["feat"])
    game.enemy("1,0")

    enemies_play(game, *HIT)

    assert (cook.ko, game.adventure.flag, cook.objectives) == (True, 17, [])
    assert (cook.coins, game.kinds(cook)) == (5, ["idol", "lantern", "rope"])


@pytest.mark.rule("ST-174", "ST-175")
def test_an_ally_dies_of_a_failed_revival_and_leaves_only_its_objects():
    game = plain()
    objectives(game, idol="object")
    medic = pirate(game, "0,0")
    game.knock_out(ally(game, "1,0", coins=5, cards=["idol", "lantern", "rope"]))

    play(game, medic, "revive", *FAILS)

    assert (game.adventure.characters, medic.coins, game.adventure.flag) == ([medic], 0, 18)
    assert [(item.card.kind, item.square) for item in game.adventure.ground] == [("idol", "1,0")]
    assert game.adventure.discards == {"equipment": ["lantern"], "search": ["rope"]}


@pytest.mark.rule("ST-174")
def test_an_ally_is_removed_at_once_by_its_second_ko():
    game = plain()
    medic = pirate(game, "0,0")
    cook = ally(game, "1,0", damage=2)
    game.enemy("2,0", melee={"dice": 1, "damage": 3})
    enemies_play(game, *HIT)
    play(game, medic, "revive", *PASSES)
    assert (cook.ko, cook.damage) == (False, 0)

    play(game, medic, "end_turn", *HIT)

    assert (game.adventure.characters, game.adventure.flag) == ([medic], 16)
    assert [left["why"] for left in game.told("left")] == ["dead"]


def _two_tiles():
    game = plain("... ...", exits="2,0e", walls="0,0s 1,0s")
    add_tile(game, "next", "... ...", 3, exits="0,0w", walls="0,0s 1,0s")
    return game


@pytest.mark.rule("ST-175")
@pytest.mark.parametrize(("square", "stays"), [("0,1", True), ("5,0", True), ("3,1", False)])
def test_a_ko_ally_is_abandoned_when_no_conscious_character_shares_its_tile_or_sees_it(square, stays):
    game = _two_tiles()
    objectives(game, idol="object")
    pirate(game, "0,0")
    fallen = game.knock_out(pirate(game, "4,1"))
    cook = game.knock_out(ally(game, square, cards=["idol", "lantern"]))

    events_play(game, FLAG_HOLDS)

    assert (cook in game.adventure.characters, fallen in game.adventure.characters) == (stays, True)
    assert [(item.card.kind, item.square) for item in game.adventure.ground] == [("idol", square)] * (not stays)


@pytest.mark.rule("ST-176")
def test_the_zombie_acts_in_the_round_in_which_it_is_summoned():
    game = plain()
    game.define("allies", "zombie", **ALLY)
    master = pirate(game, "0,0", skills=["voodoo_1"])

    game.choose(master, "cast", spell="voodoo_doll")
    game.choose(master, "square", square="1,0")
    game.end_turn(master)

    assert (game.adventure.round, game.turn.character, game.turn.actions) == (1, "zombie-0", 2)


@pytest.mark.rule("ST-176", "ST-161", "ST-164")
def test_like_an_ally_the_zombie_watches_over_its_tile_and_an_enemy_there_stops_the_event():
    game = _two_tiles()
    pirate(game, "0,1")
    ally(game, "5,1", "zombie")
    corpse = game.corpse("3,1")
    game.enemy("4,1")
    game.on_top("events", game.define("events", "omen", effects=[{"do": "flag"}]))

    events_play(game)

    assert (game.adventure.corpses, game.adventure.flag) == ([corpse], 18)


@pytest.mark.rule("ST-177")
@pytest.mark.parametrize(("kind", "allowed"), [("cook", {"search", "revive", "loot", "rob"}), ("zombie", set())])
def test_the_zombie_cannot_do_what_needs_wits(kind, allowed):
    game, _, servant = _allys_turn(kind=kind, cards=["pistol"])
    servant.damage = game.card(servant, "pistol").fired = 1
    game.knock_out(ally(game, "1,0", "witch", seat=1, coins=3))
    game.corpse("0,1")

    assert game.verbs(servant) & {"search", "run", "revive", "reload", "loot", "rob", "rest"} == allowed


@pytest.mark.rule("ST-177", "ST-178")
def test_enemies_go_for_the_zombie_which_is_destroyed_without_moving_the_flag():
    game = plain(CORRIDOR)
    master = pirate(game, "0,0")
    zombie = ally(game, "3,0", "zombie", damage=2)
    game.enemy("6,0")

    enemies_play(game, BEHAVIOUR, *HIT)

    assert (struck(game), game.adventure.characters) == ([zombie.id], [master])
    assert (game.adventure.flag, game.adventure.corpses) == (18, [])


@pytest.mark.rule("ST-178")
def test_the_zombie_fills_its_square_and_hinders_a_shot():
    game = plain("....")
    master = pirate(game, "0,0", hands=("pistol", None), sheet={"ranged": 3})
    zombie = ally(game, "1,0", "zombie")
    game.enemy("3,0")

    (shot,) = game.offered(master, "attack")
    assert (game.moves(master), shot["dice"], shot["hindered"]) == ({"2,0": 2}, 2, [zombie.id])


@pytest.mark.rule("ST-178")
@pytest.mark.parametrize(("party", "life"), [(3, 2), (5, 9)])
def test_the_zombie_counts_neither_towards_the_five_characters_nor_for_the_enemies_values(party, life):
    game = plain()
    master = pirate(game, "0,0", skills=["voodoo_1"])
    for x in range(1, party):
        pirate(game, f"{x},5")
    thug = game.enemy("9,9", life=[2, 9])

    game.choose(master, "cast", spell="voodoo_doll")
    game.choose(master, "square", square="1,0")

    assert (len(game.adventure.characters), game.stats(thug)["life"]) == (party + 1, life)


@pytest.mark.rule("ST-178")
def test_a_standing_zombie_does_not_save_a_crew_that_is_all_ko():
    game = plain()
    game.knock_out(pirate(game, "0,0"))
    ally(game, "1,0", "zombie")

    events_play(game)

    assert game.adventure.ending.reason == "all_ko"


@pytest.mark.rule("ST-175")
def test_a_conscious_ally_alone_on_its_tile_and_out_of_sight_stays():
    game = plain("..")
    add_tile(game, "far", "..", 5)
    pirate(game, "0,0")
    cook, fallen = ally(game, "5,0"), game.knock_out(ally(game, "6,0", "gunner"))

    events_play(game)

    assert game.adventure.characters[1:] == [cook, fallen], "and it keeps the one beside it from being left behind"


@pytest.mark.rule("ST-149")
def test_a_damaged_ally_is_not_wounded():
    game, master, cook = _allys_turn()
    master.damage = cook.damage = 1

    states = {each["id"]: each["states"] for each in game.view()["adventure"]["characters"]}

    assert (states[master.id], states[cook.id], game.turn.actions) == (["wounded"], [], 2)
