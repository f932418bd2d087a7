"""Where dice and bots' random picks come from: the operating system, or a seed."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from math import floor
from random import Random, SystemRandom
from typing import TypeVar

from pubdice.core.move import Move, falls, numbered_fall

_T = TypeVar("_T")
_SYSTEM = SystemRandom()


@dataclass
class Chance:
    """Dice and picks are separate streams, so that a bot's pick never changes a seed's dice."""

    seed: int | None = None
    _dice: Random | None = None
    _picks: Random | None = None

    def throw(self, throw: Move) -> Move:
        """The throw with its faces."""
        if self.seed is None:
            return numbered_fall(throw, _SYSTEM.randrange(6**throw.dice))
        drawn = (self._dice or self._start_dice()).random()
        if few := _few_falls(throw):
            return few[floor(drawn * len(few))]
        return numbered_fall(throw, floor(drawn * 6**throw.dice))

    def skip(self, throws: int) -> None:
        """Pass over the throws that a game has had already."""
        for _ in range(throws if self.seed is not None else 0):
            (self._dice or self._start_dice()).random()

    def choose(self, among: Sequence[_T]) -> _T:
        if len(among) == 1:
            return among[0]
        if self.seed is None:
            return _SYSTEM.choice(among)
        self._picks = self._picks or Random(f"bots {self.seed}")
        return among[int(self._picks.random() * len(among))]

    def _start_dice(self) -> Random:
        # Seeding takes as long as several moves, so a stream is made only when it is needed.
        self._dice = Random(f"dice {self.seed}")
        return self._dice


@cache
def _few_falls(throw: Move) -> list[Move] | None:
    """Looking a fall up in a list is quicker than working it out, while the list is short."""
    return falls(throw) if throw.dice <= 5 else None
