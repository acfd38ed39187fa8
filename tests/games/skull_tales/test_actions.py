"""Search, Loot, equipment, Insult, Catch Breath and Revive."""

import pytest

from tests.games.skull_tales.position import always, position, text

SHEET = {"ap": 6, "per": 3, "int": 3, "life": 6, "destiny": 2}


def _dog(game, square="0,0", **fields):
    return game.pirate("sea_dog", square, sheet=SHEET, **fields)


def _searches(game, character, *dice):
    game.script_dice(*dice)
    game.choose(character, "search")


@pytest.mark.rule("ST-087")
def test_search_is_perception_4_once_a_turn_and_a_good_card_is_kept_secret():
    game = position()
    dog, cook = _dog(game), game.pirate("cook", "1,0")
    game.on_top("search", "black_pearl")

    _searches(game, dog, 1, 4, 5)

    assert (game.told("roll")[0]["difficulty"], game.turn.ap, game.barred(dog, "search")) == (4, 4, ["searched"])
    assert [card["kind"] for card in game.view(0)["private"]["0"]["cards"][dog.id]] == ["black_pearl"]
    assert "black_pearl" not in str(game.view(1)) and not game.told("card.found", to=[1])
    assert game.view(1)["adventure"]["characters"][0]["secret_cards"] == 1

    game.end_turn(dog)
    assert game.offered(cook, "search")
    game.end_turn(cook)
    assert game.offered(dog, "search")


@pytest.mark.rule("ST-087")
def test_a_bad_card_is_shown_and_resolved_at_once():
    game = position()
    dog = _dog(game)
    game.pirate("cook", "5,5")
    game.on_top("search", "rotten_planks")

    _searches(game, dog, 6, 6, 6)

    assert game.told("card.bad", to=[1])[0]["card"] == "rotten_planks"
    assert (dog.damage, dog.prone, game.kinds(dog)) == (1, True, ["axe", "pistol"])


@pytest.mark.rule("ST-087")
@pytest.mark.parametrize(
    ("setting", "square", "hidden", "allowed"),
    [
        ("island", "4,0", False, False),
        ("island", "2,0", True, True),
        ("town", "2,0", False, False),
        ("town", "4,0", False, True),
        ("island", "5,0", False, True),
    ],
)
def test_no_visible_enemy_may_be_on_the_tile_or_in_town_in_the_same_room_or_street(setting, square, hidden, allowed):
    game = position(".....", setting=setting, streets="2,0e", exits="4,0e")
    game.lay(game.tile("next", "..", exits="0,0w"), 5, 0)
    dog = _dog(game)
    game.enemy(square, hidden=hidden)

    assert bool(game.offered(dog, "search")) is allowed


@pytest.mark.rule("ST-088")
@pytest.mark.parametrize(("dice", "before", "after"), [((2, 3, 4), 0, 0), ((1, 1, 4), 0, 1), ((1, 2, 2), 2, 2)])
def test_a_failed_search_advances_the_flag_and_a_natural_1_gives_destiny_too_late_for_it(dice, before, after):
    game = position()
    dog = _dog(game, destiny=before)
    game.set(0, "destiny", "always")

    _searches(game, dog, *dice)

    assert (game.adventure.flag, dog.destiny, game.asked) == (17, after, [(0, "act")])


@pytest.mark.rule("ST-089")
def test_a_search_or_a_loot_that_triggers_an_episode_gives_nothing_else():
    game = position()
    triggers = {when: {"when": when, "effects": [{"do": "read", "episode": when}]} for when in ("search", "loot")}
    game.chapter(triggers=triggers, episodes=game.episodes("search", "loot"))
    dog = _dog(game)
    game.corpse("1,0", 3)

    _searches(game, dog, 6, 6, 6)
    game.choose(dog, "loot")

    assert [told["episode"] for told in game.told("episode")] == ["search", "loot"]
    assert (dog.coins, game.kinds(dog), len(game.adventure.decks["search"])) == (0, ["axe", "pistol"], 41)


@pytest.mark.rule("ST-090")
def test_change_equipment_rearranges_both_hands_for_1_ap():
    game = position()
    dog = _dog(game, hands=("axe", "pistol"), cards=["sword", "lantern"])
    sword, lantern = game.card(dog, "sword").id, game.card(dog, "lantern").id

    game.choose(dog, "equip")
    game.choose(dog, "grip", strong=lantern, weak=sword)

    assert (dog.hands, game.turn.ap) == ({"right": lantern, "left": sword}, 5)


def _haggling():
    game = position()
    dog = _dog(game, cards=["black_pearl", "sloop_papers"], coins=5)
    surgeon = game.pirate("surgeon", "1,1", cards=["rope", "dusty_map"], coins=9)
    far = game.pirate("cook", "2,2")
    assert [option["target"] for option in game.offered(dog, "trade")] == [surgeon.id]

    game.choose(dog, "trade")
    gives = [f"give:{game.card(dog, kind).id}" for kind in ("axe", "black_pearl", "sloop_papers")]
    assert [option["kind"] for option in game.offered(dog, "ask")] == [
        card.kind for card in surgeon.cards if card.starting
    ]
    game.answer(dog, [*gives, f"ask:{game.card(surgeon, 'sword').id}", "ask_coins", "ask_secrets"])
    game.choose(dog, "coins", coins=7)
    return game, dog, surgeon, far


@pytest.mark.rule("ST-091")
def test_a_trade_swaps_cards_objects_and_coins_for_1_ap_and_both_rearrange_their_hands():
    game, dog, surgeon, onlooker = _haggling()

    game.choose(surgeon, "accept")
    game.answer(surgeon, [f"give:{game.card(surgeon, 'rope').id}"])
    assert game.prompt(dog).params["count"] == 1, "the trader has the last word, once it knows how many"
    game.choose(dog, "accept")
    game.choose(dog, "grip", strong=game.card(dog, "sword").id, weak="none")
    game.choose(surgeon, "grip", strong=game.card(surgeon, "axe").id, weak="none")

    assert game.kinds(dog) == ["pistol", "rope", "sword"]
    assert {"axe", "black_pearl", "sloop_papers", "dusty_map"} <= set(game.kinds(surgeon))
    assert (dog.coins, surgeon.coins, game.turn.ap) == (12, 2, 5)
    assert "black_pearl" not in str(game.told("traded", to=[onlooker.seat]))
    game.end_turn(dog)
    assert game.turn.ap == game.stats(surgeon)["ap"]


@pytest.mark.rule("ST-091")
def test_a_declined_trade_changes_nothing_and_costs_nothing():
    game, dog, surgeon, _ = _haggling()

    game.choose(surgeon, "decline")

    assert (game.kinds(dog), dog.coins, game.turn.ap) == (["axe", "black_pearl", "pistol", "sloop_papers"], 5, 6)


@pytest.mark.rule("ST-092")
def test_pick_up_takes_one_thing_from_here_or_an_adjacent_square_even_occupied_and_may_put_it_in_hand():
    game = position()
    dog = _dog(game, hands=("axe", "pistol"))
    game.enemy("1,1")
    sword = game.on_the_ground("sword", "1,1")
    game.on_the_ground("rum", "1,1")
    game.on_the_ground("sloop_papers", "0,0")
    game.on_the_ground("musket", "2,0")
    assert [option["kind"] for option in game.offered(dog, "pick_up")] == ["sword", "rum", "sloop_papers"]

    game.choose(dog, "pick_up", kind="sword")
    assert not game.offered(dog, "grip", strong=game.card(dog, "pistol").id), (
        "the other hand cannot be changed for free"
    )
    game.choose(dog, "grip", strong=sword.id, weak=game.card(dog, "pistol").id)

    assert (dog.hands["right"], game.turn.ap, len(game.adventure.ground)) == (sword.id, 5, 3)


@pytest.mark.rule("ST-093")
def test_use_resolves_one_card_for_1_ap_unless_the_card_says_otherwise():
    game = position()
    dog = _dog(game, damage=5, cards=["herbal_decoction", "herbal_decoction", "whetstone"])
    ap = game.turn.ap

    game.choose(dog, "use", power=game.card(dog, "herbal_decoction").id)
    assert (dog.damage, game.turn.ap, game.kinds(dog).count("herbal_decoction")) == (3, ap - 1, 1)

    game.choose(dog, "use", power=game.card(dog, "whetstone").id)
    assert game.turn.ap == ap - 3


@pytest.mark.rule("ST-094")
def test_drop_leaves_one_item_here_or_on_an_adjacent_square_for_1_ap():
    game = position(".# .. ..")
    dog = _dog(game)

    game.choose(dog, "drop", kind="axe")
    assert [option["square"] for option in game.offered(dog)] == ["0,0", "0,1", "1,1"]
    game.choose(dog, "square", square="1,1")

    assert [(item.card.kind, item.square) for item in game.adventure.ground] == [("axe", "1,1")]
    assert (game.kinds(dog), len(dog.hands), game.turn.ap) == (["pistol"], 1, 5)


@pytest.mark.rule("ST-100")
def test_insult_gives_one_defence_die_until_the_next_turn_and_does_not_stack():
    game = position()
    dog = _dog(game)
    game.enemy("2,0", melee={"dice": 1}, behaviour=always())
    assert "insult" not in game.verbs(dog)
    game.choose(dog, "move", square="1,0")

    game.choose(dog, "insult")
    assert (game.turn.ap, game.barred(dog, "insult")) == (4, ["insulting"])
    game.script_dice(*[1] * 9)
    game.end_turn(dog, dog)

    assert [roll["dice"] for roll in game.told("roll") if roll["for"] == "defence"] == [4, 3]


@pytest.mark.rule("ST-101")
def test_loot_gives_a_corpses_coins_or_a_search_card_and_returns_the_marker():
    game = position()
    dog = _dog(game)
    here, beside, empty, far = (game.corpse(*each) for each in (("0,0", 3), ("1,1", "card"), ("1,0", 0), ("2,0", 2)))
    game.on_top("search", "black_pearl")

    for corpse in (here, beside, empty):
        game.choose(dog, "loot", corpse=corpse.id)

    assert (dog.coins, game.kinds(dog), game.turn.ap) == (3, ["axe", "black_pearl", "pistol"], 3)
    assert (game.adventure.corpses, len(game.adventure.corpse_pool), game.offered(dog, "loot")) == ([far], 9, [])


@pytest.mark.rule("ST-102")
def test_a_ko_character_can_be_looted_again_and_again_one_thing_at_a_time():
    game = position()
    dog = _dog(game)
    victim = game.knock_out(game.pirate("surgeon", "1,0", cards=["black_pearl", "sloop_papers"], coins=8))
    game.pirate("cook", "0,1", coins=9)
    assert {option["target"] for option in game.offered(dog, "rob")} == {victim.id}
    assert "black_pearl" not in str([(option.id, option.params) for option in game.offered(dog)])

    game.script_dice(2, 6)
    game.choose(dog, "rob", what="coins")
    assert dog.coins == 5
    for what in ("coins", "secret", game.card(victim, "sword").id, game.card(victim, "sloop_papers").id):
        game.choose(dog, "rob", what=what)

    assert (dog.coins, victim.coins, game.turn.ap) == (8, 0, 1)
    assert game.kinds(dog) == ["axe", "black_pearl", "pistol", "sloop_papers", "sword"]
    assert not game.told("card.shown", to=[2])


@pytest.mark.rule("ST-103")
def test_catch_breath_takes_the_whole_turn_heals_everything_and_advances_the_flag():
    game = position()
    dog, cook = _dog(game, damage=5), game.pirate("cook", "5,5", damage=1)
    game.enemy("1,0", stunned=4)

    game.choose(dog, "rest")
    assert (dog.damage, game.adventure.flag, game.turn.character) == (0, 17, cook.id)

    game.choose(cook, "move", square="5,6")
    assert "rest" not in game.verbs(cook)


@pytest.mark.rule("ST-103", "ST-104")
def test_neither_catch_breath_nor_revive_is_legal_beside_an_alert_enemy():
    game = position()
    dog = _dog(game, damage=1)
    game.knock_out(game.pirate("cook", "1,0"))
    game.enemy("0,1")

    assert game.verbs(dog).isdisjoint({"rest", "revive"})
    assert game.barred(dog, "rest") == game.barred(dog, "revive") == ["threatened"]


def _revives(*dice):
    game = position()
    dog, cook = _dog(game), game.knock_out(game.pirate("cook", "1,0"))
    game.enemy("2,0", move=1).done = True
    game.script_dice(*dice)
    game.choose(dog, "revive", target=cook.id)
    return game, dog, cook


@pytest.mark.rule("ST-104")
@pytest.mark.parametrize(("dice", "plays"), [((4, 1, 1), False), ((6, 1, 1), True)])
def test_revive_is_intelligence_3_for_1_prestige_and_only_a_natural_6_keeps_the_turn(dice, plays):
    game, dog, cook = _revives(*dice)
    assert (game.told("roll")[0]["difficulty"], game.turn.ap, dog.prestige) == (3, 4, 1)
    assert (cook.ko, cook.damage, cook.injuries) == (False, 0, [])

    game.end_turn(dog)

    assert (game.adventure.round, game.turn.character) == ((1, cook.id) if plays else (2, dog.id))


@pytest.mark.rule("ST-104")
@pytest.mark.parametrize(
    ("skills", "cursed", "face", "loses_turn"), [(["steady_hands"], False, 5, True), ([], True, 6, False)]
)
def test_the_6_that_keeps_the_turn_is_read_before_any_modifier(skills, cursed, face, loses_turn):
    game = position()
    dog, cook = _dog(game, skills=skills), game.knock_out(game.pirate("cook", "1,0", cursed=cursed))
    game.script_dice(face, 1, 1)

    game.choose(dog, "revive", target=cook.id)

    assert game.told("revived")[0]["loses_turn"] == loses_turn


@pytest.mark.rule("ST-105")
def test_after_a_failed_revive_a_pirate_still_wakes_but_loses_the_turn_and_is_injured():
    game, dog, cook = _revives(3, 3, 3, 2)
    assert (cook.ko, cook.damage, cook.injuries, dog.prestige) == (False, 0, ["right_leg"], 0)

    game.end_turn(dog)

    assert game.adventure.round == 2


def test_an_object_lying_on_the_ground_is_achieved_when_it_is_first_picked_up():
    game = position()
    game.chapter(objectives={"papers": {"name": text("Papers"), "kind": "object", "card": "sloop_papers"}})
    dog = _dog(game)
    game.on_the_ground("sloop_papers", "0,0")

    game.choose(dog, "pick_up")

    (objective,) = game.view()["adventure"]["objectives"]
    assert (objective["achieved"], objective["holder"]) == (True, dog.id)


@pytest.mark.rule("ST-088")
@pytest.mark.parametrize(("dice", "destiny"), [((1, 2), 1), ((2, 2), 0)])
def test_the_1_that_gives_destiny_back_is_read_before_any_bonus(dice, destiny):
    game = position()
    dog = game.pirate("sea_dog", "0,0", sheet={"per": 2}, skills=["keen_eye"], destiny=0)
    game.script_dice(*dice)

    game.choose(dog, "search")

    assert dog.destiny == destiny
