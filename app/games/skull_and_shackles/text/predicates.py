"""What a power does: one phrase for each word of the vocabulary."""

from dataclasses import replace
from itertools import pairwise
from typing import Any

from msgspec import structs

from app.engine.phrasing import signed
from app.games.skull_and_shackles.schema import effects as do
from app.games.skull_and_shackles.schema.words import Amount, Cost, Filter, Formula
from app.games.skull_and_shackles.text.clauses import Clauses
from app.games.skull_and_shackles.text.grammar import Mood, Voice
from app.games.skull_and_shackles.text.nouns import head_of

AT_ONCE = (do.UseSkill, do.Add, do.AddTrait, do.Reduce, do.GainSkill, do.Draw)
"""Words that are followed by "and" rather than by "then"."""
CONTROL = (do.If, do.May, do.ChooseOne, do.Check, do.RollDie, do.ForCharacters, do.AtLocations, do.BuildLocation)

Phrase = tuple[str, dict[str, Any]]
"""What to add to the word's own key, and the parameters."""


def infinitive(voice: Voice) -> Voice:
    return replace(voice, mood=Mood.INFINITIVE)


def finite(voice: Voice) -> Voice:
    return replace(voice, mood=Mood.STATEMENT if voice.third_person else Mood.ORDER)


class Predicates(Clauses):
    def effects(self, effects: do.Effects, voice: Voice) -> str:
        if len(effects) > 1 and all(map(_draws_from_the_box, effects)):
            cards = self.both(self.cards(each.filter, each.count, random=True) for each in effects)  # type: ignore[union-attr]
            return self.say("to.draw", voice, cards=self.say("from", cards=cards, pile=self.say("pile.box")))
        steps = [[self._effect(effects[0], voice)]]
        for before, effect in pairwise(effects):
            if not isinstance(before, AT_ONCE):
                steps.append([self._effect(effect, voice)])
            elif isinstance(effect, do.If) and (more := _only_adds(effect)):
                condition = self.condition(effect.condition, voice)
                steps[-1][-1] = self.say("plus", first=steps[-1][-1], amount=self.amount(more), condition=condition)
            else:
                steps[-1].append(self._effect(effect, voice))
        *first, last = map(self.both, steps)
        return ", ".join(first) + self.say("then") + last if first else last

    def cost(self, cost: Cost, voice: Voice, *, bare: bool = False) -> str:
        """With `bare`, "reveal" rather than "reveal it"."""
        if isinstance(cost.card, Filter):
            return self.verbs(cost.by, self.cards(cost.card, cost.count), head_of(cost.card), voice)
        if cost.card == "this" and bare and all(self.knows(f"bare.{verb}") for verb in cost.by):
            return self.either(self.say(f"bare.{verb}") for verb in cost.by)
        return self.verbs(cost.by, self._pointed(cost.card, voice), "card", voice)

    def paying(self, cost: str, effects: do.Effects, voice: Voice) -> str:
        return self.say("cost_to", cost=cost, effects=self.effects(effects, infinitive(voice))) if effects else cost

    def optional(self, cost: Cost | None, effects: do.Effects, voice: Voice, key: str = "may") -> str:
        inner = infinitive(voice)
        deed = self.paying(self.cost(cost, inner), effects, inner) if cost else self.effects(effects, inner)
        return self.say(key, voice, deed=deed)

    def _pointed(self, card: str, voice: Voice) -> str:
        if card == "this":
            return self.pronoun("card") if voice.bearer == "boon" else self.say("the.this")
        if card == "that" and voice.when in ("after_play", "not_acquired"):
            return self.say("the.played" if voice.when == "after_play" else "the.encountered")
        return self.pronoun(voice.that) if card == "that" else self.say(f"the.{card}", voice)

    def _effect(self, effect: do.Effect, voice: Voice) -> str:
        if isinstance(effect, CONTROL):
            return self._control(effect, voice)
        match effect:
            case do.MoveCards():
                return self._move_cards(effect, voice)
            case do.Examine():
                return self._examine(effect, voice)
            case do.Summon():
                return self._summon(effect, voice)
            case do.Instead():
                deed = self.verbs(effect.by, self.pronoun(voice.that), voice.that, voice)
                if voice.replaced:
                    old = self.verbs(voice.replaced, self.pronoun(voice.that), voice.that, infinitive(voice))
                    return self.say("do.instead.of", deed=deed, old=old)
                return self.say("do.instead", deed=deed)
            case do.Evade():
                fates = self.either(
                    self.say(f"evade.{place}", voice, cards=self.pronoun(voice.that)) for place in effect.to
                )
                return self.say("do.evade" if effect.to == ("back",) else "do.evade.to", voice, fates=fates)
            case do.AddTrait():
                traits = self.trait_names(effect.all) + ([self.traits(effect.one_of)] if effect.one_of else [])
                key = {0: "do.add_trait.of_paid", 1: "do.add_trait"}.get(len(traits), "do.add_trait.several")
                paid = [self.say("its_traits")] if effect.of_paid else []
                return self.say(key, voice, traits=self.both(traits + paid))
            case do.ChangeDamage():
                parts = [self.say("change.type", type=self.say(f"damage.{effect.type}"))] if effect.type else []
                parts += [self.say(f"change.{flag}") for flag in ("irreducible", "buries") if getattr(effect, flag)]
                return self.say("do.change_damage", changes=self.both(parts))
            case do.Forbid():
                deeds = [self.say(f"forbid.{action}") for action in effect.actions]
                deeds += [self.say("forbid.cards", cards=self.cards(effect.cards))] if effect.cards else []
                return self.say("do.forbid.subject" if voice.third_person else "do.forbid", deeds=self.either(deeds))
        variant, params = self._phrase(effect, voice)
        return self.say(f"do.{effect.__struct_config__.tag}{variant}", voice, **params)

    def _phrase(self, effect: do.Effect, voice: Voice) -> Phrase:
        match effect:
            case do.UseSkill():
                plus = f" +{self.amount(effect.plus)}" if effect.plus else ""
                return "", {"skills": self.skills(effect.skills) + plus}
            case do.UseDice():
                return ".result" if isinstance(effect.amount, int) else "", {"amount": effect.amount}
            case do.Harder() | do.Easier():
                return ".flat" if isinstance(effect.amount, int) else "", {"amount": self.amount(effect.amount)}
            case do.Increase():
                own = voice.bearer == "bane" and voice.when in ("damage", "structural")
                return ".own" if own else "", {"amount": self.amount(effect.amount)}
            case do.HandSize():
                change = signed(effect.amount) if isinstance(effect.amount, int) else None
                return ".subject" if voice.third_person else "", {"amount": change or f"+ {self.amount(effect.amount)}"}
            case do.Reduce():
                return ".all" if effect.amount == "all" else "", {"amount": effect.amount}
            case do.Add():
                return "", {"amount": self.amount(effect.amount)}
            case do.Damage():
                kind = self.say(f"damage.{effect.type}")
                return ".one" if effect.amount == 1 else "", {"amount": self.amount(effect.amount), "type": kind}
            case do.Structural():
                return ".one" if effect.amount == 1 else "", {"amount": self.amount(effect.amount)}
            case do.ReplaceDie():
                return "" if isinstance(effect.die, int) else ".ability", {"die": effect.die}
            case do.Reroll():
                return ".all" if effect.count == "all" else "", {"count": effect.count}
            case do.Draw():
                return "", {"cards": self.cards(do.ANY_CARD, effect.count)}
            case do.RechargeCheck():
                return "", {"cards": self.cards(effect.filter)}
            case do.KeepOut():
                return "", {"cards": self.cards(effect.cards, None)}
            case do.PickSummoned():
                return "", {"cards": self.cards(effect.cards, random=True), "among": effect.among}
            case do.Immune():
                return "", {"traits": self.both(self.trait_names(effect.traits))}
            case do.GainSkill():
                plus = f" +{effect.plus}" if effect.plus else ""
                return "", {"skill": effect.skill, "base": self.skills((effect.base,)) + plus}
            case do.LeaveFaceup():
                return ".first" if effect.first_exploration else "", {}
            case do.Move():
                plain = (effect.to, effect.pick) == ("other", "chosen")
                return "" if plain else f".{effect.pick}", {"where": self.say(f"where.{effect.to}")}
            case do.Shuffle():
                return f".{effect.deck}", {"deck": self._deck(effect.deck, voice)}
            case do.PlunderTo():
                key, deck = "to.draw" if effect.to == "hand" else f"to.{effect.to}", self._deck("here", voice)
                return "", {"deed": self.say(key, voice, cards=self.say("plunder_card"), deck=deck)}
            case do.Defeat():
                return ".own" if voice.bearer == "bane" else "", {"cards": self.pronoun(voice.that)}
        return "", {name: getattr(effect, name) for name in effect.__struct_fields__}

    def _deck(self, deck: str, voice: Voice) -> str:
        return self.say("deck.there" if deck == "here" and voice.elsewhere else f"deck.{deck}", voice)

    def _move_cards(self, effect: do.MoveCards, voice: Voice) -> str:
        if effect.up_to and effect.count == 1:
            return self._control(do.May((structs.replace(effect, up_to=False),)), voice)
        key = "to.draw" if _draws_from_the_box(effect) else f"to.{effect.to}"
        return self.say(key, voice, cards=self._selection(effect, voice), deck=self._deck("here", voice))

    def _selection(self, effect: do.MoveCards, voice: Voice) -> str:
        if effect.zone in ("this", "that", "paid"):
            return self._pointed(effect.zone, voice)
        pile = self._deck("here", voice) if effect.zone == "location" else self.say(f"pile.{effect.zone}", voice)
        if effect.pick == "top":
            return self._top(effect.count, [pile])
        if effect.pick == "all":
            key = "all.displayed" if effect.zone == "displayed" else f"all.{self.gender(head_of(effect.filter))}"
            return self.say(key, voice, cards=self.cards(effect.filter, None), pile=pile)
        cards = self.cards(effect.filter, effect.count, random=effect.pick == "random" or effect.zone == "box")
        cards = self.say("up_to", cards=cards) if effect.up_to else cards
        return cards if effect.zone == "hand" else self.say("from", cards=cards, pile=pile)

    def _top(self, count: Amount, decks: list[str]) -> str:
        number = "one" if count == 1 else "formula" if isinstance(count, Formula) else "other"
        deck = self.either(self.say("of", deck=deck) for deck in decks)
        return self.say(f"top.{number}", count=self.amount(count), deck=deck)

    def _examine(self, effect: do.Examine, voice: Voice) -> str:
        decks = [self._deck(each, voice) for each in effect.decks]
        if effect.until:
            phrase = self.say("do.examine.until", voice, deck=self.either(decks), card=self.cards(effect.filter))
        else:
            phrase = self.say("do.examine", voice, cards=self._top(effect.count, decks))
        if effect.reorder:
            phrase = self.say("and", first=phrase, next=self.say("reorder", voice))
        for each in effect.then:
            deed = self._effect(each, replace(finite(voice), that="card", when="examined"))
            if effect.filter != do.ANY_CARD and not effect.until:
                deed = self.say("if_found", card=self.cards(effect.filter), deed=deed)
            phrase = self.say("besides", first=phrase, next=deed)
        return phrase

    def _summon(self, effect: do.Summon, voice: Voice) -> str:
        phrase = self.say("do.summon", voice, card=self.summoned(effect))
        for key, effects in (("won", effect.won), ("lost", effect.lost)):
            if effects:
                phrase = self.say(f"summon.{key}", voice, first=phrase, next=self.effects(effects, finite(voice)))
        return phrase

    def summoned(self, effect: do.Summon) -> str:
        return self.say("plunder_boon") if effect.plunder else self.cards(effect.card, random=True)

    def _control(self, effect: do.Effect, voice: Voice) -> str:
        match effect:
            case do.If():
                return self._if(effect, voice)
            case do.May():
                key = "may.subject" if voice.mood is Mood.STATEMENT else "may"
                return self._otherwise(self.optional(effect.cost, effect.then, voice, key), effect.otherwise, voice)
            case do.ChooseOne():
                return self.say("or_else").join(self.effects(branch, voice) for branch in effect.of)
            case do.Check():
                return self._check(effect, voice)
            case do.RollDie():
                return self.say("do.roll_die", voice, die=f"1d{effect.sides}", rows=self._rows(effect.rows, voice))
            case do.ForCharacters():
                return self._for_characters(effect, voice)
            case do.AtLocations():
                where = self.say(f"{'every' if effect.pick == 'each' else 'where'}.{effect.where}")
                then = self.effects(effect.then, replace(voice, elsewhere=True))
                return self.say(f"at.{effect.pick}", voice, where=where, then=then)
        assert isinstance(effect, do.BuildLocation)
        phrase = self.say("do.build_location", voice, name=self.content.locations[effect.location].name[self.language])
        if effect.then:
            return self.say("and", first=phrase, next=self.effects(effect.then, replace(voice, elsewhere=True)))
        return phrase

    def _if(self, effect: do.If, voice: Voice) -> str:
        condition = self.condition(effect.condition, voice)
        match effect.then, effect.otherwise:
            case (do.RollDie(sides, rows),), (do.RollDie(other, same),) if rows == same:
                die = self.say("die_if", sides=sides, condition=condition, other=other)
                return self.say("do.roll_die", voice, die=die, rows=self._rows(rows, voice))
        key = "do.if.after" if voice.mood is Mood.INFINITIVE else "do.if"
        phrase = self.say(key, then=self.effects(effect.then, voice), condition=condition)
        if effect.otherwise and voice.mood is Mood.INFINITIVE:
            return self.say("or_otherwise", first=phrase, next=self.effects(effect.otherwise, voice))
        return self._otherwise(phrase, effect.otherwise, voice)

    def _rows(self, rows: tuple[do.Row, ...], voice: Voice) -> str:
        lows = (1, *(row.up_to + 1 for row in rows))
        return self.say("semicolon").join(
            self.say("row", faces=_span(low, row.up_to), then=self.effects(row.then, finite(voice)))
            for low, row in zip(lows, rows, strict=False)
        )

    def _check(self, effect: do.Check, voice: Voice) -> str:
        check = self.ways(effect.check)
        if effect.passed and effect.failed:
            passed, failed = (self.effects(each, finite(voice)) for each in (effect.passed, effect.failed))
            return self.say("do.check.both", voice, check=check, passed=passed, failed=failed)
        phrase = self.paying(self.say("do.check", voice, check=check), effect.passed, voice)
        return phrase + self.say("or_else") + self.effects(effect.failed, voice) if effect.failed else phrase

    def _otherwise(self, phrase: str, effects: do.Effects, voice: Voice) -> str:
        return self.say("otherwise", first=phrase, next=self.effects(effects, voice)) if effects else phrase

    def _for_characters(self, effect: do.ForCharacters, voice: Voice) -> str:
        who = self.say(f"each.{effect.who}" if effect.pick == "each" else f"who.{effect.who}")
        who = self.say("at_random", who=who) if effect.pick == "random" else who
        if voice.mood is Mood.INFINITIVE:
            return self.say("let", who=who, deed=self.effects(effect.then, replace(voice, third_person=True)))
        return f"{who} {self.effects(effect.then, replace(voice, mood=Mood.STATEMENT, third_person=True))}"


def _only_adds(effect: do.If) -> Amount | None:
    match effect.then, effect.otherwise:
        case (do.Add(amount),), ():
            return amount
    return None


def _draws_from_the_box(effect: do.Effect) -> bool:
    return isinstance(effect, do.MoveCards) and (effect.zone, effect.to) == ("box", "hand")


def _span(low: int, high: int) -> str:
    return f"{low}-{high}" if low < high else str(low)
