"""A plug-in may throw many dice, and may offer two throws of one name together."""

from collections import Counter
from dataclasses import dataclass

import pytest

import pubdice
from pubdice.core.move import distinct_falls, falls
from pubdice.kit import Game, changed, check_game, roll
from pubdice.rl import gym_env
from pubdice.solve.play_outs import PlayOuts
from tests.solve.games import SmallState


@dataclass(frozen=True)
class OneThrow(Game[SmallState]):
    """Each throws once. Any 1 scores nothing, and otherwise the faces add up."""

    id, name = "one-throw", "One Throw"
    throws = (roll(1), roll(2))

    def start(self, players):
        return SmallState(0, (0,) * players)

    def moves(self, state, seat):
        return self.throws if seat == state.turn else ()

    def after(self, state, seat, move):
        scores = changed(state.scores, seat, 0 if 1 in move.faces else sum(move.faces))
        return SmallState(seat + 1 if seat + 1 < len(scores) else None, scores)

    def scores(self, state):
        return state.scores

    def every_move(self):
        return self.throws


class TenDice(OneThrow):
    throws = (roll(10),)


@pytest.mark.parametrize("dice", range(6))
def test_the_distinct_falls_are_the_ordered_ones_counted(dice):
    counted = Counter(tuple(sorted(fall.faces)) for fall in falls(roll(dice)))
    assert [(fall.faces, ways) for fall, ways in distinct_falls(roll(dice))] == [*counted.items()]


@pytest.mark.timeout(60)
def test_ten_dice_are_solved_and_played_out():
    assert len(distinct_falls(roll(10))) == 3003
    alone = pubdice.hint(pubdice.Match(TenDice, 1))
    assert alone.exact and alone.moves == {"roll": pytest.approx(40 * (5 / 6) ** 10)}
    sampled = PlayOuts(TenDice(), 2, effort=0.05)
    assert sampled.opening().win == pytest.approx([0.5, 0.5], abs=sampled.error)


def test_two_throws_that_are_open_together_have_two_names():
    check_game(OneThrow, games=6)
    match = pubdice.Match(OneThrow, 4)
    assert list(map(str, match.moves())) == ["roll 1 die", "roll 2 dice"]
    assert match.moves() == OneThrow.throws
    assert [match.check(move).dice for move in ("roll", "roll 2 dice", roll(2))] == [1, 2, 2]
    assert [match.play(move).dice for move in match.moves()] == [1, 2]
    assert str(match.play(match.moves()[1], [3, 4])) == "roll 3 4"


def test_the_coach_and_the_learner_tell_them_apart():
    match = pubdice.Match(OneThrow, 1)
    found = pubdice.hint(match)
    assert found.moves == pytest.approx({"roll 1 die": 20 / 6, "roll 2 dice": 200 / 36})
    assert (found.best, found.text[:14]) == ("roll 2 dice", "Rolling 2 dice")
    match.play("roll 5")
    (mistake,) = pubdice.review(match).mistakes
    assert (mistake.played, mistake.better) == ("roll 1 die", "roll 2 dice")
    env = gym_env(OneThrow)
    env.reset(seed=0)
    env.step(env.actions.index("roll 2 dice"))
    assert env.match.history[0].move.dice == 2


def test_throws_that_are_never_open_together_keep_their_one_action():
    assert gym_env("ship", crew="choice").actions == ("roll", "stand")
