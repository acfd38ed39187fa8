"""Which weapons a pirate had best hold, and what is worth carrying."""

from collections.abc import Hashable

from msgspec import msgpack

from app.games.skull_tales.adventure.figure_view import CardView
from app.games.skull_tales.bot import weights
from app.games.skull_tales.bot.arms import Arm, card_arms, forecast, hitting
from app.games.skull_tales.bot.outlook import Outlook
from app.games.skull_tales.memo import remembered
from app.games.skull_tales.schema.sheets import CardSheet

Grip = tuple[CardView | None, CardView | None]
"""The strong hand, then the weak one."""

COMMON_AGILITY = 2
COMMON_PARRY = 2


def _punch(outlook: Outlook, arm: Arm) -> float:
    """The mean damage on a common enemy."""
    parry = (0, 0) if arm.reach else (COMMON_PARRY, hitting(outlook.me.stats["agi"]))
    _, mean = forecast(arm.dice, hitting(COMMON_AGILITY, arm.modifier), parry, arm.damage, 1)
    return (mean - arm.drawback) * (weights.ONE_SHOT if arm.once else 1)


def grip_worth(outlook: Outlook, grip: Grip) -> float:
    strong, weak = grip
    worn = [card for card in outlook.me.cards if outlook.content.cards[card.kind].worn]
    held = [card for card in (strong, None if weak is strong else weak) if card]
    arms = [arm for card in held + worn for arm in card_arms(outlook, card, weak_hand=card is not strong)]
    best, second, *_ = [*sorted((max(0, _punch(outlook, arm)) for arm in arms), reverse=True), 0, 0]
    parry = (outlook.me.stats["melee"] - 1) * any(not arm.reach for arm in arms)
    shields = sum(len(sheet.bonuses) for card in held if not (sheet := outlook.content.cards[card.kind]).weapon)
    return best + weights.SECOND_WEAPON * second + weights.PARRY * (parry + shields)


def _grips(outlook: Outlook) -> list[Grip]:
    me, cards = outlook.me, outlook.content.cards
    small = [None, *(card for card in me.cards if cards[card.kind].hands == 1)]
    lost = [injury for injury in me.injuries if injury.endswith("_hand")]
    if lost:
        return [(None, card) if lost[0].startswith(me.strong_hand) else (card, None) for card in small]
    large: list[Grip] = [(card, card) for card in me.cards if cards[card.kind].hands == 2]
    return large + [(strong, weak) for strong in small for weak in small if strong is not weak]


def is_burdened(outlook: Outlook) -> bool:
    """Its hands are full of an objective."""
    held = [outlook.content.cards[card.kind] for card in outlook.me.cards if card.id in outlook.me.hands.values()]
    return any(sheet.deck == "objective" for sheet in held)


def _kit_and_skill(outlook: Outlook) -> Hashable:
    me = outlook.me
    own = (me.type, me.stats, me.cards, me.hands, me.strong_hand, me.injuries)
    return outlook.content, outlook.chapter, msgpack.encode(own)


@remembered(by=_kit_and_skill)
def gain_from_changing(outlook: Outlook) -> float:
    """What the best grip would add to the present one."""
    me = outlook.me
    if is_burdened(outlook):
        return 0.0
    weak = next((card for hand, card in me.hands.items() if hand != me.strong_hand), "")
    present = grip_worth(outlook, (outlook.cards.get(me.hands.get(me.strong_hand, "")), outlook.cards.get(weak)))
    # An empty hand is never the better for it, and most grips have one.
    grips = _grips(outlook)
    pairs = any(all(grip) and grip[0] is not grip[1] for grip in grips)
    fullest = [grip for grip in grips if all(grip) or not pairs]
    return max((grip_worth(outlook, grip) for grip in fullest), default=present) - present


def keepsake_worth(sheet: CardSheet) -> tuple[bool, bool, int]:
    """Orders cards from the first to be left behind to the last."""
    return sheet.deck == "objective", sheet.deck == "legendary", sheet.price
