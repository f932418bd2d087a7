"""An estimate for Pig to a goal that a phone cannot solve: a race in which nobody watches."""

from itertools import pairwise

import numpy as np

from pubdice.core.i18n.messages import tr_later
from pubdice.games.pig.rules import Pig
from pubdice.games.pig.solver import PigCrowd, PigDuel
from pubdice.solve.phone import Cost
from pubdice.solve.solution import Array, Arrays, Uncertainty

_LONGEST_TURN = 150
"""In points. One turn in a thousand could get further."""


class LongRace(PigCrowd):
    """The model of a larger table, without the two-player solution to correct it."""

    def __init__(self, game: Pig, players: int) -> None:
        super().__init__(game, players)
        # Translators: How an estimate was made. It follows "Method:".
        method = tr_later(
            "a model of the race to the goal; the margin is from comparing it with full solutions"
        )
        self.uncertainty = Uncertainty(method, 0.05 if players == 2 else 0.08)

    def phone_cost(self) -> Cost:
        return Cost(8 * self.game.goal / 1000, 40)

    def solve(self) -> Arrays:
        from pubdice.games.pig.solver_kernel import fewest_turns

        goal = self.game.goal
        unfinished = 1 - _finish_within(goal, 40 + goal // 5)
        lose = 1 + np.diff(unfinished, axis=0).T @ unfinished[:-1]
        turns = fewest_turns(goal)
        return {"turns": turns, "unfinished": unfinished, "lose": lose, "lose_race": lose}

    def _turn_values(self, seat: int, scores: tuple[int, ...]) -> tuple[Array, Array]:
        """For two, the table of duels is the whole model, and is much quicker to follow."""
        return (PigDuel if self.players == 2 else PigCrowd)._turn_values(self, seat, scores)


def _finish_within(goal: int, turns: int) -> Array:
    """As the kernel of this name, for all scores at once."""
    chance = np.ones((turns + 1, goal + _LONGEST_TURN + 6))
    chance[0, :goal] = 0
    for before, after in pairwise(chance):
        held = np.lib.stride_tricks.sliding_window_view(before, goal)
        value = held.copy()
        for points in range(_LONGEST_TURN, -1, -1):
            roll = (held[0] + value[points + 2 : points + 7].sum(axis=0)) / 6
            value[points] = np.maximum(roll, held[points])
        after[:goal] = value[0]
    return chance[:, :goal]
