"""The exploration: in twos and threes, toward the card that promises most."""

from collections.abc import Callable
from math import sqrt
from statistics import fmean

from app.engine import Option, Prompt
from app.games.rook_islands.bot import weights
from app.games.rook_islands.content import Content
from app.games.rook_islands.dice import odds
from app.games.rook_islands.schema.decks import ExplorationCard
from app.games.rook_islands.schema.effects import for_team
from app.games.rook_islands.view import ExplorationView, ExplorerView, View

PARTY = 2
"""Enough to win most fights. Two parties see more cards, and so more hides and money."""


def _two_successes(chance: float, dice: int) -> float:
    return 1 - (1 - chance) ** dice - dice * chance * (1 - chance) ** (dice - 1)


def of_card(card: ExplorationCard, party: int, team: int) -> float:
    """What arriving there is worth to each of the party, in XP."""
    chance = odds(card.die)
    prize = card.xp + (for_team(card.hides, team) * weights.PER_HIDE + card.money * weights.PER_DOLLAR) / party
    wounds = card.hp * weights.PER_HP
    match card.kind:
        case "hunt":
            return prize * (1 - (1 - chance) ** (party + 1)) - wounds * (1 - chance)
        case "patrol":
            return prize * _two_successes(chance, 2 * party) - wounds * (1 - chance)
        case "temple":
            return prize * chance
        case "contest":
            return prize * chance / sqrt(party)
        case "trials":
            return sum(trial.xp * odds(trial.die) for trial in card.trials) * 0.7
        case "trail":
            return prize + weights.PER_MP * 1.5
        case "campfire":
            return wounds + card.mp * weights.PER_MP
        case "crevasse":
            return -wounds - card.mp * weights.PER_MP
    return card.leaves * weights.PER_LEAF / party


def _explorers(view: View, seat: int) -> tuple[ExplorationView, ExplorerView]:
    assert view.exploration is not None
    return view.exploration, next(each for each in view.exploration.explorers if each.seat == seat)


def _steps(one: str, other: str) -> int:
    (x, y), (other_x, other_y) = (map(int, place.split(",")) for place in (one, other))
    return abs(x - other_x) + abs(y - other_y)


def _go(view: View, prompt: Prompt, content: Content) -> Option:
    land, me = _explorers(view, prompt.seat)
    ways = {option["place"]: option for option in prompt.options if option.verb == "go"}
    others = [each for each in land.explorers if each is not me and not each.out]
    with_me = [each for each in others if each.at == me.at]
    picks = [each.pick for each in others]
    # A secret place takes everyone; elsewhere, nobody is left to go alone.
    last_of_three = len(with_me) == PARTY and all(each.pick for each in with_me)
    for pick in picks:
        has_room = any(each.pick == pick for each in with_me) and (picks.count(pick) < PARTY or last_of_three)
        if pick in ways and (has_room or pick in land.secrets):
            return ways[pick]

    party, team = min(PARTY, len(with_me) + 1), len(land.explorers)
    known = {laid.card for laid in land.cards.values()}
    unseen = [card for key, card in content.exploration.items() if key not in known and not card.secret]
    gamble = fmean([of_card(card, party, team) for card in unseen] or [0])
    fresh = [place for place, laid in land.cards.items() if not laid.resolved and place not in picks]

    def worth(place: str) -> float:
        if place in land.secrets:
            return of_card(content.exploration[place], len(others) + 1, team)
        laid = land.cards[place]
        if place not in fresh:
            return -min((_steps(place, other) for other in fresh), default=0)
        return of_card(content.exploration[laid.card], party, team) if laid.card else gamble

    if not ways or not (fresh or ways.keys() & land.secrets.keys()):
        return next(option for option in prompt.options if option.verb == "stop")
    return ways[max(ways, key=worth)]


def _buy_rolls(view: View, prompt: Prompt, content: Content) -> Option:
    """Each roll bought costs a step of the walk, so it has to add more than a step would bring."""
    land, me = _explorers(view, prompt.seat)
    card = content.exploration[land.cards[me.at].card or "" if me.at in land.cards else me.at]
    party = sum(each.at == me.at and each.hp > 0 for each in land.explorers)
    prize = card.xp * party + for_team(card.hides, len(land.explorers)) * weights.PER_HIDE
    miss = 1 - odds(card.die)
    affordable = (option for option in prompt.options if option["count"] * card.hp < me.hp)
    return max(
        affordable,
        key=lambda option: prize * (1 - miss ** (party + option["count"])) - option["count"] * weights.PER_MP,
        default=prompt.options[0],
    )


def _most_dice(view: View, prompt: Prompt, content: Content) -> Option:
    return max(prompt.options, key=lambda option: option["count"])


def _flee(view: View, prompt: Prompt, content: Content) -> Option:
    land, _ = _explorers(view, prompt.seat)
    fresh = [place for place, laid in land.cards.items() if not laid.resolved]
    return max(prompt.options, key=lambda option: sum(_steps(option["place"], place) == 1 for place in fresh))


CHOICES: dict[str, Callable[[View, Prompt, Content], Option]] = {
    "explore": _go,
    "hunt": _buy_rolls,
    "patrol": _most_dice,
    "flee": _flee,
}
