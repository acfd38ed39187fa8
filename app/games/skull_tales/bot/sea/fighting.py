"""Which fights are worth it, and what to do in a boarding."""

from math import erf, sqrt

from app.engine import Option
from app.engine.odds import expected
from app.games.skull_tales.bot.sea.reckoning import Reckoning
from app.games.skull_tales.voyage.melee import HITS_PER_PARTY, ROUNDS
from app.games.skull_tales.voyage.view import MarkerView, SailorView

FAIR_ODDS = 0.5
COINS_PER_SQUARE = 8


def _hits(now: Reckoning, sailor: SailorView, key: str) -> float:
    action = now.content.boarding_actions[key]
    successes = expected(now.chances(sailor, action.trait, action.difficulty, key, action.dice))
    if action.does == "rally":
        return successes * len(now.fresh) * (action.amount - 1) / 3
    return successes * action.amount if action.does == "hits" else 0


def _usual_action(now: Reckoning, sailor: SailorView) -> tuple[float, str]:
    """The hurt keep under cover. The sound stand in front, where they spare the crew groups."""

    def worth(key: str) -> float:
        cover = 0.0 if not actions[key].exposed else 0.05 if sailor.left > 2 else -0.9
        return _hits(now, sailor, key) + cover

    actions = now.content.boarding_actions
    usable = [
        key
        for key, each in actions.items()
        if not each.once_else and (sailor.role == "pirate" or not each.pirates_only)
    ]
    best = max(usable, key=worth)
    return _hits(now, sailor, best), best


def odds_of_taking(now: Reckoning, parties: int, rounds: int = ROUNDS, carried: int = 0) -> float:
    """By the normal approximation. Groups tire as the fight goes on."""
    hits = rounds * (sum(_usual_action(now, sailor)[0] for sailor in now.hands) + len(now.fresh) / 4) + 0.3
    return (1 + erf((hits - (parties * HITS_PER_PARTY - carried) + 0.5) / sqrt(1.3 * hits))) / 2


def prize_worth(now: Reckoning, marker: MarkerView) -> float:
    """What boarding it is worth, in squares of progress; 0 if it is better left alone."""
    sheet = now.sheet_of(marker)
    if not marker.parties or not now.hands:
        return 0
    chance = odds_of_taking(now, marker.parties)
    if chance < FAIR_ODDS or now.hull_left <= 1:
        return 0
    coins = sheet.prize.coins + sum(now.content.goods[good].price * count for good, count in sheet.prize.cargo.items())
    return chance * (1 + sheet.prestige / 2 + coins / COINS_PER_SQUARE)


def pick_action(now: Reckoning) -> Option:
    sailor, fight, actions = now.sailor, now.voyage.boarding, now.content.boarding_actions
    assert fight is not None
    offered = {option["action"]: option for option in now.options("sea_act")}
    by_effect = {actions[key].does: option for key, option in offered.items()}
    if sailor.left == 1 and (mend := now.options("sea_mend")):
        return mend[0]
    if odds_of_taking(now, fight.parties, ROUNDS - fight.round + 1, fight.hits) < 0.1:
        if now.ship.impacts and "repair" in by_effect and (fight.round == ROUNDS or sailor.left <= 2):
            return by_effect["repair"]
        if fight.round < ROUNDS and sailor.left > 2 and "cut" in by_effect:
            return by_effect["cut"]
    # Every bot agrees on who has least to give up by manning the swivel gun.
    weakest = min(now.hands, key=lambda hand: _usual_action(now, hand)[0])
    usual, key = _usual_action(now, sailor)
    once = [each for each in offered if actions[each].once_else and _hits(now, sailor, each) >= usual]
    return offered[once[0] if once and sailor is weakest else key]
