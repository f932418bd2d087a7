"""A contest's turns as tables, built by asking the game's rules, the bots and the solution."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from math import lcm
from typing import Any, NamedTuple

import numpy as np

from pubdice.coach.bots import policy
from pubdice.game import AnyGame
from pubdice.lab.engine import Array
from pubdice.lab.kernels.contests import CONTESTS, NO_MERIT, Contest
from pubdice.move import Move, falls
from pubdice.solve.in_turns import InTurns
from pubdice.solve.progress import tracked
from pubdice.solve.solution import preferred
from pubdice.solve.solving import solved

_MOST_ENTRIES = 50_000_000
"""Situations times a turn's positions, beyond which the plans take too much time and memory."""


class TooLargeError(Exception):
    """The plain engine must play instead."""


class Tables(NamedTuple):
    """A turn's positions are numbered from 0 up, and its endings from -1 down."""

    openings: Array
    """Where each round's turns start."""
    plans: Array
    """`plans[plan, position]` is the span that is played there."""
    spans: Array
    """Each span's start and length in `successors`, whose entries are equally likely."""
    successors: Array
    endings: Array
    """Each ending's score, merit, and whether it wins the game at once."""
    standings: Array
    """In rising order, the merits to beat, or with several rounds the first seat's leads."""
    plan_for: Array
    """By turn, standing and how many hold it. An axis that matters to no bot has length 1."""


class _Situation(NamedTuple):
    """Scores that a turn may start from, and the entries of `plan_for` that they stand for."""

    turn: int
    scores: tuple[int, ...]
    standing: int | slice = slice(None)
    holders: int | slice = slice(None)


class _Turn:
    """Every position of the first seat's turn, and where any choice of moves leads."""

    def __init__(self, game: AnyGame, openings: Sequence[Any]) -> None:
        self.game = game
        self.states: list[Any] = []
        self.endings: dict[tuple[int, bool], int] = {}
        self.successors: list[int] = []
        self.spans: list[tuple[int, int]] = []
        self.span, self._number = cache(self._new_span), cache(self._new_number)
        self.openings = [self._number(state) for state in openings]
        # The list of states grows as they are read.
        moves = ((at, game.sensible(state, 0)) for at, state in enumerate(self.states))
        spans, options = zip(
            *((self.span(at, open_), len(open_)) for at, open_ in moves), strict=True
        )
        self.any_move = np.array(spans, np.int32)
        self.choices: list[int] = np.flatnonzero(np.array(options) > 1).tolist()

    def _new_number(self, state: Any) -> int:
        if state.turn != 0:
            ending = self.game.scores(state)[0], state.turn is None
            return ~self.endings.setdefault(ending, len(self.endings))
        self.states.append(state)
        return len(self.states) - 1

    def _new_span(self, position: int, moves: tuple[Move, ...]) -> int:
        """Successors are repeated, so that each move is as likely as the others."""
        ways = lcm(*(len(falls(move)) for move in moves))
        self.spans.append((len(self.successors), ways * len(moves)))
        for move in moves:
            after = (self.game.after(self.states[position], 0, fall) for fall in falls(move))
            self.successors += [*map(self._number, after)] * (ways // len(falls(move)))
        return len(self.spans) - 1


class _Planner:
    """Numbers the ways in which the bots play a turn."""

    def __init__(self, game: AnyGame, contest: Contest, players: int) -> None:
        self.game, self.seated, self.players = game, contest.seated, players
        self.turn = _Turn(game, contest.openings)
        self._plans: dict[bytes, int] = {}
        self._solution: InTurns[Any] | None = None

    def follow(self, solution: InTurns[Any]) -> None:
        """Read the expert's turns from the solution, which is quicker than asking move by move."""
        turn, self._solution = self.turn, solution
        self._spots = [solution.shape.spot(turn.states[at]) for at in turn.choices]
        options = [
            [turn.span(at, (move,)) for move in preferred(self.game, turn.states[at], 0)]
            for at in turn.choices
        ]
        self._spans, self._firsts = np.concatenate(options), np.cumsum([0, *map(len, options[:-1])])

    def plan(self, bot: str, number: int, scores: tuple[int, ...]) -> int:
        turn, row = self.turn, self.turn.any_move.copy()
        if bot == "expert" and self._solution:
            picks = self._solution.plan(self.seated(turn.states[0], number, scores))
            row[turn.choices] = self._spans[self._firsts + picks[self._spots]]
        elif turn.choices:
            choose, seat = policy(self.game, self.players, bot), number % self.players
            row[turn.choices] = [
                turn.span(at, tuple(choose(self.seated(turn.states[at], number, scores), seat)))
                for at in turn.choices
            ]
        return self._plans.setdefault(row.tobytes(), len(self._plans))

    def plans(self) -> Array:
        rows = np.frombuffer(bytearray().join(self._plans), np.int32)
        return rows.reshape(len(self._plans), -1)


def build_tables(game: AnyGame, bots: tuple[str, ...]) -> Tables:
    contest, players = CONTESTS[type(game)](game), len(bots)
    planner, rounds = _Planner(game, contest, players), len(contest.openings)
    turn = planner.turn
    # Where the solution is not exact, the expert sees no more than the regular.
    watchful = {"regular", "expert"} if contest.regular_watches and turn.choices else set()
    solution = solved(game, players) if "expert" in bots and turn.choices else None
    counting = isinstance(solution, InTurns) and solution.exact
    if isinstance(solution, InTurns) and counting:
        planner.follow(solution)
        watchful.add("expert")
    watchful &= set(bots)

    scores = {contest.merit(score): score for score, at_once in turn.endings if not at_once}
    if rounds == 1:
        standings = sorted({NO_MERIT, *scores})
        situations = _leads(players, standings, scores, lambda s: counting and bots[s] == "expert")
    else:
        most = max(scores.values()) if watchful and players > 1 else 0
        standings = list(range(-most * rounds, most * rounds + 1))
        situations = _margins(players, rounds, most)
    asked = [found for found in situations if bots[found.turn % players] in watchful]
    if len(asked) * len(turn.states) > _MOST_ENTRIES:
        raise TooLargeError

    holders = players if counting and rounds == 1 else 1
    plan_for = np.zeros((rounds * players, len(standings) if watchful else 1, holders), np.int32)
    for bot in dict.fromkeys(bots):
        if bot not in watchful:
            plan_for[np.tile(bots, rounds) == bot] = planner.plan(bot, 0, (0,) * players)
    for number, before, standing, held in tracked(asked, "Building tables"):
        plan_for[number, standing, held] = planner.plan(bots[number % players], number, before)
    return Tables(
        np.array(turn.openings),
        planner.plans(),
        np.array(turn.spans, np.int32),
        np.array(turn.successors, np.int32),
        np.array([(score, contest.merit(score), at_once) for score, at_once in turn.endings]),
        np.array(standings),
        plan_for,
    )


def _leads(
    players: int, standings: list[int], scores: dict[int, int], counts: Callable[[int], bool]
) -> Iterator[_Situation]:
    """With one turn each, a bot sees the best score so far, and may count how many hold it."""
    worst = scores[min(scores)]
    yield _Situation(0, (0,) * players)
    for seat in range(1, players):
        for standing, merit in enumerate(standings):
            for held in range(1, seat + 1 if counts(seat) else 2) if merit in scores else ():
                before = (scores[merit],) * held + (worst,) * (seat - held)
                ahead = (0,) * (players - seat)
                yield _Situation(
                    seat, before + ahead, standing, held if counts(seat) else slice(None)
                )


def _margins(players: int, rounds: int, most: int) -> Iterator[_Situation]:
    """With several turns each, the expert sees how far the first of two seats is ahead."""
    for number in range(rounds * players):
        for lead in range(-most * ((number + 1) // 2), most * (number // 2) + 1):
            scores = (max(0, -lead), max(0, lead))[:players]
            yield _Situation(number, scores, most * rounds + lead)
