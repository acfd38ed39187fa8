"""Measure every Skull & Shackles scenario with bots: `python -m scripts.skull_and_shackles_balance --campaigns 50`.

Each party is drawn by lot and plays the campaign through, so it meets each scenario with what play has given it.
"""

import argparse
import sys
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random
from statistics import mean, median
from typing import NamedTuple

from app.engine import Save, Seating
from app.engine.bots import Bot, next_for_bots, random_bot, standard_bot
from app.engine.dice import Dice
from app.engine.match import Match
from app.engine.simulation import MOST_LOSSES_IN_A_ROW
from app.games.skull_and_shackles import GAME, campaign
from scripts.balance import print_headings, print_row, tallied, win_cells

CONTENT = GAME.content
HEADINGS = ("Scenario", "Aim", "Games", "Won", "95% interval", "With a death", "Blessings left", "Lost to")
INTRODUCTION, LAST_OF_AN_ADVENTURE, OTHERS = (75, 90), (45, 65), (55, 80)
LEEWAY_FOR_OTHER_SIZES, PARTY = 20, 4
MOST_GAMES_TO_RECOVER = 60


class Played(NamedTuple):
    scenario: str
    won: bool
    reason: str
    death: bool
    blessings: int
    moves: int
    seconds: float
    save: Save


def play(save: Save, seed: str, bot: Bot = standard_bot, *, rebuild: bool = True, replays: bool = False) -> Played:
    """Without `rebuild` it stops at the result, and the save is the one that it was given."""
    state, started = campaign.next_room(CONTENT, save), time.process_time()
    match = Match(GAME, state, Dice(seed), Seating((None,) * len(save.sheets)))
    match.begin(0)
    moves, blessings, death = 0, 0, False
    while match.outcome is None and (rebuild or state.result is None):
        moves += 1
        blessings = len(state.blessings) if state.phase == "playing" else blessings
        prompt = next_for_bots(match.prompts)
        player = bot if state.phase == "playing" else standard_bot
        onward = prompt.default if prompt.kind == "chart" and not replays else None
        change = match.play(moves, match.check(prompt, onward or player(match, prompt)))
        death = death or any(event.key == f"{GAME.id}.event.died" for event in change.events)
        save = change.save or save
    assert state.scenario is not None
    seconds = time.process_time() - started
    return Played(state.scenario, state.result == "won", state.reason, death, blessings, moves, seconds, save)


def enlist(save: Save, crew: Sequence[str]) -> None:
    """The dead are replaced by the same hero, with no feats."""
    for sheet, character in zip(save.sheets, crew, strict=True):
        sheet.character = character


def recovery(save: Save, crew: Sequence[str], seed: str) -> str:
    """How a stalled party fares once the bot may replay scenarios. These games are not in the table."""
    for game in range(1, MOST_GAMES_TO_RECOVER + 1):
        enlist(save, crew)
        save = play(save, f"{seed}/recovery/{game}", replays=True).save
        if not save.state.losses:
            return f"with replays it got past in {game} more games"
    return f"with replays it was still there after {MOST_GAMES_TO_RECOVER} more games"


def voyage(seats: int, seed: str, repeats: int, at_random: bool) -> Iterator[Played]:
    """The first attempts of one party. It carries on from the first of them, and tries again until it wins."""
    chance = Random(seed)
    save = campaign.begin(CONTENT, GAME.campaign.options(), seats)
    crew = chance.sample(list(CONTENT.characters), seats)
    while save.outcome is None:
        for attempt in range(MOST_LOSSES_IN_A_ROW):
            enlist(save, crew)
            played = play(save, f"{seed}/{save.chapter}/{attempt}")
            if not attempt:
                bot = random_bot(chance) if at_random else standard_bot
                yield from [] if at_random else [played]
                for repeat in range(not at_random, repeats):
                    yield play(save, f"{seed}/{save.chapter}/repeat-{repeat}", bot, rebuild=False)
            save = played.save
            if played.won:
                break
        else:
            print(
                f"{seed}: {', '.join(crew)} stalled at {played.scenario}; {recovery(save, crew, seed)}", file=sys.stderr
            )
            return


def aim(scenario: str, seats: int) -> tuple[int, int]:
    adventure = CONTENT.adventure_of(scenario)
    last = scenario == adventure.scenarios[-1]
    low, high = INTRODUCTION if not adventure.number else LAST_OF_AN_ADVENTURE if last else OTHERS
    leeway = 0 if seats == PARTY else LEEWAY_FOR_OTHER_SIZES
    return low - leeway, min(high + leeway, 100)


def row(name: str, aimed: str, games: Sequence[Played]) -> list[str]:
    """Blessings left is the median over the games won."""
    won = [game for game in games if game.won]
    return [
        name,
        aimed,
        *win_cells(len(won), len(games)),
        f"{mean(game.death for game in games):.0%}",
        f"{median(game.blessings for game in won):g}" if won else "-",
        tallied(game.reason for game in games if not game.won),
    ]


def report(seats: int, games: Sequence[Played]) -> None:
    by_scenario = defaultdict(list)
    for game in games:
        by_scenario[game.scenario].append(game)
    print_headings(HEADINGS)
    for scenario, attempts in by_scenario.items():
        print_row(row(CONTENT.scenarios[scenario].name.en, "{}-{}%".format(*aim(scenario, seats)), attempts))
    for name, band in (("**Last of an adventure**", LAST_OF_AN_ADVENTURE), ("**Others, after the first**", OTHERS)):
        if pooled := [game for game in games if aim(game.scenario, PARTY) == band]:
            print_row(row(name, "{}-{}%".format(*aim(pooled[0].scenario, seats)), pooled))
    print_row(row("**All**", "", games))
    moves, seconds = sum(game.moves for game in games), sum(game.seconds for game in games)
    print(f"\n{moves / len(games):.0f} moves a game, {1000 * seconds / moves:.2f} ms of CPU a move, bot included")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seats", type=int, choices=GAME.seats, default=PARTY)
    parser.add_argument("--campaigns", type=int, default=50, help="how many parties")
    parser.add_argument("--repeats", type=int, default=4, help="first attempts of each party at each scenario")
    parser.add_argument("--random", action="store_true", help="measure random play, with the decks that bots earn")
    parser.add_argument("--seed", default="table")
    asked = parser.parse_args()
    if min(asked.campaigns, asked.repeats) < 1:
        parser.error("--campaigns and --repeats must be at least 1")

    seeds = (f"{asked.seed}/{asked.seats}/{number}" for number in range(asked.campaigns))
    report(asked.seats, [game for seed in seeds for game in voyage(asked.seats, seed, asked.repeats, asked.random)])


if __name__ == "__main__":
    main()
