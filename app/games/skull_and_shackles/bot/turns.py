"""A turn: where to go, whether to explore, when to close, and what to keep."""

from app.engine import Option
from app.games.skull_and_shackles.bot import weights as w
from app.games.skull_and_shackles.bot.appraisal import appraise, closing, exploring, task_outlook, wreck
from app.games.skull_and_shackles.bot.outlook import Outlook
from app.games.skull_and_shackles.schema import effects as fx
from app.games.skull_and_shackles.schema.powers import Power
from app.games.skull_and_shackles.view import HeroView, PlaceView

WORTH_DOING = 0.15
HURT = 1.2
"""The price of life from which a character looks for a healer."""


def appeal(outlook: Outlook, place: PlaceView) -> float:
    """How much she wants to be there."""
    me, printed = outlook.me, outlook.content.locations[place.id]
    others = [hero for hero in outlook.at(place.id) if hero is not me]
    value = w.SETTLED * (place.id == me.location) + _bedside(outlook, others)
    powers = printed.when_closed if place.closed else printed.powers
    value += sum(appraise(outlook, me, each.do) for each in powers if each.when in ("turn_start", "turn_end")) / 2
    if place.closed:
        return value - w.CAN_CLOSE + w.CAN_CLOSE * 2 * place.suspect
    tries = [task_outlook(outlook, me, task) for task in printed.to_close] or [(1.0, 0.0)]
    can_close = max(chance - min(cost, w.CAN_CLOSE) / (3 * w.CAN_CLOSE) for chance, cost in tries)
    value += w.CAN_CLOSE * can_close * (1.0 if place.count else 1.6) - w.PER_CARD * place.count
    value += max(exploring(outlook, me, place), -w.EXPLORATION) + w.SUSPECT * place.suspect
    # With a character for each open location, the villain can be cornered wherever it turns up.
    cornering = outlook.view.goal.villains and len(outlook.open_places) <= len(outlook.living)
    return value - w.CROWD * len(others) + w.UNGUARDED * bool(cornering and not others)


def _can_heal(outlook: Outlook, hero: HeroView) -> bool:
    return any(outlook.reading(hero, card).heals and outlook.reading(hero, card).castable for card in hero.hand)


def _bedside(outlook: Outlook, others: list[HeroView]) -> float:
    """The wounded and the healers look for each other."""
    pairs = [pair for other in others for pair in ((outlook.me, other), (other, outlook.me))]
    needs = [outlook.life(hurt) for healer, hurt in pairs if len(hurt.discards) > 2 and _can_heal(outlook, healer)]
    return w.BEDSIDE * max((need for need in needs if need > HURT), default=0.0)


def destination(outlook: Outlook) -> Option:
    return max(outlook.prompt.options, key=lambda option: appeal(outlook, outlook.places[option["location"]]))


def follow(outlook: Outlook) -> Option:
    """A character left at a closed location guards nothing."""
    here = outlook.places[outlook.me.location or ""]
    return outlook.offered("follow" if here.closed else "stay")[0]


def _best_closing(outlook: Outlook) -> Option | None:
    options = outlook.offered("close")
    if not options:
        return None
    place = outlook.places[options[0]["location"]]
    tasks, at_stake = outlook.content.locations[place.id].to_close, closing(outlook, place)

    def gain(option: Option) -> float:
        chance, cost = task_outlook(outlook, outlook.me, tasks[option["task"]]) if tasks else (1.0, 0.0)
        return max(chance, option.odds or 0.0) * at_stake - cost

    best = max(options, key=gain)
    return best if gain(best) >= 0 else None


def close(outlook: Outlook) -> Option:
    return _best_closing(outlook) or outlook.offered("pass")[0]


def _best_play(outlook: Outlook, timings: tuple[str, ...], forgone: float = 0.0) -> Option | None:
    gains = {}
    for option in outlook.offered("play"):
        power = outlook.power(option)
        if power.when in timings:
            gains[option] = _play_value(outlook, power) - outlook.price_of(option) - forgone
    best = max(gains, key=lambda option: gains[option], default=None)
    return best if best and gains[best] > WORTH_DOING else None


def _play_value(outlook: Outlook, power: Power) -> float:
    if fx.Move in power.words and fx.Explore in power.words:
        here = outlook.places[outlook.me.location or ""]
        elsewhere = [exploring(outlook, outlook.me, place) for place in outlook.open_places if place is not here]
        return max(elsewhere, default=0.0) if here.closed else 0.0
    return appraise(outlook, outlook.me, power.do)


def _best_gift(outlook: Outlook) -> Option | None:
    def gain(option: Option) -> float:
        friend, card = outlook.view.heroes[option["seat"]], option["card"]
        if outlook.reserve(outlook.me) < 2 or not outlook.reading(friend, card).castable:
            return -1.0
        armed = outlook.reading(friend, card).attack and outlook.is_armed(friend)
        handier = (0.0 if armed else outlook.handiness(friend, card)) - outlook.handiness(outlook.me, card)
        return handier + (outlook.life(friend) - outlook.life(outlook.me)) / 2

    best = max(outlook.offered("give"), key=gain, default=None)
    return best if best and gain(best) > w.CARD else None


def _best_move(outlook: Outlook, here: PlaceView) -> Option | None:
    appeals = {option: appeal(outlook, outlook.places[option["location"]]) for option in outlook.offered("move")}
    best = max(appeals, key=lambda option: appeals[option], default=None)
    return best if best and appeals[best] > appeal(outlook, here) else None


def act(outlook: Outlook) -> Option:
    here = outlook.places[outlook.me.location or ""]
    repairs = [option for option in outlook.offered("repair") if wreck(outlook)]
    before = _best_play(outlook, ("anytime",)) or _best_gift(outlook) or next(iter(repairs), None)
    if choice := before or _best_move(outlook, here):
        return choice
    for explore in outlook.offered("explore"):
        value = exploring(outlook, outlook.me, here)
        # Someone has to face the deck in the end, so the turn is lost even when exploring looks poor.
        if instead := _best_play(outlook, ("first_exploration",), forgone=max(value, outlook.exploration)):
            return instead
        if value > 0 or _last_chance(outlook):
            return explore
    more = _best_play(outlook, ("explore_step",)) or _best_closing(outlook)
    return more or outlook.offered("forgo", "end")[0]


def _last_chance(outlook: Outlook) -> bool:
    """With little time left, or no friend and no better hand to wait for, only the risk of death holds her back."""
    me, living = outlook.me, len(outlook.living)
    as_ready_as_ever = living == 1 and len(me.hand) >= me.hand_size and outlook.can_fight_twice(me)
    return (outlook.view.blessings.left < 2 * living or as_ready_as_ever) and me.deck >= me.hand_size


def _is_outgunned(outlook: Outlook) -> bool:
    """Alone, she has let a turn go by for want of a second attack."""
    turn = outlook.view.turn
    return (
        len(outlook.living) == 1 and turn is not None and not turn.explored and not outlook.can_fight_twice(outlook.me)
    )


def reset(outlook: Outlook) -> list[Option]:
    """She discards what she must, and while she is healthy what clogs her hand, the more so if she is unarmed."""
    me, least = outlook.me, outlook.prompt.min
    ranked = sorted(outlook.prompt.options, key=lambda option: _keeping(outlook, option["card"]))
    armed = outlook.is_armed(me) and not _is_outgunned(outlook)
    fresh_card = w.EXPLORER + w.USEFUL * outlook.haste + (0.0 if armed else w.ONLY_ATTACK / 2)
    spare = min(outlook.reserve(me) - least - (me.hand_size if armed else 2), 2)
    idle = [each for each in ranked[least:] if outlook.handiness(me, each["card"]) + outlook.life(me) < fresh_card]
    return ranked[:least] + idle[: max(spare, 0)]


def _keeping(outlook: Outlook, card: str) -> tuple[float, float]:
    return outlook.handiness(outlook.me, card), outlook.reading(outlook.me, card).worth
