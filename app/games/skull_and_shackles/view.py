"""What the table shows. Nothing is hidden between seats, so there is only the public view."""

from collections.abc import Mapping

from msgspec import Struct

from app.games.skull_and_shackles import conditions, goal, party
from app.games.skull_and_shackles.content import Content
from app.games.skull_and_shackles.schema.words import ABILITIES
from app.games.skull_and_shackles.sheets import (
    Fallen,
    Log,
    Owed,
    Sheet,
    card_list,
    next_scenario,
    printed,
    scenarios_of,
    skill_of,
    talents_of,
)
from app.games.skull_and_shackles.state import Check, Deck, Gain, Harm, Hero, State, Still, Yard


class SkillView(Struct):
    die: int
    plus: int


class SheetView(Struct):
    seat: int
    character: str | None
    role: str | None
    benched: bool
    skill_feats: dict[str, int]
    power_feats: dict[str, int]
    card_feats: dict[str, int]
    deck: list[str]
    won: list[str]
    fallen: list[Fallen]
    standing: Mapping[str, str]
    skills: dict[str, SkillView] = {}
    hand_size: int = 0
    proficiencies: tuple[str, ...] = ()
    card_list: dict[str, int] = {}


class LogView(Struct):
    won: list[str]
    fleet: list[str]
    opened: int
    next: str | None
    scenarios: list[str]
    losses: int


class Known(Struct):
    at: int
    card: str


class HeroView(Struct):
    seat: int
    character: str | None
    location: str | None
    dead: bool
    hand: list[str]
    deck: int
    known: list[Known]
    discards: list[str]
    buried: list[str]
    displayed: list[str]
    waiting: list[str]
    hand_size: int
    peril: bool
    favored: str | None


class PlaceView(Struct):
    id: str
    closed: bool
    guarded: bool
    count: int
    faceup: list[str]
    skipped: list[str]
    known: list[Known]
    suspect: bool


class BlessingsView(Struct):
    left: int
    top: str | None
    known: list[Known]


class ShipView(Struct):
    id: str
    wrecked: bool
    anchor: str | None
    commander: int | None
    aboard: list[int]
    plunder: list[str]
    """Their types only."""


class GoalView(Struct):
    villains: int
    counter: int
    progress: list[goal.Progress]


class TurnView(Struct):
    seat: int
    number: int
    step: str
    explored: int
    again: bool


class EncounterView(Struct):
    card: str
    seat: int
    location: str
    summoned: bool
    step: str
    passed: list[bool]
    result: str | None


class View(Struct):
    phase: str
    campaign: bool
    scenario: str | None
    adventure: int
    result: str | None
    log: LogView
    sheets: list[SheetView]
    order: list[int]
    owed: dict[int, list[Owed]]
    ships_owed: list[int]
    gains: list[Gain]
    yard: Yard | None
    heroes: dict[int, HeroView]
    locations: list[PlaceView]
    blessings: BlessingsView
    ship: ShipView
    goal: GoalView
    turn: TurnView | None
    encounters: list[EncounterView]
    check: Check | None
    damage: Harm | None
    examined: list[str]


def sheet_view(sheet: Sheet, content: Content, _own: bool = False) -> SheetView:
    shown = SheetView(
        sheet.seat,
        sheet.character,
        sheet.role,
        sheet.benched,
        sheet.skill_feats,
        sheet.power_feats,
        sheet.card_feats,
        sheet.deck,
        sheet.won,
        sheet.fallen,
        sheet.standing,
    )
    if sheet.character:
        key = ("sheet", sheet.character, *sheet.skill_feats.items(), *sheet.card_feats.items())
        if key not in content.memo:
            names = (*ABILITIES, *printed(content, sheet).derived)
            skills = {skill: SkillView(*skill_of(content, sheet, skill)) for skill in names}
            content.memo[key] = skills, card_list(content, sheet)
        shown.skills, shown.card_list = content.memo[key]
        talents = talents_of(content, sheet)
        shown.hand_size, shown.proficiencies = talents.hand_size, talents.proficiencies
    return shown


def log_view(log: Log, content: Content) -> LogView:
    return LogView(log.won, log.fleet, log.opened, next_scenario(content, log), scenarios_of(content, log), log.losses)


def _lasting_views(state: State, content: Content) -> tuple[LogView, list[SheetView]]:
    """No feat, card list or record changes while a scenario is played."""
    found: tuple[LogView, list[SheetView]] | None = state.memo.get(SheetView) if state.phase == "playing" else None
    if found is None:
        found = log_view(state.log, content), [sheet_view(sheet, content) for sheet in state.sheets]
        if state.phase == "playing":
            state.memo[SheetView] = found
    return found


def _known(deck: Deck) -> list[Known]:
    return [Known(at, card) for at, card in deck.known()] if True in deck.seen else []


def _hero_view(position: Still, hero: Hero) -> HeroView:
    size = conditions.hand_size(position, hero.seat)
    return HeroView(
        seat=hero.seat,
        character=position.state.sheets[hero.seat].character,
        location=hero.location,
        dead=hero.dead,
        hand=hero.hand,
        deck=len(hero.deck),
        known=_known(hero.deck),
        discards=hero.discards,
        buried=hero.buried,
        displayed=hero.displayed + hero.lent,
        waiting=hero.waiting,
        hand_size=size,
        peril=not hero.dead and size - len(hero.hand) - len(hero.lent) > len(hero.deck),
        favored=hero.favored,
    )


def _place_views(state: State, content: Content) -> list[PlaceView]:
    """A villain may be wherever it could have gone and a card is still unseen, unless every villain is in sight."""
    known = {place.id: _known(place.deck) for place in state.places.values()}
    sighted = [at for at, cards in known.items() for each in cards if content.cards[each.card].type == "villain"]
    met = sum(content.cards[each.card].type == "villain" and not each.summoned for each in state.encounters)
    hidden = len(sighted) + met < state.villains
    return [
        PlaceView(
            id=place.id,
            closed=place.closed,
            guarded=place.guarded,
            count=place.count,
            faceup=[faceup.card for faceup in place.faceup],
            skipped=[faceup.card for faceup in place.faceup if faceup.skipped],
            known=known[place.id],
            suspect=place.id in sighted or (hidden and place.suspect and not all(place.deck.seen)),
        )
        for place in state.places.values()
    ]


def public_view(state: State, content: Content) -> View:
    position, ship, turn = Still(state, content), state.ship, state.turn
    under_way = bool(state.heroes) and turn.number > 0
    log, sheets = _lasting_views(state, content)
    return View(
        phase=state.phase,
        campaign=state.in_campaign,
        scenario=state.scenario,
        adventure=party.adventure_number(position),
        result=state.result,
        log=log,
        sheets=sheets,
        order=state.order,
        owed=state.owed,
        ships_owed=state.ships_owed,
        gains=state.gains,
        yard=state.yard,
        heroes={seat: _hero_view(position, hero) for seat, hero in state.heroes.items()},
        locations=_place_views(state, content),
        blessings=BlessingsView(
            len(state.blessings),
            state.blessings_discard[-1] if state.blessings_discard else None,
            _known(state.blessings),
        ),
        ship=ShipView(
            id=ship.id,
            wrecked=ship.wrecked,
            anchor=ship.anchor,
            commander=party.commander(state),
            aboard=[hero.seat for hero in state.living if party.is_aboard(state, hero)] if under_way else [],
            plunder=[content.cards[card].type for card in ship.plunder],
        ),
        goal=GoalView(state.villains, state.counter, goal.progress(position) if state.heroes else []),
        turn=TurnView(turn.seat, turn.number, turn.step, turn.explored, turn.again) if under_way else None,
        encounters=[
            EncounterView(met.card, met.seat, met.location, met.summoned, met.step, met.passed, met.result)
            for met in state.encounters
        ],
        check=state.checks[-1] if state.checks else None,
        damage=state.harms[-1] if state.harms else None,
        examined=state.examined,
    )


def gauges(state: State, _: Content) -> dict[str, int]:
    """How the scenario is going, for its chart."""
    if not (state.heroes and state.turn.number):
        return {}
    return {
        "blessings": len(state.blessings),
        "life": sum(len(hero.hand) + len(hero.deck) for hero in state.living),
        "unexplored": sum(place.count for place in state.places.values()),
        "closed": sum(place.closed for place in state.places.values()),
    }
