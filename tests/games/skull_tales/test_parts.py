"""A table that has fetched only its phase's part, or its chapter's, can word all that it is shown."""

from functools import cache
from random import Random

import msgspec

from app.engine import Seating, Wording
from app.engine.bots import next_for_bots, random_bot
from app.engine.dice import Dice
from app.engine.match import Match
from app.engine.messages import PLACEHOLDER, SEAT_FAMILY
from app.engine.views import prompt_view
from app.games.skull_tales import GAME
from app.games.skull_tales.logbook import Ship
from app.web.parts import cut_into_parts
from tests.games.skull_tales.rooms import new_campaign, signed_on

PARTS_OF_EVENTS = {"port": "port", "sea": "voyage"}


@cache
def words_by_part():
    return {name: part["words"] for name, part in cut_into_parts(GAME, "fr").items()}


@cache
def wording_with(part):
    return Wording("fr", words_by_part()["core"] | words_by_part()[part])


def say_all(wording, value):
    if isinstance(value, dict) and value.keys() >= {"key", "params"}:
        wording.say(value["key"], **value["params"])
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            say_all(wording, each)


def as_sent(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def test_a_template_draws_only_on_its_own_part_and_the_core():
    for name in words_by_part().keys() - {"reference"}:
        keys = wording_with(name).templates
        families = {key.rsplit(".", dots)[0] for key in keys for dots in (1, 2)} | {"", SEAT_FAMILY}
        wanted = {family for template in words_by_part()[name].values() for _, family in PLACEHOLDER.findall(template)}

        assert wanted <= families, name


def test_each_phase_of_a_chapter_is_worded_from_its_own_part():
    save = signed_on(new_campaign(3), "sea_dog", "witch", "cook", captain=0)
    save.chapter = save.state.chapter = 2
    save.state.phase, save.state.ship = "port", Ship()
    match = Match(GAME, GAME.campaign.new_state(GAME.content, save), Dice("parts"), Seating((None,) * 3))
    bot, seq, seen = random_bot(Random("parts")), 0, set()

    change = match.begin(seq)
    while not (match.outcome or match.state.adventure.round > 3):
        view = as_sent(GAME.public_view(match.state, GAME.content))
        part = next((phase for phase in ("port", "voyage") if view[phase]), f"chapter.{view['chapter']}")
        seen.add(part)
        prompts = as_sent([prompt_view(GAME.id, prompt) for prompt in match.prompts])
        say_all(wording_with(part), [view | {"registres": []}, prompts])
        for event in as_sent(change.events):
            say_all(wording_with(PARTS_OF_EVENTS.get(event["key"].split(".")[2], part)), event)
        prompt, seq = next_for_bots(match.prompts), seq + 1
        change = match.play(seq, match.check(prompt, bot(match, prompt)))

    assert seen == {"port", "voyage", "chapter.bell_founder"}
