"""Where pickles made by release 1.0 look for `Move`."""

from pubdice.core.move import Move

__all__ = ["Move"]
