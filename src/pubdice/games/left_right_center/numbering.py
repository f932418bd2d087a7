"""Left, Right, Center as arrays: a number for each position, and what each fall of dice does."""

from functools import cache
from itertools import combinations
from math import comb

import numpy as np

from pubdice.core.move import falls
from pubdice.games.left_right_center.rules import (
    CENTER,
    LEFT,
    RIGHT,
    THROWS,
    WILD,
    LeftRightCenter,
)
from pubdice.solve.solution import Array


@cache
def letter_counts(wild: bool) -> Array:
    """`[dice, fall]`: the lefts, rights, centers and wilds, in 216 equally likely falls.

    Which faces stand for them changes no chance.
    """
    game, counts = LeftRightCenter(wild=wild), np.zeros((len(THROWS) + 1, 216, 4), np.int16)
    for throw in THROWS:
        thrown = ([*map(game.letter, fall.faces)] for fall in falls(throw))
        found = [[each.count(way) for way in (LEFT, RIGHT, CENTER, WILD)] for each in thrown]
        counts[throw.dice] = found * (216 // len(found))
    return counts


class Numbering:
    """A position lists the chips from the mover on. Those with fewer chips in play come first."""

    def __init__(self, chips: int, players: int) -> None:
        self.players, self.count = players, comb(chips + players, players)
        places, seats = range(chips + players), range(players)
        self.binomials = np.array([[comb(n, k + 1) for k in seats] for n in places])

    def number(self, chips: Array) -> Array:
        """The rank of a position's stars and bars."""
        bars = chips.cumsum(axis=-1) + np.arange(self.players)
        return np.array(self.binomials[bars, np.arange(self.players)].sum(axis=-1))

    def positions(self, in_play: int) -> Array:
        end = in_play + self.players - 1
        bars = np.array(list(combinations(range(end), self.players - 1)))
        chips = np.diff(bars, axis=1, prepend=-1, append=end) - 1
        return chips[self.number(chips).argsort()]
