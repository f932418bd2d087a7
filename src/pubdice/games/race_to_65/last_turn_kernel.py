"""One turn of backward induction under `lock=last-turn`, where a lock is any two tiles.

A set of positions is up to 2 MiB of bits. The attacker's tray comes first. A mover's set holds the
positions that are good for that mover: won in time or, for the defender, not yet lost.

There is room for only one set for each lock, so a block is written where the block that it was
worked out from lay. That leaves the attacker's sets `displaced`, and the defender's in order again.
"""

import numpy as np

from pubdice.games.race_to_65.bit_sets import WITHOUT
from pubdice.solve.cache.compiling import compiled
from pubdice.solve.solution import Array

LANES = 64
_IN_A_BLOCK = 12
"""A block's words and bits stand for so many tiles."""


@compiled("void(u8[::1], i8, i8, u8[::1])")
def _flipped(positions: Array, block: int, tiles: int, out: Array) -> None:
    """A block of the positions from which flipping these tiles leads into the set."""
    first, across = (block ^ tiles >> _IN_A_BLOCK) * LANES, tiles >> 6 & LANES - 1
    words = positions[first : first + LANES]
    if across:
        for lane in range(LANES):
            out[lane] = words[np.uint64(lane ^ across)]
    else:
        for lane in range(LANES):
            out[lane] = words[lane]
    for tile in range(6):
        if tiles >> tile & 1:
            shift, low = np.uint64(1 << tile), WITHOUT[tile]
            for lane in range(LANES):
                out[lane] = (out[lane] & low) << shift | out[lane] >> shift & low


@compiled("i8(i8, i8)")
def lock_of(low: int, high: int) -> int:
    return high * (high - 1) // 2 + low


@compiled("i8(i8, i8, i8, i8)")
def displaced(block: int, low: int, high: int, mover: int) -> int:
    """Where a block of the mover's set for a lock lies."""
    return block if mover else block ^ (1 << low | 1 << high) >> _IN_A_BLOCK


@compiled("void(u8[::1], u8[::1])", inline="always")
def _add(into: Array, positions: Array) -> None:
    for lane in range(LANES):
        into[lane] |= positions[lane]


@compiled("void(u8[:, ::1], u8[:, ::1], i8, i8, i8)")
def _avoiding(works: Array, out: Array, block: int, mover: int, tiles: int) -> None:
    """For each lock, where some pair of flips works that touches neither of its tiles."""
    for a in range(tiles):
        # With `a` left out: the pairs that lie above each tile, and those that start below it.
        above = np.zeros((tiles, LANES), np.uint64)
        ending_at = np.zeros((tiles, LANES), np.uint64)
        for low in range(tiles - 1, a + 1, -1):
            _add(above[low - 1], above[low])
            for high in range(low + 1, tiles):
                _add(above[low - 1], works[lock_of(low, high)])
        for b in range(tiles):
            if b > a:
                first = displaced(block, a, b, mover) * LANES
                into = out[lock_of(a, b), first : first + LANES]
                into[:] = 0
                _add(into, above[b])
                for high in range(tiles):
                    if high != b:
                        _add(into, ending_at[high])
            for high in range(b + 1, tiles):
                if a != b and a != high:
                    _add(ending_at[high], works[lock_of(b, high)])


@compiled("void(u8[:, ::1], u8[::1], u8[::1], i8, i8, i8)")
def turn_last_turn(good: Array, won: Array, lost: Array, mover: int, reach: int, tray: int) -> None:
    """Replace the rival's sets `good[lock]` with the mover's, for one turn earlier."""
    tiles, blocks = 2 * tray, len(won) // LANES
    for high in range(tiles):
        for low in range(high):
            for block in range(blocks):  # What the second flip must lead to.
                first, at = displaced(block, low, high, 1 - mover) * LANES, block * LANES
                rivals = good[lock_of(low, high), first : first + LANES]
                wins_here, loses_here = won[at : at + LANES], lost[at : at + LANES]
                for lane in range(LANES):
                    rivals[lane] = wins_here[lane] | ~(loses_here[lane] | rivals[lane])
    wins, loses = np.empty((tiles, LANES), np.uint64), np.empty((tiles, LANES), np.uint64)
    for block in range(blocks):
        works = np.zeros((len(good), LANES), np.uint64)
        for tile in range(tiles):
            _flipped(won, block, 1 << tile, wins[tile])
            _flipped(lost, block, 1 << tile, loses[tile])
        for high in range(tiles):
            for low in range(high):
                if (low // tray != mover) + (high // tray != mover) <= reach:
                    both = works[lock_of(low, high)]
                    place = displaced(block, low, high, 1 - mover)
                    _flipped(good[lock_of(low, high)], place, 1 << low | 1 << high, both)
                    for lane in range(LANES):
                        both[lane] &= ~(loses[low, lane] & loses[high, lane])
                        both[lane] |= wins[low, lane] | wins[high, lane]
                    _add(works[-1], both)
        good[-1, block * LANES : (block + 1) * LANES] = works[-1]
        _avoiding(works, good, block, mover, tiles)
