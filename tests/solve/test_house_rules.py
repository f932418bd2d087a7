"""The house rules' values, from separate solvers, and the positions that can be asked about.

Durango Bill publishes the chance to shut with one or two tiles, as 7.4194%. Race to 65's first
flips are from benchmarks/baselines/race_solve.c.
"""

from itertools import combinations

import pytest

import pubdice
from pubdice.coach.hints import hint, match_at
from pubdice.core.catalogue import make_game
from pubdice.lab.odds import odds
from pubdice.lab.plots.strategy import plot_strategy
from pubdice.solve.general import General
from pubdice.solve.registry import reach, solved, solver_for
from tests.solve.games import played
from tests.solve.test_known_values import to_the_digit

DURANGO = {"shut": "one-or-two", "one_die": "low-total", "must_one_die": True}


@pytest.mark.parametrize(
    ("game", "rules", "name", "value"),
    [
        ("box", {"variant": "thai"}, "shut_chance", "0.0799873972"),
        ("box", DURANGO, "shut_chance", "0.0741943474"),
        ("box", {"variant": "missionary"}, "expected_score", "2.1955392714"),
        ("box", {"variant": "junior"}, "shut_chance", "0.0745884774"),
        ("box", {"variant": "pub-night"}, "win", "0.4979939469"),
        ("21", {"first_dice": 2, "target": 9}, "win", "0.4243685770"),
        ("lrc", {"variant": "wild"}, "win", "0.4204650943"),
    ],
)
def test_values(game, rules, name, value):
    found = odds(game, 2, **rules)
    assert found.exact and not isinstance(solver_for(make_game(game, rules), 2), General)
    assert {**found.figures, "win": found.win[0]}[name] == to_the_digit(value)


@pytest.mark.parametrize("variant", ["pub-night", "missionary", "thai", "junior"])
@pytest.mark.parametrize(("players", "turns"), [(25, 1), (2, 33), (1, 50)])
def test_a_variant_of_shut_the_box_is_exact_as_far_as_the_printed_game(variant, players, turns):
    assert reach(make_game("box", {"variant": variant, "turns": turns}), players) == "exact"


@pytest.mark.parametrize(
    "rules",
    [{"tiles": 12}, {"variant": "thai"}, DURANGO, {"variant": "junior", "shut": "thai"}],
    ids=str,
)
def test_just_the_open_tiles_that_can_arise_can_be_asked_about(rules):
    game = make_game("box", rules)
    (positions,) = pubdice.solution(game, 1)["score"].axes.values()
    arising, tiles = {open_ for open_, throw in positions if not throw}, range(1, game.tiles + 1)
    for shut in (*combinations(tiles, 1), *combinations(tiles, 2)):
        left = tuple(tile for tile in tiles if tile not in shut)
        at = {"open": ",".join(map(str, left))}
        if left in arising:
            assert match_at(game, at).moves()
        else:
            with pytest.raises(pubdice.SetupError, match="no throw shuts only"):
                match_at(game, at)


@pytest.mark.parametrize("goal", ["win", "shut", "score"])
def test_a_thai_hint_knows_the_faces(goal):
    game = make_game("box", {"variant": "thai"})
    low, even = (hint(match_at(game, {"dice": dice}), goal) for dice in ("6,2", "4,4"))
    assert (set(low.moves), set(even.moves)) == (
        {"shut 2", "shut 6", "shut 8"},
        {"shut 4", "shut 8"},
    )
    assert low.exact and low.moves["shut 8"] == even.moves["shut 8"] != even.moves["shut 4"]


def test_on_pub_night_a_nought_is_a_score_to_share():
    at = {"scores": "0,5,0", "open": "7", "throw": "7"}
    found = hint(match_at(make_game("box", {"variant": "pub-night"}), at))
    assert (found.player, found.moves) == ("Player 3", {"shut 7": 0.5})


@pytest.mark.parametrize(
    ("game", "rules", "at", "reason"),
    [
        ("box", {"variant": "thai"}, {"throw": "8"}, "dice=3,5"),
        ("box", {"variant": "thai"}, {"dice": "3"}, "1 die cannot be thrown"),
        ("box", {"variant": "thai"}, {"dice": "1,2", "open": "9"}, "cannot be matched"),
        ("box", {"variant": "junior"}, {"throw": "7"}, "one die never shows 7"),
        ("box", {"shut": "one-or-two"}, {"open": "1,2,3", "throw": "6"}, "cannot be matched"),
        ("box", {"variant": "missionary"}, {"scores": "10,0"}, "0 to 9"),
        ("lrc", {"wild": True}, {"chips": "1,2,3", "owed": "2"}, "one die for each chip"),
        ("lrc", {}, {"owed": "1"}, 'has no "owed"'),
        ("21", {"first_dice": 2}, {"scores": "18,1"}, "two dice never show 1"),
        ("race", {"variant": "contest", "turn_limit": 9}, {"own": "3", "turn": "1"}, "one flip"),
    ],
)
def test_positions_that_cannot_arise(game, rules, at, reason):
    with pytest.raises(pubdice.SetupError, match=reason):
        match_at(make_game(game, rules), at)


@pytest.mark.parametrize(
    ("game", "rules"),
    [
        ("box", {"variant": "thai"}),
        ("box", {"variant": "junior"}),
        ("box", {"tiles": 6, "shut": "one-or-two", "shutting": "scores-zero"}),
        ("21", {"first_dice": 2, "target": 9}),
    ],
    ids=str,
)
def test_reviews_and_strategy_maps(game, rules, tmp_path):
    game = make_game(game, rules)
    review = pubdice.review(played(game, 3, seed=2, name="expert"))
    assert review.exact and not review.mistakes
    plot_strategy(game, 3, tmp_path / "map.svg")
    assert (tmp_path / "map.svg").stat().st_size


@pytest.mark.parametrize(
    ("difficulty", "tiles"),
    [("easy", range(2, 13)), ("medium", [4, *range(6, 13)]), ("hard", range(2, 13))],
)
def test_the_first_flips_that_keep_the_contest_drawn(difficulty, tiles):
    match = pubdice.Match("race", variant="contest", difficulty=difficulty)
    found, drawing = hint(match), {f"flip own {tile} down" for tile in tiles}
    assert found.exact and len(found.moves) == 24
    assert found.moves == {move: 0.5 * (move in drawing) for move in found.moves}
    assert set(map(str, solved(match.game, 2).policy(match.state, 0))) <= drawing
    assert hint(match_at(match.game, {})).moves == found.moves


def test_the_contest_is_a_draw_in_which_a_slip_loses():
    found = odds("race", variant="contest")
    assert (found.exact, found.win, found.shared) == (True, (0.5, 0.5), 1)
    match = pubdice.Match("race", ["Ann", "Bob"], variant="contest", seed=1)
    match.play("flip own 1 down")
    later = {"opponent": "1", "locked_opponent": "1"}
    assert hint(match_at(match.game, later)).moves == hint(match).moves
    for player in match.players:
        match.seat_bot(player, pubdice.bot("expert"))
    match.play_bots()
    assert match.winners == ["Bob"]
    assert [slip["move"] for slip in pubdice.review(match).to_dict()["mistakes"]] == [1]


@pytest.mark.slow
@pytest.mark.timeout(1200)
def test_the_contest_under_last_turn():
    """At this target one first flip holds out for a third turn, by race_solve.c."""
    found = odds("race", variant="contest", lock="last-turn", target=39)
    assert (found.exact, found.win, found.figures["turns"]) == (True, (0, 1), 3)
    assert odds("race", variant="contest", lock="last-turn").win == (0.5, 0.5)
