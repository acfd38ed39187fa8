"""The bot's own quick model of the actions: each way to extend a plan by one move.

It only has to be close, since the search is run again after each move and starts from the prompt's real options.
"""

from collections.abc import Iterator
from itertools import combinations_with_replacement

from msgspec.structs import replace

from app.games.dead_men.bot import weights
from app.games.dead_men.bot.duel import duel
from app.games.dead_men.bot.goals import Prize, is_quarry
from app.games.dead_men.bot.kit import kit_of
from app.games.dead_men.bot.outlook import TOO_HOT, Move, Outlook, Plan
from app.games.dead_men.deckhands import CROWD, SWARM
from app.games.dead_men.fatigue import DEADLY_FATIGUE, after_breather
from app.games.dead_men.movement import RUN_FATIGUE
from app.games.dead_men.offers import REST
from app.games.dead_men.state import MOST_TRACK

EVEN_ODDS = 3
"""Up to this need, the die alone mostly wins and the track is kept."""


def then(plan: Plan, move: Move, cost: int = 1, *, uses_item: bool = False) -> Plan:
    """A copy of the plan with the move paid for, for the caller to apply its effect to."""
    used = (*plan.used, plan.item) if uses_item else plan.used
    return replace(plan, moves=(*plan.moves, move), tokens=plan.tokens - cost, used=used)


def lowered(counts: tuple[int, ...], room: int, count: int) -> tuple[int, ...]:
    return (*counts[:room], count, *counts[room + 1 :])


class Moves:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook, self.chart, self.dangers = outlook, outlook.chart, outlook.dangers
        view, me = outlook.view, outlook.pirate
        self.enemies = [
            sorted((token for token in room.tokens if token.strength), key=lambda token: token.kind == "guard")
            for room in self.chart.rooms
        ] + [[]]
        self.kits = {item: kit_of(outlook.content, me.character, item) for item in view.spare_items}
        self.friends_loss = dict.fromkeys(view.spare_items, 0.0)
        for friend in view.pirates:
            if friend is not me and friend.item:
                worth = [kit_of(outlook.content, friend.character, item).worth for item in [me.item, *view.spare_items]]
                self.kits[friend.item] = kit_of(outlook.content, me.character, friend.item)
                own = kit_of(outlook.content, friend.character, friend.item).worth
                self.friends_loss[friend.item] = own - max(worth)

    def after(self, plan: Plan) -> Iterator[Plan]:
        overheated = plan.fire[plan.room] >= TOO_HOT[plan.fatigue]
        swarmed = plan.deckhands[plan.room] >= SWARM
        unhindered = not (overheated or swarmed)
        free = None if plan.item in plan.used else plan.kit.free_action

        yield from self.free_moves(plan)
        if plan.tokens or free == "walk":
            yield from self.walks(plan, free == "walk")
        if plan.fatigue and (plan.tokens or free == "rest") and (overheated or unhindered):
            rested = then(plan, ("rest",), free != "rest", uses_item=free == "rest")
            rested.fatigue = max(0, plan.fatigue - REST)
            yield rested
        if plan.tokens and unhindered:
            yield from self.swaps(plan)
        if plan.looting:
            return
        near = self.chart.adjacent[plan.room] if unhindered else []
        if (plan.tokens or free == "eliminate") and (swarmed or unhindered):
            yield from self.eliminations(plan, near, free == "eliminate")
        if not plan.tokens:
            return
        yield from self.runs(plan)
        if overheated or unhindered:
            yield from self.fire_fights(plan, near)
        if unhindered and plan.deckhands[plan.room] < CROWD:
            yield from self.pick_ups(plan)
        if unhindered and plan.track < MOST_TRACK:
            boosted = then(plan, ("boost",))
            boosted.track += 1
            yield boosted

    def free_moves(self, plan: Plan) -> Iterator[Plan]:
        if plan.grogs and plan.fatigue:
            drunk = then(plan, ("drink", plan.grogs[0]), 0)
            drunk.grogs, drunk.fatigue = plan.grogs[1:], max(0, plan.fatigue - plan.grogs[0])
            drunk.gain -= weights.GROG_POINT * plan.grogs[0]
            yield drunk
        if plan.looting and plan.tokens:
            dropped = then(plan, ("drop", "treasure", 0), 0)
            self.put_down(dropped)
            yield dropped

    def put_down(self, plan: Plan) -> None:
        plan.looting, plan.prizes = False, (*plan.prizes, Prize(plan.room, 0))
        plan.gain -= weights.PICKED_UP

    # Moving

    def may_enter(self, plan: Plan, room: int, fatigue: int) -> bool:
        return plan.deckhands[room] < SWARM and plan.fire[room] < TOO_HOT[fatigue]

    def walks(self, plan: Plan, free: bool) -> Iterator[Plan]:
        left = 0 if plan.looting and not plan.kit.carries_lightly else plan.fire[plan.room]
        for room in self.chart.steps[plan.room]:
            fatigue = plan.fatigue + max(0, plan.fire[room] - left - plan.kit.endures)
            if fatigue < DEADLY_FATIGUE and self.may_enter(plan, room, plan.fatigue):
                yield self.arrive(then(plan, ("walk", room), not free, uses_item=free), room, fatigue)

    def runs(self, plan: Plan) -> Iterator[Plan]:
        fire = plan.fire
        for via in self.chart.adjacent[plan.room]:
            heat = max(0, fire[via] - fire[plan.room])
            midway = plan.fatigue + max(0, heat - plan.kit.endures)
            if midway >= DEADLY_FATIGUE or not self.may_enter(plan, via, plan.fatigue) or self.defended(plan, via):
                continue
            for room in self.chart.steps[via]:
                fatigue = plan.fatigue + max(0, heat + max(0, fire[room] - fire[via]) + RUN_FATIGUE - plan.kit.endures)
                if room != plan.room and fatigue < DEADLY_FATIGUE and self.may_enter(plan, room, midway):
                    yield self.arrive(then(plan, ("run", room, via)), room, fatigue)

    def defended(self, plan: Plan, room: int) -> bool:
        enemies = self.enemies[room]
        return bool(enemies) and room not in plan.cleared and (not plan.kit.scares or enemies[-1].kind == "guard")

    def arrive(self, plan: Plan, room: int, fatigue: int) -> Plan:
        if plan.looting:
            plan.gain += weights.HAUL * (self.chart.haul[plan.room] - self.chart.haul[room])
        plan.room, plan.fatigue = room, fatigue
        if room == self.chart.off:
            plan.fatigue, plan.over = after_breather(fatigue), True
            if plan.looting:
                plan.looting, plan.delivers = False, True
                plan.gain += weights.QUEST + weights.DELIVERED
        elif self.defended(plan, room):
            self.battle(plan)
        return plan

    def battle(self, plan: Plan) -> None:
        """Go on as if he won with the usual fatigue, and charge the plan for the chance that he does not."""
        if plan.looting:
            self.put_down(plan)
        floor = min(plan.cutlasses, MOST_TRACK)
        for enemy in self.enemies[plan.room]:
            if enemy.kind != "guard" and plan.kit.scares:
                continue
            need = enemy.strength - plan.kit.bonus - floor
            fight = duel(need, plan.track - floor, plan.fatigue)
            plan.fatigue = min(plan.fatigue + round(fight.fatigue), DEADLY_FATIGUE - 1)
            plan.gain -= weights.FATIGUE * (fight.fatigue - round(fight.fatigue)) + self.dangers.death * fight.death
            plan.gain -= (1 - fight.win) * weights.GIVING_UP
            if enemy.kind == "guard" or need > EVEN_ODDS:
                plan.track = floor
            plan.track = min(plan.track + plan.kit.boost_after_win, MOST_TRACK)
            if enemy.kind != "guard":
                hunted = is_quarry(self.outlook.view, enemy.kind)
                plan.gain += fight.win * (weights.SKELETON_HUNTED if hunted else weights.SKELETON_BEATEN)
            elif any(prize.room == plan.room and prize.strength and prize.is_treasure for prize in plan.prizes):
                plan.gain += fight.win * weights.GUARD_BEATEN
            if fight.win < 0.5:
                plan.over = True
                return
        plan.cleared = (*plan.cleared, plan.room)
        plan.prizes = tuple(
            Prize(prize.room, 0, prize.is_treasure) if prize.room == plan.room else prize for prize in plan.prizes
        )

    # Working

    def fire_fights(self, plan: Plan, near: list[int]) -> Iterator[Plan]:
        kit, unused = plan.kit, plan.item not in plan.used
        if plan.fire[plan.room]:
            yield self.douse(plan, plan.room, 1, False)
            if kit.douses_once and unused and plan.fire[plan.room] > 1:
                yield self.douse(plan, plan.room, kit.douses_once, True)
        if kit.reaches_fire or (kit.reaches_fire_once and unused):
            for room in near:
                if plan.fire[room]:
                    yield self.douse(plan, room, 1, not kit.reaches_fire)

    def douse(self, plan: Plan, room: int, amount: int, uses_item: bool) -> Plan:
        was, prices = plan.fire[room], self.dangers.fire[room]
        fire = max(0, was - amount)
        plan = then(plan, ("fight_fire", room, uses_item), uses_item=uses_item)
        plan.fire = lowered(plan.fire, room, fire)
        plan.gain += prices[was] - prices[fire]
        return plan

    def eliminations(self, plan: Plan, near: list[int], free: bool) -> Iterator[Plan]:
        rooms = sorted(room for room in (plan.room, *near) if plan.deckhands[room])
        count = min(plan.kit.eliminates, sum(plan.deckhands[room] for room in rooms))
        for picks in combinations_with_replacement(rooms, count) if count else ():
            after = then(plan, ("eliminate", *picks), not free, uses_item=free)
            for room in picks:
                was, prices = after.deckhands[room], self.dangers.deckhands[room]
                if not was:
                    break
                after.deckhands = lowered(after.deckhands, room, was - 1)
                after.gain += prices[was] - prices[was - 1]
            else:
                yield after

    def pick_ups(self, plan: Plan) -> Iterator[Plan]:
        for number, prize in enumerate(plan.prizes):
            if prize.room == plan.room and prize.is_treasure and not prize.strength:
                after = then(plan, ("pick_up", "treasure", 0))
                after.looting, after.prizes = True, plan.prizes[:number] + plan.prizes[number + 1 :]
                after.gain += weights.PICKED_UP
                yield after
        for number, (room, value) in enumerate(plan.finds):
            if room == plan.room:
                after = then(plan, ("pick_up", "grog" if value else "cutlass", value))
                after.finds = plan.finds[:number] + plan.finds[number + 1 :]
                if value:
                    after.grogs = (*plan.grogs, value)
                    after.gain += weights.GROG_POINT * value
                elif self.outlook.battles_ahead:
                    after.cutlasses += 1
                    after.track = max(plan.track, min(after.cutlasses, MOST_TRACK))
                    after.gain += weights.CUTLASS
                yield after

    def swaps(self, plan: Plan) -> Iterator[Plan]:
        if plan.item != self.outlook.pirate.item:
            return
        for item, kit in self.kits.items():
            after = then(plan, ("swap", item))
            after.item, after.kit = item, kit
            after.gain -= max(0, self.friends_loss[item])
            yield after
