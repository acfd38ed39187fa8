"""The end of the adventure, the rewards, and what the Registre keeps.

The test chapter pays 10 prestige and 10 coins for a total success, 6 and 4 for a partial one, 3 and 2 to a KO pirate.
"""

import msgspec
import pytest

from app.games.skull_tales.registre import HiredAlly
from tests.games.skull_tales.plain import (
    HIT,
    SPAWN,
    add_tile,
    ally,
    enemies_play,
    events_play,
    from_round,
    goal,
    objectives,
    pirate,
    plain,
    play,
    skill,
    trinket,
    win_by_task,
)
from tests.games.skull_tales.position import FIELD, spawn_table, text
from tests.games.skull_tales.rooms import campaign_room, character, take_defaults


def _winnable(rows=FIELD, *, captain=0, **layout):
    game = plain(rows, captain=captain, **layout)
    game.state.in_campaign = True
    game.define("chapters", "next", **game.fields("chapters", "test") | {"number": 2, "phases": ["adventure"]})
    win_by_task(game)
    return game


def _win(game, who, *dice):
    play(game, who, "task", *dice, task="win")


def _banked(game):
    return [(registre.prestige, registre.coins) for registre in game.state.registres]


def _saved(game):
    """Close the parley, and read the save back as it is stored."""
    for seat, _ in game.asked:
        game.choose(seat, "sign")
    save = game.save
    game.game.campaign.check(game.content, save)
    return save


def _next_room(game):
    room = campaign_room(_saved(game), game.game)
    take_defaults(room)
    return room


@pytest.mark.rule("ST-198")
def test_the_adventure_is_won_as_soon_as_the_last_goal_is_met_with_enemies_about_and_turns_unplayed():
    game = _winnable()
    game.state.in_campaign = False
    game.chapter(
        places={"boat": {"tile": "field", "squares": ["1,0"]}},
        goals={"won": goal({"check": "remembered", "story": "won"}), "boat": goal({"check": "stands", "at": "boat"})},
    )
    dog, _ = pirate(game, "0,0"), pirate(game, "5,5")
    game.enemy("6,5")
    _win(game, dog)
    assert game.outcome is None

    play(game, dog, "move", square="1,0")

    assert (game.outcome.result, game.adventure.ending.result, len(game.told("turn"))) == ("won", "total", 1)


@pytest.mark.rule("ST-198")
def test_goals_met_in_the_event_phase_spare_the_crew_the_rest_of_it():
    game = _winnable()
    game.chapter(triggers={"rescue": {"when": "flag", "effects": [{"do": "remember", "story": "won"}]}})
    pirate(game, "0,0", damage=5, poisoned=True)
    game.on_top("events", game.define("events", "doom", effects=[{"do": "damage", "who": "each_pirate"}]))

    events_play(game)

    assert (game.adventure.ending.result, _banked(game)) == ("total", [(10, 10)])


@pytest.mark.rule("ST-199")
def test_rounds_that_merely_pass_leave_the_flag_alone():
    game = plain()
    dog = pirate(game, "0,0")

    game.end_turn(*[dog] * 5)

    assert (game.adventure.round, game.adventure.flag) == (6, 18)


@pytest.mark.rule("ST-199")
def test_at_0_the_adventure_ends_in_the_middle_of_an_explore():
    game = plain("..", exits="1,0e")
    game.adventure.piles["main"], game.adventure.flag = [game.tile("new", "..", exits="0,0w")], 1
    game.chapter(spawns=spawn_table({}))
    dog = pirate(game, "1,0")

    play(game, dog, "explore")

    assert (game.adventure.flag, game.adventure.ending.reason, game.outcome.result) == (0, "flag", "lost")
    assert (len(game.adventure.tiles), dog.square) == (1, "1,0")


@pytest.mark.rule("ST-199")
def test_at_0_the_adventure_ends_in_the_middle_of_an_enemys_activation():
    game = plain()
    game.adventure.flag = 1
    first, second = pirate(game, "0,0", damage=5), pirate(game, "2,0")
    game.enemy("1,0", skills=skill("double_attack", what=["melee"]))
    enemies_play(game)

    play(game, 0, "figure", *HIT, target=first.id)

    assert (game.adventure.ending.reason, second.damage) == ("flag", 0)


@pytest.mark.rule("ST-200")
@pytest.mark.parametrize(
    ("drawn", "exits", "stuck"),
    [
        pytest.param("cul_de_sac", "0,0w", True, id="no exit is left"),
        pytest.param("cul_de_sac", "0,0w 1,0n", False, id="one is"),
        pytest.param("shrine", "0,0w", False, id="the tile is found"),
    ],
)
def test_the_adventure_ends_when_a_required_tile_can_no_longer_be_found(drawn, exits, stuck):
    game = plain("..", exits="1,0e")
    game.chapter(required=["shrine"])
    game.tile("shrine", "..", exits="0,0w")
    game.adventure.piles["main"] = list(dict.fromkeys([game.tile(drawn, "..", exits=exits), "shrine"]))
    dog = pirate(game, "1,0")

    game.script_dice(SPAWN)
    game.choose(dog, "explore")
    if game.offered(dog, "lay"):
        game.choose(dog, "lay", turns=0)

    assert (game.adventure.ending and game.adventure.ending.reason) == ("stuck" if stuck else None)


@pytest.mark.rule("ST-200")
def test_an_exit_that_nobody_can_reach_does_not_keep_the_adventure_alive():
    game = plain("..", exits="1,0e")
    game.chapter(required=["shrine"])
    add_tile(game, "islet", "..", 0, 5, exits="1,0e")
    game.adventure.piles["main"] = [
        game.tile("cul_de_sac", "..", exits="0,0w"),
        game.tile("shrine", "..", exits="0,0w"),
    ]
    dog = pirate(game, "1,0")

    play(game, dog, "explore", SPAWN)

    assert game.adventure.ending.reason == "stuck"


@pytest.mark.rule("ST-201")
def test_a_total_success_pays_each_conscious_pirate_on_top_of_its_own_gains():
    game = _winnable()
    game.chapter(go_on=from_round(1))
    dog, _ = pirate(game, "0,0", prestige=2, coins=5), pirate(game, "9,9", stunned=4)

    _win(game, dog)

    assert _banked(game) == [(12, 15), (10, 10)]


@pytest.mark.rule("ST-201", "ST-203")
@pytest.mark.parametrize(("needed", "result", "banked"), [(1, "partial", (8, 9)), (2, "failed", (0, 0))])
def test_when_time_runs_out_the_condition_to_go_on_makes_a_partial_success_of_a_failure(needed, result, banked):
    game = _winnable()
    game.chapter(go_on=from_round(needed))
    game.adventure.flag = 1
    dog = pirate(game, "0,0", prestige=2, coins=5)

    game.choose(dog, "rest")

    assert (game.adventure.ending.result, _banked(game)) == (result, [banked])


@pytest.mark.rule("ST-202")
def test_a_ko_pirate_takes_the_failure_reward_loses_half_its_adventure_coins_and_wakes_with_1_life():
    game = _winnable()
    game.define("cards", "pearl", deck="search", coins=8)
    dog = pirate(game, "0,0")
    game.knock_out(pirate(game, "9,9", coins=7, cards=["pearl"]))
    game.state.registres[1].coins = 100

    _win(game, dog)

    registre = game.state.registres[1]
    assert (registre.prestige, registre.coins) == (3, 100 + 7 - 4 + 2 + 8)
    assert (registre.damage, registre.injuries) == (5, [])


@pytest.mark.rule("ST-202", "ST-209")
def test_the_1_life_is_counted_on_the_sheet_as_it_is_written():
    game = _winnable()
    game.define("cards", "coat", deck="equipment", worn=True, bonuses=[{"add": "life", "amount": 2}])
    brew = trinket(
        game,
        "brew",
        {"do": "boost", "bonuses": [{"add": "life", "amount": 3}], "until": "adventure"},
        {"do": "damage", "amount": 7},
        deck="search",
    )
    dog = pirate(game, "0,0", cards=[brew])
    game.knock_out(pirate(game, "9,9"))
    ally(game, "5,5", seat=1, cards=["coat"])
    game.choose(dog, "use")

    _win(game, dog)

    assert [registre.damage for registre in game.state.registres] == [6 - 1, 6 + 2 - 1]


@pytest.mark.rule("ST-202", "ST-208")
def test_a_ko_ally_loses_half_its_coins_before_its_pirate_takes_half():
    game = _winnable()
    dog = pirate(game, "0,0")
    game.knock_out(ally(game, "1,0", coins=12))

    _win(game, dog)

    assert (_banked(game), game.state.registres[0].allies) == ([(10, 13)], [HiredAlly("cook")])


@pytest.mark.rule("ST-203")
def test_a_crew_that_is_all_ko_replays_with_its_sheets_as_they_were_even_if_it_could_have_gone_on():
    game = _winnable()
    game.chapter(go_on=from_round(1))
    dog = pirate(game, "0,0", damage=5, prestige=4, coins=9, destiny=0, cursed=True, cards=["lantern", "hook"])
    dog.injuries.append("left_eye")
    game.knock_out(ally(game, "1,1"))
    registre = game.state.registres[0]
    registre.captain, registre.coins, registre.damage, registre.equipment = True, 7, 1, ["lantern"]
    before = msgspec.to_builtins(game.state.registres)
    game.enemy("1,0")
    play(game, dog, "end_turn", *HIT)

    assert (game.outcome.result, msgspec.to_builtins(game.save.sheets)) == ("lost", before)
    assert (game.save.chapter, game.save.state.attempt, game.save.state.crew_loot) == (1, 2, 0)
    again = character(_next_room(game), dog.id)
    assert (again.damage, again.destiny, again.coins, again.cursed, again.injuries) == (1, 2, 0, False, [])
    assert game.kinds(again) == ["lantern", "sword"]


@pytest.mark.rule("ST-203")
def test_a_failure_undoes_a_retirement_the_death_of_an_ally_and_their_debts():
    game = _winnable()
    game.adventure.flag = 1
    medic = pirate(game, "0,0")
    patient, cook = game.knock_out(pirate(game, "1,0", injuries=["left_eye"])), game.knock_out(ally(game, "0,1"))
    before = msgspec.to_builtins(game.state.registres)
    play(game, medic, "revive", 1, 1, 1, 1, target=patient.id)
    play(game, medic, "revive", 1, 1, 1, target=cook.id)

    play(game, medic, "search", 2, 2, 2)

    assert (msgspec.to_builtins(game.save.sheets), game.save.state.allies_lost) == (before, [])


@pytest.mark.rule("ST-204")
@pytest.mark.parametrize("fate", ["lent", "stolen", "thrown"])
def test_starting_equipment_returns_to_its_owner(fate):
    game = _winnable()
    game.define("cards", "axe", weapon={"family": "axe", "melee": 2, "ranged": 2, "thrown": True})
    owner = pirate(game, "0,0", sheet={"equipment": ["axe"]})
    other = pirate(game, "1,0")
    game.state.registres[0].captain = True
    axe = game.card(owner, "axe")
    if fate == "stolen":
        game.knock_out(owner)
        game.choose(other, "rob", what=axe.id)
    elif fate == "thrown":
        game.attack(owner, game.enemy("0,2"), 1)
    else:
        game.choose(owner, "trade")
        game.answer(owner, [game.offered(owner, "give")[0].id])
        game.choose(other, "accept")
        take_defaults(game)
    assert axe not in owner.cards

    _win(game, other if owner.ko else owner)

    assert [registre.equipment for registre in game.state.registres] == [[], []]
    room = _next_room(game)
    assert [game.kinds(character(room, each.id)) for each in (owner, other)] == [["axe"], ["sword"]]


@pytest.mark.rule("ST-205")
def test_treasure_is_cashed_and_only_legendary_search_cards_are_kept():
    game = _winnable()
    game.define("cards", "pearl", deck="search", coins=8)
    game.define("cards", "signet", deck="search", coins=4, prestige=2)
    dog = pirate(game, "0,0", cards=["pearl", "signet", "rope", "sirens_conch"])
    game.state.registres[0].captain = True

    _win(game, dog)

    registre = game.state.registres[0]
    assert (_banked(game), registre.equipment, registre.legendary) == ([(12, 22)], [], ["sirens_conch"])
    deck = _next_room(game).state.adventure.decks["search"]
    assert [deck.count(kind) for kind in ("pearl", "rope", "sirens_conch")] == [1, game.content.cards["rope"].copies, 0]


@pytest.mark.rule("ST-206")
def test_each_objective_pays_whoever_holds_it_at_the_end():
    game = _winnable()
    objectives(game, feat="merit", idol="object", monk="npc", chest="object")
    dog = pirate(game, "0,0", objectives=["feat", "monk"])
    pirate(game, "9,9", cards=["idol"])
    game.on_the_ground("chest", "0,0")

    _win(game, dog)

    assert _banked(game) == [(10 + 2 * 5, 10 + 2 * 4), (10 + 5, 10 + 4)]
    assert [registre.equipment for registre in game.state.registres] == [[], []]


@pytest.mark.rule("ST-207")
def test_an_npc_says_its_piece_takes_no_slot_and_follows_its_finder():
    game = plain(captain=0)
    objectives(game, monk="npc")
    meet = [{"do": "read", "episode": "monk"}, {"do": "award", "objective": "monk"}]
    game.chapter(
        episodes=game.episodes("monk"),
        places={"boat": {"tile": "field", "squares": ["3,0"]}},
        tasks={"greet": {"name": text("Greet"), "effects": meet}},
        goals={"escort": goal({"check": "holds", "objective": "monk", "at": "boat"})},
    )
    dog = pirate(game, "0,0", cards=["lantern", "buckler", "spyglass"])

    game.choose(dog, "task")
    assert ([each["episode"] for each in game.told("episode")], game.asked) == (["monk"], [(0, "act")])
    assert (len(dog.cards), len(game.offered(dog, "drop"))) == (4, 4)
    game.choose(dog, "move", square="3,0")

    assert _banked(game) == [(15, 14)]


@pytest.mark.rule("ST-208")
def test_a_pirate_takes_half_of_all_its_allys_coins_and_the_prestige_of_its_objectives_alone():
    game = _winnable()
    objectives(game, feat="merit")
    game.define("cards", "signet", deck="search", coins=6, prestige=2)
    dog, _ = pirate(game, "0,0"), pirate(game, "9,9")
    ally(game, "5,5", seat=1, coins=3, damage=2, cards=["signet"], objectives=["feat"])
    game.state.registres[1].allies[0].damage = 1

    _win(game, dog)

    assert _banked(game) == [(10, 10), (10 + 5, 10 + 7)]
    assert game.state.registres[1].allies == [HiredAlly("cook", damage=0)]


@pytest.mark.rule("ST-208")
def test_a_pirate_takes_its_allys_equipment_and_legendary_cards_up_to_the_limit():
    game = _winnable()
    dog = pirate(game, "0,0", cards=["lantern", "buckler"])
    ally(game, "5,5", cards=["spyglass", "sirens_conch", "sea_boots"])
    _win(game, dog)

    game.choose(dog, "leave", kind="lantern")

    registre = game.state.registres[0]
    assert (sorted(registre.equipment), registre.legendary) == (["buckler", "sea_boots", "spyglass"], ["sirens_conch"])


@pytest.mark.rule("ST-209")
def test_the_registre_adds_the_gains_records_the_rest_and_gives_the_same_pirate_back():
    game = _winnable()
    marks = {"damage": 2, "destiny": 1, "cursed": True, "injuries": ["left_leg"]}
    dog = pirate(game, "0,0", prestige=4, coins=3, poisoned=True, cards=["lantern", "sirens_conch"], **marks)
    registre = game.state.registres[0]
    registre.captain, registre.prestige, registre.fame, registre.coins, registre.equipment = True, 5, 30, 20, ["hook"]

    _win(game, dog)

    save = _saved(game)
    (sheet,) = save.sheets
    assert (sheet.prestige, sheet.fame, sheet.coins) == (19, 44, 33)
    assert (sheet.equipment, sheet.legendary) == (["lantern"], ["sirens_conch"])
    assert {name: getattr(sheet, name) for name in marks} == marks
    assert msgspec.json.decode(msgspec.json.encode(sheet), type=type(sheet)) == sheet

    again = character(_next_room(game), dog.id)
    assert {name: getattr(again, name) for name in marks} == marks
    assert (game.kinds(again), game.stats(again)) == (game.kinds(dog), game.stats(dog))
    assert (again.prestige, again.coins, again.poisoned) == (0, 0, False)


def _captains(game):
    return game.state.log.captain, [registre.seat for registre in game.state.registres if registre.captain]


@pytest.mark.rule("ST-210")
def test_the_title_goes_to_the_most_prestige_of_this_adventure_rewards_included():
    game = _winnable(captain=None)
    objectives(game, feat="merit")
    dog, _ = pirate(game, "0,0", prestige=4), pirate(game, "9,9", objectives=["feat"])
    game.state.registres[0].prestige = game.state.registres[0].fame = 50

    _win(game, dog)

    assert _captains(game) == (1, [1])


@pytest.mark.rule("ST-210")
def test_a_charisma_contest_between_the_leaders_breaks_a_tie():
    game = _winnable(captain=None)
    dog = pirate(game, "0,0", prestige=2)
    pirate(game, "8,8", prestige=2, sheet={"cha": 4})
    pirate(game, "9,9", prestige=1)

    _win(game, dog, 5, 3, 4, 3)

    assert _captains(game) == (1, [1])


@pytest.mark.rule("ST-210")
@pytest.mark.parametrize(("held", "captain"), [(["hat"], 1), ([], 0)])
def test_the_chapter_may_say_who_becomes_captain(held, captain):
    game = _winnable(captain=None)
    objectives(game, hat="merit")
    game.chapter(captaincy="hat")
    dog, _ = pirate(game, "0,0", prestige=9), pirate(game, "9,9", objectives=held)

    _win(game, dog)

    assert _captains(game) == (captain, [captain])


@pytest.mark.rule("ST-210")
def test_a_captain_keeps_the_title_whoever_shines():
    game = _winnable(captain=1)
    dog, _ = pirate(game, "0,0", prestige=9), pirate(game, "9,9")
    game.state.registres[1].captain = True

    _win(game, dog)

    assert _captains(game) == (1, [1])


@pytest.mark.rule("ST-198")
def test_a_goal_met_in_the_event_phase_ends_the_adventure_before_an_event_is_drawn():
    game = plain()
    game.chapter(
        places={"boat": {"tile": "field", "squares": ["0,0"]}},
        goals={"aboard": goal({"check": "stands", "who": "everyone", "at": "boat"})},
    )
    pirate(game, "0,0")
    straggler = pirate(game, "9,9", damage=5, poisoned=True)
    game.on_top("events", "lull")
    game.state.log.captain = 0

    events_play(game, 1, 1, 1)

    assert (straggler.ko, game.adventure.ending.result, game.adventure.last_event) == (True, "total", None)
