"""When a power applies: the window that heads its paragraph, and the conditions that the window leaves unsaid."""

from dataclasses import replace
from typing import Any

from msgspec import structs

from app.games.skull_and_shackles.schema.effects import ANY_CARD
from app.games.skull_and_shackles.schema.powers import Power
from app.games.skull_and_shackles.schema.words import Condition, Filter, Formula
from app.games.skull_and_shackles.text.grammar import Mood, Voice
from app.games.skull_and_shackles.text.nouns import Nouns, head_of

ALWAYS = Condition()
CHECK_WINDOWS = ("set_skill", "modify_check", "after_roll", "check_passed", "check_failed")
SETTINGS = ("own_turn", "during", "at", "open", "summoned", "adventure_at_least")
"""Conditions worded as a time or a place, which come before those worded with "if"."""
OF_THE_CHECK = ("combat", "traits", "purpose")


def without(condition: Condition, *parts: str) -> Condition:
    return structs.replace(condition, **dict.fromkeys(parts))


def _only(condition: Condition, *parts: str) -> bool:
    return all(name in parts for name, _ in condition.parts)


class Clauses(Nouns):
    def window(self, power: Power, voice: Voice) -> tuple[str, Condition]:
        """The heading, which may be empty, and what is left of the power's condition."""
        condition = power.condition or ALWAYS
        if voice.bearer == "bane" and self.knows(f"own.{power.when}"):
            return self.say(f"own.{power.when}"), without(condition, "purpose")
        if voice.bearer == "location" and power.who == "you" and self.knows(f"here.{power.when}"):
            return self.say(f"here.{power.when}"), condition
        if voice.bearer == "boon" and power.mode == "must" and power.when not in ("check_passed", "check_failed"):
            return self._footnote(power, condition)
        if power.when in CHECK_WINDOWS:
            return self._check_window(power, condition)
        if power.when == "always":
            return self._standing(condition)
        if power.when == "damage":
            return self._damage_window(power, condition)
        return self._event_window(power, condition)

    def _footnote(self, power: Power, condition: Condition) -> tuple[str, Condition]:
        """A boon's mandatory paragraph is about the play that was just made."""
        heading = self.say("after_playing") if power.when == "after_play" else ""
        return heading, without(condition, "combat", "verb")

    def _checks(self, condition: Condition, about: str, who: str) -> tuple[str, Condition]:
        """Name the check; `about` is the part of the condition that says what it is against."""
        said: tuple[str, ...] = (*OF_THE_CHECK, about)
        variants = [condition]
        if condition.any_of and all(_only(each, *said) for each in condition.any_of):
            variants = [structs.replace(condition, **dict(each.parts)) for each in condition.any_of]
            said += ("any_of",)
        phrase = self.either(self.check(each, getattr(each, about), who) for each in variants)
        return phrase, without(condition, *said)

    def _check_window(self, power: Power, condition: Condition) -> tuple[str, Condition]:
        check, rest = self._checks(condition, "card", power.who)
        if power.when == "after_roll" and power.mode != "must":
            margin = rest.fails_by_at_most
            key = "when.would_fail_by" if margin else "when.would_fail"
            return self.say(key, check=check, margin=margin), without(rest, "fails_by_at_most")
        return self.say(f"when.{power.when}", check=check), rest

    def _standing(self, condition: Condition) -> tuple[str, Condition]:
        if condition.card or any(each.traits or each.card for each in condition.any_of or ()):
            return self._checks(condition, "card", "you")
        return "", condition

    def _damage_window(self, power: Power, condition: Condition) -> tuple[str, Condition]:
        damage = self.say("damage.any")
        if condition.damage:
            damage = self.say("damage.typed", types=self.either(self.say(f"damage.{t}") for t in condition.damage))
        heading = self.say("when.damage", damage=damage, who=self.say(f"who.{power.who}"))
        if power.who == "you":
            heading = self.say("when.damage.you", damage=damage)
        if condition.card:
            heading = self.say("damage.from", damage=heading, card=self.cards(condition.card))
        return heading, without(condition, "damage", "card")

    def _event_window(self, power: Power, condition: Condition) -> tuple[str, Condition]:
        theirs = Voice(third_person=power.who != "you", that=head_of(condition.card))
        card = self.cards(condition.card or ANY_CARD)
        if condition.verb:
            mood = Mood.INFINITIVE if power.when == "would_move" else Mood.ORDER
            card = self.verbs(condition.verb, card, theirs.that, replace(theirs, mood=mood))
        if condition.for_its_power:
            card = self.say("for_its_power", card=card)
        rest = without(condition, "card", "verb", "for_its_power")
        if power.when in ("would_move", "after_play") and (rest.roller or rest.traits or rest.purpose):
            check, rest = self._checks(without(rest, "roller"), "against", rest.roller or "some")
            card = self.say("on_check", card=card, check=check)
        key = f"when.{power.when}"
        key = f"{key}.{power.who}" if self.knows(f"{key}.{power.who}") else key
        return self.say(key, theirs, who=self.say(f"who.{power.who}"), card=card), rest

    def verbs(self, verbs: tuple[str, ...], cards: str, noun: str, voice: Voice) -> str:
        """ "Recharge a card or shuffle it into your deck"."""
        first, *others = verbs
        if others and cards != self.pronoun(noun) and all(self.knows(f"bare.{verb}") for verb in verbs):
            return f"{self.either(self.say(f'to.{verb}', voice, cards='').strip() for verb in verbs)} {cards}"
        phrases = [self.say(f"to.{verb}", voice, cards=self.pronoun(noun)) for verb in others]
        return self.either([self.say(f"to.{first}", voice, cards=cards), *phrases])

    def condition(self, condition: Condition, voice: Voice) -> str:
        """ "If you are aboard", "against an Undead card, unless your check is Magic"."""
        settings = [self._part(name, value, voice) for name, value in condition.parts if name in SETTINGS]
        provisos = [self._part(name, value, voice) for name, value in condition.parts if name not in SETTINGS]
        return ", ".join(filter(None, (*settings, self.both(provisos))))

    def _part(self, name: str, value: Any, voice: Voice) -> str:
        if name == "any_of":
            return self.either(self.condition(each, voice) for each in value)
        if name == "unless":
            (part, inner), *more = value.parts
            if not more and self.knows(f"unless.{part}"):
                return self.say(f"unless.{part}", voice, value=self._value(part, inner))
            return self.say("unless", condition=self.condition(value, voice))
        if name == "card":
            key = "if.against" if voice.when in CHECK_WINDOWS else "if.card"
            return self.say(key, value=self.cards(value))
        if name == "characters_at_most":
            return self.say("if.characters_at_most", value=value)
        key = f"if.{name}.false" if value is False else f"if.{name}"
        return self.say(key, voice, value=self._value(name, value))

    def _value(self, name: str, value: Any) -> str:
        if isinstance(value, Filter):
            return self.cards(value)
        if isinstance(value, int | Formula):
            return self.amount(value)
        if name in ("traits", "has_skill"):
            return self.traits(value)
        if name == "at":
            return self.either(self.content.locations[place].name[self.language] for place in value)
        family = {"this_in": "pile", "that_in": "found_in", "paid_by": "done", "verb": "done", "roller": "who"}
        words = (value,) if isinstance(value, str) else value
        return self.either(self.say(f"{family.get(name, name)}.{word}") for word in words)
