"""The box: its counts, the book's figures, and the limits within which the rest is designed."""

from collections import Counter

import pytest

from app.games.rook_islands.content import CONTENT
from app.games.rook_islands.mission.state import Board
from app.games.rook_islands.mission.terrain import grid_of, terrain_of
from app.games.rook_islands.schema import effects as do
from app.games.rook_islands.schema.gear import Band, Mode
from app.games.rook_islands.schema.units import Act, Attack, CoverTest, Move, Target
from app.games.rook_islands.text.scribe import by_team

WEAPONS, UNITS = CONTENT.weapons, CONTENT.units
CARDS = {key: weapon for key, weapon in WEAPONS.items() if weapon.copies}
FOR_SALE = [weapon for weapon in CARDS.values() if weapon.price]
BOSSES = [key for key, board in UNITS.items() if board.boss]
BASIC = [key for key in UNITS if key not in BOSSES]


def copies(cards):
    return sum(card.copies for card in cards)


def between(least, most, figures):
    return all(least <= figure <= most for figure in figures)


def test_six_characters_trade_hp_for_mp_and_differ_in_their_impulses():
    characters = CONTENT.characters.values()
    assert list(CONTENT.characters) == ["jason", "daisy", "keith", "liza", "riley", "oliver"]
    assert {(each.hp, each.mp) for each in characters} == {(6, 5), (7, 4), (8, 4)}
    assert len({tuple(map(type, each.impulse.effects)) for each in characters}) == 6


def test_there_are_43_weapon_and_attachment_cards():
    free = {key: weapon.copies for key, weapon in CARDS.items() if not weapon.price}
    assert free == {"punch": 4, "machete": 4, "colt": 4, "silver-dragon": 1, "flamethrower": 1, "mounted-gun": 1}
    assert copies(FOR_SALE) == len(FOR_SALE) == 16
    assert copies(CONTENT.attachments.values()) == 12
    assert len(CONTENT.attachments) >= 6


def test_the_shop_has_two_of_each_class_of_gun_a_bow_and_a_launcher():
    families = Counter(weapon.family for weapon in FOR_SALE)
    assert families.pop("bow") == families.pop("launcher") == 1
    assert len(families) == 6
    assert min(families.values()) >= 2


def test_weapons_keep_to_their_ranges_of_damage_rounds_and_price():
    assert between(1, 4, (weapon.damage for weapon in CARDS.values() if weapon.family != "launcher"))
    assert WEAPONS["rpg"].damage == 5
    assert between(2, 8, (weapon.rounds for weapon in FOR_SALE))
    assert between(400, 3000, (weapon.price for weapon in FOR_SALE))
    assert between(200, 600, (attachment.price for attachment in CONTENT.attachments.values()))


def test_every_fire_mode_is_on_two_weapons():
    modes = Counter(mode.kind for weapon in CARDS.values() for mode in weapon.modes)
    assert all(modes[kind] >= 2 for kind in ("scatter", "spread", "full_auto", "throw"))


def test_the_talents_for_a_class_of_weapon_have_something_to_act_on():
    assert all(weapon.bands for weapon in FOR_SALE if weapon.family == "sniper_rifle")
    machine_guns = [weapon for weapon in FOR_SALE if weapon.family == "machine_gun"]
    assert all(weapon.mp and any(mode.kind == "full_auto" for mode in weapon.modes) for weapon in machine_guns)
    assert WEAPONS["bow"].die == "yellow"


@pytest.mark.parametrize(
    ("card", "figures"),
    [
        ("punch", {"hands": 1, "pocket": True, "on_hit": (do.KnockOut(),)}),
        ("machete", {"hands": 1, "pocket": True, "blade": True}),
        ("silver-dragon", {"pocket": True, "blade": True}),
        ("colt", {"hands": 1, "die": "yellow"}),
        ("d50", {"hands": 1, "die": "yellow", "rounds": 5}),
        ("skorpion", {"hands": 1, "die": "red", "alone": 1, "rounds": 4}),
        ("mp5", {"modes": (Mode("spread", "orange"),)}),
        ("ak-47", {"hands": 2, "die": "yellow", "modes": (Mode("full_auto", targets=2),)}),
        ("stg-90", {"hands": 2}),
        ("m133", {"die": "yellow", "bands": (Band(least=4, improve=-1, damage=-1),)}),
        ("bow", {"reload": "never"}),
        ("rpg", {"reload": "never"}),
        ("flamethrower", {"reload": "at_supply", "hands": 2}),
        ("rifle-butt", {"die": "green"}),
    ],
)
def test_the_books_figures_for_weapons(card, figures):
    assert {name: getattr(WEAPONS[card], name) for name in figures} == figures
    assert WEAPONS[card].origin == "adapted"


def test_there_are_28_items():
    potions = [item for item in CONTENT.items.values() if item.recipe]
    others = [item for item in CONTENT.items.values() if not item.recipe]
    assert [(item.copies, item.price) for item in potions] == [(2, None)] * 8
    assert copies(others) == 12
    assert between(100, 400, (item.price for item in others))
    assert CONTENT.items["mine"].copies == 2
    assert CONTENT.items["molotov"].effects == (do.Ignite(amount=1),)


def test_bags_holsters_and_tokens():
    assert [(each.kind, each.capacity, each.hides, each.copies) for each in CONTENT.holders.values()] == [
        ("bag", 2, 2, 4), ("bag", 3, 5, 3), ("bag", 4, 12, 2), ("belt", 2, 4, 4), ("back", 1, 6, 3), ("back", 2, 20, 2),
    ]  # fmt: skip
    loot = {key: each.copies for key, each in CONTENT.loot.items()}
    assert loot == {"relic": 1, "molotov": 2, "bandage": 3, "ammunition": 2, "money": 3}
    leaves = {key: each.copies for key, each in CONTENT.leaves.items()}
    assert leaves == {"green": 8, "blue": 7, "amber": 6, "scarlet": 5}


def test_three_trees_have_three_talents_at_each_level():
    spots = Counter((talent.tree, talent.level) for talent in CONTENT.talents.values())
    assert list(spots.values()) == [3] * 9


def test_there_are_18_boards_and_the_traitor_with_different_ranks():
    assert Counter(board.traitor for board in UNITS.values()) == {False: 18, True: 1}
    assert len({board.rank for board in UNITS.values()}) == 19


def test_the_books_figures_for_units():
    beheader, assaulter, berserker = UNITS["beheader"], UNITS["assaulter"], UNITS["berserker"]
    assert (beheader.rank, beheader.mp, assaulter.rank, UNITS["leopard"].rank) == (4, 4, 3, 9)
    assert min(by_team(beheader.hp)) >= 6
    assert WEAPONS[beheader.weapons[0]].on_hit
    assert (assaulter.script, assaulter.zoc_weapon) == ((Target(), Attack(), CoverTest()), "rifle-butt")
    assert Band(most=1, improve=1) in WEAPONS[berserker.weapons[0]].bands
    assert UNITS["panther"].script == (Target(), Move(), Attack())
    monster = UNITS["ink-monster"].script
    assert (len(monster), sum(bool(step.when and step.when.hp_at_most) for step in monster)) == (7, 1)


@pytest.mark.parametrize("key", BASIC)
def test_basic_units_keep_to_their_limits(key):
    board = UNITS[key]
    assert between(2, 8, by_team(board.hp))
    assert between(3, 6, by_team(board.mp))
    printed = [WEAPONS[card] for card in board.weapons if card not in CARDS]
    assert between(1, 2, (damage for weapon in printed for damage in by_team(weapon.damage)))
    assert len(board.script) in ((0,) if board.side == "controlled" else (3, 4))


@pytest.mark.parametrize("key", BOSSES)
def test_a_boss_grows_with_the_team_and_has_a_threshold_and_a_trick(key):
    board, hp = UNITS[key], by_team(UNITS[key].hp)
    assert between(12, 30, hp)
    assert hp == sorted(hp)
    assert 5 <= len(board.script) <= 7
    assert any(step.when and step.when.hp_at_most for step in board.script)
    assert any(isinstance(step, Act) for step in board.script)


def test_the_five_tricks_differ():
    assert len({tuple(trick.perks) for trick in CONTENT.tricks.values()}) == len(CONTENT.tricks) == 5


def test_each_stress_effect_fills_three_slots_and_madness_makes_them_harsher():
    bands = [[slot.split("-")[0] for slot in card.bands] for card in CONTENT.stress.values()]
    assert list(Counter(slot for card in bands for slot in card).values()) == [3] * 7
    harsh = [
        sum(card[band] in ("catatonia", "hothead", "instability", "bloodlust") for card in bands) for band in range(3)
    ]
    assert harsh[0] < harsh[1] < harsh[2]
    assert [card[1] for card in bands].count("cruelty") == 1


def test_the_exploration_deck():
    deck = [card for card in CONTENT.exploration.values() if not card.secret]
    assert Counter(card.kind for card in deck) == {
        "base_camp": 1, "trail": 3, "campfire": 1, "crevasse": 2, "leaves": 4, "temple": 2, "contest": 4, "hunt": 7,
        "patrol": 5,
    }  # fmt: skip
    assert [card.kind for card in CONTENT.exploration.values() if card.secret] == ["trials", "hunt", "patrol"]
    for field, least, most in (("xp", 100, 400), ("hides", 1, 4), ("money", 100, 400), ("hp", 1, 2)):
        assert between(least, most, filter(None, (each for card in deck for each in by_team(getattr(card, field)))))
    assert between(6, 9, Counter(card.gold for card in deck).values())


def test_the_anecdote_deck():
    cards = CONTENT.anecdotes.values()
    assert [copies(card for card in cards if card.part == part) for part in ("where", "what", "when")] == [6, 6, 6]
    assert len({card.effects for card in cards if card.part == "what"}) == 6
    assert copies(card for card in cards if card.now) == 1


def test_eight_missions_share_seven_maps():
    maps = [mission.map for mission in CONTENT.missions.values()]
    assert [mission.number for mission in CONTENT.missions.values()] == list(range(8))
    assert maps[0] == maps[1]
    assert len(set(maps)) == len(CONTENT.maps) == 7


@pytest.mark.parametrize("key", CONTENT.missions)
def test_a_map_keeps_to_its_size_and_share_of_cover(key):
    layout = grid_of(CONTENT, key).layout
    covers = terrain_of(CONTENT, key, Board(tiles=layout.tiles)).covers
    assert 150 <= len(layout.ground) <= 250
    assert 0.12 <= len(covers) / len(layout.ground) <= 0.2
    assert between(10, 14, by_team(CONTENT.missions[key].last_round))


@pytest.mark.parametrize("key", CONTENT.missions)
def test_the_outfits_of_a_mission_fit_in_one_box(key):
    outfits = CONTENT.missions[key].outfits
    assert len(outfits) == (4 if CONTENT.missions[key].number > 1 else 0)
    gear = Counter(card for each in outfits for card in (*each.weapons, *each.attachments, *each.holders, *each.items))
    assert [card for card, count in gear.items() if count > CONTENT.gear(card).copies] == []
    talents = [talent for each in outfits for talent in each.talents]
    assert len(set(talents)) == len(talents)
