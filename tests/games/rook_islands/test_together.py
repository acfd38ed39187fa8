"""Acting at once: the other seats' prompts stay true, and a move from a stale view is refused with its reason."""

from copy import copy
from random import Random

import pytest

from app.engine import LANGUAGES, Wording
from app.engine.bots import standard_bot
from app.engine.dice import Dice
from app.engine.match import StalePrompt
from app.games.rook_islands import GAME, campaign
from app.games.rook_islands.mission.menu import Menus
from app.games.rook_islands.options import CampaignOptions
from tests.games.rook_islands.plain import PLAIN
from tests.games.rook_islands.position import HIT, arena, at, real_mission
from tests.games.rook_islands.rooms import room, save_at

WORDINGS = [Wording(language, GAME.templates(language)) for language in LANGUAGES]


def reason_for(game, seat, option):
    with pytest.raises(StalePrompt) as late:
        game.match.check(game.prompt(seat), [option])
    reason = late.value.reason
    assert all(wording.say(reason.key, **reason.params) for wording in WORDINGS)
    return reason.key.removeprefix("rook-islands.")


def test_races_for_a_character_and_a_kit():
    game = room(campaign.begin(PLAIN, CampaignOptions(tutorial=True), 2))
    game.choose(0, "character", character="liza")
    assert reason_for(game, 1, "character:liza") == "late.character"
    game.choose(1, "character", character="riley")
    (kit,) = game.prompt(0).default
    game.answer(0, [kit])
    assert reason_for(game, 1, kit) == "late.kit"


def test_races_for_a_talent_and_the_stash():
    save = save_at(1, cards=["medicine"])
    for sheet in save.sheets:
        sheet.xp = 1000
    game = room(save)
    game.choose(0, "learn", talent="slide")
    game.choose(0, "take", card="medicine")
    assert [reason_for(game, 1, each) for each in ("learn:slide", "take:medicine")] == [
        "barred.talent_taken",
        "late.stash",
    ]


def test_races_on_the_map():
    cells = {(0, -1): "K", (-1, 1): "D"}
    game = arena((0, 0), (-1, 0), cells=cells, only=[(q, 0) for q in range(-3, 4)])
    jason, daisy = game.heroes
    daisy.hp = 5
    game.attack(daisy, "machete", (0, -1), HIT)
    game.choose(daisy, "open")
    game.choose(daisy, "bandage", target="daisy")
    late = [f"attack:machete.1:{at((0, -1))}:single", f"open:{at((-1, 1))}", "bandage:daisy"]
    assert [reason_for(game, jason, each) for each in late] == ["late.tile_gone", "late.opened", "late.no_need"]
    game.move(daisy, (-3, 0))
    assert reason_for(game, jason, "trade:daisy") == "late.target_moved"


@pytest.mark.parametrize("mission", [1, 4, 6])
def test_the_moves_remembered_from_the_last_action_are_those_of_a_fresh_look(mission):
    game, chance = real_mission(mission, 4, holders=tuple("abcd")).start(), Random(mission)
    game.match.table.dice = Dice("unscripted")
    table, kept, seen = game.match.table, 0, []

    def moves(prompts):
        return [option for prompt in prompts for option in prompt.options if option.verb in ("move", "rush")]

    while len(game.changes) < 60 and not game.outcome:
        acting = [prompt for prompt in game.prompts if prompt.kind == "act"]
        fresh = Menus(copy(table))
        assert [(each.id, each.params) for each in moves(acting)] == [
            (each.id, each.params) for each in moves(fresh.prompt(prompt.seat) for prompt in acting)
        ]
        kept, seen = kept + len(set(moves(acting)) & set(seen)), moves(acting)
        prompt = chance.choice([prompt for prompt in game.prompts if not prompt.optional])
        game.answer(prompt.seat, standard_bot(game.match, prompt), kind=prompt.kind)
    assert kept
