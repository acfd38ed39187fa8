"""Rooms chained into a campaign: what is saved, what is shown, and what an import must satisfy."""

import msgspec
import pytest

from app.engine import LANGUAGES, Wording
from app.engine.bots import standard_bot
from app.engine.simulation import play_out
from app.games.skull_tales import GAME
from app.games.skull_tales.logbook import Mission, Ship, ShipLog
from app.games.skull_tales.registre import Debt, Entry, HiredAlly, Registre
from tests.games.skull_tales.position import position, text
from tests.games.skull_tales.rooms import campaign_room, new_campaign, signed_on
from tests.support.audit import AuditedGame

CAMPAIGN, CONTENT = GAME.campaign, GAME.content


def _ending(*, won, attempt=1, in_campaign=True):
    """Two pirates whose adventure ends with the first step taken."""
    game = position(attempt=attempt)
    game.state.in_campaign = in_campaign
    stepped = {"check": "stands", "at": "goal"}
    game.chapter(
        places={"goal": {"tile": "field", "squares": ["0,1"]}},
        goals={
            "goal": {
                "text": text("Goal"),
                "checks": [stepped | {"not": not won}, {"check": "gauge", "of": "flag", "at_most": 0}],
            }
        },
        triggers={
            "end": {"when": "moved", "effects": [{"do": "remember", "story": "seen"}, {"do": "flag", "amount": 18}]}
        },
    )
    game.pirate("sea_dog", "0,0", prestige=4, coins=7, damage=2, cards=["cutlass"], injuries=["left_eye"])
    game.pirate("cook", "5,5")
    game.script_dice(6, 1)
    game.choose(0, "move", square="0,1")
    return game


def _signed(game):
    for seat in (0, 1):
        game.choose(seat, "sign")
    return game.save


@pytest.mark.rule("SC-001")
def test_a_won_chapter_is_saved_before_anyone_signs_and_again_after_a_gift():
    game = _ending(won=True)
    before = [sheet.coins for sheet in game.save.sheets]
    assert (game.outcome, game.save.chapter, game.save.state.phase) == (None, 2, "port") and before[0] >= 7
    CAMPAIGN.check(CONTENT, game.save)

    game.choose(0, "gift_coins", coins=5)
    game.choose(1, "accept")

    assert (game.save.chapter, [sheet.coins for sheet in game.save.sheets]) == (2, [before[0] - 5, before[1] + 5])
    assert game.save.copy() == _signed(game)


def test_a_won_chapter_leaves_the_campaign_ready_for_port():
    game = _ending(won=True)

    save = _signed(game)

    assert game.outcome.result == "won"
    log, (dog, _) = save.state, save.sheets
    assert (save.chapter, save.outcome, log.phase, log.attempt, log.captain, log.story) == (
        2,
        None,
        "port",
        1,
        0,
        ["seen"],
    )
    assert (log.crew_loot, log.ship.type, log.ship.cannons, log.ship.groups) == (20 + 8 * 2, "sloop", 2, 3)
    assert (dog.prestige, dog.fame, dog.coins, dog.damage, dog.equipment, dog.injuries) == (
        14,
        14,
        17,
        2,
        ["cutlass"],
        ["left_eye"],
    )
    assert msgspec.to_builtins(dog.chapters) == [
        {
            "chapter": 1,
            "result": "total",
            "attempts": 1,
            "earned": {"adventure": {"prestige": 14, "coins": 17}},
            "kills": 0,
            "kos": 0,
        }
    ]
    CAMPAIGN.check(CONTENT, save)


def test_the_ledger_adds_up_to_the_registre_and_is_worded_in_both_languages():
    dog = _signed(_ending(won=True)).sheets[0]

    for field in ("prestige", "coins", "damage"):
        assert sum(entry.change for entry in dog.ledger if entry.field == field) == getattr(dog, field)
    lines = {}
    for language in LANGUAGES:
        wording = Wording(language, GAME.templates(language))
        ledger = msgspec.to_builtins(CAMPAIGN.sheet_view(dog, CONTENT, True))["ledger"]
        lines[language] = [
            tuple(wording.say(line[part]["key"], **line[part]["params"]) for part in ("text", "cause"))
            for line in ledger
        ]
    assert ("+10 coins", "Reward for a total success") in lines["en"]
    assert ("Devient Capitaine", "Choix de l’équipage") in lines["fr"]


def test_a_ledger_line_from_elsewhere_is_shown_as_written():
    registre = Registre(0, ledger=[Entry(2, 1, "port", "shark", "parrots", 2, "macaw")])

    (line,) = CAMPAIGN.sheet_view(registre, CONTENT, False).ledger

    assert (line.text.params, line.cause.params) == ({"name": "parrots +2 macaw"}, {"name": "shark"})


def test_without_its_next_chapter_a_campaign_keeps_its_registres_and_says_why_it_cannot_go_on():
    game = _ending(won=True)
    save = _signed(game)

    with pytest.raises(ValueError, match=r"Chapter 2 is not written yet\. The Registres are kept"):
        CAMPAIGN.new_state(game.content, save)
    assert CAMPAIGN.view(save.state, game.content).playable is False


def test_a_lost_chapter_only_counts_an_attempt():
    game = _ending(won=False)

    assert (game.outcome.result, game.save.chapter, game.save.state.attempt) == ("lost", 1, 2)
    assert game.save.sheets == _ending(won=False, in_campaign=False).state.registres
    assert (game.save.sheets[0].coins, game.save.sheets[0].ledger, game.save.state.story) == (0, [], [])


def test_a_replay_pays_half_the_reward():
    dog = _signed(_ending(won=True, attempt=3)).sheets[0]

    assert (dog.prestige, dog.coins, dog.chapters[0].attempts) == (4 + 5, 7 + 5, 3)


def test_after_a_third_failure_the_arbiter_may_go_on_with_nothing_but_a_captain():
    game = _ending(won=False, attempt=3)

    game.choose(0, "go_on")
    save = game.save

    assert (game.outcome.result, save.chapter, save.state.crew_loot, save.state.captain) == ("lost", 2, 0, 0)
    assert (save.sheets[0].coins, save.sheets[0].equipment, save.sheets[0].chapters[0].result) == (0, [], "failed")


def test_a_room_outside_a_campaign_saves_nothing_and_skips_the_parley():
    game = _ending(won=True, in_campaign=False)

    assert (game.outcome.result, game.save) == ("won", None)


def test_rumours_are_for_their_owner_alone():
    registre = Registre(0, rumours=["a", "b"])

    own, others = (CAMPAIGN.sheet_view(registre, CONTENT, reader) for reader in (True, False))

    assert (own.rumours, others.rumours, others.rumour_count) == (["a", "b"], None, 2)


def test_the_sheet_shows_effective_traits():
    sheet = CONTENT.pirates["cook"]
    registre = Registre(0, "Cook", "cook", injuries=["left_leg"], trained=["melee"], equipment=["buff_coat"])

    stats = CAMPAIGN.sheet_view(registre, CONTENT, True).stats

    assert (stats["life"], stats["ap"], stats["melee"]) == (sheet.life + 2, sheet.ap - 1, sheet.melee + 1)


def test_a_replay_keeps_the_pirates_their_names_and_their_hands():
    state = CAMPAIGN.new_state(CONTENT, new_campaign(2, difficulty="admiral"))
    audited = AuditedGame(GAME, state, 2, "lost")
    assert audited.play().result == "lost"

    room = campaign_room(audited.save)
    room.script_dice(6, 1, 6, 1)

    assert [kind for _, kind in room.asked] == ["hands", "hands"]
    assert [each.name for each in room.state.adventure.characters] == [each.name for each in audited.save.sheets]


@pytest.mark.parametrize("seats", [1, 3])
def test_what_bots_save_survives_json_and_passes_the_import_check(seats):
    state = CAMPAIGN.new_state(CONTENT, new_campaign(seats))

    save = play_out(GAME, state, seats, "saved", standard_bot).save

    assert msgspec.json.decode(msgspec.json.encode(save.sheets), type=list[Registre]) == save.sheets
    assert msgspec.json.decode(msgspec.json.encode(save.state), type=ShipLog) == save.state
    CAMPAIGN.check(CONTENT, save)


def test_a_campaign_that_has_not_begun_passes_the_import_check():
    save = new_campaign(3)
    CAMPAIGN.check(CONTENT, save)

    assert [CAMPAIGN.sheet_view(sheet, CONTENT, False).type for sheet in save.sheets] == [None] * 3


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"type": "parrot"}, "Registre 2: there is no type of pirate called 'parrot'"),
        ({"type": "sea_dog", "destiny": 0}, "2 characters of the type 'sea_dog'"),
        ({"type": None}, "Registre 2 has entries but no type of pirate"),
        ({"name": " "}, "the pirate has no name"),
        ({"seat": 0}, "Registre 2 says that it belongs to seat 0"),
        ({"equipment": ["rope"]}, "there is no equipment card called 'rope'"),
        ({"equipment": ["sword", "sword", "axe", "musket"]}, "carries more than 3 items"),
        ({"legendary": ["sirens_conch"] * 2}, "more copies of 'sirens_conch'"),
        ({"skills": ["flying"]}, "there is no skill called 'flying'"),
        ({"trained": ["luck"]}, "there is no trait called 'luck'"),
        ({"coins": -1}, "coins cannot be negative"),
        ({"damage": 30}, "30 damage leaves the pirate no life"),
        ({"destiny": 9}, "destiny is at most"),
        ({"injuries": ["left_eye", "right_eye"]}, "would have retired"),
        ({"allies": [HiredAlly("zombie")]}, "there is no ally called 'zombie'"),
        ({"allies": [HiredAlly("witch"), HiredAlly("gunner")]}, "only a solo Captain has several allies"),
        ({"debts": [Debt(5, "injury", to=4)]}, "a debt needs an amount and a seat"),
        ({"captain": True}, "differ on the Captain"),
        ({"rumours": ["gossip"]}, "there is no rumour called 'gossip'"),
        ({"permanents": ["patroness"] * 2}, "more copies of 'patroness'"),
        ({"skills": ["grit", "grit"]}, "something comes twice under skills"),
        ({"prostheses": ["left_leg"]}, "a prosthesis needs its injury"),
        ({"trust": 7}, "trust is 6 at most"),
        ({"standing": {"docks": 0}}, "standing is -1, 0 or 1 at each of the five places"),
    ],
)
def test_an_import_that_could_not_be_played_is_refused_by_name(fields, cause):
    save = signed_on(new_campaign(2), "sea_dog", "cook")
    save.sheets[1] = msgspec.structs.replace(save.sheets[1], **fields)

    with pytest.raises(ValueError, match=cause):
        CAMPAIGN.check(CONTENT, save)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"phase": "port"}, "the crew needs a ship for the port"),
        ({"ship": Ship(type="raft")}, "there is no type of ship called 'raft'"),
        ({"ship": Ship(hold={"sugar": 11})}, "this ship has 0 to 10 goods, not 11"),
        ({"ship": Ship(impacts=6)}, "this ship has 0 to 5 impacts, not 6"),
        ({"ship": Ship(upgrades=["oars"])}, "there is no upgrade called 'oars'"),
        ({"mission": Mission("errand")}, "there is no mission called 'errand'"),
        ({"morale": 11}, "morale runs from 0 to 10"),
        ({"benched": [0, 1]}, "at least one pirate must sail"),
        ({"benched": [4]}, "benches a seat that does not exist"),
    ],
)
def test_a_ships_log_that_could_not_be_played_is_refused_by_name(fields, cause):
    save = signed_on(new_campaign(2), "sea_dog", "cook")
    save.state = msgspec.structs.replace(save.state, **fields)

    with pytest.raises(ValueError, match=cause):
        CAMPAIGN.check(CONTENT, save)
