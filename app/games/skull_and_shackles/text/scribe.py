"""Whole paragraphs: powers, cards, closing requirements, goals and rewards."""

from collections.abc import Iterable
from dataclasses import replace

from app.games.skull_and_shackles.schema import effects as do
from app.games.skull_and_shackles.schema.cards import Card, Reward, Scenario, Task
from app.games.skull_and_shackles.schema.powers import Power
from app.games.skull_and_shackles.schema.words import Filter
from app.games.skull_and_shackles.text.clauses import ALWAYS
from app.games.skull_and_shackles.text.grammar import PLAIN, Bearer, Voice
from app.games.skull_and_shackles.text.nouns import head_of
from app.games.skull_and_shackles.text.predicates import Predicates


def bearer_of(card: Card) -> Bearer:
    return "boon" if card.is_boon else "bane"


def _footnotes(note: Power, power: Power) -> bool:
    if note.mode != "must" or power.cost is None:
        return False
    if note.when == "would_move":
        return not set(power.cost.by).isdisjoint((note.condition or ALWAYS).verb or ())
    return power.when == "set_skill"


class Scribe(Predicates):
    """Words content in one language. It needs only the written templates, not those that come from the content."""

    def power(self, power: Power, bearer: Bearer = "other") -> str:
        return self.paragraphs([power], bearer)[0]

    def paragraphs(self, powers: Iterable[Power], bearer: Bearer = "other", opening: str = "") -> list[str]:
        """Powers that share a window share a paragraph, and a boon's small print joins the line that it is about."""
        lines: dict[object, list[str]] = {}
        placed: list[tuple[Power, object]] = []
        for power in sorted(powers, key=lambda power: do.CopyTopBlessing in power.words):
            heading, body = self._parts(power, bearer, opening)
            about = {line for other, line in placed if bearer == "boon" and _footnotes(power, other)}
            line = heading or (about.pop() if len(about) == 1 else len(placed))
            if heading and line not in lines:
                body = self.say("headed", heading=heading, body=body)
            lines.setdefault(line, []).append(self.sentence(body))
            placed.append((power, line))
        return [" ".join(sentences) for sentences in lines.values()]

    def _parts(self, power: Power, bearer: Bearer, opening: str) -> tuple[str, str]:
        condition = power.condition or ALWAYS
        that = "bane" if bearer == "bane" else head_of(condition.card)
        voice = Voice(bearer, power.when, that=that, replaced=(condition.verb or ()) if bearer == "boon" else ())
        window, rest = self.window(power, voice)
        heading, proviso = ", ".join(filter(None, (opening, window))), self.condition(rest, voice)
        body = self._body(power, replace(voice, third_person=power.theirs))
        if heading:
            return ", ".join(filter(None, (heading, proviso))), body
        return "", ", ".join(filter(None, (proviso, body)))

    def _body(self, power: Power, voice: Voice) -> str:
        if power.mode == "may":
            body = self.optional(power.cost, power.do, voice)
        elif power.cost:
            body = self.paying(self.cost(power.cost, voice, bare=True), power.do, voice)
        elif power.when == "always" and power.who not in ("you", "any"):
            body = self.effects((do.ForCharacters(power.who, power.do),), voice)
        else:
            body = self.effects(power.do, voice)
        if power.extra:
            extra = self.optional(power.extra.cost, power.extra.do, voice, "may.also")
            body = self.say("besides", first=body, next=extra)
        if power.limit != "step":
            body = self.say(f"limit.{power.limit}", body=body)
        if power.counts_as:
            body = self.say("counts_as", body=body, card=self.cards(Filter(types=(power.counts_as,))))
        return body

    def deed(self, effects: do.Effects, bearer: Bearer = "other") -> str:
        """A branch of a choice, as a button's label."""
        return self.polish(self.effects(effects, Voice(bearer)) if effects else self.say("nothing"))

    def card(self, card: str) -> list[str]:
        printed = self.content.cards[card]
        paragraphs = self.paragraphs(self.content.powers_of(card), bearer_of(printed))
        lasting = self.say("while_displayed" if printed.is_boon else "while_faceup")
        paragraphs += self.paragraphs(printed.displayed, opening=lasting)
        paragraphs += self.paragraphs(printed.met, "bane", self.say("while_met"))
        if printed.recharge:
            key = "recharge.spell" if printed.type == "spell" else "recharge"
            paragraphs.append(self.sentence(self.say(key, check=self.way(printed.recharge))))
        return paragraphs

    def checks(self, card: Card) -> str:
        stages = [self.ways(ways) for ways in (card.check, *card.then) if ways]
        return self.polish(self.say("then_check").join(stages) or self.say("no_check"))

    def task(self, task: Task) -> str:
        return self.polish(self._task(task))

    def _task(self, task: Task) -> str:
        if task.check:
            return self.ways(task.check)
        if task.cost:
            return self.cost(task.cost, PLAIN)
        if task.summon:
            boon = task.summon.plunder or all(
                card.is_boon for key, card in self.content.cards.items() if self.content.matches(key, task.summon.card)
            )
            return self.say("task.acquire" if boon else "task.defeat", card=self.summoned(task.summon))
        return self.effects(task.do, PLAIN)

    def to_close(self, tasks: Iterable[Task]) -> str:
        return self.sentence(self.say("or_else").join(map(self._task, tasks)) or self.say("task.none"))

    def goal(self, scenario: Scenario) -> str:
        goal, aims = scenario.goal, []
        if goal.villains_banished:
            names = [self.say("quoted", name=self.content.cards[key].name[self.language]) for key in scenario.villains]
            aims.append(self.say(f"goal.villains.{'one' if len(names) == 1 else 'other'}", names=self.both(names)))
        if goal.all_closed:
            aims.append(self.say("goal.closed"))
        if goal.plunder_at_least:
            aims.append(self.say("goal.plunder", amount=self.amount(goal.plunder_at_least)))
        if goal.counter_at_least and scenario.counter:
            amount = self.amount(goal.counter_at_least)
            aims.append(self.say("goal.counter", counter=scenario.counter[self.language], amount=amount))
        return self.sentence(self.both(aims) or self.say("goal.other", condition=self.condition(goal, PLAIN)))

    def reward(self, reward: Reward) -> str:
        each = [self.say("reward.role")] if reward.role else []
        each += [self.say(f"reward.{feat}") for feat in reward.feats]
        each += [self.cards(boon, random=True) for boon in reward.boons]
        shared = [self.say("reward.loot", name=self.content.cards[card].name[self.language]) for card in reward.loot]
        shared += [] if reward.ship_class is None else [self.say("reward.ship", number=reward.ship_class)]
        lines = (
            self.say(key, gains=self.both(gains))
            for key, gains in (("reward.each", each), ("reward.party", shared))
            if gains
        )
        return " ".join(map(self.sentence, lines))
