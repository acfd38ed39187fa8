"""Pieces of sentences that several events and prompts share."""

from msgspec.structs import asdict

from app.engine import Message
from app.engine.phrasing import signed
from app.games.rum_and_bones import zones
from app.games.rum_and_bones.board import Zone
from app.games.rum_and_bones.state import Crew, Position, Side
from app.games.rum_and_bones.vocabulary import Boost, Reroll


def crew(figures: Crew) -> list[Message]:
    counts = {"figures.deckhands": figures.deckhands, "figures.bosuns": figures.bosuns}
    return [Message(key, {"count": count}) for key, count in counts.items() if count]


def foes(position: Position, side: Side, zone: Zone) -> Message:
    """What an attack by `side` would meet first in a zone: its figures, or else its objective or creature."""
    enemy = position.state.enemy_of(side)
    names = [*crew(enemy.crew_in(zone)), *(Message(f"hero.{hero.id}") for hero in enemy.heroes_in(zone))]
    if not names and (prize := zones.prize_in(position, side, zone)):
        names = [Message(f"prize.{prize}")]
    return Message("foes", {"names": names, "zone": zone}) if names else Message(f"zone.{zone}")


def adjustment(modifier: int) -> Message:
    """Nothing at all for a roll without a modifier."""
    return Message("adjustment.some", {"by": signed(modifier)}) if modifier else Message("adjustment.none")


def follow_up(skill: str) -> Message:
    return Message(f"follow_up.{skill}")


def gains(boost: Boost) -> list[Message]:
    """Each thing that a boost or a bonus gives, in the order of its fields."""
    figures = {name: value for name, value in asdict(boost).items() if value}
    return [
        Message(f"gain.{name}", asdict(value) if isinstance(value, Reroll) else {"amount": int(value)})
        for name, value in figures.items()
    ]
