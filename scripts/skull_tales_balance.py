"""Measure the Skull Tales chapters with crews of standard bots: `python -m scripts.skull_tales_balance`."""

import argparse
from collections.abc import Sequence
from statistics import mean

from app.games.skull_tales import GAME
from scripts.balance import print_headings, print_row, tallied, thinking_time, win_cells
from scripts.skull_tales_rooms import Played, play_room, spare_the_collector

HEADINGS = (
    "Chapter",
    "Seats",
    "Games",
    "Goes on",
    "95% interval",
    "Rounds",
    "Flag to spare",
    "KOs",
    "Prestige",
    "Coins",
    "Lost to",
)


def play(chapter: int, seats: int, seed: str) -> Played:
    return play_room(GAME.new_state(GAME.content, GAME.read_options({"chapter": chapter}, seats), seats), seed)


def row(chapter: int | str, seats: int | str, games: Sequence[Played]) -> list[str]:
    """Rounds, flag and gains are means over the games that go on; KOs, over all."""
    won = [game for game in games if game.goes_on]
    endings = [game.state.adventure.ending for game in games]
    figures = (
        [game.state.adventure.round for game in won],
        [game.state.adventure.flag for game in won],
        [game.told["ko"] for game in games],
        [prestige for game in won for prestige, _ in game.purses],
        [coins for game in won for _, coins in game.purses],
    )
    return [
        str(chapter),
        str(seats),
        *win_cells(len(won), len(games)),
        *(f"{mean(values):.1f}" if values else "-" for values in figures),
        tallied(ending.reason for ending in endings if ending and not ending.goes_on),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    numbers = sorted(chapter.number for chapter in GAME.content.chapters.values())
    parser.add_argument("--chapter", type=int, nargs="+", choices=numbers, default=numbers)
    parser.add_argument("--seats", type=int, nargs="+", choices=GAME.seats, default=list(GAME.seats))
    parser.add_argument("--games", type=int, default=150, help="for each chapter and number of seats")
    parser.add_argument("--seed", default="table")
    asked = parser.parse_args()
    if asked.games < 1:
        parser.error("--games must be at least 1")
    spare_the_collector()

    print_headings(HEADINGS)
    thinking: list[float] = []
    for chapter in asked.chapter:
        pooled: list[Played] = []
        for seats in asked.seats:
            games = [play(chapter, seats, f"{asked.seed}/{chapter}/{seats}/{number}") for number in range(asked.games)]
            pooled += games
            print_row(row(chapter, seats, games))
        print_row(row(chapter, "all", pooled))
        thinking += [seconds for game in pooled for seconds in game.thinking]
    print(f"\n{thinking_time(thinking)}")


if __name__ == "__main__":
    main()
