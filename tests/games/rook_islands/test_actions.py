import pytest

from tests.games.rook_islands.position import HIT, MISS, arena, at

ONE_PERSON = ["anne", "anne"]


def cards(arms):
    return [arm.card for arm in arms]


def swap(game, hero, *held, dropping=()):
    game.choose(hero, "swap")
    game.choose(hero, "hold", cards=list(held), dropping=list(dropping))


def draw_up(game, hero, other, give=(), ask=()):
    game.choose(hero, "trade", unit=other.id)
    for verb, things in (("give", give), ("ask", ask)):
        for thing in things:
            game.choose(hero, verb, thing=getattr(thing, "id", thing))


def trade(game, hero, other, give=(), ask=()):
    draw_up(game, hero, other, give, ask)
    game.choose(hero, "propose")


@pytest.mark.rule("RI-015")
def test_each_limited_action_is_free_and_once_a_turn():
    game = arena((0, 0), (1, 0), holders=ONE_PERSON)
    jason, daisy = game.heroes
    game.arm(jason, "pistol", stowed=["machete", "smg"], holders=["belt-holster", "simple-bag"])
    for arm in jason.kit.weapons[::2]:
        arm.rounds = 0
    jason.kit.items, jason.hp, jason.bandages = ["fireproof"] * 2, 1, 4
    game.unit("dummy", (0, 1), hp=1)

    game.choose(jason, "reload")
    swap(game, jason, "smg")
    game.choose(jason, "item", card="fireproof")
    game.choose(jason, "bandage", target="jason")
    trade(game, jason, daisy, ["bandage"])
    assert jason.mp == 4
    game.do(jason, "takedown", [MISS])
    limited = {"reload", "swap", "item", "bandage", "trade", "takedown"}
    assert {game.barred(jason, action=verb) for verb in limited} == {"barred.spent"}
    assert not limited & game.verbs(jason)
    game.end_turn()
    assert limited <= game.verbs(jason)


@pytest.mark.rule("RI-015")
def test_moving_picking_up_and_special_objects_repeat():
    caged = [{"unit": "goat", "at": "c"}]
    game = arena((0, 0), cells={(3, 0): "Cc", (3, -1): "Cc"}, units=caged)
    (jason,) = game.heroes
    for q in (1, 2):
        game.token("leaf", "green", (q, 0))
        game.move(jason, (q, 0))
    game.choose(jason, "open", hex=at((3, 0)))
    game.choose(jason, "open", hex=at((3, -1)))
    assert (len(jason.haul.leaves), len(game.told("freed")), jason.mp) == (2, 2, 0)


@pytest.mark.rule("RI-016")
def test_each_character_has_its_own_impulse_once_a_mission():
    game = arena((0, 0), (3, 0))
    jason, daisy = game.heroes
    assert len({repr(character.impulse.effects) for character in game.content.characters.values()}) == 6
    goat = game.unit("goat", (1, 0))
    game.attack(jason, "machete", goat, HIT)
    game.choose(jason, "impulse")
    game.attack(jason, "machete", goat, HIT)
    assert goat.hp == 1

    game.end_turn()
    assert game.barred(jason, action="impulse") == "barred.impulse_spent" and game.offered(daisy, "impulse")


@pytest.mark.rule("RI-005")
@pytest.mark.parametrize(("bag", "room"), [([], 1), (["simple-bag"], 2), (["sturdy-bag"], 3), (["rugged-bag"], 4)])
def test_a_full_bag_takes_another_item_only_after_a_discard_or_a_gift(bag, room):
    game = arena((0, 0), (0, 1), holders=ONE_PERSON)
    jason, daisy = game.heroes
    jason.kit.holders, jason.kit.items, jason.hp = bag, ["medicine"] * (room - 1), 1
    for q in (1, -1, 0):
        game.token("loot", "molotov", (q, -1 if q >= 0 else 0))
    game.move(jason, (1, -1))
    assert len(jason.kit.items) == room
    game.move(jason, (0, -1))
    assert len(jason.kit.items) == room

    game.move(jason, (0, 0))
    game.choose(jason, "discard", card="molotov")
    game.move(jason, (-1, 0))
    assert (jason.kit.items.count("molotov"), len(jason.kit.items), game.board.fire) == (1, room, [])
    game.put(jason, (0, 0))
    game.refresh()
    trade(game, jason, daisy, ["molotov"])
    assert (len(jason.kit.items), daisy.kit.items) == (room - 1, ["molotov"])


@pytest.mark.rule("RI-034")
def test_a_swap_keeps_ammunition_and_is_refused_after_an_attack():
    game = arena((0, 0))
    (jason,) = game.heroes
    game.arm(jason, "rifle", stowed=["pistol", "machete"], holders=["belt-holster", "back-holster"])
    rifle, pistol, _ = jason.kit.weapons
    rifle.rounds, pistol.rounds = 1, 2
    swap(game, jason, "pistol", "machete")
    assert (cards(jason.kit.hands), rifle.rounds, pistol.rounds, len(jason.kit.weapons)) == (
        ["pistol", "machete"],
        1,
        2,
        3,
    )

    game.end_turn()
    game.attack(jason, "pistol", (3, 0), MISS)
    assert game.barred(jason, action="swap") == "barred.attacked" and not game.offered(jason, "swap")


@pytest.mark.rule("RI-034", "RI-216")
def test_the_books_three_swaps():
    game = arena((0, 0), (3, 0), (0, 3))
    first, second, third = game.heroes
    game.arm(first, "ak-47", stowed=["d50", "colt"], holders=["belt-holster", "back-holster"])
    game.arm(second, "ak-47", stowed=["stg-90"], holders=["back-holster"])
    game.arm(third, "d50", stowed=["ak-47"], holders=["back-holster"])
    swap(game, first, "d50", "colt")
    swap(game, second, "stg-90")
    assert (cards(first.kit.hands), cards(second.kit.hands), game.run.mislaid) == (["d50", "colt"], ["stg-90"], [])

    game.choose(third, "swap")
    assert [option["dropping"] for option in game.offered(third, "hold", cards=["ak-47"])] == [["d50"]]
    game.choose(third, "hold", cards=["ak-47"])
    assert (cards(third.kit.weapons), cards(game.run.mislaid), game.run.tokens) == (["ak-47"], ["d50"], [])


@pytest.mark.rule("RI-035")
def test_an_item_is_ones_own_works_on_oneself_and_is_discarded():
    game = arena((0, 0), (1, 0))
    jason, daisy = game.heroes
    jason.hp = daisy.hp = 2
    jason.kit.items = ["medicine"]
    assert not game.offered(daisy, "item")
    game.choose(jason, "item", card="medicine")
    assert (jason.hp, daisy.hp, jason.kit.items, game.run.discarded) == (5, 2, [], ["medicine"])


@pytest.mark.rule("RI-036")
def test_a_reload_fills_equipped_weapons_with_their_attachments_and_no_stowed_one():
    game = arena((0, 0))
    (jason,) = game.heroes
    game.arm(jason, "pistol", "smg", stowed=["rifle"], holders=["back-holster"], attachments=["magazine"])
    for arm in jason.kit.weapons:
        arm.rounds = 1
    game.choose(jason, "reload")
    assert [arm.rounds for arm in jason.kit.weapons] == [6, 5, 1]


@pytest.mark.rule("RI-036")
@pytest.mark.parametrize(("weapon", "at_supply"), [("bow", False), ("rpg", False), ("flamethrower", True)])
def test_the_bow_and_launcher_never_reload_and_the_flamethrower_only_at_a_supply(weapon, at_supply):
    game = arena((0, 0), cells={(2, 0): "+"})
    (jason,) = game.heroes
    (arm,) = game.arm(jason, weapon)
    arm.rounds = 0
    assert game.barred(jason, action="reload") == "barred.no_refill"
    game.move(jason, (1, 0))
    assert bool(game.offered(jason, "reload")) == at_supply
    if at_supply:
        game.choose(jason, "reload")
        assert arm.rounds == game.content.weapons[weapon].rounds


@pytest.mark.rule("RI-036")
@pytest.mark.parametrize("weapon", ["longbow", "torch"])
def test_an_item_that_reloads_fills_neither_a_bow_nor_a_flamethrower(weapon):
    game = arena((0, 0))
    (arm,) = game.arm(game.heroes[0], weapon)
    arm.rounds = 0
    game.use(game.heroes[0], "ammo-pouch")
    assert arm.rounds == 0


@pytest.mark.rule("RI-037")
def test_reloading_and_attacking_exclude_each_other_whatever_the_weapon():
    game = arena((0, 0), (2, 0))
    jason, daisy = game.heroes
    goat = game.unit("goat", (1, 0))
    for hero in game.heroes:
        game.arm(hero, "pistol", "machete")[0].rounds = 1
    game.choose(jason, "reload")
    game.attack(daisy, "machete", goat, MISS)
    assert not {"attack", "aim"} & game.verbs(jason)
    assert game.barred(daisy, action="reload") == "barred.attacked" and not game.offered(daisy, "reload")


@pytest.mark.rule("RI-217")
def test_the_books_reload():
    game = arena((0, 0))
    (liza,) = game.heroes
    game.arm(liza, "skorpion", "d50", stowed=["ak-47"], holders=["back-holster"])
    for arm in liza.kit.weapons:
        arm.rounds = 0
    game.unit("dummy", (3, 0))
    game.choose(liza, "reload")
    assert [arm.rounds for arm in liza.kit.weapons] == [4, 5, 0] and not game.offered(liza, "attack")


@pytest.mark.rule("RI-038")
@pytest.mark.parametrize(("hp", "die", "needs"), [(3, "black", 6), (2, "red", 5), (1, "orange", 4)])
def test_a_takedown_rolls_by_the_hp_left_and_kills_or_does_nothing(hp, die, needs):
    game = arena((0, 0), (2, 0))
    jason, daisy = game.heroes
    boss = game.unit("buck", (1, 0), hp=hp)
    game.do(jason, "takedown", [needs - 1])
    assert boss.hp == hp
    game.do(daisy, "takedown", [needs])
    assert (boss.status, game.rolls()) == ("gone", [die, die])


@pytest.mark.rule("RI-038", "RI-218")
def test_only_an_adjacent_human_with_3_hp_or_less_can_be_taken_down():
    game = arena((0, 0))
    (jason,) = game.heroes
    game.unit("beheader", (1, 0), colour="blue", hp=6)
    game.unit("beheader", (0, 1), colour="green", hp=2)
    game.unit("assaulter", (-2, 0), hp=1)
    game.unit("dummy", (1, -1), hp=4)
    for kind, spot in (("pup", (0, -1)), ("goat", (-1, 0)), ("ghost", (-1, 1))):
        game.unit(kind, spot, hp=1)
    assert [(option["target"], option["die"]) for option in game.offered(jason, "takedown")] == [
        ("beheader-green", "red")
    ]


@pytest.mark.rule("RI-039")
@pytest.mark.parametrize("mp", [0, 4])
def test_a_takedown_takes_all_mp_and_is_not_an_attack(mp):
    game = arena((0, 0))
    (jason,) = game.heroes
    (pistol,) = game.arm(jason, "pistol", stowed=["machete"])
    pistol.rounds, jason.mp = 1, mp
    game.unit("dummy", (1, 0), hp=1)
    game.do(jason, "takedown", [MISS])
    assert (jason.mp, pistol.rounds) == (0, 1) and {"attack", "swap", "reload"} <= game.verbs(jason)


@pytest.mark.rule("RI-040")
def test_a_trade_needs_consent_holds_nobody_and_spends_only_the_initiators_action():
    game = arena((0, 0), (1, 0), (3, 0))
    jason, daisy, _ = game.heroes
    (pistol,) = game.arm(jason, "pistol", holders=["belt-holster", "simple-bag"])
    jason.kit.items, daisy.kit.items = ["medicine", "mine"], ["fireproof"]
    assert [option["unit"] for option in game.offered(jason, "trade")] == ["daisy"]
    trade(game, jason, daisy, ["bandage"])
    assert game.asked == [(0, "act"), (1, "act"), (2, "act")]
    game.choose(daisy, "decline")
    assert (jason.bandages, daisy.bandages) == (2, 2)

    trade(
        game,
        jason,
        daisy,
        [pistol, "belt-holster", "simple-bag", "medicine", "mine", "bandage", "bandage"],
        ["fireproof"],
    )
    game.choose(daisy, "accept")
    assert (jason.kit.items, jason.kit.holders, jason.kit.weapons, jason.bandages) == (["fireproof"], [], [], 0)
    assert (daisy.kit.items, daisy.bandages, cards(daisy.kit.hands)) == (["medicine", "mine"], 4, ["machete", "punch"])
    assert game.view()["run"]["units"][1]["kit"]["weapons"][2]["place"] == "belt"
    assert not game.offered(jason, "trade") and game.offered(daisy, "trade")


@pytest.mark.rule("RI-040")
def test_both_must_end_within_their_limits_and_a_weapon_with_no_slot_is_equipped_at_once():
    game = arena((0, 0), (1, 0), holders=ONE_PERSON)
    jason, daisy = game.heroes
    (rifle,) = game.arm(jason, "rifle")
    jason.kit.items = daisy.kit.items = ["medicine"]
    draw_up(game, jason, daisy, ["medicine", rifle])
    assert not game.offered(jason, "propose")
    game.choose(jason, "keep", thing="medicine")
    game.choose(jason, "propose")
    assert cards(daisy.kit.hands) == ["rifle"]

    game.arm(jason, "shotgun")
    game.refresh()
    draw_up(game, daisy, jason, [rifle])
    assert not game.offered(daisy, "propose")


@pytest.mark.rule("RI-040")
def test_an_offer_is_checked_again_and_a_controlled_ally_takes_what_a_bagless_character_could():
    game = arena((0, 0), (1, 0))
    jason, daisy = game.heroes
    friend, _ = game.unit("friend", (0, 1)), game.unit("scout", (-1, 0))
    jason.kit.holders, jason.kit.items = ["simple-bag"], ["medicine", "mine"]
    assert {option["unit"] for option in game.offered(jason, "trade")} == {"daisy", friend.id}
    trade(game, jason, daisy, ["medicine"])
    game.move(daisy, (2, 0))
    assert not game.offered(daisy, "accept") and game.told("offer_lapsed")

    draw_up(game, jason, friend, ["medicine", "mine"])
    assert not game.offered(jason, "propose")
    game.choose(jason, "keep", thing="mine")
    game.choose(jason, "propose")
    assert friend.kit.items == ["medicine"]


@pytest.mark.rule("RI-041")
def test_a_trade_gives_no_extra_attack():
    game = arena((0, 0), (1, 0), holders=ONE_PERSON)
    jason, daisy = game.heroes
    (pistol,), (smg,) = game.arm(jason, "pistol"), game.arm(daisy, "smg")
    goat = game.unit("goat", (3, 3))
    game.attack(jason, "pistol", goat, MISS)
    trade(game, jason, daisy, [pistol], [smg])
    assert game.barred(daisy, weapon=pistol.id) == "barred.weapon_used"
    assert game.barred(jason, weapon=smg.id) == "barred.received"
    game.end_turn()
    assert game.shot(daisy, "pistol", goat) and game.shot(jason, "smg", goat)


@pytest.mark.rule("RI-041")
def test_a_character_who_has_not_attacked_may_fire_a_weapon_just_received():
    game = arena((0, 0), (1, 0), holders=ONE_PERSON)
    jason, daisy = game.heroes
    (pistol,), (smg,) = game.arm(jason, "pistol"), game.arm(daisy, "smg")
    goat = game.unit("goat", (3, 3))
    trade(game, jason, daisy, [pistol], [smg])
    game.attack(daisy, "pistol", goat, HIT)
    assert goat.hp == 3


@pytest.mark.rule("RI-042")
def test_a_bandage_heals_2_and_cures_its_user_or_an_adjacent_standing_friend():
    game = arena((0, 0), (1, 0), (0, 1), (2, 0))
    jason, daisy, keith, liza = game.heroes
    scout = game.unit("scout", (-1, 0), hp=1)
    game.unit("goat", (0, -1), hp=1)
    jason.hp, liza.hp, liza.bandages = 6, 1, 0
    game.put(daisy, hp=2, bleeding=True, blocked=True)
    game.put(keith, hp=0, status="down")
    assert {option["target"] for option in game.offered(jason, "bandage")} == {"jason", "daisy", scout.id}
    assert game.barred(liza, action="bandage") == "barred.no_bandage" and not game.moves(daisy)

    game.choose(jason, "bandage", target="daisy")
    assert (daisy.hp, daisy.bleeding, jason.bandages, daisy.bandages) == (4, False, 1, 2) and game.moves(daisy)
    game.choose(daisy, "bandage", target="jason")
    assert jason.hp == 7


@pytest.mark.rule("RI-042")
def test_a_bandage_removes_a_block_that_has_yet_to_take_effect():
    game = arena((0, 0))
    jason = game.put(game.heroes[0], block_next=True)
    game.choose(jason, "bandage")
    game.end_turn()
    assert game.moves(jason)


@pytest.mark.rule("RI-084")
def test_green_thumb_picks_the_colour_of_each_leaf_for_two_rounds():
    game = arena((0, 0))
    (jason,) = game.heroes
    for q in (1, 2, 3):
        game.token("leaf", "green", (q, 0))
    game.use(jason, "green-thumb")
    for q, colour in ((1, "scarlet"), (2, "blue"), (3, None)):
        game.move(jason, (q, 0))
        if colour:
            game.choose(jason, "leaf", card=colour)
        game.end_turn()
    assert jason.haul.leaves == ["scarlet", "blue", "green"]
    assert game.content.items["green-thumb"].recipe == {"blue": 1}


@pytest.mark.rule("RI-085", "RI-086", "RI-089")
@pytest.mark.parametrize(
    ("potion", "recipe", "hp", "after"),
    [
        ("mad-speed", {"blue": 2}, 1, (1, 6)),
        ("medicine", {"green": 2}, 1, (4, 4)),
        ("medicine", {"green": 2}, 6, (7, 4)),
        ("endorphin-boost", {"green": 2, "blue": 2}, 1, (7, 4)),
    ],
)
def test_potions_of_speed_and_healing(potion, recipe, hp, after):
    game = arena((0, 0))
    (jason,) = game.heroes
    jason.hp = hp
    game.use(jason, potion)
    assert ((jason.hp, jason.mp), game.content.items[potion].recipe) == (after, recipe)


@pytest.mark.rule("RI-087")
def test_animal_repellent_turns_away_dogs_and_wild_animals_for_two_rounds():
    for kind in ("hound", "cat"):
        game = arena((0, 0))
        (jason,) = game.heroes
        game.unit(kind, (1, 0))
        game.use(jason, "animal-repellent")
        game.end_turn()
        game.end_turn()
        assert not game.told("targets")
        game.end_turn(HIT)
        assert jason.hp == 5
    game = arena((0, 0))
    game.unit("thug", (1, 0))
    game.use(game.heroes[0], "animal-repellent")
    game.end_turn(HIT)
    assert (game.heroes[0].hp, game.content.items["animal-repellent"].recipe) == (5, {"amber": 2})


@pytest.mark.rule("RI-088")
def test_fireproof_stops_fire_for_the_round_but_not_a_blast():
    game = arena((0, 0), cells={(1, 0): "^", (2, 0): "B"})
    (jason,) = game.heroes
    game.use(jason, "fireproof")
    game.move(jason, (1, 0))
    assert jason.hp == 7
    game.attack(jason, "machete", (2, 0), HIT)
    game.end_turn()
    assert jason.hp == 5
    game.end_turn()
    assert (jason.hp, game.content.items["fireproof"].recipe) == (4, {"scarlet": 2})


@pytest.mark.rule("RI-090")
def test_deadly_hunter_adds_1_damage_against_animals_this_turn():
    game = arena((0, 0))
    (jason,) = game.heroes
    game.arm(jason, "pistol", "machete")
    goat, pup, dummy = game.unit("goat", (1, 0), hp=9), game.unit("pup", (3, 0)), game.unit("dummy", (0, 3))
    game.use(jason, "deadly-hunter")
    assert game.shot(jason, "pistol", dummy)["damage"] == 2
    game.attack(jason, "machete", goat, HIT)
    game.attack(jason, "pistol", pup, HIT)
    game.end_turn()
    game.attack(jason, "machete", goat, HIT)
    assert (goat.hp, pup.hp, game.content.items["deadly-hunter"].recipe) == (4, 2, {"amber": 2, "scarlet": 1})


@pytest.mark.rule("RI-091")
def test_sharpshooter_improves_every_attack_die_this_turn_but_no_takedown():
    game = arena((0, 0))
    (jason,) = game.heroes
    game.arm(jason, "pistol", "machete")
    dummy = game.unit("dummy", (1, 0), hp=3)
    game.use(jason, "sharpshooter")
    game.attack(jason, "machete", dummy, MISS)
    game.attack(jason, "pistol", dummy, MISS)
    game.do(jason, "takedown", [MISS])
    game.end_turn()
    game.attack(jason, "pistol", dummy, MISS)
    assert game.rolls() == ["green", "green", "black", "yellow"]
    assert game.content.items["sharpshooter"].recipe == {"scarlet": 2, "amber": 1}


@pytest.mark.rule("RI-040")
@pytest.mark.parametrize(("setting", "bandages"), [("always", 3), ("never", 2)])
def test_a_standing_answer_settles_a_gift_but_never_a_request(setting, bandages):
    game = arena((0, 0), (1, 0), (2, 0))
    jason, daisy, keith = game.heroes
    game.set(1, "gifts", setting)
    trade(game, jason, daisy, ["bandage"])
    assert (daisy.bandages, game.run.offers) == (bandages, [])
    trade(game, keith, daisy, [], ["bandage"])
    assert daisy.bandages == bandages and game.offered(daisy, "accept")
