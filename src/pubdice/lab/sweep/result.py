"""A sweep's result."""

from dataclasses import dataclass, field
from typing import Any

from pubdice.coach.wording import aligned, percent
from pubdice.core.options import Value, spelt
from pubdice.core.result import Result
from pubdice.lab.csv_files import csv_table
from pubdice.lab.files import File
from pubdice.lab.sweep.figures import Figure, Setting, figure_names, measured

_NESTED = ("values", "bots", "figures")


@dataclass(frozen=True)
class Sweep(Result):
    """What `sweep` found."""

    game: str
    rules: dict[str, Value]
    """The options that stayed fixed."""
    title: str = field(repr=False)
    varied: tuple[str, ...]
    seats: tuple[str, ...] = field(repr=False)
    """The seats' names, at the largest table."""
    unit: str
    """What lengths count: "moves", or in Pig "turns"."""
    settings: tuple[Setting, ...]
    notes: tuple[str, ...]
    seed: int
    seconds: float = field(compare=False)
    """The time that the whole sweep took."""

    def to_dict(self) -> dict[str, Any]:
        return {
            "game": self.game,
            "rules": self.rules,
            "varied": list(self.varied),
            "unit": self.unit,
            "settings": [setting.to_dict() for setting in self.settings],
            "notes": list(self.notes),
            "seed": self.seed,
            "seconds": self.seconds,
        }

    def rows(self) -> list[dict[str, Any]]:
        rows, figures = [], figure_names(self.settings)
        for setting in self.settings:
            row, entries = dict[str, Any](setting.values), setting.to_dict()
            for name in ("win", "advantage"):
                by_seat = dict(enumerate(entries.pop(name)))
                row |= {f"{name}_{seat + 1}": by_seat.get(seat) for seat in range(len(self.seats))}
            row |= {name: entries[name] for name in entries if name not in _NESTED}
            rows.append(row | {name: setting.figures.get(name) for name in figures})
        return rows

    def to_csv(self) -> str:
        """`rows`, as text for a spreadsheet. Write it as UTF-8, with its line endings unchanged."""
        return csv_table(self.rows())

    def plot(self, path: File) -> None:
        """Draw it to a PNG, SVG or PDF file."""
        from pubdice.lab.plots.sweep import plot_sweep

        plot_sweep(self, path)

    def __str__(self) -> str:
        figures = measured(self.settings)
        headings = [*self.varied, "Verdict", *self.seats, "Method", "Shared", self.unit.title()]
        table = [[*headings, "Score", "v regular", "v beginner", *figures]]
        for setting in self.settings:
            wins = [
                f"{percent(figure.value, 2)} ({round(100 * more, 2) + 0:+.2f})"
                for figure, more in zip(setting.win, setting.advantage, strict=True)
            ]
            margin = max(figure.margin for figure in setting.win)
            others = (setting.figures.get(name) for name in figures)
            table.append(
                [
                    *map(spelt, setting.values.values()),
                    setting.verdict or "",
                    *wins,
                    *[""] * (len(self.seats) - len(wins)),
                    f"simulated ±{100 * margin:.2f}" if margin else "exact",
                    _shown(setting.shared, "%"),
                    _shown(setting.length),
                    _shown(setting.score),
                    _shown(setting.against_regular, "%"),
                    _shown(setting.against_beginner, "%"),
                    *("" if value is None else f"{value:,.4f}" for value in others),
                ]
            )
        lines = aligned(table)
        return "\n".join([self.title, "", *lines, "", *self._legend(), *self.notes])

    def _legend(self) -> list[str]:
        legend = ["Each seat has its share of the wins, and its advantage over an equal share."]
        if any(setting.score for setting in self.settings):
            legend.append("Score is the mean for the first seat that moves.")
        if any(setting.against_regular for setting in self.settings):
            legend.append('"v" is what one expert wins among such bots, averaged over the seats.')
        return legend


def _shown(figure: Figure | None, unit: str = "") -> str:
    if figure is None:
        return ""
    value, margin = (number * (100 if unit else 1) for number in figure)
    return f"{value:,.2f}{unit}" + (f" ±{margin:,.2f}" if margin else "")
