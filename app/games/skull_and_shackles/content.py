"""Everything in the box, as data."""

from functools import cached_property
from typing import Any

from app.engine import Strict, Text
from app.games.skull_and_shackles.schema.cards import (
    Adventure,
    AdventurePath,
    Card,
    Character,
    Footer,
    Location,
    Role,
    Scenario,
)
from app.games.skull_and_shackles.schema.powers import Powers
from app.games.skull_and_shackles.schema.words import Filter


class Content(Strict, frozen=True, eq=False, dict=True):
    campaign: AdventurePath
    adventures: dict[str, Adventure]
    scenarios: dict[str, Scenario]
    locations: dict[str, Location]
    cards: dict[str, Card]
    footers: dict[str, Footer]
    traits: dict[str, Text]
    """The names of the traits that are not skills."""
    characters: dict[str, Character]
    roles: dict[str, Role]

    @cached_property
    def memo(self) -> dict[Any, Any]:
        """For what is worked out from the content alone, and so lives as long as it does."""
        return {}

    @cached_property
    def story(self) -> dict[str, str]:
        """Each scenario's adventure, in the order of play."""
        adventures = sorted(self.adventures.items(), key=lambda entry: entry[1].number)
        return {scenario: name for name, adventure in adventures for scenario in adventure.scenarios}

    def adventure_of(self, scenario: str) -> Adventure:
        return self.adventures[self.story[scenario]]

    def powers_of(self, card: str) -> Powers:
        """A card's `powers`, then those of its footers."""
        printed = self.cards[card]
        return printed.powers + tuple(power for footer in printed.footers for power in self.footers[footer].powers)

    def matches(self, card: str, wanted: Filter) -> bool:
        printed = self.cards[card]
        return not (
            (wanted.types and printed.kinds.isdisjoint(wanted.types))
            or (wanted.traits and printed.labels.isdisjoint(wanted.traits))
            or (wanted.without and not printed.labels.isdisjoint(wanted.without))
            or (wanted.ids and card not in wanted.ids)
            or (wanted.either and not any(self.matches(card, each) for each in wanted.either))
        )
