"""Ship, Captain, Mate and Crew: seats in order, where a tie is worth a whole new game."""

from collections.abc import Callable, Hashable, Sequence
from fractions import Fraction

import numpy as np

from pubdice.games.ship.rules import ShipCaptainMateCrew, ShipState
from pubdice.solve.in_turns import HOLDER, TIE, InOrder, OneTurn, Shape
from pubdice.solve.position import Position
from pubdice.solve.solution import Array, Arrays, Doubt, Figure, Solution

_SCORES = (0, *range(2, 13))
_MOST_ROUNDS = 50


class Voyage(Shape[ShipState]):
    def endings(self) -> Sequence[int]:
        return _SCORES

    def counted(self, score: int) -> int:
        return score

    def spot(self, state: ShipState) -> int:
        return state.throws << 6 | state.aside << 4 | sum(state.crew)

    def label(self, spot: int) -> Hashable:
        return spot >> 6, spot >> 4 & 3, spot & 15

    def figures(self, expect: Callable[[Callable[[int], int]], Fraction]) -> dict[str, Figure]:
        return {"crew_chance": expect(bool), "expected_score": expect(int)}


class Contest(InOrder[ShipState]):
    def __init__(self, shape: Voyage, players: int) -> None:
        super().__init__(shape, players)
        self.most_holders = 2  # Any tie means a replay, however many are in it.

    def share(self, best: Array, holders: Array) -> Array:
        return np.where(holders == 1, 1.0, 0.0)

    def replay(self, seat: int) -> float:
        return float(self.stored["replay"][seat])

    def settle_seats(self) -> None:
        """Play best for a guess at a new game's worth, see what that makes it, and go again."""
        worth = np.full(self.players, 1 / self.players)
        for _ in range(_MOST_ROUNDS):
            self.stored["replay"] = guess = worth
            super().settle_seats()
            start = self.turn.settle(self.stakes((0, 0, 0))[:, None])[0][-1, 0]
            outright = start[:HOLDER] - start[TIE] * guess
            worth = outright / outright.sum()
            self.stored["change"] = abs(worth - guess).max(keepdims=True)
            if self.stored["change"] < 1e-14:
                break

    def given(self, stored: Arrays) -> Solution[ShipState]:
        if (change := float(stored["change"][0])) > 1e-12:
            self.doubt = Doubt("best replies to a replay's worth, which did not settle", change)
        return super().given(stored)


def solver(game: ShipCaptainMateCrew, players: int) -> Solution[ShipState]:
    return (OneTurn if players == 1 else Contest)(Voyage(game), players)


def position(game: ShipCaptainMateCrew, at: Position) -> ShipState:
    scores = at.each("scores", range(13))
    seat = at.seat(max((seat + 1 for seat, score in enumerate(scores[:-1]) if score), default=0))
    crew = at.number("crew", range(2, 13), 0)
    aside = at.number("aside", range(4), 3 if crew else 0)
    throws = at.number("throws", range(3 + game.bonus_roll), 1 if aside else 0)
    at.require(1 not in scores, "no crew scores 1")
    at.require(not any(scores[seat:]), "a score is entered when its turn ends")
    at.require(throws or not aside, "nothing is set aside before the first throw")
    at.require(throws < 3 or aside == 3, "only the bonus roll follows the third throw")
    at.require(
        bool(crew) == (aside == 3 and throws < 3),
        "there is a crew just when all three dice were set aside by the first or second throw",
    )
    return ShipState(seat, scores, throws, aside, (crew // 2, crew - crew // 2) if crew else ())
