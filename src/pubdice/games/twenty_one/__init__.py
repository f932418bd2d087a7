"""Twenty-One."""

from pubdice.core.descriptor import Descriptor, Extra, Length, Understood
from pubdice.games.twenty_one.rules import TwentyOne, TwentyOneState

__all__ = ["Length", "TwentyOne", "TwentyOneState"]

_UNDERSTOOD: Understood = {"target": range(7, 101)}
DESCRIPTOR = Descriptor(
    TwentyOne,
    board="twenty-one",
    solvers=(Extra(f"{__name__}.solver:solver", _UNDERSTOOD),),
    engines=(Extra(f"{__name__}.engine:engine", _UNDERSTOOD),),
    strategy_map=Extra(f"{__name__}.plot:MAP", _UNDERSTOOD),
    position=Extra(f"{__name__}.position:read", _UNDERSTOOD),
)
