"""A ledger's lines in words, for a Registre or the ship's log."""

from collections.abc import Container
from functools import cache, lru_cache
from pathlib import Path
from typing import get_args

from msgspec import Struct

from app.engine import Message
from app.engine.messages import read_templates
from app.games.skull_tales.content import Content
from app.games.skull_tales.identity import for_clients
from app.games.skull_tales.logbook import Entry
from app.games.skull_tales.registre import PORT_PLACES, Injury, Result
from app.games.skull_tales.schema.effects import Trait

COUNTED = (
    "fame", "prestige", "coins", "buried", "damage", "destiny", "trust", "debts", "captain", "cursed", "spared",
    "benched", "crew_loot", "morale", "impacts", "cannons", "groups", "flag_change", "story",
)  # fmt: skip
ITEM_FAMILIES = {
    "type": "pirate", "retired": "pirate", "allies": "ally", "equipment": "card", "legendary": "card",
    "skills": "skill", "injuries": "injury", "prostheses": "injury", "chapters": "result", "standing": "place",
    "permanents": "permanent", "trained": "stat", "deeds": "deed", "rumours": "rumour", "hold": "good",
    "upgrades": "upgrade", "special_shot": "shot", "ship": "ship", "mission": "mission", "ally_damage": "ally",
    "allies_lost": "ally", "legends_lost": "card",
}  # fmt: skip


class EntryView(Struct):
    chapter: int
    attempt: int
    phase: str
    field: str
    change: int
    item: str | None
    note: str | None
    text: Message
    cause: Message


@cache
def _written() -> Container[str]:
    return read_templates(Path(__file__).parent / "locales", "en")


@lru_cache(maxsize=16)
def _families(content: Content) -> dict[str, Container[str]]:
    return {
        "pirate": content.pirates, "ally": content.allies, "card": content.cards, "skill": content.skills,
        "permanent": content.permanents, "deed": content.deeds, "rumour": content.rumours, "good": content.goods,
        "upgrade": content.upgrades, "shot": content.shots, "ship": content.ships, "mission": content.missions,
        "port_event": content.port_events, "voyage_event": content.voyage_events, "sea_enemy": content.sea_enemies,
        "boarding_action": content.boarding_actions, "weather": content.weathers,
        "injury": get_args(Injury), "result": get_args(Result), "stat": get_args(Trait), "place": PORT_PLACES,
    }  # fmt: skip


def _as_written(text: str) -> Message:
    return Message("name", {"name": text})


def _text(entry: Entry, content: Content) -> Message:
    """A line that today's templates cannot word, as an imported one may be, is shown as it was written."""
    direction = "gained" if entry.change > 0 else "lost"
    key, params = f"ledger.{entry.field}.{direction}", {"amount": abs(entry.change), "chapter": entry.chapter}
    family = ITEM_FAMILIES.get(entry.field)
    if entry.field == "captain" and entry.item:
        return Message("ledger.new_captain", {"item": entry.item})
    if entry.field in COUNTED:
        return Message(key, {"amount": abs(entry.change)})
    if entry.field == "rumours" and entry.item is None:
        return Message(f"ledger.secret.{direction}")
    if family and entry.item and entry.item in _families(content)[family]:
        return Message(key, {**params, "item": Message(f"{family}.{entry.item}")})
    return _as_written(f"{entry.field} {entry.change:+} {entry.item or ''}".strip())


def _cause(cause: str, content: Content) -> Message:
    """A cause is a word with a template of its own, an errand in Port, or a card."""
    family, _, item = cause.partition(".")
    if f"cause.{cause}" in _written():
        return Message(f"cause.{cause}")
    is_errand = family == "errand" and cause in _written()
    return Message(cause) if is_errand or item in _families(content).get(family, ()) else _as_written(cause)


def ledger_view(ledger: list[Entry], content: Content) -> list[EntryView]:
    return [
        EntryView(
            entry.chapter,
            entry.attempt,
            entry.phase,
            entry.field,
            entry.change,
            entry.item,
            entry.note,
            text=for_clients(_text(entry, content)),
            cause=for_clients(_cause(entry.cause, content)),
        )
        for entry in ledger
    ]
