"""Stretches of the chapters that several scripts play, with `Heroes`."""

SUSPECTS = {"widow": "widow_kerjean", "doctor": "doctor_finch", "pilot": "pilot_maddern"}


def ready_for_the_vigil(game):
    game.do("take_lids")
    game.explore("old_cemetery")
    game.clear("founders_crypt")
    game.pick_up("founders_candle")
    game.go("altar")
    assert [each.reason.key for each in game.prompt(0).barred if "light_candle" in each.label.key] == [
        "chapter.vigil.task.light_candle.needs.1"
    ]
    game.do("strip_cart")
    for seat in range(1, len(game.state.registres)):
        game.go("nave", seat)


def begin_the_vigil(game):
    ready_for_the_vigil(game)
    game.do("light_candle")


def deduce(game):
    """Two clues, and the suspect who is still marked on the board."""
    left = []
    for task in ("study_ledger", "sift_grate"):
        game.do(task)
        left.append([name for name in SUSPECTS if f"{name}s_door" in game.marked])
    assert [len(names) for names in left] == [2, 1]
    return left[1][0]


def letters(game):
    return [[each["id"] for each in game.view(seat)["private"][str(seat)]["journal"]] for seat in game.state.seats]


def down_to_the_bell(game):
    for _ in range(5):
        game.clear(game.adventure.tiles[-1].id)
        game.explore()
    return game.foe("darkclaw_queen")
