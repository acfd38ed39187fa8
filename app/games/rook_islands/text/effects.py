"""Perks and effects, which cards, boards and missions share."""

from itertools import groupby
from typing import Any, Literal

from app.engine.phrasing import sentences
from app.games.rook_islands.schema import effects as do
from app.games.rook_islands.text.scribe import Scribe, change

Voice = Literal["you", "it", "target", "hex", "place", "places"]
"""How to call a centre: the reader, the unit whose board this is, a unit or hex aimed at, an event's hex or hexes."""


def perk_clauses(scribe: Scribe, perks: do.Perks, voice: Voice = "you") -> list[str]:
    """Only the perks that any unit may have can be said of a third party."""
    keys = {perk: f"perk.{perk}.it" if voice != "you" else f"perk.{perk}" for perk in perks}
    return [
        scribe.say(keys[perk] if scribe.knows(keys[perk]) else f"perk.{perk}", **change(amount))
        for perk, amount in perks.items()
    ]


def effect_clauses(scribe: Scribe, effects: tuple[do.Effect, ...], user: Voice, target: Voice) -> list[str]:
    """Effects in a row that befall the same units share one clause."""

    def centre(effect: do.Effect) -> Voice:
        return user if effect.on == "self" else target

    def subject(effect: do.Effect) -> str | None:
        return None if isinstance(effect, IMPERSONAL) else _whom(scribe, effect, centre(effect))

    clauses = []
    for whom, run in groupby(effects, key=subject):
        if whom is None:
            clauses += [_impersonal(scribe, effect, centre(effect)) for effect in run]
            continue
        person = "you" if whom == scribe.say("who.you") else "it"
        verbs = [verb for effect in run for verb in _verbs(effect, user, target)]
        clauses.append(f"{whom} {scribe.both(scribe.say(f'do.{key}.{person}', **params) for key, params in verbs)}")
    return clauses


def power_text(scribe: Scribe, power: do.Power) -> str:
    if power.aim is None:
        return sentences(*effect_clauses(scribe, power.effects, "you", "you"))
    reach = "adjacent" if power.aim.range == 1 else "ranged"
    aim = scribe.say(f"aim.{power.aim.at}.{reach}", range=power.aim.range)
    target: Voice = "hex" if power.aim.at in ("hex", "floor") else "target"
    return sentences(aim, *effect_clauses(scribe, power.effects, "you", target))


IMPERSONAL = (do.Grant, do.Ignite, do.KnockOut, do.Place, do.Spawn, do.Dequeue, do.SpreadFire, do.Sink, do.OpenCage)


def _whom(scribe: Scribe, effect: do.Effect, centre: Voice) -> str:
    if not effect.radius:
        return scribe.say(f"who.{centre}")
    tiles_too = isinstance(effect, do.Damage) and effect.cause != "talent"
    sort = "everything" if tiles_too and effect.only in ("all", "others") else effect.only
    on_centre = effect.only != "others" and centre in ("hex", "place", "places")
    reach = "around" if effect.radius > 1 or (effect.only == "all" and not on_centre) else "beside"
    whom = scribe.say(
        f"who.{'on_or_beside' if on_centre and reach == 'beside' else reach}",
        sort=sort,
        centre=centre,
        radius=effect.radius,
    )
    if effect.only == "friends" and centre == "you":
        return scribe.say("who.with_you", whom=whom)
    return whom


def _verbs(effect: do.Effect, user: Voice, target: Voice) -> list[tuple[str, dict[str, Any]]]:
    match effect:
        case do.Damage():
            return [("damage", {"amount": effect.amount, "cause": effect.cause})]
        case do.Heal():
            heal = ("heal", {"amount": effect.amount}) if effect.amount else ("heal_fully", {})
            return [heal, ("cure", {})] if effect.cure else [heal]
        case do.GainMp():
            return [("gain_mp", change(effect.amount))]
        case do.Push():
            return [("push", {"hexes": effect.hexes})]
        case do.Lure():
            return [
                (
                    "lure",
                    {
                        "mp": effect.mp,
                        "goal": "you" if user == "you" and target != "hex" else "it" if target == "target" else "hex",
                    },
                )
            ]
    return [(str(effect.__struct_config__.tag), {})]


def _impersonal(scribe: Scribe, effect: do.Effect, centre: Voice) -> str:
    match effect:
        case do.Grant():
            voice: Voice = centre if centre in ("you", "it") and not effect.radius else "target"
            clauses = scribe.both(perk_clauses(scribe, effect.perks, voice))
            if voice == "target":
                clauses = scribe.say("grant.for", whom=_whom(scribe, effect, centre), clauses=clauses)
            return scribe.say("grant", rounds=effect.rounds, clauses=clauses)
        case do.Ignite():
            return scribe.say("ignite", amount=effect.amount, centre=centre)
        case do.Place():
            extent = "some" if effect.most else "area" if effect.radius else "one"
            return scribe.say(
                f"lay.{extent}", token=effect.token, centre=centre, radius=effect.radius, most=effect.most
            )
        case do.Spawn():
            how = "where" if effect.where_card else "at"
            units = scribe.unit(effect.unit, effect.count)
            return scribe.say(f"spawn.{how}", units=units, several=effect.count != 1, centre=centre)
        case do.Dequeue():
            enemies = scribe.figure(effect.count, "queued")
            return scribe.say(
                "dequeue.die" if effect.die else "dequeue", die=effect.die, enemies=enemies, centre=centre
            )
    return scribe.say(str(effect.__struct_config__.tag))
