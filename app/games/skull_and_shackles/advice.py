"""Which feat and which role to propose to a character. The bot takes what is proposed."""

from msgspec.structs import replace

from app.games.skull_and_shackles.content import Content
from app.games.skull_and_shackles.feats import power_rows
from app.games.skull_and_shackles.schema import effects as fx
from app.games.skull_and_shackles.schema.cards import FeatKind
from app.games.skull_and_shackles.schema.powers import Power
from app.games.skull_and_shackles.schema.words import SKILLS, Condition, Filter
from app.games.skull_and_shackles.sheets import Sheet, boxes, card_list, printed, skill_of, talents_of
from app.games.skull_and_shackles.worth import mean, plain_roll

FIGHTING_SKILLS = ("melee", "ranged", "arcane", "divine")
SMALL_HAND, CARD_FOR_A_SMALL_HAND, CARD_FOR_A_BIG_HAND = 5, 3.0, 0.6
IN_POINTS: dict[type[fx.Word], float] = {
    fx.Explore: 5.0,
    fx.ExploreAgain: 5.0,
    fx.Succeed: 4.0,
    fx.Defeat: 4.0,
    fx.Draw: 2.0,
    fx.Instead: 1.0,
    fx.Reroll: 2.0,
}
"""What a word is worth, in points added to a check."""
OTHER_WORD, ANY_BOX = 0.4, 0.3
FOR_A_CARD, AGAINST_SOME_CARDS, ON_SOME_CHECKS = 0.7, 0.25, 0.4
"""How much of its worth a power keeps with such a cost or condition."""
CARDS_TO_COUNT_ON = 3
FEATS_AFTER_A_ROLE = 3


def free_rows(content: Content, sheet: Sheet, kind: FeatKind) -> list[str]:
    """The rows with a box left, the most appealing first."""
    ticked = sheet.ticked(kind)
    free = [row for row, count in boxes(content, sheet, kind).items() if ticked.get(row, 0) < count]
    return sorted(free, key=lambda row: -_appeal(content, sheet, kind, row))


def roles_for(content: Content, sheet: Sheet) -> list[str]:
    """Hers, by what their best boxes would do with the deck that she has."""

    def promise(role: str) -> float:
        future, total = replace(sheet, role=role, power_feats=dict(sheet.power_feats)), 0.0
        for _ in range(FEATS_AFTER_A_ROLE):
            for row in free_rows(content, future, "power")[:1]:
                total += _appeal(content, future, "power", row)
                future.power_feats[row] = future.power_feats.get(row, 0) + 1
        return total

    hers = [name for name, role in content.roles.items() if role.character == sheet.character]
    return sorted(hers, key=lambda role: -promise(role))


def _appeal(content: Content, sheet: Sheet, kind: FeatKind, row: str) -> float:
    """The ability that she fights with, the power that gains most, and more of what she plays most."""
    if kind == "skill":
        derived = printed(content, sheet).derived.items()
        fighting = [each.plus for name, each in derived if name in FIGHTING_SKILLS and each.base == row]
        return skill_of(content, sheet, row)[0] + 3 * max(fighting, default=0)
    if kind == "card":
        return card_list(content, sheet)[row] + 2 * (row == "blessing") - 2 * sheet.card_feats.get(row, 0)
    assert sheet.character is not None
    ticked, before = sheet.power_feats.get(row, 0), talents_of(content, sheet)
    feat = power_rows(content, sheet.character, sheet.role)[row][ticked]
    if feat.hand_size:
        return CARD_FOR_A_SMALL_HAND if before.hand_size < SMALL_HAND else CARD_FOR_A_BIG_HAND
    after = talents_of(content, replace(sheet, power_feats=sheet.power_feats | {row: ticked + 1}))
    gain = ANY_BOX * bool(feat.patches)
    for name in dict.fromkeys(patch.power for patch in feat.patches):
        old, new = (_might(content, sheet, each.powers[name]) if name in each.powers else 0 for each in (before, after))
        gain += new - old
    return gain


def _might(content: Content, sheet: Sheet, power: Power) -> float:
    """What a power does, in points, times how often she can expect to use it."""
    points = sum(
        mean(plain_roll(content, sheet, word.amount))
        if isinstance(word, fx.Add | fx.Easier)
        else IN_POINTS.get(type(word), OTHER_WORD)
        for word in fx.walk(power.do)
        if not fx.branches(word)
    )
    condition, paid = power.condition or Condition(), power.cost and power.cost.card
    if isinstance(paid, Filter):
        points *= FOR_A_CARD * _supply(content, sheet, paid)
    for wanted in filter(None, (condition.set_by, condition.you_played)):
        points *= _supply(content, sheet, wanted)
    if condition.traits:
        of_a_skill = any(trait in SKILLS for trait in condition.traits)
        points *= ON_SOME_CHECKS if of_a_skill else _supply(content, sheet, Filter(traits=condition.traits))
    if condition.card:
        her_own = power.when in ("would_move", "moved", "after_play")
        points *= _supply(content, sheet, condition.card) if her_own else AGAINST_SOME_CARDS
    narrow = (
        condition.combat is False or condition.purpose or condition.any_of or condition.unless or condition.die_at_least
    )
    return points * (ON_SOME_CHECKS if narrow or power.when == "after_roll" else 1)


def _supply(content: Content, sheet: Sheet, wanted: Filter) -> float:
    """How far she can count on holding such a card, from 0 to 1."""
    return min(sum(content.matches(card, wanted) for card in sheet.deck) / CARDS_TO_COUNT_ON, 1.0)
