from dataclasses import replace

import pytest

from app.engine import Option, Prompt, RuleFault, Seating, Setting
from app.engine.dice import Dice
from app.engine.formats import NewerFormat
from app.engine.match import Diverged, Match
from app.engine.record import Played, Reseated, fingerprint
from tests.support.playing import Playing
from tests.support.toy import DIG, Options

YES_OR_NO = [Option("yes"), Option("no")]


def dig():
    return DIG.new_state(None, Options(), 2)


def playing(step):
    return Playing(replace(DIG, step=step), dig(), 2)


def paused_after_a_roll():
    match = Match(DIG, dig(), Dice("seed"), Seating(("anne", None)))
    checkpoint = match.begin(1).checkpoint
    answered = match.check(match.prompts[0], ["roll"])
    change = match.play(2, answered)
    assert change.checkpoint is None and change.revealed
    return match, checkpoint, [Played(2, answered, fingerprint(change.events))]


@pytest.mark.parametrize(("flags", "asked"), [({}, "next"), ({"always_ask": True}, "only"), ({"min": 0}, "only")])
def test_a_prompt_with_one_legal_answer_is_skipped_unless_it_hides_a_secret(flags, asked):
    def step(table):
        yield from table.ask(Prompt(0, "only", [Option("pass")], **flags))
        yield from table.choose(0, "next", YES_OR_NO)

    assert playing(step).asked == [(0, asked)]


@pytest.mark.parametrize(
    ("prompts", "fault"),
    [
        ([], "nobody"),
        ([Prompt(0, "a", YES_OR_NO, optional=True)], "nobody"),
        ([Prompt(0, "a", [])], "needs 1 of 0"),
        ([Prompt(0, "a", YES_OR_NO * 2)], "repeats"),
        ([Prompt(0, "a", YES_OR_NO, default=["maybe"])], "illegal default"),
        ([Prompt(0, "a", YES_OR_NO, automatic=True)], "no default"),
        ([Prompt(0, "a", YES_OR_NO), Prompt(0, "a", YES_OR_NO)], "same kind"),
    ],
)
def test_a_prompt_that_could_strand_a_client_is_a_fault(prompts, fault):
    with pytest.raises(RuleFault, match=fault):
        playing(lambda table: table.ask(*prompts)).start()


def test_rules_that_never_ask_are_stopped():
    def idle(_table):
        yield from ()

    def chatter(table):
        while True:
            table.tell("again")

    for step in (idle, chatter):
        with pytest.raises(RuleFault):
            playing(step).start()


def test_an_event_keeps_what_was_true_when_it_was_told():
    def step(table):
        table.tell("chests", chests=table.state.chests, digger=table.state.diggers[0])
        table.state.chests.clear()
        table.state.diggers[0].coins = 9
        yield from table.choose(0, "next", YES_OR_NO)

    (told,) = playing(step).told("chests")

    assert (told["chests"], told["digger"]["coins"]) == (["oak", "teak"], 0)


def test_restore_comes_back_to_the_same_prompt_in_mid_step():
    match, checkpoint, later = paused_after_a_roll()

    restored = Match.restore(DIG, "seed", checkpoint, later)

    assert (restored.state, restored.prompts[0].id) == (match.state, match.prompts[0].id)


def test_a_step_that_now_plays_differently_starts_again_with_todays_seating(monkeypatch):
    _, checkpoint, later = paused_after_a_roll()
    later.append(Played(3, Reseated(Seating((None, "mary"))), 0))
    monkeypatch.setenv("TOY_BONUS", "1")

    with pytest.raises(Diverged):
        Match.restore(DIG, "seed", checkpoint, later)
    match, change = Match.restart_step(DIG, "seed", checkpoint, later, 4)

    assert [prompt.id for prompt in match.prompts] == ["0.act.4", "1.act.4"]
    assert Match.restore(DIG, "seed", change.checkpoint).table.seating.holders == (None, "mary")


def test_a_new_default_is_for_new_tables_alone():
    later = replace(DIG, settings={"raids": Setting(("ask", "pass"), "pass", formerly="ask")})

    def restored_setting(begun_with):
        match = Match(begun_with, DIG.new_state(DIG.content, Options(), 2), Dice("test"), Seating(("anne", "mary")))
        return Match.restore(later, "test", match.begin(0).checkpoint).table.setting(1, "raids")

    assert (restored_setting(DIG), restored_setting(later)) == ("ask", "pass")


def test_an_older_state_is_upgraded_and_a_newer_one_refused():
    _, checkpoint, _ = paused_after_a_roll()
    newer = replace(DIG, upgrades=[lambda state: state | {"chests": ["pine"]}])

    match = Match.restore(newer, "seed", checkpoint)
    change = match.play(2, match.check(match.prompts[0], ["take:pine"]))

    assert Match.restore(newer, "seed", change.checkpoint).state.chests == []
    with pytest.raises(NewerFormat):
        Match.restore(DIG, "seed", change.checkpoint)


@pytest.mark.parametrize(
    ("holders", "lead"), [((None, "mary", "anne", "anne"), 2), ((None, "mary", "jack"), 1), ((None, None), 0)]
)
def test_the_lead_is_the_hosts_first_seat_else_a_persons_else_seat_0(holders, lead):
    assert Seating(holders, host="anne").lead == lead


def test_the_last_of_several_secret_answers_reveals_the_others():
    game = playing(lambda table: table.ask_all([Prompt(seat, "vote", YES_OR_NO) for seat in table.seats]))

    game.choose(0, "yes")
    game.choose(1, "no")

    assert [change.revealed for change in game.changes] == [False, False, True]


def test_a_proposal_has_its_first_option_as_the_default():
    def step(table):
        yield from table.propose(1, "sail", YES_OR_NO, to="Tortuga")

    (prompt,) = playing(step).prompts
    assert (prompt.seat, prompt.default, prompt.params) == (1, ["yes"], {"to": "Tortuga"})
