"""Figures that were published, or worked out by separate solvers.

Published on GitHub: Shut the Box's chance to shut (andy327; with one die, UnaryPlus) and its
expected score (lilleswing). Pig's is from Neller and Presser (2004), and at goal 20 from OpenSpiel.
"""

from fractions import Fraction

import pytest

from pubdice.lab.odds import odds


def to_the_digit(text):
    return pytest.approx(float(text), abs=0.5001 * 10 ** -len(text.partition(".")[2]))


@pytest.mark.parametrize(
    ("game", "rules", "win"),
    [
        ("shut-the-box", {}, "0.5005353268 0.4994646732"),
        ("shut-the-box", {}, "0.3365283855 0.3330560676 0.3304155469"),
        ("shut-the-box", {"turns": 2}, "0.5033512368 0.4966487632"),
        ("twenty-one", {}, "0.4330170034 0.5669829966"),
        ("left-right-center", {}, "0.3068430142 0.3280187297 0.3651382560"),
        ("pig", {}, "0.5305927253 0.4694072747"),
        ("pig", {"goal": 20}, "0.6155585498 0.3844414502"),
        ("pig", {"goal": 200}, "0.5215293242 0.4784706758"),
    ],
)
def test_chances_to_win(game, rules, win):
    found = odds(game, len(win.split()), **rules)
    assert found.exact
    assert list(found.win) == [to_the_digit(chance) for chance in win.split()]


@pytest.mark.parametrize(
    ("game", "players", "rules", "name", "value"),
    [
        ("shut-the-box", 2, {}, "shut_chance", "466473281/6530347008"),
        ("shut-the-box", 1, {}, "expected_score", "11.1575084442"),
        ("shut-the-box", 2, {"scoring": "digits"}, "expected_score", "14762.173878"),
        ("shut-the-box", 1, {"one_die": "low-total"}, "shut_chance", "956177159/9795520512"),
        ("ship", 2, {}, "crew_chance", "42314697971/78364164096"),
        ("ship", 1, {}, "expected_score", "4.2966578027"),
        ("craps", 2, {}, "house_edge", "1/36"),
        ("craps", 5, {"twelve_pays": 3}, "house_edge", "1/12"),
        ("craps", 2, {"twelve_pays": 7}, "house_edge", "-1/36"),
        ("left-right-center", 3, {}, "expected_throws", "17.5158860102"),
        ("chicago", 2, {}, "expected_score", "7.000000000000"),
        ("chicago", 2, {}, "tie_chance", "0.1452048650"),
        ("pig", 1, {}, "expected_turns", "12.5452323520"),
        ("pig", 2, {}, "expected_turns", "12.5452323520"),
    ],
)
def test_figures(game, players, rules, name, value):
    found = odds(game, players, **rules).to_dict()
    if "/" in value:
        assert found["fractions"][name] == value
        assert found["figures"][name] == float(Fraction(value))
    else:
        assert found["figures"][name] == to_the_digit(value)


@pytest.mark.parametrize(
    ("rules", "turns", "won", "lost", "drawn"),
    [
        ({}, None, 3_773_075, 3_154, 12_862_012),
        ({"difficulty": "hard"}, None, 1_627_820, 0, 15_100_280),
        ({"opponent_flips": 1}, 7, 10_305_536, 3_312_223, 3_020_482),
        ({"opponent_flips": 0}, 4, 11_773_230, 4_865_011, 0),
        pytest.param(
            {"lock": "last-turn", "opponent_flips": 1},
            *(None, 6_240_290, 1_070_839, 9_327_112),
            marks=[pytest.mark.slow, pytest.mark.timeout(1200)],
        ),
    ],
)
def test_race_to_65(rules, turns, won, lost, drawn):
    found = odds("race-to-65", **rules)
    assert found.exact
    assert found.win == ((1, 0) if turns else (0.5, 0.5))
    assert found.figures == {
        "turns": turns,
        "positions_won": won,
        "positions_lost": lost,
        "positions_drawn": drawn,
    }


@pytest.mark.parametrize("difficulty", ["easy", "medium", "hard"])
@pytest.mark.parametrize("lock", ["last-flip", pytest.param("last-turn", marks=pytest.mark.slow)])
def test_the_printed_race_is_a_draw(difficulty, lock):
    assert odds("race-to-65", difficulty=difficulty, lock=lock).win == (0.5, 0.5)
