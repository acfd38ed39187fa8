"""One scene in which any skill or card can be tried, and a way to list all that it changed."""

from tests.games.rum_and_bones.position import CONTENT, DEVILS, HIT, WELLSPORT, position

FRIEND, FOE = {"hero": "friend"}, {"hero": "foe"}
FOE_OVERBOARD = {"foe.zone": None, "foe.coins": 0}
ANYWHERE = 4
"""One more than the longest range, and the furthest that `reach` looks."""


class Brawl:
    """`me` stands at the rail in e4, with a Slowed `friend` in e3 and a `foe` in f4, who have no reactions.

    All three have 4 damage and 4 coins, and `me` is active unless `foe_acts`.
    """

    def __init__(self, card, *, foe_acts=False):
        game = self.game = position(until="kraken")
        side = DEVILS if CONTENT.heroes[card].faction == "bone-devils" else WELLSPORT
        fields = {"damage": 4, "coins": 4}
        self.side, self.enemy = side, 1 - side
        helper = "sigrid" if CONTENT.heroes[card].role == "captain" else "isabeau"
        self.friend = game.hero(helper, "e3", side=side, conditions=["slow"], **fields)
        self.me = (game.hero if foe_acts else game.active_hero)(card, "e4", side=side, **fields)
        self.foe = (game.active_hero if foe_acts else game.hero)("isabeau", "f4", side=1 - side, **fields)

    def facts(self):
        facts = {}
        for name in ("me", "friend", "foe"):
            hero = getattr(self, name)
            for field in ("zone", "damage", "coins", "conditions", "boosts"):
                value = getattr(hero, field)
                facts[f"{name}.{field}"] = list(value) if isinstance(value, list) else value
        state = self.game.state
        facts["crew"], facts["enemy crew"] = self.game.crew_of(self.side), self.game.crew_of(self.enemy)
        facts["damage to objectives"] = sum(state.sides[self.enemy].objectives.values())
        facts["hand"] = len(state.sides[self.side].hands[0].cards)
        facts["creatures"] = {name: beast.zones for name, beast in state.creatures.items()}
        return facts

    def changes(self, play):
        """The facts that `play` leaves different."""
        before = self.facts()
        play()
        assert not self.game.dice.script
        return {name: value for name, value in self.facts().items() if value != before[name]}

    def pick(self, pick):
        return {name: getattr(self, value).id if name == "hero" else value for name, value in pick.items()}


def foe_fells_me(brawl):
    """With a blow of 3."""
    brawl.me.damage = CONTENT.heroes[brawl.me.card].hp - 2
    return lambda: brawl.game.attack(brawl.foe, "rapier", "e4", HIT, HIT, HIT)


def reach(card, power, /, **source):
    """The furthest that a skill or a card is offered, in steps along the rail from its hero in a4."""
    side = DEVILS if CONTENT.heroes[card].faction == "bone-devils" else WELLSPORT
    owner = side if getattr(power, "target", None) in ("friend", "own_crew", "own_ground") else 1 - side

    def is_offered(zone):
        game = position()
        user = game.active_hero(card, "a4", side=side, coins=8)
        other = game.hero("sigrid" if CONTENT.heroes[card].role == "captain" else "isabeau", zone, side=owner)
        game.crew(owner, zone, 1)
        # Something for friendly crew to attack.
        game.hero("kestrel", f"{zone[0]}3", side=1 - side)
        if "card" in source:
            game.deal(side, source["card"])
        return any(game.offered(user, **source, **pick) for pick in ({"zone": zone}, {"hero": other.id}))

    return max(steps for steps, column in enumerate("bcde", 1) if is_offered(f"{column}4"))
