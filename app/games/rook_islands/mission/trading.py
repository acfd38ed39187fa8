"""Gifts and trades (RI-040, RI-041). A thing is a weapon's id, a card, `bandage` or `prize`."""

from collections import Counter

from app.engine import Message, Option, Prompt
from app.games.rook_islands import inventory
from app.games.rook_islands.belongings import Kit
from app.games.rook_islands.mission.scene import Scene, look
from app.games.rook_islands.mission.state import Hero, Trade, Unit
from app.games.rook_islands.state import Table

BANDAGE, PRIZE = "bandage", "prize"


def partners(scene: Scene, hero: Hero) -> list[Unit]:
    """RI-194 is the exception."""
    near = [scene.standing.get(spot) for spot in scene.terrain.around(hero.hex)] if hero.standing else []
    return [
        unit
        for unit in near
        if unit and (isinstance(unit, Hero) or (unit.played and scene.content.units[unit.board].trades))
    ]


def _things(unit: Unit) -> list[str]:
    kit = unit.kit
    arms = [arm.id for arm in kit.weapons if not arm.printed]
    return [*arms, *kit.items, *kit.holders, *[BANDAGE] * unit.bandages, *[PRIZE] * unit.prize]


def _name(unit: Unit, thing: str) -> Message:
    arm = unit.kit.arm(thing)
    return Message(f"token.{thing}" if thing in (BANDAGE, PRIZE) else f"gear.{arm.card if arm else thing}")


def _terms(hero: Unit, other: Unit, trade: Trade) -> dict[str, object]:
    give, take = (
        [_name(unit, thing) for thing in things] for unit, things in ((hero, trade.give), (other, trade.take))
    )
    nothing = [Message("note.nothing")]
    return {"unit": hero.id, "other": other.id, "give": give or nothing, "take": take or nothing}


def _parties(scene: Scene, trade: Trade) -> tuple[Hero, Unit] | None:
    """While they are side by side and still have all that was named."""
    hero = scene.run.unit(trade.by)
    if not isinstance(hero, Hero) or "trade" in hero.used:
        return None
    other = next((unit for unit in partners(scene, hero) if unit.id == trade.to), None)
    if other is None or Counter(trade.give) - Counter(_things(hero)) or Counter(trade.take) - Counter(_things(other)):
        return None
    return hero, other


def _kits_after(scene: Scene, hero: Unit, other: Unit, trade: Trade) -> list[Kit] | None:
    """None unless both end within their limits."""
    content = scene.content
    kits = [inventory.copied(hero.kit), inventory.copied(other.kit)]
    sides = [(kits[0], kits[1], trade.give), (kits[1], kits[0], trade.take)]
    for giver, taker, things in sides:
        for thing in things:
            if arm := giver.arm(thing):
                giver.weapons.remove(arm)
                arm.held = False
                taker.weapons.append(arm)
            elif thing not in (BANDAGE, PRIZE):
                (giver.items if thing in content.items else giver.holders).remove(thing)
                (taker.items if thing in content.items else taker.holders).append(thing)
    for _, taker, things in sides:
        received = [arm for arm in taker.weapons if arm.id in things]
        wanted = [arm for arm in received if arm.id in trade.in_hand]
        if not inventory.regrip(content, taker, [*wanted, *taker.hands], received):
            return None
    return kits if all(inventory.within_limits(content, kit) for kit in kits) else None


def draft_prompt(scene: Scene, hero: Hero, trade: Trade) -> Prompt | None:
    if not (parties := _parties(scene, trade)):
        return None
    other, options = parties[1], []
    for verb, unit, named in (("give", hero, trade.give), ("ask", other, trade.take)):
        options += [Option(verb, thing=t).showing(what=_name(unit, t)) for t in Counter(_things(unit)) - Counter(named)]
        for thing in dict.fromkeys(named):
            options.append(Option("keep", side=verb, thing=thing).showing(what=_name(unit, thing)))
            if unit.kit.arm(thing):
                options.append(
                    Option("in_hand", thing=thing).showing(what=_name(unit, thing), on=thing in trade.in_hand)
                )
    fits = _kits_after(scene, hero, other, trade) is not None
    options += [Option("propose")] * (fits and bool(trade.give or trade.take))
    return Prompt(hero.seat, "trade", options, {**_terms(hero, other, trade), "fits": fits})


def amend(trade: Trade, option: Option) -> None:
    thing = option["thing"]
    match option.verb:
        case "give" | "ask":
            (trade.give if option.verb == "give" else trade.take).append(thing)
        case "keep":
            (trade.give if option["side"] == "give" else trade.take).remove(thing)
        case _ if thing in trade.in_hand:
            trade.in_hand.remove(thing)
        case _:
            trade.in_hand.append(thing)


def propose(table: Table, hero: Hero, trade: Trade) -> None:
    """An ally agrees, and so does another seat of the same person."""
    other = table.state.run.unit(trade.to)
    if not isinstance(other, Hero) or table.seating.same_person(hero.seat, other.seat):
        conclude(table, trade)
        return
    table.state.run.offers.append(trade)
    table.tell("offered", "RI-040", **_terms(hero, other, trade))
    if not trade.take and (setting := table.setting(other.seat, "gifts")) != "ask":
        answer(table, hero.id, accepted=setting == "always")


def offer_prompts(table: Table, scene: Scene) -> list[Prompt]:
    """One at a time for each seat. An offer that can no longer be kept lapses."""
    run = scene.run
    prompts: dict[int, Prompt] = {}
    for trade in list(run.offers):
        parties = _parties(scene, trade)
        if not parties or _kits_after(scene, *parties, trade) is None:
            run.offers.remove(trade)
            table.tell("offer_lapsed", "RI-040", unit=trade.by, other=trade.to)
        elif isinstance(other := parties[1], Hero) and other.seat not in prompts:
            # The ids hold the terms, so that a yes to one offer can never land on its replacement.
            options = [Option(verb, unit=trade.by, give=trade.give, take=trade.take) for verb in ("accept", "decline")]
            prompts[other.seat] = Prompt(
                other.seat, "offer", options, _terms(*parties, trade), optional=True, offer=True
            )
    return list(prompts.values())


def answer(table: Table, proposer: str, *, accepted: bool) -> None:
    offers = table.state.run.offers
    trade = next(offer for offer in offers if offer.by == proposer)
    offers.remove(trade)
    if accepted:
        conclude(table, trade)
    else:
        table.tell("declined", "RI-040", unit=trade.by, other=trade.to)


def conclude(table: Table, trade: Trade) -> None:
    scene = look(table)
    parties = _parties(scene, trade)
    kits = _kits_after(scene, *parties, trade) if parties else None
    assert parties and kits, "only a trade that can be kept is offered"
    hero, other = parties
    table.tell("traded", "RI-040", **_terms(hero, other, trade))
    hero.used.append("trade")
    hero.kit, other.kit = kits
    for giver, taker, things in ((hero, other, trade.give), (other, hero, trade.take)):
        giver.bandages -= things.count(BANDAGE)
        taker.bandages += things.count(BANDAGE)
        if PRIZE in things:
            giver.prize, taker.prize = False, True
        for arm in taker.kit.weapons:
            if arm.id in things:
                arm.owner = taker.seat if isinstance(taker, Hero) else None
                if isinstance(taker, Hero) and "attack" in taker.used:
                    taker.too_late.append(arm.id)
