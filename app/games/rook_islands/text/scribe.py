"""The small words that every kind of text needs."""

from collections.abc import Iterable
from typing import Any

from app.engine import Wording
from app.engine.phrasing import signed
from app.games.rook_islands.content import Content
from app.games.rook_islands.schema.effects import ByTeam, for_team
from app.games.rook_islands.schema.missions import EVERY_TEAM


def by_team(figure: ByTeam) -> list[int]:
    return [for_team(figure, team) for team in EVERY_TEAM]


def change(amount: int) -> dict[str, Any]:
    """The parameters of a phrase about something that goes up or down."""
    return {"amount": abs(amount), "signed": signed(amount), "way": "up" if amount > 0 else "down"}


class Scribe:
    """Words content in one language."""

    def __init__(self, content: Content, wording: Wording) -> None:
        self.content = content
        self.wording = wording
        self.language = wording.language

    def say(self, key: str, /, **params: Any) -> str:
        return self.wording.say(f"text.{key}", **params)

    def knows(self, key: str) -> bool:
        return f"text.{key}" in self.wording.templates

    def both(self, parts: Iterable[str]) -> str:
        return self.wording.join(list(parts))

    def either(self, parts: Iterable[object]) -> str:
        return self.wording.either(parts)

    def figure(self, figure: ByTeam, of: str) -> str:
        """A number of something, or four of them if it depends on the team."""
        figures = by_team(figure)
        if len(set(figures)) == 1:
            return self.say(f"count.{of}", amount=figures[0])
        return self.say("by_team", figures=self.say(f"{of}.other", n="/".join(map(str, figures))))

    def unit(self, board: str, count: ByTeam = 1) -> str:
        sheet = self.content.units[board]
        if count == 1:
            return (sheet.called or sheet.name)[self.language]
        name = sheet.plural[self.language] if sheet.plural else f"× {sheet.name[self.language]}"
        if isinstance(count, int):
            return f"{count} {name}"
        return self.say("by_team", figures=f"{'/'.join(map(str, count))} {name}")

    def weapon(self, card: str) -> str:
        weapon = self.content.weapons[card]
        return (weapon.called or weapon.name)[self.language]
