"""What a phone can afford to solve. There, Python is WebAssembly, and has no Numba."""

import sys
from math import inf
from typing import NamedTuple

IS_PHONE = sys.platform == "emscripten"


class Cost(NamedTuple):
    """Of solving a setting in the pocket.

    A phone is taken to need twice the time that `benchmarks/pocket.py solves` shows on a computer.
    """

    seconds: float
    megabytes: float = 0
    """Besides the 100 that the coach's Python and NumPy take."""


FREE, UNKNOWN = Cost(0), Cost(inf, inf)
MOST = Cost(10, 200)


def affords(cost: Cost) -> bool:
    return not IS_PHONE or (cost.seconds <= MOST.seconds and cost.megabytes <= MOST.megabytes)


def sampling_effort() -> float:
    """The share of its usual games that an estimate plays out."""
    return 0.5 if IS_PHONE else 1
