"""Left, Right, Center."""

from pubdice.core.descriptor import Descriptor
from pubdice.games.left_right_center.rules import LeftRightCenter, LrcState

__all__ = ["LeftRightCenter", "LrcState"]

DESCRIPTOR = Descriptor(LeftRightCenter, board="left-right-center")
