"""CSV that a spreadsheet reads as it was meant: a sweep's table, and a row for every game."""

import csv
import io
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager

import numpy as np

from pubdice.core.options import spelt
from pubdice.lab.files import File, writing
from pubdice.lab.simulate.engine import UNFINISHED, Games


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
def game_rows(path: File, players: int, unit: str) -> Iterator[Callable[[int, Games], None]]:
    """Gives a function that takes the number of games so far, and writes the next ones."""
    seats = [f"{what}_{seat + 1}" for what in ("win", "score") for seat in range(players)]

    def write(text: str) -> None:
        with writing(path):
            file.write(text)
            file.flush()

    with writing(path):
        file = open(path, "w", encoding="utf-8", newline="")  # noqa: SIM115
    try:
        write(csv_lines([["game", "finished", unit, *seats]]))
        yield lambda before, games: write(csv_lines(_rows(before, games)))
    finally:
        with writing(path):
            file.close()


def _rows(before: int, games: Games) -> Iterator[list[object]]:
    lengths, scores, winners = games
    shares = winners / np.maximum(winners.sum(axis=1, keepdims=True), 1)
    rows = zip(lengths.tolist(), shares.tolist(), scores.tolist(), strict=True)
    for number, (length, won, scored) in enumerate(rows, before + 1):
        if length == UNFINISHED:
            yield [number, "false", "", *won, *[""] * len(scored)]
        else:
            yield [number, "true", length, *won, *scored]
