"""Building a dice pool: a card is spent when what it adds to the odds is worth its price."""

from app.engine import Option
from app.games.skull_and_shackles.bot import weights as w
from app.games.skull_and_shackles.bot.appraisal import appraise, danger, stake, wounds
from app.games.skull_and_shackles.bot.outlook import Outlook
from app.games.skull_and_shackles.bot.reading import odds, rough
from app.games.skull_and_shackles.schema import effects as fx
from app.games.skull_and_shackles.schema.words import Roll
from app.games.skull_and_shackles.state import Check
from app.games.skull_and_shackles.worth import mean

LONG_ODDS, HOPE_PER_POINT = 0.25, 0.025
"""At long odds one card shows little of its worth, since it takes several to pass: each point added counts too."""


def _points(outlook: Outlook, check: Check, option: Option) -> float:
    """About how much a play adds to the result."""
    power = outlook.power(option)
    die = next((die.sides for die in check.pool.dice if die.source.startswith("skill:")), 6)
    points = 0.0
    for effect in power.do + (power.extra.do if power.extra and option["extra"] else ()):
        match effect:
            case fx.Add() | fx.Easier():
                points += rough(effect.amount)
            case fx.ReplaceDie() if isinstance(effect.die, int):
                points += (effect.die - die) / 2
            case fx.AddDice():
                points += effect.count * (die + 1) / 2
            case fx.UseSkill() | fx.UseDice() if option["card"] and check.pool.combat:
                attack = outlook.reading(outlook.me, option["card"]).attack
                points += mean(attack) - (die + 1) / 2 - check.pool.modifier if attack else 0
    return points


def _roll(check: Check, points: float = 0.0) -> Roll:
    return Roll(tuple(die.sides for die in check.pool.dice), check.pool.modifier + round(points))


def _as_good_as(check: Check, chance: float) -> int:
    """The flat bonus that would give these odds, for a play that changes the skill or the difficulty."""
    difficulty = check.pool.difficulty
    return next((points for points in range(difficulty) if odds(_roll(check, points), difficulty) >= chance - 1e-9), 0)


def _is_a_fight(outlook: Outlook, check: Check) -> bool:
    return check.purpose == "defeat" and "monster" in outlook.content.cards[check.against or ""].kinds


def _wounds(outlook: Outlook, check: Check, points: float = 0.0) -> float:
    """The damage to be feared from a monster, if the result were so much higher."""
    if check.pool.sure or not _is_a_fight(outlook, check):
        return 0.0
    return wounds(outlook, outlook.view.heroes[check.seat], _roll(check, points), check.pool.difficulty)


def _lost_anyway(outlook: Outlook, check: Check) -> float:
    """The chance that damage takes her whole hand, in which case what she spent cost her nothing."""
    if check.seat != outlook.seat or not _is_a_fight(outlook, check):
        return 0.0
    return 1 - odds(_roll(check), check.pool.difficulty - len(outlook.me.hand) + 1)


def _best_play(outlook: Outlook, check: Check, at_stake: float) -> Option | None:
    """The skill is settled first, since the other plays depend on it."""
    if not (plays := outlook.offered("play")):
        return None
    now, feared, gains = check.pool.odds, _wounds(outlook, check), {}
    dearness = 1 - _lost_anyway(outlook, check)
    long_shot = now < LONG_ODDS and at_stake > w.VILLAIN / 2
    for option in plays:
        power, after = outlook.power(option), option.odds or 0.0
        if after < now:
            continue
        points = max(_points(outlook, check, option), _as_good_as(check, after) if feared else 0)
        gain = at_stake * max(after - now, HOPE_PER_POINT * points * long_shot)
        gain += feared - (0.0 if after == 1 else _wounds(outlook, check, max(points, 0)))
        gain += appraise(outlook, outlook.me, power.do) - outlook.price_of(option) * dearness
        # What costs nothing may still bring a trait that another power wants.
        sets_skill = power.when == "set_skill"
        if gain > 0 or (gain == 0 and now < 1 and (points > 0 or not sets_skill)):
            gains[option] = (sets_skill, gain, points)
    return max(gains, key=lambda option: gains[option], default=None)


def roll(outlook: Outlook) -> Option:
    check = outlook.view.check
    assert check is not None
    at_stake = stake(outlook, check)
    if play := _best_play(outlook, check, at_stake):
        return play
    at_risk = at_stake * (1 - check.pool.odds) + _wounds(outlook, check)
    calls = outlook.offered("call") if at_risk > w.WORTH_A_CALL else []
    return (calls or outlook.offered("roll"))[0]


def aid(outlook: Outlook) -> Option:
    check = outlook.view.check
    assert check is not None
    return _best_play(outlook, check, stake(outlook, check)) or outlook.offered("pass")[0]


def who_rolls(outlook: Outlook) -> Option:
    card = outlook.content.cards[outlook.prompt.params["card"]]
    ways = (card.check, *card.then)[outlook.prompt.params["number"] - 1]

    def merit(option: Option) -> float:
        hero = outlook.view.heroes[option.params.get("seat", outlook.seat)]
        return w.VILLAIN * outlook.chance(hero, ways, dice=1) - danger(outlook, hero, ways, dice=1)

    return max(outlook.prompt.options, key=merit)
