"""Solvers for a contest. Its turns all start alike, and differ only in what each ending pays.

A row of payoffs has a column for each figure that is carried back to the start of the turn. The
mover maximises the first.
"""

from abc import abstractmethod
from collections.abc import Callable, Hashable, Iterable, Sequence
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import Any, Generic

import numpy as np

from pubdice.core.contest import NO_RANK, Contest, Ties
from pubdice.core.game import S
from pubdice.core.move import Move
from pubdice.solve.progress import tracked
from pubdice.solve.solution import (
    Array,
    Arrays,
    Measure,
    Number,
    Opening,
    Solution,
    Uncertainty,
    ValueTable,
    preferred,
)
from pubdice.solve.turn import Turn
from pubdice.solve.turn_solver import TurnSolver, in_layers

MOST_WORK = 2_000_000_000
"""Values passed along a turn's edges, in a whole solve. It comes to some ten seconds."""
_MOST_KEPT = 1 << 20
_MOST_REPLAYS = 50
HOLDER, TIE = -2, -1


class Shape(Generic[S]):
    """How these solvers index a contest's turn."""

    def __init__(self, game: Contest[S]) -> None:
        self.game: Any = game

    @abstractmethod
    def scores(self) -> Iterable[int]:
        """What a turn can score, with 0 for all the scores that cannot win."""

    def ending(self, score: int) -> int:
        return 0 if self.game.rank(score) == NO_RANK else score

    @abstractmethod
    def position(self, state: S) -> int:
        """A number for the position within the turn."""

    def label(self, position: int) -> Hashable:
        """A position, as people would name it."""
        return position

    def figures(self, expect: Callable[[Callable[[int], int]], Fraction]) -> dict[str, Number]:
        """Facts about one turn. `expect` gives the best average of a function of its ending."""
        return {}


class ContestSolution(Solution[S]):
    """Solves the present turn when asked, under the payoffs that its standing gives."""

    def __init__(self, shape: Shape[S], players: int) -> None:
        super().__init__(shape.game, players)
        self.shape = shape
        self.endings = np.array(sorted(set(shape.scores()), key=self.game.rank))
        """Worst first."""
        self.place = {ending: at for at, ending in enumerate(self.endings.tolist())}

    @abstractmethod
    def standing(self, state: S) -> Hashable:
        """All that the payoffs of the present turn depend on."""

    @abstractmethod
    def payoffs(self, standing: Any) -> Array:
        """`[ending, column]`."""

    @abstractmethod
    def by_seat(self, state: S, columns: Array) -> Array:
        """Each seat's value, from a node's columns."""

    def solve(self) -> Arrays:
        turn = Turn(self.game, [self.game.start(2)], self.shape.position)
        nodes = {at: self.place[self.shape.ending(end.score)] for end, at in turn.endings.items()}
        places = list(map(self.shape.position, turn.states))
        self.stored = in_layers(turn, len(self.endings), nodes, places)
        instant = [nodes[at] for end, at in turn.endings.items() if end.ends_game]
        self.stored["instant wins"] = np.array(instant, int)
        return self.stored

    @cached_property
    def turn(self) -> TurnSolver:
        return TurnSolver(self.stored)

    @cached_property
    def _settled(self) -> Callable[[Hashable], tuple[Array, Array]]:
        @lru_cache(maxsize=_MOST_KEPT // (self.turn.size * (self.players + 2)) + 1)
        def settled(standing: Hashable) -> tuple[Array, Array]:
            values, picks = self.turn.settle(self.payoffs(standing)[:, None])
            return values[:, 0], picks[:, 0]

        return settled

    def columns(self, state: S, node: int) -> Array:
        return np.array(self._settled(self.standing(state))[0][node])

    def running(self, state: S) -> Array:
        return self.by_seat(state, self.columns(state, self._node(state)))

    def after_move(self, state: S, seat: int, move: Move) -> Array:
        moves, node = preferred(self.game, state, seat), self._node(state)
        if len(moves) > 1:
            node = self.turn.option(node, moves.index(move))
        return self.by_seat(state, self.columns(state, node))

    def _picks(self, state: S) -> Array:
        return self._settled(self.standing(state))[1]

    def policy(self, state: S, seat: int) -> Sequence[Move]:
        moves = preferred(self.game, state, seat)
        return moves if len(moves) < 2 else [moves[self._picks(state)[self._node(state)]]]

    def _node(self, state: S) -> int:
        return int(self.turn.node_at[self.shape.position(state)])

    def figures(self) -> dict[str, Number]:
        def expect(worth: Callable[[int], int]) -> Fraction:
            payoffs = np.array([[[Fraction(worth(ending))]] for ending in self.place])
            return Fraction(self.turn.settle(payoffs)[0][-1, 0, 0])

        return self.shape.figures(expect)


class OneTurn(ContestSolution[S]):
    """The present turn, played for the highest score and nothing else."""

    measure = Measure("score")

    def identity(self) -> Hashable:
        return "turn", self.game

    def worth(self, endings: Array) -> Array:
        return endings

    def standing(self, state: S) -> Hashable:
        return None

    def payoffs(self, standing: Any) -> Array:
        return np.array(self.measure.sign * self.worth(self.endings)[:, None], float)

    def by_seat(self, state: S, columns: Array) -> Array:
        return np.full(self.players, self.measure.sign * columns[0] + 0.0)

    def final(self, state: S) -> Array:
        return np.array([self.shape.ending(score) for score in self.game.scores(state)], float)

    def opening(self) -> Opening:
        return Opening([1.0], self.figures(), shared=0)

    def tables(self) -> dict[str, ValueTable]:
        positions = np.flatnonzero(self.turn.node_at >= 0)
        standing = self.standing(self.game.start(1))
        values = self.measure.sign * self._settled(standing)[0][self.turn.node_at[positions], 0]
        labels = list(map(self.shape.label, positions.tolist()))
        return {self.measure.name: ValueTable(values, {"position": labels})}


class OneRound(ContestSolution[S]):
    """One turn for each seat. Only the best ending so far, and how many hold it, carry over.

    The columns are the values of the mover and each later seat, then `HOLDER`, the share of each
    who holds the lead, and `TIE`, the chance that the last turn leaves the lead tied.
    """

    def __init__(self, shape: Shape[S], players: int) -> None:
        super().__init__(shape, players)
        # More holders play as this many do, and a poorer lead as the poorest of this many.
        self.most_holders, self.leads = players, len(self.endings)

    def work(self, edges: int) -> int:
        cases = (self.leads * seat * (self.players - seat + 2) for seat in self._later())
        return edges * sum(cases)

    def _later(self) -> range:
        return range(self.players - 1, 0, -1)

    def share(self, best: Array, holders: Array) -> Array:
        """What each leader gets once all have played. A roll-off is fair to all who are in it."""
        return np.where([self.game.rank(score) == NO_RANK for score in best], 0, 1 / holders)

    def replay(self, seat: int) -> float:
        """What a tied lead is worth to a seat, besides its `share`."""
        return 0.0

    def solve(self) -> Arrays:
        super().solve()
        self.settle_seats()
        return self.stored

    def settle_seats(self) -> None:
        """Store, for each seat, the columns before its turn by `[best, holders - 1]`."""
        best, holders = self._cases(self.players, len(self.endings))
        last = np.column_stack([self.share(self.endings[best], holders), holders > 1])
        self._store(self.players, last)
        for seat in tracked(self._later(), f"Solving {self.game.name}"):
            self._store(seat, self._before_turn(seat))

    def _store(self, seat: int, columns: Array) -> None:
        self.stored[f"seat {seat}"] = columns.reshape(
            -1, min(seat, self.most_holders), columns.shape[1]
        )

    def _stored(self, seat: int, best: Array, holders: Array) -> Array:
        table = self.stored[f"seat {seat}"]
        row = np.maximum(best - len(self.endings), -len(table))
        return np.array(table[row, np.minimum(holders, self.most_holders) - 1])

    def _cases(self, seat: int, leads: int) -> tuple[Array, Array]:
        best, holders = np.indices((leads, min(seat, self.most_holders)))
        return best.ravel() + len(self.endings) - leads, holders.ravel() + 1

    def _before_turn(self, seat: int) -> Array:
        best, holders = self._cases(seat, self.leads)
        columns = self.players - seat + 2
        return self.turn.at_start(
            len(best), columns, lambda part: self._payoffs(seat, best[part], holders[part])
        )

    def _payoffs(self, seat: int, best: Array, holders: Array) -> Array:
        made = np.arange(len(self.endings))[:, None]
        now_holding = np.where(made > best, 1, holders + (made == best))
        then = self._stored(seat + 1, np.maximum(made, best), now_holding)
        mover = then[..., HOLDER] * (made >= best) + then[..., TIE] * self.replay(seat)
        then[..., HOLDER] *= made <= best
        payoffs = np.concatenate([mover[..., None], then], axis=2)
        payoffs[self.stored["instant wins"]] = np.eye(payoffs.shape[2])[0]
        return payoffs

    def _lead(self, state: S) -> tuple[int, list[int]]:
        scores = self.game.scores(state)[: state.turn]
        ranks = [self.place[self.shape.ending(score)] for score in scores]
        best = max(ranks, default=0)
        return best, [seat for seat, rank in enumerate(ranks) if rank == best]

    def standing(self, state: S) -> Hashable:
        best, leaders = self._lead(state)
        return state.turn, best, min(len(leaders), self.most_holders)

    def payoffs(self, standing: tuple[int, int, int]) -> Array:
        seat, best, holders = standing
        return self._payoffs(seat, np.array([best]), np.array([holders]))[:, 0]

    def by_seat(self, state: S, columns: Array) -> Array:
        values = np.array([columns[TIE] * self.replay(seat) for seat in range(self.players)])
        values[self._lead(state)[1]] += columns[HOLDER]
        values[state.turn :] = columns[:HOLDER]
        return values

    def opening(self) -> Opening:
        tied = float(self.columns(self.game.start(self.players), -1)[TIE])
        return Opening(super().opening().win, self.figures(), tied * (self.game.ties is Ties.SHARE))

    def tables(self) -> dict[str, ValueTable]:
        holders = range(1, min(self.players - 1, self.most_holders) + 1)
        win = np.full((self.players - 1, len(self.endings), len(holders)), np.nan)
        for seat in self._later():
            best, held = self._cases(seat, len(self.endings))
            win[seat - 1, best, held - 1] = self._stored(seat, best, held)[:, 0]
        axes = {"seat": range(1, self.players), "best": list(self.place), "holders": holders}
        return {"win": ValueTable(win, axes)}


class ReplayedRound(OneRound[S]):
    """One turn for each seat, and a whole new game after a tie."""

    def __init__(self, shape: Shape[S], players: int) -> None:
        super().__init__(shape, players)
        self.most_holders = 2  # Any tie means a replay, however many are in it.

    def share(self, best: Array, holders: Array) -> Array:
        return np.where(holders == 1, 1.0, 0.0)

    def replay(self, seat: int) -> float:
        return float(self.stored["replay"][seat])

    def settle_seats(self) -> None:
        """Play best for a guess at a new game's worth, see what that makes it, and go again."""
        worth = np.full(self.players, 1 / self.players)
        for _ in range(_MOST_REPLAYS):
            self.stored["replay"] = guess = worth
            super().settle_seats()
            start = self.turn.settle(self.payoffs((0, 0, 0))[:, None])[0][-1, 0]
            outright = start[:HOLDER] - start[TIE] * guess
            worth = outright / outright.sum()
            self.stored["change"] = abs(worth - guess).max(keepdims=True)
            if self.stored["change"] < 1e-14:
                break

    def given(self, stored: Arrays) -> Solution[S]:
        if (change := float(stored["change"][0])) > 1e-12:
            self.uncertainty = Uncertainty(
                "best replies to a replay's worth, which did not settle", change
            )
        return super().given(stored)
