"""A contest's turns as tables, built by asking the game's rules and the bots' policies."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from math import lcm
from typing import Any, NamedTuple

import numpy as np

from pubdice.coach.bots import policy
from pubdice.game import AnyGame
from pubdice.lab.engine import Array
from pubdice.lab.kernels.contests import CONTESTS, NO_MERIT
from pubdice.move import Move, falls
from pubdice.solve.solving import reach

_MOST_CHOICES = 12_000_000
"""Situations times the choices in a turn, beyond which the tables take too long to build."""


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


class Situation(NamedTuple):
    """Scores that a turn may start from, and the entries of `plan_for` that they stand for."""

    turn: int
    scores: tuple[int, ...]
    standing: int | slice = slice(None)
    holders: int | slice = slice(None)


class _Turn:
    """Every position of the first seat's turn."""

    def __init__(self, game: AnyGame, openings: Sequence[Any]) -> None:
        self.game = game
        self.positions: dict[Any, int] = {}
        self.endings: dict[tuple[int, bool], int] = {}
        self.successors: list[int] = []
        self.spans: list[tuple[int, int]] = []
        self.plans: dict[bytes, int] = {}
        self.states: list[Any] = []
        self.span, self.ahead = cache(self._span), cache(self._ahead)
        self.openings = [self._number(state) for state in openings]
        self.any_move: list[int] = []
        self.choices: set[int] = set()
        for position, state in enumerate(self.states):  # The list grows as positions are found.
            moves = game.sensible(state, 0)
            self.any_move.append(self.span(position, moves))
            if len(moves) > 1:
                self.choices.add(position)

    def _number(self, state: Any) -> int:
        if state.turn != 0:
            ending = self.game.scores(state)[0], state.turn is None
            return ~self.endings.setdefault(ending, len(self.endings))
        if self.positions.setdefault(state, len(self.states)) == len(self.states):
            self.states.append(state)
        return self.positions[state]

    def _span(self, position: int, moves: tuple[Move, ...]) -> int:
        """Where these moves lead, repeated so that each move is as likely as the others."""
        ways = lcm(*(len(falls(move)) for move in moves))
        self.spans.append((len(self.successors), ways * len(moves)))
        for move in moves:
            after = (self.game.after(self.states[position], 0, fall) for fall in falls(move))
            self.successors += [*map(self._number, after)] * (ways // len(falls(move)))
        return len(self.spans) - 1

    def _ahead(self, span: int) -> frozenset[int]:
        """The choices that can come next after a span."""
        start, length = self.spans[span]
        following = {at for at in self.successors[start : start + length] if at >= 0}
        return frozenset().union(*map(self._first_choices, following))

    def _first_choices(self, position: int) -> frozenset[int]:
        if position in self.choices:
            return frozenset([position])
        return self.ahead(self.any_move[position])

    def plan(self, opening: int, choose: Callable[[Any], Sequence[Move]]) -> int:
        """Number a way to play. It is asked only about the positions that it can reach."""
        chosen: dict[int, int] = {}
        waiting = set(self._first_choices(opening))
        while waiting:
            for position in waiting:
                chosen[position] = self.span(position, tuple(choose(self.states[position])))
            waiting = set().union(*(self.ahead(chosen[at]) for at in waiting)).difference(chosen)
        packed = np.array(sorted(chosen.items()), np.int32).tobytes()
        return self.plans.setdefault(packed, len(self.plans))

    def plan_table(self) -> Array:
        table = np.tile(np.array(self.any_move, np.int32), (len(self.plans), 1))
        for row, packed in zip(table, self.plans, strict=True):
            positions, spans = np.frombuffer(packed, np.int32).reshape(-1, 2).T
            row[positions] = spans
        return table


def build_tables(game: AnyGame, bots: tuple[str, ...]) -> Tables:
    contest, players = CONTESTS[type(game)](game), len(bots)
    turn, rounds = _Turn(game, contest.openings), len(contest.openings)
    watchful = set(contest.watchful) & set(bots) if turn.choices else set()
    if "expert" in watchful and reach(game, players) != "exact":
        raise TooLargeError
    scores = {contest.merit(score): score for score, wins in turn.endings if not wins}
    if rounds == 1:
        standings = sorted({NO_MERIT, *scores})
        situations = _leads(bots, standings, scores)
    else:
        most = max(scores.values()) * rounds if watchful and players > 1 else 0
        if most * len(turn.choices) > _MOST_CHOICES or (most and players > 2):
            raise TooLargeError
        standings = list(range(-most, most + 1))
        situations = _margins(players, rounds, most)
    asked = [found for found in situations if bots[found.turn % players] in watchful]
    if len(asked) * len(turn.choices) > _MOST_CHOICES:
        raise TooLargeError

    def plan(bot: str, number: int, scores: tuple[int, ...]) -> int:
        choose, seat = policy(game, players, bot), number % players
        opening = turn.openings[number // players]
        return turn.plan(opening, lambda state: choose(contest.seated(state, number, scores), seat))

    holders = players if "expert" in watchful and rounds == 1 else 1
    plan_for = np.zeros((rounds * players, len(standings) if watchful else 1, holders), np.int32)
    for bot in dict.fromkeys(bots) if turn.choices else ():
        if bot not in watchful:
            plan_for[np.tile(bots, rounds) == bot] = plan(bot, 0, (0,) * players)
    for number, before, standing, held in asked:
        plan_for[number, standing, held] = plan(bots[number % players], number, before)
    endings = [(score, contest.merit(score), wins) for score, wins in turn.endings]
    return Tables(
        np.array(turn.openings),
        turn.plan_table() if turn.choices else np.array([turn.any_move], np.int32),
        np.array(turn.spans, np.int32),
        np.array(turn.successors, np.int32),
        np.array(endings),
        np.array(standings),
        plan_for,
    )


def _leads(
    bots: tuple[str, ...], standings: list[int], scores: dict[int, int]
) -> Iterator[Situation]:
    """With one turn each, a bot sees the best score so far, and the expert how many hold it."""
    players, worst = len(bots), scores[min(scores)]
    yield Situation(0, (0,) * players)
    for seat in range(1, players):
        for standing, merit in enumerate(standings):
            counts = bots[seat] == "expert"
            for held in range(1, seat + 1 if counts else 2) if merit in scores else ():
                before = (scores[merit],) * held + (worst,) * (seat - held)
                ahead = (0,) * (players - seat)
                yield Situation(seat, before + ahead, standing, held if counts else slice(None))


def _margins(players: int, rounds: int, most: int) -> Iterator[Situation]:
    """With several turns each, the expert sees how far the first of two seats is ahead."""
    for number in range(rounds * players):
        behind, ahead = (most // rounds * ((number + first) // 2) for first in (1, 0))
        for lead in range(-behind, ahead + 1):
            yield Situation(number, (max(0, -lead), max(0, lead))[:players], most + lead)
