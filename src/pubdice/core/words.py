"""Small pieces of English, shared by every message."""

import re
import unicodedata
from collections.abc import Iterable

# Direction overrides can make a line read as something else, so they count as controls.
_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def listed(items: Iterable[object], joiner: str = "and") -> str:
    """Join items as in speech: "1, 2 and 5"."""
    *most, last = [str(item) for item in items] or ["nothing"]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def counted(count: int, one: str, many: str = "") -> str:
    """A number with its noun: "1 chip", "3 chips"."""
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def has_controls(text: str) -> bool:
    return _CONTROLS.search(text) is not None


def printable(text: str) -> str:
    """Spell out control characters, so that the text cannot drive a terminal or forge a log."""
    return _CONTROLS.sub(lambda found: ascii(found[0])[1:-1], text)


def quoted(value: object) -> str:
    """Somebody's input, short and safe enough to repeat in a message."""
    text = str(value)
    return f'"{printable(text[:60])}{"…" if len(text) > 60 else ""}"'


def squashed(text: str) -> str:
    """Only the letters and digits, so that "Shut the Box" and "shut-the-box" are one."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", text).casefold()))


def suggestion(typed: str, known: Iterable[str]) -> str:
    """' Did you mean "…"?' if something known is close to what was typed, else nothing."""
    from difflib import get_close_matches

    by_spelling = {squashed(word): word for word in known}
    close = get_close_matches(squashed(typed[:60]), by_spelling, n=1, cutoff=0.6)
    return f' Did you mean "{by_spelling[close[0]]}"?' if close else ""
