"""Reads a position from the parts given to `hint --at`."""

from pubdice.games.left_right_center.rules import LeftRightCenter, LrcState, State, Taking
from pubdice.solve.position import PositionParts


def read(game: LeftRightCenter, at: PositionParts) -> State:
    chips = at.each("chips", range(game.chips * game.seats[-1] + 1), game.chips)
    seat, most = at.seat(), game.chips * len(chips)
    at.require(sum(chips) <= most, f"there are only {most} chips in the game")
    at.require(chips.count(0) < len(chips) - 1, "the game is over")
    at.require(chips[seat], f"seat {seat + 1} has no chips, and is skipped")
    owed = at.number("owed", range(3), 0) if game.wild else 0
    at.require(owed <= chips[seat], "a player throws only one die for each chip")
    return Taking(seat, chips, owed) if owed else LrcState(seat, chips)
