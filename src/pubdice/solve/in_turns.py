"""Games whose turns all start alike: the earlier ones only change what each ending is worth."""

from abc import abstractmethod
from collections.abc import Callable, Hashable, Sequence
from fractions import Fraction
from functools import cached_property, lru_cache
from typing import Any, Generic

import numpy as np

from pubdice.core.game import Game, S
from pubdice.core.move import Move
from pubdice.solve.progress import tracked
from pubdice.solve.solution import (
    Array,
    Arrays,
    Figure,
    Measure,
    Opening,
    Solution,
    Table,
    preferred,
)
from pubdice.solve.turn import Turn, read_turn

MOST_WORK = 2_000_000_000
"""Values passed along a turn's edges, in a whole solve. It comes to some ten seconds."""
_MOST_KEPT = 1 << 20
HOLDER, TIE = -2, -1


class Shape(Generic[S]):
    """What these solvers need to know of a game, besides its rules."""

    instant_win: int | None = None
    """The ending that wins on the spot."""

    def __init__(self, game: Game[S]) -> None:
        self.game: Any = game

    @abstractmethod
    def endings(self) -> Sequence[int]:
        """What a turn can come to, worst first."""

    @abstractmethod
    def counted(self, score: int) -> int:
        """The ending of a turn that entered this score."""

    @abstractmethod
    def spot(self, state: S) -> int:
        """A number for the position within the turn."""

    def label(self, spot: int) -> Hashable:
        """A spot, as people would name it."""
        return spot

    def figures(self, expect: Callable[[Callable[[int], int]], Fraction]) -> dict[str, Figure]:
        """Facts about one turn. `expect` gives the best average of a function of its ending."""
        return {}


class InTurns(Solution[S]):
    def __init__(self, shape: Shape[S], players: int) -> None:
        super().__init__(shape.game, players)
        self.shape = shape
        self.endings = np.array(shape.endings())
        self.rank = {ending: rank for rank, ending in enumerate(shape.endings())}

    @abstractmethod
    def standing(self, state: S) -> Hashable:
        """All that the stakes of the present turn depend on."""

    @abstractmethod
    def stakes(self, standing: Any) -> Array:
        """`[ending, channel]`. The mover maximises channel 0."""

    @abstractmethod
    def by_seat(self, state: S, channels: Array) -> Array:
        """Each seat's value, from a node's channels."""

    def solve(self) -> Arrays:
        def ending(state: S) -> int:
            return self.shape.counted(self.game.scores(state)[0])

        self.stored = read_turn(self.game, self.shape.endings(), self.shape.spot, ending)
        return self.stored

    @cached_property
    def turn(self) -> Turn:
        return Turn(self.stored)

    @cached_property
    def _settled(self) -> Callable[[Hashable], tuple[Array, Array]]:
        @lru_cache(maxsize=_MOST_KEPT // (self.turn.size * (self.players + 2)) + 1)
        def settled(standing: Hashable) -> tuple[Array, Array]:
            values, picks = self.turn.settle(self.stakes(standing)[:, None])
            return values[:, 0], picks[:, 0]

        return settled

    def channels(self, state: S, node: int) -> Array:
        return np.array(self._settled(self.standing(state))[0][node])

    def running(self, state: S) -> Array:
        return self.by_seat(state, self.channels(state, self._node(state)))

    def after_move(self, state: S, seat: int, move: Move) -> Array:
        moves, node = preferred(self.game, state, seat), self._node(state)
        if len(moves) > 1:
            node = self.turn.option(node, moves.index(move))
        return self.by_seat(state, self.channels(state, node))

    def _picks(self, state: S) -> Array:
        return self._settled(self.standing(state))[1]

    def plan(self, state: S) -> Array:
        """The expert's whole turn: for each spot with a choice, its move's place in `preferred`."""
        return np.array(self._picks(state)[self.turn.node_at])

    def policy(self, state: S, seat: int) -> Sequence[Move]:
        moves = preferred(self.game, state, seat)
        return moves if len(moves) < 2 else [moves[self._picks(state)[self._node(state)]]]

    def _node(self, state: S) -> int:
        return int(self.turn.node_at[self.shape.spot(state)])

    def figures(self) -> dict[str, Figure]:
        def expect(worth: Callable[[int], int]) -> Fraction:
            stakes = np.array([[[Fraction(worth(ending))]] for ending in self.shape.endings()])
            return Fraction(self.turn.settle(stakes)[0][-1, 0, 0])

        return self.shape.figures(expect)


class OneTurn(InTurns[S]):
    """The present turn, played for the highest score and nothing else."""

    measure = Measure("score")

    def identity(self) -> Hashable:
        return "turn", self.game

    def worth(self, endings: Array) -> Array:
        return endings

    def standing(self, state: S) -> Hashable:
        return None

    def stakes(self, standing: Any) -> Array:
        return np.array(self.measure.sign * self.worth(self.endings)[:, None], float)

    def by_seat(self, state: S, channels: Array) -> Array:
        return np.full(self.players, self.measure.sign * channels[0] + 0.0)

    def final(self, state: S) -> Array:
        return np.array([self.shape.counted(score) for score in self.game.scores(state)], float)

    def opening(self) -> Opening:
        return Opening([1.0], self.figures(), shared=0)

    def tables(self) -> dict[str, Table]:
        spots = np.flatnonzero(self.turn.node_at >= 0)
        standing = self.standing(self.game.start(1))
        values = self.measure.sign * self._settled(standing)[0][self.turn.node_at[spots], 0]
        labels = list(map(self.shape.label, spots.tolist()))
        return {self.measure.name: Table(values, {"position": labels})}


class InOrder(InTurns[S]):
    """One turn for each seat. Only the best ending so far, and how many hold it, carry over.

    The channels are the values of the mover and each later seat, then `HOLDER`, the share of each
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
        """What each leader gets once all have played."""
        return np.ones_like(best) / holders

    def replay(self, seat: int) -> float:
        """What a tied lead is worth to a seat, besides its `share`."""
        return 0.0

    def solve(self) -> Arrays:
        super().solve()
        self.settle_seats()
        return self.stored

    def settle_seats(self) -> None:
        """Store, for each seat, the channels before its turn by `[best, holders - 1]`."""
        best, holders = self._cases(self.players, len(self.endings))
        last = np.column_stack([self.share(self.endings[best], holders), holders > 1])
        self._store(self.players, last)
        for seat in tracked(self._later(), f"Solving {self.game.name}"):
            self._store(seat, self._before_turn(seat))

    def _store(self, seat: int, channels: Array) -> None:
        self.stored[f"seat {seat}"] = channels.reshape(
            -1, min(seat, self.most_holders), channels.shape[1]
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
        channels = self.players - seat + 2
        return self.turn.at_start(
            len(best), channels, lambda part: self._stakes(seat, best[part], holders[part])
        )

    def _stakes(self, seat: int, best: Array, holders: Array) -> Array:
        made = np.arange(len(self.endings))[:, None]
        now_holding = np.where(made > best, 1, holders + (made == best))
        then = self._stored(seat + 1, np.maximum(made, best), now_holding)
        mover = then[..., HOLDER] * (made >= best) + then[..., TIE] * self.replay(seat)
        then[..., HOLDER] *= made <= best
        stakes = np.concatenate([mover[..., None], then], axis=2)
        if self.shape.instant_win is not None:
            stakes[self.rank[self.shape.instant_win]] = np.eye(stakes.shape[2])[0]
        return stakes

    def _lead(self, state: S) -> tuple[int, list[int]]:
        scores = self.game.scores(state)[: state.turn]
        ranks = [self.rank[self.shape.counted(score)] for score in scores]
        best = max(ranks, default=0)
        return best, [seat for seat, rank in enumerate(ranks) if rank == best]

    def standing(self, state: S) -> Hashable:
        best, leaders = self._lead(state)
        return state.turn, best, min(len(leaders), self.most_holders)

    def stakes(self, standing: tuple[int, int, int]) -> Array:
        seat, best, holders = standing
        return self._stakes(seat, np.array([best]), np.array([holders]))[:, 0]

    def by_seat(self, state: S, channels: Array) -> Array:
        values = np.array([channels[TIE] * self.replay(seat) for seat in range(self.players)])
        values[self._lead(state)[1]] += channels[HOLDER]
        values[state.turn :] = channels[:HOLDER]
        return values

    def opening(self) -> Opening:
        """Ties are played off, unless a game says otherwise."""
        return Opening(super().opening().win, self.figures(), shared=0)

    def tables(self) -> dict[str, Table]:
        holders = range(1, min(self.players - 1, self.most_holders) + 1)
        win = np.full((self.players - 1, len(self.endings), len(holders)), np.nan)
        for seat in self._later():
            best, held = self._cases(seat, len(self.endings))
            win[seat - 1, best, held - 1] = self._stored(seat, best, held)[:, 0]
        axes = {"seat": range(1, self.players), "best": self.shape.endings(), "holders": holders}
        return {"win": Table(win, axes)}
