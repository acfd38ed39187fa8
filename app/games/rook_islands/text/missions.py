"""Objectives, events and special rules, and the cards met on the way: anecdotes and places."""

from collections import Counter

from app.engine.phrasing import sentences
from app.games.rook_islands.schema.decks import Anecdote, ExplorationCard
from app.games.rook_islands.schema.missions import EVERY_TEAM, Event, Happening, Mission, Objective
from app.games.rook_islands.text.effects import Voice, effect_clauses, perk_clauses
from app.games.rook_islands.text.scribe import Scribe
from app.games.rook_islands.text.units import rhythm_text


def _whom(scribe: Scribe, mission: Mission, unit: str | None, count: int = 1) -> str:
    if unit in scribe.content.units:
        return scribe.unit(unit, count)
    if unit == "carrier" and mission.prize:
        return scribe.say("carrier", prize=scribe.weapon(mission.prize))
    return scribe.say(f"any.{unit or 'unit'}", amount=count)


def _manner(scribe: Scribe, happening: Happening) -> str:
    causes = [scribe.say(f"by.{cause}") for cause in happening.cause]
    parts = [
        scribe.either(causes) if causes else None,
        happening.into and scribe.say(f"into.{happening.into}"),
        happening.weapon and scribe.say("with", weapon=scribe.weapon(happening.weapon)),
        scribe.say("by.zip_line") if happening.zip_line else None,
    ]
    return "".join(f" {part}" for part in parts if part)


def _clause(scribe: Scribe, mission: Mission, happening: Happening) -> str:
    whom = _whom(scribe, mission, happening.unit)
    return scribe.say(f"happens.{happening.what}", whom=whom, at=happening.at or "") + _manner(scribe, happening)


def objective_text(scribe: Scribe, mission: Mission, objective: Objective) -> str:
    if objective.of is None:
        return sentences(
            scribe.say(f"goal.{objective.goal}", whom=_whom(scribe, mission, objective.unit), times=objective.times)
        )
    of = objective.of
    whom = _whom(scribe, mission, of.unit, objective.times)
    helper = _whom(scribe, mission, of.by) if of.by in scribe.content.units else None
    if helper and scribe.knows(f"have.{of.what}"):
        deed = scribe.say(f"have.{of.what}", whom=whom, helper=helper)
    else:
        deed = scribe.say(f"deed.{of.what}", whom=whom, times=objective.times)
    deed += _manner(scribe, of)
    return sentences(scribe.say(f"each.{objective.each}", deed=deed) if objective.each else deed)


def event_timing(scribe: Scribe, mission: Mission, event: Event) -> str:
    if event.when:
        timing = scribe.say("as_soon_as", clause=_clause(scribe, mission, event.when))
    elif event.every:
        timing = rhythm_text(scribe, event.every)
    else:
        timing = scribe.say("in_rounds", amount=len(event.rounds), rounds=[str(number) for number in event.rounds])
    if event.teams != EVERY_TEAM:
        timing += f", {scribe.say('if.teams', figure=scribe.either(event.teams))}"
    return sentences(timing).removesuffix(".")


def event_text(scribe: Scribe, event: Event, hexes: int) -> str:
    voice: Voice = "places" if hexes > 1 else "place"
    return sentences(*effect_clauses(scribe, event.effects, voice, voice))


def special_rules(scribe: Scribe, mission: Mission) -> list[str]:
    content, say = scribe.content, scribe.say
    doors = [scribe.unit(board, count) for board, count in Counter(mission.doors).items()]
    left_out = [content.loot[loot].name[scribe.language] for loot in mission.without_loot]
    rules = [
        mission.kits and say("rule.kits"),
        mission.gift and say("rule.gift", weapon=scribe.weapon(mission.gift)),
        mission.loan and say("rule.loan", weapons=[scribe.weapon(card) for card in mission.loan.weapons]),
        mission.prize and say("rule.prize", prize=scribe.weapon(mission.prize)),
        content.maps[mission.map].zones and say("rule.zones"),
        doors and say("rule.doors", units=doors),
        mission.requeue and say("rule.requeue"),
        mission.ink and say("rule.ink"),
        *(
            say("rule.ink_penalty", tokens=each.tokens, clauses=perk_clauses(scribe, each.perks))
            for each in mission.ink
        ),
        *(say("rule.lost_if", clause=_clause(scribe, mission, happening)) for happening in mission.lost_if),
        left_out and say("rule.without_loot", loot=left_out),
        mission.anecdotes and say("rule.anecdotes"),
    ]
    return [sentences(rule) for rule in rules if rule]


def anecdote_text(scribe: Scribe, card: Anecdote) -> str:
    if card.part == "what":
        return sentences(*effect_clauses(scribe, card.effects, "place", "place"))
    key = "where" if card.part == "where" else "now" if card.now else "quiet"
    return sentences(scribe.say(f"anecdote.{key}", place=card.place))


def place_text(scribe: Scribe, card: ExplorationCard) -> str:
    figures = {name: getattr(card, name) for name in ("die", "xp", "money", "leaves", "hp", "mp")}
    opens = scribe.content.exploration[card.opens].name[scribe.language] if card.opens else ""
    trials = [scribe.say("place.trial", die=trial.die, xp=trial.xp) for trial in card.trials]
    return sentences(
        scribe.say(
            f"place.{card.kind}", **figures, hides=scribe.figure(card.hides, "hides"), opens=opens, trials=trials
        ),
        scribe.say("place.secret") if card.secret else None,
    )
