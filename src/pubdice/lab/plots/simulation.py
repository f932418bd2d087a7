"""Plots how a simulation's estimate converges, and the spread of its scores."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator, NullLocator

from pubdice.coach.wording import percent
from pubdice.core.errors import SetupError
from pubdice.core.i18n.words import counted, listed, quoted
from pubdice.lab.files import File
from pubdice.lab.plots.canvas import MAX_LINES, colour, in_percent, legend, slide
from pubdice.lab.simulate.figures import Series, SimulationFigures

_MAX_BARS = 60


def plot_simulation(result: SimulationFigures, path: File, show: str) -> None:
    panels = {"convergence": [_closing_in], "scores": [_scores], "both": [_closing_in, _scores]}
    if show not in panels:
        raise SetupError(f"A simulation's plot shows {listed(panels, 'or')}, not {quoted(show)}")
    notes = [f"Seed {result.seed}."]
    if show != "convergence" and result.sample < result.games:
        notes.append(f"Scores are from the first {result.sample:,} games.")
    if result.unfinished:
        notes.append(f"{result.unfinished:,} unfinished after {result.cap:,} {result.unit}.")
    if result.note:
        notes.append(result.note)
    title = f"{result.title}: {counted(result.games, 'simulated game')}"
    with slide(path, title, " ".join(notes)) as figure:
        for at, draw in enumerate(panels[show], 1):
            draw(figure.add_subplot(1, len(panels[show]), at), result)


def _watched(result: SimulationFigures) -> Series:
    """The first mover's wins, or for a lone player a mean, exactly known if possible."""
    means = [series for series in result.series[::-1] if not series.is_share]
    if len(result.seats) == 1 and means:
        return min(means, key=lambda series: series.exact is None)
    return result.series[result.bots.count(None)]


def _closing_in(axes: Axes, result: SimulationFigures) -> None:
    label, is_share, exact, points = _watched(result)
    games, values, lows, highs = np.array(points).T
    shown = (lambda value: percent(value, 3)) if is_share else "{:,.3f}".format
    axes.fill_between(games, lows, highs, color=colour(0), alpha=0.18, lw=0)
    axes.plot(games, values, color=colour(0), gid="named", label=f"Estimate: {shown(values[-1])}")
    axes.plot(games[-1], values[-1], "o", color=colour(0))
    axes.plot(
        [],
        [],
        color=colour(0),
        alpha=0.18,
        lw=12,
        solid_capstyle="butt",
        gid="named",
        label="95% interval",
    )
    if exact is not None:
        axes.axhline(exact, color=colour(1), ls="--", gid="named", label=f"Exact: {shown(exact)}")
    # The first few games swing too widely to leave the rest any room.
    settled = games >= min(100, games[-1] / 10)
    in_view = [*lows[settled], *highs[settled], *([] if exact is None else [exact])]
    low, high = min(in_view), max(in_view)
    room = (high - low) / 8 or 0.5
    axes.set(xscale="log", ylim=(low - room, high + 2 * room), title=label, xlabel="Games played")
    axes.set(
        xlim=(games[settled][0] * 0.9, games[-1] * 1.3), ylabel="Share of the games" * is_share
    )
    axes.xaxis.set_major_formatter(lambda count, _: _short(count))
    axes.xaxis.set_minor_locator(NullLocator())
    if is_share:
        in_percent(axes)
    legend(axes, loc="upper right")


def _short(count: float) -> str:
    for size, name in ((1e12, "trillion"), (1e9, "billion"), (1e6, "million")):
        if count >= size:
            return f"{count / size:g}\n{name}"
    return f"{count:,.0f}"


def _scores(axes: Axes, result: SimulationFigures) -> None:
    spreads = result.scores[:MAX_LINES]
    some = f", for the first {len(spreads)} seats" * (len(spreads) < len(result.scores))
    axes.set(title=f"Final scores{some}", xlabel="Score", ylabel="Share of the games")
    if not spreads:
        axes.text(0.5, 0.5, "No game finished", ha="center", transform=axes.transAxes)
        axes.set(xticks=[], yticks=[])
        return
    samples = [spread.values for spread in spreads]
    if max(spread.most for spread in spreads) > 10**6:  # Scores that are read as digits.
        samples = [np.ceil(np.log10(np.maximum(sample, 0) + 1)).astype(int) for sample in samples]
        axes.set(xlabel="The score's number of digits")
    least, most = min(map(np.min, samples)), max(map(np.max, samples))
    width = -(-(most - least + 1) // _MAX_BARS)
    edges = np.arange(least, most + width + 1, width) - 0.5
    axes.set(xlabel=axes.get_xlabel() + f", in steps of {width}" * int(width > 1))
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    for seat, (spread, sample) in enumerate(zip(spreads, samples, strict=True)):
        shares = np.histogram(sample, edges)[0] / len(sample)
        label = f"{result.seat_label(seat)}: mean {spread.mean:,.2f}"
        axes.stairs(shares, edges, fill=True, color=colour(seat), alpha=0.12)
        axes.stairs(shares, edges, color=colour(seat), lw=2)
        axes.plot([], [], color=colour(seat), gid="named", label=label)
    axes.set_ylim(0, axes.get_ylim()[1] * (1 + 0.09 * len(spreads)))
    in_percent(axes)
    legend(axes, loc="upper right")
