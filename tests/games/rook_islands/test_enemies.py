import pytest

from app.games.rook_islands.hexes import distance
from app.games.rook_islands.schema.units import Attack, Move, Target
from tests.games.rook_islands.plain import CHASE, NAME, board, with_units
from tests.games.rook_islands.position import HIT, MISS, arena, at, where

LANE = [(q, 0) for q in range(-1, 7)]
SIX = {(q - 3, 4): f".{q + 1}" for q in range(6)}


def targets(game):
    return [each["target"] for each in game.told("targets")]


def spawn(unit, **when):
    return {"name": NAME, "at": "x", "effects": [{"do": "spawn", "unit": unit}], **when}


@pytest.mark.rule("RI-022")
def test_a_controlled_ally_moves_and_attacks_on_any_seats_order_with_its_own_means():
    game = arena((-4, 0), (-4, 2))
    jason, daisy = game.heroes
    friend, dummy = game.unit("friend", (0, 0)), game.unit("dummy", (2, 0), hp=2)
    game.choose(jason, "command", unit=friend.id)
    game.move(jason, (1, 0))
    assert (friend.mp, jason.mp) == (2, 4) and not {"takedown", "impulse", "reload"} & game.verbs(jason)

    game.choose(daisy, "command", unit=friend.id)
    assert game.shot(daisy, "pistol", dummy)["rounds"] == 0
    game.attack(daisy, "pistol", dummy, HIT)
    assert dummy.status == "gone" and not game.told("madness") and not game.offered(jason, "aim")
    game.end_turn()
    assert friend.mp == 3 and not game.told("activates")


@pytest.mark.rule("RI-023")
def test_an_autonomous_ally_fights_at_its_rank_and_enemies_target_both_kinds():
    game = arena((-6, 0))
    scout, friend = game.unit("scout", (0, 0)), game.unit("friend", (0, 4))
    cat, thug = game.unit("cat", (1, 0), base_mp=0), game.unit("thug", (1, 4), base_mp=0)
    game.end_turn(HIT, HIT, HIT)
    assert [(each["unit"], each["target"]) for each in game.told("attack")] == [
        (cat.id, scout.id), (scout.id, cat.id), (thug.id, friend.id)
    ]  # fmt: skip
    assert [unit.hp for unit in (scout, cat, friend)] == [3, 3, 3]


@pytest.mark.rule("RI-023")
def test_a_pirate_goes_for_an_autonomous_ally_who_is_nearer_than_a_character():
    game = arena((-6, 0))
    scout, thug = game.unit("scout", (0, 0)), game.unit("thug", (3, 0))
    game.end_turn(MISS, HIT)
    assert (where(thug), scout.hp) == ((1, 0), 3)


@pytest.mark.rule("RI-062")
def test_enemies_act_by_descending_rank_then_colour():
    game = arena((-6, 0))
    for q, (kind, colour) in enumerate(
        [("dummy", "yellow"), ("dummy", "green"), ("pup", "blue"), ("dummy", "red"), ("dummy", "blue")]
    ):
        game.unit(kind, (q, 0), colour=colour)
    order = ["pup-blue", "dummy-red", "dummy-blue", "dummy-green", "dummy-yellow"]
    assert game.view()["run"]["chain"] == order
    game.end_turn()
    assert [each["unit"] for each in game.told("activates")] == order


@pytest.mark.rule("RI-062")
def test_a_newcomer_acts_at_once_only_if_its_place_has_not_passed():
    call = [{"do": "spawn", "on": "self", "unit": unit} for unit in ("ghost", "dummy")]
    caller = board("human", 23, ["club"], [{"step": "act", "name": NAME, "effects": call, "when": {"once": True}}])
    game = arena((-6, 0), content=with_units(caller=caller))
    game.unit("caller", (3, 0))
    game.end_turn()
    game.end_turn()
    assert [each["unit"].split("-")[0] for each in game.told("activates")] == [
        "caller",
        "dummy",
        "ghost",
        "caller",
        "dummy",
    ]


@pytest.mark.rule("RI-063")
def test_a_newcomer_has_full_hp_and_the_first_free_colour_and_a_fifth_stays_out():
    game = arena((-6, 0), cells={(0, 3): ".x"}, events=[spawn("dummy", every=1)])
    for q, colour in enumerate(["red", "green", "yellow"]):
        game.unit("dummy", (q, 0), colour=colour, hp=1)
    game.end_turn()
    game.end_turn()
    assert [(each["colour"], each["hp"]) for each in game.told("enters")] == [("blue", 5)]
    assert len(game.run.others) == 4 and game.told("stays_out")


@pytest.mark.rule("RI-064")
def test_a_script_runs_top_to_bottom_skipping_what_fails_and_needs_no_ammunition():
    rage = {"step": "attack", "weapon": "pistol", "when": {"hp_at_most": 2}}
    boss = board(
        "human", 50, ["club", "pistol"], [{"step": "target"}, {"step": "attack", "weapon": "club"}, rage, rage]
    )
    game = arena((0, 0), content=with_units(boss=boss))
    unit = game.unit("boss", (4, 0), hp=3)
    game.end_turn()
    assert not game.told("attack")
    unit.hp = 2
    for _ in range(3):
        game.end_turn(MISS, MISS)
    assert [each["card"] for each in game.told("attack")] == ["pistol"] * 6


@pytest.mark.rule("RI-065")
@pytest.mark.parametrize(
    ("hunter", "neighbour", "taken"),
    [
        ("thug", "goat", True), ("hound", "goat", True), ("thug", "friend", True), ("thug", "pup", False),
        ("hound", "dummy", False), ("cat", "dummy", True), ("cat", "pup", True), ("cat", "goat", True),
        ("cat", "cat", False),
    ],
)  # fmt: skip
def test_whom_pirates_dogs_and_wild_animals_go_for(hunter, neighbour, taken):
    game = arena((-6, 0))
    unit, other = game.unit(hunter, (4, 0)), game.unit(neighbour, (5, 0))
    game.end_turn(*[MISS] * taken)
    assert game.told("targets")[0] == {"unit": unit.id, "target": other.id if taken else "jason"}


@pytest.mark.rule("RI-065")
def test_down_caged_and_exited_units_are_never_targets():
    game = arena((-6, 0), (4, 0), (4, 1), cells={(5, -1): "Cc"}, units=[{"unit": "goat", "at": "c"}])
    game.put(game.heroes[1], status="down", hp=0)
    game.put(game.heroes[2], status="exited", hex="")
    game.unit("thug", (5, 0))
    game.end_turn()
    assert targets(game) == ["jason"]


@pytest.mark.rule("RI-066", "RI-226")
@pytest.mark.parametrize(("kind", "target"), [("beheader", "daisy"), ("assaulter", "jason")])
def test_nearest_is_by_mp_in_melee_and_by_range_otherwise(kind, target):
    game = arena((1, 1), (-3, 0), cells={(1, 0): "o", (0, 1): "o"})
    game.unit(kind, (0, 0), boons=[])
    assert game.view()["run"]["units"][2]["targets"] == [target]
    game.end_turn(MISS)
    assert targets(game) == [target]


@pytest.mark.rule("RI-066")
@pytest.mark.parametrize(("kind", "target"), [("thug", "jason"), ("hound", "daisy")])
def test_jumps_count_toward_the_nearest_for_those_who_can_jump(kind, target):
    game = arena((3, 0), (-6, 0), cells={(1, 0): "_"}, only=[(q, 0) for q in range(-6, 4)])
    game.unit(kind, (0, 0))
    game.end_turn(*[MISS] * (kind == "thug"))
    assert targets(game) == [target]


@pytest.mark.rule("RI-066")
def test_with_no_route_to_anyone_a_melee_enemy_goes_by_distance():
    game = arena((4, 0), (-3, 0), only=[(0, 0), (-1, 0), (1, 0)])
    thug = game.unit("thug", (0, 0))
    game.end_turn()
    assert (targets(game), where(thug)) == (["daisy"], (-1, 0))


@pytest.mark.rule("RI-067")
def test_ties_go_to_the_next_criterion_then_hp_then_maximum_hp_then_chance():
    picky = board("human", 50, ["pistol"], [{"step": "target", "by": ["nearest", "bleeding"]}])

    def pick(seed="test", **daisy):
        game = arena((3, 0), (-3, 0), (6, 0), content=with_units(picky=picky), seed=seed)
        game.put(game.heroes[0], hp=5)
        game.put(game.heroes[1], **{"hp": 5, **daisy})
        game.put(game.heroes[2], hp=1, bleeding=False)
        game.unit("picky", (0, 0))
        game.end_turn()
        return targets(game)[0]

    assert [pick(hp=7, bleeding=True), pick(hp=4), pick(hp=6, base_hp=6), pick(base_hp=6)] == [
        "daisy",
        "daisy",
        "jason",
        "daisy",
    ]
    assert {pick(str(seed)) for seed in range(6)} == {"jason", "daisy"}


@pytest.mark.rule("RI-068")
@pytest.mark.parametrize(("mp", "hp", "left"), [(6, 5, 3), (2, 4, 0)])
def test_an_enemy_takes_the_least_damage_then_the_fewest_mp_and_burns_if_it_must(mp, hp, left):
    game = arena((0, 0), cells={(2, 0): "^"}, only=[*LANE, (2, 1), (1, 1)])
    hound = game.unit("hound", (3, 0), base_mp=mp)
    game.end_turn(MISS)
    assert (where(hound), hound.hp, hound.mp) == ((1, 0), hp, left)


@pytest.mark.rule("RI-068")
def test_an_enemy_passes_over_a_nearer_hex_beside_its_target_if_that_one_burns():
    game = arena((0, 0), cells={(1, 0): "^"})
    hound = game.unit("hound", (2, 0))
    game.end_turn(MISS)
    assert (distance(hound.hex, at((0, 0))), hound.hp, hound.mp) == (1, 5, 2)


@pytest.mark.rule("RI-068")
def test_an_enemy_that_cannot_arrive_gets_as_close_as_it_can_by_the_way_round():
    wall = {(1, r): "#" for r in range(-6, 3)}
    game = arena((0, 0), cells=wall)
    hound = game.unit("hound", (2, 0), base_mp=3)
    game.end_turn()
    assert where(hound) == (1, 3)


@pytest.mark.rule("RI-068")
def test_equal_hexes_are_the_teams_choice_when_the_table_asks():
    game = arena((0, 0), (-6, 0), holders=[None, "anne"], options={"team_choices": "lead"})
    thug = game.unit("thug", (2, 1))
    game.choose(1, "done")
    game.choose(0, "done")
    assert game.asked == [(1, "team_choice")] and {each["hex"] for each in game.offered(1)} == {at((1, 0)), at((0, 1))}
    game.do(1, "place", [MISS], hex=at((0, 1)))
    assert where(thug) == (0, 1)


@pytest.mark.rule("RI-069")
@pytest.mark.parametrize(
    ("kind", "agile", "crosses"),
    [
        ("human", False, True),
        ("dog", False, False),
        ("wild", False, False),
        ("spirit", False, False),
        ("wild", True, True),
    ],
)
@pytest.mark.parametrize(("way", "cost"), [("jump", 3), ("zip", 1)])
def test_only_humans_and_agile_boards_jump_and_ride_zip_lines(kind, agile, crosses, way, cost):
    cells = {(3, 0): "_" if way == "jump" else "#", (4, 0): ".a", (2, 0): ".b"}
    plan = {"zip_lines": [{"start": "a", "end": "b"}] * (way == "zip")}
    game = arena(
        (0, 0), cells=cells, only=LANE, plan=plan, content=with_units(it=board(kind, 50, ["club"], CHASE, agile=agile))
    )
    unit = game.unit("it", (4, 0))
    game.end_turn(*[MISS] * crosses)
    assert (where(unit), unit.mp) == (((1, 0), 3 - cost) if crosses else ((4, 0), 4))


@pytest.mark.rule("RI-070")
@pytest.mark.parametrize(
    ("cells", "end"),
    [({(3, -2): "o", (5, 0): "o"}, (6, 0)), ({}, (3, 0)), ({(2, 0): "o", (5, 0): "o"}, (3, 0))],
    ids=["farthest cover", "none in reach", "already sheltered"],
)
def test_the_cover_test(cells, end):
    game = arena((0, 0), cells=cells, only=[*LANE, (4, 1), (5, 1), (4, -1), (4, -2)])
    gunman = game.unit("gunman", (3, 0), base_mp=4)
    game.end_turn(MISS)
    assert where(gunman) == end


@pytest.mark.rule("RI-071")
def test_an_anecdote_is_set_aside_unseen_and_one_when_card_turns_each_round_until_its_time():
    assert arena().run.anecdote is None
    dealt = [arena(cells=SIX, anecdotes=True, seed=str(seed)).run.anecdote for seed in range(5)]
    assert all(
        len(set(parts)) > 1
        for parts in zip(*((each.where, each.what, tuple(each.when)) for each in dealt), strict=True)
    )

    game = arena((0, -5), cells=SIX, anecdotes=True)
    anecdote, cards = game.run.anecdote, game.content.anecdotes
    assert game.view()["run"]["anecdote"] == {"left": 6}
    anecdote.what = "cigarette"
    quiet = [cards[key].now for key in anecdote.when].index(True)
    for _ in range(7):
        game.end_turn()
    assert game.keys("anecdote.quiet", "anecdote") == ["anecdote.quiet"] * quiet + ["anecdote"]
    assert game.board.fire[0] == at((int(cards[anecdote.where].place) - 4, 4))


@pytest.mark.rule("RI-071", "RI-233")
def test_the_books_leopard():
    game = arena((0, -6), cells=SIX, anecdotes=True)
    game.unit("dog", (6, 0), base_mp=0)
    anecdote = game.run.anecdote
    quiet, now = (
        next(key for key in anecdote.when if game.content.anecdotes[key].now == flag) for flag in (False, True)
    )
    anecdote.where, anecdote.what, anecdote.when = "where-2", "leopard", [quiet] * 3 + [now]
    game.run.round, game.run.stage = 0, "events"
    for _ in range(3):
        assert len(game.start().run.others) == 1
        game.end_turn()
    leopard = game.run.others[0]
    assert (game.run.round, leopard.board, where(leopard), game.content.units["leopard"].rank) == (
        4,
        "leopard",
        (-2, 4),
        9,
    )
    game.end_turn()
    assert [each["unit"] for each in game.told("activates")][-2:] == ["leopard-red", "dog-red"]


@pytest.mark.rule("RI-225")
def test_the_books_panther_and_ink_monster():
    game = arena((0, 0))
    units = game.content.units
    assert [type(step) for step in units["panther"].script] == [Target, Move, Attack]
    conditions = [step.when for step in units["ink-monster"].script]
    assert len(conditions) == 7 and sum(bool(when and (when.hp_at_most or when.hp_above)) for when in conditions) == 1
    game.unit("panther", (2, 0))
    game.end_turn(MISS)
    assert game.keys("targets", "moved", "attack") == ["targets", "moved", "attack"]


@pytest.mark.rule("RI-227")
def test_the_books_enemy_turn():
    game = arena((2, -1), (1, 2), cells={(1, 0): "^", (0, 1): "o"}, only=[(0, 0), (2, 0), (1, 1)])
    beheader, assaulter = game.unit("beheader", (0, 0), boons=[]), game.unit("assaulter", (1, 1), base_mp=3, boons=[])
    unhurt = (beheader.hp, assaulter.hp)
    game.end_turn(MISS, MISS)
    assert [(each["unit"], each["target"]) for each in game.told("attack")] == [
        (beheader.id, "jason"),
        (assaulter.id, "daisy"),
    ]
    assert [(each["hex"], each["way"]) for each in game.told("moved")] == [(at((2, 0)), "jump"), (at((0, 0)), "jump")]
    assert (beheader.hp, assaulter.hp) == unhurt


@pytest.mark.rule("RI-228")
def test_the_books_berserker_and_beheader():
    faces = []
    for gap in (1, 2):
        game = arena((0, 0))
        game.unit("berserker", (gap, 0), base_mp=0, boons=[])
        game.end_turn(MISS)
        faces.append(game.told("roll")[0]["needs"])
    assert faces[0] == faces[1] - 1

    game = arena((0, 0))
    game.unit("beheader", (1, 0), boons=[])
    game.end_turn(MISS)
    assert not game.told("status")
    game.end_turn(HIT)
    assert game.told("status")


def test_an_enemy_that_moves_into_sight_stops_at_the_first_hex_with_a_shot():
    stalker = board("human", 50, ["pistol"], [{"step": "target"}, {"step": "move", "to": "sight"}, {"step": "attack"}])
    game = arena((0, 0), cells={(3, 0): "#"}, content=with_units(stalker=stalker))
    unit = game.unit("stalker", (4, 0))
    game.end_turn(HIT)
    assert (distance(unit.hex, at((4, 0))), game.heroes[0].hp) == (1, 5)
