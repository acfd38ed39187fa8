"""What each exploration card does to those who arrive on it."""

from collections.abc import Sequence

from app.engine import Option, Prompt, Rule
from app.games.rook_islands import dice, inventory
from app.games.rook_islands.exploration.state import BASE_CAMP, Explorer, Square
from app.games.rook_islands.schema.decks import ExplorationCard
from app.games.rook_islands.schema.effects import for_team
from app.games.rook_islands.state import Table

MOST_MP = 11
PATROL_DICE = PATROL_SUCCESSES = 2


def resolve(table: Table, square: Square, party: Sequence[Explorer]) -> Rule[None]:
    """RI-149, RI-159."""
    trip = table.state.exploration
    key = square if square in trip.secrets else trip.cards[square].card
    card = table.content.exploration[key]
    table.tell("explore.resolve", "RI-149", place=square, card=key, units=[each.character for each in party])
    if card.secret:
        trip.secrets[key] = "closed"
    else:
        trip.cards[square].resolved = True
    held = True
    if card.kind in ("hunt", "patrol"):
        held = yield from (_hunt if card.kind == "hunt" else _patrol)(table, key, party)
        if not held:
            table.tell("explore.failed", "RI-149", card=key)
    else:
        _visit(table, card, party)
    if card.secret or not held:
        yield from _flee(table, party)


def _visit(table: Table, card: ExplorationCard, party: Sequence[Explorer]) -> None:
    trip = table.state.exploration
    match card.kind:
        case "contest":  # RI-153
            left = [each for each in party if _roll(table, each, card.die, "RI-153")]
            while len(left) > 1:
                left = [each for each in left if _roll(table, each, card.die, "RI-153")]
            _reward(table, left, card.xp, "RI-153")
        case "temple":  # RI-154
            _reward(table, [each for each in party if _roll(table, each, card.die, "RI-154")], card.xp, "RI-154")
        case "trail":  # RI-158
            _reward(table, party, card.xp, "RI-158")
            if card.opens and trip.secrets.get(card.opens) == "hidden":
                trip.secrets[card.opens] = "open"
                table.tell("explore.open", "RI-158", card=card.opens)
        case "trials":
            for explorer in party:
                _trials(table, card, explorer)
        case "campfire":  # RI-163
            for explorer in trip.explorers:
                if explorer.hp:
                    explorer.hp = min(explorer.hp + card.hp, explorer.max_hp)
                    explorer.mp = min(explorer.mp + card.mp, MOST_MP)
            table.tell("explore.rest", "RI-163", hp=card.hp, mp=card.mp)
        case "crevasse":  # RI-164
            for explorer in party:
                _hurt(table, explorer, card.hp, "RI-164")
                _tire(table, explorer, card.mp, "RI-164")
        case "leaves":
            _gather(table, card.leaves)


def _roll(table: Table, explorer: Explorer, die: str, rule: str) -> bool:
    return dice.throw(table, die, "explore", rule, explorer.character)[0]


def _reward(table: Table, party: Sequence[Explorer], xp: int, rule: str) -> None:
    for explorer in party:
        table.state.sheets[explorer.seat].xp += xp
        table.tell("explore.xp", rule, unit=explorer.character, amount=xp)


def _hurt(table: Table, explorer: Explorer, amount: int, rule: str) -> None:
    explorer.hp = max(0, explorer.hp - amount)
    table.tell("explore.hurt", rule, unit=explorer.character, amount=amount, hp=explorer.hp)
    if not explorer.hp:
        table.tell("explore.out", "RI-152", unit=explorer.character)


def _tire(table: Table, explorer: Explorer, amount: int, rule: str) -> None:
    if amount := min(amount, explorer.mp):
        explorer.mp -= amount
        table.tell("explore.tired", rule, unit=explorer.character, amount=amount, mp=explorer.mp)


def _trials(table: Table, card: ExplorationCard, explorer: Explorer) -> None:
    """RI-160."""
    for trial in card.trials:
        if not _roll(table, explorer, trial.die, "RI-160"):
            _hurt(table, explorer, card.hp, "RI-160")
            return
        _reward(table, [explorer], trial.xp, "RI-160")


def _gather(table: Table, count: int) -> None:
    """RI-165."""
    stash, found = table.state.journal.stash, []
    for _ in range(count):
        if supply := inventory.leaf_supply(table.content, stash):
            found.append(table.pick(supply))
            stash.add_leaves(found[-1:])
    table.tell("explore.leaves", "RI-165", leaves=found, any=bool(found))


def _in_turn(party: Sequence[Explorer], rolls: Sequence[int]) -> list[Explorer]:
    """In seat order, one die each."""
    return [each for turn in range(max(rolls)) for each, own in zip(party, rolls, strict=True) if own > turn]


def _hunt(table: Table, key: str, party: Sequence[Explorer]) -> Rule[bool]:
    """RI-155, RI-162."""
    card, miss = table.content.exploration[key], 1 - dice.odds(table.content.exploration[key].die)
    prompts = [
        Prompt(
            each.seat,
            "hunt",
            [Option("rolls", count=count).with_odds(1 - miss ** (count + 1)) for count in range(each.mp + 1)],
            {"unit": each.character, "card": key, "die": card.die, "hp": card.hp},
            default=[f"rolls:{min(1, each.mp)}"],
        )
        for each in party
    ]
    bought = [answer.option["count"] for answer in (yield from table.ask_all(prompts))]
    for explorer, count in zip(party, bought, strict=True):
        _tire(table, explorer, count, "RI-155")
    for explorer in _in_turn(party, [1 + count for count in bought]):
        if not explorer.hp:
            continue
        if _roll(table, explorer, card.die, "RI-155"):
            _reward(table, party, card.xp, "RI-155")
            hides = for_team(card.hides, table.state.team)
            table.state.journal.stash.hides += hides
            table.tell("explore.hides", "RI-155", amount=hides)
            return True
        _hurt(table, explorer, card.hp, "RI-155")
    return False


def _patrol(table: Table, key: str, party: Sequence[Explorer]) -> Rule[bool]:
    """RI-156, RI-157, RI-161."""
    card, successes = table.content.exploration[key], 0
    prompts = [
        Prompt(
            each.seat,
            "patrol",
            [Option("dice", count=count) for count in range(PATROL_DICE + 1)],
            {"unit": each.character, "card": key, "die": card.die, "hp": card.hp},
            default=[f"dice:{PATROL_DICE}"],
        )
        for each in party
    ]
    for explorer in _in_turn(party, [answer.option["count"] for answer in (yield from table.ask_all(prompts))]):
        if not explorer.hp:
            continue
        if not _roll(table, explorer, card.die, "RI-156"):
            _hurt(table, explorer, card.hp, "RI-156")
            continue
        sheet = table.state.sheets[explorer.seat]
        sheet.madness += 1
        table.tell("explore.madness", "RI-157", unit=explorer.character, total=sheet.madness)
        if (successes := successes + 1) == PATROL_SUCCESSES:
            _reward(table, party, card.xp, "RI-156")
            table.state.journal.stash.money += card.money
            table.tell("explore.money", "RI-156", amount=card.money)
            return True
    return False


def _flee(table: Table, party: Sequence[Explorer]) -> Rule[None]:
    """RI-149, RI-159: to Base Camp, or to a Campfire that has been resolved."""
    trip, cards = table.state.exploration, table.content.exploration
    havens = [
        Option("flee", place=square).showing(card=laid.card).at(place=square)
        for square, laid in trip.cards.items()
        if square == BASE_CAMP or (laid.resolved and cards[laid.card].kind == "campfire")
    ]
    prompts = [Prompt(each.seat, "flee", havens if each.hp else havens[:1], {"unit": each.character}) for each in party]
    for explorer, answer in zip(party, (yield from table.ask_all(prompts)), strict=True):
        explorer.at = answer.option["place"]
        table.tell("explore.flee", "RI-149", unit=explorer.character, place=explorer.at, card=answer.option["card"])
