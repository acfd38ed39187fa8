"""Rules text, generated from the effects so that the two cannot drift apart. Its phrases are `text.*` templates."""

from collections.abc import Iterable
from itertools import pairwise
from typing import Any

from app.engine import Wording
from app.engine.phrasing import capitalised, sentences, signed
from app.games.skull_tales.content import Content
from app.games.skull_tales.schema import effects as do
from app.games.skull_tales.schema.sheets import (
    CardSheet,
    EnemySheet,
    EnemySkill,
    EventCard,
    Gifts,
    Line,
    Order,
    Skill,
    Spell,
    Weapon,
)
from app.games.skull_tales.voyage.text import SeaScribe


class Scribe:
    """Words content in one language."""

    def __init__(self, content: Content, wording: Wording) -> None:
        self.content = content
        self.wording = wording

    def say(self, key: str, /, **params: Any) -> str:
        return self.wording.say(f"text.{key}", **params)

    def either(self, parts: Iterable[str]) -> str:
        return self.wording.either(parts)

    # Effects

    def effects(self, effects: do.Effects, you: str = "you") -> str:
        """`you` says how to call the figure that the effects mean by it: `you`, `it` or `that`."""
        if not effects:
            return self.say("nothing")
        text = self._effect(effects[0], you, again=False)
        for before, effect in pairwise(effects):
            branches = isinstance(before, do.Test | do.Choice)
            again = isinstance(effect, do.Personal) and isinstance(before, do.Personal) and effect.who == before.who
            link = "after_branches" if branches else "and" if again else "then"
            text = self.say(link, first=text, next=self._effect(effect, you, again=link == "and"))
        return text

    def _effect(self, effect: do.AnyEffect, you: str, *, again: bool) -> str:
        match effect:
            case do.Flag():
                return self.say("flag" if effect.amount > 0 else "flag.back", amount=abs(effect.amount))
            case do.Compass():
                return self.say("compass" if effect.amount > 0 else "compass.back", amount=abs(effect.amount))
            case do.Shuffle():
                return self.say("shuffle")
        assert isinstance(effect, do.Personal), "only a chapter has story effects, and its text is written"
        whom = you if effect.who == "you" else effect.who
        picked = effect.who.startswith(("each_", "one_", "most_"))
        inner = you if effect.who == "you" else "that_character" if picked else "that"
        key, params = self._phrase(effect, inner)
        if isinstance(effect, do.Each):
            return self.say("each", who=self.say(f"who.{whom}"), **params)
        predicate = self.say(f"{key}.{'you' if whom == 'you' else 'other'}", **params)
        return predicate if again else f"{self.say(f'who.{whom}')} {predicate}"

    def _phrase(self, effect: do.Personal, you: str) -> tuple[str, dict[str, Any]]:
        language = self.wording.language
        match effect:
            case do.Damage():
                return "damage", {"amount": effect.amount}
            case do.Heal():
                return "heal", {"amount": effect.amount}
            case do.Inflict():
                hard = effect.state == "stunned" and effect.difficulty != do.Inflict(state="stunned").difficulty
                return f"inflict.{'hard_stun' if hard else effect.state}", {"difficulty": effect.difficulty}
            case do.Cure():
                return "cure", {"state": effect.state}
            case do.Gain():
                amount = self.wording.say(f"amount.{effect.what}", amount=abs(effect.amount))
                return "gain" if effect.amount > 0 else "lose", {"amount": amount}
            case do.Draw(card=str(card)):
                return "take", {"card": self.content.cards[card].name[language]}
            case do.Draw():
                return "draw", {"deck": effect.deck}
            case do.Discard():
                return "discard", {"deck": effect.deck}
            case do.Boost():
                return "boost", {
                    "gifts": self.wording.join(self._standing(effect.bonuses, effect.knacks)),
                    "until": effect.until,
                }
            case do.Load():
                return "load" if effect.loaded else "unload", {}
            case do.Shift():
                return "shift", {"squares": effect.squares}
            case do.Peek():
                return "peek", {"count": effect.count, "pile": effect.pile}
            case do.Ambush():
                enemy = f" ({self.content.enemies[effect.enemy].name[language]})" if effect.enemy else ""
                return "ambush", {"enemy": enemy, "count": effect.count, "attack": effect.attack}
            case do.Summon():
                return "summon", {"ally": self.content.allies[effect.ally].name[language]}
            case do.Test():
                return "test", self._test(effect, you)
            case do.Choice():
                branches = [self.branch(branch, you) for branch in effect.between]
                return "choice", {"first": self.say("semicolon").join(branches[:-1]), "last": branches[-1]}
            case do.Each():
                return "each", {"effects": self.effects(effect.effects, you)}
        return type(effect).__name__.lower(), {}

    def _test(self, test: do.Test, you: str) -> dict[str, Any]:
        passed = "per_success" if test.per_success else "passed"
        outcomes = [
            self.say(key, effects=self.effects(then, you))
            for key, then in ((passed, test.passed), ("failed", test.failed))
            if then
        ]
        return {
            "trait": test.trait,
            "difficulty": test.difficulty,
            "needed": test.needed,
            "outcomes": self.say("semicolon").join(outcomes),
        }

    def branch(self, branch: do.Branch, you: str = "you") -> str:
        return branch.label[self.wording.language] if branch.label else self.effects(branch.effects, you)

    def branch_label(self, branch: do.Branch) -> str:
        text = self.branch(branch)
        return capitalised(text)

    # Standing gifts

    def _bonus(self, bonus: do.Bonus) -> str:
        occasions = self.wording.join([self.say(f"on.{occasion}") for occasion in bonus.on]) or self.say("on.all")
        known = f"text.bonus.{bonus.add}" in self.wording.templates
        text = self.say(
            f"bonus.{bonus.add if known else 'stat'}",
            signed=signed(bonus.amount),
            amount=abs(bonus.amount),
            stat=bonus.add,
            on=occasions,
        )
        if bonus.arms:
            text = self.say(
                "with_arms", bonus=text, arms=self.either(self.say(f"arm.{family}") for family in bonus.arms)
            )
        return self.say(f"only.{bonus.only}", bonus=text) if bonus.only else text

    def _standing(self, bonuses: Iterable[do.Bonus], knacks: Iterable[do.Knack]) -> list[str]:
        return [*map(self._bonus, bonuses), *(self.say(f"knack.{knack}") for knack in knacks)]

    def _terms(self, aim: do.Aim | None, reach: int) -> list[str]:
        return [self.say(f"aim.{aim}.{'near' if reach == 1 else 'far'}", range=reach)] if aim else []

    def _power(self, power: do.Power) -> str:
        if power.when == "draw":
            return self.say("when.draw", effects=self.effects(power.effects))
        terms = [self.wording.say("amount.ap", amount=power.cost)] * (power.when == "use")
        terms += [self.wording.say("amount.destiny", amount=1)] * power.destiny
        terms += [self.say(f"limit.{power.limit}")] if power.limit else []
        terms += [self.say(f"needs.{power.needs}")] if power.needs else []
        terms += self._terms(power.aim, power.range)
        head = self.say(f"when.{power.when}") + (f" ({', '.join(terms)})" if terms else "")
        return self.say("colon", head=head, body=self.effects(power.effects))

    def _gifts(self, gifts: Gifts) -> list[str]:
        at_sea = SeaScribe(self.content, self.wording).gifts(gifts.at_sea)
        return [*self._standing(gifts.bonuses, gifts.knacks), *map(self._power, gifts.powers), *at_sea]

    # Whole cards

    def _weapon(self, weapon: Weapon) -> list[str | None]:
        ranged = "thrown" if weapon.thrown else "ranged"
        return [
            self.say("weapon.melee", amount=weapon.melee) if weapon.melee else None,
            self.say(f"weapon.{ranged}", amount=weapon.ranged, range=weapon.range) if weapon.ranged else None,
            self.say("weapon.blast") if weapon.blast else None,
            self.say("weapon.shots", shots=weapon.shots) if weapon.shots else None,
            self.say(f"weapon.{weapon.critical}", effects=self.effects(weapon.on_critical))
            if weapon.critical
            else None,
        ]

    def card(self, card: CardSheet) -> str:
        worth = [
            self.wording.say(f"amount.{what}", amount=amount)
            for what, amount in (("coins", card.coins), ("prestige", card.prestige))
            if amount
        ]
        owner = self.content.pirates[card.exclusive].name[self.wording.language] if card.exclusive else None
        return sentences(
            self.say("objective") if card.deck == "objective" else None,
            *(self._weapon(card.weapon) if card.weapon else ()),
            *self._gifts(card),
            self.say(f"skips.{card.skips}") if card.skips else None,
            self.say("consumed") if card.consumed else None,
            self.say("worth", worth=self.wording.join(worth)) if worth else None,
            self.say("exclusive", pirate=owner) if owner else None,
        )

    def skill(self, skill: Skill) -> str:
        magic = self.say("magic", school=skill.school, level=skill.magic) if skill.magic else None
        return sentences(*self._gifts(skill), magic)

    def gifts(self, gifts: Gifts) -> str:
        return sentences(*self._gifts(gifts))

    def spell(self, spell: Spell) -> str:
        body = self.effects(spell.effects) if spell.effects else None
        terms = self._terms(spell.aim, spell.range)
        return sentences(
            self.say("any_time") if spell.any_time else None,
            self.say("colon", head=terms[0], body=body) if terms else body,
            self.say("totem.shared" if spell.shared else "totem") if spell.totem else None,
            *self._gifts(spell),
        )

    def scope(self, card: EventCard) -> str:
        """Whom an Event concerns, if not everyone."""
        tiles = [self.say(f"in.{setting}") for setting in card.tiles]
        return sentences(
            self.say("among.tiles", tiles=self.either(tiles)) if tiles else None,
            self.say(f"among.{card.needs}") if card.needs else None,
        )

    def event(self, card: EventCard) -> str:
        return f"{self.scope(card)} {sentences(self.effects(card.effects))}".strip()

    # Enemies

    def _thing(self, thing: str) -> str:
        named = self.content.cards.get(thing) or self.content.skills.get(thing) or self.content.spells.get(thing)
        if f"text.ignore.{thing}" in self.wording.templates or named is None:
            return self.say(f"ignore.{thing}")
        return named.name[self.wording.language]

    def enemy_skill(self, skill: EnemySkill) -> str:
        what = self.wording.join([self._thing(thing) for thing in skill.what])
        return self.say(f"enemy_skill.{skill.skill}", amount=skill.amount, what=what)

    def enemy_notes(self, sheet: EnemySheet) -> list[str]:
        attacks = (("melee", sheet.melee), ("ranged", sheet.ranged))
        return [
            sentences(self.say(f"on_hit.{mode}", effects=self.effects(attack.on_hit, "it")))
            for mode, attack in attacks
            if attack and attack.on_hit
        ]

    def _order(self, order: Order, places: dict[str, str]) -> str:
        if order == Order():
            return self.say("order.assault")
        if order.to:
            goal = places.get(order.to) or self.say(
                f"order.to.{order.to if order.to in ('edge', 'water') else 'place'}"
            )
            text = self.say("order.seek", goal=goal, move=order.move)
        else:
            quarry = order.target or ("shootable" if order.attack == "ranged" else "nearest")
            text = self.say(
                f"order.{'still' if order.move == 'none' else 'moving'}.{order.attack}", quarry=quarry, move=order.move
            )
        rider = "order.arrived" if order.attack == "none" or order.to else "order.rider"
        return self.say(rider, order=text, effects=self.effects(order.rider, "it")) if order.rider else text

    def line(self, line: Line, places: dict[str, str] | None = None) -> str:
        first, *others = (self._order(order, places or {}) for order in line.orders)
        return sentences(first, *(self.say("order.otherwise", order=order) for order in others))
