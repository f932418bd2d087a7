"""Shut the Box's strategy map: the tiles to shut on each first throw."""

from matplotlib.figure import Figure

from pubdice.coach.bots import policy
from pubdice.core.move import distinct_falls
from pubdice.games.shut_the_box.rules import ShutTheBox, State
from pubdice.lab.plots.canvas import PALE, colour
from pubdice.lab.plots.strategy import StrategyMap


def _first_throws(game: ShutTheBox, players: int) -> dict[str, State]:
    """Where each first throw leads, by its total, or under `shut=thai` by its faces."""
    start, thai = game.start(players), game.shut == "thai"
    falls = [fall for throw in game.moves(start, 0) for fall, _ in distinct_falls(throw)]
    return {
        "\n".join(map(str, fall.faces if thai else [sum(fall.faces)])): game.after(start, 0, fall)
        for fall in sorted(falls, key=lambda fall: sum(fall.faces))
    }


def _draw(figure: Figure, game: ShutTheBox, players: int, bot: str) -> None:
    choose, axes = policy(game, players, bot), figure.add_subplot()
    throws, tiles = _first_throws(game, players), range(1, game.tiles + 1)
    choices = [choose(state, 0) if state.throw else () for state in throws.values()]
    varies = max(map(len, choices)) > 1
    pad = 0.3 if len(throws) < 14 else 0.12
    for column, liked in enumerate(choices):
        for tile in tiles:
            share = sum(tile in move.numbers for move in liked) / max(len(liked), 1)
            box = {"boxstyle": f"round,pad={pad}", "fc": (colour(0), share), "ec": PALE}
            ink = "white" if share > 0.5 else "black" if share else "#999999"
            axes.text(column, tile, f"{tile:^3}", ha="center", va="center", color=ink, bbox=box)
    axes.set(title="The game's first throw" + ". Paler tiles are shut only sometimes" * varies)
    axes.set(xlim=(-0.5, len(throws) - 0.5), ylim=(0.4, game.tiles + 0.6), yticks=[])
    axes.set_xticks(range(len(throws)), list(throws))
    axes.set(xlabel="The throw", ylabel="Tiles to shut")
    axes.grid(False)


MAP = StrategyMap("what to shut first", _draw)
