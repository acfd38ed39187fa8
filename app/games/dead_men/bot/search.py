"""Choosing an action: a beam search over the rest of the turn, of which only the first move is played."""

from operator import itemgetter

from app.engine import Option, Prompt
from app.games.dead_men.bot import weights
from app.games.dead_men.bot.chart import Chart
from app.games.dead_men.bot.moves import Moves
from app.games.dead_men.bot.outlook import Move, Outlook, Plan

END_TURN: Move = ("end_turn",)


def best_action(outlook: Outlook, prompt: Prompt) -> Option:
    offered = {move_of(option, outlook.chart): option for option in prompt.options}
    plan = best_plan(outlook, offered)
    return offered[plan.moves[0] if plan.moves else END_TURN]


def best_plan(outlook: Outlook, offered: dict[Move, Option]) -> Plan:
    moves = Moves(outlook)
    best = outlook.standing_still()
    best_worth = outlook.worth(best) + outlook.stopping(best)
    plans = [plan for plan in moves.after(best) if plan.moves[0] in offered]
    while plans:
        # Plans that promise the same from the same room are the same moves in another order.
        unfinished: dict[tuple[float, int], Plan] = {}
        for plan in plans:
            if outlook.wins(plan):
                return plan
            worth = outlook.worth(plan)
            if (ending := worth + outlook.stopping(plan)) > best_worth + 1e-9:
                best, best_worth = plan, ending
            if not plan.over:
                unfinished.setdefault((round(worth + promise(plan), 6), plan.room), plan)
        beam = sorted(unfinished.items(), key=itemgetter(0), reverse=True)[: weights.BEAM]
        plans = [longer for _, plan in beam for longer in moves.after(plan)]
    return best


def promise(plan: Plan) -> float:
    """What the moves that he has left may yet bring."""
    free_action = plan.kit.free_action is not None and plan.item not in plan.used
    return weights.TOKEN_IN_HAND * (plan.tokens + free_action)


def move_of(option: Option, chart: Chart) -> Move:
    """An option of the action prompt, as `Moves` would write it."""
    verb, number = option.verb, chart.number
    match verb:
        case "walk":
            return verb, number[option["room"]]
        case "run":
            return verb, number[option["room"]], number[option["via"]]
        case "fight_fire":
            return verb, number[option["room"]], option["item"] is not None
        case "eliminate":
            return verb, *sorted(number[room] for room in option["rooms"])
        case "pick_up" | "drop":
            return verb, option["kind"], option["value"]
        case "drink":
            return verb, option["value"]
        case "swap":
            return verb, option["take"]
    return (verb,)
