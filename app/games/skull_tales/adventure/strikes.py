"""An attack before it is rolled: the dice of both sides, and what each hit will do (ST-063 to ST-085)."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any, Literal

from app.engine import Message
from app.games.skull_tales.adventure import odds
from app.games.skull_tales.adventure.board import board_of
from app.games.skull_tales.adventure.checks import is_shielded
from app.games.skull_tales.adventure.dice import Modifier, Pool, gather
from app.games.skull_tales.adventure.figures import square_of
from app.games.skull_tales.adventure.inventory import card_sheet, hands_left
from app.games.skull_tales.adventure.profiles import profile_of
from app.games.skull_tales.adventure.sight import Shot
from app.games.skull_tales.adventure.state import Card, Character, Enemy, Figure
from app.games.skull_tales.adventure.traits import (
    bonuses,
    has_knack,
    life_left,
    ready_cards,
    sheet_of,
    sources,
    stat,
    total,
    turn_of,
)
from app.games.skull_tales.memo import remembered
from app.games.skull_tales.schema.sheets import AllySheet, Weapon
from app.games.skull_tales.state import World

Mode = Literal["melee", "ranged", "unarmed"]
FISTS = "fists"
OWN_ARMS = "own"


@dataclass(frozen=True)
class Strike:
    attacker: Figure
    target: Figure
    mode: Mode
    card: Card | None
    pool: Pool
    defence: Pool | None
    shot: Shot | None
    hindered_by: list[Character]
    damage: int
    extra: int
    die_damage: bool
    venom: bool
    resistance: int
    harmless: bool

    @property
    def weapon_name(self) -> Message:
        return Message(f"card.{self.card.kind}" if self.card else f"mode.{self.mode}")

    def dealt(self, landed: odds.Landed, *, die: int = 0, waived: int = 0) -> int:
        """The damage of these hits. `waived` criticals gave their effect in place of the +1 (ST-015)."""
        hits, criticals = landed
        if self.harmless or not hits + criticals:
            return 0
        amount = die if self.die_damage else (hits + criticals) * self.damage + criticals - waived
        amount = max(0, amount + self.extra - self.resistance)
        return amount + 1 if amount and self.venom else amount

    def _stakes(self, life: int) -> Hashable:
        defence = self.defence and (self.defence.dice, self.defence.faces)
        harm = (self.damage, self.extra, self.die_damage, self.venom, self.resistance, self.harmless)
        return self.pool.dice, self.pool.faces, defence, harm, life

    @remembered(by=_stakes, size=4096)
    def forecast(self, life: int) -> tuple[float, float, float]:
        """The chances of landing a hit and of dealing `life` damage, and the mean damage."""
        defence = (self.defence.dice, self.defence.faces) if self.defence else (0, 0)
        dice = range(1, 7) if self.die_damage else (0,)
        hit = kill = mean = 0.0
        for landed, chance in odds.landing(self.pool.dice, self.pool.faces, *defence):
            if any(landed):
                hit += chance
                for die in dice:
                    amount = self.dealt(landed, die=die)
                    mean += amount * chance / len(dice)
                    kill += chance / len(dice) if amount >= life else 0
        return min(1.0, hit), min(1.0, kill), mean

    def preview(self, world: World) -> tuple[float, dict[str, Any]]:
        hit, kill, mean = self.forecast(life_left(world, self.target))
        defence = self.defence
        return hit, self.pool.shown() | {
            "weapon": self.weapon_name,
            "damage": self.damage,
            "extra": self.extra - self.resistance,
            "defence": defence
            and {"dice": defence.dice, "difficulty": defence.difficulty, "modifier": defence.modifier},
            "line": self.shot and list(self.shot.segment),
            "hindered": [friend.id for friend in self.hindered_by],
            "kill": kill,
            "mean": mean,
        }


def weapons_ready(world: World, pirate: Character) -> list[tuple[Card, Weapon]]:
    """Those in hand or worn."""
    cards = (source.card for source in ready_cards(world, pirate) if source.card)
    return [(card, weapon) for card in cards if (weapon := card_sheet(world, card).weapon)]


def arm_used(pirate: Character, card: Card | None) -> str:
    """What must differ between two Attacks in a row: the hand, or the worn weapon (ST-083)."""
    if card is None:
        return FISTS
    return next((hand for hand, held in pirate.hands.items() if held == card.id), card.id)


def reach_of(world: World, attacker: Figure, card: Card | None) -> int:
    """The range of a ranged attack. ST-070: a thrown weapon's is the thrower's Strength."""
    if not isinstance(attacker, Character):
        return stat(world, attacker, "range")
    sheet, weapon = sheet_of(world, attacker), card_sheet(world, card).weapon if card else None
    if weapon:
        base = stat(world, attacker, "str") if weapon.thrown else weapon.range
    else:
        base = sheet.range if isinstance(sheet, AllySheet) else 0
    return base + total(bonuses(world, attacker, "ranged", card), "range")


def _hindrances(world: World, attacker: Figure, shot: Shot | None, card: Card | None) -> list[Character]:
    if shot is None or not shot.hindered_by or has_knack(world, attacker, "clear_shot", card):
        return []
    return shot.hindered_by


def _grip_penalties(world: World, pirate: Character, card: Card | None) -> list[Modifier]:
    """ST-082, ST-084, ST-181: these count in attack and in defence."""
    if card is None or card_sheet(world, card).hands == 0:
        return []
    if card_sheet(world, card).hands == 2:
        return [Modifier("modifier.hook", -1)] if len(hands_left(pirate)) < 2 else []
    if pirate.hands.get(pirate.strong_hand) == card.id or has_knack(world, pirate, "ambidextrous", card):
        return []
    return [Modifier("modifier.weak_hand", -1)]


def _is_consecutive(world: World, pirate: Character, card: Card | None) -> bool:
    """ST-083, ST-084."""
    turn = turn_of(world, pirate)
    if turn is None or turn.last not in ("attack", "bombard") or turn.last_arm != arm_used(pirate, card):
        return False
    return len(hands_left(pirate)) < 2 if card is None else card_sheet(world, card).hands < 2


def is_volley(world: World, pirate: Character, mode: Mode, card: Card | None) -> bool:
    """Whether this is either shot of a Volley, which needs a loaded firearm in each hand."""
    turn = turn_of(world, pirate)
    if turn is None or mode != "ranged" or card is None or card.id not in pirate.hands.values():
        return False
    if turn.volleying or "volley" in turn.used or not has_knack(world, pirate, "volley"):
        return turn.volleying
    held = [(each, arm) for each, arm in weapons_ready(world, pirate) if each.id in pirate.hands.values()]
    return sum(each.fired < arm.shots and not arm.blast for each, arm in held) == 2


def _superiority(world: World, enemy: Enemy, character: Figure) -> list[Modifier]:
    """ST-141."""
    around = board_of(world).adjacent[square_of(world, character)]
    pack = [
        other
        for other in world.state.adventure.enemies
        if other.type == enemy.type and other.square in around and not (other.stunned or other.prone)
    ]
    outnumbered = len(pack) > 1 and enemy in pack and profile_of(world, enemy).has("superiority")
    return [Modifier("enemy_skill.superiority", 1)] if outnumbered else []


def defence_pool(world: World, defender: Figure, attacker: Figure) -> Pool:
    """ST-065, ST-082, ST-100."""
    difficulty, dice = stat(world, attacker, "agi"), stat(world, defender, "melee")
    if isinstance(defender, Enemy):
        return gather(world, defender, "defence", dice, difficulty, modifiers=_superiority(world, defender, attacker))
    assert isinstance(defender, Character)
    blades: list[Card | None] = [card for card, weapon in weapons_ready(world, defender) if weapon.melee]
    if defender.role == "pirate" and not blades:
        dice = 1
    pools = [
        gather(
            world,
            defender,
            "defence",
            dice + defender.insulting,
            difficulty,
            modifiers=_grip_penalties(world, defender, card),
            weapon=card,
            against=attacker,
        )
        for card in blades or [None]
    ]
    return max(pools, key=lambda pool: pool.dice * (pool.faces + 1))


def _damage_per_hit(world: World, attacker: Figure, mode: Mode, weapon: Weapon | None) -> int:
    if mode == "unarmed":
        return 0
    if weapon:
        return weapon.melee if mode == "melee" else weapon.ranged
    if isinstance(attacker, Character):
        sheet = world.content.allies[attacker.type]
        return sheet.melee_damage if mode == "melee" else sheet.ranged_damage
    return stat(world, attacker, f"{mode}_damage")


def plan_strike(
    world: World, attacker: Figure, target: Figure, mode: Mode, card: Card | None = None, shot: Shot | None = None
) -> Strike:
    weapon = card_sheet(world, card).weapon if card else None
    modifiers: list[Modifier] = []
    if isinstance(attacker, Enemy):
        modifiers += _superiority(world, attacker, target)
    elif isinstance(attacker, Character) and attacker.role == "pirate" and not is_volley(world, attacker, mode, card):
        modifiers += _grip_penalties(world, attacker, card)
        modifiers += [Modifier("modifier.consecutive", -1)] if _is_consecutive(world, attacker, card) else []
    dice, agility = stat(world, attacker, "str" if mode == "unarmed" else mode), stat(world, target, "agi")
    pool = gather(world, attacker, mode, dice, agility, modifiers=modifiers, weapon=card, against=target)
    # ST-076: each friend in the way takes a die, down to none.
    hindered_by = _hindrances(world, attacker, shot, card)
    pool = pool._replace(dice=max(0, pool.dice - len(hindered_by)))

    found = bonuses(world, attacker, mode, card, against=target)
    profile = profile_of(world, target) if isinstance(target, Enemy) else None
    firearm = "firearm" if weapon and weapon.shots and mode == "ranged" else None
    arms = (card.kind, weapon.family) if card and weapon else ()
    coated = sources(world, attacker, card) if has_knack(world, attacker, "venom", card) else ()
    venom = [source.id for source in coated if "venom" in source.gifts.knacks]
    return Strike(
        attacker,
        target,
        mode,
        card,
        pool,
        defence=None if mode == "ranged" else defence_pool(world, target, attacker),
        shot=shot,
        hindered_by=hindered_by,
        damage=_damage_per_hit(world, attacker, mode, weapon),
        extra=total(found, "damage"),
        die_damage=total(found, "die_damage") > 0,
        venom=bool(venom and profile and mode != "unarmed" and not profile.ignores("venom", *venom)),
        resistance=profile.amount("resistance") if profile else 0,
        harmless=is_shielded(world, target) or bool(profile and profile.ignores(mode, firearm, *arms)),
    )
