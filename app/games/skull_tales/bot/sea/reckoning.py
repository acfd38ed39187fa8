"""What a seat makes of its view of the voyage."""

from functools import cached_property
from typing import Any

from app.engine import Option, Prompt, Sight
from app.games.skull_tales.adventure import odds
from app.games.skull_tales.adventure.dice import MOST_DICE
from app.games.skull_tales.content import Content
from app.games.skull_tales.logbook import Ship
from app.games.skull_tales.schema.voyage import SeaEnemy
from app.games.skull_tales.sheet_view import SheetView
from app.games.skull_tales.voyage.chart import chart_of
from app.games.skull_tales.voyage.landfall import EARLY_DAY, LATE_DAY
from app.games.skull_tales.voyage.ship import PROVISION
from app.games.skull_tales.voyage.view import MarkerView, PrivateVoyageView, SailorView, VoyageView

Chances = tuple[float, ...]
"""The chance of each number of successes."""
USUAL_SPEED = 3.3


class Reckoning:
    def __init__(self, sight: Sight, prompt: Prompt, content: Content) -> None:
        self.seat = sight.seat
        self.prompt = prompt
        self.content = content
        self.voyage: VoyageView = sight.public.voyage
        self.secrets: PrivateVoyageView = sight.private.voyage
        self.sheets: list[SheetView] = sight.public.registres
        self.ship: Ship = self.voyage.ship
        self.limits = content.ships[self.ship.type]
        self.weather = content.weathers[self.voyage.weather]
        self.chart = chart_of(content, tuple(self.voyage.tiles))
        self.here = self.voyage.wake[-1]
        self.hopes = [island for island in self.voyage.marked if island not in self.voyage.ruled_out]
        self.hands = [sailor for sailor in self.voyage.sailors if not sailor.off_duty]
        self.fresh = [group for group in self.voyage.groups if not group.tired]
        self.enemies = [marker for marker in self.voyage.markers if marker.kind]

    def options(self, verb: str, **params: Any) -> list[Option]:
        return [each for each in self.prompt.options if each.verb == verb and params.items() <= each.params.items()]

    def option(self, verb: str, **params: Any) -> Option:
        return self.options(verb, **params)[0]

    @property
    def sailor(self) -> SailorView:
        """The character that the prompt is about."""
        return next(sailor for sailor in self.voyage.sailors if sailor.id == self.prompt.params["sailor"])

    def pirate(self, seat: int) -> SailorView:
        return next(sailor for sailor in self.voyage.sailors if sailor.seat == seat and sailor.role == "pirate")

    def sheet_of(self, marker: MarkerView) -> SeaEnemy:
        return self.content.sea_enemies[marker.kind or ""]

    def chances(self, sailor: SailorView, trait: str | None, difficulty: int, on: str, dice: int = 0) -> Chances:
        bonus = sailor.bonuses.get(on, 0)
        if trait == "cha":
            return odds.successes(1, odds.faces_above(difficulty, bonus + sailor.stats["cha"]))
        dice = min(MOST_DICE, max(1, dice + sailor.stats.get(trait or "", 0)))
        return odds.successes(dice, odds.faces_above(difficulty, bonus))

    @cached_property
    def to_go(self) -> float:
        """Squares to the goal, on average."""
        return sum(self.chart.passage(island)[self.here] for island in self.hopes) / len(self.hopes)

    @property
    def haste(self) -> float:
        """What a square of progress is worth. Days before the fifth cost nothing, and those after the seventh most."""
        arrival = self.voyage.day - 1 + self.to_go / USUAL_SPEED
        return 0.3 if arrival <= EARLY_DAY else 0.6 if arrival <= LATE_DAY - 1 else 1.5

    @property
    def hull_left(self) -> int:
        return self.limits.hull - self.ship.impacts

    @property
    def hunger(self) -> float:
        """The provisions that the rest of the voyage will lack."""
        return (1 + (len(self.voyage.groups) >= 5)) * self.to_go / USUAL_SPEED - self.ship.hold.get(PROVISION, 0)
