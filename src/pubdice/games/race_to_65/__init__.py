"""Race to 65."""

from pubdice.core.descriptor import Descriptor
from pubdice.games.race_to_65.rules import RaceState, RaceTo65

__all__ = ["RaceState", "RaceTo65"]

DESCRIPTOR = Descriptor(RaceTo65, board="race-to-65")
