"""How rooms chain into a campaign: the ship's log and the Registres go in, and come out written in."""

from collections import Counter
from typing import get_args

from app.engine import Save
from app.engine.saves import all_known, require
from app.games.skull_tales.adventure.inventory import HALF_SLOTS, half_slots
from app.games.skull_tales.adventure.state import Adventure
from app.games.skull_tales.books import MOST_TRUST
from app.games.skull_tales.content import Content
from app.games.skull_tales.crew import stats_of
from app.games.skull_tales.logbook import MOST_MORALE, ShipLog
from app.games.skull_tales.muster import MOST_CHARACTERS
from app.games.skull_tales.options import CampaignOptions, Options
from app.games.skull_tales.port.basket import MOST_SHOT
from app.games.skull_tales.port.boudoir import MOST_RUMOURS
from app.games.skull_tales.registre import PORT_PLACES, Registre
from app.games.skull_tales.schema.effects import Trait
from app.games.skull_tales.shelving import shelve
from app.games.skull_tales.state import State


def begin(_: Content, options: CampaignOptions | Options, seats: int) -> Save:
    bots = options.bots if isinstance(options, CampaignOptions) else "loyal"
    log = ShipLog(options.difficulty, options.roof_brawls, bots=bots)
    return Save(log, [Registre(seat) for seat in range(seats)], chapter=1)


def next_room(content: Content, save: Save) -> State:
    save = save.copy()
    log: ShipLog = save.state
    chapter = content.chapter_numbered(log.chapter)
    if chapter is None:
        raise ValueError(f"Chapter {log.chapter} is not written yet. The Registres are kept until it is.")
    state = State(log, save.sheets, in_campaign=True, adventure=Adventure(chapter))
    shelve(state)
    return state


def single_room(content: Content, options: Options, seats: int) -> State:
    save = begin(content, options, seats)
    save.state.chapter = options.chapter
    state = next_room(content, save)
    state.in_campaign = False
    return state


def check(content: Content, save: Save) -> None:
    """Refuse an imported save that could not be played, naming the cause."""
    log: ShipLog = save.state
    registres: list[Registre] = save.sheets
    require(log.chapter == save.chapter, f"the ship's log is at chapter {log.chapter}, the campaign at {save.chapter}")
    require(log.chapter >= 1 and log.attempt >= 1, "the ship's log: the chapter and the attempt count from 1")
    require(log.crew_loot >= 0, "the ship's log: the crew loot cannot be negative")
    require(abs(log.flag_change) <= 9, "the ship's log: a voyage changes the flag by 9 at most")
    captains = [registre.seat for registre in registres if registre.captain]
    require(
        captains == [log.captain][: log.captain is not None], "the ship's log and the Registres differ on the Captain"
    )
    legends = [kind for kind, card in content.cards.items() if card.deck == "legendary"]
    all_known("the ship's log", "legendary card", log.legends_lost, legends)
    all_known("the ship's log", "ally", log.allies_lost, content.allies)
    _check_ship(content, log)
    playing = set(range(len(registres))) - set(log.benched)
    require(len(playing) + len(log.benched) == len(registres), "the ship's log benches a seat that does not exist")
    require(playing, "at least one pirate must sail")
    require(log.captain is None or log.captain in playing, "the Captain cannot be benched")

    for seat, registre in enumerate(registres):
        require(registre.seat == seat, f"Registre {seat + 1} says that it belongs to seat {registre.seat}")
        _check_registre(content, registre, len(registres), solo=playing == {seat})
    types = [registre.type for registre in registres] + [
        ally.type for registre in registres for ally in registre.allies
    ]
    party = len(types) - len(log.benched)
    require(party <= MOST_CHARACTERS, f"pirates and allies number {party}, and {MOST_CHARACTERS} is the most")
    for kind, count in Counter(filter(None, types)).items():
        require(count == 1, f"the crew has {count} characters of the type {kind!r}")
    for kind, count in Counter(kind for each in registres for kind in each.equipment + each.legendary).items():
        plenty = kind in content.tariff.staples or count <= content.cards[kind].copies
        require(plenty, f"the crew has more copies of {kind!r} than there are")
    for kind, count in Counter(kind for each in registres for kind in each.permanents + each.rumours).items():
        require(count == 1, f"the crew has more copies of {kind!r} than there are")


def _check_ship(content: Content, log: ShipLog) -> None:
    where, ship = "the ship's log", log.ship
    require(0 <= log.morale <= MOST_MORALE, f"{where}: morale runs from 0 to {MOST_MORALE}")
    all_known(where, "mission", [log.mission.id] if log.mission else [], content.missions)
    if ship is None:
        require(log.phase == "adventure", f"{where}: the crew needs a ship for the {log.phase}")
        return
    all_known(where, "type of ship", [ship.type], content.ships)
    all_known(where, "upgrade", ship.upgrades, content.upgrades)
    all_known(where, "special shot", ship.special_shot, content.shots)
    all_known(where, "good", ship.hold, content.goods)
    limits = content.ships[ship.type]
    for what, count, most in (
        ("impacts", ship.impacts, limits.hull - 1),
        ("cannons", ship.cannons, limits.cannons),
        ("crew groups", ship.groups, limits.groups),
        ("goods", sum(ship.hold.values()), limits.hold),
        ("special shot", len(ship.special_shot), MOST_SHOT),
    ):
        require(0 <= count <= most, f"{where}: this ship has 0 to {most} {what}, not {count}")
    require(all(count > 0 for count in ship.hold.values()), f"{where}: each good in the hold counts 1 or more")
    require(len(set(ship.upgrades)) == len(ship.upgrades), f"{where}: an upgrade is bought once")


def _check_registre(content: Content, registre: Registre, seats: int, *, solo: bool) -> None:
    where = f"Registre {registre.seat + 1}"
    if registre.type is None:
        require(registre == Registre(registre.seat, registre.name), f"{where} has entries but no type of pirate")
        return
    all_known(where, "type of pirate", [registre.type, *(each.type for each in registre.retired)], content.pirates)
    require(registre.name.strip(), f"{where}: the pirate has no name")
    all_known(where, "ally", [ally.type for ally in registre.allies], content.allies.keys() & content.pirates.keys())
    all_known(where, "skill", registre.skills, content.skills)
    all_known(where, "trait", registre.trained, get_args(Trait))
    all_known(where, "Permanent card", registre.permanents, content.permanents)
    all_known(where, "rumour", registre.rumours, content.rumours)
    all_known(where, "deed", registre.deeds, content.deeds)
    for field in ("skills", "trained", "prostheses", "deeds"):
        listed = getattr(registre, field)
        require(len(set(listed)) == len(listed), f"{where}: something comes twice under {field}")
    require(set(registre.prostheses) <= set(registre.injuries), f"{where}: a prosthesis needs its injury")
    require(len(registre.rumours) <= MOST_RUMOURS, f"{where}: a pirate holds {MOST_RUMOURS} rumours at most")
    require(registre.trust <= MOST_TRUST, f"{where}: trust is {MOST_TRUST} at most")
    require(
        registre.standing.keys() == set(PORT_PLACES) and all(abs(each) <= 1 for each in registre.standing.values()),
        f"{where}: standing is -1, 0 or 1 at each of the five places",
    )
    for deck, kinds in (("equipment", registre.equipment), ("legendary", registre.legendary)):
        all_known(where, f"{deck} card", kinds, [kind for kind, card in content.cards.items() if card.deck == deck])
    load = sum(half_slots(content.cards[kind]) for kind in registre.equipment + registre.legendary)
    require(load <= HALF_SLOTS, f"{where}: the pirate carries more than 3 items")
    require(len(registre.allies) <= 1 or solo, f"{where}: only a solo Captain has several allies")

    for field in ("fame", "prestige", "coins", "buried", "damage", "destiny", "trust"):
        require(getattr(registre, field) >= 0, f"{where}: {field} cannot be negative")
    limbs = [injury.partition("_")[2] for injury in registre.injuries]
    require(len(set(limbs)) == len(limbs), f"{where}: a pirate with such injuries would have retired")
    stats = stats_of(content, registre)
    require(registre.damage < stats["life"], f"{where}: {registre.damage} damage leaves the pirate no life")
    require(registre.destiny <= stats["destiny"], f"{where}: the pirate's destiny is at most {stats['destiny']}")
    for ally in registre.allies:
        require(
            0 <= ally.damage < content.allies[ally.type].life, f"{where}: its ally cannot have {ally.damage} damage"
        )
    for debt in registre.debts:
        require(debt.amount > 0 and debt.to in (None, *range(seats)), f"{where}: a debt needs an amount and a seat")
