"""The cards in force, and which of their powers concern a moment. A source is written `<kind>:<id>`."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from app.games.skull_and_shackles.content import Content
from app.games.skull_and_shackles.moments import Moment, Spot, Use, on_table
from app.games.skull_and_shackles.party import commander, is_meant
from app.games.skull_and_shackles.schema.effects import CopyTopBlessing, Word
from app.games.skull_and_shackles.schema.powers import Power, Powers
from app.games.skull_and_shackles.sheets import Feats, talents_of
from app.games.skull_and_shackles.state import Hero, Place, Position

Cue = str | type[Word]
"""A timing, or for an `always` power one of its words."""
Powered = list[tuple[str, Power]]
Index = dict[Cue, Powered]

CARD, CHARACTER, SHIP, LOCATION, SCENARIO, ADVENTURE, CAMPAIGN = range(7)
ABOUT_ONE_CARD = {"set_skill", "modify_check", "after_roll", "check_passed", "check_failed", "damage", "structural"}
"""An encountered card's powers with these timings concern only its own checks and damage."""


def printed_powers(content: Content, source: str) -> Powers:
    """Those of any source but a character."""
    kind, _, name = source.partition(":")
    match kind:
        case "card":
            return content.powers_of(name)
        case "displayed":
            return content.cards[name].displayed
        case "met":
            return content.cards[name].met
        case "ship":
            return content.cards[name].commanding
        case "wrecked":
            return content.cards[name].wrecked
        case "location":
            return content.locations[name].powers
        case "closed":
            return content.locations[name].when_closed
        case "scenario":
            return content.scenarios[name].powers
        case "adventure":
            return content.adventures[name].powers
        case "campaign" if not name:
            return content.campaign.powers
    raise KeyError(source)


def is_source(content: Content, source: str) -> bool:
    kind, _, name = source.partition(":")
    try:
        return name in content.characters if kind == "character" else printed_powers(content, source) is not None
    except KeyError:
        return False


def power_named(content: Content, sheet: Feats, source: str, power: str) -> Power:
    """The power that an option names. `sheet` is its owner's, if it is a character power."""
    if source.startswith("character:"):
        return talents_of(content, sheet).powers[power]
    copied, _, number = power.rpartition("/")
    return printed_powers(content, f"card:{copied}" if copied else source)[int(number)]


def _numbered(powers: Powers) -> Powered:
    return [(str(number), power) for number, power in enumerate(powers)]


def _indexed(powers: Iterable[tuple[str, Power]]) -> Index:
    index: Index = {}
    for key, power in powers:
        for cue in power.words if power.when == "always" else (power.when,):
            index.setdefault(cue, []).append((key, power))
    return index


def _index(content: Content, source: str) -> Index:
    index: Index | None = content.memo.get(source)
    if index is None:
        index = content.memo[source] = _indexed(_numbered(printed_powers(content, source)))
    return index


class _Printed(NamedTuple):
    """The cards that have a power with some cue, by the side that shows it."""

    played: dict[str, Powered]
    paragraphs: dict[str, Powered]
    encountered: dict[str, Powered]
    displayed: dict[str, Powered]
    ship: dict[str, Powered]
    wrecked: dict[str, Powered]


def _printed(content: Content, cue: Cue) -> _Printed:
    by_cue: dict[Cue, _Printed] | None = content.memo.get(_Printed)
    if by_cue is None:
        by_cue = content.memo[_Printed] = _survey(content)
    return by_cue[cue]


def _survey(content: Content) -> dict[Cue, _Printed]:
    by_cue = defaultdict[Cue, _Printed](lambda: _Printed({}, {}, {}, {}, {}, {}))
    for name, card in content.cards.items():
        face = _numbered(content.powers_of(name))
        sides = {
            "played": [each for each in face if each[1].mode == "play"],
            "paragraphs": [each for each in face if each[1].mode != "play"],
            "encountered": _numbered(card.met) if card.is_boon else face,
            "displayed": _numbered(card.displayed),
            "ship": _numbered(card.commanding),
            "wrecked": _numbered(card.wrecked),
        }
        for side, powers in sides.items():
            for cue, found in _indexed(powers).items():
                getattr(by_cue[cue], side)[name] = found
    return by_cue


class _Roster(NamedTuple):
    """What has a power with some cue, in this scenario."""

    cards: _Printed
    characters: list[tuple[Hero, str, Powered]]
    places: list[Place]
    story: list[tuple[int, str, Powered]]


def _roster(position: Position, cue: Cue) -> _Roster:
    state, content = position.state, position.content
    key = (cue, len(state.places))
    roster: _Roster | None = state.memo.get(key)
    if roster is None:
        assert state.scenario is not None
        characters = [
            (hero, f"character:{state.sheets[seat].character}", found)
            for seat, hero in state.heroes.items()
            if (found := _character_index(content, state.sheets[seat]).get(cue))
        ]
        places = [
            place
            for place in state.places.values()
            if any(cue in _index(content, f"{side}:{place.id}") for side in ("location", "closed"))
        ]
        cards = {
            SCENARIO: f"scenario:{state.scenario}",
            ADVENTURE: f"adventure:{content.story[state.scenario]}",
            CAMPAIGN: "campaign:",
        }
        story = [(rank, source, found) for rank, source in cards.items() if (found := _index(content, source).get(cue))]
        roster = state.memo[key] = _Roster(_printed(content, cue), characters, places, story)
    return roster


def _character_index(content: Content, sheet: Feats) -> Index:
    talents = talents_of(content, sheet)
    index: Index | None = content.memo.get(talents)
    if index is None:
        index = content.memo[talents] = _indexed(talents.powers.items())
    return index


def _reaches(position: Position, power: Power, you: int, here: str | None, moment: Moment) -> bool:
    return is_meant(position.state, power.who, you, here, position.state.heroes[moment.seat])


def in_force(position: Position, moment: Moment, cue: Cue) -> list[Use]:
    """The powers with this cue whose `who` fits, from the lowest rank up. Their conditions are not yet tested."""
    state, ship = position.state, position.state.ship
    uses: list[Use] = []
    cards, characters, places, story = _roster(position, cue)
    for spot in moment.played:
        uses += paragraphs(position, moment, cue, spot)
    if state.encounters and (found := cards.encountered.get(state.encounters[-1].card)):
        uses += _of_encounter(position, moment, cue, found)
    if cards.displayed:
        for place in state.places.values():
            if place.faceup:
                uses += _of_faceups(position, moment, cards, place)
        for hero in state.heroes.values():
            if hero.displayed:
                uses += _of_displayed(position, moment, cards, hero)
    for hero, source, found in characters:
        for key, power in found:
            if not hero.dead and _reaches(position, power, hero.seat, hero.location, moment):
                uses.append(Use(source, key, power, moment, hero.seat, rank=CHARACTER))
    for key, power in (cards.wrecked if ship.wrecked else cards.ship).get(ship.id, ()):
        source, captain = f"{'wrecked' if ship.wrecked else 'ship'}:{ship.id}", commander(state)
        if captain is not None and _reaches(position, power, captain, state.heroes[captain].location, moment):
            uses.append(Use(source, key, power, moment, captain, rank=SHIP))
    for place in places:
        uses += _of_location(position, moment, cue, place)
    # SS-005: the powers of every story card in use apply.
    for rank, source, found in story:
        for key, power in found:
            if _reaches(position, power, moment.seat, state.heroes[moment.seat].location, moment):
                uses.append(Use(source, key, power, moment, moment.seat, rank=rank))
    return uses


def paragraphs(position: Position, moment: Moment, cue: Cue, played: Spot) -> Iterator[Use]:
    """SS-029: what a boon says beside its powers applies whenever it is played."""
    seat = played.seat
    assert seat is not None
    for key, power in _printed(position.content, cue).paragraphs.get(played.card, ()):
        if _reaches(position, power, seat, position.state.heroes[seat].location, moment):
            yield Use(f"card:{played.card}", key, power, moment, seat, played)


def _of_encounter(position: Position, moment: Moment, cue: Cue, found: Powered) -> Iterator[Use]:
    encounter = position.state.encounters[-1]
    source = f"{'met' if position.content.cards[encounter.card].is_boon else 'card'}:{encounter.card}"
    if encounter.step == "found" and cue != "villain_found":
        return
    own = cue in ABOUT_ONE_CARD
    if own and moment.card != encounter.card:
        return
    for key, power in found:
        if _reaches(position, power, moment.seat if own else encounter.seat, encounter.location, moment):
            yield Use(source, key, power, moment, moment.seat, on_table(encounter), encounter.location)


def _of_faceups(position: Position, moment: Moment, cards: _Printed, place: Place) -> Iterator[Use]:
    for faceup in place.faceup:
        source = f"displayed:{faceup.card}"
        for key, power in cards.displayed.get(faceup.card, ()):
            if any(_reaches(position, power, victim, place.id, moment) for victim in faceup.victims):
                yield Use(
                    source, key, power, moment, moment.seat, Spot(faceup.card, "faceup", None, place.id), place.id
                )


def _of_displayed(position: Position, moment: Moment, cards: _Printed, hero: Hero) -> Iterator[Use]:
    for card in hero.displayed:
        for key, power in cards.displayed.get(card, ()):
            if _reaches(position, power, hero.seat, hero.location, moment):
                yield Use(f"displayed:{card}", key, power, moment, hero.seat, Spot(card, "displayed", hero.seat))


def _of_location(position: Position, moment: Moment, cue: Cue, place: Place) -> Iterator[Use]:
    """SS-090: a closed location keeps only the powers of its closed side."""
    where = moment.location or position.state.heroes[moment.seat].location
    source = f"{'closed' if place.closed else 'location'}:{place.id}"
    for key, power in _index(position.content, source).get(cue, ()):
        if power.who in ("any", "distant"):
            reached = power.who == "any" or where != place.id
        else:
            reached = where == place.id and _reaches(position, power, moment.seat, where, moment)
        if reached:
            yield Use(source, key, power, moment, moment.seat, here=place.id, rank=LOCATION)


def in_hands(position: Position, moment: Moment, cue: str, seat: int | None = None) -> Iterator[Use]:
    """The powers with this timing that could be played from a hand, or anyone's, once for each different card."""
    state, playable = position.state, _printed(position.content, cue).played
    if not playable:
        return
    top = state.blessings_discard[-1] if state.blessings_discard else ""
    copiers = _printed(position.content, CopyTopBlessing).played if top in playable else {}
    for hero in state.living if seat is None else [state.heroes[seat]]:
        for card in dict.fromkeys(hero.hand):
            found = playable.get(card, [])
            if card in copiers and card != top:
                own = [power for _, power in found]
                found = found + [(f"{top}/{key}", power) for key, power in playable[top] if power not in own]
            for key, power in found:
                if _reaches(position, power, hero.seat, hero.location, moment):
                    yield Use(f"card:{card}", key, power, moment, hero.seat, Spot(card, "hand", hero.seat))
