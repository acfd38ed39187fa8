"""The bot's tastes. The unit is about one card lost by a character in fair health."""

DEATH = 90.0
LIFE, CHEAPEST_LIFE, DEAREST_LIFE = 0.5, 0.2, 5.0
CARDS_LOST_PER_TURN, CUSHION = 0.8, 0.8
"""What a character expects to lose each turn, and the share of a hand that she wants to be able to lose at the end."""
BURIED, BANISHED, BANISHED_PRIZE = 0.15, 0.3, 2.5

ONLY_ATTACK, SPARE_ATTACK, EXPLORER, HEALER, USEFUL, JUNK = 1.6, 0.25, 0.45, 0.5, 0.25, 0.05
"""What it is worth to have such a card in hand rather than in the deck."""
REFILLED_SOON = 0.5
"""On her own turn a character's hand is about to be refilled."""

EXPLORATION, LEAST_HASTE, MOST_HASTE = 1.5, 0.85, 3.0
TURN = 2.2
CARD, UPGRADE = 0.7, 0.25
"""A card gained, and each point of worth by which it beats an ordinary one."""
PLUNDER, PLUNDER_SOUGHT = 0.4, 2.5
WRECK = 1.8
GLIMPSE = 0.3
VILLAIN, LAST_STAND, NARROWER_ESCAPE = 10.0, 25.0, 1.5
NUISANCE = 1.2
"""Failing a check that a card's power calls for."""
WORTH_A_CALL = 1.2
"""Friends are not bothered for less."""

MONSTER, MONSTER_PER_ADVENTURE = 10.0, 1.4
HOPE_OF_HELP = 2
"""What small plays usually add to a combat check, beside her own powers."""

NEW_SKILL, CARD_IN_HAND = 1.0, 12.0
"""For choosing a character, in points of combat: a point added to the party's best in a skill, and a card of hand."""

CAN_CLOSE, CROWD, UNGUARDED, SUSPECT, SETTLED, PER_CARD, BEDSIDE = 3.5, 0.7, 2.5, 1.6, 0.5, 0.08, 0.8
"""For choosing a location."""

LOSSES_BEFORE_REPLAYS = 3
