"""A rough value of a card to a character, for the decks proposed, the picks suggested and the bot."""

from app.games.skull_and_shackles.content import Content
from app.games.skull_and_shackles.schema import effects as fx
from app.games.skull_and_shackles.schema.cards import BASIC
from app.games.skull_and_shackles.schema.words import Amount, Condition, Formula, Roll, roll_of
from app.games.skull_and_shackles.sheets import Feats, lineage, printed, skill_of, talents_of

ORDINARY = 10.0
PER_DECK, NOT_BASIC, LOOT, SUGGESTED = 1.0, 1.0, 3.0, 0.5
HEALS, EXPLORES, CANNOT_CAST, USED_UP = 6.0, 2.0, -20.0, -2.0
FAIR_COMBAT = 9.0
"""The mean result at which a weapon or an attack spell is an ordinary card."""


def worth(content: Content, sheet: Feats, card: str) -> float:
    key = ("worth", talents_of(content, sheet), *sheet.skill_feats.items(), card)
    value: float | None = content.memo.get(key)
    if value is None:
        value = content.memo[key] = _worth(content, sheet, card)
    return value


def _worth(content: Content, sheet: Feats, name: str) -> float:
    card, powers = content.cards[name], content.powers_of(name)
    if not card.is_boon:
        return 0.0
    value = ORDINARY + PER_DECK * card.deck + LOOT * card.loot + NOT_BASIC * (BASIC not in card.traits)
    value += SUGGESTED * (name in printed(content, sheet).suggested)
    value += EXPLORES * any(fx.Explore in power.words for power in powers)
    value += HEALS * ("healing" in card.traits) * (1 if card.recharge else 0.5)
    if attack := attack_with(content, sheet, name):
        extras = [each for power in powers if power.extra for each in power.extra.do if isinstance(each, fx.Add)]
        edge = mean(attack) + sum(mean(plain_roll(content, sheet, each.amount)) for each in extras) / 3 - FAIR_COMBAT
        value += edge if card.type in ("weapon", "spell") else max(edge / 2, 0)
    if all(power.cost and power.cost.by == ("banish",) for power in powers) and not _recovers(content, sheet, name):
        value += USED_UP
    return value + CANNOT_CAST * (card.type == "spell" and not can_cast(content, sheet, name))


def mean(roll: Roll) -> float:
    return sum(sides + 1 for sides in roll.dice) / 2 + roll.plus


def plain_roll(content: Content, sheet: Feats, amount: Amount) -> Roll:
    """An amount, less whatever depends on the position."""
    if not isinstance(amount, Formula):
        return roll_of(amount)
    base = roll_of(amount.base)
    return Roll(base.dice + ((skill_of(content, sheet, amount.die)[0],) if amount.die else ()), base.plus)


def _gains(content: Content, sheet: Feats, card: str) -> list[fx.GainSkill]:
    """The skills that her powers give her for this card, going by the cards that their conditions name."""
    gains = []
    for power in talents_of(content, sheet).powers.values():
        parts = (power.condition, *(power.condition.any_of or ())) if power.condition else ()
        named = [wanted for part in parts for wanted in (part.card, part.you_played) if wanted]
        if not parts or any(content.matches(card, wanted) for wanted in named):
            gains += [effect for effect in power.do if isinstance(effect, fx.GainSkill)]
    return gains


def _recovers(content: Content, sheet: Feats, card: str) -> bool:
    conditions = (power.condition for power in talents_of(content, sheet).powers.values() if fx.Instead in power.words)
    return any(
        each and each.card and "banish" in (each.verb or ()) and content.matches(card, each.card) for each in conditions
    )


def attack_with(content: Content, sheet: Feats, card: str) -> Roll | None:
    """Her best roll when this card sets an ordinary combat check, with the skill's die first. None if it cannot."""
    rolls: list[Roll] = []
    for power in content.powers_of(card):
        condition = power.condition or Condition()
        if power.when != "set_skill" or power.mode != "play" or condition.card or condition.combat is False:
            continue
        for effect in power.do:
            if isinstance(effect, fx.UseDice):
                rolls.append(roll_of(effect.amount))
            elif isinstance(effect, fx.UseSkill):
                more = plain_roll(content, sheet, effect.plus)
                forms = [(skill, 0) for skill in effect.skills]
                forms += [
                    (gain.base, gain.plus) for gain in _gains(content, sheet, card) if gain.skill in effect.skills
                ]
                for skill, bonus in forms:
                    die, plus = skill_of(content, sheet, skill)
                    rolls.append(Roll((die, *more.dice), plus + bonus + more.plus))
    if not rolls:
        return None
    best = max(rolls, key=mean)
    return Roll(best.dice, best.plus + _steady_bonus(content, sheet, card))


def _steady_bonus(content: Content, sheet: Feats, card: str) -> int:
    """What her powers add to every check with this card's traits, less its penalty for the unproficient."""
    talents, bonus = talents_of(content, sheet), 0.0
    for power in talents.powers.values():
        if power.mode == "must" and power.condition and set(power.condition.traits or ()) & content.cards[card].labels:
            bonus += sum(mean(plain_roll(content, sheet, each.amount)) for each in power.do if isinstance(each, fx.Add))
    for power in content.powers_of(card):
        needs = power.condition.unless.proficient if power.condition and power.condition.unless else None
        if needs and needs not in talents.proficiencies:
            bonus -= sum(
                mean(plain_roll(content, sheet, each.amount)) for each in power.do if isinstance(each, fx.Harder)
            )
    return round(bonus)


def can_cast(content: Content, sheet: Feats, card: str) -> bool:
    recharge = content.cards[card].recharge
    gained = {gain.skill for gain in _gains(content, sheet, card)}
    return recharge is None or any(skill in gained or lineage(content, sheet, skill) for skill in recharge.skills)
