"""Strategy maps: a bot's choices at a glance."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Patch
from matplotlib.ticker import MaxNLocator

from pubdice.coach.bots import check_bot, policy
from pubdice.core.errors import SetupError
from pubdice.core.game import AnyGame, changed
from pubdice.core.words import counted, listed
from pubdice.games.pig.rules import Pig
from pubdice.games.ship.rules import ShipCaptainMateCrew, ShipState
from pubdice.games.shut_the_box.rules import ShutTheBox
from pubdice.games.twenty_one.rules import TwentyOne, TwentyOneState
from pubdice.lab.kernels.pig import hold_plans
from pubdice.lab.outputs import File, titled
from pubdice.lab.plots.canvas import colour, slide

_MOST_SEATS = 8
_NEVER = "#d9d9d9"


def plot_strategy(game: AnyGame, players: int, path: File, bot: str = "expert") -> None:
    game.check_seats(players)
    bot = check_bot(game, bot)
    if type(game) not in _MAPS:
        mapped = listed(kind.id for kind in _MAPS)
        raise SetupError(f"{game.name} has no strategy map. There is one for {mapped}")
    if bot == "random":
        raise SetupError("The random bot has no strategy to draw")
    if isinstance(game, ShipCaptainMateCrew) and game.crew != "choice":
        raise SetupError(f"{game.name} leaves the players no choice, unless crew=choice")
    question, draw = _MAPS[type(game)]
    footnote = f"As the {bot} bot plays it, with {counted(players, 'player')}."
    with slide(path, f"{titled(game)}: {question}", footnote) as figure:
        draw(figure, game, players, bot)


def _pig(figure: Figure, game: Pig, players: int, bot: str) -> None:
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
    axes.set(xlim=edges, ylim=edges, aspect="auto", facecolor=_NEVER)
    axes.set_ylabel("The other's score" if players == 2 else "The highest other score")
    axes.grid(False)
    axes.legend([Patch(color=_NEVER)], ["Roll on to the goal"], loc="upper right", frameon=True)


def _twenty_one(figure: Figure, game: TwentyOne, players: int, bot: str) -> None:
    choose, bust = policy(game, players, bot), game.target + 1

    def stands(seat: int, best: int, tally: int) -> bool:
        tallies = changed(_led_by(best or bust, bust, seat, players), seat, tally)
        return not choose(TwentyOneState(seat, tallies), seat)[0].dice

    tallies, bests = range(1, game.target), [0, *range(max(1, game.target - 11), game.target + 1)]
    rows = {
        f"Player {seat + 1}": _thresholds(stands, seat, bests, tallies) for seat in _seats(players)
    }
    axes = _grid(figure, rows, ["none", *bests[1:]])
    axes.set(title="Stand on this tally or more", xlabel="Best tally so far, held by one player")


def _ship(figure: Figure, game: ShipCaptainMateCrew, players: int, bot: str) -> None:
    choose, bests, rows = policy(game, players, bot), [0, *range(2, 13)], {}
    for seat in _seats(players):
        for throws, left in ((1, "two throws"), (2, "one throw")):

            def stands(seat: int, best: int, crew: int, throws: int = throws) -> bool:
                dice = crew // 2, crew - crew // 2
                state = ShipState(seat, _led_by(best, 0, seat, players), throws, 3, dice)
                return not choose(state, seat)[0].dice

            rows[f"Player {seat + 1}, {left} left"] = _thresholds(stands, seat, bests, range(2, 13))
    axes = _grid(figure, rows, ["none", *bests[1:]])
    axes.set(title="Stand on this crew or more", xlabel="Best crew so far, held by one player")


def _shut_the_box(figure: Figure, game: ShutTheBox, players: int, bot: str) -> None:
    choose, axes = policy(game, players, bot), figure.add_subplot()
    throws, tiles = range(2, 13), range(1, game.tiles + 1)
    choices = [choose(game.start(players)._replace(throw=throw), 0) for throw in throws]
    varies = max(map(len, choices)) > 1
    for throw, liked in zip(throws, choices, strict=True):
        for tile in tiles:
            share = sum(tile in move.numbers for move in liked) / len(liked)
            box = {"boxstyle": "round,pad=0.3", "fc": (colour(0), share), "ec": _NEVER}
            ink = "white" if share > 0.5 else "black" if share else "#999999"
            axes.text(throw, tile, f"{tile:^3}", ha="center", va="center", color=ink, bbox=box)
    axes.set(title="The game's first throw" + ". Paler tiles are shut only sometimes" * varies)
    axes.set(xlim=(1.5, 12.5), ylim=(0.4, game.tiles + 0.6), xticks=throws, yticks=[])
    axes.set(xlabel="The throw", ylabel="Tiles to shut")
    axes.grid(False)


def _seats(players: int) -> list[int]:
    return sorted({round(seat) for seat in np.linspace(0, players - 1, _MOST_SEATS)})


def _led_by(best: int, worst: int, seat: int, players: int) -> tuple[int, ...]:
    """The scores before a seat's turn, when only the first seat has done well."""
    return (*[best, *[worst] * seat][:seat], *[0] * (players - seat))


def _thresholds(
    stands: Callable[[int, int, int], bool],
    seat: int,
    bests: Sequence[int],
    totals: range,
) -> list[float]:
    """For each best score, the total from which a seat stands. The first has none to beat."""
    return [
        np.nan
        if best and not seat
        else max(
            (total + 1 for total in totals if not stands(seat, best, total)), default=min(totals)
        )
        for best in bests
    ]


def _grid(figure: Figure, rows: dict[str, list[float]], columns: Sequence[Any]) -> Axes:
    axes, cells = figure.add_subplot(), np.array(list(rows.values()))
    # Shades go by rank, so that one far-off value does not wash out the rest.
    levels = np.unique(cells[~np.isnan(cells)])
    shades = np.where(np.isnan(cells), np.nan, levels.searchsorted(cells) / len(levels))
    axes.imshow(shades, "YlGnBu", vmin=0, vmax=1, aspect="auto")
    for (row, column), value in np.ndenumerate(cells):
        if not np.isnan(value):
            ink = "white" if shades[row, column] > 0.55 else "black"
            axes.text(column, row, f"{value:.0f}", ha="center", va="center", color=ink, size=17)
    axes.set_xticks(range(len(columns)), [str(column) for column in columns])
    axes.set_yticks(range(len(rows)), list(rows))
    axes.grid(False)
    return axes


_MAPS: dict[type[AnyGame], tuple[str, Callable[[Figure, Any, int, str], None]]] = {
    Pig: ("where to hold", _pig),
    TwentyOne: ("when to stand", _twenty_one),
    ShipCaptainMateCrew: ("when to stand", _ship),
    ShutTheBox: ("what to shut first", _shut_the_box),
}
