"""Chicago: the players' scores are independent, so each needs only its own distribution."""

from collections.abc import Hashable
from fractions import Fraction
from functools import cache, cached_property
from itertools import accumulate

import numpy as np

from pubdice.core.move import falls
from pubdice.games.chicago.rules import AIMS, ROLL, Chicago, ChicagoState
from pubdice.solve.solution import Array, Measure, Opening, Solution, ValueTable

_SCORES = range(sum(AIMS) + 1)


@cache
def _still_to_score(aim: int) -> Array:
    """The chance of each number of points, from this round to the last, as fractions."""
    if aim not in AIMS:
        return np.array([Fraction(points == 0) for points in _SCORES])
    hit = Fraction(sum(sum(fall.faces) == aim for fall in falls(ROLL)), len(falls(ROLL)))
    later = _still_to_score(aim + 1)
    return np.array((1 - hit) * later + hit * np.roll(later, aim))


class ChicagoSolution(Solution[ChicagoState]):
    def identity(self) -> Hashable:
        return None

    @cached_property
    def _chances(self) -> Array:
        return np.array([_still_to_score(aim) for aim in range(AIMS[0], AIMS[-1] + 2)], float)

    @cached_property
    def _quadrature(self) -> tuple[Array, Array]:
        """Points and weights on 0 to 1, exact for a polynomial with a factor for each player."""
        points, weights = np.polynomial.legendre.leggauss(self.players // 2 + 1)
        return (points + 1) / 2, weights / 2

    def running(self, state: ChicagoState) -> Array:
        # A shared win is worth as much as drawing lots for it: each player draws a number from 0
        # to 1, and beats another who scores less, or the same and draws less.
        rounds = state.aim - AIMS[0] + (np.arange(self.players) < (state.turn or 0))
        scores = np.array(self.game.scores(state))[:, None]
        level = self._chances[rounds[:, None], np.array(_SCORES) - scores][..., None]
        lots, weights = self._quadrature
        beaten = level.cumsum(axis=1) - level * (1 - lots)
        shares = level * beaten.prod(axis=0) / np.where(level > 0, beaten, 1)
        return np.array(shares.sum(axis=1) @ weights)

    def opening(self) -> Opening:
        chances = _still_to_score(AIMS[0])
        lower = accumulate(chances, initial=Fraction(0))
        alone = sum(p * less ** (self.players - 1) for p, less in zip(chances, lower, strict=False))
        tie = 1 - self.players * alone
        figures = {"expected_score": Fraction(sum(chances * _SCORES)), "tie_chance": Fraction(tie)}
        win = [1 / self.players] * self.players
        return Opening(win, figures, float(tie), length=len(AIMS) * self.players)

    def tables(self) -> dict[str, ValueTable]:
        return {"chance": ValueTable(self._chances[:-1].copy(), {"aim": AIMS, "points": _SCORES})}


class LoneChicago(ChicagoSolution):
    measure = Measure("score")

    def running(self, state: ChicagoState) -> Array:
        return np.array(self.final(state) + self._chances[state.aim - AIMS[0]] @ _SCORES)

    def final(self, state: ChicagoState) -> Array:
        return np.array(self.game.scores(state), float)


def solver(game: Chicago, players: int) -> Solution[ChicagoState]:
    return (LoneChicago if players == 1 else ChicagoSolution)(game, players)
