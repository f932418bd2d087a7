"""Compiled engines for the dice games and their built-in bots."""

from collections.abc import Callable
from typing import Any

from pubdice.game import AnyGame
from pubdice.games.craps import Craps
from pubdice.games.left_right_center import LeftRightCenter
from pubdice.games.pig import Pig
from pubdice.lab.engine import Engine
from pubdice.lab.kernels.contests import CONTESTS
from pubdice.lab.kernels.craps import CrapsEngine
from pubdice.lab.kernels.left_right_center import LrcEngine
from pubdice.lab.kernels.pig import TURNS, PigEngine
from pubdice.lab.kernels.tables import TooLargeError
from pubdice.lab.kernels.walk import WalkEngine
from pubdice.lab.plain import Length

_ENGINES: dict[type[AnyGame], Callable[[Any, tuple[str, ...], int], Engine]] = {
    **dict.fromkeys(CONTESTS, WalkEngine),
    Craps: CrapsEngine,
    LeftRightCenter: LrcEngine,
    Pig: PigEngine,
}


def compiled_engine(game: AnyGame, bots: tuple[str, ...], cap: int) -> Engine | None:
    """An engine for these bots, unless the game has none or its tables would be too large."""
    # By exact type, because a plug-in's subclass has rules of its own.
    engine = _ENGINES.get(type(game))
    try:
        return engine(game, bots, cap) if engine else None
    except TooLargeError:
        return None


def length_of(game: AnyGame) -> Length:
    """How every engine counts this game's length."""
    return TURNS if type(game) is Pig else Length()
