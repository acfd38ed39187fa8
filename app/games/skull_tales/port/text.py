"""The rules text of the Port's cards and of every goal, generated from their data."""

from msgspec import structs

from app.engine import Wording
from app.engine.phrasing import sentences, signed
from app.games.skull_tales.content import Content
from app.games.skull_tales.schema.port import Permanent, Upshot, Way
from app.games.skull_tales.schema.pursuits import Deed, Goal, MissionCard, Rumour
from app.games.skull_tales.schema.sheets import Item
from app.games.skull_tales.text import Scribe

TAGS = ("human", "supernatural", "abomination", "navy", "total", "partial", "voyage", "adventure")
MEASURES = {
    "landfall": "day", "succeeded": "flag", "learnt": "skills",
    "gambled": "coins", "pilfered": "coins", "buried": "coins", "pillaged": "coins",
}  # fmt: skip
"""What the value of a happening is."""


def taggable(content: Content) -> dict[str, Item]:
    """The content that a goal may name, besides `TAGS`."""
    return {**content.enemies, **content.sea_enemies, **content.stations, **content.goods}


class PortScribe:
    def __init__(self, content: Content, wording: Wording) -> None:
        self.content = content
        self.say = wording.say
        self.templates = wording.templates
        self.language = wording.language

    def upshot(self, upshot: Upshot) -> str:
        parts = [
            self.say(f"text.upshot.{'heal' if what == 'damage' and n < 0 else what}", signed=signed(n), amount=abs(n))
            for what, n in structs.asdict(upshot).items()
            if n
        ]
        return ", ".join(parts)

    def way(self, way: Way) -> str:
        clauses = [self.say("text.way.pay", amount=way.pay)] if way.pay else []
        clauses += [self.say("text.way.spend", amount=way.spend)] if way.spend else []
        clauses += filter(None, [self.upshot(way.then)])
        if test := way.test:
            clauses.append(self.say("text.way.test", trait=test.trait, difficulty=test.difficulty))
            outcomes = {"passed": self.upshot(test.passed), "failed": self.upshot(test.failed)}
            clauses += [self.say(f"text.way.{key}", upshot=text) for key, text in outcomes.items() if text]
        return sentences(*clauses or [self.say("text.nothing")])

    def permanent(self, card: Permanent, scribe: Scribe) -> str:
        clauses = [self.say("text.permanent.edge", traits=list(card.edge))] if card.edge else []
        clauses += [
            self.say(f"text.permanent.{what}", signed=signed(amount))
            for what, amount in (("salary", card.salary), ("time", card.time))
            if amount
        ]
        return f"{sentences(*clauses)} {scribe.gifts(card)}".strip()

    def goal(self, goal: Goal) -> str:
        """`text.goal.<happening>`, with `.of` for a tag and `.many` if it has a plural; its limits; how many times."""
        key = f"text.goal.{goal.on}.of" if goal.of else f"text.goal.{goal.on}"
        counts = goal.times > 1 and f"{key}.many" in self.templates
        text = self.say(f"{key}.many" if counts else key, of=self._tag(goal.of), times=goal.times)
        for limit, amount in (("at_least", goal.at_least), ("at_most", goal.at_most)):
            if amount is not None:
                text = self.say(f"text.goal.{MEASURES.get(goal.on, 'amount')}.{limit}", goal=text, amount=amount)
        return self.say("text.goal.times", goal=text, times=goal.times) if goal.times > 1 and not counts else text

    def _tag(self, tag: str | None) -> str:
        if tag is None or tag in TAGS:
            return self.say(f"text.tag.{tag}") if tag else ""
        return self.say("text.tag.named", name=taggable(self.content)[tag].name[self.language])

    def rumour(self, rumour: Rumour) -> str:
        goal = self.goal(rumour.goal)
        return sentences(self.say("text.goal.anyone", goal=goal) if rumour.goal.anyone else goal)

    def mission(self, card: MissionCard) -> str:
        text = sentences(self.goal(card.goal))
        return f"{text} {self.say('text.goal.unless', goal=self.goal(card.unless))}" if card.unless else text

    def deed(self, deed: Deed) -> str:
        return sentences(self.goal(deed.goal))
