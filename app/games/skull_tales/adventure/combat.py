"""Rolling an attack and applying it, whoever makes it."""

from collections.abc import Sequence

from app.engine import Option, Rule
from app.games.skull_tales.adventure import effects, harm, odds, powers, states, story
from app.games.skull_tales.adventure.dice import Roll, tempt_fate, throw
from app.games.skull_tales.adventure.figures import is_up, square_of, who, whom
from app.games.skull_tales.adventure.inventory import card_sheet, put_down
from app.games.skull_tales.adventure.profiles import profile_of
from app.games.skull_tales.adventure.scenes import Scene
from app.games.skull_tales.adventure.state import Character, Enemy, Square
from app.games.skull_tales.adventure.strikes import Strike, arm_used
from app.games.skull_tales.adventure.traits import life_left, turn_of
from app.games.skull_tales.schema.effects import Effects, Personal
from app.games.skull_tales.state import Table

RULES = {"melee": "ST-063", "ranged": "ST-066", "unarmed": "ST-081"}


def _announce(table: Table, key: str, strike: Strike, square: Square) -> None:
    attacker = strike.attacker
    table.tell(
        key,
        RULES[strike.mode],
        **who(attacker),
        **whom(strike.target),
        **{"from": square_of(table, attacker), "to": square},
        mode=strike.mode,
        weapon=strike.weapon_name,
        armed=strike.card is not None,
        line=strike.shot and list(strike.shot.segment),
    )


def _commit(table: Table, strike: Strike, square: Square) -> None:
    """What making an attack costs, hit or miss: cover, a charge (ST-068), a thrown weapon (ST-070)."""
    attacker, card = strike.attacker, strike.card
    attacker.boons = [boon for boon in attacker.boons if boon.until != "attack"]
    if not isinstance(attacker, Character):
        return
    states.cure(table, attacker, "hidden", "ST-157")
    if turn := turn_of(table, attacker):
        turn.last_arm = arm_used(attacker, card)
    weapon = card_sheet(table, card).weapon if card else None
    if card and weapon and strike.mode == "ranged":
        if weapon.shots:
            card.fired += 1
        if weapon.thrown:
            put_down(table, attacker, card, square, "ST-070")


def _is_gunshot(table: Table, strike: Strike) -> bool:
    if strike.mode != "ranged" or not isinstance(strike.attacker, Character):
        return False
    return table.content.is_loud(strike.card.kind if strike.card else None, strike.attacker.type)


def _hits_a_friend(table: Table, strike: Strike, roll: Roll) -> Rule[bool]:
    """ST-077."""
    in_the_way = strike.hindered_by
    if not in_the_way or any(face != 1 for face in roll.faces):
        return False
    table.tell("friendly_fire", "ST-077", **who(strike.attacker), **whom(in_the_way[0]))
    yield from harm.hurt(table, in_the_way[0], strike.damage, "ST-077")
    return True


def _roll_out(table: Table, strike: Strike, attack: Roll) -> Rule[odds.Landed]:
    """Roll the defence, then let destiny speak for whichever side has it."""
    defence = throw(table, strike.target, strike.defence, "ST-064") if strike.defence else None
    life = life_left(table, strike.target)

    def landed(attack: Roll, defence: Roll | None) -> odds.Landed:
        return odds.uncancelled(attack.landed, defence.landed if defence else (0, 0))

    def outcome(attack: Roll, defence: Roll | None) -> tuple[bool, int]:
        hits = landed(attack, defence)
        return any(hits), min(life, strike.dealt(hits, die=1))

    attack = yield from tempt_fate(table, strike.attacker, attack, lambda roll: outcome(roll, defence))
    if defence:
        perilous = strike.dealt(landed(attack, defence), die=6) >= life
        defence = yield from tempt_fate(
            table, strike.target, defence, lambda roll: outcome(attack, roll), perilous=perilous
        )
    return landed(attack, defence)


def _critical_effects(table: Table, strike: Strike, landed: odds.Landed, die: int) -> Rule[tuple[int, int]]:
    """ST-015: how many criticals give the card's effect, and how many give up their +1 for it."""
    weapon = card_sheet(table, strike.card).weapon if strike.card else None
    criticals = landed[1]
    if weapon is None or weapon.critical is None:
        return 0, 0
    if weapon.critical == "extra":
        return criticals, 0
    assert isinstance(strike.attacker, Character) and strike.card
    life, waived = life_left(table, strike.target), 0
    on_target_alone = all(isinstance(each, Personal) and each.who == "target" for each in weapon.on_critical)
    if on_target_alone and strike.dealt(landed, die=die, waived=criticals) >= life:
        # It falls either way, so there is nothing to ask.
        return 0, 0
    for _ in range(criticals):
        options = [Option("more_damage"), Option("card_effect").showing(kind=strike.card.kind)]
        params = whom(strike.target) | {
            "amount": strike.dealt(landed, die=die, waived=waived),
            "life": life,
        }
        option = yield from table.propose(strike.attacker.seat, "critical", options, **params)
        waived += option.verb == "card_effect"
    return waived, waived


def _land(table: Table, strike: Strike, landed: odds.Landed, rider: Effects = (), *, corpse: bool = True) -> Rule[None]:
    attacker, target = strike.attacker, strike.target
    names = who(attacker) | whom(target)
    if not any(landed):
        table.tell("attack.missed", RULES[strike.mode], **names, mode=strike.mode)
        return
    if strike.harmless:
        table.tell("unharmed", "ST-134", **who(target))
        return
    die = table.roll() if strike.die_damage else 0
    if die:
        table.tell("roll.damage", "ST-085", **who(attacker), face=die)
    card_effects, waived = yield from _critical_effects(table, strike, landed, die)
    amount = strike.dealt(landed, die=die, waived=waived)
    table.tell("attack.hit", "ST-064", **names, hits=sum(landed), criticals=landed[1], amount=amount)
    if (turn := turn_of(table, attacker)) and strike.mode == "melee":
        turn.has_hit = True
    yield from harm.hurt(table, target, amount, RULES[strike.mode], by=attacker, corpse=corpse)

    if strike.mode == "unarmed":
        yield from states.inflict(table, target, "stunned", attacker)
    if isinstance(attacker, Enemy):
        yield from _enemy_hit(table, attacker, strike, rider)
    elif isinstance(attacker, Character):
        if strike.card and (weapon := card_sheet(table, strike.card).weapon):
            scene = Scene(f"card.{strike.card.kind}", you=attacker, target=target, by=attacker)
            yield from effects.resolve(table, weapon.on_critical * card_effects, scene)
        yield from powers.set_off(table, attacker, "hit", target, strike.card)


def _enemy_hit(table: Table, enemy: Enemy, strike: Strike, rider: Effects) -> Rule[None]:
    profile, target = profile_of(table, enemy), strike.target
    attack = profile.sheet.ranged if strike.mode == "ranged" and profile.sheet.ranged else profile.sheet.melee
    if is_up(table, target):
        scene = Scene(f"enemy.{enemy.type}", you=enemy, target=target, by=enemy)
        yield from effects.resolve(table, attack.on_hit + rider, scene)
    if profile.has("capture") and isinstance(target, Character) and is_up(table, target) and is_up(table, enemy):
        states.capture(table, enemy, target)


def _after(table: Table, strike: Strike) -> Rule[None]:
    if isinstance(strike.attacker, Character) and _is_gunshot(table, strike):
        yield from story.fire(table, "shot", strike.attacker)


def attack(table: Table, strike: Strike, rider: Effects = ()) -> Rule[None]:
    square = square_of(table, strike.target)
    _announce(table, "attack", strike, square)
    roll = throw(table, strike.attacker, strike.pool, RULES[strike.mode])
    _commit(table, strike, square)
    if not (yield from _hits_a_friend(table, strike, roll)):
        yield from _land(table, strike, (yield from _roll_out(table, strike, roll)), rider)
    yield from _after(table, strike)


def bombard(table: Table, strikes: Sequence[Strike], square: Square) -> Rule[None]:
    """ST-071: one roll, read against the Agility of each figure caught. The enemies it kills leave no corpse."""
    first = strikes[0]
    _announce(table, "bombard", first, square)
    roll = throw(table, first.attacker, first.pool, "ST-071")
    _commit(table, first, square)

    def landed(roll: Roll) -> list[odds.Landed]:
        return [Roll(strike.pool, roll.faces, roll.fated).landed for strike in strikes]

    def outcome(roll: Roll) -> list[int]:
        return [
            min(life_left(table, strike.target), strike.dealt(hits, die=1))
            for strike, hits in zip(strikes, landed(roll), strict=True)
        ]

    if not (yield from _hits_a_friend(table, first, roll)):
        roll = yield from tempt_fate(table, first.attacker, roll, outcome)
        for strike, hits in zip(strikes, landed(roll), strict=True):
            if is_up(table, strike.target):
                yield from _land(table, strike, hits, corpse=False)
    yield from _after(table, first)
