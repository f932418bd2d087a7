"""Solving Race to 65, and looking positions up in the result.

Here trays are the mover's and the rival's, in that order. A result is the number of turns, counting
both players', until somebody wins: odd if it is the mover, even if the rival, and 0 for a draw.
"""

from collections.abc import Iterator
from itertools import count
from typing import Any

import numpy as np

from pubdice.games.race_to_65.rules import TILES, TRAY
from pubdice.games.tiles import total
from pubdice.solve.progress import report
from pubdice.solve.solution import Array, Arrays

NO_LOCK = 31
_SIDES = ("win", "loss")


def swapped(positions: Any) -> Any:
    """With the two trays changed round."""
    return positions >> TILES | (positions & TRAY) << TILES


def _on_target(goal: int) -> Array:
    """For each set of tiles that are down, whether it makes the goal."""
    return np.array([total(tiles) == goal for tiles in range(TRAY + 1)])


def _hits(goal: int) -> tuple[Array, Array, Array]:
    """The sets in which the first tray is on target, the second is, and neither."""
    hit = _on_target(goal)
    first = np.tile(np.packbits(hit, bitorder="little").view(np.uint64), len(hit))
    second = np.where(hit, ~np.uint64(0), np.uint64(0)).repeat(len(hit) // 64)
    return first, second, ~(first | second)


def _size(positions: Array) -> int:
    return int(np.bitwise_count(positions).sum())


def _turns() -> Iterator[tuple[int, int]]:
    """Turns from the end, each with its mover. The attacker moves last."""
    for turns in count(1):
        # How long the longest win is, nobody knows until it has been found.
        report("Solving Race to 65", 1 - 0.85 ** (turns - 1))
        yield turns, 1 - turns % 2


class _Numbers:
    """A small number for each position, with a set for each of its bits."""

    def __init__(self) -> None:
        self.bits: list[Array] = []
        self.filled = np.zeros(1 << 2 * TILES - 6, np.uint64)

    def fill(self, positions: Array, number: int) -> bool:
        """Give it to those of the positions that have none. Says whether there were any."""
        if not (new := positions & ~self.filled).any():
            return False
        self.filled |= new
        self.bits += [np.zeros_like(new) for _ in range(len(self.bits), number.bit_length())]
        for bit, having in enumerate(self.bits):
            if number >> bit & 1:
                having |= new
        return True


def solve_last_flip(goal: int, reach: int) -> Arrays:
    """For a win and for a loss: the winner's turns after the best first flip and the second best.

    A lock matters only if it is on the best, so that tile is kept too.
    """
    from pubdice.games.race_to_65.kernel import WORDS, turn_last_flip

    *hits, live = _hits(goal)
    good = np.full((2 * TILES, WORDS), ~np.uint64(0))
    work, summary = np.empty_like(good), np.empty((7, WORDS), np.uint64)
    found = [(_Numbers(), _Numbers()) for _ in _SIDES]
    tiles, counts = np.zeros((2, 5, WORDS), np.uint64), []
    for turns, mover in _turns():
        turn_last_flip(good, work, hits[mover], hits[1 - mover], mover, reach, summary)
        tiles[mover] |= summary[2:] & (summary[0] & ~summary[1])
        decided = (~summary[:2] if mover else summary[:2]) & live
        news = [found[mover][at].fill(decided[at], (turns + 1) // 2) for at in (0, 1)]
        counts.append(_size(decided[0]))
        if not any(news):
            break
    stored = {"counts": np.array(counts), "live": np.array(_size(live))}
    for side, (best, second), tile in zip(_SIDES, found, tiles, strict=True):
        parts = best.bits, second.bits, list(tile)
        stored[side] = np.array([bit for part in parts for bit in part]).view(np.uint8)
        stored[f"{side} weights"] = np.array(
            [np.eye(3)[at] * 2**bit for at, part in enumerate(parts) for bit in range(len(part))],
            np.float32,
        )
    return stored


def solve_last_turn(goal: int, reach: int) -> Arrays:
    """The counts, and the results at the opening and with one tile down and locked.

    The sets themselves take over a gigabyte.
    """
    from pubdice.games.race_to_65.kernel import WORDS
    from pubdice.games.race_to_65.last_turn_kernel import LOCKS, turn_last_turn

    *hits, live = _hits(goal)
    rivals = np.full((LOCKS, WORDS), ~np.uint64(0))
    good, counts, opening = np.empty_like(rivals), [], 0
    sizes, one_down = [0, 0], np.zeros(2 * TILES, np.int64)
    for turns, mover in _turns():
        turn_last_turn(rivals, good, hits[mover], hits[1 - mover], mover, reach)
        decided = [_size((~sets if mover else sets) & live) for sets in good]
        counts.append(decided[-1])
        if not opening and good[-1, 0] & 1 != mover:
            opening = turns
        for tile in np.flatnonzero(one_down == 0).tolist():
            if _good_with_one_down(good, (tile + mover * TILES) % (2 * TILES)) != mover:
                one_down[tile] = turns
        if sum(decided) == sizes[mover]:
            break
        rivals, good, sizes[mover] = good, rivals, sum(decided)
    found = {"counts": counts, "live": _size(live), "opening": opening, "one down": one_down}
    return {name: np.array(value) for name, value in found.items()}


def _good_with_one_down(good: Array, tile: int) -> int:
    """Any turn that avoids one locked tile avoids some pair of tiles that it is in."""
    from pubdice.games.race_to_65.last_turn_kernel import lock_of

    locks = [lock_of(*sorted((tile, other))) for other in range(2 * TILES) if other != tile]
    word, bit = divmod(1 << tile, 64)
    return int(np.bitwise_or.reduce(good[locks, word])) >> bit & 1


def look_up(stored: Arrays, positions: Array, locks: Array) -> Array:
    """The results at the start of a turn, with neither tray on target and one tile locked."""
    result = np.zeros(positions.shape, np.int64)
    if stored:
        # A loss is stored as the rival's win, so with the trays changed round.
        theirs = np.where(locks == NO_LOCK, NO_LOCK, (locks + TILES) % (2 * TILES))
        for side, at, lock in (("win", positions, locks), ("loss", swapped(positions), theirs)):
            bits = stored[side].take(at >> 3, axis=1) >> (at & 7).astype(np.uint8) & 1
            numbers = stored[f"{side} weights"].T @ bits.reshape(len(bits), -1)
            best, second, tile = numbers.astype(np.int64).reshape(3, *at.shape)
            turns = np.where((tile == lock) & (lock != NO_LOCK), second, best)
            result += np.maximum(2 * turns - (side == "win"), 0)
    return result
