"""Simulates Chicago with the kernel for contests."""

from pubdice.games.chicago.rules import AIMS, Chicago
from pubdice.lab.simulate.contest_engine import ContestEngine
from pubdice.lab.simulate.contest_tables import Seating


def engine(game: Chicago, bots: tuple[str, ...], cap: int) -> ContestEngine:
    return ContestEngine(game, bots, cap, Seating([game.start(2)._replace(aim=a) for a in AIMS]))
