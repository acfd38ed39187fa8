"""The bot's station, and its smaller choices at sea."""

from app.engine import Option
from app.games.skull_tales.bot.sea import scheming
from app.games.skull_tales.bot.sea.duties import needs, roster
from app.games.skull_tales.bot.sea.reckoning import Reckoning
from app.games.skull_tales.schema import voyage as do
from app.games.skull_tales.voyage.ship import PROVISION

WORTH = {"morale": 0.7, "dirt": -0.2, "impacts": -0.9, "crew_loot": 0.12, "groups": 1.5, "tired": -0.5, "bearings": 1.0}
PERSONAL_WORTH = {"damage": -0.5, "trust": 0.3, "coins": 0.08, "prestige": 0.3}
SAIL_WORTH = {None: 0.2, "merchant": 1.0, "pirate": 0.3, "navy": -0.5, "horror": -1.5}
DESTINY_KEPT = 2
"""What is spent at sea is missed in the adventure."""


def _weather_worth(weather: do.Weather) -> float:
    return weather.speed - 0.7 * weather.impacts - 0.2 * bool(weather.sight)


def _cargo_worth(now: Reckoning, good: str | None) -> float:
    return 0.7 if good == PROVISION and now.hunger > 0 else 0.1 * (now.content.goods[good].price if good else 3)


def worth(now: Reckoning, effects: do.SeaEffects) -> float:
    """In squares of progress."""
    return sum(_effect_worth(now, effect) for effect in effects)


def _effect_worth(now: Reckoning, effect: do.AnySeaEffect) -> float:
    voyage = now.voyage
    match effect:
        case do.Change(what, by):
            urgent = {"morale": voyage.morale <= 3, "impacts": now.hull_left <= 3}.get(what)
            idle = {"bearings": len(now.hopes) == 1, "groups": by > 0 and len(voyage.groups) >= now.limits.groups}
            return 0 if idle.get(what) else WORTH[what] * by * (2.5 if urgent else 1)
        case do.Cargo(by, good):
            return by * _cargo_worth(now, good)
        case do.Forecast(weather):
            return _weather_worth(now.content.weathers[weather]) - _weather_worth(now.content.weathers[voyage.tomorrow])
        case do.Sail():
            return SAIL_WORTH[effect.colours]
        case do.Drift(squares):
            return 0.6 * squares
        case do.Befall(_, what, by):
            return PERSONAL_WORTH[what] * by
        case do.Trial():
            return 0.7 * worth(now, effect.passed) + 0.3 * worth(now, effect.failed)
        case do.Watch(station, kept, missed):
            return worth(now, kept if voyage.successes.get(now.content.stations[station].duty) else missed)
        case do.Headcount(pirates) if len(now.sheets) < pirates:
            return 0
    return max(worth(now, branch) for branch in do.branches(effect))


def pick_omen(now: Reckoning) -> Option:
    return max(now.prompt.options, key=lambda option: worth(now, now.content.voyage_events[option["card"]].effects))


def pick_course(now: Reckoning) -> Option:
    card = now.content.voyage_events[now.prompt.params["card"]]
    courses = do.branches(next(effect for effect in card.effects if isinstance(effect, do.Dilemma)))
    return max(now.prompt.options, key=lambda option: worth(now, courses[option["index"]]))


def pick_supplies(now: Reckoning) -> Option:
    food = now.hunger > 0 or not now.ship.impacts
    return max(now.prompt.options, key=lambda option: (option["good"] == PROVISION) == food)


def pick_jetsam(now: Reckoning) -> Option:
    return min(now.prompt.options, key=lambda option: _cargo_worth(now, option["good"]))


def go_ashore(now: Reckoning) -> Option:
    return now.option("sea_explore") if now.sailor.left > 1 else now.option("sea_bury", coins=0)


def spend_on_roll(now: Reckoning) -> Option:
    params, sailor = now.prompt.params, now.sailor
    station = now.content.stations.get(sailor.station or "") if params["purpose"].key.startswith("station.") else None
    gain = sum(needs(now)[station.duty][params["successes"] : params["improved"]]) if station else 0
    wanted = params["grave"] or (sailor.destiny > DESTINY_KEPT and gain >= 2)
    return now.option("spend" if wanted else "keep")


def _call_the_wind(now: Reckoning) -> Option | None:
    weathers = now.content.weathers
    best = max(now.options("sea_wind"), key=lambda each: _weather_worth(weathers[each["weather"]]), default=None)
    gain = _weather_worth(weathers[best["weather"]]) - _weather_worth(weathers[now.voyage.tomorrow]) if best else 0
    return best if gain >= (2 if now.voyage.day < 3 else 1) else None


def pick_station(now: Reckoning) -> Option:
    if wind := _call_the_wind(now):
        return wind
    station, work = roster(now)[now.sailor.id]
    is_pirate = now.sailor.role == "pirate"
    calling = is_pirate and scheming.calls_mutiny(now)
    if is_pirate and not calling and scheming.plots(now, work) and (plot := now.options("sea_cabin", task="plot")):
        return plot[0]
    suffix = "_mutiny" if calling else ""
    if now.content.stations[station].duty == "cabins":
        return now.option(f"sea_cabin{suffix}", task="journal")
    return now.option(f"sea_work{suffix}", station=station)
