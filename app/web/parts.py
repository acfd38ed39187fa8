"""A game's words and catalogue cut into its parts, so that a table fetches only those that it shows."""

from typing import Any

from app.engine.game import AnyGame
from app.engine.messages import qualify_templates

CORE = "core"
"""All that belongs to no other part."""


def part_names(game: AnyGame) -> list[str]:
    return [CORE, *game.parts(game.content)]


def cut_into_parts(game: AnyGame, language: str) -> dict[str, dict[str, Any]]:
    parts, wording = game.parts(game.content), game.wording(language)
    cut: dict[str, dict[str, Any]] = {name: {"words": {}, "content": {}} for name in part_names(game)}
    for key, template in qualify_templates(game.id, wording.templates).items():
        short = key.removeprefix(f"{game.id}.")
        name = next((name for name, part in parts.items() if short.startswith(part.words)), CORE)
        cut[name]["words"][key] = template
    for kind, items in game.catalogue(game.content, wording).items():
        name = next((name for name, part in parts.items() if kind in part.kinds), CORE)
        cut[name]["content"][kind] = items
    return cut
