"""Enemy and ally boards, and Tricks."""

from app.engine.phrasing import sentences
from app.games.rook_islands.schema.effects import for_team
from app.games.rook_islands.schema.missions import EVERY_TEAM
from app.games.rook_islands.schema.units import Act, Attack, Condition, Move, Step, Target, UnitBoard
from app.games.rook_islands.text.effects import effect_clauses, perk_clauses
from app.games.rook_islands.text.scribe import Scribe


def _condition(scribe: Scribe, when: Condition) -> str:
    trick = scribe.content.tricks[when.trick].name[scribe.language] if when.trick else None
    figures = {
        "hp_at_most": when.hp_at_most and scribe.figure(when.hp_at_most, "hp"),
        "hp_above": when.hp_above and scribe.figure(when.hp_above, "hp"),
        "target_within": when.target_within,
        "target_beyond": when.target_beyond,
        "in_sight": when.in_sight,
        "attacked": when.attacked,
        "trick": trick,
        "tricks_at_least": when.tricks_at_least,
        "teams": when.teams and scribe.either(when.teams),
    }
    parts = [scribe.say(f"if.{name}", figure=figure) for name, figure in figures.items() if figure is not None]
    rhythm = [rhythm_text(scribe, when.every, when.remainder)] if when.every else []
    return ", ".join(filter(None, [scribe.say("if.once") if when.once else "", *rhythm, scribe.both(parts)]))


def rhythm_text(scribe: Scribe, every: int, remainder: int = 0) -> str:
    if every <= 2:
        return scribe.say("every.round" if every == 1 else "every.odd" if remainder else "every.even")
    return scribe.say("every.nth", every=every, first=remainder or every)


def _instruction(scribe: Scribe, step: Step, board: UnitBoard) -> list[str]:
    match step:
        case Target():
            if step.by == ("nearest",):
                return [scribe.say("target.nearest")]
            return [scribe.say("target.ranked", criteria=", ".join(scribe.say(f"criterion.{by}") for by in step.by))]
        case Move():
            to = "adjacent" if step.to == "target" and step.range == 1 else step.to
            move = scribe.say(f"move.{to}", range=step.range)
            return [scribe.say("move.bonus", move=move, mp=step.bonus_mp) if step.bonus_mp else move]
        case Attack():
            weapon = scribe.content.weapons[step.weapon].name[scribe.language] if step.weapon else None
            mode = scribe.say(f"in_mode.{step.mode}") if step.mode != "single" else None
            details = ", ".join(filter(None, [weapon, mode]))
            whom = "sweep" if step.sweep else "best" if len(board.weapons) > 1 and not weapon else "target"
            return [scribe.say(f"attack.{whom}") + (f" ({details})" if details else "")]
        case Act():
            return effect_clauses(scribe, step.effects, "it", "target")
    return [scribe.say("cover_test")]


def step_text(scribe: Scribe, step: Step, board: UnitBoard) -> str:
    first, *others = _instruction(scribe, step, board) or [""]
    if step.when:
        first = scribe.say("colon", head=_condition(scribe, step.when), body=first)
    text = sentences(first, *others)
    return f"{step.name[scribe.language]} — {text}" if isinstance(step, Act) else text


def board_notes(scribe: Scribe, board: UnitBoard) -> str:
    by_team = {
        team: perk_clauses(
            scribe, {perk: n for perk, figure in board.perks.items() if (n := for_team(figure, team))}, "it"
        )
        for team in EVERY_TEAM
    }
    perks = []
    for clause in dict.fromkeys(clause for clauses in by_team.values() for clause in clauses):
        teams = [team for team, clauses in by_team.items() if clause in clauses]
        head = scribe.say("if.teams", figure=scribe.either(teams))
        perks.append(clause if len(teams) == len(EVERY_TEAM) else f"{head}, {clause}")
    return sentences(
        scribe.say(f"side.{board.side}") if board.side != "enemy" else None,
        scribe.say(f"kind.{board.kind}") if board.kind != "human" else None,
        *perks,
        scribe.say("agile") if board.agile else None,
        None if board.trades else scribe.say("no_trades"),
        scribe.say("traitor") if board.traitor else None,
    )


def trick_text(scribe: Scribe, key: str) -> str:
    """A Trick may also unlock steps of a script."""
    trick = scribe.content.tricks[key]
    unlocked = {
        scribe.say("unlocks", step=clause): None
        for board in scribe.content.units.values()
        for step in board.script
        if step.when and step.when.trick == key
        for clause in _instruction(scribe, step, board)
    }
    perks = perk_clauses(scribe, trick.perks, "it")
    return sentences(*perks, *effect_clauses(scribe, trick.effects, "it", "it"), *unlocked)
