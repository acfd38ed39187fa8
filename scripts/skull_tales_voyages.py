"""Measure the Voyage of Skull Tales with bots: `python -m scripts.skull_tales_voyages [VOYAGES [SEATS]...]`.

Each sample is a series of seven voyages, chapters 2 to 8, by one crew of pirates picked at random. In place of the
Port and the adventure, the ship is repaired and victualled, the crew is healed, and each pirate gains some fame.
"""

import sys
from collections import Counter
from random import Random

from app.engine import Save, Seating
from app.engine.bots import next_for_bots, standard_bot
from app.engine.dice import Dice
from app.engine.match import Match
from app.games.skull_tales import CONTENT, GAME
from app.games.skull_tales.logbook import Ship, ShipLog
from app.games.skull_tales.registre import HiredAlly, Registre
from app.games.skull_tales.state import State
from scripts.skull_tales_rooms import FIGHTS

CHAPTERS = range(2, 9)
BRIG_FROM = 5
ALLIES = {1: 3, 2: 1}


def new_crew(seats: int, chance: Random) -> Save:
    kinds = chance.sample(list(CONTENT.pirates), 5)
    registres = [Registre(seat, f"Pirate {seat}", kinds.pop(), captain=seat == 0) for seat in range(seats)]
    registres[0].allies = [HiredAlly(kind) for kind in kinds[: ALLIES.get(seats, 0)]]
    return Save(ShipLog(captain=0, bots="scheming"), registres, 1)


def refit(save: Save, chapter: int, chance: Random) -> None:
    log, large = save.state, chapter >= BRIG_FROM
    log.chapter, log.phase, log.morale, log.crew_loot, log.ledger = chapter, "voyage", 5, 10, []
    log.ship = Ship(type="brig" if large else "sloop", cannons=2 + large, groups=3 + large)
    log.ship.hold = {"provision": 5, "wood": 1, "rum": 1}
    for registre in save.sheets:
        registre.damage, registre.destiny, registre.ledger = 0, 2, []
        registre.trust, registre.fame = max(0, registre.trust - 1), registre.fame + chance.randint(15, 35)
        for ally in registre.allies:
            ally.damage = 0


def sail(save: Save, seed: str, tally: Counter[str]) -> None:
    state = State(save.state, save.sheets, in_campaign=True, phase="voyage")
    state.adventure.chapter = CONTENT.chapter_numbered(state.log.chapter) or ""
    match = Match(GAME, state, Dice(seed), Seating((None,) * len(save.sheets)))
    fame, captains = sum(registre.fame for registre in save.sheets), len(state.log.captains)
    events, moves = match.begin(0).events, 0
    while state.phase == "voyage":
        prompt, moves = next_for_bots(match.prompts), moves + 1
        events += match.play(moves, match.check(prompt, standard_bot(match, prompt))).events
    told = [(event.key.partition(".event.sea.")[2], event.params) for event in events]
    tally.update(
        voyages=1, days=sum(key == "dawn" for key, _ in told), moves=moves, captains=len(state.log.captains) - captains
    )
    tally.update(fights=len({params["marker"] for key, params in told if key in FIGHTS}))
    tally.update(prestige=sum(registre.fame for registre in save.sheets) - fame)
    tally.update(key for key, _ in told if key.startswith("end.") or key in ("mutiny", "rising", "enemy.taken"))


def main(voyages: int = 140, *crews: int) -> None:
    """Figures are per voyage, but mutinies and new Captains are per series."""
    print("| Seats | Days | Fights | Prizes | Prestige a pirate | Marooned | Mutinies | New Captains | Moves |")
    print("|---|---|---|---|---|---|---|---|---|")
    for seats in crews or GAME.seats:
        tally: Counter[str] = Counter()
        for series in range(max(1, voyages // len(CHAPTERS))):
            chance = Random(f"{seats}/{series}")
            save = new_crew(seats, chance)
            for chapter in CHAPTERS:
                refit(save, chapter, chance)
                sail(save, f"{seats}/{series}/{chapter}", tally)
        each = Counter({name: count / tally["voyages"] for name, count in tally.items()})
        print(
            f"| {seats} | {each['days']:.1f} | {each['fights']:.1f} | {each['enemy.taken']:.1f} "
            f"| {each['prestige'] / seats:.1f} | {1 - each['end.landed']:.0%} "
            f"| {(each['mutiny'] + each['rising']) * len(CHAPTERS):.1f} | {each['captains'] * len(CHAPTERS):.1f} "
            f"| {each['moves']:.0f} |",
            flush=True,
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
