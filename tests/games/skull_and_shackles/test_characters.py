"""The eleven characters' powers, before and after each of their four boxes."""

import pytest

from app.games.skull_and_shackles.sheets import Sheet
from tests.games.skull_and_shackles.position import GODS, card, deck, do, monster, must, play, position, way

CARDS = {
    "giant": monster(40),
    "wall": card("barrier", check=[way(40, "wis")]),
    "hulk": card("ship", check=[way(40, "wis")]),
    "scroll": card("spell", check=[way(40, "arcane", "divine")]),
    "blade": card(
        "weapon",
        play("set_skill", "reveal", do("use_skill", skills=["melee"], plus="1d4"), if_={"combat": True}),
        traits=["finesse"],
        check=[way(40, "melee")],
    ),
    "storm": card("barrier", must("before_act", do("structural", amount=3)), check=[]),
    "veteran": card("item", deck=3),
}


def playing(character, *others, hand=(), cards=None, first=True, **more):
    """She is seat 0. Feats are given by row; with `first=False` it is the next seat's turn."""
    options = {name: more.pop(name) for name in ("at", "hands") if name in more}
    game = position(
        Sheet(0, character, power_feats=more), *others, **{"hands": [hand], **options}, cards=CARDS | (cards or {})
    )
    game.state.turn.seat = 0 if first else 1
    return game, game.heroes[0]


def rule(number, *values):
    return pytest.param(*values, marks=pytest.mark.rule(f"SS-{number}"))


@pytest.mark.parametrize(
    ("character", "sizes"),
    [
        ("alahazra", [6, 7]),
        ("jirelle", [5, 6, 7]),
        ("lem", [5, 6]),
        ("lirianne", [4, 5]),
        ("merisiel", [5, 6]),
        ("seltyiel", [5, 6, 7]),
        ("valeros", [4, 5, 6]),
        ("damiel", [6, 7]),
        ("feiya", [6, 7, 8]),
        ("lini", [5, 6]),
        ("oloch", [4, 5]),
    ],
)
@pytest.mark.rule("SS-130")
def test_each_hand_box_raises_what_the_reset_draws(character, sizes):
    for ticked, size in enumerate(sizes):
        game, hero = playing(character)
        game.state.sheets[0].power_feats["hand"] = ticked
        game.end_turn()
        assert len(hero.hand) == size


@pytest.mark.rule("SS-130")
@pytest.mark.parametrize("ticked", [0, 1])
def test_each_proficiency_box_changes_what_cards_do(ticked):
    for character in ("merisiel", "damiel", "lini"):
        game, _ = playing(character, hand=["throwing_axe"], weapons=ticked)
        game.meet("giant").by_default("check").play(0, "throwing_axe")
        assert game.check.pool.difficulty == (40 if ticked else 44)
    for character in ("alahazra", "lem", "lini"):
        game, hero = playing(character, hand=["leather_armor"], light_armors=ticked)
        game.meet("giant").roll(1)
        game.play(0, "leather_armor", verb="banish")
        assert hero.buried == ["leather_armor"] * ticked


@pytest.mark.rule("SS-131")
@pytest.mark.parametrize("ticked", [0, 1])
def test_alahazra_recharges_a_divine_card_to_examine_a_deck(ticked):
    game, alahazra = playing("alahazra", "mary", hand=[GODS, "pebble"], foresight=ticked)
    game["reef"].deck = deck("rat", "shell")
    assert [option["paid"] for option in game.plays(0, "foresight")] == [(GODS,)]
    game.play(0, "foresight")
    decks = ["location:bay", "location:cove", "location:reef"] + ["hero:0", "hero:1", "blessings"] * ticked
    assert [option.id for option in game.offered(0)] == decks
    game.choose(0, "blessings") if ticked else game.choose(0, "location", location="reef")
    assert game.told("examined")[0]["cards"] == [GODS if ticked else "rat"] and alahazra.deck.cards[-1] == GODS


@pytest.mark.rule("SS-131")
def test_alahazra_swaps_a_divine_card_for_a_divine_discard_at_the_end_of_her_turn():
    game, alahazra = playing("alahazra", hand=[GODS, "pebble"])
    alahazra.discards = ["cure", "shell"]
    game.choose(0, "end")
    game.play(0, "renewal")
    assert {option["card"] for option in game.offered(0)} == {"cure", GODS}
    game.pick(0, "cure")
    assert (alahazra.hand, alahazra.discards) == (["pebble", "cure"], ["shell", GODS])


@pytest.mark.rule("SS-131")
@pytest.mark.parametrize("ticked", [0, 1])
def test_alahazras_attacks_get_two_and_may_be_fire(ticked):
    game, _ = playing("alahazra", hand=["inflict"], kindle=ticked)
    assert game.meet("giant").pool == "1d4" and not game.plays(0, "kindle")
    game.play(0, "inflict")
    assert game.pool == "1d12+1d6+4" and "fire" not in game.check.pool.traits and len(game.plays(0, "kindle")) == ticked
    if ticked:
        game.play(0, "kindle")
        assert "fire" in game.check.pool.traits


@pytest.mark.parametrize(
    ("character", "melee"),
    [rule(132, "jirelle", ("1d10", 2)), rule(133, "lem", ("1d8", 1)), rule(135, "merisiel", ("1d12", 1))],
)
def test_finesse_makes_melee_a_dexterity_skill_with_or_against_it(character, melee):
    die, plus = melee
    game, _ = playing(character, hand=["blade"])
    game.meet("giant").by_default("check")
    assert [option["dice"] for option in game.offered(0, "skill", skill="melee")] in (
        [],
        ["1d4"],
    ) and "dex" not in game.check.pool.traits
    game.play(0, "blade")
    assert game.pool == f"{die}+1d4+{plus}" and "dex" in game.check.pool.traits
    game, _ = playing(character)
    assert game.meet("blade").by_default("check").pool == f"{die}+{plus}"


@pytest.mark.rule("SS-132")
@pytest.mark.parametrize(("ticked", "dice"), [(0, 1), (1, 2)])
def test_jirelle_rerolls_dice_of_a_swashbuckling_check_and_keeps_the_new_result(ticked, dice):
    game, _ = playing("jirelle", hand=["old_salts_bandana", "prayer"], panache=ticked)
    game.meet("wall").play(0, "old_salts_bandana", verb="reveal")
    game.play(0, "prayer")
    game.roll(7, 8)
    game.play(0, "panache")
    assert game.prompt(0).max == dice
    game.script_dice(*[1] * dice)
    game.answer(0, ["die:1", "die:0"][:dice])
    assert game.told("rerolled")[0]["total"] == (2 if ticked else 8) and game.told("undefeated")


@pytest.mark.rule("SS-132")
@pytest.mark.parametrize(("ticked", "against", "offered"), [(0, "hulk", False), (1, "hulk", True), (1, "wall", False)])
def test_jirelle_rerolls_against_ships_only_with_the_box(ticked, against, offered):
    game, _ = playing("jirelle", broadside=ticked)
    game.meet(against).roll(1)
    assert bool(game.plays(0, "panache")) == offered


@pytest.mark.rule("SS-132")
def test_jirelle_lowers_all_structural_damage_wherever_she_is():
    game, _ = playing("jirelle", "mary", hand=["pebble"] * 2, at=["reef", "bay"], first=False)
    assert game.meet("storm").view()["damage"]["amount"] == 2


@pytest.mark.rule("SS-133")
@pytest.mark.parametrize(("ticked", "pool"), list(enumerate(["1d6+1d4", "1d6+1d4+1", "1d6+1d4+2"])))
def test_lem_recharges_or_shuffles_in_a_card_to_help_any_local_check(ticked, pool):
    game, lem = playing("lem", "mary", hand=["shell"], first=False, inspire=ticked)
    game.meet("wall").play(0, "inspire")
    assert game.pool == pool
    game.roll(1, 1)
    game.play(0, "refrain") if ticked else game.choose(0, "pass")
    assert "shell" in lem.deck.cards and lem.deck.known() == ([] if ticked else [(10, "shell")])

    game, _ = playing("lem", "mary", hand=["shell"], first=False, at=["cove", "bay"])
    assert not game.meet("wall").plays(0)


@pytest.mark.rule("SS-134")
@pytest.mark.parametrize(("ticked", "pool"), list(enumerate(["1d6+1d4", "1d6+1d4+1", "1d6+1d4+2", "1d6+1d4+3"])))
def test_lirianne_shuffles_a_card_in_to_help_a_distant_combat_check(ticked, pool):
    game, lirianne = playing("lirianne", "mary", hand=["shell"], at=["cove", "bay"], first=False, long_shot=ticked)
    game.meet("giant").play(0, "long_shot")
    assert game.pool == pool
    game.roll(1, 1)
    assert "shell" in lirianne.deck.cards and not lirianne.deck.known()
    for where, against in (("bay", "giant"), ("cove", "wall")):
        game, _ = playing("lirianne", "mary", hand=["shell"], at=[where, "bay"], first=False)
        assert not game.meet(against).plays(0)


@pytest.mark.rule("SS-134")
@pytest.mark.parametrize("buried", [True, False])
def test_another_card_may_go_in_the_place_of_liriannes_firearm(buried):
    game, lirianne = playing("lirianne", hand=["pistol", "shell"])
    game.meet("ogre").play(0, "pistol", extra="bury" * buried)
    game.choose(0, "roll") if buried else game.roll(8, 6, 1)
    game.play(0, "gunsmith", *[10, 8, 6, 12] * buried)
    assert lirianne.hand == ["pistol"] and "shell" in (lirianne.buried if buried else lirianne.deck.cards)


@pytest.mark.rule("SS-135")
@pytest.mark.parametrize("name", ["giant", "wall", "shell", "hulk", "boss"])
def test_merisiel_may_evade_any_card_that_she_encounters(name):
    game, _ = playing("merisiel")
    game.meet(name).play(0, "slip_away")
    assert game.told("evaded")[0]["card"] == name


@pytest.mark.rule("SS-135")
@pytest.mark.parametrize(("ticked", "pool"), list(enumerate(["2d6", "2d6+1", "2d6+2"])))
def test_merisiel_alone_recharges_a_card_for_her_combat_check(ticked, pool):
    game, merisiel = playing("merisiel", "mary", hand=["shell"], at=["bay", "cove"], sneak_attack=ticked)
    game.meet("giant").by_default("check").play(0, "sneak_attack")
    assert game.pool == pool
    game.roll(1, 1)
    assert merisiel.deck.cards[-1] == "shell"
    for where, against in (("bay", "giant"), ("cove", "wall")):
        game, _ = playing("merisiel", "mary", hand=["shell"], at=["bay", where])
        assert not game.meet(against).by_default("check").plays(0)


@pytest.mark.rule("SS-136")
@pytest.mark.parametrize(("setter", "other", "trait"), [("bolt", "sword", "slashing"), ("sword", "bolt", "fire")])
@pytest.mark.parametrize("ticked", [0, 1])
def test_seltyiel_adds_a_spell_to_a_weapon_or_a_weapon_to_a_spell(setter, other, trait, ticked):
    game, seltyiel = playing(
        "seltyiel", hand=["bolt", "sword", "boarding_pike", "cure"], weave=ticked, spellstrike=ticked
    )
    game.meet("giant")
    assert not game.plays(0, source="character:seltyiel")
    game.play(0, "boarding_pike")
    assert not game.plays(0, source="character:seltyiel")
    game.choose(0, "retract")
    game.play(0, setter)
    found = game.plays(0, source="character:seltyiel")
    assert [(option["verb"], option["paid"]) for option in found] == [
        (verb, (other,)) for verb in ["recharge", "shuffle_in"][: 1 + ticked]
    ]
    game.answer(0, [found[-1].id])
    assert [die.sides for die in game.check.pool.dice if die.source == "character:seltyiel"] == [6] * (1 + ticked)
    assert trait in game.check.pool.traits
    game.roll(*[1] * 6)
    assert other in seltyiel.deck.cards


@pytest.mark.rule("SS-136")
@pytest.mark.parametrize(("face", "left"), [(3, ["force_missile"]), (2, ["bolt", "force_missile"])])
def test_seltyiel_tries_one_recharge_check_at_the_end_of_his_turn(face, left):
    game, seltyiel = playing("seltyiel")
    seltyiel.discards = ["bolt", "force_missile"]
    game.choose(0, "end")
    game.play(0, "recall", face)
    game.pick(0, "bolt")
    assert seltyiel.discards == left and game.state.turn.number == 2


@pytest.mark.rule("SS-137")
@pytest.mark.parametrize(("ticked", "pool"), list(enumerate(["1d6+1d4", "1d6+1d4+1"])))
def test_valeros_helps_other_local_characters_combat_checks_for_nothing(ticked, pool):
    for where, against, expected in (("bay", "giant", pool), ("cove", "giant", "1d6"), ("bay", "wall", "1d6")):
        game, _ = playing("valeros", "mary", at=[where, "bay"], first=False, teamwork=ticked)
        assert game.meet(against).pool == expected
    assert playing("valeros", teamwork=ticked)[0].meet("giant").pool == "1d10+3"


@pytest.mark.rule("SS-137")
@pytest.mark.parametrize("ticked", [0, 1])
def test_valeros_recharges_a_weapon_that_he_would_discard_for_its_power(ticked):
    game, valeros = playing("valeros", hand=["throwing_axe", "sword"], arsenal=ticked)
    game.meet("giant").play(0, "throwing_axe", extra="discard")
    game.choose(0, "roll")
    game.play(0, "arsenal", 1, 1, 1)
    if ticked:
        game.choose(0, "verb", verb="shuffle_in")
    assert "throwing_axe" in valeros.deck.cards and bool(valeros.deck.known()) != bool(ticked)
    assert valeros.discards == ["sword"], "a weapon lost to damage is not discarded for its power"


@pytest.mark.rule("SS-138")
@pytest.mark.parametrize(("ticked", "plus"), list(enumerate(["", "+1", "+2"])))
@pytest.mark.parametrize(("paid", "trait", "dice"), [("shell", "poison", "2d6"), ("potion_of_healing", "fire", "3d6")])
def test_damiel_turns_a_card_into_a_bomb_for_a_local_combat_check(ticked, plus, paid, trait, dice):
    game, damiel = playing("damiel", "mary", hand=[paid], first=False, bomb=ticked)
    game.meet("giant").play(0, "bomb", choice=trait)
    assert game.pool == dice + plus and game.check.pool.traits == [trait, "str"]
    game.roll(1, 1, 1)
    assert damiel.discards == [paid]
    for where, against in (("cove", "giant"), ("bay", "wall")):
        game, _ = playing("damiel", "mary", hand=[paid], at=[where, "bay"], first=False)
        assert not game.meet(against).plays(0)


@pytest.mark.rule("SS-138")
def test_damiel_recharges_alchemical_cards_and_casts_spells_that_do_not_attack():
    game, damiel = playing("damiel", hand=["potion_of_healing", "cure", "bolt"])
    damiel.discards = ["shell"] * 5
    game.play(0, "potion_of_healing")
    game.play(0, "distil", 1)
    assert "potion_of_healing" in damiel.deck.cards
    game.play(0, "cure", 1, 10)
    assert game.told("check")[0]["sum"] == "10 (d10) + 3" and damiel.deck.cards[-1] == "cure"
    game.meet("ogre").play(0, "bolt")
    assert game.pool == "3d4"
    game.roll(4, 4, 4)
    assert game.state.box["bolt"] == 1
    game, _ = playing("damiel")
    assert game.meet("scroll").pool == "1d10+3" and game.offered(0, "skill")[0]["dice"] == "1d10+3"


@pytest.mark.rule("SS-139")
@pytest.mark.parametrize(("ticked", "paid", "difficulty"), [(0, "shell", 39), (1, "shell", 38), (0, "veteran", 36)])
@pytest.mark.parametrize("against", ["giant", "scroll"])
def test_feiya_recharges_a_card_to_lower_a_local_check(ticked, paid, difficulty, against):
    game, feiya = playing("feiya", "mary", hand=[paid], first=False, hex=ticked)
    game.meet(against).play(0, "hex")
    assert game.check.pool.difficulty == difficulty
    game.roll(1)
    assert feiya.deck.cards[-1] == paid


@pytest.mark.rule("SS-139")
@pytest.mark.parametrize(
    ("ticked", "where", "against", "offered"),
    [(0, "bay", "wall", 0), (1, "bay", "wall", 1), (1, "bay", "blade", 0), (1, "cove", "giant", 0)],
)
def test_feiyas_hex_reaches_barriers_only_with_the_box(ticked, where, against, offered):
    game, _ = playing("feiya", "mary", hand=["shell"], at=[where, "bay"], first=False, wider_hex=ticked)
    assert len(game.meet(against).plays(0, "hex")) == offered


@pytest.mark.rule("SS-139")
def test_feiya_discards_an_animal_ally_to_take_back_a_spell():
    game, feiya = playing("feiya", hand=["fox", "swab"])
    feiya.discards = ["shell", "bolt"]
    game.play(0, "familiar")
    assert (feiya.hand, feiya.discards) == (["swab", "bolt"], ["shell", "fox"])


@pytest.mark.rule("SS-140")
@pytest.mark.parametrize("verb", ["recharge", "discard", "bury"])
@pytest.mark.parametrize("ticked", [0, 1])
def test_lini_keeps_the_animals_that_she_plays(verb, ticked):
    pet = card("ally", play("anytime", verb, do("count")), traits=["animal"])
    game, lini = playing(
        "lini", hand=["pet", "mate"], cards={"pet": pet, "mate": pet | {"traits": []}}, companion=ticked
    )
    game.play(0, "pet")
    game.play(0, "companion")
    if ticked:
        game.choose(0, "verb", verb="put_on_top")
    assert "pet" in lini.deck.cards and lini.deck.known() == [(0, "pet")] * ticked
    game.play(0, "mate")
    assert game.asked == [(0, "turn")]


@pytest.mark.rule("SS-140")
@pytest.mark.parametrize(
    ("skill", "traits", "verb"),
    [("str", [], "discard"), ("dex", ["animal"], "recharge"), ("str", ["aquatic"], "recharge"), ("con", [], None)],
)
def test_lini_spends_a_card_for_a_d12_of_strength_or_dexterity(skill, traits, verb):
    game, lini = playing("lini", hand=["shell"], cards={"test": card("barrier", check=[way(40, skill)], traits=traits)})
    found = game.meet("test").plays(0)
    assert [option["verb"] for option in found] == [verb] * bool(verb)
    if verb:
        game.answer(0, [found[0].id])
        assert game.pool == "1d12"
        game.roll(12)
        assert (lini.discards if verb == "discard" else lini.deck.cards)[-1] == "shell"


@pytest.mark.rule("SS-141")
@pytest.mark.parametrize("ticked", [0, 1])
def test_oloch_displays_blessings_and_weapons_for_others_and_takes_them_back(ticked):
    hand = ["sword", "sword", "prayer", "shell"]
    game, oloch = playing("oloch", "mary", hand=hand, at=["reef", "bay"], first=False, war_cry=ticked, vigil=ticked)
    game.meet("wall")
    for name in hand[:3]:
        game.play(0, "war_cry", paid=(name,))
    assert game.pool == f"1d6+{6 if ticked else 3}" and not game.plays(0)
    game.roll(1)
    assert game.view()["heroes"]["0"]["displayed"] == hand[:3]
    game.end_turn()
    assert len(oloch.hand) == (4 if ticked else 1) and not game.meet("wall").plays(0, "war_cry")
    game.roll(1)
    game.choose(0, "end")
    assert game.asked == [(0, "reset")] and sorted(oloch.hand) == sorted(hand)


@pytest.mark.rule("SS-141")
@pytest.mark.parametrize(("ticked", "healed"), [(0, 3), (1, 4)])
def test_oloch_heals_in_place_of_his_first_exploration(ticked, healed):
    game, oloch = playing(
        "oloch", "mary", "jack", hand=["vest", "prayer", "sword"], at=["bay", "bay", "cove"], field_prayer=ticked
    )
    _, mary, jack = game.heroes
    mary.discards, jack.discards = ["shell"] * 6, ["shell"]
    assert {option["paid"] for option in game.plays(0, "field_prayer")} == {("vest",), ("prayer",)}
    game.play(0, "field_prayer", 2, paid=("vest",))
    assert (len(mary.deck), len(mary.discards), oloch.discards) == (10 + healed, 6 - healed, ["vest"])
    assert "explore" not in game.verbs(0) and game.playable(0) == {"prayer"}
