"""Race to 65 with fewer than twelve tiles: the kernel's induction in NumPy, so a phone can do it.

A set of positions is an array of bits. The attacker's tray has the low tiles, and the defender's
follow it with no gap.
"""

from functools import reduce

import numpy as np

from pubdice.games.race_to_65 import tables
from pubdice.games.race_to_65.bit_sets import WITHOUT
from pubdice.games.race_to_65.rules import TILES, RaceState, RaceTo65
from pubdice.games.race_to_65.solver import RaceSolution
from pubdice.solve.phone import Cost, affords
from pubdice.solve.solution import Array, Arrays, Opening, Solution

_TILE_BITS = 5


def _flipped(positions: Array, tile: int) -> Array:
    """The positions from which flipping a tile leads into the set."""
    if tile >= 6:
        return positions.reshape(-1, 2, 1 << tile - 6)[:, ::-1].ravel()
    shift, low = np.uint64(1 << tile), WITHOUT[tile]
    return np.array((positions & low) << shift | positions >> shift & low)


def _in_one_and_in_two(sets: dict[int, Array]) -> tuple[Array, Array]:
    one = two = np.zeros_like(next(iter(sets.values())))
    for each in sets.values():
        one, two = one | each, two | one & each
    return one, two


def _first_flips(
    game: RaceTo65, rivals: list[Array], won: Array, lost: Array, mover: int
) -> dict[int, Array]:
    """Where each first flip does well, given where the rival starts well under each lock."""
    own = range(mover * game.tiles, (mover + 1) * game.tiles)
    in_reach = range(2 * game.tiles) if game.opponent_flips else own
    seconds = {tile: _flipped(~rivals[tile], tile) for tile in in_reach}
    one, two = _in_one_and_in_two(seconds)
    on_own_tray = reduce(np.bitwise_or, (seconds[tile] for tile in own))

    def goes_on_well(first: int) -> Array:
        if first in own or game.opponent_flips == 2:
            return np.array(two | one & ~seconds[first])
        return on_own_tray

    return {tile: _flipped(won | ~lost & goes_on_well(tile), tile) for tile in in_reach}


def solve_small(game: RaceTo65) -> Arrays:
    """What `tables.solve_last_flip` gives."""
    *hits, live = tables.hits(game)
    starts, counts = [~hits[0]] * 2 * game.tiles, []
    decided = np.zeros((2, 2, len(live)), np.uint64)
    found = np.zeros((2, _TILE_BITS + 2 * tables.MAX_BITS, len(live)), np.uint64)
    for turns, mover in tables.turns_from_the_end():
        won, lost = hits[mover], hits[1 - mover]
        firsts = _first_flips(game, starts, won, lost, mover)
        one, two = _in_one_and_in_two(firsts)
        locks = range(2 * game.tiles)
        starts = [~lost & (won | (two | one & ~firsts[t] if t in firsts else one)) for t in locks]
        attacker_wins = (~np.array([one, two]) if mover else np.array([one, two])) & live
        new, decided[mover] = attacker_wins & ~decided[mover], attacker_wins
        counts.append(tables.size_of(attacker_wins[0]))
        if not new.any():
            break
        for bit in range(tables.MAX_BITS):
            if (turns + 1) // 2 >> bit & 1:
                found[mover, _TILE_BITS + 2 * bit :][:2] |= new
        only_one = one & ~two & (new[0] | new[1])
        for tile, works in firsts.items():
            number = tile // game.tiles * TILES + tile % game.tiles
            found[mover, [bit for bit in range(_TILE_BITS) if number >> bit & 1]] |= (
                only_one & works
            )
    weights = [1 << bit for bit in range(_TILE_BITS)]
    return tables.stored_as_rows(list(found), weights, counts, tables.size_of(live))


class SmallTrays(RaceSolution):
    imports = ()

    def phone_cost(self) -> Cost:
        return Cost(2.5 / 4 ** (11 - self.game.tiles), 70 / 4 ** (11 - self.game.tiles))

    def solve(self) -> Arrays:
        return solve_small(self.game)

    def for_odds(self) -> Solution[RaceState]:
        odds = super().for_odds()
        return odds if affords(odds.phone_cost()) else self

    def opening(self) -> Opening:
        return super().opening() if self.exact else Solution.opening(self)


def solver(game: RaceTo65, players: int) -> RaceSolution:
    return (RaceSolution if game.tiles == TILES else SmallTrays)(game, players)
