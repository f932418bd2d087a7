"""Settles a triple of scores at which no plain choices are best replies to each other.

A player's best turn depends only on their own chance after a 1, and changes by one choice at a time
as that grows. Right at such a step they may mix the turns on either side of it. So each player
either keeps to one turn or mixes at one step, and the few ways to combine those are tried.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from pubdice.games.pig.trio_kernel import after_a_one, best_turn
from pubdice.games.pig.trio_turn import COLUMNS, OWN, OWN_ROLLING, follow_turn
from pubdice.solve.solution import Array

Scores = tuple[int, int, int]
Turn = Sequence[float]
"""As `best_turn` gives it."""
_ROUNDING = 1e-13
_WIDTHS = (0.001, 0.004, 0.016, 0.064)


class Way(NamedTuple):
    """To play a turn: a mix of these two, which are best while a 1 leaves from `low` to `high`."""

    careful: Turn
    bold: Turn
    low: float
    high: float

    @property
    def mixes(self) -> bool:
        return self.careful is not self.bold

    def turn(self, care: float) -> Turn:
        return [care * a + (1 - care) * b for a, b in zip(self.careful, self.bold, strict=True)]


def settle_mixed(ends: Array, a: int, b: int, c: int) -> dict[Scores, tuple[int, float]]:
    """Mend the triple in `ends`. For each rotation that mixes, gives where, and the chance to hold.

    If nothing is found, `ends` stays as it is, and the proof tells how much that matters.
    """
    seats = ((a, b, c), (b, c, a), (c, a, b))
    for width in _WIDTHS:
        for ways in _promising([_ways(ends, scores, width) for scores in seats]):
            for cares in _cares(ways):
                turns = [way.turn(care) for way, care in zip(ways, cares, strict=True)]
                found = [after_a_one(*turns[seat:], *turns[:seat]) for seat in range(3)]
                if all(
                    way.low - _ROUNDING <= own <= way.high + _ROUNDING
                    for way, (own, _) in zip(ways, found, strict=True)
                ):
                    for (score, second, third), chances in zip(seats, found, strict=True):
                        ends[second, third, score] = chances
                    return {
                        scores: (_closest_choice(ends, scores), care)
                        for scores, way, care in zip(seats, ways, cares, strict=True)
                        if way.mixes
                    }
    return {}


def _ways(ends: Array, scores: Scores, width: float) -> list[Way]:
    """All that are best for some chance after a 1 near the present one."""
    middle = float(ends[scores[1], scores[2], scores[0], OWN])
    low, high = middle - width, middle + width

    def step(careful: Turn, bold: Turn) -> float:
        return (careful[0] - bold[0]) / (bold[2] - careful[2])

    def onward(careful: Turn, bold: Turn) -> list[Turn]:
        if bold[2] <= careful[2]:
            return []
        between = best_turn(ends, *scores, step(careful, bold))
        if careful[2] < between[2] < bold[2]:
            return onward(careful, between) + onward(between, bold)
        return [bold]

    first = best_turn(ends, *scores, low)
    turns = [first, *onward(first, best_turn(ends, *scores, high))]
    mixes = [Way(*pair, step(*pair), step(*pair)) for pair in pairwise(turns)]
    bounds = pairwise([low, *(mix.low for mix in mixes), high])
    return [Way(turn, turn, *ends) for turn, ends in zip(turns, bounds, strict=True)] + mixes


def _promising(ways: list[list[Way]]) -> Iterator[list[Way]]:
    """The combinations in which every player's chance after a 1 can come out where it must."""
    # The axes are each seat's way, and then whether each seat is careful or bold.
    turns, bounds = [], []
    for seat, own in enumerate(ways):
        along, pair = [1, 1, 1], [1, 1, 1]
        along[seat], pair[seat] = len(own), 2
        turns.append(np.transpose([way[:2] for way in own], (2, 0, 1)).reshape(-1, *along, *pair))
        bounds.append(np.transpose([way[2:] for way in own]).reshape(2, *along))
    fits = np.ones([len(own) for own in ways], bool)
    for seat, (low, high) in enumerate(bounds):
        corners = np.reshape(after_a_one(*turns[seat:], *turns[:seat])[0], (*fits.shape, 8))
        fits &= (corners.max(axis=-1) >= low - _ROUNDING) & (
            corners.min(axis=-1) <= high + _ROUNDING
        )
    for places in np.argwhere(fits).tolist():
        yield [own[place] for own, place in zip(ways, places, strict=True)]


def _cares(ways: Sequence[Way]) -> Iterator[Sequence[float]]:
    """How often each plays the careful turn, so that each who mixes is left just at their step."""
    mixing = [seat for seat in range(3) if ways[seat].mixes]
    if not mixing:
        yield 0, 0, 0
    if len(mixing) < 2:  # One's own mix cannot bring one to a step.
        return
    # Each seat's condition gives the next seat's care from the last one's, as a ratio of two lines.
    maps = {seat: _condition(*ways[seat:], *ways[:seat]) for seat in mixing}
    with np.errstate(all="ignore"):
        if len(mixing) == 2:
            pure = 3 - sum(mixing)
            cares, before, after = [0.0] * 3, (pure + 2) % 3, (pure + 1) % 3
            cares[before] = maps[after][0, 1] / maps[after][1, 1]
            cares[after] = -maps[before][0, 1] / maps[before][0, 0]
            found = [cares]
        else:
            fixed = np.linalg.eig(maps[2] @ maps[0] @ maps[1])[1].T.real
            found = [
                [np.divide(*ratio) for ratio in (first, maps[0] @ maps[1] @ first, maps[1] @ first)]
                for first in fixed
            ]
    yield from (cares for cares in found if all(0 <= care <= 1 for care in cares))


def _condition(mine: Way, second: Way, third: Way) -> Array:
    def off(next_care: int, last_care: int) -> float:
        others = second.turn(next_care), third.turn(last_care)
        around = mine.bold[2] * others[0][2] * others[1][2]
        return (after_a_one(mine.bold, *others)[0] - mine.low) * (1 - around)

    none, by_next, by_last, both = off(0, 0), off(1, 0), off(0, 1), off(1, 1)
    return np.array([[none - by_last, -none], [both - by_next - by_last + none, by_next - none]])


def _closest_choice(ends: Array, scores: Scores) -> int:
    """The points at which holding and rolling are nearest to equal."""
    score, row = scores[0], ends[scores[1:]]
    work = np.zeros((len(row) + 6, len(COLUMNS)))
    follow_turn(row, score, -1, 0, work)
    return 2 + int(abs(row[score + 2 :, OWN] - work[2 : len(row) - score, OWN_ROLLING]).argmin())
