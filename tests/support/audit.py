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
from app.engine.record import fingerprint, pack, unpack
from app.engine.simulation import MOST_MOVES_PER_GAME
from app.engine.views import events_view, plain, prompt_view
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
        self.worded = set()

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

            if self.checkpoint:
                self.viewer = self.chance.choice([*match.table.seats, None])
                self.twin = self.redealt_twin()
            self.seq += 1
            change = match.play(self.seq, answered)
            self.record(change, answered)
            self.check_secrets(answered, change)
        for wording in wordings(self.game.id):
            wording.say(f"{self.game.id}.outcome.{match.outcome.reason}")
        return match.outcome

    def record(self, change, answered):
        # Events come back from the database as JSON, so restore from that form.
        stored_events = msgspec.json.decode(encode(change.events), type=list[Event])
        self.checkpoint = change.checkpoint
        self.save = change.save or self.save
        self.audit.check_invariants(self.match.state, self.game.content)
        self.check_restore(answered, stored_events)
        self.check_wording(stored_events)

    def prompts(self, match, seats):
        return [prompt_view(self.game.id, prompt) for prompt in match.prompts if prompt.seat in seats]

    def check_restore(self, answered, stored_events):
        """A restore is the last checkpoint and the answers since, so within a step it only needs the newest."""
        match, seats = self.match, self.match.table.seats
        if self.checkpoint:
            self.restored = Match.restore(self.game, self.seed, self.checkpoint)
        else:
            again = self.restored.play(self.seq, answered)
            assert not again.checkpoint, "restore ends the step sooner"
            assert fingerprint(again.events) == fingerprint(stored_events), "restore tells other events"
        restored = self.restored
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
        for message in messages:
            if (whole := encode(message)) not in self.worded:
                self.worded.add(whole)
                for wording in wordings(self.game.id):
                    wording.say(message["key"], **message["params"])

    def redealt_twin(self):
        """The step just opened, with the viewer's unknowns dealt again; None if opening it shows some of them."""
        checkpoint = unpack(self.checkpoint)
        state = msgspec.msgpack.decode(checkpoint.state, type=self.game.state)
        self.audit.redeal(state, self.game.content, self.viewer, self.chance)
        checkpoint.state = msgspec.Raw(msgspec.msgpack.encode(state))
        try:
            twin = Match.restore(self.game, self.seed, pack(checkpoint))
        except Diverged:
            return None
        return None if twin.table.uncovered else twin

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

    def sight(self, state):
        game, seat = self.game, self.viewer
        private = seat is not None and game.private_view and game.private_view(state, game.content, seat)
        return encode([game.public_view(state, game.content), private])

    def check_secrets(self, answered, change):
        match, game, viewer, twin = self.match, self.game, self.viewer, self.twin
        seats = () if viewer is None else (viewer,)
        seen = self.sight(match.state)
        told = events_view(self.seq, change.events, seats)

        redealt = clone(match.state)
        self.audit.redeal(redealt, game.content, viewer, self.chance)
        assert self.sight(redealt) == seen, f"the view of seat {viewer} depends on a secret"
        gauges = game.gauges(match.state, game.content)
        assert game.gauges(redealt, game.content) == gauges, "a gauge depends on a secret"
        self.gauged |= gauges.keys()

        named = set(_strings(plain([event["params"] for event in told])))
        named &= set(self.audit.secrets(match.state, game.content, viewer))
        assert not named, f"an event names {named} to seat {viewer}"

        if twin and not match.table.uncovered and self.follow(twin, self.seq, answered):
            assert self.sight(twin.state) == seen, "a move showed a secret without table.reveal()"
            assert self.prompts(twin, seats) == self.prompts(match, seats), "a prompt depends on a secret"
            assert events_view(self.seq, twin.table.events, seats) == told, "an event depends on a secret"
            assert twin.waiting == match.waiting, "who is asked depends on a secret"
        else:
            self.twin = None


def _strings(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        yield from _strings(list(value.values()))
    elif isinstance(value, list | tuple):
        for item in value:
            yield from _strings(item)
