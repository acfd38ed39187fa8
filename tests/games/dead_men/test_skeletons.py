import pytest

from tests.games.dead_men.position import Position

SKELETONS_MOVE = "both_3"
RING = """
    D-C
    | |
    A-B
"""


@pytest.mark.rule("DM-061")
def test_a_skeleton_steps_towards_the_nearest_pirate_through_fire_and_deckhands_and_guards_stay():
    game = Position("A-B-C-D-E-F")
    game.room("E", fire=5, deckhands=4)
    game.put("D", "skeleton_3")
    game.put("C", "guard_6")
    game.pirate(at="A")
    game.pirate(at="F")

    game.revenge(SKELETONS_MOVE)

    assert [game.lying_in(letter) for letter in "CDE"] == [["guard"], [], ["skeleton"]]


@pytest.mark.rule("DM-061")
def test_a_skeleton_goes_round_walls_and_exploded_rooms():
    game = Position("""
        G-F-E
        |   |
        H D-C
        | | |
        A-X B
    """)
    game.room("X", exploded=True)
    game.put("D", "skeleton_3")
    game.pirate(at="A")

    game.revenge(SKELETONS_MOVE)

    assert game.listed("skeleton.moved", "place") == ["C"]


@pytest.mark.rule("DM-061")
def test_every_skeleton_of_a_room_moves_and_pirates_in_the_boat_draw_none():
    game = Position("A-B-C-D-E")
    game.put("B", "skeleton_3")
    game.put("B", "skeleton_4")
    game.pirate(at="E")

    game.revenge(SKELETONS_MOVE)

    assert game.lying_in("C") == ["skeleton", "skeleton"]


@pytest.mark.rule("DM-061")
@pytest.mark.parametrize("pirate_at", [None, "A"])
def test_a_skeleton_with_no_pirate_to_reach_stays(pirate_at):
    game = Position("A B-C")
    game.dinghy("C")
    game.put("B", "skeleton_3")
    game.pirate(at=pirate_at)

    game.revenge(SKELETONS_MOVE)

    assert (game.lying_in("B"), game.told("skeleton.moved")) == (["skeleton"], [])


def at_a_fork(seats=3, holders=None, skeletons=1):
    game = Position(RING, seats=seats, holders=holders)
    tokens = [game.put("C", "skeleton_3") for _ in range(skeletons)]
    game.pirate(at="A")
    game.revenge(SKELETONS_MOVE)
    return game, tokens


@pytest.mark.rule("DM-062")
def test_all_seats_vote_at_once_and_most_votes_wins():
    game, _ = at_a_fork()
    assert game.asked == [(0, "vote"), (1, "vote"), (2, "vote")]
    assert game.view()["revenge"]["card"] == SKELETONS_MOVE

    game.choose(2, "step", place="D")
    game.choose(0, "step", place="B")
    assert not game.told("vote.counted")
    game.choose(1, "step", place="D")

    assert game.listed("vote.counted", "places", "votes") == [(["B", "D"], [1, 2])]
    assert game.lying_in("D") == ["skeleton"]


@pytest.mark.rule("DM-062")
def test_the_active_seat_breaks_a_tie_among_the_steps_that_led_towards_different_pirates():
    game = Position(
        """
          F
          |
          E
          |
      A-B-C-D-G
    """,
        seats=4,
    )
    game.put("C", "skeleton_3")
    for letter in "AFG":
        game.pirate(at=letter)
    game.state.turn.seat = 2

    game.revenge(SKELETONS_MOVE)
    assert game.places(0, "step") == {"B", "D", "E"}
    for seat, place in enumerate("BBDD"):
        game.choose(seat, "step", place=place)
    assert (game.asked, game.places(2, "step")) == ([(2, "break_tie")], {"B", "D"})
    game.choose(2, "step", place="B")

    assert game.lying_in("B") == ["skeleton"]


@pytest.mark.rule("DM-062")
def test_a_person_votes_once_for_all_his_seats_and_bots_abstain():
    game, _ = at_a_fork(seats=5, holders=["anne", None, "mary", None, "mary"])
    assert game.asked == [(0, "vote"), (2, "vote")]

    game.choose(0, "step", place="B")
    game.choose(2, "step", place="D")

    assert game.listed("vote.counted", "votes") == [[1, 2]]


@pytest.mark.rule("DM-062")
@pytest.mark.parametrize(("abstaining", "asked"), [([0, 2], [(1, "vote")]), ([0, 1, 2], [(0, "break_tie")])])
def test_a_seat_may_leave_the_vote_to_the_others_and_with_no_voter_the_active_seat_decides(abstaining, asked):
    game = Position("A-B-C-D-E", seats=3)
    game.put("C", "skeleton_3")
    for letter in "AEE":
        game.pirate(at=letter)
    for seat in abstaining:
        game.set(seat, "vote", "never")

    game.revenge(SKELETONS_MOVE)
    assert game.asked == asked
    game.choose(asked[0][0], "step", place="D")

    assert game.lying_in("D") == ["skeleton"]


@pytest.mark.rule("DM-062")
def test_bots_vote_when_nobody_else_is_seated():
    game, _ = at_a_fork(seats=2, holders=[None, None])

    assert game.asked == [(0, "vote"), (1, "vote")]


@pytest.mark.rule("DM-062")
def test_one_ballot_covers_every_tied_skeleton_and_a_voter_who_misses_one_is_asked_again():
    game, (first, second) = at_a_fork(seats=2, skeletons=2)
    b, d = game["B"].id, game["D"].id

    game.answer(0, [f"step:{first.id}:{d}", f"step:{second.id}:{b}"])
    game.answer(1, [f"step:{first.id}:{d}", f"step:{first.id}:{b}"])
    assert (game.asked, {option["token"] for option in game.offered(1)}) == ([(1, "vote")], {second.id})
    game.choose(1, "step", place="B")

    assert game.listed("vote.counted", "votes") == [[0, 2], [2, 0]]
    assert (game["D"].tokens, game["B"].tokens) == ([first], [second])


@pytest.mark.rule("DM-063")
def test_all_skeletons_move_and_then_battles_follow_in_scan_order_whoever_is_active():
    game = Position("""
        E-D
          |
        A-B-C-F
    """)
    game.put("E", "skeleton_3")
    game.put("F", "skeleton_4")
    game.pirate(at="D")
    game.pirate(at="C")
    game.script_dice(6, 6)

    game.revenge(SKELETONS_MOVE)

    steps = [event for event in game.events if event.key.endswith(("skeleton.moved", "battle.rolled"))]
    assert [(event.params.get("pirate"), event.params["place"]) for event in steps] == [
        (None, "C"),
        (None, "D"),
        ("mary", "C"),
        ("anne", "D"),
    ]


@pytest.mark.rule("DM-063")
def test_battles_in_one_row_go_from_west_to_east():
    game = Position("A-B-C-D")
    game.put("B", "skeleton_3")
    game.put("C", "skeleton_3")
    game.pirate(at="D")
    game.pirate(at="A")
    game.script_dice(6, 6)

    game.revenge(SKELETONS_MOVE)

    assert game.listed("battle.rolled", "place") == ["A", "D"]


@pytest.mark.rule("DM-108")
def test_captain_fromm_hunts_and_battles_as_a_skeleton_and_returns_to_the_bag_when_beaten():
    game = Position(captain_fromm=True)
    game.put("C", "fromm")
    game.pirate(at="B")
    game.script_dice(3, 5, 4)

    game.revenge(SKELETONS_MOVE)

    assert game.listed("battle.table", "result") == ["again"]
    assert (game.lying_in("B"), game.lying_in("C"), game.state.bag) == ([], [], ["fromm"])


@pytest.mark.rule("DM-108")
def test_captain_fromm_flees_from_gus():
    game = Position(captain_fromm=True)
    game.put("B", "fromm")
    gus = game.pirate("gus", at="A")

    game.walk(gus, "B")
    game.choose(gus, "repel", place="C")

    assert game.lying_in("C") == ["captain"]


@pytest.mark.rule("DM-108", "DM-074")
def test_captain_fromm_is_battled_before_a_weaker_guard():
    game = Position(captain_fromm=True)
    game.put("B", "guard_6")
    game.put("B", "fromm").strength = 8
    anne = game.pirate(at="A")
    game.script_dice(6, 6)

    assert game.option(anne, "walk", place="B")["enemy"] == "captain"
    game.walk(anne, "B")

    assert game.listed("battle.rolled", "kind") == ["captain"]


@pytest.mark.rule("DM-108")
def test_captain_fromm_returns_to_the_bag_from_an_explosion_and_is_flipped_anew_if_drawn():
    comebacks = set()
    for thrown in range(20):
        game = Position(captain_fromm=True)
        game.dice.thrown = thrown
        game.room("A", open_doors="N")
        game.fires(C=5)
        game.put("C", "fromm")
        game.state.stack, game.state.bag = ["galley", "mess"], ["guard_6"]

        game.revenge("red_5")

        assert game.lying_in("C") == []
        comebacks.add(tuple(token.strength for token in game["galley"].tokens))
    assert comebacks == {(6,), (4, 6), (8, 6)}
