"""Simulates Shut the Box with the kernel for contests."""

from pubdice.games.shut_the_box.rules import BoxState, ShutTheBox
from pubdice.lab.simulate.contest_engine import ContestEngine
from pubdice.lab.simulate.contest_tables import Seating


def engine(game: ShutTheBox, bots: tuple[str, ...], cap: int) -> ContestEngine:
    return ContestEngine(game, bots, cap, Seating([game.start(2)] * game.turns, _seated))


def _seated(state: BoxState, turn: int, scores: tuple[int, ...]) -> BoxState:
    return BoxState(turn % len(scores), scores, state.open, state.throw, turn)
