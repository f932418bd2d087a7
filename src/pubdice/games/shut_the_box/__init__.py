"""Shut the Box."""

from pubdice.core.descriptor import Descriptor
from pubdice.games.shut_the_box.rules import BoxState, ShutTheBox

__all__ = ["BoxState", "ShutTheBox"]

DESCRIPTOR = Descriptor(ShutTheBox, board="shut-the-box")
