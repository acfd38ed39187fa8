"""What the bot can tell, from its view, of the things that a chapter checks."""

from app.games.skull_tales.adventure.figure_view import CharacterView
from app.games.skull_tales.bot import script
from app.games.skull_tales.bot.outlook import Outlook
from app.games.skull_tales.schema import effects as do
from app.games.skull_tales.schema.chapters import Task


def holders(outlook: Outlook, objective: str) -> list[CharacterView]:
    holder = next(each.holder for each in outlook.view.objectives if each.id == objective)
    return [each for each in outlook.crew if each.id == holder]


def value_of(outlook: Outlook, name: str) -> int:
    """A counter that is not shown is taken to be as it started."""
    return outlook.gauges[name] if name in outlook.gauges else outlook.chapter.counters[name].start


def _gauge(outlook: Outlook, check: do.Gauge) -> bool | None:
    other = value_of(outlook, check.same_as) if check.same_as else None
    if check.of in outlook.gauges or check.of not in script.possible_secrets(outlook.chapter)[0]:
        return check.accepts(value_of(outlook, check.of), other)
    answers = {check.accepts(world[check.of], other) for world in script.secrets_left(outlook.chapter, outlook.journal)}
    return answers.pop() if len(answers) == 1 else None


def _is_true(outlook: Outlook, check: do.AnyCheck) -> bool | None:
    match check:
        case do.Noted(note=fact) | do.Remembered(story=fact):
            return fact in outlook.view.facts
        case do.Gauge():
            return _gauge(outlook, check)
        case do.Stands(who="enemy"):
            squares = outlook.place(check.at)
            return any(each.square in squares and check.foe in (None, each.foe) for each in outlook.view.enemies)
        case do.Stands():
            squares = outlook.place(check.at)
            return (all if check.who == "everyone" else any)(each.square in squares for each in outlook.crew)
        case do.Holds():
            carriers = holders(outlook, check.objective)
            return any(check.at is None or each.square in outlook.place(check.at) for each in carriers)
        case do.Achieved():
            return check.objective in outlook.achieved
        case do.Revealed():
            return check.tile in outlook.tiles
    return None


def verdict(outlook: Outlook, check: do.AnyCheck) -> bool | None:
    """None if it turns on a secret that the episodes have not yet given away."""
    is_true = _is_true(outlook, check)
    return None if is_true is None else is_true != check.negated


def concerns_crew(outlook: Outlook, deed: script.Deed) -> bool:
    """Not if it is written for a crew of another size."""
    sizes = (check for check in deed.only_if if isinstance(check, do.Gauge) and check.of in ("pirates", "party"))
    return all(verdict(outlook, check) for check in sizes)


def is_done(outlook: Outlook, key: str, deed: script.Deed) -> bool:
    """The view lists the special actions. A trigger is told by what it leaves behind, or by the note that it awaits."""
    if deed.repeats:
        return False
    if isinstance(deed, Task):
        return key in outlook.view.tasks_done
    if deed.when == "note" and deed.about in outlook.view.facts and not deed.only_if:
        return True
    if deed.when == "count" and deed.only_if and all(_is_past(outlook, check) for check in deed.only_if):
        return True
    return any(
        (isinstance(effect, do.Read) and effect.episode in outlook.journal)
        or (isinstance(effect, do.Award) and effect.objective in outlook.achieved)
        for effect in deed.effects
    )


def _is_past(outlook: Outlook, check: do.AnyCheck) -> bool:
    return isinstance(check, do.Gauge) and check.exactly is not None and value_of(outlook, check.of) >= check.exactly


def serves(outlook: Outlook, effect: do.AnyEffect, check: do.AnyCheck) -> bool:
    """Whether an effect brings a check that does not hold nearer to holding."""
    match effect, check:
        case do.Count(), do.Gauge() if effect.counter == check.of:
            now, other = value_of(outlook, check.of), value_of(outlook, check.same_as) if check.same_as else None
            values = [effect.to] if effect.to is not None else [now + effect.add * times for times in range(1, 13)]
            return any(check.accepts(value, other) != check.negated for value in values)
        case _ if check.negated:
            return False
        case do.Award(objective=given), do.Holds(objective=wanted) | do.Achieved(objective=wanted):
            return given == wanted
        case (do.Remember(story=given), do.Remembered(story=wanted)) | (do.Note(note=given), do.Noted(note=wanted)):
            return given == wanted
        case do.Lay(tile=tile), do.Revealed(tile=wanted):
            return tile == wanted
        case do.Markers(tiles=tiles), do.Revealed(tile=wanted):
            return wanted in tiles
    return False


def spoils_a_goal(outlook: Outlook, task: Task) -> bool:
    """Whether a special action would undo a check, of a goal or of the condition to go on, that holds now."""
    chapter = outlook.chapter
    checks = [check for goal in (*chapter.goals.values(), chapter.go_on) if goal for check in goal.checks]
    undone = [script.opposite(check) for check in checks if verdict(outlook, check)]
    return any(serves(outlook, effect, check) for check in undone for effect in do.flatten(task.effects))
