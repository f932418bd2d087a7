"""A turn's time at the prompt."""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager

from pubdice.core.game import TIMEOUT
from pubdice.core.match import Match

_TIMEOUTS_BEFORE_PAUSE = 3


class Clock:
    def __init__(self, match: Match) -> None:
        self.match = match
        self.restart()

    def restart(self) -> None:
        self._turn, self._began = self.match.state.turn, time.monotonic()

    def follow(self) -> None:
        """Start again if the turn has passed."""
        if self.match.state.turn != self._turn:
            self.restart()

    @contextmanager
    def stopped(self) -> Iterator[None]:
        used = time.monotonic() - self._began
        yield
        self._began = time.monotonic() - used

    @property
    def left(self) -> float | None:
        seconds = self.match.game.turn_seconds
        return None if seconds is None else max(0, self._began + seconds - time.monotonic())

    @property
    def deserted(self) -> bool:
        """Whether so many turns have run out that nobody seems to be there."""
        recent = self.match.history[-10 * _TIMEOUTS_BEFORE_PAUSE :]
        if not recent or recent[-1].move != TIMEOUT:
            return False
        mine = [step.move for step in recent if step.seat == recent[-1].seat]
        return mine[-_TIMEOUTS_BEFORE_PAUSE:] == [TIMEOUT] * _TIMEOUTS_BEFORE_PAUSE

    def __str__(self) -> str:
        seconds = math.ceil(self.left or 0)
        return f"{seconds:2} s [{'#' * seconds:{self.match.game.turn_seconds}}]"
