"""The box as data: its counts, its numbers, its spread, and the proofreading that guards it."""

import re
from collections import Counter
from pathlib import Path
from typing import get_args

import msgspec
import pytest
from msgspec.structs import replace

from app.engine import ContentError, load_toml
from app.games.skull_and_shackles import FOLDER, GAME
from app.games.skull_and_shackles.content import Content
from app.games.skull_and_shackles.feats import power_rows, talents
from app.games.skull_and_shackles.proofreading import faults_in, parts_of
from app.games.skull_and_shackles.schema import effects as fx
from app.games.skull_and_shackles.schema.cards import Patch
from app.games.skull_and_shackles.schema.powers import Power
from app.games.skull_and_shackles.schema.words import (
    ABILITIES,
    BOON_TYPES,
    SKILLS,
    Condition,
    Filter,
    Formula,
    Quantity,
    Timing,
    Way,
    roll_of,
)
from app.games.skull_and_shackles.worth import mean

CONTENT = GAME.content
CARDS, SCENARIOS = CONTENT.cards, CONTENT.scenarios

POOL = {
    "weapon": (20, 3, 3, 3, 3),
    "spell": (17, 3, 3, 3, 2),
    "armor": (7, 2, 2, 2, 1),
    "item": (20, 3, 3, 2, 2),
    "ally": (17, 3, 3, 3, 2),
    "blessing": (7, 1, 1, 1, 0),
    "loot": (0, 2, 2, 2, 2),
    "monster": (12, 5, 5, 5, 5),
    "barrier": (8, 2, 2, 2, 2),
    "henchman": (3, 7, 2, 2, 2),
    "villain": (1, 4, 4, 4, 3),
    "location": (14, 2, 2, 2, 2),
    "ship": (3, 1, 2, 1, 1),
}
"""The fewest different cards of each type, in decks B and 1 to 4."""

CHARACTERS = """
alahazra  4/1 4/1 6/2 6/4 8/3 12/4   knowledge:int+2 divine:cha+2   6 -   0/0 5/3 0/1 2/2 3/2 5/2   blessing
jirelle   6/2 10/4 6/2 4/1 8/3 8/3   acrobatics:dex+1 fortitude:con+2 survival:wis+3   5 lw   4/2 0/0 1/2 2/2 3/2 5/2   ally
lem       4/2 8/3 6/2 6/3 6/2 10/3   craft:int+1 knowledge:int+2 arcane:cha+1 diplomacy:cha+3 divine:cha+1   5 w   2/3 3/1 0/1 2/1 4/3 4/1   any
lirianne  4/2 8/4 6/2 6/2 12/3 6/2   ranged:dex+3 fortitude:con+1 perception:wis+2   4 lw   4/3 0/0 2/2 2/2 3/2 4/1   weapon
merisiel  6/2 12/4 6/3 6/2 4/2 8/2   acrobatics:dex+2 disable:dex+2 stealth:dex+2 craft:int+2   5 l   3/2 0/2 1/1 5/3 2/1 4/1   item
seltyiel  8/4 6/1 8/2 8/4 4/2 6/2   melee:str+3 arcane:int+3 craft:int+1   5 lw   4/3 4/3 1/1 1/1 1/1 4/1   weapon spell
valeros   10/4 6/1 8/4 4/1 6/2 8/3   melee:str+3 fortitude:con+1 diplomacy:cha+1   4 lhw   5/3 0/0 2/2 2/2 3/2 3/1   weapon
damiel    6/2 8/4 8/3 10/4 6/1 4/1   disable:dex+2 ranged:dex+2 craft:int+3   6 l   1/2 2/2 1/1 6/3 1/1 4/1   item
feiya     6/1 4/1 6/3 12/4 6/3 8/3   arcane:int+3 craft:int+2 knowledge:int+2   6 -   0/0 6/4 0/0 2/2 3/2 4/2   spell
lini      4/3 6/3 8/3 6/1 10/4 8/1   fortitude:con+2 divine:wis+2 survival:wis+2   5 -   1/1 4/2 1/1 1/1 4/3 4/2   ally
oloch     12/4 4/1 8/4 4/1 8/4 6/1   melee:str+1 fortitude:con+3 divine:wis+2   4 lhw   4/2 2/2 3/2 1/1 0/1 5/2   armor
"""  # noqa: E501
"""Dice and their boxes; derived skills; hand size and proficiencies; the card list and its boxes; favored types."""

NAMED = {
    "weapon": "cutlass_plus_1 pistol dragon_pistol throwing_axe longbow longsword cutlass rapier shortbow dagger sap "
    "boarding_axe mace short_sword boarding_pike quarterstaff belaying_pin cat_o_nine_tails light_crossbow",
    "spell": "force_missile inflict fear magic_weapon cure aid fireblade strength buoyancy black_spot arcane_armor "
    "frostbite phantasmal_minion confusion detect_magic speed find_traps",
    "armor": "leather_armor buckler_gun buckler chain_shirt wooden_armor wooden_shield",
    "item": "emerald_of_dexterity topaz_of_strength pearl_of_wisdom old_salts_bandana potion_of_healing spyglass "
    "thieves_tools besmaras_tricorne rum_bottle caltrops eye_patch conch_shell bracers_of_protection "
    "potion_of_fortitude potion_of_glibness potion_of_lucubration powder_horn amulet_of_life noxious_bomb "
    "alchemists_fire blast_stone",
    "ally": "fox master_gunner carver besmaran_priest surgeon captain jinx_eater swab cabin_boy master_at_arms "
    "boatswain sailor quartermaster lookout deckhand turtle dwarf_caiman",
    "blessing": "blessing_of_the_gods blessing_of_abadar blessing_of_cayden_cailean blessing_of_gorum "
    "blessing_of_pharasma",
    "monster": "dire_rat ghost sea_drake zombie skeleton bunyip",
    "barrier": "dead_mans_chest submerged_spikes large_chest",
    "henchman": "buccaneer enemy_ship hammerhead_shark aretta_bansion fipps_chumlett jaundiced_jape maheem "
    "owlbear_hartshorn slippery_syl_lonegan",
    "villain": "adaro_barbarian jemma_redclaw master_scourge",
    "ship": "merchantman shackles_pirate_ship",
}


def of_type(*kinds):
    return {name: card for name, card in CARDS.items() if card.type in kinds}


def printed(way):
    return way.difficulty.base if isinstance(way.difficulty, Formula) else way.difficulty


def words_of(item):
    return {type(word) for word in parts_of(item, fx.Word)}


def fully_ticked():
    """Every character's powers under each of her roles, with every box ticked."""
    for name, role in CONTENT.roles.items():
        ticked = {row: len(boxes) for row, boxes in power_rows(CONTENT, role.character, name).items()}
        yield role.character, talents(CONTENT, role.character, name, ticked).powers


def most_suggested(card):
    return sum(sorted(character.suggested.count(card) for character in CONTENT.characters.values())[-6:])


@pytest.mark.rule("SS-130")
@pytest.mark.parametrize("line", CHARACTERS.strip().splitlines(), ids=lambda line: line.split()[0])
def test_a_character_has_her_published_figures_and_boxes(line):
    name, *columns = re.split(r" {2,}", line)
    character = CONTENT.characters[name]

    assert columns == [
        " ".join(f"{character.dice[ability]}/{character.skill_feats[ability]}" for ability in ABILITIES),
        " ".join(f"{skill}:{each.base}+{each.plus}" for skill, each in character.derived.items()),
        f"{character.hand_size} {''.join(each[0] for each in character.proficiencies) or '-'}",
        " ".join(f"{character.card_list[kind]}/{character.card_feats[kind]}" for kind in BOON_TYPES),
        "any" if character.favored == BOON_TYPES else " ".join(character.favored),
    ]
    assert sum(character.card_list.values()) == 15
    assert list(character.dice.values()).count(12) <= 1 and len(character.derived) <= 5
    assert (sum(character.skill_feats.values()), sum(character.card_feats.values())) == (15, 10)
    assert sum(map(len, character.power_feats.values())) == 4


@pytest.mark.rule("SS-130", "SS-142")
def test_each_of_eleven_characters_has_two_roles_of_twelve_boxes():
    assert Counter(role.character for role in CONTENT.roles.values()) == dict.fromkeys(CONTENT.characters, 2)
    assert len(CONTENT.characters) == 11
    for name, role in CONTENT.roles.items():
        assert sum(map(len, power_rows(CONTENT, role.character, name).values())) == 12, name


@pytest.mark.rule("SS-143")
def test_every_card_that_the_book_names_is_in_its_deck():
    later = {"besmaras_tricorne", "jemma_redclaw", "master_scourge", *SCENARIOS["press_ganged"].henchmen}
    for kind, names in NAMED.items():
        assert {name: (CARDS[name].type, CARDS[name].deck) for name in names.split()} == {
            name: (kind, int(name in later)) for name in names.split()
        }
    assert {name for name, location in CONTENT.locations.items() if location.deck == 0} == {
        *("raker_shoals", "shipwreck_graveyard", "coast", "docks", "sea_fort", "floating_shipyard", "tempest_cay"),
        *("shark_island", "lonely_island", "cannibal_isle", "fog_bank", "holy_isle", "pinnacle_atoll"),
        "house_of_stolen_kisses",
    }


@pytest.mark.rule("SS-143")
def test_the_scenarios_that_the_book_names_have_their_casts_and_locations():
    def cast(name, seats):
        scenario = SCENARIOS[name]
        return scenario.villains, scenario.henchmen, {place for group in scenario.locations[:seats] for place in group}

    assert cast("island_hopping", 2) == (
        ("adaro_barbarian",),
        ("enemy_ship", "hammerhead_shark"),
        {"floating_shipyard", "shark_island", "lonely_island", "tempest_cay"},
    )
    assert cast("dangerous_waters", 3) == (
        ("jemma_redclaw",),
        ("buccaneer",),
        {"cannibal_isle", "fog_bank", "raker_shoals", "shipwreck_graveyard", "tempest_cay"},
    )
    villains, henchmen, _ = cast("press_ganged", 1)
    assert (villains, len(henchmen), henchmen[-2:]) == (
        ("master_scourge",),
        6,
        ("owlbear_hartshorn", "slippery_syl_lonegan"),
    )
    assert list(CONTENT.story)[:2] == ["island_hopping", "press_ganged"]


@pytest.mark.rule("SS-144")
def test_the_pool_has_its_260_cards():
    found = Counter(("loot" if card.loot else card.type, card.deck) for card in CARDS.values())
    found.update(("location", location.deck) for location in CONTENT.locations.values())

    assert not Counter({(kind, deck): n for kind, row in POOL.items() for deck, n in enumerate(row)}) - found
    assert found.total() >= 260


@pytest.mark.rule("SS-144")
def test_no_two_cards_differ_only_by_their_names_or_their_numbers():
    def shape(item):
        written = msgspec.to_builtins(item)
        for cosmetic in ("name", "flavour", "picture", "tint", "origin", "deck", "copies"):
            written.pop(cosmetic, None)
        written["traits"] = sorted(set(written.get("traits", ())) - {"basic", "elite", "magic"})
        return re.sub(r"\d+(d\d+)?(\+\d+)?", "N", repr(written))

    twins = {}
    for name, item in (*CARDS.items(), *CONTENT.locations.items()):
        twins.setdefault(shape(item), []).append(name)

    assert [names for names in twins.values() if len(names) > 1] == []
    assert len({(card.picture, card.tint) for card in CARDS.values()}) == len(CARDS)


@pytest.mark.rule("SS-144")
def test_each_card_has_the_copies_of_its_kind():
    ends_a_list = {scenario.henchmen[-1] for scenario in SCENARIOS.values()}
    for name, card in CARDS.items():
        if card.loot or card.type in ("villain", "ship"):
            expected = 1
        elif card.type == "henchman":
            expected = 8 if name in ends_a_list else 1
        elif card.type == "blessing":
            expected = 50 if name == "blessing_of_the_gods" else 6
        elif card.is_boon:
            expected = max(most_suggested(name) + 1 if "basic" in card.traits else 2, 3 * (card.type == "armor"))
        else:
            expected = 3
        assert card.copies == expected, name


@pytest.mark.rule("SS-144")
@pytest.mark.parametrize("name", SCENARIOS)
def test_any_six_suggested_decks_leave_enough_to_set_a_scenario_up_in_full(name):
    scenario, number = SCENARIOS[name], CONTENT.adventure_of(name).number
    places = [place for group in scenario.locations for place in group]
    places += [word.location for word in parts_of(scenario, fx.BuildLocation)]
    needed = sum((Counter(CONTENT.locations[place].cards) for place in places), Counter(blessing=30))

    for kind in BOON_TYPES:
        in_decks = sum(sorted(each.card_list[kind] for each in CONTENT.characters.values())[-6:])
        needed[kind] += in_decks + (kind != "blessing")
    kept_out = {name for name, card in of_type("monster", "barrier").items() if number >= 3 and "basic" in card.traits}
    in_box = Counter()
    for key, card in CARDS.items():
        in_box[card.type] += card.copies * (card.deck <= number and not card.loot and key not in kept_out)

    assert not needed - in_box


@pytest.mark.rule("SS-145")
def test_the_campaign_has_its_adventures_and_their_rewards():
    adventures = sorted(CONTENT.adventures.values(), key=lambda adventure: adventure.number)
    assert [len(adventure.scenarios) for adventure in adventures] == [1, 5, 5, 5, 3]
    assert "dangerous_waters" in adventures[1].scenarios
    assert SCENARIOS[adventures[0].scenarios[0]].reward.boons == (Filter(types=("boon",)),)

    for adventure in adventures[1:4]:
        rewards = [SCENARIOS[name].reward for name in adventure.scenarios]
        assert sorted(feat for reward in rewards for feat in reward.feats) == ["card", "power", "skill"]
        assert [CARDS[card].deck for reward in rewards for card in reward.loot] == [adventure.number] * 2
        assert [reward.ship_class for reward in rewards if reward.ship_class] == [adventure.number]
    assert (adventures[3].reward.role, adventures[3].reward.feats) == (True, ("power",))
    for name in adventures[4].scenarios[:2]:
        assert (SCENARIOS[name].reward.feats, len(SCENARIOS[name].reward.loot)) == (("power",), 1)
    given = [card for scenario in SCENARIOS.values() for card in scenario.reward.loot]
    assert sorted(given) == sorted(name for name, card in CARDS.items() if card.loot)


@pytest.mark.rule("SS-145")
def test_the_scenarios_vary_and_each_has_a_rule_and_a_briefing_of_its_own():
    scenarios = SCENARIOS.values()
    for scenario in scenarios:
        assert [len(group) for group in scenario.locations] == [3, 1, 1, 1, 1, 1]
        assert scenario.powers and min(len(scenario.flavour.en), len(scenario.flavour.fr)) > 150

    assert len({msgspec.json.encode(scenario.powers) for scenario in scenarios}) == 19
    assert sum(scenario.anchor is not None for scenario in scenarios) >= 4
    assert sum(len(scenario.villains) == 2 for scenario in scenarios) >= 2
    assert sum(fx.BuildLocation in words_of(scenario) for scenario in scenarios) >= 2
    assert sum(fx.AllowSeize in words_of(scenario) for scenario in scenarios) >= 2
    other_goals = {part for scenario in scenarios if not scenario.villains for part, _ in scenario.goal.parts}
    assert other_goals == {"all_closed", "plunder_at_least", "counter_at_least"}
    cast = {card for scenario in scenarios for card in scenario.villains + scenario.henchmen}
    assert cast == of_type("villain", "henchman").keys()


def test_a_ship_never_has_to_be_met_where_nobody_can_command():
    for name, scenario in SCENARIOS.items():
        assert not (scenario.anchor and "enemy_ship" in scenario.henchmen), name


def test_difficulties_stay_within_the_ranges_of_their_decks():
    ranges = {"monster": (8, 13, 2), "henchman": (8, 12, 2), "villain": (11, 16, 3)}
    for name, card in CARDS.items():
        ways = [way for ways in (card.check, *card.then) for way in ways]
        combat = [printed(way) for way in ways if way.skills == ("combat",)]
        others = [printed(way) for way in ways if way.skills != ("combat",)]
        if card.is_boon and not card.loot:
            low, high = (2, 7) if "basic" in card.traits else (5 if card.type == "blessing" else 6, 9)
            assert low <= others[0] - 2 * card.deck <= high, name
        elif "monster" in card.kinds:
            low, high, step = ranges[card.type]
            # Jemma Redclaw's 11 is the book's.
            assert all(low <= each - step * card.deck <= high for each in combat) or name == "jemma_redclaw", name
            assert card.check[0].skills != ("combat",) or all(2 <= combat[0] - each <= 4 for each in others), name
        elif others:
            assert 5 <= min(others) - card.deck <= 11, name
        if card.recharge:
            assert 6 <= printed(card.recharge) - 2 * card.deck <= 8, name
        assert all(4 <= printed(way) <= 8 for way in card.repair), name
        assert card.ship_class == (card.deck if card.type == "ship" else None), name


def test_weapons_and_attack_spells_grow_with_their_decks():
    for kind in ("weapon", "spell"):
        means = {}
        for card in of_type(kind).values():
            for word in parts_of(card.powers[:1], fx.UseSkill):
                if not isinstance(word.plus, Formula):
                    means.setdefault(card.deck, []).append(mean(roll_of(word.plus)))
        averages = [sum(means[deck]) / len(means[deck]) for deck in range(5)]
        assert averages == sorted(averages) and max(means[0]) <= mean(roll_of("1d10")), kind


def test_locations_list_nine_cards_and_close_in_their_own_ways():
    locations = CONTENT.locations.values()
    for location in locations:
        assert sum(location.cards.values()) == 9 and location.powers, location.name.en
        assert 1 <= location.cards["monster"] <= 4 and 1 <= location.cards["barrier"] <= 3, location.name.en

    tasks = [task for location in locations for task in location.to_close]
    ways = [way for task in tasks for way in task.check]
    assert len({msgspec.json.encode(location.to_close) for location in locations}) == len(locations)
    assert sum(not any(task.check for task in location.to_close) for location in locations) >= len(locations) / 3
    assert not any("ship" in task.summon.card.types for task in tasks if task.summon)
    assert all(5 <= printed(way) <= 8 for way in ways)
    assert sum(isinstance(way.difficulty, Formula) for way in ways) == pytest.approx(len(ways) / 2, abs=1)


def test_the_banes_are_spread_as_designed():
    banes = {name: card for name, card in CARDS.items() if "bane" in card.kinds}
    henchmen, villains = of_type("henchman"), of_type("villain")
    of_the_examples = {"sea_drake", "dead_mans_chest", "buccaneer", "enemy_ship", "hammerhead_shark", "adaro_barbarian"}

    assert sum(bool(card.powers) for card in banes.values()) >= len(banes) * 3 / 4
    assert sum("task" in card.traits and fx.LeaveFaceup in words_of(card) for card in banes.values()) >= 4
    assert sum(card.subtype == "barrier" for card in henchmen.values()) >= 2
    assert sum("closes" not in card.footers for card in henchmen.values()) >= 2
    assert sum(bool(card.then) for card in villains.values()) == len(villains) // 3
    for kind in ("monster", "barrier"):
        deck_b = ["basic" in card.traits for card in of_type(kind).values() if card.deck == 0]
        assert sum(deck_b) == len(deck_b) / 2
    decks_met_in = Counter(
        card
        for each in CONTENT.adventures.values()
        for card in {c for s in each.scenarios for c in SCENARIOS[s].henchmen}
    )
    for name, card in banes.items():
        grows = (card.deck == 0 and "basic" not in card.traits) or decks_met_in[name] > 1
        assert ("veteran" in card.footers) == ("veteran" in card.traits), name
        assert "veteran" not in card.traits if name in of_the_examples else "veteran" in card.traits or not grows, name


def test_ships_have_three_powers_and_one_loot_card_revives():
    assert all(card.powers and card.commanding and card.wrecked for card in of_type("ship").values())
    assert [card.loot for card in CARDS.values() if fx.Revive in words_of(card)] == [True]


def test_every_skill_is_asked_for_and_every_trait_that_a_character_cares_about_is_printed():
    items = (*CARDS.values(), *CONTENT.locations.values())
    asked = Counter(skill for item in items for skill in {s for way in parts_of(item, Way) for s in way.skills})
    borne = Counter(trait for card in CARDS.values() for trait in card.traits)
    cared = {
        trait
        for _, powers in fully_ticked()
        for part in (*parts_of(powers, Filter), *parts_of(powers, Condition))
        for trait in part.traits or ()
    }

    assert {skill for skill in SKILLS if asked[skill] < 4} == set()
    assert {trait for trait in cared - set(SKILLS) if borne[trait] < 3} == set()
    assert borne.keys() >= CONTENT.traits.keys()


@pytest.mark.rule("SS-148")
def test_every_word_of_the_vocabulary_is_on_some_card():
    everything = (CONTENT, *(powers for _, powers in fully_ticked()))
    parts = list(parts_of(everything, msgspec.Struct))

    assert {type(part) for part in parts} >= set(get_args(fx.Effect))
    assert {part.when for part in parts if isinstance(part, Power)} == set(get_args(Timing))
    assert {part.per for part in parts if isinstance(part, Formula)} >= set(get_args(Quantity))
    conditions = {name for part in parts if isinstance(part, Condition) for name, _ in part.parts}
    assert conditions == set(Condition.__struct_fields__)


@pytest.mark.rule("SS-146")
@pytest.mark.parametrize(
    ("written", "miswritten", "complaint"),
    [
        ('do = "use_skill"', 'do = "use_skil"', "use_skil"),
        ('when = "set_skill"', 'when = "whenever"', "whenever"),
        ("if = { combat = true }", "if = { fighting = true }", "fighting"),
    ],
)
def test_an_unknown_word_is_rejected_on_load(tmp_path, written, miswritten, complaint):
    weapons = (FOLDER / "content" / "boons" / "weapons.toml").read_text(encoding="utf-8")
    (tmp_path / "weapons.toml").write_text(weapons.replace(written, miswritten, 1), encoding="utf-8")

    with pytest.raises(ContentError, match=rf"{complaint}.*in cards\.cutlass"):
        load_toml(tmp_path, Content)


@pytest.mark.rule("SS-146")
def test_proofreading_lists_every_fault_and_where_it_is():
    lem = CONTENT.characters["lem"]
    crooked_box = replace(lem.power_feats["inspire"][0], patches=(Patch("inspire", set="do.3.amount", to=1),))
    faulty = replace(
        CONTENT,
        cards=CARDS
        | {
            "mace": replace(CARDS["mace"], traits=("basic", "bludgeonning"), footers=("rusty",)),
            "zombie": replace(CARDS["zombie"], powers=(Power("defeated", (fx.Reduce(1),)),)),
        },
        scenarios=SCENARIOS
        | {"island_hopping": replace(SCENARIOS["island_hopping"], villains=("krelloort",), anchor="coast")},
        characters=CONTENT.characters
        | {"lem": replace(lem, suggested=lem.suggested[1:], power_feats=lem.power_feats | {"inspire": (crooked_box,)})},
    )

    assert [fault for fault in faults_in(faulty) if not fault.startswith("roles.")] == [
        "cards.zombie: `reduce` does nothing at `defeated`",
        "cards.mace: there is no trait 'bludgeonning' (did you mean 'bludgeoning'?)",
        "cards.mace: there is no footer 'rusty'",
        "scenarios.island_hopping: its anchor 'coast' is not among the locations of every party",
        "scenarios.island_hopping: Krelloort is of deck 2, which is not in the box yet",
        "characters.lem: the suggested deck does not match the card list",
        "characters.lem: a box of the row 'inspire' does not fit 'inspire': list index out of range",
    ]


@pytest.mark.rule("SS-146")
def test_no_code_names_a_card():
    ids = {*CARDS, *CONTENT.locations, *CONTENT.characters, *CONTENT.roles, *SCENARIOS}
    ids.remove("aid")  # A spell, and also the prompt that calls for help.
    for path in Path(FOLDER).rglob("*.py"):
        assert not ids & set(re.findall(r'"(\w+)"', path.read_text(encoding="utf-8"))), path.name
