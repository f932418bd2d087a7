"""From counts and samples to estimates with 95% intervals."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from pubdice.lab.simulate.engine import Tally
from pubdice.solve.solution import Array

Z = 1.959963984540054


class Estimate(NamedTuple):
    """A value and its 95% interval, after some number of games."""

    games: int
    value: float
    low: float
    high: float

    @property
    def margin(self) -> float:
        return max(self.high - self.value, self.value - self.low)


@dataclass(frozen=True)
class Spread:
    """How a score or a length varied over a sample of games."""

    mean: float
    deviation: float
    least: int
    median: float
    most: int
    values: Array = field(repr=False, compare=False)
    """One for each game."""

    @classmethod
    def of(cls, values: Array) -> "Spread":
        middle, least, most = float(np.median(values)), int(values.min()), int(values.max())
        return cls(float(values.mean()), float(values.std()), least, middle, most, values)

    def to_dict(self) -> dict[str, float]:
        return {name: value for name, value in vars(self).items() if name != "values"}


def win_shares(tally: Tally) -> list[Estimate]:
    """Each seat's share of the wins. A win shared by n counts 1/n."""
    sharers = np.arange(1, len(tally.wins) + 1)
    sums, squares = ((tally.wins / sharers**power).sum(axis=1).tolist() for power in (1, 2))
    return [wilson(tally.games, *moments) for moments in zip(sums, squares, strict=True)]


def shared_wins(tally: Tally) -> Estimate:
    """The chance that a win is shared."""
    shared = int((tally.wins.sum(axis=0) // np.arange(1, len(tally.wins) + 1))[1:].sum())
    return wilson(tally.games, shared, shared)


def wilson(games: int, total: float, squares: float) -> Estimate:
    """Wilson's interval, narrowed by as much as shared wins lower the variance."""
    share = total / games
    # One more game that went wholly either way keeps a run of ties from looking certain.
    variance = (max(squares - total * share, 0) + share * (1 - share)) / (games + 1)
    pull = Z**2 / games * (variance / (share * (1 - share)) if 0 < share < 1 else 1)
    centre = (share + pull / 2) / (1 + pull)
    half = (pull * share * (1 - share) + pull**2 / 4) ** 0.5 / (1 + pull)
    low, high = max(0.0, min(centre - half, share)), min(1.0, max(centre + half, share))
    return Estimate(games, share, low, high)


def running_means(values: Array, counts: list[int]) -> tuple[Estimate, ...]:
    """The mean of the first few values, for each count from 10 up. Fewer say too little."""
    games = np.array([*(count for count in counts if 10 <= count < len(values)), len(values)])
    centred = values - values.mean()
    means = np.cumsum(centred)[games - 1] / games
    variances = np.maximum(np.cumsum(centred**2)[games - 1] / games - means**2, 0)
    halves = Z * np.sqrt(variances / np.maximum(games - 1, 1))
    columns = (games, *(values.mean() + means + way * halves for way in (0, -1, 1)))
    return tuple(map(Estimate, *(column.tolist() for column in columns)))


def running_ratios(above: Array, below: Array, counts: list[int]) -> tuple[Estimate, ...]:
    """The ratio of two sums over the first few games, with its interval by the delta method."""
    above, below = above.astype(float), below.astype(float)
    games = np.array([count for count in counts if count >= 10 and below[:count].any()], int)
    terms = (above, below, above**2, above * below, below**2)
    y, x, yy, xy, xx = (np.cumsum(term)[games - 1] for term in terms)
    ratios = y / x
    residues = np.maximum(yy - 2 * ratios * xy + ratios**2 * xx, 0)
    halves = Z * np.sqrt(residues * games / (games - 1)) / x
    columns = (games, ratios, ratios - halves, ratios + halves)
    return tuple(map(Estimate, *(column.tolist() for column in columns)))
