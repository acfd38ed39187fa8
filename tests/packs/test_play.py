"""A game with a pack."""

from dataclasses import replace

import pytest

from app.engine import Wording
from app.engine.bots import standard_bot
from app.engine.simulation import play_game
from app.engine.table import Overworked
from app.games import GAMES
from app.packs.budget import budgeted
from app.packs.pack import game_with, read_document
from tests.packs.support import EXAMPLE, LANTERN, checked, faults_of, game_of, written
from tests.support.toy import DIG

ECHO = """
[chapters.wreckers.counters]
echo = {}
[chapters.wreckers.triggers.echo]
when = "count"
repeats = true
effects = [{ do = "count", counter = "echo", add = 1 }]
[chapters.wreckers.triggers.shout]
when = "turn_start"
effects = [{ do = "count", counter = "echo", add = 1 }]
"""


def shouting(effects):
    return f'{EXAMPLE.read_text()}\n[chapters.wreckers.triggers.shout]\nwhen = "turn_start"\neffects = [{effects}]'


def nested(depth):
    return f'{{ do = "each", who = "each_character", effects = [{nested(depth - 1)}] }}' if depth else ""


@pytest.mark.parametrize("text", [EXAMPLE.read_text() + ECHO, shouting(nested(9))], ids=["loop", "nest"])
def test_effects_without_end_are_found_by_the_check_and_refused_in_play(text):
    (fault,) = faults_of(text)

    assert (fault.code, fault.item) == ("endless", "chapters.wreckers")
    with pytest.raises(Overworked):
        play_game(game_of(text, proofread=False), {"chapter": 9}, 5, "0", standard_bot)


def test_a_heap_of_bonuses_is_refused_before_its_odds_are_worked_out():
    heap = ", ".join(['{ do = "add", amount = "12d12" }'] * 20)
    blessed = f'[campaign]\nbased_on = "campaign"\npowers = [{{ when = "modify_check", do = [{heap}] }}]'

    (fault,) = faults_of(written("skull-and-shackles", blessed))

    assert fault.code == "endless" and "dice" in fault.params["cause"]


def test_a_loop_that_tells_and_asks_nothing_is_stopped():
    def step(table):
        while table.state:
            pass
        yield

    with pytest.raises(Overworked):
        play_game(replace(DIG, step=budgeted(step)), {}, 2, "0", standard_bot)


def test_braces_in_a_packs_text_are_no_placeholder():
    game = game_of(LANTERN.replace("Lanterne tempête", "{seat:seat} {x}").replace("la Lanterne", "{n}"))

    words = Wording("fr", game.templates("fr"))

    assert words.say("dead-men.item.lantern").replace("\u2060", "") == "{seat:seat} {x}"
    assert "{\u2060n}" in words.say("dead-men.using.lantern")
    assert game.catalogue(game.content, game.wording("fr"))["items"][-1]["name"] == "{seat:seat} {x}"


def test_an_item_based_on_another_keeps_what_it_leaves_out_and_its_place():
    usual = GAMES["dead-men"].content
    pack = checked(written("dead-men", '[tiles.gun_deck]\nbased_on = "gun_deck"\nfire = "1"'))

    tiles = game_with(GAMES["dead-men"], pack.pack).content.tiles

    assert pack.changes.replaces == {"tiles": ["gun_deck"]} and list(tiles) == list(usual.tiles)
    assert (tiles["gun_deck"].fire, tiles["gun_deck"].origin) == (1, "adapted")
    assert tiles["gun_deck"].keg == usual.tiles["gun_deck"].keg and usual.tiles["gun_deck"].fire != 1


def test_a_packs_mission_can_be_chosen():
    game = game_of(written("rook-islands", '[missions.again]\nbased_on = "stand-and-fight"\nnumber = 8'))

    assert game.new_state(game.content, game.read_options({"mission": 8}, 1), 1).mission == "again"
    with pytest.raises(ValueError, match="mission"):
        GAMES["rook-islands"].read_options({"mission": 8}, 1)


def test_a_packs_scenario_and_adventure_can_be_chosen():
    story = '[scenarios.again]\nbased_on = "island_hopping"\n[adventures.encore]\nname = "Encore"\nnumber = 9\n'
    game = game_of(written("skull-and-shackles", story + 'scenarios = ["again"]'))

    assert game.new_state(game.content, game.read_options({"scenario": "again"}, 1), 1).scenario == "again"
    assert "encore" in game.campaign.options.__annotations__["adventure"].__args__
    assert game.templates("fr")["skull-and-shackles.options.adventure.encore"] == "Encore"


def test_a_packs_reaction_has_a_standing_answer():
    hero = """
    [heroes.tom]
    based_on = "pale"
    skills.jab = { kind = "attack", name = "Jab", dice = 2, hit_on = 4 }
    skills.hook = { kind = "attack", name = "Hook", dice = 3, hit_on = 4, cost = 1 }
    skills.duck = { kind = "reaction", name = "Duck", when = "self_falls", effects = [{ do = "prevent", amount = 1 }] }
    """

    assert game_of(written("rum-and-bones", hero)).settings.keys() - GAMES["rum-and-bones"].settings == {
        "reaction.duck"
    }


def test_a_built_in_chapter_that_comes_later_gives_way_to_a_stored_packs():
    stored = checked(EXAMPLE.read_text(), proofread=False).pack.document
    later_release = game_of(
        written("skull-tales", '[chapters.new]\nbased_on = "salt_and_chains"\nnumber = 9'), proofread=False
    )

    content = game_with(later_release, read_document(stored)).content

    assert content.chapter_numbered(9) == "wreckers"


def test_a_stored_pack_is_upgraded_to_a_later_format():
    def rest_instead(items):
        items["items"]["lantern"]["powers"][0]["action"] = "rest"
        return items

    game, pack = GAMES["dead-men"], checked(LANTERN, proofread=False).pack
    later_release = replace(game, packs=replace(game.packs, upgrades=[rest_instead]))

    assert game_with(later_release, pack).content.items["lantern"].powers[0].action == "rest"
    assert pack.items["items"]["lantern"]["powers"][0]["action"] == "walk"
