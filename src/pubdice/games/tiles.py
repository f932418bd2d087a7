"""Sets of numbered tiles, held as bits: tile 1 is the lowest."""

from collections.abc import Iterable
from functools import cache


def bits(tiles: Iterable[int]) -> int:
    return sum(1 << (tile - 1) for tile in tiles)


@cache
def tiles_in(mask: int) -> tuple[int, ...]:
    return tuple(tile for tile in range(1, mask.bit_length() + 1) if mask >> (tile - 1) & 1)


@cache
def total(mask: int) -> int:
    return sum(tiles_in(mask))


@cache
def flips_needed(goal: int, tiles: int = 12, *, only_down: bool = False) -> tuple[int, ...]:
    """For each set of tiles that are down, the fewest flips that bring its total to the goal."""
    needs = [0 if total(mask) == goal else tiles for mask in range(1 << tiles)]
    for bit in (1 << at for at in range(tiles)):
        flipped = [needs[mask | bit if only_down else mask ^ bit] for mask in range(len(needs))]
        needs = [min(need, other + 1) for need, other in zip(needs, flipped, strict=True)]
    return tuple(needs)
