"""Simplified Craps."""

from pubdice.core.descriptor import Descriptor
from pubdice.games.craps.rules import Craps, CrapsState

__all__ = ["Craps", "CrapsState"]

DESCRIPTOR = Descriptor(Craps, board="craps")
