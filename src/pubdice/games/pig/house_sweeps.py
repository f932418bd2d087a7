"""Solves Pig's house rules on a phone: value iteration in NumPy, for all pairs of scores at once.

Without Numba this is far quicker than `goal_race_kernel`, which describes `ends`.
"""

import numpy as np

from pubdice.solve.goal_race import settle_guess
from pubdice.solve.goal_race_turn import Fate, RaceTurn
from pubdice.solve.solution import Array

_REMEMBERED = 4


def settle_by_sweeps(turn: RaceTurn, ends: Array) -> float:
    """Fill in `ends`, and give the last change."""
    below_goal = ends[..., : turn.goal]

    def sweep(guess: Array) -> Array:
        below_goal[:] = guess.clip(0, 1)
        _sweep(turn, ends)
        return below_goal.copy()

    return settle_guess(sweep, below_goal.copy(), _REMEMBERED)


def _sweep(turn: RaceTurn, ends: Array) -> None:
    """Value every turn once more. `values[total]` is by the mover's score and the rival's."""
    (throw,), goal = turn.first, turn.goal
    chances = turn.chances[throw]
    lost, wiped = (
        sum(p for o, p in chances.items() if o.fate is f) for f in (Fate.DROP, Fate.WIPE)
    )
    by_chance: dict[float, list[int]] = {}
    for (fate, amount), chance in chances.items():
        if fate is Fate.GATHER:
            by_chance.setdefault(chance, []).append(amount)
    for seat, own in enumerate(ends):
        held = own.T.copy()  # By total, and then rival.
        failing = lost * held[:goal] + wiped * held[0]
        # As in `value_turn`, past some total everybody is sure to hold.
        unsure = held[goal:] < 1 - lost - wiped + failing.max(axis=0)
        top = goal + int(np.count_nonzero(unsure.any(axis=1)))
        values = [np.broadcast_to(row, (goal, goal)) for row in held[: top + turn.reach]]
        for total in range(top - 1, -1, -1):
            rolling = failing[: total + 1].copy()
            for chance, amounts in by_chance.items():
                first, *rest = (values[total + amount][: total + 1] for amount in amounts)
                rolling += chance * sum(rest, first)
            if total < goal:
                ends[-1 - seat, total, :goal] = 1 - rolling[total]
            values[total] = np.maximum(rolling, held[total], out=rolling)
            del values[total + turn.reach :]
