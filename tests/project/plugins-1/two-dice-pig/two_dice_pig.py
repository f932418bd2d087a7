"""Two-dice Pig. Install this folder beside pubdice, and it is the ninth game."""

from dataclasses import dataclass
from typing import NamedTuple

from pubdice.kit import Game, Move, changed, option, roll

ROLL = roll(2)
HOLD = Move("hold")


class State(NamedTuple):
    turn: int | None
    scores: tuple[int, ...]
    at_stake: int = 0


@dataclass(frozen=True)
class TwoDicePig(Game[State]):
    id = "two-dice-pig"
    name = "Two-Dice Pig"
    summary = "Pig with two dice. One 1 loses the turn's points; two lose your whole score."
    how_to_play = (
        "Throw two dice as often as you dare, adding up their totals, then hold to score them.",
        "A 1 ends your turn with nothing. Two 1s also wipe out your score.",
        "The first to hold with the goal or more wins.",
    )

    goal: int = option(30, range(10, 201), "Points needed to win")

    def start(self, players: int) -> State:
        return State(0, (0,) * players)

    def moves(self, state: State, seat: int) -> tuple[Move, ...]:
        if seat != state.turn:
            return ()
        # With the goal in hand there is nothing to throw for, which keeps the game finite.
        if state.scores[seat] + state.at_stake >= self.goal:
            return (HOLD,)
        return (ROLL, HOLD) if state.at_stake else (ROLL,)

    def after(self, state: State, seat: int, move: Move) -> State:
        score = state.scores[seat]
        if move == HOLD:
            score += state.at_stake
        elif move.faces == (1, 1):
            score = 0
        elif 1 not in move.faces:
            return state._replace(at_stake=state.at_stake + sum(move.faces))
        turn = None if score >= self.goal else (seat + 1) % len(state.scores)
        return State(turn, changed(state.scores, seat, score))

    def scores(self, state: State) -> tuple[int, ...]:
        return state.scores

    def every_move(self) -> tuple[Move, ...]:
        return ROLL, HOLD
