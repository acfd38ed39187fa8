import pytest

from tests.games.dead_men.position import Position


def about_to_collapse(**options):
    game = Position(**options)
    game.fires(B=1)
    return game


@pytest.mark.rule("DM-081")
def test_a_dead_pirate_takes_all_he_has_with_him_and_a_fresh_one_takes_his_seat():
    game = about_to_collapse()
    jade = game.pirate("jade", at="A", item="sword", fatigue=15, track=3, carrying=["cutlass", "grog_4"])
    characters, items = set(game.state.spare_characters), set(game.state.spare_items)

    game.walk(jade, "B")

    new = game.state.pirates[0]
    assert (new.room, new.fatigue, new.track, new.tokens) == (None, 0, 0, [])
    assert new.character in characters and set(game.state.spare_characters) == characters - {new.character}
    assert new.item in items and set(game.state.spare_items) == items - {new.item}
    assert (game.lying_in("B"), game.view()["fallen"]) == ([], ["jade"])


@pytest.mark.rule("DM-081")
def test_the_replacement_is_drawn_at_random():
    drawn = []
    for thrown in range(0, 20, 2):
        game = about_to_collapse()
        game.dice.thrown = thrown
        game.walk(game.pirate(at="A", fatigue=15), "B")
        drawn.append(game.state.pirates[0])

    assert len({pirate.character for pirate in drawn}) > 2 and len({pirate.item for pirate in drawn}) > 2


@pytest.mark.rule("DM-082")
def test_a_treasure_stays_where_its_carrier_died_of_fatigue():
    game = about_to_collapse()

    game.walk(game.pirate(at="A", fatigue=15, carrying=["treasure"]), "B")

    assert (game.lying_in("B"), game.state.destroyed) == (["treasure"], 0)


@pytest.mark.rule("DM-082")
def test_a_treasure_is_destroyed_with_its_carrier_in_an_explosion():
    game = Position()
    game.fires(C=5)
    game.pirate(at="C", carrying=["treasure"])

    game.revenge("red_5")

    assert (game.lying_in("C"), game.state.destroyed, game.state.pirates[0].looting) == ([], 1, False)


@pytest.mark.rule("DM-083")
def test_dying_in_his_own_actions_ends_them_passes_his_tokens_and_still_draws_revenge():
    game = about_to_collapse()
    game.state.spare_characters = ["lydia"]

    game.walk(game.pirate(at="A", fatigue=15), "B")

    assert (game.asked, game.tokens, len(game.told("revenge.card"))) == ([(1, "action")], 5 + 4, 1)


@pytest.mark.rule("DM-083")
def test_a_seat_whose_pirate_dies_out_of_turn_loses_no_turn():
    game = Position()
    game.fires(C=5)
    game.state.spare_characters = ["lydia"]
    game.pirate()
    game.pirate(at="C")

    game.revenge("red_5")

    assert (game.state.pirates[1].character, game.asked, game.tokens) == ("lydia", [(1, "action")], 6 + 5)


@pytest.mark.rule("DM-087")
@pytest.mark.parametrize(
    ("delivered", "ending"), [(4, None), (5, ("lost", "died_at_the_end")), (6, ("lost", "died_at_the_end"))]
)
def test_a_death_loses_once_the_needed_treasures_are_delivered(delivered, ending):
    game = about_to_collapse(difficulty="buccaneer")
    game.state.delivered = delivered

    game.walk(game.pirate(at="A", fatigue=15), "B")

    assert game.ending == ending


@pytest.mark.rule("DM-088")
@pytest.mark.parametrize(("spare", "ending"), [(["jade"], None), ([], ("lost", "no_pirates_left"))])
def test_a_death_loses_when_no_character_is_left(spare, ending):
    game = about_to_collapse()
    game.state.spare_characters = spare

    game.walk(game.pirate(at="A", fatigue=15), "B")

    assert game.ending == ending


@pytest.mark.rule("DM-106")
def test_in_the_dead_pirate_variant_the_first_death_loses():
    game = about_to_collapse(dead_pirate=True)

    game.walk(game.pirate(at="A", fatigue=15), "B")

    assert game.ending == ("lost", "dead_pirate")


@pytest.mark.rule("DM-106")
@pytest.mark.parametrize("burning", "CB", ids=["blown up", "sealed in"])
@pytest.mark.parametrize("active", [0, 1])
def test_in_the_dead_pirate_variant_a_death_by_explosion_loses_too_on_any_turn(burning, active):
    game = Position(dead_pirate=True)
    game.state.turn.seat = active
    game.room(burning, fire=5)
    game.pirate(at="C")

    game.revenge("red_5")

    assert game.ending == ("lost", "dead_pirate")


@pytest.mark.rule("DM-083")
def test_dying_as_he_boards_ends_his_actions_too():
    game = Position()
    game.fires(A=1)

    game.walk(game.pirate(fatigue=15), "A")

    assert (game.asked, game.tokens) == ([(1, "action")], 5 + 4)


@pytest.mark.rule("DM-081", "DM-082")
def test_a_pirate_whom_the_fire_exhausts_out_of_turn_leaves_only_his_treasure():
    game = Position()
    anne = game.pirate(at="A")
    game.pirate(at="C", fatigue=15, track=2, carrying=["treasure", "cutlass", "grog_4"])

    game.revenge("red_0")
    kept, new = game.state.pirates

    assert (kept is anne, new.seat, new.room, new.fatigue, new.track, new.tokens) == (True, 1, None, 0, 0, [])
    assert (game.lying_in("C"), game.state.destroyed) == (["treasure"], 0)


@pytest.mark.rule("DM-087")
@pytest.mark.parametrize("burning", "CB", ids=["blown up", "sealed in"])
def test_any_seats_death_by_explosion_loses_once_the_treasures_are_delivered(burning):
    game = Position()
    game.state.delivered = 4
    game.room(burning, fire=5)
    game.pirate()
    game.pirate(at="C")

    game.revenge("red_5")

    assert game.ending == ("lost", "died_at_the_end")


@pytest.mark.rule("DM-088")
def test_two_deaths_in_one_explosion_lose_when_one_character_is_left():
    game = Position()
    game.state.spare_characters = ["jade"]
    game.fires(C=5)
    game.pirate(at="C")
    game.pirate(at="C")

    game.revenge("red_5")

    assert game.ending == ("lost", "no_pirates_left")
