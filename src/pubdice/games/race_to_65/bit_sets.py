"""A set of positions has a bit for each. The six lowest tiles pick the bit within a word."""

import numpy as np

WITHOUT = np.array(
    [sum(1 << bit for bit in range(64) if not bit >> tile & 1) for tile in range(6)], np.uint64
)
"""For each of those tiles, the bits of the positions in which it is up."""
