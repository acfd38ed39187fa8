"""Cross-references and other faults in the Port's and the campaign's content."""

from collections.abc import Iterator
from pathlib import Path

from app.engine.messages import read_templates
from app.games.skull_tales.content import Content
from app.games.skull_tales.port.basket import PROVISION
from app.games.skull_tales.port.text import TAGS, taggable
from app.games.skull_tales.port.training import TRAIT_LIMITS


def _events(content: Content) -> Iterator[str]:
    for key, card in content.port_events.items():
        if all(way.pay or way.spend for way in card.ways):
            yield f"port_events.{key}: a pirate with no coins and no time has no way to meet it"
        if len(card.ways) > 1 and not all(way.label for way in card.ways):
            yield f"port_events.{key}: each way of a choice needs a label"
        if key in content.permanents:
            yield f"port_events.{key}: a Permanent card has the same id"


def _goals(content: Content) -> Iterator[str]:
    goals = [(f"rumours.{key}", each.goal) for key, each in content.rumours.items()]
    goals += [(f"deeds.{key}", each.goal) for key, each in content.deeds.items()]
    for key, card in content.missions.items():
        goals += [(f"missions.{key}", goal) for goal in (card.goal, card.unless) if goal]
    written = read_templates(Path(__file__).parent.parent / "locales", "en")
    for where, goal in goals:
        if goal.of and f"text.goal.{goal.on}.of" not in written:
            yield f"{where}: a goal on {goal.on!r} cannot be narrowed (to mend it, leave out `of`)"
    known = {None, *TAGS, *taggable(content)}
    yield from (f"{where}: nothing is called {goal.of!r}" for where, goal in goals if goal.of not in known)
    yield from (
        f"rumours.{key}: it pays nothing" for key, each in content.rumours.items() if not each.prestige + each.coins
    )


def _wares(content: Content) -> Iterator[str]:
    cards = [("tariff", kind) for kind in content.tariff.staples]
    cards += [(f"prostheses.{key}", each.card) for key, each in content.prostheses.items() if each.card]
    cards += [(f"careers.{key}", kind) for key, each in content.careers.items() for kind in each.kit]
    for where, kind in cards:
        if kind not in content.cards or content.cards[kind].deck != "equipment":
            yield f"{where}: there is no equipment card {kind!r}"
    for key, career in content.careers.items():
        unknown = [each for each in career.lessons if each not in content.skills and each not in TRAIT_LIMITS]
        yield from (f"careers.{key}: there is no skill or trait {each!r}" for each in unknown)
    if PROVISION not in content.goods:
        yield f"goods: the ship needs {PROVISION!r} to eat"


def faults_in(content: Content) -> list[str]:
    return [*_events(content), *_goals(content), *_wares(content)]
