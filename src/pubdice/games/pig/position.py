"""Reads a position from the parts given to `hint --at`."""

from pubdice.games.pig.rules import Pig, PigState
from pubdice.solve.position import PositionParts


def read(game: Pig, at: PositionParts) -> PigState:
    scores = at.each("scores", range(game.goal))
    return PigState(at.seat(), scores, at.number("points", range(1_000_000), 0))
