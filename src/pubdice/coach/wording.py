"""Values in words and in columns."""

from collections.abc import Sequence
from unicodedata import category, east_asian_width

from pubdice.core.catalogue import descriptor_of
from pubdice.core.game import AnyGame, changed_rules
from pubdice.core.move import Move
from pubdice.core.options import spelt
from pubdice.core.words import counted

SHARES = "Wins include shares: a win that two players share counts as half for each."
_UNITS = {"score": "points", "turns": "turns", "chips": "chips"}
_GERUNDS = {
    "bet": "betting",
    "call": "calling",
    "hold": "holding",
    "pass": "passing",
    "resign": "resigning",
    "roll": "rolling",
    "stand": "standing",
    "draw": "agreeing to a draw",
    "timeout": "running out of time",
}


def is_chance(measure: str) -> bool:
    return measure not in _UNITS


def percent(chance: float, decimals: int = 1) -> str:
    """A chance that is not certain is never rounded to look so."""
    step = 10.0**-decimals
    if 1e-12 < chance < step / 200:
        return f"<{step:.{decimals}f}%"
    if 1e-12 < 1 - chance < step / 200:
        return f">{100 - step:.{decimals}f}%"
    return f"{abs(chance):.{decimals}%}"


def amount(value: float, measure: str, decimals: int = 1) -> str:
    """A value with its unit: "55.1%", "11.16 points"."""
    if is_chance(measure):
        return percent(value, decimals)
    sign = "+" if measure == "chips" else ""
    return f"{value:{sign}z,.{decimals + 1}f} {_UNITS[measure]}"


def change(value: float, measure: str) -> str:
    """A signed difference, for a column whose unit is known."""
    return f"{value:+z.1%}" if is_chance(measure) else f"{value:+z,.2f}"


def size(difference: float, measure: str) -> str:
    """How large a difference is, with its unit."""
    return amount(abs(difference), measure).lstrip("+")


def verdict(value: float, turns: int | None) -> str:
    """A forced result, for the mover."""
    if turns is None:
        return "draws"
    when = f"in {counted(turns, 'turn')}" if turns else "at once"
    return f"{'wins' if value else 'loses'} {when}"


def gerund(game: AnyGame, move: Move) -> str:
    """A move as the subject of a sentence: "betting 5"."""
    if own := descriptor_of(type(game)).gerund(move):
        return own
    verb, *rest = str(move).split()
    return " ".join([_GERUNDS[verb], *rest]) if verb in _GERUNDS else f'choosing "{move}"'


def titled(game: AnyGame) -> str:
    """A game's name, with the options that are not at their defaults."""
    changes = ", ".join(f"{name}={spelt(value)}" for name, value in changed_rules(game).items())
    return f"{game.name} ({changes})" if changes else game.name


def seat_label(seat: str, bot: str | None) -> str:
    return f"{seat} ({bot})" if bot else seat


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}."


def columns(rows: Sequence[Sequence[str]]) -> list[str]:
    """Lines with the first column set left, and the others right."""
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    lines = []
    for first, *rest in rows:
        cells = (cell.rjust(width) for cell, width in zip(rest, widths[1:], strict=True))
        lines.append("  ".join([first + " " * (widths[0] - _width(first)), *cells]).rstrip())
    return lines


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    """A table's lines, without any column that is empty below its heading."""
    filled = (column for column in zip(*rows, strict=True) if any(column[1:]))
    return columns(list(zip(*filled, strict=True)))


def _width(text: str) -> int:
    shown = (letter for letter in text if category(letter) not in ("Mn", "Cf"))
    return sum(1 + (east_asian_width(letter) in "WF") for letter in shown)
