"""Following each player's value through a match, and booking every change to its cause."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np

from pubdice.core.match import Match, Step
from pubdice.solve.progress import tracked
from pubdice.solve.solution import Array, Solution


class Effect(NamedTuple):
    """One move. A throw that was chosen over another move has both a `choice` and `luck`."""

    values: Array
    choice: Array
    luck: Array


def moves_apart(match: Match, solution: Solution[Any]) -> int:
    """Estimates take time, so in a very long match only every so many moves are valued."""
    if solution.exact or not (solution.sampled or match.game.has_dice):
        return 1
    positions = (
        min(150, 1500 // solution.players) if solution.sampled else 40_000 // solution.players
    )
    return 1 + len(match.history) // positions


def effects(match: Match, solution: Solution[Any], start: Array) -> Iterator[Effect]:
    steps, stride = match.history, moves_apart(match, solution)
    before, spent, nothing = start, 0.0, np.zeros_like(start)
    for number, step in enumerate(tracked(steps, "Reviewing"), 1):
        if (len(steps) - number) % stride:
            yield Effect(before + spent, nothing, nothing)
            continue
        after, cost = solution.values(step.after), solution.spent(step.move)
        change = after + cost - before
        choice = _choice(solution, step, before, change)
        before, spent = after, spent + cost
        yield Effect(after + spent, choice, change - choice)


def _choice(solution: Solution[Any], step: Step, before: Array, change: Array) -> Array:
    """The part of a change that the mover chose."""
    game, seat, state, move = solution.game, step.seat, step.before, step.move.showing(())
    if not move.dice and (solution.exact or not game.has_dice):
        return change
    if game.sensible(state, seat) == (move,):
        return np.zeros_like(change)
    chosen = solution.after_move(state, seat, move)
    if solution.exact:
        return np.array(chosen - before)
    # An estimate shifts a little from one position to the next, and that is nobody's doing.
    best = solution.best_moves(state, seat)
    choice: Array = chosen - (solution.after_move(state, seat, best[0]) if best else before)
    return choice * bool(not solution.sampled or abs(choice[seat]) > solution.error)
