"""A contest's turns as tables, built by asking the game's rules, the bots and the solution."""

from collections.abc import Iterator
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from pubdice.coach.bots import policy
from pubdice.core.game import AnyGame
from pubdice.lab.engine import Array
from pubdice.lab.kernels.contests import CONTESTS, NO_MERIT, Contest
from pubdice.lab.kernels.turn import Turn
from pubdice.solve.in_turns import InTurns
from pubdice.solve.solving import solved

_MOST_ENTRIES = 80_000_000
"""Situations times a turn's positions, beyond which the plans take too much time and memory.
However short a turn is, planning it costs as much as 500 positions do.
"""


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


def build_tables(game: AnyGame, bots: tuple[str, ...]) -> Tables:
    contest = CONTESTS[type(game)](game)
    turn = Turn(game, contest.openings)
    standings, plan_for = _plan_for(game, bots, contest, turn)
    return Tables(
        np.array(turn.openings),
        turn.plans(),
        np.array(turn.spans, np.int32),
        np.array(turn.successors, np.int32),
        np.array([(score, contest.merit(score), at_once) for score, at_once in turn.endings]),
        np.array(standings),
        plan_for,
    )


def _plan_for(
    game: AnyGame, bots: tuple[str, ...], contest: Contest, turn: Turn
) -> tuple[list[int], Array]:
    players, rounds = len(bots), len(contest.openings)
    solution = _exact_solution(game, players) if "expert" in bots and turn.choices else None
    # Without an exact solution, the expert sees no more than the regular.
    watchful = {"regular", "expert"} if contest.regular_watches and turn.choices else set()
    watchful = (watchful | {"expert"} if solution else watchful) & set(bots)
    scores = {contest.merit(score): score for score, at_once in turn.endings if not at_once}
    if rounds == 1:
        standings = sorted({NO_MERIT, *scores})
        counting = [bool(solution) and bot == "expert" for bot in bots]
        situations = partial(_leads, counting, standings, scores)
    else:
        most = max(scores.values()) if solution and players > 1 else 0
        standings = list(range(-most * rounds, most * rounds + 1))
        situations = partial(_margins, players, rounds, most)
    watched = sum(bots[found.turn % players] in watchful for found in situations())
    if watched * max(len(turn.states), 500) > _MOST_ENTRIES:
        raise TooLargeError

    def asked(bot: str, number: int, before: tuple[int, ...]) -> int:
        choose, seat = policy(game, players, bot), number % players
        return turn.asked(lambda state: choose(contest.seated(state, number, before), seat))

    holders = players if solution and rounds == 1 else 1
    plan_for = np.zeros((rounds * players, len(standings) if watchful else 1, holders), np.int32)
    for bot in dict.fromkeys(bots):
        if bot not in watchful:
            plan_for[np.tile(bots, rounds) == bot] = asked(bot, 0, (0,) * players)
            continue
        own = [found for found in situations() if bots[found.turn % players] == bot]
        if solution and bot == "expert":
            plans = turn.solved(solution, [contest.seated(turn.states[0], *s[:2]) for s in own])
        else:
            plans = (asked(bot, *found[:2]) for found in own)
        for found, plan in zip(own, plans, strict=True):
            plan_for[found.turn, found.standing, found.holders] = plan
    return standings, plan_for


def _exact_solution(game: AnyGame, players: int) -> InTurns[Any] | None:
    solution = solved(game, players)
    return solution if isinstance(solution, InTurns) and solution.exact else None


def _leads(
    counting: list[bool], standings: list[int], scores: dict[int, int]
) -> Iterator[_Situation]:
    """With one turn each, a bot sees the best score so far, and may count how many hold it."""
    worst, players = scores[min(scores)], len(counting)
    yield _Situation(0, (0,) * players)
    for seat in range(1, players):
        for standing, merit in enumerate(standings):
            for held in range(1, seat + 1 if counting[seat] else 2) if merit in scores else ():
                before = (
                    (scores[merit],) * held + (worst,) * (seat - held) + (0,) * (players - seat)
                )
                yield _Situation(seat, before, standing, held if counting[seat] else slice(None))


def _margins(players: int, rounds: int, most: int) -> Iterator[_Situation]:
    """With several turns each, the expert sees how far the first of two seats is ahead."""
    for number in range(rounds * players):
        for lead in range(-most * ((number + 1) // 2), most * (number // 2) + 1):
            scores = (max(0, -lead), max(0, lead))[:players]
            yield _Situation(number, scores, most * rounds + lead)
