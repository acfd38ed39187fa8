"""What a game is written with. Nothing here does I/O during play or knows a game."""

from app.engine.content import ContentError, Origin, Strict, Text, load_toml
from app.engine.fields import Field, FieldValue
from app.engine.game import Campaign, Catalogue, Game, Part, Save, Setting, Sight
from app.engine.messages import LANGUAGES, Event, Message, Wording
from app.engine.prompts import Answer, Barred, Option, Prompt, Rule
from app.engine.table import Outcome, RuleFault, Seating, Table

__all__ = [
    "LANGUAGES",
    "Answer",
    "Barred",
    "Campaign",
    "Catalogue",
    "ContentError",
    "Event",
    "Field",
    "FieldValue",
    "Game",
    "Message",
    "Option",
    "Origin",
    "Outcome",
    "Part",
    "Prompt",
    "Rule",
    "RuleFault",
    "Save",
    "Seating",
    "Setting",
    "Sight",
    "Strict",
    "Table",
    "Text",
    "Wording",
    "load_toml",
]
