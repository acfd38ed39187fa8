"""What the bot cares about, and how much. Gains and costs share one scale, on which an action is worth about 1.5.

The figures were fitted by self-play (see docs/balance/dead-men.md), so they only make sense together.
"""

# The search
BEAM = 10  # unfinished plans kept at each depth
TOKEN_IN_HAND = 1.3  # what an unspent token is expected to achieve, to rank those plans
TOKEN_PASSED = 1.8
PASSED_TO_FETCHER = 0.52  # more, when the next pirate has a treasure to fetch

# The pirate
FATIGUE = 0.25
FATIGUE_SQUARED = 0.018
OVERHEATED = 0.33
DEATH = 10.0
FINAL_DEATH = 200.0  # one that would lose the game
BLAST_DEATH = 0.081  # the chance, for each card, of dying in a room at fire 5
TRACK = 0.31
CUTLASS = 1.9
GROG_POINT = 0.27

# Holding an item
FREE_WALK = 3.1
FREE_REST = 2.5
FREE_ELIMINATE = 1.8
FIRE_REACH = 1.2
FIRE_AMOUNT = 0.86
STRENGTH = 7.4
BOOST_AFTER_WIN = 0.67

# Treasure
QUEST = 13.0  # the pull of a treasure close by; distance, its guard and a better placed friend all lessen it
APPROACH = 1.1
FRIEND_IS_CLOSER = 17.0
FETCHER_FATIGUE = 0.24  # in steps, when the treasures are shared out
FETCHER_WAIT = 0.17  # in steps, for each turn until his own
GUARD_BEATEN = 12.0
PICKED_UP = 1.8
HAUL = 1.9  # for each step of the way out
DELIVERED = 4.3
HOMEWARD = 5.9  # for each step towards the boats, once enough is delivered
HOMEWARD_EARLY = 2.3  # the same, while friends carry the last treasures

# Looking for a battle
BOOST_NEEDED = 0.77
GIVING_UP = 3.9
SKELETON_BEATEN = 1.6
SKELETON_HUNTED = 7.0  # one that must be defeated to win

# In battle
TRACK_KEPT = 1.9
RETREAT = 12.0
SKELETON_LEFT = 2.5

# Ways through the ship, in steps
HAUL_FIRE = 0.58
APPROACH_FIRE = 0.26
SWARM_IN_THE_WAY = 0.82
SKELETON_IN_THE_WAY = 1.4
GUARD_IN_THE_WAY = 5.5
BY_THE_BOATS = 4.1  # leaving by one exit to come back by the other

# The work that is left, in treasures
STILL_IN_THE_BAG = 0.31  # more for each that is not aboard yet
WORK_TO_LEAVE = 0.33

# Fire
EXPLOSION = 2.5
EXPLOSION_SCARCITY = 0.54  # exponent: how its price grows as fewer can be afforded
EXPLOSION_HORIZON = 0.98  # exponent: how it grows with the work left
KEG = 1.9  # this and the next two are multiples of an explosion
ROOM_LOST = 0.33
CHAIN_REACTION = 1.8
SECOND_RISE = 0.59  # what is left of a risk that needs two rises instead of one
FIRE_DECAY = 0.31  # and again for each further rise
DECK_READING = 0.58  # how far the discards are trusted to tell which rooms rise next
TREASURE_LOST = 3.2
LAST_TREASURE_LOST = 13.0
ROUTE_LOST = 2.4
GANGWAY_LOST = 12.0  # the only exit
FRIEND_IN_BLAST = 3.6
FIRE_ON_ROUTE = 0.11  # for each level, and each treasure that will pass
FIRE_AT_CROSSROADS = 0.23  # for each level, in a room with many doors near the boats

# Deckhands
DECKHAND = 0.73
DECKHAND_SCARCITY = 1.1  # exponents, as for explosions
DECKHAND_HORIZON = 0.46
DECKHAND_TRAPDOORS = 0.48
ON_TRAPDOOR = 0.31  # this and the next two are shares of a deckhand
SPREADS = 1.3  # for each neighbour that his trapdoor could send another to
REFILLS = 0.3  # less, when the next Spread would put him back
SWARM_ON_ROUTE = 1.2
CROWD_ON_ROUTE = 0.23
CROWD_ON_TREASURE = 0.31

# Where to stand with nothing to fetch
PATROL = 0.52
PATROL_DECAY = 0.71  # for each step away from the work
PATROL_DECKHANDS = 0.51
FRIEND_ON_PATROL = 0.29  # the share of a room's work that is left to a friend in it or next to it

# Placing a tile
PLACE_HAUL = 0.71
PLACE_GUARD_HAUL = 2.3
PLACE_FUTURE_HAUL = 1.1
PLACE_OPENINGS = 6.5
PLACE_DEAD_END = 110.0
PLACE_JOINS = 0.84
PLACE_SHORTCUT = 0.45
PLACE_TRAPDOOR_JOINS = 0.92
PLACE_BY_TRAPDOOR = 0.97
PLACE_HOT_NEIGHBOURS = 0.12
PLACE_FIRE_FAR_OUT = -0.031
PLACE_NEAR_PIRATE = 0.052
PLACE_FIRE_NEAR_PIRATE = 0.11
PLACE_DINGHY = 7.7
