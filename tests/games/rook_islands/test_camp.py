import pytest

from app.engine.match import StalePrompt
from tests.games.rook_islands.position import HIT, arena
from tests.games.rook_islands.rooms import finish, room, save_at, set_out, weapons

BETWEEN_MISSIONS = {"buy", "craft", "learn", "attach", "detach", "take", "store"}


def held(sheet):
    return [arm.card for arm in sheet.kit.hands]


def get(game, seat, card, verb="buy"):
    game.choose(seat, verb, card=card)
    game.choose(seat, "take", card=card)


@pytest.mark.rule("RI-006")
def test_hands_hold_one_big_weapon_or_two_small_and_the_rest_need_holsters():
    game = room(save_at(1, money=9000, hides=40))
    sheet = game.state.sheets[0]
    get(game, 0, "pistol")
    get(game, 0, "smg")
    assert (held(sheet), len(sheet.kit.weapons)) == (["pistol", "smg"], 4)
    game.choose(0, "buy", card="rifle")
    assert game.barred(0, thing="rifle.1") == "barred.no_room"

    get(game, 0, "belt-holster", "craft")
    game.choose(0, "take", card="rifle")
    assert held(sheet) == ["rifle"]
    game.choose(0, "buy", card="shotgun")
    assert not game.offered(0, "take", card="shotgun") and not game.offered(0, "hold")
    get(game, 0, "back-holster", "craft")
    game.choose(0, "take", card="shotgun")
    game.choose(0, "buy", card="rifle")
    assert not game.offered(0, "take", card="rifle") and game.barred(0, thing="back-holster") == "barred.not_empty"

    get(game, 0, "double-back-holster", "craft")
    game.choose(0, "take", card="rifle")
    assert (sheet.kit.holders, game.state.journal.stash.cards) == (
        ["belt-holster", "double-back-holster"],
        ["back-holster"],
    )
    places = [arm["place"] for arm in game.view()["sheets"][0]["kit"]["weapons"]]
    assert sorted(places) == ["back", "back", "belt", "belt", "hand", "pocket", "pocket"]
    assert game.content.weapons["silver-dragon"].pocket


@pytest.mark.rule("RI-007")
def test_gear_moves_through_the_stash_and_what_stays_there_misses_the_mission():
    game = room(save_at(1, 2, {"weapons": ("pistol",), "items": ("medicine",), "talents": ("training",)}))
    jason, daisy = game.state.sheets
    assert {option["card"] for option in game.offered(0, "store")} == {"pistol", "medicine", "machete", "punch"}
    for card in ("pistol", "medicine"):
        game.choose(0, "store", card=card)
    game.choose(1, "take", card="pistol")
    assert (weapons(jason), held(daisy), game.view()["stash"]["cards"]) == (
        ["machete", "punch"],
        ["machete", "pistol"],
        ["medicine"],
    )
    set_out(game)
    assert not game.offered(0, "item") and not BETWEEN_MISSIONS & game.verbs(0)


@pytest.mark.rule("RI-008", "RI-211")
def test_a_weapon_takes_the_attachments_it_lists_up_to_its_slots():
    game = room(
        save_at(
            1, 2, {"weapons": ("pistol", "smg")}, {"weapons": ("rifle",)}, cards=["magazine", "laser", "laser", "scope"]
        )
    )
    assert {(option["onto"], option["card"]) for option in game.offered(0, "attach")} == {
        ("pistol", "magazine"),
        ("pistol", "laser"),
    }
    game.choose(0, "attach", card="magazine")
    assert not game.offered(0, "attach")
    game.choose(0, "detach")
    game.choose(0, "attach", card="laser")
    for card in ("magazine", "laser"):
        game.choose(1, "attach", card=card)
    assert [arm.attachments for sheet in game.state.sheets for arm in sheet.kit.hands] == [
        ["laser"],
        [],
        ["magazine", "laser"],
    ]


@pytest.mark.rule("RI-008")
def test_attachments_work_with_their_weapon_and_follow_it():
    game = arena((0, 0), (1, 0), holders=["anne"] * 2)
    jason, daisy = game.heroes
    (rifle,) = game.arm(jason, "rifle", stowed=["machete"], holders=["back-holster"], attachments=["laser", "magazine"])
    goat = game.unit("goat", (4, 0))
    game.choose(jason, "swap")
    game.choose(jason, "hold", cards=["machete"])
    game.choose(jason, "trade")
    game.choose(jason, "give", thing=rifle.id)
    game.choose(jason, "propose")
    game.attack(daisy, "rifle", goat, HIT)
    assert (game.rolls(), daisy.kit.hands[0].rounds) == (["green"], 7) and not BETWEEN_MISSIONS & game.verbs(daisy)


@pytest.mark.rule("RI-009")
def test_the_team_buys_priced_cards_while_money_and_copies_last_and_sells_nothing():
    game = room(save_at(1, 2, {"weapons": ("smg",)}, money=1400))
    stash = game.state.journal.stash
    assert not {"machete", "colt", "silver-dragon", "medicine", "simple-bag"} & {
        each["card"] for each in game.offered(0, "buy")
    }
    for seat, card in ((0, "pistol"), (1, "laser"), (0, "mine"), (1, "mine")):
        game.choose(seat, "buy", card=card)
    assert (stash.money, weapons(stash), stash.cards) == (200, ["pistol"], ["laser", "mine", "mine"])
    assert (game.barred(0, card="mine"), game.barred(0, card="laser")) == ("barred.none_left", "barred.money")

    game.choose(0, "store", card="smg")
    assert not game.offered(0, "return", card="smg")
    game.choose(1, "return", card="pistol")
    assert stash.money == 700
    assert not BETWEEN_MISSIONS & set_out(game).verbs(0)
    assert not room(finish(game, won=False)).offered(0, "return")


def test_a_purchase_that_lost_the_race_says_why():
    game = room(save_at(1, money=600))
    game.choose(0, "buy", card="pistol")
    with pytest.raises(StalePrompt) as late:
        game.match.check(game.prompt(1), ["buy:laser"])
    assert (late.value.reason.key, late.value.reason.params) == ("rook-islands.barred.money", {"short": 200})


@pytest.mark.rule("RI-010")
@pytest.mark.parametrize(
    ("card", "hides"),
    [
        ("simple-bag", 2),
        ("sturdy-bag", 5),
        ("rugged-bag", 12),
        ("belt-holster", 4),
        ("back-holster", 6),
        ("double-back-holster", 20),
    ],
)
def test_hides_make_bags_and_holsters(card, hides):
    game = room(save_at(1, hides=2 * hides - 1))
    game.choose(0, "craft", card=card)
    stash = game.state.journal.stash
    assert (stash.hides, stash.cards, game.barred(0, card=card)) == (hides - 1, [card], "barred.hides")


@pytest.mark.rule("RI-010")
def test_leaves_make_potions_while_a_copy_is_left():
    game = room(save_at(1, leaves={"green": 7, "blue": 1}))
    for _ in range(2):
        game.choose(1, "craft", card="medicine")
    assert game.state.journal.stash.leaves == {"green": 3, "blue": 1}
    assert [game.barred(0, card=card) for card in ("medicine", "endorphin-boost")] == [
        "barred.none_left",
        "barred.leaves",
    ]


@pytest.mark.rule("RI-092")
def test_talents_cost_ones_own_xp_by_level_and_exist_once():
    save = save_at(1)
    save.sheets[0].xp, save.sheets[1].xp = 7500, 999
    game = room(save)
    jason = game.state.sheets[0]
    for talent, left in (("training", 6500), ("field-medic", 4500), ("steel-abs", 500)):
        game.choose(0, "learn", talent=talent)
        assert jason.xp == left
    assert (game.barred(1, talent="training"), game.barred(1, talent="slide")) == ("barred.talent_taken", "barred.xp")
    assert not [option for option in game.offered(0) if "training" in option.id]
    assert set_out(game).heroes[0].talents == ["training", "field-medic", "steel-abs"]


@pytest.mark.rule("RI-093", "RI-231")
def test_each_talent_needs_its_own_support_in_the_same_tree():
    save = save_at(1, 2, {"talents": ("overdose", "marathoner", "training")})
    save.sheets[0].xp = 20000
    game = room(save)
    assert game.barred(0, talent="human-turret") == game.barred(0, talent="steel-abs") == "barred.talent_level"
    game.choose(0, "learn", talent="steady-aim")
    assert game.barred(0, talent="may-i") == "barred.talent_level"
    for talent in ("lucky-bullet", "human-turret", "may-i"):
        game.choose(0, "learn", talent=talent)
    assert len(game.state.sheets[0].talents) == 7


@pytest.mark.rule("RI-236")
def test_a_handed_out_weapon_comes_before_the_load_out_and_others_make_room():
    game = room(save_at(2, 2, {"weapons": ("rifle",)}, {"weapons": ("rifle",), "holders": ("belt-holster",)}))
    jason, daisy = game.start().state.sheets
    assert (weapons(jason), weapons(daisy)) == (["machete", "punch", "colt"], ["machete", "punch", "rifle", "colt"])
    assert weapons(game.state.journal.stash) == ["rifle"]
    assert not game.offered(0, "store", card="colt") and not game.offered(0, "take", card="rifle")
    assert game.offered(0, "hold", cards=["punch", "colt"])


def test_the_colt_is_kept_after_a_win_and_never_doubled_by_a_retry():
    game = set_out(room(save_at(2)))
    retry = set_out(room(finish(game, won=False)))
    assert [weapons(hero).count("colt") for hero in retry.heroes] == [1, 1]
    won = finish(retry, won=True)
    assert [[(arm.card, arm.lent) for arm in sheet.kit.weapons if arm.card == "colt"] for sheet in won.sheets] == [
        [("colt", False)]
    ] * 2


def test_an_attachment_that_no_weapon_takes_says_so():
    game = room(save_at(1, money=9000))
    game.choose(0, "buy", card="laser")
    assert game.barred(0, thing="laser") == "barred.no_mount"
    game.choose(0, "buy", card="pistol")
    assert game.barred(0, thing="laser") is None and game.offered(0, "attach")
