import pytest

from tests.games.dead_men.position import Position


@pytest.mark.rule("DM-032")
def test_entering_a_room_tires_by_the_rise_in_fire_and_the_boat_counts_as_no_fire():
    game = Position()
    game.fires(A=2, B=3, C=1)
    anne = game.pirate()

    for place in "ABC":
        game.walk(anne, place)

    assert game.listed("moved", "gained", "fatigue") == [(2, 2), (1, 3), (0, 3)]
    assert anne.fatigue == 3


@pytest.mark.rule("DM-112")
@pytest.mark.parametrize(("character", "fatigue"), [("jade", 2), ("white_beard", 1)])
def test_walking_from_fire_two_to_fire_four(character, fatigue):
    game = Position()
    game.fires(A=2, B=4)
    pirate = game.pirate(character, at="A")

    assert game.option(pirate, "walk", place="B")["fatigue"] == fatigue
    game.walk(pirate, "B")
    assert pirate.fatigue == fatigue


@pytest.mark.rule("DM-033")
def test_each_rise_of_the_fire_tires_everyone_in_the_room():
    game = Position("A-B-C-D", seats=3)
    game.fires(B=2)
    game.room("C", fire=2, keg=(3, "W"))
    crew = [game.pirate(at="B"), game.pirate(at="B", fatigue=4), game.pirate(at="A")]

    game.revenge("red_2")

    assert game["B"].fire == 4
    assert [pirate.fatigue for pirate in crew] == [2, 6, 0]


@pytest.mark.rule("DM-033")
def test_the_blast_of_a_room_tires_the_pirates_next_door():
    game = Position()
    game.fires(C=5)
    anne = game.pirate(at="B")

    game.revenge("red_5")

    assert anne.fatigue == 1


@pytest.mark.rule("DM-034")
@pytest.mark.parametrize(
    ("fatigue", "hottest"), [(0, 5), (4, 5), (5, 4), (8, 4), (9, 3), (11, 3), (12, 2), (13, 2), (14, 1), (15, 1)]
)
def test_fatigue_before_the_step_bars_hot_rooms(fatigue, hottest):
    for fire in range(6):
        game = Position()
        game.fires(B=fire)
        anne = game.pirate(at="A", fatigue=fatigue)

        assert ("B" in game.places(anne, "walk")) == (fire <= hottest)
        assert game.barred(anne).get("B") == (None if fire <= hottest else "barred.too_hot_ahead")


@pytest.mark.rule("DM-034")
@pytest.mark.parametrize(("fatigue", "boards"), [(8, {"A"}), (9, set())])
def test_fatigue_bars_a_hot_room_from_the_boat_too(fatigue, boards):
    game = Position()
    game.fires(A=4)

    assert game.places(game.pirate(fatigue=fatigue), "walk") == boards


@pytest.mark.rule("DM-113")
def test_gus_reaches_fatigue_nine_and_rooms_at_four_and_five_close():
    game = Position("""
          D
          |
        B-C-E
        | |
        A F
    """)
    game.fires(B=2, C=3, D=4, E=5, F=3)
    gus = game.pirate("gus", at="B", fatigue=8)

    game.walk(gus, "C")

    assert (gus.fatigue, game.places(gus, "walk")) == (9, {"B", "F"})


@pytest.mark.rule("DM-035")
def test_in_too_hot_a_room_he_can_only_fight_its_fire_rest_or_leave():
    game = Position()
    game.room("A", fire=4, deckhands=1)
    game.fires(B=1)
    game.put("A", "cutlass")
    flynn = game.pirate("flynn", at="A", fatigue=9, carrying=["grog_4"])

    assert game.verbs(flynn) == {"fight_fire", "rest", "walk", "run", "drink", "drop", "end_turn"}
    assert game.places(flynn, "fight_fire") == {"A"}
    assert game.barred(flynn) == dict.fromkeys(("eliminate", "pick_up", "boost", "swap"), "barred.overheated")

    game.choose(flynn, "rest")
    assert not game.barred(flynn)


@pytest.mark.rule("DM-035")
@pytest.mark.parametrize(("fire", "limited"), [(2, False), (3, True), (5, True)])
def test_the_limit_holds_at_every_fire_that_he_could_not_enter(fire, limited):
    game = Position()
    game.fires(A=fire)

    assert ("boost" not in game.verbs(game.pirate(at="A", fatigue=12))) == limited


@pytest.mark.rule("DM-114")
def test_jade_walks_into_too_hot_a_room_and_fights_it_down():
    game = Position()
    game.fires(A=2, B=4)
    game.room("B", deckhands=1)
    game.put("B", "cutlass")
    jade = game.pirate("jade", at="A", fatigue=7)

    game.walk(jade, "B")
    assert (jade.fatigue, game.verbs(jade)) == (9, {"fight_fire", "rest", "walk", "run", "end_turn"})

    game.choose(jade, "fight_fire")
    assert game["B"].fire == 3 and {"eliminate", "pick_up", "boost", "swap"} <= game.verbs(jade)


@pytest.mark.rule("DM-036")
def test_a_fatal_step_kills_in_the_room_entered_before_any_battle():
    game = Position()
    game.fires(B=1)
    game.put("B", "guard_6")
    anne = game.pirate(at="A", fatigue=15, carrying=["treasure"])

    step = game.option(anne, "walk", place="B")
    assert (step["fatal"], step.odds) == (True, None)
    game.walk(anne, "B")

    assert game.listed("died", "pirate", "cause") == [("anne", "fatigue")]
    assert game.lying_in("B") == ["guard", "treasure"] and not game.told("battle.rolled")


@pytest.mark.rule("DM-036")
@pytest.mark.parametrize(("fatigue", "dies"), [(13, False), (14, True), (15, True)])
def test_a_fatal_run_to_the_boat_kills_before_the_breather(fatigue, dies):
    game = Position()
    anne = game.pirate(at="B", fatigue=fatigue)

    assert game.option(anne, "run", place="boat")["fatal"] == dies
    game.choose(anne, "run", place="boat")

    assert (anne.dead, game.listed("breather", "fatigue")) == (dies, [] if dies else [7])


@pytest.mark.rule("DM-036")
def test_a_rising_fire_can_kill_of_fatigue():
    game = Position()
    game.pirate(at="A", fatigue=15)

    game.revenge("red_0")

    assert game.listed("died", "pirate", "cause") == [("anne", "fatigue")]


@pytest.mark.rule("DM-037")
def test_stepping_off_halves_fatigue_and_ends_actions_but_staying_off_halves_nothing():
    game = Position()
    anne = game.pirate(at="A", fatigue=11)

    game.walk(anne, "boat")
    assert (anne.fatigue, game.asked, game.tokens) == (5, [(1, "action")], 5 + 4)
    assert len(game.told("revenge.card")) == 1

    game.end_turn()
    game.end_turn()
    assert anne.fatigue == 5


@pytest.mark.rule("DM-037")
@pytest.mark.parametrize(("room", "verb", "fatigue"), [("C", "walk", 3), ("B", "run", 4)])
def test_walking_or_running_to_the_dinghy_is_a_breather_too(room, verb, fatigue):
    game = Position()
    game.dinghy("C")
    anne = game.pirate(at=room, fatigue=7)

    game.choose(anne, verb, place="dinghy")

    assert (anne.fatigue, game.asked) == (fatigue, [(1, "action")])


@pytest.mark.rule("DM-038", "DM-026")
def test_in_the_boat_a_pirate_rests_boosts_swaps_drinks_boards_or_stays_but_drops_nothing():
    game = Position()
    game.fires(A=1)
    game.put("A", "cutlass")
    anne = game.pirate(fatigue=6, carrying=["grog_4"])

    assert game.verbs(anne) == {"rest", "boost", "swap", "drink", "walk", "run", "end_turn"}
    game.choose(anne, "rest")
    game.choose(anne, "run", place="B")
    assert (game.where(anne), game.tokens) == ("B", 3)


@pytest.mark.rule("DM-038")
def test_from_the_boat_the_room_at_each_exit_is_adjacent():
    game = Position()
    game.dinghy("C")
    for letter in "ABC":
        game.room(letter, deckhands=3, fire=1)
    flynn = game.pirate("flynn")

    assert [option["places"] for option in game.offered(flynn, "eliminate")] == [["A"], ["C"]]
    assert (game.places(flynn, "fight_fire"), game.places(flynn, "walk")) == ({"A", "C"}, set())
    game.choose(flynn, "eliminate", places=["A"])
    assert game.places(flynn, "walk") == {"A"}


@pytest.mark.rule("DM-039")
def test_a_grog_is_free_takes_away_its_number_and_is_gone():
    game = Position()
    anne = game.pirate(at="A", fatigue=7, carrying=["grog_5", "grog_4"])

    assert {option["value"] for option in game.offered(anne, "drink")} == {4, 5}
    game.choose(anne, "drink", value=5)
    assert (anne.fatigue, [grog.value for grog in anne.tokens]) == (2, [4])
    game.choose(anne, "drink", value=4)

    assert (anne.fatigue, anne.tokens, game.lying_in("A"), game.tokens) == (0, [], [], 5)


@pytest.mark.rule("DM-034")
@pytest.mark.parametrize(("fatigue", "open_to_him"), [(4, True), (5, False)])
def test_fatigue_bars_a_hot_room_to_either_step_of_a_run(fatigue, open_to_him):
    for hot in "BC":
        game = Position()
        game.fires(A=5, **{hot: 5})
        assert bool(game.offered(game.pirate(at="A", fatigue=fatigue), "run")) == open_to_him


@pytest.mark.rule("DM-034", "DM-070")
@pytest.mark.parametrize(("fatigue", "retreats"), [(7, {"A", "C"}), (8, {"A"})])
def test_the_fatigue_of_a_lost_battle_bars_a_hot_room_to_a_retreat(fatigue, retreats):
    game = Position()
    game.fires(C=4)
    game.put("B", "guard_6")
    anne = game.pirate(at="A", fatigue=fatigue)
    game.script_dice(5)

    game.walk(anne, "B")

    assert game.places(anne, "retreat") == retreats


@pytest.mark.rule("DM-036", "DM-083")
@pytest.mark.parametrize(("die", "asked"), [(3, (0, "guard")), (2, (1, "action")), (1, (1, "action"))])
def test_a_lost_battle_kills_from_sixteen_on_and_ends_his_actions(die, asked):
    game = Position()
    game.put("B", "guard_6")
    anne = game.pirate(at="A", fatigue=12)
    game.script_dice(die)

    game.walk(anne, "B")

    assert (anne.dead, game.asked) == (die < 3, [asked])
