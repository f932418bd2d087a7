"""Reads a position from the parts given to `hint --at`."""

from pubdice.games.shut_the_box.rules import BoxState, ShutTheBox, shuts
from pubdice.solve.position import PositionParts


def read(game: ShutTheBox, at: PositionParts) -> BoxState:
    costs = sorted(set(map(game.cost, range(game.all_open + 1))), reverse=True)
    scores = at.each("scores", range(costs[0] * game.turns + 1))
    seat = at.seat(scores.index(0) if 0 in scores else 0)
    round_ = at.number("round", range(1, game.turns + 1), 1 + bool(scores[seat] and game.turns > 1))
    for other, score in enumerate(scores):
        turns = round_ - (other >= seat)
        possible = score in costs[:-1] if turns == 1 else turns <= score <= turns * costs[0]
        at.require(possible, f"seat {other + 1} cannot have {score} after {turns} of its turns")
    open_tiles = at.tiles("open", game.tiles, game.all_open)
    throw = at.number("throw", range(1, 13), 0)
    at.require(open_tiles, "the box is shut")
    at.require(open_tiles != game.all_open - 1, "no throw shuts only the 1")
    at.require(throw != 1 or len(game.throws(open_tiles)) > 1, "two dice never show 1")
    at.require(not throw or shuts(open_tiles, throw), f"{throw} cannot be matched")
    return BoxState(seat, scores, open_tiles, throw, (round_ - 1) * len(scores) + seat)
