"""Small games and stock positions for testing the solvers."""

from dataclasses import dataclass
from typing import NamedTuple

from pubdice.coach.bots import bot
from pubdice.core.game import Game, changed, holders
from pubdice.core.match import Match
from pubdice.core.move import Move, roll
from pubdice.core.options import option

ROLL, WAIT = roll(1), Move("wait")


def played(game, players, seed, name="random", limit=400):
    match = Match(game, players, seed=seed)
    for seat in range(players):
        match.seat_bot(seat, bot(name))
    match.play_bots(limit)
    return match


def states(game, players, games):
    """The states of some games of random play, finished ones included."""
    found = {game.start(players): None}
    for seed in range(games):
        found |= dict.fromkeys(step.after for step in played(game, players, seed).history)
    return list(found)


class SmallState(NamedTuple):
    turn: int | None
    scores: tuple[int, ...]
    left: int = 0


@dataclass(frozen=True)
class FirstSix(Game[SmallState]):
    """The first to throw a 6 wins, so the game is one long cycle. Waiting is not sensible."""

    id, name = "first-six", "First Six"
    usage = ("roll", "wait")

    def start(self, players):
        return SmallState(0, (0,) * players)

    def moves(self, state, seat):
        return (ROLL, WAIT) if seat == state.turn else ()

    def sensible(self, state, seat):
        return self.moves(state, seat)[:1]

    def after(self, state, seat, move):
        if move.faces == (6,):
            return SmallState(None, changed(state.scores, seat, 1))
        return SmallState((seat + 1) % len(state.scores), state.scores, state.left + (move == WAIT))

    def scores(self, state):
        return state.scores

    def every_move(self):
        return (ROLL,)


@dataclass(frozen=True)
class Nim(Game[SmallState]):
    """Take one or two, and the last one wins. With `waiting`, nobody need ever take any."""

    id, name = "nim", "Nim"
    has_dice = False
    heap: int = option(7, range(1, 10**7), "Sticks")
    waiting: bool = option(False, (True, False), "Whether a player may pass")

    def start(self, players):
        return SmallState(0, (0,) * players, self.heap)

    def moves(self, state, seat):
        open_moves = (move for move in self.every_move() if sum(move.numbers) <= state.left)
        return tuple(open_moves) if seat == state.turn else ()

    def after(self, state, seat, move):
        if left := state.left - sum(move.numbers):
            return SmallState((seat + 1) % len(state.scores), state.scores, left)
        return SmallState(None, changed(state.scores, seat, 1))

    def scores(self, state):
        return state.scores

    def every_move(self):
        return (*[WAIT] * self.waiting, Move("take", (1,)), Move("take", (2,)))


@dataclass(frozen=True)
class LowestDie(Game[SmallState]):
    """Each throws a die, and may throw it again once. The lowest wins."""

    id, name = "lowest-die", "Lowest Die"

    def start(self, players):
        return SmallState(0, (0,) * players)

    def moves(self, state, seat):
        return (ROLL, WAIT)[: 1 + state.left] if seat == state.turn else ()

    def after(self, state, seat, move):
        scores = changed(state.scores, seat, move.faces[0]) if move.faces else state.scores
        if not state.left:
            return SmallState(seat, scores, 1)
        return SmallState(seat + 1 if seat + 1 < len(scores) else None, scores)

    def scores(self, state):
        return state.scores

    def winners(self, state):
        return holders(state.scores, min(state.scores))

    def every_move(self):
        return ROLL, WAIT
