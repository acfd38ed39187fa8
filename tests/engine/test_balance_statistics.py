from scripts.balance import tallied, thinking_time, win_cells


def test_a_share_comes_with_its_wilson_interval():
    assert win_cells(50, 100) == ["100", "50%", "40-60%"]
    assert win_cells(0, 10) == ["10", "0%", "0-28%"]


def test_reasons_are_listed_commonest_first():
    assert tallied(["time", "dead", "dead"]) == "dead 2, time 1"
    assert tallied([]) == "-"


def test_thinking_time_is_in_milliseconds():
    seconds = [0.1, 0.05, *[0.001] * 198]
    assert thinking_time(seconds) == "200 decisions: mean 1.7 ms of CPU, 99th percentile 50.0, worst 100"
