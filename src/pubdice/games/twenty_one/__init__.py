"""Twenty-One."""

from pubdice.core.descriptor import Descriptor
from pubdice.games.twenty_one.rules import TwentyOne, TwentyOneState

__all__ = ["TwentyOne", "TwentyOneState"]

DESCRIPTOR = Descriptor(TwentyOne, board="twenty-one")
