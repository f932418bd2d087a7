"""Pig for any table by plain value iteration, to measure the model's errors."""

import numba
import numpy as np


def pig_table(goal, players):
    """`[*scores, seat]` at the start of a turn, with both counted from the mover on."""
    sums = np.indices((goal,) * players, np.int16).sum(axis=0).ravel()
    return _iterate(np.argsort(-sums), goal, players).reshape((goal,) * players + (players,))


@numba.njit
def _iterate(order, goal, players):
    top = goal ** (players - 1)
    win, done = np.full((len(order), players), 1 / players), np.zeros(len(order), np.bool_)
    value = np.zeros((goal + 7, players))
    for at in order:
        # A 1 hands the same scores on, so their rotations are settled together.
        for _ in range(0 if done[at] else 300):
            change = 0.0
            for _ in range(players):
                at = at % goal * top + at // goal
                score, onward = at // top, at % top * goal
                value[goal - score : goal - score + 7] = 0
                value[goal - score : goal - score + 7, 0] = 1
                for points in range(goal - score - 1, -1, -1):
                    for seat in range(players):
                        total = win[onward + score, seat - 1]
                        for face in range(2, 7):
                            total += value[points + face, seat]
                        value[points, seat] = total / 6
                    if points and win[onward + score + points, -1] >= value[points, 0]:
                        for seat in range(players):
                            value[points, seat] = win[onward + score + points, seat - 1]
                for seat in range(players):
                    change = max(change, abs(value[0, seat] - win[at, seat]))
                    win[at, seat] = value[0, seat]
                done[at] = True
            if change < 1e-6:
                break
    return win
