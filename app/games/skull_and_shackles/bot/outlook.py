"""How things stand, for one decision: each character's health and strength, the clock, and the price of a card."""

from functools import cached_property

from app.engine import Option, Prompt, Sight
from app.games.skull_and_shackles.bot import weights as w
from app.games.skull_and_shackles.bot.reading import INTO_THE_DECK, Reading, odds, read, readings, rough, skill_roll
from app.games.skull_and_shackles.content import Content
from app.games.skull_and_shackles.schema.cards import BASIC
from app.games.skull_and_shackles.schema.effects import Add, Easier
from app.games.skull_and_shackles.schema.powers import Power
from app.games.skull_and_shackles.schema.words import Condition, Filter, Roll, Ways
from app.games.skull_and_shackles.sheets import talents_of
from app.games.skull_and_shackles.sources import power_named
from app.games.skull_and_shackles.view import HeroView, PlaceView, View
from app.games.skull_and_shackles.worth import mean


class Outlook:
    def __init__(self, sight: Sight, prompt: Prompt, content: Content) -> None:
        self.view: View = sight.public
        self.prompt, self.content, self.seat = prompt, content, sight.seat
        self._readings: dict[int, dict[str, Reading]] = {}
        self._attacks: dict[int, Roll] = {}

    def offered(self, *verbs: str) -> list[Option]:
        return [option for option in self.prompt.options if option.verb in verbs]

    @cached_property
    def me(self) -> HeroView:
        return self.view.heroes[self.seat]

    @cached_property
    def living(self) -> list[HeroView]:
        return [hero for hero in self.view.heroes.values() if not hero.dead]

    @cached_property
    def places(self) -> dict[str, PlaceView]:
        return {place.id: place for place in self.view.locations}

    @cached_property
    def open_places(self) -> list[PlaceView]:
        return [place for place in self.view.locations if not place.closed]

    def at(self, location: str | None) -> list[HeroView]:
        return [hero for hero in self.living if hero.location == location]

    def is_active(self, hero: HeroView) -> bool:
        return self.view.turn is not None and self.view.turn.seat == hero.seat

    def reading(self, hero: HeroView, card: str) -> Reading:
        if hero.seat not in self._readings:
            self._readings[hero.seat] = readings(self.content, self.view.sheets[hero.seat])
        known = self._readings[hero.seat]
        if card not in known:
            known[card] = read(self.content, self.view.sheets[hero.seat], card)
        return known[card]

    def power(self, option: Option) -> Power:
        """A power that acts for someone else is still on its owner's card."""
        source, sheet = option["source"], self.view.sheets[self.seat]
        if source.startswith("character:"):
            sheet = next((each for each in self.view.sheets if source == f"character:{each.character}"), sheet)
        return power_named(self.content, sheet, source, option["power"])

    # The clock

    @cached_property
    def haste(self) -> float:
        """The explorations still needed for each turn left."""
        needed = sum(place.count * 0.65 + 2 for place in self.open_places)
        return min(max(needed / (self.view.blessings.left + 0.5), w.LEAST_HASTE), w.MOST_HASTE)

    @cached_property
    def exploration(self) -> float:
        return w.EXPLORATION * self.haste

    @cached_property
    def plunder(self) -> float:
        return w.PLUNDER_SOUGHT if any(each.kind == "plunder" for each in self.view.goal.progress) else w.PLUNDER

    # Health

    def reserve(self, hero: HeroView) -> int:
        """How many cards she can lose and still refill her hand."""
        return hero.deck + len(hero.hand) + len(hero.displayed) - hero.hand_size

    def life(self, hero: HeroView) -> float:
        """The price of one card of her reserve."""
        wanted = w.CUSHION * hero.hand_size + w.CARDS_LOST_PER_TURN * min(
            self.view.blessings.left / len(self.living), 9
        )
        scarcity: float = (wanted / max(self.reserve(hero), 0.5)) ** 1.3
        return min(max(w.LIFE * scarcity, w.CHEAPEST_LIFE), w.DEAREST_LIFE)

    def loss(self, hero: HeroView, cards: float) -> float:
        return cards * self.life(hero) + w.DEATH * (cards > self.reserve(hero) >= 0)

    # Strength

    def attack(self, hero: HeroView) -> Roll:
        """Her best combat roll with the hand that she has."""
        if hero.seat not in self._attacks:
            sheet = self.view.sheets[hero.seat]
            rolls = [skill_roll(self.content, sheet, skill) for skill in ("str", "melee")]
            rolls += filter(None, (self.reading(hero, card).attack for card in hero.hand))
            best = max(rolls, key=mean)
            self._attacks[hero.seat] = Roll(best.dice, best.plus + w.HOPE_OF_HELP + self._knack(hero))
        return self._attacks[hero.seat]

    def _knack(self, hero: HeroView) -> int:
        """The most that one of her own powers can add to her combat check, for a card of her hand."""
        best = 0.0
        for power in talents_of(self.content, self.view.sheets[hero.seat]).powers.values():
            condition, wanted = power.condition or Condition(), power.cost and power.cost.card
            if power.when != "modify_check" or power.who not in ("you", "local") or not isinstance(wanted, Filter):
                continue
            fits = not (condition.card or condition.traits or (condition.alone and len(self.at(hero.location)) > 1))
            if fits and len(hero.hand) > 1 and any(self.content.matches(card, wanted) for card in hero.hand):
                best = max(best, sum(rough(each.amount) for each in power.do if isinstance(each, Add | Easier)))
        return int(best)

    def is_armed(self, hero: HeroView) -> bool:
        return any(self.reading(hero, card).attack for card in hero.hand)

    def can_fight_twice(self, hero: HeroView) -> bool:
        arms = [self.content.cards[card].type for card in hero.hand if self.reading(hero, card).attack]
        return len(arms) > 1 or "weapon" in arms

    @cached_property
    def blessings(self) -> int:
        """How many characters could add a die to a check."""
        return sum(any(self.reading(hero, card).blesses for card in hero.hand) for hero in self.living)

    def best_way(self, hero: HeroView, ways: Ways, dice: int = 0) -> tuple[Roll, int]:
        """Her likeliest roll and its difficulty, with so many blessings."""
        sheet, tries = self.view.sheets[hero.seat], []
        for way in ways:
            for skill in way.skills:
                roll = self.attack(hero) if skill == "combat" else skill_roll(self.content, sheet, skill)
                blessed = Roll(roll.dice + roll.dice[:1] * dice, roll.plus)
                tries.append((blessed, round(rough(way.difficulty, self.view.adventure))))
        return max(tries, key=lambda each: (odds(*each), mean(each[0]) - each[1]))

    def chance(self, hero: HeroView, ways: Ways, dice: int = 0) -> float:
        return odds(*self.best_way(hero, ways, dice)) if ways else 0.5

    # Prices

    def handiness(self, hero: HeroView, card: str) -> float:
        """What it is worth to her to hold this card, rather than one still to be drawn."""
        reading = self.reading(hero, card)
        if reading.attack:
            rivals = [other for other in hero.hand if self.reading(hero, other).attack]
            best = max(rivals, key=lambda other: self.reading(hero, other).worth, default=card)
            return w.ONLY_ATTACK if rivals in ([], [card]) else w.SPARE_ATTACK * (1 + 2 * (card == best))
        if not reading.castable or not reading.worth:
            return w.JUNK
        if reading.heals:
            return w.HEALER
        return w.EXPLORER + 0.15 * reading.blesses if reading.explores else w.USEFUL

    def price(self, hero: HeroView, card: str, verb: str, *, played: bool = False) -> float:
        """Of doing this to a card of her hand; `played` for its own power, rather than to pay for something else."""
        if verb in ("", "reveal"):
            return 0.0
        reading = self.reading(hero, card)
        handiness = self.handiness(hero, card) * (w.REFILLED_SOON if self.is_active(hero) else 1)
        if verb == "display":
            # Unlike a recharged card, it is not replaced by a draw before her next turn is over.
            return handiness + w.USEFUL
        if verb in INTO_THE_DECK or (played and verb in reading.spared):
            return handiness
        surplus = self.is_active(hero) and len(hero.hand) > hero.hand_size
        lost = handiness + (0.0 if surplus else self.loss(hero, 1)) * (1 - reading.recharge_odds * played)
        if verb == "banish" or (played and not reading.castable):
            prized = BASIC not in self.content.cards[card].traits and reading.worth > 10
            return lost + (w.BANISHED_PRIZE if prized else w.BANISHED)
        return lost + w.BURIED * (verb == "bury")

    def price_of(self, option: Option) -> float:
        """Of a `play` option, with all that it pays."""
        power, total = self.power(option), 0.0
        payments = (
            (power.cost, option["verb"], option["paid"]),
            (power.extra.cost if power.extra else None, option["extra"], option["extra_paid"]),
        )
        for cost, verb, paid in payments:
            if cost is None or not verb:
                continue
            if cost.card == "this" and option["card"]:
                total += self.price(self.me, option["card"], verb, played=True)
            elif cost.card == "top_blessing":
                total += w.TURN
            elif cost.card == "top_of_deck":
                total += self.loss(self.me, 1) + w.DEATH * (not self.me.deck)
            elif cost.card == "that":
                total += w.CARD * (verb not in INTO_THE_DECK)
            total += sum(self.price(self.me, card, verb) for card in paid)
        return total + w.DEATH * self._overspends(option)

    def _overspends(self, option: Option) -> bool:
        """Cards staged on a check are still in the hand, so one more may be one too many."""
        check = self.view.check
        staged = [play for play in check.staged if play.seat == self.seat] if check and not check.faces else []
        verbs = [option["verb"], option["extra"]]
        if not any(verb in ("discard", "bury", "banish") for verb in verbs):
            return False
        verbs += [verb for play in staged for verb in (play.verb, play.extra)]
        lost = sum(verb in ("discard", "bury", "banish") for verb in verbs)
        return lost > 1 and lost > self.reserve(self.me) >= 0
