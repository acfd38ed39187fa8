"""Everything that is not a turn or a dice pool: reactions, damage, and the small choices of powers."""

from collections import Counter

from msgspec.structs import replace

from app.engine import Option
from app.games.skull_and_shackles.bot import weights as w
from app.games.skull_and_shackles.bot.appraisal import appraise, danger, progress, stake, structural, wreck
from app.games.skull_and_shackles.bot.outlook import Outlook
from app.games.skull_and_shackles.bot.reading import INTO_THE_DECK, heals, odds, skill_roll
from app.games.skull_and_shackles.schema import effects as fx
from app.games.skull_and_shackles.schema.powers import Power
from app.games.skull_and_shackles.schema.words import SKILLS, Formula, Roll, roll_of
from app.games.skull_and_shackles.sheets import Sheet
from app.games.skull_and_shackles.state import Check, Harm
from app.games.skull_and_shackles.worth import attack_with, mean


def scenario(outlook: Outlook) -> Option:
    """The next one. A party that keeps losing it goes back for the feats and roles that its newcomers have missed."""
    content, view = outlook.content, outlook.view
    onward, *replays = outlook.prompt.options

    def trains_someone(name: str) -> bool:
        rewards = (content.scenarios[name].reward, content.adventure_of(name).reward)
        missed = any(name not in view.sheets[seat].won for seat in view.order)
        return missed and any(reward.feats or reward.role for reward in rewards)

    stuck = view.log.losses >= w.LOSSES_BEFORE_REPLAYS
    return next((option for option in replays if stuck and trains_someone(option["scenario"])), onward)


def character(outlook: Outlook) -> Option:
    """The best fighter first; then a healer if the party is short of one, and whoever adds most skills and cards."""
    content = outlook.content

    def is_healer(name: str) -> bool:
        powers = (power for card in content.characters[name].suggested for power in content.powers_of(card))
        return any(heals(effect) for power in powers if power.when == "anytime" for effect in fx.walk(power.do))

    def might(name: str) -> float:
        arms = [card for card in content.characters[name].suggested if content.cards[card].type in ("weapon", "spell")]
        attacks = filter(None, (attack_with(content, Sheet(0, name), card) for card in arms))
        return sum(sorted(map(mean, attacks))[-3:])

    party = [sheet.character for sheet in outlook.view.sheets if sheet.character and not sheet.benched]
    wants_healer = len(outlook.view.order) == 1 or 3 * sum(map(is_healer, party)) < len(party)

    def novelty(name: str) -> float:
        def best(names: list[str], skill: str) -> float:
            return max(mean(skill_roll(content, Sheet(0, each), skill)) for each in names)

        return sum(best([*party, name], skill) - best(party, skill) for skill in SKILLS)

    def merit(name: str) -> tuple[bool, float]:
        support = w.NEW_SKILL * novelty(name) + w.CARD_IN_HAND * content.characters[name].hand_size if party else 0.0
        return wants_healer and is_healer(name), might(name) + support

    return max(outlook.prompt.options, key=lambda option: merit(option["character"]))


def react(outlook: Outlook) -> Option:
    gains = {option: _reaction(outlook, option) - outlook.price_of(option) for option in outlook.offered("play")}
    best = max(gains, key=lambda option: gains[option], default=None)
    return best if best and gains[best] > 0 else outlook.offered("pass")[0]


def _reaction(outlook: Outlook, option: Option) -> float:
    view, power = outlook.view, outlook.power(option)
    value = appraise(outlook, outlook.me, power.do)
    if power.when in ("damage", "structural") and view.damage:
        spends = option["verb"] not in ("", "reveal") and view.damage.seat == outlook.seat
        return value + _relief(outlook, view.damage, power, spends)
    if power.when == "after_roll" and view.check:
        check, roller = view.check, view.heroes[view.check.seat]
        is_a_fight = check.purpose == "defeat" and "monster" in outlook.content.cards[check.against or ""].kinds
        damage = outlook.loss(roller, min(check.shortfall, len(roller.hand))) if is_a_fight else 0.0
        return value + _second_chance(check, power) * (stake(outlook, check) + damage) + w.JUNK
    if fx.Evade in power.words:
        return _escape(outlook)
    if fx.Substitute in power.words:
        return value + outlook.handiness(outlook.me, outlook.prompt.params["card"]) - w.EXPLORER
    return value


def _relief(outlook: Outlook, harm: Harm, power: Power, spends: bool) -> float:
    cuts = [each.amount for each in fx.walk(power.do) if isinstance(each, fx.Reduce)]
    left = max(harm.amount - max((harm.amount if cut == "all" else cut for cut in cuts), default=0), 0)
    if harm.type == "structural":
        return structural(outlook, harm.amount) - structural(outlook, left)
    victim = outlook.view.heroes[harm.seat]
    before, after = min(harm.amount, len(victim.hand)), min(left, len(victim.hand) - spends)
    return outlook.loss(victim, before) - outlook.loss(victim, after) + w.EXPLORER * (before - after)


def _second_chance(check: Check, power: Power) -> float:
    """The odds that a power turns this failed roll into a success."""
    for effect in power.do:
        match effect:
            case fx.Succeed() | fx.Defeat():
                return 1.0
            case fx.Add() if not isinstance(effect.amount, Formula):
                return odds(roll_of(effect.amount), check.shortfall)
            case fx.Reroll():
                thrown = sorted(zip(check.faces, check.pool.dice, strict=True), key=lambda d: 2 * d[0] - d[1].sides)
                again = thrown if effect.count == "all" else thrown[: effect.count]
                roll = Roll(tuple(die.sides for _, die in again))
                return odds(roll, check.shortfall + sum(face for face, _ in again))
    return 0.0


def _escape(outlook: Outlook) -> float:
    """What evading saves, less what winning would have brought."""
    me, name = outlook.me, outlook.view.encounters[-1].card
    card = outlook.content.cards[name]
    if card.is_boon or not card.check:
        return -1.0
    dice = min(outlook.blessings, 3 if card.type == "villain" else 1)
    chance = outlook.chance(me, card.check, dice)
    harm = danger(outlook, me, card.check, dice) if "monster" in card.kinds else w.NUISANCE * (1 - chance)
    escapes = w.VILLAIN / 2 * (1 - chance) * (card.type == "villain")
    return harm + escapes - chance * progress(outlook, me, name)


def cards(outlook: Outlook) -> list[Option]:
    """She takes the handiest cards, and gives up the least handy, judging each by what is left."""
    prompt, me = outlook.prompt, outlook.me
    gaining = prompt.params.get("zone", "hand") != "hand" and prompt.params.get("to") in ("hand", *INTO_THE_DECK)
    left, picked = list(prompt.options), list[Option]()
    for _ in range(prompt.max if gaining else prompt.min):
        merits = {each: (outlook.handiness(me, each["card"]), outlook.reading(me, each["card"]).worth) for each in left}
        picked.append((max if gaining else min)(left, key=merits.__getitem__))
        left.remove(picked[-1])
        if not gaining:
            me = replace(me, hand=[option["card"] for option in left])
    return picked


def pledge(outlook: Outlook) -> Option:
    """The party's cheapest cards go, if they cost less than the damage would. A wreck is averted in full or not."""
    harm, left = outlook.view.damage, outlook.prompt.params["left"]
    assert harm is not None
    offers: list[tuple[float, int, str]] = []
    for hero in outlook.living:
        given = Counter(card for seat, card in harm.pledged if seat == hero.seat)
        prices = sorted(
            (outlook.price(hero, card, "discard"), card) for card in (Counter(hero.hand) - given).elements()
        )
        safe = max(outlook.reserve(hero) - given.total() - 1, 0)
        offers += [
            (price * (1 + 0.3 * (given.total() + at)), hero.seat, card)
            for at, (price, card) in enumerate(prices[:safe])
        ]
    cheapest = sorted(offers)[:left]
    if outlook.view.ship.wrecked:
        turn = w.TURN * outlook.haste if outlook.view.blessings.left >= left else w.DEATH
        cheapest = [offer for offer in cheapest if offer[0] < turn]
    elif len(cheapest) < left or sum(price for price, _, _ in cheapest) > wreck(outlook):
        cheapest = []
    mine = [card for _, seat, card in cheapest if seat == outlook.seat]
    pledges = [option for option in outlook.offered("pledge") if option["card"] in mine[:1]]
    return (pledges or outlook.offered("pass", "confirm") or outlook.prompt.options)[0]


def pay(outlook: Outlook) -> Option:
    """The cheapest payment. What is optional is taken only if it is cheap."""

    def price(option: Option) -> float:
        if option.verb == "pay":
            return sum(outlook.price(outlook.me, card, option["verb"]) for card in option["cards"])
        return max(w.CARD, outlook.plunder) if option.verb == "pass" else 0.0

    return min(outlook.prompt.options, key=price)


def hero(outlook: Outlook) -> Option:
    """Powers that pick a character help her, so the neediest is picked."""

    def need(option: Option) -> float:
        each = outlook.view.heroes[option["seat"]]
        stranded = each.location is not None and outlook.places[each.location].closed
        return outlook.life(each) * min(len(each.discards), 3) + w.JUNK * stranded

    return max(outlook.prompt.options, key=need)


def deck_to_examine(outlook: Outlook) -> Option:
    def interest(option: Option) -> tuple[bool, ...]:
        place = outlook.places.get(option.params.get("location", ""))
        if place is None or place.known or place.faceup:
            return (False,)
        return True, place.suspect, bool(outlook.at(place.id))

    return max(outlook.prompt.options, key=interest)


def reorder(outlook: Outlook) -> Option:
    """Henchmen first, since they close locations; then villains and boons, and the rest under them."""

    def rank(option: Option) -> int:
        card = outlook.content.cards[option["card"]]
        return {"henchman": 0, "villain": 1}.get(card.type, 2 if card.is_boon else 3)

    return min(outlook.prompt.options, key=rank)


def summon(outlook: Outlook) -> Option:
    cards = outlook.content.cards
    return max(outlook.prompt.options, key=lambda option: outlook.chance(outlook.me, cards[option["card"]].check))


def seize(outlook: Outlook) -> Option:
    cards, ship = outlook.content.cards, outlook.view.ship
    better = cards[outlook.prompt.params["card"]].deck > cards[ship.id].deck
    return outlook.offered("seize" if better or ship.wrecked else "pass")[0]
