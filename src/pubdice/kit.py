"""All that the author of a new game needs."""

from pubdice.core.board import Dice, Fact, Row, Tiles
from pubdice.core.game import Game, Names, Policy, changed
from pubdice.core.game_checks import check_game
from pubdice.core.move import Move, roll
from pubdice.core.options import Variant, by_options, option

__all__ = [
    "Dice",
    "Fact",
    "Game",
    "Move",
    "Names",
    "Policy",
    "Row",
    "Tiles",
    "Variant",
    "by_options",
    "changed",
    "check_game",
    "option",
    "roll",
]
