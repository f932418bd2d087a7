"""A game's options. One declaration gives the flag, the form field, the check and the help."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from numbers import Integral
from typing import TypeVar

from pubdice.core.errors import SetupError
from pubdice.core.words import listed, quoted, squashed, suggestion

Value = int | str | bool
_V = TypeVar("_V", bound=Value)
_YES_NO = {
    **dict.fromkeys(("true", "yes", "y", "on", "1"), True),
    **dict.fromkeys(("false", "no", "n", "off", "0"), False),
}
_NUMBER = re.compile(r"\d{1,9}|\d{1,3}(,\d{3}){1,2}")


@dataclass(frozen=True)
class Option:
    default: Value
    help: str
    words: tuple[str | bool, ...]
    numbers: range
    printed: Collection[Value] | None

    def read(self, name: str, given: object) -> Value:
        """The value that was meant, whether it came as a value or as somebody typed it."""
        text = str(given).strip()
        if isinstance(self.default, bool):
            if text.casefold() in _YES_NO:
                return _YES_NO[text.casefold()]
        elif isinstance(given, str | Integral) and not isinstance(given, bool):
            if _NUMBER.fullmatch(text) and (number := int(text.replace(",", ""))) in self.numbers:
                return number
            for word in self.words:
                if squashed(text[:100]) == squashed(str(word)):
                    return word
        close = suggestion(text, map(spelt, self.words))
        raise SetupError(f"{name} must be {self.choices}, not {quoted(text)}{close and '.'}{close}")

    @property
    def choices(self) -> str:
        """The allowed values, in words."""
        numbers = [f"{self.numbers[0]:,} to {self.numbers[-1]:,}"] if self.numbers else []
        return listed([*map(spelt, self.words), *numbers], "or")

    def is_house_rule(self, value: Value) -> bool:
        return self.printed is not None and value not in self.printed


def option(
    default: _V,
    values: range | Iterable[str | bool],
    help: str,
    *,
    printed: Collection[Value] | None = None,
) -> _V:
    """Declare an option, as a field of a game's dataclass.

    `values` is a range of numbers, or the words allowed. A word as the default of a range, such as
    "auto", is allowed beside it. If `printed` is given, any other value is shown as a house rule.
    """
    words: tuple[str | bool, ...]
    if isinstance(values, range):
        words, numbers = ((default,) if isinstance(default, str) else ()), values
    else:
        words, numbers = tuple(values), range(0)
    declared = Option(default, help, words, numbers, printed)
    return field(default=default, metadata={"option": declared})


def spelt(value: Value) -> str:
    """A value as records and flags spell it."""
    return str(value).lower() if isinstance(value, bool) else str(value)
