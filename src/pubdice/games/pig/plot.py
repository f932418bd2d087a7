"""Pig's strategy map: the points to hold at, for each pair of scores."""

import numpy as np
from matplotlib import colormaps
from matplotlib.figure import Figure
from matplotlib.patches import Patch
from matplotlib.ticker import MaxNLocator

from pubdice.games.pig.engine import hold_plans
from pubdice.games.pig.rules import Pig
from pubdice.lab.plots.canvas import PALE, colour
from pubdice.lab.plots.strategy import StrategyMap


def _draw(figure: Figure, game: Pig, players: int, bot: str) -> None:
    rows, plans = hold_plans(game, players, bot)
    aims = np.array([np.append(plan, 1).argmax() for plan in plans])[rows]
    axes, label = figure.add_subplot(xlabel="Own score"), "Hold at this many points in the turn"
    if aims.shape[1] == 1:
        axes.stairs(
            aims[:, 0], np.arange(game.goal + 1) - 0.5, baseline=None, lw=3, color=colour(0)
        )
        axes.set(ylabel=label, ylim=(0, None))
        axes.yaxis.set_major_locator(MaxNLocator(integer=True))
        return
    to_the_goal = aims >= game.goal - np.arange(game.goal)[:, None]
    shown = np.ma.masked_array(aims, to_the_goal).T
    if shown.count():
        levels = MaxNLocator(10, integer=True).tick_values(shown.min(), shown.max() + 1)
        palette = colormaps["YlGnBu"].resampled(len(levels) - 1)
        image = axes.imshow(shown, palette, vmin=levels[0], vmax=levels[-1], origin="lower")
        figure.colorbar(image, label=label, ticks=levels)
    edges = -0.5, game.goal - 0.5
    axes.set(xlim=edges, ylim=edges, aspect="auto", facecolor=PALE)
    axes.set_ylabel("The other's score" if players == 2 else "The highest other score")
    axes.grid(False)
    axes.legend([Patch(color=PALE)], ["Roll on to the goal"], loc="upper right", frameon=True)


MAP = StrategyMap("where to hold", _draw)
