"""Hog. Install this folder beside pubdice, and it is the ninth game."""

from dataclasses import dataclass
from typing import NamedTuple

from pubdice.kit import Game, Move, changed, option, roll


class State(NamedTuple):
    turn: int | None
    scores: tuple[int, ...]


@dataclass(frozen=True)
class Hog(Game[State]):
    id = "hog"
    name = "Hog"
    summary = "Throw as many dice as you dare, once. Any 1 scores nothing."
    how_to_play = (
        "On your turn, choose how many dice to throw, and throw them all at once.",
        "Score their total, or nothing if any of them shows a 1.",
        "The first to reach the goal wins.",
    )

    goal: int = option(100, range(10, 201), "Points needed to win")
    most_dice: int = option(10, range(2, 11), "The most dice that may be thrown")

    def start(self, players: int) -> State:
        return State(0, (0,) * players)

    def moves(self, state: State, seat: int) -> tuple[Move, ...]:
        return self.every_move() if seat == state.turn else ()

    def after(self, state: State, seat: int, move: Move) -> State:
        score = state.scores[seat] + (0 if 1 in move.faces else sum(move.faces))
        turn = None if score >= self.goal else (seat + 1) % len(state.scores)
        return State(turn, changed(state.scores, seat, score))

    def ends_turn(self, state: State, move: Move, after: State) -> bool:
        return True  # Also for a lone player, who then goes again.

    def scores(self, state: State) -> tuple[int, ...]:
        return state.scores

    def every_move(self) -> tuple[Move, ...]:
        return tuple(roll(dice) for dice in range(1, self.most_dice + 1))
