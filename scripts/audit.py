"""Put many random games through the five checks: `python -m scripts.audit dead-men --games 2000`."""

import argparse
import sys
import time
import traceback

from app.games import GAMES
from tests.support.lots import audit_lot


def audit(game: str, numbers: range) -> int:
    """Returns how many games failed."""
    begun, prompts, faults = time.process_time(), 0, 0
    for number in numbers:
        try:
            prompts += audit_lot(game, number).seq
        except Exception:
            faults += 1
            print(f"FAULT {game} --first {number} --games 1\n{traceback.format_exc(limit=-4)}", flush=True)
    seconds = time.process_time() - begun
    print(f"{game}: games {numbers[0]} to {numbers[-1]}, {prompts:,} moves, {faults} faults, {seconds:.0f} s of CPU")
    return faults


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.audit", description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--first", type=int, default=0, help="the first game's number, which decides all of it")
    arguments = parser.parse_args()
    if arguments.games < 1:
        parser.error("--games must be at least 1")
    sys.exit(bool(audit(arguments.game, range(arguments.first, arguments.first + arguments.games))))


if __name__ == "__main__":
    main()
