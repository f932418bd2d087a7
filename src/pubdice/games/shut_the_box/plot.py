"""Shut the Box's strategy map: the tiles to shut on each first throw."""

from matplotlib.figure import Figure

from pubdice.coach.bots import policy
from pubdice.games.shut_the_box.rules import ShutTheBox
from pubdice.lab.plots.canvas import PALE, colour
from pubdice.lab.plots.strategy import StrategyMap


def _draw(figure: Figure, game: ShutTheBox, players: int, bot: str) -> None:
    choose, axes = policy(game, players, bot), figure.add_subplot()
    throws, tiles = range(2, 13), range(1, game.tiles + 1)
    choices = [choose(game.start(players)._replace(throw=throw), 0) for throw in throws]
    varies = max(map(len, choices)) > 1
    for throw, liked in zip(throws, choices, strict=True):
        for tile in tiles:
            share = sum(tile in move.numbers for move in liked) / len(liked)
            box = {"boxstyle": "round,pad=0.3", "fc": (colour(0), share), "ec": PALE}
            ink = "white" if share > 0.5 else "black" if share else "#999999"
            axes.text(throw, tile, f"{tile:^3}", ha="center", va="center", color=ink, bbox=box)
    axes.set(title="The game's first throw" + ". Paler tiles are shut only sometimes" * varies)
    axes.set(xlim=(1.5, 12.5), ylim=(0.4, game.tiles + 0.6), xticks=throws, yticks=[])
    axes.set(xlabel="The throw", ylabel="Tiles to shut")
    axes.grid(False)


MAP = StrategyMap("what to shut first", _draw)
