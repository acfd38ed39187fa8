"""The five checks that every game gets, made at every prompt of a whole game.

A game brings `tests/games/<package>/audit.py` with:

- `OPTIONS`: option sets that together reach every variant; each must suit every number of seats.
- `check_invariants(state, content)`: asserts that nothing has appeared or vanished. It is called in mid-step too.
- `redeal(state, content, seat, chance)`: deals again, in place, all that `seat` may not know (None: a spectator).
- `secrets(state, content, seat)`: strings that no event shown to that seat may hold, such as face-down cards' ids.
"""

import importlib
from functools import cache
from random import Random

import msgspec

from app.engine import LANGUAGES, Event, Seating, Wording
from app.engine.bots import next_for_bots, random_bot, standard_bot
from app.engine.dice import Dice
from app.engine.formats import clone
from app.engine.match import Diverged, IllegalChoice, Match, StalePrompt
from app.engine.record import Played, fingerprint, pack, unpack
from app.engine.simulation import MOST_MOVES_PER_GAME
from app.engine.views import events_view, plain, prompt_view, view
from app.games import GAMES

encode = msgspec.json.encode


def audit_of(game):
    return importlib.import_module(f"tests.games.{game.id.replace('-', '_')}.audit")


@cache
def wordings(game_id):
    return [Wording(language, GAMES[game_id].templates(language)) for language in LANGUAGES]


class AuditedGame:
    def __init__(self, game, state, seats, seed):
        self.game = game
        self.audit = audit_of(game)
        self.seed = seed
        self.chance = Random(seed)
        holders = tuple(self.chance.choice(["anne", "mary", f"guest-{seat}", None]) for seat in range(seats))
        self.match = Match(game, state, Dice(seed), Seating(holders, host="anne"))
        for seat in range(seats):
            for name, setting in game.settings.items():
                self.match.table.settings[seat][name] = self.chance.choice([setting.default, *setting.choices])
        self.seq = 0
        self.save = None
        self.gauged = set()

    def play(self, *, sensible=0.0):
        """Play to the end, at random but for a share of `sensible` answers, which reach deeper into the game."""
        match = self.match
        self.record(match.begin(0), None)
        while match.outcome is None:
            assert self.seq < MOST_MOVES_PER_GAME, "the game does not end"
            assert match.waiting, "the game waits for nobody"
            if self.chance.random() < sensible:
                prompt, bot = next_for_bots(match.prompts), standard_bot
            else:
                prompt, bot = self.chance.choice(match.prompts), random_bot(self.chance)
            before = encode(match.state)
            answered = match.check(prompt, bot(match, prompt))
            assert encode(match.state) == before, "the bot changed the state"

            viewer = self.chance.choice([*match.table.seats, None])
            twin = self.redealt_twin(viewer)
            self.seq += 1
            change = match.play(self.seq, answered)
            self.record(change, answered)
            self.check_secrets(viewer, twin, answered, change)
        for wording in wordings(self.game.id):
            wording.say(f"{self.game.id}.outcome.{match.outcome.reason}")
        return match.outcome

    def record(self, change, answered):
        # Events come back from the database as JSON, so restore from that form.
        stored_events = msgspec.json.decode(encode(change.events), type=list[Event])
        if change.checkpoint:
            self.checkpoint, self.later = change.checkpoint, []
        else:
            self.later.append(Played(self.seq, answered, fingerprint(stored_events)))
        self.save = change.save or self.save
        self.audit.check_invariants(self.match.state, self.game.content)
        self.check_restore()
        self.check_wording(stored_events)

    def prompts(self, match, seats):
        return [prompt_view(self.game.id, prompt) for prompt in match.prompts if prompt.seat in seats]

    def check_restore(self):
        match, seats = self.match, self.match.table.seats
        restored = Match.restore(self.game, self.seed, self.checkpoint, self.later)
        assert encode(restored.state) == encode(match.state), "restore gives another state"
        assert restored.table.dice.thrown == match.table.dice.thrown, "restore throws other dice"
        self.open_prompts = self.prompts(match, seats)
        assert self.prompts(restored, seats) == self.open_prompts, "restore gives other prompts"
        assert restored.outcome == match.outcome

    def check_wording(self, events):
        messages = [{"key": event.key, "params": event.params} for event in events]
        for prompt in self.open_prompts:
            messages += [prompt["text"], *(option["label"] for option in prompt["options"])]
            messages += [barred[part] for barred in prompt.get("barred", []) for part in ("label", "reason")]
        for wording in wordings(self.game.id):
            for message in messages:
                wording.say(message["key"], **message["params"])

    def redealt_twin(self, viewer):
        """The same match with the viewer's unknowns dealt again; None if the step has since shown some of them."""
        checkpoint = unpack(self.checkpoint)
        state = msgspec.msgpack.decode(checkpoint.state, type=self.game.state)
        self.audit.redeal(state, self.game.content, viewer, self.chance)
        checkpoint.state = msgspec.Raw(msgspec.msgpack.encode(state))
        try:
            twin = Match.restore(self.game, self.seed, pack(checkpoint))
            uncovered = twin.table.uncovered
            for played in self.later:
                uncovered |= not self.follow(twin, played.seq, played.input)
        except Diverged:
            return None
        return None if uncovered else twin

    @staticmethod
    def follow(twin, seq, answered):
        """Play the same answer in the twin. False if that uncovers a secret, or needs one that the twin lacks."""
        prompt = next((p for p in twin.prompts if (p.seat, p.kind) == (answered.seat, answered.kind)), None)
        try:
            if prompt is None or twin.table.uncovered:
                return False
            twin.play(seq, twin.check(prompt, answered.choice))
        except (IllegalChoice, StalePrompt):
            return False
        return not twin.table.uncovered

    def check_secrets(self, viewer, twin, answered, change):
        match, game = self.match, self.game
        seats = () if viewer is None else (viewer,)
        seen = encode(view(game, match.state, seats))
        told = events_view(self.seq, change.events, seats)

        redealt = clone(match.state)
        self.audit.redeal(redealt, game.content, viewer, self.chance)
        assert encode(view(game, redealt, seats)) == seen, f"the view of seat {viewer} depends on a secret"
        gauges = game.gauges(match.state, game.content)
        assert game.gauges(redealt, game.content) == gauges, "a gauge depends on a secret"
        self.gauged |= gauges.keys()

        named = set(_strings(plain([event["params"] for event in told])))
        named &= set(self.audit.secrets(match.state, game.content, viewer))
        assert not named, f"an event names {named} to seat {viewer}"

        if twin and not match.table.uncovered and self.follow(twin, self.seq, answered):
            assert encode(view(game, twin.state, seats)) == seen, "a move showed a secret without table.reveal()"
            assert self.prompts(twin, seats) == self.prompts(match, seats), "a prompt depends on a secret"
            assert events_view(self.seq, twin.table.events, seats) == told, "an event depends on a secret"
            assert twin.waiting == match.waiting, "who is asked depends on a secret"


def _strings(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        yield from _strings(list(value.values()))
    elif isinstance(value, list | tuple):
        for item in value:
            yield from _strings(item)
