"""A newcomer can learn any game at the table: each decision has a tip, and each line of the log its rule."""

from random import Random

import pytest

from app import bundled
from app.engine import LANGUAGES, Seating
from app.engine.bots import next_for_bots, random_bot, standard_bot
from app.engine.dice import Dice
from app.engine.match import Match
from app.games import GAMES
from app.web.assets import RULE
from tests.support.audit import audit_of

MOVES = 250


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_each_prompt_met_has_a_tip_and_each_event_cites_a_rule_that_exists(game):
    kinds, cited, seats, chance = set(), set(), game.usual_seats, Random(0)
    for variant in audit_of(game).OPTIONS[:3]:
        state = game.new_state(game.content, game.read_options(variant, seats), seats)
        match = Match(game, state, Dice("learning"), Seating(tuple(map(str, range(seats)))))
        events = list(match.begin(0).events)
        for seq in range(1, MOVES):
            if match.outcome:
                break
            kinds |= {prompt.kind for prompt in match.prompts}
            prompt, bot = next_for_bots(match.prompts), chance.choice([standard_bot, random_bot(chance)])
            events += match.play(seq, match.check(prompt, bot(match, prompt))).events
        cited |= {(event.key, event.rule) for event in events}

    for language in LANGUAGES:
        tips = {key.removeprefix("tip.") for key in game.wording(language).templates if key.startswith("tip.")}
        assert {kind for kind in kinds if not {kind, kind.partition(".")[0]} & tips} == set()
    pages = [page.read_text(encoding="utf-8") for page in bundled.RULES.glob(f"{game.id}*.md")]
    rules = {rule for page in pages for rule, _ in RULE.findall(page)}
    assert {(key, rule) for key, rule in cited if rule not in rules} == set()
