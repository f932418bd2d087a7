"""The games in which a turn is played alone and the best total wins: what their rules don't show.

A turn's merit is its score as the contest ranks it: the higher the better.
"""

from collections.abc import Callable, Sequence
from enum import IntEnum
from typing import Any, NamedTuple

from pubdice.core.game import AnyGame
from pubdice.games.chicago.rules import AIMS, Chicago
from pubdice.games.ship.rules import ShipCaptainMateCrew, ShipState
from pubdice.games.shut_the_box.rules import BoxState, ShutTheBox
from pubdice.games.twenty_one.rules import TwentyOne, TwentyOneState

NO_MERIT = -(1 << 62)
"""A bust's merit, and the merit to beat before anybody has played."""


class Ties(IntEnum):
    SHARE = 0
    REPLAY = 1
    ROLL_OFF = 2


class Contest(NamedTuple):
    openings: Sequence[Any]
    """For each round, how the first of two seats begins its turn."""
    merit: Callable[[int], int]
    ties: Ties
    regular_watches: bool = False
    """Whether the regular bot looks at the best score so far. No lesser bot does."""
    seated: Callable[[Any, int, tuple[int, ...]], Any] = lambda state, *_: state
    """A position of that turn, moved to the nth turn of a game with these scores."""


def _shut_the_box(game: ShutTheBox) -> Contest:
    def seated(state: BoxState, turn: int, scores: tuple[int, ...]) -> BoxState:
        return BoxState(turn % len(scores), scores, state.open, state.throw, turn)

    return Contest([game.start(2)] * game.turns, lambda cost: -cost, Ties.SHARE, False, seated)


def _twenty_one(game: TwentyOne) -> Contest:
    def seated(state: TwentyOneState, turn: int, scores: tuple[int, ...]) -> TwentyOneState:
        return TwentyOneState(turn, (*scores[:turn], state.tallies[0], *scores[turn + 1 :]))

    def merit(tally: int) -> int:
        return tally if tally <= game.target else NO_MERIT

    return Contest([game.start(2)], merit, Ties.ROLL_OFF, True, seated)


def _ship(game: ShipCaptainMateCrew) -> Contest:
    def seated(state: ShipState, turn: int, scores: tuple[int, ...]) -> ShipState:
        return state._replace(turn=turn, scores=scores)

    return Contest([game.start(2)], int, Ties.REPLAY, True, seated)


def _chicago(game: Chicago) -> Contest:
    return Contest([game.start(2)._replace(aim=aim) for aim in AIMS], int, Ties.SHARE)


CONTESTS: dict[type[AnyGame], Callable[[Any], Contest]] = {
    ShutTheBox: _shut_the_box,
    TwentyOne: _twenty_one,
    ShipCaptainMateCrew: _ship,
    Chicago: _chicago,
}
