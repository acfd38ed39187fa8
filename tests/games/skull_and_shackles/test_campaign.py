"""After the scenario, and from one scenario to the next."""

from collections import Counter

import msgspec
import pytest

from app.games.skull_and_shackles import CONTENT, GAME, campaign
from app.games.skull_and_shackles.box import box_between_scenarios
from app.games.skull_and_shackles.outfitting import is_legal
from app.games.skull_and_shackles.schema.powers import Powers
from app.games.skull_and_shackles.sheets import Fallen, Sheet, card_list, skill_of, talents_of
from tests.games.skull_and_shackles.audit import check_invariants
from tests.games.skull_and_shackles.position import (
    GODS,
    STORY,
    card,
    deck,
    do,
    monster,
    must,
    next_room,
    play,
    position,
    saved,
    summon,
    way,
)

CARDS, COUNT = CONTENT.cards, do("count")


def ending_with(effect):
    """The real content, where the active character can end any scenario with one power."""
    power = msgspec.convert([must("anytime", effect, mode="may", who="active")], Powers)
    return msgspec.structs.replace(CONTENT, campaign=msgspec.structs.replace(CONTENT.campaign, powers=power))


WINNING, LOSING = ending_with(do("win")), ending_with(do("lose"))


def sailing(save, content=WINNING, scenario=None, **more):
    game = next_room(save, content, **more)
    if scenario:
        game.choose(0, "scenario", scenario=scenario)
    game.script_dice(1, *[4] * 4)
    game.by_default("turn").dice.script.clear()
    return game


def finish(game):
    game.choose(game.active, "play", source="campaign:")
    check_invariants(game.state, CONTENT)
    return game


def played(save, **more):
    game = finish(sailing(save, **more)).by_default("nothing")
    check_invariants(game.state, CONTENT)
    return game.save


def give(game, pile, *cards):
    for name in cards:
        game.state.box[name] -= 1
        pile.append(name)


def feats(sheet):
    return [sum(ticked.values()) for ticked in (sheet.skill_feats, sheet.power_feats, sheet.card_feats)]


def rewarding(**reward):
    """Every scenario can be won at once, and the introduction has this reward."""
    intro = CONTENT.scenarios["island_hopping"]
    intro = msgspec.structs.replace(intro, reward=msgspec.convert(reward, type(intro.reward)))
    return msgspec.structs.replace(WINNING, scenarios=CONTENT.scenarios | {"island_hopping": intro})


@pytest.mark.rule("SS-114")
def test_the_last_blessing_gives_a_whole_turn_and_needing_another_loses_at_once():
    game = position()
    game.state.blessings = deck(GODS)
    game.end_turn()
    assert not game.state.blessings and game.verbs(0) >= {"move", "explore"}
    game.end_turn()
    assert (game.outcome.result, game.outcome.reason) == ("lost", "time")

    game = position(scenario={"powers": [must("turn_end", COUNT)]})
    game.state.blessings = deck(GODS)
    game.meet("boss").roll(1)
    assert game.outcome.reason == "time" and game.state.counter == 0 and not game.heroes[0].hand


@pytest.mark.rule("SS-115")
def test_the_party_loses_when_all_are_dead():
    game = position("anne", "mary")
    for hero in game.heroes:
        hero.deck = deck()
    game.end_turn()
    assert not game.outcome
    game.end_turn()
    assert (game.outcome.result, game.outcome.reason, game.outcome.winners) == ("lost", "dead", [])


@pytest.mark.rule("SS-115")
def test_a_loss_gives_nothing_returns_the_plunder_and_unlocks_nothing():
    before = saved("valeros", won=1)
    game = finish(sailing(before, LOSING))
    assert game.asked == [(0, "deck")] and not game.state.yard.pool and not game.state.gains
    after = game.by_default("nothing").save
    assert (
        game.outcome.result == "lost" and after.sheets == before.sheets and (after.chapter, after.outcome) == (2, None)
    )
    assert [option["scenario"] for option in next_room(after).offered(0)] == STORY[1::-1]


@pytest.mark.rule("SS-116")
def test_a_win_gives_the_reward_and_the_plunder_to_share():
    content = rewarding(feats=["skill"], boons=[{"types": ["armor"]}], loot=["besmaras_tricorne"], ship_class=0)
    save = saved("valeros", "lem")
    save.state.opened = 1
    game = sailing(save, content)
    (plunder,) = game.state.ship.plunder
    finish(game)
    assert game.asked == [(0, "reward"), (1, "reward"), (0, "fleet")]
    assert {option["card"] for option in game.offered(0, "ship")} == {"shackles_pirate_ship", "smugglers_sloop"}
    game.choose(0, "ship", card="smugglers_sloop")
    gains = [
        (gain.kind, gain.seat, gain.card if gain.seat is None else CARDS[gain.card].type) for gain in game.state.gains
    ]
    assert gains == [
        ("plunder", None, plunder),
        ("loot", None, "besmaras_tricorne"),
        ("boon", 0, "armor"),
        ("boon", 1, "armor"),
    ]
    game.by_default("deck")
    shared = Counter(game.state.yard.pool + [name for sheet in game.state.sheets for name in sheet.deck])
    assert shared == Counter(
        [gain.card for gain in game.state.gains] + [name for sheet in save.sheets for name in sheet.deck]
    )
    after = game.by_default("nothing").save
    assert (
        after.state.fleet == ["merchantman", "smugglers_sloop"]
        and [feats(sheet) for sheet in after.sheets] == [[1, 0, 0]] * 2
    )


@pytest.mark.rule("SS-117")
def test_a_replay_rewards_only_the_characters_new_to_it_and_still_yields_plunder():
    content = rewarding(feats=["skill"], boons=[{}], loot=["besmaras_tricorne"], ship_class=0)
    save = saved("valeros", "lem", won=2)
    save.sheets[1].won = []
    game = finish(sailing(save, content, "island_hopping"))
    assert game.asked == [(1, "reward")] and [(gain.kind, gain.seat) for gain in game.state.gains] == [
        ("plunder", None),
        ("boon", 1),
    ]
    after = game.by_default("nothing").save
    assert (after.chapter, after.state.fleet, after.sheets[1].won) == (3, ["merchantman"], ["island_hopping"])


@pytest.mark.rule("SS-118")
def test_scenarios_unlock_in_order_and_adventures_and_the_campaign_reward_those_who_won_them_all():
    assert next_room(saved("lem")).start().state.scenario == STORY[0]
    assert {option["scenario"] for option in next_room(saved("lem", won=3)).offered(0)} == set(STORY[:4])

    save = saved("valeros", "lem", won=15)
    save.sheets[1].won.remove(STORY[12])
    after = played(save)
    assert [bool(sheet.role) for sheet in after.sheets] == [True, False] and after.outcome is None

    last = saved("valeros", won=18)
    after = played(last)
    promised = [*CONTENT.scenarios[STORY[-1]].reward.feats, *CONTENT.campaign.reward.feats]
    assert sum(feats(after.sheets[0])) == len(promised) > len(CONTENT.scenarios[STORY[-1]].reward.feats)
    assert (after.outcome.result, after.outcome.reason) == ("won", "campaign")


@pytest.mark.rule("SS-119")
def test_starting_an_adventure_adds_its_deck_to_the_box_for_good():
    def decks(game):
        return {CARDS[name].deck for name in game.state.box}

    assert decks(sailing(saved("lem"))) == decks(sailing(saved("lem", won=1), scenario=STORY[0])) == {0}
    after = played(saved("lem", won=1), content=LOSING)
    assert decks(sailing(after, scenario=STORY[0])) == {0, 1}
    assert played(after, scenario=STORY[0]).state.opened == 1


@pytest.mark.rule("SS-120")
def test_loot_is_never_dealt_and_otherwise_counts_as_its_type():
    loot = {
        "crown": card("item", play("modify_check", "banish", do("add", amount=1)), loot=True, check=[way(99, "wis")])
    }
    cards = loot | {
        "chest": monster(4, must("before_act", do("move_cards", zone="box", filter={"types": ["item"]}, to="hand")))
    }
    game = position(cards=cards, box={"crown": 1}).meet("chest")
    assert not game.heroes[0].hand

    game = position(
        hands=[["charm"]], cards=loot | {"caller": monster(4, must("before_act", summon("crown")))}, box={"crown": 1}
    )
    game.meet("caller")
    assert game.heroes[0].hand == ["charm", "crown"] and not game.told("check")
    game.play(0, "crown")
    assert game.barred(0, card="charm") == "type_limit"
    game.roll(6)
    assert game.state.box["crown"] == 1

    save = saved("valeros", won=16)
    save.sheets[0].deck.remove("potion_of_glibness")
    game = next_room(save).by_default("deck")
    game.choose(0, "drop", card=game.state.yard.borrowed[0])
    assert game.offered(0, "fetch") and not any(CARDS[option["card"]].loot for option in game.offered(0, "fetch"))
    save.sheets[0].deck.append("besmaras_tricorne")
    assert is_legal(CONTENT, save.sheets[0])


def kill(hero):
    hero.buried += hero.give_up_cards()
    hero.dead, hero.location = True, None


@pytest.mark.rule("SS-121", "SS-123")
@pytest.mark.parametrize("content", [WINNING, LOSING])
def test_all_cards_are_pooled_the_survivors_rebuild_and_the_dead_are_gone(content):
    save = saved("valeros", "lem", won=1)
    save.sheets[1].skill_feats = {"cha": 1}
    game = sailing(save, content)
    valeros, lem = game.heroes
    for pile, name in (
        (valeros.discards, "cutlass_plus_1"),
        (valeros.buried, "spyglass"),
        (valeros.displayed, "aid"),
        (valeros.lent, "harpoon"),
        (lem.hand, "surgeon"),
    ):
        give(game, pile, name)
    kill(lem)
    finish(game).by_default("deck")
    assert game.asked == [(0, "deck")]
    everything = Counter(game.state.yard.pool + game.state.sheets[0].deck)
    assert everything >= Counter(
        ["cutlass_plus_1", "spyglass", "aid", "harpoon", "surgeon", *save.sheets[0].deck, *save.sheets[1].deck]
    )
    after = game.by_default("nothing").save
    check_invariants(game.state, CONTENT)
    assert (
        is_legal(CONTENT, after.sheets[0])
        and "surgeon" in after.sheets[0].deck
        and game.state.box["aid"] == CARDS["aid"].copies
    )
    assert after.sheets[1] == Sheet(1, fallen=[Fallen("lem", STORY[1])])

    game = next_room(after).by_default("character")
    game.choose(1, "character", character="lem")
    lem = game.by_default("voyage").state.sheets[1]
    assert (
        feats(lem) == [0, 0, 0]
        and not lem.role
        and not lem.won
        and all("basic" in CARDS[name].traits for name in lem.deck)
    )


@pytest.mark.rule("SS-122")
@pytest.mark.parametrize(("won", "decks", "basic_only"), [(7, {0}, True), (12, {0, 1}, False), (17, {0, 1, 2}, False)])
def test_the_box_makes_up_only_what_the_pool_lacks_from_the_decks_allowed(won, decks, basic_only):
    def fetched(game, seat):
        cards = [CARDS[option["card"]] for option in game.offered(seat, "fetch")]
        return (
            {each.type for each in cards},
            {each.deck for each in cards},
            all("basic" in each.traits for each in cards),
        )

    save = saved("valeros", won=won)
    save.sheets[0].deck.remove("mace")
    campaign.add_seat(CONTENT, save)
    game = next_room(save).by_default("deck")
    valeros, newcomer = game.state.sheets
    assert all("basic" in CARDS[name].traits for name in newcomer.deck) == basic_only
    game.choose(0, "drop", card=valeros.deck[-1])
    assert fetched(game, 0) == ({"weapon"}, decks, basic_only)
    game.choose(0, "drop", card="short_sword")
    assert not game.offered(0, "fetch") and [option["card"] for option in game.offered(0, "take")] == ["short_sword"]


@pytest.mark.rule("SS-124")
def test_characters_join_or_sit_out_and_come_back_to_the_cards_that_are_left():
    save = saved("valeros", "lem", won=3)
    lem = save.sheets[1]
    lem.skill_feats, lem.deck = (
        {"cha": 1},
        [{"bracers_of_protection": "besmaras_tricorne", "dagger": "longbow"}.get(n, n) for n in lem.deck],
    )
    record = list(lem.deck)
    campaign.bench(CONTENT, save, 1, True)
    campaign.add_seat(CONTENT, save)
    assert (
        campaign.benched(save) == [1]
        and box_between_scenarios(CONTENT, save.state, save.sheets)["besmaras_tricorne"] == 1
    )

    game = next_room(save).by_default("character")
    assert game.asked == [(2, "character")] and not game.offered(2, character="lem")
    game = sailing(save)
    assert game.state.order == [0, 2] and len(game.state.places) == 4
    save = finish(game).by_default("nothing").save
    assert (save.sheets[1].deck, save.sheets[1].won) == (record, STORY[:3])

    for sheet in (save.sheets[0], save.sheets[2]):
        sheet.deck = [name for name in sheet.deck if name != "longbow" and CARDS[name].type != "weapon"]
    save.sheets[0].deck += ["longbow"] * CARDS["longbow"].copies
    campaign.bench(CONTENT, save, 1, False)
    assert Counter(record) - Counter(save.sheets[1].deck) == {"longbow": 1}
    lem = next_room(save).by_default("voyage").state.sheets[1]
    assert is_legal(CONTENT, lem) and "besmaras_tricorne" in lem.deck and lem.skill_feats == {"cha": 1}


def test_a_benched_host_is_asked_nothing():
    save = saved("valeros", "lem", won=1)
    campaign.bench(CONTENT, save, 0, True)
    assert next_room(save).asked == [(1, "chart")]


@pytest.mark.rule("SS-125")
def test_a_feat_ticks_the_next_box_of_a_row_and_is_lost_with_none_free():
    save = saved("lem")
    save.sheets[0].skill_feats = {"str": 2, "cha": 1}
    save.sheets[0].power_feats = {"hand": 1, "light_armors": 1, "inspire": 2}
    game = finish(sailing(save, rewarding(feats=["power", "skill"])))
    assert {option["row"] for option in game.offered(0, "feat", kind="skill")} == {"dex", "con", "int", "wis", "cha"}
    game.choose(0, "feat", row="cha")
    lem = game.state.sheets[0]
    assert game.asked == [(0, "deck")] and feats(lem) == [4, 4, 0]
    assert (skill_of(CONTENT, lem, "cha"), skill_of(CONTENT, lem, "dex")) == ((10, 2), (8, 0))


@pytest.mark.rule("SS-126")
def test_each_kind_of_feat_changes_only_its_own_thing():
    game = finish(sailing(saved("lem"), rewarding(feats=["skill", "power", "card"])))
    for row in ("cha", "inspire", "armor"):
        game.choose(0, "feat", row=row)
    lem = game.state.sheets[0]
    assert [skill_of(CONTENT, lem, skill) for skill in ("cha", "diplomacy", "craft")] == [(10, 1), (10, 4), (6, 1)]
    assert card_list(CONTENT, lem)["armor"] == 1 and len(lem.deck) == 16 and is_legal(CONTENT, lem)
    assert (talents_of(CONTENT, lem).hand_size, talents_of(CONTENT, lem).proficiencies) == (5, ("weapons",))

    game = position(Sheet(0, "lem", power_feats=lem.power_feats), hands=[["fox", "pebble"]]).meet("shell")
    game.play(0, "fox")
    assert game.pool == "1d6+1d4"
    game.play(0, "inspire")
    assert game.pool == "1d6+2d4+1"


@pytest.mark.rule("SS-127")
def test_adventure_three_gives_a_role_that_keeps_her_boxes_and_takes_later_feats():
    save = saved("lem", won=15)
    save.sheets[0].power_feats = {"inspire": 2}
    game = finish(sailing(save))
    assert [option["role"] for option in game.offered(0, "role")] == ["sea_singer", "freebooter"]
    game.choose(0, "role", role="freebooter")
    rows = {option["row"] for option in game.offered(0, "feat")}
    assert {"light_armors", "inspire", "gunplay"} <= rows and "haggle" not in rows
    game.choose(0, "feat", row="inspire")
    after = game.by_default("nothing").save
    assert talents_of(CONTENT, after.sheets[0]).powers["inspire"].do[0].amount == "1d4+3"

    after.sheets[0].won.remove("island_hopping")
    game = finish(sailing(after, rewarding(role=True), "island_hopping"))
    assert game.asked == [(0, "deck")] and game.state.sheets[0].role == "freebooter"


@pytest.mark.rule("SS-129")
def test_a_lone_character_may_swap_a_barrier_that_would_hold_her_for_good():
    def snare(difficulty):
        held = [must("always", do("forbid", actions=["move"]))]
        return card("barrier", must("undefeated", do("leave_faceup")), displayed=held, check=[way(difficulty, "wis")])

    cards = {
        "snare": snare(7),
        "noose": snare(6),
        "wall": card("barrier", check=[way(7, "wis")]),
        "late": card("barrier", deck=1),
    }
    more = {"cards": cards, "box": {"wall": 5, "late": 5, "rat": 5, "gate": 1}}
    game = position(**more).meet("snare")
    game.choose(0, "swap")
    assert game.check.against == "gate" and game.state.removed == ["snare"] and "snare" not in game.state.box

    game = position(**more).meet("snare")
    game.choose(0, "pass")
    assert game.check.against == "snare"
    for game in (
        position(**more).meet("noose"),
        position(**more).meet("wall"),
        position("anne", "mary", **more).meet("snare"),
    ):
        assert game.asked == [(0, "check")]


def test_a_table_that_plays_one_adventure_catches_up_once_and_ends_with_it():
    save = campaign.begin(CONTENT, GAME.campaign.options("island_of_empty_eyes"), 1)
    for chapter in (1, 2, 3):
        assert (save.chapter, save.outcome) == (chapter, None)
        save = played(save)
    assert save.outcome.result == "won" and save.sheets[0].role and sum(feats(save.sheets[0])) == 14


def test_a_contested_card_goes_to_the_host_to_settle():
    save = saved("valeros", "lem", "oloch")
    save.sheets[2].deck[save.sheets[2].deck.index("longsword")] = "cutlass_plus_1"
    game = next_room(save).by_default("voyage")
    game.choose(0, "trade")
    game.choose(2, "done")
    game.choose(1, "drop", card="dagger")
    for verdict, holder in (("refuse", 2), ("grant", 1)):
        game.choose(1, "claim", card="cutlass_plus_1")
        game.choose(0, verdict)
        assert "cutlass_plus_1" in game.state.sheets[holder].deck
    assert "dagger" in game.state.sheets[2].deck and game.verbs(2) == {"reopen"}


def spoil(**changes):
    def apply(save):
        for name, value in changes.items():
            setattr(save.state if hasattr(save.state, name) and name != "won" else save.sheets[0], name, value)

    return apply


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (spoil(character="blackbeard"), "no character called 'blackbeard'"),
        (spoil(character="lem", deck=[]), "2 seats play 'lem'"),
        (spoil(character=None), "entries but no character"),
        (spoil(role="hexer"), "no role of valeros called 'hexer'"),
        (spoil(skill_feats={"str": 5}), "has 4 boxes, not 5"),
        (spoil(power_feats={"brace": 1}), "no row of power feats called 'brace'"),
        (spoil(deck=["zombie"]), "no boon in the box called 'zombie'"),
        (spoil(deck=["cure"]), "1 spell too many"),
        (spoil(deck=["longbow"] * 5), "more copies of 'longbow'"),
        (spoil(won=["atlantis"]), "no scenario called 'atlantis'"),
        (spoil(standing={"location:atlantis|0": "never"}), "no power called"),
        (spoil(fleet=[]), "the fleet has no ship"),
        (spoil(fleet=["cutlass"]), "no ship in the box called 'cutlass'"),
        (spoil(opened=9), "must be from 0 to 4"),
        (spoil(seat=3), "belongs to seat 3"),
    ],
)
def test_a_save_that_could_not_be_played_is_refused_with_its_cause(change, cause):
    save = saved("valeros", "lem")
    change(save)
    with pytest.raises(ValueError, match=cause):
        campaign.check(CONTENT, save)


@pytest.mark.rule("SS-114")
@pytest.mark.parametrize(("count", "reason"), [(10, None), (11, "time")])
def test_a_power_that_discards_blessings_loses_only_past_the_last_one(count, reason):
    toll = must("before_act", do("move_cards", zone="blessings", pick="top", count=count, to="blessings_discard"))
    game = position(cards={"bell": monster(4, toll)}).meet("bell")
    assert (game.outcome and game.outcome.reason) == reason


def test_the_log_counts_the_losses_at_the_next_scenario_and_not_the_replays():
    save = played(played(saved("lem", won=1), content=LOSING), content=LOSING)
    for content in (WINNING, LOSING):
        save = played(save, content=content, scenario=STORY[0])
        assert save.state.losses == 2
    assert played(save).state.losses == 0


@pytest.mark.rule("SS-115")
def test_the_party_loses_when_its_last_character_dies_in_a_dead_friends_turn():
    plague = must("turn_end", do("for_characters", who="any", then=[do("draw", count=11)]))
    game = position("anne", "mary", scenario={"powers": [plague]})
    game.heroes[0].deck, game.heroes[0].hand = deck(), ["salve"]
    game.play(0, "salve")
    assert (game.outcome.result, game.outcome.reason) == ("lost", "dead")


@pytest.mark.rule("SS-116")
def test_a_ship_won_is_of_the_class_named_and_no_lower():
    game = finish(sailing(saved("lem", won=STORY.index("the_bell_in_the_fog"))))
    assert [CARDS[option["card"]].ship_class for option in game.offered(0, "ship")] == [2, 2]


@pytest.mark.rule("SS-125")
def test_the_second_box_of_a_power_replaces_the_first():
    game = position("anne", Sheet(0, "lem", power_feats={"inspire": 2}), hands=[[], ["shell"]]).meet("rat")
    game.play(1, "inspire")
    assert game.pool == "1d6+1d4+2"
