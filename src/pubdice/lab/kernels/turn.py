"""One turn of a contest, read from the game's rules, and the plans by which bots play it."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from math import lcm
from typing import Any

import numpy as np

from pubdice.core.game import AnyGame
from pubdice.core.move import Move, falls
from pubdice.lab.engine import Array
from pubdice.solve.in_turns import InTurns
from pubdice.solve.progress import tracked
from pubdice.solve.solution import preferred

_AT_ONCE = 128


class Turn:
    """Every position of the first seat's turn, and where any choice of moves leads."""

    def __init__(self, game: AnyGame, openings: Sequence[Any]) -> None:
        self.game = game
        self.states: list[Any] = []
        self.endings: dict[tuple[int, bool], int] = {}
        self.successors: list[int] = []
        self.spans: list[tuple[int, int]] = []
        self._plans: dict[bytes, int] = {}
        self.span, self._number = cache(self._new_span), cache(self._new_number)
        self.openings = [self._number(state) for state in openings]
        # The list of states grows as they are read.
        moves = ((at, game.sensible(state, 0)) for at, state in enumerate(self.states))
        spans, options = zip(
            *((self.span(at, open_), len(open_)) for at, open_ in moves), strict=True
        )
        self.any_move = np.array(spans, np.int32)
        self.choices: list[int] = np.flatnonzero(np.array(options) > 1).tolist()

    def _new_number(self, state: Any) -> int:
        if state.turn != 0:
            ending = self.game.scores(state)[0], state.turn is None
            return ~self.endings.setdefault(ending, len(self.endings))
        self.states.append(state)
        return len(self.states) - 1

    def _new_span(self, position: int, moves: tuple[Move, ...]) -> int:
        """Successors are repeated, so that each move is as likely as the others."""
        ways = lcm(*(len(falls(move)) for move in moves))
        self.spans.append((len(self.successors), ways * len(moves)))
        for move in moves:
            after = (self.game.after(self.states[position], 0, fall) for fall in falls(move))
            self.successors += [*map(self._number, after)] * (ways // len(falls(move)))
        return len(self.spans) - 1

    def asked(self, choose: Callable[[Any], Sequence[Move]]) -> int:
        """The plan of a bot that is asked about every choice."""
        return self._plan([self.span(at, tuple(choose(self.states[at]))) for at in self.choices])

    def solved(self, solution: InTurns[Any], starts: Sequence[Any]) -> Iterator[int]:
        """The expert's plan for the turn that starts at each state, many at a time."""
        states = [self.states[at] for at in self.choices]
        nodes = solution.turn.node_at[[solution.shape.spot(state) for state in states]]
        options = [
            [self.span(at, (move,)) for move in preferred(self.game, state, 0)]
            for at, state in zip(self.choices, states, strict=True)
        ]
        spans, firsts = np.concatenate(options), np.cumsum([0, *map(len, options[:-1])])
        for first in tracked(range(0, len(starts), _AT_ONCE), "Building tables"):
            standings = map(solution.standing, starts[first : first + _AT_ONCE])
            stakes = np.stack([solution.stakes(standing)[:, :1] for standing in standings], axis=1)
            for picks in solution.turn.settle(stakes)[1][nodes].T:
                yield self._plan(spans[firsts + picks])

    def _plan(self, chosen: Sequence[int] | Array) -> int:
        row = self.any_move.copy()
        row[self.choices] = chosen
        return self._plans.setdefault(row.tobytes(), len(self._plans))

    def plans(self) -> Array:
        """The span that each plan plays at each position."""
        rows = np.frombuffer(bytearray().join(self._plans), np.int32)
        return rows.reshape(len(self._plans), -1)
