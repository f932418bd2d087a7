"""Tables for a terminal or a spreadsheet, and the files that they go to."""

import csv
import io
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from pubdice.coach.wording import columns
from pubdice.core.errors import SetupError
from pubdice.core.game import AnyGame
from pubdice.core.options import Value, spelt
from pubdice.core.words import listed, printable

File = str | os.PathLike[str]
PICTURES = (".png", ".svg", ".pdf")


def changed_rules(game: AnyGame) -> dict[str, Value]:
    """The options that are not at their defaults."""
    options = game.options()
    return {name: value for name, value in game.rules.items() if value != options[name].default}


def titled(game: AnyGame) -> str:
    changes = ", ".join(f"{name}={spelt(value)}" for name, value in changed_rules(game).items())
    return f"{game.name} ({changes})" if changes else game.name


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    """A table's lines, without any column that is empty below its heading."""
    filled = (column for column in zip(*rows, strict=True) if any(column[1:]))
    return columns(list(zip(*filled, strict=True)))


def csv_lines(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


def csv_table(rows: Sequence[Mapping[str, object]]) -> str:
    """Rows with the same keys, as CSV that a spreadsheet reads as it was meant."""
    text = csv_lines([map(_cell, row) for row in (rows[0], *(row.values() for row in rows))])
    # Without the mark, Excel takes UTF-8 for a local code page.
    return text if text.isascii() else f"\ufeff{text}"


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return spelt(value)
    runs = isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@"))
    return f"'{value}" if runs else value


@contextmanager
def writing(path: File) -> Iterator[None]:
    """Turn a failure to write into a refusal that names the file."""
    try:
        yield
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise SetupError(f"Cannot write {printable(os.fspath(path))}: {cause}") from error


def check_writable(path: File) -> None:
    """Refuse a file that cannot be written, and leave it as it is."""
    with writing(path):
        if Path(path).is_fifo():  # Opening and closing a pipe would end it for its reader.
            return
        is_new = not os.path.lexists(path)
        open(path, "ab").close()
        if is_new:
            os.remove(path)


def check_plot(path: File) -> None:
    """Refuse a picture's file, before the work that it would show."""
    if Path(path).suffix.lower() not in PICTURES:
        name = printable(os.fspath(path))
        raise SetupError(f"A picture's name ends in {listed(PICTURES, 'or')}, and {name} does not")
    check_writable(path)
