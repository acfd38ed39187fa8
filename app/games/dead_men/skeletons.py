"""Skeletons hunt the nearest pirate, and the crew votes when the way is in doubt."""

from collections import Counter

from msgspec import Struct

from app.engine import Message, Option, Prompt, Rule
from app.games.dead_men import ship
from app.games.dead_men.battle import encounter, shift_skeleton
from app.games.dead_men.state import Room, State, Table, Token

Ballot = dict[int, str]
"""The room that one voter wants for each skeleton."""


class Hunt(Struct):
    """A skeleton, and the first steps that bring it closest to a pirate."""

    skeleton: Token
    origin: Room
    steps: list[Room]

    def options(self) -> list[Option]:
        return [
            Option("step", token=self.skeleton.id, room=room.id)
            .at(room=room.id, token=self.skeleton.id)
            .showing(**self.skeleton.as_enemy, place=room.place, origin=self.origin.id, origin_place=self.origin.place)
            for room in self.steps
        ]


def move_skeletons(table: Table) -> Rule[None]:
    """DM-063: all of them move, and only then come the battles."""
    hunts = plan_hunts(table.state)
    if not hunts:
        table.tell("skeletons.none", "DM-061")
    if tied := [hunt for hunt in hunts if len(hunt.steps) > 1]:
        yield from vote(table, tied)
    for hunt in hunts:
        (step,) = hunt.steps
        shift_skeleton(table, hunt.skeleton, hunt.origin, step, "hunt")
    for room in ship.intact_rooms(table.state):
        yield from encounter(table, room)


def plan_hunts(state: State) -> list[Hunt]:
    """DM-061: by the shortest path to a pirate aboard, whatever the fire and the deckhands."""
    distance = ship.distances(state, [room for pirate in state.pirates if (room := state.room_of(pirate))])
    return [
        Hunt(skeleton, room, [step for step in ship.adjacent(state, room) if distance[step.id] < distance[room.id]])
        for room in ship.intact_rooms(state)
        if distance.get(room.id)
        for skeleton in room.skeletons
    ]


def vote(table: Table, tied: list[Hunt]) -> Rule[None]:
    """DM-062: one ballot settles every tied skeleton, leaving each with a single step."""
    voters = voting_seats(table)
    ballots: dict[int, Ballot] = {seat: {} for seat in voters}
    # Any picks answer a prompt, even two for one skeleton: the first counts, and he is asked about those he missed.
    while prompts := [ballot_paper(seat, tied, ballot) for seat, ballot in ballots.items() if len(ballot) < len(tied)]:
        answer = yield from table.ask(*prompts)
        for option in answer.options:
            ballots[answer.seat].setdefault(option["token"], option["room"])
    for hunt in tied:
        votes: Counter[str] = Counter()
        for seat, ballot in ballots.items():
            votes[ballot[hunt.skeleton.id]] += voters[seat]
        yield from count_votes(table, hunt, votes)


def ballot_paper(seat: int, tied: list[Hunt], ballot: Ballot) -> Prompt:
    hunts = [hunt for hunt in tied if hunt.skeleton.id not in ballot]
    options = [option for hunt in hunts for option in hunt.options()]
    default = [hunt.options()[0].id for hunt in hunts]
    return Prompt(seat, "vote", options, {"count": len(hunts)}, min=len(hunts), max=len(hunts), default=default)


def voting_seats(table: Table) -> dict[int, int]:
    """Who is asked, and for how many seats. A person answers once for all of his; bots leave it to people."""
    blocks = table.seating.people or [[seat] for seat in table.seats]
    voting = ([seat for seat in seats if table.setting(seat, "vote") == "ask"] for seats in blocks)
    return {seats[0]: len(seats) for seats in voting if seats}


def count_votes(table: Table, hunt: Hunt, votes: Counter[str]) -> Rule[None]:
    """Most votes wins, and the active seat breaks a tie."""
    table.tell(
        "vote.counted",
        "DM-062",
        **hunt.skeleton.as_enemy,
        rooms=[room.id for room in hunt.steps],
        places=[room.place for room in hunt.steps],
        votes=[votes[room.id] for room in hunt.steps],
        tally=[Message("tally", {"place": room.place, "votes": votes[room.id]}) for room in hunt.steps],
    )
    most = max(votes[room.id] for room in hunt.steps)
    hunt.steps = [room for room in hunt.steps if votes[room.id] == most]
    choice = yield from table.choose(table.state.turn.seat, "break_tie", hunt.options(), **hunt.skeleton.as_enemy)
    hunt.steps = [table.state.rooms[choice["room"]]]
