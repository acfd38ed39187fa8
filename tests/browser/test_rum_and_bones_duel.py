"""Two people play a whole duel, and each clicks every sort of move that he makes in it.

It is first rehearsed on the engine, to find a seed whose duel has all that the test must see. So tuning the
bot or the content changes the seed, not the verdict.
"""

import json
from collections import Counter
from dataclasses import dataclass, field

from playwright.sync_api import expect

from app.engine import Seating
from app.engine.bots import standard_bot
from app.engine.dice import Dice
from app.engine.match import Match
from app.engine.views import plain, prompt_view
from app.games.rum_and_bones import GAME
from tests.browser.backstage import backstage
from tests.browser.rum_and_bones import answer, held_cards
from tests.browser.staging import sort_of

SEEDS_TRIED = 60
DRAWS_WATCHED = 3
"""Of each seat."""


@dataclass
class Move:
    seat: int
    prompt: dict
    choice: list[str]
    hands: list[list[str]]
    """What each seat holds when it is asked."""
    played_out_of_turn: bool

    @property
    def sort(self):
        return self.seat, self.played_out_of_turn, sort_of(None, self.prompt, self.choice)


@dataclass
class Duel:
    seed: str
    moves: list[Move] = field(default_factory=list)
    winner: int | None = None

    def uses(self, verb):
        return any(option.startswith(f"{verb}:") for move in self.moves for option in move.choice)


def choose(match, prompt):
    """Both answer whenever they can. Seat 0 follows the hint; seat 1 only stands guard, which keeps the duel short."""
    by_verb = {option.verb: option.id for option in prompt.options}
    wishes = ("play", "react") if prompt.kind == "react" else ("end", "pass") if prompt.seat == 1 else ()
    wished = [by_verb[verb] for verb in wishes if verb in by_verb]
    return wished[:1] or list(standard_bot(match, prompt))


def rehearse(seed):
    state = GAME.new_state(GAME.content, GAME.read_options({}, 2), 2)
    match = Match(GAME, state, Dice(seed), Seating(("anne", "bart"), host="anne"))
    match.begin(0)
    duel = Duel(seed)
    while match.outcome is None:
        prompt = next(prompt for prompt in match.prompts if not prompt.optional)
        choice = choose(match, prompt)
        views = [GAME.private_view(match.state, GAME.content, seat) for seat in (0, 1)]
        hands = [[card.id for hand in view.hands for card in hand.cards] for view in views]
        out_of_turn = (
            any(option.startswith("play:") for option in choice) and match.state.active != views[prompt.seat].side
        )
        duel.moves.append(Move(prompt.seat, plain(prompt_view(GAME.id, prompt)), choice, hands, out_of_turn))
        match.play(len(duel.moves), match.check(prompt, choice))
    [duel.winner] = match.outcome.winners
    return duel


def telling_duel():
    for duel in map(rehearse, map(str, range(SEEDS_TRIED))):
        if duel.uses("react") and any(move.played_out_of_turn for move in duel.moves):
            return duel
    raise AssertionError("no rehearsal had both a reaction and a Tide card played out of turn")


class Rival:
    """A visitor, with all that the socket has ever told his page."""

    def __init__(self, visitor):
        self.visitor, self.page, self.frames = visitor, visitor.page, []
        self.page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: self.frames.append(frame)))

    def reach(self, seq):
        self.page.locator(f".table[data-seq='{seq}']:not([data-busy])").wait_for()

    def traces(self, cards):
        """Which of these cards can be found: by id on the socket, and by id or by name in the page."""
        markup, heard = self.page.content(), "".join(self.frames)

        def named(card):
            return any(f">{GAME.content.cards[card].name[language]}<" in markup for language in ("en", "fr"))

        return {
            "socket": {card for card in cards if json.dumps(card) in heard},
            "page": {card for card in cards if json.dumps(card) in markup or named(card)},
        }


def play_backstage(visitor, moves):
    """Empties the list."""
    if moves:
        with backstage(visitor) as table:
            for move in moves:
                table.play(next(prompt for prompt in table.now.match.prompts if not prompt.optional), move.choice)
        moves.clear()
        visitor.state()


def test_two_people_finish_a_duel_with_a_reaction_and_a_card_out_of_turn_and_never_see_the_other_hand(visit):
    duel = telling_duel()
    rivals = anne, bart = Rival(visit("Anne")), Rival(visit("Bart", phone=True, locale="fr-FR"))
    bart.visitor.join(anne.visitor.open_table("rum-and-bones", 2, seed=duel.seed))
    expect(anne.page.locator("[data-seat='1']")).to_contain_text("Bart")
    anne.visitor.start()
    start = anne.visitor.state()["seq"]

    clicks, sorts, drawn, draws_watched, unplayed = Counter(), set(), set(), Counter(), []
    for seq, move in enumerate(duel.moves, start):
        for seat, hand in enumerate(move.hands):
            # A card that nobody has drawn before cannot have been seen in any other way.
            secrets, drawn = set(hand) - drawn, drawn | set(hand)
            if secrets and draws_watched[seat] < DRAWS_WATCHED:
                play_backstage(anne.visitor, unplayed)
                holder, other = rivals[seat], rivals[1 - seat]
                holder.reach(seq)
                other.reach(seq)
                assert held_cards(holder.page) == hand
                assert holder.traces(secrets) == {"socket": secrets, "page": secrets}
                assert other.traces(secrets) == {"socket": set(), "page": set()}
                draws_watched[seat] += 1
        if move.sort in sorts and move is not duel.moves[-1]:
            unplayed.append(move)
            continue
        sorts.add(move.sort)
        play_backstage(anne.visitor, unplayed)
        player = rivals[move.seat]
        player.reach(seq)
        prompt = move.prompt | {"id": player.page.locator(".prompt-bar").get_attribute("data-prompt")}
        clicks.update(answer(player.visitor, prompt, move.choice))

    assert draws_watched[0] and draws_watched[1]
    assert clicks["board"] and clicks["bar"] and not clicks["list"]
    assert anne.visitor.state()["outcome"]["winners"] == [duel.winner]
    for rival in rivals:
        expect(rival.page.locator(".end-screen h2")).to_contain_text(rivals[duel.winner].visitor.name)
        expect(rival.page.locator(".end-screen .rb-summary b").filter(has_text="6")).to_have_count(1)
        expect(rival.page.locator(".log [data-rule='RB-056']").first).to_be_attached()
