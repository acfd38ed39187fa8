"""The standard bot's judgement, in positions where one answer is plainly right."""

from itertools import count, cycle
from random import Random

import pytest

from app.engine import Seating
from app.engine.bots import next_for_bots, random_bot, standard_bot
from app.engine.dice import Dice
from app.engine.match import Match
from app.engine.simulation import play_game
from app.games.skull_and_shackles import GAME
from app.games.skull_and_shackles.advice import roles_for
from app.games.skull_and_shackles.outfitting import is_legal
from app.games.skull_and_shackles.sheets import Sheet
from app.games.skull_and_shackles.worth import worth
from tests.games.skull_and_shackles.audit import check_invariants
from tests.games.skull_and_shackles.position import (
    GODS,
    card,
    deck,
    do,
    monster,
    next_room,
    play,
    position,
    room,
    saved,
    way,
)

CONTENT = GAME.content


def advice(game, seat):
    prompt = game.prompt(seat)
    return [option for chosen in standard_bot(game.match, prompt) for option in prompt.options if option.id == chosen]


def wish(game, seat):
    """The verb, and the card, location or character that it is about."""
    (option,) = advice(game, seat)
    about = next(
        (option.params[name] for name in ("card", "power", "location", "seat") if option.params.get(name) is not None),
        None,
    )
    return option.verb if about is None else f"{option.verb} {about}"


def follow(game, seat, *faces):
    game.script_dice(*faces)
    game.answer(seat, [option.id for option in advice(game, seat)])


def test_it_takes_its_best_weapon_and_keeps_its_blessing_for_an_easy_fight():
    game = position("valeros", hands=[["dagger", "longsword", GODS]], cards={"wolf": monster(7)}).meet("wolf")
    assert wish(game, 0) == "play longsword"
    follow(game, 0)
    assert wish(game, 0) == "roll"


def test_it_spends_a_blessing_on_a_hard_fight_and_none_on_a_trinket():
    game = position("valeros", hands=[["mace", GODS]], cards={"troll": monster(15)}).meet("troll")
    follow(game, 0)
    assert wish(game, 0) == f"play {GODS}"

    assert wish(position("valeros", hands=[["mace", GODS]]).meet("pebble"), 0) == "roll"


def test_it_understands_a_card_that_it_has_never_seen():
    cards = {"troll": monster(13), "gizmo": card("item", play("modify_check", "recharge", do("add", amount="2d6")))}
    game = position(hands=[["pebble", "gizmo"]], cards=cards).meet("troll")

    assert wish(game, 0) == "play gizmo"


def test_it_calls_for_aid_against_the_villain_and_a_friend_gives_it():
    villain = monster(14, type="villain", subtype="monster")
    game = position("valeros", "mary", hands=[["mace"], [GODS]], cards={"chief": villain}).meet("chief")
    follow(game, 0)
    assert wish(game, 0) == "call"

    follow(game, 0)
    assert wish(game, 1) == f"play {GODS}"


def test_a_friend_with_no_card_to_spare_does_not_die_to_help():
    game = position(
        "valeros", "mary", hands=[["mace"], [GODS, "pebble", "pebble", "pebble"]], cards={"troll": monster(14)}
    )
    game.heroes[1].deck = deck()
    game.meet("troll").choose(0, "call")

    assert wish(game, 1) == "pass"


def test_it_uses_armor_and_then_gives_up_what_it_needs_least():
    game = position("valeros", hands=[["longsword", "vest", "cure", GODS, "captain"]], cards={"troll": monster(7)})
    game.meet("troll").roll(1)
    assert wish(game, 0) == "play vest"

    follow(game, 0)
    assert wish(game, 0) == "card cure"


def test_it_heals_the_wounded_friend_and_saves_the_spell_when_nobody_is_hurt():
    game = position("alahazra", "mary", hands=[["cure", "inflict"], ["pebble"] * 4])
    assert wish(game, 0) != "play cure"

    game = position("alahazra", "mary", hands=[["cure", "inflict"], ["pebble"] * 4])
    game.heroes[0].discards = ["shell"]
    game.heroes[1].deck, game.heroes[1].discards = deck("feather", "feather"), ["shell"] * 8
    assert wish(game, 0) == "play cure"
    follow(game, 0)
    assert wish(game, 0) == "hero 1"


def test_it_goes_where_it_can_close():
    locations = {
        "cove": {"to_close": [{"check": [way(8, "int")]}]},
        "reef": {"to_close": [{"check": [way(8, "melee")]}]},
    }
    game = position("valeros", hands=[["longsword"]], locations=locations)
    game["bay"].closed, game["bay"].deck = True, deck()

    assert wish(game, 0) == "move reef"


def test_it_spreads_out_so_that_the_villain_has_nowhere_to_go():
    game = position("anne", "mary", "jack", hands=[["sword"]], at=["bay", "bay", "cove"])

    assert wish(game, 0) == "move reef"


def test_it_closes_an_empty_location_and_guards_against_the_villain():
    game = position(hands=[["sword"]], places=("bay",))
    game["bay"].deck = deck()
    assert wish(game, 0) == "close bay"

    game = position("anne", "mary", at=["bay", "cove"]).meet("boss")
    assert wish(game, 1) == "close cove"


def test_it_explores_again_while_healthy_but_not_at_the_risk_of_its_life():
    def after_one_exploration(cards_in_deck):
        game = position("valeros", hands=[["longsword", GODS, "pebble", "pebble"]], places=("bay",))
        game.heroes[0].deck, game["bay"].deck = deck(*["feather"] * cards_in_deck), deck(*["pebble"] * 8)
        game.meet("pebble").roll(1)
        return wish(game, 0)

    assert after_one_exploration(10) == f"play {GODS}"
    assert after_one_exploration(0) == "end"


def test_it_evades_only_what_it_would_lose_to():
    def against(difficulty):
        game = position("merisiel", hands=[["shortbow", "pebble", "pebble"]], cards={"foe": monster(difficulty)})
        return wish(game.meet("foe"), 0)

    assert (against(9), against(24)) == ("pass", "play slip_away")


def test_it_discards_to_keep_the_ship_afloat_unless_that_costs_too_much():
    def after_missing_by(shortfall):
        game = position(
            hands=[["pebble"] * 6],
            cards={"galleon": card("ship", check=[way(1 + shortfall, "wis")], repair=[way(4, "craft")], ship_class=0)},
        )
        game.heroes[0].hand[4:] = []
        game.meet("galleon").roll(1)
        return wish(game, 0)

    assert (after_missing_by(1), after_missing_by(4)) == ("pledge pebble", "confirm")


def test_it_digs_for_a_weapon_at_the_reset_only_if_it_can_afford_to():
    def discards(cards_in_deck):
        game = position("valeros", hands=[["cure", "pebble", GODS, "captain"]])
        game.heroes[0].deck = deck(*["feather"] * cards_in_deck)
        game.choose(0, "end")
        return [option["card"] for option in advice(game, 0)]

    assert (discards(10), discards(1)) == (["cure", "pebble"], [])


def test_alone_it_faces_a_fearsome_villain_sooner_than_wait_for_nothing():
    titan = monster(30, type="villain", subtype="monster", then=[[way(30)]])
    wishes = []
    for hand in (["longsword", "pebble", "pebble", "pebble"], ["longsword"]):
        game = position("valeros", hands=[hand], places=["bay"], cards={"titan": titan})
        game["bay"].deck.put("titan", 0, seen=True)
        wishes.append(wish(game, 0))
    assert wishes == ["explore bay", "end"]


def test_it_values_a_card_by_whose_hands_it_is_in():
    def ranked(character, *cards):
        return sorted(cards, key=lambda card: -worth(CONTENT, Sheet(0, character), card))

    assert ranked("valeros", "fireball", "pistol", "longsword") == ["longsword", "pistol", "fireball"]
    assert ranked("lirianne", "longsword", "pistol", "musket") == ["musket", "pistol", "longsword"]
    assert ranked("feiya", "inflict", "force_missile", "fireball") == ["fireball", "force_missile", "inflict"]


def test_a_late_party_of_bots_has_a_healer_roles_feats_and_better_decks():
    game = room(4, "the_last_cyclopes", holders=[None] * 4)
    while game.asked[0][1] != "voyage":
        follow(game, game.asked[0][0])

    sheets = game.state.sheets
    assert any("cure" in CONTENT.characters[sheet.character].suggested for sheet in sheets)
    for sheet in sheets:
        feats = [sum(sheet.ticked(kind).values()) for kind in ("skill", "power", "card")]
        assert sheet.role and feats == [3, 4, 3] and is_legal(CONTENT, sheet)
        assert sum(CONTENT.cards[card].deck > 0 for card in sheet.deck) >= 3


@pytest.mark.rule("SS-149")
@pytest.mark.parametrize(("scenario", "seats"), list(zip(CONTENT.story, cycle((4, 1, 6, 1)))))
def test_bots_play_a_scenario_to_its_end_with_no_card_lost_or_duplicated(scenario, seats):
    """Whole campaigns at each size take minutes: `simulate --campaign` and the balance script play those."""
    state = GAME.new_state(CONTENT, GAME.read_options({"scenario": scenario}, seats), seats)
    for sheet, character in zip(state.sheets, Random(scenario).sample(list(CONTENT.characters), seats), strict=True):
        sheet.character = character
    match = Match(GAME, state, Dice(scenario), Seating((None,) * seats))
    match.begin(0)
    for move in count(1):
        prompt = next_for_bots(match.prompts)
        match.play(move, match.check(prompt, standard_bot(match, prompt)))
        if prompt.kind == "reset" or match.outcome:
            check_invariants(state, CONTENT)
        if match.outcome:
            break

    assert match.outcome.reason in ("scenario", "time", "dead", "story") and state.turn.number > 1


@pytest.mark.rule("SS-149")
def test_the_bot_wins_the_introduction_where_random_play_loses():
    def wins(bot):
        return sum(play_game(GAME, {}, 4, f"intro-{number}", bot).outcome.result == "won" for number in range(3))

    assert wins(standard_bot) >= 2
    assert wins(random_bot(Random(0))) == 0


def test_the_role_proposed_depends_on_the_deck_and_is_not_always_the_first():
    def proposed(character, deck):
        return roles_for(CONTENT, Sheet(0, character, deck=list(deck)))[0]

    assert proposed("alahazra", ["inflict"] * 4) == "tempest"
    assert proposed("alahazra", ["cure"] * 4) == "stargazer"
    firsts = {role.character: name for name, role in reversed(CONTENT.roles.items())}
    taken = [proposed(name, each.suggested) == firsts[name] for name, each in CONTENT.characters.items()]
    assert 3 <= sum(taken) <= len(taken) - 3


@pytest.mark.parametrize(
    ("losses", "earned", "chosen"),
    [(2, 0, "bonewrack_isle"), (3, 0, "press_ganged"), (3, 2, "a_prize_worth_taking"), (3, 4, "bonewrack_isle")],
)
def test_a_party_that_keeps_losing_replays_the_scenarios_whose_feats_a_newcomer_lacks(losses, earned, chosen):
    save = saved("valeros", "lem", won=4)
    save.state.losses = losses
    del save.sheets[1].won[earned:]

    assert advice(next_room(save), 0)[0]["scenario"] == chosen
