"""Shut the Box: one turn's graph, under stakes that depend on the goal and the scores."""

from collections.abc import Callable, Hashable, Sequence
from fractions import Fraction
from functools import cached_property

import numpy as np

from pubdice.games.shut_the_box.rules import BoxState, ShutTheBox, shuts
from pubdice.games.tiles import tiles_in
from pubdice.solve.box_sampled import Sampled
from pubdice.solve.in_turns import MOST_WORK, TIE, InOrder, InTurns, OneTurn, Shape
from pubdice.solve.position import Position
from pubdice.solve.progress import tracked
from pubdice.solve.solution import Array, Arrays, Figure, Measure, Opening, Solution, Table

SHUT = 0


class Box(Shape[BoxState]):
    instant_win = SHUT

    @cached_property
    def _costs(self) -> list[int]:
        return sorted(set(map(self.game.cost, range(self.game.all_open + 1))), reverse=True)

    def endings(self) -> Sequence[int]:
        return self._costs

    def counted(self, score: int) -> int:
        return score

    def spot(self, state: BoxState) -> int:
        return state.open << 4 | state.throw

    def label(self, spot: int) -> Hashable:
        return tiles_in(spot >> 4), spot & 15

    def figures(self, expect: Callable[[Callable[[int], int]], Fraction]) -> dict[str, Figure]:
        shut, lowest = expect(lambda cost: cost == SHUT), -expect(lambda cost: -cost)
        return {"shut_chance": shut, "expected_score": lowest}


class ForScore(OneTurn[BoxState]):
    measure = Measure("score", -1)


class ForShut(OneTurn[BoxState]):
    measure = Measure("shut")

    def worth(self, endings: Array) -> Array:
        return np.equal(endings, SHUT)


class Alone(ForScore):
    """A value is the final score. Shutting the box spares all the turns that were to come."""

    def identity(self) -> Hashable:
        return "alone", self.game

    def solve(self) -> Arrays:
        super().solve()["later"] = later = np.zeros(self.game.turns)
        for played in range(self.game.turns - 1, 0, -1):
            later[played - 1] = -self.turn.settle(self.stakes(played)[:, None])[0][-1, 0, 0]
        return self.stored

    def standing(self, state: BoxState) -> Hashable:
        return state.played

    def stakes(self, standing: int) -> Array:
        later = np.where(self.endings == SHUT, 0, self.stored["later"][standing])
        return np.array(-self.endings - later)[:, None]

    def by_seat(self, state: BoxState, channels: Array) -> Array:
        return np.array([state.scores[0] - channels[0]])


class OneRound(InOrder[BoxState]):
    def opening(self) -> Opening:
        shared = self.channels(self.game.start(self.players), -1)[TIE]
        return super().opening()._replace(shared=float(shared))


class Duel(InTurns[BoxState]):
    """Two players over several turns, by the mover's lead. Channels: mover, rival, shared win."""

    def _span(self, played: int) -> int:
        """The largest lead that can have arisen, or the least that cannot be made up."""
        return int(self.endings[0] * min((played + 1) // 2, self.game.turns - played // 2)) + 1

    def work(self, edges: int) -> int:
        return edges * 3 * sum(2 * self._span(played) for played in range(2 * self.game.turns))

    def solve(self) -> Arrays:
        super().solve()
        turns = 2 * self.game.turns
        self.stored[f"turn {turns}"] = np.array([[0, 1, 0], [0.5, 0.5, 1], [1, 0, 0]])
        for played in tracked(range(turns - 1, 0, -1), "Solving Shut the Box"):
            self.stored[f"turn {played}"] = self._before_turn(played)
        return self.stored

    def _before_turn(self, played: int) -> Array:
        leads = np.arange(-self._span(played), self._span(played) + 1)
        return self.turn.at_start(len(leads), 3, lambda part: self._stakes(played, leads[part]))

    def _stakes(self, played: int, leads: Array) -> Array:
        later = self.stored[f"turn {played + 1}"]
        rivals_lead = self.endings[:, None] - leads
        stakes: Array = later.take(rivals_lead + len(later) // 2, axis=0, mode="clip")
        stakes[..., :2] = stakes[..., 1::-1].copy()
        stakes[self.rank[SHUT]] = 1, 0, 0
        return stakes

    def standing(self, state: BoxState) -> Hashable:
        seat = state.played % 2
        return state.played, state.scores[1 - seat] - state.scores[seat]

    def stakes(self, standing: tuple[int, int]) -> Array:
        return self._stakes(standing[0], np.array([standing[1]]))[:, 0]

    def by_seat(self, state: BoxState, channels: Array) -> Array:
        return channels[1::-1] if state.turn else channels[:2]

    def opening(self) -> Opening:
        *win, shared = self.channels(self.game.start(2), -1)
        return Opening(win, self.figures(), float(shared))

    def tables(self) -> dict[str, Table]:
        turns = range(1, 2 * self.game.turns)
        span = max(map(self._span, turns))
        win = np.full((len(turns), 2 * span + 1), np.nan)
        for row, played in zip(win, turns, strict=True):
            known = self.stored[f"turn {played}"][:, 0]
            row[span - len(known) // 2 :][: len(known)] = known
        return {"win": Table(win, {"played": turns, "lead": range(-span, span + 1)})}


GOALS = {
    "shut": lambda game, players: ForShut(Box(game), players),
    "score": lambda game, players: ForScore(Box(game), players),
}


def solver(game: ShutTheBox, players: int) -> Solution[BoxState]:
    box = Box(game)
    if players == 1:
        return Alone(box, players)
    if game.turns == 1 or players == 2:
        exact = OneRound(box, players) if game.turns == 1 else Duel(box, players)
        if exact.work(edges=25 << game.tiles) <= MOST_WORK:
            return exact
    return Sampled(box, players)


def position(game: ShutTheBox, at: Position) -> BoxState:
    costs = Box(game).endings()
    scores = at.each("scores", range(costs[0] * game.turns + 1))
    seat = at.seat(scores.index(0) if 0 in scores else 0)
    round_ = at.number("round", range(1, game.turns + 1), 1 + bool(scores[seat] and game.turns > 1))
    for other, score in enumerate(scores):
        turns = round_ - (other >= seat)
        possible = score in costs[:-1] if turns == 1 else turns <= score <= turns * costs[0]
        at.require(possible, f"seat {other + 1} cannot have {score} after {turns} of its turns")
    open_tiles = at.tiles("open", game.tiles, game.all_open)
    throw = at.number("throw", range(1, 13), 0)
    at.require(open_tiles, "the box is shut")
    at.require(open_tiles != game.all_open - 1, "no throw shuts only the 1")
    at.require(throw != 1 or len(game.throws(open_tiles)) > 1, "two dice never show 1")
    at.require(not throw or shuts(open_tiles, throw), f"{throw} cannot be matched")
    return BoxState(seat, scores, open_tiles, throw, (round_ - 1) * len(scores) + seat)
