"""One turn of backward induction in Race to 65, on sets of positions held as bits.

A position has 24 tiles, so a set is 2 MiB. The attacker's tray is tiles 0 to 11. A mover's set
holds the positions that are good for that mover: won in time or, for the defender, not yet lost.
"""

import numpy as np

from pubdice.solve.compiling import compiled
from pubdice.solve.solution import Array

TILES, TRAY = 24, 12
WORDS = 1 << TILES - 6
LANES = 64
_SET, _SETS = "u8[::1]", "u8[:, ::1]"
_WITHOUT = np.array(
    [sum(1 << bit for bit in range(64) if not bit >> tile & 1) for tile in range(6)], np.uint64
)


@compiled(f"void({_SET}, i8, i8, {_SET})")
def flipped(positions: Array, block: int, tiles: int, out: Array) -> None:
    """A block of the positions from which flipping these tiles leads into the set."""
    first, across = (block ^ tiles >> 12) * LANES, tiles >> 6 & LANES - 1
    words = positions[first : first + LANES]
    if across:
        for lane in range(LANES):
            out[lane] = words[np.uint64(lane ^ across)]
    else:
        for lane in range(LANES):
            out[lane] = words[lane]
    for tile in range(6):  # These tiles pick a position's bit within its word.
        if tiles >> tile & 1:
            shift, low = np.uint64(1 << tile), _WITHOUT[tile]
            for lane in range(LANES):
                out[lane] = (out[lane] & low) << shift | out[lane] >> shift & low


@compiled(f"void({_SETS}, {_SETS}, {_SET}, {_SET}, i8, i8, {_SETS})")
def turn_last_flip(
    good: Array, work: Array, won: Array, lost: Array, mover: int, reach: int, summary: Array
) -> None:
    """Replace the rival's sets `good[lock]` with the mover's, for one turn earlier.

    `summary` gets where at least one first flip works, where at least two do, and then the five
    bits of the tile where only one does. `reach` is the option `opponent_flips`.
    """
    flip, own = np.empty(LANES, np.uint64), mover * TRAY
    for tile in range(TILES):  # What the second flip must lead to.
        for word in range(WORDS):
            good[tile, word] = won[word] | ~(lost[word] | good[tile, word])

    for block in range(WORDS // LANES):  # What the first flip must lead to.
        at = slice(block * LANES, (block + 1) * LANES)
        works = np.zeros((TILES + 3, LANES), np.uint64)
        one, two, own_one = works[TILES], works[TILES + 1], works[TILES + 2]
        for turn in range(TILES if reach else TRAY):
            tile = (own + turn) % TILES
            flipped(good[tile], block, 1 << tile, works[tile])
            for lane in range(LANES):
                two[lane] |= one[lane] & works[tile, lane]
                one[lane] |= works[tile, lane]
            if turn == TRAY - 1:
                own_one[:] = one
        wins, loses = won[at], lost[at]
        for tile in range(TILES):
            out, only_own = work[tile, at], reach < 2 and tile // TRAY != mover
            for lane in range(LANES):
                other = two[lane] | one[lane] & ~works[tile, lane]
                out[lane] = wins[lane] | ~loses[lane] & (own_one[lane] if only_own else other)

    for block in range(WORDS // LANES):  # Where the turn can start, under each lock.
        at = slice(block * LANES, (block + 1) * LANES)
        works = np.zeros((TILES + 7, LANES), np.uint64)
        one, two = works[TILES], works[TILES + 1]
        for turn in range(TILES if reach else TRAY):
            tile = (own + turn) % TILES
            flipped(work[tile], block, 1 << tile, flip)
            for lane in range(LANES):
                works[tile, lane] = flip[lane]
                two[lane] |= one[lane] & flip[lane]
                one[lane] |= flip[lane]
            for bit in range(5):
                if tile >> bit & 1:
                    for lane in range(LANES):
                        works[TILES + 2 + bit, lane] |= flip[lane]
        for tile in range(TILES):
            out = good[tile, at]
            for lane in range(LANES):
                out[lane] = two[lane] | one[lane] & ~works[tile, lane]
        for row in range(7):
            out = summary[row, at]
            for lane in range(LANES):
                out[lane] = works[TILES + row, lane]
