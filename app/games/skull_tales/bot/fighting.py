"""A turn with enemies about: weigh acting here and now against the best that a move would make possible."""

from typing import NamedTuple

from app.engine import Option
from app.games.skull_tales.adventure.attacking import ATTACK_COST
from app.games.skull_tales.adventure.state import Square
from app.games.skull_tales.bot import kit, travel, weights
from app.games.skull_tales.bot.appraisal import power_worth, wound_worth
from app.games.skull_tales.bot.arms import Arm, arms_ready, attack_worth, fury_worth, menace, strike_worth
from app.games.skull_tales.bot.errands import Agenda, option_for
from app.games.skull_tales.bot.outlook import Outlook, is_alert, life_left, square_of
from app.games.skull_tales.bot.routes import in_span


class Spot(NamedTuple):
    """What a square offers: a blow with each arm, best first, an errand in reach, and its own worth at the end."""

    blows: list[tuple[float, Arm]]
    errand: float
    safety: float

    def worth(self, budget: int, spent: str | None = None) -> float:
        """Of spending `budget` there, without the arm that has just been `spent`."""
        if budget < ATTACK_COST or not (self.blows or self.errand):
            return self.safety
        gains = [self.errand]
        for worth, arm in self.blows:
            gains += [worth] * (arm.id != spent if arm.once else budget // ATTACK_COST)
        best = sorted(gains, reverse=True)[: budget // ATTACK_COST]
        return self.safety + sum(gain * weights.FOLLOW_UP**rank for rank, gain in enumerate(best))


class Battle:
    def __init__(self, agenda: Agenda) -> None:
        self.outlook = outlook = agenda.outlook
        self.targets = [enemy for enemy in outlook.enemies if "shielded" not in enemy.states]
        self.arms = arms_ready(outlook)
        reach = max([1, *(arm.reach for arm in self.arms)])
        self.in_reach = [(enemy, in_span(outlook.board, square_of(enemy), reach)) for enemy in self.targets]
        self.menaced = outlook.around(square_of(enemy) for enemy in outlook.enemies)
        self.errands = agenda.in_a_fight()
        beside = outlook.around(square_of(enemy) for enemy in self.targets)
        self.front = outlook.vacant(beside) or beside
        self.moves = [move for move in outlook.offered("move", "climb", "disengage") if self._is_safe(move)]
        held = outlook.around(square_of(each) for each in outlook.standing if each is not outlook.me)
        self.fire = {
            enemy.id: enemy.stats["ranged"] * enemy.stats["ranged_damage"]
            for enemy in self.targets
            if enemy.square not in held
        }
        """Of the shooters that no friend holds in melee."""
        self.burdened = kit.is_burdened(outlook)
        self._spots: dict[Square, Spot] = {}

    def _is_safe(self, move: Option) -> bool:
        damage: int = move.params.get("damage", 0)
        return damage < life_left(self.outlook.me) if move.verb == "disengage" else not damage

    def spot(self, square: Square) -> Spot:
        if square not in self._spots:
            self._spots[square] = self._survey(square)
        return self._spots[square]

    def _survey(self, square: Square) -> Spot:
        outlook, me = self.outlook, self.outlook.me
        near = [enemy for enemy, reach in self.in_reach if square in reach]
        if not (near or self.errands or square in self.menaced):
            return Spot([], 0, -weights.CLOSING_IN * self._distance(square))
        blows = [
            (worth, arm)
            for arm in (self.arms if near else ())
            if (worth := max([strike_worth(outlook, arm, square, enemy) for enemy in near])) > 0
        ]
        threats = [enemy for enemy in outlook.enemies_beside(square) if is_alert(enemy)]
        errands = [each for each in self.errands if square in each.squares]
        in_reach = [each.worth for each in errands if not (threats and self._needs_calm(each.verb, each.about))]
        exposure = sum(menace(enemy, me) for enemy in threats) / life_left(me)
        distance = 0 if blows else self._distance(square)
        pinned = sum(self.fire.get(enemy.id, 0) for enemy in threats)
        safety = weights.PINNED * pinned - weights.EXPOSURE * exposure - weights.CLOSING_IN * distance
        return Spot(blows, max(in_reach, default=0), safety)

    def _distance(self, square: Square) -> int:
        return 0 if self.burdened else min(self.outlook.walks(self.front)[square], 2 * weights.BATTLEFIELD)

    def _needs_calm(self, verb: str | None, about: str | None) -> bool:
        return verb == "revive" or (verb == "task" and self.outlook.chapter.tasks[about or ""].unengaged)

    def move_worth(self, move: Option, budget: int, spent: str | None = None) -> float:
        outlook = self.outlook
        risk = move["damage"] * (1 - (move.odds or 0)) * wound_worth(outlook.me) if move.verb == "disengage" else 0
        worth: float = self.spot(move["square"]).worth(budget - outlook.price(move), spent) - risk
        return worth - weights.STEP * int(move["cost"])

    def close_in(self) -> Option | None:
        """It only runs to join a friend, or from afar: to arrive first and breathless is to be shot by all."""
        outlook = self.outlook
        walks = outlook.walks(self.front)
        is_joined = any(
            walks[square_of(each)] <= weights.IN_THE_WAY for each in outlook.standing if each is not outlook.me
        )
        run = is_joined or walks[outlook.here] > 2 * weights.BATTLEFIELD
        return travel.advance(outlook, self.front, run=run)

    def deeds(self) -> list[tuple[float, Option]]:
        """What it can do without moving, with the worth of each."""
        outlook = self.outlook
        deeds = [(attack_worth(outlook, option), option) for option in outlook.offered("attack", "bombard")]
        deeds += [(power_worth(outlook, option), option) for option in outlook.offered("use", "cast")]
        deeds += [(weights.RELOADED, option) for option in outlook.offered("reload")]
        deeds += [(each.worth, option) for each in self.errands if (option := option_for(outlook, each))]
        deeds += [(fury_worth(outlook, option), option) for option in outlook.offered("fury")]
        if outlook.offered("equip") and (gain := kit.gain_from_changing(outlook)) > weights.BETTER_GRIP:
            deeds.append((gain, outlook.offered("equip")[0]))
        return [(worth, option) for worth, option in deeds if worth > 0]

    def sequel(self, deed: Option) -> float:
        """The best that is left to do after a deed."""
        outlook = self.outlook
        budget, spent = outlook.budget - outlook.price(deed), deed.params.get("arm")
        moves = [self.move_worth(move, budget, spent) for move in self.moves if outlook.price(move) <= budget]
        return max([self.spot(outlook.here).worth(budget, spent), *moves])


def _best_per_price(outlook: Outlook, deeds: list[tuple[float, Option]]) -> list[tuple[float, Option]]:
    best: dict[int, tuple[float, Option]] = {}
    for worth, option in sorted(deeds, key=lambda deed: -deed[0]):
        best.setdefault(outlook.price(option), (worth, option))
    return list(best.values())


def fight(agenda: Agenda) -> Option | None:
    """None if there is nobody that it could harm, or nothing left worth doing."""
    outlook, battle = agenda.outlook, Battle(agenda)
    if not battle.targets:
        return None
    deeds = _best_per_price(outlook, battle.deeds())
    if free := [option for _, option in deeds if option["pay"] == "free"]:
        return free[0]

    def with_sequel(worth: float, deed: Option) -> float:
        # The sequel's first blow comes second, but what the square is worth in the end counts in full.
        safety = battle.spot(outlook.here).safety
        return worth + safety + weights.FOLLOW_UP * (battle.sequel(deed) - safety)

    plans = [(with_sequel(worth, deed), deed) for worth, deed in deeds]
    if not outlook.turn.fated or not plans:
        plans += [(battle.move_worth(move, outlook.budget), move) for move in battle.moves]
    worth, best = max(plans, key=lambda plan: plan[0], default=(0.0, None))
    if best and worth > battle.spot(outlook.here).safety:
        out_of_reach = best.verb == "move" and not battle.spot(best["square"]).blows
        is_far = outlook.walks(battle.front)[outlook.here] > outlook.stride
        return (battle.close_in() if out_of_reach and is_far and not deeds else None) or best
    return _last_resort(outlook, battle)


def _last_resort(outlook: Outlook, battle: Battle) -> Option | None:
    spot = battle.spot(outlook.here)
    can_buy = outlook.me.destiny > weights.DESTINY_KEPT and not outlook.turn.running and outlook.budget < ATTACK_COST
    if can_buy and spot.worth(ATTACK_COST) - spot.safety >= weights.FATED_ACTION and outlook.offered("destiny_action"):
        return outlook.offered("destiny_action")[0]
    if "engaged" in outlook.me.states:
        return next(iter(outlook.offered("insult", "loot")), None)
    if spot.blows or outlook.here in battle.front or battle.burdened:
        return next(iter(outlook.offered("loot")), None)
    return battle.close_in()
