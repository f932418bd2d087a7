"""Simulates Ship, Captain, Mate and Crew with the kernel for contests."""

from pubdice.games.ship.rules import ShipCaptainMateCrew, ShipState
from pubdice.lab.simulate.contest_engine import ContestEngine
from pubdice.lab.simulate.contest_tables import Seating


def engine(game: ShipCaptainMateCrew, bots: tuple[str, ...], cap: int) -> ContestEngine:
    return ContestEngine(game, bots, cap, Seating([game.start(2)], _seated, regular_watches=True))


def _seated(state: ShipState, turn: int, scores: tuple[int, ...]) -> ShipState:
    return state._replace(turn=turn, scores=scores)
