"""Reads one player's turn from a game's rules, for the solvers and the kernels alike."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, NamedTuple

from pubdice.core.game import AnyGame
from pubdice.core.move import Move, distinct_falls
from pubdice.solve.solution import preferred


class Ending(NamedTuple):
    score: int
    ends_game: bool


class Turn:
    """Every position of the first seat's turn, and where each sensible move leads.

    Positions are numbered from 0 up, and endings from -1 down. The `openings` are states of a game
    for two. States with the same `key` are one position.
    """

    def __init__(
        self,
        game: AnyGame,
        openings: Sequence[Any],
        key: Callable[[Any], Hashable] = lambda state: state,
    ) -> None:
        self._game, self._key = game, key
        self.states: list[Any] = []
        self.endings: dict[Ending, int] = {}
        self._numbers: dict[Hashable, int] = {}
        self.openings = [self._number(state) for state in openings]
        # The list of states grows as they are read.
        self.successors = [self._moves_from(state) for state in self.states]
        """By position and move, in `preferred` order: where each of the `distinct_falls` leads."""

    def _moves_from(self, state: Any) -> dict[Move, list[int]]:
        after = self._game.after
        return {
            move: [self._number(after(state, 0, fall)) for fall, _ in distinct_falls(move)]
            for move in preferred(self._game, state, 0)
        }

    def _number(self, state: Any) -> int:
        if state.turn != 0:
            ending = Ending(self._game.scores(state)[0], state.turn is None)
            return self.endings.setdefault(ending, ~len(self.endings))
        number = self._numbers.setdefault(self._key(state), len(self.states))
        if number == len(self.states):
            self.states.append(state)
        return number
