"""Pig."""

from pubdice.core.descriptor import Descriptor
from pubdice.games.pig.rules import Pig, PigState

__all__ = ["Pig", "PigState"]

DESCRIPTOR = Descriptor(Pig, board="pig")
