"""A check, from the choice of skill to the damage of failing it."""

from __future__ import annotations

from app.engine import Message, Option, Prompt, Rule
from app.engine.phrasing import signed
from app.games.skull_and_shackles import conditions, costs, damage, labels, party, powers, ships, sources
from app.games.skull_and_shackles.moments import Moment, Spot, Use, reading
from app.games.skull_and_shackles.pool import Reckoner, Stance, conclude, tally
from app.games.skull_and_shackles.schema import effects as fx
from app.games.skull_and_shackles.schema.words import Amount, Purpose, Ways
from app.games.skull_and_shackles.staging import Staging
from app.games.skull_and_shackles.state import Approach, Check, Harm, Pool, Position, Span, Table


def _set_out(position: Position, ways: Ways, purpose: Purpose, use: Use, against: Spot | None) -> Check:
    approaches = [
        Approach(skill, conditions.fixed(position, way.difficulty, use)) for way in ways for skill in way.skills
    ]
    return Check(use.you, purpose, against.card if against else None, use.source, approaches)


def unaided_odds(position: Position, ways: Ways, purpose: Purpose, use: Use, against: Spot | None = None) -> float:
    """Her chance with her best skill and what applies itself, before any play."""
    return Reckoner(position, _set_out(position, ways, purpose, use, against), against).best((), Span())[1].odds


def to_recharge(table: Table, seat: int, spot: Spot) -> Rule[bool]:
    recharge = table.content.cards[spot.card].recharge
    assert recharge is not None
    check = yield from make(table, (recharge,), "recharge", reading(seat, f"card:{spot.card}", spot), spot)
    return bool(check.passed)


def make(table: Table, ways: Ways, purpose: Purpose, use: Use, against: Spot | None = None) -> Rule[Check]:
    """SS-055. `use` says who rolls, and which card calls for the check."""
    state, span = table.state, Span()
    check = _set_out(table, ways, purpose, use, against)
    reckoner = Reckoner(table, check, against)
    staging = Staging(table, check, reckoner, span)
    state.checks.append(check)
    automatic = check.pool.odds == 1 or (purpose == "recharge" and table.setting(check.seat, "recharge") == "auto")
    if not automatic and not (yield from staging.run()):
        check.passed, check.staged = False, []
        party.tell(table, "declined", "SS-046", check.seat, card=check.against)
        yield from powers.happen(table, Moment("check_failed", check.seat, against, check=check))
        state.checks.pop()
        return check

    played = yield from _commit(table, check, reckoner, staging.stance, span)
    boons = [each.this for each in played if each.is_card_play and each.this]

    def moment(when: str, harm: Harm | None = None) -> Moment:
        return Moment(when, check.seat, against, check=check, harm=harm, played=boons, span=span, afterwards=played)

    yield from _roll(table, check, moment("after_roll"))
    yield from powers.happen(table, moment("check_passed" if check.passed else "check_failed"))
    if purpose == "defeat" and check.against and check.shortfall:
        # SS-070, SS-072, SS-104: the damage shares the check's limits.
        kinds = table.content.cards[check.against].kinds
        if "monster" in kinds:
            harm = Harm(check.seat, check.shortfall, "combat", check.source, check.against)
            yield from damage.deal(table, moment("damage", harm))
        elif "ship" in kinds:
            harm = Harm(check.seat, check.shortfall, "structural", check.source, check.against)
            yield from ships.deal_structural(table, moment("structural", harm))
    state.checks.pop()
    yield from powers.after_playing(table, played)
    return check


def _commit(table: Table, check: Check, reckoner: Reckoner, stance: Stance, span: Span) -> Rule[list[Use]]:
    """The staged plays become final: they are paid for, and do whatever they say beside adding to the pool."""
    check.pool = reckoner.reckon_afresh(stance)
    reckoner.moment.check = check
    for use in stance.staged:
        powers.announce(table, use, span)
    yield from costs.pay(table, stance.staged, span)
    for use in (*stance.staged, *reckoner.applied):
        use.tallied = True
        yield from powers.carry_out(table, use)
    return list(stance.staged)


def _roll(table: Table, check: Check, moment: Moment) -> Rule[None]:
    """SS-067: once the dice are down, only powers that act on a roll are legal, and only a failure needs them."""
    if check.pool.sure:
        check.passed = True
        party.tell(table, "sure", "SS-055", check.seat)
        return
    _tell_difficulty(table, check.pool)
    check.faces = [table.roll(die.sides) for die in check.pool.dice]
    _add_up(table, check, "check")
    yield from _read_dice(table, moment)
    yield from powers.window(table, moment, settled=lambda: check.pool.sure or not check.shortfall)
    check.passed = check.pool.sure or not check.shortfall


def _tell_difficulty(table: Table, pool: Pool) -> None:
    changes = [
        Message("difficulty_change", {"by": signed(each.amount), "name": labels.name_of(each.source)})
        for each in pool.changes
    ]
    if changes:
        table.tell("difficulty", "SS-055", base=pool.base, changes=changes, difficulty=pool.difficulty)


def _read_dice(table: Table, moment: Moment) -> Rule[None]:
    """SS-035: a mandatory power sees the first roll and every reroll, and applies once."""
    yield from powers.mandatory(table, sources.in_force(table, moment, "after_roll"), moment.span)


def _add_up(table: Table, check: Check, event: str) -> None:
    pool = check.pool
    check.total = max(0, sum(check.faces) + pool.modifier)
    party.tell(
        table,
        event,
        "SS-055" if event == "check" else "SS-067",
        check.seat,
        purpose=check.purpose,
        against=check.against,
        skill=pool.skill,
        difficulty=pool.difficulty,
        success=pool.sure or check.total >= pool.difficulty,
        **_arithmetic([die.sides for die in pool.dice], check.faces, pool.modifier),
    )


def _arithmetic(dice: list[int], faces: list[int], modifier: int) -> dict[str, object]:
    terms = " + ".join(f"{face} (d{sides})" for sides, face in zip(dice, faces, strict=True))
    written = (
        f"{terms} {'+' if modifier > 0 else '−'} {abs(modifier)}" if terms and modifier else terms or str(modifier)
    )
    return {
        "dice": [{"sides": sides, "value": face} for sides, face in zip(dice, faces, strict=True)],
        "modifier": modifier,
        "total": max(0, sum(faces) + modifier),
        "sum": written,
    }


def amend(table: Table, word: fx.Effect, use: Use) -> None:
    """Count a word in a check whose plays are final. Dice added after the roll are rolled at once."""
    check = use.moment.check
    if check is None or check.passed is not None or use.tallied:
        return
    pool = check.pool
    die = next((each.sides for each in pool.dice if each.source.startswith("skill:")), 0)
    tally(table, pool, word, use, die)
    conclude(pool)
    if use.moment.when == "after_roll":
        check.faces += [table.roll(each.sides) for each in pool.dice[len(check.faces) :]]
        _add_up(table, check, "rerolled")


def reroll(table: Table, count: int | str, use: Use) -> Rule[None]:
    check = use.moment.check
    assert check is not None
    dice = check.pool.dice
    picked = list(range(len(dice)))
    if isinstance(count, int):
        options = [
            Option("die", index=at).showing(sides=dice[at].sides, value=check.faces[at]).at(die=at) for at in picked
        ]
        below_par = sorted(options, key=lambda option: 2 * option["value"] - option["sides"])
        default = [below_par[0].id, *(each.id for each in below_par[1:count] if 2 * each["value"] <= each["sides"])]
        answer = yield from table.ask(Prompt(use.you, "reroll", options, {"count": count}, max=count, default=default))
        picked = sorted(option["index"] for option in answer.options)
    for at in picked:
        check.faces[at] = table.roll(dice[at].sides)
    _add_up(table, check, "rerolled")
    yield from _read_dice(table, use.moment)


def roll_amount(table: Table, amount: Amount, use: Use) -> int:
    """SS-041: an amount outside any check. It is rolled afresh for each character, and is never below 0."""
    dice, plus = conditions.amount_of(table, amount, use)
    if not dice:
        return max(0, plus)
    faces = [table.roll(sides) for sides in dice]
    party.tell(table, "rolled", "SS-041", use.you, name=labels.name_of(use.source), **_arithmetic([*dice], faces, plus))
    return max(0, sum(faces) + plus)
