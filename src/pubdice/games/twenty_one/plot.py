"""Twenty-One's strategy map: the tally to stand on, by seat and the best so far."""

from matplotlib.figure import Figure

from pubdice.coach.bots import policy
from pubdice.core.game import changed
from pubdice.games.twenty_one.rules import TwentyOne, TwentyOneState
from pubdice.lab.plots.strategy import StrategyMap, grid, led_by, seats_shown, thresholds


def _draw(figure: Figure, game: TwentyOne, players: int, bot: str) -> None:
    choose, bust = policy(game, players, bot), game.target + 1

    def stands(seat: int, best: int, tally: int) -> bool:
        tallies = changed(led_by(best or bust, bust, seat, players), seat, tally)
        return not choose(TwentyOneState(seat, tallies), seat)[0].dice

    tallies = range(game.first_dice, game.target)
    bests = [0, *range(max(game.first_dice, game.target - 11), game.target + 1)]
    rows = {
        f"Player {seat + 1}": thresholds(stands, seat, bests, tallies)
        for seat in seats_shown(players)
    }
    axes = grid(figure, rows, ["none", *bests[1:]])
    axes.set(title="Stand on this tally or more", xlabel="Best tally so far, held by one player")


MAP = StrategyMap("when to stand", _draw)
