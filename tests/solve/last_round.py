"""Shut the Box's last round, solved exactly for any table, to measure the estimate's errors."""

import numpy as np


def last_round(solution, earlier):
    """A function that gives each seat's exact value at any state of the round.

    `earlier` has the seats' scores from the rounds before it.
    """
    turn, costs, players = solution.turn, solution.endings, solution.players
    totals = np.append(np.unique(np.add.outer(earlier, costs)), 10**15)
    seats = np.eye(players + 1)
    # Before each seat's turn, by the best total and its holders: the later seats' values, and
    # last each holder's.
    shape = (len(totals), players + 1, players + 1)
    tables = {players: np.zeros(shape)}
    tables[players][:, 1:, -1] = 1 / np.arange(1, players + 1)

    def payoffs(seat, best, holders):
        made = totals.searchsorted(earlier[seat] + costs)[:, None]
        then = tables[seat + 1][
            np.minimum(made, best), np.where(made < best, 1, holders + (made == best))
        ]
        then[..., seat] = then[..., -1] * (made <= best)
        then[..., -1] *= made >= best
        then[solution.stored["instant wins"]] = seats[seat]
        return np.concatenate([then[..., seat, None], then], axis=2)

    for seat in range(players - 1, 0, -1):
        tables[seat] = np.zeros(shape)
        for held in range(1, seat + 1):
            ends = payoffs(seat, np.arange(len(totals)), held)
            starts = turn.at_start(len(totals), players + 2, lambda at, ends=ends: ends[:, at])
            tables[seat][:, held] = starts[:, 1:]

    def values(state):
        done = np.array(state.scores[: state.turn])
        leaders = np.flatnonzero(done == (lowest := min(done, default=totals[-1])))
        case = np.array([totals.searchsorted(lowest)]), np.array([len(leaders)])
        node = turn.node_at[solution.shape.position(state)]
        _, *found, held = turn.settle(payoffs(state.turn, *case))[0][node, 0]
        return np.array(found) + held * np.isin(range(players), leaders)

    return values
