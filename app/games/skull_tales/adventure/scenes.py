"""Whom an effect befalls."""

from collections.abc import Sequence
from dataclasses import dataclass

from app.engine import Message
from app.games.skull_tales.adventure.board import board_of
from app.games.skull_tales.adventure.figures import (
    characters_beside,
    conscious,
    enemies_beside,
    in_play,
    is_up,
    square_of,
    tile_of,
    visible_enemies,
)
from app.games.skull_tales.adventure.state import Character, Figure
from app.games.skull_tales.schema import effects as do
from app.games.skull_tales.state import Table, World

RULES = {"spell": "ST-033", "skill": "SC-039", "event_card": "ST-164", "permanent": "SC-018"}


@dataclass(frozen=True)
class Scene:
    """What `you`, `target` and the rest mean while some effects are resolved."""

    source: str
    """The template that names the card, skill, spell, enemy or chapter."""
    you: Figure | None = None
    target: Figure | None = None
    by: Figure | None = None
    """Who gets the credit, and makes the choices."""
    among: Sequence[Character] | None = None
    """The characters whom an Event concerns."""

    @property
    def rule(self) -> str:
        return rule_behind(self.source)


def rule_behind(source: str) -> str:
    """The rule that lets this sort of source do what its text says."""
    return RULES.get(source.partition(".")[0], "ST-005")


def text_of(source: str) -> Message:
    return Message(f"{source}.text")


def is_in(world: World, character: Character, situation: do.Situation) -> bool:
    board, square = board_of(world), square_of(world, character)
    match situation:
        case "alone":
            others = [other for other in conscious(world) if other is not character]
            return all(tile_of(world, other) != board.tile_of[square] for other in others)
        case "beside_chasm":
            return bool(board.brinks[square])
        case "cursed":
            return character.cursed
        case "high":
            return board.height[square] > 0
        case "in_water":
            return board.terrain[square] == "water"
        case "no_enemy_adjacent":
            return not enemies_beside(world, character)
        case "wounded":
            return character.damage > 0


def _around(world: World, whom: do.Who, scene: Scene) -> Sequence[Figure]:
    """The selectors that start from `you` or from the target."""
    centre = scene.target if whom in ("target", "around_target") else scene.you
    if centre is None:
        return []
    if not in_play(world, centre):
        # The blow that defeats the target still reaches those around it.
        return enemies_beside(world, centre) if whom == "around_target" else []
    match whom:
        case "around_target":
            return [centre, *enemies_beside(world, centre)]
        case "adjacent_enemies":
            return enemies_beside(world, centre)
        case "adjacent_friends":
            return [friend for friend in characters_beside(world, centre) if not friend.ko]
        case "enemies_on_tile":
            return [enemy for enemy in visible_enemies(world) if tile_of(world, enemy) == tile_of(world, centre)]
        case "crew_on_tile":
            return [friend for friend in conscious(world) if tile_of(world, friend) == tile_of(world, centre)]
    return [centre]


def select(table: Table, whom: do.Who, scene: Scene) -> Sequence[Figure]:
    """ST-127: a KO character is only ever reached as `you` or as the target. Ties are drawn at random."""
    if not whom.startswith(("each_", "one_", "most_")):
        return _around(table, whom, scene)
    crew = [each for each in (conscious(table) if scene.among is None else scene.among) if is_up(table, each)]
    pirates_only = whom in ("each_pirate", "one_pirate", "most_prestige")
    crew = [each for each in crew if each.role == "pirate" or (each.role == "ally" and not pirates_only)]
    if whom.startswith("most_"):
        field = {"most_prestige": "prestige", "most_coins": "coins", "most_damaged": "damage"}[whom]
        crew = [each for each in crew if getattr(each, field) == max(getattr(other, field) for other in crew)]
    return crew if whom.startswith("each_") or len(crew) < 2 else [table.pick(crew)]
