"""Measure whole Skull Tales campaigns played by the standard bot: the economy, the voyages and each chapter.

python -m scripts.skull_tales_economy [--campaigns 10] [--seats 1 2 3 4 5] [--bots scheming] [--generous] [--seed S]
"""

import argparse
from collections import Counter
from collections.abc import Callable, Sequence
from statistics import mean, median
from typing import NamedTuple

from app.engine import Prompt, Save, Sight
from app.engine.simulation import room_seed
from app.games.skull_tales import GAME, campaign
from app.games.skull_tales.content import Content
from app.games.skull_tales.logbook import ShipLog, Temperament
from app.games.skull_tales.options import CampaignOptions
from app.games.skull_tales.registre import Registre
from scripts import skull_tales_balance as chapters
from scripts.balance import interval, print_headings, print_row
from scripts.skull_tales_rooms import Bot, Played, play_room, spare_the_collector

NEVER = 99
ECONOMY = ("Seats", "Won", "Skills and traits", "Brig", "Frigate", "New Captains", "Score")
VOYAGES = ("Seats", "Voyages", "Days", "Fights", "Prizes", "Prestige a pirate", "Marooned", "95% interval")


class Career(NamedTuple):
    """A campaign's last save, and the room of each chapter's first attempt."""

    save: Save
    rooms: list[Played]


def generous_bot(sight: Sight, prompt: Prompt, content: Content) -> Sequence[str]:
    """A Captain who always makes the largest share-out."""
    return [prompt.options[-1].id] if prompt.kind == "port.share_out" else GAME.bot(sight, prompt, content)


def play(seats: int, seed: str, bots: Temperament, bot: Bot) -> Career:
    save, rooms = campaign.begin(GAME.content, CampaignOptions(bots=bots), seats), list[Played]()
    while save.outcome is None:
        rooms.append(play_room(campaign.next_room(GAME.content, save), room_seed(seed, len(rooms)), bot))
        save = rooms[-1].save or save
    return Career(save, [room for room in rooms if room.state.log.attempt == 1])


def _first_sailed(log: ShipLog, ship: str) -> int:
    bought = (line.chapter for line in log.ledger if (line.field, line.item, line.phase) == ("ship", ship, "port"))
    return next(bought, NEVER)


def _ship(saves: list[Save], ship: str, by: int) -> str:
    bought = [chapter for save in saves if (chapter := _first_sailed(save.state, ship)) <= by]
    return f"{len(bought)} of {len(saves)}" + (f", ch. {median(bought):g}" if bought else "")


def _per_pirate(saves: list[Save], measure: Callable[[Registre], float]) -> str:
    return f"{mean(measure(sheet) for save in saves for sheet in save.sheets):.1f}"


def _lessons(sheet: Registre) -> int:
    return sum(line.field in ("skills", "trained") and line.change > 0 for line in sheet.ledger)


def _economy(seats: str, careers: list[Career]) -> list[str]:
    saves = [career.save for career in careers]
    return [
        seats,
        f"{sum(save.outcome is not None and save.outcome.result == 'won' for save in saves)} of {len(saves)}",
        _per_pirate(saves, _lessons),
        _ship(saves, "brig", by=8),
        _ship(saves, "frigate", by=7),
        f"{mean(len(save.state.captains) - 1 for save in saves):.1f}",
        f"{mean(score.total for save in saves for score in save.state.scores):.0f}",
    ]


def _voyages(seats: str, careers: list[Career]) -> list[str]:
    rooms = [room for career in careers for room in career.rooms if room.told["sea.dawn"]]
    records = [record for career in careers for sheet in career.save.sheets for record in sheet.chapters[1:]]
    marooned = sum(not room.told["sea.end.landed"] for room in rooms)
    return [
        seats,
        str(len(rooms)),
        f"{mean(room.told['sea.dawn'] for room in rooms):.1f}",
        f"{mean(len(room.fought) for room in rooms):.1f}",
        f"{mean(room.told['sea.enemy.taken'] for room in rooms):.1f}",
        f"{mean(record.earned['voyage'].prestige if 'voyage' in record.earned else 0 for record in records):.1f}",
        f"{marooned / len(rooms):.1%}",
        interval(marooned, len(rooms)),
    ]


def _shares(saves: list[Save]) -> str:
    """Each type's wins as Legendary Pirate, against what an equal chance would have given it."""
    wins, due = Counter[str](), dict[str, float]()
    for scores in (save.state.scores for save in saves if len(save.sheets) > 1):
        for score in scores:
            wins[score.type] += score.rank == 1
            due[score.type] = due.get(score.type, 0) + 1 / len(scores)
    ranked = sorted(due, key=lambda kind: -wins[kind] / due[kind])
    return ", ".join(f"{GAME.content.pirates[kind].name.en} {wins[kind]} ({due[kind]:.1f})" for kind in ranked)


def report(by_seats: dict[int, list[Career]]) -> None:
    careers = [career for each in by_seats.values() for career in each]
    crews = {**{str(seats): each for seats, each in by_seats.items()}, "all": careers}
    for headings, row in ((ECONOMY, _economy), (VOYAGES, _voyages)):
        print_headings(headings)
        for seats, each in crews.items():
            print_row(row(seats, each))
        print()
    print_headings(chapters.HEADINGS)
    for index in range(len(careers[0].rooms)):
        for seats, each in crews.items():
            print_row(chapters.row(index + 1, seats, [career.rooms[index] for career in each]))
    for seats, each in crews.items():
        print_row(chapters.row("2 to 7", seats, [room for career in each for room in career.rooms[1:-1]]))
    print(f"\nLegendary Pirate (and the fair share): {_shares([career.save for career in careers])}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--campaigns", type=int, default=10, help="for each number of seats")
    parser.add_argument("--seats", type=int, nargs="+", choices=GAME.seats, default=list(GAME.seats))
    parser.add_argument("--bots", choices=("loyal", "scheming"), default="scheming")
    parser.add_argument("--generous", action="store_true", help="the Captain shares out all that it may")
    parser.add_argument("--seed", default="economy")
    asked = parser.parse_args()
    if asked.campaigns < 1:
        parser.error("--campaigns must be at least 1")
    spare_the_collector()
    bot = generous_bot if asked.generous else GAME.bot
    numbers = range(asked.campaigns)
    report(
        {seats: [play(seats, f"{asked.seed}-{seats}-{n}", asked.bots, bot) for n in numbers] for seats in asked.seats}
    )


if __name__ == "__main__":
    main()
