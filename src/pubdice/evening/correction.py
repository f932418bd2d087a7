"""Correcting an earlier move, so that each later one stays in the turn that it was made in.

The later moves are held. Each is played again when its turn comes and it fits, and is dropped once
its turn is over. If it does not fit, the game waits for a move to take its place.
"""

from collections import deque
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from pubdice.core.errors import IllegalMoveError
from pubdice.core.game import AnyGame
from pubdice.core.match import Match, Step
from pubdice.core.move import Move


class Origin(Enum):
    """Where a move came from."""

    ENTERED = auto()
    AUTOMATIC = auto()
    """From a bot or the clock."""
    UPLOADED = auto()


class Go(NamedTuple):
    """A seat's turn in a round. Rounds count from the corrected move's."""

    round: int
    seat: int

    def after(self, game: AnyGame, step: Step) -> "Go":
        mover = step.after.turn
        if mover is None or not game.ends_turn(step.before, step.move, step.after):
            return self
        return Go(self.round + (mover <= self.seat), mover)


class Held(NamedTuple):
    place: int
    """Its index in the game as it was."""
    go: Go
    seat: int
    move: Move
    origin: Origin


class Correction:
    """It changes the match and its moves' origins that it is given, in step."""

    def __init__(self, match: Match, origins: list[Origin], index: int) -> None:
        self.index = index
        self.seat = match.history[index].seat
        self._match, self._origins = match, origins
        go = self._go = Go(0, match.history[index].before.turn)
        self.original: list[Held] = []
        """The corrected move and those after it, as they were."""
        for place, step in enumerate(match.history[index:], index):
            self.original.append(Held(place, go, step.seat, step.move, origins[place]))
            go = go.after(match.game, step)
        self.held = deque(self.original)

    @property
    def misfit(self) -> Held | None:
        """The held move that the next move will replace."""
        return self.held[0] if self.held and self.held[0].go == self._go else None

    def begin(self, move: str) -> Sequence[Held]:
        """Put the right move in, and answer with the later ones that are dropped at once."""
        self._take_back()
        return self.play(self.seat, move, self.original[0].origin)

    def play(self, seat: int, move: str, origin: Origin) -> Sequence[Held]:
        """Play a new move, and then the held ones up to the next wait. Answers with the dropped."""
        if self.misfit and self.misfit.seat == seat:
            self.held.popleft()
        self._play(seat, move, origin)
        dropped = []
        while self.held:
            if self._match.over or self.held[0].go < self._go:
                dropped.append(self.held.popleft())
            elif self.misfit and self._fits(self.held[0]):
                self._play(*self.held.popleft()[2:])
            else:
                break
        return dropped

    def cancel(self) -> None:
        """Have the game as it was."""
        self._take_back()
        for held in self.original:
            self._play(held.seat, held.move, held.origin)

    def _fits(self, held: Held) -> bool:
        try:
            self._match.check(held.move, player=held.seat)
        except IllegalMoveError:
            return False
        return True

    def _play(self, seat: int, move: Move | str, origin: Origin) -> None:
        self._match.play(move, player=seat)
        self._origins.append(origin)
        self._go = self._go.after(self._match.game, self._match.history[-1])

    def _take_back(self) -> None:
        while len(self._match.history) > self.index:
            self._match.undo()
        del self._origins[self.index :]
