"""Chicago."""

from pubdice.core.descriptor import Descriptor
from pubdice.games.chicago.rules import Chicago, ChicagoState

__all__ = ["Chicago", "ChicagoState"]

DESCRIPTOR = Descriptor(Chicago, board="chicago")
