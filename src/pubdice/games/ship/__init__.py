"""Ship, Captain, Mate and Crew."""

from pubdice.core.descriptor import Descriptor
from pubdice.games.ship.rules import ShipCaptainMateCrew, ShipState

__all__ = ["ShipCaptainMateCrew", "ShipState"]

DESCRIPTOR = Descriptor(ShipCaptainMateCrew, board="ship")
