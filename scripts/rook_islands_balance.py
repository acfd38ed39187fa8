"""Measure Rook Islands with teams of bots: `python -m scripts.rook_islands_balance --games 100`.

Each mission is played on its own, with the gear that its `outfits` give. With `--campaigns`, whole campaigns are
played instead, so that the bots fight with what they have earned and bought. `--explorations` plays only a
campaign's explorations, which is a far cheaper way to count its hides.
"""

import argparse
import time
from collections.abc import Sequence
from random import Random
from statistics import mean, pstdev
from typing import NamedTuple

from app.engine import Save, Seating
from app.engine.bots import next_for_bots, random_bot
from app.engine.dice import Dice
from app.engine.match import Match
from app.engine.simulation import MOST_LOSSES_IN_A_ROW, room_seed
from app.games.rook_islands import GAME
from app.games.rook_islands.growth import TALENT_PRICES
from app.games.rook_islands.state import Phase, State
from scripts.balance import print_headings, print_row, tallied, thinking_time, win_cells

NUMBERS = sorted(mission.number for mission in GAME.content.missions.values())
HEADINGS = ("Mission", "Seats", "Games", "Won", "95% interval", "Rounds", "Second", "Third", "Lost to")
THINKING: list[float] = []
"""The standard bot's CPU seconds for each decision."""


class Played(NamedTuple):
    state: State
    save: Save | None
    hides: int
    """Gained in the room's exploration."""

    @property
    def won(self) -> bool:
        return self.state.result is not None and self.state.result.won


def play(state: State, seats: int, seed: str, *, at_random: bool = False, until: Phase = "over") -> Played:
    """Characters and kits are drawn by lot."""
    match, by_lot = Match(GAME, state, Dice(seed), Seating((None,) * seats)), random_bot(Random(seed))
    save, moves, hides = match.begin(0).save, 0, 0
    while state.phase != until:
        prompt = next_for_bots(match.prompts)
        if at_random or prompt.kind in ("character", "kit"):
            choice = by_lot(match, prompt)
        else:
            sight, started = GAME.sight(state, prompt.seat), time.process_time()
            choice = GAME.bot(sight, prompt, GAME.content)
            THINKING.append(time.process_time() - started)
        moves += 1
        change = match.play(moves, match.check(prompt, choice))
        hides += sum(event.params["amount"] for event in change.events if event.key.endswith("explore.hides"))
        save = change.save or save
    return Played(state, save, hides)


def on_its_own(number: int, seats: int) -> State:
    return GAME.new_state(GAME.content, GAME.read_options({"mission": number}, seats), seats)


def play_mission(number: int, seats: int, seed: str, *, at_random: bool = False) -> Played:
    return play(on_its_own(number, seats), seats, seed, at_random=at_random)


def explore(seats: int, seed: str) -> int:
    """The hides from the exploration before each mission but the first, played with that mission's `outfits`."""
    hides = 0
    for number in NUMBERS[2:]:
        state = on_its_own(number, seats)
        state.journal.exploration = True
        hides += play(state, seats, f"{seed}/{number}", until="camp").hides
    return hides


def print_hides(teams: Sequence[int], games: int, seed: str) -> None:
    print_headings(("Seats", "Campaigns", "Hides", "Standard deviation"))
    for seats in teams:
        hides = [explore(seats, f"{seed}/{seats}/{index}") for index in range(games)]
        print_row([seats, games, f"{mean(hides):.0f}", f"{pstdev(hides):.0f}"])


def play_campaign(seats: int, seed: str) -> list[Played]:
    campaign = GAME.campaign
    assert campaign is not None
    save, rooms = campaign.begin(GAME.content, campaign.options(), seats), list[Played]()
    while save.outcome is None and save.state.attempt <= MOST_LOSSES_IN_A_ROW:
        rooms.append(play(campaign.new_state(GAME.content, save.copy()), seats, room_seed(seed, len(rooms))))
        save = rooms[-1].save or save
    return rooms


def print_mission(number: int, seats: int | str, games: Sequence[Played]) -> None:
    """Rounds and secondary objectives are over the games won."""
    results = [(game.state.result, game.state.run.round) for game in games if game.state.result]
    won = [(result, rounds) for result, rounds in results if result.won]
    print_row(
        [
            number,
            seats,
            *win_cells(len(won), len(games)),
            f"{mean(rounds for _, rounds in won):.1f}" if won else "-",
            *(f"{mean(result.objectives[index] for result, _ in won):.0%}" if won else "-" for index in (1, 2)),
            tallied(result.reason for result, _ in results if not result.won),
        ]
    )


def summary(seats: int, campaigns: Sequence[Sequence[Played]]) -> str:
    finished = [rooms for rooms in campaigns if rooms[-1].won]
    if not finished:
        return f"{seats} seats: none of {len(campaigns)} campaigns finished"
    sheets = [sheet for rooms in finished for sheet in rooms[-1].state.sheets]
    prices = [sum(TALENT_PRICES[GAME.content.talents[each].level] for each in sheet.talents) for sheet in sheets]
    length = mean(map(len, finished))
    return (
        f"{seats} seats: {len(finished)} of {len(campaigns)} campaigns finished, in {length:.1f} rooms; "
        f"{mean(sheet.xp for sheet in sheets) + mean(prices):.0f} XP and {mean(sheet.madness for sheet in sheets):.0f} "
        f"madness a character, {mean(sum(room.hides for room in rooms) for rooms in finished):.0f} hides"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--missions", type=int, nargs="+", choices=NUMBERS, default=NUMBERS)
    parser.add_argument("--seats", type=int, nargs="+", choices=GAME.seats, default=[2, 3, 4])
    parser.add_argument("--games", type=int, default=100, help="for each mission and number of seats")
    parser.add_argument("--seed", default="table")
    way = parser.add_mutually_exclusive_group()
    way.add_argument("--campaigns", action="store_true", help="play that many whole campaigns")
    way.add_argument("--explorations", action="store_true", help="play that many campaigns' explorations alone")
    way.add_argument("--random", action="store_true", help="answer at random")
    asked = parser.parse_args()
    if asked.games < 1:
        parser.error("--games must be at least 1")
    if asked.explorations:
        print_hides(asked.seats, asked.games, asked.seed)
        return

    print_headings(HEADINGS)
    campaigns = {
        seats: [play_campaign(seats, f"{asked.seed}/{seats}/{index}") for index in range(asked.games)]
        for seats in asked.seats * asked.campaigns
    }
    for number in asked.missions:
        pooled: list[Played] = []
        for seats in asked.seats:
            if campaigns:
                rooms = (room for rooms in campaigns[seats] for room in rooms)
                games = [room for room in rooms if GAME.content.missions[room.state.mission].number == number]
            else:
                seeds = (f"{asked.seed}/{number}/{seats}/{index}" for index in range(asked.games))
                games = [play_mission(number, seats, seed, at_random=asked.random) for seed in seeds]
            if games:
                print_mission(number, seats, games)
            pooled += games
        if pooled and len(asked.seats) > 1:
            print_mission(number, "all", pooled)
    print("".join(f"\n{summary(seats, played)}" for seats, played in campaigns.items()))
    if THINKING:
        print(thinking_time(THINKING))


if __name__ == "__main__":
    main()
