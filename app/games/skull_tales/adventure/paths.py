"""Where the active character can walk, and by which way (ST-043 to ST-054)."""

from heapq import heappop, heappush
from typing import NamedTuple

from app.games.skull_tales.adventure.arbiter import standing_answer
from app.games.skull_tales.adventure.board import board_of
from app.games.skull_tales.adventure.figures import full_squares, is_alert, targets, visible_enemies
from app.games.skull_tales.adventure.state import Character, Enemy, Square, Turn
from app.games.skull_tales.adventure.traits import has_knack, stat, wounds_slow
from app.games.skull_tales.state import Table, World

WATER_COST = 2


class Route(NamedTuple):
    """Routes compare by cost, then by what they suffer and whom they trouble."""

    cost: int
    damage: int
    asks: tuple[str, ...]
    diagonals: int
    path: tuple[Square, ...]
    struck_by: tuple[str, ...] = ()


def step_cost(world: World, character: Character, leaving: Square) -> int:
    """ST-051."""
    wet = board_of(world).terrain[leaving] == "water"
    return WATER_COST if wet and not has_knack(world, character, "wading") else 1


class Ground:
    """The board as one character finds it this turn."""

    def __init__(self, table: Table, character: Character, turn: Turn) -> None:
        self.table = table
        self.board = board_of(table)
        self.running = turn.running
        self.full = full_squares(table, but=character)
        self.water_cost = 1 if has_knack(table, character, "wading") else WATER_COST
        self.wound_cost = int(character.damage == 0 and wounds_slow(table, character))

        self.blocked = {enemy.square for enemy in visible_enemies(table)}
        self.to_ask: dict[Square | None, str] = {}
        for friend in targets(table):
            answer = standing_answer(table, character, friend, "passing")
            if answer == "never" or friend.id in turn.refused:
                self.blocked.add(friend.square)
            elif answer == "ask":
                self.to_ask[friend.square] = friend.id

        self.threats: dict[Square, list[Enemy]] = {}
        for enemy in visible_enemies(table):
            if enemy.square and is_alert(enemy) and enemy.id not in turn.slipped and not character.hidden:
                for square in self.board.adjacent[enemy.square]:
                    self.threats.setdefault(square, []).append(enemy)

    def single_steps(self, origin: Square) -> dict[Square, Route]:
        """The empty squares one legal step away, engagement aside."""
        cost = self.water_cost if self.board.terrain[origin] == "water" else 1
        blows = self.threats.get(origin, []) if self.running else []
        damage = sum(stat(self.table, enemy, "melee_damage") for enemy in blows)
        return {
            square: Route(cost, damage, tuple(self.to_ask[at] for at in flanks if at in self.to_ask), 0, (square,))
            for square, flanks in self.board.steps[origin]
            if square not in self.full and self.blocked.isdisjoint(flanks)
        }

    def routes(self, origin: Square, budget: int) -> dict[Square, Route]:
        """The best route to each empty square within `budget`. A runner only takes blows where nothing else will do."""
        found = self._search(origin, budget, take_blows=False)
        if self.running and self.threats:
            found = self._search(origin, budget, take_blows=True) | found
        return {square: route for square, route in found.items() if square != origin and square not in self.full}

    def _search(self, origin: Square, budget: int, *, take_blows: bool) -> dict[Square, Route]:
        steps, terrain, blocked, to_ask = self.board.steps, self.board.terrain, self.blocked, self.to_ask
        best: dict[Square, Route] = {}
        queued: dict[Square, Route] = {}
        queue = [(Route(0, 0, (), 0, ()), origin)]
        while queue:
            route, here = heappop(queue)
            if here in best:
                continue
            best[here] = route
            cost, damage, asks, diagonals, path, struck_by = route
            cost += self.water_cost if terrain[here] == "water" else 1
            if cost + (self.wound_cost if damage else 0) > budget:
                continue
            if here in self.threats and (self.running or here not in self.full):
                if not take_blows:
                    continue
                blows = [enemy for enemy in self.threats[here] if enemy.id not in struck_by]
                damage += sum(stat(self.table, enemy, "melee_damage") for enemy in blows)
                struck_by += tuple(enemy.id for enemy in blows)
            for square, flanks in steps[here]:
                if square in best or square in blocked or (flanks and not blocked.isdisjoint(flanks)):
                    continue
                rival = queued.get(square)
                if rival and rival.cost < cost:
                    continue
                asked = asks
                if to_ask:
                    asked += tuple(to_ask[at] for at in (square, *flanks) if at in to_ask and to_ask[at] not in asks)
                onward = Route(cost, damage, asked, diagonals + bool(flanks), (*path, square), struck_by)
                if not rival or onward < rival:
                    queued[square] = onward
                    heappush(queue, (onward, square))
        return best
