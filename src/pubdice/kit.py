"""All that the author of a new game needs."""

from pubdice.board import Dice, Fact, Row, Tiles
from pubdice.game import Game, Names, Policy, changed
from pubdice.move import Move, roll
from pubdice.options import option
from pubdice.properties import check_game

__all__ = [
    "Dice",
    "Fact",
    "Game",
    "Move",
    "Names",
    "Policy",
    "Row",
    "Tiles",
    "changed",
    "check_game",
    "option",
    "roll",
]
