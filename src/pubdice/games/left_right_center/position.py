"""Reads a position from the parts given to `hint --at`."""

from pubdice.games.left_right_center.rules import LeftRightCenter, LrcState
from pubdice.solve.position import PositionParts


def read(game: LeftRightCenter, at: PositionParts) -> LrcState:
    chips = at.each("chips", range(game.chips * game.seats[-1] + 1), game.chips)
    seat, most = at.seat(), game.chips * len(chips)
    at.require(sum(chips) <= most, f"there are only {most} chips in the game")
    at.require(chips.count(0) < len(chips) - 1, "the game is over")
    at.require(chips[seat], f"seat {seat + 1} has no chips, and is skipped")
    return LrcState(seat, chips)
