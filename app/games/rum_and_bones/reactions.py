"""Answering what just happened, with reactions and out-of-turn Tide cards."""

from msgspec import Struct

from app.engine import Answer, Message, Option, Prompt, Rule
from app.games.rum_and_bones import aiming, coins, powers, prowess, tide
from app.games.rum_and_bones.aiming import Use
from app.games.rum_and_bones.content import Reaction, grants_actions
from app.games.rum_and_bones.state import Hero, Side, Table, Trigger, TriggerKind
from app.games.rum_and_bones.vocabulary import Cue, Moment

STANDING_ANSWERS = ("ask", "always", "never")

_CUES: dict[Cue, tuple[str, TriggerKind]] = {
    "enemy_attacks": ("enemy", "attack"),
    "enemy_wounds": ("enemy", "wound"),
    "enemy_moves": ("enemy", "move"),
    "enemy_rigs": ("enemy", "rig"),
    "friend_rigs": ("friend", "rig"),
    "self_falls": ("self", "fall"),
    "friend_falls": ("friend", "fall"),
    "enemy_falls": ("enemy", "fall"),
}


class _Ready(Struct):
    hero: Hero
    name: str
    reaction: Reaction

    @property
    def key(self) -> tuple[str, str]:
        return self.hero.id, self.name


def setting_name(skill: str) -> str:
    return f"reaction.{skill}"


def answer(table: Table, trigger: Trigger) -> Rule[None]:
    """RB-084: the active side gives all its answers, then the other. They may change the trigger."""
    state = table.state
    state.triggers.append(trigger)
    for side in (state.acting, state.enemy_of(state.acting)):
        yield from _hear(table, side, trigger)
    state.triggers.pop()


def _holds(table: Table, trigger: Trigger) -> bool:
    hero = table.state.hero(trigger.hero)
    return hero.deployed and (trigger.kind != "fall" or trigger.damage >= prowess.hp_left(table, hero))


def _hear(table: Table, side: Side, trigger: Trigger) -> Rule[None]:
    used: list[tuple[str, str]] = []
    passed: list[int] = []
    while _holds(table, trigger):
        ready = [each for each in _ready(table, side, trigger) if each.key not in used]
        reply = yield from _next_reply(table, side, [seat for seat in side.seats if seat not in passed], trigger, ready)
        if reply is None:
            return
        if reply.option.verb == "pass":
            passed.append(reply.seat)
        elif reply.option.verb == "play":
            yield from tide.play(table, side, reply.seat, reply.option, trigger)
        else:
            used.append((reply.option["hero"], reply.option["skill"]))
            yield from _react(table, next(each for each in ready if each.key == used[-1]), trigger)


def _next_reply(
    table: Table, side: Side, seats: list[int], trigger: Trigger, ready: list[_Ready]
) -> Rule[Answer | None]:
    """A standing "always" comes first, then whichever of these seats is quickest. None if there is nobody to ask."""
    if eager := [each for each in ready if _standing_answer(table, each) == "always"]:
        return Answer(eager[0].hero.player, "react", [_reaction_option(eager[0])])
    offered = [each for each in ready if _standing_answer(table, each) == "ask"]
    prompts = [prompt for seat in seats if (prompt := _prompt(table, side, seat, trigger, offered))]
    if not prompts:
        return None
    reply = yield from table.ask(*prompts)
    if _card_moment(table, side, reply.seat, trigger):
        # Even a pass says something of a hand, so nobody may sound it out and then undo for free.
        table.reveal()
    return reply


def _ready(table: Table, side: Side, trigger: Trigger) -> list[_Ready]:
    """RB-056, RB-108: the side's reactions that are triggered, paid for and not themselves the cause."""
    return [
        _Ready(hero, name, skill)
        for hero in side.deployed
        for name, skill in prowess.skills(table, hero).items()
        if isinstance(skill, Reaction)
        and _is_triggered(table, hero, skill, trigger)
        and not prowess.hindrance(hero, name, skill)
        and (hero.id, name) not in table.state.reacting
        and aiming.is_possible(table, skill, Use.by_hero(table, hero, trigger))
    ]


def _is_triggered(table: Table, hero: Hero, reaction: Reaction, trigger: Trigger) -> bool:
    who, kind = _CUES[reaction.when]
    if kind != trigger.kind:
        return False
    subject = table.state.hero(trigger.hero)
    related = {"self": subject is hero, "friend": subject.side == hero.side, "enemy": subject.side != hero.side}
    concerned = {"attack": trigger.zone == hero.zone, "wound": trigger.other == hero.id}
    origin = trigger.zone if kind == "wound" and trigger.zone else hero.at
    near = reaction.range is None or table.content.board.ranges[origin][subject.at] <= reaction.range
    return related[who] and concerned.get(kind, True) and near


def _standing_answer(table: Table, ready: _Ready) -> str:
    return table.setting(ready.hero.player, setting_name(ready.name))


def _card_moment(table: Table, side: Side, seat: int, trigger: Trigger) -> Moment | None:
    """The kind of card that this seat might hold for the trigger. It depends on nothing that is secret."""
    hand = side.hand_of(seat)
    if hand is None or not hand.cards:
        return None
    friendly = table.state.hero(trigger.hero).side == side.index
    if trigger.kind == "fall" and friendly:
        return "friend_falls"
    return "enemy_rigs" if trigger.kind == "rig" and not friendly else None


def _prompt(table: Table, side: Side, seat: int, trigger: Trigger, ready: list[_Ready]) -> Prompt | None:
    """A holder is asked whatever he holds, and `automatic` passes whatever he holds: neither betrays the hand."""
    reactions = [_reaction_option(each) for each in ready if each.hero.seat == seat]
    moment = _card_moment(table, side, seat, trigger)
    if not reactions and not moment:
        return None
    plays = tide.plays(table, side, seat, (moment,), trigger) if moment else []
    return Prompt(
        seat,
        "react",
        [*reactions, *plays, Option("pass")],
        {"what": _news(table, trigger)},
        default=["pass"],
        always_ask=True,
        automatic=not reactions and table.setting(seat, "tide") == "pass",
    )


def _news(table: Table, trigger: Trigger) -> Message:
    """What is about to happen, with the figures that an answer could change."""
    hero = table.state.hero(trigger.hero)
    facts = {"hero": hero.id, "zone": trigger.zone, "other": trigger.other, "damage": trigger.damage}
    if trigger.kind == "fall":
        facts["left"] = prowess.hp_left(table, hero)
    if trigger.kind == "rig" and trigger.zone:
        facts["need"] = max(1, prowess.rigging_need(table, hero, trigger.zone) - trigger.modifier)
    return Message(f"trigger.{trigger.kind}", facts)


def _reaction_option(ready: _Ready) -> Option:
    option = Option("react", hero=ready.hero.id, skill=ready.name).showing(cost=ready.reaction.cost)
    return option.at(hero=ready.hero.id, skill=ready.name)


def _react(table: Table, ready: _Ready, trigger: Trigger) -> Rule[None]:
    hero = ready.hero
    table.tell("reaction.used", "RB-056", hero=hero.id, skill=ready.name)
    coins.pay(table, hero, ready.reaction.cost)
    if grants_actions(ready.reaction):
        hero.spent_skills.append(ready.name)
    table.state.reacting.append(ready.key)
    yield from powers.resolve(table, ready.reaction, Use.by_hero(table, hero, trigger))
    table.state.reacting.pop()
