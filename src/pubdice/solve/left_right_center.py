"""Left, Right, Center: a chain of chances, settled from the fullest pot down, or played out."""

from collections.abc import Hashable
from functools import cache
from itertools import combinations
from math import comb
from typing import Any

import numpy as np

from pubdice.core.game import from_seat
from pubdice.core.move import Move, falls
from pubdice.games.left_right_center.rules import (
    CENTER,
    LEFT,
    RIGHT,
    THROWS,
    LeftRightCenter,
    LrcState,
)
from pubdice.solve.play_outs import sampling_error
from pubdice.solve.position import Position
from pubdice.solve.progress import report, tracked
from pubdice.solve.solution import Array, Arrays, Doubt, Opening, Solution, Table

MOST_VALUES = 2_500_000
_USUAL_THROWS = 2_000_000
_SETTLED = 1e-15


@cache
def _passes() -> Array:
    """`[dice, fall]`: the chips that go left, right and to the pot, in 216 equally likely falls."""
    passes = np.zeros((len(THROWS) + 1, 216, 3), np.int16)
    for throw in THROWS:
        counts = [[f.faces.count(way) for way in (LEFT, RIGHT, CENTER)] for f in falls(throw)]
        passes[throw.dice] = counts * (216 // len(counts))
    return passes


def _opening(win: Array, throws: float) -> Opening:
    return Opening(win, {"expected_throws": throws}, shared=0, length=throws)


class _AllLuck(Solution[LrcState]):
    def after_move(self, state: LrcState, seat: int, move: Move) -> Array:
        return self.values(state)


class Chain(_AllLuck):
    """A position lists the chips from the mover on, and its row has each of those seats' chances.

    A mover without chips is a position too, whose only step is to pass the dice on.
    """

    needs = ("scipy.sparse",)

    def __init__(self, game: LeftRightCenter, players: int) -> None:
        super().__init__(game, players)
        self.chips = game.chips * players

    def _number(self, chips: Array) -> Array:
        """Positions in order of the chips in play: the rank of their stars and bars."""
        bars = chips.cumsum(axis=-1) + np.arange(self.players)
        return np.array(self.stored["binomials"][bars, np.arange(self.players)].sum(axis=-1))

    def _positions(self, in_play: int) -> Array:
        end = in_play + self.players - 1
        bars = np.array(list(combinations(range(end), self.players - 1)))
        chips = np.diff(bars, axis=1, prepend=-1, append=end) - 1
        return chips[self._number(chips).argsort()]

    def solve(self) -> Arrays:
        places, seats = range(self.chips + self.players), range(self.players)
        self.stored["binomials"] = np.array([[comb(n, k + 1) for k in seats] for n in places])
        count = comb(self.chips + self.players, self.players)
        self.stored["win"], self.stored["throws"] = np.zeros((count, self.players)), np.zeros(count)
        for in_play in range(1, self.chips + 1):
            report(f"Solving {self.game.name}", comb(in_play + self.players, self.players) / count)
            self._settle(self._positions(in_play))
        return self.stored

    def _settle(self, chips: Array) -> None:
        first = int(self._number(chips[0]))
        layer = slice(first, first + len(chips))
        live = (chips > 0).sum(axis=1) > 1
        steps = self._steps(chips, live)
        within, fuller = steps[:, layer], steps[:, :first]
        # Each step moves the dice one seat on, which turns the chances of the seats by one.
        turned = np.array([self.players - 1, *range(self.players - 1), self.players])
        known = np.column_stack([self.stored["win"][:first], self.stored["throws"][:first]])
        fixed = (fuller @ known)[:, turned]
        fixed += np.column_stack([(chips > 0) & ~live[:, None], live & (chips[:, 0] > 0)])
        rows, change = fixed, 1.0
        while change > _SETTLED:
            before = rows
            for _ in range(8):
                rows = (within @ rows).take(turned, axis=1) + fixed
            change = (abs(rows - before) / np.maximum(rows, 1)).max()
        self.stored["win"][layer], self.stored["throws"][layer] = rows[:, :-1], rows[:, -1]

    def _steps(self, chips: Array, live: Array) -> Any:
        from scipy.sparse import csr_array

        sources, targets, chances = [], [], []
        for dice, passes in enumerate(_passes()):
            movers = np.flatnonzero(live & (np.minimum(chips[:, 0], len(THROWS)) == dice))
            distinct, counts = np.unique(passes, axis=0, return_counts=True)
            for (left, right, center), ways in zip(distinct, counts, strict=True):
                after = np.roll(chips[movers], -1, axis=1)
                after[:, -1] -= left + right + center
                after[:, 0] += left
                after[:, -2] += right
                sources.append(movers)
                targets.append(self._number(after))
                chances.append(np.full(len(movers), ways / len(passes)))
        entries = np.concatenate(chances), (np.concatenate(sources), np.concatenate(targets))
        return csr_array(entries, shape=(len(chips), len(self.stored["win"])))

    def running(self, state: LrcState) -> Array:
        seat = state.turn or 0
        number = self._number(np.array(from_seat(state.chips, seat)))
        return np.roll(self.stored["win"][number], seat)

    def opening(self) -> Opening:
        number = self._number(np.full(self.players, self.game.chips))
        return _opening(self.stored["win"][number], float(self.stored["throws"][number]))

    def stand_in(self) -> Solution[LrcState]:
        return Crowd(self.game, self.players)

    def tables(self) -> dict[str, Table]:
        chips = np.vstack([self._positions(in_play) for in_play in range(1, self.chips + 1)])
        axes = {"chips": list(map(tuple, chips.tolist())), "seat": range(self.players)}
        return {"win": Table(self.stored["win"][1:].copy(), axes)}


class Crowd(_AllLuck):
    """Many games side by side, with the dice at the same seat in all of them."""

    sampled = True

    def __init__(self, game: LeftRightCenter, players: int, effort: float = 1) -> None:
        super().__init__(game, players)
        throws = players * (4 * game.chips + 30)
        self.games = max(100, int(effort * _USUAL_THROWS / throws))
        self.doubt = Doubt(f"{self.games:,} play-outs", sampling_error(self.games))

    def identity(self) -> Hashable:
        return None

    def with_effort(self, effort: float) -> Solution[LrcState]:
        return Crowd(self.game, self.players, effort)

    def running(self, state: LrcState) -> Array:
        return self._play_out(state)[0]

    def opening(self) -> Opening:
        return _opening(*self._play_out(self.game.start(self.players)))

    def _play_out(self, state: LrcState) -> tuple[Array, float]:
        dice, totals = np.random.default_rng(0), np.zeros(self.players + 1)
        for first in tracked(range(0, self.games, 20_000), "Playing games out"):
            totals += self._batch(state, min(20_000, self.games - first), dice)
        return totals[:-1] / self.games, float(totals[-1] / self.games)

    def _batch(self, state: LrcState, games: int, dice: np.random.Generator) -> Array:
        """Each seat's wins, and then the number of throws."""
        seats, passes = self.players, _passes().reshape(-1, 3).T.copy()
        chips = np.array(state.chips, np.int16)[:, None].repeat(games, axis=1)
        totals, start = np.zeros(seats + 1), state.turn or 0
        while chips.size:
            holders = np.count_nonzero(chips, axis=0)
            for seat in (*range(start, seats), *range(start)):
                near = list({seat - 1 if seat else seats - 1, seat, (seat + 1) % seats})
                thrown = np.minimum(chips[seat], len(THROWS)) * (holders > 1)
                fall = thrown * 216 + dice.integers(216, size=len(thrown), dtype=np.int16)
                left, right, center = passes.take(fall, axis=1)
                holders -= (chips[near] > 0).sum(axis=0)
                chips[seat] -= left + right + center
                chips[(seat + 1) % seats] += left
                chips[seat - 1] += right
                holders += (chips[near] > 0).sum(axis=0)
                totals[-1] += np.count_nonzero(thrown)
            totals[:-1] += np.count_nonzero(chips[:, holders == 1], axis=1)
            chips = np.ascontiguousarray(chips[:, holders > 1])
        return totals


def solver(game: LeftRightCenter, players: int) -> Solution[LrcState]:
    positions = comb((game.chips + 1) * players, players)
    return (Chain if positions * (players + 1) <= MOST_VALUES else Crowd)(game, players)


def position(game: LeftRightCenter, at: Position) -> LrcState:
    chips = at.each("chips", range(game.chips * game.seats[-1] + 1), game.chips)
    seat, most = at.seat(), game.chips * len(chips)
    at.require(sum(chips) <= most, f"there are only {most} chips in the game")
    at.require(chips.count(0) < len(chips) - 1, "the game is over")
    at.require(chips[seat], f"seat {seat + 1} has no chips, and is skipped")
    return LrcState(seat, chips)
