"""What a built-in game has besides its rules. A game with only its rules works everywhere too."""

from dataclasses import dataclass

from pubdice.core.game import AnyGame


@dataclass(frozen=True)
class Descriptor:
    """A game and its extras. Each extra is named by a text, so that it loads on first use."""

    game: type[AnyGame]
    board: str = "plain"
    """The module in page/boards/ that draws it."""
