"""Weapons, attachments, holders, talents and loot."""

from app.engine.phrasing import sentences
from app.games.rook_islands.schema.effects import Effect
from app.games.rook_islands.schema.gear import Attachment, Band, Holder, Knack, Loot, Mode, Talent, Weapon
from app.games.rook_islands.text.effects import effect_clauses, perk_clauses
from app.games.rook_islands.text.scribe import Scribe, change


def _edges(scribe: Scribe, improve: int, damage: int) -> str:
    edges = {"edge.die": improve, "edge.damage": damage}
    return scribe.both(scribe.say(key, **change(amount)) for key, amount in edges.items() if amount)


def _span(scribe: Scribe, least: int, most: int | None) -> str:
    shape = "from" if most is None else "exact" if most == least else "to" if least == 1 else "between"
    return scribe.say(f"span.{shape}", least=least, most=most)


def _band(scribe: Scribe, band: Band) -> str:
    return scribe.say(
        "colon", head=_span(scribe, band.least, band.most), body=_edges(scribe, band.improve, band.damage)
    )


def _on_hit(scribe: Scribe, effects: tuple[Effect, ...]) -> str | None:
    clauses = effect_clauses(scribe, effects, "you", "target")
    return scribe.say("on_hit", clauses=scribe.both(clauses)) if clauses else None


def _mode(scribe: Scribe, mode: Mode) -> str:
    details = [
        mode.die and scribe.say("with_die", die=mode.die),
        mode.damage and scribe.figure(mode.damage, "damage"),
        mode.max_range and _span(scribe, 1, mode.max_range),
    ]
    name = scribe.say(f"mode.{mode.kind}", targets=mode.targets)
    return f"{name} ({', '.join(detail for detail in details if detail)})" if any(details) else name


def weapon_text(scribe: Scribe, weapon: Weapon) -> str:
    """All but the figures that a card shows as icons."""
    limited = weapon.min_range > 1 or weapon.max_range is not None
    return sentences(
        scribe.say("only_at", span=_span(scribe, weapon.min_range, weapon.max_range)) if limited else None,
        *(_band(scribe, band) for band in weapon.bands),
        scribe.say("alone", edge=_edges(scribe, weapon.alone, 0)) if weapon.alone else None,
        *(_mode(scribe, mode) for mode in weapon.modes),
        scribe.say("costs_mp", mp=weapon.mp) if weapon.mp else None,
        scribe.say("ignores_cover") if weapon.ignore_cover else None,
        scribe.say(f"deals.{weapon.cause}") if weapon.cause != "weapon" else None,
        _on_hit(scribe, weapon.on_hit),
        scribe.say(f"reload.{weapon.reload}") if weapon.reload != "freely" else None,
        scribe.say("pocket") if weapon.pocket else None,
    )


def weapon_summary(scribe: Scribe, weapon: Weapon) -> str:
    figures = [
        scribe.say("melee" if weapon.melee else "ranged"),
        scribe.say("with_die", die=weapon.die) if weapon.die else scribe.say("no_die"),
        scribe.figure(weapon.damage, "damage"),
        *([scribe.figure(weapon.rounds, "rounds")] if weapon.rounds else []),
    ]
    return f"{sentences(', '.join(figures))} {weapon_text(scribe, weapon)}".strip()


def attachment_text(scribe: Scribe, attachment: Attachment) -> str:
    edges = _edges(scribe, attachment.improve, attachment.damage)
    if edges and attachment.mode:
        edges = scribe.say("colon", head=scribe.say(f"in_mode.{attachment.mode}"), body=edges)
    figures = {"rounds": attachment.rounds, "mp": attachment.mp, "targets": attachment.targets}
    return sentences(
        edges,
        *(_band(scribe, band) for band in attachment.bands),
        *(scribe.say(f"fitting.{name}", **change(amount)) for name, amount in figures.items() if amount),
        scribe.say("ignores_cover") if attachment.ignore_cover else None,
        _on_hit(scribe, attachment.on_hit),
    )


def holder_text(scribe: Scribe, holder: Holder) -> str:
    return sentences(scribe.say(f"holder.{holder.kind}", amount=holder.capacity))


def _knack(scribe: Scribe, knack: Knack, base: Knack) -> list[str]:
    """A perk that adds to the base's is stated with their sum."""
    perks = {perk: amount + base.perks.get(perk, 0) for perk, amount in knack.perks.items()}
    jab = [scribe.say("jab", amount=knack.jab)] if knack.jab else []
    return [*perk_clauses(scribe, perks), *effect_clauses(scribe, knack.effects, "you", "you"), *jab]


def talent_text(scribe: Scribe, talent: Talent) -> str:
    first, *others = _knack(scribe, talent, Knack()) or [""]
    return sentences(scribe.say(f"limit.{talent.limit}", clause=first) if talent.limit else first, *others)


def mad_text(scribe: Scribe, talent: Talent) -> str | None:
    return sentences(*_knack(scribe, talent.mad, talent)) or None


def loot_text(scribe: Scribe, loot: Loot) -> str:
    gains = {"xp": loot.xp, "money": loot.money, "bandages": loot.bandages, "rounds": loot.rounds}
    return sentences(
        *(scribe.say(f"loot.{gain}", amount=amount) for gain, amount in gains.items() if amount),
        scribe.say("loot.item", item=scribe.content.items[loot.item].name[scribe.language]) if loot.item else None,
    )
