import numpy as np
import pytest

from pubdice.coach.value_tables import solution
from pubdice.core.errors import SetupError
from pubdice.lab.odds import odds


@pytest.mark.parametrize(
    ("game", "players", "rules", "table", "labels", "value"),
    [
        ("pig", 2, {}, "win", {"score": 0, "rival": 0}, 0.5305927253),
        ("pig", 2, {}, "hold_at", {"score": 0, "rival": 0}, 21),
        ("pig", 2, {}, "hold_at", {"score": 10, "rival": 99}, 90),
        ("pig", 1, {}, "turns", {"score": 0}, 12.5452323520),
        ("box", 1, {}, "score", {"position": ((1, 2, 3, 4, 5, 6, 7, 8, 9), 0)}, 11.1575084442),
        ("box", 2, {}, "win", {"seat": 1, "best": 45, "holders": 1}, 1),
        ("box", 2, {"turns": 2}, "win", {"played": 3, "lead": 46}, 1),
        ("21", 3, {}, "win", {"seat": 2, "best": 0, "holders": 2}, 1),
        ("21", 1, {}, "score", {"position": 17}, 17),
        ("ship", 1, {}, "score", {"position": (3, 3, 0)}, 7),
        ("craps", 2, {}, "chips", {"bet": 18}, -0.5),
        ("lrc", 3, {}, "win", {"chips": (3, 3, 3), "seat": 2}, 0.3651382560),
        ("chicago", 2, {}, "chance", {"aim": 12, "points": 12}, 1 / 36),
        ("race", 2, {"opponent_flips": 1}, "turns", {"own": 0, "opponent": 0}, 7),
    ],
)
def test_a_value_is_found_by_its_labels(game, players, rules, table, labels, value):
    values, axes = solution(game, players, **rules)[table]
    assert values.shape == tuple(map(len, axes.values()))
    assert values[tuple(axes[name].index(labels[name]) for name in axes)] == pytest.approx(value)


def test_it_prints_and_goes_into_a_frame():
    found = solution("pig", goal=10)
    assert "win: score (10) by rival (10)" in str(found)
    assert list(found.to_frame()) == ["score", "rival", "win", "hold_at"]
    assert np.array_equal(found.to_dict()["tables"]["win"]["values"], found["win"].values)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: solution("pig", 4), "too large"),
        (lambda: solution("pig", goal=10)["lose"], "only win and hold_at"),
        (lambda: odds("pig", ["Ann", "Bob"]), "how many play"),
        (lambda: odds("race", 3), "takes 2 players"),
    ],
)
def test_refusals(call, cause):
    with pytest.raises(SetupError, match=cause):
        call()
