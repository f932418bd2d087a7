"""Left, Right, Center."""

from pubdice.core.descriptor import Descriptor, Extra, Length, Understood
from pubdice.games.left_right_center.rules import LeftRightCenter, LrcState

__all__ = ["LeftRightCenter", "Length", "LrcState"]

_UNDERSTOOD: Understood = {"chips": range(1, 21)}
DESCRIPTOR = Descriptor(
    LeftRightCenter,
    board="left-right-center",
    solvers=(Extra(f"{__name__}.solver:solver", _UNDERSTOOD),),
    engines=(Extra(f"{__name__}.engine:LrcEngine", _UNDERSTOOD),),
    figures={"expected_throws": "Expected throws"},
    position=Extra(f"{__name__}.position:read", _UNDERSTOOD),
)
