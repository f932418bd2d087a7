"""Where pickles made by release 1.0 look for a match and its steps."""

from pubdice.core.match import Match, Step

__all__ = ["Match", "Step"]
