"""What the main objective asks of one unit now, read from the objective's data."""

from dataclasses import dataclass, field

from app.games.rook_islands.bot import weights
from app.games.rook_islands.bot.arms import ignites
from app.games.rook_islands.bot.outlook import Outlook
from app.games.rook_islands.hexes import Hex, distance, neighbours, within
from app.games.rook_islands.mission.state import Unit
from app.games.rook_islands.schema.effects import Spawn

SHOOTING_DISTANCE = 2
A_FIGHT = 10
"""In MP: the time that one takes."""


@dataclass
class Errand:
    goals: tuple[Hex, ...] = ()
    pull: float = weights.PULL_OF_A_HUNT
    """What each MP nearer is worth, with time to spare."""
    further: float = 0
    """The MP that will still be needed once there."""
    near_enough: int = 0
    leaves: bool = False
    """It means to take the Exit."""
    opens: dict[Hex, float] = field(default_factory=dict)
    """Cages, doors and walls, with what opening each is worth."""


def is_quarry(outlook: Outlook, enemy: Unit) -> bool:
    """One whose defeat wins the mission, or who stands on its prize."""
    goal = outlook.goal
    if outlook.mission.prize and any(token.kind == "prize" and token.hex == enemy.hex for token in outlook.seen.tokens):
        return True
    return goal.of is not None and goal.of.what in ("killed", "defeated") and goal.of.unit in (enemy.board, "enemy")


def errand_of(outlook: Outlook, fields: list[list[Hex]]) -> Errand:
    goal = outlook.goal
    if goal.goal == "all_exited":
        return _leave(outlook)
    if goal.goal == "crops_burnt":
        return _burn(outlook, fields)
    if goal.of and goal.of.what == "exited":
        return _fetch(outlook) if goal.of.unit == "carrier" else _rescue(outlook, goal.of.unit, goal.times)
    if goal.of and goal.of.unit in outlook.content.units:
        quarry = [enemy for enemy in outlook.enemies if is_quarry(outlook, enemy)]
        return _hunt(outlook, quarry) if quarry else _flush_out(outlook)
    return _clear(outlook)


def _exits(outlook: Outlook) -> tuple[Hex, ...]:
    return tuple(outlook.tiles("exit"))


def _leave(outlook: Outlook) -> Errand:
    return Errand(_exits(outlook), weights.PULL_OF_A_RACE, leaves=True)


def _hunt(outlook: Outlook, prey: list[Unit], further: float = 0) -> Errand:
    """The enemies' HP stand in for the time that it will take."""
    shoots = any(not aimer.melee for aimer in outlook.aimers)
    work = sum(enemy.hp + enemy.shield for enemy in prey) * 2 / len(outlook.scene.state.playing)
    goals = outlook.beside(*(enemy.hex for enemy in prey))
    return Errand(goals, further=further + work, near_enough=SHOOTING_DISTANCE * shoots)


def _captives(outlook: Outlook) -> list[Unit]:
    return [unit for unit in outlook.run.others if unit.status == "caged"]


def _clear(outlook: Outlook) -> Errand:
    cages = [unit.hex for unit in _captives(outlook) if unit.side == "enemy"]
    if outlook.enemies:
        errand = _hunt(outlook, outlook.enemies, A_FIGHT * len(cages))
    else:
        errand = Errand(outlook.beside(*cages), further=A_FIGHT, near_enough=SHOOTING_DISTANCE)
    if len(outlook.enemies) <= 1 or outlook.turns_left <= weights.ROUNDS_PER_ROOM + 1:
        errand.opens = dict.fromkeys(cages, weights.WAY_OPENED)
    return errand


def _flush_out(outlook: Outlook) -> Errand:
    """The quarry appears when a wall is cut. Each room is cleared first, for as long as the clock allows."""
    places, tiles = outlook.terrain.layout.places, outlook.terrain.tiles
    labels = {
        event.when.at: None
        for event in outlook.mission.events
        if event.when and event.when.what == "destroyed" and any(isinstance(each, Spawn) for each in event.effects)
    }
    walls = [wall for label in labels if (wall := [spot for spot in places.get(label or "", ()) if spot in tiles])]
    if not walls:
        return _clear(outlook)
    wall = min(walls, key=lambda spots: outlook.walk(outlook.beside(*spots), outlook.me.hex))
    hurried = outlook.turns_left <= weights.ROUNDS_PER_ROOM * len(walls) + 1
    if outlook.enemies and not hurried:
        return _hunt(outlook, outlook.enemies, 2 * A_FIGHT * len(walls))
    near = min(distance(outlook.me.hex, spot) for spot in wall) <= SHOOTING_DISTANCE + 2
    opens = dict.fromkeys(wall, weights.WAY_OPENED) if near or hurried else {}
    return Errand(outlook.beside(*wall), weights.PULL_OF_A_RACE, 2 * A_FIGHT * len(walls), opens=opens)


def _fetch(outlook: Outlook) -> Errand:
    exits = _exits(outlook)
    if outlook.me.prize:
        return _leave(outlook)
    lying = tuple(token.hex for token in outlook.seen.tokens if token.kind == "prize")
    if lying:
        return Errand(lying, weights.PULL_OF_A_RACE, outlook.walk(exits, lying[0]))
    return _escort(outlook, [friend for friend in outlook.friends if friend.prize], exits)


def _escort(outlook: Outlook, wards: list[Unit], goals: tuple[Hex, ...]) -> Errand:
    """Toward the same goal, but no more than a little ahead."""
    left = max((outlook.walk(goals, ward.hex) for ward in wards), default=0)
    return Errand(goals, weights.PULL_OF_A_RACE, near_enough=max(SHOOTING_DISTANCE, left - outlook.me.base_mp - 1))


def _rescue(outlook: Outlook, board: str | None, count: int) -> Errand:
    me, exits = outlook.me, _exits(outlook)
    if me.board == board:
        return _leave(outlook)
    known = [unit for unit in outlook.run.others if unit.board == board]
    hidden = sum(unit.status != "exited" for unit in known) + outlook.seen.objectives[0].count < count
    doors = outlook.tiles("door") if hidden else []
    cages = [unit.hex for unit in known if unit.status == "caged"]
    same_zone = outlook.terrain.grid.same_zone
    # A prisoner is let out on a clear road, or when there is nothing else left to do.
    ripe = [
        cage
        for cage in cages
        if not doors or sum(same_zone(cage, enemy.hex) for enemy in outlook.enemies if enemy.kind != "wild") <= 1
    ]
    opens = dict.fromkeys([*ripe, *doors], weights.WAY_OPENED)
    if doors:
        way_back = outlook.walk(exits, next(near for near in outlook.beside(doors[0]) if near in outlook.terrain.floor))
        return Errand(outlook.beside(*doors), weights.PULL_OF_A_RACE, way_back + 3 * len(doors), opens=opens)
    if cages:
        return Errand(outlook.beside(*cages), weights.PULL_OF_A_RACE, A_FIGHT, opens=opens)
    return _escort(outlook, [unit for unit in known if unit.standing], exits)


def unlit_fields(outlook: Outlook) -> list[list[Hex]]:
    """The patches of crop that the fire will not reach by itself before the last round."""
    if outlook.goal.goal != "crops_burnt":
        return []
    front = outlook.run.board.fire
    crops = [spot for spot in outlook.terrain.grid.crops if spot not in front]
    for _ in range(outlook.turns_left - 1):
        caught = {near for spot in front for near in neighbours(spot)}
        front, crops = [spot for spot in crops if spot in caught], [spot for spot in crops if spot not in caught]
    fields = []
    while crops:
        patch = [crops.pop()]
        for spot in patch:
            patch += [near for near in neighbours(spot) if near in crops and near not in patch]
        crops = [spot for spot in crops if spot not in patch]
        fields.append(patch)
    return fields


def _burn(outlook: Outlook, fields: list[list[Hex]]) -> Errand:
    """Whoever has the torch lights the fields that have no barrel; the others shoot barrels, then guard it."""
    me, content = outlook.me, outlook.content
    if not fields:
        return Errand()

    def torch(unit: Unit) -> int | None:
        return next((arm.rounds or 0 for arm in unit.kit.weapons if ignites(content.weapons[arm.card])), None)

    fuses = {
        barrel: patch for barrel in outlook.tiles("barrel") for patch in fields if set(within(barrel, 2)) & set(patch)
    }
    bearer = next((friend for friend in outlook.friends if torch(friend) is not None), None)
    shoots = any(not content.weapons[arm.card].melee for arm in me.kit.weapons)
    if (fuel := torch(me)) is not None:
        if not fuel:
            return Errand(outlook.beside(*outlook.terrain.layout.marked("supply")), weights.PULL_OF_A_RACE, 3 * A_FIGHT)
        mine = [patch for patch in fields if patch not in fuses.values() or not outlook.friends] or fields
        goals = tuple(spot for patch in mine for spot in patch)
        return Errand(goals, weights.PULL_OF_A_RACE, A_FIGHT * (len(mine) + 0.5), near_enough=SHOOTING_DISTANCE + 1)
    if fuses and shoots:
        posts = tuple(
            spot for barrel in fuses for spot in within(barrel, 6)[7:]
            if spot in outlook.terrain.floor and outlook.terrain.sees(spot, barrel)
        )  # fmt: skip
        return Errand(posts, weights.PULL_OF_A_RACE, A_FIGHT * (len(fuses) + 0.5))
    return Errand(outlook.beside(bearer.hex), near_enough=1) if bearer else _clear(outlook)
