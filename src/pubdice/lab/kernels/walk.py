"""One kernel for every contest: it walks each turn through the tables, a move at a time."""

from typing import Any

import numpy as np

from pubdice.core.game import AnyGame
from pubdice.lab.engine import UNFINISHED, Array, Engine, Exact, Games
from pubdice.lab.kernels.contests import CONTESTS, NO_MERIT, Ties
from pubdice.lab.kernels.dice import below, dice_for
from pubdice.lab.kernels.tables import Tables, build_tables
from pubdice.lab.kernels.walk_exact import exact_values
from pubdice.solve.compiling import compiled


class WalkEngine(Engine):
    def __init__(self, game: AnyGame, bots: tuple[str, ...], cap: int) -> None:
        self.players, self._cap = len(bots), cap
        self._ties = CONTESTS[type(game)](game).ties
        self._tables = build_tables(game, bots)

    def play(self, key: int, first: int, games: int) -> Games:
        ended = Games.blank(games, self.players)
        _play(key, first, ended, self._tables, int(self._ties), self._cap)
        return ended

    def exact(self) -> Exact:
        one_turn_each = len(self._tables.openings) == 1
        return exact_values(self._tables, self._ties) if one_turn_each else Exact()


@compiled()
def _play(key: int, first: int, ended: Games, tables: Tables, ties: int, cap: int) -> None:
    openings, plans, spans, successors, endings, standings, plan_for = tables
    lengths, scores, winners = ended
    games, players = scores.shape
    merits = np.empty(players, np.int64)
    for game in range(games):
        dice, moves, settled = dice_for(key, first + game), 0, False
        while not settled and moves <= cap:
            for seat in range(players):
                scores[game, seat] = merits[seat] = 0
            best, holders, seat, round_, at_once = NO_MERIT, 0, 0, 0, 0
            for turn in range(len(plan_for)):
                standing = 0
                if plan_for.shape[1] > 1:
                    mark = best if len(openings) == 1 else merits[0] - merits[1]
                    standing = int(np.searchsorted(standings, mark))
                plan = plan_for[turn, standing, min(holders, plan_for.shape[2] - 1)]
                position = openings[round_]
                while position >= 0:
                    span = plans[plan, position]
                    dice, way = below(dice, spans[span, 1])
                    position, moves = successors[spans[span, 0] + way], moves + 1
                scores[game, seat] += endings[~position, 0]
                at_once = endings[~position, 2]
                # Only costs count against a seat that can win at once, so 1 beats them all.
                merits[seat] = 1 if at_once else merits[seat] + endings[~position, 1]
                if at_once or round_ == len(openings) - 1:
                    holders = 1 if merits[seat] > best else holders + (merits[seat] == best)
                    best = max(best, merits[seat])
                if at_once:
                    break
                seat, round_ = (seat + 1, round_) if seat + 1 < players else (0, round_ + 1)
            settled = holders == 1 or ties != Ties.REPLAY
        while ties == Ties.ROLL_OFF and holders > 1 and best != NO_MERIT:
            moves += holders
            dice, best, holders = _rolled_off(dice, merits, best)
        lengths[game] = moves if moves <= cap else UNFINISHED
        for seat in range(players):
            winners[game, seat] = (merits[seat] == best) & (best != NO_MERIT) & (moves <= cap)


@compiled()
def _rolled_off(dice: Any, merits: Array, best: int) -> tuple[Any, int, int]:
    """Each leader adds a die to its merit. Gives the new best, and how many hold it."""
    highest, holders = best, 0
    for seat in range(len(merits)):
        if merits[seat] == best:
            dice, face = below(dice, 6)
            merits[seat] += face + 1
            holders = 1 if merits[seat] > highest else holders + (merits[seat] == highest)
            highest = max(highest, merits[seat])
    return dice, highest, holders
