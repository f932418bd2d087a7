"""Pig for any bots and table, drawing each whole turn from its exact spread of points.

A batch of games takes its turns side by side, so that no game waits for its own look-ups.
"""

from typing import Any, NamedTuple

import numpy as np

from pubdice.lab.engine import UNFINISHED, Array, Games
from pubdice.lab.kernels.dice import FILL, fill, generators_for
from pubdice.solve.compiling import compiled

u16, u32, u64 = np.uint16, np.uint32, np.uint64
_BATCH = 2048


class Turns(NamedTuple):
    """Alias tables. A turn's top `32 - shift` random bits choose a column of its row."""

    styles: Array
    """For each seat, its bot's place in `rows`."""
    rows: Array
    """`rows[style, own score, highest other score]` is the row for that turn."""
    cuts: Array
    gains: Array
    """Two for each column: what the turn gains below the column's cut, and from the cut up."""
    shift: int


@compiled()
def _gain(turns: Turns, row: Any, bits: Any) -> Any:
    column = (u64(row) << u64(32) | u64(bits)) >> u64(turns.shift)
    return turns.gains[u64(2) * column + u64(bits >= turns.cuts[column])]


@compiled()
def _throw(generators: Array, words: Array, games: int) -> None:
    for start in range(0, (games + 1) // 2, FILL):
        fill(generators, words[start:])


@compiled()
def second_wins(key: int, first: int, games: int, turns: Turns, cap: int) -> int:
    """How many of a block's games the second of two seats wins, or -1 if one reaches the cap."""
    generators, words = generators_for(key, first), np.empty(_BATCH // 2, u64)
    dice, goal, wins = words.view(u32), u64(turns.rows.shape[1]), 0
    movers, others = np.empty(_BATCH, u16), np.empty(_BATCH, u16)
    for start in range(0, games, _BATCH):
        running, turn = min(_BATCH, games - start), 0
        movers[:], others[:] = 0, 0
        while running:
            if turn == cap:
                return -1
            _throw(generators, words, running)
            rows, kept = turns.rows[turns.styles[turn % 2]].ravel(), u64(0)
            for at in range(running):
                score, other = u64(movers[at]), u64(others[at])
                score += u64(_gain(turns, rows[score * goal + other], dice[at]))
                # A game that is won is written over by the next, which takes no branch.
                movers[kept], others[kept] = other, score
                kept += u64(score < goal)
            wins += turn % 2 * (running - np.int64(kept))
            running, turn = np.int64(kept), turn + 1
    return wins


@compiled()
def play(key: int, first: int, ended: Games, turns: Turns, cap: int) -> None:
    """The same games with the same dice, keeping every score."""
    generators, words = generators_for(key, first), np.empty(_BATCH // 2, u64)
    dice, goal, (games, players) = words.view(u32), turns.rows.shape[1], ended.scores.shape
    scores, ended.lengths[:] = ended.scores, UNFINISHED
    for start in range(0, games, _BATCH):
        running, turn = np.arange(start, min(games, start + _BATCH)), 0
        while len(running) and turn < cap:
            _throw(generators, words, len(running))
            seat, kept = turn % players, 0
            rows, turn = turns.rows[turns.styles[seat]], turn + 1
            for at, game in enumerate(running):
                rival = 0
                for other in range(players):
                    rival = max(rival, scores[game, other] * (other != seat))
                scores[game, seat] += _gain(turns, rows[scores[game, seat], rival], dice[at])
                if scores[game, seat] >= goal:
                    ended.lengths[game], ended.winners[game, seat] = turn, True
                else:
                    running[kept], kept = game, kept + 1
            running = running[:kept]
