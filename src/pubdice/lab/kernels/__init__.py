"""What the lab knows of each game: above all, the dice games' compiled engines."""

from collections.abc import Callable
from typing import Any

from pubdice.core.game import AnyGame
from pubdice.games.craps.rules import Craps
from pubdice.games.left_right_center.rules import LeftRightCenter
from pubdice.games.pig.rules import Pig
from pubdice.games.race_to_65.rules import RaceTo65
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


def usual_cap(game: AnyGame) -> int:
    """Dice end a game sooner or later. Without them, bots can block each other for ever."""
    if isinstance(game, RaceTo65) and isinstance(game.turn_limit, int):
        return 2 * game.turn_limit
    return 250_000 if game.has_dice else 500


def length_of(game: AnyGame) -> Length:
    """How every engine counts this game's length."""
    return TURNS if type(game) is Pig else Length()
