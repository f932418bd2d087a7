"""One turn of backward induction under `lock=last-turn`, where a lock is any two tiles."""

import numpy as np

from pubdice.games.race_to_65.kernel import LANES, TILES, TRAY, WORDS, flipped
from pubdice.solve.compiling import compiled
from pubdice.solve.solution import Array

LOCKS = TILES * (TILES - 1) // 2 + 1
"""The pairs of tiles, and last, no lock at all."""


@compiled("i8(i8, i8)")
def lock_of(low: int, high: int) -> int:
    return high * (high - 1) // 2 + low


@compiled("void(u8[::1], u8[::1])", inline="always")
def _add(into: Array, positions: Array) -> None:
    for lane in range(LANES):
        into[lane] |= positions[lane]


@compiled("void(u8[:, ::1], u8[:, ::1], i8)")
def _avoiding(works: Array, out: Array, block: int) -> None:
    """For each lock, where some pair of flips works that touches neither of its tiles."""
    for a in range(TILES):
        # With `a` left out: the pairs that lie above each tile, and those that start below it.
        above = np.zeros((TILES, LANES), np.uint64)
        ending_at = np.zeros((TILES, LANES), np.uint64)
        for low in range(TILES - 1, a + 1, -1):
            _add(above[low - 1], above[low])
            for high in range(low + 1, TILES):
                _add(above[low - 1], works[lock_of(low, high)])
        for b in range(TILES):
            if b > a:
                into = out[lock_of(a, b), block * LANES : (block + 1) * LANES]
                into[:] = 0
                _add(into, above[b])
                for high in range(TILES):
                    if high != b:
                        _add(into, ending_at[high])
            for high in range(b + 1, TILES):
                if a != b and a != high:
                    _add(ending_at[high], works[lock_of(b, high)])


@compiled("void(u8[:, ::1], u8[:, ::1], u8[::1], u8[::1], i8, i8)")
def turn_last_turn(
    rivals: Array, good: Array, won: Array, lost: Array, mover: int, reach: int
) -> None:
    """Fill in the mover's sets `good[lock]` from the rival's, one turn later. Spoils those."""
    for lock in range(LOCKS - 1):
        for word in range(WORDS):
            rivals[lock, word] = won[word] | ~(lost[word] | rivals[lock, word])
    wins, loses = np.empty((TILES, LANES), np.uint64), np.empty((TILES, LANES), np.uint64)
    for block in range(WORDS // LANES):
        works = np.zeros((LOCKS, LANES), np.uint64)
        for tile in range(TILES):
            flipped(won, block, 1 << tile, wins[tile])
            flipped(lost, block, 1 << tile, loses[tile])
        for high in range(TILES):
            for low in range(high):
                if (low // TRAY != mover) + (high // TRAY != mover) <= reach:
                    both = works[lock_of(low, high)]
                    flipped(rivals[lock_of(low, high)], block, 1 << low | 1 << high, both)
                    for lane in range(LANES):
                        both[lane] &= ~(loses[low, lane] & loses[high, lane])
                        both[lane] |= wins[low, lane] | wins[high, lane]
                    _add(works[-1], both)
        good[-1, block * LANES : (block + 1) * LANES] = works[-1]
        _avoiding(works, good, block)
