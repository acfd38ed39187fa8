"""What effects, encounters and checks are worth, so that a new card needs no new code."""

from app.games.skull_and_shackles.bot import weights as w
from app.games.skull_and_shackles.bot.outlook import Outlook
from app.games.skull_and_shackles.bot.reading import INTO_THE_DECK, odds, rough, shortfall
from app.games.skull_and_shackles.schema import effects as fx
from app.games.skull_and_shackles.schema.cards import Card, Task
from app.games.skull_and_shackles.schema.words import Filter, Roll, Way, Ways
from app.games.skull_and_shackles.state import Check
from app.games.skull_and_shackles.view import HeroView, PlaceView
from app.games.skull_and_shackles.worth import ORDINARY


def appraise(outlook: Outlook, hero: HeroView, effects: fx.Effects) -> float:
    """For the party, when she does them. Words about a check, damage or an evasion are judged where they arise."""
    return sum(_appraise(outlook, hero, effect) for effect in effects)


def _appraise(outlook: Outlook, hero: HeroView, effect: fx.Effect) -> float:
    view = outlook.view
    match effect:
        case fx.Explore() | fx.ExploreAgain():
            return exploring(outlook, hero, outlook.places[hero.location]) if hero.location else 0.0
        case fx.MoveCards():
            return _moving_cards(outlook, hero, effect)
        case fx.Draw():
            return w.USEFUL * rough(effect.count) if hero.deck > rough(effect.count) else -w.DEATH
        case fx.Damage():
            return -outlook.loss(hero, min(rough(effect.amount, view.adventure), len(hero.hand)))
        case fx.Structural():
            return -structural(outlook, rough(effect.amount, view.adventure))
        case fx.Examine():
            unseen = [place for place in outlook.open_places if place.count and not place.known]
            useful = any("any_location" in effect.decks or place.id == hero.location for place in unseen)
            return w.GLIMPSE * useful * (3 if effect.until or effect.reorder else 1)
        case fx.Stash():
            return outlook.plunder * effect.count * (not view.ship.wrecked)
        case fx.LosePlunder():
            return -outlook.plunder * min(effect.count, len(view.ship.plunder))
        case fx.Repair():
            return wreck(outlook) * view.ship.wrecked
        case fx.Move():
            return w.SETTLED if hero.location and outlook.places[hero.location].closed else -w.JUNK
        case fx.PlunderTo() | fx.RechargeCheck() | fx.Instead():
            return w.CARD
        case fx.Substitute():
            return w.JUNK
        case fx.Revive() | fx.Win():
            return w.DEATH
        case fx.Lose():
            return -w.DEATH
        case fx.Summon():
            return outlook.plunder * ("ship" in effect.card.types and not view.ship.wrecked) - w.NUISANCE
    return _branching(outlook, hero, effect)


def _branching(outlook: Outlook, hero: HeroView, effect: fx.Effect) -> float:
    values = [appraise(outlook, hero, branch) for branch in fx.branches(effect)]
    match effect:
        case fx.ForCharacters():
            local = effect.who in ("local", "other_local", "aboard")
            others = [each for each in outlook.living if each.location == hero.location or not local]
            shares = [appraise(outlook, each, effect.then) for each in others]
            return sum(shares) if effect.pick == "each" else max(shares, default=0.0)
        case fx.May() | fx.ChooseOne():
            return max(values)
        case fx.Check():
            chance = outlook.chance(hero, effect.check)
            return chance * values[0] + (1 - chance) * values[1]
        case fx.RollDie():
            lows = (0, *(row.up_to for row in effect.rows))
            spans = (row.up_to - low for low, row in zip(lows, effect.rows, strict=False))
            return sum(span * value for span, value in zip(spans, values, strict=True)) / effect.sides
    return sum(values) / max(len(values), 1)


def _moving_cards(outlook: Outlook, hero: HeroView, effect: fx.MoveCards) -> float:
    count, regained = rough(effect.count), effect.to in ("hand", *INTO_THE_DECK)
    if effect.to == "blessings" or effect.zone == "blessings":
        return w.TURN * outlook.haste * count * (1 if effect.to == "blessings" else -1)
    if effect.zone in ("discards", "buried") and regained:
        pile = hero.discards if effect.zone == "discards" else hero.buried
        cards = [card for card in pile if outlook.content.matches(card, effect.filter)]
        arms = effect.to == "hand" and any(outlook.reading(hero, card).attack for card in cards)
        # A healing that would be partly wasted can wait.
        value = outlook.life(hero) * min(count, len(cards)) * min(1.0, len(cards) / count)
        return value + w.ONLY_ATTACK * (arms and not outlook.is_armed(hero))
    if effect.zone in ("hand", "deck", "paid"):
        return -count * (w.USEFUL if regained else outlook.life(hero))
    return w.CARD * count if regained or effect.zone == "that" else 0.0


def wreck(outlook: Outlook) -> float:
    return w.WRECK + outlook.plunder * min(len(outlook.view.ship.plunder) + 1, 3)


def structural(outlook: Outlook, amount: float) -> float:
    """The party pays in cards or lets the ship suffer, whichever is cheaper."""
    unpaid = w.TURN * outlook.haste * amount if outlook.view.ship.wrecked else wreck(outlook)
    return min(unpaid, amount * (w.USEFUL + min(map(outlook.life, outlook.living))))


def prize(outlook: Outlook, hero: HeroView, card: str) -> float:
    """A boon is one more card of life, and may improve someone's deck for good."""
    best = max(outlook.reading(each, card).worth for each in outlook.living)
    usual = ORDINARY + 2 + outlook.view.adventure
    return min(outlook.life(hero), 2 * w.CARD) + w.USEFUL + w.UPGRADE * max(best - usual, 0)


def typical_monster(outlook: Outlook) -> Ways:
    return (Way(("combat",), round(w.MONSTER + w.MONSTER_PER_ADVENTURE * outlook.view.adventure)),)


def wounds(outlook: Outlook, hero: HeroView, roll: Roll, difficulty: int) -> float:
    """What this roll against a monster is expected to cost her in damage, death included."""
    held, reserve = len(hero.hand), outlook.reserve(hero)
    # She also spends a card or so on the check itself.
    fatal = 1 - odds(roll, difficulty - max(reserve - 1, 0)) if 0 <= reserve < held else 0.0
    return shortfall(roll, difficulty, held) * (outlook.life(hero) + w.USEFUL) + w.DEATH * fatal


def danger(outlook: Outlook, hero: HeroView, ways: Ways, dice: int = 0) -> float:
    """Of meeting a monster. With no reserve at all, any scratch is fatal."""
    return wounds(outlook, hero, *outlook.best_way(hero, ways, dice)) + w.DEATH / 10 * (outlook.reserve(hero) == 0)


def _showdown(outlook: Outlook, hero: HeroView, card: Card, dice: int) -> float:
    """A second combat finds her blessings spent, and her only spell too."""
    fights = [ways for ways in (card.check, *card.then) if any("combat" in way.skills for way in ways)]
    if len(fights) < 2:
        return danger(outlook, hero, (fights or [card.check])[0], dice)
    if outlook.can_fight_twice(hero):
        return danger(outlook, hero, fights[-1], dice // 2)
    return outlook.loss(hero, len(hero.hand))


def exploring(outlook: Outlook, hero: HeroView, place: PlaceView) -> float:
    """What one exploration there is worth to her, with the hand that she has."""
    if place.count <= len(place.skipped):
        return -w.JUNK
    progress = outlook.exploration * (1.0 if not place.closed else 0.2)
    faceup = [card for card in place.faceup if card not in place.skipped]
    top = next(iter(faceup), None) or next((each.card for each in place.known if each.at == 0), None)
    if top is None:
        return _exploring_blind(outlook, hero, place, progress)
    card = outlook.content.cards[top]
    if card.is_boon:
        return progress + w.USEFUL
    help_ = min(outlook.blessings, {"villain": 3, "henchman": 1}.get(card.type, 0))
    chance = outlook.chance(hero, card.check, help_)
    harm = _showdown(outlook, hero, card, help_) if "monster" in card.kinds and card.check else 0.0
    if card.type == "villain":
        return progress * 3 * chance - w.VILLAIN / 2 * (1 - chance) * (outlook.view.blessings.left > 3) - harm
    return progress * max(chance, 0.3) * (2 if card.type == "henchman" else 1) - harm


def _exploring_blind(outlook: Outlook, hero: HeroView, place: PlaceView, progress: float) -> float:
    """A monster that she cannot beat is no progress, and the villain may find her unarmed or frail."""
    listed, ways = outlook.content.locations[place.id].cards, typical_monster(outlook)
    monsters = (listed.get("monster", 0) + 1.5) / (sum(listed.values()) + 1.5)
    dice = min(outlook.blessings // 2, 1)
    value = progress * (1 - monsters * (1 - outlook.chance(hero, ways, dice)) / 2)
    if place.suspect:
        suspects = sum(each.suspect for each in outlook.view.locations)
        villain = outlook.content.cards[outlook.content.scenarios[outlook.view.scenario or ""].villains[0]]
        setback = w.VILLAIN / 2 * (not outlook.is_armed(hero))
        if hero.deck < hero.hand_size:
            setback += _showdown(outlook, hero, villain, min(outlook.blessings // 2, 2))
        value -= setback * min(outlook.view.goal.villains / suspects, 1) / place.count
    return value - monsters * danger(outlook, hero, ways, dice)


def closing(outlook: Outlook, place: PlaceView) -> float:
    """Closing saves the explorations that would empty the deck. Against a villain it may win the game."""
    met = next((each for each in outlook.view.encounters if outlook.content.cards[each.card].type == "villain"), None)
    if met is None or met.summoned:
        return outlook.exploration * (1.5 + 0.7 * place.count)
    held = {hero.location for hero in outlook.living}
    cornered = all(each.id in held or each.guarded for each in outlook.open_places)
    return w.VILLAIN if cornered else w.NARROWER_ESCAPE


def task_outlook(outlook: Outlook, hero: HeroView, task: Task) -> tuple[float, float]:
    """Her chance at a closing task, and what trying costs."""
    content = outlook.content
    if task.check:
        return (outlook.chance(hero, task.check) + outlook.chance(hero, task.check, min(outlook.blessings, 2))) / 2, 0.0
    if task.cost and isinstance(task.cost.card, Filter):
        wanted, verb = task.cost.card, task.cost.by[0]
        prices = sorted(outlook.price(hero, card, verb) for card in hero.hand if content.matches(card, wanted))
        return (1.0, sum(prices[: task.cost.count])) if len(prices) >= task.cost.count else (0.1, 0.0)
    if task.summon:
        named = content.cards[task.summon.card.ids[0]] if task.summon.card.ids else None
        if named or "monster" in task.summon.card.types:
            ways = named.check if named and named.check else typical_monster(outlook)
            return outlook.chance(hero, ways), danger(outlook, hero, ways)
        return 0.55, 0.0
    return 1.0, -appraise(outlook, hero, task.do)


def stake(outlook: Outlook, check: Check) -> float:
    """How much better it is to pass this check than to fail it, leaving a monster's damage aside."""
    view, hero = outlook.view, outlook.view.heroes[check.seat]
    place = outlook.places.get(hero.location or "")
    if check.purpose == "close" and place:
        return closing(outlook, place)
    if check.purpose == "repair":
        return wreck(outlook)
    if check.against is None or check.purpose not in ("acquire", "defeat"):
        return w.NUISANCE
    if check.purpose == "acquire":
        return prize(outlook, hero, check.against) + progress(outlook, hero, check.against)
    card, missed = outlook.content.cards[check.against], min(3, check.pool.difficulty // 3)
    harm = structural(outlook, missed) + outlook.plunder if card.type == "ship" else 0.0
    powers = outlook.content.powers_of(check.against)
    harm += sum(appraise(outlook, hero, each.do) for each in powers if each.when == "defeated" and each.mode == "must")
    harm -= sum(appraise(outlook, hero, each.do) for each in powers if each.when == "undefeated")
    lost_already = bool(view.encounters) and not all(view.encounters[-1].passed)
    return max(harm, w.USEFUL) + (0.0 if lost_already else progress(outlook, hero, check.against))


def progress(outlook: Outlook, hero: HeroView, name: str) -> float:
    """What overcoming the card being encountered does for the goal."""
    content, encounters = outlook.content, outlook.view.encounters
    place = outlook.places.get(hero.location or "")
    if not encounters or place is None:
        return 0.0
    if encounters[-1].summoned:
        outer = encounters[-2] if len(encounters) > 1 else None
        if outer and outer.step != "found":
            return 0.0 if content.cards[outer.card].check else _removal(outlook, place, outer.card)
        tasks = [task.summon for task in content.locations[place.id].to_close if task.summon and not place.closed]
        is_task = any(task.plunder == content.cards[name].is_boon or content.matches(name, task.card) for task in tasks)
        return closing(outlook, place) if is_task else 0.0
    return 0.0 if content.cards[name].is_boon else _removal(outlook, place, name)


def _removal(outlook: Outlook, place: PlaceView, name: str) -> float:
    kind = outlook.content.cards[name].type
    if kind == "villain":
        refuges = [each for each in outlook.open_places if each is not place and not each.guarded]
        return w.VILLAIN + outlook.exploration * len(refuges) if refuges else w.LAST_STAND
    return outlook.exploration * (1 + place.count / 2 if kind == "henchman" else 0.8)
