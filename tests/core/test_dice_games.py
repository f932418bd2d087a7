import pytest

from pubdice import IllegalMoveError
from pubdice.core.match import Match
from tests.core.support import open_moves, played, scores

THREE = ("Ann", "Bob", "Cy")
DOWN_TO_SIX = "roll 6 3; shut 9; roll 6 2; shut 8; roll 6 1; shut 7;"
LEAVES_1_2_3 = DOWN_TO_SIX + "roll 5 5; shut 4 6; roll 2 3; shut 5;"
SHUTS = LEAVES_1_2_3 + "roll 3 3; shut 3 2 1;"
STUCK = LEAVES_1_2_3 + "roll 6 6;"
NO_SHIP = "roll 1 2 3 4 5;" * 3


@pytest.mark.parametrize(("scoring", "cost"), [("sum", 6), ("digits", 123)])
def test_box_scores_the_open_tiles_when_a_throw_cannot_be_matched(scoring, cost):
    match = played("box", STUCK, scoring=scoring)
    assert (scores(match), match.turn) == ([cost, 0], "Bob")


def test_box_reads_two_digit_tiles_as_they_stand():
    turn = "roll 1 1; shut 2; roll 1 1"
    assert scores(played("box", turn, scoring="digits", tiles=12)) == [13456789101112, 0]


def test_box_offers_every_way_to_match():
    ways = open_moves(played("box", "roll 4 2"))
    assert ways == ["shut 6", "shut 1 5", "shut 2 4", "shut 1 2 3"]


def test_shutting_the_box_wins_at_once_and_leaves_the_scores():
    match = played("box", STUCK + SHUTS, THREE, turns=2)
    assert (match.winners, scores(match)) == (["Bob"], [6, 0, 0])
    assert match.result == "Bob wins by shutting the box."


def test_box_adds_up_turns_and_shares_a_tie():
    match = played("box", STUCK * 4, turns=2)
    assert (match.winners, scores(match)) == (["Ann", "Bob"], [12, 12])


@pytest.mark.parametrize(
    ("rule", "moves", "allowed"),
    [
        ("never", LEAVES_1_2_3, False),
        ("low-total", DOWN_TO_SIX, False),
        ("low-total", LEAVES_1_2_3, True),
        ("high-shut", "", False),
        ("high-shut", DOWN_TO_SIX, True),
    ],
)
def test_box_allows_one_die_by_house_rule(rule, moves, allowed):
    match = played("box", moves, one_die=rule)
    assert open_moves(match) == ["roll", "roll one"][: 1 + allowed]
    if allowed:
        assert match.play("roll 3").dice == 1


def test_twenty_one_ends_a_turn_on_the_target_or_past_it():
    match = played("21", "roll 3; roll 4; roll 6; roll 2", THREE, target=7)
    assert (scores(match), match.turn) == ([7, 8, 0], "Cy")


def test_twenty_one_has_no_winner_when_all_are_bust():
    match = played("21", "roll 6; roll 6;" * 2, target=7)
    assert (match.over, match.winners) == (True, [])


def test_twenty_one_rolls_off_until_one_is_left():
    match = played("21", "roll 5; stand;" * 3 + "roll 4; roll 2; roll 4", THREE)
    assert (match.turn, open_moves(match)) == ("Ann", ["roll"])
    match.play("roll 1")
    assert match.turn == "Cy"
    match.play("roll 6")
    assert (match.winners, scores(match)) == (["Cy"], [5, 5, 5])


@pytest.mark.parametrize(
    ("rules", "turn", "score"),
    [
        ({}, NO_SHIP, 0),
        ({}, "roll 6 5 4 1 2; roll 6 4; roll 3 3", 10),
        ({}, "roll 6 4 4 1 2; roll 5 1 1 1; roll 1 1 1", 0),
        ({}, "roll 6 6 6 6 6; roll 5 4 5 4; roll 1 1", 9),
        ({}, "roll 1 1 1 1 1; roll 1 1 1 1 1; roll 6 5 4 6 6; roll 1 1", 2),
        ({"bonus_roll": False}, "roll 1 1 1 1 1; roll 1 1 1 1 1; roll 6 5 4 6 6", 12),
        ({"crew": "choice"}, "roll 6 5 4 6 6; roll 5 5; roll 1 2", 3),
        ({"crew": "choice"}, "roll 6 5 4 1 1; roll 5 5; stand", 10),
    ],
)
def test_ship_scores_a_turn(rules, turn, score):
    match = played("ship", turn, **rules)
    assert (scores(match), match.turn) == ([score, 0], "Bob")


def test_ship_replays_a_tie_with_the_scores_wiped():
    eight = "roll 6 5 4 4 4; roll 1 1; roll 1 1;"
    match = played("ship", eight + NO_SHIP + eight, THREE)
    assert (scores(match), match.turn) == ([0, 0, 0], "Ann")
    assert "all play again" in match.tell()


def test_a_lone_sailor_wins_with_nothing():
    assert played("ship", NO_SHIP, ["Ann"]).winners == ["Ann"]


@pytest.mark.parametrize(
    ("total", "gain"),
    [(2, 9), (3, 3), (4, 3), *((n, -3) for n in range(5, 10)), (10, 6), (11, 6), (12, 15)],
)
def test_craps_pays(total, gain):
    match = played("craps", f"bet 3; roll {total // 2} {total - total // 2}")
    assert scores(match) == [-gain, gain]


def test_craps_skips_the_broke_and_ends_when_all_are():
    match = played("craps", "bet 20; roll 3 4; pass", THREE)
    assert (match.turn, match.state.round) == ("Cy", 2)
    match.play("bet 20")
    assert scores(match) == [20, -20, 0]
    match.play("roll 3 3")
    assert match.winners == ["Ann"]


def test_craps_shares_a_level_game_with_the_house():
    assert played("craps", "pass; pass", rounds=2).winners == ["Ann", "Bob"]


def test_chips_go_left_right_and_to_the_pot():
    match = played("lrc", "roll 1 1 2; roll 3 3 4", THREE)
    assert (scores(match), match.turn) == ([0, 3, 4], "Cy")
    match.play("roll 4 5 6")
    assert match.turn == "Bob"
    match.play("roll 2 6 6")
    match.play("roll 6 6 6")
    assert (match.turn, match.moves()[0].dice) == ("Ann", 1)


def test_the_last_with_chips_takes_the_pot():
    match = played("lrc", "roll 1 2 3")
    assert (match.winners, scores(match)) == (["Bob"], [0, 6])


def test_chicago_scores_only_the_rounds_total():
    rounds = "".join(f"roll {n // 2} {n - n // 2}; roll 1 1;" for n in range(2, 13))
    match = played("chicago", rounds)
    assert (match.winners, scores(match)) == (["Ann"], [77, 2])


def test_pig_is_won_only_by_holding():
    match = played("pig", "roll 6; roll 6", goal=10)
    assert not match.over
    match.play("roll 1")
    assert (scores(match), match.turn) == ([0, 0], "Bob")
    assert played("pig", "roll 6; roll 4; hold", goal=10).winners == ["Ann"]


@pytest.mark.parametrize(
    ("game", "moves", "bad", "message"),
    [
        ("box", "roll 3 5", "shut 4 5", "Ann cannot shut 4 and 5: the dice show 8"),
        ("box", "roll 3 5", "shut 4 4", "there is only one tile 4"),
        ("box", "roll 6 6", "shut 12", "there is no tile 12"),
        ("box", "roll 3 5", "roll", "must be matched first"),
        ("box", "roll 3 5; shut 8; roll 4 4", "shut 8", "8 is already shut"),
        ("box", "", "shut 8", "have not been thrown"),
        ("box", "", "roll one", "both dice are always thrown"),
        ("box", "", "roll 3 7", "a die shows 1 to 6"),
        ("21", "", "stand", "a turn starts with a throw"),
        ("ship", "", "roll 1 2", "this throw is with 5 dice, not 2"),
        ("ship", "roll 6 5 4 1 1", "stand", "the best crew counts"),
        ("craps", "", "bet 0", "from 1 to 20"),
        ("craps", "", "bet -5", "Cannot understand"),
        ("craps", "bet 18; roll 3 3", "bet 3", "more than the 2 chips in hand"),
        ("craps", "bet 1", "pass", "must be thrown"),
        ("craps", "", "roll", "a bet comes before"),
        ("pig", "roll 2", "hodl", 'Did you mean "hold"'),
        ("pig", "roll 2", "hold 2", 'the open moves are "roll" and "hold"'),
        ("lrc", "roll 3 3 3", "roll", "game is over"),
    ],
)
def test_a_refusal_names_its_cause(game, moves, bad, message):
    match = played(game, moves)
    before = match.record()
    with pytest.raises(IllegalMoveError, match=message):
        match.play(bad)
    assert match.record() == before


def test_ship_says_when_an_earlier_crew_counted():
    match = Match("ship", ["Ann", "Bob"])
    for move in ("roll 6 5 4 5 5", "roll 1 2", "roll 3 3"):
        match.play(move)
    assert match.tell(1) == "Ann threw 1 and 2, and keeps the earlier crew of 10."
    assert match.tell(2) == "Ann threw 3 and 3, and scored 10 with an earlier crew."
